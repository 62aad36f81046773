package english

import "strings"

// A consequence is a loss by its words ("waived"), or by its grammar: it denies
// a right or ends one. After silence, whatever is no remedy is a loss as well.

// isLoss reports a consequence that loses a right or deems an answer.
func (r *reader) isLoss(s span) bool {
	return r.lossWord(s) < s.To || r.deniesRight(s) || r.endsRight(s) || r.releases(s)
}

// onlyImplies reports a condition of a right, or a bare denial of one, as against its loss.
func (r *reader) onlyImplies(s span) bool {
	return r.Has(s, precedent) || !r.Has(s, loss|deem)
}

// releases reports "shall relieve the insurer of any liability".
func (r *reader) releases(s span) bool {
	at := r.First(s, saving)
	if r.Says(at+1, "to") {
		at += 2 // "operates to release"
	}
	if strings.Contains(r.Text(s.Since(at)), " only") {
		return false // "only to the extent that it is prejudiced"
	}
	return r.Says(at, "relieve", "relieves", "release", "releases") && at < s.To && !r.Has(s.Before(at), not) && (r.Has(r.near(s, at, 9), right) || r.Says(at+2, "from") || r.Says(at+3, "from"))
}

// lossWord returns the first word of s that states a loss or deems something grave, or s.To.
func (r *reader) lossWord(s span) int {
	i := r.First(s, loss|deem)
	for i < s.To && (r.isDenied(s, i) || r.isHarmless(s, i)) {
		i = r.First(s.Since(i+1), loss|deem)
	}
	return i
}

// isPlainLoss reports forfeiture in so many words, or a deemed acceptance or its like.
func (r *reader) isPlainLoss(s span) bool {
	for i := r.lossWord(s); i < s.To; i = r.lossWord(s.Since(i + 1)) {
		if !r.Is(i, deem) || r.deemsAnswer(s, i) {
			return true
		}
	}
	return r.endsRight(s) || r.deniesRight(s) && r.Says(r.First(s, not), "neither")
}

// deemsAnswer reports whether what is deemed at token i is an acceptance, a refusal or an end.
func (r *reader) deemsAnswer(s span, i int) bool { return r.Mentions(r.near(s, i, 9), answers) }

// isHarmless reports words of loss that cost nobody a right where they stand.
func (r *reader) isHarmless(s span, i int) bool {
	switch word := r.Word(i); {
	case r.Is(i, deem) || word == "not be considered":
		// a deemed breach
		return r.Has(r.near(s, i, 7), mild) || r.Says(i+2, "failure") || r.Says(r.Skip(s.Since(i+1), auxiliary|preposition), "late") || r.Says(i+1, "grounds") ||
			r.Has(s.Before(i), mild) && r.Says(i+3, "occurred")
	case word == "not be liable" || word == "not be responsible":
		return r.Says(i+2, "delays", "delay")
	case strings.HasPrefix(word, "no ") && word != "no longer":
		// "this Agreement shall terminate, and they shall have no further obligations"
		return r.Has(s.Before(i), selfActing|permit)
	case word == "final and binding" || strings.HasSuffix(word, " binding") || word == "be final" || word == "conclusive":
		return strings.Contains(r.Text(s), "arbitra") || r.Says(i-3, "which", "whose")
	case word == "be approved" || word == "be accepted":
		return r.Says(i-1, "must", "to")
	case word == "need not":
		return r.Mentions(s.Since(i), postponements)
	case word == "barred":
		return r.Says(i-2, "would") // a statute's bar, which the clause only mentions
	case word == "waived":
		return r.Is(i-1, determiner)
	case word == "waiver":
		return r.Says(i+2, "lien", "liens", "subrogation", "mechanics", "mechanic") || r.Is(i-1, anaphor)
	case word == "lost" || word == "lapse":
		return r.Is(i-1, determiner|conjunction) || r.Says(i+1, "profits", "time")
	}
	return false
}

