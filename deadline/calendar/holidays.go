package calendar

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/lang"
)

// Limits of a holiday list.
const (
	maxHolidayRows = 20_000
	maxCellLength  = 2_000
	maxBreakDays   = 62
)

// Holidays is a user's own list of days off and of extra working days.
type Holidays struct {
	days    map[date]exception
	years   map[int]bool
	weekend []time.Weekday
}

// ReadHolidays reads a list from the rows of a sheet, or from lines of text as
// rows of one cell. A row holds a date or a range of dates, and may name the
// holiday or mark the day as worked ("working day", 补班). A row such as
// "weekend: Friday, Saturday" changes the weekly days off. Titles and headings
// may stand above the first date, and "#" starts a comment row. The error is
// an *invalid.Error, worded in l or else as the row at fault is.
func ReadHolidays(rows [][]string, l lang.Lang) (*Holidays, error) {
	if len(rows) > maxHolidayRows {
		return nil, invalid.Field("holidays", "the list has more than %d rows", maxHolidayRows)
	}
	r := holidayReader{list: &Holidays{days: map[date]exception{}, years: map[int]bool{}}}
	for i, row := range rows {
		if why := r.read(row); why != nil {
			typed := strings.Join(strings.Fields(strings.Join(row, " ")), " ")
			l = l.Or(typed)
			return nil, invalid.Field("holidays", l.Pick("row %d: %.80q %s", "第 %d 行：%.80q %s"), i+1, typed, why.In(l))
		}
	}
	if len(r.list.days) == 0 && len(r.list.weekend) == 0 {
		return nil, invalid.Field("holidays", "%s", l.Pick(
			"the list holds no dates: write one to a row, as in 2026-10-01", "表中没有日期：请每行写一个，如 2026-10-01"))
	}
	return r.list, nil
}

type holidayWords struct{ worked, off, weekend, until, yes, no, partialDate, bareDay, openRange *regexp.Regexp }

var words = sync.OnceValue(func() holidayWords {
	return holidayWords{
		worked:      regexp.MustCompile(`\b(?:is_?)?(?:work(?:ed|ing)?(?:[ _]?days?)?|make-?up|business day)\b|班|工作日`),
		off:         regexp.MustCompile(`\b(?:non|not|no)[- ]?(?:a )?(?:work|business)|off(?:\b|_?day)|(?:\b|is_?)holiday|非工作|不上班|[休放]假|休息|假日|假期`),
		weekend:     regexp.MustCompile(`^(?:weekends?|周末|每周休息日?)\D*$`),
		until:       regexp.MustCompile(`^ ?(?:\([^)]*\))? ?(?:-+|~|\.\.+|/|to|until|through|thru|至|到) ?$`),
		yes:         regexp.MustCompile(`^(?:y|yes|true|1|是)$`),
		no:          regexp.MustCompile(`^(?:n|no|false|0|否)$`),
		partialDate: regexp.MustCompile(`\d月\d|\b\d\d?[-/]\d\d?\b|\b\d\d?(?:st|nd|rd|th)?[- ](?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* \d\d?\b`),
		openRange:   regexp.MustCompile(`^ ?(?:\([^)]*\))? ?(?:-|~|\.\.|to|、|至|到) ?\d`),
		bareDay:     regexp.MustCompile(`(?:^|[^\d])\d\d?(?:st|nd|rd|th)? ?(?:-|~|to|and|&|,) ?$`),
	}
})

type holidayReader struct {
	list     *Holidays
	headings []string
}

// stretch is a day or a range of days in one cell.
type stretch struct {
	first, last time.Time
	column      int
}

func (r *holidayReader) read(row []string) *fault {
	cells := make([]string, len(row))
	for i, cell := range row {
		if len(cell) > maxCellLength {
			return &fault{EN: "is too long", ZH: "过长"}
		}
		cells[i] = strings.TrimSpace(normalise(cell))
	}
	line := strings.TrimSpace(strings.Join(cells, " "))
	switch {
	case line == "" || slices.Equal(cells, r.headings) || strings.HasPrefix(line, "#") && len(r.list.days) > 0:
		return nil
	case strings.HasPrefix(line, "#"):
		r.headings = cells // "#" also heads a column of row numbers
		return nil
	case words().weekend.MatchString(line):
		return r.readWeekend(line)
	}

	var stretches []stretch
	labels := make([]string, len(cells))
	for column, cell := range cells {
		found, label, why := splitCell(cell, column)
		if why != nil {
			return why
		}
		stretches, labels[column] = append(stretches, found...), label
	}
	if len(stretches) > 0 {
		return r.add(stretches, labels, holidayName(row, cells, labels))
	}
	if len(r.list.days) > 0 || words().partialDate.MatchString(line) {
		return notADate()
	}
	r.headings = cells
	return nil
}

