package english

import "github.com/proviso/proviso/deadline/internal/passage"

// duty is who must do what.
type duty struct {
	party, action span
	// verb is the modal or other word that binds the party to the action, or -1.
	verb int
}

// duty finds the act that a limit governs. whole is the limit with its event.
func (r *reader) duty(l *limit, whole span) duty {
	clause, inCondition := r.ownClause(l.words.From)
	head, rest := clause.Before(whole.From), clause.Since(min(whole.To, clause.To))
	if v := r.bindingVerb(l, head, inCondition); v >= head.From {
		d := duty{action: r.actionAround(l, whole, head.Since(v), rest), verb: v}
		if d.party = r.actor(clause, head.Before(v), inCondition); r.isPassive(v) {
			d.action = r.withSubject(head.Before(v), d.action)
		}
		return d
	}
	m := r.First(rest, modal|fail)
	if m == rest.To || r.Has(head, verb) || inCondition && r.verbFollows(head) || r.Has(rest.Before(m), relative|semicolon) {
		return r.dutyWithoutModal(head, rest, inCondition)
	}
	// "Within 10 days, the Owner shall ..."
	d := duty{party: r.party(rest.Before(m)), action: r.action(rest.Since(m + 1)), verb: m}
	if r.isPassive(m) {
		d.party = r.agent(rest.Since(m))
	}
	return d
}

// bindingVerb returns the "shall" or "fails" nearest before a limit, or head.From-1.
func (r *reader) bindingVerb(l *limit, head span, inCondition bool) int {
	roles := modal
	if inCondition {
		roles |= fail | auxiliary
	}
	v := r.Last(head, roles)
	if v < head.From && r.Is(l.governor, grant) && r.Is(l.governor, auxiliary) {
		return l.governor // "the Architect has 14 days"
	}
	for v > head.From && r.leansOnEarlierVerb(head, v) {
		earlier := r.Last(head.Before(v), roles)
		if earlier < head.From {
			break
		}
		v = earlier
	}
	return v
}

// leansOnEarlierVerb reports the "fail" of "shall fail", and the verb of a relative clause.
func (r *reader) leansOnEarlierVerb(head span, v int) bool {
	if r.Is(v-1, relative|modal|auxiliary) || r.Is(v-1, not) && r.Is(v-2, modal|auxiliary) {
		return true
	}
	beforeSubject := r.subjectStart(head, v) - 1
	return r.Is(beforeSubject, relative) && !r.Says(beforeSubject, "that")
}

// actionAround finds the action before or after a limit. predicate runs from the binding verb up to the limit.
func (r *reader) actionAround(l *limit, whole, predicate, rest span) span {
	const shortAction = 4
	action, purpose := r.action(predicate.Since(predicate.From+1)), r.purposeIn(rest)
	granted := l.rule != ruleNotice && r.Has(predicate, grant) && (l.rule == ruleAllowed || r.Is(l.governor, grant))
	switch last := r.Latest(r.index); {
	case granted && purpose < rest.To:
		return r.action(rest.Since(purpose + 1))
	case r.isAlternative(l), r.firstBound(l) != nil, last != nil && r.Says(l.governor, "or") && !r.startsAction(rest.From):
		return last.Action
	case last != nil && predicate.Holds(last.Deadline.From) && !r.furtherAct(predicate.Since(last.Deadline.To)).Empty():
		return r.furtherAct(predicate.Since(last.Deadline.To))
	case action.Empty(), r.Says(action.To-1, "be"), r.Says(l.governor, "to"), r.Is(l.governor, conjunction|auxiliary) && r.startsAction(rest.From):
		action = r.action(rest)
	case action.To-action.From <= shortAction && (l.rule == ruleNotice || l.rule == ruleVague) && r.Is(action.From, verb) && r.Is(action.From, grant|due):
		action.To = max(whole.To, r.action(rest).To) // "give the Owner 30 days' notice of the test"
	}
	if l.rule == ruleNotice && r.Is(predicate.From, permit) && r.Is(l.governor, preposition) && !r.Is(action.From, verb|selfActing) {
		action = r.action(rest.Since(r.First(rest, comma))) // "may, on 7 days' notice to the Owner, stop"
	}
	if list := r.Skip(r.sentence.Since(whole.To), comma); action.Empty() && r.Is(list, colon) {
		return r.Trim(r.sentence.Since(list), 0) // "shall within 28 days: (a) ...; or (b) ..."
	}
	return action
}

