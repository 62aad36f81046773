package english

import (
	"strings"

	"github.com/proviso/proviso/deadline/internal/passage"
)

// consequence finds what a limit's own sentence says of missing it. whole is the limit with its event.
func (r *reader) consequence(l *limit, whole, action span) (consequence span, hard bool) {
	clause, _ := r.ownClause(l.words.From)
	if aside := r.bracketedEffect(whole); !aside.Empty() {
		return aside, true
	}
	if l.rule == ruleLapse {
		return r.statementEnding(clause.Before(whole.From)), true
	}
	if c, ok := r.conditionAround(l.words.From); ok {
		if only := r.First(c.main, modal) + 1; (r.Says(only, "only") && only < c.main.To || r.Says(c.premise.From-1, "only")) && r.Has(c.main, permit|right) && l.rule != ruleLasting {
			return r.outcome(c.main), true // "shall only be entitled to an extension if ..."
		}
		if r.isDefault(l, c.premise) && !c.main.Empty() {
			consequence = r.outcome(r.lastRelative(c.main))
			return consequence, r.costsRight(action, consequence) || r.isRequirement(l, c.premise, consequence)
		}
	} else {
		consequence = r.effectOfOmission(l, clause, whole)
	}
	if consequence.Empty() {
		consequence = r.alternative(whole)
	}
	if !consequence.Empty() {
		return consequence, r.costsRight(action, consequence) || r.Is(consequence.From, selfActing) && r.Has(r.near(clause, clause.From, 3), right) || l.lead&beyond != 0 && r.follows(l, after) && r.isLoss(consequence)
	}
	consequence = r.conditionOfRight(l, clause.Before(whole.From))
	return consequence, !consequence.Empty()
}

// bracketedEffect reads a loss in brackets after a limit: "(failing which it is deemed refused)".
func (r *reader) bracketedEffect(whole span) span {
	open := whole.To
	if !r.Is(open, opening) || !r.Is(open+1, otherwise) && !r.Says(open+1, "in which case", "in which event") {
		return span{}
	}
	if effect := r.outcome(span{From: open + 2, To: r.Closing(r.sentence, open) - 1}); r.isPlainLoss(effect) {
		return effect
	}
	return span{}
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
		if !r.Says(i, "no", "without") || r.Says(i, "no") && !r.Is(i-1, preposition) && !r.Says(i-1, "or") || r.Has(r.near(s, i+1, 3), reply) && !r.Says(i, "no") {
			return true
		}
	}
	return false
}

// isRequirement reports "X only if ..." and "not X unless ...", where keeping the limit is the price of X.
func (r *reader) isRequirement(l *limit, premise, main span) bool {
	if l.rule == ruleLasting || r.Has(main, mild|selfActing) {
		return false
	}
	if r.Says(premise.From, "only if") {
		return !r.Has(main, remedy)
	}
	m := r.First(main, modal)
	return r.Is(premise.From, unless) && r.Is(m, permit) && r.Is(m+1, not) && r.Has(premise, reply)
}

// conditionOfRight returns the right that a sentence grants only if its limit is kept.
func (r *reader) conditionOfRight(l *limit, head span) span {
	clause := r.clauseAround(l.words.From)
	if words := r.conditionPrecedent(r.sentence.Before(clause.To)); !words.Empty() && (words.From < l.words.From || !r.Has(span{From: l.words.To, To: words.From}, label|modal)) {
		return words
	}
	if limitation := r.limitation(l, head); !limitation.Empty() {
		return limitation
	}
	if l.rule == ruleNotice {
		return span{}
	}
	if main := r.sentence.Before(clause.From - 1); !main.Empty() && r.isProviso(main.To) && r.Has(clause, reply|right|notice) && r.Mentions(main, covers) {
		if main = r.clauseAround(main.To - 1); !r.Mentions(main, covers) {
			return span{}
		}
		if own, inCondition := r.ownClause(main.To - 1); !inCondition {
			main = own
		} else if c, ok := r.conditionAround(main.To - 1); ok {
			main = c.main
		}
		return r.outcome(main) // "shall indemnify the Buyer, provided that it is notified promptly"
	}
	if head = clause.Before(head.To); l.rule != ruleVague && l.rule != ruleLasting && r.isExclusive(l, head) {
		return r.outcome(head)
	}
	return span{}
}

