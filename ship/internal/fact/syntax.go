package fact

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
)

const secondsPerDay = 24 * 60 * 60

// Days returns the days of a year, of a month if day is 0, or one day. It
// reports false for a date that does not exist.
func Days(year, month, day int) (Set, bool) {
	first := time.Date(year, time.Month(max(month, 1)), max(day, 1), 0, 0, 0, 0, time.UTC)
	last := first
	switch {
	case month == 0:
		last = first.AddDate(1, 0, -1)
	case day == 0:
		last = first.AddDate(0, 1, -1)
	}
	exists := first.Year() == year && int(first.Month()) == max(month, 1)
	return Range(float64(first.Unix()/secondsPerDay), float64(last.Unix()/secondsPerDay)), exists
}

func dateOf(days float64) time.Time { return time.Unix(int64(days)*secondsPerDay, 0).UTC() }

// Parse reads a value: "tanker", "baltic|north_sea", "not tanker", "yes",
// "4000", ">36", ">=100 <150", "2016" or "<2014-07-01".
func (f *Fact) Parse(written string) (Set, error) {
	written = strings.TrimSpace(written)
	if f.Chosen() {
		return f.parseOptions(written)
	}
	set := f.All()
	for part := range strings.FieldsSeq(written) {
		figure := strings.TrimLeft(part, "<>=")
		comparison := Comparison(part[:len(part)-len(figure)])
		values, ok := f.parseFigure(figure)
		if !ok || !slices.Contains([]Comparison{Equal, Above, AtLeast, Below, AtMost}, comparison) {
			return Set{}, f.unreadable(written)
		}
		set = set.And(f.Compare(comparison, values))
	}
	if written == "" || set.Empty() {
		return Set{}, f.unreadable(written)
	}
	return set, nil
}

func (f *Fact) unreadable(written string) error {
	example := map[Kind]string{
		Count:  `a whole number, such as 30 or ">36"`,
		Number: `a number, such as 150.5 or ">=100 <150"`,
		Date:   `a date, such as 2016-03-01, 2016 or "<2014-07-01"`,
	}
	return fmt.Errorf("%s must be %s, not %q", f.Name, example[f.Kind], written)
}

func (f *Fact) parseFigure(figure string) (Set, bool) {
	if f.Kind == Date {
		return parseDate(figure)
	}
	n, err := strconv.ParseFloat(strings.ReplaceAll(figure, ",", ""), 64)
	return Exactly(n), err == nil && f.Admits(n)
}

// Admits reports whether n can be a value of f.
func (f *Fact) Admits(n float64) bool {
	const largest = 1e9
	return math.Abs(n) <= largest && (n >= 0 || f.Signed) && (f.Kind != Count || n == math.Trunc(n))
}

func parseDate(written string) (Set, bool) {
	var parts [3]int
	fields := strings.Split(strings.ReplaceAll(written, "/", "-"), "-")
	if len(fields) > len(parts) || len(fields[0]) != 4 {
		return Set{}, false
	}
	for i, field := range fields {
		n, err := strconv.Atoi(field)
		if err != nil || n < 1 || len(field) > 4 {
			return Set{}, false
		}
		parts[i] = n
	}
	return Days(parts[0], parts[1], parts[2])
}

func (f *Fact) parseOptions(written string) (Set, error) {
	names, negated := strings.CutPrefix(strings.ToLower(written), "not ")
	var options uint64
	for name := range strings.SplitSeq(names, "|") {
		name = strings.TrimSpace(name)
		if truth, err := strconv.ParseBool(name); err == nil && f.Kind == Flag {
			name = map[bool]string{true: "yes", false: "no"}[truth]
		}
		i := slices.IndexFunc(f.Options, func(o Option) bool { return strings.EqualFold(o.Name, name) && !o.set.Empty() })
		if i < 0 {
			return Set{}, fmt.Errorf("%s cannot be %q: it is one of %s", f.Name, name, f.optionNames())
		}
		options |= f.Options[i].set.options
	}
	set := choice(options)
	if negated {
		set = f.Not(set)
	}
	if set.Empty() {
		return Set{}, fmt.Errorf("%q leaves no value for %s", written, f.Name)
	}
	return set, nil
}

// String writes the value so that Parse reads it back.
func (v Value) String() string {
	if v.Fact.Chosen() {
		options, negated := v.options()
		names := make([]string, len(options))
		for i, o := range options {
			names[i] = o.Name
		}
		if negated {
			return "not " + strings.Join(names, "|")
		}
		return strings.Join(names, "|")
	}
	var parts []string
	for _, end := range v.ends() {
		parts = append(parts, string(end.comparison)+end.figure)
	}
	return strings.Join(parts, " ")
}

// options returns the fewest options that make up the value, or all that it is not.
func (v Value) options() (options []Option, negated bool) {
	if i := slices.IndexFunc(v.Fact.Options, func(o Option) bool { return o.set == v.Set }); i >= 0 {
		return v.Fact.Options[i : i+1], false
	}
	in, out := v.Fact.cover(v.Set), v.Fact.cover(v.Fact.Not(v.Set))
	if len(out) > 0 && len(out) < len(in) {
		return out, true
	}
	return in, false
}

func (f *Fact) cover(s Set) []Option {
	var cover []Option
	for !s.Empty() {
		var widest Option
		for _, o := range f.Options {
			if o.set.Within(s) && o.set.size() > widest.set.size() {
				widest = o
			}
		}
		cover = append(cover, widest)
		s = s.And(f.Not(widest.set))
	}
	return cover
}

// end is one bound of a range as it is written.
type end struct {
	comparison Comparison
	figure     string
}

func (v Value) ends() []end {
	lo, hi := v.Set.Bounds()
	if figure, ok := v.single(); ok {
		return []end{{Equal, figure}}
	}
	var ends []end
	if !math.IsInf(lo, 0) {
		ends = append(ends, v.Fact.end(lo, -1, AtLeast, Above))
	}
	if !math.IsInf(hi, 0) {
		ends = append(ends, v.Fact.end(hi, 1, AtMost, Below))
	}
	return ends
}

// single returns the one number, day, month or year that the value is.
func (v Value) single() (string, bool) {
	if v.Fact.Kind != Date {
		n, ok := v.Set.Number()
		return plain(n), ok
	}
	if v.Set.Bounded() {
		for _, layout := range []string{time.DateOnly, "2006-01", "2006"} {
			written := dateOf(v.Set.lo).Format(layout)
			if days, _ := parseDate(written); days == v.Set {
				return written, true
			}
		}
	}
	return "", false
}

// end writes a bound in whichever of its two forms a person would have used.
func (f *Fact) end(n float64, outwards int, closed, open Comparison) end {
	beyond := f.step(n, outwards)
	switch {
	case f.Kind == Date && outwards > 0:
		return end{open, dateOf(beyond).Format(time.DateOnly)}
	case f.Kind == Date:
		return end{closed, dateOf(n).Format(time.DateOnly)}
	case f.Kind == Number && len(plain(beyond)) < len(plain(n)):
		return end{open, plain(beyond)}
	default:
		return end{closed, plain(n)}
	}
}

func plain(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }
