package chinese

// trigger returns the event that a limit is counted from or back from.
func (r *reader) trigger(l *limit) span {
	head := l.segment.Before(l.words.From)
	if r.opensMonth(l) {
		return r.event(head.Before(r.monthBefore(l) + 1))
	}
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
	if l.rule != ruleAllowed && l.rule != ruleLapse || l.segment.To+1 >= r.sentence.To {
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
	head := r.withoutOpening(l.head())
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
	if end := r.Last(head, after|before); end >= head.From && r.countsFrom(l, head.Since(end)) {
		return r.event(head.Before(end))
	}
	head = r.trimEnd(l.head(), filler|opening|atLeast)
	if r.fallsShort(l) {
		head.To = l.anchor
	}
	switch {
	case l.rule == ruleVague, l.rule == ruleLasting && !r.Has(head, opener), head.Empty(), r.endsInDuty(head):
		return span{}
	case l.ledBy(advance) && (!r.Has(head, opener) || r.Has(head, not) || r.Says(head.To-1, "情况下")):
		return span{}
	case r.Has(head, opener|receive), r.Is(head.To-1, late|occur), r.Says(head.To-2, "送达"):
		return r.event(head) // 在接到通知的28天内
	case l.rule == ruleLapse && l.trailedBy(after) && !r.Has(head, modal|permit|denial):
		return r.event(head) // 交货六个月以后
	case l.rule == ruleWithin && !r.Says(l.words.To, "、") && !r.Has(head, modal|permit|beyond|window) && (!r.Has(head, party) || l.rest().Empty()):
		return r.event(head) // 验收合格7日内
	}
	return span{}
}

// countsFrom reports whether the 后 or 前 with which s starts belongs to the limit that s leads to.
func (r *reader) countsFrom(l *limit, s span) bool {
	if l.rule == ruleAdvance {
		return !r.Has(s, vague|modal) && !r.Is(s.From, after)
	}
	return !r.Has(s, vague|modal) || r.Is(s.From+1, modal|party|conjunction|then)
}

// endsInDuty reports words that end with who must act, or with 应 and its like, and so name no event.
func (r *reader) endsInDuty(head span) bool {
	last := head.To - 1
	if r.Is(last, party) && (head.To-head.From <= 2 || r.Has(head, modal|permit|demand) && !r.Says(last-1, "送达")) {
		return true
	}
	return r.Is(last, opener|modal|permit|conjunction|anaphor|not|then|closing|within)
}

// event returns the event with which s ends, without the party and the 应在 before it.
func (r *reader) event(s span) span {
	if at := r.Last(s, within); at >= s.From && at < s.To-1 && r.Has(s.Since(at), opener) {
		s.From = at + 1
	}
	for i := s.From; i < s.To; i++ {
		if r.opensEvent(s, i) {
			s.From = i + 1
			break
		}
	}
	if at := r.Last(s, latest|atMost|window); at >= s.From && at+1 < s.To && (r.Is(at, latest|atMost) || r.starts(at+1, "为")) {
		s.From = at + 1
	}
	if m := r.Last(s, modal|permit); m >= s.From && m+1 < s.To && r.Is(m+1, opener|receive) {
		s.From = m + 1
	}
	if or := r.Last(s, conjunction); or > s.From && r.Has(s.Before(or), not) && !r.Has(s.Since(or), not) {
		s.From = or + 1 // 不组织验收或验收后
	}
	if at := r.Last(s, filler|keep); at >= s.From && r.Says(at+1, "为") && at+2 < s.To {
		s.From = at + 2 // 支付时间为验收合格后
	}
	for i := s.From + 1; i < s.To-1; i++ {
		if r.Says(i, "截至") || r.Says(i, "为") && r.ends(i-1, "期") {
			s.From = i + 1 // 排他期为签约后
		}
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

// opensEvent reports whether token i is the 在 or 自 before an event, and not one inside it.
func (r *reader) opensEvent(s span, i int) bool {
	const leadsToEvent = modal | permit | not | conjunction | party | condition | demand | latest | atLeast | then | label | closing | digits
	switch {
	case r.Is(i, nested) || !r.Is(i, opener):
		return false
	case i == s.From, r.Is(i-1, leadsToEvent), r.Says(i, "自", "于"), r.Says(i-1, "其"), r.Is(s.From, condition) && r.Is(i-1, reply):
		return true
	}
	return !r.Says(i, "经") && !r.Has(s.Before(i), receive|occur)
}

// withoutOpening takes numbering and words such as 如果 and 并 off the start of s.
func (r *reader) withoutOpening(s span) span {
	for !s.Empty() {
		switch {
		case r.Is(s.From, opening) && r.Closing(s, s.From)-s.From <= 4:
			s.From = r.Closing(s, s.From)
		case r.Is(s.From, digits|numeral) && r.Says(s.From+1, "、", ".", ")"):
			s.From += 2
		case r.Is(s.From, pause|label|opener|conjunction|then|modal|closing),
			r.Says(s.From, "如", "如果", "如有", "若", "一旦", "当", "凡", "、", ".", "□", "为"),
			r.Is(s.From, party) && r.Says(s.From+1, "如", "若", "如果") && s.To-s.From > 2:
			s.From++
		case r.Is(s.From, digits) && s.From == r.sentence.From && !r.Is(s.From+1, unitWord|qualifier):
			s.From++
		default:
			return s
		}
	}
	return s
}

// lastingState returns what must last: 逾期付款 in 逾期付款超过30日.
func (r *reader) lastingState(l *limit) span {
	state := r.withoutOpening(l.head())
	if at := r.Last(state, permit); at >= state.From {
		state = r.withoutOpening(state.Since(at + 1))
	}
	if at := r.Last(state, beyond); at >= state.From && at+1 < state.To && !l.ledBy(beyond) {
		return state.Since(at + 1) // 超过约定日期7日
	}
	state = r.trimEnd(state, conjunction|filler|beyond)
	if state.To-state.From == 1 && r.Is(state.From, party) {
		return r.trimEnd(l.rest(), conditionEnd) // 工程师超过2天不能履行职责的
	}
	return state
}

// conditionInSegment reads a condition that no comma sets off: 发现隐患应及时通知.
func (r *reader) conditionInSegment(head span) span {
	end := r.Last(head, modal)
	if end < head.From {
		end = head.To
	}
	describesParty := end > head.From && r.Is(end-1, party) && r.Says(end-2, "的") // 受影响的一方
	if describesParty || r.Is(end-1, not) || end == head.To && r.Has(head, opener) && !r.Says(end-1, "时") {
		return span{}
	}
	s := r.trimEnd(head.Before(end), party|conditionEnd|then|conjunction)
	isCondition := r.Has(s, condition|occur) || r.Is(s.To, conditionEnd) && s.To < head.To
	isSubject := s.To-s.From <= 2 && r.Says(s.To-1, "方") || r.Says(s.To-2, "的") && r.Is(s.To-1, occur)
	if !isCondition || isSubject || r.Has(s, modal|permit) || r.Says(s.To, "情况下") {
		return span{}
	}
	if at := r.First(s, condition); at < s.To {
		s.From = at
	}
	return r.withoutOpening(s)
}

// earlierEvent finds the event or condition in a segment before the limit's own.
func (r *reader) earlierEvent(l *limit) span {
	statement := l.statement
	for end := l.segment.From - 1; end > statement.From; {
		segment := r.Around(statement, end-1, pause)
		end = segment.From - 1
		adjacent := segment.To+1 == l.segment.From
		switch last := segment.To - 1; {
		case segment.Empty() || r.Says(segment.From, "除") || r.Says(last, "情况下"):
		case r.Is(last, after) || r.Is(last, before) && l.rule != ruleWithin && adjacent:
			return r.withCause(statement, r.event(segment.Before(last)))
		case r.Has(segment, after) && r.Has(segment, unitWord|vague):
			return r.event(segment.Before(r.Last(segment, after)))
		case r.isDuty(segment), r.Says(segment.From, "属于") && r.hasEarlierOccasion(segment):
		case r.Is(last, conditionEnd) && r.Has(segment, after) && r.Has(segment, receive):
			return r.event(segment.Before(r.Last(segment, after)))
		case r.Is(last, conditionEnd):
			return r.withCause(statement, r.withoutOpening(segment.Before(last)))
		case r.Is(r.Skip(segment, party), receive):
			return r.event(segment)
		case r.Says(segment.From, "经") && adjacent, r.isOccasion(l, segment, statement):
			return r.withCause(statement, r.withoutOpening(segment))
		case adjacent && r.isGround(l, segment):
			return r.withoutOpening(segment)
		}
	}
	return span{}
}

// hasEarlierOccasion reports a 时 before a segment that only says which case applies: 发生事故时，属于乙方责任的.
func (r *reader) hasEarlierOccasion(segment span) bool {
	return segment.From > r.sentence.From+1 && r.Is(segment.From-1, comma) && r.Says(segment.From-2, "时")
}

// isDuty reports a segment that says what a party must or may do, and is no condition.
func (r *reader) isDuty(segment span) bool {
	isCondition := r.Says(segment.To-1, "时", "的") || r.Is(segment.From, condition)
	return r.Has(segment, modal|permit) && !isCondition || r.Has(segment, modal) && r.Has(segment, vague|unitWord)
}

// isOccasion reports a segment that says what happens: 如遇台风, 发生事故, 租期届满.
func (r *reader) isOccasion(l *limit, segment, statement span) bool {
	if r.Has(segment, condition) || r.Is(segment.To-1, late) || l.rule == ruleLasting && r.Has(segment, delay|not) {
		return true
	}
	return r.Has(segment, occur|cause) && !r.Has(segment, remedy) && (segment.From == statement.From || l.rule == ruleVague)
}

// isGround reports a segment that gives the reason for the limit right after it: 验收不合格, 提前退租.
func (r *reader) isGround(l *limit, segment span) bool {
	announced := l.rule == ruleAdvance && (!r.Has(segment, party) || r.Has(segment, advance))
	return l.rule != ruleWithin && (announced || r.Has(segment, not) || r.starts(segment.To-1, "不") && !r.Is(segment.To-1, remedy))
}

// withCause extends an event such as 导致停工 over the segment that gives its cause.
func (r *reader) withCause(statement, event span) span {
	from := r.Around(statement, event.From, pause).From
	continues := (r.Is(from, cause|conjunction|not) || r.Says(from, "可能")) && !r.Says(from, "因", "由于", "但", "但是")
	if event.Empty() || from-1 <= statement.From || !continues {
		return event
	}
	earlier := r.Around(statement, from-2, pause)
	complete := r.Is(earlier.To-1, conditionEnd) && !r.Says(from, "或", "或者")
	if !complete && !r.Has(earlier, modal|permit) && !r.Says(earlier.From, "除") {
		event.From = min(event.From, r.withoutOpening(earlier).From)
	}
	return event
}
