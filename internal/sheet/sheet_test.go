package sheet_test

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/proviso/proviso/document/documenttest"
	"github.com/proviso/proviso/internal/sheet"
)

var columns = []sheet.Column{
	{Key: "id", Headings: []string{"ID", "编号"}, Required: true},
	{Key: "date", Headings: []string{"Event date", "事件日期"}, Required: true},
}

func read(data []byte) string {
	grids, err := sheet.Read(data, "", columns)
	if err != nil {
		return err.Error()
	}
	var got []string
	for _, grid := range grids {
		for _, row := range grid.Rows {
			got = append(got, fmt.Sprintf("%d %s %s", row.Number, grid.Cell(row, "id"), grid.Cell(row, "date")))
		}
	}
	return strings.Join(got, "; ")
}

func TestCSVAsPeopleSaveIt(t *testing.T) {
	for source, want := range map[string]string{
		"id,event_date\n20.10,x\n":                           "2 20.10 x",
		"\ufeffRegister, 2026\r\n\r\nEVENT DATE;Id\r\n1,5;a": "4 a 1,5",
		"sep=;\n編號;事件日期（必填）\n;\n a ; b ":                     "4 a b",
		"编号 ID\tEvent date / 事件日期\r\"a\nb\"\tc\rd\te":        "2 a\nb c; 3 d e",
		"id,when\n1,2":                 `no column is headed "Event date" or "事件日期"`,
		"id,编号,event date\n1,2,3":      `the columns "id" and "编号" could both be the ID: rename one`,
		"id,event date\n\"1,2\n3,4":    "not valid CSV",
		"\xd0\xcf\x11\xe0\xa1\xb1\x1a": "this is an old .xls file",
	} {
		if got := read([]byte(source)); !strings.HasPrefix(got, want) {
			t.Errorf("%q gives %q, want %q", source, got, want)
		}
	}
}

func TestWorkbookDatesAndMergedCells(t *testing.T) {
	file := excelize.NewFile()
	american, err := file.NewStyle(&excelize.Style{NumFmt: 14})
	for _, err := range []error{
		err,
		file.SetSheetRow("Sheet1", "A2", &[]any{"ID", "Event date"}),
		file.SetSheetRow("Sheet1", "A3", &[]any{"20.10", time.Date(2026, 3, 4, 0, 0, 0, 0, time.UTC)}),
		file.SetCellStyle("Sheet1", "B3", "B3", american),
		file.SetCellValue("Sheet1", "B4", 20260305),
		file.SetCellStyle("Sheet1", "B4", "B4", american),
		file.MergeCell("Sheet1", "A3", "A4"),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	saved, err := file.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	if got := read(saved.Bytes()); got != "3 20.10 2026-03-04; 4 20.10 20260305" {
		t.Error(got)
	}
}

func TestAFormulaWithNoValueIsNotAnEmptyCell(t *testing.T) {
	text := func(s string) string { return `<c t="inlineStr"><is><t>` + s + `</t></is></c>` }
	saved := documenttest.Zip(map[string][]byte{
		"xl/workbook.xml": []byte(`<workbook xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" ` +
			`xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"><sheets><sheet name="S" sheetId="1" r:id="a"/></sheets></workbook>`),
		"_rels/.rels": []byte(`<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="a" ` +
			`Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument" Target="xl/workbook.xml"/></Relationships>`),
		"xl/_rels/workbook.xml.rels": []byte(`<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">` +
			`<Relationship Id="a" Target="worksheets/sheet1.xml"/></Relationships>`),
		"xl/worksheets/sheet1.xml": []byte(`<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData>` +
			`<row>` + text("ID") + text("Event date") + `</row><row>` + text("a") + `<c><f>TODAY()</f><v/></c></row>` +
			`<row>` + text("b") + `<c t="str"><f>""</f><v/></c></row></sheetData></worksheet>`),
	})
	if got := read(saved); got != "2 a =TODAY(); 3 b " {
		t.Error(got)
	}
}

func TestWrittenTextStaysTextAndReadsBack(t *testing.T) {
	table := sheet.Table{
		Name:    "时限",
		Headers: []sheet.Header{{Title: "编号"}, {Title: "事件日期", Kind: sheet.Date}},
		Rows:    [][]sheet.Cell{sheet.Cells("=1+1", "2026-09-30 15:00"), sheet.Cells("@第二十条", "2026-09-03")},
	}
	for name, write := range map[string]func(io.Writer) error{
		"csv":  func(w io.Writer) error { return sheet.WriteCSV(w, table) },
		"xlsx": func(w io.Writer) error { return sheet.WriteXLSX(w, table) },
	} {
		var saved bytes.Buffer
		if err := write(&saved); err != nil {
			t.Fatal(err)
		}
		if got := read(saved.Bytes()); got != "2 =1+1 2026-09-30 15:00; 3 @第二十条 2026-09-03" {
			t.Errorf("%s: %s", name, got)
		}
		if name == "csv" && !strings.HasPrefix(saved.String(), "\ufeff编号,事件日期\r\n'=1+1,") {
			t.Errorf("the CSV is %q", saved.String())
		}
	}
}
