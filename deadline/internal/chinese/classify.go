package chinese

import (
	"strings"

	"github.com/proviso/proviso/deadline/internal/passage"
)

// classify names the rule by which a period is a limit and sets its direction.
// It returns "" for a term, a rate, a look-back and the like.
func (r *reader) classify(l *limit) string {
	switch {
	case r.opensMonth(l):
		return ruleWithin
	case r.limitsNothing(l):
		return ""
	case r.isSubstitute(l):
		return passage.RuleSubstitute
	case l.trailedBy(within|upwards) && r.Says(r.Last(l.head(), opener), "距", "距离"):
		l.period.Direction, l.period.Window = passage.Before, l.trailedBy(within)
		return ruleAdvance
	case r.endsOnDay(l):
		return ruleDue
	case r.isNotice(l), r.isSecondBound(l):
		l.period.Direction, l.period.Window = passage.Before, r.isSecondBound(l)
		return ruleAdvance
	case l.ledBy(advance|before) || l.trailedBy(before):
		if !r.isAdvance(l) {
			return ""
		}
		l.period.Direction = passage.Before
		l.period.Window = l.ledBy(before) && l.trailedBy(within)
		return ruleAdvance
	case l.trailedBy(within):
		if r.merelyLasts(l) {
			return ""
		}
		return ruleWithin
	case r.isLasting(l):
		return ruleLasting
	case r.isDue(l):
		return ruleDue
	case l.trailedBy(window) || r.isNamedLimit(l) || r.isGranted(l):
		return ruleAllowed
	}
	return ""
}

// endsOnDay reports a 前 that follows a day counted from an event: 成交之日起第十五日之前, 离职满一周年前.
func (r *reader) endsOnDay(l *limit) bool {
	counted := r.isOrdinal(l) && r.Is(l.anchor, after) || r.Says(l.words.From-1, "满") && l.anchor > l.segment.From
	if !counted || l.ledBy(advance|before) {
		return false
	}
	rest := l.segment.Since(l.words.To)
	end := r.First(rest, before)
	return end < rest.To && (end == rest.From || r.Says(end-1, "结束", "届满", "时", "点") && end-rest.From <= 3)
}

// isNotice reports a period of notice that has no 提前: 给予不少于六个月的书面通知, 通知期为两个月.
func (r *reader) isNotice(l *limit) bool {
	if l.tail&^window != 0 || l.ledBy(advance|before) || r.Is(l.anchor, after) {
		return false
	}
	rest := strings.TrimPrefix(r.Text(l.rest()), "的")
	for _, manner := range [...]string{"事先", "预先", "事前", "书面"} {
		rest = strings.TrimPrefix(rest, manner)
	}
	return strings.HasPrefix(rest, "通知") && r.contains(l.head(), "给予") || strings.HasSuffix(r.Text(l.head()), "通知期为")
}

// isSecondBound reports the day on which notice may first be given: 提前三十天以上、九十天以内, 前不少于15日且不多于30日.
func (r *reader) isSecondBound(l *limit) bool {
	last := r.Latest(r.index)
	if last == nil || last.Period.Direction != passage.Before || !l.ledBy(atMost) && !l.trailedBy(within) {
		return false
	}
	return l.phrase.From == last.Deadline.To+1 && r.Says(last.Deadline.To, "、", "且", "但") && l.period.Value > last.Period.Value
}

// opensMonth reports the first days of a month: 次月5个工作日内, and 次月前5个工作日内, whose 前 means "first".
func (r *reader) opensMonth(l *limit) bool {
	month := r.monthBefore(l)
	return l.trailedBy(within) && !l.isLong() && month >= l.segment.From && r.Is(month, calendar) && r.ends(month, "月")
}

// monthBefore returns the token that would name the month of 次月的前5个工作日.
func (r *reader) monthBefore(l *limit) int {
	at := l.words.From - 1
	for r.Says(at, "前", "的", "第") {
		at--
	}
	return at
}

// limitsNothing reports a rate, a look-back, a day of the month, or a period that is only mentioned.
func (r *reader) limitsNothing(l *limit) bool {
	dayOfMonth := r.isOrdinal(l) && l.trailedBy(before) && !r.Has(l.segment, after)
	return dayOfMonth || l.ledBy(calendar|lookBack) || r.isSuperseded(l) || r.isGloss(l)
}

// isGranted reports time that a party has or is given to act in: 有5日的时间答复, 给予10日整改.
func (r *reader) isGranted(l *limit) bool {
	giver := l.anchor
	if r.Is(giver, party) {
		giver--
	}
	gives := r.ends(giver, "有") || r.ends(giver, "给") || r.ends(giver, "给予") || r.Says(giver, "限") || r.ends(giver, "另获")
	return gives && giver >= l.segment.From && r.Has(l.rest(), reply|perform|late) && !r.Has(l.segment, keep|remedy)
}

// isGloss reports a period in brackets that explain another: （含第30日）.
func (r *reader) isGloss(l *limit) bool {
	return r.Is(l.words.From, nested) && r.Says(r.Last(l.segment.Before(l.words.From), opening)+1, "指", "即", "含", "不含")
}

