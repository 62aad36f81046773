package html_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/document/documenttest"
	"github.com/proviso/proviso/document/html"
	"github.com/proviso/proviso/invalid"
)

func read(t *testing.T, page string) *document.Document {
	t.Helper()
	doc, err := html.Read([]byte(page), "")
	if err == nil {
		err = documenttest.Check(doc)
	}
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

var pages = map[string]string{
	"<title>T</title><style>p{}</style><nav>Home</nav><p>within\n  <b>1</b>4&nbsp;days<script>x</script>":         "within 14\u00a0days\n",
	`<p>within <del>28</del><ins>14</ins><sup>1</sup> days<span style="DISPLAY: none">7</span><i hidden>3`:        "within 14¹ days\n",
	`<ol start=20><li><p>Claims<ol type=a><li>one<li value=3>two</ol><li>End</ol><ul><li>Note</ul>`:               "20.\tClaims\na.\tone\nc.\ttwo\n21.\tEnd\n•\tNote\n",
	`<ol style="list-style-type: none"><li>(a) typed</ol>`:                                                        "(a) typed\n",
	"<div>one<br>two</div><pre>a  b\nc</pre>":                                                                     "one\ntwo\na  b\nc\n",
	"<meta charset=gbk><p>\xc8\xfd\xca\xae\xc8\xd5":                                                               "三十日\n",
	"<table><tr><td>(a)<td>The Seller shall deliver the goods to the Buyer within ten days of the order.</table>": "(a)\tThe Seller shall deliver the goods to the Buyer within ten days of the order.\n",
}

func TestTextIsWhatABrowserShows(t *testing.T) {
	for page, want := range pages {
		if got := read(t, page).Text; got != want {
			t.Errorf("%q gives %q", page, got)
		}
	}
}

const merged = `<table><caption>Periods</caption><tr><th>Party<th>Notice<th>Period
<tr><td rowspan=2>Contractor<td>Claim<td>28 days<tr><td>Particulars<td>42 days<tr><td colspan=2>Any<td>7 days</table>`

func TestMergedCells(t *testing.T) {
	for _, page := range []string{merged, "<table><tr><td>Menu<td>" + merged + "</table>"} {
		doc := read(t, page)
		const want = "Party | Notice | Period\nContractor | Claim | 28 days\nContractor | Particulars | 42 days\nAny | Any | 7 days"
		if len(doc.Tables) != 1 || documenttest.Cells(doc, doc.Tables[0]) != want || doc.Tables[0].HeaderRows != 1 || doc.Tables[0].Caption.Of(doc.Text) != "Periods" {
			t.Errorf("got %+v in %q", doc.Tables, doc.Text)
		}
	}
}

func TestRefusals(t *testing.T) {
	for want, page := range map[string]string{
		"--encoding":     "<p>\xc8\xfd\xca\xae",
		"tags":           strings.Repeat("<p>", 2_000_001),
		"columns":        "<table><tr><td colspan=2000000000>",
		"table cells":    "<table><tr><td colspan=1000 rowspan=0>" + strings.Repeat("<tr>", 2001),
		"cannot be read": strings.Repeat("<div>", 5000),
	} {
		_, err := html.Read([]byte(page), "")
		if _, ok := errors.AsType[*invalid.Error](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for page := range pages {
		f.Add(page)
	}
	f.Add(merged)
	f.Fuzz(func(t *testing.T, page string) {
		if doc, err := html.Read([]byte(page), ""); err == nil {
			if err := documenttest.Check(doc); err != nil {
				t.Fatal(err)
			}
		}
	})
}
