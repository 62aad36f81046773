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
	// segment is the stretch between two pauses that holds it.
	segment span
	// lead and tail join the roles of the words that belong to it on each side.
	lead, tail passage.Role
	// anchor is the token before the lead, or the 前 that ends it.
	anchor int
	rule   string
}

// The rules by which wording is a limit.
const (
	ruleWithin  = "within"  // 28天内
	ruleAdvance = "advance" // 提前7天, 开工前7天
	ruleAllowed = "allowed" // 异议期为7天
	ruleLasting = "lasting" // 逾期超过30日
	ruleDue     = "due"     // 最迟不超过验收后10日
	ruleVague   = "vague"   // 及时
)

// readLead takes in the words before the period, as in 至少提前.
func (r *reader) readLead(l *limit) {
	l.segment, l.phrase = r.Around(r.sentence, l.words.From, pause), l.words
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
	for i < l.segment.To && r.Is(i, filler|opening|window|closing) {
		if r.Is(i, window) {
			l.tail |= window
		}
		if r.Is(i, opening) {
			i = r.Closing(l.segment, i) - 1
		}
		i++
	}
	if i < l.segment.To && r.Is(i, within|before|after|upwards|late) {
		l.tail |= r.Tokens[i].Role
		if !r.Is(i, late) {
			l.phrase.To = i + 1
		}
	}
}

// classify names the rule by which a period is a limit and sets its direction.
// It returns "" for a term, a rate, a look-back and the like.
func (r *reader) classify(l *limit) string {
	switch {
	case l.lead&(calendar|lookBack) != 0, r.isSuperseded(l), r.Says(l.words.From-1, "第") && l.tail&before != 0 && !r.Has(l.segment, after):
		return ""
	case r.isSubstitute(l):
		return passage.RuleSubstitute
	case l.lead&(advance|before) != 0 || l.tail&before != 0:
		if !r.isAdvance(l) {
			return ""
		}
		l.period.Direction = passage.Before
		l.period.Window = l.lead&before != 0 && l.tail&within != 0
		return ruleAdvance
	case l.tail&within != 0:
		if r.merelyLasts(l) {
			return ""
		}
		return ruleWithin
	case r.isLasting(l):
		return ruleLasting
	case r.isDue(l):
		return ruleDue
	case l.tail&window != 0 || r.isNamedLimit(l):
		return ruleAllowed
	}
	return ""
}

// isNamedLimit reports a period that fills in a named time to act: 异议期为7天, 提出异议的期限：7天.
func (r *reader) isNamedLimit(l *limit) bool {
	if l.phrase.To+1 < l.segment.To && !r.Is(l.phrase.To, opening) || l.lead&atLeast != 0 {
		return false
	}
	name := r.name(l)
	if at := r.Last(name, filler|window); at >= name.From && len(r.Word(at)) > len("的") && (at+2 >= name.To || strings.HasPrefix(r.Word(at+1), "为")) {
		return r.Is(at, window) || (r.Has(name, inform|reply) || r.Is(l.anchor, after)) && !r.Has(name, keep)
	}
	return false
}

// name returns the words before a period in its segment, or else those before its colon.
func (r *reader) name(l *limit) span {
	if (l.segment.From == l.phrase.From || r.Is(l.segment.From, opener)) && r.Is(l.segment.From-1, colon) && l.segment.From-1 > r.sentence.From {
		return r.Around(r.sentence, l.segment.From-2, pause)
	}
	return l.segment.Before(l.phrase.From)
}

// isSubstitute reports the new period of an amendment: 28天修改为14天.
func (r *reader) isSubstitute(l *limit) bool {
	i := l.phrase.From - 1
	for r.Is(i, colon) || r.Says(i, `"`) {
		i--
	}
	return i >= r.sentence.From && r.Is(i, substitute) && !r.Has(r.sentence, keep)
}