// isNamedLimit reports a period that fills in a named time to act: 异议期为7天, 提出异议的期限：7天.
func (r *reader) isNamedLimit(l *limit) bool {
	if l.phrase.To+1 < l.segment.To && !r.Is(l.phrase.To, opening) || l.ledBy(atLeast) || r.Says(l.words.To, "的") {
		return false
	}
	name := r.name(l)
	at := r.Last(name, filler|window)
	endsName := at+2 >= name.To || r.starts(at+1, "为") || r.starts(at+1, "是")
	if at < name.From || !r.isCompound(at) || !endsName {
		return false
	}
	return r.Is(at, window) || (r.Has(name, inform|reply) || r.Is(l.anchor, after)) && !r.Has(name, keep)
}

// name returns the words before a period in its segment, or else those before its colon.
func (r *reader) name(l *limit) span {
	from := l.segment.From
	if (from == l.phrase.From || r.Is(from, opener) || r.Is(l.anchor, after)) && r.Is(from-1, colon) && from-1 > r.sentence.From {
		return r.Around(r.sentence, from-2, pause)
	}
	return l.head()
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
	if !r.Sentences[r.index].Has(substitute) {
		return false
	}
	at := r.First(l.segment.Since(l.words.To), substitute)
	return at < l.segment.To && at-l.words.To <= reach && r.Has(r.sentence.Since(at), unitWord)
}

// isAdvance tells 开工前7天通知 from 前3个月的租金 and 前两年内无事故.
func (r *reader) isAdvance(l *limit) bool {
	rest := l.rest()
	switch {
	case l.ledBy(advance):
		return !r.Says(rest.From, "竣工", "完工") && !r.Has(l.head(), calendar)
	case !l.ledBy(before):
		// 于25日前 may be a day of the month, unless an event or a notice shows otherwise.
		afterEvent := l.anchor >= l.segment.From && !r.Is(l.anchor, opener|modal|party)
		return r.Word(l.words.To-1) != "日" || afterEvent || r.Has(rest, demand|reply)
	case r.Is(rest.From, selfActing), r.Says(rest.From, "为", "至", "止"), l.period.Approximate && !r.Has(rest, inform):
		return false
	case l.trailedBy(upwards) && !r.Has(rest, inform):
		return false
	case l.isLong():
		hasEvent := r.Has(l.segment.Before(l.anchor), opener|late) && !r.Is(l.anchor, nested)
		return r.Has(rest, demand|reply) || hasEvent && (l.period.Unit == passage.Month || r.Has(l.head(), modal) && r.Has(rest, inform|perform))
	}
	return l.anchor > l.segment.From && !r.ends(l.anchor-1, "按") || r.Has(rest, inform)
}

// merelyLasts reports a 内 that limits nobody's act: a warranty, a restraint or a step in a rate.
func (r *reader) merelyLasts(l *limit) bool {
	head, rest := l.head(), l.rest()
	switch {
	case r.isNegated(l) && r.Has(head, opener):
		return false // 未在一年内起诉的，不得再起诉
	case r.Says(l.phrase.To-1, "为限") && r.Has(head, object):
		return false // 质量异议以到货后六个月为限
	case r.Has(head, delay) && !r.Has(head, modal|after) && (rest.Empty() || r.Is(rest.From, conditionEnd|opening)):
		return true // 逾期在30日之内
	case rest.Empty() && r.Has(r.name(l), keep) && !r.Has(l.segment, modal) && l.segment.To == r.sentence.To:
		return true // 保修期：12个月内
	case r.Is(rest.From, keep) && !r.Says(rest.From, "免费"), r.Says(rest.From, "不得"):
		return true
	}
	if l.isLong() {
		return r.describesThing(l) || r.isRestraint(l) || r.isWarranty(l)
	}
	return rest.Empty() && r.starts(rest.From+1, "未") && r.isRestraint(l) // 90天内，未经同意，不得
}

// describesThing reports the age or the length of a thing: 提供半年内的照片.
func (r *reader) describesThing(l *limit) bool {
	rest := l.rest()
	beforeNoun := r.Says(rest.From, "的") && rest.From+1 < rest.To && !r.Has(rest, inform|reply)
	return beforeNoun || r.Says(l.anchor, "提供", "提交") || r.Is(l.anchor, opener) && r.Is(l.anchor-1, keep)
}

// isRestraint reports a time during which something is forbidden, as against a time to act with a 不得 for its sequel.
func (r *reader) isRestraint(l *limit) bool {
	duty := r.firstDuty(l.statement.Since(l.phrase.To))
	between := span{From: l.phrase.To, To: duty}
	if !r.starts(duty, "不得") || r.Has(l.segment, modal) || r.Has(l.head(), permit|proviso) {
		return false
	}
	asksLeave := r.contains(between, "未经") || r.contains(between, "未征得")
	return asksLeave && !r.Is(l.phrase.To, not) || !r.Has(between, not|late|otherwise)
}

