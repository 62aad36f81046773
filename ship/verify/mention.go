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

	sentence    *sentence
	first, last int
	stance      stance
	// stated marks the value of "it is A-0", demanded one that is called the
	// requirement, and conclusive one that the answer sums up with.
	stated, demanded, conclusive bool
}

// weight tells how surely the mention is the answer's conclusion, from 0 to 3.
func (m *mention) weight() int {
	switch opens := m.sentence.index == 0; {
	case m.conclusive:
		return 3
	case m.demanded || m.stated && opens:
		return 2
	case m.stated || opens:
		return 1
	}
	return 0
}

func (m *mention) firm() bool { return m.weight() >= 2 }

func (s *sentence) findMentions() {
	for i := 0; i < len(s.tokens); i++ {
		m := s.mentionAt(i)
		if m == nil {
			continue
		}
		i = m.last
		if n := len(s.mentions); n > 0 && s.joins(s.mentions[n-1], m) {
			before := s.mentions[n-1]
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
		if isTable(t.Text) {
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
		return s.is(next.last+1, "or") && s.mentionAt(next.last+2) != nil && !s.is(before.first-1, "is")
	}
	return s.is(link, "or") || s.isMark(link, "/、") || s.is(link, "and", "range") && next.kind != ratingKind || s.isMark(link, "-~") && next.kind == tableKind
}

// context returns the words around a mention that may say which case it is for.
func (m *mention) context() string {
	const reach = 50
	s := m.sentence
	before, after := -1, len(s.tokens)
	for _, other := range s.near(m) {
		if m.rivals(other) && other.last < m.first {
			before = other.last
		} else if m.rivals(other) && other.first > m.last {
			after = min(after, other.first)
		}
	}
	first := m.first
	for first > max(before+1, m.first-reach) && !s.is(first, "turn") {
		first--
	}
	if first == before+1 && before >= 0 {
		first = s.nextBreak(first, m.first, true)
	}
	last := s.nextBreak(m.last+1, min(after, m.last+reach), after < len(s.tokens))
	if s.isMark(last, "(") {
		if end := s.closing(last); end < after {
			last = end
		}
	}
	return s.text(first, max(last-1, m.last))
}

// rivals reports whether other could be the answer in place of m.
func (m *mention) rivals(other *mention) bool {
	return other.kind == m.kind && other.unit == m.unit && !other.vague
}

// near returns the mentions around m, few enough that a long sentence costs no more than its length.
func (s *sentence) near(m *mention) []*mention {
	const reach = 8
	i, _ := slices.BinarySearchFunc(s.mentions, m.first, func(other *mention, first int) int { return other.first - first })
	return s.mentions[max(i-reach, 0):min(i+reach, len(s.mentions))]
}

// nextBreak returns the first clause break from i on, or limit. Between two values "and" is one too.
func (s *sentence) nextBreak(i, limit int, between bool) int {
	for j := i; j < limit; j++ {
		if s.breaks(j) {
			return j
		}
	}
	for j := i; between && j < limit; j++ {
		if s.is(j, "and", "or") || s.isMark(j, "、") {
			return j
		}
	}
	return limit
}

func (s *sentence) closing(open int) int {
	const reach = 30
	end := open
	for end < min(len(s.tokens), open+reach) && !s.isMark(end, ")") {
		end++
	}
	return end
}
