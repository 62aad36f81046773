package english

import (
	"strings"

	"github.com/proviso/proviso/deadline/internal/passage"
)

// limit is a period or a word such as "promptly", with the words on both sides of it.
type limit struct {
	period  passage.Period
	ordinal bool
	// words is the period itself, and phrase takes in its limiting words.
	words, phrase span
	// lead and tail join the roles of the words that belong to it on each side.
	lead, tail passage.Role
	// governor is the token before the lead, and next the token after the tail.
	governor, next int
	rule           string
}

// The rules by which wording is a limit.
const (
	ruleWithin  = "within"  // within 28 days
	ruleNotice  = "notice"  // on 30 days' notice
	ruleAdvance = "advance" // 10 days before the meeting
	ruleAllowed = "allowed" // has 28 days to object
	ruleLasting = "lasting" // if the default continues for 30 days
	ruleDue     = "due"     // payable 30 days after the invoice
	ruleLapse   = "lapse"   // the claim is extinguished two years after delivery
	ruleMention = "mention" // the 14-day period for notice
	ruleVague   = "vague"   // promptly
)

const limiting = within | atMost | atLeast | beyond

// readLead takes in the words before the period, as in "within a further period of".
func (r *reader) readLead(l *limit) {
	const longest = 12
	l.phrase = l.words
	i := l.words.From - 1
	for ; i >= r.sentence.From && l.words.From-i <= longest; i-- {
		role, ok := r.leadRole(i)
		if !ok {
			break
		}
		l.lead |= role
		if role&(limiting|throughout) != 0 || role&notice != 0 && l.lead&limiting == 0 {
			l.phrase.From = i
		}
		if role&(within|throughout|notice) != 0 {
			i--
			break
		}
	}
	l.governor = i
	if r.Says(l.phrase.From, "by") && l.lead&(atLeast|beyond|notice) != 0 {
		l.lead &^= within // "delayed by more than 30 days"
	}
}

// leadRole reports whether token i can stand in the lead of a period, and its role there.
func (r *reader) leadRole(i int) (passage.Role, bool) {
	role := r.Tokens[i].Role
	switch {
	case role&before != 0:
		return within, r.Says(i+2, "end", "expiry", "expiration")
	case role&notice != 0:
		return role, r.Says(i+1, "of") || r.Is(i+1, atLeast)
	case role&semicolon != 0:
		return role, role&label != 0 && r.Is(i-1, colon)
	case role&colon != 0:
		return role, r.Is(i-1, within)
	case role&(opening|closing|digits) != 0:
		// The "(1)" of "within: (1) two years"
		return 0, r.isNumberedLabel(i) || r.isNumberedLabel(i-1) || r.isNumberedLabel(i-2)
	}
	return role, role&(limiting|throughout|filler|anaphor|lookBack|window|determiner|label|reasonable) != 0 || r.Says(i, "following", "-")
}

func (r *reader) isNumberedLabel(i int) bool {
	return r.Is(i, opening) && r.Is(i+1, digits) && len(r.Word(i+1)) == 1 && r.Is(i+2, closing) && r.Is(i-1, pause|conjunction|within|filler)
}

// readTail takes in the words after the period, up to the one that leads to its event.
func (r *reader) readTail(l *limit) {
	const farEnd = 12
	i := l.words.To
	for i < r.sentence.To {
		switch {
		case r.Is(i, opening):
			i = r.Closing(r.sentence, i)
			continue
		case r.Says(i, "or") && r.Says(i+1, "more", "less", "longer", "fewer"):
			l.tail |= beyond
			i++
		case r.Says(i, "nor", "and", "but", "or") && r.Is(i+1, atMost|beyond) && l.lead&atLeast != 0:
			i = r.First(span{From: i, To: min(r.sentence.To, i+farEnd)}, unitWord)
		case r.Is(i, notice):
			l.tail |= notice
			l.phrase.To = i + 1
		case r.Is(i, window|noticeWord):
			l.tail |= r.Tokens[i].Role & (window | lookBack)
		case r.Says(i, "of") && l.tail&notice == 0 && l.lead&within == 0 && r.Is(r.Skip(r.sentence.Since(i+1), noticeWord), notice):
		case r.Says(i, "'", "'s", "/", "-", "period", "time", `"`), r.Says(i, "immediately") && r.Is(i+1, after):
		case r.Is(i, comma) && r.Is(i+1, after) && len(r.Word(i+1)) > len("following"): // ", counted from"
		case r.Is(i, comma) && r.Says(l.governor, "upon") && r.Is(r.Skip(r.sentence.Since(i+1), noticeWord), notice): // a comma for an apostrophe
		default:
			l.next = i
			return
		}
		i++
	}
	l.next = r.sentence.To
}

