package layout

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/proviso/proviso/internal/text"
)

// columns cuts a region into the parts that are read one after the other.
func columns(cells []cell, depth int) [][]cell {
	const deepest, mostCells = 6, 3000
	if depth == deepest || len(cells) > mostCells {
		return [][]cell{cells}
	}
	if left, right, ok := cut(cells); ok {
		return append(columns(left, depth+1), columns(right, depth+1)...)
	}
	// A title or a footer may span the gutter. Each band between such lines is cut by itself.
	var parts [][]cell
	whole := true
	for _, band := range bands(cells) {
		left, right, ok := cut(band)
		switch {
		case ok:
			parts, whole = slices.Concat(parts, columns(left, depth+1), columns(right, depth+1)), true
		case whole:
			parts, whole = append(parts, slices.Clone(band)), false
		default:
			parts[len(parts)-1] = append(parts[len(parts)-1], band...)
		}
	}
	return parts
}

// bands groups successive rows for as long as a gutter runs through them all.
func bands(cells []cell) [][]cell {
	const mostRows = 120
	var bands [][]cell
	var band []cell
	rows := rowsOf(cells)
	for _, row := range rows {
		if joined := slices.Concat(band, row); len(rows) <= mostRows && len(gutters(joined)) > 0 && (len(gutters(band)) > 0 || len(row) == 1 || len(band) == 0) {
			band = joined
			continue
		}
		if len(band) > 0 {
			bands = append(bands, band)
		}
		band = slices.Clone(row)
	}
	return append(bands, band)
}

// gutters orders cells from the left, and returns the index of the first cell after each gap that runs from top to bottom.
func gutters(cells []cell) []int {
	slices.SortStableFunc(cells, func(a, b cell) int { return cmp.Compare(a.level.X, b.level.X) })
	var found []int
	edge := 0.0
	for i, c := range cells {
		if i > 0 && c.level.X-edge > c.level.H/2 {
			found = append(found, i)
		}
		if i == 0 || c.level.right() > edge {
			edge = c.level.right()
		}
	}
	return found
}

// cut parts cells at the first gutter that is not inside a table.
func cut(cells []cell) (left, right []cell, ok bool) {
	found := append(gutters(cells), len(cells))
	start := 0
	for i, at := range found[:len(found)-1] {
		if !isTable(cells[start:at], cells[at:found[i+1]]) {
			return cells[:at:at], cells[at:], true
		}
		start = at
	}
	return nil, nil, false
}

// isTable reports whether the right column holds the values of the left: its
// cells are figures, or the left ones are bare headings level with them.
func isTable(left, right []cell) bool {
	beside := func(c cell) bool {
		return slices.ContainsFunc(left, func(other cell) bool { return sameRow(c.level, other.level) })
	}
	if mostly(right, func(c cell) bool { return isFigure(c.Text) && beside(c) }) {
		return true
	}
	hasValue := func(c cell) bool {
		return slices.ContainsFunc(right, func(other cell) bool { return sameRow(c.level, other.level) })
	}
	return mostly(left, func(c cell) bool { return isBareHeading(c.Text) && hasValue(c) }) && !mostly(right, func(c cell) bool { return hasOwnHeading(c.Text) })
}

func mostly(cells []cell, test func(cell) bool) bool {
	passed := 0
	for _, c := range cells {
		if test(c) {
			passed++
		}
	}
	return 2*passed >= len(cells)
}

func isFigure(s string) bool {
	const longest = 14
	folded := text.Key(s)
	return folded != "" && text.IsDigit(folded[0]) && utf8.RuneCountInString(folded) <= longest
}

func isBareHeading(s string) bool {
	const longest = 10
	folded := strings.TrimSuffix(text.Key(s), ":")
	return utf8.RuneCountInString(folded) <= longest && !strings.ContainsAny(folded, ":0123456789")
}

func hasOwnHeading(s string) bool { return strings.ContainsAny(s, ":：") }
