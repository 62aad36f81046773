package english

import (
	"slices"
	"strings"
)

// clauseAround returns the stretch of the sentence that holds token i, between
// semicolons and provisos.
func (r *reader) clauseAround(i int) span {
	clause := r.sentence
	for _, divide := range r.divides {
		if divide < i {
			clause.From = divide + 1
		} else if divide > i {
			clause.To = divide
			break
		}
	}
	return clause
}

// enter makes a sentence the one being read.
func (r *reader) enter(index int) {
	r.sentence, r.index = r.Sentences[index].Range, index
	r.repeats, r.divides, r.conditions = r.repeats[:0], r.divides[:0], r.conditions[:0]
	for i := r.sentence.From; i < r.sentence.To; i++ {
		switch role := r.Tokens[i].Role; {
		case role&(semicolon|proviso|due|condition|unless|advise|fail) == 0:
		case role&nested == 0 && (role&semicolon != 0 || r.isProviso(i)):
			r.divides = append(r.divides, i)
		case r.startsCondition(i):
			r.conditions = append(r.conditions, i)
		}
	}
}

// isProviso tells ", provided that" from "as provided in".
func (r *reader) isProviso(i int) bool {
	if r.Says(i, "provided") {
		return r.Is(i-1, comma) && r.Is(i+1, determiner|label) || r.Is(i+1, pronoun) && !r.Is(i-1, auxiliary) || r.Is(i-1, comma) && r.Capital(i+1)
	}
	return r.Is(i, proviso) && (strings.HasPrefix(r.Word(i), "provid") || strings.HasPrefix(r.Word(i), "it being")) && !r.opensSentence(i)
}

// conditional is a sentence of the form "if A, B" or "B unless A".
type conditional struct {
	// premise starts with the word "if" or its like.
	premise, main span
}

// conditionAround finds the condition, if any, in which token i stands.
func (r *reader) conditionAround(i int) (conditional, bool) {
	clause := r.clauseAround(i)
	for at := r.lastCondition(clause.Before(i)); at >= clause.From; at = r.lastCondition(clause.Before(at)) {
		if c := r.conditionalAt(at, clause); c.premise.Holds(i) {
			return c, true
		}
	}
	return r.listedCondition(clause)
}

// listedCondition reads a clause as an item of "X may terminate if: (a) ...; (b) ...".
func (r *reader) listedCondition(item span) (conditional, bool) {
	leadIn := r.sentence.Before(r.First(r.sentence, colon|label))
	if r.Is(r.sentence.From, label) {
		leadIn = r.Around(r.sentence, r.sentence.From+1, colon|label)
	}
	at := r.lastCondition(leadIn)
	if item.From <= leadIn.To || at < leadIn.From || !r.Is(item.From-1, label) && !r.Is(r.Skip(item, conjunction), label) {
		return conditional{}, false
	}
	c := r.conditionalAt(at, leadIn)
	if c.main.From > at {
		return conditional{}, false
	}
	if c.main.Empty() {
		tail := r.sentence.Since(max(item.From, r.Last(r.sentence, label)))
		if start := r.mainClauseStart(tail); start < tail.To {
			c.main = tail.Since(start)
		}
	}
	c.premise = item
	if c.main.From > item.From {
		c.premise.To = min(item.To, c.main.From)
	}
	return c, true
}

// lastCondition returns the last "if" of s that no closed bracket hides, or s.From-1.
func (r *reader) lastCondition(s span) int {
	for _, i := range slices.Backward(r.conditions) {
		if s.Holds(i) && (!r.Is(i, nested) || r.Skip(s.Since(i), nested) == s.To) {
			return i
		}
	}
	return s.From - 1
}

// startsCondition reports "if" and its like, "Should the Owner fail" among them, but not ", if any,".
func (r *reader) startsCondition(i int) bool {
	if r.Says(i, "once", "when") && (r.Is(i-1, preposition|beyond|atMost|atLeast) || r.Says(i, "once") && !r.startsSubject(i+1)) {
		return false
	}
	if r.Is(i, condition|unless) {
		return !r.Is(i+2, comma|closing) || r.Is(i+1, not|pause) || !r.Says(i, "if", "where", "when")
	}
	if r.Is(i, proviso) {
		return r.Says(i, "provided that") && r.opensSentence(i)
	}
	return r.Is(i, advise|fail) && r.Says(i, "should", "absent", "failing", "in the absence of") &&
		(r.opensSentence(i) || r.Is(i-1, pause|label|conjunction|relative|proviso)) && !r.Is(i+1, verb|auxiliary|not)
}

