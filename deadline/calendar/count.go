package calendar

import (
	"errors"
	"math"
	"time"

	"github.com/proviso/proviso/lang"
)

// Unit is what a period is measured in.
type Unit string

// The units of a period.
const (
	Hour        Unit = "hour"
	Day         Unit = "day"
	BusinessDay Unit = "business_day"
	Week        Unit = "week"
	Month       Unit = "month"
	Year        Unit = "year"
)

// Period is a length of time and the way it is counted. By default the day of
// the event is left out and the last day is counted in.
type Period struct {
	Value float64
	Unit  Unit
	// Backward counts back from the event, as for advance notice.
	Backward bool
	// Clear leaves out the last day as well, which brings an advance notice
	// one day forward. It never lengthens a period that runs after its event.
	Clear bool
	// Inclusive makes the day of the event day 1 of a period that runs after it.
	Inclusive bool
}

// Reckoning is where a period ends.
type Reckoning struct {
	// Date is the day counted to, which is safe under any rule of roll-over.
	Date Moment
	// DayOff is true if Date is not worked. Holiday then names it, unless it
	// is a plain weekend day. Without a calendar only weekends are seen.
	DayOff  bool
	Holiday lang.Text
	// Rolled is the next working day, if Date is a day off that ends a period
	// counted forward.
	Rolled Moment
	// WorkingDayBefore is the last working day before Date, if that is a day off.
	WorkingDayBefore Moment
	// Rounded is true if a fraction was resolved towards the earlier date.
	Rounded bool
	// MissingYears lists the years that were consulted and have no holiday data.
	MissingYears []int
}

// What keeps a period from being counted.
var (
	ErrNeedsCalendar = errors.New("business days need a calendar")
	ErrNeedsTime     = errors.New("hours need the time of the event")
	ErrLength        = errors.New("a period must be longer than nothing and at most 100 years")
)

// Count returns the end of a period that runs from an event. The calendar may
// be nil, unless the period is in business days.
func Count(event Moment, p Period, c *Calendar) (Reckoning, error) {
	switch {
	case !(p.Value > 0 && p.Value <= p.Unit.inACentury()):
		return Reckoning{}, ErrLength
	case p.Unit == Hour && !event.timed:
		return Reckoning{}, ErrNeedsTime
	case p.Unit == Hour:
		span := time.Duration(p.Value*float64(time.Hour)) * time.Duration(p.step())
		event.t = event.t.Add(span.Round(time.Second))
		return Reckoning{Date: event}, nil
	case p.Unit == BusinessDay && c == nil:
		return Reckoning{}, ErrNeedsCalendar
	}

	start := event.Day().t
	if p.Inclusive && !p.Backward && p.Unit == BusinessDay {
		start = start.AddDate(0, 0, -1)
	}
	months, days, rounded := p.split()
	if c == nil {
		end := p.advance(start, months, days)
		return Reckoning{Date: Moment{t: end}, DayOff: isWeekend(end), Rounded: rounded}, nil
	}
	a, end := c.open(), start
	if p.Unit == BusinessDay {
		for range days {
			end = a.nextWorkingDay(end, p.step())
		}
	} else {
		end = p.advance(start, months, days)
	}
	r := a.settle(end, p.Backward)
	r.Rounded = rounded
	return r, nil
}

// settle describes the last day of a period. One counted backwards never rolls
// later, since that would shorten the notice.
func (a *almanac) settle(end time.Time, backward bool) Reckoning {
	r := Reckoning{Date: Moment{t: end}}
	if worked, holiday := a.lookUp(end); !worked {
		r.DayOff, r.Holiday = true, holiday
		r.WorkingDayBefore = Moment{t: a.nextWorkingDay(end, -1)}
		if !backward {
			r.Rolled = Moment{t: a.nextWorkingDay(end, 1)}
		}
	}
	r.MissingYears = a.missingYears()
	return r
}

func (u Unit) inACentury() float64 {
	switch u {
	case Hour:
		return 100 * 366 * 24
	case Day, BusinessDay:
		return 100 * 366
	case Week:
		return 100 * 53
	case Month:
		return 100 * 12
	case Year:
		return 100
	}
	return 0
}

func (p Period) step() int {
	if p.Backward {
		return -1
	}
	return 1
}

// split gives the period as whole months and days. Half a month is 15 days.
func (p Period) split() (months, days int, rounded bool) {
	length := p.Value
	switch p.Unit {
	case Week:
		length *= 7
	case Month, Year:
		if p.Unit == Year {
			length *= 12
		}
		whole, fraction := math.Modf(length)
		months, length, rounded = int(whole), 30*fraction, fraction != 0
	case Hour, Day, BusinessDay:
	}
	whole := math.Floor(length)
	if p.Backward {
		whole = math.Ceil(length)
	}
	days = int(whole)
	if p.Backward && p.Clear {
		days++
	}
	return months, days, rounded || whole != length
}

func (p Period) advance(start time.Time, months, days int) time.Time {
	end := addMonths(start, months*p.step())
	// A month that begins on 31 January has already ended on the last day of February.
	clamped := days == 0 && end.Day() != start.Day()
	if p.Inclusive && !p.Backward && !clamped && months+days > 0 {
		days--
	}
	return end.AddDate(0, 0, days*p.step())
}

// addMonths keeps the day of the month, or takes the last day of a shorter
// month, where time.AddDate would spill into the next.
func addMonths(t time.Time, months int) time.Time {
	first := time.Date(t.Year(), t.Month()+time.Month(months), 1, 0, 0, 0, 0, t.Location())
	last := first.AddDate(0, 1, -1).Day()
	return first.AddDate(0, 0, min(t.Day(), last)-1)
}
