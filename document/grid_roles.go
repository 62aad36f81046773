package document

import (
	"strings"

	"github.com/proviso/proviso/document/internal/marker"
	"github.com/proviso/proviso/document/internal/prose"
)

func isNumber(s string) bool {
	var m marker.Marker
	s = prose.Trim(s)
	return m.Read(s) && m.Len == len(s)
}

// isLayout reports whether a table is a frame around running text: it has one
// column, or most of its rows are a clause, or one of its cells holds several.
func (g Grid) isLayout() bool {
	columns, clauses := 0, 0
	seen := map[*Cell]bool{}
	for _, row := range g.Rows {
		columns = max(columns, len(row))
		if len(row) <= 3 && isClauseRow(row) {
			clauses++
		}
		for _, cell := range row {
			if !seen[cell] && cell.subClauses() >= 3 {
				return true
			}
			seen[cell] = true
		}
	}
	return columns <= 1 || clauses*2 > len(g.Rows)
}

// isClauseRow reports whether a row starts with a clause number and goes on, past any heading, to a sentence.
func isClauseRow(row []*Cell) bool {
	const shortestSentence = 60
	if len(row) < 2 || len(row[0].blocks()) == 0 || len(row[len(row)-1].blocks()) == 0 {
		return false
	}
	var m marker.Marker
	if !m.Read(prose.Trim(row[0].Blocks[0].Text)) || m.Form == marker.Decimal && m.Depth == 1 && !m.Stop {
		return false
	}
	blocks := row[len(row)-1].Blocks
	last := blocks[len(blocks)-1].Text
	return prose.EndingOf(prose.Trim(last)).Finished() && (len(blocks) > 1 || len(last) > shortestSentence)
}

// subClauses counts the paragraphs of a cell that start like "20.1" or "Article 5".
func (c *Cell) subClauses() int {
	n := 0
	var m marker.Marker
	for _, block := range c.blocks() {
		text := prose.Trim(block.Text)
		if m.Read(text) && (m.Form == marker.Decimal && m.Depth > 1 || m.Word == marker.Article) &&
			prose.StartsSentence(text[m.Len:]) && !prose.StartsWithUnit(text[m.Len:]) {
			n++
		}
	}
	return n
}

// headerRows returns the rows that the file marks as column headings or, if it
// marks none, a first row of short labels with the rows that its cells reach into.
func (g Grid) headerRows() int {
	if g.HeaderRows > 0 || len(g.Rows) < 2 {
		return min(g.HeaderRows, len(g.Rows))
	}
	first, labels := g.Rows[0], 0
	for _, cell := range first {
		if content := cell.text(); !isLabel(content) {
			return 0
		} else if content != "" {
			labels++
		}
	}
	if labels < 2 || len(first) == 2 && !g.hasFiguresBelow() {
		return 0
	}
	rows := 1
	for rows+1 < len(g.Rows) && first[0] != nil && len(g.Rows[rows]) > 0 && g.Rows[rows][0] == first[0] {
		rows++
	}
	return rows
}

func isLabel(content string) bool {
	const longest = 120
	if isNumber(content) {
		return strings.HasPrefix(content, "(")
	}
	return len(content) <= longest && !prose.EndingOf(content).Finished() && !prose.IsStatement(content) &&
		(!strings.ContainsAny(content, "0123456789") || strings.Contains(content, "100") && !strings.HasPrefix(content, "100"))
}

// hasFiguresBelow tells two columns with headings from a list of names and values.
func (g Grid) hasFiguresBelow() bool {
	for _, row := range g.Rows[1:] {
		if len(row) < 2 || !strings.ContainsAny(row[1].text(), "0123456789") {
			return false
		}
	}
	return true
}