// furtherAct returns the last act that a conjunction adds in s: "and (b) submit an analysis".
func (r *reader) furtherAct(s span) span {
	for at := r.Last(s, conjunction); at >= s.From; at = r.Last(s.Before(at), conjunction) {
		if v := r.Skip(s.Since(at+1), label); v+1 < s.To && r.startsAction(v) && r.Is(v+1, determiner|pronoun|noticeWord) {
			return r.action(s.Since(v))
		}
	}
	return span{}
}

// withSubject extends a passive action over its subject, without which it says little: "be made".
func (r *reader) withSubject(before, action span) span {
	const longest = 12
	subject := r.Trim(before.Since(r.Last(before, pause|label|condition|unless|proviso)+1), conjunction|digits)
	if subject.Empty() || action.Empty() || action.From-subject.From > longest || r.Has(subject, modal) {
		return action
	}
	return span{From: subject.From, To: action.To}
}

// dutyWithoutModal reads "the Owner answers within a week", and list items that continue a lead-in.
func (r *reader) dutyWithoutModal(head, rest span, inCondition bool) duty {
	if inCondition && r.startsCondition(head.From) {
		head.From++
	}
	head = r.Trim(head, conjunction)
	if v := r.verbAfterSubject(head); v < head.To {
		return duty{party: r.asParty(head.Before(v)), action: r.action(head.Since(v)), verb: -1}
	}
	d := duty{action: r.action(head), verb: -1}
	if d.action.Empty() {
		d.action = r.action(rest)
	}
	leadIn := r.leadIn()
	if m := r.Last(leadIn.Before(min(leadIn.To, head.From)), modal); m >= leadIn.From && !inCondition {
		d.party, d.verb = r.party(leadIn.Before(m)), m
	}
	return d
}

// action returns the verb phrase with which s starts.
func (r *reader) action(s span) span {
	if s = r.Trim(s.Since(r.actionStart(s)), conjunction); s.Empty() {
		return s
	}
	s.To = r.First(s.Since(s.From+1), semicolon|condition|unless|proviso|otherwise)
	for i := s.From + 1; i < s.To; i++ {
		if r.Is(i, conjunction|comma) && r.Is(i+1, modal|vague) && !r.Is(i, nested) {
			s.To = i
		}
	}
	for !s.Empty() && r.Is(s.To-1, preposition|vague|determiner) {
		s = r.trimEnd(s.Before(s.To - 1))
	}
	return r.trimEnd(s)
}

// actionStart skips what stands between "shall" and its verb: "shall also, at its own cost, promptly repair".
func (r *reader) actionStart(s span) int {
	for s = r.Trim(s, conjunction); !s.Empty(); s = r.Trim(s, conjunction) {
		switch i := s.From; {
		case r.Is(i, preposition|condition|aside|within) && !r.Says(i, "to"):
			end := r.First(s, comma)
			for s.From++; s.From < end && (end < s.To || !r.startsPredicate(s.From)); {
				s.From++
			}
		case r.Is(i, not|vague|fail|modal) || r.Listed(i, beforeVerbs):
			s.From++
		case r.Is(i, opening):
			s.From = r.Closing(s, i)
		default:
			return i
		}
	}
	return s.From
}

// strictnessOf rates a bar before its consequence is known: advisory if it is worded as advice or as an effort.
func (r *reader) strictnessOf(l *limit, d duty) passage.Strictness {
	const reach = 8
	predicate := r.near(r.sentence, d.verb, reach)
	if d.verb < l.phrase.From {
		predicate.To = l.phrase.From
	}
	switch {
	case r.Is(d.verb, advise):
		if _, inCondition := r.ownClause(d.verb); !inCondition && !r.Says(d.verb+1, "have") && !r.startsCondition(d.verb) && !r.startsSubject(d.verb+1) {
			return passage.Advisory
		}
	case !r.Is(d.verb, modal):
	case d.verb < l.phrase.From && r.Is(r.Skip(r.sentence.Since(l.next), comma), modal):
		// The limit belongs to the duty that follows it.
	case r.Is(d.verb-1, pronoun) && r.Is(d.verb-2, timeNoun): // "the time it will attempt the test"
	case r.Has(predicate, advise) || r.Has(r.near(d.action, d.action.From, reach), advise):
		return passage.Advisory
	}
	return passage.Soft
}
