package chinese

import (
	"slices"

	"github.com/proviso/proviso/deadline/internal/passage"
)

// attach gives a lapse to the bars whose missing it describes. mark is its 未, 逾期 or 否则.
func (r *reader) attach(lapse passage.Lapse, mark int) {
	if r.concernsAnotherDuty(&lapse, mark) {
		r.Lapses = append(r.Lapses, lapse)
		return
	}
	r.Attach(r.Passage, lapse)
	// Of 逾期不验收或验收后5日内不批准, each omission has a bar of its own.
	if or, n := r.alternative(lapse.Default.Since(mark)), len(r.Bars); or < lapse.Default.To && lapse.Hard && n > 1 {
		first := &r.Bars[n-2]
		if first.Rule == ruleWithin && first.Sentence == r.Bars[n-1].Sentence && first.Deadline.To < mark &&
			passage.Likeness(r.Text(span{From: mark + 1, To: or}), r.Text(first.Action)) >= 0.5 {
			first.Follow(lapse.Consequence, true)
		}
	}
}

// alternative returns the 或 or 、 that parts two omissions of s, or its end.
func (r *reader) alternative(s span) int {
	for i := r.firstNegation(s) + 1; i < s.To; i++ {
		if r.Says(i, "或", "或者", "、") && r.firstNegation(s.Since(i)) < s.To {
			return i
		}
	}
	return s.To
}

// concernsAnotherDuty reports a default of a duty that has no limit and stands
// between it and the last bar: 应提前一日通知乙方，乙方应派人参加。乙方不参加的，视为认可.
func (r *reader) concernsAnotherDuty(lapse *passage.Lapse, mark int) bool {
	bar := r.lastBarBefore(lapse.Default.From)
	if bar == nil || lapse.Period.Unit != "" || r.Has(lapse.Default, unitWord) {
		return false
	}
	omission := r.Around(lapse.Default, mark, pause).Since(mark)
	if !bar.Counted() && !lapse.Late && r.contains(omission, "拒") {
		return true // to refuse is not to be late
	}
	const reach = 80 // tokens
	between := span{From: max(bar.Deadline.To, bar.Action.To, lapse.Default.From-reach), To: lapse.Default.From}
	if r.Is(mark, otherwise) {
		duty := r.Around(r.sentence, mark-2, pause)
		return duty.From > r.First(between, semicolon) && r.Has(duty, modal)
	}
	if lapse.Late && bar.Counted() && bar.Period.Direction != passage.Before {
		return false
	}
	const clearlyNearer = 0.1
	act := r.Text(omission)
	likeness := r.bestLikeness(act)
	if bar.Period.Direction == passage.Before && likeness == 0 && !lapse.Bare && !lapse.Silence && !bar.Answers {
		return true
	}
	return passage.Likeness(act, r.Text(between)) > likeness+clearlyNearer && r.hasOtherSubject(between, bar)
}

// lastBarBefore returns the last recent bar that ends before token i, or nil.
func (r *reader) lastBarBefore(i int) *passage.Bar {
	recent := r.Recent()
	for n := range slices.Backward(recent) {
		if recent[n].Deadline.To <= i {
			return &recent[n]
		}
	}
	return nil
}

// bestLikeness returns how well an omitted act matches the action of any recent bar.
func (r *reader) bestLikeness(act string) (best float64) {
	recent := r.Recent()
	for i := range recent {
		best = max(best, passage.Likeness(act, r.Text(recent[i].Action)))
	}
	return best
}

// hasOtherSubject reports a segment of s that starts with another party than the bar's.
func (r *reader) hasOtherSubject(s span, bar *passage.Bar) bool {
	for i := s.From; i < s.To; i++ {
		if r.Is(i, party) && (i == s.From || r.Is(i-1, pause)) && r.Word(i) != r.Text(bar.Party) {
			return true
		}
	}
	return false
}

// echoes reports an omission that only repeats the verb of the bar just before it: 应当场提出异议，未提出的.
func (r *reader) echoes(omission span) bool {
	bar := r.lastBarBefore(omission.From)
	verb := r.Skip(omission, condition|party|not)
	return bar != nil && bar.Sentence == r.index && r.Is(verb, reply) && r.contains(bar.Action, r.Word(verb)) &&
		r.Skip(omission.Since(verb+1), conditionEnd|pause|then) >= omission.To
}

// neglects reports an omission that may be of the act that the last bar demands: 未履行通知义务的.
func (r *reader) neglects(omission span) bool {
	bar := r.lastBarBefore(omission.From)
	return bar != nil && bar.Rule == ruleWithin && bar.Action.To < omission.From && r.Says(omission.From, "未", "拒绝", "拒不") &&
		r.Has(r.Around(r.Sentences[bar.Sentence].Range, bar.Deadline.From, pause), modal|demand)
}

// bearsOwnLoss reports that a party who fails to object or claim in time is left with the loss.
func (r *reader) bearsOwnLoss(lapse *passage.Lapse) bool {
	bar := r.lastBarBefore(lapse.Default.From)
	return bar != nil && r.Is(bar.Action.To-1, object) && r.contains(lapse.Consequence, "自行承担")
}
