package english

import (
	"cmp"
	"slices"
	"strings"

	"github.com/proviso/proviso/deadline/internal/passage"
)

// There is no end to the ways of wording a loss, but there are few ways of
// saying that time has run out, and few remedies. So a sentence that follows a
// bar and says that time has run out states its consequence, which is a loss
// unless it reads as something else.

// shortSentence is the most words of a sentence that is taken for a sequel on slight evidence.
const shortSentence = 32

// readSequel gives the sentence to the bar before it, if it says that the bar's time has run out.
func (r *reader) readSequel() {
	bar := r.openBar()
	if bar == nil || r.isSpokenFor(bar) {
		return
	}
	bar, ok := r.barOfPeriod(bar)
	at := r.overrun(r.sentence)
	if at == r.sentence.To && (bar.Consequence.Empty() || r.sentence.Holds(bar.Consequence.From) && bar.Answers) {
		at = r.hintOfOverrun(bar)
	}
	if !ok || at == r.sentence.To || bar.Rule == ruleNotice && !r.Is(at, tardy|late|timeNoun) {
		return
	}
	effect := r.sequel(r.Trim(r.clauseAround(at), conjunction), at)
	if effect.Empty() || r.reassures(effect) {
		return
	}
	if bar.Consequence.Empty() && (r.Mentions(r.sentence, formers) || !bar.Answers && r.isFinal(effect) && r.Has(r.sentence, reply|tardy)) {
		bar = cmp.Or(r.barBefore(bar), bar)
	}
	bar.Follow(effect, r.isFatal(bar, effect))
}

// isFatal reports whether an effect of being late makes a bar hard.
func (r *reader) isFatal(bar *passage.Bar, effect span) bool {
	switch {
	case bar.Strictness == passage.Advisory:
		return false
	case r.isPlainLoss(effect):
		return true
	case bar.Performs:
		return false
	case r.isLoss(effect), r.Has(r.sentence, precedent):
		return true
	case bar.Rule == ruleNotice:
		return false
	}
	// After silence, a bare statement of how things stand is final whatever its words.
	return r.isFinal(effect) || bar.Answers && !r.Has(effect, modal|permit|keep) && !r.Mentions(effect, charges) && !r.Mentions(effect, postponements)
}

// barBefore returns a time to object or claim that stands just before a bar and has no consequence.
func (r *reader) barBefore(later *passage.Bar) *passage.Bar {
	bars := r.Recent()
	for i := range slices.Backward(bars) {
		if bar := &bars[i]; !bar.Performs && bar.Counted() && bar.Consequence.Empty() && later.Sentence-bar.Sentence == 1 {
			return bar
		}
	}
	return nil
}

// hintOfOverrun finds what marks a short sentence as a sequel though it names no time:
// a condition, a defaulter or something left undone. It returns the sentence's end if nothing does.
func (r *reader) hintOfOverrun(bar *passage.Bar) int {
	s := r.sentence
	premise := s.Before(r.First(s, comma))
	switch {
	case s.To-s.From > shortSentence || r.Has(s, vague|cite):
		return s.To
	case r.startsCondition(s.From) && r.Has(premise, timeNoun):
		return r.First(premise, timeNoun)
	case r.startsCondition(s.From) && r.Has(premise, not|fail|persist|unless), r.Says(s.From, "once"):
		return s.From + 1
	case r.isDefaulter(s):
		return s.From + 3
	}
	u := r.First(s, unitWord)
	if l, ok := r.countedAt(u); ok && r.isLastDay(&l, bar) {
		return u
	}
	for i := r.First(s, not); i < s.To; i = r.First(s.Since(i+1), not) {
		next := r.Word(i + 1)
		if r.Says(i, "not") && !r.Is(i-1, modal|auxiliary) && (next == "yet" || strings.HasSuffix(next, "ed") && next != "limited") {
			return i
		}
	}
	return s.To
}

// openBar returns the last counted bar of the two sentences before this one, unless it is hard already.
func (r *reader) openBar() *passage.Bar {
	const reach = 2
	bars := r.Recent()
	for i := len(bars) - 1; i >= 0 && r.index-bars[i].Sentence <= reach; i-- {
		if bar := &bars[i]; bar.Counted() {
			if bar.Sentence == r.index || bar.Strictness == passage.Hard {
				break
			}
			return bar
		}
	}
	return nil
}

// barOfPeriod returns the bar whose period the sentence names, or else the nearest.
// It reports false if the sentence counts some other time, and so is about another matter.
func (r *reader) barOfPeriod(nearest *passage.Bar) (*passage.Bar, bool) {
	for u := r.First(r.sentence, unitWord); u < r.sentence.To; u = r.First(r.sentence.Since(u+1), unitWord) {
		l, ok := r.countedAt(u)
		if !ok || r.Says(l.words.From, "a") || r.Says(l.words.From-1, "next") {
			continue
		}
		for _, bar := range []*passage.Bar{nearest, r.barBefore(nearest)} {
			if bar != nil && (bar.Period.Restates(l.period) || r.isLastDay(&l, bar)) {
				return bar, true
			}
		}
		return nearest, false
	}
	return nearest, true
}

