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

// claim is a mention with the branches that it speaks of.
type claim struct {
	*mention
	branches []ship.Result
	// elsewhere is true if its words speak of another ship, other rooms or the other division.
	elsewhere bool
	// narrowed is true if its words pick some of the branches.
	narrowed bool
}

// claims returns the mentions that the answer stands by, for whichever case.
func (c *check) claims(keep func(*mention) bool) []claim {
	var claims []claim
	placed := map[string]claim{}
	for _, m := range c.answer.mentions {
		if m.stance > conditional || !keep(m) {
			continue
		}
		context := m.context()
		if under := m.sentence.under; under != nil && len(c.book.ReadFacts(context)) == 0 {
			context = under.quote() + ", " + context
		}
		place, known := placed[context]
		if !known {
			place = c.place(context)
			placed[context] = place
		}
		place.mention = m
		claims = append(claims, place)
	}
	// One value for an open question stands or falls with all that the answer says of the ship.
	if len(claims) == 1 && len(c.branches) > 1 && !claims[0].narrowed && claims[0].stance == asserted && !c.answer.has("if") {
		claims[0].branches, _ = c.fitting(c.book.ReadFacts(c.request.Answer))
	}
	return claims
}

// mostAsked bounds the look-ups that one answer can cause beyond those for each of its sentences.
const mostAsked = 3000

func isOpen(b ship.Result) bool { return b.Status != ship.Answered }

func (c *check) place(context string) claim {
	said := c.book.ReadFacts(context)
	branches, fits := c.fitting(said)
	place := claim{branches: branches, elsewhere: !fits, narrowed: len(branches) < len(c.branches)}
	if fits && len(said) > 0 && c.expected.Status == ship.NeedsClarification && c.asked < mostAsked {
		// The answer may supply what the question left out, such as a length or a flashpoint.
		if supplied := c.explore(c.ask(said.With(c.expected.Facts))); len(supplied) > 0 && !slices.ContainsFunc(supplied, isOpen) {
			place.narrowed = place.narrowed || slices.ContainsFunc(branches, isOpen)
			place.branches = slices.Concat(supplied, slices.DeleteFunc(slices.Clone(branches), isOpen))
			return place
		}
	}
	if fits && c.aboutFire() {
		place.elsewhere = c.otherDivision(branches[0], context)
	} else if fits && len(said) > 0 {
		place.elsewhere = c.leadsElsewhere(branches[0].Facts.With(said))
	}
	return place
}

// fitting returns the branches for a ship of which something is said, or all if it is none of them.
func (c *check) fitting(said ship.Facts) (branches []ship.Result, fits bool) {
	if len(said) == 0 {
		return c.branches, true
	}
	return narrow(c.branches, func(b ship.Result) bool {
		applies, _ := c.book.Match(b.Facts, said) // Both are the rulebook's own.
		return applies != ship.DoesNotApply
	})
}

func narrow(branches []ship.Result, keep func(ship.Result) bool) (kept []ship.Result, found bool) {
	for _, b := range branches {
		if keep(b) {
			kept = append(kept, b)
		}
	}
	if len(kept) == 0 {
		return branches, false
	}
	return kept, true
}

// leadsElsewhere reports whether facts give an answer that is none of the question's.
func (c *check) leadsElsewhere(facts ship.Facts) bool {
	r := c.ask(facts)
	if r.Table != "" && !slices.ContainsFunc(c.branches, func(b ship.Result) bool { return b.Table == r.Table || b.Table == "" }) {
		return true
	}
	return r.Status == ship.Answered && !slices.ContainsFunc(c.branches, func(b ship.Result) bool {
		return b.Table == r.Table && (b.Status != ship.Answered || b.Outcome == r.Outcome && slices.Equal(b.Values, r.Values) && sharesCell(b, r))
	})
}

// principal divides claims into those that carry the answer and the rest that
// it states outright. A value for another case, or under a condition, carries
// the answer only if nothing else does: that is how a mistaken ship is caught.
func principal(claims []claim, holds func(claim) bool) (main, rest []claim) {
	direct := slices.DeleteFunc(slices.Clone(claims), func(k claim) bool { return k.elsewhere || k.stance != asserted && !k.narrowed })
	if len(direct) == 0 {
		return fallback(claims, holds), nil
	}
	lead := slices.MaxFunc(direct, func(a, b claim) int { return a.weight() - b.weight() })
	for _, k := range direct {
		if k.mention == lead.mention || k.conclusive || k.narrowed || k.demanded && k.sentence.has("turn") && k.sentence.infers() {
			main = append(main, k)
		} else {
			rest = append(rest, k)
		}
	}
	return main, rest
}

func fallback(claims []claim, holds func(claim) bool) []claim {
	for _, prefer := range []func(claim) bool{
		func(k claim) bool { return !k.elsewhere && holds(k) },
		func(k claim) bool { return !k.elsewhere },
		func(k claim) bool { return k.stance == asserted && k.firm() },
		func(k claim) bool { return k.stance == asserted && holds(k) },
		func(k claim) bool { return k.stance == asserted },
	} {
		if i := slices.IndexFunc(claims, prefer); i >= 0 {
			return claims[i : i+1]
		}
	}
	return nil
}

// conclude records a claim that some branch allows. It settles the answer only if all do.
func (c *check) conclude(k claim, worded string, allows func(ship.Result) bool) {
	if slices.ContainsFunc(k.branches, func(b ship.Result) bool { return b.Status != ship.Answered || !allows(b) }) {
		c.needsFact(k.mention)
		return
	}
	c.agree(worded)
	c.concluded = true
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
