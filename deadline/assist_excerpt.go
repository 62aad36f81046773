package deadline

import (
	"math"
	"slices"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/internal/text"
)

// excerptLength is the most characters that a model is sent at once.
const excerptLength = 3000

// excerpt is what a model reads in one call: a clause with its list items, or
// a part of a long one. Its reply may quote nothing else.
type excerpt struct {
	place Place
	shown string
	view  text.View
	bars  []*Bar
	// host is the index of the clause, and unit its text with all its items.
	host int
	unit Place
}

// excerptsOf divides the clauses that the filter keeps among the calls to a model, and gives each its bars.
func excerptsOf(doc *document.Document, results []Result, filter Filter) []*excerpt {
	var excerpts []*excerpt
	for i := 0; i < len(doc.Clauses); {
		host, unit, keep := i, doc.Clauses[i].Span, filter.keepsClause(doc.Clauses[i].ID)
		for i++; i < len(doc.Clauses) && continuesUnit(&doc.Clauses[i], host); i++ {
			unit.End, keep = doc.Clauses[i].End, keep || filter.keepsClause(doc.Clauses[i].ID)
		}
		if !keep || !strings.ContainsFunc(doc.Text[doc.Clauses[host].Body:unit.End], unicode.IsLetter) {
			continue
		}
		for _, part := range divide(doc, unit) {
			part.host, part.unit = host, unit
			excerpts = append(excerpts, part)
		}
	}
	for _, bar := range barsOf(results) {
		start := bar.Places.Deadline.Start
		i := sort.Search(len(excerpts), func(i int) bool { return excerpts[i].place.End > start })
		if i < len(excerpts) && excerpts[i].place.Start <= start {
			excerpts[i].bars = append(excerpts[i].bars, bar)
		}
	}
	return excerpts
}

func newExcerpt(doc *document.Document, place Place) *excerpt {
	source := place.Of(doc.Text)
	var skip []text.Span
	var shown strings.Builder
	from := 0
	first := sort.Search(len(doc.Furniture), func(i int) bool { return doc.Furniture[i].End > place.Start })
	for _, piece := range doc.Furniture[first:] {
		if piece.Start >= place.End {
			break
		}
		piece = text.Span{Start: max(piece.Start-place.Start, 0), End: min(piece.End, place.End) - place.Start}
		shown.WriteString(source[from:piece.Start] + " ")
		skip, from = append(skip, piece), piece.End
	}
	e := &excerpt{place: place, shown: strings.TrimSpace(shown.String() + source[from:])}
	e.view.Reset(source, text.Options{Skip: skip})
	return e
}

// divide cuts a long clause between sentences, since its bar is often at the end.
func divide(doc *document.Document, place Place) (parts []*excerpt) {
	whole := newExcerpt(doc, place)
	var stops []int
	for _, sentence := range text.Sentences(&whole.view) {
		stops = append(stops, whole.source(sentence).End)
	}
	for start := place.Start; start < place.End; {
		end := start
		for n := 0; n < excerptLength && end < place.End; n++ {
			_, size := utf8.DecodeRuneInString(doc.Text[end:])
			end += size
		}
		if i := sort.SearchInts(stops, end+1) - 1; end < place.End && i >= 0 && stops[i] > start {
			end = stops[i]
		}
		if part := newExcerpt(doc, Place{Start: start, End: end}); part.shown != "" {
			parts = append(parts, part)
		}
		start = end
	}
	return parts
}

// source maps a span of the excerpt's view to the document.
func (e *excerpt) source(folded text.Span) Place {
	span := e.view.Source(folded)
	return Place{Start: e.place.Start + span.Start, End: e.place.Start + span.End}
}

// places returns where a quotation stands, as whole words. Models tidy case,
// spacing and line breaks, so the match is on folded text; what is then quoted
// is the source.
func (e *excerpt) places(quotation string) (places []Place) {
	key := strings.Trim(text.Key(quotation), " .,;。")
	if len(key) < 4 { // a letter or a lone character stands anywhere and proves nothing
		return nil
	}
	folded := e.view.Text
	splitsWord := func(i int) bool {
		if i == 0 || i == len(folded) {
			return false
		}
		return text.IsLetter(folded[i-1]) && text.IsLetter(folded[i]) || text.IsDigit(folded[i-1]) && text.IsDigit(folded[i])
	}
	for from := 0; ; {
		i := strings.Index(folded[from:], key)
		if i < 0 {
			return places
		}
		span := text.Span{Start: from + i, End: from + i + len(key)}
		if !splitsWord(span.Start) && !splitsWord(span.End) && !splitsNumber(folded, span.Start) {
			places = append(places, e.source(span))
		}
		from = span.End
	}
}

// splitsNumber reports whether an offset lies inside a numeral, as before the
// "five days" of "forty-five days".
func splitsNumber(folded string, i int) bool {
	before := strings.TrimRight(folded[:i], "-,. ")
	head, ok := text.NumberBefore(before)
	if !ok {
		return false
	}
	start := len(before) - head.Len
	whole, _ := text.ReadNumber(folded[start:])
	return start+whole.Len > i
}

// sentenceAt returns the sentence that holds a place.
func (e *excerpt) sentenceAt(place Place) Place {
	for _, sentence := range text.Sentences(&e.view) {
		if around := e.source(sentence); around.End >= place.End {
			return Place{Start: min(around.Start, place.Start), End: around.End}
		}
	}
	return place
}

// nearest returns the one of places that is closest to any of the anchors, or an empty place.
func nearest(places []Place, anchors ...Place) Place {
	if len(places) == 0 {
		return Place{}
	}
	distance := func(place Place) int {
		least := math.MaxInt32
		for _, anchor := range anchors {
			least = min(least, max(0, place.Start-anchor.End, anchor.Start-place.End))
		}
		return least
	}
	return slices.MinFunc(places, func(a, b Place) int { return distance(a) - distance(b) })
}
