package english

import (
	"strings"

	"github.com/proviso/proviso/deadline/internal/passage"
)

// trigger returns the event that a limit is counted from or back from.
func (r *reader) trigger(l *limit) span {
	if l.rule == ruleNotice && l.period.Direction == passage.After {
		return r.event(l, l.words.To+r.possessive(l.words.To))
	}
	if l.rule == ruleNotice || r.isAdvanceNotice(l.words.From) {
		return r.noticeTrigger(l)
	}
	if l.next < r.sentence.To && r.leadsToEvent(l, l.next) {
		return r.event(l, l.next+1)
	}
	if r.Says(l.words.From, "as soon as") {
		return r.event(l, l.next)
	}
	if l.rule == ruleLasting {
		return r.lastingState(l)
	}
	if r.follows(l, before) {
		return span{}
	}
	if event := r.laterEvent(l); !event.Empty() {
		return event
	}
	return r.frontedEvent(l)
}

// possessive returns 1 if token i is the apostrophe of "30 days' notice", and otherwise 0.
func (r *reader) possessive(i int) int {
	if r.Says(i, "'", "'s") {
		return 1
	}
	return 0
}

// opensEvent reports "upon" and its like at token i. "On" counts before an act: "on receiving".
func (r *reader) opensEvent(i int) bool {
	if r.Says(i, "on") {
		at := r.Skip(r.sentence.Since(i+1), determiner)
		return strings.HasSuffix(r.Word(i+1), "ing") && !r.Capital(i+1) || r.Says(at, "receipt", "request", "demand", "termination", "expiry", "expiration", "completion", "arrival", "delivery", "discovery") || r.Says(i+3, "request")
	}
	return r.Says(i, "upon", "after", "following", "once") && !r.Is(i-1, determiner) && !r.Says(i-1, "agreed", "based", "-", "depends", "rely", "binding", "conditioned", "or")
}

// leadsToEvent reports whether token i is "after" or its like, with an event to follow.
func (r *reader) leadsToEvent(l *limit, i int) bool {
	word := r.Word(i)
	if strings.HasPrefix(word, "there") || strings.HasPrefix(word, "afterward") || r.Says(i, "in advance", "prior thereto", "beforehand") {
		return false
	}
	if l.rule == ruleVague && !r.Is(l.words.From, reasonable) {
		return r.Is(i, after|before) && word != "from" || r.opensEvent(i)
	}
	return r.Is(i, after|before) || word == "of" || word == "upon" || word == "to" && l.tail&lookBack != 0
}

// isAdvanceNotice reports "reasonable notice" and its like, which come before their event.
func (r *reader) isAdvanceNotice(i int) bool {
	word := r.Word(i)
	return r.Is(i, vague) && (strings.Contains(word, "advance") || strings.Contains(word, "notice") && !strings.HasPrefix(word, "prompt") && !strings.HasPrefix(word, "immediate"))
}

// noticeTrigger finds the event of which notice is given: "notice to the Owner before the test".
func (r *reader) noticeTrigger(l *limit) span {
	rest := r.sentence.Since(l.next)
	rest.To = r.First(rest, pause|modal|condition|unless|proviso)
	if i := r.First(rest, before); i < rest.To && r.leadsToEvent(l, i) {
		return r.event(l, i+1)
	}
	of := rest.From
	if r.Says(of, "to") { // "notice to the Owner of"
		of = r.First(rest.Since(of+1), preposition)
	}
	if of == rest.To || !r.Says(of, "of") {
		return span{}
	}
	event := r.event(l, of+1)
	for i := event.From; i < event.To; i++ {
		if r.Says(i, "intent", "intention", "election", "desire", "decision") {
			return span{}
		}
		if r.Says(i, "to") && (r.Is(i+1, determiner) && !r.Says(i-1, "change", "changes", "modification") || r.Capital(i+1)) {
			event.To = i
		}
	}
	if event.To-event.From <= 2 && r.Has(event, selfActing|condition) {
		return span{} // "notice of termination" names the notice, not an event
	}
	return event
}

