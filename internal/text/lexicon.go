package text

import (
	"slices"
	"strings"
)

// Lexicon finds known phrases in folded text. A phrase that starts or ends in a
// Latin letter or a digit never matches inside a longer word or number. The zero
// value is empty; once filled, it is safe for concurrent use.
type Lexicon[T any] struct {
	// buckets holds the phrases by their opening, the longest first.
	buckets [1 << bucketBits][]entry[T]
}

const bucketBits = 10

type entry[T any] struct {
	phrase string
	value  T
}

// Match is a phrase found, with its meaning.
type Match[T any] struct {
	Span
	Value T
}

// Add folds phrase and gives it a meaning. It reports false, and changes
// nothing, if the phrase is empty or already there.
func (l *Lexicon[T]) Add(phrase string, value T) bool { return l.AddFolded(Key(phrase), value) }

// AddFolded is Add for a phrase that was folded with other than the default options.
func (l *Lexicon[T]) AddFolded(phrase string, value T) bool {
	if phrase == "" {
		return false
	}
	bucket := &l.buckets[bucketOf(phrase)]
	at, found := slices.BinarySearchFunc(*bucket, phrase, func(e entry[T], phrase string) int {
		if longer := len(phrase) - len(e.phrase); longer != 0 {
			return longer
		}
		return strings.Compare(e.phrase, phrase)
	})
	if !found {
		*bucket = slices.Insert(*bucket, at, entry[T]{phrase, value})
	}
	return !found
}

// At returns the longest phrase that starts at offset i of folded.
func (l *Lexicon[T]) At(folded string, i int) (Match[T], bool) {
	if i >= len(folded) || i > 0 && sameWord(folded[i-1], folded[i]) {
		return Match[T]{}, false
	}
	rest := folded[i:]
	for _, e := range l.buckets[bucketOf(rest)] {
		n := len(e.phrase)
		if n <= len(rest) && rest[n-1] == e.phrase[n-1] && rest[:n] == e.phrase && (n == len(rest) || !sameWord(rest[n-1], rest[n])) {
			return Match[T]{Span{i, i + n}, e.value}, true
		}
	}
	return Match[T]{}, false
}

// FindAll returns the phrases of folded from left to right, taking the longest
// at each place, so that none overlap.
func (l *Lexicon[T]) FindAll(folded string) []Match[T] { return l.AppendAll(nil, folded) }

// AppendAll is FindAll into a slice that the caller reuses.
func (l *Lexicon[T]) AppendAll(matches []Match[T], folded string) []Match[T] {
	for i := 0; i < len(folded); {
		// Most Chinese characters open no phrase.
		if folded[i]&0xF0 == 0xE0 && i+2 < len(folded) && len(l.buckets[bucketFor(threeBytes(folded[i:]))]) == 0 {
			i += 3
			continue
		}
		if len(l.buckets[bucketOf(folded[i:])]) > 0 {
			if match, ok := l.At(folded, i); ok {
				matches, i = append(matches, match), match.End
				continue
			}
		}
		for i++; i < len(folded) && (folded[i]&0xC0 == 0x80 || sameWord(folded[i-1], folded[i])); {
			i++
		}
	}
	return matches
}

func sameWord(a, b byte) bool { return IsLetter(a) && IsLetter(b) || IsDigit(a) && IsDigit(b) }

// bucketOf hashes the first character of s, or up to four letters of its first word.
func bucketOf(s string) uint32 {
	key := uint32(s[0])
	if s[0] >= 0xE0 && len(s) >= 3 {
		key = threeBytes(s)
	} else if IsLetter(s[0]) {
		for i := 1; i < min(len(s), 4) && IsLetter(s[i]); i++ {
			key = key<<8 | uint32(s[i])
		}
	}
	return bucketFor(key)
}

func threeBytes(s string) uint32 { return uint32(s[0])<<16 | uint32(s[1])<<8 | uint32(s[2]) }

func bucketFor(key uint32) uint32 { return key * 2654435761 >> (32 - bucketBits) }