// isLastDay reports "the seventh day" or "the eighth day" after a bar of seven.
func (r *reader) isLastDay(l *limit, bar *passage.Bar) bool {
	over := l.period.Value - bar.Period.Value
	return l.ordinal && (over == 0 || over == 1) && !r.follows(l, after|before) && !r.Says(l.next, "of")
}

// overrun returns the first token with which s says that time has run out, or s.To.
func (r *reader) overrun(s span) int {
	for i := s.From; i < s.To; i++ {
		switch {
		case r.Is(i, nested):
		case r.Is(i, tardy), r.Says(i, "missing") && i == s.From, r.Is(i, late) && r.isTooLate(s, i), r.Is(i, timeNoun|unitWord|window) && r.runsOut(s, i):
			return i
		case r.Says(i, "otherwise") && r.Is(i-1, modal), r.Says(i, "later than") && r.Says(i-1, "any"):
			return i
		case r.Says(i, "later than", "longer than", "than") && r.Says(i+1, "that", "this") && !r.Is(i-1, not):
			return i + 1
		case r.Says(i, "longer") && !r.Is(i-1, not|conjunction|determiner|auxiliary) && !r.Is(i+1, timeNoun|keep) && s.To-s.From < shortSentence:
			return i
		case r.Says(i, "still") && r.Is(i-1, auxiliary) && r.Is(s.From, condition) && !r.Has(s.Before(i), comma) && s.To-s.From < shortSentence:
			return i
		}
	}
	return s.To
}

// isTooLate tells "it arrives later" and "not in time" from "a later date" and "shall timely pay".
func (r *reader) isTooLate(s span, i int) bool {
	switch r.Word(i) {
	case "timely", "in time", "on time", "within the time", "by then", "deadline", "time limit", "time limits", "that date", "such date":
		return r.missesIt(s, i) || r.runsOut(s, i)
	case "later", "afterward", "afterwards":
		return !r.Says(i+1, "to", "date", "of", "time") && !r.Is(i+1, remedy) && (r.Says(i-1, "any") || !r.Is(i-1, conjunction|determiner|auxiliary|condition|occur|modal))
	case "overdue", "past due":
		return r.Is(i-1, auxiliary)
	}
	return !r.Says(i+1, "payment", "payments", "charge", "charges", "fee", "fees")
}

// missesIt reports an omission before token i, other than that of "shall not".
func (r *reader) missesIt(s span, i int) bool {
	at := r.Last(r.Around(s, i, pause).Before(i), not|fail|unless)
	return r.Around(s, i, pause).Holds(at) && !r.Is(at-1, modal)
}

// runsOut reports whether the word for a time at token i is one that is over: "after that window", "the month ends".
func (r *reader) runsOut(s span, i int) bool {
	lead := r.justBefore(s, i, 3)
	pointer := r.Last(lead, anaphor|determiner)
	if r.Is(i, late) {
		pointer = max(pointer, i-1)
		if r.Listed(pointer, pastWords) {
			return true
		}
	}
	if pointer < lead.From || r.Says(pointer, "a", "an", "any", "each") || r.Says(i+1, "of", "on", "when") || r.Capital(i) {
		return false
	}
	switch before := pointer - 1; {
	case r.isAwaited(s, before):
		return false
	case r.Listed(before, pastWords), r.Says(before, "of") && r.Listed(before-1, pastWords):
		return true
	case r.Is(before, within|throughout) || r.Says(before, "in", "during"):
		return r.missesIt(s, before) || r.isExclusion(s.Before(before))
	}
	if r.isApostrophe(i + 1) {
		i++ // "at the year's end"
	} else if r.Says(i+1, "for") {
		i += 2 // "the time for it ends"
	}
	next := r.Skip(s.Since(min(i+1, s.To)), auxiliary)
	return r.Listed(next, endsOfTime)
}

// isExclusion reports an "only" that shuts out whatever comes late.
func (r *reader) isExclusion(s span) bool {
	words := r.Text(s)
	return strings.Contains(words, " only ") && !strings.Contains(words, "not only")
}

// isAwaited reports a time whose end is still to come: "until after that period", "before the end of the month".
func (r *reader) isAwaited(s span, i int) bool {
	lead := r.justBefore(s, i+1, 5)
	return r.Has(lead, before) || strings.Contains(r.Text(lead), "until")
}