// isSuperseded reports the old period of an amendment, which no longer holds.
func (r *reader) isSuperseded(l *limit) bool {
	const reach = 4
	at := r.First(l.segment.Since(l.words.To), substitute)
	return at < l.segment.To && at-l.words.To <= reach && r.Has(r.sentence.Since(at), unitWord)
}

// isAdvance tells 开工前7天通知 from 前3个月的租金 and 前两年内无事故.
func (r *reader) isAdvance(l *limit) bool {
	rest := l.segment.Since(l.phrase.To)
	switch {
	case l.lead&advance != 0:
		return !r.Says(l.phrase.To, "竣工", "完工") && !r.Has(l.segment.Before(l.phrase.From), calendar)
	case l.lead&before == 0:
		// 于25日前 may be a day of the month, unless an event or a notice shows otherwise.
		afterEvent := l.anchor >= l.segment.From && !r.Is(l.anchor, opener|modal|party)
		return r.Word(l.words.To-1) != "日" || afterEvent || r.Has(rest, demand|reply)
	case r.Is(l.phrase.To, selfActing) || r.Says(l.phrase.To, "为", "至", "止") || l.period.Approximate || l.tail&upwards != 0 && !r.Has(rest, inform):
		return false
	}
	if l.period.Unit == passage.Month || l.period.Unit == passage.Year {
		return r.Has(rest, demand|reply) || l.period.Unit == passage.Month && r.Has(l.segment.Before(l.anchor), opener|late) && !r.Is(l.anchor, nested)
	}
	return l.anchor > l.segment.From && !strings.HasSuffix(r.Word(l.anchor-1), "按") || r.Has(rest, inform)
}

// merelyLasts reports a 内 that limits nobody's act: a warranty, a restraint or a step in a rate.
func (r *reader) merelyLasts(l *limit) bool {
	rest := l.segment.Since(l.phrase.To)
	if head := l.segment.Before(l.phrase.From); r.Has(head, delay) && !r.Has(head, modal|after) && (rest.Empty() || r.Is(rest.From, conditionEnd|opening)) {
		return true // 逾期在30日之内
	}
	if rest.Empty() && r.Has(r.name(l), keep) && !r.Has(l.segment, modal) && l.segment.To == r.sentence.To || r.Is(rest.From, keep) && !r.Says(rest.From, "免费") || r.Says(rest.From, "不得") {
		return true
	}
	if l.period.Unit != passage.Month && l.period.Unit != passage.Year {
		return false
	}
	if after := r.statement(l.words.From).Since(l.phrase.To); !r.Has(l.segment, modal) && !r.Is(rest.From, not) && strings.HasPrefix(r.Word(r.firstDuty(after)), "不得") {
		return true
	}
	if rest.Empty() && l.segment.To < r.sentence.To {
		rest = r.Around(r.sentence, l.segment.To+1, pause)
	}
	return (r.Has(rest, keep|occur) || r.Has(rest, beyond)) && !r.Has(rest, inform|not) && !r.Has(l.segment.Before(l.phrase.From), modal)
}

// firstDuty returns the first 应, 可 or 不得 of s, or its end.
func (r *reader) firstDuty(s span) int {
	for i := s.From; i < s.To; i++ {
		if r.Is(i, modal|permit) || strings.HasPrefix(r.Word(i), "不得") {
			return i
		}
	}
	return s.To
}

