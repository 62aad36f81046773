package deadline

import (
	"math"

	"github.com/proviso/proviso/document"
)

// Bar is a limit of time within or before which a party must or may act, or
// after which silence or default has an effect.
type Bar struct {
	ID             string     `json:"id" doc:"Unique in the file and stable for the same text, such as 20.1#2."`
	Clause         string     `json:"clause,omitzero" doc:"The clause or list item that holds the bar."`
	Page           int        `json:"page,omitzero" doc:"The page that holds the period."`
	DeadlineText   string     `json:"deadline_text" doc:"The period with its limiting words, quoted."`
	Span           Span       `json:"span" doc:"Where deadline_text stands in the text."`
	DeadlineDays   int        `json:"deadline_days" doc:"Nominal length in days, for sorting only: a month is 30, and no number is 0."`
	Period         Period     `json:"period" doc:"The period as the contract states it."`
	Party          string     `json:"party" doc:"Who must act, quoted, or empty."`
	TriggerEvent   string     `json:"trigger_event" doc:"The event that time runs from or back from, quoted, or empty."`
	ActionRequired string     `json:"action_required" doc:"What is to be done in time, quoted, or empty."`
	Consequence    string     `json:"consequence" doc:"What follows when time runs out, quoted, or empty."`
	Context        string     `json:"context" doc:"The sentence or table row that holds the bar, quoted."`
	Source         Source     `json:"source" doc:"regex for the rules, llm for a model."`
	Rule           string     `json:"rule,omitzero" doc:"The rule that found the bar."`
	Strictness     Strictness `json:"strictness_level" doc:"hard_bar, soft_bar or advisory."`
	RiskAssessment string     `json:"risk_assessment" doc:"A model's one-sentence assessment, or empty."`

	LeadIn            string      `json:"lead_in,omitzero" doc:"For a list item, the words of its parent clause that it continues."`
	ConsequenceClause string      `json:"consequence_clause,omitzero" doc:"The clause that states the consequence, if it is another one."`
	Cell              *Cell       `json:"cell,omitzero" doc:"The headings of the table cell that holds the period."`
	AmendedBy         []Amendment `json:"amended_by,omitzero" doc:"Particular Conditions that may change this bar."`
	Amends            []Amendment `json:"amends,omitzero" doc:"General Conditions that this bar may change."`
	OCR               bool        `json:"ocr,omitzero" doc:"True if the text was recognised from an image."`
	Notes             []string    `json:"notes,omitzero" doc:"What to check before relying on the bar."`
	ModelFields       []string    `json:"llm_fields,omitzero" doc:"The fields of this bar that a model supplied."`
	Due               *Due        `json:"due,omitzero" doc:"When the bar falls, if its event was given."`

	// Places locates the quotations in the source, in bytes.
	Places Places `json:"-"`
}

// Span is a range of the text in Unicode code points, the end excluded.
type Span struct {
	Start int `json:"start"`
	End   int `json:"end"`
}

// Place is a range of the source in bytes. It is empty for a missing quotation.
type Place = document.Span

// Places holds the place of each quotation of a Bar.
type Places struct {
	Deadline, Party, Trigger, Action, Consequence, Context Place
}

// Period is a length of time and the way that it is counted.
type Period struct {
	Value     float64   `json:"value" doc:"The number, or 0 for a blank or a word such as promptly."`
	Unit      Unit      `json:"unit" doc:"day, business_day, week, month, year, hour or none."`
	Direction Direction `json:"direction" doc:"after an event, before one, or none."`

	Clear       bool    `json:"clear,omitzero" doc:"Clear days: both end days are left out."`
	Window      bool    `json:"window,omitzero" doc:"Worded as a window that opens this long before the event, though a latest date may be meant."`
	Blank       bool    `json:"blank,omitzero" doc:"The number is an unfilled blank."`
	Approximate bool    `json:"approximate,omitzero" doc:"The text gives a range or a rough number; value is the safer end."`
	Conflicting float64 `json:"conflicting_value,omitzero" doc:"Where words and digits disagree, the other number; value is the safer one."`
}

// NominalDays is the period's rough length, for sorting. No date is computed from it.
func (p Period) NominalDays() int {
	days := p.Value
	switch p.Unit {
	case Hour:
		days /= 24
	case Week:
		days *= 7
	case Month:
		days *= 30
	case Year:
		days *= 365
	case Day, BusinessDay, NoUnit:
	}
	return int(math.Ceil(days))
}

// Unit is what a period counts.
type Unit string

// The units of a period. Calendar days are Day and working days BusinessDay.
const (
	Hour        Unit = "hour"
	Day         Unit = "day"
	BusinessDay Unit = "business_day"
	Week        Unit = "week"
	Month       Unit = "month"
	Year        Unit = "year"
	NoUnit      Unit = "none"
)

// Direction says on which side of its event a period lies.
type Direction string

// The directions of a period. NoDirection has neither a number nor an event.
const (
	After       Direction = "after"
	Before      Direction = "before"
	NoDirection Direction = "none"
)

// Strictness says what missing a bar costs.
type Strictness string

// The levels of strictness.
const (
	// HardBar loses a right or claim, deems acceptance, rejection or waiver, or is a condition precedent.
	HardBar Strictness = "hard_bar"
	// SoftBar is binding, without such a loss.
	SoftBar Strictness = "soft_bar"
	// Advisory is worded as a recommendation or an effort.
	Advisory Strictness = "advisory"
)

// Source says what found a bar.
type Source string

// The sources of a bar.
const (
	FromRules Source = "regex"
	FromModel Source = "llm"
)

// Cell holds the headings under which a period stands in a table.
type Cell struct {
	Table  string `json:"table,omitzero" doc:"The table's caption."`
	Row    string `json:"row,omitzero" doc:"The other cells that name the row."`
	Clause string `json:"clause,omitzero" doc:"The clause that the row cites."`
	Column string `json:"column,omitzero" doc:"The column's heading."`
}

// Amendment is the counterpart of a bar in the other part of the conditions.
type Amendment struct {
	Part         string  `json:"part" doc:"The part that holds the counterpart."`
	Clause       string  `json:"clause" doc:"Its clause."`
	Page         int     `json:"page,omitzero" doc:"Its page."`
	ID           string  `json:"id,omitzero" doc:"Its bar, or empty if the clause states no period."`
	DeadlineText string  `json:"deadline_text,omitzero" doc:"That bar's period, quoted."`
	Period       *Period `json:"period,omitzero" doc:"That bar's period."`
	Shortened    bool    `json:"shortened,omitzero" doc:"True if the Particular Conditions leave less time to act."`
}

// OtherLimit is wording of forfeiture that no period governs, such as a right
// lost on a fixed date or on an event alone.
type OtherLimit struct {
	Clause      string `json:"clause,omitzero" doc:"The clause or list item that holds it."`
	Page        int    `json:"page,omitzero" doc:"Its page."`
	Text        string `json:"text" doc:"The sentence, quoted."`
	Span        Span   `json:"span" doc:"Where the sentence stands in the text."`
	Party       string `json:"party,omitzero" doc:"Who stands to lose, quoted."`
	Consequence string `json:"consequence" doc:"The loss, quoted."`

	// Place locates Text in the source, in bytes.
	Place Place `json:"-"`
}
