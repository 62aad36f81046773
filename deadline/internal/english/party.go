package english

import (
	"cmp"
	"strings"

	"github.com/proviso/proviso/deadline/internal/passage"
)

// Subject returns who is bound by the last sentence of a passage that leads into a list.
func Subject(p *passage.Passage) passage.Range {
	r := reader{Passage: p}
	r.enter(len(p.Sentences) - 1)
	return cmp.Or(r.listSubject(), r.earlierSubject(r.sentence.To))
}

// actor returns who does what the verb at the end of head says.
func (r *reader) actor(clause, head span, inCondition bool) span {
	if r.isPassive(head.To) {
		return r.agent(clause.Since(head.To))
	}
	party := r.party(head)
	if party.Empty() && inCondition {
		party = r.listSubject()
	}
	if party.Empty() || r.Says(party.From, "it", "he", "she", "they") {
		return cmp.Or(r.earlierSubject(head.To), party)
	}
	return party
}

// isPassive reports whether the verb after the modal or auxiliary at token v has no actor for its subject.
func (r *reader) isPassive(v int) bool {
	next := r.Skip(r.sentence.Since(v+1), not|vague)
	if r.Says(next, "have") {
		next++
	}
	switch {
	case r.Says(v, "is", "are", "was", "were"):
	case r.Says(next, "be", "been"):
		next++
	default: // "shall expire", "shall continue"
		return r.Is(next, selfActing) && !r.Is(next, verb) || r.Is(next, persist) && !r.Is(next, fail)
	}
	return !r.Is(next, permit|fail) && !r.Says(next, "required", "obliged", "obligated", "free", "responsible")
}

// agent returns who acts in a passive predicate: "be paid by the Owner".
func (r *reader) agent(predicate span) span {
	const endsName = preposition | pause | opening | aside | within | vague | condition | unless | atLeast | conjunction
	predicate = r.near(predicate, predicate.From, 12)
	predicate.To = r.First(predicate, after|unitWord|condition)
	for i := predicate.From + 1; i < predicate.To; i++ {
		if r.Says(i, "by") && r.startsSubject(i+1) {
			rest := r.sentence.Since(i + 1)
			return r.asParty(rest.Before(r.First(rest, endsName)))
		}
	}
	return span{}
}

// listSubject returns the party with which a lead-in ends: "... if the Supplier:".
func (r *reader) listSubject() span {
	leadIn := r.leadIn()
	if at := r.lastCondition(leadIn); at >= leadIn.From {
		return r.asParty(leadIn.Since(at + 1))
	}
	return span{}
}

// earlierSubject finds the subject of "... and shall", which a verb before token v has.
func (r *reader) earlierSubject(v int) span {
	for m := r.Last(r.sentence.Before(v), modal|fail); m >= r.sentence.From; m = r.Last(r.sentence.Before(m), modal|fail) {
		if party := r.party(r.clauseAround(m).Before(m)); !party.Empty() && !r.isPassive(m) && !r.Is(party.From, pronoun) {
			return party
		}
	}
	return span{}
}

// verbAfterSubject returns the "answers" of "the Owner answers", with which s starts, or s.To.
func (r *reader) verbAfterSubject(s span) int {
	v := s.From
	for v < s.To && (r.startsSubject(v) && !r.Is(v, verb) || r.Says(v, "other", "party") || r.Says(v+1, "party")) {
		v++
	}
	if v > s.From && (r.Is(v, verb|vague) || strings.HasSuffix(r.Word(v), "s") && !r.isApostrophe(v)) {
		return v
	}
	return s.To
}

// longestName is the most words that the name of a party is taken to have.
const longestName = 8

// party returns the subject with which s, the words before a verb, ends.
func (r *reader) party(s span) span {
	s = r.withoutAdverbs(s)
	if r.Is(s.To-1, comma) { // "the Owner, at its option, may"
		s = r.withoutAdverbs(s.Before(r.Last(s.Before(s.To-1), comma)))
	}
	if s.Empty() || r.Is(s.To-1, conjunction) {
		return span{}
	}
	name := r.Trim(s.Since(r.Last(s, pause|label|condition|unless|proviso)+1), conjunction)
	for !name.Empty() && (r.Says(name.From, "then", "that", "should", ".", "-") || r.Is(name.From, digits|closing|opening)) {
		name.From++
	}
	next := r.near(name, name.From+1, 3)
	if who := r.First(next, relative); who < next.To && r.startsSubject(name.From) && r.Says(who, "who", "that", "which") {
		return name.Before(who) // "a Party that objects"
	}
	hasMore := r.Has(name, modal|auxiliary|within|unitWord|vague|aside) || r.Is(name.From, preposition|relative) || strings.Contains(r.Word(name.From), " ")
	if hasMore || name.To-name.From > longestName {
		name.From = r.subjectStart(name, name.To)
	}
	return r.asParty(name)
}

func (r *reader) withoutAdverbs(s span) span {
	for !s.Empty() && (r.Says(s.To-1, "also", "further", "hereby", "then", "thereafter") || r.Is(s.To-1, vague|modal|not)) {
		s.To--
	}
	return s
}

// asParty returns s if it reads as the name of a party, and otherwise nothing.
func (r *reader) asParty(s span) span {
	const shortName = 3
	if r.Says(s.From, "that") && r.Is(s.From-1, comma|proviso) {
		s.From++
	}
	last := s.To - 1
	if s.Empty() || s.To-s.From > longestName || r.Has(s, modal|auxiliary|deem|persist|unitWord) || r.Listed(last, notParties) {
		return span{}
	}
	named := r.Capital(last) && !r.Is(last, filler|keep|notice) && !r.Has(s, preposition)
	described := s.To-s.From <= shortName && r.Is(s.From, determiner) && !r.Says(s.From, "its") &&
		!r.Is(last, right|mild|fail|filler|remedy|notice|determiner)
	if named || described || r.Is(s.From, pronoun) || strings.Contains(r.Text(s), "part") {
		return s
	}
	return span{}
}
