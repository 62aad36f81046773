package layout

import (
	"math"
	"slices"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/document/internal/marker"
	"github.com/proviso/proviso/document/internal/prose"
)

// Document joins pages into a document, carrying paragraphs and tables over from column to column and page to page.
func Document(pages []Page) *document.Document {
	dropMargins(pages)
	f := flow{size: bodySize(pages), edges: rightEdges(pages)}
	for i := range pages {
		f.page(&pages[i])
	}
	f.flushNotes()
	return f.Document()
}

type flow struct {
	document.Builder
	size  float64
	edges map[float64]float64
	// last is the last paragraph or table added, and setIn the column that it was in.
	last  paragraph
	setIn measure
	// notes wait until the paragraph that runs past them has ended.
	notes []document.Block
}

// rightEdges returns, for each width of page, where its lines usually end. A page of short lines does not show that.
func rightEdges(pages []Page) map[float64]float64 {
	ends := map[float64][]float64{}
	for _, p := range pages {
		if len(p.rows) > 0 {
			ends[p.Info.Width] = append(ends[p.Info.Width], right(extent(p.rows)))
		}
	}
	edges := map[float64]float64{}
	for width, all := range ends {
		slices.Sort(all)
		edges[width] = all[len(all)/2]
	}
	return edges
}

func (f *flow) page(p *Page) {
	parts := columns(p.rows, 0)
	edge := 0.0
	if len(parts) == 1 {
		edge = f.edges[p.Info.Width]
	}
	if len(parts) == 0 || !f.carriesOn(parts[0][0], measureOf(parts[0], edge)) {
		f.flushNotes()
		f.last = paragraph{}
	}
	f.Page(p.Info)
	for n, rows := range parts {
		notes := len(rows)
		if !p.Info.OCR {
			notes = footnotesStart(rows, f.size)
		}
		m := measureOf(rows, edge)
		f.column(alignedTables(rows[:notes]), m, p.KeepLines, n == 0)
		for _, note := range paragraphs(rows[notes:], m) {
			block := note.block(false)
			block.Note = true
			f.notes = append(f.notes, block)
		}
	}
}

func (f *flow) column(rows []row, m measure, keepLines, startsPage bool) {
	for i, p := range paragraphs(rows, m) {
		continues := i == 0 && f.carriesOn(p.rows[0], m)
		if !continues {
			f.flushNotes()
		}
		if table := p.table(); table != nil {
			table.Continues = continues && startsPage
			f.AddTable(*table)
		} else if block := p.block(keepLines); continues {
			above := f.last.last()
			f.Add(continuation(block, above[len(above)-1].Text, keepLines))
			f.dropNoteRuns()
		} else {
			f.Add(block)
		}
		f.last, f.setIn = p, m
	}
}

// carriesOn reports whether the first row of a page or column goes on with what ended the one before.
func (f *flow) carriesOn(next row, m measure) bool {
	if f.last.rows == nil {
		return false
	}
	above := f.last.last()
	if a, b := above[0].table, next[0].table; a != nil || b != nil {
		return a != nil && b != nil && len(a.Rows[0]) == len(b.Rows[0]) && math.Abs(above.box().W-next.box().W) < 2*snap
	}
	text := next[0].Text
	ending := prose.EndingOf(above[len(above)-1].Text)
	if isCutSentence(above, next) && (len(f.last.rows) > 1 || above.box().W > (m.right-m.left)/2 || !above.isHeading()) {
		return true
	}
	var number marker.Marker
	if ending.Finished() || next[0].hanging || number.Read(text) && ending != prose.Dangling && !prose.StartsWithUnit(text[number.Len:]) {
		return false
	}
	full := f.setIn.isFull(above, next) && !above.isHeading() && len(above) == 1
	return ending == prose.Dangling || full && math.Abs(above.size()-next.size()) < 0.2*above.size() && next.box().X-m.left < hangingGap*next.size()
}

func continuation(block document.Block, before string, keepLines bool) document.Block {
	space := "\n"
	if !keepLines {
		space = joint(before, block.Text)
	}
	block.Text, block.Continues = space+block.Text, true
	for i := range block.Runs {
		block.Runs[i].Start += len(space)
		block.Runs[i].End += len(space)
	}
	return block
}

// dropNoteRuns forgets the places of notes that will be written on a later page than their own.
func (f *flow) dropNoteRuns() {
	for i := len(f.notes) - 1; i >= 0 && f.notes[i].Runs != nil; i-- {
		f.notes[i].Runs = nil
	}
}

func (f *flow) flushNotes() {
	for _, note := range f.notes {
		f.Add(note)
	}
	f.notes = nil
}
