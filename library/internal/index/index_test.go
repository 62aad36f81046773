package index_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/library/internal/index"
)

// holders returns the numbers of the passages in which a search finds the phrase.
func holders(built index.Index, phrase string) (numbers []int) {
	shelf, postings := index.NewShelf([][]byte{built.Outline}), index.Postings{}
	for term, list := range built.Postings {
		postings.Add(shelf, term, 0, list)
	}
	concept := index.Concept{Weight: 1, Wordings: []index.Wording{{Phrase: index.Phrase(text.Key(phrase)), Weight: 1}}}
	ranking := shelf.Rank(postings, []index.Concept{concept})
	defer ranking.Release()
	for _, found := range ranking.Best(1000, []float32{1}) {
		numbers = append(numbers, found.Number)
	}
	slices.Sort(numbers)
	return numbers
}

func TestFormsOfAWordMeet(t *testing.T) {
	for _, c := range []struct {
		body, phrase string
		found        bool
	}{
		{"The valves were inspected.", "inspection of a valve", false},
		{"Inspection of the valves", "inspected valve", true},
		{"Sulphur vapours, 12 metres", "sulfur vapor 12 meter", true},
		{"A fire-fighter's outfit", "fire fighters outfits", true},
		{"NO<sub>x</sub> over 1,000 m<sup>3</sup>", "NOx over 1000 m3", true},
		{"an “A-60” wall", "A-60", true},
		{"an “A-0” wall at 60", "A-60", false},
		{"spaces of category A", "category a", true},
		{"spaces of category B", "category a", false},
		{"a container", "containment", false},
		{"It is on fire. Pumps stop.", "fire pump", false},
		{"油輪的艙壁", "舱壁", true},
		{"应急消防泵", "泵", true},
		{"应急，消防", "应急消防", false},
	} {
		if got := holders(index.Build([]index.Entry{{Body: c.body}}), c.phrase) != nil; got != c.found {
			t.Errorf("%q in %q: got %v", c.phrase, c.body, got)
		}
	}
}

func TestPhrasesAreFoundAsByScanning(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 1))
	for _, words := range [][]string{{"hull ", "deck ", "keel ", "mast ", "tank "}, {"船", "舱", "壁", "门", "泵"}} {
		run := func(n int) (s string) {
			for range n {
				s += words[random.IntN(len(words))]
			}
			return s
		}
		entries := make([]index.Entry, 300)
		for i := range entries {
			entries[i].Body = run(random.IntN(20) * random.IntN(20))
		}
		built := index.Build(entries)
		for range 100 {
			phrase := run(1 + random.IntN(6))
			var want []int
			for i, entry := range entries {
				if strings.Contains(entry.Body, phrase) {
					want = append(want, i)
				}
			}
			if got := holders(built, phrase); !slices.Equal(got, want) {
				t.Fatalf("%q: got %v, want %v", phrase, got, want)
			}
		}
	}
}

func FuzzDamagedIndex(f *testing.F) {
	sound := index.Build([]index.Entry{{Body: "fire pump"}, {Body: "pump fire pump", Continues: true}})
	f.Add(sound.Outline, sound.Postings["fir"], sound.Postings["pump"])
	f.Fuzz(func(t *testing.T, outline, fire, pump []byte) {
		for _, number := range holders(index.Index{Outline: outline, Postings: map[string][]byte{"fir": fire, "pump": pump}}, "fire pump") {
			if number >= len(outline) {
				t.Errorf("there is no passage %d", number)
			}
		}
	})
}
