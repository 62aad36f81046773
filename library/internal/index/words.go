// Package index turns passages into posting lists and ranks them. It knows
// nothing of ships or databases.
package index

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/proviso/proviso/internal/text"
)

// Word is an English word, a number or one Chinese character of folded text.
type Word struct {
	text.Span
	// Text is the word without any markup inside it.
	Text string
	Han  bool
	// Opens is true for the first word of a sentence.
	Opens bool
}

const longestWord = 40

// Words divides folded text into words. It leaves out markup and links, and reads
// "no<sub>x</sub>", "1,000", "2.4.1" and the rating "a-60" as one word each.
func Words(folded string) iter.Seq[Word] {
	return func(yield func(Word) bool) {
		opens := false
		for i := 0; i < len(folded); {
			r, size := utf8.DecodeRuneInString(folded[i:])
			word := Word{Span: text.Span{Start: i, End: i + size}, Opens: opens}
			switch {
			case r < utf8.RuneSelf && text.IsDigit(byte(r)):
				word.Text, word.End = number(folded, i)
			case text.IsHan(r):
				word.Text, word.Han = word.Of(folded), true
			case unicode.IsLetter(r):
				word.Text, word.End = letters(folded, i)
			default:
				opens = opens || r == '。' || r == '.' && i > 0 && text.IsLetter(folded[i-1]) && strings.HasPrefix(folded[i:], ". ")
				i += max(size, markup(folded[i:]))
				continue
			}
			i, opens = word.End, false
			if len(word.Text) <= longestWord && !yield(word) {
				return
			}
		}
	}
}

func number(s string, start int) (string, int) {
	end := start
	for end < len(s) && (text.IsDigit(s[end]) || s[end] == '.' && digits(s[end+1:]) > 0 || s[end] == ',' && digits(s[end+1:]) == 3) {
		end++
	}
	return strings.ReplaceAll(s[start:end], ",", ""), end
}

func digits(s string) (n int) {
	for n < len(s) && text.IsDigit(s[n]) {
		n++
	}
	return n
}

func letters(s string, start int) (string, int) {
	end := start
	for end < len(s) {
		r, size := utf8.DecodeRuneInString(s[end:])
		if !unicode.IsLetter(r) || text.IsHan(r) {
			break
		}
		end += size
	}
	word, rest := s[start:end], s[end:]
	switch {
	case len(word) <= 2 && digits(rest) == 1: // a1, co2, m3
		return s[start : end+1], end + 1
	case (word == "a" || word == "b") && strings.HasPrefix(rest, "-") && digits(rest[1:]) > 0:
		end += 1 + digits(rest[1:])
		return s[start:end], end
	case strings.HasPrefix(rest, "'s") && (len(rest) == 2 || !text.IsLetter(rest[2])):
		return word, end + 2
	case len(word) <= 2 && len(rest) >= len("<sub>x</sub>") && strings.HasPrefix(rest, "<su") && strings.HasPrefix(rest[6:], "</su") && rest[5] < utf8.RuneSelf:
		return word + rest[5:6], end + len("<sub>x</sub>")
	}
	return word, end
}

// markup returns the length of the tag or link target at the start of s, or 0.
func markup(s string) int {
	for _, tag := range [...]string{"<sup>", "</sup>", "<sub>", "</sub>", "<br>", "<br/>"} {
		if s[0] == '<' && strings.HasPrefix(s, tag) {
			return len(tag)
		}
	}
	if strings.HasPrefix(s, "](") {
		return strings.IndexByte(s[:min(len(s), 300)], ')') + 1
	}
	return 0
}

// IsStopWord reports whether a word is too common to be indexed.
func IsStopWord(word string) bool {
	switch word {
	case "a", "an", "the", "of", "and", "or", "to", "in", "on", "at", "by", "for", "from", "with", "as",
		"be", "is", "are", "been", "was", "were", "shall", "that", "which", "this", "these", "those", "such", "it", "its":
		return true
	}
	return false
}

// Token is a term and its place. Stop words take no place, so "means of escape"
// is two neighbours. A Chinese character gives itself and the pair that it begins.
type Token struct {
	Term  string
	Place int
}

// tokenise calls add for each token of folded text.
func tokenise(folded string, place int, stem func(string) string, add func(Token)) {
	var last Word
	for word := range Words(folded) {
		if word.Opens {
			place = nextSegment(place)
		}
		// The article "a" is dropped, but not the letter of a category or class.
		if last.Text == "a" && word.Text == "class" {
			add(Token{"a", place})
			place++
		}
		switch {
		case word.Han && last.Han && last.End == word.Start:
			add(Token{folded[last.Start:word.End], place - 1})
			fallthrough
		case !IsStopWord(word.Text), word.Text == "a" && takesLetter(last.Text):
			add(Token{stem(word.Text), place})
			place++
		}
		last = word
	}
}

func takesLetter(word string) bool {
	return word == "category" || word == "type" || word == "part" || word == "class"
}

// Phrase returns the tokens that a passage must have, at these distances, to hold folded.
func Phrase(folded string) []Token {
	var tokens []Token
	paired := -1
	tokenise(folded, 0, Stem, func(token Token) {
		last := len(tokens) - 1
		if last >= 0 && tokens[last].Place == token.Place { // A pair replaces its first character.
			tokens = tokens[:last]
		}
		if r, size := utf8.DecodeRuneInString(token.Term); text.IsHan(r) && size < len(token.Term) {
			paired = token.Place + 1
		} else if token.Place == paired {
			return
		}
		tokens = append(tokens, token)
	})
	return tokens
}
