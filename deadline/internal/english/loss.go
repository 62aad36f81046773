package english

// isLoss reports a consequence that loses a right or deems an answer.
func (r *reader) isLoss(s span) bool {
	for i := r.First(s, loss|deem); i < s.To; i = r.First(s.Since(i+1), loss|deem) {
		if !r.isDenied(s, i) && !r.isHarmless(s, i) {
			return true
		}
	}
	return r.deniesRight(s) || r.endsRight(s)
}

// isHarmless reports a deemed breach, or the "final and binding" that describes a tribunal.
func (r *reader) isHarmless(s span, i int) bool {
	const reach = 7
	if r.Is(i, deem) {
		return r.Has(span{From: i, To: min(s.To, i+reach)}, mild) || r.Has(s.Before(i), mild) && r.Says(i+3, "occurred")
	}
	if r.Says(i, "final and binding", "be final", "conclusive") {
		return r.Has(s, remedy) || r.Has(s.Before(i), relative) && r.Says(i-3, "which", "whose")
	}
	return r.Says(i, "lost", "lapse") && r.Is(i-1, determiner|conjunction) || r.Says(i, "lost") && r.Says(i+1, "profits", "time")
}

// isDenied reports "shall not be deemed a waiver".
func (r *reader) isDenied(s span, i int) bool {
	const reach = 7
	near := span{From: max(s.From, i-reach), To: i}
	at := r.Last(near, not)
	return at >= near.From && (r.Is(at-1, modal|auxiliary) || r.Says(at, "without", "nor")) && !r.Has(near.Since(at), comma) && !r.Says(r.Last(near.Since(at), conjunction), "and")
}

// deniesRight reports a main clause such as "no claim shall be made" or "the price is not changed".
func (r *reader) deniesRight(s span) bool {
	const reach = 4
	m := r.First(s, modal|auxiliary)
	if m == s.To {
		return false
	}
	predicate := span{From: m, To: min(s.To, m+reach+1)}
	if r.Has(predicate, saving|deem|loss|mild) {
		return false
	}
	if r.Has(s.Before(m), not) && r.Is(r.Trim(s, conjunction).From, not) || r.Says(m, "cannot") {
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
		if r.Is(i, selfActing) && !r.Says(i, "automatically", "effective", "become", "becomes") || r.Says(i, "cease", "ceases") {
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
		return r.Has(clause, notice|reply) && !r.Has(clause, unitWord|vague)
	}
	at := r.First(clause, forfeit)
	if at == clause.To || r.isDenied(clause, at) || r.Says(at-1, "hereby", "may") {
		return false
	}
	if m := r.First(clause, modal); m < at && r.Is(m+1, not) || r.Is(r.Trim(clause, conjunction).From, not) && r.Says(at, "waiver", "waived") {
		return false
	}
	if r.Says(at, "waiver", "forfeiture") {
		return r.Has(clause.Before(at), deem) || r.Says(at-2, "constitute", "constitutes", "as") || r.Says(at-1, "constitute", "in") || r.Says(at-3, "constitute", "constitutes")
	}
	return r.Has(clause, deem|unless|otherwise|before|fail|late) || r.Has(clause, within|condition|after) && !r.Says(at, "not be entitled", "not entitled", "waive", "waives")
}
