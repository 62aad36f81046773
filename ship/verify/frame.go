package verify

// frame is a stance that a cue such as "if" or "many assume" has opened, and that later values fall under.
type frame struct {
	stance stance
	// spent is true once a rating has fallen under the frame, which then ends with its clause; tabled, once a table has.
	spent, tabled bool
	// narrow is true for a frame that ends with its clause in any case.
	narrow bool
	// left is true once the cue's own clause has ended.
	left bool
}

// applyFrames carries each cue forward over the values that it governs. A bracket has frames of its own.
func (s *sentence) applyFrames() {
	var open frame
	var outer []frame
	var concluding [figureKind + 1]bool
	next, valued := s.mentions, false
	for i := range s.tokens {
		if len(next) > 0 && next[0].first == i {
			m := next[0]
			if m.kind == tableKind && open.tabled && s.opensClause(i) {
				open = frame{}
			}
			m.stance, m.conclusive = open.stance, concluding[m.kind] && len(outer) == 0
			open.tabled, open.spent = open.tabled || m.kind == tableKind, open.spent || m.kind == ratingKind || m.kind == tierKind
			concluding[m.kind], next, valued = false, next[1:], valued || m.kind == ratingKind
		}
		switch {
		case s.isMark(i, "("):
			outer = append(outer, open)
		case s.isMark(i, ")") && len(outer) > 0:
			open, outer = outer[len(outer)-1], outer[:len(outer)-1]
		default:
			open = s.advance(open, i, valued)
		}
		concluding[figureKind] = concluding[figureKind] || s.is(i, "total")
		if valued = valued && !s.breaks(i); s.is(i, "concludes") {
			for k := range concluding {
				concluding[k] = true
			}
		}
	}
}

// advance returns the frame after token i. Valued is true if the clause has already named a rating.
func (s *sentence) advance(open frame, i int, valued bool) frame {
	switch {
	case s.is(i, "aside"):
		return frame{stance: mentioned, spent: valued}
	case s.is(i, "turn"):
		return frame{}
	case s.is(i, "merely") && s.mentionAt(s.pastLinks(i+1)) != nil:
		// 只要A-0 demands the rating, where 只要不装危险货物 sets a condition.
	case (s.is(i, "if", "unless") || s.is(i, "when") && s.index > 0) && (open.stance == asserted || open.narrow):
		return frame{stance: conditional, spent: valued && !s.is(i, "unless")}
	case (s.is(i, "beside") || s.is(i, "against") && s.breaks(i-1)) && open.stance == asserted:
		return frame{stance: conditional, narrow: true}
	case s.breaks(i) && (open.narrow || open.spent && !s.is(i, "so") && !s.is(i+1, "so")):
		return frame{}
	case s.isMark(i, ","):
		open.left = true
	case open.stance == mentioned && open.left && s.is(i, "firm"):
		// In "the drawing is wrong, it must be A-60" the answer may be speaking again.
		open.stance = conditional
	}
	return open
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
