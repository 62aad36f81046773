package fact

import (
	"strings"

	"github.com/proviso/proviso/lang"
)

// Describe words the value with its fact: "gross tonnage ≥ 4,000".
func (v Value) Describe(l lang.Lang) string {
	label := v.Fact.Label.In(l)
	if v.Fact.Chosen() {
		return label + l.Pick(": ", "：") + v.Words(l)
	}
	return label + " " + v.Words(l)
}

// Words words the value alone: "bulk carrier", "≥ 100 m and < 150 m", "before 2014-07-01".
func (v Value) Words(l lang.Lang) string {
	var parts []string
	if v.Fact.Chosen() {
		options, negated := v.options()
		for _, o := range options {
			parts = append(parts, o.Label.In(l))
		}
		if negated {
			return l.Pick("other than ", "非") + strings.Join(parts, l.Pick(" or ", "、"))
		}
		return strings.Join(parts, l.Pick(" or ", "或"))
	}
	for _, e := range v.ends() {
		parts = append(parts, e.words(v.Fact, l))
	}
	return strings.Join(parts, l.Pick(" and ", " 且 "))
}

func (e end) words(f *Fact, l lang.Lang) string {
	if f.Kind == Date {
		switch e.comparison {
		case AtLeast:
			return l.Sprintf("on or after %s", "%s 及以后", e.figure)
		case Below:
			return l.Sprintf("before %s", "%s 以前", e.figure)
		default:
			return e.figure
		}
	}
	sign := strings.NewReplacer(">=", "≥", "<=", "≤").Replace(string(e.comparison))
	return strings.TrimSpace(sign + " " + Grouped(e.figure) + " " + f.Symbol())
}

// Symbol returns the unit to print after a figure. Things that are counted have none.
func (f *Fact) Symbol() string {
	if f.Kind == Number {
		return f.Unit
	}
	return ""
}

// Grouped puts commas between the thousands of a written number.
func Grouped(figure string) string {
	whole, _, _ := strings.Cut(figure, ".")
	for i := len(whole) - 3; i > 0 && whole[i-1] != '-'; i -= 3 {
		figure = figure[:i] + "," + figure[i:]
	}
	return figure
}
