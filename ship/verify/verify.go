// Package verify checks an answer that anyone wrote, person or model, against
// the ship rulebook.
//
// It asks the rulebook the same question, finds what the answer asserts, as
// against what it denies or only mentions, and compares the two. Where the
// question leaves the result open, only what no branch allows is refuted.
package verify

import (
	"slices"
	"strings"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/lang"
	"github.com/proviso/proviso/ship"
)

// MaxAnswer is the longest answer that is read, in bytes.
const MaxAnswer = 64 << 10

// Request is an answer with the question that it answers.
type Request struct {
	Question string     `json:"question" doc:"The question that was asked."`
	Answer   string     `json:"answer" doc:"The answer to check, as plain text or Markdown."`
	Facts    ship.Facts `json:"facts,omitzero" doc:"What is known of the ship."`
	On       string     `json:"on,omitzero" doc:"The day to take for today, as 2026-03-01."`
	Lang     lang.Lang  `json:"lang,omitzero" doc:"Language of the messages, zh or en. The default is that of the question."`
}

// Verdict is the result of a check.
type Verdict string

// Confirmed means that the answer's conclusion was compared and agrees.
// Unchecked means that it was not shown to be right, nor to be wrong.
const (
	Confirmed Verdict = "confirmed"
	Refuted   Verdict = "refuted"
	Unchecked Verdict = "unchecked"
)

// Level tells a fault from a doubt.
type Level string

// An error refutes the answer. A warning leaves it unchecked.
const (
	LevelError   Level = "ERROR"
	LevelWarning Level = "WARNING"
)

// Type is the kind of a warning.
type Type string

// The kinds of error.
const (
	TableShipTypeMismatch Type = "table_ship_type_mismatch"
	TableDivisionMismatch Type = "table_division_mismatch"
	TableValueMismatch    Type = "table_value_mismatch"
	FigureMismatch        Type = "figure_mismatch"
	TierMismatch          Type = "tier_mismatch"
	OutcomeMismatch       Type = "outcome_mismatch"
)

// The reasons why an answer stays unchecked.
const (
	NotCovered       Type = "not_covered"
	NeedsFact        Type = "needs_fact"
	NoClaim          Type = "no_claim"
	ConflictingClaim Type = "conflicting_claim"
)

// Warning is a fault of the answer, or a reason why it could not be confirmed.
type Warning struct {
	Level         Level  `json:"level" doc:"ERROR refutes the answer; WARNING leaves it unchecked."`
	Type          Type   `json:"type" doc:"Such as table_value_mismatch or needs_fact."`
	Message       string `json:"message"`
	FixSuggestion string `json:"fix_suggestion" doc:"The correction, or what to do next."`
	Quote         string `json:"quote,omitzero" doc:"The sentence of the answer that is meant."`
}

// Result is the verdict on an answer.
type Result struct {
	Verdict          Verdict   `json:"verdict" doc:"confirmed, refuted or unchecked."`
	HasTableLookup   bool      `json:"has_table_lookup" doc:"True if the answer cites a fire table or states a rating from one."`
	ShouldRegenerate bool      `json:"should_regenerate" doc:"True if there is an error."`
	Warnings         []Warning `json:"warnings"`
	Checked          []string  `json:"checked" doc:"The claims that were compared and agree. The rest of the answer is not checked."`
	Rulebook         string    `json:"rulebook" doc:"The rulebook's own answer to the question."`
	Lang             lang.Lang `json:"lang" doc:"The language of the messages."`
}

// Corrections returns each error with its correction, one a line, to hand to the answer's writer.
func (r Result) Corrections() string {
	var lines []string
	for _, w := range r.Warnings {
		if w.Level == LevelError {
			lines = append(lines, w.Message+r.Lang.Pick(" ", "")+w.FixSuggestion)
		}
	}
	return strings.Join(lines, "\n")
}

// check is one answer being checked.
type check struct {
	book    *ship.Rulebook
	request Request
	lang    lang.Lang
	// expected is the rulebook's answer, and branches what it may be once the missing facts are known.
	expected         ship.Result
	branches         []ship.Result
	question, answer *passage
	// concluded is true once the answer's conclusion was compared and agrees.
	concluded bool
	fields    []ship.Field
	rulings   map[string]ruling
	// asked counts the look-ups so far.
	asked  int
	result Result
}

