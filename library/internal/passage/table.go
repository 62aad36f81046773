package passage

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/internal/text"
)

// Table is the rows of a table that a passage holds, with all that is needed to read them.
type Table struct {
	// Index counts the tables of the document.
	Index    int      `json:"index"`
	Caption  string   `json:"caption,omitempty"`
	Headings []string `json:"headings,omitempty"`
	// FirstRow counts the rows that earlier passages hold.
	FirstRow int        `json:"first_row,omitzero"`
	Rows     [][]string `json:"rows"`
	Notes    string     `json:"notes,omitempty"`
}

// Number returns the number in the caption, such as "9.7", or "".
func (t *Table) Number() string {
	rest := text.Key(t.Caption)
	for _, word := range []string{"table", "tabel", "表"} {
		if after, ok := strings.CutPrefix(rest, word); ok {
			after = strings.TrimSpace(after)
			return strings.TrimRight(after[:len(after)-len(strings.TrimLeft(after, "0123456789.-"))], ".-")
		}
	}
	return ""
}

// IsFiller reports whether a cell only fills the empty half of a matrix.
func IsFiller(cell string) bool { return cell == "" || cell == "---" || cell == "—" }

// Describe returns a row in words that stand alone: "Corridors (2) × Stairways (4): B-0; ...".
// If the row has not a cell for each heading, none is paired with one, since it might be the wrong one.
func (t *Table) Describe(row []string) string {
	if len(row) != len(t.Headings) {
		return strings.Join(slices.DeleteFunc(slices.Clone(row), IsFiller), "; ")
	}
	var cells []string
	// The corner of a matrix may head the rows or the columns, so it is not repeated.
	matrix := len(t.Headings) > 2 && strings.HasPrefix(t.Headings[1], "(")
	for i, cell := range row {
		switch {
		case IsFiller(cell), matrix && i == 0:
		case t.Headings[i] == "":
			cells = append(cells, cell)
		default:
			cells = append(cells, t.Headings[i]+": "+cell)
		}
	}
	if matrix {
		return row[0] + " × " + strings.Join(cells, "; ")
	}
	return strings.Join(cells, "; ")
}

// grid is a table of the document, ready to be shared out among passages.
type grid struct {
	Table
	// span takes in a caption that stands just above.
	span document.Span
	// rowStarts has the offset of each of Rows.
	rowStarts []int
}

const longestNotes = 6000

