package cli

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"strings"
	"time"

	ics "github.com/arran4/golang-ical"

	"github.com/proviso/proviso/deadline"
	"github.com/proviso/proviso/deadline/calendar"
	"github.com/proviso/proviso/internal/report"
	"github.com/proviso/proviso/internal/sheet"
	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/lang"
)

// dateFlags say when events happened and which days are worked.
type dateFlags struct {
	Event    []string `sep:"none" help:"When a bar's trigger happened, by the id of the bar or its clause. Add a time for a period in hours." placeholder:"ID=DATE"`
	Events   string   `help:"A register (XLSX or CSV) with its event dates filled in." placeholder:"FILE"`
	Calendar string   `help:"Which days are worked: weekdays, cn, gb, us and others. Business days need one." placeholder:"NAME"`
	Holidays string   `help:"Your own holidays (text, CSV, XLSX or iCalendar), laid over the calendar." placeholder:"FILE"`
	Matter   string   `help:"Names a claim in calendar entries, so that they do not replace those of another claim under the same bars." placeholder:"NAME"`
}

// loadedDates holds the events of each file, and the rows of the sheet that gave them.
type loadedDates struct {
	calendar *calendar.Calendar
	events   map[string]map[string]string
	rows     map[string]report.EventRows
}

func (f dateFlags) hasEvents() bool { return len(f.Event) > 0 || f.Events != "" }

func (f dateFlags) load(con *console, files []string, encoding string, l lang.Lang) (dates loadedDates, err error) {
	var own *calendar.Holidays
	if f.Holidays != "" {
		if own, err = readHolidays(con, f.Holidays, encoding, l); err != nil {
			return dates, fmt.Errorf("%s: %w", f.Holidays, err)
		}
	}
	if dates.calendar, err = calendar.New(f.Calendar, own); err != nil {
		return dates, err
	}
	dates.events = map[string]map[string]string{}
	if f.Events != "" {
		if err := dates.readSheet(con, f.Events, files, encoding, l); err != nil {
			return dates, fmt.Errorf("%s: %w", f.Events, err)
		}
	}
	if len(f.Event) == 0 || len(files) == 0 {
		return dates, nil
	}
	if len(files) > 1 {
		return dates, errors.New("--event dates one contract; for several, export their register and use --events")
	}
	events, err := typedEvents(f.Event)
	if fromSheet := dates.events[files[0]]; fromSheet != nil {
		maps.Copy(fromSheet, events)
		events = fromSheet
	}
	dates.events[files[0]] = events
	return dates, err
}

func typedEvents(flags []string) (map[string]string, error) {
	events := map[string]string{}
	for _, flag := range flags {
		// Windows' command prompt passes single quotes on.
		id, date, ok := strings.Cut(strings.ReplaceAll(strings.Trim(flag, "'"), "＝", "="), "=")
		if id = deadline.EventKey(id); !ok || id == "" {
			return nil, fmt.Errorf("--event %q: write the bar's id and a date, as in --event '20.1#2=2026-09-03'", flag)
		}
		if earlier, ok := events[id]; ok && earlier != date {
			return nil, fmt.Errorf("--event: %s is given two dates; date each claim in a run of its own", id)
		}
		events[id] = date
	}
	return events, nil
}

func (d *loadedDates) readSheet(con *console, path string, files []string, encoding string, l lang.Lang) error {
	data, err := con.readFile(path)
	if err != nil {
		return err
	}
	rows, err := report.ReadEvents(data, encoding, l)
	if err != nil {
		return err
	}
	if d.rows, err = rows.ByFile(files); err != nil {
		return err
	}
	for _, file := range files {
		if d.events[file], err = d.rows[file].Events(); err != nil {
			return err
		}
	}
	return nil
}

func readHolidays(con *console, path, encoding string, l lang.Lang) (*calendar.Holidays, error) {
	data, err := con.readFile(path)
	if err != nil {
		return nil, err
	}
	var rows [][]string
	switch {
	case sheet.Supported(path):
		rows, err = sheetRows(data, encoding)
	case strings.EqualFold(filepath.Ext(path), ".ics"):
		rows, err = calendarRows(data)
	default:
		rows, err = textRows(data, encoding)
	}
	if err != nil {
		return nil, err
	}
	return calendar.ReadHolidays(rows, l)
}

func textRows(data []byte, encoding string) (rows [][]string, err error) {
	source, err := text.Decode(data, encoding)
	for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(source)) {
		rows = append(rows, strings.Split(line, "\t"))
	}
	return rows, err
}

// sheetRows keeps each row of a sheet at its number, for the sake of messages.
func sheetRows(data []byte, encoding string) (rows [][]string, err error) {
	grids, err := sheet.Read(data, encoding, []sheet.Column{
		{Key: "date", Headings: []string{"Date", "日期"}},
		{Key: "from", Headings: []string{"From", "Start", "Start date", "First day", "开始日期"}},
	})
	for _, grid := range grids {
		if grid.Header != nil {
			rows = append(rows, grid.Header)
		}
		for _, row := range grid.Rows {
			rows = append(rows, make([][]string, max(0, row.Number-1-len(rows)))...)
			rows = append(rows, row.Cells)
		}
	}
	return rows, err
}

// calendarRows writes each entry of an iCalendar file as a range of days and its name.
func calendarRows(data []byte) (rows [][]string, err error) {
	file, err := ics.ParseCalendar(bytes.NewReader(bytes.TrimPrefix(data, []byte("\ufeff"))))
	if err != nil {
		return nil, fmt.Errorf("not a valid iCalendar file: %w", err)
	}
	for _, entry := range file.Events() {
		name := ""
		if summary := entry.GetProperty(ics.ComponentPropertySummary); summary != nil {
			name = summary.Value
		}
		first, err := entry.GetAllDayStartAt()
		if err != nil || entry.HasProperty(ics.ComponentPropertyRrule) || entry.HasProperty(ics.ComponentPropertyDuration) {
			return nil, fmt.Errorf("the entry %q repeats or lacks plain dates: list each holiday with its own start and end", name)
		}
		last := first
		if end, err := entry.GetAllDayEndAt(); err == nil && end.After(first) {
			last = end.AddDate(0, 0, -1) // an entry ends at the start of the day after
		}
		rows = append(rows, []string{first.Format(time.DateOnly) + " to " + last.Format(time.DateOnly), name})
	}
	return rows, nil
}
