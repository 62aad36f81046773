package layout

import (
	"cmp"
	"slices"
	"sort"

	"github.com/proviso/proviso/document"
)

const (
	// snap is how far apart, in points, two ends may be and still meet.
	snap = 3.0
	// A page with more lines than maxStrokes in one direction, or a grid with more than maxGridCells, is a drawing.
	maxStrokes   = 1500
	maxGridCells = 20_000
)

// stroke is a ruled line: at is its y if it is level and its x if it is upright.
type stroke struct{ at, from, to float64 }

// mesh is a set of strokes that touch.
type mesh struct{ level, upright []stroke }

// ruledTables makes a table of each grid of rules, and returns the words that lie in none.
func ruledTables(words []Word, rules []Box) (tables []run, rest []Word) {
	var all mesh
	for _, rule := range rules {
		if rule.W > rule.H {
			all.level = append(all.level, stroke{middle(rule), rule.X, right(rule)})
		} else {
			all.upright = append(all.upright, stroke{rule.X + rule.W/2, rule.Y, bottom(rule)})
		}
	}
	all.level, all.upright = joinStrokes(all.level), joinStrokes(all.upright)
	if len(all.level) > maxStrokes || len(all.upright) > maxStrokes {
		return nil, words
	}
	for _, m := range all.split() {
		var table run
		if table, words = m.table(words); table.table != nil {
			tables = append(tables, table)
		}
	}
	return tables, words
}

// joinStrokes joins the pieces in which a line was drawn, and drops what is too short to be one.
func joinStrokes(strokes []stroke) []stroke {
	slices.SortFunc(strokes, func(a, b stroke) int { return cmp.Compare(a.at, b.at) })
	for i := 1; i < len(strokes); i++ {
		if strokes[i].at-strokes[i-1].at < snap {
			strokes[i].at = strokes[i-1].at
		}
	}
	slices.SortFunc(strokes, func(a, b stroke) int { return cmp.Or(cmp.Compare(a.at, b.at), cmp.Compare(a.from, b.from)) })
	var joined []stroke
	for _, s := range strokes {
		if n := len(joined) - 1; n >= 0 && joined[n].at == s.at && s.from < joined[n].to+snap {
			joined[n].to = max(joined[n].to, s.to)
		} else {
			joined = append(joined, s)
		}
	}
	return slices.DeleteFunc(joined, func(s stroke) bool { return s.to-s.from < 2*snap })
}

func (s stroke) covers(place float64) bool { return s.from-snap <= place && place <= s.to+snap }

// split returns the sets of strokes that touch one another.
func (m mesh) split() []mesh {
	var meshes []mesh
	level, upright := m.level, m.upright
	for len(upright) > 0 {
		found := mesh{upright: []stroke{upright[0]}}
		upright = upright[1:]
		for u, l := 0, 0; u < len(found.upright); {
			for ; u < len(found.upright); u++ {
				found.level, level = takeCrossing(found.level, level, found.upright[u])
			}
			for ; l < len(found.level); l++ {
				found.upright, upright = takeCrossing(found.upright, upright, found.level[l])
			}
		}
		if len(found.level) > 1 {
			meshes = append(meshes, found)
		}
	}
	return meshes
}

// takeCrossing moves the strokes that cross s from pool to taken.
func takeCrossing(taken, pool []stroke, s stroke) (grown, rest []stroke) {
	rest = pool[:0]
	for _, other := range pool {
		if other.covers(s.at) && s.covers(other.at) {
			taken = append(taken, other)
		} else {
			rest = append(rest, other)
		}
	}
	return taken, rest
}

// edges returns the places of the strokes, and the ends of the crossing ones where a table has no frame.
func edges(strokes, crossing []stroke) []float64 {
	var places []float64
	for _, s := range strokes {
		places = append(places, s.at)
	}
	first, last := slices.Min(places), slices.Max(places)
	from, to := first, last
	for _, s := range crossing {
		from, to = min(from, s.from), max(to, s.to)
	}
	if from < first-2*snap {
		places = append(places, from)
	}
	if to > last+2*snap {
		places = append(places, to)
	}
	slices.Sort(places)
	return slices.Compact(places)
}

// byPlace groups strokes by where they lie.
func byPlace(strokes []stroke) map[float64][]stroke {
	grouped := map[float64][]stroke{}
	for _, s := range strokes {
		grouped[s.at] = append(grouped[s.at], s)
	}
	return grouped
}

