package report

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/proviso/proviso/deadline"
	"github.com/proviso/proviso/deadline/calendar"
	"github.com/proviso/proviso/lang"
)

func strictnessName(s deadline.Strictness, l lang.Lang) string {
	switch s {
	case deadline.HardBar:
		return l.Pick("hard", "硬性")
	case deadline.SoftBar:
		return l.Pick("soft", "一般")
	case deadline.Advisory:
	}
	return l.Pick("advisory", "建议")
}

// strictnessHeading titles the bars of one level and says what is at stake.
func strictnessHeading(s deadline.Strictness, l lang.Lang) (title, meaning string) {
	switch s {
	case deadline.HardBar:
		return l.Pick("Hard bars", "硬性时限"), l.Pick("when time runs out, a right is lost or silence is taken as an answer", "逾期即丧失权利，或被视为认可、拒绝、放弃")
	case deadline.SoftBar:
		return l.Pick("Soft bars", "一般时限"), l.Pick("binding; no such loss was found in the wording", "有约束力，未在条文中找到失权后果")
	case deadline.Advisory:
	}
	return l.Pick("Advisory", "建议性时限"), l.Pick("worded as a recommendation or an effort", "措辞为建议或尽力而为")
}

func otherLimitsHeading(l lang.Lang) (title, meaning string) {
	return l.Pick("Other limits", "其他失权条款"), l.Pick("a right can be lost, but no period is stated", "可能丧失权利，但未写明期间")
}

func modelMark(l lang.Lang) string { return l.Pick("[model]", "[模型]") }

// periodName is the shortest wording of a period.
func periodName(p deadline.Period, quote string, l lang.Lang) string {
	if p.Blank {
		return l.Pick("a blank", "空白未填")
	}
	return cmp.Or(p.Length(l), unwrapped(quote))
}

func pageName(page int, l lang.Lang) string {
	if page == 0 {
		return ""
	}
	return l.Sprintf("p. %d", "第%d页", page)
}

func calendarName(name string, l lang.Lang) string {
	builtIn, own := strings.CutSuffix(name, "+holidays")
	c, err := calendar.New(builtIn, nil)
	switch {
	case err != nil:
		return l.Pick("none named", "未指定")
	case own && builtIn == calendar.Weekdays:
		return l.Pick("your own holiday list", "自定义节假日表")
	case own:
		return l.Sprintf("%s (%s) and your own holiday list", "%s（%s）及自定义节假日表", builtIn, c.Title(l))
	}
	return l.Sprintf("%s (%s)", "%s（%s）", builtIn, c.Title(l))
}

// tally counts what a register holds. It never calls a file clean that was not wholly read.
func (c Contract) tally(entries []barEntry, limits int, l lang.Lang) string {
	if c.Failure != "" {
		return l.Pick("NOT CHECKED: ", "未能检查：") + c.Failure
	}
	line := l.Pick("No time bars found", "未发现时限")
	if len(c.Register.Notices) > 0 { // a filter may have hidden them
		line = l.Pick("No time bars to list", "没有可列出的时限")
	}
	if len(entries) > 0 {
		var levels []string
		for _, s := range strictnessOrder {
			if n := len(withStrictness(entries, s)); n > 0 {
				levels = append(levels, l.Sprintf("%d %s", "%[2]s %[1]d 项", n, strictnessName(s, l)))
			}
		}
		line = l.Pick(countOf(len(entries), "time bar")+": "+strings.Join(levels, ", "), "共 "+strconv.Itoa(len(entries))+" 项时限："+strings.Join(levels, "，"))
	}
	if len(c.Register.UnreadPages) > 0 {
		line = l.Pick("INCOMPLETE. In the pages that could be read: ", "结果不完整。在可读取的页面中：") + line
	}
	shortened := 0
	for _, e := range entries {
		if slices.ContainsFunc(e.AmendedBy, func(a deadline.Amendment) bool { return a.Shortened }) {
			shortened++
		}
	}
	if shortened > 0 {
		line += l.Sprintf("; %d may be shortened", "；%d 项可能被缩短", shortened)
	}
	if limits > 0 {
		line += l.Pick("; "+countOf(limits, "other limit"), "；其他失权条款 "+strconv.Itoa(limits)+" 项")
	}
	return line
}

func withStrictness(entries []barEntry, s deadline.Strictness) []barEntry {
	return slices.DeleteFunc(slices.Clone(entries), func(e barEntry) bool { return e.Strictness != s })
}

func countOf(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

func joinPresent(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}

func bracketed(s string) string {
	if s == "" {
		return ""
	}
	return "(" + s + ")"
}
