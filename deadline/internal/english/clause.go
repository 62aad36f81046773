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

// isProviso tells ", provided that" from "as provided in".
func (r *reader) isProviso(i int) bool {
	word := r.Word(i)
	if word == "provided" {
		afterComma := r.Is(i-1, comma) && (r.Is(i+1, determiner|label) || r.Capital(i+1))
		return afterComma || r.Is(i+1, pronoun) && !r.Is(i-1, auxiliary)
	}
	return r.Is(i, proviso) && (strings.HasPrefix(word, "provid") || strings.HasPrefix(word, "it being")) && !r.opensSentence(i)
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
			if listed, ok := r.listedCondition(clause); ok && c.main.Empty() && !r.Is(at, nested) {
				c.main = listed.main
			}
			return c, true
		}
	}
	c, ok := r.listedCondition(clause)
	return c, ok && i >= c.premise.From
}

// leadIn returns the words before the first colon or list item of the sentence.
func (r *reader) leadIn() span {
	s := r.sentence.Since(r.Skip(r.sentence, label))
	return s.Before(r.First(s, colon|label))
}

// listedCondition reads a clause as an item of "X may terminate if: (a) ...; (b) ...".
func (r *reader) listedCondition(item span) (conditional, bool) {
	leadIn := r.leadIn()
	at := r.lastCondition(leadIn)
	if at < leadIn.From && r.listsDefaults(leadIn) && item.To > leadIn.To+1 {
		return conditional{premise: item.Since(max(item.From, leadIn.To+1)), main: leadIn}, true
	}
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

// listsDefaults reports a lead-in such as "either party may terminate on any of the following events:".
func (r *reader) listsDefaults(leadIn span) bool {
	return r.Is(leadIn.To, colon) && strings.Contains(r.Text(leadIn), "following") &&
		(r.Has(leadIn, permit) && r.Has(leadIn, selfActing) || r.Has(leadIn, deem) && r.Has(leadIn, mild))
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

// startsCondition reports "if" and its like, "Should the Owner fail" among them.
func (r *reader) startsCondition(i int) bool {
	switch r.Word(i) {
	case "once", "when":
		if r.Is(i-1, preposition|beyond|atMost|atLeast) || r.Says(i, "once") && !r.startsSubject(i+1) {
			return false
		}
		fallthrough
	case "if", "where":
		return !r.Says(i-1, "as") && (!r.Is(i+2, comma|closing) || r.Is(i+1, not|pause)) // not "as if" or ", if any,"
	case "provided that":
		return r.opensSentence(i)
	case "should", "absent", "failing", "in the absence of":
		opens := r.opensSentence(i) || r.Is(i-1, pause|label|conjunction|relative|proviso)
		return opens && (!r.Is(i+1, verb|auxiliary|not) || r.Says(i+1, "no", "neither"))
	}
	return r.Is(i, condition|unless)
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
	end := r.First(rest.Since(at+2), comma)
	if r.Is(at-1, comma) && end < rest.To && (r.Is(at-2, modal) || r.Is(at-2, conjunction) && r.Is(end+1, modal)) {
		return conditional{premise: rest.Before(end)} // "shall, if asked, deliver"
	}
	head := clause.Before(at)
	if r.isPreamble(head) {
		head.From = head.To
	}
	fronted := !r.Has(head, modal|deem) || r.Is(at-1, conjunction|proviso|colon) || r.Is(at-1, comma) && r.Is(at-2, conjunction|proviso)
	start := r.mainClauseStart(rest)
	if start < rest.To && (fronted || r.Says(start-1, "then") || r.Is(at-1, comma) && r.Has(rest.Since(start), deem|loss)) {
		return conditional{premise: rest.Before(start), main: rest.Since(start)}
	}
	if first := r.lastCondition(head); first >= head.From {
		// "If A, B unless C" and "B if A or if C"
		outer := r.conditionalAt(first, head)
		if outer.main.Empty() && start < rest.To {
			return conditional{premise: rest.Before(start), main: rest.Since(start)}
		}
		return conditional{premise: rest, main: outer.main}
	}
	if r.Says(at-1, "or", "and") || !r.Has(head, modal|auxiliary|deem|loss|selfActing|keep) && !r.isLoss(head) {
		head = span{}
	}
	return conditional{premise: rest, main: head}
}

// isPreamble reports "without limiting the remedies that it may have,", which is no main clause.
func (r *reader) isPreamble(s span) bool {
	first := r.Skip(s, label)
	opens := r.Says(first, "notwithstanding", "without", "except", "in addition to")
	return opens && r.First(s, comma) == s.To-1
}

// mainClauseStart returns where the main clause starts in s, which opens with a condition, or s.To.
func (r *reader) mainClauseStart(s span) int {
	for i := s.From + 2; i < s.To; i++ {
		switch {
		case r.Is(i, nested):
		case r.Is(i, modal) && r.Says(s.From+1, "not") && strings.HasSuffix(r.Word(i-1), "ed"):
			return i // "and if not so used | shall lapse"
		case r.Says(i, "then") && !r.Is(i-1, determiner|preposition) && (r.Is(i-1, pause) || r.Is(i+1, comma) || r.startsSubject(i+1)):
			return r.Skip(s.Since(i+1), comma)
		case r.Is(i, comma|semicolon) && r.hasPredicate(s.Before(i)) && r.opensMainClause(s.Since(i+1)):
			return i + 1
		case r.Is(i, determiner) && r.Says(i-1, "so", "this") && r.Is(i-2, auxiliary) && !r.Has(s, comma):
			return i // "if it omits to do so | the offer ends"
		case r.Is(i, modal|auxiliary|loss) && r.isMainVerb(s, i):
			return r.subjectStart(s, i)
		}
	}
	return r.afterOnlyComma(s)
}

// afterOnlyComma divides a short sentence that opens with a condition at the one comma that can end it, whatever its verbs.
func (r *reader) afterOnlyComma(s span) int {
	at := r.First(s, comma)
	if s != r.sentence || s.To-s.From > shortSentence || at < s.From+3 || at+3 > s.To ||
		r.Is(at+1, conjunction|relative|preposition|fail) || !r.hasPredicate(s.Before(at)) {
		return s.To
	}
	if next := r.First(s.Since(at+1), comma); next < s.To && !r.Is(next+1, deem|unless|proviso|relative) {
		return s.To
	}
	return at + 1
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
		inflected := len(word) > 3 && (strings.HasSuffix(word, "s") || strings.HasSuffix(word, "ed"))
		if r.Is(i, auxiliary|modal|persist|verb|not|reply|loss) || inflected && !r.Capital(i) {
			return true
		}
	}
	return false
}

// opensMainClause reports whether s, which follows a comma, starts with a subject and its verb.
func (r *reader) opensMainClause(s span) bool {
	const continuing = conjunction | relative | condition | unless | modal | auxiliary | fail | aside | label
	if s.Empty() || r.Is(s.From, continuing) && !r.Is(s.From, determiner) {
		return false
	}
	piece := s.Before(r.First(s, comma))
	switch v := r.First(piece, modal|auxiliary|deem|loss); {
	case v == piece.To:
		return r.startsSubject(s.From) && !r.Has(piece, fail|unitWord) && r.isSubjectOfLaterVerb(s, piece)
	case r.Is(s.From, preposition|within|vague):
		return r.Is(v, modal) && !r.Is(v-1, relative)
	case v == s.From || r.Is(v-1, relative|conjunction) || r.laterMainClause(s.Since(piece.To)):
		return false
	default:
		return r.Is(v, modal) || r.startsSubject(s.From) && !r.Has(piece.Since(v), fail)
	}
}

// isSubjectOfLaterVerb reports "the Owner, at its option, may", "such disputes,
// controversies and claims shall", and a last piece whose verb is none that we know.
func (r *reader) isSubjectOfLaterVerb(s, piece span) bool {
	if piece.To == s.To {
		return piece.To-piece.From > 3 && r.hasPredicate(s.Since(s.From-1))
	}
	v := r.First(s, modal|auxiliary)
	return v < s.To && r.Is(v, modal) && (r.Is(v-1, comma) || !r.startsSubject(r.Last(s.Before(v), comma)+1))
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

// isMainVerb reports whether token v is the verb of a main clause that no comma sets off.
func (r *reader) isMainVerb(s span, v int) bool {
	subject := r.subjectStart(s, v)
	if r.Says(v, "is", "are") { // "if it does not the option is lost"
		return r.Is(subject, determiner) && (r.Is(subject-1, not|unitWord) || r.Says(subject-1, "so"))
	}
	if r.Is(v, loss) { // "if it is not met the Builder forfeits the fee"
		isActive := !r.Is(v-1, auxiliary|modal) && r.Capital(v-1) && r.Is(subject, determiner)
		return isActive && !r.Has(s, comma) && r.Has(s.Before(subject), not|fail) && !r.Is(subject-1, preposition|conjunction|relative|after)
	}
	subordinate := subject == v || r.Is(subject-1, relative|conjunction|condition|unless) || r.Is(subject, relative) || r.Is(v+1, fail)
	return r.Is(v, modal) && r.hasPredicate(s.Before(subject)) && (!subordinate || r.Says(subject, "that", "this"))
}
