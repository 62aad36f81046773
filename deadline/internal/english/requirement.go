package english

import (
	"slices"
	"strings"
)

// These rules read a limit whose keeping is the price of a right.

// readRequirement reads the nth statement as a condition precedent, a proviso or an "only".
func (r *reader) readRequirement(n int) bool {
	s := r.statements[n]
	if words := r.conditionPrecedent(s.span); !words.Empty() {
		if stated := r.speltOut(n); !stated.Empty() {
			return r.apply(lapse{form: asCondition, omission: s.span, effect: stated, of: s})
		}
		return r.apply(lapse{form: asCondition, omission: r.withItems(n), effect: words, of: s})
	}
	if purpose := r.Trim(s.Before(s.subject), 0); r.statesPurposeOfRight(purpose) && r.Is(s.verb, modal) && !r.Is(s.verb, permit) {
		return r.apply(lapse{form: asCondition, omission: r.withItems(n), effect: purpose, of: s})
	}
	if r.readPurposeAfter(s) || r.readSubjection(s) {
		return true
	}
	if n > 0 && r.isProviso(s.link) && s.body == s.From && !r.Is(s.verb, permit) {
		return r.readProviso(s, r.withItems(n))
	}
	return r.readExclusive(s)
}

// readProviso reads the terms of a "provided that" on which the statement before it depends.
func (r *reader) readProviso(s statement, terms span) bool {
	earlier := r.statementBefore(s.link)
	if r.hasOmission(terms) && r.isRemedy(earlier.main()) {
		return r.apply(lapse{form: ifMissed, omission: terms, effect: earlier.main(), of: earlier})
	}
	for r.Says(earlier.link, "and") && earlier.link > r.sentence.From && !r.Mentions(earlier.main(), covers) {
		previous := r.statementBefore(earlier.link)
		if previous.From >= earlier.From {
			break
		}
		earlier = previous
	}
	main := earlier.main()
	isPrice := r.Mentions(main, covers) || earlier.verb < earlier.To && r.callsForNotice(terms) || strings.HasSuffix(r.Word(s.link), "condition that")
	// "provided, however, that it shall" adds a promise, except to an indemnity.
	isPromise := r.Is(s.verb, modal) && !r.isArchaic(s.verb) || strings.Contains(r.Text(span{From: s.link, To: s.From}), "however")
	if !isPrice || r.Is(s.verb+1, not) || isPromise && !strings.Contains(r.Text(main), "indemni") {
		return false
	}
	return r.apply(lapse{form: onlyIfKept, omission: terms, effect: main, of: earlier})
}

// callsForNotice reports terms under which something must be sent in within a time after an event.
func (r *reader) callsForNotice(terms span) bool {
	const reach = 14
	at := r.firstLimit(terms)
	isDeadline := slices.ContainsFunc(r.limits, func(l limit) bool { return l.words.From == at && l.rule == ruleWithin })
	return isDeadline && !r.hasOmission(terms.Before(at)) && r.Mentions(r.near(terms, max(terms.From, at-reach), 2*reach), submissions)
}

// readSubjection reads a right that is "subject to" notice in time, or "limited to" what is notified in time.
func (r *reader) readSubjection(s statement) bool {
	at := r.find(s.span, "subject to", "limited")
	limit := r.firstLimit(s.Since(at))
	if limit == s.To {
		return false
	}
	terms := r.Around(s.span, limit, pause)
	if !terms.Holds(at) || !r.asksForNotice(span{From: at + 1, To: r.actEnd(terms, limit)}) {
		return false
	}
	if at == s.From && s.subject > limit {
		grants := r.Has(s.main(), right|permit) || r.Mentions(s.main(), covers) || r.Mentions(r.near(s.span, s.verb, 3), repairs)
		return grants && r.apply(lapse{form: onlyIfKept, omission: terms, effect: s.main(), of: s})
	}
	isPredicate := r.Is(r.beforeAdverbs(at), auxiliary) && at <= s.verb+3
	stake := s.main().Before(s.verb)
	return isPredicate && r.Has(stake, right) && r.apply(lapse{form: asCondition, omission: s.Since(at), effect: s.main().Before(at + 1), of: s})
}

// actEnd returns where the act ends whose limit starts at token i: after "promptly", its verb is still to come.
func (r *reader) actEnd(s span, i int) int {
	if r.Is(i, vague) {
		return r.near(s, i, 4).To
	}
	return i
}

// asksForNotice reports words that lead to a limit for sending something in: "the Builder's giving notice".
func (r *reader) asksForNotice(act span) bool {
	return !r.hasOmission(act) && !r.Has(act, modal|permit|remedy) && r.Mentions(act, submissions)
}

// withItems returns the nth statement with the list items that follow it.
func (r *reader) withItems(n int) span {
	s := r.statements[n].span
	for _, item := range r.statements[n+1:] {
		if isItem := r.Is(item.From-1, label) || r.Says(item.link, "and"); !isItem || item.From < s.To {
			break
		}
		s.To = item.To
	}
	return s
}

// speltOut returns the loss that the sentence goes on to state after the nth statement, or nothing.
func (r *reader) speltOut(n int) span {
	if n+1 == len(r.statements) {
		return span{}
	}
	next := r.statements[n+1]
	if !r.Is(next.link, colon) && !r.Says(next.link, "and") || r.Has(next.span, label|condition|unless) || !r.isLoss(next.main()) {
		return span{}
	}
	if r.isLateness(next.main().Before(next.verb)) {
		return next.Since(next.verb)
	}
	return next.main()
}

