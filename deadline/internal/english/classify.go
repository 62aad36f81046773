package english

import (
	"strings"

	"github.com/proviso/proviso/deadline/internal/passage"
)

// The rules by which wording is a limit.
const (
	ruleWithin  = "within"  // within 28 days
	ruleNotice  = "notice"  // on 30 days' notice
	ruleAdvance = "advance" // 10 days before the meeting
	ruleAllowed = "allowed" // has 28 days to object
	ruleLasting = "lasting" // if the default continues for 30 days
	ruleLapse   = "lapse"   // the claim is extinguished two years after delivery
	ruleDue     = "due"     // payable 30 days after the invoice
	ruleMention = "mention" // the 14-day period for notice
	ruleVague   = "vague"   // promptly
)

// classify names the rule by which a period is a limit and sets its direction.
// It returns "" for a term, a look-back, a waiting period and the like.
func (r *reader) classify(l *limit) string {
	clause := r.clauseAround(l.words.From)
	head := clause.Before(l.phrase.From)
	switch {
	case r.isSuperseded(l):
		return ""
	case r.isSubstitute(l):
		return passage.RuleSubstitute
	case r.looksBack(l, head), r.isDate(l), r.isFarEnd(l), r.Says(l.words.From-1, "every"):
		return ""
	case r.isNotice(l):
		if !r.isTimeToCure(l, head) {
			l.period.Direction = passage.Before
		}
		return ruleNotice
	case r.isAdvance(l):
		l.period.Direction = passage.Before
		l.period.Window = !l.ledBy(atLeast) && (r.Says(l.phrase.From, "within") || l.ledBy(atMost|beyond))
		return ruleAdvance
	case l.ledBy(within) || r.isAlternative(l):
		if r.merelyHappens(l, clause) {
			return ""
		}
		return ruleWithin
	case r.deemsReceipt(r.sentence.Before(l.phrase.From)):
		return ""
	case r.isAllowed(l, head):
		return ruleAllowed
	case r.isLasting(l, clause):
		return ruleLasting
	case r.isLapse(l, clause):
		return ruleLapse
	case r.isDue(l, clause):
		return ruleDue
	case r.isMention(l):
		return ruleMention
	}
	return ""
}

// isNotice tells "30 days' notice" and "notice of 30 days" from "within 30 days after notice".
func (r *reader) isNotice(l *limit) bool {
	return (l.trailedBy(notice) || l.ledBy(notice)) && !r.follows(l, after) || l.trailedBy(notice) && !l.ledBy(within)
}

// isTimeToCure reports notice from which time runs on: "uncured after 30 days' notice".
func (r *reader) isTimeToCure(l *limit, head span) bool {
	if r.Says(l.phrase.From, "within") {
		return !l.trailedBy(lookBack) && !r.follows(l, before)
	}
	if r.Says(l.governor, "after", "following") && r.Has(r.justBefore(head, l.governor, 3), fail|persist) {
		return true
	}
	rest := r.sentence.Since(l.next)
	rest.To = r.First(rest, pause)
	purpose := r.purposeIn(rest)
	return purpose < rest.To && r.Says(purpose+1, "cure", "correct", "remedy")
}

// isAdvance tells "10 days before the meeting" from "has 10 days before the Owner may act".
func (r *reader) isAdvance(l *limit) bool {
	given := r.Is(l.governor, grant|persist) && !r.Says(l.governor, "given", "provided") && !l.ledBy(limiting)
	return r.follows(l, before) && !given || l.trailedBy(lookBack)
}

// isAlternative reports the second period of "within two years of X or one year of Y".
func (r *reader) isAlternative(l *limit) bool {
	hasEvent := r.follows(l, after) || r.Says(l.next, "of") || l.ledBy(label) || r.Is(l.next, condition) && r.Is(l.governor-1, opening)
	if !hasEvent || !r.Says(l.governor, "or", "and") || l.ledBy(throughout) {
		return false
	}
	last := r.Latest(r.index)
	return last != nil && last.Rule == ruleWithin
}