// isDenied reports "shall not be deemed a waiver" and "nothing herein shall be deemed".
func (r *reader) isDenied(s span, i int) bool {
	if r.Says(i-2, "nothing") && r.Is(i-1, auxiliary) || r.Says(i+1, "nothing") || r.Mentions(s, mereReasons) {
		return true
	}
	if m := r.Last(s.Before(i), modal); m >= s.From && r.Is(i, deem|forfeit) {
		subject, predicate := r.Around(s, m, pause).Before(m), span{From: m, To: i}
		if r.Says(subject.From, "nothing", "nor", "neither") && !r.Is(subject.From+1, right) && !r.Says(subject.From+1, "party") ||
			r.Says(subject.From, "no") && r.Has(subject, fail|forfeit|persist) ||
			r.Is(m-1, not) && strings.Contains(r.Word(m-1), " no ") && r.Has(predicate, fail|persist) ||
			r.Says(m+1, "not") && r.Has(predicate, deem|saving) && !r.Has(predicate, proviso) {
			return true
		}
	}
	const reach = 7
	at := r.Last(s.Before(i).Since(max(s.From, i-reach)), not)
	if at < max(s.From, i-reach) || r.Says(i-1, "is", "are") && at < i-2 {
		return false // "claims that are not lodged in time are waived"
	}
	between := span{From: at, To: i}
	negatesVerb := r.Is(at-1, modal|auxiliary) || r.Says(at, "without", "nor")
	return negatesVerb && !r.Has(between, comma|modal) && !r.Says(r.Last(between, conjunction), "and")
}

// deniesRight reports "no claim shall be made", "the price is not changed" and the like.
func (r *reader) deniesRight(s span) bool {
	verbs := modal
	if !r.Has(s, modal) {
		verbs = auxiliary
	}
	first := r.First(s, verbs)
	for m := first; m < s.To; m = r.First(s.Since(m+1), verbs) {
		predicate := r.near(s, m, 5)
		subordinate := m > first && !r.Is(m-1, conjunction) && !r.Says(m, "cannot")
		if subordinate || r.Has(predicate, saving|deem|loss|mild|proviso) || strings.Contains(r.Text(s.Since(m)), " exceed ") {
			continue
		}
		if start := r.Trim(s, conjunction).From; m == first && r.Is(start, not) && !r.Says(start, "without") {
			return r.Has(s, right)
		}
		if at := r.First(predicate, not); at < predicate.To && !r.Says(at, "without") && r.Has(r.near(s, at, 5), right|reply) {
			return true
		}
	}
	return false
}

// endsRight reports "the option shall expire". A contract that ends loses nobody a claim.
func (r *reader) endsRight(s span) bool {
	for i := s.From; i < s.To && !r.Is(i, not) && !r.Says(i, "may"); i++ {
		if r.Listed(i, endings) && !r.Is(i-1, determiner|preposition) {
			subject := s.Before(i)
			return r.Has(subject.Before(r.First(subject, preposition|modal)), right) && !r.hasFiniteAuxiliary(subject)
		}
	}
	return false
}

// settles reports a consequence that says how things then stand. A remedy, a
// permission, a further duty and a renewal do not.
func (r *reader) settles(s span) bool {
	may := r.First(s, permit)
	if s.Empty() || r.Has(s, remedy|mild|keep) || may < s.To && !r.Is(may+1, not) || r.Has(s, saving) && r.Has(s, not) || r.Mentions(s, workarounds) {
		return false
	}
	m := r.First(s, modal|auxiliary)
	switch {
	case m == s.To:
		return r.startsSubject(s.From) && r.hasPredicate(span{From: s.From - 1, To: s.To}) && s.To-s.From < 15
	case r.Has(r.near(s, m, 4), persist) && r.Has(s, filler):
		return false // "shall extend for a further term"
	case !r.Is(m, modal):
		return !r.Is(m-1, relative) && !r.Says(m, "was", "were")
	}
	return r.Is(m+1, auxiliary) && !r.Is(m+2, receipt|due) || r.Says(m+1, "stand", "remain", "apply", "prevail", "govern", "take effect", "become", "become effective")
}

