package docx

import (
	"slices"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/document/internal/limit"
)

// table is one being read. It is cut where a page starts, so that each row is on its page.
type table struct {
	pieces []piece
	grid   *document.Grid
	above  []*document.Cell
}

// row is one being read.
type row struct {
	cells                    []*document.Cell
	header, deleted, newPage bool
	// after holds the scans in its cells.
	after []piece
}

func (r *reader) readTable(c *cursor, pieces []piece) []piece {
	t := &table{pieces: pieces}
	r.readRows(c, t)
	return t.pieces
}

func (r *reader) readRows(c *cursor, t *table) {
	for e := range c.children() {
		switch e.name {
		case "tr":
			var next row
			if r.readCells(c, t, &next); !next.deleted && len(next.cells) > 0 {
				t.add(next)
			}
		case "sdt", "sdtContent", "customXml", "ins":
			r.readRows(c, t)
		}
	}
}

func (t *table) add(next row) {
	if next.newPage {
		t.pieces = append(t.pieces, piece{newPage: true})
	}
	if t.grid == nil || next.newPage {
		t.grid = &document.Grid{Continues: t.grid != nil}
		t.pieces = append(t.pieces, piece{table: t.grid})
	}
	if next.header && t.grid.HeaderRows == len(t.grid.Rows) {
		t.grid.HeaderRows++
	}
	t.grid.Rows, t.above = append(t.grid.Rows, next.cells), next.cells
	t.pieces = append(t.pieces, next.after...)
}

func (r *reader) readCells(c *cursor, t *table, next *row) {
	for e := range c.children() {
		switch e.name {
		case "tblHeader":
			next.header = e.on()
		case "del":
			next.deleted = true
		case "gridBefore":
			r.place(c, next, nil, e.number("val"))
		case "tc":
			if !next.deleted {
				r.readCell(c, t, next)
			}
		case "trPr", "sdt", "sdtContent", "customXml":
			r.readCells(c, t, next)
		}
	}
}

func (r *reader) readCell(c *cursor, t *table, next *row) {
	var merged *document.Cell
	var pieces []piece
	span := 1
	for e := range c.children() {
		switch e.name {
		case "tcPr":
			merged, span = readMerge(c, t.above, next.cells)
		case "p":
			pieces = r.readParagraph(c, pieces)
		case "tbl":
			pieces = r.readTable(c, pieces)
		default:
			pieces = r.readBlocks(c, pieces)
		}
	}
	pieces = r.endRunOn(pieces)
	for _, p := range pieces {
		next.newPage = next.newPage || p.newPage
		if p.drawing != nil || p.unread != "" {
			next.after = append(next.after, p)
		}
	}
	if merged == nil {
		merged = &document.Cell{}
	}
	merged.Blocks = append(merged.Blocks, flatten(pieces)...)
	r.place(c, next, merged, span)
}

// readMerge returns the cell above or to the left that this one continues, if any, and how many columns it spans.
func readMerge(c *cursor, above, left []*document.Cell) (merged *document.Cell, span int) {
	span = 1
	for e := range c.children() {
		switch continues := e.value() != "restart"; {
		case e.name == "gridSpan":
			span = max(e.number("val"), 1)
		case e.name == "vMerge" && continues && len(left) < len(above):
			merged = above[len(left)]
		case e.name == "hMerge" && continues && len(left) > 0:
			merged = left[len(left)-1]
		}
	}
	return merged, span
}

func (r *reader) place(c *cursor, next *row, cell *document.Cell, columns int) {
	switch r.cells += max(columns, 0); {
	case len(next.cells)+columns > limit.Columns:
		c.fail(limit.Exceeded(limit.Columns, "columns in a table"))
	case r.cells > limit.Cells:
		c.fail(limit.Exceeded(limit.Cells, "table cells"))
	default:
		next.cells = append(next.cells, slices.Repeat([]*document.Cell{cell}, max(columns, 0))...)
	}
}
