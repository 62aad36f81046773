package scan

import (
	"slices"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/label/internal/dict"
)

// rowName is a nutrient's name where it stands.
type rowName = text.Match[*dict.Nutrient]

// readColumns reads a table that gives all its names before any figure: one printed
// sideways, or listed column by column. If a cell was lost or a unit does not fit, no
// figure can be told from its neighbour's, and the rows are not sure.
func (l *Label) readColumns(table *Table, names []rowName, limit int) {
	const fewest = 3
	n := 1
	for n < len(names) && l.areNeighbours(names[n-1], names[n]) {
		n++
	}
	if n < fewest {
		return
	}
	if n < len(names) {
		names, limit = names[:n], names[n].Start
	}
	amounts, percents := l.figures(l.figureZone(table, names, limit))
	if len(amounts) == 0 {
		return
	}
	sure := slices.EqualFunc(names, amounts, func(name rowName, amount Quantity) bool { return amount.Unit == name.Value.Unit })
	table.Per100, table.End = l.isPer100(Span{Start: table.Start, End: amounts[0].Start}), amounts[len(amounts)-1].End
	for i, name := range names {
		row := Row{Span: name.Span, Nutrient: name.Value}
		if sure {
			row.Span, row.Sure = amounts[i].Span, true
			row.Amount, _ = l.numberAt(amounts[i].Start)
		}
		table.Rows = append(table.Rows, row)
	}
	table.assignPercents(percents)
}

// assignPercents gives one to each row that has an NRV, if there are just so many.
func (t *Table) assignPercents(percents []Number) {
	var rated []*Row
	for i := range t.Rows {
		if t.Rows[i].Nutrient.NRV > 0 {
			rated = append(rated, &t.Rows[i])
		}
	}
	if len(percents) != len(rated) {
		return
	}
	for i, row := range rated {
		row.Percent, t.End = percents[i], max(t.End, percents[i].End+len("%"))
	}
}

// areNeighbours reports whether no more than a dash or a gloss stands between two names.
func (l *Label) areNeighbours(a, b rowName) bool {
	const farthest = 30
	return b.Start-a.End <= farthest && !exists(l.numbers(Span{Start: a.End, End: b.Start}))
}

// figureZone runs from the last name to the next heading or page, as far as the figures could reach.
func (l *Label) figureZone(table *Table, names []rowName, limit int) Span {
	const bytesPerRow = 40
	zone := Span{Start: names[len(names)-1].End}
	zone.End = min(limit, zone.Start+bytesPerRow*len(names))
	if h := l.HeadingIn(zone); h != nil {
		zone.End = h.Start
	}
	for n := l.BlockAt(zone.Start); n < len(l.Blocks) && l.Blocks[n].Start < zone.End; n++ {
		if l.Input[n].Page != table.Page {
			zone.End = l.Blocks[n].Start
		}
	}
	return zone
}

// figures returns the amounts and the percentages in a span. The amounts start at the energy, after any 每100g.
func (l *Label) figures(within Span) (amounts []Quantity, percents []Number) {
	for number := range l.numbers(within) {
		unit, end := l.unitAt(l.SkipSpace(number.End))
		switch {
		case l.Byte(number.End) == '%':
			percents = append(percents, number)
		case unit != nil && (len(amounts) > 0 || unit.Measures == dict.Energy):
			amounts = append(amounts, Quantity{Span{Start: number.Start, End: end}, number.Value, unit})
		}
	}
	return amounts, percents
}
