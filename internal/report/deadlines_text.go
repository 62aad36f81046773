package report

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/proviso/proviso/deadline"
	"github.com/proviso/proviso/lang"
)

// Deadlines writes each contract's register for a terminal. The dangerous bars
// come first, and the due dates and the tally last, where the eye comes to rest.
func Deadlines(p *Printer, contracts []Contract) {
	for i, c := range contracts {
		if i > 0 {
			p.Blank()
		}
		registerPrinter{p, c.Register.Lang}.contract(c)
	}
}

type registerPrinter struct {
	*Printer
	lang lang.Lang
}

func (p registerPrinter) contract(c Contract) {
	entries, limits := c.entries(p.lang), c.otherLimits(p.lang)
	p.Paragraph(0, Bold.Of(c.Register.File))
	p.bars(entries, deadline.HardBar, Danger)
	p.otherLimits(limits)
	p.bars(entries, deadline.SoftBar, Accent)
	p.bars(entries, deadline.Advisory, Bold)
	p.dueDates(dated(entries))

	p.Blank()
	style := Bold
	if c.incomplete() {
		style = Danger
	}
	p.Paragraph(0, style.Of(c.tally(entries, len(limits), p.lang)))
	for _, notice := range c.Register.Notices {
		p.Field(0, "!", 2, Caution.Of(notice))
	}
	countable := slices.IndexFunc(entries, func(e barEntry) bool { return e.Period.Value > 0 && e.Period.Unit == deadline.Day })
	if countable >= 0 && len(dated(entries)) == 0 {
		p.Paragraph(0, Faint.Of(p.lang.Sprintf("For a due date, add --event '%s=YYYY-MM-DD'. For a working register, add -o register.xlsx.",
			"计算到期日：加 --event '%s=YYYY-MM-DD'。导出台账：加 -o register.xlsx。", entries[countable].ID)))
	}
}

func (p registerPrinter) section(title string, count int, meaning string, style Style) {
	p.Blank()
	p.headline(style.Of(strings.ToUpper(title)+" ("+strconv.Itoa(count)+")"), Faint.Of(meaning))
	p.Line(0, Faint.Of(strings.Repeat("─", p.Columns())))
}

// headline puts pieces on one line for as long as they fit, and wraps the rest below.
func (p registerPrinter) headline(pieces ...Piece) {
	fit, used := 1, Width(pieces[0].Text)
	for ; fit < len(pieces) && used+2+Width(pieces[fit].Text) <= p.Columns(); fit++ {
		used += 2 + Width(pieces[fit].Text)
	}
	p.Line(0, pieces[:fit]...)
	for _, piece := range pieces[fit:] {
		p.Paragraph(2, piece)
	}
}

func (p registerPrinter) field(label string, value Piece) {
	width := len("Calendar  ")
	if p.lang == lang.Chinese {
		width = Width("主体  ")
	}
	p.Field(2, label, width, value)
}

func (p registerPrinter) bars(entries []barEntry, s deadline.Strictness, style Style) {
	entries = withStrictness(entries, s)
	if len(entries) == 0 {
		return
	}
	title, meaning := strictnessHeading(s, p.lang)
	p.section(title, len(entries), meaning, style)
	for i, e := range entries {
		if i > 0 {
			p.Blank()
		}
		p.bar(e, style)
	}
}

func (p registerPrinter) bar(e barEntry, style Style) {
	l := p.lang
	p.headline(style.Of(e.ID), Bold.Of(e.Limit), Faint.Of(e.Where()))
	for _, amendment := range e.Amendments {
		tone := Caution
		if e.Shortened {
			tone = Danger
		}
		p.field(l.Pick("Amended", "修改"), tone.Of(amendment))
	}
	for _, fact := range e.Facts() {
		p.field(fact.Label, Normal.Of(fact.Text))
	}
	if slices.Contains(e.ModelFields, "strictness_level") {
		p.field(l.Pick("Rated", "评级"), Caution.Of(e.Level))
	}
	for _, caution := range e.Cautions() {
		p.field(l.Pick("Note", "注意"), Caution.Of(caution))
	}
	p.field(l.Pick("Due", "到期"), Bold.Of(e.DueLine()))
}

func (p registerPrinter) otherLimits(limits []limitEntry) {
	if len(limits) == 0 {
		return
	}
	title, meaning := otherLimitsHeading(p.lang)
	p.section(title, len(limits), meaning, Caution)
	for i, limit := range limits {
		if i > 0 {
			p.Blank()
		}
		p.headline(Caution.Of(cmp.Or(limit.Clause, "–")), Faint.Of(limit.Where))
		p.Paragraph(2, Normal.Of(limit.Sentence))
	}
}

func (p registerPrinter) dueDates(entries []barEntry) {
	if len(entries) == 0 {
		return
	}
	l := p.lang
	p.section(l.Pick("Due dates", "到期日"), len(entries), l.Pick("earliest first; act by the first date of each", "由早到晚；请以每项最早的日期为准"), Good)
	for i, e := range entries {
		if i > 0 {
			p.Blank()
		}
		style := Good
		if e.Strictness == deadline.HardBar {
			style = Danger
		}
		p.headline(style.Of(cmp.Or(shownDate(e.FirstDate(), l), l.Pick("no date", "无日期"))), Bold.Of(e.ID), Normal.Of(e.Level), Normal.Of(e.Limit))
		p.field(l.Pick("Action", "事项"), Normal.Of(joinPresent(l.Pick(": ", "："), e.Who, e.Task())))
		if line := e.DueLine(); line != shownDate(e.FirstDate(), l) {
			p.field(l.Pick("Due", "到期"), Bold.Of(line))
		}
		for _, line := range e.Counting() {
			p.field(line.Label, Normal.Of(line.Text))
		}
		for _, caution := range e.Cautions() {
			p.field(l.Pick("Note", "注意"), Caution.Of(caution))
		}
	}
}
