// Package deadline finds the time bars of a contract in English or Chinese:
// the limits of time within which a party must act, what they run from, and
// what is lost by missing them. Every quotation is a substring of the input.
package deadline

import (
	"github.com/proviso/proviso/deadline/calendar"
	"github.com/proviso/proviso/lang"
)

// Request is a clause or a whole contract as plain text or Markdown.
type Request struct {
	ClauseID string    `json:"clause_id,omitzero" doc:"The clause's number, echoed in the result and used in the ids of its bars."`
	Text     string    `json:"text" doc:"A clause or a whole contract, as plain text or Markdown."`
	Lang     lang.Lang `json:"lang,omitzero" doc:"Language of notes and notices: zh or en. The default follows the text."`
	Filter   Filter    `json:"filter,omitzero" doc:"Keeps only some of the bars. Their ids do not change."`

	Events   map[string]string `json:"events,omitzero" doc:"When each trigger happened, by the id of a bar or a clause: 2026-09-03, with a time for a period in hours."`
	Calendar string            `json:"calendar,omitzero" doc:"Which days are worked: weekdays, cn, gb, us and others. Business days need one."`
	Holidays []string          `json:"holidays,omitzero" doc:"Your own days off and working days, laid over the calendar: a date or a range to an item."`
}

// Result holds the bars of a request's text, or of one clause of a file.
type Result struct {
	ClauseID         string       `json:"clause_id" doc:"The clause's number, or empty if it has none."`
	Heading          string       `json:"heading,omitzero" doc:"The heading of the clause, or of the nearest clause above it that has one."`
	Part             string       `json:"part,omitzero" doc:"The part of the contract, such as the Particular Conditions."`
	Page             int          `json:"page,omitzero" doc:"The page on which the clause starts."`
	TotalTimeBars    int          `json:"total_time_bars" doc:"The length of time_bars."`
	HasStrictTimeBar bool         `json:"has_strict_time_bar" doc:"True for any hard bar, and for forfeiture wording with no period."`
	LLMUsed          bool         `json:"llm_used" doc:"True if a model's reply was applied."`
	TimeBars         []Bar        `json:"time_bars" doc:"The bars in reading order."`
	OtherLimits      []OtherLimit `json:"other_limits" doc:"Forfeiture wording that is tied to no period."`
	Notices          []string     `json:"notices,omitzero" doc:"What the reader should know about the result as a whole."`

	// Place is where the clause's own text stands in the source, in bytes.
	Place Place `json:"-"`
	// ModelFailure says why a model was of no use. The result is then that of the rules alone.
	ModelFailure error `json:"-"`
}

// Register is the time bars of one file.
type Register struct {
	File        string   `json:"file" doc:"The file's name as given."`
	Clauses     []Result `json:"clauses" doc:"One result for each clause that holds a bar or another limit, in reading order."`
	UnreadPages []int    `json:"unread_pages,omitzero" doc:"Pages that show text which could not be read. Their bars are missing."`
	Notices     []string `json:"notices" doc:"What the reader should know about the file, such as unread pages."`

	// Lang is the language of the notes and notices.
	Lang lang.Lang `json:"-"`
	// ModelFailure says why a model was of no use. The register is then that of the rules alone.
	ModelFailure error `json:"-"`
}

// Options adjust the register of a document.
type Options struct {
	// Lang is the language of notes and notices. The zero value follows the document.
	Lang   lang.Lang
	Filter Filter
	// Events holds the typed date of each trigger, by the id of a bar or a clause.
	Events map[string]string
	// Calendar says which days are worked. It may be nil unless business days are counted.
	Calendar *calendar.Calendar
}

// Filter keeps the bars that meet all of its non-empty fields, and within a
// field any one value.
type Filter struct {
	Clauses    []string     `json:"clauses,omitzero" doc:"Clause numbers. A number takes in its sub-clauses: 20 keeps 20.1(a)."`
	Parties    []string     `json:"parties,omitzero" doc:"Words that the party must contain, in any case."`
	Strictness []Strictness `json:"strictness,omitzero" doc:"Any of hard_bar, soft_bar and advisory."`
}
