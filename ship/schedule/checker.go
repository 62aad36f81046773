package schedule

import (
	"fmt"
	"slices"
	"strings"

	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/lang"
	"github.com/proviso/proviso/ship"
)

// checker checks the divisions of one ship.
type checker struct {
	book *ship.Rulebook
	ship ship.Facts
	lang lang.Lang
	// class is the ships that her tables are for, in words.
	class  string
	result Result

	// A schedule repeats a few names, pairs and ratings many times.
	spaces       memo[string, ship.Facts]
	requirements memo[string, *requirement]
	ratings      memo[string, string]
	conditions   memo[string, ship.Facts]
	divisions    memo[string, ship.Value]
	assumed      map[string]bool
}

type memo[K comparable, V any] map[K]V

func (m *memo[K, V]) get(key K, compute func() V) V {
	value, ok := (*m)[key]
	if !ok {
		if *m == nil {
			*m = memo[K, V]{}
		}
		value = compute()
		(*m)[key] = value
	}
	return value
}

// newChecker refuses a ship whose tables are not known, since no row could then be told.
func newChecker(book *ship.Rulebook, facts ship.Facts, l lang.Lang) (*checker, error) {
	if err := book.Validate(facts); err != nil {
		return nil, err
	}
	facts = shipAlone(facts)
	probe, err := book.LookUp(ship.Division{Ship: facts, Spaces: [2]string{"(1)", "(1)"}, Lang: l})
	if err != nil {
		return nil, err
	}
	if probe.Status != ship.Answered {
		why, _, _ := strings.Cut(probe.Answer, "\n")
		if len(probe.Missing) > 0 {
			why = fmt.Sprintf("the fire tables cannot be chosen without %s", strings.Join(probe.Missing, " and "))
		}
		return nil, invalid.Field("ship", "%s", why)
	}
	table, err := book.Table(probe.Table, nil, probe.Lang)
	class, _, _ := strings.Cut(table.Title, probe.Lang.Pick(": ", "："))
	return &checker{
		book: book, ship: facts, lang: probe.Lang, class: strings.ToLower(class), assumed: map[string]bool{},
		result: Result{Findings: []Finding{}, Assumptions: []string{}, Notices: []string{}, Edition: probe.Edition, Lang: probe.Lang},
	}, err
}

// shipAlone drops the division that facts from a conversation may still hold.
func shipAlone(facts ship.Facts) ship.Facts {
	alone := ship.Facts{}
	for name, value := range facts {
		if !strings.HasPrefix(name, "space_") && !slices.Contains([]string{"topic", "pending", "lang", "division"}, name) {
			alone[name] = value
		}
	}
	return alone
}

func (c *checker) check(d Division) Finding {
	facts, problem := c.facts(d)
	if problem != "" {
		return untold(d, problem)
	}
	f := c.judge(d, c.require(facts), c.ratings.get(d.Fitted, func() string { return readFitted(d.Fitted) }))
	if f.Verdict == Meets && impairs(d.Remarks) {
		f.Verdict, f.Reason = CannotTell, c.lang.Pick("The rating is enough, but the remarks put its condition in doubt.", "等级满足要求，但备注表明其状况存疑。")
	}
	return f
}

func untold(d Division, reason string) Finding {
	return Finding{Division: d, Verdict: CannotTell, Reason: reason, Required: []string{}, Cells: []ship.Cell{}}
}

func (c *checker) add(f Finding) {
	c.result.Findings = append(c.result.Findings, f)
	switch f.Verdict {
	case Meets:
		c.result.Meets++
	case FallsShort:
		c.result.FallsShort++
	case CannotTell:
		c.result.CannotTell++
	}
}

func (c *checker) assume(assumptions ...string) {
	for _, assumption := range assumptions {
		if !c.assumed[assumption] {
			c.assumed[assumption], c.result.Assumptions = true, append(c.result.Assumptions, assumption)
		}
	}
}

func (c *checker) sentences(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), c.lang.Pick(" ", ""))
}
