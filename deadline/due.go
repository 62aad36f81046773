package deadline

import (
	"errors"
	"slices"

	"github.com/proviso/proviso/deadline/calendar"
	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/lang"
)

// Due is when a bar falls, and how that was counted.
type Due struct {
	Date             string       `json:"date" doc:"The last day counted to, with a time for hours. It is the safe date. Empty if the bar has no number."`
	RolledDate       string       `json:"rolled_date" doc:"The later day to which the contract or the law may move a last day that is a day off, or empty."`
	WorkingDayBefore string       `json:"working_day_before,omitzero" doc:"The last working day before date, if that is a day off."`
	AmendedDate      string       `json:"amended_date,omitzero" doc:"The earlier date that the Particular Conditions give from the same event, if they apply."`
	Event            string       `json:"event" doc:"The date that was given for the trigger."`
	Trigger          string       `json:"trigger" doc:"The bar's trigger, quoted, or empty."`
	Rule             string       `json:"rule" doc:"How the period was counted."`
	Calendar         string       `json:"calendar" doc:"The calendar that was used, or none."`
	Provisional      bool         `json:"provisional,omitzero" doc:"True if the count reaches a year with no holiday data."`
	Definitions      []Definition `json:"definitions,omitzero" doc:"What the contract itself says about counting such a period."`
	Notes            []string     `json:"notes,omitzero" doc:"What to check before relying on the date."`
}

// addDueDates dates the bars that the events name. It reports every event at
// fault, since they often come from a long sheet.
func addDueDates(results []Result, doc *document.Document, options Options) error {
	if len(options.Events) == 0 {
		return nil
	}
	events, faults := indexBars(results, options.Lang).assign(options.Events)
	c := counter{lang: options.Lang, calendar: options.Calendar, definitions: findDefinitions(doc)}
	for _, bar := range barsOf(results) {
		event, given := events[bar]
		if !given {
			continue
		}
		var err error
		if bar.Due, err = c.due(bar, event); err != nil {
			faults = append(faults, eventFault(bar.ID, c.refusal(bar, event, err)))
		}
	}
	return errors.Join(faults...)
}

// counter dates the bars of one contract.
type counter struct {
	lang        lang.Lang
	calendar    *calendar.Calendar
	definitions []definition
}

// reading is one way to count a bar, and where it ends.
type reading struct {
	period calendar.Period
	calendar.Reckoning
}

func (c counter) due(bar *Bar, event calendar.Moment) (*Due, error) {
	due := &Due{Event: event.String(), Trigger: bar.TriggerEvent, Calendar: "none"}
	if c.calendar != nil {
		due.Calendar = c.calendar.Name()
	}
	if bar.Period.Value == 0 {
		due.Rule = c.noDate(bar)
		c.addAmendedDate(due, bar, event, nil)
		return due, nil
	}

	var effects []effect
	due.Definitions, effects = definitionsFor(bar, c.definitions)
	ordinary, err := c.read(event, countable(bar.Period))
	if err != nil {
		return nil, err
	}
	chosen := ordinary
	if own := applyEffects(ordinary.period, effects); own != ordinary.period {
		contractual, err := c.read(event, own)
		if err != nil {
			return nil, err
		}
		// The rules may have misread the contract's wording, so the earlier date leads either way.
		if !contractual.Date.Time().After(ordinary.Date.Time()) {
			chosen = contractual
		}
		due.Notes = c.readingsNote(ordinary, contractual)
	}

	due.Date, due.RolledDate, due.WorkingDayBefore = chosen.Date.String(), chosen.Rolled.String(), chosen.WorkingDayBefore.String()
	due.Rule, due.Provisional = c.rule(chosen.period), len(chosen.MissingYears) > 0
	c.addAmendedDate(due, bar, event, effects)
	due.Notes = slices.Concat(due.Notes, c.dayOffNotes(chosen), c.cautions(chosen, effects))
	return due, nil
}

func (c counter) read(event calendar.Moment, period calendar.Period) (reading, error) {
	reckoning, err := calendar.Count(event, period, c.calendar)
	return reading{period, reckoning}, err
}

func countable(p Period) calendar.Period {
	return calendar.Period{Value: p.Value, Unit: calendar.Unit(p.Unit), Backward: p.Direction == Before, Clear: p.Clear}
}

// addAmendedDate counts the periods that may replace the bar's own. A date
// from the General Conditions alone would walk the user into the trap.
func (c counter) addAmendedDate(due *Due, bar *Bar, event calendar.Moment, effects []effect) {
	for _, amendment := range bar.AmendedBy {
		var other reading
		if amendment.Period != nil {
			// Where this cannot be counted, the note goes without a date.
			other, _ = c.read(event, applyEffects(countable(*amendment.Period), effects))
		}
		due.Notes = append(due.Notes, c.amendmentNote(amendment, other.Date))
		if date := other.Date.String(); date != "" && earlier(date, due.Date) && earlier(date, due.AmendedDate) {
			due.AmendedDate = date
		}
	}
}

// earlier compares ISO dates, of which the second may be missing.
func earlier(date, than string) bool { return than == "" || date < than }
