package report

import (
	"crypto/sha256"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"time"

	ics "github.com/arran4/golang-ical"

	"github.com/proviso/proviso/deadline"
	"github.com/proviso/proviso/deadline/calendar"
	"github.com/proviso/proviso/invalid"
)

// DeadlinesICS writes a calendar entry, with reminders, on the earliest date
// of each dated bar. An entry's UID leaves out its date, so that a corrected
// export replaces the old entry; matter, which may be "", keeps apart several
// claims under the same bar.
func DeadlinesICS(w io.Writer, contracts []Contract, matter string) error {
	file := ics.NewCalendarFor("proviso")
	file.SetMethod(ics.MethodPublish)
	taken := map[string]bool{}
	for _, c := range contracts {
		for _, e := range dated(c.entries(c.Register.Lang)) {
			if e.FirstDate() == "" {
				continue
			}
			uid := entryUID(matter, contractName(c), e)
			if taken[uid] { // the same form under the same name in another folder
				uid = entryUID(matter, c.Register.File, e)
			}
			taken[uid] = true
			if err := fillEntry(file.AddEvent(uid), c, e, matter); err != nil {
				return err
			}
		}
	}
	if len(taken) == 0 {
		return invalid.Input("no bar has a due date to put in a calendar: give an event for a bar that states a number")
	}
	return file.SerializeTo(w, ics.WithNewLineWindows)
}

func contractName(c Contract) string {
	base := filepath.Base(c.Register.File)
	return Plain(strings.TrimSuffix(base, filepath.Ext(base)))
}

func entryUID(matter, contract string, e barEntry) string {
	sum := sha256.Sum256([]byte(strings.Join([]string{matter, contract, e.ID, deadline.EventKey(e.Sentence)}, "\x00")))
	return fmt.Sprintf("%x@proviso", sum[:16])
}

func fillEntry(entry *ics.VEvent, c Contract, e barEntry, matter string) error {
	due, err := calendar.Parse(e.FirstDate(), e.lang)
	if err != nil {
		return err
	}
	event, err := calendar.Parse(e.Due.Event, e.lang)
	if err != nil {
		return err
	}
	entry.SetDtStampTime(event.Time()) // not the clock's, so that the same input gives the same bytes
	switch {
	case due.Zoned():
		entry.SetStartAt(due.Time())
	case due.Timed():
		entry.SetProperty(ics.ComponentPropertyDtStart, due.Time().Format("20060102T150405")) // the reader's local time
	default:
		entry.SetAllDayStartAt(due.Time())
		entry.SetAllDayEndAt(due.Time().AddDate(0, 0, 1))
	}
	summary := entrySummary(c, e, matter)
	entry.SetSummary(summary)
	entry.SetDescription(entryDescription(c, e))
	entry.SetTimeTransparency(ics.TransparencyTransparent)
	if e.Strictness == deadline.HardBar {
		entry.SetPriority(1)
	}
	if e.Due.Provisional {
		entry.SetStatus(ics.ObjectStatusTentative)
	}
	for _, trigger := range reminders(event, due) {
		alarm := entry.AddAlarm()
		alarm.SetAction(ics.ActionDisplay)
		alarm.SetTrigger(trigger)
		alarm.SetDescription(summary)
	}
	return nil
}

// reminders returns the alarms that fall after the event, the earliest first.
// A day's alarms ring at 09:00: a week before, the day before and on the day.
func reminders(event, due calendar.Moment) []string {
	type reminder struct {
		trigger string
		lead    time.Duration
	}
	const day = 24 * time.Hour
	choices := []reminder{{"-P6DT15H", 7 * day}, {"-PT15H", day}, {"PT9H", 0}}
	if due.Timed() {
		choices = []reminder{{"-P1D", day}, {"-PT2H", 2 * time.Hour}, {"-PT15M", 0}}
	}
	var triggers []string
	for _, choice := range choices {
		if available := due.Time().Sub(event.Time()); available <= 0 || available > choice.lead {
			triggers = append(triggers, choice.trigger)
		}
	}
	return triggers
}

func entrySummary(c Contract, e barEntry, matter string) string {
	const longest = 60
	task := []rune(e.Task())
	if len(task) > longest {
		task = append(task[:longest], '…')
	}
	var marks []string
	if e.Strictness == deadline.HardBar {
		marks = append(marks, e.lang.Pick("[HARD BAR]", "[硬性时限]"))
	}
	if len(e.ModelFields) > 0 {
		marks = append(marks, modelMark(e.lang))
	}
	if e.OCR {
		marks = append(marks, "[OCR]")
	}
	return joinPresent(" ", strings.Join(marks, " "), e.ID, string(task), bracketed(joinPresent(", ", contractName(c), Plain(matter))))
}

func entryDescription(c Contract, e barEntry) string {
	l := e.lang
	lines := []labelled{
		{l.Pick("Due", "到期"), e.DueLine()},
		{l.Pick("Clause", "条款"), joinPresent(" · ", c.Register.File, e.ID, e.Where())},
		{l.Pick("Time limit", "时限"), e.Limit + " (" + e.Level + ")"},
	}
	for _, amendment := range e.Amendments {
		lines = append(lines, labelled{l.Pick("Amended", "修改"), amendment})
	}
	lines = append(append(lines, e.Facts()...), e.Counting()...)
	for _, caution := range append(e.Cautions(), c.Register.Notices...) {
		lines = append(lines, labelled{l.Pick("Note", "注意"), caution})
	}
	return strings.Join(labelledLines(lines, l), "\n")
}
