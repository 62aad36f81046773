package read_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	. "github.com/proviso/proviso/document/documenttest"
	"github.com/proviso/proviso/internal/text"
)

func page() *Page { return &Page{} }

func TestChineseInAFontThatIsNotEmbedded(t *testing.T) {
	doc := mustRead(t, "a.pdf", PDF(page().Lines("19.1 承包人的索赔\n承包人应在知道或应当知道索赔事件发生后二十\n八天内，向监理人递交通知。\n发包人在    日内答复。")))
	if want := "19.1 承包人的索赔\n承包人应在知道或应当知道索赔事件发生后二十八天内，向监理人递交通知。\n发包人在    日内答复。\n"; doc.Text != want {
		t.Errorf("got %q", doc.Text)
	}
}

func TestSpacesBetweenChineseCharacters(t *testing.T) {
	p := page().Text(72, 200, "配料表").Text(104.5, 200, "小麦粉")
	for i, r := range []rune("净含量五克") {
		p.Text(72+12.5*float64(i), 240, string(r))
	}
	if doc := mustRead(t, "a.pdf", PDF(p)); doc.Text != "配料表 小麦粉\n净含量五克\n" {
		t.Errorf("got %q", doc.Text)
	}
}

func TestLineEndHyphens(t *testing.T) {
	doc := mustRead(t, "a.pdf", PDF(page().Lines("Notice is due within forty-\nfive days, or within four-\nteen days if urgent.")))
	if want := "Notice is due within forty-\nfive days, or within four-\nteen days if urgent.\n"; doc.Text != want {
		t.Errorf("got %q", doc.Text)
	}
	if folded := text.Fold(doc.Text).Text; !strings.Contains(folded, "fourteen days") {
		t.Errorf("folds to %q", folded)
	}
}

func TestRunningHeaderInASentence(t *testing.T) {
	doc := mustRead(t, "a.pdf", PDF(
		page().Lines("20.1 The Contractor shall give the Engineer\nits full particulars within 28").Text(290, 800, "17"),
		page().Text(Margin, 50, "General Conditions").Lines("days after the notice.\n\n20.2 The Engineer replies.").Text(290, 800, "18"),
	))
	if want := "20.1 The Contractor shall give the Engineer its full particulars within 28 days after the notice.\n20.2 The Engineer replies.\n"; doc.Text != want {
		t.Errorf("got %q", doc.Text)
	}
	if doc.PageAt(strings.Index(doc.Text, "28")) != 1 || doc.PageAt(strings.Index(doc.Text, "days")) != 2 || IDs(doc) != "20.1 | 20.2" {
		t.Errorf("pages %+v, clauses %s", doc.Pages, IDs(doc))
	}
}

func TestMarginsAndWatermarksAreLeftOut(t *testing.T) {
	var pages []*Page
	var want []string
	for n := 1; n <= 4; n++ {
		body := fmt.Sprintf("Article %d\nThe Owner pays instalment %[1]d.", n)
		want = append(want, body)
		pages = append(pages, page().Text(Margin, 40, "ACME 供货合同").Lines(body).Text(Margin, 810, "Draft").Text(450, 810, fmt.Sprintf("Page %d of 4", n)).
			Draw("BT /Latin 60 Tf .7 .7 -.7 .7 150 550 Tm (COPY) Tj ET"))
	}
	if doc := mustRead(t, "a.pdf", PDF(pages...)); doc.Text != strings.Join(want, "\n")+"\n" {
		t.Errorf("got %q", doc.Text)
	}
}

func TestWhatAFewPagesRepeatIsKeptOnce(t *testing.T) {
	panel := func(body string) *Page {
		return page().Text(Margin, 40, "品名：白醋").Lines(body).Text(Margin, 810, "净含量：500克")
	}
	if doc := mustRead(t, "a.pdf", PDF(panel("正面。"), panel("背面。"))); doc.Text != "品名：白醋\n正面。\n背面。\n净含量：500克\n" {
		t.Errorf("got %q", doc.Text)
	}
}

