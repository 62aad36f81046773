package ship

import (
	"github.com/proviso/proviso/lang"
	"github.com/proviso/proviso/ship/internal/fact"
)

// ReadCase is [Rulebook.ReadFacts] together with what the text says of the
// case in hand: an engine's speed, a division's spaces, which is above, and the
// conditions of footnotes. Bare metres are taken for the ship's length.
func (b *Rulebook) ReadCase(text string) Facts {
	text = readable(text)
	q := b.reader.Read(text)
	s := state{known: q.Facts}
	if copy(s.spaces[:], q.Spaces) == len(s.spaces) {
		s.above = q.Above
	}
	if len(q.Loose) == 0 {
		return s.encode()
	}
	length := fact.Value{Fact: b.fact("length")}
	var lengths []fact.Set
	for _, figure := range q.Loose {
		if v, ok := figure.As(length.Fact); ok && len(figure.Units) > 0 && figure.Units[0].Name == "m" {
			lengths = append(lengths, v.Set)
		}
	}
	if len(lengths) > 0 && !s.known.Has(length.Fact) {
		// Two figures are the ends of a range.
		length.Set = lengths[0].Or(lengths[len(lengths)-1])
		s.known = s.known.With(length)
	}
	return b.ReadFacts(text).With(s.encode())
}

// readable cuts a text to the length of a question.
func readable(text string) string { return text[:min(len(text), MaxQuestion)] }

// ReadSpace returns what a room's name says, such as "store, 3 m2", as the facts of space_1.
func (b *Rulebook) ReadSpace(name string) Facts {
	var s state
	b.decodeSpace(&s, 0, readable(name))
	return s.encode()
}

// SpaceNames returns what the rulebook calls the two spaces of facts. A name
// is empty if only a category is known.
func (b *Rulebook) SpaceNames(facts Facts, l lang.Lang) (names [2]string) {
	if s, err := b.decode(facts); err == nil {
		names = [2]string{s.spaces[0].Called(l), s.spaces[1].Called(l)}
	}
	return names
}