// laterEvent finds the event that stands further on: "promptly return them upon
// request", or "as soon as it can, and within 28 days after the event".
func (r *reader) laterEvent(l *limit) span {
	rest := r.sentence.Since(l.next)
	rest.To = r.First(rest, semicolon|modal|condition|unless)
	const reach = 10
	for i := rest.From; i < rest.To; i++ {
		switch {
		case r.Is(i, unitWord) && l.rule == ruleVague && r.Has(rest.Before(i), within) && !r.Has(rest.Before(i), pause|conjunction), r.Is(i, unitWord) && i-rest.From <= reach+4 && r.Is(r.Skip(rest, comma|opening|conjunction), limiting|preposition|proviso|unitWord|not) || r.Is(i, unitWord) && r.Has(rest.Before(i), within) && r.Has(rest.Before(i), conjunction) && i-rest.From <= reach:
			if next := r.Skip(r.sentence.Since(i+1), closing|comma); next < rest.To && (r.Is(next, after) && r.leadsToEvent(l, next) || r.Says(next, "of")) {
				return r.event(l, next+1)
			}
			return span{}
		case r.Is(i, unitWord|vague):
			return span{}
		case r.Is(i, nested):
		case l.rule == ruleVague && r.opensEvent(i) && !r.Is(i+1, determiner|modal) || l.rule == ruleVague && r.opensEvent(i) && !r.Has(rest.Before(i), comma):
			if r.Has(rest.Before(i), conjunction) && r.Is(i-1, comma) {
				return span{}
			}
			return r.event(l, i+1)
		}
	}
	return span{}
}

// frontedEvent finds the event with which the sentence opens: "Upon receipt of the notice, ...".
func (r *reader) frontedEvent(l *limit) span {
	head := r.clauseAround(l.words.From).Before(l.phrase.From)
	for i := head.To - 1; i >= head.From; i-- {
		opens := i == head.From || r.Says(i, "upon") && r.Capital(i) || r.Is(i-1, pause|label|modal|relative|conjunction|digits|closing) || r.Says(i-1, "then", ".")
		if !opens || r.Is(i, nested) || !r.opensEvent(i) {
			continue
		}
		if at := r.lastCondition(head.Before(i)); at >= head.From && !r.conditionalAt(at, r.clauseAround(i)).main.Holds(i) {
			continue // it belongs to a condition
		}
		fronted := *l
		fronted.phrase.From = i
		event := r.event(&fronted, i+1)
		event.To = min(event.To, l.phrase.From)
		return r.Trim(event, conjunction)
	}
	return span{}
}

// lastingState returns what must last: "the suspension" in "if the suspension exceeds 60 days".
func (r *reader) lastingState(l *limit) span {
	subject := r.Around(r.sentence, l.phrase.From, pause|label).Before(l.phrase.From)
	if c, ok := r.conditionAround(l.words.From); ok {
		subject.From = c.premise.From
	}
	if r.startsCondition(subject.From) {
		subject.From++
	}
	if v := r.Last(subject, persist); v >= subject.From && r.isLastingVerb(v) {
		subject.To = v
	} else if r.Says(v, "absent", "unable", "incapacitated", "disabled") {
		return r.trimEnd(subject)
	} else if r.Has(subject, fail|not) || v < subject.From && !strings.HasPrefix(r.Word(l.phrase.From), "exceed") {
		return span{}
	}
	for i := subject.To - 2; i > subject.From; i-- {
		if r.Says(i, "and") && r.Is(i+1, determiner) {
			subject.From = i + 1
			break
		}
	}
	for subject = r.Trim(subject, modal|auxiliary|conjunction); r.Is(subject.To-1, occur); {
		subject = r.Trim(subject.Before(subject.To-1), modal|auxiliary) // "has occurred and continues"
	}
	return r.trimEnd(subject)
}

