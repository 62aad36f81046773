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
		unattached := len(r.Lapses)
		found := r.readConditionalLapses(clause)
		if lapse, ok := r.plainLapse(r.Trim(clause, conjunction), found); ok {
			r.addLapse(lapse, clause)
			found = true
		}
		if r.hasHardConsequence() {
			continue
		}
		if r.readStrayLoss(clause) {
			r.Lapses = r.Lapses[:unattached]
		} else if !found && r.forfeits(clause) {
			r.Lapses = append(r.Lapses, passage.Lapse{Sentence: r.index, Consequence: r.outcome(clause), Hard: true, Forfeits: true})
		}
	}
}

// hasHardConsequence reports whether the sentence states the loss of a bar already.
func (r *reader) hasHardConsequence() bool {
	for _, bar := range r.Recent() {
		if bar.Strictness == passage.Hard && r.sentence.Holds(bar.Consequence.From) {
			return true
		}
	}
	return false
}

// addLapse completes a lapse and gives it to its bars.
func (r *reader) addLapse(lapse passage.Lapse, clause span) {
	omission, effect := lapse.Default, lapse.Consequence
	act := r.omittedAct(omission)
	lapse.Sentence = r.index
	if len(r.Bars) > 1 {
		lapse.Former, lapse.Both = r.Mentions(r.sentence, formers), r.Mentions(r.sentence, boths)
	}
	lapse.Hard = lapse.Hard || r.isOption(act) || r.isLoss(effect) && (act.Empty() || !r.isPerformance(act) || r.isPlainLoss(effect))
	lapse.Settles, lapse.Late, lapse.Bare = r.settles(effect) || r.freesOther(effect), r.isAboutLateness(lapse), r.namesNoAct(omission)
	lapse.Silence = r.isAnswer(act) || r.isAnswer(omission) || r.Says(r.First(omission, fail), "silent", "silence", "quiet")
	deemsAnswer := r.Has(effect, deem) && lapse.Silence && !r.deemsReceipt(clause) && !r.deemsReceipt(effect)
	lapse.Forfeits = lapse.Hard && !r.hasHardConsequence() && (deemsAnswer || r.forfeits(clause))
	if i := r.First(omission, cite); r.Is(i+1, digits) && i < omission.To {
		lapse.Cites = r.Word(i + 1)
	}
	for _, l := range r.repeats {
		if omission.Holds(l.words.From) {
			lapse.Period, lapse.Late = l.period, true
		}
	}
	if lapse.Hard || !r.isNoEffect(effect) && (!r.reassures(effect) || r.Has(effect, remedy|permit)) {
		r.Attach(r.Passage, lapse)
	}
}

// readConditionalLapses reads each "if it does not ..., ..." of a clause, and reports whether there is any.
func (r *reader) readConditionalLapses(clause span) (found bool) {
	const most = 4
	rest, tried := clause, 0
	for _, i := range r.conditions {
		if !rest.Holds(i) || r.Is(i, nested) || tried == most {
			continue
		}
		if tried++; !r.Has(clause.Since(i), not|fail|unless|late) {
			break
		}
		c := r.conditionalAt(i, clause)
		c.main = r.lastStatement(c.main)
		if outcome := r.outcome(c.main); !outcome.Empty() && r.isLapseOf(c, outcome) {
			r.addLapse(passage.Lapse{Party: r.defaulter(c.premise), Default: c.premise, Consequence: outcome}, clause)
			found, rest.From = true, c.premise.To
		}
	}
	return found
}

// isLapseOf tells a default and its effect from a duty with a condition: "shall pay if the work is not defective".
func (r *reader) isLapseOf(c conditional, outcome span) bool {
	switch {
	case r.Is(c.premise.From, unless):
		return !r.Says(c.premise.From, "only if") && (r.Has(c.premise, reply|unitWord) || r.speaksOfTime(c.premise)) && r.isLoss(outcome)
	case !r.hasOmission(c.premise):
		return r.Has(c.premise, late) && r.isLoss(outcome)
	}
	return c.main.From > c.premise.From || r.Has(outcome, remedy) || r.isLoss(outcome)
}

// plainLapse reads a clause with no "if": "otherwise ...", "notice is a condition
// precedent", "failure to object is a waiver".
func (r *reader) plainLapse(clause span, hasConditional bool) (passage.Lapse, bool) {
	if words := r.conditionPrecedent(clause); !words.Empty() {
		aboutTime := r.Has(clause, notice|late) || strings.Contains(r.Text(words), "precedent") || r.Mentions(words, covers)
		if r.Says(words.From, "as") && r.Has(clause.Since(words.To), label) {
			return passage.Lapse{}, false // it leads to conditions of its own
		}
		return passage.Lapse{Default: clause, Consequence: words, Hard: true, Covering: true}, aboutTime && !r.hasHardConsequence()
	}
	if clause.Empty() || hasConditional || r.Says(clause.From, "should", "unless", "until") && r.Has(clause, comma) {
		return passage.Lapse{}, false
	}
	if r.Is(clause.From, otherwise) || r.Says(clause.From, "in default") && r.Is(clause.From+1, comma) || r.Says(clause.From, "thereafter") && r.Has(clause, loss|deem) {
		return passage.Lapse{Default: clause.Before(clause.From + 1), Consequence: r.outcome(clause.Since(clause.From + 1))}, true
	}
	end := r.First(clause, comma)
	if r.Says(clause.From, "after", "beyond") && r.Is(clause.From+1, anaphor|late) && end-clause.From <= 4 && end < clause.To {
		outcome := r.outcome(clause.Since(end)) // "After that, the decision is final"
		return passage.Lapse{Default: clause.Before(end), Consequence: outcome}, r.isLoss(outcome)
	}
	if end < clause.To && r.isPreamble(clause.Before(end+1)) {
		clause.From = end + 1
	}
	return r.statedLapse(clause)
}

