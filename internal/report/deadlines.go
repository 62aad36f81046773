package report

import (
	"cmp"
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/proviso/proviso/deadline"
	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/lang"
)

// Contract is a document with the register of its time bars.
type Contract struct {
	Document *document.Document
	Register deadline.Register
	// Failure says why the file has no register.
	Failure string
}

// FailedContract stands in a report for a file that could not be checked.
func FailedContract(name string, cause error, l lang.Lang) Contract {
	return Contract{Document: &document.Document{}, Register: deadline.Register{File: Plain(name), Lang: l}, Failure: Plain(cause.Error())}
}

func (c Contract) incomplete() bool { return c.Failure != "" || len(c.Register.UnreadPages) > 0 }

// barEntry is a bar in the words that every report of deadlines uses.
// Quotations are on one line, and marked where a model supplied them.
type barEntry struct {
	*deadline.Bar
	Result *deadline.Result
	lang   lang.Lang

	Level, Limit, Who, Lead, Action, Trigger, Loss, Risk, Row, Sentence string
	// Amendments name the counterparts in the other part, with both periods.
	Amendments []string
	Shortened  bool
}

// entries returns the contract's bars, the dangerous ones first.
func (c Contract) entries(l lang.Lang) []barEntry {
	var entries []barEntry
	for result, bar := range c.Register.Bars() {
		entries = append(entries, c.entry(result, bar, l))
	}
	slices.SortStableFunc(entries, func(a, b barEntry) int { return cmp.Compare(a.danger(), b.danger()) })
	return entries
}

var strictnessOrder = []deadline.Strictness{deadline.HardBar, deadline.SoftBar, deadline.Advisory}

// danger is 0 for a hard bar that has been shortened, and grows as less is at stake.
func (e barEntry) danger() int {
	rank := 3 * slices.Index(strictnessOrder, e.Strictness)
	switch {
	case e.Shortened:
		return rank
	case e.Period.Unit != deadline.NoUnit:
		return rank + 1
	}
	return rank + 2
}

func (c Contract) entry(result *deadline.Result, bar *deadline.Bar, l lang.Lang) barEntry {
	marked := func(field, value string) string {
		if value != "" && slices.Contains(bar.ModelFields, field) {
			return value + " " + modelMark(l)
		}
		return value
	}
	e := barEntry{
		Bar: bar, Result: result, lang: l,
		Level:    marked("strictness_level", strictnessName(bar.Strictness, l)),
		Limit:    marked("deadline_text", c.quote(bar.Places.Deadline, bar.DeadlineText)),
		Who:      marked("party", c.quote(bar.Places.Party, bar.Party)),
		Action:   marked("action_required", c.quote(bar.Places.Action, bar.ActionRequired)),
		Trigger:  marked("trigger_event", c.quote(bar.Places.Trigger, bar.TriggerEvent)),
		Loss:     marked("consequence", c.quote(bar.Places.Consequence, bar.Consequence)),
		Risk:     marked("risk_assessment", unwrapped(bar.RiskAssessment)),
		Sentence: c.quote(bar.Places.Context, bar.Context),
		Lead:     unwrapped(bar.LeadIn),
	}
	if bar.ConsequenceClause != "" && e.Loss != "" {
		e.Loss += l.Sprintf(" (clause %s)", "（见 %s）", bar.ConsequenceClause)
	}
	if cell := bar.Cell; cell != nil {
		e.Row = joinPresent(" · ", unwrapped(cell.Table), unwrapped(cell.Row), unwrapped(cell.Column))
	} else if e.Action == "" {
		e.Sentence = c.withListItems(bar.Places.Context, e.Sentence)
	}
	e.wordAmendments()
	return e
}

// withListItems completes a sentence that ends in a colon, since the items below it say what is to be done.
func (c Contract) withListItems(sentence deadline.Place, quote string) string {
	const longest = 800
	doc := c.Document
	clause := doc.ClauseAt(sentence.Start)
	if clause < 0 || sentence.End > doc.Clauses[clause].End ||
		strings.Trim(doc.Text[sentence.End:doc.Clauses[clause].End], ":： \r\n") != "" {
		return quote
	}
	for _, next := range doc.Clauses[clause+1:] {
		if !next.Item || next.Parent < clause || next.End-sentence.Start > longest {
			break
		}
		sentence.End = next.End
	}
	return c.quote(sentence, sentence.Of(doc.Text))
}

