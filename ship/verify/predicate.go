package verify

import (
	"github.com/proviso/proviso/ship/internal/rating"
	"github.com/proviso/proviso/ship/internal/words"
)

// lookBehind reads "not A-60", "no need for A-60", "must be A-60" and "is A-60".
func (s *sentence) lookBehind(m *mention) {
	// A word such as "don't" or 别 reaches across a verb that is no known link, but not across a new predicate.
	linked, reachable := true, true
	for i := m.first - 1; i >= m.first-farthest; i-- {
		if s.is(i, "bound") && linked && m.kind == ratingKind {
			m.bounds = true
		}
		if s.is(i, "not") && !s.is(i, "firm") && (linked || reachable && s.forbids(i) && m.first-i <= 4) {
			if m.demanded = m.bounds; !m.bounds {
				m.stance = denied
			}
			return
		}
		m.stated = m.stated || linked && s.presents(i, m)
		if i < 0 || s.breaks(i) && !s.isMark(i, ":") {
			return
		}
		m.demanded = m.demanded || s.is(i, "firm")
		reachable = reachable && !s.isMark(i, ":") && (linked && m.first-i > 1 || !s.is(i, "firm", "is"))
		linked = linked && (s.is(i, "link", "cites", "bound") || m.kind == tableKind && s.describes(i, m.first))
	}
}

// presents reports whether token i puts the value forward: "is A-0", "rating: A-0", or
// "A-0" at the start, but not as the subject of "A-0 is bare steel".
func (s *sentence) presents(i int, m *mention) bool {
	if i < 0 && m.first == 0 && !s.is(m.last+1, "is") && !s.is(m.last+1, "means") {
		return true
	}
	opens := i < 0 || s.breaks(i) && s.is(i, "so", "turn")
	return s.is(i, "is") || s.isMark(i, ":=|→") || opens && s.breaks(s.pastLinks(m.last+1))
}

func (s *sentence) forbids(i int) bool {
	return s.is(i, "forbids") || s.at(i).Text == "not" && s.is(i-1, "auxiliary") && !s.is(i-2, "that")
}

func (s *sentence) pastLinks(i int) int {
	for n := 0; n < farthest && s.is(i, "link") && !s.is(i, "valid", "wrong", "not"); n++ {
		i++
	}
	return i
}

// describes reports whether token i may be part of a table's description, as in "not the cargo ship Table 9.5" and 不是货船的表9.5.
func (s *sentence) describes(i, table int) bool {
	if s.at(table-1).Text == "的" {
		return !s.is(i, "firm") && table-i <= 4
	}
	for j := i; j < table; j++ {
		if s.at(j).Han() || s.is(j, "link", "cites", "firm") {
			return false
		}
	}
	return s.at(i-1).Text == "the" || s.at(i-2).Text == "the"
}

// lookAhead reads "A-60 is not required", "A-0 is correct" and "A-0 if sprinklers are fitted". It returns the clause's end.
func (s *sentence) lookAhead(m *mention) int {
	start := s.pastGloss(m)
	end, alone := s.predicate(m, start)
	linked, negated := true, false
	for i := start; i < end && m.stance != denied; i++ {
		switch {
		case linked && alone && (s.is(i, "wrong") && !negated || negated && s.is(i, "valid") || s.is(i, "not") && s.breaks(i+1)):
			// "Less than A-60 fails" demands what it seems to deny.
			if m.demanded = m.bounds; m.bounds {
				m.stance = asserted
				return end
			}
			m.stance = denied
		case linked && alone && m.kind == tableKind && s.is(i, "not") && s.is(i-1, "is"):
			m.stance = denied
		case linked && s.is(i, "not"):
			negated = true
		case linked && !negated && s.is(i, "right"):
			m.stance, m.demanded = asserted, true
		case linked && !negated && s.is(i, "valid", "firm"):
			m.demanded = m.demanded || m.kind != tableKind || alone
		case linked && m.kind == ratingKind && !m.vague && s.at(i).Is(words.Term, rating.Steel) && s.follows(i, "is"):
			// "A-0 is bare steel" explains the rating.
			m.stance = max(m.stance, conditional)
		case linked && s.is(i, "means") && s.index > 0, alone && s.is(i, "aside"):
			m.stance = max(m.stance, mentioned)
		case s.is(i, "if") || s.is(i, "when") && s.index > 0:
			m.stance = max(m.stance, conditional)
		}
		// A figure's unit stands between it and its verb.
		linked = linked && (s.is(i, "link", "not", "valid", "if") || m.kind == figureKind && i <= m.last+3)
	}
	if alone && m.kind == tableKind && s.is(end+1, "for_another") && len(s.mentions) > 1 && s.mentions[0] != m {
		m.stance = max(m.stance, conditional)
	}
	return end
}

// pastGloss returns where the verb of "Table 9.5 (cargo ships) does not apply" starts, for a mention before the bracket or at its end.
func (s *sentence) pastGloss(m *mention) int {
	end := m.last + 1
	if s.isMark(end, "(") || m.kind == figureKind && s.isMark(m.first-1, "(") {
		end = s.closing(end)
	}
	if s.isMark(end, ")") && s.is(end+1, "link", "not", "wrong", "if") {
		return end + 1
	}
	return m.last + 1
}

// predicate returns the end of what is said of a mention, and whether no other value stands in it.
func (s *sentence) predicate(m *mention, start int) (end int, alone bool) {
	end, alone = s.nextBreak(start, min(len(s.tokens), start+2*farthest), false), true
	for _, other := range s.near(m) {
		if other.first >= start && other.first < end && !other.vague && (other.kind != figureKind || m.kind == figureKind) {
			alone = false
			if other.kind == m.kind {
				end = s.nextBreak(start, other.first, true)
			}
		}
	}
	return end, alone
}