var captionBelow = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\s*\*?(Table \d+(?:[.-]\d+)*)(?:\*?[ \t]*\r?\n|[A-Z])`)
})

func grids(doc *document.Document) []grid {
	var all []grid
	for _, table := range doc.Tables {
		if len(all) == 0 || table.Start >= all[len(all)-1].span.End { // A table within a cell is part of that cell.
			g := newGrid(doc, table, len(all))
			if len(all) > 0 {
				g.span.Start = max(g.span.Start, all[len(all)-1].span.End)
			}
			all = append(all, g)
		}
	}
	for i := range slices.Backward(all) {
		g := &all[i]
		after := document.Span{Start: g.span.End, End: len(doc.Text)}
		if i+1 < len(all) {
			after.End = all[i+1].span.Start
		}
		if m := captionBelow().FindStringSubmatch(doc.Text[after.Start:min(after.End, after.Start+40)]); m != nil && g.Caption == "" {
			g.Caption = m[1]
		}
		g.Notes = shorten(plain(notesIn(doc, after).Of(doc.Text)), longestNotes)
		// Tables that follow one another share the notes after the last.
		if g.Notes == "" && g.Caption != "" && i+1 < len(all) && after.End-after.Start <= len("See the notes that follow the next table.") {
			g.Notes = all[i+1].Notes
		}
	}
	return all
}

func newGrid(doc *document.Document, table document.Table, index int) grid {
	g := grid{Table: Table{Index: index, Caption: shorten(plain(table.Caption.Of(doc.Text)), 300)}, span: table.Span}
	if c := table.Caption; !c.Empty() && c.End <= table.Start && strings.Trim(doc.Text[c.End:table.Start], "*_ \t\r\n") == "" {
		g.span.Start = len(strings.TrimRight(doc.Text[:c.Start], "*_"))
	}
	for r, spans := range table.Rows {
		cells, start := make([]string, len(spans)), 0
		for i, span := range spans {
			cells[i], start = plain(span.Of(doc.Text)), max(start, span.Start)
		}
		if r < table.HeaderRows {
			g.addHeadings(cells)
			continue
		}
		// A merged cell may lie in an earlier row, so the row is found from its last.
		last := g.span.Start
		if len(g.rowStarts) > 0 {
			last = g.rowStarts[len(g.rowStarts)-1]
		}
		first := start
		for _, span := range spans {
			if span.Start > last && (len(g.Rows) == 0 || !slices.Contains(table.Rows[r-1], span)) {
				first = min(first, span.Start)
			}
		}
		first = max(last, first)
		g.Rows = append(g.Rows, cells)
		g.rowStarts = append(g.rowStarts, last+strings.LastIndexByte(doc.Text[last:first], '\n')+1)
	}
	g.dropEmptyColumns()
	g.joinCorner()
	return g
}

// dropEmptyColumns removes the columns at the right that converters pad a table with.
func (g *grid) dropEmptyColumns() {
	filled := func(cells []string) int {
		for len(cells) > 0 && IsFiller(cells[len(cells)-1]) {
			cells = cells[:len(cells)-1]
		}
		return len(cells)
	}
	width := 1
	for _, row := range g.Rows {
		width = max(width, filled(row))
	}
	g.Headings = g.Headings[:filled(g.Headings)]
	if width == 1 { // It is a blank form.
		return
	}
	for i, row := range g.Rows {
		g.Rows[i] = row[:min(len(row), width)]
	}
}

// joinCorner makes one heading of a numbered matrix's corner that was printed as two,
// "Space below" and "Space above". The second may stand before the numbers or after them.
func (g *grid) joinCorner() {
	h := g.Headings
	if len(g.Rows) == 0 || len(h) != len(g.Rows[0])+1 || len(h) < 4 {
		return
	}
	isLastNumber := func(heading string) bool { return strings.Trim(heading, "() ") == strconv.Itoa(len(h)-2) }
	switch last := len(h) - 1; {
	case isLastNumber(h[last]):
		g.Headings = append([]string{h[0] + " / " + h[1]}, h[2:]...)
	case isLastNumber(h[last-1]):
		g.Headings = append([]string{h[0] + " / " + h[last]}, h[1:last]...)
	}
}

func (g *grid) addHeadings(cells []string) {
	for i, cell := range cells {
		switch {
		case i == len(g.Headings):
			g.Headings = append(g.Headings, cell)
		case cell != "" && !strings.HasSuffix(g.Headings[i], cell):
			g.Headings[i] = strings.TrimSpace(g.Headings[i] + " " + cell)
		}
	}
}

// notesIn returns the footnotes at the start of the text after a table. They run to
// the next clause that is not one of their own lettered items.
func notesIn(doc *document.Document, after document.Span) document.Span {
	after.End = max(after.Start, min(after.End, after.Start+2*longestNotes))
	opening := text.Key(shorten(strings.TrimSpace(after.Of(doc.Text)), 12))
	if !slices.ContainsFunc([]string{"note", "*", "<sup>", "注", "备注", "footnote"}, func(mark string) bool { return strings.HasPrefix(opening, mark) }) {
		return document.Span{}
	}
	first := doc.ClauseAt(after.End - len(strings.TrimLeft(after.Of(doc.Text), " \t\r\n")))
	for _, clause := range doc.Clauses[first+1:] {
		lettered := clause.Item && len(clause.Label) == 1 && text.IsLetter(clause.Label[0])
		if clause.Start >= after.End || !lettered && clause.Kind != document.Continuation {
			after.End = min(after.End, clause.Start)
			break
		}
	}
	return after
}
