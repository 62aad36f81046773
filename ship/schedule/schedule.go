// Package schedule checks the fire divisions of a ship, as a designer lists
// them or a surveyor finds them, against SOLAS tables 9.1 to 9.8.
//
// Integrity and insulation are compared separately. Where the schedule or a
// footnote leaves several ratings possible, a division meets the requirement
// only if it meets them all, and falls short only if it meets none.
package schedule

import (
	"strings"

	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/lang"
	"github.com/proviso/proviso/ship"
)

// The limits of one schedule.
const (
	MaxDivisions = 200_000
	// MaxCell is the longest cell that is read, in bytes. A row with a longer one cannot be told.
	MaxCell = 2 << 10
)

// Request is a list of divisions, or one observation in words.
type Request struct {
	Ship        ship.Facts `json:"ship,omitzero" doc:"The ship's facts: at least her type, and a passenger ship's passengers."`
	Divisions   []Division `json:"divisions,omitzero" doc:"The divisions to check."`
	Observation string     `json:"observation,omitzero" doc:"One division in words, with the rating that was found."`
	Lang        lang.Lang  `json:"lang,omitzero" doc:"Language of the prose, zh or en. The default is that of the input."`
}

// Division is one line of a schedule, in the designer's own words.
type Division struct {
	ID        string `json:"id,omitzero"`
	Space1    string `json:"space_1" doc:"A room's name in either language, or a category such as (7)."`
	Space2    string `json:"space_2"`
	Category1 string `json:"category_1,omitzero" doc:"The category number of space 1. It comes before the name."`
	Category2 string `json:"category_2,omitzero"`
	Area1     string `json:"area_1,omitzero" doc:"The floor area of space 1 in square metres."`
	Area2     string `json:"area_2,omitzero"`
	Division  string `json:"division,omitzero" doc:"bulkhead or deck. The default is a bulkhead, unless a space is above."`
	Above     string `json:"above,omitzero" doc:"1, 2, or the name of the space above the deck."`
	Fitted    string `json:"fitted,omitzero" doc:"The rating as fitted, such as A-60 or steel."`
	Remarks   string `json:"remarks,omitzero" doc:"Conditions of footnotes, such as: main vertical zone boundary."`
}

// Verdict is how a fitted rating compares with the required one.
type Verdict string

// The verdicts.
const (
	Meets      Verdict = "meets"
	FallsShort Verdict = "falls_short"
	CannotTell Verdict = "cannot_tell"
)

// Finding is a division with its requirement and verdict.
type Finding struct {
	Division `json:",inline"`
	Sheet    string `json:"sheet,omitzero"`
	Row      int    `json:"row,omitzero" doc:"The row as a spreadsheet numbers it."`

	Verdict     Verdict     `json:"verdict" doc:"meets, falls_short or cannot_tell."`
	Required    []string    `json:"required" doc:"The required rating, or each that may apply."`
	Requirement string      `json:"requirement" doc:"The same in words."`
	Reason      string      `json:"reason" doc:"Why, or what is needed to tell."`
	Citation    string      `json:"citation" doc:"The regulation, table and cell."`
	Defect      string      `json:"defect,omitzero" doc:"For a shortfall, a sentence for the survey report that ends in its reference."`
	Cells       []ship.Cell `json:"cells" doc:"The cell that was read, or each that may apply."`
}

// Result is the findings on a schedule, in its order.
type Result struct {
	Findings    []Finding `json:"findings"`
	Meets       int       `json:"meets"`
	FallsShort  int       `json:"falls_short"`
	CannotTell  int       `json:"cannot_tell"`
	Assumptions []string  `json:"assumptions" doc:"What was taken for granted."`
	Notices     []string  `json:"notices" doc:"Sheets and rows that were not checked."`
	Edition     string    `json:"edition" doc:"The text that the rules rest on."`
	Lang        lang.Lang `json:"lang" doc:"The language of the prose."`
	// Sheets holds the file as it was read, so that it can be written back with the findings.
	Sheets []Sheet `json:"-"`
}

// Check checks a request. Its only errors are [invalid.Error]s in the request.
func Check(book *ship.Rulebook, request Request) (Result, error) {
	switch observed := strings.TrimSpace(request.Observation) != ""; {
	case observed == (len(request.Divisions) > 0):
		return Result{}, invalid.Input("give either divisions or an observation")
	case observed:
		return observe(book, request)
	case len(request.Divisions) > MaxDivisions:
		return Result{}, tooManyDivisions()
	}
	first := request.Divisions[0]
	c, err := newChecker(book, request.Ship, request.Lang.Or(first.Space1+first.Space2))
	if err != nil {
		return Result{}, err
	}
	for _, d := range request.Divisions {
		c.add(c.check(d))
	}
	return c.result, nil
}

func tooManyDivisions() error {
	return invalid.Input("the schedule has more than the limit of %d divisions", MaxDivisions)
}
