package deadline

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/proviso/proviso/deadline/calendar"
	"github.com/proviso/proviso/lang"
)

// Length words the period without its direction, as in "28 days" or 28天. It
// is "" for a period with no number.
func (p Period) Length(l lang.Lang) string {
	if p.Value == 0 {
		return ""
	}
	value := p.Value
	unit := map[Unit]lang.Text{
		Hour: {EN: "hour", ZH: "小时"}, Day: {EN: "day", ZH: "天"}, BusinessDay: {EN: "business day", ZH: "个工作日"},
		Week: {EN: "week", ZH: "周"}, Month: {EN: "month", ZH: "个月"}, Year: {EN: "year", ZH: "年"},
	}[p.Unit]
	if p.Unit == Hour && value < 1 {
		value, unit = value*60, lang.Text{EN: "minute", ZH: "分钟"}
	}
	number := strconv.FormatFloat(value, 'f', -1, 32)
	if p.Clear {
		unit.EN = "clear " + unit.EN
	}
	if number != "1" {
		unit.EN += "s"
	}
	return l.Pick(number+" "+unit.EN, number+unit.ZH)
}

// rule says how a period was counted.
func (c counter) rule(p calendar.Period) string {
	l := c.lang
	length := Period{Value: p.Value, Unit: Unit(p.Unit)}.Length(l)
	parts := []string{l.Sprintf("%s after the event", "事件后%s", length)}
	if p.Backward {
		parts[0] = l.Sprintf("%s before the event", "事件前%s", length)
	}
	switch {
	case p.Unit == calendar.Hour:
		parts = append(parts, l.Pick("by the clock and without a break", "按钟点连续计算"))
	case p.Backward && p.Clear:
		parts = append(parts, l.Pick("as clear days, with both end days left out", "首尾两日均不计入"))
	case !p.Backward && p.Inclusive:
		parts = append(parts, l.Pick("counting the day of the event", "事件当日计入"))
	case p.Unit == calendar.Month || p.Unit == calendar.Year:
		parts = append(parts, l.Pick("to the matching day or else the month's last", "算至到期月的对应日，无对应日的算至月末"))
	default:
		parts = append(parts, l.Pick("not counting the day of the event", "事件当日不计入"))
	}
	switch p.Unit {
	case calendar.BusinessDay:
		parts = append(parts, l.Pick("days off skipped", "休息日不计入"))
	case calendar.Day, calendar.Week:
		parts = append(parts, l.Pick("days off included", "期间内的休息日照常计入"))
	case calendar.Hour, calendar.Month, calendar.Year:
	}
	return strings.Join(parts, l.Pick(", ", "，"))
}

func (c counter) noDate(bar *Bar) string {
	if bar.Period.Blank {
		return c.lang.Pick("no date: the period is an unfilled blank", "期限空白未填，无法计算日期")
	}
	return c.lang.Pick("no date: the bar states no number, so act at once", "条款未写明期限长度，无法计算日期，宜立即办理")
}

// refusal says what the user must add before a bar can be dated.
func (c counter) refusal(bar *Bar, event calendar.Moment, err error) string {
	quote := oneLine(bar.DeadlineText)
	switch {
	case errors.Is(err, calendar.ErrNeedsCalendar):
		return c.lang.Sprintf("%q is counted in business days, which need a calendar: name one (weekdays, cn, gb, us, ...) or give your own holidays",
			"“%s”按工作日计算，需要指定日历（calendar：cn、weekdays、gb、us 等）或提供节假日表", quote)
	case errors.Is(err, calendar.ErrNeedsTime):
		return c.lang.Sprintf("%q runs in hours, so give the time of the event too, as in %s 15:00",
			"“%s”按小时计算，请同时给出事件发生的时间，如 %s 15:00", quote, event)
	}
	return fmt.Sprintf("%q: %v", quote, err)
}

func (c counter) readingsNote(ordinary, contractual reading) []string {
	if ordinary.Date == contractual.Date {
		return nil
	}
	return []string{c.lang.Sprintf("The contract's own wording gives %s and the usual count %s. The earlier is shown.",
		"按合同自身的约定为 %s，按通常算法为 %s；此处取较早者。", contractual.Date.Display(c.lang), ordinary.Date.Display(c.lang))}
}

func (c counter) amendmentNote(a Amendment, date calendar.Moment) string {
	where := oneLine(a.Part + " " + a.Clause)
	if date.IsZero() {
		return c.lang.Sprintf("%s may change this period: read it before relying on the date.", "%s 可能修改本期限，请先核对。", where)
	}
	return c.lang.Sprintf("If %s (%s) governs, the same event gives %s.", "如适用%s（%s），同一事件的到期日为 %s。",
		where, a.Period.Length(c.lang), date.Display(c.lang))
}

func (c counter) dayOffNotes(r reading) []string {
	if !r.DayOff {
		return nil
	}
	l := c.lang
	if c.calendar == nil {
		return []string{l.Pick("This falls on a weekend. Name a calendar to see where it may roll.", "到期日是周末。指定日历后可算出可能顺延到的日期。")}
	}
	note := l.Pick("This is a day off", "到期日是休息日")
	if holiday := r.Holiday.In(l); holiday != "" {
		note += l.Sprintf(" (%s)", "（%s）", holiday)
	}
	note += l.Sprintf("; the working day before it is %s. ", "，此前最后一个工作日为 %s。", r.WorkingDayBefore.Display(l))
	switch {
	case r.Rolled.IsZero():
		note += l.Pick("A date counted backwards never moves later.", "倒推的期限不顺延。")
	case strings.HasPrefix(c.calendar.Name(), "cn"):
		note += l.Sprintf("Article 203 of the PRC Civil Code may move it to %s, unless the contract provides otherwise.",
			"依《民法典》第二百零三条可能顺延至 %s，合同另有约定的除外。", r.Rolled.Display(l))
	default:
		note += l.Sprintf("It moves to %s only if the contract or its governing law says so.",
			"仅在合同或其准据法有规定时，才顺延至 %s。", r.Rolled.Display(l))
	}
	return []string{note}
}

func (c counter) cautions(r reading, effects []effect) (notes []string) {
	l := c.lang
	if slices.Contains(effects, opens) {
		notes = append(notes, l.Pick("This is the first day on which to act, not the last: acting sooner may not count.", "这是可以办理的第一天，而不是最后一天；早于该日办理可能无效。"))
	}
	for _, year := range r.MissingYears {
		notes = append(notes, l.Sprintf("Provisional: the calendar has no holiday data for %d, so only weekends are known. Give that year's holidays in your own list.",
			"暂定：日历中没有 %d 年的节假日数据，只考虑了周末。请用自定义节假日表补上该年的安排。", year))
	}
	if r.period.Unit == calendar.BusinessDay && c.calendar.Name() == calendar.Weekdays {
		notes = append(notes, l.Pick("No public holidays were left out.", "未扣除任何法定节假日。"))
	}
	if r.Rounded {
		notes = append(notes, l.Pick("Part of a month is counted at 30 days to the month, and part of a day towards the earlier date.",
			"不足一个月的部分按每月30天折算，不足一天的部分按较早的日期取整。"))
	}
	return notes
}
