// Package scope reads which ships a provision is for, from its headings and
// lead-ins, and tells whether a given ship is among them. It knows the words for
// ship types, sizes, dates and areas, and no regulation.
package scope

import (
	"math"
	"math/bits"
	"slices"
)

// facets is the number of facets in the vocabulary.
const facets = 7

// The measures, in the order of the vocabulary.
const (
	grossTonnage = iota
	deadweight
	length
	_ // passengers
	constructed
	delivered
	measures
)

// set has a bit for each value of a facet. Zero says nothing.
type set uint16

// interval is a range of figures, or of dates as yyyymmdd. An open end is held as
// the next float inside it. The zero value says nothing.
type interval struct{ lo, hi float64 }

// Class is a class of ships: one that a provision names, or all that is known of one ship.
type Class struct {
	sets      [facets]set
	likely    [facets]bool
	intervals [measures]interval
	// recent is true for a ship that is only said to be new.
	recent bool
}

// Scope is the classes of which a ship must be in one. If it is empty, any ship will do.
type Scope []Class

// Fit is how a provision stands to a ship.
type Fit int

// The fits, from worst to best.
const (
	// Conflicts means that the provision is for other ships.
	Conflicts Fit = iota
	// Narrower means that the provision is for a few of the ships that this one might be.
	Narrower
	// Neutral means that the provision says nothing about what is known of the ship.
	Neutral
	// Matches means that the provision names ships such as this one.
	Matches
)

// And returns the fit of a provision to which both conditions apply.
func (f Fit) And(g Fit) Fit {
	if min(f, g) < Neutral {
		return min(f, g)
	}
	return max(f, g)
}

// Fit tells how the scope stands to a ship.
func (s Scope) Fit(ship Class) Fit {
	if len(s) == 0 {
		return Neutral
	}
	best := Conflicts
	for _, class := range s {
		best = max(best, class.fit(ship))
	}
	return best
}

// Excludes reports whether no ship is in both scopes.
func (s Scope) Excludes(t Scope) bool {
	return len(t) > 0 && !slices.ContainsFunc(t, func(c Class) bool { return s.Fit(c) != Conflicts })
}

func (c Class) fit(ship Class) Fit {
	fit := Neutral
	for i, wanted := range c.sets {
		fit = fit.And(wanted.fit(ship.sets[i], ship.likely[i]))
	}
	for i, wanted := range c.intervals {
		known := ship.interval(i)
		if known == (interval{}) && ship.recent && i >= constructed {
			fit = fit.And(max(Narrower, wanted.fit(interval{float64(load().Recent.Since * 10000), math.Inf(1)})))
		}
		fit = fit.And(wanted.fit(known))
	}
	return fit
}

func (s set) fit(ship set, likely bool) Fit {
	shared := bits.OnesCount16(uint16(s & ship))
	switch {
	case s == 0 || ship == 0:
		return Neutral
	case shared == 0 && !likely:
		return Conflicts
	case 2*shared > bits.OnesCount16(uint16(ship)):
		return Matches
	case 2*shared == bits.OnesCount16(uint16(ship)):
		return Neutral
	}
	return Narrower
}

func (r interval) fit(ship interval) Fit {
	if r == (interval{}) || ship == (interval{}) {
		return Neutral
	}
	if ship.lo < ship.hi { // People say "36 or more" for "more than 36".
		ship = interval{math.Nextafter(ship.lo, math.Inf(1)), math.Nextafter(ship.hi, math.Inf(-1))}
	}
	switch {
	case ship.hi < r.lo || r.hi < ship.lo:
		return Conflicts
	case r.lo <= ship.lo && ship.hi <= r.hi:
		return Matches
	}
	return Neutral
}

// interval returns what is known of a measure. One date tells something of the other.
func (c Class) interval(measure int) interval {
	const threeYears = 3_0000
	switch known := c.intervals; {
	case known[measure] != interval{}:
	case measure == delivered && known[constructed] != interval{}:
		return interval{known[constructed].lo, known[constructed].hi + threeYears}
	case measure == constructed && known[delivered] != interval{}:
		return interval{known[delivered].lo - threeYears, known[delivered].hi}
	}
	return c.intervals[measure]
}

// Over returns c, with whatever it leaves open taken from base.
func (c Class) Over(base Class) Class {
	for i, s := range c.sets {
		if s == 0 || c.likely[i] && base.sets[i] != 0 {
			c.sets[i], c.likely[i] = base.sets[i], base.likely[i]
		}
	}
	for i, r := range c.intervals {
		if r == (interval{}) {
			c.intervals[i] = base.intervals[i]
		}
	}
	return c
}

// narrow adds what other says to c. Where the two contradict, as in a question
// that compares two kinds of ship, both are kept.
func (c *Class) narrow(other Class) {
	for i, s := range other.sets {
		switch own := c.sets[i]; {
		case s == 0 || own != 0 && other.likely[i] && !c.likely[i]:
		case own == 0 || c.likely[i] && !other.likely[i]:
			c.sets[i], c.likely[i] = s, other.likely[i]
		case own&s != 0:
			c.sets[i] &= s
		default:
			c.sets[i] |= s
		}
	}
	for i, r := range other.intervals {
		switch own := c.intervals[i]; {
		case r == interval{}:
		case own == interval{}:
			c.intervals[i] = r
		case own.lo <= r.hi && r.lo <= own.hi:
			c.intervals[i] = interval{max(own.lo, r.lo), min(own.hi, r.hi)}
		default:
			c.intervals[i] = interval{min(own.lo, r.lo), max(own.hi, r.hi)}
		}
	}
}
