package deadline

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/internal/text"
)

// Bounds on what is taken from one reply.
const (
	mostClaims        = 100
	longestPeriod     = 200
	longestAssessment = 300
)

// apply enriches the excerpt's bars from a reply, and returns the new bars in reading order.
func (a *assistance) apply(e *excerpt, r reply) (found []Bar) {
	for _, c := range r.Enrichments[:min(len(r.Enrichments), mostClaims)] {
		if bar := e.barMeant(c); bar != nil {
			a.enrich(bar, c, e)
		} else {
			a.dropped++
		}
	}
	var taken []Place
	for _, bar := range e.bars {
		taken = append(taken, bar.Places.Deadline)
	}
	for _, c := range r.Discoveries[:min(len(r.Discoveries), mostClaims)] {
		if bar, ok := a.discover(c, e, taken); ok {
			found, taken = append(found, bar), append(taken, bar.Places.Deadline)
		}
	}
	slices.SortFunc(found, barsInOrder)
	return found
}

// barMeant returns the one bar that a claim fits. A clause may hold several
// bars of 28 days, so days alone will do only where they leave no doubt.
func (e *excerpt) barMeant(c claim) *Bar {
	quoted := e.places(c.DeadlineText)
	fitting := slices.DeleteFunc(slices.Clone(e.bars), func(bar *Bar) bool {
		return c.ID != "" && c.ID != bar.ID || c.Days != nil && !bar.Period.lasts(*c.Days) ||
			c.ID == "" && c.DeadlineText != "" && !slices.ContainsFunc(quoted, bar.Places.Deadline.Overlaps)
	})
	if len(fitting) != 1 || c.ID == "" && c.Days == nil && c.DeadlineText == "" {
		return nil
	}
	return fitting[0]
}

func (p Period) lasts(days claimedDays) bool { return float64(days) == float64(p.NominalDays()) }

// enrich fills the empty fields of a bar. It overwrites nothing.
func (a *assistance) enrich(bar *Bar, c claim, e *excerpt) {
	fill := func(name, quotation string, field *string, place *Place) Place {
		at := nearest(e.places(quotation), bar.Places.Deadline)
		switch {
		case at.Empty() && strings.TrimSpace(quotation) != "":
			a.dropped++
		case !at.Empty() && *field == "":
			*field, *place = at.Of(a.doc.Text), at
			bar.ModelFields = append(bar.ModelFields, name)
		}
		return at
	}
	fill("party", c.Party, &bar.Party, &bar.Places.Party)
	fill("trigger_event", c.Trigger, &bar.TriggerEvent, &bar.Places.Trigger)
	fill("action_required", c.Action, &bar.ActionRequired, &bar.Places.Action)
	consequence := fill("consequence", c.Consequence, &bar.Consequence, &bar.Places.Consequence)
	if !consequence.Empty() && !bar.Places.Deadline.Contains(consequence) {
		a.raise(bar, c.Strictness, consequence)
	}

	switch risk := oneLine(c.Risk); {
	case risk == "" || bar.RiskAssessment != "":
	case utf8.RuneCountInString(risk) > longestAssessment || !e.statesPeriodOf(risk, bar):
		a.dropped++
	default:
		bar.RiskAssessment, bar.ModelFields = risk, append(bar.ModelFields, "risk_assessment")
	}
}

// raise makes a bar stricter on the strength of a quoted consequence, and never less strict.
func (a *assistance) raise(bar *Bar, level Strictness, consequence Place) {
	rising := []Strictness{Advisory, SoftBar, HardBar}
	if slices.Index(rising, level) <= slices.Index(rising, bar.Strictness) {
		return
	}
	bar.Strictness = level
	if !slices.Contains(bar.ModelFields, "strictness_level") {
		bar.ModelFields = append(bar.ModelFields, "strictness_level")
	}
	if !consequence.Overlaps(bar.Places.Consequence) {
		bar.Notes = append(bar.Notes, a.lang.Sprintf("A model raised the rating, quoting: %s", "模型调高了严格程度，依据是：%s", oneLine(consequence.Of(a.doc.Text))))
	}
}

