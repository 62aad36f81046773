package verify

import (
	"slices"
	"strings"

	"github.com/proviso/proviso/ship"
)

// explore returns what the rulebook may answer once the missing facts are
// known. A branch that still needs a fact allows any value. There is none if the
// question is not covered.
func (c *check) explore(from ship.Result) []ship.Result {
	const mostBranches = 120
	var branches []ship.Result
	for queue := []ship.Result{from}; len(queue) > 0; queue = queue[1:] {
		r := queue[0]
		switch {
		case r.Status == ship.NotCovered:
		case r.Status == ship.Answered || !offersBranches(r) || len(branches)+len(queue) > mostBranches:
			branches = append(branches, r)
		default:
			for _, option := range r.Clarifications[0].Options {
				// An option that changes nothing would be offered for ever.
				if next := c.ask(r.Facts.With(option.Facts)); next.Answer != r.Answer {
					queue = append(queue, next)
				} else {
					branches = append(branches, next)
				}
			}
		}
	}
	return branches
}

// offersBranches is false where the missing fact is a figure, or a room that could be of any category.
func offersBranches(r ship.Result) bool {
	first := r.Clarifications[0]
	return len(first.Options) > 0 && (len(r.Cells) > 0 || !strings.HasPrefix(first.Fact, "space_"))
}

// ask follows up with other facts. Facts that the rulebook refuses lead nowhere.
func (c *check) ask(facts ship.Facts) ship.Result {
	c.asked++
	r, err := c.book.Ask(ship.Request{Facts: facts, On: c.request.On, Lang: c.lang})
	if err != nil {
		return ship.Result{Status: ship.NotCovered}
	}
	return r
}

// conclude records a claim that some branch allows. It settles the answer only if all do.
func (c *check) conclude(k claim, worded string, allows func(ship.Result) bool) {
	if slices.ContainsFunc(k.branches, func(b ship.Result) bool { return b.Status != ship.Answered || !allows(b) }) {
		c.needsFact(k.mention)
		return
	}
	// The right value for the wrong case is no conclusion.
	if !k.elsewhere {
		c.agree(worded)
		c.concluded = true
	}
}

// rulebookSays words the correction: the conclusion of each branch, with its citation.
func (c *check) rulebookSays(branches []ship.Result) string {
	const most = 4
	var conclusions []string
	for _, b := range branches {
		line, _, _ := strings.Cut(b.Answer, "\n")
		if len(b.Citations) > 0 {
			line += c.lang.Sprintf(" (%s)", "（%s）", b.Citations[0])
		}
		if !slices.Contains(conclusions, line) && len(conclusions) < most {
			conclusions = append(conclusions, line)
		}
	}
	if len(conclusions) == 1 {
		return c.lang.Pick("The rulebook gives: ", "规则库的结论：") + conclusions[0]
	}
	return c.lang.Pick("Depending on what the question leaves open, the rulebook gives: ", "视问题未给出的条件，规则库的结论为：") + strings.Join(conclusions, c.lang.Pick("; or ", "；或"))
}

func (c *check) conflicting(k claim, worded string) {
	c.warn(ConflictingClaim, k.mention, c.lang.Sprintf("The answer also states %s, which does not hold for this case.", "回答还提到 %s，它不适用于所问情形。", worded),
		c.lang.Pick("Say what it is for, or leave it out.", "请说明其适用对象，或将其删去。"))
}
