package chinese

import "github.com/proviso/proviso/deadline/internal/passage"

// consequence finds the effect of a default that holds the limit itself: 28天内未答复的，视为认可.
func (r *reader) consequence(l *limit) (consequence span, hard bool) {
	statement := r.statement(l.words.From)
	end, ok := r.defaultEnd(l, statement)
	if !ok {
		return span{}, false
	}
	consequence = r.effect(statement, end)
	if consequence.Empty() {
		consequence = r.leadInEffect(statement)
	}
	return consequence, r.isLoss(consequence)
}

// defaultEnd reports whether a limit stands in a default, and returns a token from which to look for its effect.
func (r *reader) defaultEnd(l *limit, statement span) (int, bool) {
	head, rest := l.segment.Before(l.phrase.From), l.segment.Since(l.phrase.To)
	if at := r.Last(head, not); at >= head.From && !r.Has(head.Since(at), modal|permit|conditionEnd&^filler) && (r.Is(at+1, opener|vague|advance) || r.Has(head.Since(at), opener) && !r.Has(head, modal) || r.Says(at, "未按")) {
		return l.phrase.To, true
	}
	if r.Has(head, modal) && l.rule != ruleLasting {
		return 0, false
	}
	if rest.Empty() && l.segment.To+1 < statement.To {
		rest = r.Around(statement, l.segment.To+1, pause)
	}
	if at := r.First(rest, not); at < rest.To && !r.Has(rest.Before(at), modal|permit|deem) && (l.rule != ruleVague || at == rest.From) {
		return at, true
	}
	return l.phrase.To, l.rule == ruleLasting
}

// effect returns what follows the default that is still going on at token i.
func (r *reader) effect(statement span, i int) span {
	segment := r.Around(statement, min(i, statement.To), pause).Since(i)
	for {
		if at := r.effectStart(segment); at < segment.To {
			return r.outcome(statement.Since(at))
		}
		if segment.To+1 >= statement.To {
			return span{}
		}
		ended := r.Is(segment.To-1, conditionEnd)
		segment = r.Around(statement, segment.To+1, pause)
		if !r.continuesDefault(segment, ended) {
			return r.outcome(statement.Since(segment.From))
		}
	}
}

// effectStart returns where an effect starts in a segment that began as a default, or its end.
func (r *reader) effectStart(segment span) int {
	at := r.First(segment, deem|loss|permit)
	if at == segment.To || r.Is(segment.To-1, conditionEnd) && !r.Is(at, deem) || r.Is(at, loss) && at == segment.From {
		return segment.To
	}
	for at > segment.From && r.Is(at-1, then|party|modal) {
		at--
	}
	return at
}

// continuesDefault reports a segment that adds to the default: 且未提出异议的.
func (r *reader) continuesDefault(segment span, ended bool) bool {
	if r.Says(segment.From, "除") {
		return true
	}
	if r.Has(segment, deem|permit|modal) || r.Is(segment.From, then|loss) {
		return r.Is(segment.From, conjunction|opener) && r.Has(segment.Before(r.First(segment, deem|permit|modal)), not) && r.Has(segment, deem)
	}
	return r.Is(segment.To-1, conditionEnd) || !ended && r.Has(segment, not) || r.Is(segment.From, conjunction) || r.Says(segment.From, "经")
}

// outcome cuts s down to the effect with which it starts.
func (r *reader) outcome(s span) span {
	for r.Says(s.From, "则") && !s.Empty() {
		s.From++
	}
	for i := s.From + 1; i < s.To; i++ {
		if r.Is(i, comma) && !r.Is(i, nested) && (r.Is(i+1, proviso) && !r.Says(i+1, "除") || r.startsAnotherCase(s.Since(i+1))) {
			s.To = i
		}
	}
	return r.Trim(s, 0)
}

// startsAnotherCase reports a further condition with a period of its own: ，如超过1年未取.
func (r *reader) startsAnotherCase(s span) bool {
	segment := s.Before(r.First(s, pause))
	return r.Has(segment, unitWord) && r.Has(segment, beyond) && !r.Has(segment, calendar|modal|permit|deem)
}

// leadInEffect returns the effect that a list's lead-in gives its items: 有下列情形之一的，甲方有权解除合同：.
func (r *reader) leadInEffect(item span) span {
	end := r.Last(r.sentence.Before(item.From+1), colon)
	if end <= r.sentence.From {
		return span{}
	}
	leadIn := r.Around(r.sentence, end-1, pause)
	if !r.Has(leadIn, permit|deem|loss|remedy) {
		return span{}
	}
	return r.outcome(leadIn)
}

