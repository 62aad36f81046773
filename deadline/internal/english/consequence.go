package english

import "github.com/proviso/proviso/deadline/internal/passage"

// consequence finds what a limit's own sentence says of missing it. whole is the limit with its event.
func (r *reader) consequence(l *limit, whole span) (consequence span, hard bool) {
	clause := r.clauseAround(l.words.From)
	if c, ok := r.conditionAround(l.words.From); ok {
		if r.isDefault(l, c.premise) && !c.main.Empty() {
			consequence = r.outcome(c.main)
			return consequence, r.isLoss(consequence) || r.Is(c.premise.From, unless) && r.deniesRight(consequence)
		}
	} else if consequence = r.predicateOfOmission(l, clause, whole); !consequence.Empty() {
		return consequence, r.isLoss(consequence)
	}
	if consequence = r.alternative(whole); !consequence.Empty() {
		return consequence, r.isLoss(consequence)
	}
	if at := r.First(r.sentence, precedent); at < r.sentence.To {
		return r.outcome(r.Around(r.sentence, at, pause)), true
	}
	if head := clause.Before(whole.From); l.lead&beyond != 0 && l.rule == ruleLasting && r.follows(l, after) && r.deniesRight(head) {
		return r.outcome(head), true // "no action may be brought more than a year after"
	}
	return span{}, false
}

// isDefault reports whether a condition describes the missing of its limit and not the keeping of it.
func (r *reader) isDefault(l *limit, premise span) bool {
	if r.Is(premise.From, unless) || l.rule == ruleLasting {
		return true
	}
	if l.rule == ruleNotice {
		premise.To = l.words.From
	}
	return r.Has(premise, not|fail)
}

// predicateOfOmission reads "failure to object within 10 days | is a waiver" and
// "claims not made within 10 days | are waived".
func (r *reader) predicateOfOmission(l *limit, clause, whole span) span {
	head := clause.Before(whole.From)
	omission := r.Last(head, fail|not)
	if l.rule == ruleLasting {
		omission = max(omission, r.Last(head, persist), head.From)
	}
	if omission < head.From || r.Has(head.Since(omission), modal) || r.Is(omission-1, modal) {
		return span{}
	}
	rest := clause.Since(min(whole.To, clause.To))
	m := r.First(rest, modal|auxiliary|deem|loss)
	if m == rest.To || r.Is(m-1, conjunction|relative) || r.Has(head, modal) {
		if r.Has(head.Before(omission), modal) && r.Has(head.Before(omission), remedy|loss|deem) {
			// "interest accrues on sums not paid within 30 days"
			return r.outcome(head.Before(r.Last(head.Before(omission), preposition)))
		}
		return span{}
	}
	if at := r.Last(rest.Before(m), comma); at >= rest.From && at < m-1 {
		m = at + 1
	}
	return r.outcome(rest.Since(m))
}

// alternative reads what follows "failing which", "otherwise" or "or be deemed".
func (r *reader) alternative(whole span) span {
	rest := r.sentence.Since(whole.To)
	for i := rest.From; i < rest.To; i++ {
		switch {
		case r.Is(i, nested):
		case r.Is(i, unitWord) && !r.Has(rest.Before(i), anaphor):
			return span{}
		case r.Is(i, otherwise) && (!r.Says(i, "otherwise") || r.Is(i-1, pause|conjunction)):
			return r.outcome(rest.Since(i + 1))
		case r.Says(i, "or", "or otherwise"):
			const reach = 9
			near := span{From: i + 1, To: min(rest.To, i+reach)}
			if at := r.First(near, loss|deem); at < near.To && (at <= i+2 || r.Has(near.Before(at+1), modal|auxiliary)) && !r.Has(near.Before(at), pause|condition|conjunction|relative) {
				return r.outcome(rest.Since(i + 1))
			}
		}
	}
	return span{}
}

// outcome cuts a main clause down to what it says will follow.
func (r *reader) outcome(main span) span {
	main = r.Trim(main, conjunction|proviso)
	for !main.Empty() && (r.Says(main.From, "then", "that", ".") || r.Is(main.From, digits|pause)) {
		main.From++
	}
	// "in addition to its other rights, the Owner may ..."
	for r.Is(main.From, preposition|proviso|not) && !r.Is(main.From, determiner) {
		at := r.First(main, comma)
		if at == main.To || r.Has(main.Before(at), modal) {
			break
		}
		main.From = at + 1
	}
	for i := r.First(main, modal|auxiliary|deem|loss) + 1; i < main.To; i++ {
		if r.endsOutcome(main, i) {
			main.To = i
		}
	}
	return r.trimEnd(main)
}

