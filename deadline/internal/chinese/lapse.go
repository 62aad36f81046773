package chinese

import (
	"strings"

	"github.com/proviso/proviso/deadline/internal/passage"
)

// marks are the roles of the words with which a default is stated.
const marks = late | otherwise | not | loss | deem | calendar

// readLapses finds the statements of the sentence that say what follows an omission.
func (r *reader) readLapses() {
	for at := r.sentence.From; at < r.sentence.To; {
		statement := r.statement(at)
		found := false
		for at < statement.To {
			segment := r.Around(statement, at, pause)
			at = max(segment.To, at) + 1
			if len(r.repeats) == 0 && !r.Has(segment, marks) {
				continue
			}
			mark := r.defaultMark(segment)
			if lapse, ok := r.lapseAt(statement, segment, mark); ok {
				r.addLapse(lapse, statement, min(mark, lapse.Default.To))
				found, at = true, max(at, lapse.Default.To)
			}
		}
		if !found && r.forfeits(statement) {
			r.Lapses = append(r.Lapses, passage.Lapse{Sentence: r.index, Consequence: r.outcome(r.withoutOpening(statement)), Hard: true, Forfeits: true})
		}
		at = max(at, statement.To+1)
	}
}

// addLapse completes a lapse and gives it to its bars.
func (r *reader) addLapse(lapse passage.Lapse, statement span, mark int) {
	omission := lapse.Default
	lapse.Sentence = r.index
	lapse.Late = lapse.Late || r.Has(omission, late|otherwise|vague|advance) || r.Has(omission, anaphor) && r.Has(omission, within)
	lapse.Silence = r.Has(omission, reply|deem) || r.contains(omission, "沉默")
	lapse.Bare = lapse.Bare || r.namesNoAct(omission) || r.echoes(omission)
	lapse.Forfeits = lapse.Hard && (r.forfeits(statement) || r.Has(lapse.Consequence, deem) && r.Has(omission, reply|late) && !r.hasHardBar())
	lapse.Hard = lapse.Hard || r.bearsOwnLoss(&lapse)
	if i := r.First(omission, cite); r.Is(i+1, digits) && i < omission.To {
		lapse.Cites = r.Word(i + 1)
	}
	for _, l := range r.repeats {
		if omission.Holds(l.words.From) && l.rule != ruleVague {
			lapse.Period, lapse.Late = l.period, true
		}
	}
	if r.Says(mark, "此后", "事后") && !lapse.Hard && !lapse.Settles {
		return // it only tells what may happen next
	}
	// Most omissions short of a loss are breaches of the duty, not of its time.
	if lapse.Hard || lapse.Late || lapse.Settles && lapse.Silence || r.neglects(omission.Since(mark)) {
		r.attach(lapse, mark)
	}
}

// namesNoAct reports a default that leans wholly on what went before it: 逾期的, 否则.
func (r *reader) namesNoAct(omission span) bool {
	const empty = late | otherwise | party | pause | conditionEnd | condition | then | deem | beyond
	return r.Says(omission.From, "届时") || r.contains(omission, "本款") && !r.Has(omission, unitWord) || r.Skip(omission, empty) == omission.To
}

// hasBarBefore reports that the last bar is a 内 earlier in the segment's sentence.
func (r *reader) hasBarBefore(segment span) bool {
	n := len(r.Bars)
	return n > 0 && r.sentence.Before(segment.From).Holds(r.Bars[n-1].Deadline.From) && r.Bars[n-1].Rule == ruleWithin
}

func (r *reader) hasHardBar() bool {
	bar := r.Latest(r.index)
	return bar != nil && bar.Strictness == passage.Hard
}

// forfeits reports a right that is lost on a date, an event or an omission.
func (r *reader) forfeits(statement span) bool {
	if r.Says(statement.To-1, "终止") && r.Has(statement, object) && r.Says(r.First(statement, object)+2, "期限") {
		return true // 索赔的期限自结清时终止
	}
	at := r.First(statement, forfeit)
	if at == statement.To || r.hasHardBar() || !r.isLoss(r.Around(statement, at, pause)) {
		return false
	}
	head := statement.Before(at)
	return r.Has(head, deem|late|otherwise|before|after) || r.Has(head, not) && r.Has(head, conditionEnd) && !r.Says(at, "放弃")
}

