package calendar_test

import (
	"strings"
	"testing"

	"github.com/proviso/proviso/deadline/calendar"
	"github.com/proviso/proviso/lang"
)

var typedDates = map[string][]string{
	"2026-09-03": {
		"2026-09-03", " 2026/9/3 ", "2026.09.03", "2026. 9. 3.", "20260903", "２０２６－０９－０３", "2026–09–03", "'2026-09-03", "46268",
		"3 September 2026", "3rd of Sept. 2026", "the 3rd day of September, 2026", "03-Sep-2026", "3-Sep-26", "03SEP2026",
		"September 3, 2026", "Sep. 3rd 2026", "Thursday, September 3, 2026", "Thu 3 Sep 2026", "2026-Sep-03",
		"2026年9月3日", "2026 年 09 月 03 号", "二〇二六年九月三日", "二零二六年九月三號", "2026年9月3日（星期四）", "2026-09-03 周四",
	},
	"2026-12-25": {"25/12/2026", "12/25/2026", "25.12.2026", "二○二六年十二月二十五日"},
	"2026-04-04": {"04/04/2026"},
	"2026-09-03T15:00": {
		"2026-09-03T15:00", "2026-09-03 15:00:00", "2026/9/3 3:00 PM", "3 Sep 2026 at 3pm", "3 p.m. on 3 September 2026", "46268.625",
		"2026年9月3日15时", "2026年9月3日 下午3点", "2026年9月3日15：00", "2026/9/3 下午 03:00:00", "2026-09-03 Thu 15:00", "2026年9月3日星期四十五时",
	},
	"2026-09-03T15:30":       {"2026年9月3日下午三点半", "2026年9月3日15时30分", "3 Sep 2026 15.30"},
	"2026-09-03T00:15":       {"Sep 3, 2026 12:15 AM"},
	"2026-09-03T12:00":       {"Sep 3, 2026 12:00 PM", "3 Sep 2026 noon", "2026年9月3日中午12点"},
	"2026-09-03T15:00:05Z":   {"2026-09-03T15:00:05.000Z", "2026-09-03 15:00:05 UTC"},
	"2026-09-03T15:00+08:00": {"2026-09-03T15:00:00+08:00", "2026-09-03 15:00 GMT+8"},
}

func TestParse(t *testing.T) {
	for want, forms := range typedDates {
		for _, typed := range forms {
			if got, err := calendar.Parse(typed, lang.English); err != nil || got.String() != want {
				t.Errorf("%q: got %q, %v; want %s", typed, got, err, want)
			}
		}
	}
}

func TestParseRefusesWithTheReason(t *testing.T) {
	for typed, reason := range map[string]string{
		"03/04/2026":               "it may be 3 April or 4 March. Write 2026-04-03 or 2026-03-04",
		"3.4.2026 15:00":           "ambiguous",
		"26/09/13":                 "which number is the year",
		"9/13/26":                  "which number is the year",
		"2026-02-29":               "does not exist",
		"2026-13-01":               "does not exist",
		"31/31/2026":               "does not exist",
		"0026-09-03":               "between the years",
		"9月3日":                     "write year, month and day",
		"3 Sep 15:00":              "write year, month and day",
		"2026-09":                  "write year, month and day",
		"2026":                     "write year, month and day",
		"last week":                "is not a date",
		"":                         "is not a date",
		"Fri 3 Sep 2026":           "that date is 2026-09-03 Thu",
		"2026-09-03 25:00":         "use 00:00 to 23:59",
		"2026年9月3日晚上12点":           "unclear",
		"2026-09-03 or 2026-09-04": "not a time",
		"2026-09-03?":              "not a time",
		"2026-09-03-04":            "not a time",
		strings.Repeat("9", 999):   "too long",
	} {
		if got, err := calendar.Parse(typed, lang.English); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("%q: got %q, %v; want an error with %q", typed, got, err, reason)
		}
	}
	if _, err := calendar.Parse("03/04/2026", lang.Chinese); err == nil || !strings.Contains(err.Error(), "可能是4月3日，也可能是3月4日") {
		t.Errorf("in Chinese: %v", err)
	}
}

func FuzzParse(f *testing.F) {
	for _, forms := range typedDates {
		for _, typed := range forms {
			f.Add(typed)
		}
	}
	f.Fuzz(func(t *testing.T, typed string) {
		m, err := calendar.Parse(typed, lang.English)
		if err != nil {
			return
		}
		for _, written := range []string{m.String(), m.Display(lang.English), m.Display(lang.Chinese)} {
			if again, err := calendar.Parse(written, lang.English); err != nil || again.String() != m.String() {
				t.Errorf("%q is written %q and read back as %q, %v", typed, written, again, err)
			}
		}
	})
}
