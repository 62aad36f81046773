package english

import (
	"strings"

	"github.com/proviso/proviso/deadline/internal/passage"
)

// readLapses finds the statements of the sentence that say what follows an omission.
func (r *reader) readLapses() {
	for at := r.sentence.From; at < r.sentence.To; {
		clause := r.clauseAround(at)
		at = max(clause.To, at) + 1
		found := r.conditionalLapses(clause)
		if !found {
			var lapse passage.Lapse
			if lapse, found = r.plainLapse(r.Trim(clause, conjunction)); found {
				r.addLapse(lapse, clause)
			}
		}
		if !found && !r.hasHardBar() && r.forfeits(clause) {
			r.Lapses = append(r.Lapses, passage.Lapse{Sentence: r.index, Consequence: r.outcome(clause), Hard: true, Forfeits: true})
		}
	}
}

func (r *reader) hasHardBar() bool {
	n := len(r.Bars)
	return n > 0 && r.Bars[n-1].Sentence == r.index && r.Bars[n-1].Strictness == passage.Hard
}

// addLapse completes a lapse and gives it to its bars.
func (r *reader) addLapse(lapse passage.Lapse, clause span) {
	lapse.Sentence = r.index
	lapse.Hard = lapse.Hard || r.isLoss(lapse.Consequence)
	lapse.Late = r.speaksOfTime(lapse.Default)
	lapse.Silence = r.Has(lapse.Default, reply) || r.Says(r.First(lapse.Default, fail), "silent", "silence", "quiet")
	lapse.Bare = r.namesNoAct(lapse.Default)
	lapse.Forfeits = lapse.Hard && !r.hasHardBar() && (r.forfeits(clause) || r.Has(lapse.Consequence, deem) && lapse.Silence)
	if i := r.First(lapse.Default, cite); r.Is(i+1, digits) && i < lapse.Default.To {
		lapse.Cites = r.Word(i + 1)
	}
	for _, l := range r.repeats {
		if lapse.Default.Holds(l.words.From) {
			lapse.Period, lapse.Late = l.period, true
		}
	}
	r.Attach(r.Passage, lapse)
}

// conditionalLapses reads each "if it does not ..., ..." of a clause, and reports whether there is any.
func (r *reader) conditionalLapses(clause span) (found bool) {
	const most = 4
	for i, tried := clause.From, 0; i < clause.To && tried < most; i++ {
		if r.Is(i, nested) || !r.startsCondition(i) {
			continue
		}
		tried++
		c := r.conditionalAt(i, clause)
		if c.main.Empty() || !r.Has(c.premise, not|fail|unless) && !r.Has(c.premise, late) {
			continue
		}
		outcome := r.outcome(c.main)
		// "The Owner shall pay if the work is not defective" states a duty, not a default.
		if trailing := c.main.From < i; !r.isLoss(outcome) && (r.Is(i, unless) || trailing && !r.Has(outcome, remedy)) {
			continue
		}
		r.addLapse(passage.Lapse{Party: r.defaulter(c.premise), Default: c.premise, Consequence: outcome}, clause)
		found, i = true, c.premise.To
	}
	return found
}

// plainLapse reads a clause with no "if": "failure to object is a waiver", "a claim not so made is barred".
func (r *reader) plainLapse(clause span) (passage.Lapse, bool) {
	if clause.Empty() {
		return passage.Lapse{}, false
	}
	if r.Is(clause.From, otherwise) || r.Says(clause.From, "thereafter") && r.isLoss(clause) {
		return passage.Lapse{Default: clause.Before(clause.From + 1), Consequence: r.outcome(clause.Since(clause.From + 1))}, true
	}
	if words := r.conditionPrecedent(clause); !words.Empty() {
		return passage.Lapse{Default: clause, Consequence: words, Hard: true}, !r.hasHardBar()
	}
	clause = r.lastStatement(clause)
	m := r.First(clause, modal|deem|loss)
	if m == clause.To {
		if m = r.First(clause, auxiliary|saving); m == clause.To {
			return passage.Lapse{}, false
		}
	}
	for m > clause.From && r.Is(m-1, auxiliary) {
		m--
	}
	subject, outcome := clause.Before(m), r.outcome(clause)
	omission := r.First(subject, fail|not|late)
	if r.Says(omission, "failure", "refusal", "silence", "omission", "neglect") {
		outcome = r.outcome(clause.Since(m))
	}
	if omission < subject.To && (omission > subject.From || !r.Is(omission, not)) || r.speaksOfTime(subject) {
		saves := r.Is(m+1, not) && r.Has(clause.Since(m), saving)
		return passage.Lapse{Default: subject, Consequence: outcome}, r.isLoss(outcome) || !saves && (r.Has(outcome, remedy|mild) || r.Is(omission, fail) && !r.Is(m+1, not))
	}
	// "The Owner is not liable for claims that reach it later"
	rest := clause.Since(m + 2)
	if tail := r.First(rest, not|late|fail); r.isLoss(outcome) && !r.hasHardBar() && (tail < rest.To && r.Has(rest, reply|late|anaphor) || r.speaksOfTime(rest)) {
		return passage.Lapse{Default: rest, Consequence: outcome}, true
	}
	return passage.Lapse{}, false
}

// lastStatement returns what follows the ", and" after a clause's last bar, or else the clause.
func (r *reader) lastStatement(clause span) span {
	if n := len(r.Bars); n > 0 && clause.Holds(r.Bars[n-1].Deadline.From) {
		for i := r.Bars[n-1].Deadline.To; i < clause.To; i++ {
			if r.Says(i, "and", "but") && (r.Is(i-1, comma) || r.Is(i+1, fail)) && (r.startsSubject(i+1) || r.Is(i+1, fail|late)) {
				return clause.Since(i + 1)
			}
		}
	}
	return clause
}

// defaulter returns who fails in "if the Owner fails to ...".
func (r *reader) defaulter(premise span) span {
	if v := r.First(premise, fail|auxiliary|modal); v < premise.To && v > premise.From+1 && !r.Says(v, "is", "are") && !r.Says(v+2, "been") {
		return r.party(span{From: premise.From + 1, To: v})
	}
	return span{}
}

// speaksOfTime reports "within that period", "timely", "not so made" and the like.
func (r *reader) speaksOfTime(s span) bool {
	const reach = 8
	for i := s.From; i < s.To; i++ {
		switch {
		case r.Is(i, late|otherwise), r.Says(i, "so") && (r.Is(i-1, not|auxiliary) || r.Says(i-1, "to")):
			return true
		case r.Is(i, window) || r.Says(i, "period", "periods", "time", "timeframe", "notice period", "days"):
			near := span{From: max(s.From, i-reach), To: i}
			if r.Has(near, anaphor|within) && !r.Has(near, keep) {
				return true
			}
		}
	}
	return false
}

// namesNoAct reports a default that leans wholly on the sentence before it: "if it does not", "otherwise".
func (r *reader) namesNoAct(s span) bool {
	for i := r.First(s, not|fail|otherwise); i < s.To; i++ {
		if !r.Is(i, not|fail|otherwise|pause|auxiliary|anaphor|within|late|determiner|filler|preposition|unitWord|digits) && !r.Says(i, "so", "then", "comply", "act") && !strings.HasPrefix(r.Word(i), "which") {
			return false
		}
	}
	return r.Has(s, not|fail|otherwise) || r.Says(s.From, "thereafter")
}
