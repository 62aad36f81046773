package chinese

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
	if event := r.conditionInSegment(head); !event.Empty() {
		return event
	}
	return r.earlierEvent(l)
}

// eventInSegment reads 在收到通知后 and its like, in the words before the period.
func (r *reader) eventInSegment(l *limit, head span) span {
	end := r.Last(head, after|before)
	if end >= head.From && (l.rule == ruleVague || l.rule == ruleLasting || !r.Has(head.Since(end), within)) {
		return r.event(head.Before(end))
	}
	head.To = l.phrase.From
	for !head.Empty() && r.Is(head.To-1, filler|opening|atLeast) {
		head.To--
	}
	if l.rule == ruleVague || l.rule == ruleLasting && !r.Has(head, opener) || head.Empty() || r.Is(head.To-1, opener|modal|party|permit|conjunction|anaphor|not|then|closing|within) {
		return span{}
	}
	if r.Has(head, opener|receive) && l.rule != ruleAdvance || r.Is(head.To-1, late|occur) {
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
		if i == s.From || r.Is(i-1, modal|permit|not|conjunction|party|condition|demand|latest|atLeast|then|label|closing|digits) || r.Says(i, "自", "于") || r.Says(i-1, "其") || !r.Has(s.Before(i), receive|occur) {
			s.From = i + 1
			break
		}
	}
	if m := r.Last(s, modal|permit); m >= s.From && m+1 < s.To && r.Is(m+1, opener|receive) {
		s.From = m + 1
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
		case r.Is(s.From, pause|label|opener|conjunction|then|modal|closing), r.Says(s.From, "如", "如果", "若", "一旦", "当", "凡", "、", "."):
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
	for !state.Empty() && r.Is(state.To-1, conjunction|filler) {
		state.To--
	}
	return state
}

// conditionInSegment reads a condition that no comma sets off: 发现隐患应及时通知.
func (r *reader) conditionInSegment(head span) span {
	end := r.Last(head, modal)
	if end < head.From {
		end = head.To
	}
	for end > head.From && r.Is(end-1, party|conditionEnd|then|conjunction) {
		end--
	}
	s := head.Before(end)
	if !r.Has(s, condition|occur) && !(r.Is(end, conditionEnd) && r.Is(end+1, modal|party)) {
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
		switch last := segment.To - 1; {
		case segment.Empty() || r.Is(segment.From, proviso) && r.Says(segment.From, "除"):
		case r.Is(last, after) || r.Is(last, before) && l.rule == ruleAdvance:
			return r.event(segment.Before(last))
		case r.Is(last, conditionEnd) && (l.rule != ruleAdvance || true):
			return r.withoutOpening(segment.Before(last))
		case r.Has(segment, condition|occur) && !r.Has(segment, modal|permit), r.Is(last, late):
			return r.withoutOpening(segment)
		case r.Has(segment, after) && r.Has(segment, unitWord|vague):
			return r.event(segment.Before(r.Last(segment, after)))
		}
		end = segment.From - 1
	}
	return span{}
}
