package match

import (
	"iter"
	"regexp/syntax"
	"unicode/utf8"

	"github.com/proviso/proviso/internal/text"
)

// Package regexp cannot run these patterns. Its \b takes no Chinese character
// for a word character, as Python's does, and it cannot see the white space that
// folding dropped, nor backtrack when a fence refuses a match. So its compiled
// programs are run here, by bounded backtracking.
const (
	// longestMatch is in bytes. It keeps the work linear in the text.
	longestMatch   = 511
	wordsPerChoice = (longestMatch + 1) / 64
)

// Fence reports whether a match may end at offset i of s.
type Fence func(s string, i int) bool

// WholeCode lets no match end between two Latin letters or digits.
func WholeCode(s string, i int) bool {
	return i == len(s) || !IsAlphanumeric(s[i-1]) || !IsAlphanumeric(s[i])
}

// WholeToken lets no match end inside a Latin word or a number.
func WholeToken(s string, i int) bool {
	return !splitsWord(s, i) && (i == 0 || i == len(s) || !text.IsDigit(s[i-1]) || !text.IsDigit(s[i]))
}

// At returns the end of a match that starts at offset i and lies within limit.
func (p *Pattern) At(t *Text, i, limit int, fence Fence) (end int, ok bool) {
	if i >= limit || !p.canOpen(t.Cased, i) || !WholeToken(t.Cased, i) {
		return i, false
	}
	t.visited = t.visited[:0]
	r := run{Text: t, Pattern: p, start: i, limit: min(limit, i+longestMatch), fence: fence}
	return r.from(p.start, i)
}

// All yields the matches within a span, from left to right.
func (p *Pattern) All(t *Text, within Span, fence Fence) iter.Seq[Span] {
	return func(yield func(Span) bool) {
		for found, ok := p.First(t, within, fence); ok && yield(found); found, ok = p.First(t, within, fence) {
			within.Start = found.End
		}
	}
}

// First returns the first match within a span.
func (p *Pattern) First(t *Text, within Span, fence Fence) (Span, bool) {
	s := t.Cased[:within.End]
	for i := p.nextOpening(s, within.Start); i < len(s); i = p.nextOpening(s, i+1) {
		if !p.canOpen(s, i) {
			continue
		}
		if end, ok := p.At(t, i, within.End, fence); ok {
			return Span{Start: i, End: end}, true
		}
	}
	return Span{}, false
}

// nextOpening returns the first offset from i whose byte can start a match, or len(s).
func (p *Pattern) nextOpening(s string, i int) int {
	for i < len(s) && !p.opens[s[i]] {
		i++
	}
	return i
}

// canOpen rules out most places from their first two bytes or their one Chinese character.
func (p *Pattern) canOpen(s string, i int) bool {
	const threeBytes = 0xE0
	switch c := s[i]; {
	case !p.opens[c] || i+2 >= len(s):
		return p.opens[c]
	case c < utf8.RuneSelf:
		return p.seconds[c].has(s[i+1])
	default:
		return c&0xF0 != threeBytes || p.opensWith[int(s[i+1]&0x3F)<<6|int(s[i+2]&0x3F)]
	}
}

// In reports whether the pattern matches within a span.
func (p *Pattern) In(t *Text, within Span) bool {
	_, ok := p.First(t, within, WholeToken)
	return ok
}

// Is reports whether the pattern matches the whole of s, which is already folded.
func (p *Pattern) Is(s string) bool {
	alone := Text{Cased: s, Gaps: make([]Gap, len(s)+1)}
	alone.Gaps[0], alone.Gaps[len(s)] = Edge, Edge
	_, ok := p.At(&alone, 0, len(s), func(s string, i int) bool { return i == len(s) })
	return ok
}

// run is one attempt at one place.
type run struct {
	*Text
	*Pattern
	start, limit int
	fence        Fence
}

func (r *run) from(pc uint32, i int) (end int, ok bool) {
	for {
		s := &r.steps[pc]
		switch s.Op {
		case syntax.InstFail:
			return i, false
		case syntax.InstMatch:
			return i, i > r.start && r.fence(r.Cased, i)
		case syntax.InstAlt, syntax.InstAltMatch:
			if !r.viable(s.Out, i) {
				pc = s.Arg
				continue
			}
			if r.Gaps[i] == None && !r.viable(s.Arg, i) && len(r.steps[s.Out].Rune) > 0 {
				break // The only way on consumes a character, so there is nothing to come back to.
			}
			if !r.firstVisit(s, i) {
				return i, false
			}
			if end, ok := r.from(s.Out, i); ok {
				return end, true
			}
			pc = s.Arg
			continue
		case syntax.InstEmptyWidth:
			if syntax.EmptyOp(s.Arg)&^r.context(i) != 0 {
				return i, false
			}
		case syntax.InstCapture, syntax.InstNop:
		default:
			if i, ok = r.consume(s, i); !ok {
				return i, false
			}
		}
		pc = s.Out
	}
}

func (r *run) viable(pc uint32, i int) bool {
	s := &r.steps[pc]
	return s.mayEnd || i < r.limit && s.leadsTo.has(r.Cased[i])
}

// firstVisit keeps a choice from being tried twice at one place, which bounds the backtracking.
func (r *run) firstVisit(s *step, i int) bool {
	if len(r.visited) == 0 {
		r.visited = append(r.visited, make([]uint64, r.choices*wordsPerChoice)...)
	}
	word, bit := &r.visited[s.choice*wordsPerChoice+(i-r.start)/64], uint64(1)<<((i-r.start)%64)
	first := *word&bit == 0
	*word |= bit
	return first
}

// consume takes a character. Failing that, white space in the pattern matches a dropped gap.
func (r *run) consume(s *step, i int) (int, bool) {
	gap := r.Gaps[i]
	if s.Op == syntax.InstRuneAnyNotNL && gap >= Break && i > r.start {
		return i, false
	}
	if i < r.limit && s.takes.has(r.Cased[i]) {
		if r.Cased[i] < utf8.RuneSelf {
			return i + 1, true
		}
		if c, next := r.After(i); next <= r.limit && s.MatchRune(c) {
			return next, true
		}
	}
	return i, s.isSpace() && (gap == Break || gap == Blank && s.takes.has(' '))
}

func (r *run) context(i int) syntax.EmptyOp {
	gap := r.Gaps[i]
	var holds syntax.EmptyOp
	if gap >= Break {
		holds |= syntax.EmptyBeginLine | syntax.EmptyEndLine
	}
	if gap == Edge {
		holds |= syntax.EmptyBeginText | syntax.EmptyEndText
	}
	before, _ := r.Before(i)
	after, _ := r.After(i)
	left, right := IsWord(before) || before == '_', IsWord(after) || after == '_'
	if left != right || gap != None && left {
		return holds | syntax.EmptyWordBoundary
	}
	return holds | syntax.EmptyNoWordBoundary
}
