// Package scan reads what a label says: its headings and their values, and its
// quantities, dates, codes, parties and nutrition table. It judges nothing.
package scan

import (
	"iter"
	"sort"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/label/internal/dict"
	"github.com/proviso/proviso/label/internal/match"
)

// Span is a range of the label's folded text.
type Span = match.Span

// Kind is the type of a block, as far as any rule cares.
type Kind uint8

// The kinds of block.
const (
	OtherBlock Kind = iota
	TitleBlock
	IngredientBlock
	NutritionBlock
)

// Block is a piece of a label to be read.
type Block struct {
	Text string
	Page int
	Kind Kind
}

// Line is a line of a block.
type Line struct {
	Span
	Block int
	// InValue is true if any of it belongs to a heading's value.
	InValue bool
}

// Label is one label, read. Reading another into it reuses its memory.
type Label struct {
	match.Text
	Dict *dict.Dictionary
	// Input holds the blocks as they were given, beside Text.Blocks.
	Input    []Block
	Lines    []Line
	Headings []Heading
	// Fields holds each field that has a heading.
	Fields dict.Field

	Standards []Standard
	Licenses  []License
	Tables    []Table

	terms    *dict.Terms
	texts    []string
	keywords []text.Match[dict.Field]
	rowNames []rowName
	// lastTable gives the latest table of each page while they are read.
	lastTable map[int]int
	// lostColons is true for OCR text, where 保质期十二个月 may have had a colon on the pack.
	lostColons bool
}

// Read reads blocks, which l keeps.
func (l *Label) Read(blocks []Block, dictionary *dict.Dictionary, fromOCR bool) {
	l.lostColons = fromOCR
	l.Input, l.Dict, l.terms, l.texts = blocks, dictionary, &dictionary.Terms, l.texts[:0]
	for _, block := range blocks {
		l.texts = append(l.texts, block.Text)
	}
	l.Reset(l.texts, dictionary.Folding)
	l.findLines()
	l.findStandards()
	l.findLicenses()
	l.findHeadings()
	l.findValues()
	l.findTables()
}

func (l *Label) findLines() {
	l.Lines = l.Lines[:0]
	for n, block := range l.Blocks {
		for start := block.Start; start < block.End; {
			end := l.LineEnd(start)
			l.Lines = append(l.Lines, Line{Span: Span{Start: start, End: end}, Block: n})
			start = l.SkipSpace(end)
		}
	}
}

// LineEnd returns the end of the line that holds the character at offset i.
func (l *Label) LineEnd(i int) int {
	for n, gap := range l.Gaps[min(i+1, len(l.Cased)):] {
		if gap >= match.Break {
			return min(i+1+n, len(l.Cased))
		}
	}
	return len(l.Cased)
}

// lineAt returns the index of the first line that ends after offset i.
func (l *Label) lineAt(i int) int {
	return sort.Search(len(l.Lines), func(n int) bool { return l.Lines[n].End > i })
}

// FreeLines yields the lines that are no heading's value.
func (l *Label) FreeLines() iter.Seq[Line] {
	return func(yield func(Line) bool) {
		for _, line := range l.Lines {
			if !line.InValue && !yield(line) {
				return
			}
		}
	}
}

// Whole spans the label.
func (l *Label) Whole() Span { return Span{End: len(l.Cased)} }

// Key returns a span's text as keywords are matched against it.
func (l *Label) Key(span Span) string { return span.Of(l.Keyed) }

// wordAt returns the end of the longest of the words at offset i, or i.
func (l *Label) wordAt(words match.Words, i int) int {
	start := l.SkipSpace(i)
	if n := words.Prefix(l.Keyed[start:]); n > 0 {
		return start + n
	}
	return i
}

// Follows reports whether one of the words stands directly after offset i.
func (l *Label) Follows(words match.Words, i int) bool { return l.wordAt(words, i) > i }

// Precedes reports whether one of the words stands directly before offset i.
func (l *Label) Precedes(words match.Words, i int) bool {
	if l.Byte(i-1) == ' ' {
		i--
	}
	return words.Ends(l.Keyed[:i])
}

// Inner returns a span without the punctuation at its start.
func (l *Label) Inner(span Span) Span {
	for span.Start < span.End {
		r, next := l.After(span.Start)
		if match.IsWord(r) {
			break
		}
		span.Start = next
	}
	return span
}

// Trim returns a span without the dividers at its end, such as ◎ and ；.
func (l *Label) Trim(span Span) Span {
	for span.Start < span.End {
		r, start := l.Before(span.End)
		if match.IsWord(r) || r == ')' || r == '%' || r == '_' {
			break
		}
		span.End = start
	}
	return span
}

// IsBlank reports whether a span holds only punctuation or underscores.
func (l *Label) IsBlank(span Span) bool { return l.Inner(span).Empty() }

// IsPointer reports whether a span only says where its value is printed.
func (l *Label) IsPointer(span Span) bool { return l.terms.Pointer.Starts(l.Key(l.Inner(span))) }

// HasChinese reports whether a span holds at least so many Chinese characters.
func (l *Label) HasChinese(span Span, least int) bool {
	for _, r := range span.Of(l.Cased) {
		if text.IsHan(r) {
			if least--; least == 0 {
				return true
			}
		}
	}
	return false
}

// IsName reports whether a value names someone or somewhere.
func (l *Label) IsName(value Span) bool { return l.HasChinese(value, 2) && !l.IsPointer(value) }

func (l *Label) chineseBefore(i int) bool {
	r, _ := l.Before(i)
	return text.IsHan(r)
}

func (l *Label) chineseAt(i int) bool {
	r, _ := l.After(i)
	return text.IsHan(r)
}

// letterSpaced reports whether a span has a blank after its first character, as OCR leaves them.
func (l *Label) letterSpaced(span Span) bool {
	r, next := l.After(span.Start)
	return text.IsHan(r) && next < span.End && l.Gaps[next] == match.Blank
}

// bracketEnd returns the end of a short bracketed remark that opens at offset i, or i.
func (l *Label) bracketEnd(i int) int {
	const longest = 120
	if l.Byte(i) != '(' {
		return i
	}
	for end := i + 1; end-i < longest && l.Gaps[end] != match.Edge; end++ {
		if l.Cased[end] == ')' {
			return end + 1
		}
	}
	return i
}

// glossEnd returns the end of the Latin words that start at offset i, or i.
func (l *Label) glossEnd(i int) int {
	const longest = 48
	end := i
	for at := l.SkipSpace(i); at-i < longest && l.Gaps[at] < match.Break; at = l.SkipSpace(end) {
		if c := l.Byte(at); !text.IsLetter(c) && (c != '.' || end == i) {
			break
		}
		end = at + 1
	}
	return end
}

func first[T any](items iter.Seq[T]) (none T, ok bool) {
	for item := range items {
		return item, true
	}
	return none, false
}

func exists[T any](items iter.Seq[T]) bool {
	_, ok := first(items)
	return ok
}
