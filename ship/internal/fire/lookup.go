package fire

import (
	"slices"
	"strconv"

	"github.com/proviso/proviso/ship/internal/fact"
)

// Query is one division of one ship.
type Query struct {
	Group    *Group
	Division Division
	Spaces   [2]Space
	// Above is 1 or 2 for the space above a deck, or 0 if that is not known.
	Above int
	Known fact.Values
}

// Reading is the rating for one way in which the query's open points may turn out.
type Reading struct {
	// Cases holds what each space is taken to be, and Above which is above.
	Cases [2]*Case
	Above int
	// Earlier is true for a ship older than the amended cells.
	Earlier bool
	// Row and Column are 0 for a space that has no category.
	Row, Column int
	Cell        Cell
	// Ratings is empty if nothing gives a rating.
	Ratings []string
	// Override or Note, a letter, is what changed the printed rating; Used is the facts that it went by.
	Override *Override
	Note     string
	Used     fact.Values
}

// Lookup is every reading of a query, and the open points on which they differ.
type Lookup struct {
	Readings []Reading
	// NeedsSpace is true for a space that is not known well enough.
	NeedsSpace            [2]bool
	NeedsAbove, NeedsDate bool
}

// Settled reports whether every reading gives the same rating.
func (l Lookup) Settled() bool { return l.NeedsSpace == [2]bool{} && !l.NeedsAbove && !l.NeedsDate }

// Look reads the table in every way that the query allows.
func (b *Book) Look(q Query) Lookup {
	var l Lookup
	cases := [2][]*Case{b.cases(q.Spaces[0], q), b.cases(q.Spaces[1], q)}
	for side := range cases {
		l.NeedsSpace[side] = len(cases[side]) == 0
	}
	known := slices.Concat(q.Known, q.Spaces[0].Known, q.Spaces[1].Known)
	for _, first := range cases[0] {
		for _, second := range cases[1] {
			for _, above := range q.orientations() {
				for _, earlier := range b.eras(q.Known) {
					l.add(b.read(q, known, Reading{Cases: [2]*Case{first, second}, Above: above, Earlier: earlier}), q.Group)
				}
			}
		}
	}
	return l
}

func (q Query) orientations() []int {
	switch {
	case q.Division == Bulkhead:
		return []int{0}
	case q.Above == 0:
		return []int{2, 1}
	}
	return []int{q.Above}
}

func (b *Book) eras(known fact.Values) []bool {
	if known.Allow(b.amended) && !known.Satisfy(b.amended) {
		return []bool{false, true}
	}
	return []bool{!known.Satisfy(b.amended)}
}

// add notes each open point that alone makes r differ from an earlier reading.
func (l *Lookup) add(r Reading, g *Group) {
	for side, c := range r.Cases {
		l.NeedsSpace[side] = l.NeedsSpace[side] || len(r.Ratings) == 0 && c.Category(g) == 0
	}
	for _, other := range l.Readings {
		if slices.Equal(r.Ratings, other.Ratings) {
			continue
		}
		switch [...]bool{r.Cases[0] != other.Cases[0], r.Cases[1] != other.Cases[1], r.Above != other.Above, r.Earlier != other.Earlier} {
		case [...]bool{true, false, false, false}:
			l.NeedsSpace[0] = true
		case [...]bool{false, true, false, false}:
			l.NeedsSpace[1] = true
		case [...]bool{false, false, true, false}:
			l.NeedsAbove = true
		case [...]bool{false, false, false, true}:
			l.NeedsDate = true
		}
	}
	l.Readings = append(l.Readings, r)
}

func (b *Book) read(q Query, known fact.Values, r Reading) Reading {
	r.Row, r.Column = r.Cases[0].Category(q.Group), r.Cases[1].Category(q.Group)
	// A bulkhead table prints only its upper half.
	if r.Above == 1 || r.Above == 0 && r.Row > r.Column {
		r.Row, r.Column = r.Column, r.Row
	}
	if r.Row > 0 && r.Column > 0 {
		r.Cell = q.Group.Table(q.Division).Cell(r.Row, r.Column, r.Earlier)
		r.Ratings = r.Cell.Ratings
	}
	for _, o := range b.Overrides {
		if e := o.effect(q, known, r); e != nil && e.Gives != "" && slices.Contains(o.Groups, q.Group.ID) {
			r.Override, r.Ratings, r.Used = o, []string{e.Gives}, e.when
			return r
		}
	}
	// Of two notes on a cell, the later is the exception to the earlier.
	for _, letter := range slices.Backward(slices.Sorted(slices.Values(r.Cell.Notes))) {
		if e := q.Group.Notes[letter].effect(q, known, r); e != nil && e.Gives != "" {
			r.Note, r.Ratings, r.Used = letter, e.ratings(r.Cell), e.when
			break
		}
	}
	return r
}

