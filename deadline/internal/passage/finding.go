package passage

// Unit, Direction and Strictness hold the values that results carry.
type (
	// Unit is what a period counts.
	Unit string
	// Direction says on which side of its event a period lies.
	Direction string
	// Strictness says what missing a bar costs.
	Strictness string
)

// The units, directions and levels of strictness.
const (
	Hour        Unit = "hour"
	Day         Unit = "day"
	BusinessDay Unit = "business_day"
	Week        Unit = "week"
	Month       Unit = "month"
	Year        Unit = "year"
	NoUnit      Unit = "none"

	After       Direction = "after"
	Before      Direction = "before"
	NoDirection Direction = "none"

	Hard     Strictness = "hard_bar"
	Soft     Strictness = "soft_bar"
	Advisory Strictness = "advisory"
)

// unitNames gives each unit of a vocabulary file as a fraction of a Unit.
var unitNames = map[UnitName]struct {
	unit       Unit
	times, per float64
}{
	"minute": {Hour, 1, 60}, "quarter_hour": {Hour, 1, 4}, "hour": {Hour, 1, 1}, "day": {Day, 1, 1}, "business_day": {BusinessDay, 1, 1},
	"week": {Week, 1, 1}, "fortnight": {Week, 2, 1}, "month": {Month, 1, 1}, "quarter": {Month, 3, 1}, "year": {Year, 1, 1},
}

// Period is a length of time as the text states it.
type Period struct {
	Value     float64
	Unit      Unit
	Direction Direction
	// Other is a second number: the far end of a range if Approximate, and
	// otherwise the one in digits where it differs from the one in words.
	Other                             float64
	Clear, Window, Blank, Approximate bool
}

// Unmeasured is the period of a limit with no number, such as "promptly".
var Unmeasured = Period{Unit: NoUnit, Direction: NoDirection}

// Measure returns the period that a value and a second number make with the unit word at token i.
func (p *Passage) Measure(value, other float64, i int) Period {
	u := unitNames[p.vocabulary.units[p.Word(i)]]
	if other == value {
		other = 0
	}
	return Period{Value: value * u.times / u.per, Other: other * u.times / u.per, Unit: u.unit, Direction: After}
}

// partsOfUnit gives how many of the second unit make one of the first. Minutes are a fraction of an hour.
var partsOfUnit = map[[2]Unit]float64{{Year, Month}: 12, {Week, Day}: 7, {Day, Hour}: 24, {Hour, Hour}: 1}

// Plus returns the period that p and a part of its unit make together: two years and six months.
// No unit holds months and days, so their sum is a range between two whole months.
func (p Period) Plus(part Period) (Period, bool) {
	const shortestMonth = 28
	per := partsOfUnit[[2]Unit{p.Unit, part.Unit}]
	switch {
	case p.Blank || part.Blank || p.Other != 0 || part.Other != 0:
	case part.Value < per:
		p.Value, p.Unit = p.Value*per+part.Value, part.Unit
		return p, true
	case (p.Unit == Year || p.Unit == Month) && part.Unit == Day && part.Value < shortestMonth:
		p.Other, p.Approximate = p.Value+1, true
		return p, true
	}
	return p, false
}

// Restates reports whether a later period can be a mention of p. Drafters who
// wrote "15 business days" go on to speak of "the 15-day period".
func (p Period) Restates(later Period) bool {
	return p.Value == later.Value && (p.Unit == later.Unit || p.Unit == BusinessDay && later.Unit == Day)
}

// RuleSubstitute names, in both languages, a period that an amendment puts in the place of another.
const RuleSubstitute = "substitute"

// Bar is a limit of time with the parts of its sentence. A missing part is an empty range.
type Bar struct {
	Rule       string
	Period     Period
	Strictness Strictness
	// Answers is true if the action is to answer, claim or give notice, and
	// Performs if it is to pay, cure or otherwise do the work of the contract.
	Answers, Performs bool
	// Implied is true if the consequence only implies a loss, as a condition precedent does.
	// It gives way to wording that states one.
	Implied bool
	// Sentence is an index into Passage.Sentences.
	Sentence                                      int
	Deadline, Party, Trigger, Action, Consequence Range
}

// Counted reports whether the bar has a unit, as "promptly" has not.
func (b *Bar) Counted() bool { return b.Period.Unit != NoUnit }

// Lapse is wording that says what follows when someone does not act.
type Lapse struct {
	Sentence int
	// Default is the omission, and Consequence what follows from it.
	Party, Default, Consequence Range
	// Hard is true if a right is lost or an answer deemed.
	Hard bool
	// Forfeits is true if the wording is worth listing even where no bar is tied to it.
	Forfeits bool
	// Late is true if the default speaks of time: "within that period", 逾期.
	Late bool
	// Period is the period that the default repeats, if any.
	Period Period
	// Silence is true if the default is a failure to answer or give notice, and
	// Bare if it names no act at all: "if it does not", 逾期.
	Silence, Bare bool
	// Timed is true if the default holds a bar of its own.
	Timed bool
	// Cites is the number of the clause that the default names, or "".
	Cites string
}

// Reading is what the rules found in a passage.
type Reading struct {
	Bars []Bar
	// Lapses are those that belong to no bar of the passage.
	Lapses []Lapse
}

// Reset empties the reading and keeps its memory.
func (r *Reading) Reset() { r.Bars, r.Lapses = r.Bars[:0], r.Lapses[:0] }

// Recent returns the last few bars, which are those that later wording can refer to.
func (r *Reading) Recent() []Bar {
	const reach = 12
	return r.Bars[max(0, len(r.Bars)-reach):]
}

// Latest returns the last bar if it stands in the given sentence, or nil.
func (r *Reading) Latest(sentence int) *Bar {
	if n := len(r.Bars); n > 0 && r.Bars[n-1].Sentence == sentence {
		return &r.Bars[n-1]
	}
	return nil
}

// Follow gives the bar a consequence, unless it already has one that is as grave.
func (b *Bar) Follow(consequence Range, hard bool) {
	if b.Consequence.Empty() || hard && (b.Strictness != Hard || b.Implied) {
		b.Consequence, b.Implied = consequence, false
	}
	if hard {
		b.Strictness = Hard
	}
}

// Heading is what a heading in a table says of a bare period under it.
type Heading struct {
	// Limit is true if it names a time to act, and Term if it names a duration.
	Limit, Term bool
	// Hard is true if it states a loss.
	Hard      bool
	Direction Direction
	Trigger   Range
}