// costsRight reports whether a consequence makes the omission of an act a hard
// bar. Failing to pay or cure has many effects, so there it takes plain words.
func (r *reader) costsRight(act, consequence span) bool {
	switch {
	case r.isAnswer(act):
		return r.isLoss(consequence) || r.settles(consequence) || r.isOption(act) || r.freesOther(consequence)
	case r.isPerformance(act):
		return r.isPlainLoss(consequence) && (r.Has(consequence, forfeit) || !r.Is(r.First(consequence, modal), permit))
	}
	return r.isLoss(consequence)
}

// freesOther reports that the other party may then go ahead: "is free to sell", "may proceed".
func (r *reader) freesOther(s span) bool {
	if may := r.First(s, permit); may < s.To && r.Mentions(r.near(s, may+1, 3), liberties) && !r.Is(may+1, not) && !r.Has(s, remedy) {
		return true
	}
	words := r.Text(s)
	return strings.Contains(words, " free to ") || strings.Contains(words, " as if ") && r.deemsAnswer(s, max(s.From, s.To-9))
}

// isPerformance reports an act such as paying or curing, or a state that merely lasts.
func (r *reader) isPerformance(act span) bool {
	if be := r.Last(r.near(act, act.From, 9), auxiliary); be > act.From && !r.Is(act.From, verb) {
		act.From = be // "the fee shall be paid"
	}
	for i := act.From; i < r.near(act, act.From, 3).To; i++ {
		if r.Is(i, persist) || r.Listed(i, performances) {
			return true
		}
	}
	return act.Empty()
}

// isAnswer reports an act such as objecting, giving notice or claiming.
func (r *reader) isAnswer(act span) bool {
	act = r.near(act, act.From, 7)
	act.To = r.First(act, unitWord|after)
	return r.Has(act, reply) && !r.isPerformance(act) && !r.Says(act.From, "take", "commence")
}

// isOption reports the exercise of an option, which is lost by letting it pass.
func (r *reader) isOption(act span) bool {
	return strings.HasPrefix(r.Text(act), "exercise") && r.Has(r.near(act, act.From, 4), right)
}

// forfeits reports a right that is lost on a date, an event or a condition, as
// against one given up outright or saved by a non-waiver clause.
func (r *reader) forfeits(clause span) bool {
	if !r.conditionPrecedent(clause).Empty() {
		return r.Has(clause, notice) && !r.Has(clause, unitWord|vague)
	}
	at := r.First(clause, forfeit)
	if at == clause.To || r.isDenied(clause, at) || r.isHarmless(clause, at) || r.isOutright(clause, at) {
		return false
	}
	switch r.Word(at) {
	case "waiver", "forfeiture":
		return r.Has(clause.Before(at), deem) || r.Says(at-1, "in") && r.Says(at-2, "result", "results")
	case "not be entitled", "not entitled":
		return r.Has(clause, unless|fail|late|after) && r.Has(clause, reply)
	}
	start := r.Trim(clause, 0).From
	return r.Has(clause, deem|unless|before|fail|late) || r.Is(start, otherwise) || r.Says(start, "by", "upon", "on") ||
		r.Has(clause, within|condition|after) && !r.Says(at, "waive", "waives")
}

// isOutright reports a waiver that is made here and now, or that is only allowed or forbidden.
func (r *reader) isOutright(clause span, at int) bool {
	m := r.First(clause, modal)
	return r.Says(at-1, "may") || m < at && r.Is(m+1, not) ||
		strings.Contains(r.Text(clause.Before(at)), "hereby") && !r.Has(clause, fail) ||
		r.Is(r.Trim(clause, conjunction).From, not) && r.Says(at, "waiver", "waived")
}
