package english

import (
	"strings"

	"github.com/proviso/proviso/deadline/internal/passage"
)

// consequence finds what a limit's own sentence says of missing it. whole is the limit with its event.
func (r *reader) consequence(l *limit, whole, action span) (consequence span, hard bool) {
	clause, _ := r.ownClause(l.words.From)
	head := clause.Before(whole.From)
	if l.rule == ruleLapse {
		return r.statementEnding(head), true
	}
	if c, ok := r.conditionAround(l.words.From); ok {
		if r.isDefault(l, c.premise) && !c.main.Empty() {
			consequence = r.outcome(r.lastRelative(c.main))
			return consequence, r.Says(c.premise.From, "only if") && !r.Has(consequence, remedy|mild) && l.rule != ruleLasting || r.costsRight(action, consequence)
		}
	} else if consequence = r.effectOfOmission(l, clause, whole); !consequence.Empty() {
		return consequence, r.costsRight(action, consequence)
	}
	if consequence = r.alternative(whole); !consequence.Empty() {
		return consequence, r.costsRight(action, consequence)
	}
	if consequence = r.conditionPrecedent(r.sentence.Before(r.clauseAround(l.words.From).To)); !consequence.Empty() {
		return consequence, true
	}
	if l.lead&beyond != 0 && l.rule == ruleLasting && r.follows(l, after) && r.isLoss(head) && (r.Has(head, reply) || r.Says(l.governor, "raised", "made", "brought", "commenced", "begun") || strings.Contains(r.Text(head), "any action")) {
		return r.outcome(head), true // "no action may be brought more than a year after"
	}
	if consequence = r.exclusive(head); !consequence.Empty() && l.rule != ruleNotice && l.rule != ruleVague {
		return consequence, true
	}
	clause = r.clauseAround(l.words.From)
	if main := r.sentence.Before(clause.From - 1); l.rule != ruleNotice && r.isProvisoOfRight(main, clause) {
		main, _ = r.ownClause(main.To - 1)
		return r.outcome(main), true
	}
	return span{}, false
}

// lastRelative returns the ", which shall be deemed correct" with which s ends, or else s.
func (r *reader) lastRelative(s span) span {
	if at := r.Last(s, relative); at > s.From && r.Says(at, "which") && r.Is(at-1, comma) && r.isLoss(s.Since(at)) && !r.isLoss(s.Before(at)) {
		return s.Since(at)
	}
	return s
}

// exclusive reads "the policy responds only to claims" and "only those variations", which shut out what comes late.
func (r *reader) exclusive(head span) span {
	for i := head.From; i < head.To; i++ {
		if r.Says(i, "only") && r.Has(head.Since(i), right|reply) && (i == head.From || r.Says(i+1, "to", "for", "those", "where", "when")) {
			return r.outcome(head)
		}
	}
	return span{}
}

// statementEnding returns the last statement of s, from its subject.
func (r *reader) statementEnding(s span) span {
	if at := r.Last(s, comma); r.Says(at+1, "and", "but") {
		s.From = at + 1
	}
	for r.Is(s.To-1, preposition|determiner) && !s.Empty() {
		s.To--
	}
	return r.outcome(s)
}

// isDefault reports whether a condition describes the missing of its limit and not the keeping of it.
func (r *reader) isDefault(l *limit, premise span) bool {
	if r.Is(premise.From, unless) || l.rule == ruleLasting {
		return true
	}
	if l.rule == ruleNotice && l.period.Direction == passage.Before {
		premise.To = l.words.From
	}
	return r.hasOmission(premise)
}

// hasOmission reports a "fails" or a "not", other than the "no" of "for no reason".
func (r *reader) hasOmission(s span) bool {
	for i := r.First(s, not|fail); i < s.To; i = r.First(s.Since(i+1), not|fail) {
		if !r.Says(i, "no") || !r.Is(i-1, preposition) && !r.Says(i-1, "or") {
			return true
		}
	}
	return false
}

// isProvisoOfRight reports an indemnity or claim that holds only "provided that" notice is given in time.
func (r *reader) isProvisoOfRight(main, clause span) bool {
	if main.Empty() || !r.isProviso(main.To) || !r.Has(clause, reply|right) {
		return false
	}
	if first := r.First(clause, modal|auxiliary|reply|grant); r.Is(first, modal) {
		return false // "provided that the Owner shall ..." adds a duty
	}
	for i := main.From; i < main.To; i++ {
		if word := r.Word(i); strings.HasPrefix(word, "indemnif") || strings.HasPrefix(word, "reimburs") || r.Says(i, "defend", "preclude", "claim", "warrants", "credit", "refund") {
			return true
		}
	}
	return false
}

// conditionPrecedent returns the words of s that make something a condition of a right.
func (r *reader) conditionPrecedent(s span) span {
	at := r.First(s, precedent)
	if at == s.To || r.isDenied(s, at) {
		return span{}
	}
	words := r.Around(s, at, pause|label)
	if r.Says(at, "only if") {
		return span{}
	}
	if r.Says(at-2, "as") && at-2 > words.From {
		words.From = at - 2
	}
	for i := at + 2; i < words.To; i++ {
		if r.Says(i, "that") {
			words.To = i
		} else if r.Is(i, modal) {
			words.To = r.subjectStart(words, i)
		}
	}
	return r.outcome(words)
}