func (r *holidayReader) readWeekend(line string) *fault {
	r.list.weekend = nil
	for _, groups := range patterns().weekday.FindAllStringSubmatch(line, -1) {
		r.list.weekend = append(r.list.weekend, weekdayOf(groups))
	}
	if n := len(r.list.weekend); n == 0 || n > 3 {
		return &fault{EN: "must name one to three days, as in: weekend: Friday, Saturday", ZH: "应列出一至三天，如：周末：周五、周六"}
	}
	return nil
}

// splitCell parts a cell into its dates and its other words.
func splitCell(cell string, column int) (found []stretch, label string, why *fault) {
	if m, ok := excelSerial(cell); ok {
		return []stretch{{m.Day().t, m.Day().t, column}}, "", nil
	}
	for {
		day, at, why := findDate(cell)
		if why != nil {
			return nil, "", why
		}
		if at.Empty() {
			break
		}
		before := cell[:at.Start]
		switch {
		case len(found) > 0 && words().until.MatchString(before):
			found[len(found)-1].last = day
		case words().bareDay.MatchString(before):
			return nil, "", incompleteRange()
		default:
			found, label = append(found, stretch{day, day, column}), label+" "+before
		}
		cell = cell[at.End:]
		if g := patterns().rangeEnd.FindStringSubmatch(cell); g != nil { // 2026年10月1日至7日
			month := number(g[1])
			if month == 0 {
				month = int(day.Month())
			}
			if found[len(found)-1].last, why = realDate(day.Year(), month, number(g[2])); why != nil {
				return nil, "", why
			}
			cell = cell[len(g[0]):]
		}
	}
	label = strings.TrimSpace(label + " " + cell)
	if len(found) > 0 && (words().partialDate.MatchString(label) || words().openRange.MatchString(cell)) {
		return nil, "", incompleteRange()
	}
	return found, strings.Trim(label, " ,;:-、"), nil
}

func incompleteRange() *fault {
	return &fault{EN: "must give each date in full, as in 2026-10-01 to 2026-10-07", ZH: "应写出每个完整的日期，如 2026-10-01 至 2026-10-07"}
}

// holidayName returns the first cell of a row that is neither a date nor a mere number.
func holidayName(row, cells, labels []string) string {
	for column, label := range labels {
		rest := patterns().weekday.ReplaceAllString(label, "")
		if !strings.ContainsFunc(rest, func(r rune) bool { return r >= 'a' }) {
			continue
		}
		if label == cells[column] {
			return strings.TrimSpace(row[column])
		}
		if view := text.Fold(row[column]); strings.Contains(view.Text, label) {
			start := strings.Index(view.Text, label)
			return view.Quote(text.Span{Start: start, End: start + len(label)})
		}
	}
	return ""
}

// add enters the dates of one row.
func (r *holidayReader) add(stretches []stretch, labels []string, name string) *fault {
	rowWorked, why := r.markedAsWorked(labels)
	if why != nil {
		return why
	}
	var off, worked []stretch
	for _, s := range stretches {
		if rowWorked || len(stretches) > 1 && saysWorked(r.heading(s.column)) {
			worked = append(worked, s)
		} else {
			off = append(off, s)
		}
	}
	if len(off) == 2 && off[0].column != off[1].column { // columns for the first and the last day
		off = []stretch{{first: off[0].first, last: off[1].last}}
	}
	for i, s := range slices.Concat(off, worked) {
		if s.last.Before(s.first) || s.last.After(s.first.AddDate(0, 0, maxBreakDays)) {
			return &fault{EN: "is a range that runs backwards or lasts over 62 days: write separate holidays on separate rows", ZH: "的起止日期颠倒或超过 62 天：不同的假期请分行填写"}
		}
		for day := s.first; !day.After(s.last); day = day.AddDate(0, 0, 1) {
			r.list.days[dateOf(day)] = exception{name: lang.Text{EN: name, ZH: name}, worked: i >= len(off)}
			r.list.years[day.Year()] = true
		}
	}
	return nil
}

// markedAsWorked reads a row's words, and its yes or no under a heading such as 是否上班.
func (r *holidayReader) markedAsWorked(labels []string) (bool, *fault) {
	for column, label := range labels {
		yes, no := words().yes.MatchString(label), words().no.MatchString(label)
		switch heading := r.heading(column); {
		case label == "调休":
			return false, &fault{EN: "may be a day off or a working day: write 放假 or 上班", ZH: "中的“调休”可指放假也可指上班：请写明“放假”或“上班”"}
		case saysWorked(label):
			return true, nil
		case (yes || no) && saysWorked(heading):
			return yes, nil
		case (yes || no) && words().off.MatchString(heading):
			return no, nil
		}
	}
	return false, nil
}

func (r *holidayReader) heading(column int) string {
	if column < len(r.headings) {
		return r.headings[column]
	}
	return ""
}

func saysWorked(label string) bool {
	return words().worked.MatchString(label) && !words().off.MatchString(label)
}
