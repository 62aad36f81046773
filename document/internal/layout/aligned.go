package layout

import (
	"cmp"
	"slices"
	"strings"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/document/internal/limit"
	"github.com/proviso/proviso/document/internal/prose"
)

// It takes this many rows of this many columns to show a table that has no rules.
const leastRows, leastColumns = 3, 3

// interval is the width of a column.
type interval struct{ from, to float64 }

// alignedTables replaces each stretch of rows whose runs line up in columns by a table.
func alignedTables(rows []row) []row {
	var result []row
	for len(rows) > 0 {
		n, columns := alignedRows(rows)
		if table, ok := alignedTable(rows[:n], columns); ok {
			result = append(result, row{table})
		} else {
			result = append(result, rows[:n]...)
		}
		rows = rows[n:]
	}
	return result
}

// alignedRows counts the leading rows, at least one, that keep the gaps between columns open.
func alignedRows(rows []row) (n int, columns []interval) {
	const furthest = 2.5
	if len(rows[0]) < leastColumns || len(rows[0]) > limit.Columns {
		return 1, nil
	}
	for ; n < len(rows) && rows[n][0].table == nil; n++ {
		r := rows[n]
		widened := widen(columns, r)
		if n > 0 {
			gap := (r.box().Y - bottom(rows[n-1].box())) / r.size()
			if len(widened) < len(columns) || gap > furthest || len(r) == 1 && (gap > 0.5 || !isWrapped(r[0], columns)) {
				break
			}
		}
		columns = widened
	}
	return n, columns
}

// isWrapped reports whether a lone run is the next line of a cell, not the text after the table.
func isWrapped(r run, columns []interval) bool {
	return r.Box.X > columns[0].to || prose.StartsLower(r.Text) || strings.HasPrefix(r.Text, "(") && !r.hanging
}

func widen(columns []interval, r row) []interval {
	all := slices.Clone(columns)
	for _, cell := range r {
		all = append(all, interval{cell.Box.X, right(cell.Box)})
	}
	slices.SortFunc(all, func(a, b interval) int { return cmp.Compare(a.from, b.from) })
	merged := all[:1]
	for _, next := range all[1:] {
		if last := &merged[len(merged)-1]; next.from <= last.to {
			last.to = max(last.to, next.to)
		} else {
			merged = append(merged, next)
		}
	}
	return merged
}

func alignedTable(rows []row, columns []interval) (run, bool) {
	full := 0
	for _, r := range rows {
		if len(r) >= leastColumns && len(r)*2 > len(columns) {
			full++
		}
		if isForm(r) {
			return run{}, false
		}
	}
	if len(columns) < leastColumns || full < leastRows || len(rows)*len(columns) > maxGridCells {
		return run{}, false
	}
	table := run{Word: Word{Box: rows[0].box(), Size: rows[0].size()}, table: &document.Grid{}}
	for _, lines := range tableRows(rows, columns) {
		cells := make([]*document.Cell, len(columns))
		for c := range lines {
			if len(lines[c]) > 0 {
				cells[c] = &document.Cell{Blocks: []document.Block{paragraph{rows: lines[c]}.block(false)}}
			}
		}
		table.table.Rows = append(table.table.Rows, cells)
	}
	table.Box = Union(table.Box, rows[len(rows)-1].box())
	return table, true
}

// isForm reports whether the gaps in a row are blanks in a Chinese sentence.
func isForm(r row) bool {
	return slices.ContainsFunc(r, func(cell run) bool { return strings.ContainsAny(cell.Text, "。，：") })
}

// tableRows returns the lines of each cell of each row. A line that leaves the first column empty, or fills only it, goes on with the row above.
func tableRows(rows []row, columns []interval) [][][]row {
	var table [][][]row
	for i, r := range rows {
		if i == 0 || len(r) > 1 && r[0].Box.X <= columns[0].to && (!prose.StartsLower(r[0].Text) || len(r)*2 > len(columns)) {
			table = append(table, make([][]row, len(columns)))
		}
		for _, cell := range r {
			c, _ := slices.BinarySearchFunc(columns, cell.Box.X, func(column interval, x float64) int { return cmp.Compare(column.to, x) })
			lines := &table[len(table)-1][min(c, len(columns)-1)]
			*lines = append(*lines, row{cell})
		}
	}
	return table
}
