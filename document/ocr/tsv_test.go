package ocr_test

import (
	"strings"
	"testing"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/document/documenttest"
	"github.com/proviso/proviso/document/ocr"
)

func tsv(rows string) string {
	return strings.ReplaceAll("level page_num block_num par_num line_num word_num left top width height conf text\n"+rows, " ", "\t")
}

var label = tsv(`1 1 0 0 0 0 0 0 600 300 -1 
4 1 1 1 1 0 20 20 300 30 -1 
5 1 1 1 1 1 20 20 28 30 95 净
5 1 1 1 1 2 52 21 28 30 95 含
5 1 1 1 1 3 84 22 28 30 95 量
5 1 1 1 1 4 116 35 5 15 95 :
5 1 1 1 1 5 135 24 50 26 95 500
5 1 1 1 1 6 190 24 28 30 95 克
4 1 1 1 2 0 20 80 400 30 -1 
5 1 1 1 2 1 20 80 60 30 95 能量
5 1 1 1 2 2 300 82 90 26 95 170kJ
`)

func TestParseTSV(t *testing.T) {
	for _, source := range []string{label, strings.ReplaceAll(label, "\n", "\r\n")} {
		doc, err := ocr.ParseTSV(source)
		if err != nil {
			t.Fatal(err)
		}
		page := doc.Pages[0]
		var runs []string
		for _, run := range page.Runs {
			runs = append(runs, run.Of(doc.Text))
		}
		if got := strings.Join(runs, "|"); got != "净含量: 500克|能量|170kJ" || strings.Count(doc.Text, "\n") != 2 {
			t.Errorf("runs %s of %q", got, doc.Text)
		}
		if !page.OCR || page.Width != 600 || page.Runs[2].Box != (document.Box{X: 300, Y: 82, W: 90, H: 26}) {
			t.Errorf("page %+v", page)
		}
	}
}

func TestAnImageWithNoWordsIsUnread(t *testing.T) {
	doc, err := ocr.ParseTSV(label + strings.ReplaceAll("1 2 0 0 0 0 0 0 600 300 -1 \n", " ", "\t"))
	if err != nil || len(doc.Unread()) != 1 || doc.Unread()[0].Number != 2 {
		t.Errorf("got %+v, %v", doc, err)
	}
}

func TestBadTSV(t *testing.T) {
	for source, want := range map[string]string{
		"a\tb\n": "12 columns", tsv(""): "no rows", tsv("1 1 0\n"): "line 2", label + "5\t1\t1\t1\t1\t1\tNaN\t0\t0\t0\t0\tx": "line 13",
	} {
		if _, err := ocr.ParseTSV(source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzParseTSV(f *testing.F) {
	f.Add(label)
	f.Fuzz(func(t *testing.T, source string) {
		if doc, err := ocr.ParseTSV(source); err == nil {
			if err := documenttest.Check(doc); err != nil {
				t.Fatal(err)
			}
		}
	})
}
