package text

import (
	"iter"
	"sort"
	"strings"
)

// View is text folded for matching, with a map back to its source.
//
// Folding lowers case, narrows full-width forms, turns Traditional characters
// and radical look-alikes into Simplified ones, makes quotes and dashes plain,
// and resolves soft hyphens, line-end hyphens and Markdown escapes. A run of
// white space becomes one space, or none beside a Chinese character.
//
// A few characters of Simplified text fold too (覆 to 复, 著 to 着, 乾 to 干), so
// pass any phrase that is compared with a view through [Key].
type View struct {
	// Text is the folded text.
	Text string
	// Traditional is true if the source has Traditional characters.
	Traditional bool

	source string
	edits  []edit
	buffer []byte
}

// edit records a place where the folded text and the source differ in length.
// Between edits, offsets advance together.
type edit struct{ folded, source Span }

// Options vary the folding. The zero value folds everything.
type Options struct {
	// Skip lists, in order, spans of the source to read as white space, such as running headers.
	Skip []Span
	// KeepCase leaves capital letters as they are.
	KeepCase bool
	// KeepWidth leaves full-width and other compatibility forms as they are.
	KeepWidth bool
	// Tight keeps a space only between two Latin letters or digits.
	Tight bool
}

// Fold returns the folded view of source.
func Fold(source string) *View {
	view := new(View)
	view.Reset(source, Options{})
	return view
}

// Key returns phrase as it reads in a view.
func Key(phrase string) string {
	for i := range len(phrase) {
		if c := phrase[i]; (c < 'a' || c > 'z') && !IsDigit(c) {
			return Fold(phrase).Text
		}
	}
	return phrase
}

// Source returns the span of the source that a span of Text was folded from.
func (v *View) Source(folded Span) Span {
	start := v.sourceStart(folded.Start)
	if folded.Empty() {
		return Span{start, start}
	}
	return Span{start, v.sourceEnd(folded.End)}
}

// Quote returns the exact source text of a span of Text.
func (v *View) Quote(folded Span) string { return v.Source(folded).Of(v.source) }

// Gap returns the source text that was dropped just before Text[i], or that the
// space at i stands for. It tells a line break or a blank from no gap at all.
func (v *View) Gap(i int) string {
	start := v.sourceEnd(i)
	if i < len(v.Text) && v.Text[i] == ' ' {
		i++
	}
	return v.source[start:max(start, v.sourceStart(i))]
}

// Gaps yields, in order, each offset of Text at which source text was dropped or
// became a space, with that source text.
func (v *View) Gaps() iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		var last edit
		spacesUpTo := func(end int) bool {
			for at := last.folded.End; ; at++ {
				n := strings.IndexByte(v.Text[at:end], ' ')
				if n < 0 {
					return true
				}
				at += n
				if source := last.source.End + at - last.folded.End; !yield(at, v.source[source:source+1]) {
					return false
				}
			}
		}
		for _, next := range v.edits {
			isGap := next.folded.Empty() || v.Text[next.folded.Start] == ' '
			if !spacesUpTo(next.folded.Start) || isGap && !yield(next.folded.Start, next.source.Of(v.source)) {
				return
			}
			last = next
		}
		spacesUpTo(len(v.Text))
	}
}

// Offset returns the place in Text of an offset of the source.
func (v *View) Offset(source int) int {
	n := sort.Search(len(v.edits), func(i int) bool { return v.edits[i].source.Start > source })
	if n == 0 {
		return source
	}
	last := v.edits[n-1]
	if source < last.source.End {
		return last.folded.Start
	}
	return last.folded.End + source - last.source.End
}

func (v *View) sourceStart(offset int) int {
	last := v.lastEditBefore(offset + 1)
	if offset < last.folded.End {
		return last.source.Start
	}
	return last.source.End + offset - last.folded.End
}

func (v *View) sourceEnd(offset int) int {
	last := v.lastEditBefore(offset)
	return last.source.End + max(0, offset-last.folded.End)
}

func (v *View) lastEditBefore(offset int) edit {
	n := sort.Search(len(v.edits), func(i int) bool { return v.edits[i].folded.Start >= offset })
	if n == 0 {
		return edit{}
	}
	return v.edits[n-1]
}
