package english

import "strings"

// isLoss reports a consequence that loses a right or deems an answer.
func (r *reader) isLoss(s span) bool {
	for i := r.First(s, loss|deem); i < s.To; i = r.First(s.Since(i+1), loss|deem) {
		if !r.isDenied(s, i) && !r.isHarmless(s, i) {
			return true
		}
	}
	return r.deniesRight(s) || r.endsRight(s)
}

// costsRight reports whether a consequence makes the omission of an act a hard
// bar. Failing to pay or cure has many effects, so there it takes plain words.
func (r *reader) costsRight(act, consequence span) bool {
	switch {
	case r.isAnswer(act):
		return r.isLoss(consequence) || r.settles(consequence) || r.isOption(act) || strings.Contains(r.Text(consequence), "be free to")
	case r.isPerformance(act):
		return r.isPlainLoss(consequence)
	}
	return r.isLoss(consequence)
}

// isPerformance reports an act such as paying or curing, or a state that merely lasts.
func (r *reader) isPerformance(act span) bool {
	const reach = 3
	for i := act.From; i < min(act.To, act.From+reach); i++ {
		if r.Is(i, persist) || r.Says(i, "pay", "paid", "cure", "cured", "remedy", "remedied", "correct", "corrected", "perform", "comply", "repair", "remove", "fund", "agree", "resolve", "resolved", "settle", "settled") {
			return true
		}
	}
	return act.Empty()
}

// isPlainLoss reports forfeiture in so many words, or a deemed acceptance or its like.
func (r *reader) isPlainLoss(s span) bool {
	if !r.isLoss(s) {
		return false
	}
	words := r.Text(s)
	for _, stem := range [...]string{"accept", "approv", "consent", "reject", "withdraw", "terminat", "cancel", "conclusive", "void", "lapse", "neither"} {
		if strings.Contains(words, stem) {
			return true
		}
	}
	return r.Has(s, forfeit) || r.endsRight(s) || r.Has(s, loss) && !r.Has(s, deem)
}

// isAnswer reports an act such as objecting, giving notice or claiming.
func (r *reader) isAnswer(act span) bool {
	const reach = 7
	act.To = min(act.To, act.From+reach)
	act.To = r.First(act, unitWord|after)
	return r.Has(act, reply) && !r.isPerformance(act) && !r.Says(act.From, "take", "commence")
}

// isOption reports the exercise of an option, which is lost by letting it pass.
func (r *reader) isOption(act span) bool {
	const reach = 4
	return !act.Empty() && strings.HasPrefix(r.Word(act.From), "exercise") && r.Has(act.Before(min(act.To, act.From+reach)), right)
}

// settles reports a consequence that says how things then stand. A remedy, a
// permission and a further duty do not.
func (r *reader) settles(s span) bool {
	m := r.First(s, modal|auxiliary)
	if s.Empty() || r.Has(s, permit|remedy|mild) || r.Has(s, saving) && r.Has(s, not) {
		return false
	}
	return m == s.To || !r.Is(m, modal) || r.Is(m+1, auxiliary) && !r.Is(m+2, receipt|due) || r.Says(m+1, "stand", "remain", "apply", "prevail", "govern", "take effect")
}

// isHarmless reports a deemed breach, or the "final and binding" that describes a tribunal.
func (r *reader) isHarmless(s span, i int) bool {
	const reach = 7
	if r.Says(i, "not be liable", "not be responsible") && r.Says(i+2, "delays", "delay") {
		return true
	}
	if strings.HasPrefix(r.Word(i), "no ") && r.Has(s.Before(i), selfActing|permit) {
		return true // "this Agreement shall terminate, and neither has further obligations"
	}
	if r.Is(i, deem) || r.Says(i, "not be considered") {
		return r.Has(span{From: i, To: min(s.To, i+reach)}, mild) || r.Has(s.Before(i), mild) && r.Says(i+3, "occurred")
	}
	if r.Says(i, "final and binding", "be final", "conclusive") {
		return strings.Contains(r.Text(s), "arbitra") || r.Says(i-3, "which", "whose")
	}
	return r.Says(i, "lost", "lapse") && r.Is(i-1, determiner|conjunction) || r.Says(i, "lost") && r.Says(i+1, "profits", "time")
}

