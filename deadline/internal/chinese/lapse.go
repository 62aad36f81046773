package chinese

import (
	"strings"

	"github.com/proviso/proviso/deadline/internal/passage"
)

// readLapses finds the statements of the sentence that say what follows an omission.
func (r *reader) readLapses() {
	for at := r.sentence.From; at < r.sentence.To; {
		statement := r.statement(at)
		found := false
		for at < statement.To {
			segment := r.Around(statement, at, pause)
			at = max(segment.To, at) + 1
			if lapse, ok := r.lapseAt(statement, segment); ok {
				r.addLapse(lapse, statement)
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
func (r *reader) addLapse(lapse passage.Lapse, statement span) {
	omission := lapse.Default
	lapse.Sentence = r.index
	lapse.Late = lapse.Late || r.Has(omission, late|otherwise|vague|advance) || r.Has(omission, anaphor) && r.Has(omission, within)
	lapse.Silence = r.Has(omission, reply|deem) || strings.Contains(r.Text(omission), "沉默")
	lapse.Bare = lapse.Bare || r.Says(omission.From, "届时") || strings.Contains(r.Text(omission), "本款") && !r.Has(omission, unitWord) || r.Skip(omission, late|otherwise|party|pause|conditionEnd|condition|then|deem|beyond) == omission.To
	lapse.Forfeits = lapse.Hard && (r.forfeits(statement) || r.Has(lapse.Consequence, deem) && r.Has(omission, reply|late) && !r.hasHardBar())
	if i := r.First(omission, cite); r.Is(i+1, digits) && i < omission.To {
		lapse.Cites = r.Word(i + 1)
	}
	for _, l := range r.repeats {
		if omission.Holds(l.words.From) && l.rule != ruleVague {
			lapse.Period, lapse.Late = l.period, true
		}
	}
	// Most omissions short of a loss are breaches of the duty, not of its time.
	if lapse.Hard || lapse.Late || lapse.Settles && lapse.Silence {
		r.Attach(r.Passage, lapse)
	}
}

// hasBarBefore reports a counted bar with no consequence earlier in the segment's sentence.
func (r *reader) hasBarBefore(segment span) bool {
	n := len(r.Bars)
	return n > 0 && r.sentence.Before(segment.From).Holds(r.Bars[n-1].Deadline.From) && r.Bars[n-1].Rule == ruleWithin
}

func (r *reader) hasHardBar() bool {
	n := len(r.Bars)
	return n > 0 && r.Bars[n-1].Sentence == r.index && r.Bars[n-1].Strictness == passage.Hard
}

// forfeits reports a right that is lost on a date, an event or an omission.
func (r *reader) forfeits(statement span) bool {
	at := r.First(statement, forfeit)
	if at == statement.To || r.hasHardBar() || !r.isLoss(r.Around(statement, at, pause)) {
		return false
	}
	head := statement.Before(at)
	return r.Has(head, deem|late|otherwise|before|after) || r.Has(head, not) && r.Has(head, conditionEnd) && !r.Says(at, "放弃")
}

// lapseAt reads a default that starts with a segment, and its effect.
func (r *reader) lapseAt(statement, segment span) (passage.Lapse, bool) {
	mark := min(r.First(segment, late|otherwise), r.firstNegation(segment))
	for _, l := range r.repeats {
		if l.rule != ruleWithin && l.rule != ruleAdvance && l.rule != ruleVague && segment.Holds(l.phrase.From) {
			mark = min(mark, l.phrase.From) // 超过五个月的
		}
	}
	if segment.From == r.sentence.From && r.Is(segment.From, deem) {
		mark = segment.From // a full stop was typed for a comma
	}
	if at := r.First(segment, calendar); at < segment.To && strings.HasPrefix(r.Word(at), "每") && strings.ContainsAny(r.Word(at), "逾延迟") && r.Has(statement.Since(at), remedy) {
		// 每逾期一日，支付违约金
		return passage.Lapse{Default: span{From: at, To: at + 1}, Consequence: r.outcome(statement.Since(r.defaultStart(segment))), Late: true, Bare: true}, r.hasBarBefore(segment)
	}
	if mark >= segment.To || r.Has(segment.Before(mark), modal|permit|deem) || !r.isDefault(segment, mark) {
		return passage.Lapse{}, false
	}
	whole := r.outcome(statement.Since(r.defaultStart(segment)))
	effect := r.effect(statement, mark)
	if r.Is(mark, otherwise|deem) {
		effect = whole
	} else if effect.Empty() && r.Is(mark, delay) && segment.To == statement.To && mark+1 < segment.To && !r.Is(mark+1, not) && !r.Is(segment.To-1, conditionEnd) && mark <= segment.From+1 {
		effect = whole.Since(mark + 1) // 逾期按日支付违约金
	}
	if next := r.Around(statement, effect.From, pause); effect.Empty() || r.Has(next, unitWord) && r.Has(next, within|before|advance) && r.Has(next, modal) {
		return passage.Lapse{}, false
	}
	whole.To = effect.To
	lapse := passage.Lapse{Default: whole.Before(max(effect.From, mark+1)), Consequence: whole, Hard: r.isLoss(effect), Settles: r.settles(effect)}
	if at := r.Skip(whole, condition); r.Is(at, party) {
		lapse.Party = r.subject(whole.Since(at))
	}
	return lapse, true
}

// isDefault reports whether the 未 or 逾期 at token mark describes an omission.
func (r *reader) isDefault(segment span, mark int) bool {
	if r.Is(mark, beyond|digits|numeral) || r.Says(mark, "到期", "期满") && (r.Is(mark+1, loss) || r.Is(mark+1, after) && r.Has(segment, reply) && r.Has(segment, loss)) {
		return true
	}
	if r.Is(mark, late) && !r.Is(mark, delay) && !r.Says(mark, "此后", "事后", "逾时", "迟报", "迟交", "补报") && !strings.HasPrefix(r.Word(mark), "才") && !strings.HasPrefix(r.Word(mark), "超") && !strings.HasPrefix(r.Word(mark), "过") {
		negation := r.firstNegation(segment)
		return negation < segment.To && !r.Is(negation+1, beyond) && !r.Says(negation, "无") || r.Is(mark-1, beyond) // 期满未答复, 超过约定期限
	}
	if r.Is(mark, otherwise) && strings.Contains(r.Text(r.sentence.Before(mark)), "不得") && !r.Has(r.sentence.Before(mark), unitWord|vague) {
		return false // it follows a prohibition, not a duty
	}
	if r.Is(mark, late) || r.Is(mark, otherwise|deem) {
		return !r.Has(segment.Before(mark), cause) && !r.Says(r.firstNegation(segment)-1, "并")
	}
	if r.Says(mark, "无") && !r.Says(segment.To-1, "的") || r.Is(mark, loss) && !r.Is(mark, not) || r.Is(mark-1, conjunction) && r.Says(mark-1, "并") {
		return false
	}
	return !r.Says(mark, "不", "无") && !r.Is(mark+1, beyond) || r.Has(segment, conditionEnd|condition|deem|reply|late)
}

// defaultStart skips the numbering with which a segment may start.
func (r *reader) defaultStart(segment span) int {
	from := r.withoutOpening(segment).From
	for from > segment.From && r.Is(from-1, condition|opener) {
		from--
	}
	return from
}
