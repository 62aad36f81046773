package match

import (
	"iter"
	"slices"
	"strings"

	"github.com/proviso/proviso/internal/text"
)

// Words is a short list of keywords, the longest first, to try at a known place.
// A Latin keyword needs a non-letter on each side.
type Words []string

// NewWords folds and orders keywords.
func NewWords(keywords []string, folding Folding) Words {
	words := make(Words, len(keywords))
	for i, keyword := range keywords {
		words[i] = folding.Key(keyword)
	}
	slices.SortStableFunc(words, func(a, b string) int { return len(b) - len(a) })
	return slices.DeleteFunc(words, func(word string) bool { return word == "" })
}

// Prefix returns the length of the longest word with which s starts, or 0.
func (w Words) Prefix(s string) int {
	for _, word := range w {
		if n := len(word); n <= len(s) && s[n-1] == word[n-1] && s[:n] == word && !splitsWord(s, n) {
			return n
		}
	}
	return 0
}

// Suffix returns the length of the longest word with which s ends, or 0.
func (w Words) Suffix(s string) int {
	for _, word := range w {
		if at := len(s) - len(word); at >= 0 && s[len(s)-1] == word[len(word)-1] && s[at:] == word && !splitsWord(s, at) {
			return len(word)
		}
	}
	return 0
}

// Starts reports whether s starts with one of the words.
func (w Words) Starts(s string) bool { return w.Prefix(s) > 0 }

// Ends reports whether s ends with one of the words.
func (w Words) Ends(s string) bool { return w.Suffix(s) > 0 }

// In reports whether s holds one of the words.
func (w Words) In(s string) bool {
	for range w.All(s) {
		return true
	}
	return false
}

// All yields each place of each word in s, word by word.
func (w Words) All(s string) iter.Seq[Span] {
	return func(yield func(Span) bool) {
		for _, word := range w {
			for from := 0; ; {
				n := index(s[from:], word)
				if n < 0 {
					break
				}
				found := Span{Start: from + n, End: from + n + len(word)}
				if !splitsWord(s, found.Start) && !splitsWord(s, found.End) && !yield(found) {
					return
				}
				from = found.End
			}
		}
	}
}

// index is strings.Index for Chinese, where nearly every character starts with
// one of six bytes and the last byte tells far more.
func index(s, word string) int {
	for end := len(word); end <= len(s); end++ {
		n := strings.IndexByte(s[end-1:], word[len(word)-1])
		if n < 0 {
			break
		}
		if end += n; s[end-len(word):end] == word {
			return end - len(word)
		}
	}
	return -1
}

func splitsWord(s string, i int) bool {
	return 0 < i && i < len(s) && text.IsLetter(s[i-1]) && text.IsLetter(s[i])
}
