package prose

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/proviso/proviso/internal/text"
)

// Ending is how a line leaves its sentence.
type Ending uint8

// The endings, with an example of each.
const (
	Open      Ending = iota // "the Contractor"
	Dangling                // "in accordance with Section"
	Comma                   // "the Site," and "the Site and"
	Semicolon               // "the Site;" and "the Site; or"
	Colon                   // "as follows:"
	Stop                    // "the Site."
)

// Finished reports whether a new paragraph may well follow.
func (e Ending) Finished() bool { return e >= Semicolon }

// EndingOf returns how a line ends, looking past quotes, brackets and emphasis.
func EndingOf(line string) Ending {
	ending := endingOf(line)
	if ending != cited {
		return ending
	}
	if IsTitle(line) {
		return Open
	}
	return Dangling
}

// cited is the ending of a line whose last word names a clause, which is Open in a heading and otherwise Dangling.
const cited = Stop + 1

func endingOf(line string) Ending {
	for {
		r, size := lastRune(line)
		switch r {
		case '"', '\'', '”', '’', ')', '）', ']', '」', '*', '_', ' ', '\\':
			line = line[:len(line)-size]
			continue
		case '.', '。', '!', '?', '！', '？', '．':
			return Stop
		case ':', '：', '—':
			return Colon
		case ';', '；', '\u037e': // some PDF fonts map the semicolon to its Greek twin
			return Semicolon
		case ',', '，', '、':
			return Comma
		case '第', '$', '£', '€', '¥':
			return Dangling
		case '§':
			if len(line) == size { // converters put it on a line above its number
				return Stop
			}
			return Dangling
		}
		return wordEnding(line)
	}
}

func wordEnding(line string) Ending {
	word := lastWord(line)
	before := strings.TrimRight(line[:len(line)-len(word)], " ")
	switch c := classOf(word); {
	case word == "-":
		return Colon
	case c&joining != 0 && strings.HasSuffix(before, ";"):
		return Semicolon
	case c&joining != 0:
		return Comma
	case c&dangling != 0 && word != "A":
		return Dangling
	case c&citing != 0:
		return cited
	}
	return Open
}

// HasOpenBracket reports whether a line leaves a bracket open, which "1)" on the next would close.
func HasOpenBracket(line string) bool {
	return strings.LastIndexAny(line, "(（") > strings.LastIndexAny(line, ")）")
}

// StartsLower reports whether s starts with a small letter, as the rest of a sentence does.
func StartsLower(s string) bool { return s != "" && 'a' <= s[0] && s[0] <= 'z' }

// StartsWithPause reports whether s starts with punctuation that ends a phrase.
func StartsWithPause(s string) bool {
	r, _ := FirstRune(s)
	switch r {
	case ',', ';', ')', '，', '；', '）', '。':
		return true
	}
	return false
}

// StartsSentence reports whether s starts with a capital or a Chinese
// character, after any opening quotes, brackets and emphasis.
func StartsSentence(s string) bool {
	for _, r := range s {
		switch r {
		case '"', '\'', '“', '‘', '[', '*', '_', '《', '【', '「', '\\':
			continue
		}
		return 'A' <= r && r <= 'Z' || r >= utf8.RuneSelf && (text.IsHan(r) || unicode.IsUpper(r))
	}
	return false
}

// Trim removes white space of every width, and byte order marks, from both ends of s.
func Trim(s string) string { return TrimRight(TrimLeft(s)) }

// TrimLeft is Trim for the start alone.
func TrimLeft(s string) string {
	if s != "" && !mayStartSpace[s[0]] {
		return s
	}
	return trimLeft(s)
}

// mayStartSpace marks the first bytes of the characters that isSpace accepts.
var mayStartSpace = [256]bool{
	0: true, '\t': true, '\n': true, '\v': true, '\f': true, '\r': true, 0x1A: true, ' ': true,
	0xC2: true, 0xE2: true, 0xE3: true, 0xEE: true, 0xEF: true,
}

func trimLeft(s string) string {
	for s != "" && mayStartSpace[s[0]] {
		r, size := FirstRune(s)
		if !isSpace(r) {
			break
		}
		s = s[text.PastSpaces(s, size):]
	}
	return s
}

// TrimRight is Trim for the end alone.
func TrimRight(s string) string {
	for s != "" {
		if c := s[len(s)-1]; c == ' ' {
			s = s[:len(s)-1]
			continue
		}
		r, size := lastRune(s)
		if !isSpace(r) {
			break
		}
		s = s[:len(s)-size]
	}
	return s
}

// FirstRune is utf8.DecodeRuneInString, quicker for Chinese.
func FirstRune(s string) (rune, int) {
	if len(s) >= hanSize && s[0]&0xF0 == 0xE0 && s[1]&0xC0 == 0x80 && s[2]&0xC0 == 0x80 {
		return rune(s[0]&0x0F)<<12 | rune(s[1]&0x3F)<<6 | rune(s[2]&0x3F), hanSize
	}
	return utf8.DecodeRuneInString(s)
}

// lastRune is utf8.DecodeLastRuneInString, quicker for ASCII and Chinese.
func lastRune(s string) (rune, int) {
	n := len(s)
	switch {
	case n > 0 && s[n-1] < utf8.RuneSelf:
		return rune(s[n-1]), 1
	case n >= hanSize && s[n-hanSize]&0xF0 == 0xE0 && s[n-2]&0xC0 == 0x80 && s[n-1]&0xC0 == 0x80:
		return rune(s[n-3]&0x0F)<<12 | rune(s[n-2]&0x3F)<<6 | rune(s[n-1]&0x3F), hanSize
	}
	return utf8.DecodeLastRuneInString(s)
}

// PrivateSpace is the private character that old Chinese files leave blanks with.
const PrivateSpace = '\ue5e5'

func isSpace(r rune) bool {
	return r <= ' ' && mayStartSpace[r] || r >= 0xA0 && (r == 0xA0 || r == 0x3000 || r == PrivateSpace || r == 0xFEFF || r == 0x202F || 0x2000 <= r && r <= 0x200B)
}

// AppendKey appends s in lower case without spaces, dashes, stops, colons and
// emphasis, so that two printings of one title compare equal.
func AppendKey(key []byte, s string) []byte {
	for i := 0; i < len(s); {
		if c := s[i]; c < utf8.RuneSelf {
			if i++; !keyless[c] {
				key = append(key, lower(c))
			}
			continue
		}
		r, size := utf8.DecodeRuneInString(s[i:])
		switch {
		case r == '（' || r == '）':
			key = append(key, byte(r-'（'+'('))
		case !isSpace(r) && r != '：' && r != '–' && r != '—' && r != '、' && r != '．':
			key = append(key, s[i:i+size]...)
		}
		i += size
	}
	return key
}

var keyless = [utf8.RuneSelf]bool{' ': true, '\t': true, '\n': true, '*': true, '_': true, '#': true, '.': true, ':': true, '-': true, '\\': true}

func lower(c byte) byte {
	if 'A' <= c && c <= 'Z' {
		return c | 0x20
	}
	return c
}
