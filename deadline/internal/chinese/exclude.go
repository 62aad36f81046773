package chinese

import "github.com/proviso/proviso/deadline/internal/passage"

// These periods are worded like limits, but nobody can miss them.

// limitsNothing reports a rate, a look-back, a day of the month, or a period that is only mentioned.
func (r *reader) limitsNothing(l *limit) bool {
	dayOfMonth := r.isOrdinal(l) && l.trailedBy(before) && !r.Has(l.segment, after)
	isBand := l.trailedBy(upwards) && r.Is(l.phrase.To, numeral|digits) // 一年以上三年未满
	return dayOfMonth || isBand && l.period.Unit == passage.Year || l.ledBy(calendar|lookBack) || r.isSuperseded(l) || r.isGloss(l)
}

// isGloss reports a period in brackets that explain another: （含第30日）.
func (r *reader) isGloss(l *limit) bool {
	return r.Is(l.words.From, nested) && r.Says(r.Last(l.segment.Before(l.words.From), opening)+1, "指", "即", "含", "不含")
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
