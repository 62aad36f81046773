package calendar

import (
	"strings"
	"time"
)

// withClock adds the time that rest gives, if any, to day.
func withClock(day time.Time, rest string) (Moment, *fault) {
	rest = strings.Trim(patterns().filler.ReplaceAllString(rest, " "), " .")
	switch rest {
	case "":
		return Moment{t: day}, nil
	case "noon", "中午":
		rest = "12:00"
	}
	badTime := &fault{EN: "has something after the date that is not a time: write 2026-09-03 or 2026-09-03 15:00", ZH: "的日期之外还有无法识别的内容：请写成 2026-09-03 或 2026-09-03 15:00"}
	g := patterns().clock.FindStringSubmatch(rest)
	if g == nil || g[3] == "" && g[6] == "" {
		return Moment{}, badTime
	}
	hour, ok := hourOfDay(number(g[2]), strings.ReplaceAll(g[1]+g[6], ".", ""))
	minute, second := number(strings.Replace(g[4], "半", "30", 1)), number(g[5])
	if !ok || minute > 59 || second > 59 || number(g[9]) > 14 || number(g[10]) > 59 {
		return Moment{}, &fault{EN: "has a time that is unclear or does not exist: use 00:00 to 23:59", ZH: "的时间不明确或不存在：请使用 00:00 至 23:59"}
	}
	offset := (number(g[9])*60 + number(g[10])) * 60
	if g[8] == "-" {
		offset = -offset
	}
	zone := time.UTC
	if offset != 0 {
		zone = time.FixedZone("", offset)
	}
	t := time.Date(day.Year(), day.Month(), day.Day(), hour, minute, second, 0, zone)
	return Moment{t: t, timed: true, zoned: g[7]+g[8] != ""}, nil
}

// hourOfDay turns an hour and its "pm" or 下午 into 0 to 23.
func hourOfDay(hour int, half string) (int, bool) {
	switch half {
	case "":
		return hour, hour < 24
	case "am", "凌晨":
		return hour % 12, hour <= 12
	case "早上", "上午":
		return hour, hour < 12 // 上午12点 is noon to people and midnight to Windows
	case "noon":
		return hour, hour == 12
	case "中午":
		if hour < 3 {
			hour += 12
		}
		return hour, hour >= 11 && hour < 15
	case "晚上":
		return hour%12 + 12, hour%12 >= 5 && hour < 24
	case "pm", "下午":
		return hour%12 + 12, hour > 0 && hour < 24
	}
	return 0, false
}