// follows reports whether the token after the limit is in its sentence and has any of the roles.
func (r *reader) follows(l *limit, roles passage.Role) bool {
	return l.next < r.sentence.To && r.Is(l.next, roles)
}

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
	case l.ordinal && l.lead&within == 0 && strings.Contains(r.Text(r.near(r.sentence, r.sentence.From, 10)), `" means`):
		return ""
	case r.looksBack(l, head), r.isDayOfMonth(l), r.isFarEnd(l), r.Says(l.words.From-1, "every"):
		return ""
	case (l.tail|l.lead)&notice != 0 && !r.follows(l, after) || l.tail&notice != 0 && l.lead&within == 0:
		if !r.isTimeToCure(l, head) {
			l.period.Direction = passage.Before
		}
		return ruleNotice
	case r.follows(l, before) && r.countsBack(l), l.tail&lookBack != 0:
		l.period.Direction = passage.Before
		l.period.Window = l.lead&atLeast == 0 && (r.Says(l.phrase.From, "within") || l.lead&(atMost|beyond) != 0)
		return ruleAdvance
	case l.lead&within != 0 || r.isAlternative(l):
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

// deemsReceipt reports a rule on when a notice counts as received.
func (r *reader) deemsReceipt(s span) bool {
	const reach = 7
	at := r.First(s, deem)
	return at < s.To && r.Has(span{From: at, To: min(s.To, at+reach)}, receipt) && r.Has(s.Before(at), notice) && !r.hasOmission(s.Before(at))
}

// isDayOfMonth reports "the 25th day of each month", and any other ordinal that counts from no event.
func (r *reader) isDayOfMonth(l *limit) bool {
	if !l.ordinal || r.follows(l, before) || r.follows(l, after) && (l.lead&within != 0 || !r.Says(l.next, "thereafter")) {
		return false
	}
	return r.Says(l.next, "of") || l.lead&within == 0
}

// isFarEnd reports the second period of "not less than 30 days nor more than 60 days before", at which notice may first be given.
func (r *reader) isFarEnd(l *limit) bool {
	return r.Says(l.governor, "nor", "and", "but", "or") && l.lead&(atMost|beyond) != 0 && r.Is(l.governor-1-r.possessive(l.governor-1), unitWord) && !r.follows(l, after)
}

// isTimeToCure reports notice from which time runs on: "uncured after 30 days' notice".
func (r *reader) isTimeToCure(l *limit, head span) bool {
	if r.Says(l.phrase.From, "within") {
		return l.tail&lookBack == 0 && !r.follows(l, before)
	}
	rest := r.sentence.Since(l.next)
	rest.To = r.First(rest, pause)
	purpose := r.purposeIn(rest)
	return r.Says(l.governor, "after", "following") && r.Has(r.near(head, max(head.From, l.governor-3), 3), fail|persist) || purpose < rest.To && r.Says(purpose+1, "cure", "correct", "remedy")
}

// isAlternative reports the second period of "within two years of X or one year of Y".
func (r *reader) isAlternative(l *limit) bool {
	if r.Reading == nil || len(r.Bars) == 0 || !r.Says(l.governor, "or", "and") || !r.follows(l, after) && !r.Says(l.next, "of") && l.lead&label == 0 {
		return false
	}
	last := &r.Bars[len(r.Bars)-1]
	return last.Sentence == r.index && last.Rule == ruleWithin && l.lead&throughout == 0
}

// isLapse reports a period at whose end a right is lost of itself: "the account becomes conclusive one month after its issue".
func (r *reader) isLapse(l *limit, clause span) bool {
	if !r.follows(l, after) || l.lead&(throughout|atLeast) != 0 {
		return false
	}
	near := r.Around(clause, l.words.From, comma).Before(l.phrase.From)
	if r.Is(l.governor, label|conjunction) || r.Is(l.words.From-1, label) {
		near = clause.Before(r.First(clause, colon|label)) // "is deemed accepted on the earlier of: ..."
	}
	return r.isPlainLoss(near) && !r.Has(near, receipt) && !r.Has(near, keep)
}

