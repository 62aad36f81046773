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

func (p *passage) asksYesOrNo() bool {
	return p.has("asks_need", "asks_leave", "enough") && !p.has("what")
}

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

// verdict is a yes or no that a sentence gives, with the branches that it speaks of.
type verdict struct {
	claim
	outcome ship.Outcome
}

// checkOutcome checks a yes or no. An answer that says both is not refuted, since one may be the general rule.
func (c *check) checkOutcome() {
	i := slices.IndexFunc(c.branches, func(b ship.Result) bool { return b.Outcome != "" })
	if i < 0 {
		return
	}
	verdicts := c.verdicts(demands(c.branches[i].Outcome))
	if len(verdicts) == 0 {
		return
	}
	switch v, l := verdicts[0], c.lang; {
	case !slices.ContainsFunc(verdicts, verdict.holds):
		c.refute(OutcomeMismatch, v.mention, l.Sprintf("The answer says “%s”, but the outcome is “%s”.", "回答的结论是“%s”，但应为“%s”。",
			outcomeWords(v.outcome).In(l), outcomeWords(v.branches[0].Outcome).In(l)), c.rulebookSays(v.branches))
	case !v.holds():
		c.conflicting(v.claim, "“"+outcomeWords(v.outcome).In(l)+"”")
	case c.question.asksYesOrNo():
		c.conclude(v.claim, outcomeWords(v.outcome).In(l), func(b ship.Result) bool { return b.Outcome == v.outcome })
	}
}

func (v verdict) holds() bool {
	return slices.ContainsFunc(v.branches, func(b ship.Result) bool {
		return b.Outcome == v.outcome || b.Outcome == "" || demands(b.Outcome) != demands(v.outcome)
	})
}

// verdicts returns what the answer's summing-up and its opening say. A bare yes
// or no is trusted only where the question asks the way round that the rule answers.
func (c *check) verdicts(demand bool) []verdict {
	q := c.question
	direct := !q.has("inverts") && (demand && q.has("asks_need") && !q.has("asks_leave") || !demand && q.has("asks_leave", "enough"))
	if yes, replied := c.answer.reply(); replied && direct {
		return []verdict{{claim{mention: &mention{sentence: c.answer.opening()}, branches: c.branches}, outcomeOf(demand, yes)}}
	}
	var verdicts []verdict
	for _, s := range c.answer.sentences {
		sums := s.has("concludes") || s.infers() || s.under.has("concludes") && s.index <= s.under.index+1
		if s.index > 0 && !sums && (s.index > 1 || len(verdicts) > 0) {
			continue
		}
		first, last, yes := s.outcome(demand)
		if last < 0 {
			continue
		}
		branches, fits := c.fitting(c.book.ReadFacts(s.text(first, s.nextBreak(last, len(s.tokens), false))))
		if v := (verdict{claim{mention: &mention{sentence: s}, branches: branches}, outcomeOf(demand, yes)}); fits && sums {
			verdicts = slices.Insert(verdicts, 0, v)
		} else if fits {
			verdicts = append(verdicts, v)
		}
	}
	return verdicts
}

// outcome reads the first "is not required" or 禁止排放 after any "so". It
// returns the tokens that say it; last is -1 if there is none, or it is hedged.
func (s *sentence) outcome(demand bool) (first, last int, yes bool) {
	affirms, denies := "allowed", "banned"
	if demand {
		affirms, denies = "required", "exempt"
	}
	for i := range s.tokens {
		if s.is(i, "so") && s.is(i, "break") {
			first = i
		}
	}
	for last = first; last < len(s.tokens) && !s.is(last, "if", "aside", "beside"); last++ {
		if !s.is(last, affirms, denies) {
			continue
		}
		yes = s.is(last, denies) == s.negated(last)
		// "Prohibited unless" and "required only above" state a rule, and not how this case falls.
		hedged := s.isMark(len(s.tokens)-1, "?") || s.is(last+1, "if") || !yes && !demand && s.has("unless")
		if !hedged {
			return first, last, yes
		}
		break
	}
	return first, -1, false
}

// negated reads "not required", "needs no" and "no system is required".
func (s *sentence) negated(i int) bool {
	if s.at(i+1).Text == "no" || s.at(i+1).Text == "not" {
		return true
	}
	linked := true
	for j := i - 1; j >= i-farthest && !s.breaks(j); j-- {
		if s.is(j, "not") && (linked || s.at(j).Text == "no" && s.breaks(j-1)) {
			return true
		}
		linked = linked && s.is(j, "link")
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
