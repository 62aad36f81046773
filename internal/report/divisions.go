package report

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/proviso/proviso/internal/sheet"
	"github.com/proviso/proviso/lang"
	"github.com/proviso/proviso/ship/schedule"
)

type divisionLook struct {
	name  lang.Text
	style Style
	tint  sheet.Tint
}

func lookOfDivision(v schedule.Verdict) divisionLook {
	switch v {
	case schedule.Meets:
		return divisionLook{lang.Text{EN: "meets", ZH: "满足"}, Good, sheet.Good}
	case schedule.FallsShort:
		return divisionLook{lang.Text{EN: "falls short", ZH: "不满足"}, Danger, sheet.Danger}
	default:
		return divisionLook{lang.Text{EN: "cannot tell", ZH: "无法判断"}, Caution, sheet.Caution}
	}
}

// Divisions prints a line for each division, then each defect and each doubt in full.
func Divisions(p *Printer, result schedule.Result) {
	l := result.Lang
	rows := [][]Piece{{
		Faint.Of(l.Pick("Item", "编号")), Faint.Of(l.Pick("Division", "分隔")), Faint.Of(l.Pick("Fitted", "实装")),
		Faint.Of(l.Pick("Required", "要求")), Faint.Of(l.Pick("Verdict", "结论")),
	}}
	for i, f := range result.Findings {
		look := lookOfDivision(f.Verdict)
		rows = append(rows, []Piece{
			Normal.Of(shorten(divisionItem(f, i), 12)), Normal.Of(divisionSpaces(f)), Normal.Of(shorten(f.Fitted, 10)),
			Normal.Of(strings.Join(f.Required, "/")), look.style.Of(look.name.In(l)),
		})
	}
	p.Table(0, rows)
	for _, verdict := range []schedule.Verdict{schedule.FallsShort, schedule.CannotTell} {
		for i, f := range result.Findings {
			if look := lookOfDivision(verdict); f.Verdict == verdict {
				p.Blank()
				p.Line(0, Bold.Of(divisionItem(f, i)), look.style.Of(look.name.In(l)), Faint.Of(f.Citation))
				p.Paragraph(2, Normal.Of(cmp.Or(f.Defect, f.Reason)))
			}
		}
	}
	p.Blank()
	p.Line(0, Bold.Of(divisionCounts(result)))
	for _, footing := range divisionFootings(result) {
		p.Field(0, footing[0], 10, Normal.Of(footing[1]))
	}
}

func divisionItem(f schedule.Finding, index int) string {
	if f.ID != "" {
		return f.ID
	}
	return strconv.Itoa(cmp.Or(f.Row, index+1))
}

// divisionSpaces parts the two sides of a bulkhead by a bar, and those of a deck by a slash.
func divisionSpaces(f schedule.Finding) string {
	const widest = 22
	first, second, mark := cmp.Or(f.Space1, f.Category1), cmp.Or(f.Space2, f.Category2), " | "
	if len(f.Cells) > 0 && f.Cells[0].Division == "deck" {
		mark = " / "
	}
	return shorten(first, widest) + mark + shorten(second, widest)
}

func shorten(s string, columns int) string {
	lines := wrap(Plain(s), columns)
	if len(lines) > 1 {
		return lines[0] + "…"
	}
	return strings.Join(lines, "")
}

func divisionCounts(r schedule.Result) string {
	return r.Lang.Sprintf("Meets: %d. Falls short: %d. Cannot tell: %d.", "满足 %d，不满足 %d，无法判断 %d。", r.Meets, r.FallsShort, r.CannotTell)
}

func divisionFootings(r schedule.Result) [][2]string {
	var footings [][2]string
	for _, notice := range r.Notices {
		footings = append(footings, [2]string{r.Lang.Pick("Notice", "提示"), notice})
	}
	for _, assumption := range r.Assumptions {
		footings = append(footings, [2]string{r.Lang.Pick("Assumed", "假定"), assumption})
	}
	return append(footings, [2]string{r.Lang.Pick("Edition", "版本"), r.Edition})
}

func findingHeaders(l lang.Lang) []sheet.Header {
	return []sheet.Header{
		{Title: l.Pick("Required rating", "要求等级"), Width: 18},
		{Title: l.Pick("Verdict", "结论"), Width: 12},
		{Title: l.Pick("Reason", "理由"), Width: 60},
		{Title: l.Pick("Citation", "依据"), Width: 36},
		{Title: l.Pick("Defect", "缺陷描述"), Width: 80},
	}
}

