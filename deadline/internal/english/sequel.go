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
	if bar.Sentence == r.index {
		r.skipTo(r.statementAfter(bar))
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
	if r.reassures(effect) {
		bar.Follow(r.concession(effect.From), false)
		return
	}
	if effect.Empty() || r.isNoEffect(effect) || r.isFurtherDuty(bar, effect) {
		return
	}
	if bar.Consequence.Empty() && !bar.Answers && r.isFinal(effect) && r.Has(r.sentence, reply|tardy) {
		bar = cmp.Or(r.barBefore(bar), bar)
	}
	r.follow(r.likelier(bar, at), effect)
}

// isFurtherDuty reports an effect that only says what a party is to do next.
func (r *reader) isFurtherDuty(bar *passage.Bar, effect span) bool {
	m := r.First(effect, modal)
	return r.Says(m, "shall", "will") && m < effect.To && r.startsAction(m+1) && !r.Says(m+1, "pay", "allow", "refund") &&
		!r.Has(effect, remedy|mild|permit) && !r.Mentions(effect, charges) && !r.isFatal(bar, effect)
}

// concession returns the remedy that follows a reassurance from token i on: "is no bar, but | the Owner may ...".
func (r *reader) concession(i int) span {
	rest := r.sentence.Since(i)
	but := r.First(rest, proviso)
	if !r.Says(but, "but") || but == rest.To || !r.startsSubject(but+1) || !r.Has(rest.Since(but), permit|remedy) {
		return span{}
	}
	return r.outcome(rest.Since(but + 1))
}

// follow gives an effect to a bar, and to its neighbour too if the sentence speaks of both.
func (r *reader) follow(bar *passage.Bar, effect span) {
	both := r.Mentions(r.sentence, boths) && !r.Mentions(r.sentence, formers)
	bars := r.Recent()
	for i := range bars {
		if b := &bars[i]; b == bar || both && b.Counted() && bar.Sentence-b.Sentence <= 1 {
			b.Follow(effect, r.isFatal(b, effect))
		}
	}
	for n := len(r.Lapses); n > 0 && r.Lapses[n-1].Sentence == r.index && bar.Strictness == passage.Hard; n-- {
		r.Lapses = r.Lapses[:n-1] // the loss has found its bar
	}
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
	case r.isLoss(effect), r.Has(r.sentence, precedent), bar.Answers && r.freesOther(effect):
		return true
	case bar.Rule == ruleNotice, r.Mentions(effect, workarounds):
		return false
	}
	// After silence, a bare statement of how things stand is final whatever its words.
	return r.isFinal(effect) || bar.Answers && !r.Has(effect, modal|permit|keep) && !r.Mentions(effect, charges) && !r.Mentions(effect, postponements)
}

// sequel returns what a clause says will follow, given the token at which it says that time has run out.
func (r *reader) sequel(clause span, at int) span {
	if c, ok := r.conditionAround(at); ok && (c.main.From > at || r.Has(c.main, modal) || r.Has(c.main, auxiliary) && r.Says(c.premise.From, "if")) {
		return r.outcome(c.main)
	}
	clause.From = r.statementStart(clause, at)
	if end := r.First(clause.Since(at), comma); end < clause.To && (!r.startsSubject(clause.From) || !r.Is(clause.From, determiner|pronoun)) &&
		!r.Has(clause.Before(end), modal) && r.startsSubject(end+1) {
		return r.outcome(clause.Since(end + 1)) // "Once that window has shut, ..."
	}
	if pronounAt := r.First(clause.Since(at), pronoun); r.Says(clause.From, "by") && pronounAt < clause.To {
		return r.outcome(clause.Since(pronounAt)) // "By staying silent it agrees"
	}
	if end := r.First(clause.Since(at), comma); r.Says(clause.From, "no") && end < clause.To && r.Says(r.First(clause, grant|auxiliary), "having", "being") {
		return r.outcome(clause.Since(end + 1)) // "No objection having come by then, ..."
	}
	if clause.From <= at-3 && r.Is(clause.From, after|preposition) && r.startsSubject(at+1) {
		return r.outcome(clause.Since(at + 1)) // "From the eighth day the Owner may"
	}
	if r.isDefaulter(clause.Before(at+1)) || r.Says(clause.From+1, "failure") || at <= clause.From+1 && !r.Has(r.near(clause, at+1, 1), notice|reply|right) {
		return r.outcome(clause.Since(r.verbAfter(clause, at)))
	}
	return r.withoutQualifier(r.outcome(clause), at)
}

// statementStart skips "the limit is strict, and", where the statement that holds token at follows it.
func (r *reader) statementStart(clause span, at int) int {
	for i := at - 1; i > clause.From; i-- {
		joins := r.Says(i, "and", "but") && (r.Is(i-1, comma) || r.Says(i+1, "that")) && r.startsSubject(i+1)
		if joins && r.Has(clause.Before(i), auxiliary|modal) && !r.isLoss(clause.Before(i)) && r.isLoss(clause.Since(at)) {
			return r.Skip(clause.Since(i+1), relative)
		}
	}
	return clause.From
}

// isDefaulter reports a subject such as "a Contractor that ...", which names who is late and not what is lost.
func (r *reader) isDefaulter(subject span) bool {
	noun, who := subject.From+1, subject.From+2
	if !subject.Holds(who) || !r.Says(subject.From, "a", "an", "any") {
		return false
	}
	isPerson := r.Capital(noun) && !r.Is(noun, right|reply|notice) || r.Says(noun, "party") || r.Says(who, "who")
	return isPerson && r.Says(r.Skip(subject.Since(who), preposition|after), "who", "whose", "that", "which")
}

// verbAfter returns the first token after at that reads as a finite verb, or else the start of the clause.
func (r *reader) verbAfter(clause span, at int) int {
	for i := at + 1; i < clause.To; i++ {
		inflected := strings.HasSuffix(r.Word(i), "s") && !r.Capital(i) && !r.Is(i, determiner|anaphor|unitWord|pronoun|preposition) &&
			!r.isApostrophe(i) && !r.isApostrophe(i-1) && (r.startsSubject(i+1) || r.Is(i+1, not|loss) || r.Says(i, "stands"))
		if r.Says(i, "as") && r.Says(i+1, "if") {
			break
		}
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
		isRelative := r.Is(i, relative) && !r.Is(i, anaphor) || r.Says(i, "that") && !r.Is(i-1, preposition|after|beyond)
		if participle || isRelative {
			for r.Is(i-1, preposition) || r.Says(i-1, "first", "not") {
				i--
			}
			return r.trimEnd(outcome.Before(i))
		}
	}
	return outcome
}

// reassures reports an effect that denies a loss: "shall not relieve", "is not approval".
func (r *reader) reassures(effect span) bool {
	at := r.First(effect, not)
	if at == effect.To {
		return r.Mentions(effect, mereReasons)
	}
	return r.Has(r.near(effect, at+1, 3), saving|deem|forfeit|window) || r.Listed(at+1, deniedLosses) ||
		r.Says(effect.From, "costs") && r.Says(at, "nothing") || r.Is(at-1, forfeit) || r.Mentions(effect, mereReasons)
}

// isFinal reports an effect that is no remedy, permission or further duty, or that leaves a cost where it fell.
func (r *reader) isFinal(effect span) bool {
	denial := r.First(effect, not)
	isOmission := r.Says(denial, "without") || r.Says(denial, "not") && denial == effect.From
	switch {
	case r.Mentions(effect, ownBurdens) && (denial < effect.To || !r.Has(effect, permit)):
		return true
	case r.Mentions(effect, postponements):
		return false
	case denial < effect.To && !isOmission && denial <= r.First(effect, remedy|mild)+1:
		return !r.Has(effect, mild)
	case r.Has(effect, remedy|mild|keep|permit|vague):
		return false
	}
	return !r.Has(effect, modal) || r.settles(effect)
}

// isSpokenFor reports whether the sentence states the consequence of another bar already.
func (r *reader) isSpokenFor(own *passage.Bar) bool {
	return slices.ContainsFunc(r.Recent(), func(bar passage.Bar) bool {
		return bar.Deadline != own.Deadline && !bar.Consequence.Empty() && r.sentence.Holds(bar.Consequence.From)
	})
}