func (r *reader) endsOutcome(main span, i int) bool {
	switch {
	case r.Is(i, nested):
		return false
	case r.Is(i, opening):
		return r.Closing(main, i) == main.To && (r.Says(i+1, `"`) || r.Says(i+2, `"`))
	case r.Is(i, semicolon|unless|proviso):
		return !r.Is(i-1, colon) && (!r.Says(i, "but") || r.Is(i-1, comma) && !r.Says(i+1, "not"))
	case r.Is(i, comma):
		return r.Says(i+1, "which", "in which case", "in which event", "subject to") && !r.Has(main.Since(i), loss)
	}
	return false
}

// isLoss reports a consequence that loses a right or deems an answer.
func (r *reader) isLoss(s span) bool {
	for i := r.First(s, loss|deem); i < s.To; i = r.First(s.Since(i+1), loss|deem) {
		if r.isDenied(s, i) {
			continue
		}
		const reach = 7
		if r.Is(i, loss) || !r.Has(span{From: i, To: min(s.To, i+reach)}, mild) {
			return !r.concernsArbitration(s, i)
		}
	}
	return r.Is(s.From, not) && r.deniesRight(s)
}

// concernsArbitration reports the "final and binding" that describes a tribunal.
func (r *reader) concernsArbitration(s span, i int) bool {
	return !r.Is(i, deem) && (r.Says(i+1, "arbitration") || r.Has(s.Before(i), remedy) && r.Says(i, "final and binding", "be final"))
}

// isDenied reports "shall not be deemed a waiver".
func (r *reader) isDenied(s span, i int) bool {
	const reach = 6
	near := span{From: max(s.From, i-reach), To: i}
	at := r.Last(near, not)
	return at >= near.From && (r.Is(at-1, modal|auxiliary) || r.Says(at, "without", "nor")) && !r.Has(near.Since(at), conjunction|comma) || r.Says(i-1, "the", "or") && r.Says(i, "lost")
}

// deniesRight reports a main clause such as "no claim shall be made" or "the Owner need not pay".
func (r *reader) deniesRight(s span) bool {
	m := r.First(s, modal|auxiliary)
	return m < s.To && (r.Has(s.Before(m), not) || r.Is(m+1, not) && r.Has(s, reply|permit|due))
}

// lapses finds the statements of the sentence that say what follows an omission,
// apart from those whose omission is a bar of its own.
func (r *reader) lapses(found func(passage.Lapse)) {
	for at := r.sentence.From; at < r.sentence.To; {
		clause := r.clauseAround(at)
		lapse, ok := r.lapseIn(clause)
		if forfeits := r.forfeits(clause); forfeits && !ok {
			r.Lapses = append(r.Lapses, passage.Lapse{Sentence: r.index, Consequence: r.outcome(clause), Hard: true, Forfeits: true})
		} else if ok {
			lapse.Sentence = r.index
			lapse.Forfeits = lapse.Hard && (forfeits || r.Has(lapse.Consequence, deem) && r.Has(lapse.Default, reply))
			lapse.Late = r.speaksOfTime(lapse.Default)
			if i := r.First(lapse.Default, cite); r.Is(i+1, digits) && i < lapse.Default.To {
				lapse.Cites = r.Word(i + 1)
			}
			found(lapse)
		}
		at = max(clause.To, at) + 1
	}
}