// isLoss reports a consequence that loses a right or deems an answer.
func (r *reader) isLoss(s span) bool {
	for i := r.First(s, loss|deem); i < s.To; i = r.First(s.Since(i+1), loss|deem) {
		rest := s.Since(i)
		rest.To = r.First(rest, pause)
		if !r.Is(i-1, not) && !r.Says(i-1, "不得") && (r.Is(i, loss) || !r.Has(rest, mild)) {
			return true
		}
	}
	return r.Says(s.To-1, "为准") && r.Has(s, reply)
}

// lapses finds the statements of the sentence that say what follows an omission.
func (r *reader) lapses(found func(passage.Lapse)) {
	for at := r.sentence.From; at < r.sentence.To; {
		statement := r.statement(at)
		lapse, ok := r.lapseIn(statement)
		if forfeits := r.forfeits(statement); forfeits && !ok {
			r.Lapses = append(r.Lapses, passage.Lapse{Sentence: r.index, Consequence: r.outcome(r.withoutOpening(statement)), Hard: true, Forfeits: true})
		} else if ok {
			lapse.Sentence = r.index
			lapse.Forfeits = lapse.Hard && (forfeits || r.Has(lapse.Consequence, deem) && r.Has(lapse.Default, reply|late))
			lapse.Late = r.Has(lapse.Default, late|otherwise) || r.Has(lapse.Default, anaphor) && r.Has(lapse.Default, within)
			if i := r.First(lapse.Default, cite); r.Is(i+1, digits) && i < lapse.Default.To {
				lapse.Cites = r.Word(i + 1)
			}
			found(lapse)
		}
		at = max(statement.To, at) + 1
	}
}

// forfeits reports a right that is lost on a date, an event or an omission.
func (r *reader) forfeits(statement span) bool {
	at := r.First(statement, forfeit)
	if at == statement.To || r.Is(at-1, not) || r.Is(at-1, deem) && r.Is(at-2, not|modal) && r.Has(span{From: max(statement.From, at-3), To: at}, not) {
		return false
	}
	if n := len(r.Bars); n > 0 && r.Bars[n-1].Sentence == r.index && r.Bars[n-1].Strictness == passage.Hard {
		return false
	}
	head := statement.Before(at)
	return r.Has(head, deem|late|otherwise|before|after) || r.Has(head, not) && r.Has(head, conditionEnd) && !r.Says(at, "放弃")
}

func (r *reader) lapseIn(statement span) (passage.Lapse, bool) {
	for at := statement.From; at < statement.To; {
		segment := r.Around(statement, at, pause)
		at = max(segment.To, at) + 1
		mark := r.First(segment, not|late|otherwise)
		if segment.From == r.sentence.From && r.Is(segment.From, deem) {
			mark = segment.From // a full stop was typed for a comma
		}
		if mark == segment.To || r.Has(segment.Before(mark), modal|permit|deem) || !r.isDefault(segment, mark) {
			continue
		}
		whole := r.outcome(statement.Since(r.defaultStart(segment)))
		effect := r.effect(statement, mark)
		if r.Is(mark, otherwise|deem) {
			effect = whole
		}
		if effect.Empty() {
			continue
		}
		whole.To = max(whole.To, effect.To)
		lapse := passage.Lapse{Default: whole.Before(max(effect.From, mark+1)), Consequence: whole, Hard: r.isLoss(effect)}
		if r.Is(whole.From, party) {
			lapse.Party = r.subject(whole)
		}
		return lapse, true
	}
	return passage.Lapse{}, false
}

// isDefault reports whether the 未 or 逾期 at token mark describes an omission.
func (r *reader) isDefault(segment span, mark int) bool {
	if r.Says(mark, "按时", "按期", "如期", "期满", "届满", "到期", "届时") || r.Is(mark, late) && r.Is(mark-1, opener) {
		return r.Has(segment, not)
	}
	return !r.Is(mark, not) || !r.Says(mark, "不", "无") || r.Has(segment, conditionEnd|condition|deem|reply)
}

// defaultStart skips the numbering with which a segment may start.
func (r *reader) defaultStart(segment span) int {
	from := r.withoutOpening(segment).From
	for from > segment.From && r.Is(from-1, condition|opener) {
		from--
	}
	return from
}
