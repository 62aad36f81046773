package scope

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/proviso/proviso/lang"
)

// Describe says which ships are meant: "tankers, at least 20000 tonnes deadweight".
func (s Scope) Describe(l lang.Lang) string {
	classes := make([]string, len(s))
	for i, class := range s {
		classes[i] = class.Describe(l)
	}
	return strings.Join(classes, l.Pick(" or ", "或"))
}

// Describe says which ships are meant, or returns "" if any are.
func (c Class) Describe(l lang.Lang) string {
	v := load()
	var parts []string
	for i, s := range c.sets {
		if s != 0 && !c.likely[i] {
			parts = append(parts, v.Facets[i].describe(s, l))
		}
	}
	for i, r := range c.intervals {
		if r != (interval{}) {
			parts = append(parts, fmt.Sprintf(v.Measures[i].In(l), r.describe(v.Measures[i].Date, l)))
		}
	}
	return strings.Join(parts, l.Pick(", ", "，"))
}

// Type names the type of ship in English, or returns "" if any is meant.
func (c Class) Type() string {
	return Class{sets: [facets]set{shipType: c.sets[shipType]}}.Describe(lang.English)
}

func (f *facet) describe(s set, l lang.Lang) string {
	names, excluded := f.names(s, l), f.names(f.all()&^s, l)
	if len(excluded) < len(names) {
		return l.Sprintf("ships other than %s", "%s以外的船舶", strings.Join(excluded, l.Pick(" and ", "、")))
	}
	return strings.Join(names, l.Pick(" or ", "或"))
}

// names returns the fewest names that cover a set, given that wider groups are listed first.
func (f *facet) names(s set, l lang.Lang) (names []string) {
	var last []string
	for _, v := range slices.Concat(f.Groups, f.Values) {
		if named := f.named(v.Name); named&s == named {
			if s &^= named; strings.Contains(v.EN, " other than ") { // What followed it would seem to be excluded too.
				last = append(last, v.In(l))
			} else {
				names = append(names, v.In(l))
			}
		}
	}
	return append(names, last...)
}

func (r interval) describe(date bool, l lang.Lang) string {
	show := func(x float64) (string, bool) {
		round := math.Round(x*1000) / 1000
		if n := int(round); date {
			return fmt.Sprintf("%04d-%02d-%02d", n/10000, n/100%100, n%100), round == x
		}
		return strconv.FormatFloat(round, 'f', -1, 64), round == x
	}
	if year := int(r.lo) / 10000; date && r == (interval{float64(year*10000 + 101), float64(year*10000 + 1231)}) {
		return l.Sprintf("in %d", "%d年", year)
	}
	wordings := [2][2]lang.Text{
		{{EN: "at least %s", ZH: "不小于%s"}, {EN: "more than %s", ZH: "大于%s"}},
		{{EN: "at most %s", ZH: "不大于%s"}, {EN: "less than %s", ZH: "小于%s"}},
	}
	if date {
		wordings = [2][2]lang.Text{
			{{EN: "on or after %s", ZH: "%s及以后"}, {EN: "after %s", ZH: "%s以后"}},
			{{EN: "on or before %s", ZH: "%s及以前"}, {EN: "before %s", ZH: "%s以前"}},
		}
	}
	var parts []string
	for end, x := range [2]float64{r.lo, r.hi} {
		switch figure, closed := show(x); {
		case r.lo == r.hi:
			return figure
		case math.IsInf(x, 0):
		case closed:
			parts = append(parts, fmt.Sprintf(wordings[end][0].In(l), figure))
		default:
			parts = append(parts, fmt.Sprintf(wordings[end][1].In(l), figure))
		}
	}
	return strings.Join(parts, l.Pick(" and ", "且"))
}
