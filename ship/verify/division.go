package verify

import (
	"slices"
	"strings"

	"github.com/proviso/proviso/ship"
	"github.com/proviso/proviso/ship/internal/rating"
)

func (c *check) aboutFire() bool { return slices.Contains(c.expected.Topics, "fire-divisions") }

// checkDivision checks the table against the ship and the division, and the rating against the cell.
func (c *check) checkDivision() {
	ratings, tables := c.ratingClaims(), c.tableClaims()
	followTables(ratings, tables)
	// "The cell reads A-15/A-0" only leads up to the one that is chosen.
	if len(c.expected.Values) == 1 && slices.ContainsFunc(ratings, func(k claim) bool { return len(k.values) == 1 && k.stance == asserted && k.firm() && !k.elsewhere }) {
		ratings = slices.DeleteFunc(ratings, func(k claim) bool { return len(k.values) > 1 && statesRating(k) })
	}
	main, rest := principal(withoutSuperseded(ratings), statesRating)
	c.result.HasTableLookup = c.result.HasTableLookup || len(ratings)+len(tables) > 0
	c.checkTables(tables, main)
	if c.expected.Status == ship.Answered && len(c.expected.Values) == 0 {
		// Only the table was asked for.
		c.concluded = len(c.result.Checked) > 0
		return
	}
	for _, k := range main {
		c.checkRating(k)
	}
	for _, k := range rest {
		if !statesRating(k) && !c.harmless(k) {
			c.conflicting(k, c.ratings(k.values))
		}
	}
	if len(main) == 0 {
		c.checkDenials()
	}
	c.checkReply()
}

// withoutSuperseded drops the printed rating of "the table has A-0, but note e allows B-0".
func withoutSuperseded(claims []claim) []claim {
	i := slices.IndexFunc(claims, func(k claim) bool { return !k.elsewhere })
	if i < 0 || i+1 == len(claims) {
		return claims
	}
	printed, next := claims[i], claims[i+1]
	turns := next.sentence.has("turn")
	var superseded bool
	switch noted := next.sentence.has("footnote"); {
	case next.elsewhere || slices.Equal(printed.values, next.values):
	case statesRating(printed):
		// A footnote is claimed that the cell does not have.
		superseded = noted && turns && next.stance == asserted && !next.footnoted()
	case prints(printed.branches[0], printed.values[0]) && statesRating(next):
		superseded = noted && turns || next.stance == asserted && (noted || turns || next.sentence.infers())
	}
	if superseded {
		return slices.Delete(claims, i, i+1)
	}
	return claims
}

// harmless reports whether a further rating is one that the rulebook brings up itself, in the cell or a note.
func (c *check) harmless(k claim) bool {
	b := k.branches[0]
	return prints(b, k.values[0]) || !k.vague && k.values[0] != "C" && strings.Contains(b.Answer, k.values[0]) && (!k.firm() || k.coloured || k.sentence.has("reference", "allowed"))
}

// ratingClaims leaves out a higher rating that is only said to do as well: the
// asker's own, or one that follows the requirement.
func (c *check) ratingClaims() []claim {
	offered, named := c.offeredRating(), false
	asksIfEnough := c.question.has("enough", "asks_leave")
	claims := c.claims(func(m *mention) bool {
		if m.kind != ratingKind {
			return false
		}
		if c.exceeds(m.values[0]) && m.sentence.has("allowed") && (m.stance == conditional || named) {
			return false
		}
		named = named || m.stance == asserted && m.demanded && slices.Equal(m.values, c.expected.Values)
		return m.values[0] != offered || !asksIfEnough || !c.exceeds(offered)
	})
	return withoutGlosses(claims)
}

// withoutGlosses leaves out "A class" and "steel" where they only describe a full rating.
func withoutGlosses(claims []claim) []claim {
	some := func(test func(claim) bool) bool { return slices.ContainsFunc(claims, test) }
	precise := some(func(k claim) bool { return !k.vague && (k.firm() || k.stance == asserted && !k.elsewhere) })
	switch {
	case !precise && some(func(k claim) bool { return k.vague && statesRating(k) }):
		return slices.DeleteFunc(claims, func(k claim) bool { return k.vague && !statesRating(k) })
	case !some(func(k claim) bool { return !k.vague }):
		return claims
	}
	return slices.DeleteFunc(claims, func(k claim) bool {
		return k.vague && (rating.Of(k.values[0]).Integrity > rating.Unclassed || k.sentence.index > 0 || !statesRating(k))
	})
}

// offeredRating returns the one rating that the question names, or "".
func (c *check) offeredRating() string {
	var named []string
	for _, m := range c.question.mentions {
		if m.kind == ratingKind && !m.vague {
			named = append(named, m.values...)
		}
	}
	if len(named) != 1 {
		return ""
	}
	return named[0]
}

func (c *check) exceeds(offered string) bool {
	return len(c.expected.Values) == 1 && offered != c.expected.Values[0] && rating.Covers(offered, c.expected.Values[0])
}

