// Package fact describes what can be known about a ship. What is known of a
// fact and what a rule demands of it are both a Set of values, so one
// comparison tells whether the rule applies, does not, or needs to know more.
package fact

import (
	"math"
	"math/bits"
)

// Set is the values that a fact may have: some of its options, or a range of
// numbers or days. An open end is held as the next float inside it.
type Set struct {
	options uint64
	lo, hi  float64
}

// Range returns the numbers from lo to hi, both included.
func Range(lo, hi float64) Set { return Set{math.MaxUint64, lo, hi} }

// Exactly returns the set of one number.
func Exactly(n float64) Set { return Range(n, n) }

func choice(options uint64) Set { return Set{options, math.Inf(-1), math.Inf(1)} }

// Empty reports whether no value is left.
func (s Set) Empty() bool { return s.options == 0 || s.lo > s.hi }

// Bounds returns the least and the greatest number, either of which may be infinite.
func (s Set) Bounds() (lo, hi float64) { return s.lo, s.hi }

// Bounded reports whether s is a range with two ends.
func (s Set) Bounded() bool { return !math.IsInf(s.lo, 0) && !math.IsInf(s.hi, 0) }

// Number returns the one number of s, if it has only one.
func (s Set) Number() (float64, bool) { return s.lo, s.lo == s.hi }

// And returns the values that are in both sets.
func (s Set) And(t Set) Set { return Set{s.options & t.options, max(s.lo, t.lo), min(s.hi, t.hi)} }

// Or returns the smallest set that holds both.
func (s Set) Or(t Set) Set { return Set{s.options | t.options, min(s.lo, t.lo), max(s.hi, t.hi)} }

// Within reports whether every value of s is in t.
func (s Set) Within(t Set) bool { return s.options&^t.options == 0 && t.lo <= s.lo && s.hi <= t.hi }

// Meets reports whether the sets share a value.
func (s Set) Meets(t Set) bool {
	return s.options&t.options != 0 && s.lo <= t.hi && t.lo <= s.hi && s.lo <= s.hi && t.lo <= t.hi
}

func (s Set) size() int { return bits.OnesCount64(s.options) }

// Comparison is how a stated figure bounds a fact.
type Comparison string

// The comparisons, as rule files write them.
const (
	Equal   Comparison = ""
	Above   Comparison = ">"
	AtLeast Comparison = ">="
	Below   Comparison = "<"
	AtMost  Comparison = "<="
)

// Negated returns the comparison that holds when c does not.
func (c Comparison) Negated() Comparison {
	switch c {
	case Above:
		return AtMost
	case AtLeast:
		return Below
	case Below:
		return AtLeast
	case AtMost:
		return Above
	default:
		return c
	}
}

// Compare returns the values of f that stand to the range s as c says.
func (f *Fact) Compare(c Comparison, s Set) Set {
	switch c {
	case Above:
		return Range(f.step(s.hi, 1), math.Inf(1))
	case AtLeast:
		return Range(s.lo, math.Inf(1))
	case Below:
		return Range(math.Inf(-1), f.step(s.lo, -1))
	case AtMost:
		return Range(math.Inf(-1), s.hi)
	default:
		return s
	}
}

// step returns the next value of f after n in a direction.
func (f *Fact) step(n float64, direction int) float64 {
	if f.Kind == Number {
		return math.Nextafter(n, math.Inf(direction))
	}
	return n + float64(direction)
}

// All returns what f may be when nothing is known of it.
func (f *Fact) All() Set {
	if f.Chosen() {
		return choice(f.leaves)
	}
	return choice(math.MaxUint64)
}

// Not returns the options of f that are not in s.
func (f *Fact) Not(s Set) Set { return choice(f.leaves &^ s.options) }

// Split divides s into the parts that lie below, inside and above by.
func (f *Fact) Split(s, by Set) []Set {
	candidates := []Set{by, f.Not(by)}
	if !f.Chosen() {
		candidates = candidates[:0]
		if !math.IsInf(by.lo, 0) {
			candidates = append(candidates, f.Compare(Below, by))
		}
		candidates = append(candidates, by)
		if !math.IsInf(by.hi, 0) {
			candidates = append(candidates, f.Compare(Above, by))
		}
	}
	parts := candidates[:0]
	for _, candidate := range candidates {
		if s.Meets(candidate) {
			parts = append(parts, s.And(candidate))
		}
	}
	return parts
}
