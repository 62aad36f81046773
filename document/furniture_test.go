package document_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/document/documenttest"
)

// withoutFurniture returns the words that a job reads.
func withoutFurniture(doc *document.Document) string {
	var kept []string
	from := 0
	for _, span := range doc.Furniture {
		kept, from = append(kept, doc.Text[from:span.Start]), span.End
	}
	return strings.Join(strings.Fields(strings.Join(append(kept, doc.Text[from:]), " ")), " ")
}

func TestPageBreakInASentence(t *testing.T) {
	for _, between := range []string{
		"\n17\nGeneral Conditions\n", "\n\n17\n\fGeneral Conditions\n\n", "\n17\n", "\n- 17 -\nAcme Supply Contract\n",
		"\nPage 17 of 90\n<PAGE>\n", "\n\f17\nGeneral Conditions\n", "\f",
	} {
		doc := parse(t, "20.1 Notice is due within 28"+between+"days after the notice.")
		if got := withoutFurniture(doc); got != "20.1 Notice is due within 28 days after the notice." || len(doc.Clauses) != 1 {
			t.Errorf("%q gives %q in %d clauses", between, got, len(doc.Clauses))
		}
	}
	doc := parse(t, "19.1 承包人应在事件发生后28\n第 17 页 共 90 页\n通用合同条款\n天内发出通知。")
	if got := withoutFurniture(doc); got != "19.1 承包人应在事件发生后28 天内发出通知。" || len(doc.Clauses) != 1 {
		t.Errorf("got %q in %d clauses", got, len(doc.Clauses))
	}
}

func TestFiguresThatAreText(t *testing.T) {
	for _, text := range []string{
		"Notice is due within\n28\ndays.",
		"Notice is due within\n28\n\fdays.",
		"No.\nItem\nDays\n1\nNotice\n28\n2\nDetails\n42",
		"Time for Completion ........ 365\nNotice of claim ........ 28",
		"Contents\n\n1. The Seller shall ship the goods within 10 days.",
		"Notice is due within 28\ndays.\fNotice is due within 14\ndays.\fNotice is due within 7\ndays.",
	} {
		if doc := parse(t, text); len(doc.Furniture) > 0 {
			t.Errorf("%q loses %q", text, doc.Furniture[0].Of(text))
		}
	}
}

func TestRunningHeadersAndPages(t *testing.T) {
	var text strings.Builder
	for page := 1; page <= 4; page++ {
		fmt.Fprintf(&text, "ACME CONFIDENTIAL\n\nArticle %d\n\nThe term number %[1]d binds.\n\nSupply Agreement | %d\n\f", page, page+10)
	}
	doc := parse(t, text.String())
	if got := withoutFurniture(doc); strings.Contains(got, "ACME") || strings.Contains(got, "Supply") || strings.Count(got, "binds") != 4 {
		t.Errorf("read %q", got)
	}
	if got := documenttest.IDs(doc); got != "Article 1 | Article 2 | Article 3 | Article 4" {
		t.Errorf("clauses %s", got)
	}
	if got := doc.PageAt(strings.Index(doc.Text, "Article 3")); got != 3 || len(doc.Pages) != 4 {
		t.Errorf("Article 3 is on page %d of %d", got, len(doc.Pages))
	}
	if got := parse(t, "No pages.").PageAt(0); got != 0 {
		t.Errorf("a text without pages has page %d", got)
	}
	if doc := parse(t, "One.\f\fThree."); doc.PageAt(len(doc.Text)-1) != 3 {
		t.Errorf("an empty page is not counted: %+v", doc.Pages)
	}
}

func TestTablesOfContents(t *testing.T) {
	const body = "The parties agree as follows:\n\n1. Scope\n\nText.\n\n2. Price\n\nText."
	for _, contents := range []string{
		"TABLE OF CONTENTS\n1. Scope ........ 2\n2. Price ........ 3\n\n",
		"Contents\n1.\tScope\t2\n2.\tPrice\t3\n\n",
		"目  录\n1. Scope\n2. Price\n",
		"1. Scope.....1\n2. Price.....1\n3. Time.....2\n4. Law.....4\n5. End.....9\n",
	} {
		doc := parse(t, contents+body)
		if got := withoutFurniture(doc); !strings.HasPrefix(got, "The parties agree") || documenttest.IDs(doc) != "1 | 2" {
			t.Errorf("%q leaves %q with clauses %s", contents, got, documenttest.IDs(doc))
		}
	}
}

func TestTables(t *testing.T) {
	for _, c := range []struct {
		text, caption, cells string
		headerRows           int
	}{
		{"Periods\n\n| Clause | Days |\n|:--|--:|\n| 20.1 | 28 |\n| 20.2 | a \\| b |", "Periods", "Clause | Days\n20.1 | 28\n20.2 | a \\| b", 1},
		{"Item\tClause\tData\n20.1 Notice\t20.1\t14 days\nReply\t\t7 days\nThe end.", "", "Item | Clause | Data\n20.1 Notice | 20.1 | 14 days\nReply |  | 7 days", 1},
		{"Clause | Days\n--- | ---\n20.1 | 28", "", "Clause | Days\n20.1 | 28", 1},
		{"Ships float.   *Table 9.7 – Walls*\n\n| --- | --- |\n|---|---|\n| A-0 | --- | C |\n| B-0 |", "Table 9.7 – Walls", "A-0 | --- | C\nB-0", 0},
		{"表1 期限\n| 事项 | 天数 |--- |\n|---|---|---|\n| 通知 | 28 |", "表1 期限", "事项 | 天数\n通知 | 28", 1},
	} {
		doc := parse(t, c.text)
		if len(doc.Tables) != 1 || documenttest.IDs(doc) != "" {
			t.Fatalf("%q has %d tables and clauses %s", c.text, len(doc.Tables), documenttest.IDs(doc))
		}
		table := doc.Tables[0]
		if cells := documenttest.Cells(doc, table); cells != c.cells || table.Caption.Of(doc.Text) != c.caption || table.HeaderRows != c.headerRows {
			t.Errorf("%q gives %q, caption %q, %d header rows", c.text, cells, table.Caption.Of(doc.Text), table.HeaderRows)
		}
	}
}
