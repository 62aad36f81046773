package calendar

import (
	"time"

	"github.com/proviso/proviso/lang"
)

// Moment is a day, or a time on a day. A time is what the clock on the wall
// showed, unless it was typed with its offset from UTC.
type Moment struct {
	t            time.Time
	timed, zoned bool
}

// IsZero reports whether m is no date at all.
func (m Moment) IsZero() bool { return m.t.IsZero() }

// Time returns m as a time: in UTC if it has no zone, and at midnight if it has no time.
func (m Moment) Time() time.Time { return m.t }

// Timed reports whether m has a time of day.
func (m Moment) Timed() bool { return m.timed }

// Zoned reports whether m has an offset from UTC.
func (m Moment) Zoned() bool { return m.zoned }

// Day returns m without its time.
func (m Moment) Day() Moment {
	year, month, day := m.t.Date()
	return Moment{t: time.Date(year, month, day, 0, 0, 0, 0, time.UTC)}
}

// String writes m in ISO 8601, such as 2026-09-03 or 2026-09-03T15:00, and the
// zero Moment as "". Parse reads it back.
func (m Moment) String() string {
	switch {
	case m.IsZero():
		return ""
	case m.timed:
		return m.t.Format(time.DateOnly + "T" + m.clockLayout())
	}
	return m.t.Format(time.DateOnly)
}

// Display writes m for a reader, with its day of the week.
func (m Moment) Display(l lang.Lang) string {
	s := m.t.Format(time.DateOnly) + " " + l.Pick(m.t.Format("Mon"), "周"+string([]rune("日一二三四五六")[m.t.Weekday()]))
	if m.timed {
		s += " " + m.t.Format(m.clockLayout())
	}
	return s
}

func (m Moment) clockLayout() string {
	layout := "15:04"
	if m.t.Second() != 0 {
		layout += ":05"
	}
	if m.zoned {
		layout += "Z07:00"
	}
	return layout
}
