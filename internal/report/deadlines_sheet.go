package report

import (
	"cmp"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/proviso/proviso/deadline"
	"github.com/proviso/proviso/internal/sheet"
	"github.com/proviso/proviso/lang"
)

// registerColumn is a column of the register, from left to right.
type registerColumn int

const (
	columnBarID registerColumn = iota
	columnStrictness
	columnParty
	columnAction
	columnTimeLimit
	columnTrigger
	columnEventDate
	columnAmendedDate
	columnDueDate
	columnRolledDate
	columnConsequence
	columnAmendment
	columnBarNotes
	columnCounting
	columnClause
	columnClauseHeading
	columnPart
	columnPage
	columnNominalDays
	columnFoundBy
	columnRiskAssessment
	columnSentence
	columnContractFile
)

var registerColumns = [...]struct {
	en, zh string
	width  float64
	kind   sheet.Kind
}{
	columnBarID:          {"ID", "编号", 13, sheet.Text},
	columnStrictness:     {"Strictness", "严格程度", 13, sheet.Text},
	columnParty:          {"Party", "主体", 16, sheet.Text},
	columnAction:         {"Action", "应办事项", 42, sheet.Text},
	columnTimeLimit:      {"Time limit", "时限原文", 26, sheet.Text},
	columnTrigger:        {"Runs from", "起算事件", 34, sheet.Text},
	columnEventDate:      {"Event date", "事件日期", 17, sheet.Date},
	columnAmendedDate:    {"Due if amended", "修改后的到期日", 18, sheet.Date},
	columnDueDate:        {"Due date", "到期日", 17, sheet.Date},
	columnRolledDate:     {"May roll to", "可能顺延至", 14, sheet.Date},
	columnConsequence:    {"If late", "逾期后果", 48, sheet.Text},
	columnAmendment:      {"Amendment", "条款修改", 40, sheet.Text},
	columnBarNotes:       {"Notes", "注意事项", 48, sheet.Text},
	columnCounting:       {"How counted", "计算依据", 110, sheet.Text},
	columnClause:         {"Clause", "条款", 11, sheet.Text},
	columnClauseHeading:  {"Heading", "标题", 28, sheet.Text},
	columnPart:           {"Part", "所属部分", 22, sheet.Text},
	columnPage:           {"Page", "页码", 8, sheet.Number},
	columnNominalDays:    {"Nominal days", "折算天数", 15, sheet.Number},
	columnFoundBy:        {"Found by", "来源", 14, sheet.Text},
	columnRiskAssessment: {"Risk assessment", "风险评估", 36, sheet.Text},
	columnSentence:       {"Sentence", "原文", 130, sheet.Text},
	columnContractFile:   {"File", "文件", 40, sheet.Text},
}

type registerRow [len(registerColumns)]sheet.Cell

// DeadlinesCSV writes the registers as one table. Other limits and notices are rows of it.
func DeadlinesCSV(w io.Writer, contracts []Contract) error {
	return sheet.WriteCSV(w, registerTable(contracts))
}

// DeadlinesXLSX writes the registers as a workbook whose event dates the user fills in, for [ReadEvents].
func DeadlinesXLSX(w io.Writer, contracts []Contract) error {
	return sheet.WriteXLSX(w, registerTable(contracts), registerGuide(contractsLang(contracts)))
}

func contractsLang(contracts []Contract) lang.Lang {
	if len(contracts) == 0 {
		return lang.English
	}
	return contracts[0].Register.Lang
}

func registerTable(contracts []Contract) sheet.Table {
	l := contractsLang(contracts)
	table := sheet.Table{Name: l.Pick("Register", "时限台账")}
	for _, column := range registerColumns {
		table.Headers = append(table.Headers, sheet.Header{Title: l.Pick(column.en, column.zh), Width: column.width, Kind: column.kind})
	}
	for _, c := range contracts {
		for _, row := range c.rows(l) {
			row[columnContractFile].Text = strings.ToValidUTF8(c.Register.File, "?")
			table.Rows = append(table.Rows, row[:])
		}
	}
	return table
}

func (c Contract) rows(l lang.Lang) []registerRow {
	entries, limits := c.entries(l), c.otherLimits(l)
	notices := c.Register.Notices
	if len(entries) == 0 {
		notices = append([]string{c.tally(entries, len(limits), l)}, notices...)
	}
	var rows, noticeRows []registerRow
	for _, e := range entries {
		rows = append(rows, e.row())
	}
	var limitRows []registerRow
	for _, limit := range limits {
		limitRows = append(limitRows, limit.row(l))
	}
	rows = slices.Insert(rows, len(withStrictness(entries, deadline.HardBar)), limitRows...)
	for _, notice := range notices {
		noticeRows = append(noticeRows, registerRow{
			columnStrictness: {Text: l.Pick("notice", "提示"), Tint: sheet.Caution},
			columnAction:     {Text: notice, Tint: sheet.Caution},
		})
	}
	if c.incomplete() {
		return slices.Concat(noticeRows, rows)
	}
	return slices.Concat(rows, noticeRows)
}