// forfeits reports a right that is lost on a date, an event or a condition, as
// against one given up outright or saved by a non-waiver clause.
func (r *reader) forfeits(clause span) bool {
	if at := r.First(clause, precedent); at < clause.To {
		return r.Has(clause, notice|reply) && !r.Has(clause, unitWord|vague)
	}
	at := r.First(clause, forfeit)
	if at == clause.To || r.isDenied(clause, at) || r.Says(at-1, "hereby", "may", "or", "and") && !r.Is(at+1, determiner) || r.Says(at-1, "hereby") {
		return false
	}
	if m := r.First(clause, modal); r.Is(m+1, not) && !r.Is(m+1, forfeit) || r.Is(r.Trim(clause, conjunction).From, not) && r.Says(at, "waiver", "waived") {
		return false
	}
	if r.Says(at, "waiver", "forfeiture") && !r.Has(clause.Before(at), deem) && !r.Says(at-2, "constitute", "constitutes", "in", "as") && !r.Says(at-1, "constitute", "in") {
		return false
	}
	if n := len(r.Bars); n > 0 && r.Bars[n-1].Sentence == r.index && r.Bars[n-1].Strictness == passage.Hard {
		return false
	}
	return r.Says(at, "waiver") || r.Has(clause, deem|unless|otherwise|before|fail|late) || r.Has(clause, within|condition|after) && !r.Says(at, "not be entitled", "not entitled", "waive", "waives")
}

func (r *reader) lapseIn(clause span) (passage.Lapse, bool) {
	for i := clause.From; i < clause.To; i++ {
		if r.Is(i, nested) || !r.startsCondition(i) {
			continue
		}
		c := r.conditionalAt(i, clause)
		if !c.main.Empty() && (r.Has(c.premise, not|fail) || r.Is(i, unless) || r.Has(c.premise, late)) {
			outcome := r.outcome(c.main)
			hard := r.isLoss(outcome) || r.Is(i, unless) && r.deniesRight(outcome) && r.Has(c.premise, reply)
			return passage.Lapse{Party: r.defaulter(c.premise), Default: c.premise, Consequence: outcome, Hard: hard}, hard || !r.Is(i, unless)
		}
	}
	clause = r.Trim(clause, conjunction)
	if r.Is(clause.From, otherwise) && !clause.Empty() || r.Says(clause.From, "thereafter") && r.Has(clause, loss|deem) {
		outcome := r.outcome(clause.Since(clause.From + 1))
		return passage.Lapse{Default: clause.Before(clause.From + 1), Consequence: outcome, Hard: r.isLoss(outcome)}, true
	}
	if at := r.First(clause, precedent); at < clause.To {
		return passage.Lapse{Default: clause, Consequence: r.outcome(clause), Hard: true}, true
	}
	return r.lapseInSubject(clause)
}

// lapseInSubject reads "failure to object is a waiver" and "a claim not so made is barred".
func (r *reader) lapseInSubject(clause span) (passage.Lapse, bool) {
	m := r.First(clause, modal|deem|loss)
	if m == clause.To {
		return passage.Lapse{}, false
	}
	if r.Is(m-1, auxiliary) && m > clause.From {
		m--
	}
	subject := clause.Before(m)
	omission := r.First(subject, fail|not|late)
	if omission == subject.To && !r.speaksOfTime(subject) || r.Is(omission, not) && omission == subject.From {
		if !r.Has(clause, loss) || !r.speaksOfTime(clause) {
			return passage.Lapse{}, false
		}
		outcome := r.outcome(clause)
		return passage.Lapse{Default: clause, Consequence: outcome, Hard: r.isLoss(outcome)}, true
	}
	outcome := r.outcome(clause)
	if r.Says(omission, "failure", "refusal", "silence") {
		outcome = r.outcome(clause.Since(m))
	}
	denied := r.Is(m+1, not) && !r.Is(m+1, loss)
	return passage.Lapse{Default: subject, Consequence: outcome, Hard: r.isLoss(outcome)}, !denied || r.isLoss(outcome)
}

// defaulter returns who fails in "if the Owner fails to ...".
func (r *reader) defaulter(premise span) span {
	if v := r.First(premise, fail|auxiliary|modal); v < premise.To && v > premise.From+1 && !r.Says(v, "is", "are") {
		return r.party(span{From: premise.From + 1, To: v})
	}
	return span{}
}

// speaksOfTime reports "within that period", "timely" and the like.
func (r *reader) speaksOfTime(s span) bool {
	const reach = 8
	for i := s.From; i < s.To; i++ {
		if r.Is(i, late|otherwise) {
			return true
		}
		if r.Is(i, window|unitWord) || r.Says(i, "period", "periods", "time", "timeframe", "notice period") {
			if r.Has(span{From: max(s.From, i-reach), To: i}, within|anaphor|after|beyond) {
				return true
			}
		}
	}
	return false
}
