package english

import "strings"

// Particular Conditions often change a period without restating its clause:
// `replace "28 days" with "14 days"`, or "the period of 28 days is reduced to 14 days".

// isSubstitute reports the new period of an amendment.
func (r *reader) isSubstitute(l *limit) bool {
	const reach = 5
	for i := l.phrase.From - 1; i >= max(r.sentence.From, l.phrase.From-reach) && !r.Is(i, unitWord); i-- {
		if r.introducesSubstitute(i) {
			return !r.Has(r.sentence, keep)
		}
	}
	return r.Says(l.phrase.From, "by") && r.introducesSubstitute(l.phrase.From)
}

// isSuperseded reports the old period of an amendment, which no longer holds. One that changes only on a condition does.
func (r *reader) isSuperseded(l *limit) bool {
	const reach = 12
	for i := l.words.To; i < min(r.sentence.To, l.words.To+reach) && !r.Is(i, unitWord); i++ {
		if r.introducesSubstitute(i) {
			return len(r.conditions) == 0 && !r.isSubstitute(l)
		}
	}
	return false
}

// introducesSubstitute reports a word of amendment at token i that the new period follows.
func (r *reader) introducesSubstitute(i int) bool {
	return r.amends(i) && r.startsPeriod(r.sentence.Since(i+1))
}

// startsPeriod reports that s starts with a period, as "reduced to writing within ten days" does not.
func (r *reader) startsPeriod(s span) bool {
	for !s.Empty() && (r.Is(s.From, limiting|filler|determiner|pause) || r.Says(s.From, `"`, "'", "word", "words", "therefor", "instead", "read")) {
		s.From++
	}
	u := r.First(s, unitWord)
	if u == s.To {
		return false
	}
	l, ok := r.periodEndingAt(u)
	return ok && l.words.From <= s.From
}

func (r *reader) amends(i int) bool {
	switch r.Word(i) {
	case "substitute", "insert", "read":
		return r.Has(r.sentence.Before(i), unitWord)
	case "with":
		return r.Has(r.sentence.Before(i), unitWord) && strings.Contains(r.Text(r.sentence.Before(i)), "replac") || r.Says(i-1, "replaced")
	case "by":
		return r.Says(i-1, "replaced", "substituted")
	case "to":
		lengthened := r.Says(i-1, "extended", "increased") && r.Has(r.sentence.Before(i), window|cite) && !r.Has(r.sentence, permit)
		return lengthened || r.Says(i-1, "reduced", "shortened", "changed", "amended")
	}
	return false
}
