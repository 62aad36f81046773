package chinese

import "github.com/proviso/proviso/deadline/internal/passage"

// classify names the rule by which a period is a limit and sets its direction.
// It returns "" for a term, a rate, a look-back and the like.
func (r *reader) classify(l *limit) string {
	switch {
	case l.ledBy(calendar | lookBack), r.isSuperseded(l), r.isOrdinal(l) && l.trailedBy(before) && !r.Has(l.segment, after):
		return ""
	case r.isSubstitute(l):
		return passage.RuleSubstitute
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
	case l.trailedBy(window) || r.isNamedLimit(l):
		return ruleAllowed
	}
	return ""
}

// isNamedLimit reports a period that fills in a named time to act: 异议期为7天, 提出异议的期限：7天.
func (r *reader) isNamedLimit(l *limit) bool {
	if l.phrase.To+1 < l.segment.To && !r.Is(l.phrase.To, opening) || l.ledBy(atLeast) {
		return false
	}
	name := r.name(l)
	at := r.Last(name, filler|window)
	endsName := at+2 >= name.To || r.starts(at+1, "为")
	if at < name.From || !r.isCompound(at) || !endsName {
		return false
	}
	return r.Is(at, window) || (r.Has(name, inform|reply) || r.Is(l.anchor, after)) && !r.Has(name, keep)
}

// name returns the words before a period in its segment, or else those before its colon.
func (r *reader) name(l *limit) span {
	from := l.segment.From
	if (from == l.phrase.From || r.Is(from, opener)) && r.Is(from-1, colon) && from-1 > r.sentence.From {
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
	case r.Is(rest.From, selfActing), r.Says(rest.From, "为", "至", "止"), l.period.Approximate:
		return false
	case l.trailedBy(upwards) && !r.Has(rest, inform):
		return false
	case l.isLong():
		hasEvent := r.Has(l.segment.Before(l.anchor), opener|late) && !r.Is(l.anchor, nested)
		return r.Has(rest, demand|reply) || l.period.Unit == passage.Month && hasEvent
	}
	return l.anchor > l.segment.From && !r.ends(l.anchor-1, "按") || r.Has(rest, inform)
}

// merelyLasts reports a 内 that limits nobody's act: a warranty, a restraint or a step in a rate.
func (r *reader) merelyLasts(l *limit) bool {
	head, rest := l.head(), l.rest()
	switch {
	case r.Has(head, delay) && !r.Has(head, modal|after) && (rest.Empty() || r.Is(rest.From, conditionEnd|opening)):
		return true // 逾期在30日之内
	case rest.Empty() && r.Has(r.name(l), keep) && !r.Has(l.segment, modal) && l.segment.To == r.sentence.To:
		return true // 保修期：12个月内
	case r.Is(rest.From, keep) && !r.Says(rest.From, "免费"), r.Says(rest.From, "不得"):
		return true
	}
	return l.isLong() && r.isDuration(l)
}

// isDuration reports the months or years of a restraint or a warranty.
func (r *reader) isDuration(l *limit) bool {
	rest := l.rest()
	duty := r.firstDuty(r.statement(l.words.From).Since(rest.From))
	if !r.Has(l.segment, modal) && !r.Is(rest.From, not) && r.starts(duty, "不得") {
		return true
	}
	if rest.Empty() && l.segment.To < r.sentence.To {
		rest = r.Around(r.sentence, l.segment.To+1, pause)
	}
	return r.Has(rest, keep|occur|beyond) && !r.Has(rest, inform|not) && !r.Has(l.head(), modal)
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
	if l.ledBy(atMost | atLeast) {
		return false
	}
	head, rest := l.head(), r.statement(l.words.From).Since(l.phrase.To)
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
	omission := r.First(next, not)
	if l.trailedBy(after|late) && l.period.Unit != passage.Year && omission < next.To && !r.Has(next.Before(omission), modal|permit) {
		return true
	}
	return r.Is(r.Skip(rest, conjunction), not) && r.Has(rest, permit|deem|remedy|loss)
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
	head, rest := l.head(), l.rest()
	switch {
	case l.ledBy(latest) || r.Has(head, latest):
		return true
	case r.Has(l.segment, keep|deem) || l.trailedBy(after) || r.isOrdinal(l):
		return false
	case l.ledBy(atMost):
		return r.Has(head, window) || r.Has(r.statement(l.words.From).Before(l.phrase.From), vague)
	case rest.Empty() || r.Says(rest.From, "为", "止", "的") || l.period.Unit == passage.Year:
		return false
	}
	return r.Is(l.anchor, after) && r.Has(head, modal|opener|receive)
}
