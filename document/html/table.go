package html

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/document/internal/limit"
)

// cellSink gathers the content of a cell.
type cellSink struct {
	document.Cell
	// inner holds the same content with its tables whole, in case the outer table only frames the page.
	inner []func(sink)
	// hasTable is true if there is a table in the cell.
	hasTable bool
}

func (c *cellSink) Add(block document.Block) {
	c.Blocks = append(c.Blocks, block)
	c.inner = append(c.inner, func(s sink) { s.Add(block) })
}

func (c *cellSink) AddTable(grid document.Grid) {
	c.Blocks = append(c.Blocks, grid.Blocks()...)
	c.inner = append(c.inner, func(s sink) { s.AddTable(grid) })
	c.hasTable = true
}

func (w *walker) content(n *html.Node) *cellSink {
	cell := &cellSink{}
	inner := &walker{sink: cell, tally: w.tally}
	inner.block(n)
	return cell
}

// table is one being read.
type table struct {
	document.Grid
	cells []*cellSink
	// frame is true if the table holds others, as old pages do to lay themselves out.
	frame bool
}

func (w *walker) table(n *html.Node) {
	var t table
	for group := range n.ChildNodes() {
		switch {
		case group.DataAtom == atom.Caption:
			var texts []string
			for _, block := range w.content(group).Blocks {
				texts = append(texts, block.Text)
			}
			t.Caption = strings.Join(texts, " ")
		case group.Type == html.ElementNode && !isHidden(group):
			w.rows(&t, group)
		}
	}
	if !t.frame || t.HeaderRows > 0 {
		w.AddTable(t.Grid)
		return
	}
	w.Add(document.Block{Text: t.Caption})
	for _, cell := range t.cells {
		for _, replay := range cell.inner {
			replay(w.sink)
		}
	}
}

// rows reads a group of rows, past whose end no cell reaches.
func (w *walker) rows(t *table, group *html.Node) {
	var rows []*html.Node
	for row := range group.ChildNodes() {
		if row.DataAtom == atom.Tr && !isHidden(row) {
			rows = append(rows, row)
		}
	}
	grid := make([][]*document.Cell, len(rows))
	for i, row := range rows {
		headings := w.row(t, row, grid[i:])
		if (headings || group.DataAtom == atom.Thead) && t.HeaderRows == len(t.Rows) {
			t.HeaderRows++
		}
		t.Rows = append(t.Rows, grid[i])
	}
}

// row places a row's cells in grid[0] and the rows below, and reports whether all are headings.
func (w *walker) row(t *table, row *html.Node, grid [][]*document.Cell) bool {
	headings, column := true, 0
	for n := range row.ChildNodes() {
		if n.DataAtom != atom.Td && n.DataAtom != atom.Th || isHidden(n) || w.err != nil {
			continue
		}
		for column < len(grid[0]) && grid[0][column] != nil {
			column++
		}
		cell := w.content(n)
		t.cells, t.frame = append(t.cells, cell), t.frame || cell.hasTable
		headings = headings && (n.DataAtom == atom.Th || len(cell.Blocks) == 0)
		down := number(n, "rowspan", 1)
		if down <= 0 || down > len(grid) {
			down = len(grid)
		}
		end := column + max(number(n, "colspan", 1), 1)
		w.cover(grid[:down], column, end, &cell.Cell)
		column = end
	}
	return headings
}

func (w *walker) cover(rows [][]*document.Cell, from, to int, cell *document.Cell) {
	if to > limit.Columns {
		w.err = limit.Exceeded(limit.Columns, "columns in a table")
		return
	}
	for i := range rows {
		missing := max(to-len(rows[i]), 0)
		if w.cells += max(missing, to-from); w.cells > limit.Cells {
			w.err = limit.Exceeded(limit.Cells, "table cells")
			return
		}
		rows[i] = append(rows[i], make([]*document.Cell, missing)...)
		for column := from; column < to; column++ {
			rows[i][column] = cell
		}
	}
}
