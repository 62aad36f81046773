// Package layout builds a label's lines and blocks from text that has none:
// rows from boxes, blocks from headings, and the title from type size or position.
package layout

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/proviso/proviso/internal/text"
)

// Box is a rectangle with its origin at the top left. The zero value is no box.
type Box struct{ X, Y, W, H float64 }

func (b Box) right() float64  { return b.X + b.W }
func (b Box) bottom() float64 { return b.Y + b.H }

// Union returns the smallest box that holds both.
func (b Box) Union(other Box) Box {
	if b == (Box{}) || other == (Box{}) {
		return cmp.Or(b, other)
	}
	x, y := min(b.X, other.X), min(b.Y, other.Y)
	return Box{x, y, max(b.right(), other.right()) - x, max(b.bottom(), other.bottom()) - y}
}

// otherTypeSize is the ratio of heights from which two lines are set in different type.
const otherTypeSize = 1.6

// Line is a line or a cell. An empty one ends a paragraph.
type Line struct {
	Text  string
	Box   Box
	Slope float64
	// Heading is true if the file styles it as one.
	Heading bool
}

// cell is a line with its box as it would be on a level page.
type cell struct {
	Line
	level Box
}

func (c cell) middle() float64 { return c.level.Y + c.level.H/2 }

func fromTop(a, b cell) int { return cmp.Compare(a.middle(), b.middle()) }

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
		for _, row := range rowsOf(unwrap(column)) {
			rows = appendRow(rows, row)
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

// unwrap joins the two lines of a table's cell, which show as a pair centred on a neighbour in the row.
func unwrap(cells []cell) []cell {
	const reach = 8 // cells in a row
	slices.SortStableFunc(cells, fromTop)
	for i := range cells {
		near := cells[i+1 : min(i+1+2*reach, len(cells))]
		for k, below := range near {
			if upper := &cells[i]; upper.Text != "" && below.Text != "" && wraps(*upper, below, near[:k]) {
				if text.IsLetter(below.Text[0]) || text.IsDigit(below.Text[0]) {
					upper.Text += " "
				}
				upper.Text, upper.Box, near[k].Text = upper.Text+below.Text, upper.Box.Union(below.Box), ""
				upper.level.Y = (upper.level.Y + below.level.Y) / 2
				break
			}
		}
	}
	return slices.DeleteFunc(cells, func(c cell) bool { return c.Text == "" })
}

func wraps(upper, lower cell, between []cell) bool {
	stacked := func(a, b cell) bool { return a.level.X < b.level.right() && b.level.X < a.level.right() }
	height, pitch := upper.level.H, lower.middle()-upper.middle()
	return stacked(upper, lower) && 0.8*height < pitch && pitch < 1.7*height && !hasOwnHeading(lower.Text) &&
		slices.ContainsFunc(between, func(c cell) bool {
			return !stacked(c, upper) && !stacked(c, lower) && math.Abs(c.middle()-upper.middle()-pitch/2) < pitch/8
		})
}

// rowsOf groups cells that share most of their height, and orders each row from the left.
func rowsOf(cells []cell) [][]cell {
	slices.SortStableFunc(cells, fromTop)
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

// appendRow joins a row's cells, but leaves a title apart from the small print that is level with it.
func appendRow(lines []Line, row []cell) []Line {
	start := 0
	for i := 1; i < len(row); i++ {
		left, right := row[i-1].level, row[i].level
		small, large := min(left.H, right.H), max(left.H, right.H)
		if large > otherTypeSize*small && right.X-left.right() > large && !isFigure(row[i].Text) {
			lines, start = append(lines, join(row[start:i])), i
		}
	}
	return append(lines, join(row[start:]))
}

func join(row []cell) Line {
	line := row[0].Line
	texts := make([]string, len(row))
	for i, c := range row {
		texts[i], line.Box = c.Text, line.Box.Union(c.Box)
	}
	line.Text = strings.Join(texts, " ")
	return line
}