// isAllowed reports time that is given for an act: "has 28 days to object", "a cure period of 30 days".
func (r *reader) isAllowed(l *limit, head span) bool {
	years := l.period.Unit == passage.Year
	switch {
	case l.ledBy(window) || l.trailedBy(window):
		return !years
	case r.isGranted(l, head):
		return true
	case !years && (l.ledBy(throughout) || r.Says(l.phrase.From, "over")):
		// "shall negotiate for 30 days"
		clause := r.clauseAround(l.words.From)
		purpose := r.near(clause, r.purposeIn(clause.Since(l.next)), 2)
		isOption := r.Has(head, permit) && (r.Mentions(head, retractions) || r.Mentions(purpose, retractions)) && r.follows(l, after)
		return (isOption || r.Has(clause, confer)) && !r.Has(clause, keep|persist) && !r.Has(head, not)
	case !years && r.hasPurpose(l):
		return true
	case l.ledBy(beyond) && !l.isLong() && !r.follows(l, after):
		// "shall not take more than five days"
		return r.Has(r.justBefore(head, l.governor+1, 3), not) && r.Has(head, modal) && r.lastCondition(head) < head.From
	}
	// "within the time agreed, not to exceed 90 days"
	isCap := l.ledBy(atMost) && !l.ledBy(throughout) && !r.Says(l.governor, "intervals")
	return isCap && (r.Has(r.sentence.Before(l.phrase.From), within|vague) || r.follows(l, after))
}

// isGranted reports "shall have 30 days to", "allow it five days in which to" and the like.
func (r *reader) isGranted(l *limit, head span) bool {
	const reach = 6
	giver := r.Last(head, grant)
	if r.Says(l.governor, "entitled") {
		giver = l.governor
	}
	direct := giver == l.governor
	if giver < head.From || l.governor-giver >= reach || l.ledBy(throughout) && !direct && !r.Has(head.Since(giver), window) && !r.Listed(l.governor, stakes) {
		return false
	}
	if r.Has(span{From: giver, To: l.words.To}, keep) || r.Says(l.words.From-2, "term") {
		return false
	}
	rest := r.sentence.Since(l.next)
	return r.purposeIn(rest) < rest.To || direct && r.follows(l, after) && r.Is(giver, auxiliary)
}

// hasPurpose reports "five days to cure" and "a period of 30 days for completion".
func (r *reader) hasPurpose(l *limit) bool {
	if r.Says(l.next, "for") {
		return r.Says(l.words.From-2, "period") && r.Listed(l.next+1, purposes)
	}
	return r.Says(l.next, "to") && r.startsAction(l.next+1) || r.Says(l.next, "in which to", "within which to")
}

// purposeIn returns the first token of "to cure" or "in which to cure" in s, or the sentence's end.
func (r *reader) purposeIn(s span) int {
	s.To = r.First(s, semicolon|modal)
	if !s.Empty() && (r.Says(s.From, "for") || r.Says(s.From, "to") && (!r.startsSubject(s.From+1) || r.Says(s.From+1, "either"))) {
		return s.From
	}
	for i := s.From; i < s.To; i++ {
		if r.Says(i, "in which to", "within which to", "during which") || r.Says(i, "to") && r.startsAction(i+1) {
			return i
		}
	}
	return r.sentence.To
}

// isLapse reports a period at whose end a right is lost of itself: "the account becomes conclusive one month after its issue".
func (r *reader) isLapse(l *limit, clause span) bool {
	if !r.follows(l, after) || l.ledBy(throughout|atLeast) {
		return false
	}
	statement := r.Around(clause, l.words.From, comma).Before(l.phrase.From)
	if r.Is(l.governor, label|conjunction) || r.Is(l.words.From-1, label) {
		statement = clause.Before(r.First(clause, colon|label)) // "is deemed accepted on the earlier of: ..."
	}
	return r.isPlainLoss(statement) && !r.Has(statement, receipt|keep)
}

