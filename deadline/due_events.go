package deadline

import (
	"maps"
	"slices"
	"strings"

	"github.com/proviso/proviso/deadline/calendar"
	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/lang"
)

// barIndex finds the bars that the key of an event names.
type barIndex struct {
	byID     map[string]*Bar
	byClause map[string][]*Bar
	lang     lang.Lang
}

// EventKey returns the form in which the ids of events are compared, so that
// case, width and spaces do not matter.
func EventKey(id string) string { return strings.ReplaceAll(text.Key(id), " ", "") }

func indexBars(results []Result, l lang.Lang) barIndex {
	index := barIndex{byID: map[string]*Bar{}, byClause: map[string][]*Bar{}, lang: l}
	for result, bar := range barsOf(results) {
		index.byID[EventKey(bar.ID)] = bar
		prefix, _, _ := strings.Cut(bar.ID, "#")
		parent, _, _ := strings.Cut(EventKey(bar.Clause), "(")
		clauses := []string{EventKey(result.ClauseID), EventKey(bar.Clause), EventKey(prefix), parent}
		slices.Sort(clauses)
		for _, clause := range slices.Compact(clauses) {
			if clause != "" {
				index.byClause[clause] = append(index.byClause[clause], bar)
			}
		}
	}
	return index
}

// assign gives each event to its bars. A bar's own id wins over its clause's.
func (x barIndex) assign(events map[string]string) (map[*Bar]calendar.Moment, []error) {
	byClause, byID := map[*Bar]calendar.Moment{}, map[*Bar]calendar.Moment{}
	var faults []error
	for _, key := range slices.Sorted(maps.Keys(events)) {
		moment, err := calendar.Parse(events[key], x.lang)
		if err != nil {
			faults = append(faults, eventFault(key, err.Error()))
			continue
		}
		bars, assigned := []*Bar{x.byID[EventKey(key)]}, byID
		if bars[0] == nil {
			assigned = byClause
			if bars, err = x.barsOfClause(key); err != nil {
				faults = append(faults, err)
			}
		}
		for _, bar := range bars {
			if earlier, ok := assigned[bar]; ok && earlier.String() != moment.String() {
				faults = append(faults, eventFault(key, x.lang.Sprintf("%s already has the event %s", "%s 已有事件日期 %s", bar.ID, earlier)))
			}
			assigned[bar] = moment
		}
	}
	maps.Copy(byClause, byID)
	return byClause, faults
}

func (x barIndex) barsOfClause(key string) ([]*Bar, error) {
	clause, _, namesBar := strings.Cut(EventKey(key), "#")
	bars := x.byClause[clause]
	switch {
	case len(bars) == 0:
		return nil, eventFault(key, x.lang.Pick(
			"no time bar has this id or clause number; the register shows the ids", "没有这个编号的时限或条款；编号见时限清单"))
	case namesBar:
		return nil, eventFault(key, x.lang.Pick("no time bar has this id; its clause has ", "没有这个编号的时限；该条款有：")+listBars(bars))
	case !shareTrigger(bars):
		return nil, eventFault(key, x.lang.Pick(
			"the bars of this clause do not share one trigger, so name one of them: ", "该条款各时限的起算事件不同，请指明其中之一：")+listBars(bars))
	}
	return bars, nil
}

// shareTrigger reports whether the text shows that one event starts all the
// bars. A bare "promptly" gets no date, so it does not stand in the way.
func shareTrigger(bars []*Bar) bool {
	var triggers []string
	for _, bar := range bars {
		if bar.TriggerEvent != "" || bar.Period.Unit != NoUnit {
			triggers = append(triggers, text.Key(bar.TriggerEvent))
		}
	}
	return len(triggers) < 2 || triggers[0] != "" && len(slices.Compact(triggers)) == 1
}

func listBars(bars []*Bar) string {
	const most = 20
	var items []string
	for _, bar := range bars[:min(len(bars), most)] {
		items = append(items, bar.ID+" ("+oneLine(bar.DeadlineText)+")")
	}
	if len(bars) > most {
		items = append(items, "…")
	}
	return strings.Join(items, ", ")
}

func oneLine(s string) string { return strings.Join(strings.Fields(s), " ") }

func eventFault(key, reason string) error { return invalid.Field("events."+key, "%s", reason) }
