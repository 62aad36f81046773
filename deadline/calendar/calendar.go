// Package calendar turns an event and a period into a due date. It knows which
// days are worked in mainland China and some other places, takes a user's own
// holiday list, and reads dates as people type them.
package calendar

import (
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/lang"
)

// Weekdays names the calendar of Monday to Friday with no holidays.
const Weekdays = "weekdays"

// Calendar says which days are worked. It never changes once made, so
// goroutines may share it.
type Calendar struct {
	place place
	own   *Holidays
}

// Names lists the built-in calendars.
func Names() []string {
	var names []string
	for _, p := range places() {
		names = append(names, p.name)
	}
	return names
}

// New returns the built-in calendar of that name with own, which may be nil,
// laid over it. A holiday list alone is laid over Weekdays. With neither there
// is no calendar, and New returns nil.
func New(name string, own *Holidays) (*Calendar, error) {
	key := strings.ToLower(strings.TrimSpace(name))
	switch {
	case key == "" && own == nil:
		return nil, nil //nolint:nilnil // Count takes a nil calendar.
	case key == "":
		key = Weekdays
	}
	for _, p := range places() {
		if p.name == key || slices.Contains(p.aliases, key) {
			return &Calendar{place: p, own: own}, nil
		}
	}
	return nil, invalid.Field("calendar", "%q is not a built-in calendar: use one of %s, or give your own holiday list",
		name, strings.Join(Names(), ", "))
}

// Name is the built-in calendar's name, with "+holidays" if a list lies over it.
func (c *Calendar) Name() string {
	if c.own != nil {
		return c.place.name + "+holidays"
	}
	return c.place.name
}

// Title describes the calendar to a reader.
func (c *Calendar) Title(l lang.Lang) string {
	switch {
	case c.own == nil:
		return c.place.title.In(l)
	case c.place.year == nil:
		return l.Pick("your own holiday list", "自定义节假日表")
	}
	return c.place.title.In(l) + l.Pick(", with your own holiday list", "，另加自定义节假日表")
}

// date is a day with no time or zone, fit to be a map key.
type date struct {
	year  int
	month time.Month
	day   int
}

func dateOf(t time.Time) date {
	year, month, day := t.Date()
	return date{year, month, day}
}

// exception is a day that breaks the pattern of the week: a holiday, or a
// weekend day that is worked to make up for one.
type exception struct {
	name   lang.Text
	worked bool
}

// almanac answers the questions of one count. It loads each year once and
// remembers the years for which it had nothing.
type almanac struct {
	*Calendar
	years   map[int]map[date]exception
	missing map[int]bool
}

func (c *Calendar) open() *almanac {
	return &almanac{Calendar: c, years: map[int]map[date]exception{}, missing: map[int]bool{}}
}

// lookUp reports whether t is worked, and names the holiday if it is one.
func (a *almanac) lookUp(t time.Time) (worked bool, holiday lang.Text) {
	day := dateOf(t)
	listed := a.year(day.year)
	if day.month == time.December && day.day >= 29 && a.place.announced {
		a.year(day.year + 1) // the New Year break and its make-up days come with next year's notice
	}
	if a.own != nil {
		if e, ok := a.own.days[day]; ok {
			return e.worked, e.name
		}
	}
	if e, ok := listed[day]; ok {
		return e.worked, e.name
	}
	if a.own != nil && len(a.own.weekend) > 0 {
		return !slices.Contains(a.own.weekend, t.Weekday()), lang.Text{}
	}
	return !isWeekend(t), lang.Text{}
}

func (a *almanac) year(year int) map[date]exception {
	days, loaded := a.years[year]
	if loaded {
		return days
	}
	if a.place.year != nil {
		days = a.place.year(year)
	}
	a.years[year] = days
	expected := a.place.year != nil || a.own != nil
	if expected && len(days) == 0 && (a.own == nil || !a.own.years[year]) {
		a.missing[year] = true
	}
	return days
}

// nextWorkingDay returns the nearest working day after t, or before it if step is -1.
func (a *almanac) nextWorkingDay(t time.Time, step int) time.Time {
	for {
		t = t.AddDate(0, 0, step)
		if worked, _ := a.lookUp(t); worked {
			return t
		}
	}
}

func (a *almanac) missingYears() []int { return slices.Sorted(maps.Keys(a.missing)) }

func isWeekend(t time.Time) bool {
	return t.Weekday() == time.Saturday || t.Weekday() == time.Sunday
}
