package chinese

// consequence finds the effect of a default that holds the limit itself: 28天内未答复的，视为认可.
func (r *reader) consequence(l *limit, action span) (consequence span, hard bool) {
	statement := r.statement(l.words.From)
	if r.Says(l.segment.From, "除非") && l.segment.To+1 < statement.To && l.segment.From == statement.From {
		return r.outcome(statement.Since(l.segment.To + 1)), r.isAnswer(action)
	}
	end, ok := r.defaultEnd(l, statement)
	if !ok {
		return r.conditionPrecedent(l, statement)
	}
	consequence = r.effect(statement, end)
	if consequence.Empty() {
		consequence = r.leadInEffect(l.segment)
	}
	if r.contains(consequence, "无条件") {
		return span{}, false // a time to withdraw, in which the omission is no default
	}
	return consequence, r.isLoss(consequence) || r.isAnswer(action) && r.settles(consequence)
}

// conditionPrecedent returns the segment that makes a right depend on a limit, if there is one.
func (r *reader) conditionPrecedent(l *limit, statement span) (span, bool) {
	at := r.First(statement.Since(l.segment.From), precedent)
	if at >= statement.To || l.rule == ruleVague && r.Says(at, "才能") {
		return span{}, false
	}
	return r.Around(statement, at, pause), true
}

// isAnswer reports an act such as objecting, giving notice or claiming.
func (r *reader) isAnswer(act span) bool { return r.Has(act, reply|demand) }

// settles reports a consequence that says how things then stand. A remedy, a
// permission and a further duty do not.
func (r *reader) settles(s span) bool {
	return !s.Empty() && !r.Has(s, permit|remedy|mild|modal|cite|deem|demand) && !r.contains(s, "协商") && !r.contains(s, "约定")
}

// defaultEnd reports whether a limit stands in a default, and returns a token from which to look for its effect.
func (r *reader) defaultEnd(l *limit, statement span) (int, bool) {
	if r.isNegated(l) {
		return l.phrase.To, true
	}
	rest := l.rest()
	stillUndone := r.Says(rest.From, "仍", "仍然") && r.Is(rest.From+1, not)
	if r.Has(l.head(), modal) && l.rule != ruleLasting && !stillUndone {
		return 0, false
	}
	if rest.Empty() && l.segment.To+1 < statement.To {
		rest = r.Around(statement, l.segment.To+1, pause)
	}
	const reach = 5
	at := r.firstNegation(rest)
	acts := r.Has(rest.Before(at), modal|permit|deem) || r.Has(rest.Before(at), inform) && !r.Is(at, inVain)
	omits := at < rest.To && at-rest.From <= reach && !acts
	if omits && (l.rule != ruleVague || at == rest.From || l.phrase != l.words) {
		return at, true
	}
	return l.phrase.To, l.rule == ruleLasting
}

// isNegated reports a 未 that stands before a limit and governs it: 未在28天内.
func (r *reader) isNegated(l *limit) bool {
	const subject = 3
	head := l.head()
	at := r.Last(head, not)
	negated := head.Since(at)
	switch {
	case at < head.From || r.Has(negated, modal|permit):
		return false
	case at+1 == head.To, r.Is(at+1, opener|vague|advance|atLeast), l.rule == ruleVague && (r.Says(l.segment.To-1, "的") || r.starts(at+1, "按")):
		return true
	}
	leads := at <= head.From+subject && !r.Says(r.First(negated, conjunction), "且")
	return !r.Has(head, modal) && (r.Has(negated, opener) || r.Has(negated, after|vague) && leads)
}

// firstNegation returns the first 未 or 不 of s, or its end. 不予 and 不再 are losses as well as omissions.
func (r *reader) firstNegation(s span) int {
	for i := r.First(s, not|loss); i < s.To; i = r.First(s.Since(i+1), not|loss) {
		if r.Is(i, not) || r.starts(i, "不") {
			return i
		}
	}
	return s.To
}

// effect returns what follows the default that is still going on at token i.
func (r *reader) effect(statement span, i int) span {
	segment := r.Around(statement, min(i, statement.To), pause).Since(i)
	for {
		// Before a 视为, 不予批准 is one more omission.
		if at := r.effectStart(segment); at < segment.To && (!r.Is(at, not) || !r.Has(statement.Since(segment.To), deem)) {
			return r.outcome(statement.Since(at))
		}
		if segment.To+1 >= statement.To {
			return span{}
		}
		ended := r.Is(segment.To-1, conditionEnd)
		segment = r.Around(statement, segment.To+1, pause)
		if r.Says(segment.To-1, "除外") {
			return span{}
		}
		if !r.continuesDefault(segment, ended) {
			return r.outcome(statement.Since(segment.From))
		}
	}
}

