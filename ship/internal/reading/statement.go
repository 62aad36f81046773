package reading

import (
	"slices"

	"github.com/proviso/proviso/ship/internal/fact"
	"github.com/proviso/proviso/ship/internal/words"
)

// readStatements finds the facts that phrases state, and whether each is denied.
func (q *Reading) readStatements() {
	lastDenied := 0
	for i := range q.tokens {
		t := &q.tokens[i]
		if t.taken || !t.Has(words.Says) && !t.Has(words.Suggests) || q.doubted(i) || q.counted(i) || q.origin(i) {
			continue
		}
		denied := q.denied(i) || lastDenied > 0 && q.listedWith(lastDenied, i)
		denied = denied || t.states("sprinklers") && q.partial(i)
		if lastDenied = 0; denied {
			lastDenied = i
		}
		for _, m := range t.Meanings {
			s := statement{Value: m.Value, at: i, weak: m.Role == words.Suggests}
			switch {
			case m.Role != words.Says && (!s.weak || denied && m.Name != "area"):
				continue
			case denied:
				s.Set = opposite(m.Value)
			}
			if !s.Set.Empty() {
				q.statements = append(q.statements, s)
			}
		}
	}
}

// doubted reports whether token i is what the asker says is not known: "not sure if she is sprinklered".
func (q *Reading) doubted(i int) bool {
	if q.at(i).Has(words.Room) {
		return false
	}
	for j := q.at(i).clause; !q.at(j).endsClause(); j++ {
		if q.at(j).is("undecided") && (j < i || !q.at(i).states("ship_type")) {
			return true
		}
	}
	return false
}

// counted reports whether a kind of ship is the thing asked for, as in "how many tugs".
func (q *Reading) counted(i int) bool {
	return q.at(i).states("ship_type") && q.at(i-1).Is(words.Term, "count")
}

// origin reports whether a place only tells where the ship comes from: "Malta flag", "built in Japan", 希腊船东.
func (q *Reading) origin(i int) bool {
	if !q.at(i).Is(words.Says, "area") {
		return false
	}
	builds := func(t *token) bool { return t.Is(words.Names, "constructed", "delivered", "contract") }
	next := q.skip(i+1, 1, func(t *token) bool { return t.is("of") && t.Han() })
	dated := q.at(q.skip(next+1, 1, func(t *token) bool { return t.is("at") })).isFigure()
	if q.at(next).is("origin") || builds(q.at(next)) && !dated && q.touches(next) {
		return true
	}
	link := q.skip(i-1, -1, func(t *token) bool { return t.is("at", "of") })
	if link < i-1 && q.at(link).isFigure() && q.at(i).is("builder") {
		link = q.skip(link-1, -1, func(t *token) bool { return t.is("at") })
	}
	return link < i-1 && !q.at(i).Han() && (q.at(link).is("origin") || builds(q.at(link)))
}

// partial reports whether the sprinklers at i are said to cover only some of the rooms.
func (q *Reading) partial(i int) bool {
	isRoom := func(t *token) bool { return t.Has(words.Room) }
	if !q.inClause(i, isRoom) {
		return false
	}
	if q.inClause(i, func(t *token) bool { return t.Is(words.Term, "only") }) {
		return true
	}
	for j := i + 1; j < len(q.tokens); j++ {
		if isRoom(q.at(j)) && (q.denied(j) || q.at(j+1).is("not")) {
			return true
		}
	}
	return false
}

func opposite(v fact.Value) fact.Set {
	for _, part := range v.Fact.Split(v.Fact.All(), v.Set) {
		if !part.Meets(v.Set) {
			return part
		}
	}
	return fact.Set{}
}

// denied reports whether a negation governs token i, from before it or after.
func (q *Reading) denied(i int) bool { return q.deniedBefore(i) || q.deniedAfter(i) }

func (q *Reading) deniedBefore(i int) bool {
	flag := slices.ContainsFunc(q.at(i).Meanings, func(m words.Meaning) bool { return m.Role == words.Says && m.Value.Fact.Kind == fact.Flag })
	j := q.skip(i-1, -1, func(t *token) bool {
		link := t.idle() || t.is("at", "with", "inside", "is") || t.is("of") && !t.Han() || t.Is(words.Term, "discharge")
		// An unknown verb must not hide a negation from a flag: 不搞原油洗舱.
		verb := flag && (t.Kind == words.Unknown || t.Has(words.Noun))
		return !t.is("not", "outside", "leaving", "but") && (link || verb)
	})
	before := q.at(j)
	if before.is("not") && !before.taken {
		return !q.cancelled(j)
	}
	return q.at(i).states("area") && (before.is("leaving") || before.is("outside") && !before.Han())
}

// cancelled reports whether the negation at i is itself denied: "not without", 并非不.
func (q *Reading) cancelled(i int) bool {
	outer := q.at(q.skip(i-1, -1, func(t *token) bool { return !t.is("not") && (t.idle() || t.is("is")) }))
	return outer.is("not") && !outer.is("no") && !outer.taken
}

func (q *Reading) deniedAfter(i int) bool {
	place := q.at(i).states("area")
	j := q.skip(i+1, 1, func(t *token) bool { return !t.is("absent", "outside") && (t.idle() || t.is("is") || t.isMark(":")) })
	after := q.at(j)
	if after.is("outside") && after.Han() {
		return j == i+1 && (place || after.is("apart")) || place && q.at(j-1).idle() && j == i+2
	}
	// 喷淋没有装 denies the sprinklers; 油轮没有喷淋 does not deny the tanker.
	return after.is("absent") && !q.at(i).states("ship_type") && !place &&
		q.at(q.skip(j+1, 1, (*token).idle)).endsClause()
}