// isExclusive reports wording that admits only what comes in time: "the policy responds only to claims reported".
func (r *reader) isExclusive(l *limit, head span) bool {
	for i := head.From; i < head.To; i++ {
		restricts := r.Says(i, "only") && (i == head.From || i == l.governor || r.Is(i+1, preposition) || r.Says(i+1, "those") || r.Is(i-1, permit)) && !r.Says(i-1, "not")
		if restricts || r.Says(i, "limited") && r.Says(i+2, "those", "claims", "defects") {
			return r.Has(head, right|reply) && !r.Has(head, selfActing)
		}
	}
	return false
}

// limitation reads "no action may be brought | more than a year after".
func (r *reader) limitation(l *limit, head span) span {
	tooLate := l.rule == ruleLasting && (l.lead&beyond != 0 && r.follows(l, after) || r.Says(l.governor, "after")) ||
		l.rule == ruleAdvance && (r.Says(l.governor, "than") || l.ledBy(beyond))
	if !tooLate {
		return span{}
	}
	head = r.outcome(head)
	aboutClaims := !r.Says(l.phrase.From, "later than") && r.Has(r.near(head, max(head.From, l.governor-2), 3), right|receipt|reply) || r.Has(head, reply) || r.Says(l.governor, "raised", "made", "brought", "commenced", "begun") || strings.Contains(r.Text(head), "any action") ||
		strings.Contains(r.Text(head), "compensate")
	if !aboutClaims || !r.isLoss(head) {
		return span{}
	}
	if m := r.First(head, modal); m < head.To {
		head.To = r.First(head.Since(m), comma)
	}
	return head
}

// statementEnding returns the last statement of s, without the words that lead to its period.
func (r *reader) statementEnding(s span) span {
	if at := r.Last(s, comma); r.Says(at+1, "and", "but") {
		s.From = at + 1
	}
	if at := r.lossWord(s); at < s.To {
		s.To = r.First(s.Since(at+1), colon|label)
	}
	for !s.Empty() && (r.Is(s.To-1, preposition|determiner) || strings.HasPrefix(r.Word(s.To-1), "the ")) {
		s.To--
	}
	return r.outcome(s)
}

// effectOfOmission reads a sentence whose subject or object is the omission:
// "failure to object within 10 days is a waiver", "interest accrues on sums not paid within 30 days".
func (r *reader) effectOfOmission(l *limit, clause, whole span) span {
	head := clause.Before(whole.From)
	if l.rule == ruleNotice || r.lastCondition(head) >= head.From {
		return span{}
	}
	if l.rule == ruleLasting && r.Has(head, deem) && r.Has(head, mild) {
		return r.outcome(head) // "is deemed in default seven days after notice"
	}
	if v := r.mainVerbAfter(l); v < clause.To {
		if r.Says(v+1, "only") || r.Is(v+1, not) && r.Has(clause.Since(v), saving) || r.Says(head.From, "neither") {
			return span{} // it saves the right
		}
		return r.outcome(clause.Since(v))
	}
	return r.effectBefore(head)
}

