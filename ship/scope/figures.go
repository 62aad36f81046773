package scope

import (
	"math"
	"math/bits"
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/ship/internal/fact"
	"github.com/proviso/proviso/ship/internal/words"
)

// figure is a size or date that bounds a class.
type figure struct {
	text.Span
	class Class
}

func (r *reader) figures() (figures []figure) {
	for i := 0; i < len(r.folded); i++ {
		if !r.startsWord(i) {
			continue
		}
		f, ok := r.figureAt(i)
		if ok {
			figures = append(figures, f)
		}
		i = max(i, f.End-1)
	}
	return figures
}

// startsWord reports the start of a word or a number, or of any character of a Chinese text.
func (r *reader) startsWord(i int) bool {
	if c := r.folded[i]; c >= utf8.RuneSelf {
		return r.chinese && utf8.RuneStart(c)
	}
	return text.IsAlphanumeric(r.folded[i]) && (i == 0 || !text.IsAlphanumeric(r.folded[i-1]) && r.folded[i-1] != '.')
}

// figureAt reads a size or a date. Where it bounds no class, the figure still ends where reading goes on.
func (r *reader) figureAt(start int) (figure, bool) {
	rest := r.folded[start:]
	if days, size := words.ReadDate(rest); size > 0 {
		return r.date(text.Span{Start: start, End: start + size}, days)
	}
	number, ok := text.ReadNumber(rest)
	if !ok || text.IsLetter(rest[0]) {
		return figure{}, false
	}
	at := text.Span{Start: start, End: start + number.Len}
	if f, ok := r.size(at, number.Value); ok {
		return f, true
	}
	if days, ok := words.Year(number.Value); ok && number.Len == len("2002") {
		return r.date(at, days)
	}
	return figure{Span: at}, false
}

// size reads "less than 500 gross tonnage", "100 m and upwards in length" or 总吨位5000.
func (r *reader) size(number text.Span, value float64) (figure, bool) {
	f, measure := figure{Span: number}, uint8(0)
	bound := r.boundAfter(&f.Span)
	if unit, ok := r.words.At(r.folded, skipSpace(r.folded, f.End)); ok {
		if measure = unit.Value.unit | unit.Value.namedUnit&r.namesNear(unit.Span, number); measure != 0 {
			f.End = unit.End
		}
	}
	if before, ok := r.matchBefore(r.skipBound(number.Start)); ok && measure == 0 {
		measure = before.Value.names & (1<<grossTonnage | 1<<deadweight)
	}
	if measure == 0 {
		return figure{}, false
	}
	if name, ok := r.words.At(r.folded, skipSpace(r.folded, f.End)); ok && name.Value.names == measure && name.Value.choices == nil {
		f.End = name.End
	}
	return r.bounded(f, firstOf(measure), bound, interval{value, value})
}

func firstOf(measures uint8) int { return bits.TrailingZeros8(measures) }

// namesNear returns the measures that are named just before a number or soon after its unit.
func (r *reader) namesNear(unit, number text.Span) (names uint8) {
	const before, after = 24, 18
	for _, m := range r.matches {
		ship := len(m.Value.choices) > 0 && m.Value.choices[0].facet == shipType
		if m.End <= number.Start && number.Start-m.End <= before || m.Start >= unit.End && m.Start-unit.End <= after {
			names |= m.Value.names
		}
		if gap := m.Start - unit.End; ship && r.question && 0 <= gap && gap <= len("的") { // "a 120 m bulk carrier"
			names |= 1 << length
		}
	}
	return names
}

// date takes some days for those of construction or delivery, if either is named.
func (r *reader) date(at text.Span, days fact.Set) (figure, bool) {
	f := figure{Span: at}
	bound := r.boundAfter(&f.Span)
	measure, ok := r.dateNamed(f.Span)
	if !ok {
		return f, false
	}
	first, last := days.Bounds()
	return r.bounded(f, measure, bound, interval{yyyymmdd(first), yyyymmdd(last)})
}

// dateNamed tells which date of a ship is meant. Only bounds and other dates may
// stand between the name and the date: "constructed on or after X but before Y".
func (r *reader) dateNamed(date text.Span) (int, bool) {
	const before, after = 50, 4
	for _, m := range slices.Backward(r.matches) {
		if m.Value.names == 0 || !r.Measures[firstOf(m.Value.names)].Date {
			continue
		}
		if gap := m.Start - date.End; 0 <= gap && gap <= after {
			return firstOf(m.Value.names), true
		}
		if gap := date.Start - m.End; 0 <= gap && gap <= before {
			between := strings.TrimSpace(r.folded[min(m.End, r.skipBound(date.Start)):r.skipBound(date.Start)])
			secondDate := strings.HasSuffix(between, " but") || strings.HasSuffix(between, " and")
			return firstOf(m.Value.names), len(between) <= len("in september") || secondDate
		}
	}
	return 0, false
}

// bounded completes a figure with the bound before or after it. A provision's bare
// figure is no condition.
func (r *reader) bounded(f figure, measure int, bound string, value interval) (figure, bool) {
	if bound == "" {
		bound = r.boundAfter(&f.Span)
	}
	if before, ok := r.matchBefore(f.Start); ok && before.Value.bound != "" && bound == "" {
		bound, f.Start = before.Value.bound, before.Start
	}
	switch bound {
	case "any":
		return f, false
	case "<":
		value = interval{math.Inf(-1), math.Nextafter(value.lo, 0)}
	case "<=":
		value.lo = math.Inf(-1)
	case ">":
		value = interval{math.Nextafter(value.hi, math.Inf(1)), math.Inf(1)}
	case ">=":
		value.hi = math.Inf(1)
	}
	f.class.intervals[measure] = value
	return f, bound != "" || r.question
}

// boundAfter extends a span over a bound that follows it, and returns that.
func (r *reader) boundAfter(span *text.Span) string {
	m, ok := r.boundsAfter.At(r.folded, skipSpace(r.folded, span.End))
	if ok {
		span.End = m.End
	}
	return m.Value
}

// skipBound steps back from a figure over its bound and any "of".
func (r *reader) skipBound(at int) int {
	if m, ok := r.matchBefore(at); ok && m.Value.bound != "" {
		at = m.Start
	}
	return len(strings.TrimSuffix(strings.TrimSuffix(r.folded[:at], "of "), "为"))
}

func (r *reader) matchBefore(at int) (text.Match[*word], bool) {
	i := sort.Search(len(r.matches), func(i int) bool { return r.matches[i].End > at }) - 1
	if i < 0 || at-r.matches[i].End > 1 {
		return text.Match[*word]{}, false
	}
	return r.matches[i], true
}

func skipSpace(s string, i int) int {
	if i < len(s) && (s[i] == ' ' || s[i] == '-') {
		return i + 1
	}
	return i
}
