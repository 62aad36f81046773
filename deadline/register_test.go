package deadline_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/proviso/proviso/deadline"
	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/lang"
)

const listedContract = `1. Reports

1.1 The Supplier shall:

(a) send a plan within 7 days of the order; and

(b) send samples within 14 days of the order.

1.2 The Buyer may terminate this Contract if the Supplier:

(a) becomes insolvent; or

(b) fails to remedy a breach within 30 days of notice.

2. Claims

2.1 The Supplier shall give notice of a claim within 28 days after the event.

2.2 The Buyer shall inspect the goods within 5 days of arrival.

2.3 If the Supplier fails to give notice of a claim in time under Clause 2.1, the claim is waived.

2.4 Acceptance of the final payment shall constitute a waiver of all claims.

20. Other

20.1 The Subsupplier shall leave the site within 3 days of completion.
`

const pairedContract = `# General Conditions

## 4 Insurance

4.1 The Builder shall submit evidence of insurance within 28 days after the start date.

## 14 Payment

14.1 The Owner shall pay each certificate within 56 days after it is issued.

## 20 Claims

20.1 The Builder shall give notice of a claim within 28 days after the event, failing which the claim is waived. The Builder shall send particulars within 42 days after the notice.

# Particular Conditions

## 14 Payment

14.1 Payment is made in euros.

## 20 Claims

20.1 In Sub-Clause 20.1, replace "28 days" with "14 days".

## Contract Data

| Item | Sub-Clause | Data |
|---|---|---|
| Time for submitting evidence of insurance | 4.1 | 35 days after the start date |
| Warranty period | 11.1 | 365 days |
`

func mustScan(t *testing.T, doc *document.Document, options deadline.Options) deadline.Register {
	t.Helper()
	register, err := deadline.Scan(doc, options)
	if err != nil {
		t.Fatal(err)
	}
	return register
}