func isRuled(strokes []stroke, from, to float64) bool {
	return slices.ContainsFunc(strokes, func(s stroke) bool { return s.from <= (from+to)/2 && (from+to)/2 <= s.to })
}

// ruledCell is a cell with the words that fall in it.
type ruledCell struct {
	document.Cell
	right float64
	words []Word
	// placed is true once the cell is in the grid.
	placed bool
}

// cells lays out the grid. A place with no rule to its left or above it belongs to the cell there.
func (m mesh) cells(xs, ys []float64) [][]*ruledCell {
	level, upright := byPlace(m.level), byPlace(m.upright)
	grid := make([][]*ruledCell, len(ys)-1)
	for r := range grid {
		grid[r] = make([]*ruledCell, len(xs)-1)
		for c := range grid[r] {
			switch {
			case c > 0 && !isRuled(upright[xs[c]], ys[r], ys[r+1]):
				grid[r][c] = grid[r][c-1]
			case r > 0 && !isRuled(level[ys[r]], xs[c], xs[c+1]):
				grid[r][c] = grid[r-1][c]
			default:
				grid[r][c] = &ruledCell{}
			}
			grid[r][c].right = max(grid[r][c].right, xs[c+1])
		}
	}
	return grid
}

// table takes the words that lie in the mesh, unless they fill too few cells to be a table.
func (m mesh) table(words []Word) (table run, rest []Word) {
	xs, ys := edges(m.upright, m.level), edges(m.level, m.upright)
	if len(xs) < 3 || len(ys) < 2 || len(xs)*len(ys) > maxGridCells {
		return run{}, words
	}
	cells := m.cells(xs, ys)
	var filled []*ruledCell
	for _, w := range words {
		c, r := sort.SearchFloat64s(xs, w.Box.X+w.Box.W/2)-1, sort.SearchFloat64s(ys, middle(w.Box))-1
		if c < 0 || r < 0 || r >= len(cells) || c >= len(cells[r]) {
			rest = append(rest, w)
			continue
		}
		if cells[r][c].words = append(cells[r][c].words, w); len(cells[r][c].words) == 1 {
			filled = append(filled, cells[r][c])
		}
	}
	if len(filled) < 2 {
		return run{}, words
	}
	for _, cell := range filled {
		cell.Blocks = cellBlocks(toRows(toRuns(cell.words)), cell.right)
	}
	grid := gridOf(cells, xs)
	if slices.ContainsFunc(filled, func(cell *ruledCell) bool { return !cell.placed }) { // no text may be lost
		return run{}, words
	}
	box := Box{X: xs[0], Y: ys[0], W: xs[len(xs)-1] - xs[0], H: ys[len(ys)-1] - ys[0]}
	return run{Word: Word{Box: box, Size: filled[0].words[0].Size}, table: grid}, rest
}

// gridOf leaves out the rows that hold nothing and the slivers between double borders.
func gridOf(cells [][]*ruledCell, xs []float64) *document.Grid {
	const narrowest = 2 * snap
	hasWords := func(cell *ruledCell) bool { return len(cell.words) > 0 }
	var kept []int
	for c := range len(xs) - 1 {
		onlyHere := func(row []*ruledCell) bool {
			return hasWords(row[c]) && (c == 0 || row[c-1] != row[c]) && (c+1 == len(row) || row[c+1] != row[c])
		}
		if xs[c+1]-xs[c] >= narrowest || slices.ContainsFunc(cells, onlyHere) {
			kept = append(kept, c)
		}
	}
	grid := &document.Grid{}
	for _, row := range cells {
		if !slices.ContainsFunc(row, func(cell *ruledCell) bool { return hasWords(cell) && !cell.placed }) {
			continue
		}
		var gridRow []*document.Cell
		for _, c := range kept {
			gridRow, row[c].placed = append(gridRow, &row[c].Cell), true
		}
		grid.Rows = append(grid.Rows, gridRow)
	}
	return grid
}

func cellBlocks(rows []row, rightEdge float64) []document.Block {
	const padding = 5
	var blocks []document.Block
	for _, p := range paragraphs(rows, measure{right: rightEdge - padding}) {
		blocks = append(blocks, p.block(false))
	}
	return blocks
}