// Effect is a circumstance and the rating that a note or override gives in it.
type Effect struct {
	When     fact.Written `yaml:"when"`
	Division Division     `yaml:"division"`
	// One and Other list what the two spaces may be: room ids, category numbers
	// of the group, or numbers of table 9.1 written as "9.1:5".
	One   []string `yaml:"one"`
	Other []string `yaml:"other"`
	// OneBelow demands that One is under the deck, and SameRoom that both spaces have one use.
	OneBelow bool `yaml:"one_below"`
	SameRoom bool `yaml:"same_room"`
	// Printed demands a content of the cell.
	Printed string `yaml:"printed"`
	// Gives is a rating, "lower" or "higher" of the two printed, or empty to leave the cell as it is.
	Gives string `yaml:"gives"`

	when fact.Values
}

func (n *Note) effect(q Query, known fact.Values, r Reading) *Effect {
	for _, e := range n.Effects {
		if known.Satisfy(e.when) && e.fits(q, r) {
			return e
		}
	}
	return nil
}

func (e *Effect) fits(q Query, r Reading) bool {
	room := q.Spaces[0].Room
	if e.Division != "" && e.Division != q.Division || e.Printed != "" && e.Printed != r.Cell.Printed ||
		e.SameRoom && (room == nil || room != q.Spaces[1].Room || room.General) {
		return false
	}
	for one := range 2 {
		other := 1 - one
		if isAmong(e.One, q, r, one) && isAmong(e.Other, q, r, other) && (!e.OneBelow || r.Above == other+1) {
			return true
		}
	}
	return false
}

func isAmong(names []string, q Query, r Reading, side int) bool {
	room, c := q.Spaces[side].Room, r.Cases[side]
	return len(names) == 0 || room != nil && slices.Contains(names, room.ID) ||
		slices.Contains(names, strconv.Itoa(c.Category(q.Group))) || slices.Contains(names, "9.1:"+strconv.Itoa(c.Is[0]))
}

// ratings relies on the alternatives of a cell sorting by their minutes, as do.
func (e *Effect) ratings(cell Cell) []string {
	switch e.Gives {
	case "lower":
		return []string{slices.Min(cell.Ratings)}
	case "higher":
		return []string{slices.Max(cell.Ratings)}
	}
	return []string{e.Gives}
}

// Consults reports whether f can change the reading, through a note of its cell or an override.
func (r Reading) Consults(g *Group, f *fact.Fact) bool {
	if r.Used.Has(f) {
		return true
	}
	return slices.ContainsFunc(r.Cell.Notes, func(letter string) bool {
		return slices.ContainsFunc(g.Notes[letter].Effects, func(e *Effect) bool { return e.when.Has(f) })
	})
}

// Eras returns the build dates for which the amended cells hold, and those for which they do not.
func (b *Book) Eras() (amended, earlier fact.Value) {
	amended = b.amended[0]
	return amended, fact.Value{Fact: amended.Fact, Set: amended.Fact.Compare(fact.Below, amended.Set)}
}

// Possible returns the reading's ratings, and any that a note may still give once more is known.
func (r Reading) Possible(q Query) []string {
	possible := slices.Clone(r.Ratings)
	if r.Override != nil || r.Note != "" {
		return possible
	}
	for _, letter := range r.Cell.Notes {
		for _, e := range q.Group.Notes[letter].Effects {
			if rating := e.ratings(r.Cell)[0]; rating != "" && q.Known.Allow(e.when) && e.fits(q, r) && !slices.Contains(possible, rating) {
				possible = append(possible, rating)
			}
		}
	}
	return possible
}

// General returns the reading that an override gives whatever lies on the other side, bar its exceptions.
func (b *Book) General(q Query) (Reading, bool) {
	room := q.Spaces[0].Room
	for _, o := range b.Overrides {
		e := o.General
		if e != nil && slices.Contains(o.Groups, q.Group.ID) && q.Known.Satisfy(e.when) && (len(e.One) == 0 || room != nil && slices.Contains(e.One, room.ID)) {
			return Reading{Override: o, Ratings: []string{e.Gives}, Used: e.when}, true
		}
	}
	return Reading{}, false
}
