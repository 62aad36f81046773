package english

import "strings"

// endsOutcome reports whether token i starts what is no longer part of a consequence.
func (r *reader) endsOutcome(main span, i int) bool {
	switch {
	case !r.Is(i, condition|pause|unless|proviso|conjunction|within|preposition|aside|after):
		return false
	case r.Is(i, condition):
		return strings.HasPrefix(r.Word(i), "to the extent") || r.isTrailingDefault(main, i)
	case r.datesItself(main, i):
		return true
	case r.Says(i, "subject to"):
		return !r.Is(i-1, auxiliary|not|conjunction) && r.isPlainLoss(main.Before(i))
	case r.Says(i, "but"):
		return (r.Is(i-1, comma) || r.startsSubject(i+1) && r.Has(main.Since(i), modal)) && !r.Is(i+1, not) && !r.Is(i-2, modal|right)
	case r.Is(i, semicolon|unless|proviso):
		return !r.Is(i-1, colon)
	case r.Says(i, "and"):
		return r.startsAnotherMatter(main.Before(i), main.Since(i+1))
	case r.Is(i, preposition|within|aside) && r.saysHowToEnd(main, i):
		return true
	case r.Is(i, within):
		// The remedy has a period of its own, which is a bar by itself.
		return !r.Says(i, "by") && !r.Is(i-1, comma) && r.Has(r.near(main, i, 10), unitWord) && !r.Has(main.Before(i), not)
	}
	return r.Is(i, comma) && (r.Listed(i+1, afterthoughts) || r.Says(i+2, "which")) && !r.isLoss(main.Since(i+1))
}

// datesItself reports the closing "at the end of that period", from token i on, which only says the limit again.
func (r *reader) datesItself(main span, i int) bool {
	const longest = 14
	return r.Says(i+2, "end", "expiry", "expiration") && r.Says(i+3, "of") && r.Says(i, "at", "on", "upon", "with", "following") &&
		main.To-i <= longest && r.Is(main.To-1, timeNoun|window) && i-main.From > 3
}

// isTrailingDefault reports the condition, from token i on, of "the option ends if it is not used by then".
func (r *reader) isTrailingDefault(main span, i int) bool {
	rest := main.Since(i)
	return !r.Says(i-1, "even", "or") && r.startsCondition(i) && r.overrun(rest) < rest.To && !r.Has(rest, comma|deem)
}

// saysHowToEnd reports the manner that follows a right to terminate, from token i on: "by giving notice".
func (r *reader) saysHowToEnd(main span, i int) bool {
	const long = 6
	if first, _, _ := strings.Cut(r.Word(i), " "); first != "by" && first != "upon" && first != "with" {
		return false
	}
	manner := r.Is(i, aside) || r.Says(i+1, "giving", "providing", "delivery") || r.Says(i+2, "occurrence") || r.Is(i+1, colon) ||
		r.Has(r.near(main, i, 9), unitWord) && r.Has(main.Since(i), notice)
	return manner && main.To-i > long && r.Has(main.Before(i), permit) && r.Has(main.Before(i), selfActing)
}

// startsAnotherMatter reports whether what follows an "and" is a statement that adds nothing to a loss.
func (r *reader) startsAnotherMatter(outcome, rest span) bool {
	if r.Is(rest.From, condition) || r.Says(rest.From, "upon", "thereafter") && r.Is(rest.From-2, comma) {
		return true
	}
	setOff := r.Is(rest.From-2, comma) || r.Has(outcome, permit) && r.Is(rest.From, determiner|pronoun)
	if !setOff || !r.startsSubject(rest.From) || !r.opensMainClause(rest) || !r.Has(rest, modal) {
		return false
	}
	if r.Is(r.First(outcome, modal), permit) && r.Has(outcome, selfActing) {
		return true // what follows a termination is not what follows the default
	}
	if r.Has(rest, remedy|permit) || rest.To-rest.From < 12 && r.isDenial(outcome) {
		return false
	}
	return !r.isLoss(rest) && (!r.isLoss(outcome) || !r.Has(r.near(rest, rest.From, 8), not|selfActing))
}
