package english

import (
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
	if v < head.From {
		if m := r.First(rest, modal|fail); m < rest.To && !r.Has(head, verb) && !r.Has(rest.Before(m), relative|semicolon) {
			return duty{r.party(rest.Before(m)), r.action(rest.Since(m + 1)), m}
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
	if d.party.Empty() {
		d.party = r.earlierSubject(v)
	}
	if agent := r.agent(d.action); !agent.Empty() || r.Says(d.action.From, "be") || r.Is(v, auxiliary) && strings.HasSuffix(r.Word(d.action.From), "ed") && !r.Says(v, "has", "have") {
		d.party = agent
	}
	return d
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
	for v < head.To && (r.startsSubject(v) && !r.Is(v, verb) || r.Says(v, "other", "party")) {
		v++
	}
	if v > head.From && v < head.To && (strings.HasSuffix(r.Word(v), "s") || r.Is(v, verb|vague)) {
		d.party, d.action = head.Before(v), r.action(head.Since(v))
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
		if party := r.party(r.clauseAround(m).Before(m)); !party.Empty() {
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
	if piece.To-piece.From > longest || r.Has(piece, modal|auxiliary|within|unitWord|vague) || r.Is(piece.From, preposition) {
		piece.From = r.subjectStart(piece, piece.To)
	}
	if !r.startsSubject(piece.From) && r.Has(piece, preposition|relative|deem|filler) || r.Has(piece, modal) || r.Is(piece.To-1, preposition|relative) {
		return span{}
	}
	return piece
}

// agent returns who acts in a passive action: "be paid by the Owner".
func (r *reader) agent(action span) span {
	for i := action.From + 1; i < action.To; i++ {
		if r.Says(i, "by") && r.startsSubject(i+1) && (r.Says(action.From, "be") || i == action.From+1) {
			rest := action.Since(i + 1)
			return rest.Before(r.First(rest, preposition|pause|opening|aside))
		}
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
		} else if r.Is(s.From, not|vague|fail) || r.Says(s.From, "to", "also", "then", "thereafter", "have", "has", "been", "the right") {
			s = r.Trim(s.Since(s.From+1), conjunction)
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
	return r.earlierSubject(sentence.To)
}