// sequel returns what a clause says will follow, given the token at which it says that time has run out.
func (r *reader) sequel(clause span, at int) span {
	if c, ok := r.conditionAround(at); ok && (c.main.From > at || r.Has(c.main, modal) || r.Has(c.main, auxiliary) && r.Says(c.premise.From, "if")) {
		return r.outcome(c.main)
	}
	if end := r.First(clause.Since(at), comma); end < clause.To && (!r.startsSubject(clause.From) || !r.Is(clause.From, determiner|pronoun)) &&
		!r.Has(clause.Before(end), modal) && r.startsSubject(end+1) {
		return r.outcome(clause.Since(end + 1)) // "Once that window has shut, ..."
	}
	if pronounAt := r.First(clause.Since(at), pronoun); r.Says(clause.From, "by") && pronounAt < clause.To {
		return r.outcome(clause.Since(pronounAt)) // "By staying silent it agrees"
	}
	if clause.From <= at-3 && r.Is(clause.From, after|preposition) && r.startsSubject(at+1) {
		return r.outcome(clause.Since(at + 1)) // "From the eighth day the Owner may"
	}
	if r.isDefaulter(clause.Before(at+1)) || r.Says(clause.From+1, "failure") || at <= clause.From+1 && !r.Has(r.near(clause, at+1, 1), notice|reply|right) {
		return r.outcome(clause.Since(r.verbAfter(clause, at)))
	}
	return r.withoutQualifier(r.outcome(clause), at)
}

// isDefaulter reports a subject such as "a Contractor that ...", which names who is late and not what is lost.
func (r *reader) isDefaulter(subject span) bool {
	who := subject.From + 2
	return subject.Holds(who) && r.Says(subject.From, "a", "an", "any") && r.Says(r.Skip(subject.Since(who), preposition|after), "who", "whose", "that", "which") &&
		(r.Capital(who-1) && !r.Is(who-1, right|reply|notice) || r.Says(who-1, "party") || r.Says(who, "who"))
}

// verbAfter returns the first token after at that reads as a finite verb, or else the start of the clause.
func (r *reader) verbAfter(clause span, at int) int {
	for i := at + 1; i < clause.To; i++ {
		inflected := strings.HasSuffix(r.Word(i), "s") && !r.Capital(i) && !r.Is(i, determiner|anaphor|unitWord|pronoun|preposition) &&
			!r.isApostrophe(i) && !r.isApostrophe(i-1) && (r.startsSubject(i+1) || r.Is(i+1, not|loss) || r.Says(i, "stands"))
		if inflected || r.Is(i, modal|auxiliary|deem|loss) {
			return i
		}
	}
	return clause.From
}

// withoutQualifier cuts "for which notice comes later", which holds token at, off the end of an outcome.
func (r *reader) withoutQualifier(outcome span, at int) span {
	v := r.First(outcome, modal|auxiliary|loss)
	if v >= at || !outcome.Holds(at) || r.Has(outcome.Since(at), pause|modal|auxiliary) {
		return outcome
	}
	for i := v + 3; i < at; i++ {
		participle := strings.HasSuffix(r.Word(i), "ed") && !r.Is(i-1, auxiliary|not|determiner|conjunction)
		if participle || r.Is(i, relative) && !r.Is(i, anaphor) || r.Says(i, "that") && !r.Is(i-1, preposition|after|beyond) {
			for r.Is(i-1, preposition) || r.Says(i-1, "first", "not") {
				i--
			}
			return r.trimEnd(outcome.Before(i))
		}
	}
	return outcome
}

// reassures reports an effect that denies a loss: "shall not relieve", "does not cost it the claim".
func (r *reader) reassures(effect span) bool {
	at := r.First(effect, not)
	next := r.near(effect, at+1, 3)
	return r.Mentions(effect, mereReasons) || at < effect.To && (r.Has(next, saving|deem|forfeit|window) || r.Says(at+1, "cost", "invalid", "invalidate", "void", "defeat", "matter", "preclude") || r.Is(at-1, forfeit))
}

// isFinal reports an effect that is no remedy, permission or further duty, or that leaves a cost where it fell.
func (r *reader) isFinal(effect span) bool {
	m := r.First(effect, modal)
	switch {
	case r.Mentions(effect, ownBurdens):
		return true
	case r.Has(effect, not) && !r.Says(r.First(effect, not), "without") && r.First(effect, not) <= r.First(effect, remedy|mild)+1:
		return !r.Has(effect, mild) && !r.Mentions(effect, postponements)
	case r.Has(effect, remedy|mild|keep|permit|vague) || r.Mentions(effect, postponements):
		return false
	}
	return m == effect.To || r.settles(effect)
}

// isSpokenFor reports whether the sentence states the consequence of another bar already.
func (r *reader) isSpokenFor(own *passage.Bar) bool {
	return slices.ContainsFunc(r.Recent(), func(bar passage.Bar) bool {
		return bar.Deadline != own.Deadline && !bar.Consequence.Empty() && r.sentence.Holds(bar.Consequence.From)
	})
}
