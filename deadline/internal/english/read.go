package english

import "github.com/proviso/proviso/deadline/internal/passage"

// reader reads a passage sentence by sentence.
type reader struct {
	*passage.Passage
	*passage.Reading
	// sentence is the one being read, and index its place in the passage.
	sentence span
	index    int
	// repeats lists the periods of the sentence that restate an earlier bar.
	repeats []limit
	// divides lists its semicolons and provisos, and conditions the words that open a condition.
	divides, conditions []int
}

// Read appends the bars and lapses of an English passage to reading.
func Read(p *passage.Passage, reading *passage.Reading) {
	r := reader{Passage: p, Reading: reading}
	for i, sentence := range p.Sentences {
		has := func(roles passage.Role) bool { return sentence.Roles&roles != 0 }
		if !has(unitWord | vague | reasonable | loss | deem | precedent | not | fail | late | otherwise) {
			continue
		}
		r.enter(i)
		if has(unitWord | vague | reasonable) {
			r.readBars()
		}
		if has(loss|deem|precedent) || len(r.Bars) > 0 && has(not|fail|late|otherwise|after|beyond) || has(fail) && has(cite|late|within) {
			r.readLapses()
		}
	}
}

// Period returns the first period that a passage states, whatever its use, with its event.
func Period(p *passage.Passage) (passage.Bar, bool) {
	r := reader{Passage: p}
	for i, sentence := range p.Sentences {
		r.enter(i)
		for u := sentence.From; u < sentence.To; u++ {
			if !r.Is(u, unitWord) {
				continue
			}
			if l, ok := r.periodEndingAt(u); ok {
				r.readLead(&l)
				r.readTail(&l)
				r.classify(&l)
				return passage.Bar{Period: l.period, Deadline: l.phrase, Trigger: r.trigger(&l)}, true
			}
		}
	}
	return passage.Bar{}, false
}

func (r *reader) readBars() {
	for i := r.sentence.From; i < r.sentence.To; i++ {
		switch {
		case r.Is(i, vague|reasonable):
			if l, ok := r.vagueAt(i); ok {
				r.addBar(&l)
			}
		case r.Is(i, unitWord):
			l, ok := r.periodEndingAt(i)
			if !ok {
				continue
			}
			r.readLead(&l)
			r.readTail(&l)
			if l.rule = r.classify(&l); r.isRepeat(&l) {
				r.repeats = append(r.repeats, l)
			} else if l.rule != "" {
				r.addBar(&l)
			}
		}
	}
}

// isRepeat reports a later mention of a bar's period: "within those 28 days".
func (r *reader) isRepeat(l *limit) bool {
	recent := r.Recent()
	for i := len(recent) - 1; i >= 0; i-- {
		earlier := &recent[i]
		if !earlier.Period.Restates(l.period) {
			continue
		}
		if r.isFurther(l) && l.lead&anaphor == 0 {
			return false
		}
		if l.lead&anaphor != 0 || l.rule == "" && r.Says(l.governor, "after") && r.Is(l.next, comma) || !l.ordinal && (r.Says(l.words.From-1, "the") || l.tail&window != 0) {
			return true
		}
		if l.rule == "" || earlier.Period.Unit != l.period.Unit || earlier.Period.Direction != l.period.Direction || earlier.Sentence == r.index && earlier.Rule == l.rule {
			return false
		}
		// A default that restates the duty: "if it does not do so within 28 days".
		head := r.clauseAround(l.words.From).Before(l.phrase.From)
		trigger := r.trigger(l)
		return r.Has(head, not|fail) && r.Has(head, condition|fail) && earlier.Consequence.Empty() && earlier.Rule != ruleNotice &&
			(trigger.Empty() || passage.Likeness(r.Text(trigger), r.Text(earlier.Trigger)) >= 0.5)
	}
	return false
}

// isFurther reports a period that is added to an earlier one of the same length.
func (r *reader) isFurther(l *limit) bool {
	for i := l.governor + 1; i < l.words.To; i++ {
		if r.Says(i, "further", "additional", "another", "next", "second") {
			return true
		}
	}
	return false
}

func (r *reader) addBar(l *limit) {
	trigger := r.trigger(l)
	whole := l.phrase
	if trigger.From > l.words.From && trigger.From <= l.next+1 {
		whole.To = max(whole.To, trigger.To)
	} else if r.follows(l, after|before) {
		whole.To = l.next + 1
	}
	if l.rule == ruleVague && l.period.Direction == passage.NoDirection {
		if r.follows(l, before) {
			l.period.Direction = passage.Before
		} else if !trigger.Empty() || r.follows(l, after) {
			l.period.Direction = passage.After
		}
	}
	d := r.duty(l, whole)
	bar := passage.Bar{
		Rule: l.rule, Period: l.period, Strictness: r.strictnessOf(l, d), Sentence: r.index, Answers: r.isAnswer(d.action) || l.rule == ruleNotice || l.rule == ruleMention,
		Deadline: l.phrase, Party: d.party, Trigger: trigger, Action: d.action,
	}
	bar.Performs = !bar.Answers && (r.isPerformance(d.action) || r.Is(d.action.From, due))
	bar.Follow(r.consequence(l, whole, d.action))
	r.Bars = append(r.Bars, bar)
}
