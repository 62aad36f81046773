package english

import (
	"slices"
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

func (r *reader) hasBarIn(s span) bool {
	return len(r.Bars) > 0 && s.Holds(r.Bars[len(r.Bars)-1].Deadline.From) && r.Bars[len(r.Bars)-1].Counted()
}

// addLapse completes a lapse and gives it to its bars.
func (r *reader) addLapse(lapse passage.Lapse, clause span) {
	lapse.Sentence = r.index
	act := r.omittedAct(lapse.Default)
	lapse.Hard = lapse.Hard || r.isOption(act) || r.isLoss(lapse.Consequence) && (act.Empty() || !r.isPerformance(act) || r.isPlainLoss(lapse.Consequence))
	lapse.Settles = r.settles(lapse.Consequence)
	lapse.Late = r.speaksOfTime(lapse.Default)
	lapse.Silence = r.isAnswer(act) || r.isAnswer(lapse.Default) || r.Says(r.First(lapse.Default, fail), "silent", "silence", "quiet")
	lapse.Bare = r.namesNoAct(lapse.Default)
	lapse.Forfeits = lapse.Hard && !r.hasHardBar() && (r.forfeits(clause) || r.Has(lapse.Consequence, deem) && lapse.Silence && !r.deemsReceipt(clause))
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

// omittedAct returns what a default says was not done: "object" in "if it fails to object".
func (r *reader) omittedAct(omission span) span {
	at := r.First(omission, not|fail)
	for at < omission.To && (r.Is(at, not|fail|auxiliary|late) && !r.Is(at, reply) || r.Says(at, "to", "so")) {
		at++
	}
	if r.Says(at, "of", "by", "on") { // "failure of the Owner to object"
		for at < omission.To && !r.Says(at-1, "to") {
			at++
		}
	}
	return omission.Since(at)
}

// conditionalLapses reads each "if it does not ..., ..." of a clause, and reports whether there is any.
func (r *reader) conditionalLapses(clause span) (found bool) {
	const most = 4
	from, tried := clause.From, 0
	for _, i := range r.conditions {
		if !clause.Since(from).Holds(i) || r.Is(i, nested) || tried == most {
			continue
		}
		tried++
		c := r.conditionalAt(i, clause)
		if c.main.Empty() || !r.Has(c.premise, not|fail|unless) && !r.Has(c.premise, late) {
			continue
		}
		outcome := r.outcome(c.main)
		if !r.Has(c.premise, not|fail|unless) && !r.isLoss(outcome) {
			continue
		}
		// "The Owner shall pay if the work is not defective" states a duty, not a default.
		if r.Is(i, unless) && !r.isAnswer(c.premise.Since(r.First(c.premise, reply))) && !r.speaksOfTime(c.premise) && !r.Has(c.premise, unitWord) {
			continue
		}
		if trailing := c.main.From < i; !r.isLoss(outcome) && (r.Is(i, unless) || trailing && !r.Has(outcome, remedy)) {
			continue
		}
		r.addLapse(passage.Lapse{Party: r.defaulter(c.premise), Default: c.premise, Consequence: outcome}, clause)
		found, from = true, c.premise.To
	}
	return found
}

// plainLapse reads a clause with no "if": "failure to object is a waiver", "a claim not so made is barred".
func (r *reader) plainLapse(clause span) (passage.Lapse, bool) {
	if clause.Empty() {
		return passage.Lapse{}, false
	}
	if r.Is(clause.From, otherwise) || r.Says(clause.From, "thereafter") && r.Has(clause, loss|deem) {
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
	if r.Has(subject, relative) && r.Is(omission, fail) {
		outcome = r.outcome(clause.Since(m)) // "a party who misses that date | loses its claim"
	}
	if r.Is(omission, not) && (r.Is(omission-1, preposition|conjunction) || omission == subject.From) {
		omission = subject.To // "for no reason", "no claim"
	}
	if r.Is(r.Trim(subject, 0).From, anaphor) && r.Says(subject.To-1, "period", "term") {
		return passage.Lapse{}, false // "such period may be extended"
	}
	if r.Has(subject, condition|label|auxiliary) && !r.Has(subject, relative) {
		return passage.Lapse{}, false
	}
	if omission < subject.To || r.speaksOfTime(subject) {
		saves := r.Has(span{From: m, To: min(clause.To, m+3)}, not) && r.Has(clause.Since(m), saving) || r.Says(m+1, "only")
		return passage.Lapse{Default: subject, Consequence: outcome}, !saves && (r.isLoss(outcome) || omission < subject.To && (r.Has(outcome, remedy|mild) || r.Is(omission, fail) && !r.Is(m+1, not)))
	}
	// "The Owner is not liable for claims that reach it later"
	rest := clause.Since(m + 2)
	return passage.Lapse{Default: rest, Consequence: outcome}, !rest.Empty() && r.isLoss(outcome) && !r.hasBarIn(clause) && (r.speaksOfTime(rest) || r.omitsNotice(rest))
}

// omitsNotice reports "for which no notice is given", "that it failed to disclose" and the like.
func (r *reader) omitsNotice(s span) bool {
	const reach = 4
	for at := r.First(s, not|fail); at < s.To; at = r.First(s.Since(at+1), not|fail) {
		near := span{From: max(s.From, at-reach), To: min(s.To, at+reach)}
		if r.Has(near, notice) || r.Says(r.omittedAct(s.Since(at)).From, "notified", "notify", "reported", "disclose", "raised", "claimed", "submitted", "presented", "objected", "asserted") {
			return true
		}
	}
	return false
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
		case r.Is(i, late), r.Is(i, otherwise) && i == s.From, r.Says(i, "so") && (r.Is(i-1, not|auxiliary) || r.Says(i-1, "to", "do")):
			return true
		case r.Is(i, unitWord):
			if slices.ContainsFunc(r.repeats, func(l limit) bool { return l.words.Holds(i) }) {
				return true
			}
		case r.Is(i, window) || r.Says(i, "period", "periods", "time", "timeframe", "notice period"):
			near := span{From: max(s.From, i-reach), To: i}
			if (r.Has(near, within) || r.Has(near, anaphor) && r.Has(near, preposition|beyond)) && !r.Has(near, keep) {
				return true
			}
		}
	}
	return false
}

// namesNoAct reports a default that leans wholly on the sentence before it: "if it does not", "otherwise".
func (r *reader) namesNoAct(s span) bool {
	for i := r.First(s, not|fail|otherwise|late); i < s.To; i++ {
		if !r.Is(i, not|fail|otherwise|pause|auxiliary|anaphor|within|late|determiner|filler|preposition|unitWord|digits) && !r.Says(i, "so", "then", "comply", "act") && !strings.HasPrefix(r.Word(i), "which") {
			return false
		}
	}
	return r.Has(s, not|fail|otherwise|late) || r.Says(s.From, "thereafter")
}
