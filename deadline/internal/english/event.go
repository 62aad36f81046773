package english

import (
	"strings"

	"github.com/proviso/proviso/deadline/internal/passage"
)

// event returns the noun phrase or clause that starts at token from, whole.
func (r *reader) event(l *limit, from int) span {
	s := r.sentence.Since(from)
	if r.Is(from, nested) {
		s.To = r.Skip(s, nested)
	}
	s.To = max(from, min(s.To, r.mainVerbAfter(l)))
	s = r.trimEnd(r.Trim(s.Before(r.eventEnd(l, s)), conjunction))
	if r.Is(s.To-1, preposition) && r.Is(s.To-2, conjunction) && s.To-2 > s.From {
		s.To -= 2 // "the payment or from | when it fell due"
	}
	return s
}

func (r *reader) eventEnd(l *limit, s span) int {
	awaitsVerb := r.awaitsVerb(l)
	for i := s.From; i < s.To; i++ {
		switch {
		case r.Is(i, opening) && !r.isDigression(s, i):
			i = r.Closing(s, i) - 1
		case i == s.From:
		case i <= s.From+2 && r.endsDemand(l, i):
			return i
		case r.Is(i, modal) && !r.withinEvent(s, i):
			if r.Has(r.clauseAround(s.From).Before(l.phrase.From), modal|fail|not) {
				return i
			}
			return r.beforeSubject(s, i) // "within 10 days after receipt | the Owner shall"
		case r.Is(i, auxiliary) && r.Is(i+1, not) && r.Is(l.phrase.From-1, condition):
			return r.beforeSubject(s, i) // "if within 7 days of notice | the Builder does not"
		case r.endsEvent(l, s, i), awaitsVerb && r.startsPredicate(i) && !r.Is(i-1, auxiliary|modal) && !r.Says(i-1, "first"):
			return i
		}
	}
	return s.To
}

// endsDemand reports the object of the act at token i, after its event: "shall pay within ten days of demand | all costs".
func (r *reader) endsDemand(l *limit, i int) bool {
	if !r.Says(i-1, "demand", "request") || r.Is(i-2, determiner) {
		return false
	}
	reimburses := r.Says(i, "for") && r.Mentions(r.justBefore(r.sentence, l.phrase.From, 8), covers)
	return reimburses || r.Is(i, determiner) && !r.Is(i, relative)
}

// beforeSubject returns where the subject of the verb at token v starts, or v if that would leave no event.
func (r *reader) beforeSubject(s span, v int) int {
	subject := r.subjectStart(s, v)
	if r.Is(subject-1, preposition) || subject <= s.From {
		// The "such" of "receipt of such notice Owner shall" belongs to the event.
		for subject = v; subject > s.From && r.isName(subject-1); {
			subject--
		}
	}
	if subject > s.From {
		return subject
	}
	return v
}

// awaitsVerb reports a limit that stands between "shall" and its verb.
func (r *reader) awaitsVerb(l *limit) bool {
	i := l.phrase.From - 1
	for r.Is(i, comma|vague) {
		i--
	}
	return i >= r.sentence.From && (r.Is(i, modal|not|fail) || r.Says(i, "to"))
}

// isFronted reports a limit that stands before the verb of its clause.
func (r *reader) isFronted(l *limit) bool {
	head := r.Around(r.sentence, l.phrase.From, semicolon).Before(l.phrase.From)
	return r.awaitsVerb(l) || r.Is(l.phrase.From-1, comma) || !r.Has(head, modal|auxiliary|fail|verb)
}

// withinEvent reports a modal that belongs to the event: "after it should have known".
func (r *reader) withinEvent(s span, m int) bool {
	if r.Is(m-1, conjunction) || r.Says(m-1, "reasonably") {
		return r.Says(m, "should", "would", "could") || r.Is(m-2, auxiliary)
	}
	subject, which := r.subjectStart(s, m), r.Last(s.Before(m), relative)
	switch {
	case r.Says(m, "would"), r.Says(m+1, "have") && strings.HasSuffix(r.Word(m+2), "ed"):
		return true
	case r.Says(s.From+1, "date", "day", "time") && subject == s.From+2:
		return true // "the date the equipment will be ready"
	case r.Is(m-1, pronoun) && r.Is(m-2, timeNoun) && !r.isName(m-2), r.awaitsOwnVerb(s, m):
		return true
	case which < s.From:
		return false
	}
	return which >= min(m-3, subject-1) || r.Says(which, "which") && !r.Has(span{From: which, To: m}, auxiliary|modal|comma)
}

