package deadline

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/proviso/proviso/deadline/internal/passage"
	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/internal/text"
)

// ruleSubstitute names the bars that are a new period for an old one: "for 28 days substitute 14 days".
const ruleSubstitute = passage.RuleSubstitute

// mostCounterparts bounds the bars that are compared with one bar, and the amendments shown on it.
const mostCounterparts = 24

// pairConditions marks each bar of the General Conditions that a Particular
// Condition of the same number may amend, and the bar that amends it.
func (b *builder) pairConditions() {
	general := map[string][]int{}
	var particular []int
	pairAll := func() {
		for _, i := range particular {
			b.pairUnit(&b.units[i], general)
		}
	}
	for i := range b.units {
		switch host := b.host(&b.units[i]); {
		case host.Conditions == document.ParticularConditions:
			particular = append(particular, i)
		case host.Conditions == document.GeneralConditions && host.Kind == document.Part && len(particular) > 0 && b.hasGeneralPart(general):
			// The file goes on with another contract.
			pairAll()
			general, particular = map[string][]int{}, nil
		case !b.units[i].bars.Empty() && (host.Conditions == document.GeneralConditions || host.Part == ""):
			b.indexUnder(general, i)
		}
	}
	pairAll()
}

func (b *builder) hasGeneralPart(index map[string][]int) bool {
	for _, units := range index {
		if b.host(&b.units[units[len(units)-1]]).Conditions == document.GeneralConditions {
			return true
		}
	}
	return false
}

// indexUnder lists a unit under its own number and under its sub-clause's: 19.1.2 under 19.1 too.
func (b *builder) indexUnder(index map[string][]int, unit int) {
	for number := numberOf(b.host(&b.units[unit])); number != ""; {
		if listed := index[number]; len(listed) < mostCounterparts {
			index[number] = append(listed, unit)
		}
		number = number[:max(0, strings.LastIndexByte(number, '.'))]
		if !strings.Contains(number, ".") {
			break
		}
	}
}

func numberOf(c *document.Clause) string {
	if c.Kind == document.Part {
		return ""
	}
	return c.Label
}

// pairUnit pairs the bars of a Particular Condition with those that bear its number.
func (b *builder) pairUnit(u *unit, general map[string][]int) {
	host, bars := b.host(u), b.barsOf(u)
	for i := range bars {
		number := numberOf(host)
		if bars[i].Cell != nil {
			number = cmp.Or(bars[i].Cell.Clause, number)
		}
		if other, part := b.counterpart(&bars[i], general[number]); other != nil {
			b.pair(other, part, &bars[i], host.Part)
		} else if number != numberOf(host) {
			b.markAmended(general[number], Amendment{Part: host.Part, Clause: number, Page: bars[i].Page})
		}
	}
	// Wording with no period may still change or delete the bars of its own clause.
	if strings.TrimSpace(b.doc.Text[host.Body:b.doc.Clauses[u.clauses.End-1].End]) != "" {
		b.markAmended(general[numberOf(host)], Amendment{Part: host.Part, Clause: host.ID, Page: b.doc.PageAt(host.Start)})
	}
}

// markAmended gives an amendment to each bar of some units that has none yet.
func (b *builder) markAmended(units []int, amendment Amendment) {
	for _, u := range units {
		bars := b.barsOf(&b.units[u])
		for i := range bars[:min(len(bars), mostCounterparts)] {
			if len(bars[i].AmendedBy) == 0 {
				bars[i].AmendedBy = []Amendment{amendment}
			}
		}
	}
}

// counterpart returns the general bar that a particular one most likely
// replaces, with its part, or nil if none of them is about the same thing.
func (b *builder) counterpart(particular *Bar, units []int) (best *Bar, part string) {
	if len(units) == 0 {
		return nil, ""
	}
	wording := text.Key(particular.Context)
	if particular.Cell != nil {
		wording = text.Key(particular.Cell.Row) + " " + wording
	}
	var only *Bar
	bestFit, alike, onlyPart := 0.0, 0, ""
	for _, u := range units {
		bars, itsPart := b.barsOf(&b.units[u]), b.host(&b.units[u]).Part
		for i := range bars[:min(len(bars), mostCounterparts)] {
			general := &bars[i]
			if (general.Period.Unit == NoUnit) != (particular.Period.Unit == NoUnit) {
				continue
			}
			if fit := pairFit(general, particular, wording); fit > bestFit {
				best, bestFit, part = general, fit, itsPart
			}
			only, onlyPart, alike = general, itsPart, alike+1
		}
	}
	// "Replace 28 days with 14 days" shares no word with the bar that it amends.
	if best == nil && alike == 1 && particular.Rule == ruleSubstitute {
		return only, onlyPart
	}
	return best, part
}

// pairFit rates how much of a general bar's act and event a particular bar's wording repeats.
func pairFit(general, particular *Bar, wording string) float64 {
	const least = 0.2
	action := text.Key(general.ActionRequired)
	fit := max(passage.Likeness(action, wording), passage.Likeness(text.Key(particular.ActionRequired), action))
	if particular.Rule == ruleSubstitute && strings.Contains(wording, strconv.FormatFloat(general.Period.Value, 'f', -1, 64)) {
		fit += 2
	}
	if fit < least {
		return 0
	}
	fit += passage.Likeness(text.Key(general.TriggerEvent), wording) / 2
	if general.Period.Direction == particular.Period.Direction {
		fit += 0.05
	}
	if len(general.AmendedBy) > 0 && general.AmendedBy[0].ID != "" {
		fit /= 2 // it has found its counterpart already
	}
	if general.Strictness == HardBar {
		fit += 0.1 // of two that fit alike, the dangerous one must not go unmarked
	}
	return fit
}

func (b *builder) pair(general *Bar, generalPart string, particular *Bar, particularPart string) {
	shortened := leavesLessTime(particular.Period, general.Period)
	describe := func(bar *Bar, part string) Amendment {
		period := bar.Period
		return Amendment{Part: part, Clause: bar.Clause, Page: bar.Page, ID: bar.ID, DeadlineText: bar.DeadlineText, Period: &period, Shortened: shortened}
	}
	particular.Amends = append(particular.Amends, describe(general, generalPart))
	general.AmendedBy = slices.DeleteFunc(general.AmendedBy, func(a Amendment) bool { return a.ID == "" })
	if len(general.AmendedBy) < mostCounterparts {
		general.AmendedBy = append(general.AmendedBy, describe(particular, particularPart))
	}
	if general.Strictness == HardBar && particular.Consequence == "" && particular.Period.Unit != NoUnit {
		// The new period takes the place of the old one, and its consequence with it.
		particular.Strictness, particular.ConsequenceClause = HardBar, cmp.Or(general.ConsequenceClause, general.Clause)
		particular.Consequence, particular.Places.Consequence = general.Consequence, general.Places.Consequence
	}
}

// leavesLessTime reports whether a new period makes a party act sooner than an old one.
func leavesLessTime(amended, original Period) bool {
	if amended.Value == 0 || original.Value == 0 || amended.Direction != original.Direction {
		return false
	}
	if amended.Direction == Before {
		return amended.hours() > original.hours()
	}
	return amended.hours() < original.hours()
}

// hours is a period's rough length, for comparing two of different units.
func (p Period) hours() float64 {
	switch p.Unit {
	case Hour:
		return p.Value
	case BusinessDay:
		return p.Value * 24 * 7 / 5
	default:
		return float64(p.NominalDays()) * 24
	}
}
