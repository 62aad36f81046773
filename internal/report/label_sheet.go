package report

import (
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/proviso/proviso/internal/sheet"
	"github.com/proviso/proviso/label"
)

// LabelsCSV writes a row for each finding, and one for each label that has none.
func LabelsCSV(w io.Writer, labels []Label) error { return sheet.WriteCSV(w, findingsTable(labels)) }

// LabelsXLSX writes a sheet of the labels, one of their findings, and one of what was not checked.
func LabelsXLSX(w io.Writer, labels []Label) error {
	l := labelLanguage(labels)
	summary := sheet.Table{Name: l.Pick("Labels", "标签"), Headers: []sheet.Header{
		{Title: l.Pick("Label", "标签"), Width: 40},
		{Title: l.Pick("Findings", "发现数"), Width: 12, Kind: sheet.Number},
		{Title: l.Pick("Observed", "发现"), Width: 56},
		{Title: l.Pick("Added by the 2025 editions", "2025 版新增"), Width: 44},
		{Title: l.Pick("Edition", "标准版本"), Width: 12},
		{Title: l.Pick("Notices", "提示"), Width: 50},
	}}
	scope := sheet.Table{Name: l.Pick("Not checked", "未检查"), Headers: []sheet.Header{{Title: l.Pick("No check looks at", "以下内容不在检查范围内"), Width: 90}}}
	for _, one := range labels {
		result := one.Result
		row := sheet.Cells(one.Name, strconv.Itoa(len(result.Risks)), descriptions(result.Risks), descriptions(result.Upcoming),
			string(result.Edition), strings.Join(result.Notices, "\n"))
		switch {
		case one.Failure != "":
			row[1], row[5].Text = sheet.Cell{Text: labelVerdict(l, one), Tint: sheet.Danger}, one.Failure
		case len(result.Risks) == 0:
			row[1].Tint = sheet.Good
		default:
			row[1].Tint = sheet.Danger
		}
		summary.Rows = append(summary.Rows, row)
		for _, item := range result.NotChecked[min(len(scope.Rows), len(result.NotChecked)):] {
			scope.Rows = append(scope.Rows, sheet.Cells(item))
		}
	}
	return sheet.WriteXLSX(w, summary, findingsTable(labels), scope)
}

func descriptions(risks []label.Risk) string {
	var all []string
	for _, risk := range risks {
		all = append(all, risk.Description)
	}
	return strings.Join(slices.Compact(all), "\n")
}

func findingsTable(labels []Label) sheet.Table {
	l := labelLanguage(labels)
	table := sheet.Table{Name: l.Pick("Findings", "发现"), Headers: []sheet.Header{
		{Title: l.Pick("Label", "标签"), Width: 32},
		{Title: l.Pick("Status", "状态"), Width: 16},
		{Title: l.Pick("Observed", "发现"), Width: 38},
		{Title: l.Pick("Evidence", "原文"), Width: 30},
		{Title: l.Pick("Page", "页"), Width: 8, Kind: sheet.Number},
		{Title: l.Pick("Block", "文本块"), Width: 10},
		{Title: l.Pick("Test", "判断依据"), Width: 60},
		{Title: "risk_type", Width: 40},
		{Title: l.Pick("Edition", "标准版本"), Width: 12},
		{Title: l.Pick("Notices", "提示"), Width: 40},
	}}
	for _, one := range labels {
		add := func(risk label.Risk, status string, tint sheet.Tint) {
			row := sheet.Cells(one.Name, status, risk.Description, "", "", "", risk.Logic, risk.Type, string(one.Result.Edition), strings.Join(one.Result.Notices, " "))
			if row[1].Tint = tint; risk.Place != nil {
				row[3].Text, row[4].Text, row[5].Text = risk.Evidence.Snippet, strconv.Itoa(risk.Place.Page), risk.Evidence.BlockID
			}
			table.Rows = append(table.Rows, row)
		}
		if one.Failure != "" {
			add(label.Risk{Description: one.Failure}, labelVerdict(l, one), sheet.Danger)
		} else if len(one.Result.Risks) == 0 {
			add(label.Risk{}, labelVerdict(l, one), sheet.Good)
		}
		for _, risk := range one.Result.Risks {
			add(risk, l.Pick("finding", "发现"), sheet.Danger)
		}
		for _, risk := range one.Result.Upcoming {
			add(risk, l.Pick("from 2027-03-16", "2027-03-16 起"), sheet.Caution)
		}
	}
	return table
}
