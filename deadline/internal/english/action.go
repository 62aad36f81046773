package english

import (
	"cmp"
	"strings"

	"github.com/proviso/proviso/deadline/internal/passage"
)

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
	v := r.bindingVerb(head, inCondition)
	if v < head.From && r.Is(l.governor, grant) && r.Is(l.governor, auxiliary) {
		v = l.governor // "the Architect has 14 days"
	}
	if v < head.From {
		if m := r.First(rest, modal|fail); m < rest.To && !r.Has(head, verb) && !r.Has(rest.Before(m), relative|semicolon) {
			d := duty{r.party(rest.Before(m)), r.action(rest.Since(m + 1)), m}
			if r.isPassive(m) {
				d.party = r.agent(rest.Since(m))
			}
			return d
		}
		return r.dutyWithoutModal(head, rest, inCondition)
	}
	d := duty{party: r.party(head.Before(v)), action: r.action(head.Since(v + 1)), verb: v}
	if purpose := r.purposeIn(rest); l.rule != ruleNotice && r.Has(head.Since(v), grant) && purpose < rest.To && (l.rule == ruleAllowed || r.Is(l.governor, grant)) {
		d.action = r.action(rest.Since(purpose + 1))
	} else if r.isAlternative(l) || r.Says(l.governor, "or") && len(r.Bars) > 0 && r.Bars[len(r.Bars)-1].Sentence == r.index && !r.startsAction(rest.From) {
		d.action = r.Bars[len(r.Bars)-1].Action
	} else if d.action.Empty() || r.Is(l.governor, conjunction|auxiliary) && r.startsAction(rest.From) || r.Says(d.action.To-1, "be") || r.Says(l.governor, "to") {
		d.action = r.action(rest)
	} else if d.action.To-d.action.From <= 4 && r.Is(d.action.From, verb) && (l.rule == ruleNotice || l.rule == ruleVague) && r.Is(d.action.From, grant|due) {
		d.action.To = max(whole.To, r.action(rest).To) // "give the Owner 30 days' notice of the test"
	}
	if l.rule == ruleNotice && r.Is(d.verb, permit) && r.Is(l.governor, preposition) && !r.Is(d.action.From, verb|selfActing) {
		d.action = r.action(rest.Since(min(rest.To, r.First(rest, comma)))) // "may, on 7 days' notice to the Owner, stop"
	}
	if list := r.Skip(r.sentence.Since(min(whole.To, r.sentence.To)), comma); d.action.Empty() && r.Is(list, colon) {
		d.action = r.Trim(r.sentence.Since(list), 0) // "shall within 28 days: (a) ...; or (b) ..."
	}
	if r.isPassive(v) {
		d.party = r.agent(clause.Since(v))
		d.action = r.withSubject(head.Before(v), d.action)
	} else if listed := r.listSubject(); d.party.Empty() && inCondition && !listed.Empty() {
		d.party = listed
	} else if d.party.Empty() || r.Says(d.party.From, "it", "he", "she", "they") {
		d.party = cmp.Or(r.earlierSubject(v), d.party)
	}
	return d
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

// listSubject returns the party with which a lead-in ends: "... if the Supplier:".
func (r *reader) listSubject() span {
	leadIn := r.sentence.Before(r.First(r.sentence.Since(r.sentence.From+1), colon|label))
	if at := r.lastCondition(leadIn); at >= leadIn.From {
		return r.asParty(leadIn.Since(at + 1))
	}
	return span{}
}

// isPassive reports whether the verb after the modal or auxiliary at token v has no actor for its subject.
func (r *reader) isPassive(v int) bool {
	next := r.Skip(r.sentence.Since(v+1), not|vague)
	if r.Says(next, "have") {
		next++
	}
	if r.Says(v, "is", "are", "was", "were") {
		next--
	} else if !r.Says(next, "be", "been") {
		return r.Is(next, selfActing) && !r.Is(next, verb) || r.Is(next, persist) && !r.Is(next, fail)
	}
	return !r.Is(next+1, permit|fail) && !r.Says(next+1, "required", "obliged", "obligated", "free", "responsible")
}

