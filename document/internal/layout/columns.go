package layout

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/proviso/proviso/document/internal/marker"
	"github.com/proviso/proviso/document/internal/prose"
)

// leastLines is how many full lines show that one side of a gutter is running text.
const leastLines = 4

// columns cuts rows into stretches that each read from top to bottom, in reading order.
func columns(rows []row, depth int) [][]row {
	const deepest = 6
	if depth < deepest && len(rows) >= leastLines {
		for _, x := range gutters(rows) {
			if parts := splitAt(rows, x); parts != nil {
				var result [][]row
				for _, part := range parts {
					result = append(result, columns(part, depth+1)...)
				}
				return result
			}
		}
	}
	if len(rows) == 0 {
		return nil
	}
	return [][]row{rows}
}

func extent(rows []row) Box {
	box := rows[0].box()
	for _, r := range rows[1:] {
		box = Union(box, r.box())
	}
	return box
}

// gutters returns the likeliest places for a gap between columns: just left of where many runs start.
func gutters(rows []row) []float64 {
	const tried = 4
	box, step := extent(rows), rows[0].size()/3
	starts := map[int]int{}
	for _, r := range rows {
		for _, cell := range r {
			if share := (cell.Box.X - box.X) / box.W; share > 0.12 && share < 0.8 {
				starts[int(math.Round(cell.Box.X/step))]++
			}
		}
	}
	places := slices.SortedFunc(maps.Keys(starts), func(a, b int) int { return cmp.Or(starts[b]-starts[a], a-b) })
	var xs []float64
	for _, place := range places[:min(len(places), tried)] {
		if starts[place] >= leastLines-1 {
			xs = append(xs, (float64(place)-1)*step)
		}
	}
	slices.Sort(xs)
	return xs
}

// splitAt finds the first band of rows that x parts into columns, and returns what lies above, in and below it.
func splitAt(rows []row, x float64) [][]row {
	crosses := func(cell run) bool { return cell.Box.X < x && right(cell.Box) > x }
	for start := 0; start < len(rows); {
		end := start
		for end < len(rows) && !slices.ContainsFunc(rows[end], crosses) {
			end++
		}
		if band := readBand(rows[start:end], x); band != nil {
			return append(append([][]row{rows[:start]}, band...), rows[end:])
		}
		start = end + 1
	}
	return nil
}

func readBand(band []row, x float64) [][]row {
	var before, after []row
	beside := 0
	for _, r := range band {
		n, _ := slices.BinarySearchFunc(r, x, func(cell run, x float64) int { return cmp.Compare(cell.Box.X, x) })
		if n > 0 {
			before = append(before, r[:n])
		}
		if n < len(r) {
			after = append(after, r[n:])
		}
		if n > 0 && n < len(r) {
			beside++
		}
	}
	if len(before) == 0 || !isRunningText(after) {
		return nil
	}
	switch a, b := extent(before), extent(after); {
	case a.Y > bottom(b) || b.Y > bottom(a):
		return nil
	case isRunningText(before) && a.W > b.W/4:
		return [][]row{before, after}
	case beside > 0 && a.W < b.W/2 && !slices.ContainsFunc(before, func(r row) bool { return len(r) > 1 || r[0].table != nil }):
		return sideHeadings(before, after)
	}
	return nil
}

// isRunningText reports whether many rows start with a long run that goes on from the one above.
func isRunningText(rows []row) bool {
	const shortestLine = 24
	full := 0
	var m marker.Marker
	for i := 1; i < len(rows); i++ {
		above, line := rows[i-1][0], rows[i][0]
		wrapped := prose.StartsLower(line.Text) || line.Text != "" && line.Text[0] >= 0x80 && !m.Read(line.Text) && len(above.Text) > 2*shortestLine-10
		if wrapped && len(above.Text) >= shortestLine && above.Box.W >= 0.8*line.Box.W && line.Box.Y-bottom(above.Box) < 1.5*line.Size {
			full++
		}
	}
	return full >= leastLines-1 && full*4 >= len(rows)
}

// sideHeadings puts each heading in the margin before the text that starts beside it.
func sideHeadings(headings, text []row) [][]row {
	var parts [][]row
	for len(headings) > 0 {
		top := headings[0].box().Y
		n := 0
		for n < len(text) && middle(text[n].box()) < top {
			n++
		}
		parts, text = append(parts, text[:n]), text[n:]
		heading := headings[0][0]
		for n = 1; n < len(headings) && headings[n].box().Y-bottom(headings[n-1].box()) < heading.Size; n++ {
			heading.Text += " " + headings[n][0].Text
			heading.Box, heading.Place = Union(heading.Box, headings[n][0].Box), Union(heading.Place, headings[n][0].Place)
		}
		parts, headings = append(parts, []row{{heading}}), headings[n:]
	}
	return append(parts, text)
}
