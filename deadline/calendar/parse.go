package calendar

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/lang"
)

const (
	maxTypedLength = 200
	earliestYear   = 1900
	latestYear     = 2199
)

// Parse reads a date, with or without a time, as people and spreadsheets write
// it in English or Chinese: 2026-09-03, 3 Sep 2026 3pm, 2026年9月3日15时, or
// Excel's 46268. One that can be read in two ways, such as 03/04/2026, is
// refused. The error is an *invalid.Error, worded in l.
func Parse(typed string, l lang.Lang) (Moment, error) {
	typed = strings.TrimSpace(typed)
	if len(typed) > maxTypedLength {
		return Moment{}, invalid.Input("%s", l.Pick("this is too long to be a date", "内容过长，不是日期"))
	}
	m, why := parse(normalise(typed))
	if why != nil {
		return Moment{}, invalid.Input("%q %s", typed, why.In(l))
	}
	return m, nil
}

// A fault completes a sentence that starts with what was typed.
type fault = lang.Text

func notADate() *fault {
	return &fault{EN: "is not a date: write year, month and day, as in 2026-09-03", ZH: "不是完整的日期：请写明年、月、日，如 2026-09-03"}
}

func parse(s string) (Moment, *fault) {
	if m, ok := excelSerial(s); ok {
		return m, nil
	}
	day, at, why := findDate(s)
	switch {
	case why != nil:
		return Moment{}, why
	case at.Empty():
		return Moment{}, notADate()
	}
	rest, why := dropWeekday(s[:at.Start]+" "+s[at.End:], day)
	if why != nil {
		return Moment{}, why
	}
	return withClock(day, rest)
}

type grammar struct {
	// dates name their groups y, m and d, or a and b where either may be the month.
	dates                            []*regexp.Regexp
	serial, chineseNumeral           *regexp.Regexp
	weekday, filler, clock, rangeEnd *regexp.Regexp
}

var patterns = sync.OnceValue(func() (g grammar) {
	const (
		month = `(?P<m>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|` +
			`sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?`
		day  = `(?P<d>\d\d?)(?:st|nd|rd|th)?`
		year = `(?P<y>\d{4})`
	)
	for _, form := range []string{
		year + ` ?[-/.年 ] ?(?P<m>\d\d?) ?[-/.月 ] ?(?P<d>\d\d?)`,
		year + `(?P<m>\d\d)(?P<d>\d\d)`,
		year + `[-/. ]` + month + `[-/ ]` + day,
		day + `(?: day)?(?: of)?[-/. ]*` + month + `[-/, ]*` + year,
		month + `[-/ ]*` + day + `[-/., ]+` + year,
		`(?P<d>\d\d?)-` + month + `-(?P<y>\d\d)`, // Excel's d-mmm-yy
		`(?P<a>\d\d?)[-/. ] ?(?P<b>\d\d?)[-/. ] ?` + year,
		`(?P<a>\d\d?)[-/.年](?P<b>\d\d?)[-/.月](?P<y>\d\d?)`,
	} {
		g.dates = append(g.dates, regexp.MustCompile(`(?:^|\D)(`+form+`)(?:\D|$)`))
	}
	g.serial = regexp.MustCompile(`^[2-7]\d{4}(?:\.\d+)?$`)
	g.chineseNumeral = regexp.MustCompile(`(?:星期|礼拜|周)[一二三四五六日天]|[〇○零一二两三四五六七八九十]+`)
	g.weekday = regexp.MustCompile(`\b(sun|mon|tue|wed|thu|fri|sat)(?:s|r|rs|day|sday|nesday|rsday|urday)?\b\.?|(?:星期|礼拜|周)([一二三四五六日天])`)
	g.filler = regexp.MustCompile(`\b(?:at|on|the|hrs|o'clock)\b|[,()'"。整]|^ t`)
	g.clock = regexp.MustCompile(`^(凌晨|早上|上午|中午|下午|晚上)? ?(\d\d?)(?:([:.h时点])(\d\d?|半)?分?(?::?(\d\d?)(?:\.\d+)?秒?)?)?` +
		` ?([ap]\.?m\.?|noon|上午|下午)? ?(z|utc|gmt)? ?(?:([+-])(\d\d?):?(\d\d)?)?$`)
	g.rangeEnd = regexp.MustCompile(`^[至到~-](?:(\d\d?)月)?(\d\d?)[日号]`)
	return g
})

