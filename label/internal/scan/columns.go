package scan

import (
	"slices"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/label/internal/dict"
)

// nameColumn returns the leading names that stand one to a line, as they do when a table is listed column by column.
func (l *Label) nameColumn(names []text.Match[*dict.Nutrient]) []text.Match[*dict.Nutrient] {
	const fewest = 3
	n := 1
	for n < len(names) && l.lineAt(names[n].Start) == l.lineAt(names[n-1].Start)+1 && !l.hasDigit(Span{Start: names[n-1].End, End: names[n].Start}) {
		n++
	}
	if n < fewest {
		return nil
	}
	return names[:n]
}

func (l *Label) hasDigit(span Span) bool {
	return slices.ContainsFunc([]byte(l.Key(span)), text.IsDigit)
}

// readColumns pairs a column of names with the amounts and percentages after it. If a
// cell was lost or a unit does not fit, no figure can be told from its neighbour's.
func (l *Label) readColumns(table *Table, names []text.Match[*dict.Nutrient]) {
	amounts, percents, end := l.figureCells(table, names)
	if len(amounts) == 0 {
		return
	}
	sure := slices.EqualFunc(names, amounts, func(name text.Match[*dict.Nutrient], amount Quantity) bool { return amount.Unit == name.Value.Unit })
	table.Per100 = l.isPer100(Span{Start: table.Start, End: amounts[0].Start})
	var rated []int
	for i, name := range names {
		row := Row{Span: name.Span, Nutrient: name.Value}
		if sure {
			row.Span, row.Sure = amounts[i].Span, true
			row.Amount, _ = l.numberAt(amounts[i].Start)
		}
		if name.Value.NRV > 0 {
			rated = append(rated, i)
		}
		table.Rows = append(table.Rows, row)
	}
	if len(percents) == len(rated) {
		for i, row := range rated {
			table.Rows[row].Percent = percents[i]
		}
	}
	table.End = end
}

// figureCells returns the lines after a column of names that hold an amount or a percentage, and their end.
func (l *Label) figureCells(table *Table, names []text.Match[*dict.Nutrient]) (amounts []Quantity, percents []Number, end int) {
	const headerCells = 4
	rest := l.Lines[l.lineAt(names[len(names)-1].Start)+1:]
	for _, line := range rest[:min(len(rest), 2*len(names)+headerCells)] {
		if l.Input[line.Block].Page != table.Page || l.HeadingIn(line.Span) != nil {
			break
		}
		number, ok := l.numberAt(line.Start)
		if !ok {
			continue
		}
		if unit, _ := l.unitAt(l.SkipSpace(number.End)); unit != nil {
			amounts, end = append(amounts, Quantity{line.Span, number.Value, unit}), line.End
		}
		if l.Byte(line.End-1) == '%' {
			start := line.End - 1
			for text.IsDigit(l.Byte(start - 1)) {
				start--
			}
			if percent, ok := l.numberAt(start); ok && l.Byte(start-1) != '.' {
				percents, end = append(percents, percent), line.End
			}
		}
	}
	return amounts, percents, end
}
