// Package text is how all three jobs read: a folded view that maps back to its
// source, numerals in both languages, sentences, and phrase matching.
package text

import "unicode/utf8"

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
		c.count += utf8.RuneCountInString(c.Text[c.offset:offset])
	} else {
		c.count -= utf8.RuneCountInString(c.Text[offset:c.offset])
	}
	c.offset = offset
	return c.count
}
