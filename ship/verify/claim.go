package verify

import (
	"maps"
	"slices"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/ship"
)

// claim is a mention with the branches that it speaks of.
type claim struct {
	*mention
	branches []ship.Result
	// elsewhere is true if its words speak of another ship, other rooms or the other division.
	elsewhere bool
	// narrowed is true if its words pick some of the branches.
	narrowed bool
	// coloured is true if its clause holds words that are neither plain nor the question's, and may disown it.
	coloured bool
}

// claims returns the mentions that the answer stands by, for whichever case.
func (c *check) claims(keep func(*mention) bool) []claim {
	var claims []claim
	asked := text.Key(c.request.Question)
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
			place = c.place(context, m.unit)
			placed[context] = place
		}
		place.mention, place.coloured = m, m.coloured(asked)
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

// circumstances returns the facts that words state, but for those in the unit of the value that they frame.
func (c *check) circumstances(context, unit string) ship.Facts {
	if c.aboutFire() {
		return c.book.ReadFacts(context)
	}
	said := c.book.ReadCase(context)
	if c.fields == nil {
		c.fields = c.book.Fields(c.lang)
	}
	for _, f := range c.fields {
		own := inMillimetres(ship.Figure{Unit: f.Unit}).Unit == unit && unit != "" || f.Name == "fitted"
		// A word can bring a circumstance along that the question never turned on.
		if own || f.About != "ship" && (f.Kind != "number" || c.expected.Facts[f.Name] == "" && !slices.Contains(c.expected.Missing, f.Name)) {
			delete(said, f.Name)
		}
	}
	maps.DeleteFunc(said, isAboutSpaces)
	return said
}

func (c *check) place(context, unit string) claim {
	said := c.circumstances(context, unit)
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
	lead := direct[0]
	for _, k := range direct[1:] {
		if k.outranks(lead) {
			lead = k
		}
	}
	for _, k := range direct {
		if k.mention == lead.mention || k.conclusive || k.narrowed || k.demanded && k.sentence.has("turn") && k.sentence.infers() {
			main = append(main, k)
		} else {
			rest = append(rest, k)
		}
	}
	return main, rest
}

// outranks reports whether a claim carries the answer rather than an earlier one.
// Writers put a foil first, and wrap it in more words than they give their answer.
func (k claim) outranks(earlier claim) bool {
	return k.rank() > earlier.rank() || k.rank() == earlier.rank() && earlier.coloured && earlier.weight() <= opening
}

func (k claim) rank() weight {
	if w := k.weight(); k.coloured && w < pointed {
		return max(w-2, passing)
	}
	return k.weight()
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