// opensSentence reports a token with nothing but numbering before it.
func (r *reader) opensSentence(i int) bool {
	return i == r.sentence.From || i <= r.sentence.From+2 && r.Is(i-1, digits|label)
}

// ownClause returns the condition or main clause in which token i stands.
func (r *reader) ownClause(i int) (clause span, inCondition bool) {
	if c, ok := r.conditionAround(i); ok {
		return c.premise, true
	}
	clause = r.clauseAround(i)
	if at := r.lastCondition(clause.Before(i)); at >= clause.From {
		if main := r.conditionalAt(at, clause).main; main.Holds(i) {
			return main, false
		}
	}
	return clause, false
}

// conditionalAt divides a clause into the condition that starts at token at and its main clause.
func (r *reader) conditionalAt(at int, clause span) conditional {
	rest := clause.Since(at)
	if r.Is(at, nested) {
		return conditional{premise: rest.Before(r.Skip(rest, nested))}
	}
	if end := r.First(rest.Since(at+2), comma); r.Is(at-1, comma) && r.Is(at-2, modal|conjunction) && end < rest.To && (r.Is(end+1, modal) || r.Is(at-2, modal)) {
		return conditional{premise: rest.Before(end)} // "shall, if asked, deliver"
	}
	head := clause.Before(at)
	fronted := !r.Has(head, modal|deem) || r.Is(at-1, conjunction|proviso) || r.Is(at-1, comma) && r.Is(at-2, conjunction|proviso)
	if start := r.mainClauseStart(rest); start < rest.To && (fronted || r.Says(start-1, "then") || r.Is(at-1, comma) && r.Has(rest.Since(start), deem|loss)) {
		return conditional{premise: rest.Before(start), main: rest.Since(start)}
	}
	if first := r.lastCondition(head); first >= head.From {
		// "If A, B unless C" and "B if A or if C"
		outer := r.conditionalAt(first, head)
		return conditional{premise: rest, main: outer.main}
	}
	if !r.Has(head, modal|auxiliary|deem|loss|selfActing) && !r.isLoss(head) {
		head = span{}
	}
	return conditional{premise: rest, main: head}
}

// mainClauseStart returns where the main clause starts in s, which opens with a condition, or s.To.
func (r *reader) mainClauseStart(s span) int {
	for i := s.From + 2; i < s.To; i++ {
		switch {
		case r.Is(i, nested):
		case r.Says(i, "then") && (r.Is(i-1, pause) || r.Is(i+1, determiner|pronoun|comma) || r.Capital(i+1)) && !r.Is(i-1, determiner|preposition):
			return r.Skip(s.Since(i+1), comma)
		case r.Is(i, comma|semicolon) && r.hasPredicate(s.Before(i)) && r.opensMainClause(s.Since(i+1)):
			return i + 1
		case r.Says(i, "is", "are") && r.Is(r.subjectStart(s, i), determiner) && (r.Is(r.subjectStart(s, i)-1, not|unitWord) || r.Says(r.subjectStart(s, i)-1, "so")):
			return r.subjectStart(s, i) // "if it does not the option is lost"
		case r.Is(i, modal) && r.hasPredicate(s.Before(r.subjectStart(s, i))) && r.isMainModal(s, i):
			return r.subjectStart(s, i)
		}
	}
	return s.To
}

// hasPredicate reports whether a condition has come to its verb.
func (r *reader) hasPredicate(s span) bool {
	if r.Has(s, fail) || r.Says(s.From, "in the event of", "in case of") {
		return true
	}
	if r.Is(s.From+1, comma) {
		s.From = r.First(s.Since(s.From+2), comma) // "if, within 10 days after notice, the Buyer ..."
	}
	for i := s.From + 2; i < s.To; i++ {
		word := r.Word(i)
		if r.Is(i, auxiliary|modal|persist|verb|not|reply|loss) || len(word) > 3 && (strings.HasSuffix(word, "s") || strings.HasSuffix(word, "ed")) && !r.Capital(i) {
			return true
		}
	}
	return false
}

