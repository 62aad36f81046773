package report

import (
	"fmt"
	"io"
	"strings"

	"github.com/proviso/proviso/deadline"
	"github.com/proviso/proviso/lang"
)

// contractPage is one contract as templates/deadlines.html shows it.
type contractPage struct {
	Anchor, File, Tally string
	Incomplete          bool
	Notices             []string
	Dated               []barCard
	Groups              []barGroup
	Blocks              []contractBlock
}

// barGroup is the bars of one level of strictness, or the other limits.
type barGroup struct {
	Class, Title, Meaning string
	Count                 int
	Bars                  []barCard
	Limits                []limitCard
}

type barCard struct {
	barEntry
	Anchor string
}

type limitCard struct {
	limitEntry
	Anchor string
}

// DeadlinesHTML writes one self-contained page with each register beside its
// contract, in which the bars are highlighted.
func DeadlinesHTML(w io.Writer, contracts []Contract) error {
	l := contractsLang(contracts)
	pages := make([]contractPage, len(contracts))
	names := make([]string, len(contracts))
	for i, c := range contracts {
		pages[i], names[i] = c.page(fmt.Sprintf("c%d", i+1), l), contractName(c)
	}
	title := l.Pick("Time bars: ", "时限清单：") + strings.Join(names[:min(len(names), 3)], ", ")
	return writePage(w, "deadlines.html", title, l, pages)
}

func (c Contract) page(anchor string, l lang.Lang) contractPage {
	entries, limits := c.entries(l), c.otherLimits(l)
	page := contractPage{
		Anchor: anchor, File: Plain(c.Register.File), Tally: c.tally(entries, len(limits), l),
		Incomplete: c.incomplete(), Notices: c.Register.Notices,
	}
	anchors := map[*deadline.Bar]string{}
	var marks []contractMark
	for _, s := range strictnessOrder {
		group := barGroup{Class: string(s)}
		group.Title, group.Meaning = strictnessHeading(s, l)
		for _, e := range withStrictness(entries, s) {
			anchors[e.Bar] = fmt.Sprintf("%s-%d", anchor, len(anchors)+1)
			group.Bars = append(group.Bars, barCard{e, anchors[e.Bar]})
			marks = append(marks, contractMark{e.Places.Deadline, string(s), anchors[e.Bar]},
				contractMark{e.Places.Trigger, "trigger", ""}, contractMark{e.Places.Consequence, "loss", ""})
		}
		page.addGroup(group)
		if s != deadline.HardBar {
			continue
		}
		others := barGroup{Class: "other"}
		others.Title, others.Meaning = otherLimitsHeading(l)
		for i, limit := range limits {
			card := limitCard{limit, fmt.Sprintf("%s-x%d", anchor, i+1)}
			others.Limits, marks = append(others.Limits, card), append(marks, contractMark{limit.Place, "other", card.Anchor})
		}
		page.addGroup(others)
	}
	for _, e := range dated(entries) {
		page.Dated = append(page.Dated, barCard{e, anchors[e.Bar]})
	}
	page.Blocks = layOut(c.Document, marks, l)
	return page
}

func (p *contractPage) addGroup(group barGroup) {
	if group.Count = len(group.Bars) + len(group.Limits); group.Count > 0 {
		p.Groups = append(p.Groups, group)
	}
}