// awaitsOwnVerb reports a modal in "after the plan shall be delivered, the Owner shall", which the main clause follows.
func (r *reader) awaitsOwnVerb(s span, m int) bool {
	if r.Has(s.Before(m), pause|modal|auxiliary) || !r.Says(s.From-1, "after") {
		return false
	}
	next := r.First(s.Since(m), comma) + 1
	subject := s.Before(m)
	return subject.To-subject.From <= 3 && !r.Has(subject, preposition) && r.subjectStart(s, m) <= s.From && r.opensSubject(next)
}

// isDigression reports a bracket that defines a term, states another limit or runs long.
func (r *reader) isDigression(s span, open int) bool {
	const long = 10
	if r.Says(open+1, "or") && r.Says(open+2, "ought", "should") {
		return false
	}
	inside := span{From: open + 1, To: r.Closing(s, open)}
	return r.Has(inside, unitWord) || r.Says(open+1, `"`) || r.Says(open+2, `"`) || inside.To-inside.From > long
}

// endsEvent reports whether token i starts something other than the event.
func (r *reader) endsEvent(l *limit, s span, i int) bool {
	switch {
	case r.Is(i, comma):
		return !r.commaContinues(s, i, r.isFronted(l))
	case r.Is(i, otherwise):
		return !r.Says(i, "after which") || !r.Says(i-1, "date", "day")
	case r.Is(i, semicolon|colon|opening|closing|unless|proviso):
		return true
	case r.Is(i, deem):
		describes := r.Says(i, "constituting") || r.Says(i, "deemed") && r.Says(i+1, "to") && !r.Has(s.Before(i), comma)
		return !describes && !r.Is(i-1, auxiliary|modal|pronoun|determiner) && !r.Says(i-1, "to") && !r.Says(i+1, "by")
	case r.Is(i, condition):
		return !r.Says(i, "when", "where") || !r.Says(i-1, "date", "day", "time", "place")
	case r.Is(i, aside):
		return !r.describesDocument(s, i) && (!r.Says(i, "in writing") || !r.isParticiple(i-1) || !r.Says(i+1, "or"))
	case r.Is(i, within|atLeast|vague):
		return !r.Says(i, "by") && !r.Says(i-1, "of")
	case r.Is(i, conjunction):
		return r.startsNewStatement(s, i+1)
	}
	return r.wordEndsEvent(l, s, i)
}

// describesDocument tells "receipt of a notice specifying the fault" from "within 5 days of receipt, specifying it".
func (r *reader) describesDocument(s span, i int) bool {
	isDocument := r.Has(s.Before(i), notice|reply) || r.Says(i-1, "letter", "statement", "invoice", "request")
	return isDocument && (strings.HasSuffix(r.Word(i), "ing") || r.Says(i, "setting forth", "setting out"))
}

// wordEndsEvent judges the small words that may or may not belong to an event.
func (r *reader) wordEndsEvent(l *limit, s span, i int) bool {
	switch r.Word(i) {
	case "because", "until":
		return true
	case "without":
		return !r.isName(i + 1)
	case "that":
		// "notifies the Owner 30 days before the end | that it will not renew"
		lead := r.justBefore(r.sentence, l.phrase.From, 10)
		return r.Has(lead, notice|reply) && !r.Has(s.Before(i), notice|reply) && !r.Is(i-1, preposition|conjunction) && !r.Says(i-2, "the") && r.startsSubject(i+1) && !r.Mentions(s.Before(i), awareness)
	case "of":
		return r.Listed(i+2, intentions) && r.Is(i+1, determiner) && r.Has(r.sentence.Before(l.phrase.From), notice) && !r.Has(s.Before(i), notice)
	case "during":
		return r.Says(i+2, "term")
	case "so":
		return r.Is(i+1, determiner) && !r.Says(i-1, "do")
	case "then":
		return !r.Is(i-1, determiner) && !r.Says(i+1, "current", "-")
	case "to":
		// "has 10 days from receipt to object", but "from its failure to pay"
		isPurpose := l.rule == ruleAllowed && !r.Says(r.First(s.Since(i+1), aside), "in which to", "within which to")
		return r.startsAction(i+1) && !r.Says(i+1, "be") && (isPurpose || !r.takesInfinitive(i-1))
	case "a", "an":
		// "give the Owner within 10 days of the Claim a copy"
		isClause := strings.HasSuffix(r.Word(s.From), "ing") || r.Has(s.Before(i), relative|auxiliary|grant)
		endsNoun := r.Capital(i-1) || r.Is(i-1, unitWord) || r.Says(i-1, "quarter") || r.Is(i-2, determiner) && r.Is(i-1, reply|notice)
		return endsNoun && !isClause && !r.isFronted(l)
	case "for":
		return r.statesPurpose(l, s, i)
	}
	return false
}

