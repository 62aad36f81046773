package scope

import (
	"cmp"
	"math"
	"math/bits"
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/proviso/proviso/internal/text"
)

// figure is a size or date that bounds a class.
type figure struct {
	text.Span
	class Class
}

func (r *reader) figures() (figures []figure) {
	for i := 0; i < len(r.folded); i++ {
		starts := text.IsDigit(r.folded[i]) && (i == 0 || !text.IsAlphanumeric(r.folded[i-1]) && r.folded[i-1] != '.')
		character := r.chinese && utf8.RuneStart(r.folded[i]) && r.folded[i] >= utf8.RuneSelf
		if !starts && !character {
			continue
		}
		number, ok := text.ReadNumber(r.folded[i:])
		if !ok {
			continue
		}
		f, ok := r.size(text.Span{Start: i, End: i + number.Len}, number.Value)
		if !ok {
			f, ok = r.date(i)
		}
		if ok {
			figures = append(figures, f)
		}
		i = max(f.End, i+number.Len) - 1
	}
	return figures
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

var datePattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:(?:(\d\d?)(?:st|nd|rd|th)? ([a-z]{3})[a-z]*,? )?((?:19|20)\d\d)(?:年(?:(\d\d?)月(?:(\d\d?)日)?)?|-(\d\d)-(\d\d))?)(?:\D|$)`)
})

// date reads a date of construction or delivery that starts at an offset.
func (r *reader) date(start int) (figure, bool) {
	m := datePattern().FindStringSubmatchIndex(r.folded[start:min(len(r.folded), start+40)])
	if m == nil {
		return figure{}, false
	}
	f := figure{Span: text.Span{Start: start}}
	group := func(n int) string {
		if m[2*n] < 0 {
			return ""
		}
		f.End = max(f.End, start+m[2*n+1])
		return r.folded[start+m[2*n] : start+m[2*n+1]]
	}
	year, _ := strconv.Atoi(group(3))
	month, _ := strconv.Atoi(group(4) + group(6))
	day, _ := strconv.Atoi(group(1) + group(5) + group(7))
	if name := group(2); name != "" {
		month = (strings.Index("jan feb mar apr may jun jul aug sep oct nov dec", name) + 4) / 4
	}
	for _, mark := range []string{"年", "月", "日"} {
		if strings.HasPrefix(r.folded[f.End:], mark) {
			f.End += len(mark)
		}
	}
	first := float64(year*10000 + max(month, 1)*100 + max(day, 1))
	last := float64(year*10000 + cmp.Or(month, 12)*100 + cmp.Or(day, 31))
	bound := r.boundAfter(&f.Span)
	measure, ok := r.dateNamed(f.Span)
	if !ok {
		return figure{}, false
	}
	return r.bounded(f, measure, bound, interval{first, last})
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
