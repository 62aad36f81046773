package layout

import (
	"math"
	"slices"
	"strings"

	"github.com/proviso/proviso/document/internal/margin"
	"github.com/proviso/proviso/document/internal/marker"
	"github.com/proviso/proviso/document/internal/prose"
	"github.com/proviso/proviso/internal/text"
)

const (
	// edgeRows is how many rows at the top or bottom of a page may be furniture.
	edgeRows = 4
	// marginShare is the share of a page's height, at each end, that may be margin.
	marginShare = 0.16
	fewPages    = 3
	// smallestSheet is the height in points below which a page is artwork, whose every line counts.
	smallestSheet = 400
)

// dropMargins removes the page numbers and the running headers and footers.
func dropMargins(pages []Page) {
	edges, texts := make([][]int, len(pages)), make([][]string, len(pages))
	for n := range pages {
		edges[n] = pages[n].edge()
		for _, i := range edges[n] {
			texts[n] = append(texts[n], pages[n].rows[i].text())
		}
	}
	isRunning := margin.Running(texts)
	for n := range pages {
		page := &pages[n]
		dropped := make([]bool, len(page.rows))
		for k, i := range edges[n] {
			again := slices.Contains(texts[n][:k], texts[n][k]) // the title under a header that repeats it
			// What a few pages repeat may be content, as on the panels of a label. One copy stays, where it cuts no sentence.
			top := i < len(page.rows)/2
			spared := len(pages) <= fewPages && (top && n == 0 || !top && n == len(pages)-1)
			dropped[i] = isRunning(n, k) && !again && !spared && page.inMargin(i) || page.isPageMark(i, len(pages))
		}
		page.dropOuter(dropped)
		if n > 0 {
			page.dropHeaderInSentence(&pages[n-1])
		}
	}
}

func (p *Page) edge() []int {
	var rows []int
	for i, r := range p.rows {
		if (i < edgeRows || i >= len(p.rows)-edgeRows) && r[0].table == nil && p.height >= smallestSheet {
			rows = append(rows, i)
		}
	}
	return rows
}

// inMargin reports whether a row is near the top or bottom of the sheet, or is its last and stands well apart.
func (p *Page) inMargin(i int) bool {
	y := middle(p.rows[i].box()) / p.height
	return y < marginShare || y > 1-marginShare || i > 0 && i >= len(p.rows)-2 && p.gapAbove(i) > 1
}

func (p *Page) gapAbove(i int) float64 {
	return (p.rows[i].box().Y - bottom(p.rows[i-1].box())) / p.rows[i].size()
}

// isPageMark reports whether a row is a page number. A bare figure must stand apart from the text.
func (p *Page) isPageMark(i, pages int) bool {
	r := p.rows[i]
	_, certain, ok := margin.PageMark(r.text())
	if !ok && len(r) > 1 {
		return p.inMargin(i) && slices.ContainsFunc(r, func(cell run) bool {
			_, certain, _ := margin.PageMark(cell.Text)
			return certain
		})
	}
	apart := (i == 0 || p.gapAbove(i) > 0.5 || r.box().X-p.rows[i-1].box().X > 4*r.size()) && (i+1 == len(p.rows) || p.gapAbove(i+1) > 0.3)
	return certain || ok && apart && (pages > 1 || p.inMargin(i))
}

// dropOuter removes the marked rows that have no text between them and the edge, or lie beyond a page number.
func (p *Page) dropOuter(dropped []bool) {
	var kept []row
	first, last := slices.Index(dropped, false), len(dropped)-1
	for last >= 0 && dropped[last] {
		last--
	}
	for i, r := range p.rows {
		if _, _, isNumber := margin.PageMark(r.text()); !dropped[i] || first >= 0 && i > first+1 && i < last-1 && !isNumber {
			kept = append(kept, r)
		}
	}
	p.rows = kept
}

// dropHeaderInSentence removes a title that is seen only once, if it cuts the sentence that the page before left open.
func (p *Page) dropHeaderInSentence(before *Page) {
	if len(p.rows) < 2 || len(before.rows) == 0 || !p.inMargin(0) {
		return
	}
	var m marker.Marker
	end, header, rest := before.rows[len(before.rows)-1].text(), p.rows[0].text(), p.rows[1].text()
	if end == "" || prose.EndingOf(end).Finished() || !prose.IsTitle(header) || m.Read(header) || m.Read(rest) {
		return
	}
	_, named := prose.PartTitle(header)
	if (named || p.gapAbove(1) > 0.7) && (prose.StartsLower(rest) || prose.StartsWithUnit(rest) && text.IsDigit(end[len(end)-1])) {
		p.rows = p.rows[1:]
	}
}

// bodySize returns the line height in which most of the text is set.
func bodySize(pages []Page) float64 {
	weights := map[float64]int{}
	var usual float64
	for _, page := range pages {
		for _, r := range page.rows {
			size := math.Round(r.size()*2) / 2
			if weights[size] += len(r[0].Text); weights[size] > weights[usual] {
				usual = size
			}
		}
	}
	return usual
}

// footnotesStart returns the first of the small rows that end a page, if they start like a footnote, or else len(rows).
func footnotesStart(rows []row, size float64) int {
	start := len(rows)
	for i := len(rows) - 1; i > 0 && rows[i][0].table == nil && rows[i].size() < 0.93*size; i-- {
		first := rows[i][0].Text
		marked := strings.ContainsAny(string([]rune(first)[:1]), "*†⁰¹²³⁴⁵⁶⁷⁸⁹") || isNoteNumber(first)
		if marked && rows[i-1].size() >= 0.93*size {
			start = i
		}
	}
	return start
}

func isNoteNumber(s string) bool {
	var m marker.Marker
	return m.Read(s) && m.Form == marker.Decimal && m.Depth == 1 && !m.Stop
}
