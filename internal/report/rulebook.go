package report

import (
	"fmt"
	"strings"

	"github.com/proviso/proviso/lang"
	"github.com/proviso/proviso/ship"
)

// Topics lists the rulebook's topics under the edition that each rests on.
func Topics(p *Printer, topics []ship.Topic, tables []string, l lang.Lang) {
	width := 0
	for _, t := range topics {
		width = max(width, Width(t.ID)+2)
	}
	for i, t := range topics {
		if i == 0 || t.Edition != topics[i-1].Edition || t.Source != topics[i-1].Source {
			if i > 0 {
				p.Blank()
			}
			p.Paragraph(0, Bold.Of(t.Edition))
			p.Paragraph(0, Faint.Of(l.Pick("Source: ", "出处：")+t.Source))
		}
		p.Field(2, t.ID, width, Normal.Of(t.Title+" ("+strings.Join(t.Citations, ", ")+")"))
	}
	p.Blank()
	p.Paragraph(0, Bold.Of(l.Pick("Tables: ", "表：")+strings.Join(tables, ", ")))
	p.Paragraph(0, Faint.Of(l.Pick(`"proviso rules NAME" prints a topic or a table, and "proviso rules facts" the facts.`, "“proviso rules 名称”显示某一主题或表，“proviso rules facts”列出可用的事实。")))
}

// Topic prints a topic's rows.
func Topic(p *Printer, t ship.Topic, l lang.Lang) {
	p.Paragraph(0, Bold.Of(t.Title+" ("+strings.Join(t.Citations, ", ")+")"))
	for _, row := range t.Rows {
		p.Blank()
		p.Paragraph(0, Accent.Of(row.When))
		p.Paragraph(2, Normal.Of(row.Text))
		if strings.Contains(row.Text, "…") && row.Value != "" {
			p.Paragraph(2, Normal.Of("= "+row.Value))
		}
		p.Paragraph(2, Faint.Of(strings.TrimSpace(strings.Join(row.Citations, ", ")+" "+row.Confidence)))
	}
	p.Blank()
	p.Field(0, l.Pick("Edition", "版本"), 9, Normal.Of(t.Edition))
	p.Field(0, l.Pick("Source", "出处"), 9, Normal.Of(t.Source))
}

// RuleTable prints a fire table with its categories and notes, or a table of figures.
func RuleTable(p *Printer, t ship.Table, l lang.Lang) {
	if t.Division == "" {
		p.Paragraph(0, Bold.Of(t.Title))
		rows := [][]Piece{styled(Bold, t.Headings)}
		for _, cells := range t.Cells {
			rows = append(rows, styled(Normal, cells))
		}
		p.Table(0, rows)
		return
	}
	p.Paragraph(0, Bold.Of(l.Sprintf("Table %s. %s (%s)", "表 %s %s（%s）", t.ID, t.Title, t.Citation)))
	if t.Division == "deck" {
		p.Paragraph(0, Normal.Of(l.Pick("The row is the space below and the column the space above.", "行为下方处所，列为上方处所。")))
	}
	for first := 0; first < len(t.Cells); {
		p.Blank()
		first = printColumns(p, t, first)
	}
	p.Blank()
	for i, heading := range t.Headings {
		p.Field(0, categoryNumber(i), 6, Normal.Of(heading))
	}
	p.Blank()
	for _, note := range t.Notes {
		p.Field(0, note.Letter, 6, Normal.Of(note.Text))
	}
}

// printColumns prints as many columns as fit from first on, and returns the next.
func printColumns(p *Printer, t ship.Table, first int) int {
	rows := [][]Piece{{Normal.Of("")}}
	for i := range t.Cells {
		rows = append(rows, []Piece{Bold.Of(categoryNumber(i))})
	}
	column, used := first, 6
	for ; column < len(t.Cells); column++ {
		widest := Width(categoryNumber(column))
		for _, cells := range t.Cells {
			widest = max(widest, Width(cells[column]))
		}
		if used += widest + 2; used > p.Columns() && column > first {
			break
		}
		rows[0] = append(rows[0], Bold.Of(categoryNumber(column)))
		for i, cells := range t.Cells {
			rows[i+1] = append(rows[i+1], Normal.Of(cells[column]))
		}
	}
	p.Table(0, rows)
	return column
}

func categoryNumber(index int) string { return fmt.Sprintf("(%d)", index+1) }

func styled(style Style, texts []string) []Piece {
	pieces := make([]Piece, len(texts))
	for i, text := range texts {
		pieces[i] = style.Of(text)
	}
	return pieces
}

// Fields lists the facts and the values that each takes.
func Fields(p *Printer, fields []ship.Field) {
	width := 0
	for _, f := range fields {
		width = max(width, len(f.Name)+2)
	}
	for _, f := range fields {
		values := []string{strings.TrimSpace(f.Kind + " " + f.Unit)}
		if len(f.Choices) > 0 {
			values = nil
		}
		for _, choice := range f.Choices {
			values = append(values, string(choice.Value))
		}
		p.Field(0, f.Name, width, Normal.Of(f.Label+": "+strings.Join(values, ", ")))
	}
}
