package chinese

import (
	"slices"

	"github.com/proviso/proviso/deadline/internal/passage"
)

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
		mayForfeit := sentence.Has(loss|deem|late) || sentence.Has(object) && sentence.Has(selfActing)
		mayMissBar := len(r.Bars) > 0 && (sentence.Roles&marks != 0 || len(r.repeats) > 0)
		if mayForfeit || mayMissBar {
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
		if !r.Is(i, vague|unitWord) || r.qualifiesLastBar(i) {
			continue
		}
		l, ok := r.limitAt(i)
		if ok && l.rule == "" && r.restatesLoosely(&l) {
			r.repeats = append(r.repeats, l)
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

// qualifiesLastBar reports a token in round brackets within the last bar's own words: __日（不超过15日）内.
func (r *reader) qualifiesLastBar(i int) bool {
	bar := r.Latest(r.index)
	return bar != nil && bar.Deadline.Holds(i) && r.Says(r.First(bar.Deadline, opening), "(")
}

// restatesLoosely reports the last bar's period in words that are no limit: 5日后提出的, 未在5日提出的.
func (r *reader) restatesLoosely(l *limit) bool {
	bar := r.lastBarBefore(l.words.From)
	if bar == nil || !bar.Period.Restates(l.period) {
		return false
	}
	return l.trailedBy(after|late) && bar.Sentence == r.index || r.Is(l.anchor, opener) && r.Is(l.anchor-1, not)
}

// isRepeat reports a later mention of a bar's period: 未在前述28天内.
func (r *reader) isRepeat(l *limit, trigger span) bool {
	_, inDefault := r.defaultEnd(l, r.statement(l.words.From))
	if !inDefault && !l.ledBy(anaphor) {
		return false
	}
	recent := r.Recent()
	for i := range slices.Backward(recent) {
		earlier := &recent[i]
		if l.rule == ruleVague && inDefault && earlier.Rule == ruleAdvance && r.index-earlier.Sentence <= 1 {
			return true // 应提前7日通知。未及时通知的
		}
		sameWay := earlier.Period.Direction == l.period.Direction || l.rule == ruleVague
		if earlier.Period.Restates(l.period) && (sameWay || l.ledBy(anaphor)) {
			return l.ledBy(anaphor) || r.isDefaultOf(l, trigger, earlier)
		}
	}
	return false
}

// isDefaultOf reports whether a limit in a default restates the duty of an earlier bar of the same length.
func (r *reader) isDefaultOf(l *limit, trigger span, earlier *passage.Bar) bool {
	const reach, alike = 2, 0.6
	ownEvent := trigger.From >= l.segment.From
	switch {
	case !earlier.Consequence.Empty(), earlier.Period.Unit != l.period.Unit, l.period.Blank && (ownEvent || l.rule == ruleLasting):
		return false
	case r.index-earlier.Sentence > reach && (!ownEvent || l.rule == ruleVague):
		return false
	case l.rule == ruleVague:
		return passage.Likeness(r.Text(r.action(l)), r.Text(earlier.Action)) > 0
	}
	a, b := r.Text(trigger), r.Text(earlier.Trigger)
	return !ownEvent || trigger.Empty() || max(passage.Likeness(a, b), passage.Likeness(b, a)) >= alike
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
	if told := bar.Action.To - 1; r.Is(told-1, inform) && !bar.Action.Empty() && r.Word(told) == r.Text(bar.Party) {
		bar.Party = span{} // nobody gives notice to themselves
	}
	bar.Answers = r.isAnswer(bar.Action)
	bar.Performs = !bar.Answers && (bar.Action.Empty() || r.Has(bar.Action, perform))
	bar.Follow(r.consequence(l, bar.Action))
	r.Bars = append(r.Bars, bar)
}
