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

// isSuperseded reports the old period of an amendment, which no longer holds.
func (r *reader) isSuperseded(l *limit) bool {
	const reach = 12
	for i := l.words.To; i < min(r.sentence.To, l.words.To+reach) && !r.Is(i, unitWord); i++ {
		if r.introducesSubstitute(i) {
			return r.Has(r.sentence.Since(i), unitWord) && !r.isSubstitute(l)
		}
	}
	return false
}

func (r *reader) introducesSubstitute(i int) bool {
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
