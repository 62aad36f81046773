package calendar_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/proviso/proviso/deadline/calendar"
	"github.com/proviso/proviso/lang"
)

// rowsOf parts lines at "|".
func rowsOf(list string) (rows [][]string) {
	for line := range strings.SplitSeq(list, "\n") {
		rows = append(rows, strings.Split(line, "|"))
	}
	return rows
}

func withList(t *testing.T, name, list string) *calendar.Calendar {
	t.Helper()
	own, err := calendar.ReadHolidays(rowsOf(list), lang.English)
	if err != nil {
		t.Fatal(err)
	}
	c, err := calendar.New(name, own)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// Each list has 13 to 15 October 2026 off and Saturday the 17th worked.
var holidayLists = []string{
	"2026-10-13\n2026-10-14\n2026-10-15\n2026-10-17 working day",
	"# site closure\n\n2026-10-13 to 2026-10-15 Shutdown\n# and then\n2026-10-17 make-up day\n",
	"Site holidays 2026\n\n#|Holiday|Date|Type\n1|Shutdown|13/10/2026|Non-working day\n2|Shutdown|14 Oct 2026|off\n3|Shutdown|10/15/2026|\n4||17-Oct-26|Workday",
	"From|To|Name\n46308|46310|Shutdown\n46312||worked",
	"2026-10-13|2026-10-14|2026-10-15\n2026-10-17|work",
	"2026-10-13, 2026-10-14; 2026-10-15\n2026-10-17,work",
	"2026年10月13日至15日 放假调休\n2026年10月17日（周六）上班",
	"节日|开始日期|结束日期|补班日期\n厂庆|2026/10/13|2026/10/15|2026/10/17",
	"日期|是否上班\n2026/10/13~2026/10/15|否\n2026/10/17|是",
	"date|isOffDay\n2026-10-13..2026-10-15|true\n2026-10-17|false",
}

func TestHolidayListsAsPeopleKeepThem(t *testing.T) {
	for _, list := range holidayLists {
		c := withList(t, "", list)
		if got := count(t, "2026-10-12", after(2, calendar.BusinessDay), c); got.Date.String() != "2026-10-17" || got.MissingYears != nil {
			t.Errorf("%q: got %+v", list, got)
		}
	}
}

func TestHolidayListNamesTheDay(t *testing.T) {
	for _, list := range []string{"2026-10-13 Founders' Day", "7|Tue|2026-10-13|Founders' Day", "Founders' Day: 13 Oct 2026"} {
		if got := count(t, "2026-10-12", after(1, calendar.Day), withList(t, "", list)).Holiday.EN; got != "Founders' Day" {
			t.Errorf("%q: the holiday is %q", list, got)
		}
	}
}

func TestHolidayListLiesOverACalendar(t *testing.T) {
	c := withList(t, "cn", "2026-10-08\n2026-10-10 放假\n2090-10-02")
	if got := count(t, "2026-09-30", after(2, calendar.BusinessDay), c).Date.String(); got != "2026-10-12" {
		t.Errorf("got %s", got)
	}
	if got := count(t, "2090-09-29", after(1, calendar.BusinessDay), c); got.Date.String() != "2090-10-03" || got.MissingYears != nil {
		t.Errorf("in a year that only the list has: %+v", got)
	}
}

func TestHolidayListSetsTheWeekendAndItsYears(t *testing.T) {
	c := withList(t, "", "weekend: Friday, Saturday\n2026-09-23")
	if got := count(t, "2026-09-03", after(1, calendar.BusinessDay), c).Date.String(); got != "2026-09-06" {
		t.Errorf("got %s", got)
	}
	if got := count(t, "2026-12-30", after(5, calendar.BusinessDay), c).MissingYears; !slices.Equal(got, []int{2027}) {
		t.Errorf("no data for %v", got)
	}
}

func TestHolidayListRefused(t *testing.T) {
	for list, reason := range map[string]string{
		"Date\n2026-01-01\n03/04/2026": `row 3: "03/04/2026" is ambiguous`,
		"2026-01-01\nChristmas":        "row 2",
		"25 December\n2026-01-01":      "row 1",
		"10月1日":                        "write year, month and day",
		"1-7 October 2026":             "each date in full",
		"2026-10-01 to 10-07":          "each date in full",
		"2026-10-01 to 07":             "each date in full",
		"2026-01-01|2026-05-01":        "separate rows",
		"2026-10-10|调休":                "放假 or 上班",
		"weekend: none":                "one to three days",
		"Holidays":                     "no dates",
	} {
		if _, err := calendar.ReadHolidays(rowsOf(list), lang.English); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("%q: got %v, want %q", list, err, reason)
		}
	}
}

func FuzzReadHolidays(f *testing.F) {
	for _, list := range holidayLists {
		f.Add(list)
	}
	f.Fuzz(func(t *testing.T, list string) {
		if _, err := calendar.ReadHolidays(rowsOf(list), lang.English); err != nil {
			return
		}
		if end := count(t, "2026-10-12", after(3, calendar.BusinessDay), withList(t, "", list)); end.DayOff {
			t.Errorf("business days ended on a day off: %+v", end)
		}
	})
}