// isLasting reports the time that a default must last before it has an effect.
func (r *reader) isLasting(l *limit) bool {
	head, rest := l.segment.Before(l.phrase.From), r.statement(l.words.From).Since(l.phrase.To)
	if l.lead&(atMost|atLeast) != 0 {
		return false
	}
	next := rest.Before(r.First(rest.Since(min(rest.To, l.segment.To+1)), pause))
	if at := r.Last(head, beyond); l.lead&beyond == 0 && at >= head.From && len(r.Word(at)) > len("超") && !r.Has(head.Since(at), digits|unitWord) && l.tail&within == 0 && !r.Has(head, modal) {
		return r.Has(rest, permit|deem|loss|remedy) // 超过约定日期60日的
	}
	if l.lead&beyond == 0 && l.tail&upwards == 0 && !r.Is(l.anchor, delay) && !(r.Has(head, delay) && r.Says(l.words.To, "的") && r.Has(rest, permit)) {
		// 收到通知7天后仍未改正
		return l.tail&(after|late) != 0 && l.period.Unit != passage.Year && !r.Says(l.words.From-1, "第") && r.Has(next, not) && !r.Has(next.Before(r.First(next, not)), modal|permit) ||
			r.Is(r.Skip(rest, conjunction), not) && r.Has(rest, permit|deem|remedy|loss) && !r.Says(l.words.From-1, "第")
	}
	if l.period.Unit == passage.Year && l.period.Value >= 10 || r.Has(head, permit) && !r.Has(head, opener) || r.Has(head, calendar) || r.Has(head, keep) && !r.Has(head, delay|not|late) || r.Has(head, modal) && !r.Has(head, not|delay) {
		return false
	}
	troubled := r.Has(r.sentence.Before(l.phrase.From), delay|not|late) || r.Has(next, not|delay)
	return troubled && (l.lead&beyond != 0 || l.tail != 0 || l.period.Value != 1) || r.Has(rest, deem|loss) || r.Has(rest, permit) && r.Has(rest, remedy)
}

// isDue reports a latest time that is stated without 内.
func (r *reader) isDue(l *limit) bool {
	head := l.segment.Before(l.phrase.From)
	if l.lead&latest != 0 || r.Has(head, latest) {
		return true
	}
	if r.Has(l.segment, keep|deem) || l.tail&after != 0 || r.Says(l.words.From-1, "第") {
		return false
	}
	if l.lead&atMost != 0 {
		return r.Has(head, window) || r.Has(r.statement(l.words.From).Before(l.phrase.From), vague)
	}
	return r.Is(l.anchor, after) && r.Has(head, modal|opener|receive) && l.phrase.To < l.segment.To && !r.Says(l.phrase.To, "为", "止", "的") && l.period.Unit != passage.Year
}

// vagueAt reads a limit with no number at token i.
func (r *reader) vagueAt(i int) (limit, bool) {
	l := limit{period: unmeasured, words: span{From: i, To: i + 1}, anchor: i - 1, rule: ruleVague}
	l.segment, l.phrase = r.Around(r.sentence, i, pause), l.words
	if r.Is(i+1, within) && i+1 < l.segment.To {
		l.phrase.To++
	}
	head := l.segment.Before(i)
	if strings.HasPrefix(r.Word(i), "合理") && l.phrase == l.words && (r.Is(i+1, modal|selfActing) || !r.Has(head, opener|demand|beyond) && !strings.Contains(r.Text(head), "给")) {
		return l, false
	}
	if r.Says(r.Last(head, not), "不能", "无法") && !r.Has(head, modal) || r.Has(head, not) && r.Has(head.Before(r.First(head, not)), cause) && (r.Says(r.First(head, not), "未能") || !r.Says(head.From, "因", "如")) || strings.HasPrefix(r.Text(head), "以保证") || r.Says(head.From, "除") || r.Says(i-1, "能") || strings.HasSuffix(r.Word(i-1), "能够") || strings.HasSuffix(r.Word(i-1), "以便") || r.Is(i-1, not) && r.Says(r.First(head, cause)+2, "原因") {
		return l, false // a hindrance or a purpose, not a duty
	}
	if right := r.Last(head, permit); right >= head.From && !r.Has(head.Since(right), modal) && !r.Says(r.Last(head, demand), "要求", "催告", "责令", "通知") && l.phrase == l.words && !r.Says(i, "及时", "尽快") {
		return l, false // 有权立即解除
	}
	return l, !r.Is(i+1, selfActing) || r.Has(head, modal) && !r.Says(i+1, "的", "性", "生效", "失效", "自动")
}

// statement returns the stretch between semicolons that holds token i.
func (r *reader) statement(i int) span { return r.Around(r.sentence, i, semicolon) }