const column = `%s The Contractor shall give the
Engineer notice of each claim and
keep such records as are needed to
support it, and shall send them in
within the time that is stated in
the %s column.`

func TestColumns(t *testing.T) {
	left, right := fmt.Sprintf(column, "1.1", "left"), fmt.Sprintf(column, "1.2", "right")
	doc := mustRead(t, "a.pdf", PDF(page().Text(200, 100, "CONDITIONS OF SALE AND SUPPLY").Column(310, 140, right).Column(Margin, 140, left)))
	if want := "CONDITIONS OF SALE AND SUPPLY\n" + strings.ReplaceAll(left, "\n", " ") + "\n" + strings.ReplaceAll(right, "\n", " ") + "\n"; doc.Text != want {
		t.Errorf("got %q", doc.Text)
	}
}

func TestHeadingsInTheMargin(t *testing.T) {
	body := strings.TrimSpace(fmt.Sprintf(column, "", "last"))
	doc := mustRead(t, "a.pdf", PDF(page().
		Column(Margin, 140, "20.1\nClaims for\nTime").Column(200, 154, body).Column(Margin, 260, "20.2\nReplies").Column(200, 274, body)))
	if IDs(doc) != "20.1 | 20.2" || doc.Clauses[0].Heading != "Claims for Time" || strings.Count(doc.Text, strings.ReplaceAll(body, "\n", " ")) != 2 {
		t.Errorf("got %q", doc.Text)
	}
}

func TestFootnoteDoesNotCutASentence(t *testing.T) {
	doc := mustRead(t, "a.pdf", PDF(
		page().Lines("1 The Contractor shall give the Engineer\nits full particulars within 28").Draw("BT /Latin 7 Tf 72 90 Td (2 See the guide.) Tj ET"),
		page().Lines("days after the notice."),
	))
	if !strings.HasSuffix(doc.Text, "within 28 days after the notice.\n2 See the guide.\n") || IDs(doc) != "1" {
		t.Errorf("got %q with clauses %s", doc.Text, IDs(doc))
	}
}

// ruled draws three columns, with level rules from the given x at each height.
func ruled(p *Page, rules ...[2]float64) *Page {
	for _, rule := range rules {
		p.Rule(rule[0], rule[1], 330, rule[1])
	}
	for _, x := range []float64{70, 170, 270, 330} {
		p.Rule(x, rules[0][1], x, rules[len(rules)-1][1])
	}
	return p.Text(75, 214, "Party").Text(175, 214, "Notice").Text(275, 214, "Period")
}

func TestRuledTableOverTwoPages(t *testing.T) {
	doc := mustRead(t, "a.pdf", PDF(
		ruled(page().Text(70, 190, "Table 1 Periods"), [2]float64{70, 200}, [2]float64{70, 220}, [2]float64{170, 240}, [2]float64{70, 275}).
			Text(75, 234, "Contractor").Text(175, 234, "Claim").Text(275, 234, "28 days").Column(175, 254, "Particulars of\nthe claim").Text(275, 254, "42 days"),
		ruled(page(), [2]float64{70, 200}, [2]float64{70, 220}, [2]float64{70, 255}).Text(75, 234, "Engineer").Text(175, 234, "Reply").Column(275, 234, "A-\n60"),
	))
	const want = "Party | Notice | Period\nContractor | Claim | 28 days\nContractor | Particulars of the claim | 42 days\nEngineer | Reply | A-60"
	if len(doc.Tables) != 1 || Cells(doc, doc.Tables[0]) != want || doc.Tables[0].HeaderRows != 1 || doc.Tables[0].Caption.Of(doc.Text) != "Table 1 Periods" {
		t.Errorf("got %+v in %q", doc.Tables, doc.Text)
	}
}