func (r *reader) isLastingVerb(i int) bool {
	for _, stem := range [...]string{"continu", "last", "persist", "extend", "subsist", "remain"} {
		if strings.HasPrefix(r.Word(i), stem) {
			return true
		}
	}
	return false
}

// event returns the noun phrase or clause that starts at token from.
func (r *reader) event(l *limit, from int) span {
	s := r.sentence.Since(from)
	if r.Is(from, nested) {
		s.To = r.Skip(s, nested)
	}
	s.To = max(from, min(s.To, r.mainVerbAfter(l)))
	awaitsVerb := r.awaitsVerb(l)
	end := from
	for ; end < s.To; end++ {
		if r.Is(end, opening) && !r.endsEventWithBracket(s, end) {
			end = r.Closing(s, end) - 1
			continue
		}
		if r.Is(end, modal) && end > from && !r.withinEvent(s, end) {
			if subject := r.subjectStart(s, end); subject > from && !r.Has(r.clauseAround(from).Before(l.phrase.From), modal|fail|not) {
				end = subject
			}
			break
		}
		if end > from && (r.endsEvent(l, s, end) || awaitsVerb && r.startsPredicate(end)) {
			break
		}
	}
	if r.Is(end, auxiliary) && r.Is(end+1, not) && r.subjectStart(s, end) > from {
		end = r.subjectStart(s, end) // "if within 7 days of notice | the Contractor does not comply"
	}
	return r.trimEnd(r.Trim(s.Before(end), conjunction))
}

// awaitsVerb reports a limit that stands between "shall" and its verb.
func (r *reader) awaitsVerb(l *limit) bool {
	i := l.phrase.From - 1
	for r.Is(i, comma|vague) {
		i--
	}
	return i >= r.sentence.From && (r.Is(i, modal|not|fail) || r.Says(i, "to"))
}

// startsPredicate reports a verb at token i that is not used as a noun.
func (r *reader) startsPredicate(i int) bool {
	return r.Is(i, verb) && !r.Capital(i) && !r.Is(i-1, determiner|preposition|noticeWord|conjunction) && !r.Says(i-1, "'s", "'") && !r.Is(i-1, modal) && !r.Says(i+1, "of", "from", "for")
}

// withinEvent reports a modal that belongs to the event: "after it should have known".
func (r *reader) withinEvent(s span, m int) bool {
	if r.Is(m-1, conjunction) || r.Says(m-1, "reasonably") {
		return r.Says(m, "should", "would", "could") || r.Is(m-2, auxiliary)
	}
	if r.Says(s.From+1, "date", "day", "time") && r.subjectStart(s, m) == s.From+2 || r.Has(s.Before(m), relative) && !r.Has(s.Since(r.Last(s.Before(m), relative)).Before(m), auxiliary|modal|comma) && r.Says(r.Last(s.Before(m), relative), "which") {
		return true // "the date the equipment will be ready"
	}
	return r.Has(span{From: max(s.From, min(m-3, r.subjectStart(s, m)-1)), To: m}, relative) || r.Is(m-2, auxiliary) && r.Is(m-1, conjunction) || r.Says(m+1, "have") && strings.HasSuffix(r.Word(m+2), "ed") || r.Says(m, "would")
}

// endsEventWithBracket reports a bracket that defines a term, states another limit or digresses.
func (r *reader) endsEventWithBracket(s span, open int) bool {
	const digression = 10
	inside := span{From: open + 1, To: r.Closing(s, open)}
	if r.Says(open+1, "or") && r.Says(open+2, "ought", "should") {
		return false
	}
	return r.Has(inside, unitWord) || r.Says(open+1, `"`) || r.Says(open+2, `"`) || inside.To-inside.From > digression
}