// mainVerbAfter returns the verb of a clause whose subject is an omission with a limit in it, or the sentence's end.
func (r *reader) mainVerbAfter(l *limit) int {
	clause, inCondition := r.ownClause(l.words.From)
	subject := clause.Before(l.phrase.From)
	omission := r.Last(subject, fail|not|persist)
	if inCondition || r.Has(subject, modal) || omission < subject.From && (l.lead&beyond == 0 || subject.Empty()) ||
		r.Has(subject, auxiliary) && !r.Has(subject, relative) || r.Says(omission, "no", "without") {
		return r.sentence.To
	}
	rest := clause.Since(l.words.To)
	if aside := r.First(rest, condition); r.Is(aside-1, comma) && r.Is(r.First(rest.Since(aside), comma)+1, modal) && !r.Has(rest.Before(aside), modal) {
		rest.From = r.First(rest.Since(aside), comma) // ", if prejudicial, shall"
	}
	rest.To = r.First(rest, condition|proviso|label|unless)
	if m := r.First(rest, modal); m < rest.To && !r.Is(m-1, conjunction|relative) && !r.Has(rest.Before(m), loss) {
		return m
	}
	piece := rest.Before(r.First(rest, comma))
	for v := piece.To - 1; v >= piece.From; v-- {
		finite := r.Is(v, deem|loss) && !r.Is(v-1, auxiliary|determiner) && !r.Has(piece.Before(v), loss|deem) || r.Says(v, "is", "are")
		if finite && !r.Is(v, nested) && !r.Is(v-1, conjunction|relative) && (r.isLoss(piece.Since(v)) || r.Has(piece.Since(v), remedy)) {
			return v
		}
	}
	return r.sentence.To
}

// effectBefore returns the statement with which head opens, if an omission at its end qualifies it.
func (r *reader) effectBefore(head span) span {
	const reach = 8
	omission := r.Last(head, fail|not|persist)
	if omission < head.From || r.Has(head.Since(omission), modal|pause) || r.Is(omission-1, modal) || r.Is(omission, not) && !r.Says(omission, "not") {
		return span{}
	}
	main := head.Before(omission)
	attached := head.To-omission <= reach && !r.Is(omission-1, auxiliary|conjunction|determiner) || r.Is(omission-2, relative)
	if attached && r.Has(main, modal) && (r.Has(main, remedy) || r.isLoss(main)) {
		return r.outcome(main.Before(max(r.Last(main, preposition), r.Last(main, modal|loss|deem)+1)))
	}
	return span{}
}

// alternative reads what follows "failing which", "otherwise", "or be deemed" or "before the Owner may".
func (r *reader) alternative(whole span) span {
	rest := r.sentence.Since(whole.To)
	for i := rest.From; i < rest.To; i++ {
		switch {
		case r.Is(i, nested):
		case r.Is(i, unitWord) && !r.Has(rest.Before(i), anaphor):
			return span{}
		case r.opensAlternative(rest, i):
			return r.outcome(rest.Since(i + 1))
		}
	}
	return span{}
}

func (r *reader) opensAlternative(rest span, i int) bool {
	near := r.near(rest, i+1, 9)
	switch r.Word(i) {
	case "that":
		return r.Says(i-1, "after") && r.Is(i-2, pause|conjunction) && r.Is(i+1, comma|determiner|pronoun)
	case "otherwise", "in default":
		return r.Is(i-1, pause|conjunction) || r.startsSubject(i+1) && !r.Is(i-1, verb|auxiliary|modal) && r.isLoss(near)
	case "thereafter":
		return r.Is(i-1, modal) && r.Is(i+1, selfActing|loss) || r.Is(i-1, conjunction) && r.isLoss(near)
	case "before":
		return r.startsSubject(i+1) && r.Has(near, permit) && r.Has(rest.Since(i), remedy)
	case "or", "or otherwise":
		if m := r.First(near, modal); r.Is(i-1, comma) && r.startsSubject(i+1) && m < near.To && r.settles(rest.Since(i+1)) {
			return true // ", or the decision shall stand"
		}
		at := r.lossWord(near)
		isPredicate := at <= i+2 && r.Is(at, forfeit|deem) && !r.Says(at, "waiver") || r.Has(near.Before(at+1), modal|auxiliary)
		return at < near.To && isPredicate && !r.Says(i+1, "being") && !r.Has(near.Before(at), pause|condition|conjunction|relative) && !r.Has(r.Around(rest, i, pause).Before(i), relative)
	}
	return r.Is(i, otherwise)
}
