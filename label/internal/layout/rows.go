// Package layout builds a label's lines and blocks from text that has none:
// rows from boxes, blocks from headings, and the title from type size or position.
package layout

import (
	"cmp"
	"slices"
	"strings"
)

// Box is a rectangle with its origin at the top left. The zero value is no box.
type Box struct{ X, Y, W, H float64 }

func (b Box) right() float64  { return b.X + b.W }
func (b Box) bottom() float64 { return b.Y + b.H }

func (b Box) union(other Box) Box {
	x, y := min(b.X, other.X), min(b.Y, other.Y)
	return Box{x, y, max(b.right(), other.right()) - x, max(b.bottom(), other.bottom()) - y}
}

// Line is a line or a cell. An empty one ends a paragraph.
type Line struct {
	Text  string
	Box   Box
	Slope float64
}

// cell is a line with its box as it would be on a level page.
type cell struct {
	Line
	level Box
}

// Rows groups cells into lines in reading order. Columns of text are read one
// after the other, and the columns of a table across.
func Rows(lines []Line) []Line {
	lines = slices.DeleteFunc(lines, func(line Line) bool { return line.Text == "" })
	if len(lines) == 0 || slices.ContainsFunc(lines, func(line Line) bool { return line.Box.H <= 0 }) {
		return lines
	}
	slope := median(lines, func(line Line) float64 { return line.Slope })
	cells := make([]cell, len(lines))
	for i, line := range lines {
		box := line.Box
		height := line.height()
		x, y := box.X+box.W/2, box.Y+box.H/2
		cells[i] = cell{line, Box{x + slope*y - box.W/2, y - slope*x - height/2, box.W, height}}
	}
	var rows []Line
	for _, column := range columns(cells, 0) {
		for _, row := range rowsOf(column) {
			rows = append(rows, join(row))
		}
		rows = append(rows, Line{})
	}
	return rows
}

func median[T any](items []T, value func(T) float64) float64 {
	values := make([]float64, len(items))
	for i, item := range items {
		values[i] = value(item)
	}
	slices.Sort(values)
	return values[(len(values)-1)/2]
}

// rowsOf groups cells that share most of their height, and orders each row from the left.
func rowsOf(cells []cell) [][]cell {
	middle := func(c cell) float64 { return c.level.Y + c.level.H/2 }
	slices.SortStableFunc(cells, func(a, b cell) int { return cmp.Compare(middle(a), middle(b)) })
	var rows [][]cell
	for len(cells) > 0 {
		n := 1
		for n < len(cells) && sameRow(cells[0].level, cells[n].level) && sameRow(cells[n-1].level, cells[n].level) {
			n++
		}
		slices.SortStableFunc(cells[:n], func(a, b cell) int { return cmp.Compare(a.level.X, b.level.X) })
		rows, cells = append(rows, cells[:n]), cells[n:]
	}
	return rows
}

func sameRow(a, b Box) bool {
	shared := min(a.bottom(), b.bottom()) - max(a.Y, b.Y)
	return shared >= min(a.H, b.H)/2 && max(a.H, b.H) < 2.5*min(a.H, b.H)
}

func join(row []cell) Line {
	line := row[0].Line
	texts := make([]string, len(row))
	for i, c := range row {
		texts[i], line.Box = c.Text, line.Box.union(c.Box)
	}
	line.Text = strings.Join(texts, " ")
	return line
}