// endsEvent reports whether token i starts something other than the event.
func (r *reader) endsEvent(l *limit, s span, i int) bool {
	switch {
	case r.Is(i, comma):
		return !r.continuesEvent(s, i, r.isFronted(l))
	case r.Is(i, otherwise):
		return !r.Says(i, "after which") || !r.Says(i-1, "date", "day")
	case r.Is(i, semicolon|colon|opening|closing|unless):
		return true
	case r.Is(i, deem):
		return !r.Is(i-1, auxiliary) && !r.Says(i-1, "to") && !r.Says(i+1, "by")
	case r.Is(i, condition):
		return !r.Says(i, "when", "where") || !r.Says(i-1, "date", "day", "time", "place")
	case r.Is(i, aside):
		// "receipt of a notice specifying the fault", but "give notice within 5 days of receipt specifying it"
		describes := r.Has(s.Before(i), notice|reply) || r.Says(i-1, "letter", "statement", "invoice", "request")
		return !describes || !strings.HasSuffix(r.Word(i), "ing") && !r.Says(i, "setting forth", "setting out")
	case r.Is(i, proviso), r.Says(i, "then") && !r.Is(i-1, determiner) && !r.Says(i+1, "current", "-"):
		return true
	case r.Is(i, within|atLeast|vague):
		return !r.Says(i, "by") && !r.Says(i-1, "of")
	case r.Is(i, conjunction):
		return r.startsNewStatement(s, i+1)
	case r.Says(i, "to"):
		return r.startsAction(i+1) && !r.Says(i+1, "be") && (l.rule == ruleAllowed && !r.Says(r.First(s.Since(i+1), aside), "in which to", "within which to") || !r.takesInfinitive(i-1))
	case r.Says(i, "so"):
		return r.Is(i+1, determiner) && !r.Says(i-1, "do")
	case r.Says(i, "because"), r.Says(i, "during") && r.Says(i+2, "term"):
		return true
	case r.Says(i, "a", "an"):
		// "give the Owner within 10 days of the Claim a copy"
		return (r.Capital(i-1) || r.Is(i-1, unitWord) || r.Says(i-1, "quarter")) && !r.isFronted(l) && !strings.HasSuffix(r.Word(s.From), "ing") && !r.Has(s.Before(i), relative|auxiliary|grant)
	case r.Says(i, "for"):
		return r.Says(i+1, "a", "an") && r.Capital(i-1) && !r.isFronted(l) && r.Has(r.sentence.Before(l.phrase.From), verb) && !r.Has(s.Before(i), reply) || r.Says(i-1, "date") && r.Capital(i-1) && !r.Capital(i+1) && !r.Capital(i+2) || l.period.Direction == passage.Before && r.Has(span{From: i, To: min(s.To, i+8)}, verb|reply) || r.Says(i+1, "approval", "review") && !r.Says(i-1, "request", "application")
	case r.Says(i, "without"), r.Is(i, auxiliary) && r.Is(i+1, not) && r.Is(l.phrase.From-1, condition):
		return true
	}
	return false
}

// isFronted reports a limit that stands before the verb of its clause.
func (r *reader) isFronted(l *limit) bool {
	return r.awaitsVerb(l) || !r.Has(r.Around(r.sentence, l.phrase.From, semicolon).Before(l.phrase.From), modal|auxiliary|fail|verb) || r.Is(l.phrase.From-1, comma)
}

// takesInfinitive reports a word to which a following "to ..." belongs: "its failure to pay".
func (r *reader) takesInfinitive(i int) bool {
	word := r.Word(i)
	return r.Is(i, fail|right|modal) || strings.HasSuffix(word, "ed") || strings.HasSuffix(word, "ing") || r.Says(i, "intention", "intent", "intends", "wishes", "elects", "proposes", "request", "election", "decision", "order", "instruction", "demand", "ought", "desire", "not", "it", "agreement", "authorization", "direction", "taken", "due") ||
		r.Is(i, notice) && r.Says(i+2, "proceed", "cure", "correct", "terminate", "commence", "remedy")
}