// effectStart returns where an effect starts in a segment that began as a default, or its end.
func (r *reader) effectStart(segment span) int {
	at := r.First(segment.Since(min(segment.To, segment.From+1)), deem|loss|permit)
	if r.Is(segment.From, deem|permit) {
		at = segment.From
	}
	if link := r.First(segment, then); link > segment.From && link+1 < at && r.Says(link, "则", "即") {
		return link // 不申请则工期不变
	}
	if at >= segment.To || r.Is(segment.To-1, conditionEnd) && !r.Is(at, deem) || r.Is(at, not) && r.Has(segment.Before(at), not) {
		return segment.To
	}
	for at > segment.From && r.Is(at-1, then|party|modal) {
		at--
	}
	return at
}

// continuesDefault reports a segment that adds to the default: 且未提出异议的.
func (r *reader) continuesDefault(segment span, ended bool) bool {
	switch verb := r.First(segment, deem|permit|modal); {
	case r.Says(segment.From, "除"), r.isCircumstance(segment):
		return true
	case verb < segment.To || r.Is(segment.From, then|loss):
		return r.Is(segment.From, conjunction|opener) && r.Has(segment.Before(verb), not) && r.Has(segment, deem)
	case r.Is(segment.To-1, conditionEnd), r.Is(segment.From, conjunction), r.Says(segment.From, "经"):
		return true
	}
	return !ended && r.Has(segment, not|delay) && !r.Has(segment, remedy|loss) && segment.To < r.sentence.To
}

// isCircumstance reports a segment that ends in 的, 时 or 后. 自第15天起 is none, for it dates the effect.
func (r *reader) isCircumstance(segment span) bool {
	ends := r.Is(segment.To-1, conditionEnd) || r.Is(segment.To-1, after) && !r.Is(segment.From, opener)
	return ends && r.Is(segment.To, comma) && !r.Is(segment.From, party|modal|then) && !r.Has(segment, deem|permit|loss)
}

// outcome cuts s down to the effect with which it starts.
func (r *reader) outcome(s span) span {
	for r.Says(s.From, "则") && !s.Empty() {
		s.From++
	}
	for i := s.From + 1; i < s.To; i++ {
		if r.Is(i, comma) && !r.Is(i, nested) && r.startsAnotherCase(s.Before(i), s.Since(i+1)) {
			s.To = i
		}
	}
	if open := r.Last(s, opening); r.Is(s.To-1, closing) && open > s.From && r.Is(open+1, proviso) {
		s.To = open
	}
	return r.Trim(s, 0)
}

// startsAnotherCase reports that what follows an effect is a proviso, or has a period or a duty of its own.
func (r *reader) startsAnotherCase(effect, s span) bool {
	if r.Is(s.From, proviso) && !r.Says(s.From, "除") {
		return true
	}
	isCharge := r.Has(effect, calendar) && r.Is(s.From, condition) // 每日收费1元，如超过1年
	if !r.Has(effect, permit|deem|loss|remedy|modal) && !isCharge {
		return false
	}
	segment := s.Before(r.First(s, pause))
	if r.Has(segment, unitWord) && r.Has(segment, beyond|within) && !r.Has(segment, calendar) {
		return !r.Is(segment.From, demand) && !r.Is(segment.From+1, opener)
	}
	if r.Says(segment.From, "而") && r.Has(effect, remedy) {
		return true
	}
	if at := r.Skip(segment, party|condition); r.Is(at, delay|otherwise) && !r.Is(at+1, filler|calendar) || r.Has(segment, not) && r.Has(segment, receive) {
		return true
	}
	return (r.Has(effect, deem) || r.Has(effect, unitWord)) && r.Is(segment.From, party) && r.Is(segment.From+1, modal)
}

// leadInEffect returns the effect that a list's lead-in gives its items: 有下列情形之一的，甲方有权解除合同：.
func (r *reader) leadInEffect(item span) span {
	const reach = 12
	for back := 0; back <= min(r.index, reach); back++ {
		sentence := r.Sentences[r.index-back].Range
		if end := r.Last(sentence.Before(min(sentence.To, item.From+1)), colon); end > sentence.From {
			leadIn := r.Around(sentence, end-1, pause)
			if !r.Has(leadIn, permit|deem|loss|party|modal) && r.Is(leadIn.From-1, comma) {
				leadIn.From = r.Around(sentence, leadIn.From-2, pause).From // 有权解除合同，收回房屋：
			}
			if r.Has(leadIn, permit|deem|loss) && !r.Is(leadIn.To-1, conditionEnd) {
				return r.outcome(leadIn)
			}
			break
		}
		if !r.Is(sentence.From, label) {
			break // items may end with full stops, but each starts with its label
		}
	}
	return span{}
}