// effectOfOmission reads a sentence whose subject or object is the omission:
// "failure to object within 10 days is a waiver", "interest accrues on sums not paid within 30 days".
func (r *reader) effectOfOmission(l *limit, clause, whole span) span {
	head := clause.Before(whole.From)
	if l.rule == ruleNotice || r.lastCondition(head) >= head.From {
		return span{}
	}
	omission := r.Last(head, fail|not)
	if l.rule == ruleLasting {
		if r.Has(head, deem) && r.Has(head, mild) {
			return r.outcome(head) // "is deemed in default seven days after notice"
		}
		omission = max(omission, r.Last(head, persist), head.From)
	} else if omission < head.From || !r.Is(omission, fail) && !r.Says(omission, "not") {
		return span{}
	}
	if r.Has(head.Since(omission), modal) || r.Is(omission-1, modal) {
		return span{}
	}
	if r.Has(head, modal) {
		return r.effectBefore(head, omission)
	}
	if r.Is(omission-1, auxiliary) && !r.Has(head, relative) {
		return span{}
	}
	return r.predicate(clause.Since(min(whole.To, clause.To)))
}

// effectBefore returns the statement with which head opens, if the omission at its end qualifies it.
func (r *reader) effectBefore(head span, omission int) span {
	const reach = 8
	main := head.Before(omission)
	attached := head.To-omission <= reach && !r.Has(head.Since(omission), pause) && !r.Is(omission-1, auxiliary|conjunction|determiner)
	if (attached || r.Is(omission-2, relative)) && (r.Has(main, remedy) || r.isLoss(main)) {
		return r.outcome(main.Before(max(r.Last(main, preposition), r.Last(main, modal|loss|deem)+1)))
	}
	return span{}
}

// predicate returns the verb phrase with which rest goes on after a subject, unless it only saves a right.
func (r *reader) predicate(rest span) span {
	m := r.First(rest, modal|auxiliary|deem|loss)
	if m == rest.To || r.Has(rest.Before(m), condition|proviso|label) || r.Is(m-1, conjunction|relative|comma) && !r.Is(m, modal) || r.Is(m-1, conjunction|relative) {
		return span{}
	}
	if r.Says(m+1, "only") || r.Has(rest.Since(m), saving) && r.Is(m+1, not) || r.Says(m, "has", "have") && !r.Is(m+1, loss) {
		return span{}
	}
	if at := r.Last(rest.Before(m), comma); at >= rest.From && at < m-1 {
		m = at + 1
	}
	return r.outcome(rest.Since(m))
}

// alternative reads what follows "failing which", "otherwise", "or be deemed" or "before the Owner may".
func (r *reader) alternative(whole span) span {
	const reach = 9
	rest := r.sentence.Since(whole.To)
	for i := rest.From; i < rest.To; i++ {
		near := span{From: i + 1, To: min(rest.To, i+reach)}
		switch {
		case r.Is(i, nested):
		case r.Is(i, unitWord) && !r.Has(rest.Before(i), anaphor):
			return span{}
		case r.Is(i, otherwise) && (!r.Says(i, "otherwise") || r.Is(i-1, pause|conjunction)),
			r.Says(i, "in default") && r.Is(i-1, pause|conjunction),
			r.Says(i, "before") && r.startsSubject(i+1) && r.Has(near, permit) && r.Has(rest.Since(i), remedy):
			return r.outcome(rest.Since(i + 1))
		case r.Says(i, "or", "or otherwise"):
			at := r.First(near, loss|deem)
			if at < near.To && (at <= i+2 || r.Has(near.Before(at+1), modal|auxiliary)) && !r.Says(i+1, "being") && !r.Has(near.Before(at), pause|condition|conjunction|relative) && !r.Has(r.Around(rest, i, pause).Before(i), relative|aside) && !r.Says(at, "lapse") {
				return r.outcome(rest.Since(i + 1))
			}
		}
	}
	return span{}
}

// outcome cuts a main clause down to what it says will follow.
func (r *reader) outcome(main span) span {
	main = r.Trim(main, conjunction)
	for !main.Empty() && r.Is(main.From, proviso|pause) && !r.Says(main.From, "notwithstanding", "except") {
		main.From++
	}
	for !main.Empty() && (r.Says(main.From, "then", ".") || r.Is(main.From, digits|pause) || r.Says(main.From, "that") && r.Is(main.From-1, proviso|comma)) {
		main.From++
	}
	// "in addition to its other rights, the Owner may ..."
	for !main.Empty() && r.Is(main.From, preposition|proviso|not|aside) && !r.Is(main.From, determiner) {
		at := r.First(main, comma)
		if at == main.To || r.Has(main.Before(at), modal) {
			break
		}
		main.From = at + 1
	}
	for i := r.First(main, modal|auxiliary|deem|loss) + 1; i < main.To; i++ {
		if r.endsOutcome(main, i) {
			main.To = i
		}
	}
	return r.trimEnd(main)
}

func (r *reader) endsOutcome(main span, i int) bool {
	switch {
	case r.Is(i, nested):
		return false
	case r.Is(i, condition):
		return strings.HasPrefix(r.Word(i), "to the extent")
	case r.Is(i, semicolon|unless|proviso):
		return !r.Is(i-1, colon) && (!r.Says(i, "but") || r.Is(i-1, comma) && !r.Is(i+1, not) && !r.Is(i-2, modal|right))
	case !r.Is(i, comma):
		return false
	case r.Says(i+1, "and"):
		// A second statement stays only if it adds to the loss.
		return r.opensMainClause(main.Since(i+2)) && r.startsSubject(i+2) && !r.isLoss(main.Since(i+2)) && !(r.isLoss(main.Before(i)) && r.Has(main.Since(i), not|selfActing))
	}
	return r.Says(i+1, "which", "in which case", "in which event", "subject to", "having") && !r.isLoss(main.Since(i+1))
}
