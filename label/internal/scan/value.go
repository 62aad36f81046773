package scan

import (
	"iter"
	"sort"

	"github.com/proviso/proviso/label/internal/dict"
)

// Of yields the headings of any of the fields, in reading order.
func (l *Label) Of(fields dict.Field) iter.Seq[*Heading] {
	return func(yield func(*Heading) bool) {
		if !l.Fields.Has(fields) {
			return
		}
		for i := range l.Headings {
			if h := &l.Headings[i]; h.Fields.Has(fields) && !yield(h) {
				return
			}
		}
	}
}

// Any reports whether a heading of any of the fields has a value that passes the test.
func (l *Label) Any(fields dict.Field, test func(value Span) bool) bool {
	for h := range l.Of(fields) {
		if test(h.Value) {
			return true
		}
	}
	return false
}

// headingsUpTo counts the headings that end at or before offset i.
func (l *Label) headingsUpTo(i int) int {
	return sort.Search(len(l.Headings), func(n int) bool { return l.Headings[n].End > i })
}

// HeadingFrom returns the first heading that ends after offset i, or nil.
func (l *Label) HeadingFrom(i int) *Heading {
	n := l.headingsUpTo(i)
	if n == len(l.Headings) {
		return nil
	}
	return &l.Headings[n]
}

// HeadingIn returns the first heading that overlaps a span, or nil.
func (l *Label) HeadingIn(span Span) *Heading {
	if h := l.HeadingFrom(span.Start); h != nil && h.Start < span.End {
		return h
	}
	return nil
}

// Opener returns the heading with which a line starts, after any bullet, or nil.
func (l *Label) Opener(line Span) *Heading {
	if h := l.HeadingIn(line); h != nil && h.Start >= line.Start && h.Start <= l.Inner(line).Start {
		return h
	}
	return nil
}

// FieldSpan returns a heading with the first line of its value, as far as they lie in one block.
func (l *Label) FieldSpan(h *Heading) Span {
	if first := l.Trim(h.First); !first.Empty() && first.End <= l.Blocks[h.Block].End {
		return Span{Start: h.Start, End: first.End}
	}
	return h.Span
}

func (l *Label) findValues() {
	for i := range l.Headings {
		h := &l.Headings[i]
		if h.Fields == dict.Remark {
			h.Value = Span{Start: h.End, End: h.End}
			h.First = h.Value
			continue
		}
		h.Value = Span{Start: l.SkipSpace(h.End), End: l.Blocks[h.Block].End}
		if h.Value.Empty() {
			h.Value = l.nextBlockLine(h)
		}
		if next := l.HeadingIn(h.Value); next != nil {
			h.Value.End = max(h.Value.Start, next.Start)
		}
		h.First = h.Value
		for n := l.lineAt(h.Value.Start); !h.Value.Empty() && n < len(l.Lines) && l.Lines[n].Start < h.Value.End; n++ {
			l.Lines[n].InValue = true
			h.First.End = min(h.First.End, l.Lines[n].End)
		}
	}
}

// nextBlockLine returns the first line of the next block on a heading's page.
func (l *Label) nextBlockLine(h *Heading) Span {
	const farthest = 500 // Lines of other pages that may lie between.
	from := l.lineAt(h.End)
	for _, line := range l.Lines[from:min(from+farthest, len(l.Lines))] {
		if l.Input[line.Block].Page == l.Input[h.Block].Page {
			return line.Span
		}
	}
	return Span{Start: h.End, End: h.End}
}

// HeadingBefore returns the last heading that ends at or before offset i, or nil.
func (l *Label) HeadingBefore(i int) *Heading {
	n := l.headingsUpTo(i)
	if n == 0 {
		return nil
	}
	return &l.Headings[n-1]
}

// Under reports whether a span lies in the value of a heading of any of the fields.
func (l *Label) Under(fields dict.Field, span Span) bool {
	h := l.HeadingBefore(span.Start)
	return h != nil && h.Fields.Has(fields) && h.Value.Overlaps(span)
}
