package chinese

import (
	"strings"

	"github.com/proviso/proviso/deadline/internal/passage"
)

// limit is a period or a word such as 及时, with the words on both sides of it.
type limit struct {
	period passage.Period
	// words is the period itself, and phrase takes in its limiting words.
	words, phrase span
	// segment is the stretch between two pauses that holds it, and statement that between two semicolons.
	segment, statement span
	// lead and tail join the roles of the words that belong to it on each side.
	lead, tail passage.Role
	// anchor is the token before the lead, or the 前 that ends it.
	anchor int
	rule   string
	// loss is what makes a limit of a period under ruleLapse.
	loss span
}

// The rules by which wording is a limit.
const (
	ruleWithin  = "within"  // 28天内
	ruleAdvance = "advance" // 提前7天, 开工前7天
	ruleAllowed = "allowed" // 异议期为7天
	ruleLasting = "lasting" // 逾期超过30日
	ruleDue     = "due"     // 最迟不超过验收后10日
	ruleLapse   = "lapse"   // 有效期为10天，过期作废
	ruleVague   = "vague"   // 及时
)

// ledBy reports whether a word before the period has any of the roles.
func (l *limit) ledBy(roles passage.Role) bool { return l.lead&roles != 0 }

// trailedBy reports whether a word after the period has any of the roles.
func (l *limit) trailedBy(roles passage.Role) bool { return l.tail&roles != 0 }

// isLong reports months and years, in which terms and warranties are usually counted.
func (l *limit) isLong() bool { return l.period.Unit == passage.Month || l.period.Unit == passage.Year }

// head returns the words of the segment before the limit.
func (l *limit) head() span { return l.segment.Before(l.phrase.From) }

// rest returns the words of the segment after the limit.
func (l *limit) rest() span { return l.segment.Since(l.phrase.To) }

// isOrdinal reports 第15天.
func (r *reader) isOrdinal(l *limit) bool { return r.Says(l.words.From-1, "第") }

// locate finds the stretches that hold a limit's words.
func (r *reader) locate(l *limit) {
	l.phrase, l.statement = l.words, r.statement(l.words.From)
	l.segment = r.Around(l.statement, l.words.From, pause)
}

// readLead takes in the words before the period, as in 至少提前.
func (r *reader) readLead(l *limit) {
	r.locate(l)
	i := l.words.From - 1
	for ; i >= l.segment.From; i-- {
		role := r.Tokens[i].Role
		if role&(advance|atLeast|atMost|latest|beyond|before|filler|anaphor|lookBack|calendar|opening) == 0 {
			break
		}
		l.lead |= role
		if role&(advance|atLeast|atMost|latest|beyond|before) != 0 {
			l.phrase.From = i
		}
		if role&before != 0 {
			break
		}
	}
	l.anchor = i
}

// readTail takes in the word after the period that says how it limits.
func (r *reader) readTail(l *limit) {
	i := l.words.To
	if r.namesWindow(l.segment.Since(i)) {
		l.tail |= window
	}
	for i < l.segment.To && r.Is(i, filler|opening|window|closing) {
		if r.Is(i, window) {
			l.tail |= window
		}
		if r.Is(i, opening) {
			i = r.Closing(l.segment, i) - 1
		}
		i++
	}
	if r.sharesWithin(l.segment.Since(i)) {
		l.tail |= within
	}
	if i < l.segment.To && r.Is(i, within|before|after|upwards|late) {
		l.tail |= r.Tokens[i].Role
		if !r.Is(i, late) {
			l.phrase.To = i + 1
		}
	}
}

// sharesWithin reports that s starts with a second period whose 内 serves both: 城镇48小时、农村72小时内.
func (r *reader) sharesWithin(s span) bool {
	const longest = 5
	second := s.Before(min(s.To, s.From+longest))
	u := r.First(second, unitWord)
	return r.Says(s.From, "、") && u < second.To && r.Is(u+1, within)
}

// namesWindow reports that s starts by naming a time to act, in any words: 的回赎期, 为续费宽限期.
func (r *reader) namesWindow(s span) bool {
	const longest = 6 * len("字")
	if !r.Says(s.From, "的", "为") {
		return false
	}
	name := s.Before(r.First(s, within))
	words := r.Text(name)
	named := strings.HasSuffix(words, "期") || strings.HasSuffix(words, "时间") || strings.HasSuffix(words, "期限")
	return named && len(words) <= longest && !r.Has(name, keep) && !r.Mentions(name, terms) && (r.Has(name, window|reply) || name.To < s.To)
}