// statesPurpose reports a "for" that belongs to the act: "submit it 10 days before use for review".
func (r *reader) statesPurpose(l *limit, s span, i int) bool {
	switch {
	case r.Says(i+1, "approval", "review"):
		return !r.Says(i-1, "request", "application")
	case r.isParticiple(i-1) || r.Says(i-1, "set"):
		return false // "the date set for the hearing"
	case l.period.Direction == passage.Before && r.Has(r.near(s, i, 8), verb|reply):
		return true
	case !r.Capital(i - 1):
		return false
	case r.Says(i-1, "date") && !r.Capital(i+1) && !r.Capital(i+2):
		return true
	}
	return r.Says(i+1, "a", "an") && !r.isFronted(l) && !r.Has(s.Before(i), reply)
}

// takesInfinitive reports a word to which a following "to ..." belongs: "its failure to pay".
func (r *reader) takesInfinitive(i int) bool {
	if r.Is(i, notice) {
		return r.Says(i+2, "proceed", "cure", "correct", "terminate", "commence", "remedy")
	}
	word := r.Word(i)
	return r.Is(i, fail|right|modal) || r.Listed(i, takingInfinitive) || strings.HasSuffix(word, "ed") || strings.HasSuffix(word, "ing")
}

// startsNewStatement reports whether token i, after an "and" or "or", is no longer part of a noun phrase.
func (r *reader) startsNewStatement(s span, i int) bool {
	const reach = 6
	and := r.Says(i-1, "and")
	switch {
	case r.Is(i, modal):
		return !r.withinEvent(s, i)
	case r.Says(i, "such") && r.Says(i+1, "other", "longer", "shorter", "later", "earlier"):
		return true
	case r.Says(i-1, "or") && (r.Is(i, determiner|pronoun) && !r.Says(i+1, "should", "would") || r.Says(i, "thereafter", "becomes")):
		return r.Has(r.near(s, i, 5), modal) && r.Has(r.sentence.Before(s.From), modal) // "or the option shall lapse"
	case r.Is(i, limiting|vague|condition|comma|not|auxiliary) && !r.Says(i, "by", "being"):
		return true
	case and && r.Says(i, "in", "at", "at any time", "upon", "that", "thereafter", "such") && (!r.Says(i, "that") || !r.Has(s.Before(i), relative)):
		return true
	case !and && r.Says(i, "on") && !r.Says(i+1, "behalf"):
		return true
	case r.Is(i, label):
		return !r.Has(s.Before(i), label)
	case and && r.isInflectedVerb(i) && !r.Has(s.Before(i), auxiliary) && !r.Is(s.From, pronoun):
		return true
	case r.startsAction(i) && (r.startsSubject(i+1) || r.Says(i+1, "to")):
		return true
	}
	m := r.First(s.Since(i), modal|auxiliary|pause|relative|unitWord)
	return m < s.To && m-i <= reach && (r.Is(m, unitWord) || and && r.Is(m, modal|auxiliary) && r.startsSubject(i))
}

// mainVerbAfter returns the verb of a statement whose subject holds a limit, or the sentence's end.
func (r *reader) mainVerbAfter(l *limit) int {
	if !r.Has(r.sentence.Before(l.phrase.From), fail|not|persist) && !l.ledBy(beyond) && l.rule != ruleLasting {
		return r.sentence.To
	}
	switch s := r.statementAround(l.words.From); {
	case s.subject <= l.words.From && l.words.From < s.verb && s.verb < s.To:
		return s.verb
	case l.words.From < s.body && s.body < s.To:
		return s.body
	}
	return r.sentence.To
}
