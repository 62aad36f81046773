package document

import (
	"strings"

	"github.com/proviso/proviso/document/internal/marker"
	"github.com/proviso/proviso/document/internal/prose"
)

// Block is one paragraph as a reader found it.
type Block struct {
	// Text has its automatic number written out. It may hold line breaks.
	Text string
	// Heading is the level of a heading style, from 1, or 0.
	Heading int
	// Numbered is true if the file itself says that Text starts with a number.
	Numbered bool
	// Note is true for a footnote or the like, which starts no clause.
	Note bool
	// Contents is true for an entry in a table of contents.
	Contents bool
	// Runs are the pieces of Text, by their offsets in it, whose place on the page is known.
	Runs []Run
}

// Grid is a table as a reader found it.
type Grid struct {
	HeaderRows int
	// Rows holds a merged cell, by the same pointer, in each place that it covers.
	Rows [][]*Cell
}

// Cell is the content of one cell of a Grid. A nil cell is empty.
type Cell struct{ Blocks []Block }

// Builder makes a Document from the paragraphs, tables and pages of a file, so
// that clauses are found in the same way in every format. The zero value is ready.
type Builder struct {
	text   strings.Builder
	lines  []line
	pages  []Page
	tables []Table
	// turned is true from the start of a page until it has a line.
	turned bool
}

// Page starts a page, whose Span and Runs the builder fills in.
func (b *Builder) Page(page Page) {
	page.Start, page.Number = b.text.Len(), len(b.pages)+1
	b.pages = append(b.pages, page)
	b.turned = true
}

// Len returns the length of the text so far.
func (b *Builder) Len() int { return b.text.Len() }

// Add appends a paragraph.
func (b *Builder) Add(block Block) {
	if prose.Trim(block.Text) == "" {
		return
	}
	next := line{level: uint8(min(max(block.Heading, 0), 9)), numbered: block.Numbered, afterBlank: true}
	if block.Contents {
		next.role = furniture
	} else if block.Note {
		next.role = aside
	}
	from := b.write(block).Start
	for content := range strings.SplitSeq(block.Text, "\n") {
		b.addLine(next, from, content)
		next = line{role: next.role}
		from += len(content) + 1
	}
	b.text.WriteByte('\n')
}

func (b *Builder) addLine(l line, from int, content string) {
	trimmed := prose.TrimLeft(content)
	if trimmed == "" {
		return
	}
	l.from, l.Start = from, from+len(content)-len(trimmed)
	l.End = l.Start + len(prose.TrimRight(trimmed))
	l.newPage, b.turned = b.turned, false
	b.lines = append(b.lines, l)
}

func (b *Builder) write(block Block) Span {
	start := b.text.Len()
	b.text.WriteString(block.Text)
	if len(b.pages) > 0 {
		page := &b.pages[len(b.pages)-1]
		for _, run := range block.Runs {
			run.Start, run.End = run.Start+start, run.End+start
			page.Runs = append(page.Runs, run)
		}
	}
	return Span{Start: start, End: b.text.Len()}
}

// AddTable appends a table, a row to a line with tabs between the cells. One
// that only lays out clauses is read as the paragraphs that it holds.
func (b *Builder) AddTable(grid Grid) {
	if grid.isLayout() {
		b.addLayout(grid)
		return
	}
	table := Table{Span: Span{Start: b.text.Len()}, HeaderRows: min(grid.HeaderRows, len(grid.Rows))}
	written := map[*Cell]Span{}
	for _, cells := range grid.Rows {
		from := b.text.Len()
		row := make([]Span, len(cells))
		for i, cell := range cells {
			if i > 0 {
				b.text.WriteByte('\t')
			}
			span, seen := written[cell]
			if !seen {
				span = b.writeCell(cell)
			}
			if row[i] = span; cell != nil {
				written[cell] = span
			}
		}
		b.addLine(line{role: aside}, from, b.text.String()[from:])
		table.End, table.Rows = b.text.Len(), append(table.Rows, row)
		b.text.WriteByte('\n')
	}
	b.tables = append(b.tables, table)
}

func (b *Builder) writeCell(cell *Cell) Span {
	start := b.text.Len()
	for _, block := range cell.blocks() {
		if b.text.Len() > start {
			b.text.WriteByte('\n')
		}
		b.write(block)
	}
	content := prose.TrimLeft(b.text.String()[start:])
	start = b.text.Len() - len(content)
	return Span{Start: start, End: start + len(prose.TrimRight(content))}
}

// addLayout appends the paragraphs of a table. A number in a cell of its own joins the text beside it.
func (b *Builder) addLayout(grid Grid) {
	seen := map[*Cell]bool{}
	for _, row := range grid.Rows {
		var number Block
		for _, cell := range row {
			if seen[cell] {
				continue
			}
			seen[cell] = true
			for _, block := range cell.blocks() {
				if number.Text != "" {
					block, number = joined(number, block), Block{}
				}
				if isNumber(block.Text) {
					number = block
				} else {
					b.Add(block)
				}
			}
		}
		b.Add(number)
	}
}

func joined(number, block Block) Block {
	number.Text += "\t"
	for _, run := range block.Runs {
		run.Start, run.End = run.Start+len(number.Text), run.End+len(number.Text)
		number.Runs = append(number.Runs, run)
	}
	number.Text += block.Text
	return number
}

// Document returns what was built.
func (b *Builder) Document() *Document {
	doc := &Document{Text: b.text.String(), Pages: b.pages, Tables: b.tables}
	end := len(doc.Text)
	for i := len(doc.Pages) - 1; i >= 0; i-- {
		doc.Pages[i].End, end = end, doc.Pages[i].Start
	}
	s := &source{text: doc.Text, lines: b.lines, flowing: true}
	s.structure(doc)
	return doc
}

func (c *Cell) blocks() []Block {
	if c == nil {
		return nil
	}
	return c.Blocks
}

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
