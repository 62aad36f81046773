// Package text is how all three jobs read: a folded view that maps back to its
// source, numerals in both languages, sentences, and phrase matching.
package text

import (
	"math/bits"
	"unicode/utf8"
)

// Span is a range of a string in bytes, the end excluded.
type Span struct{ Start, End int }

// Of returns the part of s that the span covers.
func (s Span) Of(text string) string { return text[s.Start:s.End] }

// Empty reports whether the span covers nothing.
func (s Span) Empty() bool { return s.End <= s.Start }

// Contains reports whether other lies wholly inside s.
func (s Span) Contains(other Span) bool { return s.Start <= other.Start && other.End <= s.End }

// Overlaps reports whether the spans share a byte.
func (s Span) Overlaps(other Span) bool { return s.Start < other.End && other.Start < s.End }

// CodePoints turns byte offsets of Text into the code-point offsets that JSON
// results carry. It counts from the last offset, so ask in reading order.
type CodePoints struct {
	Text          string
	offset, count int
}

// At returns the number of code points before the byte offset.
func (c *CodePoints) At(offset int) int {
	if offset >= c.offset {
		c.count += countCodePoints(c.Text[c.offset:offset])
	} else {
		c.count -= countCodePoints(c.Text[offset:c.offset])
	}
	c.offset = offset
	return c.count
}

// countCodePoints counts the bytes of valid UTF-8 that continue no character.
func countCodePoints(s string) int {
	count := len(s)
	for ; len(s) > 32; s = s[32:] {
		count -= bits.OnesCount64(uint64(FirstEight(s).continuations() | FirstEight(s[8:]).continuations()>>1 |
			FirstEight(s[16:]).continuations()>>2 | FirstEight(s[24:]).continuations()>>3))
	}
	for i := range len(s) {
		if !utf8.RuneStart(s[i]) {
			count--
		}
	}
	return count
}

// First returns the first n characters of s.
func First(s string, n int) string {
	for i := range s {
		if n--; n < 0 {
			return s[:i]
		}
	}
	return s
}