// isMention reports a period that another paragraph set: "the 14-day period for notice".
func (r *reader) isMention(l *limit) bool {
	named := l.lead&anaphor != 0 || r.Says(l.words.From-1, "the")
	short := l.period.Unit != passage.Month && l.period.Unit != passage.Year
	return named && short && r.Says(l.words.To, "period", "allowed") && r.Has(r.sentence, notice|fail|late|reply|window|remedy|loss) && !r.Has(r.sentence, keep)
}

// countsBack tells "10 days before the meeting" from "has 10 days before the Owner may act".
func (r *reader) countsBack(l *limit) bool {
	return l.lead&(limiting) != 0 || !r.Is(l.governor, grant|persist) || r.Says(l.governor, "given", "provided")
}

// looksBack reports a window of past time: "in the twelve months before the claim".
func (r *reader) looksBack(l *limit, head span) bool {
	if l.lead&lookBack != 0 && (l.tail|l.lead)&notice == 0 || r.follows(l, lookBack) && !r.follows(l, before) {
		return true
	}
	if !r.follows(l, before) && l.tail&lookBack == 0 || l.tail&notice != 0 {
		return false
	}
	if l.lead&throughout != 0 && l.lead&atLeast == 0 || r.Says(l.governor, "in", "over") || r.Says(l.phrase.From, "over") {
		return true
	}
	long := l.period.Unit == passage.Month || l.period.Unit == passage.Year
	return long && l.lead&(atLeast|atMost) == 0 && (l.lead&determiner != 0 || l.lead&within != 0 && !r.Has(head, notice|reply|verb) || l.period.Unit == passage.Year && r.Says(l.phrase.From, "within"))
}

// merelyHappens reports a "within" that limits nobody's act: the length of a
// warranty or restraint, or a window in which something may chance to occur.
func (r *reader) merelyHappens(l *limit, clause span) bool {
	if r.Says(l.phrase.From, "by") && !l.ordinal && !r.follows(l, after) {
		return true // "extended by 30 days"
	}
	if l.lead&anaphor == 0 && r.Says(l.words.From-1, "any", "each", "every") {
		return !r.Has(clause, fail)
	}
	if l.period.Unit != passage.Month && l.period.Unit != passage.Year {
		return r.Is(l.governor, occur) && !r.Has(clause.Before(l.governor), not|fail) && !r.Is(l.governor-1, modal)
	}
	near := r.Around(clause, l.words.From, comma)
	if r.Is(l.governor, occur) || r.Says(l.governor, "or") && r.Is(l.governor-1, throughout) {
		return true
	}
	if r.Says(l.words.From-1, "minimum") || strings.HasPrefix(r.Word(l.governor), "matur") || r.Says(l.governor, "at any time") && !r.Has(clause, permit) {
		return true
	}
	if r.Has(near.Before(l.words.From), reply|fail) {
		return false
	}
	if _, inCondition := r.conditionAround(l.words.From); inCondition && r.Has(clause, occur) {
		return !r.Has(near.Before(l.words.From), not)
	}
	return r.Has(near, occur|keep) && !r.Has(near, verb) || !r.Has(r.sentence, modal|verb|auxiliary) || r.isRestraint(clause.Before(l.phrase.From))
}

// isRestraint reports a prohibition, whose "within" is how long it holds.
func (r *reader) isRestraint(head span) bool {
	m := r.Last(head, modal)
	return m >= head.From && r.lastCondition(head) < head.From && (r.Is(m+1, not) || r.Is(r.Trim(head, 0).From, not)) && !r.Has(head, fail|reply)
}

