package ship

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/proviso/proviso/ship/internal/fact"
	"github.com/proviso/proviso/ship/internal/rule"
)

func TestBuiltinExamplesHold(t *testing.T) {
	b := Builtin()
	var ids []string
	for _, topic := range b.allTopics() {
		if err := b.checkTopic(topic); err != nil {
			t.Error(err)
		}
		if slices.Contains(ids, topic.ID) {
			t.Errorf("two topics are called %s", topic.ID)
		}
		ids = append(ids, topic.ID)
	}
}

// A file is read only when a question names one of its subjects, so a cue without one would never fire.
func TestEveryCueOpensItsFile(t *testing.T) {
	b := Builtin()
	for _, name := range b.names {
		for _, topic := range b.builtin[name]().Topics {
			for _, cue := range slices.Concat(topic.Cues, topic.Hints) {
				if !slices.ContainsFunc(cue, func(term string) bool { return b.reader.Vocabulary.Files[term] == name }) {
					t.Errorf("%s: %v has no subject of %s.words", topic.ID, cue, name)
				}
			}
		}
	}
}

func TestEveryRoomHasANameAndEveryNameARoom(t *testing.T) {
	reader := Builtin().reader
	for id := range reader.Vocabulary.Rooms {
		if id != unknownRoom && reader.Fire.Room(id) == nil {
			t.Errorf("the vocabulary names a room %q that the tables lack", id)
		}
	}
	for _, room := range reader.Fire.Rooms {
		if !reader.Vocabulary.Rooms[room.ID] {
			t.Errorf("no phrase names the room %s", room.ID)
		}
	}
}

func TestEveryBoundaryHasAnExampleOnBothSides(t *testing.T) {
	b := Builtin()
	examples := map[*rule.File][]rule.Example{}
	for _, topic := range b.allTopics() {
		for _, line := range topic.Examples {
			parsed, err := rule.ParseExample(b.reader.Schema, line)
			if err != nil {
				t.Fatal(err)
			}
			examples[topic.File] = append(examples[topic.File], parsed...)
		}
	}
	for _, topic := range b.allTopics() {
		var untested []string
		for _, r := range topic.Rules {
			for _, condition := range slices.Concat(r.Conditions...) {
				if !condition.Fact.Chosen() && !straddled(condition, examples[topic.File]) {
					untested = appendNew(untested, condition.Fact.Name+" "+condition.String())
				}
			}
		}
		if untested != nil {
			t.Errorf("%s: no example on each side of %s", topic.ID, strings.Join(untested, ", "))
		}
	}
}

// straddled reports whether each end of a condition has an example within a unit or a day of it, inside and outside.
func straddled(condition fact.Value, examples []rule.Example) bool {
	lo, hi := condition.Set.Bounds()
	for _, end := range []float64{lo, hi} {
		var inside, outside bool
		for _, example := range examples {
			if n, exact := example.Given.Get(condition.Fact).Number(); exact && math.Abs(n-end) <= 1.001 {
				inside = inside || fact.Exactly(n).Within(condition.Set)
				outside = outside || !fact.Exactly(n).Within(condition.Set)
			}
		}
		if !math.IsInf(end, 0) && (!inside || !outside) {
			return false
		}
	}
	return true
}
