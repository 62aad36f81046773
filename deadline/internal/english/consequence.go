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
		if l.rule != ruleLasting && r.grantsOnlyIf(c) {
			return r.outcome(c.main), true
		}
		if c.main.From < c.premise.From {
			c.main = r.leadingEffect(c.main)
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
		rightEnds := r.Is(consequence.From, selfActing) && r.Has(r.near(clause, clause.From, 3), right)
		tooLate := l.ledBy(beyond) && r.follows(l, after) && r.isLoss(consequence)
		return consequence, rightEnds || tooLate || r.costsRight(action, consequence)
	}
	if consequence = r.conditionOfRight(l, clause.Before(whole.From)); !consequence.Empty() {
		return consequence, true
	}
	return r.terminationFor(l), false
}

// terminationFor reads "either party may terminate | upon a breach that is not cured within 30 days".
func (r *reader) terminationFor(l *limit) span {
	const reach = 12
	head := r.sentence.Before(l.phrase.From)
	near := r.justBefore(head, head.To, reach)
	if l.rule != ruleWithin || !r.Has(near, fail|not) {
		return span{}
	}
	may := r.First(head, permit)
	ends := r.First(r.near(head, may, 6), selfActing)
	if ends >= near.From || !r.Is(ends, remedy) || r.Is(may+1, not) {
		return span{}
	}
	end := ends + 1
	for end < near.From && !r.Is(end, pause|label|opening|condition|after) && !r.Says(end, "upon", "as", "for", "on", "only if") {
		end++
	}
	return r.outcome(span{From: r.Around(head, may, pause|label).From, To: end})
}

// leadingEffect returns what a main clause that stands before its condition says will follow.
// It is empty for a plain duty, to which the condition is only an exception.
func (r *reader) leadingEffect(main span) span {
	if !r.Has(main, loss|deem|remedy|mild|permit|selfActing|not|right|keep) {
		return span{}
	}
	return r.lastLoss(main)
}

// grantsOnlyIf reports "shall only be entitled to an extension if ...".
func (r *reader) grantsOnlyIf(c conditional) bool {
	only := r.First(c.main, modal) + 1
	return (r.Says(only, "only") && only < c.main.To || r.Says(c.premise.From-1, "only")) && r.Has(c.main, permit|right)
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
	if l.rule == ruleLasting {
		return true
	}
	if r.Is(premise.From, unless) {
		// In "unless it fails to cure within 10 days", the main clause is what keeping the limit brings.
		return !r.Has(r.Around(premise, l.phrase.From, label|comma).Before(l.phrase.From), fail)
	}
	for i := l.phrase.From - 1; i > premise.From+2; i-- {
		if r.Says(i, "and") && !r.Is(i, nested) && r.Capital(i+1) && r.isInflectedVerb(i+2) {
			premise.From = i // "if it is not sound and Buyer notifies Seller within 10 days"
			break
		}
	}
	if l.rule == ruleVague {
		premise = r.justBefore(premise, l.words.From, 16) // an omission further off is of some other act
	}
	if l.rule == ruleNotice && l.period.Direction == passage.Before {
		premise.To = l.words.From
	}
	return r.hasOmission(premise)
}

// hasOmission reports a "fails" or a "not", other than the "no" of "for no reason".
func (r *reader) hasOmission(s span) bool {
	for i := r.First(s, not|fail); i < s.To; i = r.First(s.Since(i+1), not|fail) {
		switch {
		case r.Says(i, "no") && (r.Is(i-1, preposition) || r.Says(i-1, "or")):
		case r.Says(i, "without") && !r.Has(r.near(s, i+1, 3), reply):
		default:
			return true
		}
	}
	return false
}

// isRequirement reports "X only if ..." and "not X unless ...", where keeping the limit is the price of X.
func (r *reader) isRequirement(l *limit, premise, main span) bool {
	if m := r.First(main, modal); r.Is(premise.From, unless) && r.Is(m+1, not) && r.Says(m+2, "constitute") && r.Has(premise, reply) {
		return l.rule == ruleWithin && !r.Has(main, mild) // "shall not constitute good reason unless it gives notice"
	}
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
	words := r.conditionPrecedent(r.sentence.Before(clause.To))
	if !words.Empty() && (words.From < l.words.From || !r.Has(span{From: l.words.To, To: words.From}, label|modal)) {
		return words
	}
	if limitation := r.limitation(l, head); !limitation.Empty() || l.rule == ruleNotice {
		return limitation
	}
	if cover := r.coverBefore(clause); !cover.Empty() {
		return cover
	}
	if head = clause.Before(head.To); l.rule != ruleVague && l.rule != ruleLasting && r.isExclusive(l, head) {
		return r.outcome(head)
	}
	return span{}
}

// coverBefore returns what a proviso about notice qualifies: "shall indemnify the Buyer, provided that it is told promptly".
func (r *reader) coverBefore(clause span) span {
	last := clause.From - 2
	if last < r.sentence.From || !r.isProviso(last+1) || !r.Has(clause, reply|right|notice) && !strings.Contains(r.Text(clause), " notice") || !r.Mentions(r.clauseAround(last), covers) {
		return span{}
	}
	if start := r.Skip(clause, comma|proviso|relative|determiner); r.startsCondition(start) || r.Is(start, fail) {
		return span{} // the proviso deals with a case of its own
	}
	if c, ok := r.conditionAround(last); ok {
		return r.outcome(c.main)
	}
	main, _ := r.ownClause(last)
	return r.outcome(main)
}

// isExclusive reports wording that admits only what comes in time: "the policy responds only to claims reported".
func (r *reader) isExclusive(l *limit, head span) bool {
	for i := head.From; i < head.To; i++ {
		governs := i == head.From || i == l.governor || r.Is(i+1, preposition) || r.Says(i+1, "those") || r.Is(i-1, permit)
		restricts := governs && r.Says(i, "only") && !r.Says(i-1, "not")
		if restricts || r.Says(i, "limited") && r.Says(i+2, "those", "claims", "defects") {
			return r.Has(head, right|reply) && !r.Has(head, selfActing)
		}
	}
	return false
}

// limitation reads "no action may be brought | more than a year after".
func (r *reader) limitation(l *limit, head span) span {
	tooLate := l.rule == ruleLasting && (l.ledBy(beyond) && r.follows(l, after) || r.Says(l.governor, "after")) ||
		l.rule == ruleAdvance && (r.Says(l.governor, "than") || l.ledBy(beyond))
	if !tooLate {
		return span{}
	}
	head = r.outcome(head)
	received := !r.Says(l.phrase.From, "later than") && r.Has(r.near(head, max(head.From, l.governor-2), 3), right|receipt|reply)
	aboutClaims := received || r.Has(head, reply) || r.Says(l.governor, "raised", "made", "brought", "commenced", "begun") ||
		strings.Contains(r.Text(head), "any action") || strings.Contains(r.Text(head), "compensate")
	if !aboutClaims || !r.isLoss(head) {
		return span{}
	}
	if m := r.First(head, modal); m < head.To {
		head.To = r.First(head.Since(m), comma)
	}
	return r.withoutQualifier(head, head.To-1)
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