// statesPeriodOf reports whether a model's own sentence keeps to the text: each
// figure in digits, and its period if it names one, must stand there too.
func (e *excerpt) statesPeriodOf(sentence string, bar *Bar) bool {
	stated := numbersIn(e.view.Text + " " + bar.ID)
	if period, ok := ReadPeriod(sentence); ok && period.Value > 0 && !slices.Contains(stated, period.Value) {
		return false
	}
	digits := strings.FieldsFunc(text.Key(sentence), func(r rune) bool { return !strings.ContainsRune("0123456789.,", r) })
	return !slices.ContainsFunc(numbersIn(strings.Join(digits, " ")), func(n float64) bool { return !slices.Contains(stated, n) })
}

func numbersIn(folded string) (numbers []float64) {
	for i := 0; i < len(folded); i++ {
		if !utf8.RuneStart(folded[i]) || i > 0 && text.IsLetter(folded[i-1]) {
			continue
		}
		if n, ok := text.ReadNumber(folded[i:]); ok {
			numbers, i = append(numbers, n.Value), i+n.Len-1
		}
	}
	return numbers
}

// discover makes a bar of a claim whose quotation stands in the excerpt, states
// the claimed number, and is not one of the bars already taken.
func (a *assistance) discover(c claim, e *excerpt, taken []Place) (Bar, bool) {
	places := e.places(c.DeadlineText)
	if len(places) == 0 || len(c.DeadlineText) > longestPeriod {
		a.dropped++
		return Bar{}, false
	}
	isTaken := func(place Place) bool { return slices.ContainsFunc(taken, place.Overlaps) }
	anchors := slices.Concat(e.places(c.Action), e.places(c.Trigger))
	place := nearest(places, anchors...)
	if isTaken(place) || len(anchors) == 0 && slices.ContainsFunc(places, isTaken) {
		return Bar{}, false
	}
	sentence := e.sentenceAt(place)
	period := a.periodAt(place, sentence)
	if c.Days != nil && *c.Days != 0 && !period.lasts(*c.Days) {
		a.dropped++
		return Bar{}, false
	}

	host := &a.doc.Clauses[e.host]
	bar := Bar{
		ID: host.ID, Clause: clauseIDAt(a.doc, place.Start), Page: a.doc.PageAt(place.Start),
		Period: period, DeadlineDays: period.NominalDays(), Source: FromModel, Strictness: SoftBar,
		Notes: periodNotes(period, a.lang), Places: Places{Deadline: place, Context: sentence},
		ModelFields: []string{"deadline_text", "strictness_level"},
	}
	if host.Conditions == document.ParticularConditions {
		bar.ID = particularPrefix + bar.ID
	}
	if c.Strictness == Advisory {
		bar.Strictness = Advisory
	}
	bar.OCR = isOCR(a.doc, bar.Page)
	bar.quote(a.doc.Text)
	a.enrich(&bar, c, e)
	if bar.Period.Direction == NoDirection && bar.TriggerEvent != "" {
		bar.Period.Direction = After
	}
	return bar, true
}

// periodAt reads a quoted period by the rules. The word that makes it run
// backwards may stand just outside the quotation.
func (a *assistance) periodAt(place, sentence Place) Period {
	period, ok := ReadPeriod(text.Key(place.Of(a.doc.Text)))
	if !ok {
		return Period{Unit: NoUnit, Direction: NoDirection}
	}
	start := len(strings.TrimSuffix(strings.TrimSuffix(a.doc.Text[:place.Start], "前"), "提"))
	if wider, _ := ReadPeriod(a.doc.Text[start:sentence.End]); wider.Direction == Before {
		period.Direction = Before
	}
	period.Direction = cmp.Or(period.Direction, After)
	return period
}
