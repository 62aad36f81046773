package chinese

import "strings"

// trigger returns the event that a limit is counted from or back from.
func (r *reader) trigger(l *limit) span {
	head := l.segment.Before(l.words.From)
	if event := r.eventInSegment(l, head); !event.Empty() {
		return event
	}
	if l.rule == ruleLasting {
		if event := r.lastingState(l); !event.Empty() {
			return event
		}
	}
	if event := r.laterEvent(l); !event.Empty() {
		return event
	}
	event := r.conditionInSegment(head)
	if event.Empty() && l.rule == ruleAdvance {
		event = r.plannedAct(l)
	}
	if event.Empty() {
		event = r.earlierEvent(l)
	}
	if l.rule == ruleAdvance {
		return r.announced(event)
	}
	return event
}

// laterEvent reads the start that the next segment gives: 期限为7天，自到货之日起计算.
func (r *reader) laterEvent(l *limit) span {
	if l.rule != ruleAllowed || l.segment.To+1 >= r.sentence.To {
		return span{}
	}
	next := r.Around(r.sentence, l.segment.To+1, pause)
	if end := r.Last(next, after); r.Is(next.From, opener) && end > next.From {
		return r.event(next.Before(end))
	}
	return span{}
}

// plannedAct reads the act that stands between a party and its 应提前: 经营者调价应提前30日公示.
func (r *reader) plannedAct(l *limit) span {
	head := r.withoutOpening(l.segment.Before(l.phrase.From))
	head.To = r.First(head, modal)
	if head.To-head.From < 2 || !r.Is(head.From, party) || !r.Is(head.To, modal) || r.Is(head.To-1, party|conjunction|then) {
		return span{}
	}
	return head
}

// announced cuts a condition down to the act of which advance notice is given: 退租 in 乙方如需退租的.
func (r *reader) announced(s span) span {
	const longest = 16 * len("字")
	if s.Empty() || r.Is(s.To, after) || len(r.Text(s)) > longest || r.Has(s, not|loss) && !r.Has(s, modal) {
		return span{}
	}
	if at := r.First(s, late); at < s.To && r.Says(at, "期满", "届满") {
		return r.event(s.Before(at + 1)) // 租赁期满需要续租的
	}
	if at := r.Last(s, modal|condition); at >= s.From && at+1 < s.To {
		s.From = at + 1
	}
	for s.To-s.From > 1 && r.Is(s.From, party|advance) {
		s.From++
	}
	return s
}

// eventInSegment reads 在收到通知后 and its like, in the words before the period.
func (r *reader) eventInSegment(l *limit, head span) span {
	end := r.Last(head, after|before)
	if end >= head.From && !r.Has(head.Since(end), vague|modal) && !(l.rule == ruleAdvance && r.Is(end, after)) || end >= head.From && r.Is(end+1, modal|party|conjunction|then) && l.rule != ruleAdvance {
		return r.event(head.Before(end))
	}
	head.To = l.phrase.From
	for !head.Empty() && r.Is(head.To-1, filler|opening|atLeast) {
		head.To--
	}
	if l.rule == ruleVague || l.rule == ruleLasting && !r.Has(head, opener) || head.Empty() || r.Is(head.To-1, party) && (head.To-head.From <= 2 || r.Has(head, modal|permit|demand) && !r.Says(head.To-2, "送达")) || r.Is(head.To-1, opener|modal|permit|conjunction|anaphor|not|then|closing|within) {
		return span{}
	}
	if l.lead&advance != 0 && (!r.Has(head, opener) || r.Has(head, not) || r.Says(head.To-1, "情况下")) {
		return span{}
	}
	if r.Has(head, opener|receive) || r.Is(head.To-1, late|occur) || r.Says(head.To-2, "送达") || !r.Has(head, modal|permit|beyond|window) && l.rule == ruleWithin && (!r.Has(head, party) || l.phrase.To == l.segment.To) {
		return r.event(head) // 在接到通知的28天内
	}
	return span{}
}

// event returns the event with which s ends, without the party and the 应在 before it.
func (r *reader) event(s span) span {
	if at := r.Last(s, within); at >= s.From && at < s.To-1 && r.Has(s.Since(at), opener) {
		s.From = at + 1
	}
	for i := s.From; i < s.To; i++ {
		if r.Is(i, nested) || !r.Is(i, opener) {
			continue
		}
		if i == s.From || r.Is(i-1, modal|permit|not|conjunction|party|condition|demand|latest|atLeast|then|label|closing|digits) || r.Says(i, "自", "于") || r.Says(i-1, "其") || r.Is(s.From, condition) && r.Is(i-1, reply) || !r.Says(i, "经") && !r.Has(s.Before(i), receive|occur) {
			s.From = i + 1
			break
		}
	}
	if at := r.Last(s, latest|window); at >= s.From && at+1 < s.To && (r.Is(at, latest) || strings.HasPrefix(r.Word(at+1), "为")) {
		s.From = at + 1
	}
	if m := r.Last(s, modal|permit); m >= s.From && m+1 < s.To && r.Is(m+1, opener|receive) {
		s.From = m + 1
	}
	if or := r.Last(s, conjunction); or > s.From && r.Has(s.Before(or), not) && !r.Has(s.Since(or), not) {
		s.From = or + 1 // 不组织验收或验收后
	}
	if at := r.Last(s, filler); at >= s.From && r.Says(at+1, "为") && at+2 < s.To {
		s.From = at + 2 // 支付时间为验收合格后
	}
	s = r.withoutOpening(s)
	if r.Is(s.From, party) && r.Is(s.From+1, receive) && !r.Is(s.From-1, opener) {
		s.From++
	}
	for !s.Empty() && r.Says(s.To-1, "的", "之") {
		s.To--
	}
	return s
}