func (e *barEntry) wordAmendments() {
	l, own := e.lang, periodName(e.Period, e.DeadlineText, e.lang)
	where := func(a deadline.Amendment) string {
		return joinPresent(" ", unwrapped(a.Part), cmp.Or(a.ID, a.Clause), bracketed(pageName(a.Page, l)))
	}
	add := func(a deadline.Amendment, words string) {
		e.Amendments, e.Shortened = append(e.Amendments, words), e.Shortened || a.Shortened
	}
	for _, a := range e.AmendedBy {
		switch {
		case a.Period == nil:
			add(a, l.Sprintf("may be changed by %s", "可能被%s 修改", where(a)))
		case a.Shortened:
			add(a, l.Sprintf("%s → %s: may be SHORTENED by %s", "%s → %s：可能被%s 缩短", own, periodName(*a.Period, a.DeadlineText, l), where(a)))
		default:
			add(a, l.Sprintf("%s → %s: may be changed by %s", "%s → %s：可能被%s 修改", own, periodName(*a.Period, a.DeadlineText, l), where(a)))
		}
	}
	for _, a := range e.Amends {
		switch {
		case a.Period == nil:
			add(a, l.Sprintf("may change %s", "可能修改%s", where(a)))
		case a.Shortened:
			add(a, l.Sprintf("%s → %s: may SHORTEN %s", "%s → %s：可能缩短%s", periodName(*a.Period, a.DeadlineText, l), own, where(a)))
		default:
			add(a, l.Sprintf("%s → %s: may change %s", "%s → %s：可能修改%s", periodName(*a.Period, a.DeadlineText, l), own, where(a)))
		}
	}
}

// Task is the shortest account of what is to be done.
func (e barEntry) Task() string { return cmp.Or(e.Action, e.Row, e.Sentence) }

// Where places the bar in its contract.
func (e barEntry) Where() string {
	return joinPresent(" · ", unwrapped(e.Result.Heading), unwrapped(e.Result.Part), pageName(cmp.Or(e.Page, e.Result.Page), e.lang))
}

// Cautions warns of the bar's provenance, before its notes.
func (e barEntry) Cautions() []string {
	var cautions []string
	if e.OCR && !slices.ContainsFunc(e.Notes, func(note string) bool { return strings.Contains(note, "OCR") }) {
		cautions = append(cautions, e.lang.Pick("Read by OCR: check the number against the page.", "文字由 OCR 识别，请对照原件核对数字。"))
	}
	if e.Source == deadline.FromModel {
		cautions = append(cautions, e.lang.Pick("Found by a model, not by the rules.", "由模型而非规则发现。"))
	}
	return append(cautions, e.Notes...)
}

// labelled is one line of a bar's description.
type labelled struct{ Label, Text string }

// Facts lists what the contract says of the bar, without the empty fields.
func (e barEntry) Facts() []labelled {
	l := e.lang
	from := l.Pick("From", "起算")
	if e.Period.Direction == deadline.Before {
		from = l.Pick("Before", "先于")
	}
	action := e.Action
	if strings.Contains(e.Row, action) {
		action = ""
	}
	facts := []labelled{
		{l.Pick("Table", "表格"), e.Row}, {l.Pick("Lead-in", "引语"), e.Lead}, {l.Pick("Who", "主体"), e.Who},
		{l.Pick("Action", "事项"), action}, {from, e.Trigger}, {l.Pick("If late", "后果"), e.Loss}, {l.Pick("Risk", "风险"), e.Risk},
	}
	if e.Action == "" && e.Row == "" {
		facts = append(facts, labelled{l.Pick("Text", "原文"), e.Sentence})
	}
	return slices.DeleteFunc(facts, func(fact labelled) bool { return fact.Text == "" })
}

// limitEntry is forfeiture wording with no period.
type limitEntry struct {
	deadline.OtherLimit
	Result          *deadline.Result
	Where, Sentence string
}

func (c Contract) otherLimits(l lang.Lang) []limitEntry {
	var limits []limitEntry
	for i := range c.Register.Clauses {
		result := &c.Register.Clauses[i]
		for _, limit := range result.OtherLimits {
			limit.Clause, limit.Page = cmp.Or(limit.Clause, result.ClauseID), cmp.Or(limit.Page, result.Page)
			sentence := c.quote(limit.Place, limit.Text)
			if pages := c.Document.Pages; limit.Page > 0 && limit.Page <= len(pages) && pages[limit.Page-1].OCR {
				sentence += " [OCR]"
			}
			where := joinPresent(" · ", unwrapped(result.Heading), unwrapped(result.Part), pageName(limit.Page, l))
			limits = append(limits, limitEntry{limit, result, where, sentence})
		}
	}
	return limits
}

// quote returns a quotation for reading: without the running headers that it crosses, on one line.
func (c Contract) quote(place deadline.Place, exact string) string {
	furniture := c.Document.Furniture
	next := sort.Search(len(furniture), func(i int) bool { return furniture[i].End > place.Start })
	var kept strings.Builder
	from := place.Start
	for _, piece := range furniture[next:] {
		if piece.End > place.End {
			break
		}
		kept.WriteString(c.Document.Text[from:max(from, piece.Start)] + "\n")
		from = piece.End
	}
	if kept.Len() == 0 {
		return unwrapped(exact)
	}
	return unwrapped(kept.String() + c.Document.Text[from:place.End])
}

// unwrapped is Plain, but a line break inside Chinese text leaves no space.
func unwrapped(s string) string {
	var joined strings.Builder
	wide := false
	for line := range strings.Lines(s) {
		if line = Plain(line); line == "" {
			continue
		}
		first, _ := utf8.DecodeRuneInString(line)
		if joined.Len() > 0 && !wide && runeWidth(first) < 2 {
			joined.WriteByte(' ')
		}
		joined.WriteString(line)
		last, _ := utf8.DecodeLastRuneInString(line)
		wide = runeWidth(last) == 2
	}
	return joined.String()
}
