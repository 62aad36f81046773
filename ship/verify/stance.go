package verify

import "github.com/proviso/proviso/ship/internal/words"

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
	var before [figureKind + 1]*mention
	for i, m := range s.mentions {
		s.lookBehind(m)
		end := s.lookAhead(m)
		comment := s.comment(end)
		if comment == "" && i+1 == len(s.mentions) && end+1 >= len(s.tokens) && next != nil {
			comment = next.comment(-1)
		}
		if comment == "wrong" && !m.demanded || s.labelsWrong(m) {
			m.stance = denied
		} else if comment == "valid" && m.stance == mentioned || m.stance == asserted && s.compares(m, end) {
			m.stance = conditional
		}
		s.relate(before[m.kind], m, end)
		before[m.kind] = m
	}
	s.applySetting()
}

// applySetting applies what holds for the whole sentence: its question mark, and the heading above it.
func (s *sentence) applySetting() {
	aside := s.isMark(len(s.tokens)-1, "?") || s.under.has("aside") && !s.has("concludes")
	sums := s.under.has("concludes") && s.index <= s.under.index+1
	var seen [figureKind + 1]bool
	for _, m := range s.mentions {
		if aside || m.surveys {
			m.stance = max(m.stance, mentioned)
		}
		if sums && m.stance == asserted && !seen[m.kind] {
			m.conclusive, seen[m.kind] = true, true
		}
	}
}

// relate reads a value against the one before it, which may be nil: "from A-0 to A-60", 一般做A-60，但只要求A-0.
func (s *sentence) relate(before, m *mention, end int) {
	start := max(m.first-2*farthest, 0)
	if before != nil {
		start = max(start, before.last+1)
	}
	for i := m.first - 1; i >= start; i-- {
		replaces := before != nil && m.kind == ratingKind && (s.is(i, "becomes") || s.is(i, "range", "with") && s.follows(before.first, "from", "replace"))
		if replaces && s.pastLinks(i+1) >= m.first && m.stance != denied && !s.has("if", "when", "unless") {
			before.stance, m.stance, m.demanded = max(before.stance, mentioned), asserted, true
		}
		if s.is(i, "here") || s.is(i, "turn") && before != nil {
			m.pointed = m.pointed || s.namesNothing(i, end)
		}
	}
}

// compares reports whether a table's clause says "also" or "the same".
func (s *sentence) compares(m *mention, end int) bool {
	for i := end - 1; m.kind == tableKind && (i >= m.first || !s.breaks(i) && i > m.first-farthest); i-- {
		if s.is(i, "also") {
			return true
		}
	}
	return false
}

// follows reports whether one of the cues stands before token end, with only links between.
func (s *sentence) follows(end int, names ...string) bool {
	i := end - 1
	for i > end-farthest && s.is(i, "link") && !s.is(i, names...) {
		i--
	}
	return s.is(i, names...)
}

// namesNothing reports whether tokens from first up to end are all but free of words that could name another subject.
func (s *sentence) namesNothing(first, end int) bool {
	const mostBytes = 9
	unknown := 0
	for _, t := range s.tokens[first:end] {
		if t.Kind == words.Unknown {
			unknown += len(t.Text)
		}
	}
	return unknown <= mostBytes
}

// comment returns "wrong" or "valid" if the clause after token i passes
// judgement on what came before: "but that is wrong", "(incorrect)", 这是对的.
func (s *sentence) comment(i int) string {
	bracketed := s.isMark(i, "(")
	if i++; s.is(i, "turn", "and") {
		i++
	}
	if s.is(i, "that") {
		i++
	} else if !bracketed {
		return ""
	}
	judgement := ""
	switch i = s.pastLinks(i); {
	case s.is(i, "wrong"):
		judgement = "wrong"
	case s.is(i, "not") && s.is(s.pastLinks(i+1), "valid"):
		judgement, i = "wrong", s.pastLinks(i+1)
	case s.is(i, "valid"):
		judgement = "valid"
	}
	if !s.breaks(s.pastLinks(i + 1)) {
		return ""
	}
	return judgement
}

// labelsWrong reports whether the sentence is "Wrong: A-60" and no more.
func (s *sentence) labelsWrong(m *mention) bool {
	labelled := m.first <= 4 && s.isMark(m.first-1, ":") && s.breaks(m.last+1)
	return s.is(0, "wrong") && !s.is(0, "no") && (labelled || s.is(0, "cross"))
}
