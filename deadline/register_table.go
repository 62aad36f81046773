package deadline

import (
	"slices"
	"strings"

	"github.com/proviso/proviso/deadline/internal/passage"
	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/internal/text"
)

// ruleTable names the bars that are a bare period under a heading such as "Time limit".
const ruleTable = "table"

// longestHeading bounds the cells that are read as headings or as bare periods.
const longestHeading = 300

// tableRow is one row of a table, with what its columns are for.
type tableRow struct {
	table    *document.Table
	cells    []Place
	headings []Place
	uses     []columnUse
}

// columnUse is what a column's heading says that its cells hold.
type columnUse uint8

const (
	namesRow columnUse = iota
	holdsParty
	holdsTrigger
	holdsConsequence
	holdsClause
)

var columnWords = [...][]string{
	holdsParty:       {"party", "who", "responsib", "责任方", "责任人", "义务人", "义务方", "主体", "当事人", "一方"},
	holdsTrigger:     {"trigger", "runs from", "counted from", "start", "起算", "触发", "起点"},
	holdsConsequence: {"consequence", "effect", "if missed", "sanction", "后果"},
	holdsClause:      {"clause", "section", "ref", "条款", "条目", "序号", "no."},
}

func useOf(heading string) columnUse {
	key := text.Key(heading)
	for use, words := range columnWords {
		if slices.ContainsFunc(words, func(word string) bool { return strings.Contains(key, word) }) {
			return columnUse(use)
		}
	}
	return namesRow
}

// readTable reads the cells of a table that start within a stretch of the document.
func (b *builder) readTable(table *document.Table, within Place) {
	row := tableRow{table: table}
	if table.HeaderRows > 0 {
		row.headings = table.Rows[table.HeaderRows-1]
	} else if len(table.Rows) > 1 && !slices.ContainsFunc(table.Rows[0], b.statesPeriod) {
		row.headings = table.Rows[0]
	}
	for _, heading := range row.headings {
		row.uses = append(row.uses, useOf(b.short(heading)))
	}
	read := within.Start // a merged cell stands in several places but is read once
	for _, cells := range table.Rows {
		row.cells = cells
		for column, cell := range cells {
			if !cell.Empty() && cell.Start >= read && cell.Start < within.End {
				b.readCell(&row, column)
				read = cell.End
			}
		}
	}
}

// short returns the text of a cell that is short enough to be a heading, or "".
func (b *builder) short(cell Place) string {
	if cell.End-cell.Start > longestHeading {
		return ""
	}
	return cell.Of(b.doc.Text)
}

func (b *builder) statesPeriod(cell Place) bool {
	_, ok := b.load(b.short(cell)).period(&b.passage)
	return ok
}

func (b *builder) readCell(row *tableRow, column int) {
	first := len(b.bars)
	b.readText(row.cells[column], nil)
	if len(b.bars) == first {
		b.readBarePeriod(row, column)
	}
	for i := first; i < len(b.bars); i++ {
		b.completeFromRow(&b.bars[i], row, column)
	}
}

// readBarePeriod makes a bar of a cell such as "42 days" if its headings name a time to act.
func (b *builder) readBarePeriod(row *tableRow, column int) {
	const mostWordsAround = 12
	cell := row.cells[column]
	found, ok := b.load(b.short(cell)).period(&b.passage)
	period, phrase := found.Period, found.Deadline
	if !ok || phrase.From > 2 || len(b.passage.Tokens)-phrase.To > mostWordsAround {
		return
	}
	places := Places{Deadline: b.place(phrase, cell.Start), Trigger: b.place(found.Trigger, cell.Start), Context: cell}
	isLimit := slices.Contains(row.uses, holdsParty) || slices.Contains(row.uses, holdsConsequence)
	for _, heading := range append(b.rowNames(row, column), row.heading(column)) {
		h := b.load(b.short(heading)).heading(&b.passage)
		if h.Term {
			return
		}
		isLimit = isLimit || h.Limit
		if h.Direction == passage.Before {
			period.Direction = passage.Before
		}
		if places.Trigger.Empty() {
			places.Trigger = b.place(h.Trigger, heading.Start)
		}
	}
	if isLimit {
		b.newBar(ruleTable, publicPeriod(period), SoftBar, places)
	}
}

func (r *tableRow) heading(column int) Place {
	if column < len(r.headings) {
		return r.headings[column]
	}
	return Place{}
}

func (r *tableRow) use(column int) columnUse {
	if column < len(r.uses) {
		return r.uses[column]
	}
	return namesRow
}

// widestRow bounds the cells that are looked at for each bar.
const widestRow = 16

// rowNames returns the cells before a column that say what the row is about.
func (b *builder) rowNames(row *tableRow, column int) []Place {
	var names []Place
	for i, cell := range row.cells[:min(column, widestRow)] {
		content := b.short(cell)
		isName := row.use(i) == namesRow && content != "" && cell != row.cells[column] && !isClauseNumber(content)
		if isName && !slices.Contains(names, cell) && !b.statesPeriod(cell) {
			names = append(names, cell)
		}
	}
	return names
}

func isClauseNumber(s string) bool {
	return s != "" && text.IsDigit(s[0]) && strings.Trim(s, "0123456789.") == ""
}

// completeFromRow gives a bar its headings, and fills what it lacks from the other cells of its row.
func (b *builder) completeFromRow(bar *Bar, row *tableRow, column int) {
	at := &bar.Places
	fill := func(place *Place, cell Place) {
		if place.Empty() && b.short(cell) != "" {
			*place = cell
		}
	}
	bar.Cell = &Cell{Table: b.short(row.table.Caption), Column: b.short(row.heading(column))}
	var names []string
	for _, name := range b.rowNames(row, column) {
		names = append(names, name.Of(b.doc.Text))
		if bar.Rule == ruleTable || at.Action.Empty() || at.Action.Start < row.cells[column].Start {
			at.Action = name
		}
	}
	for i, cell := range row.cells[:min(len(row.cells), widestRow)] {
		switch use := row.use(i); {
		case i == column:
		case use == holdsParty:
			fill(&at.Party, cell)
			names = slices.Insert(names, 0, b.short(cell))
		case use == holdsTrigger:
			fill(&at.Trigger, cell)
		case (use == holdsClause || len(row.uses) == 0) && strings.Contains(b.short(cell), ".") && isClauseNumber(b.short(cell)):
			bar.Cell.Clause = b.short(cell)
		case use == holdsConsequence || i > column:
			hard := b.load(b.short(cell)).heading(&b.passage).Hard
			if hard && bar.Strictness != HardBar {
				at.Consequence, bar.Strictness = cell, HardBar
			} else if use == holdsConsequence {
				fill(&at.Consequence, cell)
			}
		}
	}
	bar.Cell.Row = strings.Join(names, " / ")
	bar.quote(b.doc.Text)
}
