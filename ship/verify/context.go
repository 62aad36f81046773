package verify

import (
	"slices"
	"strings"

	"github.com/proviso/proviso/ship/internal/words"
)

// context returns the words around a mention that may say which case it is for.
func (m *mention) context() string {
	const reach = 50
	s := m.sentence
	before, after := -1, len(s.tokens)
	for _, other := range s.near(m) {
		// What was said of a table that is then left behind says nothing of the value.
		left := other.kind == tableKind && (other.stance == denied || s.tableBetween(other, m))
		if other.last < m.first && (m.rivals(other) || left) {
			before = other.last
		} else if other.first > m.last && m.rivals(other) {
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

func (s *sentence) tableBetween(first, last *mention) bool {
	return slices.ContainsFunc(s.near(last), func(m *mention) bool { return m.kind == tableKind && m.first > first.last && m.last < last.first })
}

// coloured reports whether the mention's clause has a word that is neither a cue nor in the folded question.
func (m *mention) coloured(question string) bool {
	s, first := m.sentence, m.first
	for !s.breaks(first-1) && first > m.first-2*farthest {
		first--
	}
	last := s.nextBreak(m.last+1, min(len(s.tokens), m.last+farthest), false)
	for i := first; i < last; i++ {
		isUnit := m.kind == figureKind && i > m.last && i <= m.last+3
		if t := s.at(i); t.Kind == words.Unknown && !isUnit && !borrowed(t, question) {
			return true
		}
	}
	return false
}

// borrowed goes by characters in Chinese, where an unknown token may run over several words.
func borrowed(t *words.Token, question string) bool {
	if t.Han() {
		return !strings.ContainsFunc(t.Text, func(r rune) bool { return !strings.ContainsRune(question, r) })
	}
	return len(t.Text) <= 2 || strings.Contains(question, t.Text)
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
		if s.breaks(j) || s.is(j, "and") && s.is(j+1, "that") {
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
