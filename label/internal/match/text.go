// Package match finds a dictionary's words and patterns in a label's folded text.
package match

import (
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/proviso/proviso/internal/text"
)

// Span is a range of folded text.
type Span = text.Span

// Gap is what stood between two characters before folding.
type Gap uint8

// The gaps, from the narrowest.
const (
	None Gap = iota
	Blank
	Break
	// Edge is the start or end of a block.
	Edge
)

// separator keeps the blocks of a label apart, so that all are folded at once.
const separator = '\x00'

// Folding says which differences do not matter to a dictionary.
type Folding struct{ Width, Space, Case bool }

// Key returns a keyword as it reads in [Text.Keyed].
func (f Folding) Key(keyword string) string {
	var view text.View
	view.Reset(keyword, f.options())
	return f.keyed(view.Text)
}

func (f Folding) options() text.Options {
	return text.Options{KeepCase: true, KeepWidth: !f.Width, Tight: true}
}

// keyed lowers ASCII letters only, which keeps every offset.
func (f Folding) keyed(folded string) string {
	if !f.Case {
		return folded
	}
	return Lower(folded)
}

// Lower returns s with A to Z in lower case.
func Lower(s string) string {
	var usual [2048]byte
	lowered := append(usual[:0], s...)
	for i, c := range lowered {
		if c-'A' <= 'Z'-'A' {
			lowered[i] = c | 0x20
		}
	}
	return string(lowered)
}

// Text is the blocks of a label, folded. White space is left only between Latin
// letters and digits, and remembered everywhere. It is not safe for concurrent use.
type Text struct {
	// Cased is for patterns and Keyed for keywords. They share their offsets.
	Cased, Keyed string
	// Gaps holds the gap before each byte and at the end. A space has its gap on both sides.
	Gaps []Gap
	// Blocks holds the span of each block.
	Blocks []Span

	view    text.View
	starts  []int // of the blocks in the joined source
	visited []uint64
}

// Reset folds blocks, reusing the memory of t.
func (t *Text) Reset(blocks []string, folding Folding) {
	t.view.Reset(strings.Join(blocks, string(separator)), folding.options())
	t.Cased, t.Keyed = t.view.Text, folding.keyed(t.view.Text)
	t.Gaps = append(t.Gaps[:0], make([]Gap, len(t.Cased)+1)...)
	for i, source := range t.view.Gaps() {
		t.Gaps[i] = max(t.Gaps[i], gapOf(source))
		if i < len(t.Cased) && t.Cased[i] == ' ' {
			t.Gaps[i+1] = t.Gaps[i]
		}
	}
	t.Blocks, t.starts = t.Blocks[:0], t.starts[:0]
	source, start := 0, 0
	for _, block := range blocks {
		end := t.view.Offset(source + len(block))
		t.Gaps[start], t.Gaps[end] = Edge, Edge
		t.Blocks, t.starts = append(t.Blocks, Span{Start: start, End: end}), append(t.starts, source)
		source, start = source+len(block)+1, end+1
	}
}

func gapOf(source string) Gap {
	switch source {
	case " ":
		return Blank
	case "\n":
		return Break
	}
	gap := None
	for _, r := range source {
		switch {
		case '\n' <= r && r <= '\r' || r == '\u0085' || r == '\u2028' || r == '\u2029':
			return Break
		case unicode.IsSpace(r):
			gap = Blank
		}
	}
	return gap
}

// Traditional reports whether the source has Traditional characters.
func (t *Text) Traditional() bool { return t.view.Traditional }

// BlockAt returns the index of the block that holds offset i.
func (t *Text) BlockAt(i int) int {
	return sort.Search(len(t.Blocks), func(n int) bool { return t.Blocks[n].End >= i })
}

// Source returns the block in which a span starts, and its place in that block's own text.
func (t *Text) Source(span Span) (block int, source Span) {
	block = t.BlockAt(span.Start)
	span.End = min(span.End, t.Blocks[block].End)
	source = t.view.Source(span)
	return block, Span{Start: source.Start - t.starts[block], End: source.End - t.starts[block]}
}

// Quote returns the source text of a span.
func (t *Text) Quote(span Span) string { return t.view.Quote(span) }

// Widest returns the widest gap strictly inside a span.
func (t *Text) Widest(span Span) Gap {
	widest := None
	for i := span.Start + 1; i < span.End; i++ {
		widest = max(widest, t.Gaps[i])
	}
	return widest
}

// SkipSpace returns the offset after the space at i, or i if there is none.
func (t *Text) SkipSpace(i int) int {
	if t.Byte(i) == ' ' {
		return i + 1
	}
	return i
}

// Byte returns Cased[i], or 0 outside the text.
func (t *Text) Byte(i int) byte {
	if i < 0 || i >= len(t.Cased) {
		return separator
	}
	return t.Cased[i]
}

// After returns the character at offset i and the offset after it.
func (t *Text) After(i int) (rune, int) {
	r, size := utf8.DecodeRuneInString(t.Cased[i:])
	return r, i + size
}

// Before returns the character that ends at offset i, and where it starts.
func (t *Text) Before(i int) (rune, int) {
	r, size := utf8.DecodeLastRuneInString(t.Cased[:i])
	return r, i - size
}

// IsWord reports whether r is a letter, a digit or a Chinese character.
func IsWord(r rune) bool {
	if r < utf8.RuneSelf {
		return IsAlphanumeric(byte(r))
	}
	return text.IsHan(r) || unicode.IsLetter(r) || unicode.IsDigit(r)
}

// IsAlphanumeric reports whether c is an ASCII letter or digit.
func IsAlphanumeric(c byte) bool { return text.IsLetter(c) || text.IsDigit(c) }