// Check compares an answer with the rulebook. Its only errors are [invalid.Error]s in the request.
func Check(book *ship.Rulebook, request Request) (Result, error) {
	if strings.TrimSpace(request.Answer) == "" {
		return Result{}, invalid.Field("answer", "it is missing or empty")
	}
	if len(request.Answer) > MaxAnswer {
		return Result{}, invalid.Field("answer", "it is longer than the limit of %d bytes", MaxAnswer)
	}
	request.Question, request.Answer = strings.ToValidUTF8(request.Question, "\uFFFD"), strings.ToValidUTF8(request.Answer, "\uFFFD")
	expected, err := book.Ask(ship.Request{Question: request.Question, Facts: request.Facts, On: request.On, Lang: request.Lang})
	if err != nil {
		return Result{}, err
	}
	c := &check{
		book: book, request: request, lang: expected.Lang, expected: expected, rulings: map[string]ruling{},
		question: read(request.Question), answer: read(request.Answer),
		result: Result{Warnings: []Warning{}, Checked: []string{}, Rulebook: expected.Answer, Lang: expected.Lang},
	}
	c.result.HasTableLookup = slices.ContainsFunc(c.answer.mentions, func(m *mention) bool { return m.kind == tableKind && !m.vague })
	switch c.branches = c.explore(expected); {
	case len(c.branches) == 0:
		c.notCovered()
	case c.aboutFire():
		c.checkDivision()
	default:
		c.checkOutcome()
		c.checkFigures()
		c.checkTier()
	}
	return c.finish(), nil
}

func (c *check) notCovered() {
	why, _, _ := strings.Cut(c.expected.Answer, "\n")
	c.warn(NotCovered, nil, why, c.lang.Pick("Check the answer against the regulation's own text.", "请对照法规原文核对该回答。"))
}

func (c *check) refute(kind Type, m *mention, message, fix string) {
	c.add(Warning{Level: LevelError, Type: kind, Message: message, FixSuggestion: fix}, m)
}

func (c *check) warn(kind Type, m *mention, message, fix string) {
	c.add(Warning{Level: LevelWarning, Type: kind, Message: message, FixSuggestion: fix}, m)
}

func (c *check) add(w Warning, m *mention) {
	const mostWarnings = 20
	if m != nil {
		w.Quote = m.sentence.quote()
	}
	said := slices.ContainsFunc(c.result.Warnings, func(other Warning) bool { return other.Message == w.Message })
	if !said && (len(c.result.Warnings) < mostWarnings || w.Level == LevelError && !c.result.ShouldRegenerate) {
		c.result.Warnings = append(c.result.Warnings, w)
	}
	c.result.ShouldRegenerate = c.result.ShouldRegenerate || w.Level == LevelError
}

func (c *check) agree(claim string) {
	if !slices.Contains(c.result.Checked, claim) {
		c.result.Checked = append(c.result.Checked, claim)
	}
}

func (c *check) finish() Result {
	r := &c.result
	if conclusion, _, _ := strings.Cut(c.expected.Answer, "\n"); !c.concluded && c.expected.Status == ship.Answered && strings.HasPrefix(text.Key(c.request.Answer), text.Key(conclusion)) {
		c.agree(c.lang.Pick("the rulebook's own conclusion, word for word", "与规则库逐字相同的结论"))
		c.concluded = true
	}
	switch {
	case r.ShouldRegenerate:
		r.Verdict = Refuted
		r.Warnings = slices.DeleteFunc(r.Warnings, func(w Warning) bool { return w.Level != LevelError })
		return *r
	case len(r.Warnings) > 0:
	case c.concluded:
		r.Verdict = Confirmed
		return *r
	case c.expected.Status == ship.NeedsClarification:
		c.needsFact(nil)
	default:
		c.warn(NoClaim, nil, c.lang.Pick("The answer states no conclusion that the rulebook can compare.", "回答中没有可与规则库比对的结论。"), c.rulebookSays(c.branches))
	}
	r.Verdict = Unchecked
	return *r
}

func (c *check) needsFact(m *mention) {
	var questions []string
	for _, clarification := range c.expected.Clarifications {
		questions = append(questions, clarification.Question)
	}
	c.warn(NeedsFact, m, c.lang.Pick("The answer cannot be confirmed, since the question leaves the result open.", "问题给出的条件不足以确定结果，无法确认该回答。"),
		strings.Join(questions, c.lang.Pick(" ", "")))
}