// normalise folds typed text and writes its Chinese numerals in digits.
func normalise(typed string) string {
	return patterns().chineseNumeral.ReplaceAllStringFunc(text.Key(typed), func(numeral string) string {
		if strings.ContainsAny(numeral, "星礼周") {
			return numeral
		}
		if n, ok := text.ReadNumber(numeral); ok && n.Len == len(numeral) && strings.Contains(numeral, "十") {
			return strconv.Itoa(int(n.Value))
		}
		return strings.NewReplacer("〇", "0", "○", "0", "零", "0", "一", "1", "二", "2", "两", "2", "三", "3",
			"四", "4", "五", "5", "六", "6", "七", "7", "八", "8", "九", "9").Replace(numeral)
	})
}

// excelSerial reads a date that has lost its cell format: days since 1899-12-30.
func excelSerial(s string) (Moment, bool) {
	serial, err := strconv.ParseFloat(s, 64)
	if err != nil || !patterns().serial.MatchString(s) {
		return Moment{}, false
	}
	days, fraction := math.Modf(serial)
	seconds := int(math.Round(fraction * 24 * 60 * 60))
	return Moment{t: time.Date(1899, time.December, 30+int(days), 0, 0, seconds, 0, time.UTC), timed: fraction != 0}, true
}

// findDate returns the first date in s and its place, which is empty if there is none.
func findDate(s string) (day time.Time, at text.Span, why *fault) {
	var first *regexp.Regexp
	var groups []int
	for _, form := range patterns().dates {
		if found := form.FindStringSubmatchIndex(s); found != nil && (groups == nil || found[2] < groups[2]) {
			first, groups = form, found
		}
	}
	if first == nil {
		return time.Time{}, text.Span{}, nil
	}
	group := func(name string) string {
		if i := first.SubexpIndex(name); i >= 0 {
			return s[groups[2*i]:groups[2*i+1]]
		}
		return ""
	}
	at = text.Span{Start: groups[2], End: groups[3]}
	at.End = len(s) - len(strings.TrimLeft(s[at.End:], "日号"))
	year := number(group("y"))
	switch short := len(group("y")) < 4; {
	case short && group("a") != "":
		return day, at, &fault{EN: "does not show which number is the year: write it in full, as in 2026-09-03", ZH: "无法判断哪个数字是年份：请写四位年份，如 2026-09-03"}
	case short:
		year += 2000
	case group("a") != "":
		day, why = eitherOrder(year, number(group("a")), number(group("b")))
		return day, at, why
	}
	day, why = realDate(year, monthNumber(group("m")), number(group("d")))
	return day, at, why
}

// eitherOrder reads two numbers as day and month, if only one order makes a date.
func eitherOrder(year, a, b int) (time.Time, *fault) {
	dayFirst, why := realDate(year, b, a)
	monthFirst, otherWhy := realDate(year, a, b)
	switch {
	case why != nil:
		return monthFirst, otherWhy
	case otherWhy != nil || a == b:
		return dayFirst, nil
	}
	choice := func(words, or string) string {
		return dayFirst.Format(words) + or + monthFirst.Format(words)
	}
	return time.Time{}, &fault{
		EN: "is ambiguous: it may be " + choice("2 January", " or ") + ". Write " + choice(time.DateOnly, " or "),
		ZH: "有歧义：可能是" + choice("1月2日", "，也可能是") + "。请写成 " + choice(time.DateOnly, " 或 "),
	}
}

func realDate(year, month, day int) (time.Time, *fault) {
	t := time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
	switch {
	case year < earliestYear || year > latestYear:
		return t, &fault{EN: "is not between the years 1900 and 2199", ZH: "不在 1900 年至 2199 年之间"}
	case dateOf(t) != date{year, time.Month(month), day}:
		return t, &fault{EN: "is a day that does not exist", ZH: "是不存在的日期"}
	}
	return t, nil
}

func monthNumber(s string) int {
	if text.IsDigit(s[0]) {
		return number(s)
	}
	return strings.Index("jan feb mar apr may jun jul aug sep oct nov dec", s[:3])/4 + 1
}

// number reads digits that a pattern has matched, and "" as 0.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

// weekdayOf reads a match of the weekday pattern.
func weekdayOf(groups []string) time.Weekday {
	if groups[1] != "" {
		return time.Weekday(strings.Index("sun mon tue wed thu fri sat", groups[1]) / 4)
	}
	return time.Weekday(strings.Index("日一二三四五六天", groups[2]) / len("日") % 7)
}

// dropWeekday removes the day of the week from s. A wrong one means that
// something was mistyped, and nothing shows what.
func dropWeekday(s string, day time.Time) (string, *fault) {
	groups := patterns().weekday.FindStringSubmatch(s)
	if groups == nil {
		return s, nil
	}
	if weekdayOf(groups) != day.Weekday() {
		m := Moment{t: day}
		return "", &fault{EN: "names the wrong day of the week: that date is " + m.Display(lang.English), ZH: "的星期与日期不符：该日是 " + m.Display(lang.Chinese)}
	}
	return strings.Replace(s, groups[0], " ", 1), nil
}
