package report

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/proviso/proviso/lang"
	"github.com/proviso/proviso/library"
)

// Ingested lists the documents that were just added to the library at a location.
func Ingested(p *Printer, location string, results []library.Ingested, l lang.Lang) {
	rows := [][]Piece{documentHeadings(l)}
	for _, result := range results {
		row := documentRow(result.Document, l)
		if result.Replaced {
			row = append(row, Caution.Of(l.Pick("replaced", "已替换")))
		}
		rows = append(rows, row)
	}
	p.Table(0, rows)
	p.Blank()
	p.Line(0, Faint.Of(l.Sprintf("Library: %s", "法规库：%s", location)))
}

// Documents lists the library at a location.
func Documents(p *Printer, location string, documents []library.Document, l lang.Lang) {
	if len(documents) == 0 {
		p.Paragraph(0, Normal.Of(l.Sprintf("The library %s is empty. Add regulations with: proviso ingest FILE", "法规库 %s 是空的。请用 proviso ingest 文件 添加法规。", location)))
		return
	}
	results := make([]library.Ingested, len(documents))
	for i, d := range documents {
		results[i].Document = d
	}
	Ingested(p, location, results, l)
}

func documentHeadings(l lang.Lang) (row []Piece) {
	for heading := range strings.SplitSeq(l.Pick("Document|Cited as|Edition|Passages|Tables", "文件|引用名称|版本|段落|表格"), "|") {
		row = append(row, Bold.Of(heading))
	}
	return row
}

func documentRow(d library.Document, l lang.Lang) []Piece {
	row := []Piece{Normal.Of(d.Name), Normal.Of(d.Instrument), Normal.Of(cmp.Or(d.Edition, l.Pick("not stated", "未注明"))),
		Normal.Of(strconv.Itoa(d.Passages)), Normal.Of(strconv.Itoa(d.Tables))}
	if len(d.UnreadPages) > 0 {
		row = append(row, Danger.Of(l.Sprintf("unread pages: %d", "%d 页未读出", len(d.UnreadPages))))
	}
	return row
}

// Search writes the passages found.
func Search(p *Printer, result library.SearchResult) {
	l := result.Lang
	if len(result.Passages) == 0 {
		p.Paragraph(0, Normal.Of(l.Pick("No passage was found.", "没有找到相关条文。")))
		return
	}
	if result.Ship != "" {
		p.Paragraph(0, Faint.Of(l.Sprintf("Ranked for: %s", "按此船舶排序：%s", result.Ship)))
		p.Blank()
	}
	Passages(p, result.Passages, l)
}

// Passages writes passages in full.
func Passages(p *Printer, passages []library.Passage, l lang.Lang) {
	for i, passage := range passages {
		if i > 0 {
			p.Blank()
		}
		source := passage.File
		if passage.Page > 0 {
			source += l.Sprintf(", page %d", "，第 %d 页", passage.Page)
		}
		if passage.Edition != "" {
			source += l.Sprintf(", edition %s", "，%s 版", passage.Edition)
		}
		p.Line(0, Accent.Of("["+strconv.Itoa(i+1)+"] "+passage.Citation))
		p.Paragraph(4, Faint.Of(passage.Path))
		p.Paragraph(4, Faint.Of(source+l.Pick(", id ", "，编号 ")+passage.ID))
		optional(p, Caution, "", passage.Warning)
		optional(p, Good, l.Pick("For: ", "适用于："), strings.Join(passage.AppliesTo, "; "))
		p.Blank()
		optional(p, Faint, "… ", passage.LeadIn)
		passageText(p, passage)
		references := make([]string, len(passage.References))
		for i, r := range passage.References {
			references[i] = r.Text + " (" + r.ID + ")"
		}
		optional(p, Faint, l.Pick("Refers to: ", "引用："), strings.Join(references, ", "))
	}
}

func optional(p *Printer, style Style, label, value string) {
	if value != "" {
		p.Paragraph(4, style.Of(label+value))
	}
}

// passageText writes the prose without its markup, and each table where its rows stood.
func passageText(p *Printer, passage library.Passage) {
	markup := strings.NewReplacer("<sup>", "^", "</sup>", "", "<sub>", "", "</sub>", "")
	tables, inTable := passage.Tables, false
	for line := range strings.Lines(passage.Text) {
		isRow := len(passage.Tables) > 0 && (strings.HasPrefix(line, "|") || strings.Contains(strings.TrimSpace(line), "\t"))
		if isRow && !inTable && len(tables) > 0 {
			passageTable(p, tables[0], passage.Text)
			tables = tables[1:]
		}
		if inTable = isRow; !isRow {
			optional(p, Normal, "", markup.Replace(strings.TrimSpace(strings.TrimLeft(line, "#"))))
		}
	}
	for _, table := range tables {
		passageTable(p, table, passage.Text)
	}
}

// passageTable draws a grid if there is room, and otherwise describes each row.
func passageTable(p *Printer, table library.Table, text string) {
	if !strings.Contains(Plain(text), table.Caption) {
		optional(p, Bold, "", table.Caption)
	}
	var rows [][]Piece
	var widths []int
	for r, cells := range append([][]string{table.Headings}, table.Rows...) {
		var row []Piece
		for i, cell := range cells {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], Width(cell)+2)
			if row = append(row, Normal.Of(cell)); r == 0 {
				row[i].Style = Bold
			}
		}
		if len(row) > 0 {
			rows = append(rows, row)
		}
	}
	total := 4
	for _, width := range widths {
		total += width
	}
	if total <= p.Columns() {
		p.Table(6, rows)
	} else {
		for _, row := range table.Described {
			p.Paragraph(6, Normal.Of(row))
		}
	}
	optional(p, Faint, "", table.Notes)
}

// LibraryAnswer writes an answer, and then its passages.
func LibraryAnswer(p *Printer, answer library.Answer) {
	Answer(p, answer.Result)
	if len(answer.Passages) > 0 {
		p.Blank()
		Passages(p, answer.Passages, answer.Lang)
	}
}