// isDue reports a bare period that fixes when something is owed: "payable 30 days after the invoice".
func (r *reader) isDue(l *limit, clause span) bool {
	head, rest := clause.Before(l.phrase.From), clause.Since(l.next)
	switch {
	case r.Says(l.governor, "net") || r.Says(l.next, "net"):
		return true
	case l.ledBy(throughout|atLeast|beyond) || r.Has(head, deem):
		return false
	case r.Has(head, receipt) && r.Has(head, notice) && (!r.Has(head, due) || r.Has(head, selfActing)):
		return false // "notice is effective three days after posting"
	case !r.follows(l, after) && !r.Says(l.next, "of") && !r.Says(l.governor, "in"):
		return false
	case r.Has(head, selfActing) && !r.Has(head, due):
		// "terminates 30 days after notice" is a limit only if a cure can stop it.
		curable := r.Has(rest, unless) && r.Has(rest, mild) || r.Has(rest, condition) && r.Has(rest, not|fail)
		return l.period.Unit == passage.Day && curable
	case r.Says(l.words.From-1, "first") && !l.ordinal:
		return r.Says(l.governor, "in") && r.Has(head, modal) && !r.Has(head, permit|not|keep)
	}
	statement := r.Around(clause, l.words.From, comma).Before(l.phrase.From)
	return r.Has(statement, due) && !r.Has(statement, keep) && !r.Says(l.words.From-1, "any", "each")
}

// isMention reports a period that another paragraph set: "the 14-day period for notice".
func (r *reader) isMention(l *limit) bool {
	named := (l.ledBy(anaphor) || r.Says(l.words.From-1, "the")) && r.Says(l.words.To, "period", "allowed")
	return named && !l.isLong() && r.Has(r.sentence, notice|fail|late|reply|window|remedy|loss) && !r.Has(r.sentence, keep)
}

// isLasting reports the time that a default or hindrance must last before it gives a right.
func (r *reader) isLasting(l *limit, clause span) bool {
	head := clause.Before(l.phrase.From)
	own, inCondition := r.ownClause(l.words.From)
	state := r.Last(head, persist|fail)
	switch {
	case r.follows(l, persist) && (state < head.From || r.Listed(l.next, passing)) && (inCondition || r.Has(r.sentence, remedy) || r.isLoss(head)):
		return true // "more than 30 days overdue", "if 45 days have passed"
	case l.ledBy(beyond) && r.follows(l, after|beyond) && (inCondition || r.Has(clause, not|loss)) && (!r.Has(head, keep) || r.Has(head, reply)):
		return true // "no action may be brought more than a year after"
	case r.Says(l.next, "of") && r.Has(r.near(clause, l.next+1, 2), tardy) && l.lead == 0:
		return true // "two weeks of further silence"
	case r.Says(l.phrase.From, "until"):
		return r.waitsForCure(l, clause)
	case r.Says(state, "open for acceptance", "kept for"):
		return true
	case state < head.From:
		omitted := r.Has(head, not) && (l.ledBy(throughout) || r.follows(l, after) || r.Says(l.governor, "after", "in"))
		return inCondition && (l.ledBy(beyond) || omitted) && !r.Has(head, keep)
	}
	return state >= own.From && r.measures(l, head.Since(state)) && (inCondition || !l.ledBy(atMost)) && r.isTrouble(l, head, state, inCondition)
}

// waitsForCure reports "no default until 15 days after notice, if still uncured"
// and "shall not be cancelled until 30 days after written notice".
func (r *reader) waitsForCure(l *limit, clause span) bool {
	if r.Has(clause, mild) && r.Has(clause.Since(l.next), fail) {
		return true
	}
	event := r.Skip(r.sentence.Since(l.next+1), noticeWord|determiner)
	return r.Has(clause.Before(l.phrase.From), not) && r.follows(l, after) && r.Is(event, notice)
}

// measures reports whether a period is the length of the state with which the words before it start.
func (r *reader) measures(l *limit, state span) bool {
	if r.Has(state, keep) || r.Is(state.From-1, permit) {
		return false
	}
	return l.ledBy(throughout|beyond|atLeast) || l.trailedBy(beyond) || r.follows(l, after) || state.From == l.governor || r.Says(l.governor, "after")
}

// isTrouble tells "the breach continues" from "this Agreement continues".
func (r *reader) isTrouble(l *limit, head span, state int, inCondition bool) bool {
	if r.Has(head, fail|mild) || strings.HasPrefix(r.Word(state), "un") || inCondition && !r.Has(head, keep) {
		return true
	}
	return r.Has(r.sentence, permit) && r.Has(r.sentence, remedy) && (l.ledBy(beyond) || r.Is(state-1, relative))
}