// lapseAt reads a default that starts with a segment, and its effect.
func (r *reader) lapseAt(statement, segment span, mark int) (passage.Lapse, bool) {
	if at := r.First(segment, calendar); at < segment.To && r.isDailyCharge(statement, at) {
		charge := r.outcome(statement.Since(r.defaultStart(segment)))
		return passage.Lapse{Default: span{From: at, To: at + 1}, Consequence: charge, Late: true, Bare: true}, r.hasBarBefore(segment)
	}
	if mark >= segment.To || r.Has(segment.Before(mark), modal|permit|deem) || !r.isDefault(segment, mark) {
		return passage.Lapse{}, false
	}
	whole := r.outcome(statement.Since(r.defaultStart(segment)))
	effect := r.effect(statement, mark)
	switch {
	case r.Is(mark, otherwise|deem):
		effect = whole
	case effect.Empty() && segment.To == statement.To && r.runsIntoEffect(segment, mark):
		effect = whole.Since(mark + 1)
	case effect.Empty():
		effect = r.burden(whole.Since(mark))
	}
	if effect.Empty() || r.isTimedDuty(r.Around(statement, effect.From, pause)) {
		return passage.Lapse{}, false
	}
	whole.To = effect.To
	lapse := passage.Lapse{Default: whole.Before(max(effect.From, mark+1)), Consequence: whole, Hard: r.isLoss(effect), Settles: r.settles(effect)}
	lapse.Party = r.defaulter(lapse.Default)
	return lapse, true
}

// defaultMark returns the first token of a segment that may speak of an omission, or the segment's end.
func (r *reader) defaultMark(segment span) int {
	if segment.From == r.sentence.From && r.Is(segment.From, deem) {
		return segment.From // a full stop was typed for a comma
	}
	mark := min(r.First(segment, late|otherwise), r.firstNegation(segment))
	for _, l := range r.repeats {
		if l.rule != ruleWithin && l.rule != ruleAdvance && l.rule != ruleVague && segment.Holds(l.phrase.From) {
			mark = min(mark, l.phrase.From) // 超过五个月的
		}
	}
	return mark
}

// isDailyCharge reports 每逾期一日，支付违约金, which starts at token at.
func (r *reader) isDailyCharge(statement span, at int) bool {
	return r.starts(at, "每") && strings.ContainsAny(r.Word(at), "逾延迟") && r.Has(statement.Since(at), remedy)
}

// runsIntoEffect reports a default of one word with its effect right behind it: 逾期按日支付违约金.
func (r *reader) runsIntoEffect(segment span, mark int) bool {
	return r.Is(mark, delay) && mark <= segment.From+1 && mark+1 < segment.To && !r.Is(mark+1, not) && !r.Is(segment.To-1, conditionEnd)
}

// isTimedDuty reports a duty with a period, which is a bar by itself and no consequence.
func (r *reader) isTimedDuty(s span) bool {
	return r.Has(s, unitWord) && r.Has(s, within|before|advance) && r.Has(s, modal)
}

// defaulter returns the party that starts a default, or stands right before its 未.
func (r *reader) defaulter(omission span) span {
	if at := r.Skip(omission, condition); r.Is(at, party) {
		return r.subject(omission.Since(at))
	}
	if at := r.firstNegation(omission) - 1; at > omission.From && r.Is(at, party) && r.Is(at-1, within|after) {
		return span{From: at, To: at + 1}
	}
	return span{}
}

// burden returns the 由乙方承担 that ends s with no comma before it.
func (r *reader) burden(s span) span {
	for i := s.To - 2; i > s.From && r.Says(s.To-1, "承担", "负责"); i-- {
		if r.ends(i, "由") {
			return s.Since(i)
		}
	}
	return span{}
}

// isDefault reports whether the 未 or 逾期 at token mark describes an omission.
func (r *reader) isDefault(segment span, mark int) bool {
	negation, earlier := r.firstNegation(segment), r.sentence.Before(mark)
	switch {
	case r.Is(segment.To-1, before) && !r.Has(segment, unitWord):
		return false // 未验收前 is a time
	case r.Is(mark, beyond|digits|numeral), r.expiresInLoss(segment, mark):
		return true
	case r.Is(mark, late) && !r.Is(mark, delay|overdue):
		omits := negation < segment.To && !r.Is(negation+1, beyond) && (!r.Says(negation, "无") || r.Is(negation+1, reply))
		return omits || r.Is(mark-1, beyond) // 期满未答复, 超过约定期限
	case r.Is(mark, otherwise) && r.contains(earlier, "不得") && !r.Has(earlier, unitWord|vague):
		return false // it follows a prohibition, not a duty
	case r.Is(mark, late|otherwise|deem):
		return !r.Has(segment.Before(mark), cause) && !r.Says(negation-1, "并")
	case r.Says(mark, "无") && !r.Says(segment.To-1, "的"), r.Is(mark, loss) && !r.Is(mark, not), r.Says(mark-1, "并"):
		return false
	}
	return !r.Says(mark, "不", "无") && !r.Is(mark, mild) && !r.Is(mark+1, beyond) || r.Has(segment, conditionEnd|condition|deem|reply|late)
}

// expiresInLoss reports 到期作废 and 期满后提出的不予受理.
func (r *reader) expiresInLoss(segment span, mark int) bool {
	return r.Says(mark, "到期", "期满") && (r.Is(mark+1, loss) || r.Is(mark+1, after) && r.Has(segment, reply) && r.Has(segment, loss))
}

// defaultStart skips the numbering with which a segment may start.
func (r *reader) defaultStart(segment span) int {
	from := r.withoutOpening(segment).From
	for from > segment.From && r.Is(from-1, condition|opener) {
		from--
	}
	return from
}
