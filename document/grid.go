package document

import (
	"slices"
	"strings"

	"github.com/proviso/proviso/document/internal/prose"
)

// Grid is a table as a reader found it.
type Grid struct {
	// HeaderRows is 0 if the file does not say.
	HeaderRows int
	// Continues is true if the rows carry on the table that ended the page before.
	Continues bool
	// Caption is the table's own title, if the file gives it one.
	Caption string
	// Rows holds a merged cell, by the same pointer, in each place that it covers.
	Rows [][]*Cell
}

// Cell is the content of one cell of a Grid. A nil cell is empty.
type Cell struct{ Blocks []Block }

// AddTable appends a table, a row to a line with tabs between the cells. One
// that only lays out clauses is read as the paragraphs that it holds.
func (b *Builder) AddTable(grid Grid) {
	if grid.isLayout() {
		b.addLayout(grid)
		return
	}
	table, rows := b.openTable(grid)
	written := map[*Cell]Span{}
	for _, cells := range rows {
		b.endLine()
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
		b.open = true
		table.End, table.Rows = b.text.Len(), append(table.Rows, row)
	}
}

// openTable returns the table to write to and the rows to write, without headings that only repeat on a new page.
func (b *Builder) openTable(grid Grid) (*Table, [][]*Cell) {
	if n := len(b.tables); grid.Continues && n > 0 && b.tables[n-1].End == b.text.Len() {
		table, rows := &b.tables[n-1], grid.Rows
		for _, heading := range table.Rows[:max(table.HeaderRows, 1)] {
			if len(rows) > 0 && slices.EqualFunc(heading, rows[0], b.sameCell) {
				rows = rows[1:]
			}
		}
		return table, rows
	}
	table := Table{HeaderRows: grid.headerRows()}
	if caption := prose.Trim(grid.Caption); caption != "" {
		b.Add(Block{Text: caption, Note: true})
		table.Caption = Span{Start: b.text.Len() - len(caption), End: b.text.Len()}
	}
	b.endLine()
	table.Start = b.text.Len()
	b.tables = append(b.tables, table)
	return &b.tables[len(b.tables)-1], grid.Rows
}

func (b *Builder) sameCell(written Span, cell *Cell) bool {
	first, _, _ := strings.Cut(written.Of(b.text.String()), "\n")
	other, _, _ := strings.Cut(cell.text(), "\n")
	return prose.Trim(first) == other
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

func (c *Cell) blocks() []Block {
	if c == nil {
		return nil
	}
	return c.Blocks
}

// text returns the first paragraph of a cell.
func (c *Cell) text() string {
	if len(c.blocks()) == 0 {
		return ""
	}
	return prose.Trim(c.Blocks[0].Text)
}

// Blocks returns a paragraph for each row, which is how a table inside a cell is read.
func (g Grid) Blocks() []Block {
	var rows []Block
	seen := map[*Cell]bool{}
	for _, row := range g.Rows {
		var texts []string
		for _, cell := range row {
			if !seen[cell] {
				for _, block := range cell.blocks() {
					texts = append(texts, block.Text)
				}
			}
			seen[cell] = true
		}
		if len(texts) > 0 {
			rows = append(rows, Block{Text: strings.Join(texts, "\t")})
		}
	}
	return rows
}
