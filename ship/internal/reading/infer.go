package reading

import (
	"slices"

	"github.com/proviso/proviso/ship/internal/fact"
	"github.com/proviso/proviso/ship/internal/words"
)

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
