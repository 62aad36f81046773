package verify

import (
	"slices"
	"strings"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/ship/internal/rating"
	"github.com/proviso/proviso/ship/internal/words"
)

type kind int

const (
	ratingKind kind = iota + 1
	tableKind
	tierKind
	figureKind
)

// mention is a value in a sentence, or several that are offered together, as in "B-0 or A-0".
type mention struct {
	kind   kind
	values []string
	// number is a figure as it is written, and unit its unit once that has been read.
	number float64
	unit   string
	// vague marks a class with no minutes, a material, or a table's number without the word "table".
	vague bool
	// surveys marks a list of the ratings that exist.
	surveys bool
	// bounds marks the rating of "less than A-60", which a denial turns into a demand.
	bounds bool

	sentence    *sentence
	first, last int
	stance      stance
	// stated marks the value of "it is A-0", demanded one that is called the requirement,
	// pointed one that the answer turns to for this very case, and conclusive one that it sums up with.
	stated, demanded, pointed, conclusive bool
}

// weight is how surely a mention is the answer's conclusion.
type weight int

const (
	passing weight = iota
	opening
	plain
	firm
	pointed
	conclusive
)

func (m *mention) weight() weight {
	switch opens := m.sentence.index == 0; {
	case m.conclusive:
		return conclusive
	case m.pointed && (m.demanded || m.stated):
		return pointed
	case m.demanded || m.stated && opens:
		return firm
	case m.stated:
		return plain
	case opens:
		return opening
	}
	return passing
}

func (m *mention) firm() bool { return m.weight() >= firm }

func (s *sentence) findMentions() {
	for i := 0; i < len(s.tokens); i++ {
		m := s.mentionAt(i)
		if m == nil {
			continue
		}
		i = m.last
		if n := len(s.mentions); n > 0 && s.joins(s.mentions[n-1], m) {
			before := s.mentions[n-1]
			before.surveys = before.surveys || m.kind == ratingKind && (len(before.values) > 1 || s.is(before.last+1, "and", "range"))
			before.values, before.last, before.vague = append(before.values, m.values...), m.last, before.vague && m.vague
		} else {
			s.mentions = append(s.mentions, m)
		}
	}
}

func (s *sentence) mentionAt(i int) *mention {
	if i >= len(s.tokens) {
		return nil
	}
	m := &mention{sentence: s, first: i, last: i}
	name, length := rating.At(s.view, s.tokens, i)
	switch t := s.at(i); {
	case length > 0 && !s.is(i-1, "reference"):
		m.kind, m.values, m.last = ratingKind, []string{name}, s.pastFootnotes(i+length-1)
		m.vague = name == rating.Steel || name == rating.None || rating.Of(name).Minutes == rating.Unstated
	case s.isMark(i, "*") && s.at(i-1).Kind != words.Number:
		m.kind, m.values = ratingKind, []string{rating.Asterisk}
	case s.is(i, "tier1", "tier2", "tier3"):
		tier := 1 + slices.IndexFunc([]string{"tier1", "tier2", "tier3"}, func(name string) bool { return s.is(i, name) })
		m.kind, m.values = tierKind, []string{"Tier " + strings.Repeat("I", tier)}
	case t.Kind != words.Number:
		return nil
	case s.is(i-1, "table") && t.Text == "9" && s.isMark(i+1, "-") && isTable("9."+s.at(i+2).Text):
		m.kind, m.values, m.first, m.last = tableKind, []string{"9." + s.at(i+2).Text}, i-1, i+2
	case s.is(i-1, "table") && isTable(t.Text):
		m.kind, m.values, m.first = tableKind, []string{t.Text}, i-1
	case s.isReference(i):
		return nil
	default:
		m.kind, m.values = figureKind, []string{t.Text}
		m.number, _ = t.Figure.Number()
		if n, length := words.Join(t, s.at(i+1), s.at(i+2)); length > 0 {
			m.number, m.last = n, i+length-1
		} else if isTable(t.Text) {
			m.kind, m.vague = tableKind, true
		}
	}
	return m
}

func isTable(number string) bool {
	return len(number) == 3 && number >= "9.1" && number <= "9.8" && number[1] == '.'
}

// pastFootnotes returns the last token of a rating with its letters, as in A-60^b,d.
func (s *sentence) pastFootnotes(last int) int {
	for mark := "^"; s.isMark(last+1, mark) && len(s.at(last+2).Text) == 1 && s.touches(last+2); mark = "," {
		last += 2
	}
	return last
}

// isReference reports whether the number at i is part of a citation, a name or a unit.
func (s *sentence) isReference(i int) bool {
	before := s.at(i - 1).Text
	switch {
	case s.is(i-1, "reference", "table"):
		return true
	case s.isMark(i-1, "(") && s.isMark(i+1, ")"):
		return !isTable(s.at(i).Text)
	case s.isMark(i+1, ".") && s.at(i+2).Kind == words.Number && s.touches(i+2):
		return true
	case !s.touches(i):
		return false
	case s.isMark(i-1, "/"):
		return !isTable(s.at(i-2).Text) || !isTable(s.at(i).Text)
	}
	return before == "." || before == "^" || text.IsLetter(before[len(before)-1])
}

// joins reports whether next is offered together with the mention before it.
func (s *sentence) joins(before, next *mention) bool {
	link := before.last + 1
	if before.kind != next.kind || next.kind == figureKind || next.first != link+1 || len(before.values) > 8 {
		return false
	}
	if s.isMark(link, ",") {
		// A comma joins only within a list that goes on, as in "A-15, A-30 or A-60".
		goesOn := (s.is(next.last+1, "or", "and") || s.isMark(next.last+1, ",")) && s.mentionAt(next.last+2) != nil
		return goesOn && !s.is(before.first-1, "is", "firm")
	}
	return s.is(link, "or") || s.isMark(link, "/、") || s.is(link, "and", "range") && (next.kind != ratingKind || !s.is(before.first-1, "from") && !before.vague) || s.isMark(link, "-~") && next.kind == tableKind
}