// isDenied reports "shall not be deemed a waiver".
func (r *reader) isDenied(s span, i int) bool {
	const reach = 7
	if m := r.Last(s.Before(i), modal); m >= s.From && r.Is(i, deem|forfeit) {
		subject := r.Around(s, m, pause).Before(m)
		saved := r.Says(subject.From, "nothing") || r.Says(subject.From, "no") && r.Has(subject, fail|forfeit|persist)
		if saved || r.Says(m+1, "not") && r.Has(span{From: m, To: i}, deem|saving) && !r.Has(span{From: m, To: i}, proviso) {
			return true
		}
	}
	near := span{From: max(s.From, i-reach), To: i}
	at := r.Last(near, not)
	if r.Says(i-1, "is", "are") && at < i-2 {
		return false // "claims that are not lodged in time are waived"
	}
	return at >= near.From && (r.Is(at-1, modal|auxiliary) || r.Says(at, "without", "nor")) && !r.Has(near.Since(at), comma|modal) && !r.Says(r.Last(near.Since(at), conjunction), "and")
}

// deniesRight reports a main clause such as "no claim shall be made" or "the price is not changed".
func (r *reader) deniesRight(s span) bool {
	const reach = 4
	m := r.First(s, modal)
	if m == s.To {
		m = r.First(s, auxiliary)
	}
	if m == s.To {
		return false
	}
	predicate := span{From: m, To: min(s.To, m+reach+1)}
	if r.Has(predicate, saving|deem|loss|mild|proviso) {
		return false
	}
	if r.Has(s.Before(m), not) && r.Is(r.Trim(s, conjunction).From, not) && !r.Says(s.From, "without") || r.Says(m, "cannot") {
		return r.Has(s, right)
	}
	at := r.First(predicate, not)
	return at < predicate.To && r.Has(span{From: at, To: min(s.To, at+reach+1)}, right|reply)
}

// endsRight reports "the option shall expire". A contract that ends loses nobody a claim.
func (r *reader) endsRight(s span) bool {
	const reach = 3
	m := r.First(s, modal|auxiliary|selfActing)
	for i := m; i < min(s.To, m+reach+1); i++ {
		if r.Is(i, not|permit) {
			return false
		}
		if r.Is(i, selfActing) && !r.Says(i, "automatically", "effective", "become", "becomes", "termination", "vest", "vests") || r.Says(i, "cease", "ceases") {
			subject := s.Before(m)
			return r.Has(subject.Before(r.First(subject, preposition)), right)
		}
	}
	return false
}

// forfeits reports a right that is lost on a date, an event or a condition, as
// against one given up outright or saved by a non-waiver clause.
func (r *reader) forfeits(clause span) bool {
	if !r.conditionPrecedent(clause).Empty() {
		return r.Has(clause, notice) && !r.Has(clause, unitWord|vague)
	}
	at := r.First(clause, forfeit)
	if at == clause.To || r.isDenied(clause, at) || r.Says(at-1, "may") || strings.Contains(r.Text(clause.Before(at)), "hereby") && !r.Has(clause, fail) {
		return false
	}
	if m := r.First(clause, modal); m < at && r.Is(m+1, not) || r.Is(r.Trim(clause, conjunction).From, not) && r.Says(at, "waiver", "waived") {
		return false
	}
	if r.Says(at, "waiver", "forfeiture") {
		return r.Has(clause.Before(at), deem) || r.Says(at-2, "constitute", "constitutes", "as") || r.Says(at-1, "constitute", "in") || r.Says(at-3, "constitute", "constitutes")
	}
	if r.Says(at, "not be entitled", "not entitled") {
		return r.Has(clause, unless|fail|late|after) && r.Has(clause, reply)
	}
	return r.Has(clause, deem|unless|before|fail|late) || r.Is(r.Last(clause.Before(at), otherwise)-1, pause|conjunction) || r.Is(clause.From, otherwise) || r.Says(r.Trim(clause, 0).From, "by", "upon", "on") || r.Has(clause, within|condition|after) && !r.Says(at, "waive", "waives")
}
