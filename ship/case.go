package ship

import "github.com/proviso/proviso/lang"

// ReadCase is [Rulebook.ReadFacts] together with what the text says of a
// division: its spaces, which is above, and the conditions of footnotes.
func (b *Rulebook) ReadCase(text string) Facts {
	q := b.reader.Read(text[:min(len(text), MaxQuestion)])
	s := state{known: q.Facts}
	if copy(s.spaces[:], q.Spaces) == len(s.spaces) {
		s.above = q.Above
	}
	if len(q.Loose) == 0 {
		return s.encode()
	}
	return b.ReadFacts(text).With(s.encode())
}

// SpaceNames returns what the rulebook calls the two spaces of facts. A name
// is empty if only a category is known.
func (b *Rulebook) SpaceNames(facts Facts, l lang.Lang) (names [2]string) {
	if s, err := b.decode(facts); err == nil {
		names = [2]string{s.spaces[0].Called(l), s.spaces[1].Called(l)}
	}
	return names
}
