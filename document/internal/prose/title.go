package prose

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/proviso/proviso/internal/text"
)

// Lengths in bytes past which a line is running text.
const (
	maxTitle     = 160
	maxHanTitle  = 90
	maxRunIn     = 100
	maxPartTitle = 80
)

// Bare returns a heading without its emphasis and closing stop.
func Bare(heading string) string {
	for heading = trimEmphasis(Trim(heading)); heading != ""; heading = heading[:len(heading)-1] {
		switch heading[len(heading)-1] {
		case '*', '_', '#', '.', ':', ' ':
		default:
			return strings.TrimSuffix(heading, "：")
		}
	}
	return ""
}

func trimEmphasis(s string) string {
	for s != "" && (s[0] == '*' || s[0] == '_') {
		s = s[1:]
	}
	return s
}

// IsTitle reports whether the whole of s reads as a heading.
func IsTitle(s string) bool {
	if len(s) > maxTitle || strings.HasSuffix(s, "。") || !StartsSentence(s) {
		return false
	}
	if r, _ := FirstRune(trimEmphasis(s)); r >= '⺀' {
		return isHanTitle(s)
	}
	shape := shapeOf(Bare(s))
	ending := endingOf(s)
	if before := lastWord(TrimRight(strings.TrimSuffix(s, lastWord(s)))); ending == cited && (before == "this" || classOf(before)&dangling == 0) {
		ending = Open // "Laws and Regulations" and "Scope of this annex", but not "Subject to Section"
	}
	switch {
	case shape.period || shape.sentences:
		return false
	case shape.capitalised:
		return ending == Open || ending == Stop || ending == Colon && !shape.verb
	default:
		return ending == Open && !shape.verb
	}
}

func isHanTitle(s string) bool {
	if len(s) > maxHanTitle {
		return false
	}
	for i := range len(s) {
		switch s[i] {
		case ',', ';', ':':
			return false
		case "。"[0], "，"[0]:
			if r, _ := FirstRune(s[i:]); r == '。' || r == '，' || r == '；' || r == '：' || r == '？' {
				return false
			}
		}
	}
	return !words().hanStatements.within(s)
}

// shape sums up the words of an English phrase.
type shape struct {
	// capitalised is true for Title Case and CAPITALS.
	capitalised             bool
	verb, period, sentences bool
}

func shapeOf(s string) shape {
	sh := shape{capitalised: true}
	figure := false
	for s != "" {
		letters := FirstWord(s)
		end := len(letters)
		for end < len(s) && s[end] != ' ' {
			end++
		}
		word := s[:end]
		s = s[min(end+1, len(s)):]
		c := classOf(letters)
		if StartsLower(word) {
			sh.capitalised = sh.capitalised && c&minor != 0
		}
		sh.verb = sh.verb || c&verb != 0
		sh.period = sh.period || c&period != 0 && (figure || StartsLower(word) && c&unit != 0)
		sh.sentences = sh.sentences || len(letters) > 4 && word[len(letters):] == "."
		figure = figure || c&period != 0 && c&unit == 0 || word != "" && (text.IsDigit(word[0]) || word[0] == '(')
	}
	return sh
}

// RunIn returns the length of a heading that shares its line with the text,
// as in "Termination. Either party may" and "【违约责任】乙方", or 0.
func RunIn(s string) int {
	switch {
	case strings.HasPrefix(s, "**"):
		return enclosed(s, "**", "**")
	case strings.HasPrefix(s, "*"):
		return enclosed(s, "*", "*")
	case strings.HasPrefix(s, "【"):
		return enclosed(s, "【", "】")
	case s == "" || s[0] < 'A' || s[0] > 'Z':
		return 0
	}
	end := strings.IndexAny(s[:min(len(s), maxRunIn)], ".:")
	if end < 3 || end+1 == len(s) {
		return 0
	}
	rest := TrimLeft(s[end+1:])
	if len(rest) == len(s)-end-1 || !StartsSentence(rest) && !strings.HasPrefix(rest, "(") {
		return 0
	}
	if sh := shapeOf(s[:end]); !sh.capitalised || sh.period || sh.verb && end > 40 {
		return 0
	}
	return end + 1
}

func enclosed(s, opener, closer string) int {
	const shortest = 6 // a tick box or a defined letter is no heading
	title, _, closed := strings.Cut(s[len(opener):min(len(s), maxRunIn)], closer)
	n := len(opener) + len(title) + len(closer)
	if !closed || len(title) < shortest || !IsTitle(title) || StartsLower(TrimLeft(s[n:])) {
		return 0
	}
	return n
}

// Glued returns the length of a heading that nothing but a capital parts from
// the text, as in "Diameter of fire mains The diameter shall", or 0.
func Glued(s string) int {
	if !StartsSentence(s) || classOf(FirstWord(s))&opener != 0 {
		return 0
	}
	for i := 1; i < min(len(s), maxTitle); i++ {
		if strings.IndexByte(".:;", s[i]) >= 0 {
			return 0
		}
		if s[i] < 'A' || s[i] > 'Z' || s[i-1] != ' ' && !StartsLower(s[i-1:]) || classOf(FirstWord(s[i:]))&opener == 0 {
			continue
		}
		next := s[i+len(FirstWord(s[i:])):]
		if title := TrimRight(s[:i]); strings.HasPrefix(next, " ") && IsTitle(title) && !strings.HasSuffix(title, "category") {
			return len(title)
		}
	}
	return 0
}

// Conditions says which conditions of a contract a part holds.
type Conditions uint8

// The kinds of conditions.
const (
	Neither Conditions = iota
	General
	Particular
)

// MayBePartTitle is a quick test that the title of any part or table of contents passes.
func MayBePartTitle(s string) bool {
	if len(s) > maxPartTitle || StartsLower(s) {
		return false
	}
	s = Bare(s)
	return len(s) >= hanSize && words().openings[openingPlace(s)] && words().closings[s[len(s)-1]|0x20]
}

// PartTitle reports whether s is the title of a part of a contract, such as
// "General Conditions of Contract" or 专用合同条款, and of which kind.
func PartTitle(s string) (Conditions, bool) {
	if !MayBePartTitle(s) {
		return Neither, false
	}
	v := words()
	key := AppendKey(make([]byte, 0, maxPartTitle), s)
	for {
		if c, ok := v.parts[string(key)]; ok {
			return c, true
		}
		i := slices.IndexFunc(v.partSuffixes, func(suffix string) bool {
			return len(key) > len(suffix) && key[len(key)-1] == suffix[len(suffix)-1] && string(key[len(key)-len(suffix):]) == suffix
		})
		if i < 0 {
			return Neither, false
		}
		key = key[:len(key)-len(v.partSuffixes[i])]
	}
}

// IsContentsTitle reports whether s heads a table of contents.
func IsContentsTitle(s string) bool {
	const longest = 32
	if len(s) > longest || !MayBePartTitle(s) {
		return false
	}
	return slices.Contains(words().contents, string(AppendKey(make([]byte, 0, longest), s)))
}

// IsStatement reports whether s has a verb or a period of time, which no entry in a table of contents has.
func IsStatement(s string) bool {
	if s != "" && s[0] >= utf8.RuneSelf && words().hanStatements.within(s) {
		return true
	}
	sh := shapeOf(s)
	return sh.verb && !sh.capitalised && strings.Contains(s, " shall ") || sh.period || sh.verb && !sh.capitalised && len(s) > 70
}
