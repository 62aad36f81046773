package english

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
	// divides lists its semicolons and provisos, and conditions the words that open a condition.
	divides, conditions []int
}

// Read appends the bars and lapses of an English passage to reading.
func Read(p *passage.Passage, reading *passage.Reading) {
	const limits, losses, omissions = unitWord | vague | reasonable, loss | deem | precedent, not | fail | late | otherwise
	r := reader{Passage: p, Reading: reading}
	for i, sentence := range p.Sentences {
		r.index = i
		if !sentence.Has(limits|losses|omissions) && r.openBar() == nil {
			continue
		}
		r.enter(i)
		if sentence.Has(limits) {
			r.readBars()
		}
		refersBack := len(r.Bars) > 0 && (sentence.Has(omissions) || sentence.Has(after|beyond) && sentence.Has(anaphor)) ||
			sentence.Has(fail) && sentence.Has(cite|late|within)
		if refersBack || sentence.Has(losses) {
			r.readLapses()
		}
		r.readSequel()
		r.review()
	}
}

// Period returns the first period that a passage states, whatever its use, with its event.
func Period(p *passage.Passage) (passage.Bar, bool) {
	r := reader{Passage: p, Reading: new(passage.Reading)}
	for i, sentence := range p.Sentences {
		r.enter(i)
		for u := sentence.From; u < sentence.To; u++ {
			if l, ok := r.countedAt(u); ok {
				return passage.Bar{Period: l.period, Deadline: l.phrase, Trigger: r.trigger(&l)}, true
			}
		}
	}
	return passage.Bar{}, false
}

// enter makes a sentence the one being read.
func (r *reader) enter(index int) {
	// Conditions nest, so their number is bounded to bound the work.
	const mostConditions = 12
	r.sentence, r.index = r.Sentences[index].Range, index
	r.repeats, r.divides, r.conditions = r.repeats[:0], r.divides[:0], r.conditions[:0]
	inClause := 0
	for i := r.sentence.From; i < r.sentence.To; i++ {
		switch role := r.Tokens[i].Role; {
		case role&(semicolon|proviso|due|condition|unless|advise|fail) == 0:
		case role&nested == 0 && (role&semicolon != 0 || r.isProviso(i)):
			r.divides, inClause = append(r.divides, i), 0
		case inClause < mostConditions && r.startsCondition(i):
			r.conditions, inClause = append(r.conditions, i), inClause+1
		}
	}
}

// skipTo makes the rest of the sentence, from token i on, the one being read.
func (r *reader) skipTo(i int) {
	r.sentence.From = i
	r.divides = slices.DeleteFunc(r.divides, func(divide int) bool { return divide < i })
}

// countedAt reads the period whose unit is token u. Its rule is "" if it limits nothing.
func (r *reader) countedAt(u int) (limit, bool) {
	if !r.Is(u, unitWord) {
		return limit{}, false
	}
	l, ok := r.periodEndingAt(u)
	if ok {
		r.readLead(&l)
		r.readTail(&l)
		l.rule = r.classify(&l)
	}
	return l, ok
}

func (r *reader) readBars() {
	for i := r.sentence.From; i < r.sentence.To; i++ {
		switch {
		case r.Is(i, vague|reasonable):
			if l, ok := r.vagueAt(i); ok && r.isVagueRepeat(&l) {
				r.repeats = append(r.repeats, l)
			} else if ok {
				r.addBar(&l)
			}
		case r.Is(i, unitWord):
			if l, ok := r.countedAt(i); ok && r.isRepeat(&l) {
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
	for i := range slices.Backward(recent) {
		if recent[i].Period.Restates(l.period) {
			return r.mentions(l, &recent[i])
		}
		if recent[i].Sentence == r.index-1 && recent[i].Period.Unit == l.period.Unit && r.isLastDay(l, &recent[i]) {
			l.period = recent[i].Period // "by the fifteenth day", of a bar of fourteen
			return true
		}
	}
	return false
}

// mentions reports whether a period of the same length as an earlier bar's is that bar's.
func (r *reader) mentions(l *limit, earlier *passage.Bar) bool {
	switch {
	case l.ledBy(anaphor):
		return true
	case r.isFurther(l):
		return false
	case l.ordinal && r.Says(l.words.From-1, "the") && !r.follows(l, after|before) && !r.Says(l.next, "of") && earlier.Sentence < r.index:
		return true // "by the end of the third month"
	case !l.ordinal && (r.Says(l.words.From-1, "the") || l.trailedBy(window)):
		return true
	case l.rule == "":
		return r.Says(l.governor, "after") && (r.Is(l.next, comma) || l.next == r.sentence.To) // "After 90 days, ..."
	case earlier.Period.Unit != l.period.Unit || earlier.Period.Direction != l.period.Direction:
		return false
	case earlier.Rule == ruleNotice, !earlier.Consequence.Empty():
		return false
	case earlier.Sentence == r.index && earlier.Rule == l.rule:
		c, inCondition := r.conditionAround(l.words.From) // "..., and if not filed within one year"
		return inCondition && !c.premise.Holds(earlier.Deadline.From) && r.Has(c.premise.Before(l.words.From), not) && !r.follows(l, after)
	}
	// A default that restates the duty: "if it does not do so within 28 days".
	head, trigger := r.clauseAround(l.words.From).Before(l.phrase.From), r.trigger(l)
	sameEvent := trigger.Empty() || passage.Likeness(r.Text(trigger), r.Text(earlier.Trigger)) >= 0.5
	isDefault := r.Has(head, condition|fail) || trigger.Empty() && !r.Has(head, modal) // "items not queried within 28 days"
	return sameEvent && r.Has(head, not|fail) && isDefault && !r.Says(r.Last(head, modal), "must")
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
	trigger, whole := r.trigger(l), l.phrase
	if trigger.From > l.words.From && trigger.From <= l.next+1 {
		whole.To = max(whole.To, trigger.To)
	} else if r.follows(l, after|before) {
		whole.To = l.next + 1
	}
	switch {
	case l.period.Direction != passage.NoDirection:
	case r.follows(l, before):
		l.period.Direction = passage.Before
	case !trigger.Empty() || r.follows(l, after):
		l.period.Direction = passage.After
	}
	d := r.duty(l, whole)
	bar := passage.Bar{
		Rule: l.rule, Period: l.period, Strictness: r.strictnessOf(l, d), Sentence: r.index,
		Deadline: l.phrase, Party: d.party, Trigger: trigger, Action: d.action,
	}
	bar.Answers = r.isTimeToSpeak(l, d.action, trigger)
	bar.Performs = !bar.Answers && (r.isPerformance(d.action) || r.Is(d.action.From, due))
	consequence, hard := r.consequence(l, whole, d.action)
	if !hard && r.isNoEffect(consequence) {
		consequence = span{}
	}
	// "Promptly" costs a right only where it governs a notice or an answer.
	if !hard || l.rule != ruleVague || bar.Answers || r.Has(r.Around(r.sentence, l.words.From, pause), notice|reply) {
		bar.Follow(consequence, hard)
		bar.Implied = hard && r.onlyImplies(consequence)
	}
	r.Bars = append(r.Bars, bar)
}
