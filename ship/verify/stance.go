package verify

// stance is how a sentence holds a value. The later a stance is listed, the less it commits to.
type stance int

const (
	asserted stance = iota
	conditional
	mentioned
	denied
)

// frame is a stance that a cue has opened and that later values fall under.
type frame struct {
	stance stance
	// spent is true once a value has fallen under the frame, which then ends with its clause.
	spent, tabled bool
	// narrow is true for a frame that ends with its clause in any case.
	narrow bool
	// left is true once the cue's own clause has ended.
	left bool
}

// takeStances decides for each mention whether the sentence asserts it.
func (s *sentence) takeStances() {
	s.applyFrames()
	for _, m := range s.mentions {
		s.lookBehind(m)
		s.lookAhead(m)
		if s.isMark(len(s.tokens)-1, "?") || s.under.has("aside") && !s.has("concludes") {
			m.stance = max(m.stance, mentioned)
		}
		m.conclusive = m.conclusive || s.under.has("concludes") && s.index <= s.under.index+1 && m == s.firstOf(m.kind)
		m.firm = m.firm || m.conclusive || s.index == 0
	}
}

func (s *sentence) firstOf(k kind) *mention {
	for _, m := range s.mentions {
		if m.kind == k && m.stance == asserted {
			return m
		}
	}
	return nil
}

// applyFrames carries "if" and "many assume" forward over the values that they govern.
func (s *sentence) applyFrames() {
	var open frame
	var outer []frame
	concluding := map[kind]bool{}
	next := s.mentions
	for i := range s.tokens {
		if len(next) > 0 && next[0].first == i {
			m := next[0]
			if m.kind == tableKind && open.tabled && s.opensClause(m.first) {
				open = frame{}
			}
			m.stance, m.conclusive = open.stance, concluding[m.kind] && len(outer) == 0
			open.tabled, open.spent = open.tabled || m.kind == tableKind, open.spent || m.kind != tableKind && m.kind != figureKind
			concluding[m.kind], next = false, next[1:]
		}
		switch {
		case s.isMark(i, "("):
			outer = append(outer, open)
		case s.isMark(i, ")") && len(outer) > 0:
			open, outer = outer[len(outer)-1], outer[:len(outer)-1]
		case s.is(i, "aside"):
			open = frame{stance: mentioned}
		case s.is(i, "turn"):
			open = frame{}
		case s.is(i, "if", "unless") && (open.stance == asserted || open.narrow):
			open = frame{stance: conditional}
		case s.is(i, "beside") && open.stance == asserted:
			open = frame{stance: conditional, narrow: true}
		case s.breaks(i) && (open.narrow || open.spent && !s.is(i, "so") && !s.is(i+1, "so")):
			open = frame{}
		case s.breaks(i):
			open.left = open.left || s.isMark(i, ",")
		case open.stance == mentioned && open.left && s.is(i, "firm"):
			// In "the drawing is wrong, it must be A-60" the answer may be speaking again.
			open.stance = conditional
		}
		if s.is(i, "concludes") && !s.is(i, "aside") {
			concluding = map[kind]bool{ratingKind: true, tableKind: true, tierKind: true, figureKind: true}
		}
	}
}

func (s *sentence) opensClause(i int) bool {
	const reach = 4
	for j := i - 1; j >= i-reach; j-- {
		if s.breaks(j) {
			return true
		}
	}
	return false
}

// farthest is how many tokens may part a value from the word that denies or demands it.
const farthest = 8

// lookBehind reads "not A-60", "no need for A-60" and "must be A-60".
func (s *sentence) lookBehind(m *mention) {
	linked := true
	for i := m.first - 1; i >= max(m.first-farthest, 0); i-- {
		if linked && s.is(i, "not") && !s.is(i, "firm") {
			m.stance = denied
			return
		}
		if s.breaks(i) && !s.isMark(i, ":") {
			return
		}
		m.firm = m.firm || s.is(i, "firm")
		linked = linked && (s.is(i, "link", "cites") || m.kind == tableKind && s.describes(i, m.first))
	}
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

// lookAhead reads "A-60 is not required", "A-0 is correct" and "A-0 if sprinklers are fitted".
func (s *sentence) lookAhead(m *mention) {
	end := s.nextBreak(m.last+1, min(len(s.tokens), m.last+2*farthest), false)
	alone := true
	for _, other := range s.near(m) {
		if other.first > m.last && other.first < end && !other.vague && (other.kind != figureKind || m.kind == figureKind) {
			alone = false
			if other.kind == m.kind {
				end = s.nextBreak(m.last+1, other.first, true)
			}
		}
	}
	linked, negated := true, false
	for i := m.last + 1; i < end; i++ {
		switch {
		case linked && alone && (s.is(i, "wrong") && !negated || negated && s.is(i, "valid") || s.is(i, "not") && s.breaks(i+1)):
			m.stance = denied
			return
		case linked && s.is(i, "not"):
			negated = true
		case linked && !negated && s.is(i, "valid") && m.stance != denied:
			m.firm = true
			if s.at(i).Text == "correct" || s.at(i).Text == "正确" {
				m.stance = asserted
			}
		case linked && s.is(i, "means") && m.sentence.index > 0, alone && s.is(i, "aside"):
			m.stance = max(m.stance, mentioned)
		case s.is(i, "if"):
			m.stance = max(m.stance, conditional)
		}
		// A figure's unit stands between it and its verb.
		linked = linked && (s.is(i, "link", "not", "valid", "if") || m.kind == figureKind && i <= m.last+3)
	}
	if alone && s.is(end+1, "for_another") && !s.isMark(end, ".") && m.kind == tableKind && m.sentence.firstOf(tableKind) != m {
		m.stance = max(m.stance, conditional)
	}
}
