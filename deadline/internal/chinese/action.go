package chinese

import "github.com/proviso/proviso/deadline/internal/passage"

// party returns who must act within a limit: the subject of its segment or of an earlier one.
func (r *reader) party(l *limit, trigger span) span {
	head := l.head()
	if at := r.Last(head, demand); at >= head.From && r.Is(at+1, party) && r.Is(at+2, opener|vague|advance) {
		return span{From: at + 1, To: at + 2} // 要求乙方在7日内
	}
	if !r.Has(head, modal|permit) {
		rest := r.statement(l.words.From).Since(l.phrase.To)
		if next := r.Skip(rest, comma); r.Is(next, party) && next < rest.To && l.rule != ruleLasting {
			return r.subject(rest.Since(next)) // 验收后7日内，甲方支付
		}
	}
	for segment := head; ; {
		// Who may terminate, in a lead-in, is not who defaults in its items.
		if subject := r.subjectOf(segment, trigger); !subject.Empty() && (!r.Is(segment.To, colon) || !r.Has(segment, permit)) {
			return subject
		}
		if segment.From <= r.sentence.From+1 {
			return span{}
		}
		segment = r.Around(r.sentence, segment.From-2, pause)
	}
}

// subjectOf returns the party that stands before the segment's 应, or with which it starts.
func (r *reader) subjectOf(segment, trigger span) span {
	if m := r.First(segment, modal|permit); m < segment.To && m > segment.From && r.Is(m-1, party) {
		from := m - 1
		for from-2 >= segment.From && r.Is(from-2, party) && r.Says(from-1, "和", "、", "及", "与", "或") {
			from -= 2
		}
		return span{From: from, To: m}
	}
	if at := r.First(segment, condition); at < segment.To && at > segment.From && r.Is(at-1, party) {
		return span{From: at - 1, To: at}
	}
	s := r.withoutOpening(segment)
	if s.Empty() || r.Is(s.From-1, opener) && trigger.Holds(s.From) {
		return span{}
	}
	if r.Is(s.From, party) {
		return r.subject(s)
	}
	const longestName = 8 * len("方")
	if r.Is(s.From+1, modal) && s.From+1 < s.To && r.Tokens[s.From].Role == 0 && len(r.Word(s.From)) <= longestName && len(r.Word(s.From)) > len("方") {
		return span{From: s.From, To: s.From + 1}
	}
	return span{}
}

// subject returns the one or more parties with which s starts.
func (r *reader) subject(s span) span {
	to := s.From + 1
	for to+1 < s.To && r.Is(to+1, party) && r.Says(to, "和", "、", "及", "或") {
		to += 2
	}
	return s.Before(to)
}

// action returns what is to be done within a limit.
func (r *reader) action(l *limit) span {
	statement := r.statement(l.words.From)
	s := l.rest()
	for !s.Empty() && r.Is(s.From, closing|opening) {
		s.From = r.Skip(s.Since(s.From+1), nested)
	}
	if s.Empty() && r.Is(l.segment.To, colon) && r.Is(l.segment.To+1, label) {
		return r.Trim(r.sentence.Since(l.segment.To), 0) // 应在28天内：（1）…；（2）…
	}
	if s.Empty() && l.rule != ruleLasting && l.segment.To+1 < statement.To {
		s = r.Around(statement, l.segment.To+1, pause)
	}
	if at := r.First(s, not); at < s.To && (at-s.From <= 2 || l.rule == ruleLasting) {
		s.From = at + 1
	} else if l.rule == ruleLasting {
		return span{}
	} else if m := r.First(s, modal|permit); m < s.To && m-s.From <= 1 {
		s.From = m + 1
	}
	s.To = r.First(s, deem|otherwise)
	// 提交报告，并说明理由
	for s.To+2 < statement.To && r.Is(s.To, comma) && r.Says(s.To+1, "并", "同时", "或") {
		next := r.Around(statement, s.To+1, pause)
		if r.Has(next, unitWord|vague|modal|permit|not) {
			break
		}
		s.To = next.To
	}
	return r.Trim(r.trimEnd(s, conditionEnd|then), 0)
}

// strictnessOf rates a bar before its consequence is known.
func (r *reader) strictnessOf(l *limit) passage.Strictness {
	if r.Has(l.segment.Before(l.words.From), advise) && !r.Says(r.Last(l.segment.Before(l.words.From), modal), "必须", "须") {
		return passage.Advisory
	}
	return passage.Soft
}

// Subject returns who is bound by the last sentence of a passage that leads into a list.
func Subject(p *passage.Passage) passage.Range {
	sentence := p.Sentences[len(p.Sentences)-1].Range
	r := reader{Passage: p, sentence: sentence}
	if m := r.Last(sentence, modal); m > sentence.From && r.Is(m-1, party) {
		return span{From: m - 1, To: m}
	}
	if at := r.First(sentence, party); at < sentence.To {
		return r.subject(sentence.Since(at))
	}
	return span{}
}