// bindingVerb returns the "shall" or "fails" nearest before a limit, or head.From-1.
func (r *reader) bindingVerb(head span, inCondition bool) int {
	roles := modal
	if inCondition {
		roles |= fail | auxiliary
	}
	v := r.Last(head, roles)
	for v > head.From && (r.Is(v-1, relative|modal|auxiliary) || r.Is(v-1, not) && r.Is(v-2, modal|auxiliary) || r.Is(r.subjectStart(head, v)-1, relative) && !r.Says(r.subjectStart(head, v)-1, "that")) {
		earlier := r.Last(head.Before(v), roles)
		if earlier < head.From {
			break
		}
		v = earlier
	}
	return v
}

// dutyWithoutModal reads "the Owner answers within a week", and list items that continue a lead-in.
func (r *reader) dutyWithoutModal(head, rest span, inCondition bool) duty {
	if inCondition && r.startsCondition(head.From) {
		head.From++
	}
	head = r.Trim(head, conjunction)
	d := duty{verb: -1}
	v := head.From
	for v < head.To && (r.startsSubject(v) && !r.Is(v, verb) || r.Says(v, "other", "party") || r.Says(v+1, "party")) {
		v++
	}
	if v > head.From && v < head.To && (strings.HasSuffix(r.Word(v), "s") && !r.Says(v, "'s") || r.Is(v, verb|vague)) {
		d.party, d.action = r.asParty(head.Before(v)), r.action(head.Since(v))
		return d
	}
	if d.action = r.action(head); d.action.Empty() {
		d.action = r.action(rest)
	}
	if inCondition {
		return d
	}
	leadIn := r.sentence.Before(head.From)
	if m := r.Last(leadIn.Before(min(leadIn.To, r.First(leadIn.Since(leadIn.From+1), colon|label))), modal); m >= leadIn.From {
		d.party, d.verb = r.party(leadIn.Before(m)), m
	}
	return d
}

// earlierSubject finds the subject of "... and shall", which an earlier verb of the sentence has.
func (r *reader) earlierSubject(v int) span {
	for m := r.Last(r.sentence.Before(v), modal|fail); m >= r.sentence.From; m = r.Last(r.sentence.Before(m), modal|fail) {
		if party := r.party(r.clauseAround(m).Before(m)); !party.Empty() && !r.isPassive(m) && !r.Is(party.From, pronoun) {
			return party
		}
	}
	return span{}
}

// party returns the subject with which s, the words before a verb, ends.
func (r *reader) party(s span) span {
	for !s.Empty() && (r.Says(s.To-1, "also", "further", "hereby", "then", "thereafter") || r.Is(s.To-1, vague|modal|not)) {
		s.To--
	}
	if r.Is(s.To-1, comma) { // "the Owner, at its option, may"
		s.To = r.Last(s.Before(s.To-1), comma)
		for !s.Empty() && r.Is(s.To-1, modal) {
			s.To--
		}
	}
	if s.Empty() || r.Is(s.To-1, conjunction) {
		return span{}
	}
	piece := r.Trim(s.Since(r.Last(s, pause|label|condition|unless|proviso)+1), conjunction)
	for !piece.Empty() && (r.Says(piece.From, "then", "that", "should", ".", "-") || r.Is(piece.From, digits|closing|opening)) {
		piece.From++
	}
	const longest = 8
	if end := r.First(piece.Since(min(piece.To, piece.From+1)), relative); r.startsSubject(piece.From) && r.Says(end, "who", "that", "which") && end-piece.From <= 3 {
		return piece.Before(end) // "a Party that objects"
	}
	if piece.To-piece.From > longest || r.Has(piece, modal|auxiliary|within|unitWord|vague|aside) || r.Is(piece.From, preposition|relative) || strings.Contains(r.Word(piece.From), " ") {
		piece.From = r.subjectStart(piece, piece.To)
	}
	return r.asParty(piece)
}