// startsNewStatement reports whether what follows "and" at token i is no longer part of a noun phrase.
func (r *reader) startsNewStatement(s span, i int) bool {
	if r.Is(i, modal) {
		return !r.withinEvent(s, i)
	}
	if r.Says(i-1, "or") && (r.Is(i, determiner) && !r.Says(i, "such") || r.Says(i, "thereafter", "becomes")) {
		m := r.First(r.near(s, i, 5), modal)
		return m < r.near(s, i, 5).To && r.Has(r.sentence.Before(s.From), modal)
	}
	if r.Says(i-1, "and") && r.isInflectedVerb(i) && !r.Has(s.Before(i), auxiliary) && !r.Is(s.From, pronoun) || r.Says(i, "on") && !r.Says(i-1, "and") {
		return true
	}
	if r.Is(i, limiting|vague|condition|comma|not|auxiliary) && !r.Says(i, "by", "being") || r.Says(i, "in", "at", "thereafter", "such") && !r.Says(i-1, "or") || r.Says(i, "such") && r.Says(i+1, "other", "longer", "shorter", "later", "earlier") {
		return true
	}
	if r.Is(i, label) {
		return !r.Has(s.Before(i), label)
	}
	if r.startsAction(i) && (r.Is(i+1, determiner|pronoun) || r.Capital(i+1) || r.Says(i+1, "to")) {
		return true
	}
	const reach = 6
	m := r.First(s.Since(i), modal|auxiliary|pause|relative|unitWord)
	return m < s.To && m-i <= reach && (r.Is(m, unitWord) || r.Is(m, modal|auxiliary) && r.Says(i-1, "and") && r.startsSubject(i))
}

// continuesEvent reports a comma inside an event: in a list of nouns, in a
// date, or around an alternative such as ", or should have known,".
func (r *reader) continuesEvent(s span, i int, fronted bool) bool {
	next := s.Since(i + 1)
	piece := next.Before(r.First(next, pause))
	switch {
	case piece.Empty():
		return false
	case r.Is(i-1, digits) && r.Is(i+1, digits), r.Says(i+1, "inc", "llc", "ltd"):
		return true
	case r.Says(i+1, "or") && (r.Says(i+2, "should", "ought", "would", "could", "reasonably", "of", "with") || r.Has(piece, advise)):
		return !r.Has(piece, unitWord)
	case r.Says(i+1, "of"):
		return r.Has(s.Before(i), comma)
	}
	const longestItem = 4
	if fronted && r.Is(i+1, verb) && !r.Is(i+2, comma|conjunction) || r.Is(i+1, determiner|pronoun|preposition|modal|relative|aside|condition|proviso|vague|within) || r.Has(s.Before(i), comma) && r.Is(i+1, conjunction) && r.startsNewStatement(s, i+2) {
		return false
	}
	if r.Is(i+1, conjunction) {
		last := r.Last(s.Before(i), comma)
		return last >= s.From && i-last <= longestItem+1
	}
	and := r.First(next, conjunction|modal|auxiliary)
	return r.Is(and, conjunction) && and < next.To && (and-i <= 2*longestItem || piece.To-i <= 3 && r.Is(piece.To, comma)) && (r.Has(next.Before(and), comma) || r.Says(and, "or") || r.Capital(i+1) || and-i == 2) && (!r.Capital(i+1) || r.Capital(i-1)) && min(piece.To, and)-i <= longestItem &&
		(!r.Capital(i+1) || !r.Has(piece, modal) && !r.Is(piece.To+1, modal))
}

// trimEnd takes words that lead nowhere off the end of s.
func (r *reader) trimEnd(s span) span {
	for !s.Empty() && (r.Is(s.To-1, pause|conjunction|opening|label) || r.Says(s.To-1, "the", "a", ".", "-")) {
		s.To--
	}
	if open := r.Last(s, opening); r.Is(s.To-1, closing) && open > s.From && s.To-open > 5 && !r.Capital(open+1) {
		return r.trimEnd(s.Before(open))
	}
	return s
}
