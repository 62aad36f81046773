package deadline

import (
	"cmp"
	"slices"
	"strings"

	"github.com/proviso/proviso/deadline/internal/passage"
	"github.com/proviso/proviso/internal/text"
)

// lapse is a default and its consequence that belong to no bar of their own clause.
type lapse struct {
	passage.Lapse
	unit int
	// omission is the default, folded.
	omission                     string
	sentence, party, consequence Place
	// opens is true if it is the first statement of its clause.
	opens bool
}

func (b *builder) addLapse(found *passage.Lapse, offset int) {
	if !found.Forfeits && !found.Late && found.Cites == "" {
		return
	}
	b.lapses = append(b.lapses, lapse{
		Lapse: *found, unit: len(b.units), omission: b.passage.Text(found.Default), opens: found.Sentence <= 1,
		sentence: b.place(b.passage.Context(found.Sentence, found.Consequence), offset),
		party:    b.place(found.Party, offset), consequence: b.place(found.Consequence, offset),
	})
}

// linkLapses gives each lapse to the bar in another clause that it refers to.
// Forfeiture that refers to none is listed among the other limits.
func (b *builder) linkLapses() {
	numbered := b.citedUnits()
	for i := range b.lapses {
		l := &b.lapses[i]
		if bar := b.referredTo(l, numbered); bar != nil {
			b.follow(bar, l)
		} else if l.Forfeits {
			b.addLimit(l)
		}
	}
}

// clauseKey names a clause within its part.
type clauseKey struct{ part, number string }

// citedUnits returns, in reading order, the units whose numbers some lapse cites.
func (b *builder) citedUnits() map[clauseKey][]int {
	cited, units := map[string]bool{}, map[clauseKey][]int{}
	for i := range b.lapses {
		if number := b.lapses[i].Cites; number != "" {
			cited[number] = true
		}
	}
	for i := range b.units {
		if host := b.host(&b.units[i]); cited[host.Label] {
			key := clauseKey{host.Part, host.Label}
			units[key] = append(units[key], i)
		}
	}
	return units
}

// citedBy returns the other unit that a lapse cites. Where the numbering starts again,
// as in a file of two agreements, a lower number is the nearest one before and a higher the nearest after.
func (b *builder) citedBy(l *lapse, numbered map[clauseKey][]int) (unit int, ok bool) {
	host := b.host(&b.units[l.unit])
	units := numbered[clauseKey{host.Part, l.Cites}]
	next, own := slices.BinarySearch(units, l.unit)
	switch {
	case own || len(units) == 0:
		return 0, false
	case next == 0 || next < len(units) && comesAfter(l.Cites, host.Label):
		return units[next], true
	}
	return units[next-1], true
}

// comesAfter reports whether one clause number is higher than another: 2.10 comes after 2.9.
func comesAfter(number, other string) bool {
	byValue := func(x, y string) int { return cmp.Or(cmp.Compare(len(x), len(y)), cmp.Compare(x, y)) }
	return slices.CompareFunc(strings.Split(number, "."), strings.Split(other, "."), byValue) > 0
}

// referredTo returns the bar whose missing a lapse describes: one in the clause
// that it cites, or else in the sub-clauses just before it.
func (b *builder) referredTo(l *lapse, numbered map[clauseKey][]int) *Bar {
	const reach = 4
	host := b.host(&b.units[l.unit])
	first, end, cited := l.unit, l.unit, false
	if target, ok := b.citedBy(l, numbered); ok {
		first, end, cited = target, target+1, true
		for end < min(len(b.units), target+2*reach) && b.host(&b.units[end]).Parent >= b.units[target].clauses.Start {
			end++
		}
	} else if l.Late && (host.Parent >= 0 || strings.Contains(host.Label, ".")) {
		for first > max(0, l.unit-reach) && b.isKin(first-1, l.unit) {
			first--
		}
	}
	var best *Bar
	bestFit := 0.0
	for u := first; u < end; u++ {
		bars := b.barsOf(&b.units[u])
		for i := range bars[:min(len(bars), 4*reach)] {
			if fit := l.fit(&bars[i], cited, u == l.unit-1); u != l.unit && fit > 0 && fit >= bestFit {
				best, bestFit = &bars[i], fit
			}
		}
	}
	return best
}

// isKin reports whether an earlier unit is the parent or a sibling of a later one.
func (b *builder) isKin(earlier, later int) bool {
	parent := b.host(&b.units[later]).Parent
	return b.host(&b.units[earlier]).Parent == parent || b.units[earlier].clauses.Start == parent
}

// fit rates how well a lapse describes the missing of a bar in another clause. It is 0 if it does not.
func (l *lapse) fit(bar *Bar, cited, adjacent bool) float64 {
	const alike = 0.34
	counted := bar.Period.Unit != NoUnit
	repeats := l.Period.Unit != ""
	if repeats && (l.Period.Value != bar.Period.Value || Unit(l.Period.Unit) != bar.Period.Unit) {
		return 0
	}
	action := text.Key(bar.ActionRequired)
	likeness := max(passage.Likeness(action, l.omission), passage.Likeness(l.omission, action))
	sameAct := likeness >= alike
	carriesOn := l.opens && (l.Bare || (l.Hard || repeats) && (likeness > 0 || l.Silence))
	switch {
	case l.Timed && !sameAct && !cited:
		return 0
	case counted && (sameAct || cited && l.Late || adjacent && carriesOn):
		return 1.5 + likeness
	case cited && sameAct:
		return 1 + likeness
	}
	return 0
}

// follow gives a bar the consequence of a lapse, unless it already has one that is as grave.
func (b *builder) follow(bar *Bar, l *lapse) {
	if bar.Consequence != "" && (!l.Hard || bar.Strictness == HardBar) {
		return
	}
	bar.Places.Consequence, bar.Consequence = l.consequence, l.consequence.Of(b.doc.Text)
	bar.ConsequenceClause = b.doc.Clauses[b.doc.ClauseAt(l.consequence.Start)].ID
	if l.Hard {
		bar.Strictness = HardBar
	}
}

func (b *builder) addLimit(l *lapse) {
	u := &b.units[l.unit]
	if u.limits.Empty() {
		u.limits.Start = len(b.limits)
	} else if b.limits[len(b.limits)-1].Place == l.sentence {
		return
	}
	source := b.doc.Text
	b.limits = append(b.limits, OtherLimit{
		Clause: b.doc.Clauses[b.doc.ClauseAt(l.sentence.Start)].ID, Page: b.doc.PageAt(l.sentence.Start),
		Text: l.sentence.Of(source), Party: l.party.Of(source), Consequence: l.consequence.Of(source), Place: l.sentence,
	})
	u.limits.End = len(b.limits)
}
