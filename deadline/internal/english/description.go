package english

import "strings"

// These periods describe a thing, and give nobody a time to act.

// describes reports a period that only measures or dates something.
func (r *reader) describes(l *limit, head span) bool {
	return r.namesTerm(l, head) || r.qualifiesDefinition(l) || r.boundsThing(l, head) || r.boundsLife(l, head)
}

// namesTerm reports "the initial five-year term", "ten years old" and "extended by 364 days".
func (r *reader) namesTerm(l *limit, head span) bool {
	extends := r.Says(l.phrase.From, "by") && r.Says(l.governor, "extended", "renewed") && !r.extendsTimeToAct(l, head) && !r.Has(r.sentence, mild|window|fail)
	return extends || l.isLong() && r.Says(l.words.To, "term", "terms", "old") || r.Says(l.words.To, "periods") && l.ledBy(throughout)
}

// qualifiesDefinition reports a period in the definition of a rate, a debt or an event, where nobody acts or fails to.
func (r *reader) qualifiesDefinition(l *limit) bool {
	verb := r.definingVerb()
	if verb >= l.words.From || l.trailedBy(notice|window) {
		return false
	}
	term := r.sentence.Before(verb)
	term.To = r.Trim(term.Before(r.lastQuote(term)), 0).To
	if r.Is(term.To-1, timeNoun|window|late) || r.Has(term, mild) {
		return false // the definition is the only place where the time is stated
	}
	meaning := r.sentence.Since(verb + 1)
	own, lead := r.Around(meaning, l.words.From, semicolon|label), r.justBefore(meaning, l.phrase.From, 6)
	setsDuty := l.ledBy(limiting) && (r.Has(own, modal) || r.Has(lead, due|receipt) && !r.Says(l.governor, "due", "payable", "payment"))
	return !setsDuty && !r.Has(meaning.Before(l.words.From), fail|persist|reply|permit) && !r.Has(r.Around(meaning, l.words.From, pause).Before(l.phrase.From), not)
}

// definingVerb returns the "means" that follows a quoted term at the start of the sentence, or the sentence's end.
func (r *reader) definingVerb() int {
	const reach = 24
	if !r.Says(r.Skip(r.sentence, label|digits), `"`) {
		return r.sentence.To
	}
	opening := r.near(r.sentence, r.sentence.From, reach)
	if at := r.find(opening, "means", "mean"); at < opening.To {
		return at
	}
	return r.sentence.To
}

// lastQuote returns the last quotation mark of s, or s.From.
func (r *reader) lastQuote(s span) int {
	at := s.To - 1
	for at > s.From && !r.Says(at, `"`) {
		at--
	}
	return at
}

// boundsThing reports a ban on what is too early: "shall not collect rent more than 30 days in advance".
func (r *reader) boundsThing(l *limit, head span) bool {
	if !l.ledBy(beyond) || l.ledBy(within) || !r.Has(head, not) || r.lastCondition(head) >= head.From || r.Has(head, reply) {
		return false
	}
	return strings.HasPrefix(r.Word(l.next), "in advance")
}

// boundsLife reports how long a paper may run: "no bond shall expire more than a year after", "has an expiry date no later than".
func (r *reader) boundsLife(l *limit, head span) bool {
	if !l.ledBy(limiting) || l.trailedBy(notice) || r.Says(l.phrase.From, "within") || r.Mentions(r.near(head, head.From, 6), claims) {
		return false
	}
	lead := head.Since(max(head.From, r.Last(head, modal)))
	if r.Says(l.governor, "expire", "mature", "maturing", "expiring") {
		return !r.Has(head, right|notice) || r.Mentions(head, instruments)
	}
	words := r.Text(lead)
	isDated := strings.Contains(words, " expiry date") || strings.Contains(words, " expiration date") || strings.Contains(r.Text(head), "expiration date of any")
	return isDated && r.Mentions(r.sentence, instruments) && !r.Has(lead, reply) && !r.isParticiple(l.governor)
}
