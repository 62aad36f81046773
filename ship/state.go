package ship

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/proviso/proviso/lang"
	"github.com/proviso/proviso/ship/internal/fact"
	"github.com/proviso/proviso/ship/internal/fire"
	"github.com/proviso/proviso/ship/internal/rule"
)

// The keys of Facts that hold the conversation, and not a fact of the schema.
const (
	topicKey   = "topic"
	pendingKey = "pending"
	langKey    = "lang"
	aboveKey   = "space_above"
	// missingSpace is the name under which either space is reported missing.
	missingSpace = "space"
)

func spaceKey(side int) string { return "space_" + strconv.Itoa(side+1) }

// state is a conversation so far. It travels in Facts, so that nobody need keep it.
type state struct {
	known  fact.Values
	spaces [2]fire.Space
	// above is 1 or 2 for the space above the deck, or 0.
	above  int
	topics []*rule.Topic
	// pending holds the keys of the facts that were asked for.
	pending []string
	lang    lang.Lang
}

func (b *Rulebook) decodeFact(s *state, name, written string) error {
	if len(written) > MaxQuestion {
		return fmt.Errorf("it is longer than the limit of %d bytes", MaxQuestion)
	}
	for side := range s.spaces {
		if name == spaceKey(side) {
			b.decodeSpace(s, side, written)
			return nil
		}
		if about, ok := strings.CutPrefix(name, spaceKey(side)+"."); ok {
			v, err := b.reader.Schema.Value(about, written)
			if err == nil {
				s.spaces[side].Known = s.spaces[side].Known.With(v)
			}
			return err
		}
	}
	switch name {
	case topicKey:
		return b.decodeTopics(s, written)
	case pendingKey:
		s.pending = strings.Split(written, "|")
	case langKey:
		s.lang = lang.Lang(written)
		return s.lang.Validate()
	case aboveKey:
		if s.above = slices.Index([]string{"1", "2"}, strings.TrimPrefix(written, "space_")) + 1; s.above == 0 {
			return errors.New("write 1 or 2, for space_1 or space_2")
		}
	default:
		return b.decodeValue(s, name, written)
	}
	return nil
}

// decodeValue also takes a choice in words, such as 散货船 for a ship type.
func (b *Rulebook) decodeValue(s *state, name, written string) error {
	v, err := b.reader.Schema.Value(name, written)
	if err != nil && v.Fact != nil && v.Fact.Kind == fact.Choice {
		if q := b.reader.Read(written); q.Facts.Has(v.Fact) && q.Plain() {
			v.Set, err = q.Facts.Get(v.Fact), nil
		}
	}
	switch {
	case err != nil:
		return err
	case v.Fact.DerivedBy != "":
		return errors.New("it is worked out from other facts and cannot be given")
	}
	s.known = s.known.With(v)
	return nil
}

func (b *Rulebook) decodeTopics(s *state, written string) error {
	for id := range strings.SplitSeq(written, "|") {
		t := b.topic(id)
		if t == nil {
			return fmt.Errorf("no topic is called %q", id)
		}
		if !slices.Contains(s.topics, t) {
			s.topics = append(s.topics, t)
		}
	}
	return nil
}

// decodeSpace takes a room's id, or its name as a person would write it.
func (b *Rulebook) decodeSpace(s *state, side int, written string) {
	if room := b.reader.Fire.Room(written); room != nil {
		s.spaces[side].Room = room
		return
	}
	q := b.reader.Read(written)
	if len(q.Spaces) != 1 || len(q.Unread()) > 0 && !q.Spaces[0].Known.Has(b.fact("category")) {
		s.spaces[side].Name = written
		return
	}
	s.spaces[side] = q.Spaces[0]
	for _, v := range q.Facts {
		if v.Fact.About == fact.Question && v.Fact.Name != "division" && !s.known.Has(v.Fact) {
			s.known = s.known.With(v)
		}
	}
}

func (b *Rulebook) fact(name string) *fact.Fact { return b.reader.Schema.Fact(name) }

func (s *state) encode() Facts {
	facts := make(Facts, len(s.known)+6).add("", s.known)
	for side, space := range s.spaces {
		facts.add(spaceKey(side)+".", space.Known)
		if space.Room != nil {
			facts[spaceKey(side)] = Value(space.Room.ID)
		} else if space.Name != "" {
			facts[spaceKey(side)] = Value(space.Name)
		}
	}
	if s.above > 0 {
		facts[aboveKey] = Value(strconv.Itoa(s.above))
	}
	if len(s.topics) > 0 {
		facts[topicKey] = Value(strings.Join(topicIDs(s.topics), "|"))
		facts[langKey] = Value(cmp.Or(s.lang, lang.English))
	}
	if len(s.pending) > 0 {
		facts[pendingKey] = Value(strings.Join(s.pending, "|"))
	}
	return facts
}

func topicIDs(topics []*rule.Topic) []string {
	ids := make([]string, len(topics))
	for i, t := range topics {
		ids[i] = t.ID
	}
	return ids
}

// forgetQuestion keeps only what is known of the ship.
func (s *state) forgetQuestion() {
	*s = state{known: s.known.Keep(func(v fact.Value) bool { return v.Fact.About == fact.Ship }), lang: s.lang}
}

// learn takes in what a question states. Another kind of ship does not keep
// the facts that only suit the last, such as its passengers, and a new
// date drops any that it puts out of order.
func (s *state) learn(stated fact.Values) {
	for _, v := range stated {
		if before := s.known.Get(v.Fact); v.Fact.Name == "ship_type" && !before.Meets(v.Set) {
			s.known = s.known.With(v).Keep(func(old fact.Value) bool { return old.Fact.Relevant(fact.Values{v}) })
		} else if v.Fact.Name == "ship_type" && before.Within(v.Set) {
			// "this cargo ship" does not unsay that it is a tanker.
			stated = stated.Keep(func(other fact.Value) bool { return other.Fact != v.Fact })
		}
	}
	for _, v := range stated {
		s.known = s.known.Keep(func(old fact.Value) bool { return stated.Has(old.Fact) || !old.TooEarlyFor(v) && !v.TooEarlyFor(old) }).With(v)
	}
}