// isWarranty reports a time during which something is kept up, or may go wrong.
func (r *reader) isWarranty(l *limit) bool {
	rest := l.rest()
	if rest.Empty() && l.segment.To < r.sentence.To {
		rest = r.Around(r.sentence, l.segment.To+1, pause)
	}
	return r.Has(rest, keep|occur|beyond) && !r.Has(rest, inform|not|demand) && !r.Has(l.head(), modal|proviso)
}

// firstDuty returns the first 应, 可 or 不得 of s, or its end.
func (r *reader) firstDuty(s span) int {
	for i := s.From; i < s.To; i++ {
		if r.Is(i, modal|permit) || r.starts(i, "不得") {
			return i
		}
	}
	return s.To
}

// isLasting reports the time that a default must last before it has an effect.
func (r *reader) isLasting(l *limit) bool {
	if l.ledBy(atMost|atLeast) || r.Says(l.anchor-1, "自动") || r.isOrdinal(l) && l.trailedBy(after) {
		return false
	}
	head, rest := l.head(), l.statement.Since(l.phrase.To)
	next := rest.Before(r.First(rest.Since(min(rest.To, l.segment.To+1)), pause))
	if r.exceedsDate(l) {
		return r.Has(rest, permit|deem|loss|remedy)
	}
	delayed := r.Is(l.anchor, delay) || r.Has(head, delay) && r.Says(l.words.To, "的") && r.Has(rest, permit)
	if !l.ledBy(beyond) && !l.trailedBy(upwards) && !delayed {
		return r.isStillUndone(l, rest, next)
	}
	if r.measuresNoDefault(l) {
		return false
	}
	troubled := r.Has(r.sentence.Before(l.phrase.From), delay|not|late) || r.Has(next, not|delay)
	isRate := !l.ledBy(beyond) && l.tail == 0 && l.period.Value == 1 // 逾期一日
	return troubled && !isRate || r.Has(rest, deem|loss) || r.Has(rest, permit) && r.Has(rest, remedy)
}

// exceedsDate reports 超过约定日期60日, where words stand between 超过 and the period.
func (r *reader) exceedsDate(l *limit) bool {
	head := l.head()
	at := r.Last(head, beyond)
	return !l.ledBy(beyond) && !l.trailedBy(within) && at >= head.From && r.isCompound(at) &&
		!r.Has(head.Since(at), digits|unitWord) && !r.Has(head, modal)
}

// isStillUndone reports 收到通知7天后仍未改正. next is the start of rest, up to the end of the next segment.
func (r *reader) isStillUndone(l *limit, rest, next span) bool {
	if r.isOrdinal(l) {
		return false
	}
	if r.Is(next.From+1, opener) {
		next.To = r.First(rest.Since(min(rest.To, next.To+1)), pause) // 60天后，经催告，仍未交费
	}
	omission := r.First(next, not)
	if l.trailedBy(after|late) && l.period.Unit != passage.Year && omission < next.To && !r.Has(next.Before(omission), modal|permit) {
		return true
	}
	subject := conjunction
	if r.Is(l.anchor, after) {
		subject |= comma | party // 账单发出后十日，乙方未提异议的
	}
	return r.Is(r.Skip(rest, subject), not) && r.Has(rest, permit|deem|remedy|loss|then)
}

// measuresNoDefault reports a 超过 that measures an age, a term or the length of a duty.
func (r *reader) measuresNoDefault(l *limit) bool {
	const longTerm = 10
	head := l.head()
	switch {
	case l.period.Unit == passage.Year && l.period.Value >= longTerm, r.Has(head, calendar):
		return true
	case r.Has(head, permit) && !r.Has(head, opener), r.Has(head, keep) && !r.Has(head, delay|not|late):
		return true
	}
	return r.Has(head, modal) && !r.Has(head, not|delay)
}

// isDue reports a latest time that is stated without 内.
func (r *reader) isDue(l *limit) bool {
	head, rest, last := l.head(), l.rest(), r.Latest(r.index)
	switch {
	case l.ledBy(latest) || r.Has(head, latest):
		return true
	case r.Has(head, atMost) && last != nil && !last.Counted() && !r.Has(l.segment, keep|delay):
		return true // 应尽快通知，最长不得超过收货后两年
	case l.trailedBy(after) && r.contains(head, "通知") && r.Is(rest.To-1, selfActing) && r.Is(rest.To-1, remedy):
		return true // 通知发出14日后本合同解除
	case r.Has(l.segment, keep|deem) || l.trailedBy(after) || r.isOrdinal(l):
		return false
	case r.Has(head, atMost) && r.Has(head, window):
		return true // 支付时间不应超过验收后28天
	case l.ledBy(atMost):
		return r.Is(l.segment.To+1, otherwise) || r.Has(l.statement.Before(l.phrase.From), vague)
	case rest.Empty() || r.Says(rest.From, "为", "止", "的") || l.period.Unit == passage.Year:
		return false
	}
	// 应在3天退回 only lacks its 内, but 应在3日退回 may name a day of the month.
	lacksWithin := r.Is(l.anchor, opener) && r.Is(l.anchor-1, modal) && !r.Says(l.words.To-1, "日", "月") && r.Has(rest, perform|inform|reply)
	return lacksWithin || r.Is(l.anchor, after) && r.Has(head, modal|opener|receive)
}
