package scan

import (
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/label/internal/dict"
	"github.com/proviso/proviso/label/internal/match"
)

// Date is a date as printed, which may not be in the calendar. Its parts are
// zero if the dictionary's pattern took something other than year, month and day.
type Date struct {
	Span
	Year, Month, Day int
}

// Time returns the day, and whether the calendar has it.
func (d Date) Time() (time.Time, bool) {
	t := time.Date(d.Year, time.Month(d.Month), d.Day, 0, 0, 0, 0, time.UTC)
	return t, int(t.Month()) == d.Month && t.Day() == d.Day
}

// Dates yields the dates within a span, other than those of a promotion.
func (l *Label) Dates(within Span) iter.Seq[Date] {
	return func(yield func(Date) bool) {
		for i := within.Start; i < within.End; i++ {
			if !utf8.RuneStart(l.Cased[i]) {
				continue
			}
			if date, ok := l.dateAt(i, within.End); ok {
				if !l.isPromotion(within.Start, i) && !yield(date) {
					return
				}
				i = date.End - 1
			}
		}
	}
}

// isPromotion reports whether the words between from and a date, on its line, speak of a promotion.
func (l *Label) isPromotion(from, date int) bool {
	const reach = 60
	return date > from && l.terms.Promotion.In(l.Keyed[max(from, date-reach, l.Lines[l.lineAt(date)].Start):date])
}

// HasDate reports whether a span holds a date.
func (l *Label) HasDate(within Span) bool { return exists(l.Dates(within)) }

func (l *Label) dateAt(i, limit int) (Date, bool) {
	end, ok := l.Dict.Patterns.NumericDate.At(&l.Text, i, limit, match.WholeToken)
	if !ok {
		if end, ok = l.Dict.Patterns.ChineseDate.At(&l.Text, i, limit, match.WholeToken); !ok {
			return Date{}, false
		}
	}
	date := Date{Span: Span{Start: i, End: end}}
	var usual [3]string
	parts := slices.AppendSeq(usual[:0], strings.FieldsFuncSeq(date.Of(l.Cased), func(r rune) bool { return r < '0' || r > '9' }))
	if len(parts) == 1 && len(parts[0]) == len("20260318") {
		parts = []string{parts[0][:4], parts[0][4:6], parts[0][6:]}
	}
	if len(parts) == 3 && len(parts[0]) == len("2026") {
		date.Year, _ = strconv.Atoi(parts[0])
		date.Month, _ = strconv.Atoi(parts[1])
		date.Day, _ = strconv.Atoi(parts[2])
	}
	return date, true
}

// InkjetDate returns the date with which a line starts. Eight digits that make
// no date are taken for another number.
func (l *Label) InkjetDate(line Span) (Date, bool) {
	date, ok := l.dateAt(l.Inner(line).Start, line.End)
	if ok && strings.Trim(date.Of(l.Cased), "0123456789") == "" {
		_, ok = date.Time()
	}
	return date, ok
}

// ProductionDate reports whether the label gives a production date, and returns
// it unless there is only a pointer.
func (l *Label) ProductionDate() (date Date, given bool) {
	for h := range l.Of(dict.ProductionDate) {
		if date, ok := first(l.Dates(h.Value)); ok {
			return date, true
		}
		given = given || l.Points(h)
	}
	for line := range l.FreeLines() {
		if date, ok := l.InkjetDate(line.Span); ok {
			return date, true
		}
	}
	return Date{}, given
}

// Points reports whether a heading's value is a pointer, or is blank after a remark that is one.
func (l *Label) Points(h *Heading) bool {
	return l.IsPointer(l.pastDateOrder(h.Value)) || l.IsBlank(h.Value) && l.IsPointer(Span{Start: h.Keyword.End, End: h.End})
}

// pastDateOrder returns a value without the 日/月/年 that opens it.
func (l *Label) pastDateOrder(value Span) Span {
	value.Start = min(value.End, l.wordAt(l.terms.DateOrder, l.Inner(value).Start))
	return value
}

// GivesShelfLife reports whether a heading's value is a duration, a date, a pointer or 长期.
func (l *Label) GivesShelfLife(h *Heading) bool {
	return l.HasDuration(h.First) || l.Points(h) || l.HasDate(h.Value) || l.terms.Indefinite.In(l.Key(h.First))
}

