package verify

import (
	"slices"

	"github.com/proviso/proviso/lang"
	"github.com/proviso/proviso/ship"
)

// opening returns the first sentence that is no heading.
func (p *passage) opening() *sentence {
	var opening *sentence
	for _, s := range p.sentences {
		if s.index == 0 {
			opening = s
		}
	}
	return opening
}

// reply returns the bare yes or no that the passage opens with.
func (p *passage) reply() (yes, replied bool) {
	s := p.opening()
	if s == nil {
		return false, false
	}
	i := 0
	for s.isMark(i+1, ":") && s.is(i, "concludes") || s.isMark(i+2, ":") && s.is(i+1, "concludes") || s.isMark(i, ":") || s.is(i, "concludes") {
		i++
	}
	return s.is(i, "yes"), s.is(i, "yes", "no") && s.breaks(i+1)
}

func (p *passage) asksYesOrNo() bool { return p.has("asks_need", "asks_leave", "enough") && !p.has("what") }

func demands(o ship.Outcome) bool { return o == ship.Required || o == ship.NotRequired }

func outcomeOf(demand, yes bool) ship.Outcome {
	switch {
	case demand && yes:
		return ship.Required
	case demand:
		return ship.NotRequired
	case yes:
		return ship.Allowed
	}
	return ship.Prohibited
}

// checkOutcome checks the answer to a question of yes or no.
func (c *check) checkOutcome() {
	i := slices.IndexFunc(c.branches, func(b ship.Result) bool { return b.Outcome != "" })
	if i < 0 {
		return
	}
	s, outcome := c.statedOutcome(demands(c.branches[i].Outcome))
	if outcome == "" {
		return
	}
	k := claim{mention: &mention{sentence: s}}
	k.branches, _ = c.fitting(c.book.ReadFacts(s.quote()))
	fits := func(b ship.Result) bool { return b.Outcome == outcome }
	if slices.ContainsFunc(k.branches, func(b ship.Result) bool { return fits(b) || b.Outcome == "" || demands(b.Outcome) != demands(outcome) }) {
		if len(c.expected.Figures) == 0 || c.question.asksYesOrNo() {
			c.conclude(k, outcomeWords(outcome).In(c.lang), fits)
		}
		return
	}
	c.refute(OutcomeMismatch, k.mention, c.lang.Sprintf("The answer says “%s”, but the outcome is “%s”.", "回答的结论是“%s”，但应为“%s”。",
		outcomeWords(outcome).In(c.lang), outcomeWords(k.branches[0].Outcome).In(c.lang)), c.rulebookSays(k.branches))
}

// statedOutcome trusts a bare yes or no only where the question asks the way round that the rule answers.
func (c *check) statedOutcome(demand bool) (*sentence, ship.Outcome) {
	q := c.question
	direct := !q.has("inverts") && (demand && q.has("asks_need") && !q.has("asks_leave", "enough") || !demand && q.has("asks_leave", "enough"))
	if yes, replied := c.answer.reply(); replied && direct {
		return c.answer.opening(), outcomeOf(demand, yes)
	}
	concluding := slices.DeleteFunc(slices.Clone(c.answer.sentences), func(s *sentence) bool { return !s.has("concludes", "so") && !s.under.has("concludes") })
	slices.Reverse(concluding)
	opening := slices.DeleteFunc(slices.Clone(c.answer.sentences), func(s *sentence) bool { return s.index > 0 })
	for _, s := range slices.Concat(concluding[:min(len(concluding), 1)], opening) {
		if yes, stated := s.outcome(demand); stated {
			return s, outcomeOf(demand, yes)
		}
	}
	return nil, ""
}

// outcome reads "is not required" or 禁止排放, unless the sentence hedges it or says both.
func (s *sentence) outcome(demand bool) (yes, stated bool) {
	affirms, denies := "allowed", "banned"
	if demand {
		affirms, denies = "required", "exempt"
	}
	start := 0
	for i := range s.tokens {
		if s.is(i, "turn") || s.is(i, "so") && s.is(i, "break") {
			start = i
		}
	}
	var said []bool
	for i := start; i < len(s.tokens); i++ {
		if s.is(i, "unless", "aside") || s.is(i, "if") && len(said) == 0 || s.isMark(i, "?") {
			return false, false
		}
		if s.is(i, affirms, denies) {
			said = append(said, s.is(i, denies) == s.negated(i))
		}
	}
	return slices.Contains(said, true), len(said) > 0 && !slices.Contains(said, !said[0])
}

// negated reports whether a denial stands before token i in its clause.
func (s *sentence) negated(i int) bool {
	for j := i - 1; j >= i-farthest && !s.breaks(j); j-- {
		if s.is(j, "not") && !s.is(j, "firm") {
			return true
		}
	}
	return false
}

func outcomeWords(o ship.Outcome) lang.Text {
	return map[ship.Outcome]lang.Text{
		ship.Required:    {EN: "required", ZH: "需要"},
		ship.NotRequired: {EN: "not required", ZH: "不需要"},
		ship.Allowed:     {EN: "allowed", ZH: "允许"},
		ship.Prohibited:  {EN: "not allowed", ZH: "不允许"},
	}[o]
}
