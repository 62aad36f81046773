package scope

import (
	"math"
	"slices"
	"time"

	"github.com/proviso/proviso/ship"
)

// Known returns the ship that a rulebook's facts describe.
func Known(book *ship.Rulebook, facts ship.Facts) (known Class) {
	v := load()
	for i, f := range v.Facets {
		if facts[f.Fact] == "" {
			continue
		}
		possible := book.Possible(facts, f.Fact)
		for bit, value := range f.Values {
			options := book.Possible(ship.Facts{f.Fact: value.Fact}, f.Fact)
			if slices.ContainsFunc(options, func(option string) bool { return slices.Contains(possible, option) }) {
				known.sets[i] |= 1 << bit
				known.likely[i] = f.Unsure
			}
		}
	}
	for i, m := range v.Measures {
		if lo, hi, ok := book.Bounds(facts, m.Name); ok && m.Date {
			known.intervals[i] = interval{yyyymmdd(lo), yyyymmdd(hi)}
		} else if ok {
			known.intervals[i] = interval{lo, hi}
		}
	}
	known.dropAllTypes(v)
	return known
}

func yyyymmdd(days float64) float64 {
	if math.IsInf(days, 0) {
		return days
	}
	year, month, day := time.Date(1970, 1, 1+int(days), 0, 0, 0, 0, time.UTC).Date()
	return float64(year*10000 + int(month)*100 + day)
}
