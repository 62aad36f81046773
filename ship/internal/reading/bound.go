package reading

import (
	"github.com/proviso/proviso/ship/internal/fact"
	"github.com/proviso/proviso/ship/internal/words"
)

// readComparison reads the words that make a figure a bound, before it or after.
func (q *Reading) readComparison(f *Figure) {
	before := f.first - 1
	// In "cabin above 3 m2 store" the word tells where, not how much.
	placing := q.at(before).is("up", "down") && q.at(f.last+1).Has(words.Room)
	if c := comparisonOf(q.at(before)); c != fact.Equal && !q.at(before).taken && !placing {
		f.comparison, f.first = c, before
		if denial := q.denialOfBound(before); denial > 0 {
			f.comparison, f.first = c.Negated(), denial
		}
		return
	}
	q.readTrailingBound(f)
}

// denialOfBound returns the negation in "does not have a length over", given the last word, or 0.
func (q *Reading) denialOfBound(i int) int {
	verb := q.skip(i-1, -1, func(t *token) bool { return !t.taken && t.Has(words.Names) && !t.Has(words.Says) })
	denial := q.skip(verb, -1, func(t *token) bool { return t.idle() || t.is("with") })
	if !q.at(denial).is("not") || verb-denial > 2 {
		return 0
	}
	return denial
}

// readTrailingBound reads "500 GT or more" and 36人以上.
func (q *Reading) readTrailingBound(f *Figure) {
	for i := f.first + 1; i <= f.last+2; i++ {
		t := q.at(i)
		if i == f.last+2 && !q.at(i-1).Has(words.Names) && !q.at(i-1).isMark("(") {
			return
		}
		switch {
		case t.is("or_more") || t.isMark("+"):
			f.comparison = fact.AtLeast
		case t.is("or_less"):
			f.comparison = fact.AtMost
		case t.is("upwards"):
			f.comparison, f.loosely = fact.AtLeast, true
		case t.is("downwards"):
			f.comparison, f.loosely = fact.Below, true
		default:
			continue
		}
		t.taken = true
		if i == f.last+1 {
			f.last = i
		}
		return
	}
}

func comparisonOf(t *token) fact.Comparison {
	switch {
	case t.is("more"):
		return fact.Above
	case t.is("least"):
		return fact.AtLeast
	case t.is("less"):
		return fact.Below
	case t.is("most"):
		return fact.AtMost
	}
	return fact.Equal
}