// readExclusive reads wording that admits only what comes in time: "the policy responds only to claims reported".
func (r *reader) readExclusive(s statement) bool {
	main := s.main()
	at := r.find(main, "only")
	governs := at == main.From || r.Is(at+1, preposition|within) && !r.Says(at+1, "upon") || r.Says(at+1, "those")
	if at == main.To || !governs || r.Says(at-1, "not") {
		return false
	}
	end := r.First(main.Since(at), within)
	switch head := main.Before(end); {
	case !r.Has(head, right|reply):
		return false
	case end < main.To:
		return !r.Has(head, selfActing|condition) && r.apply(lapse{form: onlyIfKept, omission: main.Since(end), effect: head, of: s})
	}
	return s.body == s.From && r.speaksOfTime(main.Since(at)) && r.apply(lapse{form: asCondition, omission: main.Since(at), effect: main, of: s})
}

// conditionPrecedent returns the words of s that make something a condition of a right.
func (r *reader) conditionPrecedent(s span) span {
	at := r.First(s, precedent)
	if at == s.To || r.Says(at, "only if") || r.isDenied(s, at) || !r.setsCondition(s, at) {
		return span{}
	}
	words := r.Around(s, at, pause|label)
	if own := r.statementAround(at); own.subject < words.From && words.From <= own.verb && own.verb < at {
		words.From = own.subject
	}
	switch phrase := r.Word(at); {
	case phrase == "in order for":
		if at > words.From+1 {
			return span{} // a purpose
		}
		return r.Trim(span{From: at, To: max(words.To, min(r.statementAround(at).subject, s.To))}, 0)
	case strings.HasPrefix(phrase, "as a"), strings.Contains(phrase, "pre") && !strings.HasPrefix(phrase, "expressly"):
		return r.outcome(r.withoutDuty(words, at))
	case strings.Contains(phrase, "to "):
		words.To = r.First(words.Since(at+1), modal)
		return r.Trim(words.Since(at).Before(max(at+1, r.purposeEnd(words))), 0) // "in order to be eligible"
	case strings.HasPrefix(phrase, "depend") && (!r.Has(words.Before(at), right) || r.Is(at-1, relative)):
		return span{}
	case r.Has(r.near(words, at, 8), late):
		return r.outcome(words) // "... depends on keeping this time limit"
	}
	if r.Says(words.From, "and") && r.Says(words.From-2, "subject to") {
		words.From = r.Around(s, words.From-2, pause|label).From // "is subject to, and conditioned on,"
	}
	return r.Trim(span{From: r.outcomeStart(words), To: at + 1}, conjunction) // "the indemnity is conditioned on"
}

// purposeEnd returns where the subject starts that follows a purpose with no comma, or words.To.
func (r *reader) purposeEnd(words span) int {
	if r.Is(words.To, modal) {
		return r.subjectStart(words, words.To)
	}
	return words.To
}

// setsCondition tells a word of condition at token at that makes one from one that only mentions it:
// "satisfaction of the conditions precedent", "such termination to be effective on receipt".
func (r *reader) setsCondition(s span, at int) bool {
	const reach = 5
	phrase, lead := r.Word(at), r.justBefore(s, at, reach)
	switch {
	case r.Is(r.statementAround(at).verb, permit) && r.find(s.Before(at), "that") < at:
		return false // "the notice may state that it is conditional on"
	case strings.HasPrefix(phrase, "as a"), strings.HasPrefix(phrase, "depend"), phrase == "in order for":
		return true
	case strings.HasPrefix(phrase, "to be "), strings.HasPrefix(phrase, "in order to"):
		return r.statesAim(s, at)
	case r.Says(r.Last(lead, preposition), "as"):
		return true
	}
	link := r.Last(lead, auxiliary|deem)
	isJoined := r.Says(at-1, "and") || r.Says(at-2, "and")
	return isJoined && !r.Says(at, "conditions precedent") || lead.Holds(link) && !r.Has(lead.Since(link), preposition) && !r.Is(link-1, permit)
}

// statesAim reports a "to be valid" at token at that is the aim of a duty, at its start or its end.
func (r *reader) statesAim(s span, at int) bool {
	if r.Says(at, "to be effective") && !r.Is(at+1, pause|determiner|pronoun|condition) && at+1 < s.To {
		return false
	}
	lead := r.Around(s, at, pause|label).Before(at)
	if lead.Empty() || r.Says(lead.From, "and", "that") && lead.To-lead.From == 1 {
		return true
	}
	duty := r.Last(s.Before(at), modal)
	return s.Holds(duty) && !r.Is(duty, permit) && !r.Has(span{From: duty, To: at}, not) && !r.Is(duty-1, relative) && r.holdsLimit(lead)
}

// withoutDuty cuts the duty off words whose token at is "condition precedent".
func (r *reader) withoutDuty(words span, at int) span {
	for i := at + 1; i < words.To; i++ {
		switch {
		case r.Says(i, "that"):
			return words.Before(i)
		case i > at+1 && r.Is(i, modal):
			return words.Before(r.subjectStart(words, i))
		}
	}
	return words
}

// isPriceOfCover reports "if notified promptly, it shall defend" and "is paid so long as it claims in time".
func (r *reader) isPriceOfCover(c conditional) bool {
	switch at := c.premise.From; {
	case r.hasOmission(r.near(c.premise, at, 8)):
		return false
	case r.Says(at, "provided that", "so long as", "as long as"):
		return r.Has(c.premise, reply) && (r.Has(c.main, right) || r.Mentions(c.main, covers))
	default:
		return r.Says(at, "if") && r.Has(c.premise, vague) && r.Has(r.near(c.premise, at, 6), reply) && r.Mentions(c.main, defences)
	}
}