// agent returns who acts in a passive predicate: "be paid by the Owner".
func (r *reader) agent(predicate span) span {
	const reach = 12
	predicate.To = min(predicate.From+reach, r.First(predicate, after|unitWord|condition))
	for i := predicate.From + 1; i < predicate.To; i++ {
		if r.Says(i, "by") && r.startsSubject(i+1) {
			rest := r.sentence.Since(i + 1)
			return r.asParty(rest.Before(r.First(rest, preposition|pause|opening|aside|within|vague|condition|unless|atLeast|conjunction)))
		}
	}
	return span{}
}

// asParty returns s if it reads as the name of a party, and otherwise nothing.
func (r *reader) asParty(s span) span {
	const longest = 8
	if s.Empty() || s.To-s.From > longest || r.Has(s, modal|auxiliary|deem|persist|unitWord) {
		return span{}
	}
	named := r.Capital(s.To-1) && !r.Is(s.To-1, filler|keep|notice) && !r.Says(s.To-1, "agreement", "contract", "date", "work", "order")
	plain := s.To-s.From <= 3 && r.Is(s.From, determiner) && !r.Says(s.From, "its") && !r.Is(s.To-1, right|mild|fail|filler|remedy|notice|determiner)
	if r.Says(s.To-1, "same", "agrees") {
		return span{}
	}
	if named && !r.Has(s, preposition) || plain || r.Is(s.From, pronoun) || strings.Contains(r.Text(s), "part") {
		return s
	}
	return span{}
}

// action returns the verb phrase with which s starts.
func (r *reader) action(s span) span {
	s = r.Trim(s, conjunction)
	for !s.Empty() {
		if r.Is(s.From, preposition) && !r.Says(s.From, "to") || r.Is(s.From, condition|aside|within) {
			// "shall, at its own cost, repair"
			end := r.First(s, comma)
			for s.From++; s.From < end && (end < s.To || !r.startsPredicate(s.From)); {
				s.From++
			}
			s = r.Trim(s, conjunction)
		} else if r.Is(s.From, not|vague|fail|modal) || r.Says(s.From, "to", "also", "then", "thereafter", "have", "has", "been", "the right") {
			s = r.Trim(s.Since(s.From+1), conjunction)
		} else if r.Is(s.From, opening) {
			s = r.Trim(s.Since(r.Closing(s, s.From)), conjunction)
		} else {
			break
		}
	}
	if !s.Empty() {
		s.To = r.First(s.Since(s.From+1), semicolon|condition|unless|proviso|otherwise)
	}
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

// isAdvisory reports a duty worded as advice or as an effort.
func (r *reader) isAdvisory(l *limit, d duty) bool {
	if d.verb < 0 {
		return false
	}
	if r.Is(d.verb, advise) {
		return !r.startsCondition(d.verb) && !r.startsSubject(d.verb+1)
	}
	const reach = 8
	s := span{From: d.verb, To: min(r.sentence.To, d.verb+reach)}
	if d.verb < l.phrase.From {
		s.To = l.phrase.From
		if r.Is(r.Skip(r.sentence.Since(l.next), comma), modal) {
			return false // the limit belongs to the duty that follows it
		}
	}
	opening := d.action.Before(min(d.action.To, d.action.From+reach))
	return r.Is(d.verb, modal) && (r.Has(s, advise) || r.Has(opening, advise))
}

// strictnessOf rates a bar before its consequence is known.
func (r *reader) strictnessOf(l *limit, d duty) passage.Strictness {
	if r.isAdvisory(l, d) {
		return passage.Advisory
	}
	return passage.Soft
}

// Subject returns who is bound by a sentence that leads into a list.
func Subject(p *passage.Passage, sentence passage.Range) passage.Range {
	r := reader{Passage: p}
	r.enter(len(p.Sentences) - 1)
	return cmp.Or(r.listSubject(), r.earlierSubject(sentence.To))
}