// statedLapse reads a statement that names the default in its subject or its object.
func (r *reader) statedLapse(clause span) (passage.Lapse, bool) {
	clause = r.lastStatement(clause)
	if r.Has(clause, conjunction) && r.Has(clause, late|tardy|timeNoun|beyond) {
		clause.From = r.statementStart(clause, r.overrun(clause))
	}
	v := r.First(clause, modal|deem|loss)
	if v == clause.To {
		v = r.First(clause, auxiliary|saving)
	}
	for v > clause.From && r.Is(v-1, auxiliary) {
		v--
	}
	if v == clause.To || r.saves(clause.Since(v)) {
		return passage.Lapse{}, false
	}
	if lapse, ok := r.lapseInSubject(clause, v); ok {
		return lapse, true
	}
	// "The Owner is not liable for claims that reach it later"
	rest := clause.Since(v + 2)
	if rest.Empty() || r.hasBarIn(clause) || !r.speaksOfTime(rest) && !r.omitsNotice(rest) {
		return passage.Lapse{}, false
	}
	outcome := r.outcome(clause)
	return passage.Lapse{Default: rest, Consequence: r.withoutQualifier(outcome, r.overrun(outcome))}, r.isLoss(outcome)
}

// saves reports a predicate such as "shall not relieve" or "shall only reduce".
func (r *reader) saves(predicate span) bool {
	return r.Has(r.near(predicate, predicate.From, 3), not) && r.Has(predicate, saving) && !r.Is(predicate.From, loss) ||
		r.Says(predicate.From+1, "only") || r.Says(predicate.From+1, "not") && r.Listed(predicate.From+2, deniedLosses)
}

// lapseInSubject reads "a claim not so made | is barred", whose verb is at token v.
func (r *reader) lapseInSubject(clause span, v int) (passage.Lapse, bool) {
	subject := clause.Before(v)
	omission := r.First(subject, fail|not|late)
	if r.Is(omission, not) && (omission == subject.From || r.Is(omission-1, preposition|conjunction)) {
		omission = subject.To // "no claim", "for no reason"
	}
	isPeriod := r.Is(subject.From, anaphor) && r.Says(subject.To-1, "period", "term")
	isClause := (r.Has(subject, condition|label) || r.hasFiniteAuxiliary(subject)) && !r.Has(subject, relative)
	isAnswer := r.Says(omission, "refusal") && omission == v-1 && r.Is(v+1, verb) // "A refusal must give reasons"
	if isPeriod || isClause || isAnswer || omission == subject.To && !r.speaksOfTime(subject) {
		return passage.Lapse{}, false
	}
	namesFailure := r.Says(omission, "failure", "refusal", "omission", "neglect") || r.Says(omission, "silence") && v-omission > 7
	namesFailure = namesFailure || omission == subject.From && strings.HasPrefix(r.Word(omission), "lack of")
	if namesFailure || r.Is(omission, fail) && r.Has(subject, relative) || r.isDefaulter(subject) {
		clause.From = v // the subject is the default itself
	}
	outcome, who := r.outcome(clause), span{}
	if r.isDefaulter(subject) {
		who = r.near(subject, subject.From, 2)
	} else if namesFailure {
		who = r.whoseFailure(subject, omission)
	}
	return passage.Lapse{Party: who, Default: subject, Consequence: outcome},
		r.isLoss(outcome) || omission < subject.To && (r.Has(outcome, remedy|mild) || r.Is(omission, fail) && !r.Is(v+1, not))
}

// lastStatement returns what follows the ", and" after a clause's last bar, or else the clause.
func (r *reader) lastStatement(clause span) span {
	if n := len(r.Bars); n > 0 && clause.Holds(r.Bars[n-1].Deadline.From) {
		for i := r.Bars[n-1].Deadline.To; i+1 < clause.To; i++ {
			if r.Says(i, "and", "but") && (r.Is(i-1, comma) || r.Is(i+1, fail)) && (r.startsSubject(i+1) || r.Is(i+1, fail|late|modal|loss)) {
				return clause.Since(i + 1)
			}
		}
	}
	return clause
}

func (r *reader) hasBarIn(s span) bool {
	n := len(r.Bars)
	return n > 0 && r.Bars[n-1].Counted() && s.Holds(r.Bars[n-1].Deadline.From)
}