func (e barEntry) row() registerRow {
	l := e.lang
	foundBy := l.Pick("rules", "规则")
	if e.Source == deadline.FromModel {
		foundBy = l.Pick("model", "模型")
	}
	if e.OCR {
		foundBy += " [OCR]"
	}
	row := registerRow{
		columnBarID: {Text: e.ID}, columnStrictness: {Text: e.Level}, columnParty: {Text: e.Who},
		columnTimeLimit: {Text: e.Limit}, columnTrigger: {Text: e.Trigger},
		columnAction: {Text: joinPresent(" … ", e.Lead, e.Task())}, columnConsequence: {Text: e.Loss},
		columnAmendment: {Text: strings.Join(e.Amendments, "\n")}, columnBarNotes: {Text: strings.Join(e.Cautions(), "\n")},
		columnClause: {Text: cmp.Or(e.Clause, e.Result.ClauseID)}, columnClauseHeading: {Text: unwrapped(e.Result.Heading)},
		columnPart: {Text: unwrapped(e.Result.Part)}, columnPage: countCell(cmp.Or(e.Page, e.Result.Page)),
		columnNominalDays: countCell(e.DeadlineDays), columnFoundBy: {Text: foundBy},
		columnRiskAssessment: {Text: e.Risk}, columnSentence: {Text: e.Sentence},
	}
	if e.Period.Value > 0 {
		row[columnEventDate].Tint = sheet.ToFill
	}
	if e.Strictness == deadline.HardBar {
		row[columnStrictness].Tint = sheet.Danger
	}
	if e.Shortened {
		row[columnTimeLimit].Tint, row[columnAmendment].Tint = sheet.Danger, sheet.Danger
	}
	if e.Due != nil {
		e.fillDates(&row)
	}
	return row
}

func (e barEntry) fillDates(row *registerRow) {
	for column, date := range map[registerColumn]string{
		columnEventDate: e.Due.Event, columnDueDate: e.Due.Date, columnRolledDate: e.Due.RolledDate, columnAmendedDate: e.Due.AmendedDate,
	} {
		row[column].Text = strings.Replace(date, "T", " ", 1)
	}
	switch {
	case e.Due.AmendedDate != "":
		row[columnAmendedDate].Tint = sheet.Danger
	case e.Due.Provisional || e.Due.Date == "":
		row[columnDueDate].Tint = sheet.Caution
	default:
		row[columnDueDate].Tint = sheet.Good
	}
	var lines []string
	if e.Due.Date == "" {
		lines = append(lines, e.Due.Rule)
	}
	row[columnCounting].Text = strings.Join(append(lines, labelledLines(e.Counting(), e.lang)...), "\n")
}

func (limit limitEntry) row(l lang.Lang) registerRow {
	return registerRow{
		columnStrictness: {Text: l.Pick("other limit", "其他失权条款"), Tint: sheet.Caution}, columnParty: {Text: unwrapped(limit.Party)},
		columnAction:      {Text: joinPresent(" ", limit.Sentence, bracketed(limit.Clause))},
		columnConsequence: {Text: unwrapped(limit.Consequence)}, columnClause: {Text: limit.Clause},
		columnClauseHeading: {Text: unwrapped(limit.Result.Heading)}, columnPart: {Text: unwrapped(limit.Result.Part)},
		columnPage: countCell(limit.Page), columnFoundBy: {Text: l.Pick("rules", "规则")}, columnSentence: {Text: limit.Sentence},
	}
}

func countCell(n int) sheet.Cell {
	if n == 0 {
		return sheet.Cell{}
	}
	return sheet.Cell{Text: strconv.Itoa(n)}
}

func labelledLines(lines []labelled, l lang.Lang) []string {
	texts := make([]string, len(lines))
	for i, line := range lines {
		texts[i] = line.Label + l.Pick(": ", "：") + Plain(line.Text)
	}
	return texts
}

func registerGuide(l lang.Lang) sheet.Table {
	table := sheet.Table{
		Name:    l.Pick("How to use", "使用说明"),
		Headers: []sheet.Header{{Title: l.Pick("Topic", "项目"), Width: 20}, {Title: l.Pick("Explanation", "说明"), Width: 110}},
	}
	add := func(topic, explanation string) { table.Rows = append(table.Rows, sheet.Cells(topic, explanation)) }
	add(l.Pick("Step 1", "第一步"), l.Pick(
		"In the blue cells, enter the day on which the event under \"Runs from\" happened, as in 2026-09-03. For a period in hours add the time: 2026-09-03 15:00. You may sort, delete rows and add columns.",
		"在蓝色单元格中填写“起算事件”发生的日期，如 2026-09-03；按小时计的期限请加上时间，如 2026-09-03 15:00。可以排序、删除行、增加列。"))
	add(l.Pick("Step 2", "第二步"), l.Pick(
		"Save, then run: proviso deadlines CONTRACT --events THIS.xlsx --calendar gb -o dated.xlsx (or -o notices.ics). Name your own calendar. The sheet has no formulas, so dates change only when you run this.",
		"保存后运行：proviso deadlines 合同文件 --events 本文件.xlsx --calendar cn -o dated.xlsx（或 -o notices.ics）。表中没有公式，到期日只在运行该命令后更新。"))
	for _, s := range strictnessOrder {
		add(strictnessHeading(s, l))
	}
	add(otherLimitsHeading(l))
	add(l.Pick("Dates", "日期"), l.Pick("Act by the earliest date in the row. A later one holds only if the contract or the law allows it.",
		"请以该行最早的日期为准；较晚的日期仅在合同或法律允许时才成立。"))
	add(modelMark(l)+" [OCR]", l.Pick("Supplied by a language model, or recognised from an image: check it against the contract.", "由语言模型提供，或由图像识别而来：请对照合同核对。"))
	return table
}