// followTables holds each rating to the table that is cited for it, where the question allows several.
func followTables(ratings, tables []claim) {
	bySentence := map[*sentence][]claim{}
	for _, t := range tables {
		bySentence[t.sentence] = append(bySentence[t.sentence], t)
	}
	for i, k := range ratings {
		cited := bySentence[k.sentence]
		if len(tables) == 1 {
			cited = tables
		}
		if len(cited) == 1 {
			ratings[i].branches, _ = narrow(k.branches, func(b ship.Result) bool { return slices.Contains(cited[0].values, b.Table) })
		}
	}
}

func statesRating(k claim) bool { return slices.ContainsFunc(k.branches, k.fitsRating) }

// fitsRating accepts alternatives that are offered together if the cell prints them and one is the branch's.
func (k claim) fitsRating(b ship.Result) bool {
	if b.Status != ship.Answered {
		return true
	}
	gives := func(claimed string) bool {
		return slices.ContainsFunc(b.Values, func(value string) bool { return means(claimed, value) })
	}
	return slices.ContainsFunc(k.values, gives) && !slices.ContainsFunc(k.values, func(claimed string) bool {
		return !gives(claimed) && !slices.ContainsFunc(k.branches, func(other ship.Result) bool { return prints(other, claimed) })
	})
}

func prints(b ship.Result, claimed string) bool {
	return slices.ContainsFunc(b.Cells, func(cell ship.Cell) bool {
		return slices.Contains(cell.Possible, claimed) || strings.Contains(cell.Printed, claimed)
	})
}

// means reports whether a claimed rating is a way to state the cell's value.
func means(claimed, value string) bool {
	switch claimed {
	case rating.Steel:
		return value == rating.Asterisk
	case rating.None:
		return value == rating.None || value == "-" || value == "blank"
	case "A", "B":
		return strings.HasPrefix(value, claimed)
	}
	return claimed == value || value == "B" && claimed == "B-0"
}

// footnoted reports whether the claim rests on a footnote that could give it.
func (k claim) footnoted() bool {
	return (k.stance == conditional || k.sentence.has("footnote")) &&
		slices.ContainsFunc(k.branches, func(b ship.Result) bool { return prints(b, k.values[0]) && len(b.Values) > 0 && !noteApplied(b) })
}

func noteApplied(b ship.Result) bool {
	return slices.ContainsFunc(b.Cells, func(cell ship.Cell) bool {
		return slices.ContainsFunc(cell.Notes, func(note ship.Footnote) bool { return note.Applied })
	})
}

func (c *check) checkRating(k claim) {
	l, worded := c.lang, c.ratings(k.values)
	switch b := k.branches[0]; {
	case !statesRating(k) && !k.footnoted():
		c.refute(TableValueMismatch, k.mention, l.Sprintf("The answer gives %s, but the requirement is %s.", "回答给出 %s，但要求为 %s。", worded, c.required(k.branches)), c.cellFix(k.branches))
	case !statesRating(k) || len(b.Values) > 1 && len(k.branches) == 1 && !c.namesAll(b.Values):
		c.warn(NeedsFact, k.mention, l.Sprintf("%s holds only under a footnote whose condition the question does not state.", "%s 仅在脚注条件成立时适用，而问题未说明该条件。", worded), c.notes(b))
	case k.vague && rating.Of(k.values[0]).Minutes == rating.Unstated && b.Status == ship.Answered && b.Values[0] != "B":
		c.warn(NoClaim, k.mention, l.Pick("The answer gives the class but not the insulation time.", "回答只给出了级别，没有给出隔热时间。"), c.cellFix(k.branches))
	default:
		c.conclude(k, worded, k.fitsRating)
	}
}

// namesAll reports whether the answer brings up each alternative of an open footnote.
func (c *check) namesAll(values []string) bool {
	return !slices.ContainsFunc(values, func(value string) bool {
		return !slices.ContainsFunc(c.answer.mentions, func(m *mention) bool { return m.stance != denied && slices.Contains(m.values, value) })
	})
}

func (c *check) ratings(values []string) string { return rating.Word(c.lang, values) }

func (c *check) required(branches []ship.Result) string {
	var values []string
	for _, b := range branches {
		values = append(values, b.Values...)
	}
	slices.Sort(values)
	return c.ratings(slices.Compact(values))
}

// cellFix words the right rating with the place where it is read.
func (c *check) cellFix(branches []ship.Result) string {
	b := branches[0]
	if len(branches) > 1 || len(b.Cells) == 0 || b.Cells[0].Override != "" {
		return c.rulebookSays(branches)
	}
	return c.lang.Sprintf("State %s: Table %s, row (%d), column (%d) (%s).", "应为 %s：表 %s 第（%d）行、第（%d）列（%s）。",
		c.ratings(b.Values), b.Table, b.Cells[0].Row, b.Cells[0].Column, b.Citations[0])
}

func (c *check) notes(b ship.Result) string {
	notes := []string{c.cellFix([]ship.Result{b})}
	for _, note := range b.Cells[0].Notes {
		notes = append(notes, c.lang.Sprintf("Note %s: %s", "注 %s：%s", note.Letter, note.Text))
	}
	return strings.Join(notes, c.lang.Pick(" ", ""))
}