// isAllowed reports time that is given for an act: "has 28 days to object", "a cure period of 30 days".
func (r *reader) isAllowed(l *limit, head span) bool {
	const reach = 6
	if (l.lead|l.tail)&window != 0 {
		return l.period.Unit != passage.Year
	}
	giver := r.Last(head, grant)
	if r.Says(l.governor, "entitled") {
		giver = l.governor
	}
	given := giver >= head.From && l.governor-giver < reach && (l.lead&throughout == 0 || giver == l.governor || r.Has(head.Since(giver), window))
	if given && !r.Has(span{From: giver, To: l.words.To}, keep) && !r.Says(l.words.From-2, "term") {
		rest := r.sentence.Since(l.next)
		if r.purposeIn(rest) < rest.To || giver == l.governor && r.follows(l, after) && r.Is(giver, auxiliary) {
			return true
		}
	}
	if (l.lead&throughout != 0 || r.Says(l.phrase.From, "over")) && l.period.Unit != passage.Year {
		near := r.clauseAround(l.words.From)
		return r.Has(near, confer) && !r.Has(near, keep|persist) && !r.Has(head, not)
	}
	if r.Says(l.next, "for") && r.Says(l.words.From-2, "period") && r.Says(l.next+1, "completion", "review", "approval", "comment", "objection", "payment", "correction") {
		return true
	}
	if (r.Says(l.next, "to") && r.startsAction(l.next+1) || r.Says(l.next, "in which to", "within which to")) && l.lead&throughout == 0 && l.period.Unit != passage.Year {
		return true // "notice and five days to cure"
	}
	if l.lead&beyond != 0 && l.period.Unit != passage.Month && l.period.Unit != passage.Year && !r.follows(l, after) {
		near := head.Since(max(head.From, l.governor-2))
		return r.Has(near, not) && r.Has(head, modal) && r.lastCondition(head) < head.From // "shall not take more than five days"
	}
	return l.lead&atMost != 0 && l.lead&throughout == 0 && !r.Says(l.governor, "intervals") && (r.Has(r.sentence.Before(l.phrase.From), within|vague) || r.follows(l, after))
}

// purposeIn returns the first token of "to cure" or "in which to cure" in s, or s.To.
func (r *reader) purposeIn(s span) int {
	s.To = r.First(s, semicolon|modal)
	for i := s.From; i < s.To; i++ {
		if r.Says(i, "in which to", "within which to", "during which") || r.Says(i, "to") && (r.startsAction(i+1) || i == s.From && (!r.startsSubject(i+1) || r.Says(i+1, "either"))) || i == s.From && r.Says(i, "for") {
			return i
		}
	}
	return r.sentence.To
}

// isLasting reports the time that a default or hindrance must last before it gives a right.
func (r *reader) isLasting(l *limit, clause span) bool {
	head := clause.Before(l.phrase.From)
	_, inCondition := r.conditionAround(l.words.From)
	state := r.Last(head, persist|fail)
	if r.follows(l, persist) && (inCondition || r.Has(r.sentence, remedy) || r.isLoss(head)) && (state < head.From || r.Is(l.next, auxiliary) || strings.HasPrefix(r.Word(l.next), "ha") || r.Says(l.next, "go by")) {
		return true // "more than 30 days overdue"
	}
	if r.Says(l.governor, "after") && r.follows(l, after) && r.Is(l.governor-1, receipt|reply) {
		l.lead |= beyond // "a notice given after the 60th day"
	}
	if l.lead&beyond != 0 && r.follows(l, after|beyond) && (inCondition || r.Has(clause, not|loss)) && (!r.Has(head, keep) || r.Has(head, reply)) {
		return true // "no action may be brought more than a year after"
	}
	if r.Says(l.phrase.From, "until") && r.Has(clause, mild) && r.Has(clause.Since(l.next), fail) {
		return true // "no default until 15 days after notice, if it is still uncured"
	}
	if r.Says(l.phrase.From, "until") && r.Has(head, not) && r.follows(l, after) && r.Is(r.Skip(r.sentence.Since(l.next+1), noticeWord|determiner), notice) {
		return true // "shall not be cancelled until 30 days after written notice"
	}
	if r.Says(state, "open for acceptance", "kept for") {
		return true
	}
	if state < head.From {
		return inCondition && (l.lead&beyond != 0 || r.Has(head, not) && (l.lead&throughout != 0 || r.follows(l, after) || r.Says(l.governor, "after", "in"))) && !r.Has(head, keep)
	}
	if r.Has(head.Since(state), keep) || r.Is(state-1, permit) || l.lead&(throughout|beyond|atLeast) == 0 && l.tail&beyond == 0 && !r.follows(l, after) && state != l.governor && !r.Says(l.governor, "after") {
		return false
	}
	if r.Says(l.phrase.From, "until") || l.lead&atMost != 0 && !inCondition {
		return false
	}
	troubled := r.Has(head, fail|mild) || r.Is(state, persist) && strings.HasPrefix(r.Word(state), "un") || r.Has(r.sentence, permit) && r.Has(r.sentence, remedy) && l.lead&beyond != 0
	if state < r.mainStart(l.words.From) {
		return false // the trouble is in a condition, and the period in what follows from it
	}
	return troubled || inCondition && !r.Has(head, keep) || r.Has(r.sentence, permit) && r.Has(r.sentence, remedy) && r.Is(state-1, relative)
}

