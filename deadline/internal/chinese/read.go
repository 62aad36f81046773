package chinese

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
}

// Read appends the bars and lapses of a Chinese passage to reading.
func Read(p *passage.Passage, reading *passage.Reading) {
	r := reader{Passage: p, Reading: reading}
	for i, sentence := range p.Sentences {
		r.sentence, r.index, r.repeats = sentence.Range, i, r.repeats[:0]
		if sentence.Roles&(unitWord|vague) != 0 {
			r.readBars()
		}
		if sentence.Roles&(loss|deem|late) != 0 || len(r.Bars) > 0 && sentence.Roles&(not|otherwise|after) != 0 {
			r.readLapses()
		}
	}
}

// Period returns the first period that a passage states, whatever its use, with its event.
func Period(p *passage.Passage) (passage.Bar, bool) {
	r := reader{Passage: p}
	for _, sentence := range p.Sentences {
		r.sentence = sentence.Range
		for u := sentence.From; u < sentence.To; u++ {
			if l, ok := r.limitAt(u); ok && l.period.Unit != passage.NoUnit {
				return passage.Bar{Period: l.period, Deadline: l.phrase, Trigger: r.trigger(&l)}, true
			}
		}
	}
	return passage.Bar{}, false
}

// limitAt reads the period or vague word that ends at token i. Its rule is "" if it limits nothing.
func (r *reader) limitAt(i int) (limit, bool) {
	if r.Is(i, vague) {
		return r.vagueAt(i)
	}
	if !r.Is(i, unitWord) {
		return limit{}, false
	}
	l, ok := r.periodEndingAt(i)
	if ok {
		r.readLead(&l)
		r.readTail(&l)
		l.rule = r.classify(&l)
	}
	return l, ok
}

func (r *reader) readBars() {
	for i := r.sentence.From; i < r.sentence.To; i++ {
		if !r.Is(i, vague|unitWord) {
			continue
		}
		l, ok := r.limitAt(i)
		if ok && l.rule == "" && l.tail&after != 0 && len(r.Bars) > 0 && r.Bars[len(r.Bars)-1].Period.Restates(l.period) && r.Bars[len(r.Bars)-1].Sentence == r.index {
			r.repeats = append(r.repeats, l) // 应在5日内提出，5日后提出的
		}
		if !ok || l.rule == "" {
			continue
		}
		trigger := r.trigger(&l)
		if r.isRepeat(&l, trigger) {
			r.repeats = append(r.repeats, l)
		} else {
			r.addBar(&l, trigger)
		}
	}
}

// isRepeat reports a later mention of a bar's period: 未在前述28天内.
func (r *reader) isRepeat(l *limit, trigger span) bool {
	_, inDefault := r.defaultEnd(l, r.statement(l.words.From))
	recent := r.Recent()
	for i := len(recent) - 1; i >= 0 && (inDefault || l.lead&anaphor != 0); i-- {
		earlier := &recent[i]
		if l.rule == ruleVague && inDefault && earlier.Rule == ruleAdvance && r.index-earlier.Sentence <= 1 {
			return true // 应提前7日通知。未及时通知的
		}
		if !earlier.Period.Restates(l.period) || earlier.Period.Direction != l.period.Direction && l.rule != ruleVague && l.lead&anaphor == 0 {
			continue
		}
		if l.lead&anaphor != 0 {
			return true
		}
		if !earlier.Consequence.Empty() || earlier.Period.Unit != l.period.Unit || l.period.Blank && trigger.From >= l.segment.From || r.index-earlier.Sentence > 2 && (trigger.From < l.segment.From || l.rule == ruleVague) || l.rule == ruleLasting && l.period.Blank {
			return false
		}
		if l.rule == ruleVague {
			return passage.Likeness(r.Text(r.action(l)), r.Text(earlier.Action)) > 0
		}
		return trigger.From < l.segment.From || trigger.Empty() || max(passage.Likeness(r.Text(trigger), r.Text(earlier.Trigger)), passage.Likeness(r.Text(earlier.Trigger), r.Text(trigger))) >= 0.6
	}
	return false
}

func (r *reader) addBar(l *limit, trigger span) {
	if l.rule == ruleVague && !trigger.Empty() {
		l.period.Direction = passage.After
		if r.Is(trigger.To, before) {
			l.period.Direction = passage.Before
		}
	}
	bar := passage.Bar{
		Rule: l.rule, Period: l.period, Strictness: r.strictnessOf(l), Sentence: r.index,
		Deadline: l.phrase, Party: r.party(l, trigger), Trigger: trigger, Action: r.action(l),
	}
	bar.Answers = r.isAnswer(bar.Action)
	bar.Performs = !bar.Answers && (bar.Action.Empty() || r.Has(bar.Action, perform))
	bar.Follow(r.consequence(l, bar.Action))
	r.Bars = append(r.Bars, bar)
}
