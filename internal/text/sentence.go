package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Sentences divides a view at its full stops, question marks and exclamation
// marks. The spans point into v.Text and include the closing mark. Line breaks
// and semicolons end no sentence.
func Sentences(v *View) []Span { return AppendSentences(nil, v) }

// AppendSentences is Sentences into a slice that the caller reuses.
func AppendSentences(sentences []Span, v *View) []Span {
	start := 0
	for i := nextStop(v.Text, 0); i < len(v.Text); i = nextStop(v.Text, i+1) {
		end := i + 1
		if v.Text[i] == "。"[0] {
			if !strings.HasPrefix(v.Text[i:], "。") {
				continue
			}
			end = i + len("。")
		}
		for end < len(v.Text) && strings.IndexByte(`"')]`, v.Text[end]) >= 0 && v.Text[i] != "。"[0] {
			end++
		}
		if v.Text[i] == '.' && !v.endsSentence(i, end) {
			continue
		}
		sentences = append(sentences, Span{start, end})
		start = len(v.Text) - len(strings.TrimPrefix(v.Text[end:], " "))
		i = start - 1
	}
	if start < len(v.Text) {
		sentences = append(sentences, Span{start, len(v.Text)})
	}
	return sentences
}

// startsStop is 1 for the first byte of each closing mark.
var startsStop = [256]uint8{'.': 1, '?': 1, '!': 1, 0xE3: 1}

// nextStop returns the first offset from i on at which a closing mark may start.
func nextStop(s string, i int) int {
	rest := s[i:]
	for len(rest) > 4 && startsStop[rest[0]]|startsStop[rest[1]]|startsStop[rest[2]]|startsStop[rest[3]] == 0 {
		rest = rest[4:]
	}
	for rest != "" && startsStop[rest[0]] == 0 {
		rest = rest[1:]
	}
	return len(s) - len(rest)
}

// endsSentence tells a full stop from the dot of "20.1", "e.g." or "No. 5".
func (v *View) endsSentence(dot, end int) bool {
	if end == len(v.Text) {
		return true
	}
	if v.Text[end] != ' ' {
		before, _ := utf8.DecodeLastRuneInString(v.Text[:dot])
		after, _ := utf8.DecodeRuneInString(v.Text[end:])
		return IsHan(before) || IsHan(after) && !unicode.IsDigit(before)
	}
	word := strings.ToLower(trailingWord(v.Text[:dot]))
	switch word {
	case "no", "nos", "art", "sec", "para", "reg", "cl", "mr", "messrs", "mrs", "ms", "dr", "vs", "cf", "viz", "approx":
		return false
	}
	if len(word) == 1 && (dot >= 2 && v.Text[dot-2] == '.' || strings.HasPrefix(v.Text[dot-1:], "u. s.") || strings.HasSuffix(v.Text[:dot], "u. s")) {
		return false
	}
	next, _ := utf8.DecodeRuneInString(v.source[v.sourceStart(end+1):])
	if word == "inc" || word == "ltd" || word == "co" || word == "corp" || word == "etc" {
		return unicode.IsUpper(next)
	}
	return !unicode.IsLower(next)
}