// listedWith reports whether token i goes on with a list that holds the earlier token.
func (q *Reading) listedWith(earlier, i int) bool {
	link := q.skip(earlier+1, 1, (*token).idle)
	if !q.at(link).is("or") && !q.at(link).isMark("、/") && !q.at(link).is("and") {
		return false
	}
	return q.skip(link+1, 1, (*token).idle) == i && q.at(i).statesAs(q.at(earlier)) &&
		(!q.at(link).is("and") || !q.at(earlier).Is(words.Says, "ship_type") || q.at(earlier-1).is("except"))
}

func (t *token) states(name string) bool { return t.Is(words.Says, name) || t.Is(words.Suggests, name) }

func (t *token) statesAs(other *token) bool {
	return slices.ContainsFunc(other.Meanings, func(m words.Meaning) bool { return other.states(m.Name) && t.states(m.Name) })
}

// combineStatements joins what is said of each fact. Statements narrow each
// other; where they conflict or form a list, either may hold, and the rulebook
// asks if it matters which.
func (q *Reading) combineStatements() {
	last := map[*fact.Fact]int{}
	for _, weak := range []bool{false, true} {
		stated := q.Facts
		for _, s := range q.statements {
			if s.weak != weak || s.Fact.About == fact.Space {
				continue
			}
			known := q.Facts.Get(s.Fact)
			switch {
			case !q.Facts.Has(s.Fact):
			case known.Meets(s.Set) && !q.alternatives(last[s.Fact], s):
				s.Set = known.And(s.Set)
			case weak && stated.Has(s.Fact):
				continue
			default:
				s.Set = known.Or(s.Set)
			}
			q.Facts, last[s.Fact] = q.Facts.With(s.Value), s.at
		}
	}
	q.countPassengers()
	q.noteUnknownCargo()
}

// noteUnknownCargo keeps a tanker "carrying tall oil" from being taken for one with the usual cargo.
func (q *Reading) noteUnknownCargo() {
	tanker, _ := q.reader.Schema.Value("ship_type", "tanker")
	if !q.Facts.Satisfy(fact.Values{tanker}) {
		return
	}
	for i := range q.tokens {
		if !q.at(i).is("carrying") {
			continue
		}
		cargo := q.skip(i+1, 1, func(t *token) bool { return t.idle() && !t.Has(words.Subject) || t.is("of") && !t.Han() })
		if t := q.at(cargo); !t.taken && (t.Kind == words.Unknown || t.Is(words.Subject, "fuel", "heavy_oil")) {
			unusual, _ := q.reader.Schema.Value("unusual_cargo", "yes")
			q.Facts = q.Facts.With(unusual)
		}
	}
}

func (q *Reading) alternatives(earlier int, s statement) bool {
	return s.Fact.Chosen() && earlier < s.at && q.listedWith(earlier, s.at) && !q.denied(earlier)
}

// countPassengers works out the third of persons, passengers and crew from the other two.
func (q *Reading) countPassengers() {
	schema := q.reader.Schema
	persons, passengers := schema.Fact("persons"), schema.Fact("passengers")
	q.placeHeadcount(persons)
	crew, knowsCrew := q.Facts.Get(schema.Fact("crew")).Number()
	if !knowsCrew {
		return
	}
	if all, ok := q.Facts.Get(persons).Number(); ok && all >= crew && !q.Facts.Has(passengers) {
		q.Facts = q.Facts.With(fact.Value{Fact: passengers, Set: fact.Exactly(all - crew)})
		q.statements = slices.DeleteFunc(q.statements, func(s statement) bool { return s.Fact.Unit == persons.Unit })
	} else if n, ok := q.Facts.Get(passengers).Number(); ok && !q.Facts.Has(persons) {
		q.Facts = q.Facts.With(fact.Value{Fact: persons, Set: fact.Exactly(n + crew)})
	}
}

// placeHeadcount keeps "50 people including crew" from being taken for 50 passengers.
func (q *Reading) placeHeadcount(persons *fact.Fact) {
	at := slices.IndexFunc(q.Loose, func(f Figure) bool {
		link := q.skip(f.last+1, 1, func(t *token) bool { return t.isMark(",(") })
		included := q.skip(link+1, 1, func(t *token) bool { return t.isFigure() || t.idle() && !t.Has(words.Names) })
		return f.Has(persons.Unit) && q.at(link).is("including") && q.at(included).Is(words.Names, "crew")
	})
	if at < 0 {
		return
	}
	if v, ok := q.Loose[at].As(persons); ok {
		q.Facts, q.Loose = q.Facts.With(v), slices.Delete(q.Loose, at, at+1)
	}
}

// Incidental reports whether f comes only from phrases that merely suggest it,
// or that also name a room or a covered term. Nobody expects such a fact to be used.
func (q *Reading) Incidental(f *fact.Fact, covered func(term string) bool) bool {
	for _, s := range q.statements {
		if t := q.at(s.at); s.Fact == f && !s.weak && (t.taken || !t.Has(words.Room) && !t.coveredBy(covered)) {
			return false
		}
	}
	return true
}
