package report

import (
	"cmp"
	"slices"
	"strings"

	"github.com/proviso/proviso/deadline/calendar"
	"github.com/proviso/proviso/lang"
)

// FirstDate is the earliest day on which the bar may fall, or "".
func (e barEntry) FirstDate() string {
	if e.Due == nil {
		return ""
	}
	return cmp.Or(e.Due.AmendedDate, e.Due.Date)
}

// DueLine gives the bar's dates, the earliest first.
func (e barEntry) DueLine() string {
	due, l := e.Due, e.lang
	if due == nil {
		return ""
	}
	line := cmp.Or(shownDate(due.Date, l), due.Rule)
	if due.RolledDate != "" {
		line += l.Sprintf(" (may roll to %s)", "（可能顺延至 %s）", shownDate(due.RolledDate, l))
	}
	if due.AmendedDate != "" {
		line = l.Sprintf("%s if amended; otherwise %s", "按修改后的期限为 %s；否则为 %s", shownDate(due.AmendedDate, l), line)
	}
	if due.Provisional {
		line += l.Pick(", provisional", "，暂定")
	}
	return line
}

// Counting says how the due date was reached.
func (e barEntry) Counting() []labelled {
	due, l := e.Due, e.lang
	if due == nil {
		return nil
	}
	lines := []labelled{{l.Pick("Event", "事件"), joinPresent(l.Pick(": ", "："), shownDate(due.Event, l), e.Trigger)}}
	if due.Date != "" {
		lines = append(lines, labelled{l.Pick("Rule", "算法"), due.Rule}, labelled{l.Pick("Calendar", "日历"), calendarName(due.Calendar, l)})
	}
	for _, d := range due.Definitions {
		quote := unwrapped(d.Text)
		if !strings.HasPrefix(quote, d.Clause) {
			quote += " " + bracketed(d.Clause)
		}
		lines = append(lines, labelled{l.Pick("Contract", "约定"), quote})
	}
	for _, note := range due.Notes {
		lines = append(lines, labelled{l.Pick("Note", "注意"), note})
	}
	return lines
}

// dated returns the entries that have an event, the earliest date first.
func dated(entries []barEntry) []barEntry {
	entries = slices.DeleteFunc(slices.Clone(entries), func(e barEntry) bool { return e.Due == nil })
	slices.SortStableFunc(entries, func(a, b barEntry) int {
		const last = "9999"
		return cmp.Compare(cmp.Or(a.FirstDate(), last), cmp.Or(b.FirstDate(), last))
	})
	return entries
}

func shownDate(iso string, l lang.Lang) string {
	moment, err := calendar.Parse(iso, l)
	if err != nil {
		return iso
	}
	return moment.Display(l)
}