// withoutOpening takes numbering and words such as 如果 and 并 off the start of s.
func (r *reader) withoutOpening(s span) span {
	for !s.Empty() {
		switch {
		case r.Is(s.From, opening) && r.Closing(s, s.From)-s.From <= 4:
			s.From = r.Closing(s, s.From)
		case r.Is(s.From, digits|numeral) && r.Says(s.From+1, "、", ".", ")"):
			s.From += 2
		case r.Is(s.From, pause|label|opener|conjunction|then|modal|closing), r.Says(s.From, "如", "如果", "若", "一旦", "当", "凡", "、", ".", "□", "为"), r.Is(s.From, party) && r.Says(s.From+1, "如", "若", "如果") && s.To-s.From > 2:
			s.From++
		case r.Is(s.From, digits) && s.From == r.sentence.From:
			s.From++
		default:
			return s
		}
	}
	return s
}

// lastingState returns what must last: 逾期付款 in 逾期付款超过30日.
func (r *reader) lastingState(l *limit) span {
	state := r.withoutOpening(l.segment.Before(l.phrase.From))
	if at := r.Last(state, permit); at >= state.From {
		state = r.withoutOpening(state.Since(at + 1))
	}
	if at := r.Last(state, beyond); at >= state.From && at+1 < state.To && l.lead&beyond == 0 {
		return state.Since(at + 1) // 超过约定日期7日
	}
	for !state.Empty() && r.Is(state.To-1, conjunction|filler|beyond) {
		state.To--
	}
	if state.To-state.From == 1 && r.Is(state.From, party) {
		state = l.segment.Since(l.phrase.To) // 工程师超过2天不能履行职责的
		for !state.Empty() && r.Is(state.To-1, conditionEnd) {
			state.To--
		}
	}
	return state
}

// conditionInSegment reads a condition that no comma sets off: 发现隐患应及时通知.
func (r *reader) conditionInSegment(head span) span {
	end := r.Last(head, modal)
	if end < head.From {
		end = head.To
	}
	if end > head.From && r.Is(end-1, party) && r.Says(end-2, "的") || end == head.To && r.Has(head, opener) && !r.Says(end-1, "时") || r.Is(end-1, not) {
		return span{} // 受影响的一方
	}
	for end > head.From && r.Is(end-1, party|conditionEnd|then|conjunction) {
		end--
	}
	s := head.Before(end)
	if r.Has(s, modal|permit) || s.To-s.From <= 2 && r.Says(s.To-1, "方") || !r.Has(s, condition|occur) && !(r.Is(end, conditionEnd) && end < head.To) || r.Says(end, "情况下") || r.Says(end-2, "的") && r.Is(end-1, occur) {
		return span{}
	}
	if at := r.First(s, condition); at < s.To {
		s.From = at
	}
	return r.withoutOpening(s)
}

// earlierEvent finds the event or condition in a segment before the limit's own.
func (r *reader) earlierEvent(l *limit) span {
	statement := r.statement(l.words.From)
	for end := l.segment.From - 1; end > statement.From; {
		segment := r.Around(statement, end-1, pause)
		end = segment.From - 1
		switch last := segment.To - 1; {
		case segment.Empty() || r.Says(segment.From, "除") || r.Says(last, "情况下"):
		case r.Is(last, after) || r.Is(last, before) && l.rule != ruleWithin && segment.To+1 == l.segment.From:
			return r.withCause(statement, r.event(segment.Before(last)))
		case r.Has(segment, after) && r.Has(segment, unitWord|vague):
			return r.event(segment.Before(r.Last(segment, after)))
		case r.Has(segment, modal|permit) && !r.Says(last, "时", "的") && !r.Is(segment.From, condition), r.Has(segment, modal) && r.Has(segment, vague|unitWord):
		case r.Is(last, conditionEnd) && r.Has(segment, after) && r.Has(segment, receive):
			return r.event(segment.Before(r.Last(segment, after)))
		case r.Is(last, conditionEnd):
			return r.withCause(statement, r.withoutOpening(segment.Before(last)))
		case r.Is(r.Skip(segment, party), receive):
			return r.event(segment)
		case r.Says(segment.From, "经") && segment.To+1 == l.segment.From, r.Has(segment, condition), !r.Has(segment, remedy) && r.Has(segment, occur|cause) && (segment.From == statement.From || l.rule == ruleVague) || r.Is(last, late) || l.rule == ruleLasting && r.Has(segment, delay|not):
			return r.withCause(statement, r.withoutOpening(segment))
		case segment.To+1 == l.segment.From && l.rule != ruleWithin && (r.Has(segment, not) || l.rule == ruleAdvance && (!r.Has(segment, party) || r.Has(segment, advance)) || strings.HasPrefix(r.Word(last), "不")):
			return r.withoutOpening(segment)
		}
	}
	return span{}
}

// withCause extends an event such as 导致停工 over the segment that gives its cause.
func (r *reader) withCause(statement, event span) span {
	segment := r.Around(statement, event.From, pause)
	if event.Empty() || segment.From-1 <= statement.From || !r.Is(segment.From, cause|conjunction|not) && !r.Says(segment.From, "可能") || r.Says(segment.From, "因", "由于", "但", "但是") {
		return event
	}
	if earlier := r.Around(statement, segment.From-2, pause); !r.Has(earlier, modal|permit) && (!r.Is(earlier.To-1, conditionEnd) || r.Says(segment.From, "或", "或者")) && !r.Says(earlier.From, "除") {
		event.From = min(event.From, r.withoutOpening(earlier).From)
	}
	return event
}
