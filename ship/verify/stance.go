package verify

// stance is how a sentence holds a value. The later a stance is listed, the less it commits to.
type stance int

const (
	asserted stance = iota
	conditional
	mentioned
	denied
)

// farthest is how many tokens may part a value from the word that denies or demands it.
const farthest = 8

// takeStances decides for each mention whether the sentence asserts it. Next is the sentence after it, or nil.
func (s *sentence) takeStances(next *sentence) {
	s.applyFrames()
	heads := map[kind]bool{}
	for i, m := range s.mentions {
		s.lookBehind(m)
		end := s.lookAhead(m)
		taken := s.rejects(end) || i+1 == len(s.mentions) && end+1 >= len(s.tokens) && next != nil && next.rejects(-1)
		if taken && !m.demanded || s.labelsWrong(m) {
			m.stance = denied
		}
		if s.isMark(len(s.tokens)-1, "?") || s.under.has("aside") && !s.has("concludes") {
			m.stance = max(m.stance, mentioned)
		}
		if m.stance == asserted && !heads[m.kind] {
			heads[m.kind] = true
			m.conclusive = m.conclusive || s.under.has("concludes") && s.index <= s.under.index+1
		}
	}
}

// lookBehind reads "not A-60", "no need for A-60", "must be A-60" and "is A-60".
func (s *sentence) lookBehind(m *mention) {
	linked := true
	for i := m.first - 1; i >= m.first-farthest; i-- {
		if linked && s.is(i, "not") && !s.is(i, "firm") {
			m.stance = denied
			return
		}
		m.stated = m.stated || linked && (s.is(i, "is") || s.isMark(i, ":=|→") || i < 0 && s.breaks(s.pastLinks(m.last+1)))
		if i < 0 || s.breaks(i) && !s.isMark(i, ":") {
			return
		}
		m.demanded = m.demanded || s.is(i, "firm")
		linked = linked && (s.is(i, "link", "cites") || m.kind == tableKind && s.describes(i, m.first))
	}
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
			m.stance = denied
		case linked && s.is(i, "not"):
			negated = true
		case linked && !negated && s.is(i, "right"):
			m.stance, m.demanded = asserted, true
		case linked && !negated && s.is(i, "valid", "firm"):
			m.demanded = m.demanded || m.kind != tableKind || alone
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

// rejects reports whether the clause after token i takes back what came before: "but that is wrong", "(incorrect)", 这是误解.
func (s *sentence) rejects(i int) bool {
	bracketed := s.isMark(i, "(")
	if i++; s.is(i, "turn") {
		i++
	}
	if !bracketed && !s.is(i, "that") {
		return false
	}
	if s.is(i, "that") {
		i++
	}
	if i = s.pastLinks(i); s.is(i, "not") && s.is(s.pastLinks(i+1), "valid") {
		return s.breaks(s.pastLinks(s.pastLinks(i+1) + 1))
	}
	return s.is(i, "wrong") && s.breaks(s.pastLinks(i+1))
}

// labelsWrong reports whether the sentence is "Wrong: A-60" and no more.
func (s *sentence) labelsWrong(m *mention) bool {
	labelled := m.first <= 4 && s.isMark(m.first-1, ":") && s.breaks(m.last+1)
	return s.is(0, "wrong") && !s.is(0, "no") && (labelled || s.is(0, "cross"))
}
