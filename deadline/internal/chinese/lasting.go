package chinese

import "github.com/proviso/proviso/deadline/internal/passage"

// These rules read how long a default must last.

// isLasting reports the time that a default must last before it has an effect.
func (r *reader) isLasting(l *limit) bool {
	if l.ledBy(atMost|atLeast) || r.Says(l.anchor-1, "自动") || r.isOrdinal(l) && l.trailedBy(after) {
		return false
	}
	head, rest := l.head(), l.statement.Since(l.phrase.To)
	next := rest.Before(r.First(rest.Since(min(rest.To, l.segment.To+1)), pause))
	if r.exceedsDate(l) {
		return r.Has(rest, permit|deem|loss|remedy) || r.Is(rest.From, not) && r.Has(rest, conditionEnd)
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