func (r *reader) mainStart(i int) int {
	clause, _ := r.ownClause(i)
	return clause.From
}

// isDue reports a bare period that fixes when something is owed: "payable 30 days after the invoice".
func (r *reader) isDue(l *limit, clause span) bool {
	head := clause.Before(l.phrase.From)
	if r.Says(l.governor, "net") || r.Says(l.next, "net") {
		return true
	}
	if l.lead&(throughout|atLeast|beyond) != 0 || r.Has(head, deem) || r.Has(head, receipt) && r.Has(head, notice) && (!r.Has(head, due) || r.Has(head, selfActing)) {
		return false
	}
	if !r.follows(l, after) && !r.Says(l.next, "of") && !r.Says(l.governor, "in") {
		return false
	}
	if rest := clause.Since(min(l.next, clause.To)); r.Has(head, selfActing) && !r.Has(head, due) {
		return l.period.Unit == passage.Day && (r.Has(rest, unless) && r.Has(rest, mild) || r.Has(rest, condition) && r.Has(rest, not|fail))
	}
	if r.Says(l.words.From-1, "first") && !l.ordinal {
		return r.Says(l.governor, "in") && r.Has(head, modal) && !r.Has(head, permit|not|keep)
	}
	near := r.Around(clause, l.words.From, comma).Before(l.phrase.From)
	return r.Has(near, due) && !r.Has(near, keep) && !r.Says(l.words.From-1, "any", "each", "every")
}

// vagueAt reads a limit with no number at token i.
func (r *reader) vagueAt(i int) (limit, bool) {
	l := limit{period: passage.Period{Unit: passage.NoUnit, Direction: passage.NoDirection}, words: span{From: i, To: i + 1}, rule: ruleVague}
	l.phrase, l.governor, l.next = l.words, i-1, i+1
	if r.Is(i, reasonable) {
		r.readLead(&l)
		given := r.Has(span{From: max(r.sentence.From, l.governor-3), To: i}, grant) || r.Says(l.governor, "after", "in")
		return l, l.lead&within != 0 || given && !r.Says(l.governor, "at") || r.follows(&l, before)
	}
	if r.Says(i, "immediately", "forthwith", "at once") && !r.Is(i-1, verb) && !r.limitsAnAct(i) || r.Says(i, "immediately", "forthwith") && r.Is(i-1, selfActing) {
		return l, false
	}
	if r.Says(i, "as soon as") && !r.limitsAnAct(i) || r.Says(i, "immediately") && i > r.sentence.From && r.Is(i+1, after) && (r.Is(i-1, unitWord) || r.Says(i-1, "period", "date", "quarter", "the")) || r.Says(i+1, "requirements") {
		return l, false
	}
	if r.isAdvanceNotice(i) {
		l.period.Direction = passage.Before
	}
	return l, !r.Says(i, "promptly", "expeditiously") || !r.Says(i-1, "more")
}

// limitsAnAct tells "shall immediately notify" from "may terminate immediately" and "immediately available".
func (r *reader) limitsAnAct(i int) bool {
	clause := r.clauseAround(i)
	if r.Says(i+1, "due", "payable") || r.Says(i-1, "payable") {
		return !r.Has(clause, permit) && !strings.Contains(r.Text(clause), "declare")
	}
	if r.Is(i+1, conjunction) && r.Is(i+3, loss) {
		return false
	}
	if r.Is(i+1, unlimiting|selfActing|loss) && i+1 < clause.To || r.Is(i-1, selfActing|unlimiting|loss) && i > clause.From {
		return false
	}
	m := r.Last(clause.Before(i), modal)
	if m < clause.From {
		m = r.First(clause.Since(i), modal)
		if m == clause.To {
			return !r.Has(clause.Before(i), selfActing|permit) && !r.Says(i+2, "without")
		}
		return !r.Has(span{From: m, To: min(clause.To, m+4)}, permit|selfActing|deem)
	}
	return !r.Has(span{From: m, To: min(clause.To, i+3)}, permit|selfActing|deem)
}