// opensMainClause reports whether s, which follows a comma, starts with a subject and its verb.
func (r *reader) opensMainClause(s span) bool {
	if s.Empty() || r.Is(s.From, conjunction|relative|condition|unless|modal|auxiliary|fail|aside|label) && !r.Is(s.From, determiner) {
		return false
	}
	piece := s.Before(r.First(s, comma))
	finite := r.First(piece, modal|auxiliary|deem|loss)
	if finite < piece.To {
		subject := piece.Before(finite)
		if r.Is(s.From, preposition|within|vague) {
			return r.Is(finite, modal) && !r.Is(finite-1, relative)
		}
		return !subject.Empty() && !r.Is(finite-1, relative|conjunction) && !r.laterMainClause(s.Since(piece.To)) && (r.Is(finite, modal) || r.startsSubject(s.From) && !r.Has(piece.Since(finite), fail))
	}
	if !r.startsSubject(s.From) || r.Has(piece, fail|unitWord) {
		return false
	}
	// "the Owner, at its option, may" or "such disputes, controversies and claims shall"
	next := r.First(s, modal|auxiliary)
	return piece.To == s.To && piece.To-piece.From > 3 && r.hasPredicate(span{From: s.From - 1, To: s.To}) ||
		r.Is(next, modal) && next < s.To && (r.Is(next-1, comma) || !r.startsSubject(r.Last(s.Before(next), comma)+1))
}

// laterMainClause reports a "then" in s, before which everything is still the condition.
func (r *reader) laterMainClause(s span) bool {
	for i := s.From; i < s.To; i++ {
		if r.Is(i, condition) {
			return false
		}
		if r.Is(i, comma) && r.Says(i+1, "then") {
			return true
		}
	}
	return false
}

// isInflectedVerb reports a word such as "sends" or "maintained".
func (r *reader) isInflectedVerb(i int) bool {
	word := r.Word(i)
	if r.Capital(i) {
		return false
	}
	if stem, ok := strings.CutSuffix(word, "s"); ok {
		return (r.Knows(stem, verb) || r.Knows(strings.TrimSuffix(stem, "ie")+"y", verb)) && (r.Is(i+1, determiner|pronoun) || r.Capital(i+1) || r.Says(i+1, "to", "with"))
	}
	return strings.HasSuffix(word, "ed") && r.Is(i+1, preposition|throughout)
}

func (r *reader) startsSubject(i int) bool { return r.Is(i, determiner|pronoun) || r.Capital(i) }

// isMainModal reports whether the modal at token m starts a main clause that no comma sets off.
func (r *reader) isMainModal(s span, m int) bool {
	subject := r.subjectStart(s, m)
	return subject < m && !r.Is(subject-1, relative|conjunction|condition|unless) && !r.Is(m+1, fail) && !r.Is(subject, relative) || r.Says(subject, "that", "this")
}

// subjectStart walks back from the verb at token m over a short noun phrase.
func (r *reader) subjectStart(s span, m int) int {
	const longest = 5
	i := m
	if i > s.From && r.Is(i-1, pronoun) {
		return i - 1
	}
	for i > s.From && m-i < longest && !r.Is(i-1, pause|preposition|conjunction|relative|closing|unitWord|after|condition|auxiliary|label|digits|aside) && !r.Says(i-1, "from time to time", "at any time") {
		if i < m && r.Capital(i) && !r.Capital(i-1) && !r.Is(i-1, determiner) && !r.Says(i-1, "other", "'s", "-") && !r.Is(i-2, determiner) {
			break
		}
		if i--; r.Is(i, determiner) {
			if r.Says(i, "that") && r.Capital(i+1) {
				i++ // "provided that Owner"
			}
			break
		}
	}
	return i
}

// startsAction reports whether token i is a verb in its plain form, or an adverb before one.
func (r *reader) startsAction(i int) bool {
	if i >= r.sentence.To {
		return false
	}
	if r.Is(i, vague|label) || r.Says(i, "either", "fully", "so") || strings.HasSuffix(r.Word(i), "ly") && !r.Is(i, verb) {
		i++
	}
	return r.Is(i, verb) && (!r.Capital(i) || r.Capital(i-1) && r.Is(i-1, preposition|modal))
}