func TestTableWithoutRules(t *testing.T) {
	doc := mustRead(t, "a.pdf", PDF(page().
		Column(72, 200, "Item\nNotice of\nclaim\nReply").Column(200, 200, "Clause\n20.1\n\n20.2").Column(300, 200, "Period\n28 days\n\n42 days").
		Text(72, 290, "The periods above run from the day after the event.")))
	if want := "Item | Clause | Period\nNotice of claim | 20.1 | 28 days\nReply | 20.2 | 42 days"; len(doc.Tables) != 1 || Cells(doc, doc.Tables[0]) != want {
		t.Errorf("got %+v in %q", doc.Tables, doc.Text)
	}
}

func TestBoxesAndRotation(t *testing.T) {
	for rotation, want := range map[int][2]float64{0: {100, 192}, 90: {Height - 203, 100}, 180: {Width - 142, Height - 203}, 270: {192, Width - 142}} {
		p := page().Text(100, 200, "Net 5 g").Text(300, 200, "Lot 7").Text(100, 240, "Keep dry.")
		p.Entries = fmt.Sprintf("/Rotate %d", rotation)
		doc := mustRead(t, "a.pdf", PDF(p))
		runs := doc.Pages[0].Runs
		if len(runs) != 3 || runs[0].Of(doc.Text) != "Net 5 g" || math.Abs(runs[0].Box.X-want[0]) > 2 || math.Abs(runs[0].Box.Y-want[1]) > 2 {
			t.Errorf("turned by %d: %q has runs %+v", rotation, doc.Text, runs)
		}
	}
}

func TestFilledInFormFields(t *testing.T) {
	p := page().Text(72, 200, "Pay within").Text(162, 200, "days.")
	p.Entries = "/Annots[3 0 R]"
	doc := mustRead(t, "a.pdf", File{Pages: []*Page{p}, Objects: []string{
		"<</Type/Annot/Subtype/Widget/FT/Tx/T(days)/V(30)/F 4/Rect[138 638 160 654]/AP<</N 4 0 R>>>>",
		Stream("/Subtype/Form/BBox[0 0 22 16]/Resources<<"+Fonts+">>", []byte("BT /Latin 10 Tf 2 4 Td (30) Tj ET")),
	}}.Bytes())
	if got := strings.Join(strings.Fields(doc.Text), " "); got != "Pay within 30 days." {
		t.Errorf("got %q", doc.Text)
	}
}

// However words and rules are scattered, layout may reorder the words but must keep each exactly once.
func TestScatteredWordsAreAllKept(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	endings := []string{"", ".", ":", "-", " and more of a line", "，条款"}
	for range 40 {
		var pages []*Page
		words := 0
		for range 3 {
			p := page()
			for cell := range 3 * 30 {
				x, y := float64(20+190*(cell%3)), float64(200+15*(cell/3))
				if random.IntN(4) > 0 {
					words++
					ending := endings[random.IntN(len(endings))]
					p.Text(x+3, y, []string{"", "(a) ", "1.1 "}[random.IntN(3)]+fmt.Sprintf("w%03dw", words)+ending)
				}
				if random.IntN(len(pages)*20+2) == 0 {
					p.Rule(x, y+4, x+380, y+4).Rule(x, y-41, x, y+34)
				}
			}
			pages = append(pages, p)
		}
		doc := mustRead(t, "a.pdf", PDF(pages...))
		for word := 1; word <= words; word++ {
			if n := strings.Count(doc.Text, fmt.Sprintf("w%03dw", word)); n != 1 {
				t.Fatalf("word %d is there %d times in %q", word, n, doc.Text)
			}
		}
	}
}

func BenchmarkPDF300Pages(b *testing.B) {
	var pages []*Page
	for n := range 300 {
		pages = append(pages, page().Lines(strings.Repeat(fmt.Sprintf(column, fmt.Sprintf("%d.1", n+1), "last")+"\n\n", 6)))
	}
	data := PDF(pages...)
	mustRead(b, "a.pdf", PDF(pages[0]))
	for b.Loop() {
		mustRead(b, "a.pdf", data)
	}
}