// Duration is a shelf life.
type Duration struct {
	Span
	Months, Days float64
}

const daysInMonth = 30

// InMonths returns the duration with 30 days to the month.
func (d Duration) InMonths() float64 { return d.Months + d.Days/daysInMonth }

// After returns the day on which the duration ends. Months stop at the month's end.
func (d Duration) After(start time.Time) time.Time {
	months, part := math.Modf(d.Months)
	first := time.Date(start.Year(), start.Month()+time.Month(months), 1, 0, 0, 0, 0, time.UTC)
	day := min(start.Day(), first.AddDate(0, 1, -1).Day())
	return first.AddDate(0, 0, day-1+int(d.Days+part*daysInMonth))
}

// Durations yields the durations that start within a span.
func (l *Label) Durations(within Span) iter.Seq[Duration] {
	return func(yield func(Duration) bool) {
		for i := within.Start; i < within.End; {
			_, next := l.After(i)
			if date, ok := l.dateAt(i, len(l.Cased)); ok {
				next = date.End
			} else if duration, ok := l.durationAt(i); ok {
				if !yield(duration) {
					return
				}
				next = duration.End
			} else if number, ok := l.numberAt(i); ok {
				next = l.afterYear(number)
			}
			i = next
		}
	}
}

// afterYear steps over a number, and over the month of 2026年12月, which is no duration.
func (l *Label) afterYear(number Number) int {
	if end := l.wordAt(l.terms.Year, number.End); end > number.End {
		if month, ok := l.numberAt(end); ok {
			return month.End
		}
	}
	return number.End
}

// durationAt reads 45天, 十二个月, 一年半 or 1年6个月.
func (l *Label) durationAt(i int) (Duration, bool) {
	duration, ok := l.periodAt(i)
	if !ok || !l.Precedes(l.terms.Year, duration.End) {
		return duration, ok
	}
	if more, ok := l.periodAt(duration.End); ok && 0 < more.Months && more.Months < 12 {
		duration.End, duration.Months = more.End, duration.Months+more.Months
	} else if half, ok := text.ReadNumber(l.Keyed[duration.End:]); ok && half.Words && half.Value == 0.5 {
		duration.End, duration.Months = duration.End+half.Len, duration.Months+6
	}
	return duration, true
}

func (l *Label) periodAt(i int) (Duration, bool) {
	const mostYears, mostOfAny = 100, 100_000
	number, ok := l.numberAt(i)
	if !ok && l.chineseAt(i) {
		var spelt text.Number
		spelt, ok = text.ReadNumber(l.Keyed[i:])
		number = Number{Span{Start: i, End: i + spelt.Len}, spelt.Value}
	}
	if !ok || number.Value > mostOfAny {
		return Duration{}, false
	}
	for _, unit := range [...]struct {
		words        match.Words
		months, days float64
	}{{l.terms.Month, 1, 0}, {l.terms.Day, 0, 1}, {l.terms.Year, 12, 0}, {l.terms.Week, 0, 7}, {l.terms.Hour, 0, 1.0 / 24}} {
		if end := l.wordAt(unit.words, number.End); end > number.End && (unit.months < 12 || number.Value <= mostYears) {
			return Duration{Span{Start: i, End: end}, number.Value * unit.months, number.Value * unit.days}, true
		}
	}
	return Duration{}, false
}

// PointsVaguely reports whether a value points to the pack and to no place on it.
func (l *Label) PointsVaguely(value Span) bool {
	start := l.Inner(l.pastDateOrder(value)).Start
	pointer := l.wordAt(l.terms.VaguePointer, start)
	end := l.wordAt(l.terms.VaguePlace, pointer)
	if pointer == start || end == pointer {
		return false
	}
	rest := l.Inner(Span{Start: end, End: value.End})
	if rest.Empty() {
		return true
	}
	return (rest.Start > end || l.Gaps[end] != match.None) && !l.Follows(l.terms.PlacePart, rest.Start)
}

// HasDuration reports whether a duration starts within a span.
func (l *Label) HasDuration(within Span) bool { return exists(l.Durations(within)) }
