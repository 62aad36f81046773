package english

import (
	"strings"

	"github.com/proviso/proviso/deadline/internal/passage"
)

// overrun returns the first token with which s says that time has run out, or s.To.
func (r *reader) overrun(s span) int {
	for i := s.From; i < s.To; i++ {
		switch {
		case r.isAfterThat(i):
			return i
		case r.Is(i, nested), !r.Is(i, tardy|late|timeNoun|unitWord|window|otherwise|fail|limiting) && !r.Says(i, "than", "longer", "still", "thereafter"):
		case r.Is(i, tardy), r.Says(i, "missing") && i == s.From, r.Is(i, late) && r.isTooLate(s, i), r.Is(i, timeNoun|unitWord|window) && r.runsOut(s, i):
			return i
		case r.Says(i, "otherwise") && (r.Is(i-1, modal) || r.Is(i-1, auxiliary) && r.Is(i+1, loss|deem)), r.Says(i, "thereafter") && r.Is(i+1, loss),
			r.Says(i, "later than") && r.Says(i-1, "any"):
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

// isAfterThat reports a "that" or "it" which stands for the time itself: "after that, ...", "notified outside it".
func (r *reader) isAfterThat(i int) bool {
	if !r.Is(i, anaphor|pronoun) || !r.Is(i-1, after|beyond) || !r.Says(i-1, "after", "beyond", "outside") {
		return false
	}
	if r.Is(i, pronoun) {
		return r.Says(i, "it") && !r.Says(i-1, "after")
	}
	return i+1 == r.sentence.To || r.Is(i+1, pause|determiner|pronoun|modal|auxiliary)
}

// isTooLate tells "it arrives later" and "not in time" from "a later date" and "shall timely pay".
func (r *reader) isTooLate(s span, i int) bool {
	switch r.Word(i) {
	case "timely", "in time", "on time", "within the time", "by then", "deadline", "time limit", "time limits", "that date", "such date":
		return r.missesIt(s, i) || r.runsOut(s, i)
	case "later", "afterward", "afterwards":
		isAdverb := r.Says(i-1, "any") || !r.Is(i-1, conjunction|determiner|auxiliary|condition|occur|modal)
		return isAdverb && !r.Says(i+1, "to", "date", "of", "time") && !r.Is(i+1, remedy)
	case "late":
		if r.Says(i-1, "was") && r.Says(i-3, "why", "whether") {
			return false
		}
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
	if r.Says(i, "when due") {
		return r.missesIt(s, i)
	}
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
	case r.Mentions(r.justBefore(s, pointer, 2), keepings) && (pointer == i-1 || r.Is(pointer, anaphor)) && r.missesIt(s, before):
		return true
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
	return r.Has(lead, before) && !r.missesIt(s, i) || strings.Contains(r.Text(lead), "until")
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
	case r.startsCondition(s.From) && (r.Has(premise, not|fail|persist|unless) || r.repeatsPeriod(premise)), r.Says(s.From, "once"):
		return s.From + 1
	case r.Says(s.From, "by") && r.Is(s.From+1, not|fail):
		return s.From + 1 // "By not doing so it agrees"
	case r.Says(s.From, "thereafter") && bar.Answers && (!r.Has(s, modal) || r.isDenial(s.Since(s.From+1))):
		return s.From
	case r.isDefaulter(s):
		return s.From + 3
	}
	if at := r.First(s, fail); bar.Performs && r.Says(at, "unpaid") && r.Has(s, remedy) && at < s.To {
		return at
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

// isLastDay reports "the seventh day" or "the eighth day" after a bar of seven.
func (r *reader) isLastDay(l *limit, bar *passage.Bar) bool {
	over := l.period.Value - bar.Period.Value
	return l.ordinal && (over == 0 || over == 1) && !r.follows(l, after|before) && !r.Says(l.next, "of")
}
