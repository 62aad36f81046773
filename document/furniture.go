package document

import (
	"strings"

	"github.com/proviso/proviso/document/internal/margin"
	"github.com/proviso/proviso/document/internal/marker"
	"github.com/proviso/proviso/document/internal/prose"
	"github.com/proviso/proviso/internal/text"
)

const (
	// edgeLines is how many lines at the top or bottom of a page may be running headers.
	edgeLines = 3
	// shortestPage is the least number of bytes between two bare numbers that count pages, not rows.
	shortestPage = 400
)

// pageMark is a line that reads as a page number.
type pageMark struct {
	line, number int
	certain      bool
}

// markPageNumbers marks page numbers as furniture. In a text with no page breaks of its own, each ends a page.
func (s *source) markPageNumbers() {
	var marks []pageMark
	hasBreaks := false
	for i := range s.lines {
		hasBreaks = hasBreaks || s.lines[i].newPage
		if l := &s.lines[i]; !margin.MayEndPageMark(l.last) || l.level > 0 || l.role != body {
			continue
		}
		if number, certain, ok := margin.PageMark(s.at(i)); ok {
			marks = append(marks, pageMark{i, number, certain})
		}
	}
	for k, mark := range marks {
		if !mark.certain && (s.isQuantity(mark.line) || !s.countsPages(marks, k) && !s.interrupts(mark.line) && !s.endsPage(mark.line)) {
			continue
		}
		s.lines[mark.line].role = furniture
		if !hasBreaks && mark.line+1 < len(s.lines) {
			s.lines[mark.line+1].newPage = true
		}
	}
}

// isQuantity reports whether a sentence needs a number on a line of its own: "within⏎28⏎days".
func (s *source) isQuantity(i int) bool {
	return i > 0 && i+1 < len(s.lines) && prose.StartsWithUnit(s.at(i+1)) && prose.EndingOf(s.at(i-1)) == prose.Dangling
}

// countsPages reports whether a bare number continues, or is continued by, one a page away.
func (s *source) countsPages(marks []pageMark, k int) bool {
	const nearby = 3
	this := marks[k]
	for _, other := range marks[max(0, k-nearby):min(len(marks), k+nearby+1)] {
		distance := s.lines[other.line].Start - s.lines[this.line].Start
		if other.number == this.number+1 && distance > shortestPage || other.number == this.number-1 && -distance > shortestPage {
			return s.setApart(this.line) && s.setApart(other.line)
		}
	}
	return false
}

// setApart tells a page number from a table's cell that stands on a line of its own.
func (s *source) setApart(i int) bool {
	const cell = 40
	l := s.lines[i]
	if i == 0 || i+1 == len(s.lines) || s.endsPage(i) {
		return true
	}
	return !prose.StartsWithUnit(s.at(i+1)) && (l.afterBlank && !s.flowing || len(s.at(i-1)) > cell || len(s.at(i+1)) > cell)
}

// endsPage reports whether a line is among the last two or is the first of a page with a break of its own.
func (s *source) endsPage(i int) bool {
	n := len(s.lines)
	return s.lines[i].newPage && (i+1 == n || !prose.StartsWithUnit(s.at(i+1))) || i+1 < n && s.lines[i+1].newPage ||
		i+2 < n && s.lines[i+2].newPage && (s.lines[i+1].role == furniture || s.lines[i].afterBlank && s.lines[i+1].afterBlank)
}

// interrupts reports whether a bare number cannot belong to the sentence around it.
func (s *source) interrupts(i int) bool {
	if i == 0 || i+1 == len(s.lines) {
		return false
	}
	before := s.at(i - 1)
	afterFigure := len(before) > len("within 9")-1 && text.IsDigit(before[len(before)-1]) && prose.StartsWithUnit(s.at(i+1))
	return afterFigure || s.headersInSentence(i-1, i+1) > 0
}

// headersInSentence counts the titles from line i on that stand between the
// unfinished line before and the rest of its sentence.
func (s *source) headersInSentence(before, i int) int {
	if before < 0 || prose.EndingOf(s.at(before)).Finished() {
		return 0
	}
	var m marker.Marker
	for n := 0; n < edgeLines && i+n+1 < len(s.lines); n++ {
		header, rest := s.at(i+n), s.at(i+n+1)
		if _, named := prose.PartTitle(header); named && !prose.IsTitle(rest) && !m.Read(rest) {
			return n + 1
		}
		if len(header) > 60 || !prose.IsTitle(header) || m.Read(header) || prose.StartsWithUnit(header) {
			return 0
		}
		if (prose.StartsLower(rest) && header[0] < 0x80 || prose.StartsWithUnit(rest)) && !m.Read(rest) {
			return n + 1
		}
	}
	return 0
}

// pageStarts returns the first line of each page, or nothing if there is only one.
func (s *source) pageStarts() []int {
	starts := []int{0}
	for i := 1; i < len(s.lines); i++ {
		if s.lines[i].newPage && (i > 1 || s.lines[0].role != furniture) {
			starts = append(starts, i)
		}
	}
	if len(starts) == 1 {
		return nil
	}
	return starts
}

func (s *source) markRunningHeaders() {
	starts := s.pageStarts()
	edges, texts := make([][]int, len(starts)), make([][]string, len(starts))
	for page, first := range starts {
		end := len(s.lines)
		if page+1 < len(starts) {
			end = starts[page+1]
		}
		edges[page] = s.edge(first, end)
		texts[page] = make([]string, len(edges[page]))
		for k, i := range edges[page] {
			texts[page][k] = s.at(i)
		}
	}
	isRunning := margin.Running(texts)
	for page, lines := range edges {
		for k, i := range lines {
			if isRunning(page, k) {
				s.lines[i].role = furniture
			}
		}
	}
	for _, first := range starts {
		if s.lines[first].role == furniture && s.endsPage(first) && first+1 < len(s.lines) && s.lines[first+1].role == body {
			first++
		}
		if s.lines[first].role == body && first > 0 {
			for n := s.headersInSentence(s.previous(first), first); n > 0; n-- {
				s.lines[first+n-1].role = furniture
			}
		}
	}
}

// edge returns the lines at the top and bottom of the page that runs from first to end.
func (s *source) edge(first, end int) []int {
	lines := make([]int, 0, 2*edgeLines)
	for i := first; i < end; i++ {
		if i == first+edgeLines {
			i = max(i, end-edgeLines-1)
		}
		if s.lines[i].role == body && !strings.HasPrefix(s.at(i), "|") {
			lines = append(lines, i)
		}
	}
	return lines
}

// pages cuts the text at its page breaks. Several form feeds in a row stand for empty pages.
func (s *source) pages() []Page {
	starts := s.pageStarts()
	pages := make([]Page, len(starts))
	for k, first := range starts {
		pages[k] = Page{Span: Span{End: len(s.text)}, Number: 1}
		if k > 0 {
			from := s.lines[first].from
			pages[k-1].End, pages[k].Start = from, from
			pages[k].Number = pages[k-1].Number + max(1, strings.Count(s.text[s.lines[first-1].End:from], "\f"))
		}
	}
	return pages
}

// furniture returns the spans of the lines so marked, neighbours joined.
func (s *source) furniture() []Span {
	var spans []Span
	for i := range s.lines {
		switch l := &s.lines[i]; {
		case l.role != furniture:
		case i > 0 && s.lines[i-1].role == furniture:
			spans[len(spans)-1].End = l.End
		default:
			spans = append(spans, Span{Start: l.from, End: l.End})
		}
	}
	return spans
}
