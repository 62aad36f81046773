package scan

import (
	"slices"
	"sort"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/label/internal/dict"
	"github.com/proviso/proviso/label/internal/match"
)

// Table is a nutrition table, from its heading to its last row.
type Table struct {
	Span
	Page int
	Rows []Row
	// Per100 is true if its first amounts are for 100 g or 100 mL.
	Per100 bool
}

// Row is a row that gives an amount.
type Row struct {
	Span
	Nutrient *dict.Nutrient
	Amount   Number
	// Sure is false for an amount with a hedge or without the nutrient's unit, and for a repeated row.
	Sure bool
	// Percent is the printed NRV%. Its span is empty if there is none.
	Percent Number
}

// Row returns the first row of a nutrient, or nil.
func (t *Table) Row(nutrient *dict.Nutrient) *Row {
	for i := range t.Rows {
		if t.Rows[i].Nutrient == nutrient {
			return &t.Rows[i]
		}
	}
	return nil
}

// findTables gives each row to the latest nutrition heading on its page, so that
// a table may be spread over blocks and mixed with other text.
func (l *Label) findTables() {
	l.Tables = l.Tables[:0]
	if l.lastTable == nil {
		l.lastTable = map[int]int{}
	}
	clear(l.lastTable)
	done := len(l.Cased)
	for h := range l.Of(dict.Nutrition) {
		l.findRows(Span{Start: done, End: h.Start})
		page := l.Input[h.Block].Page
		l.lastTable[page], done = len(l.Tables), h.Keyword.End
		// Growing the slice in place keeps the rows' memory from the last label.
		l.Tables = slices.Grow(l.Tables, 1)[:len(l.Tables)+1]
		table := &l.Tables[len(l.Tables)-1]
		*table = Table{Span: h.Span, Page: page, Rows: table.Rows[:0]}
	}
	l.findRows(Span{Start: done, End: len(l.Cased)})
}

func (l *Label) findRows(zone Span) {
	const mostRows = 200
	if zone.Empty() {
		return
	}
	l.rowNames = l.Dict.Rows.AppendAll(l.rowNames[:0], l.Key(zone))
	for i := range l.rowNames {
		l.rowNames[i].Start += zone.Start
		l.rowNames[i].End += zone.Start
	}
	for i, name := range l.rowNames {
		n, ok := l.lastTable[l.Input[l.BlockAt(name.Start)].Page]
		if !ok {
			continue
		}
		table := &l.Tables[n]
		if len(table.Rows) == 0 && name.Value.ID == dict.EnergyID {
			l.readColumns(table, l.rowNames[i:min(i+mostRows, len(l.rowNames))], zone.End)
		}
		row, ok := l.row(name)
		if !ok || len(table.Rows) >= mostRows || len(table.Rows) > 0 && row.Start < table.End || !l.continues(table, row) {
			continue
		}
		if len(table.Rows) == 0 {
			table.Per100 = l.isPer100(Span{Start: table.Start, End: row.Start})
		}
		row.Sure = row.Sure && table.Row(row.Nutrient) == nil
		table.Rows, table.End = append(table.Rows, row), row.End
	}
}

// continues tells a table's row from a nutrient in a sentence: it starts its
// line, follows the row before, or is set apart and has its percentage.
func (l *Label) continues(table *Table, row Row) bool {
	start := row.Start
	for start > table.End && l.Gaps[start] < match.Break {
		before, previous := l.Before(start)
		if n := l.terms.RowLead.Suffix(l.Keyed[:start]); n > 0 {
			previous = start - n
		} else if match.IsWord(before) {
			apart := start < row.Start || l.Gaps[start] != match.None || !text.IsHan(before)
			opensTable := len(table.Rows) == 0 && row.Nutrient.ID == dict.EnergyID
			return opensTable || apart && (!row.Percent.Empty() || l.lineAt(table.End-1) == l.lineAt(start))
		}
		start = previous
	}
	return true
}

func (l *Label) isPer100(header Span) bool {
	for per := range l.terms.Per.All(l.Key(header)) {
		number, ok := l.numberAt(header.Start + per.End)
		if !ok {
			return false
		}
		unit, _ := l.unitAt(l.SkipSpace(number.End))
		return number.Value == 100 && unit != nil && unit.Size == 1
	}
	return false
}

// row reads the amount and the percentage after a nutrient's name.
func (l *Label) row(name rowName) (Row, bool) {
	start, unit, hedged := l.skipToNumber(name.End)
	amount, ok := l.numberAt(start)
	if !ok || l.Byte(amount.End) == '%' {
		return Row{}, false
	}
	end := amount.End
	if own, after := l.unitAt(l.SkipSpace(end)); own != nil {
		unit, end = own, after
	} else if c := l.Byte(end); l.Gaps[end] == match.None && (text.IsLetter(c) || l.chineseAt(end) || c == ',' || c == '-') {
		unit = nil // Kilocalories, a range or a decimal comma.
	}
	row := Row{Span: Span{Start: name.Start, End: end}, Nutrient: name.Value, Amount: amount, Sure: unit == name.Value.Unit && !hedged}
	start, _, hedged = l.skipToNumber(end)
	percent, ok := l.numberAt(start)
	if !ok || hedged || l.Byte(percent.End) != '%' {
		return row, true
	}
	// On a line of its own, 100%果汁 is a claim and no cell.
	if after := percent.End + 1; l.Gaps[start] < match.Break || l.Gaps[after] != match.None || !l.chineseAt(after) {
		row.Percent, row.End = percent, after
	}
	return row, true
}

// skipToNumber steps over dividers, glosses and remarks. It returns any unit among
// them, as in 能量（kJ） 1850, and whether they hedge what follows.
func (l *Label) skipToNumber(i int) (start int, unit *dict.Unit, hedged bool) {
	const farthest = 160
	for limit := min(i+farthest, len(l.Cased)); i < limit; {
		r, next := l.After(i)
		switch {
		case text.IsDigit(l.Cased[i]):
			return i, unit, hedged
		case r == '(' && l.bracketEnd(i) > i && l.Byte(l.bracketEnd(i)-2) != '%':
			if inner, _ := l.unitAt(next); inner != nil {
				unit = inner
			}
			next = l.bracketEnd(i)
		case r > ' ' && l.Follows(l.terms.HedgeBefore, i):
			hedged, next = true, l.wordAt(l.terms.HedgeBefore, i)
		case match.IsWord(r):
			if found, end := l.unitAt(i); found != nil && match.WholeToken(l.Cased, end) {
				unit, next = found, end
			} else if next = l.lettersEnd(i); next == i {
				return i, unit, hedged
			}
		}
		i = next
	}
	return i, unit, hedged
}

func (l *Label) lettersEnd(i int) int {
	for text.IsLetter(l.Byte(i)) {
		i++
	}
	return i
}

func (l *Label) tableBefore(i int) *Table {
	n := sort.Search(len(l.Tables), func(n int) bool { return l.Tables[n].Start > i })
	if n == 0 {
		return nil
	}
	return &l.Tables[n-1]
}

// InTable reports whether offset i lies between a nutrition heading and the end of its last row's line.
func (l *Label) InTable(i int) bool {
	table := l.tableBefore(i)
	return table != nil && (i < table.End || len(table.Rows) > 0 && l.lineAt(i) == l.lineAt(table.End-1))
}

func (l *Label) afterTableHeading(line Line) bool {
	page := l.Input[line.Block].Page
	if n, ok := l.lastTable[page]; !ok || l.Tables[n].Start < line.Start {
		return ok
	}
	table := l.tableBefore(line.Start)
	return table != nil && table.Page == page
}