// barsByID scans a text and checks that its bars have just the given ids.
func barsByID(t *testing.T, text string, ids ...string) map[string]*deadline.Bar {
	t.Helper()
	bars := map[string]*deadline.Bar{}
	var got []string
	for _, bar := range mustScan(t, document.Parse(text), deadline.Options{}).Bars() {
		bars[bar.ID], got = bar, append(got, bar.ID)
	}
	if !slices.Equal(got, ids) {
		t.Fatalf("ids %q, want %q", got, ids)
	}
	return bars
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func TestListItemsContinueTheirLeadIn(t *testing.T) {
	bars := barsByID(t, listedContract, "1.1#1", "1.1#2", "1.2#1", "2.1#1", "2.2#1", "20.1#1")
	samples, cure := bars["1.1#2"], bars["1.2#1"]
	expect(t, "clause", samples.Clause, "1.1(b)")
	expect(t, "party", samples.Party, "The Supplier")
	expect(t, "action", samples.ActionRequired, "send samples")
	expect(t, "lead-in", samples.LeadIn, "The Supplier shall:")
	expect(t, "party in default", cure.Party, "the Supplier")
	expect(t, "consequence", cure.Consequence, "The Buyer may terminate this Contract")

	bars = barsByID(t, "第一条 乙方应履行下列义务：\n（一）进场后7日内报送方案；\n（二）完工后3日内清场。\n"+
		"第二条 乙方有下列情形之一的，甲方有权解除合同：\n（一）擅自转包的；\n（二）拖欠租金达30日的。\n", "第一条#1", "第一条#2", "第二条#1")
	expect(t, "party", bars["第一条#2"].Party, "乙方")
	expect(t, "lead-in", bars["第一条#2"].LeadIn, "乙方应履行下列义务：")
	expect(t, "party in default", bars["第二条#1"].Party, "乙方")
	expect(t, "consequence", bars["第二条#1"].Consequence, "甲方有权解除合同")
}

func TestAConsequenceInASiblingClause(t *testing.T) {
	bars := barsByID(t, listedContract, "1.1#1", "1.1#2", "1.2#1", "2.1#1", "2.2#1", "20.1#1")
	expect(t, "consequence", bars["2.1#1"].Consequence, "the claim is waived")
	expect(t, "its clause", bars["2.1#1"].ConsequenceClause, "2.3")
	expect(t, "strictness", bars["2.1#1"].Strictness, deadline.HardBar)
	expect(t, "strictness of the bar between", bars["2.2#1"].Strictness, deadline.SoftBar)

	bars = barsByID(t, "8.1 买方应在到货后10日内提出质量异议。\n8.2 买方未在上述期限内提出异议的，视为货物合格。\n", "8.1#1")
	expect(t, "its clause", bars["8.1#1"].ConsequenceClause, "8.2")
	expect(t, "strictness", bars["8.1#1"].Strictness, deadline.HardBar)

	bars = barsByID(t, "5.1 The Buyer shall notify defects within 10 days of delivery.\n\n"+
		"5.2 If it does not do so within that period, the goods are deemed accepted.\n", "5.1#1")
	expect(t, "strictness", bars["5.1#1"].Strictness, deadline.HardBar)
}

func TestForfeitureWithNoPeriodIsListed(t *testing.T) {
	register := mustScan(t, document.Parse(listedContract), deadline.Options{Filter: deadline.Filter{Clauses: []string{"2.4"}}})
	if len(register.Clauses) != 1 || len(register.Clauses[0].OtherLimits) != 1 {
		t.Fatalf("got %+v", register.Clauses)
	}
	expect(t, "has_strict_time_bar", register.Clauses[0].HasStrictTimeBar, true)
	expect(t, "total_time_bars", register.Clauses[0].TotalTimeBars, 0)
	expect(t, "heading", register.Clauses[0].Heading, "Claims")
}

func TestParticularConditionsArePaired(t *testing.T) {
	bars := barsByID(t, pairedContract, "4.1#1", "14.1#1", "20.1#1", "20.1#2", "PC:20.1#1", "PC:4.1#1")
	notice, shorter := bars["20.1#1"].AmendedBy[0], bars["PC:20.1#1"]
	expect(t, "amending bar", notice.ID, "PC:20.1#1")
	expect(t, "amended period", notice.Period.Value, 14)
	expect(t, "shortened", notice.Shortened, true)
	expect(t, "original period", shorter.Amends[0].Period.Value, 28)
	expect(t, "strictness of the new period", shorter.Strictness, deadline.HardBar)
	expect(t, "bar of a clause amended without a period", bars["14.1#1"].AmendedBy[0].ID, "")
	expect(t, "bar amended by a table", bars["4.1#1"].AmendedBy[0].ID, "PC:4.1#1")
	expect(t, "a longer period is shortened", bars["4.1#1"].AmendedBy[0].Shortened, false)
	expect(t, "trigger in the cell", bars["PC:4.1#1"].TriggerEvent, "the start date")

	bars = barsByID(t, "第二部分 通用合同条款\n19.1 承包人应在事件发生后28天内递交索赔通知，逾期丧失索赔权利。\n"+
		"第三部分 专用合同条款\n19.1 承包人递交索赔通知的期限：7天。\n", "19.1#1", "PC:19.1#1")
	expect(t, "shortened", bars["19.1#1"].AmendedBy[0].Shortened, true)
}

func TestPeriodsInTables(t *testing.T) {
	cell := func(text string) *document.Cell { return &document.Cell{Blocks: []document.Block{{Text: text}}} }
	contractor := cell("Contractor")
	var builder document.Builder
	builder.AddTable(document.Grid{HeaderRows: 1, Rows: [][]*document.Cell{
		{cell("Party"), cell("Notice"), cell("Period"), cell("If missed")},
		{contractor, cell("Notice of claim"), cell("28 days"), cell("The claim is waived")},
		{contractor, cell("Particulars"), cell("42 days"), cell("")},
	}})
	var bars []*deadline.Bar
	for _, bar := range mustScan(t, builder.Document(), deadline.Options{}).Bars() {
		bars = append(bars, bar)
	}
	if len(bars) != 2 {
		t.Fatalf("got %d bars", len(bars))
	}
	expect(t, "strictness", bars[0].Strictness, deadline.HardBar)
	expect(t, "party of a merged cell", bars[1].Party, "Contractor")
	expect(t, "cell", *bars[1].Cell, deadline.Cell{Row: "Contractor / Particulars", Column: "Period"})
	expect(t, "period", describePeriod(bars[1].Period), "42 day after")
}

func TestASentenceRunsAcrossPages(t *testing.T) {
	page := func(number, body string) string { return "General Conditions\n\n" + body + "\n\n" + number + "\n\f" }
	text := page("16", "19.1 The Owner shall keep the Site tidy.") + page("17", "20.1 The Builder shall answer within 28") +
		page("18", "days after the notice.") + page("19", "21.1 The Owner shall pay within 9 days.")
	bars := barsByID(t, text, "20.1#1", "21.1#1")
	expect(t, "period", describePeriod(bars["20.1#1"].Period), "28 day after")
	expect(t, "page", bars["20.1#1"].Page, 2)
	expect(t, "later page", bars["21.1#1"].Page, 4)
}

func TestUnreadPagesAreNamed(t *testing.T) {
	var builder document.Builder
	builder.Page(document.Page{OCR: true})
	builder.Add(document.Block{Text: "The Owner shall pay within 9 days."})
	for _, unread := range []string{"it is a scan", "it is a scan", "", "it is a scan"} {
		builder.Page(document.Page{Unread: unread})
	}
	register := mustScan(t, builder.Document(), deadline.Options{})
	if !slices.Equal(register.UnreadPages, []int{2, 3, 5}) || !strings.Contains(register.Notices[0], "pages 2-3, 5 (it is a scan)") {
		t.Errorf("pages %v, notices %q", register.UnreadPages, register.Notices)
	}
	expect(t, "OCR", register.Clauses[0].TimeBars[0].OCR, true)
	inChinese := mustScan(t, builder.Document(), deadline.Options{Lang: lang.Chinese})
	expect(t, "notice names the pages", strings.HasPrefix(inChinese.Notices[0], "第 2-3、5 页"), true)
}

func TestACitationStaysInItsOwnAgreement(t *testing.T) {
	const (
		duty    = "The Supplier shall give notice of a claim within %d days after the event."
		lapse   = "If the Supplier fails to give notice under Clause %s, the claim is waived."
		outline = "1. Claims\n\n1.1 %s\n\n2. More\n\n2.1 %s\n\n"
	)
	other := func(days int) string {
		return fmt.Sprintf(outline, fmt.Sprintf(duty, days), fmt.Sprintf(duty, days))
	}
	for _, agreement := range []string{
		fmt.Sprintf(outline, fmt.Sprintf(duty, 28), fmt.Sprintf(lapse, "1.1")),
		fmt.Sprintf(outline, fmt.Sprintf(lapse, "2.1"), fmt.Sprintf(duty, 28)),
	} {
		result, err := deadline.Find(deadline.Request{Text: other(5) + agreement + other(9)})
		if err != nil || len(result.TimeBars) != 5 {
			t.Fatalf("got %+v, %v", result, err)
		}
		for _, bar := range result.TimeBars {
			if (bar.Strictness == deadline.HardBar) != (bar.Period.Value == 28) {
				t.Errorf("%s %q is a %s", bar.ID, bar.DeadlineText, bar.Strictness)
			}
		}
	}
}

func TestFilters(t *testing.T) {
	for want, filter := range map[string]deadline.Filter{
		"2.1#1 2.2#1":       {Clauses: []string{"Clause 2"}},
		"1.1#2 20.1#1":      {Clauses: []string{"1.1 (B)", "第二十条"}},
		"1.1#1 1.1#2 1.2#1": {Parties: []string{"SUPPLIER"}, Strictness: []deadline.Strictness{deadline.SoftBar}},
		"2.1#1":             {Strictness: []deadline.Strictness{deadline.HardBar}},
	} {
		result, err := deadline.Find(deadline.Request{Text: listedContract, Filter: filter})
		var ids []string
		for _, bar := range result.TimeBars {
			ids = append(ids, bar.ID)
		}
		if got := strings.Join(ids, " "); err != nil || got != want || result.TotalTimeBars != len(ids) {
			t.Errorf("%+v keeps %q (%v), want %q", filter, got, err, want)
		}
	}
}

func TestAFilterSaysWhatItHides(t *testing.T) {
	result, err := deadline.Find(deadline.Request{Text: "The Buyer shall pay within 5 days.", Filter: deadline.Filter{Parties: []string{"Byer"}}})
	if err != nil || len(result.Notices) != 1 || !strings.Contains(result.Notices[0], "hides 1") {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestAPartyFilterKeepsBarsOnEitherParty(t *testing.T) {
	for _, c := range []struct {
		party, text string
		want        int
	}{
		{"Buyer", "Either party may object within 5 days. The Seller shall ship within 9 days.", 1},
		{"Party A", "Party A shall pay within 5 days. Party B shall ship within 9 days.", 1},
		{"Contractor", "The Subcontractor and the Contractor shall reply within 5 days. The Subcontractor shall ship within 9 days.", 1},
		{"the Buyer", "Buyer shall pay within 5 days. Seller shall ship within 9 days.", 1},
		{"甲方", "双方应在3日内验收。乙方应在5日内交货。", 1},
	} {
		result, err := deadline.Find(deadline.Request{Text: c.text, Filter: deadline.Filter{Parties: []string{c.party}}})
		if err != nil || result.TotalTimeBars != c.want {
			t.Errorf("%s in %q keeps %d bars (%v), want %d", c.party, c.text, result.TotalTimeBars, err, c.want)
		}
	}
}

func TestATextOfEndlessBarsIsRefused(t *testing.T) {
	_, err := deadline.Find(deadline.Request{Text: strings.Repeat("Pay promptly. ", 110_000)})
	if err == nil || !strings.Contains(err.Error(), "split it") {
		t.Errorf("got %v, want a refusal", err)
	}
}

func TestARequestsClauseIDNamesItsBars(t *testing.T) {
	result, err := deadline.Find(deadline.Request{ClauseID: "7.2", Text: "甲方应在3日内验收，并在5日内付款。"})
	if err != nil || len(result.TimeBars) != 2 {
		t.Fatalf("got %+v, %v", result, err)
	}
	expect(t, "id", result.TimeBars[1].ID, "7.2#2")
	expect(t, "span in code points", result.TimeBars[1].Span, deadline.Span{Start: 12, End: 15})
}

func TestBadRequestsNameTheirField(t *testing.T) {
	for field, request := range map[string]deadline.Request{
		"text":              {Text: " \n"},
		"lang":              {Text: "x", Lang: "fr"},
		"filter.strictness": {Text: "x", Filter: deadline.Filter{Strictness: []deadline.Strictness{"severe"}}},
		"filter.parties":    {Text: "x", Filter: deadline.Filter{Parties: []string{" "}}},
	} {
		_, err := deadline.Find(request)
		if fault, ok := errors.AsType[*invalid.Error](err); !ok || fault.Field != field {
			t.Errorf("%+v: got %v, want a fault in %s", request, err, field)
		}
	}
}
