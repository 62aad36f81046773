// Package ship answers questions on SOLAS, MARPOL and the Load Lines
// Convention, in Chinese or English, from a rulebook that is kept as data.
//
// An answer is looked up, never composed. A fact that would change it is asked
// for, and a question that the rulebook has no rule for is not covered.
package ship

import "github.com/proviso/proviso/lang"

// MaxQuestion is the longest question that is read, in bytes.
const MaxQuestion = 8 << 10

// Request is a question, with what is known so far.
type Request struct {
	Question string    `json:"question" doc:"The question. It may be empty when facts answer an open one."`
	Facts    Facts     `json:"facts,omitzero" doc:"What is known of the ship. Pass a result's facts back to go on with a conversation."`
	On       string    `json:"on,omitzero" doc:"The day to take for today, as 2026-03-01."`
	Lang     lang.Lang `json:"lang,omitzero" doc:"Language of the answer, zh or en. The default is that of the question."`
}

// Status tells whether a question was answered.
type Status string

// The statuses of a result.
const (
	Answered           Status = "answered"
	NeedsClarification Status = "needs_clarification"
	NotCovered         Status = "not_covered"
)

// Reason tells why a question is not covered.
type Reason string

// OutOfScope means that the rule, or this edition of it, does not reach the
// ship. NoRule means that the rulebook holds nothing on the point.
const (
	OutOfScope Reason = "out_of_scope"
	NoRule     Reason = "no_rule"
)

// Outcome is the answer to a question of yes or no.
type Outcome string

// The outcomes.
const (
	Required    Outcome = "required"
	NotRequired Outcome = "not_required"
	Allowed     Outcome = "allowed"
	Prohibited  Outcome = "prohibited"
)

// Result is an answer, a request for facts, or the reason why there is neither.
type Result struct {
	Status  Status  `json:"status" doc:"answered, needs_clarification or not_covered."`
	Reason  Reason  `json:"reason,omitzero" doc:"Why it is not covered: out_of_scope or no_rule."`
	Outcome Outcome `json:"outcome,omitzero" doc:"required, not_required, allowed or prohibited."`
	Answer  string  `json:"answer" doc:"The answer in prose, its conclusion on the first line."`

	Values    []string `json:"values" doc:"Bare ratings or figures; two where a footnote leaves a choice."`
	Figures   []Figure `json:"figures,omitzero" doc:"The values that are figures, with their units."`
	Table     string   `json:"table,omitzero" doc:"The fire table that applies, such as 9.7."`
	Cells     []Cell   `json:"cells,omitzero" doc:"The cell that was read, or each that may apply."`
	Citations []string `json:"citations" doc:"The regulations that the answer rests on."`

	Missing        []string        `json:"missing" doc:"The facts that would change the answer."`
	Clarifications []Clarification `json:"clarifications,omitzero" doc:"A question for each missing fact."`
	Assumptions    []string        `json:"assumptions" doc:"What was taken for granted."`
	Unused         []string        `json:"unused" doc:"What the question stated and the answer does not take into account."`
	Facts          Facts           `json:"facts" doc:"The facts so far, with the open question. Pass them back to follow up."`

	Topics   []string  `json:"topics" doc:"The rulebook's topics that the question raised."`
	Edition  string    `json:"edition,omitzero" doc:"The text that the rules rest on."`
	Lang     lang.Lang `json:"lang" doc:"The language of the prose."`
	Source   string    `json:"source" doc:"rulebook or llm."`
	Passages []Passage `json:"passages" doc:"Passages of the user's own documents, where the rulebook has no rule."`
}

// Figure is a number with its unit.
type Figure struct {
	Value float64 `json:"value"`
	Unit  string  `json:"unit" doc:"Such as mm or g/kWh; empty for a count."`
	Limit string  `json:"limit,omitzero" doc:"minimum or maximum, if the figure is one."`
	Topic string  `json:"topic,omitzero"`
}

// Cell is a place in a fire table and the rating that it gives.
type Cell struct {
	Table    string     `json:"table"`
	Division string     `json:"division" doc:"bulkhead or deck."`
	Row      int        `json:"row" doc:"Category number; for a deck, of the space below. 0 if the space has none."`
	Column   int        `json:"column" doc:"Category number; for a deck, of the space above."`
	Printed  string     `json:"printed" doc:"The cell for a ship of this date: / parts alternatives and ^ starts footnote letters."`
	Values   []string   `json:"values" doc:"The rating once the stated conditions are applied."`
	Possible []string   `json:"possible" doc:"Values, and each rating that a footnote could still give."`
	Notes    []Footnote `json:"notes"`
	Override string     `json:"override,omitzero" doc:"The regulation that gives the rating in place of the table."`
}

// Footnote is a note to a fire table, in paraphrase.
type Footnote struct {
	Letter  string `json:"letter"`
	Text    string `json:"text"`
	Applied bool   `json:"applied,omitzero" doc:"True if the note decided the rating."`
}

// Clarification asks for one fact.
type Clarification struct {
	Fact     string   `json:"fact" doc:"The key of facts to set."`
	Question string   `json:"question"`
	Options  []Option `json:"options" doc:"Ready replies; none if a figure or a name must be typed."`
}

// Option is a ready reply to a clarification.
type Option struct {
	Label string `json:"label"`
	Facts Facts  `json:"facts" doc:"Add these to the result's facts, and ask again with an empty question."`
}

// Passage is a piece of the user's own documents. This package never fills one in.
type Passage struct {
	Citation string `json:"citation"`
	Path     string `json:"path"`
	Text     string `json:"text"`
	File     string `json:"file"`
	Warning  string `json:"warning,omitzero"`
}
