package calendar_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/proviso/proviso/deadline/calendar"
	"github.com/proviso/proviso/lang"
)

type fataler interface {
	Helper()
	Fatal(args ...any)
}

func moment(t fataler, typed string) calendar.Moment {
	t.Helper()
	m, err := calendar.Parse(typed, lang.English)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func named(t fataler, name string) *calendar.Calendar {
	t.Helper()
	c, err := calendar.New(name, nil)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func count(t fataler, event string, p calendar.Period, c *calendar.Calendar) calendar.Reckoning {
	t.Helper()
	r, err := calendar.Count(moment(t, event), p, c)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func after(value float64, unit calendar.Unit) calendar.Period {
	return calendar.Period{Value: value, Unit: unit}
}

func before(value float64, unit calendar.Unit) calendar.Period {
	return calendar.Period{Value: value, Unit: unit, Backward: true}
}

func TestCount(t *testing.T) {
	const hour, day, business, week, month, year = calendar.Hour, calendar.Day, calendar.BusinessDay, calendar.Week, calendar.Month, calendar.Year
	inclusive := func(p calendar.Period) calendar.Period { p.Inclusive = true; return p }
	clearDays := func(p calendar.Period) calendar.Period { p.Clear = true; return p }
	for _, c := range []struct {
		name, calendar, event string
		period                calendar.Period
		date, rolled          string
	}{
		{"the day of the event is left out", "cn", "2026-03-02", after(28, day), "2026-03-30", ""},
		{"a Saturday rolls to Monday", "cn", "2026-03-06", after(15, day), "2026-03-21", "2026-03-23"},
		{"the first day of a break", "cn", "2026-09-03", after(28, day), "2026-10-01", "2026-10-08"},
		{"no calendar, no roll-over", "", "2026-09-03", after(28, day), "2026-10-01", ""},
		{"inside the Spring Festival", "cn", "2026-01-20", after(28, day), "2026-02-17", "2026-02-24"},
		{"a make-up Saturday stays", "cn", "2026-09-26", after(14, day), "2026-10-10", ""},
		{"rolls onto a make-up Sunday", "cn", "2025-12-18", after(14, day), "2026-01-01", "2026-01-04"},
		{"the same in 2027", "cn", "2027-01-08", after(28, day), "2027-02-05", "2027-02-14"},
		{"no 31 February", "cn", "2025-01-31", after(1, month), "2025-02-28", ""},
		{"the same day number, not the month's end", "cn", "2026-04-30", after(3, month), "2026-07-30", ""},
		{"no 31 April", "cn", "2026-01-31", after(3, month), "2026-04-30", ""},
		{"a year from a leap day", "cn", "2024-02-29", after(1, year), "2025-02-28", ""},
		{"hours run through holidays", "cn", "2026-09-30 15:00", after(48, hour), "2026-10-02T15:00", ""},
		{"business days with a make-up day", "cn", "2026-09-30", after(5, business), "2026-10-13", ""},
		{"business days with no holidays", "weekdays", "2026-09-30", after(5, business), "2026-10-07", ""},
		{"business days across the Spring Festival", "cn", "2026-02-12", after(3, business), "2026-02-24", ""},
		{"backwards never rolls later", "cn", "2026-10-19", before(14, day), "2026-10-05", ""},
		{"months backwards", "cn", "2026-05-31", before(3, month), "2026-02-28", ""},
		{"business days backwards", "cn", "2026-10-09", before(3, business), "2026-09-29", ""},
		{"Dodds v Walker", "gb", "1978-09-30", after(4, month), "1979-01-30", ""},
		{"days before", "gb", "2022-10-25", before(4, day), "2022-10-21", ""},
		{"clear days before", "gb", "2022-10-25", clearDays(before(4, day)), "2022-10-20", ""},
		{"weeks before", "gb", "2012-10-01", before(4, week), "2012-09-03", ""},

		{"a month from 31 January", "", "2026-01-31", after(1, month), "2026-02-28", ""},
		{"a worked Saturday, then eight days off", "cn", "2017-09-29", after(2, business), "2017-10-09", ""},
		{"a make-up day that the library lacks", "cn", "2013-10-11", after(1, business), "2013-10-12", ""},
		{"Christmas and its substitute day", "gb", "2026-12-24", after(1, business), "2026-12-29", ""},
		{"New Year observed in the year before", "us", "2027-12-30", after(1, business), "2028-01-03", ""},
		{"Thanksgiving", "US", "2026-11-12", after(14, day), "2026-11-26", "2026-11-27"},
		{"clear business days before", "weekdays", "2026-09-07", clearDays(before(2, business)), "2026-09-02", ""},
		{"clear days after give no extra day", "", "2026-09-03", clearDays(after(7, day)), "2026-09-10", ""},
		{"the day of the event counted in", "", "2026-09-03", inclusive(after(7, day)), "2026-09-09", ""},
		{"a business day counted in", "weekdays", "2026-09-03", inclusive(after(2, business)), "2026-09-04", ""},
		{"a Saturday is not counted in", "weekdays", "2026-09-05", inclusive(after(2, business)), "2026-09-08", ""},
		{"a month that begins with its event", "", "2026-03-15", inclusive(after(1, month)), "2026-04-14", ""},
		{"and has no matching day", "", "2026-01-31", inclusive(after(1, month)), "2026-02-28", ""},
		{"a month and a half", "", "2026-03-10", after(1.5, month), "2026-04-25", ""},
		{"half a year", "", "2026-08-31", after(0.5, year), "2027-02-28", ""},
		{"part of a day after", "", "2026-09-03", after(1.5, day), "2026-09-04", ""},
		{"part of a day before", "", "2026-09-03", before(1.5, day), "2026-09-01", ""},
		{"twenty minutes", "", "2026-09-03 23:50", after(1.0/3, hour), "2026-09-04T00:10", ""},
		{"hours keep their zone", "", "2026-09-03T08:00+08:00", before(24, hour), "2026-09-02T08:00+08:00", ""},
		{"days ignore the time", "", "2026-09-03T23:30-05:00", after(1, day), "2026-09-04", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := count(t, c.event, c.period, named(t, c.calendar))
			if r.Date.String() != c.date || r.Rolled.String() != c.rolled || len(r.MissingYears) > 0 {
				t.Errorf("got %q rolled %q, no data for %v; want %q rolled %q", r.Date, r.Rolled, r.MissingYears, c.date, c.rolled)
			}
		})
	}
}

func TestDayOffIsNamedWithTheWorkingDayBefore(t *testing.T) {
	r := count(t, "2026-10-19", before(14, calendar.Day), named(t, "cn"))
	if !r.DayOff || r.Holiday.ZH != "国庆节" || r.Holiday.EN != "National Day" || r.WorkingDayBefore.String() != "2026-09-30" {
		t.Errorf("got %+v", r)
	}
}

func TestYearWithoutDataIsSaid(t *testing.T) {
	for event, want := range map[string][]int{"2090-09-29": {2090}, "2001-09-28": {2001}, "2090-12-29": {2090, 2091}} {
		if got := count(t, event, after(2, calendar.BusinessDay), named(t, "cn")).MissingYears; !slices.Equal(got, want) {
			t.Errorf("%s: no data for %v, want %v", event, got, want)
		}
	}
}

func TestCountRefuses(t *testing.T) {
	for want, p := range map[error]calendar.Period{
		calendar.ErrNeedsCalendar: after(5, calendar.BusinessDay),
		calendar.ErrNeedsTime:     after(48, calendar.Hour),
		calendar.ErrLength:        after(1e15, calendar.Day),
	} {
		if _, err := calendar.Count(moment(t, "2026-09-03"), p, nil); !errors.Is(err, want) {
			t.Errorf("%+v: got %v, want %v", p, err, want)
		}
	}
	if _, err := calendar.New("atlantis", nil); err == nil {
		t.Error("an unknown calendar was accepted")
	}
}

func TestEveryCalendarHasHolidays(t *testing.T) {
	for _, name := range calendar.Names() {
		end := count(t, "2025-12-31", after(261, calendar.BusinessDay), named(t, name)).Date.String()
		if plain := end == "2026-12-31"; plain != (name == calendar.Weekdays) || end > "2027-01-31" {
			t.Errorf("%s: the 261st business day of 2026 is %s", name, end)
		}
	}
}

func TestBusinessDaysThereAndBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := named(t, rapid.SampledFrom(calendar.Names()).Draw(t, "calendar"))
		day := time.Date(2010, 1, rapid.IntRange(1, 6000).Draw(t, "day"), 0, 0, 0, 0, time.UTC)
		n := float64(rapid.IntRange(1, 90).Draw(t, "n"))
		start := count(t, day.Format(time.DateOnly), after(1, calendar.BusinessDay), c).Date
		end := count(t, start.String(), after(n, calendar.BusinessDay), c)
		if back := count(t, end.Date.String(), before(n, calendar.BusinessDay), c).Date; end.DayOff || back != start {
			t.Fatalf("%s, %v business days on, is %+v, and back is %s", start, n, end, back)
		}
	})
}

func Example() {
	china, _ := calendar.New("cn", nil)
	event, _ := calendar.Parse("2026年9月3日", lang.English)
	end, _ := calendar.Count(event, calendar.Period{Value: 28, Unit: calendar.Day}, china)
	fmt.Println(end.Date, end.Holiday.EN, end.Rolled)
	// Output: 2026-10-01 National Day 2026-10-08
}

func BenchmarkCount(b *testing.B) {
	china, event := named(b, "cn"), moment(b, "2026-09-30")
	for b.Loop() {
		if _, err := calendar.Count(event, after(20, calendar.BusinessDay), china); err != nil {
			b.Fatal(err)
		}
	}
}