// DivisionSheets returns each sheet of the schedule with the findings beside its own columns, and last the basis of the check.
func DivisionSheets(result schedule.Result) []sheet.Table {
	l := result.Lang
	var tables []sheet.Table
	basis := sheet.Table{Name: l.Pick("Basis of the check", "核对依据"), Headers: []sheet.Header{{Title: l.Pick("Subject", "项目")}, {Title: l.Pick("Statement", "内容"), Width: 110}}}
	for _, source := range sourceSheets(result) {
		tables = append(tables, divisionTable(result, source))
		if strings.EqualFold(source.Name, basis.Name) {
			basis.Name += " (2)"
		}
	}
	basis.Rows = append(basis.Rows, sheet.Cells(l.Pick("Result", "结果"), divisionCounts(result)))
	for _, footing := range divisionFootings(result) {
		basis.Rows = append(basis.Rows, sheet.Cells(footing[:]...))
	}
	return append(tables, basis)
}

// DivisionTable is the schedule as one table, for CSV. Each further sheet follows under its own header.
func DivisionTable(result schedule.Result) sheet.Table {
	tables := DivisionSheets(result)
	whole := tables[0]
	for _, table := range tables[1 : len(tables)-1] {
		var header []sheet.Cell
		for _, h := range table.Headers {
			header = append(header, sheet.Cell{Text: h.Title})
		}
		whole.Rows = slices.Concat(whole.Rows, [][]sheet.Cell{sheet.Cells(table.Name), header}, table.Rows)
	}
	return whole
}

// sourceSheets makes up a sheet for divisions that came from no file.
func sourceSheets(result schedule.Result) []schedule.Sheet {
	if len(result.Sheets) > 0 {
		return result.Sheets
	}
	made := schedule.Sheet{Header: strings.Split(result.Lang.Pick("ID,Space 1,Space 2,Division,Above,Fitted", "编号,处所1,处所2,分隔形式,上方处所,实装等级"), ",")}
	for i, f := range result.Findings {
		made.Rows = append(made.Rows, schedule.Row{Finding: i, Cells: []string{f.ID, cmp.Or(f.Space1, f.Category1), cmp.Or(f.Space2, f.Category2), f.Division.Division, f.Above, f.Fitted}})
	}
	return []schedule.Sheet{made}
}

func divisionTable(result schedule.Result, source schedule.Sheet) sheet.Table {
	l := result.Lang
	width := len(source.Header)
	for _, row := range source.Rows {
		width = max(width, len(row.Cells))
	}
	earlier := earlierFindings(source.Header)
	own := func(cells []string) []string {
		padded := append(make([]string, 0, width), cells...)[:width]
		if earlier >= 0 {
			return slices.Delete(padded, earlier, earlier+len(findingHeaders(l)))
		}
		return padded
	}
	table := sheet.Table{Name: cmp.Or(source.Name, l.Pick("Divisions", "防火分隔"))}
	for _, title := range own(source.Header) {
		table.Headers = append(table.Headers, sheet.Header{Title: title})
	}
	table.Headers = append(table.Headers, findingHeaders(l)...)
	for _, row := range source.Rows {
		cells := sheet.Cells(own(row.Cells)...)
		if row.Finding >= 0 {
			f := &result.Findings[row.Finding]
			look := lookOfDivision(f.Verdict)
			cells = append(cells, sheet.Cell{Text: f.Requirement}, sheet.Cell{Text: look.name.In(l), Tint: look.tint}, sheet.Cell{Text: f.Reason}, sheet.Cell{Text: f.Citation}, sheet.Cell{Text: f.Defect})
		}
		table.Rows = append(table.Rows, cells)
	}
	return table
}

// earlierFindings returns where the columns of an earlier check start, or -1. They are replaced, so that no stale verdict stays.
func earlierFindings(header []string) int {
	for _, l := range []lang.Lang{lang.English, lang.Chinese} {
		ours := findingHeaders(l)
		for i := 0; i+len(ours) <= len(header); i++ {
			if slices.EqualFunc(header[i:i+len(ours)], ours, func(title string, h sheet.Header) bool { return title == h.Title }) {
				return i
			}
		}
	}
	return -1
}
