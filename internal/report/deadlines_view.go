package report

import (
	"cmp"

	"github.com/proviso/proviso/deadline"
	"github.com/proviso/proviso/internal/text"
)

// ContractView is what [DeadlinesHTML] shows of a contract, as JSON for the web page.
type ContractView struct {
	Tally      string      `json:"tally"`
	Incomplete bool        `json:"incomplete"`
	Notices    []string    `json:"notices"`
	Groups     []groupJSON `json:"groups"`
	Blocks     []blockJSON `json:"blocks"`
}

type groupJSON struct {
	Level   string      `json:"level"`
	Title   string      `json:"title"`
	Meaning string      `json:"meaning"`
	Entries []entryJSON `json:"entries"`
}

// entryJSON is a bar, or an other limit, which has no Unit.
type entryJSON struct {
	Anchor string        `json:"anchor"`
	ID     string        `json:"id"`
	Limit  string        `json:"limit"`
	Unit   deadline.Unit `json:"unit,omitzero"`
	Where  string        `json:"where"`
	Gist   string        `json:"gist"`
	Party  string        `json:"party"`
	// Folded is what a filter by party looks in.
	Folded     string      `json:"folded"`
	Facts      [][2]string `json:"facts"`
	Amendments []string    `json:"amendments"`
	Cautions   []string    `json:"cautions"`
	Amends     bool        `json:"amends,omitzero"`
	Shortened  bool        `json:"shortened,omitzero"`
	OCR        bool        `json:"ocr,omitzero"`
	Model      bool        `json:"model,omitzero"`
}

type blockJSON struct {
	Page    string        `json:"page,omitzero"`
	Warning bool          `json:"warning,omitzero"`
	Rows    [][][]runJSON `json:"rows,omitempty"`
	Runs    []runJSON     `json:"runs,omitempty"`
}

type runJSON struct {
	Text    string   `json:"text"`
	Class   string   `json:"class,omitzero"`
	Link    string   `json:"link,omitzero"`
	Targets []string `json:"targets,omitzero"`
}

// DueView is a dated bar, for the web page's timeline.
type DueView struct {
	ID      string `json:"id"`
	Heading string `json:"heading"`
	Line    string `json:"line"`
	// Event, Date and Latest are ISO dates. Date is the earliest on which the bar may fall, or "".
	Event       string      `json:"event"`
	Date        string      `json:"date"`
	Latest      string      `json:"latest"`
	Amended     bool        `json:"amended"`
	Provisional bool        `json:"provisional"`
	Counting    [][2]string `json:"counting"`
}

// View words the register, and cuts the contract into blocks of marked runs.
func (c Contract) View() ContractView {
	page := c.page("bar", c.Register.Lang)
	return ContractView{page.Tally, page.Incomplete, page.Notices, converted(page.Groups, barGroup.json), converted(page.Blocks, contractBlock.json)}
}

// Dues words the bars that have an event, the earliest date first.
func (c Contract) Dues() []DueView {
	return converted(dated(c.entries(c.Register.Lang)), func(e barEntry) DueView {
		return DueView{
			ID: e.ID, Heading: cmp.Or(e.Row, unwrapped(e.Result.Heading), e.Action), Line: e.DueLine(),
			Event: e.Due.Event, Date: e.FirstDate(), Latest: max(e.Due.Date, e.Due.RolledDate),
			Amended: e.Due.AmendedDate != "", Provisional: e.Due.Provisional, Counting: converted(e.Counting(), labelled.json),
		}
	})
}

func (g barGroup) json() groupJSON {
	return groupJSON{g.Class, g.Title, g.Meaning, append(converted(g.Bars, barCard.json), converted(g.Limits, limitCard.json)...)}
}

func (b barCard) json() entryJSON {
	gist := cmp.Or(b.Row, b.Sentence)
	if b.Row == "" && b.Action != "" {
		gist = joinPresent(" · ", b.Who, b.Action)
	}
	return entryJSON{
		Anchor: b.Anchor, ID: b.ID, Limit: b.Limit, Unit: b.Period.Unit, Where: b.Where(), Gist: gist,
		Party: unwrapped(b.Party), Folded: text.Key(b.Party),
		Facts: converted(b.Facts(), labelled.json), Amendments: b.Amendments, Cautions: b.Cautions(),
		Amends: len(b.Amends) > 0, Shortened: b.Shortened, OCR: b.OCR, Model: b.Source == deadline.FromModel || len(b.ModelFields) > 0,
	}
}

func (l limitCard) json() entryJSON {
	return entryJSON{
		Anchor: l.Anchor, ID: l.Clause, Limit: unwrapped(l.Consequence), Where: l.Where, Gist: l.Sentence,
		Party: unwrapped(l.Party), Folded: text.Key(cmp.Or(l.Party, l.Text)),
	}
}

func (l labelled) json() [2]string { return [2]string{l.Label, l.Text} }

func (b contractBlock) json() blockJSON {
	runs := func(runs []contractRun) []runJSON {
		return converted(runs, func(r contractRun) runJSON { return runJSON{r.Text, r.Class, r.Link, r.Targets} })
	}
	return blockJSON{b.Page, b.Warning, converted(b.Rows, func(row [][]contractRun) [][]runJSON { return converted(row, runs) }), runs(b.Runs)}
}

func converted[From, To any](items []From, convert func(From) To) []To {
	all := make([]To, len(items))
	for i, item := range items {
		all[i] = convert(item)
	}
	return all
}
