package match

import (
	"fmt"
	"iter"
	"regexp/syntax"
	"unicode/utf8"

	"github.com/proviso/proviso/internal/text"
)

// Package regexp cannot run these patterns. Its \b takes no Chinese character
// for a word character, as Python's does, and it cannot see the white space that
// folding dropped. So its compiled programs are run here, by bounded backtracking.
const (
	// longestMatch is in bytes. It keeps the work linear in the text.
	longestMatch   = 511
	wordsPerChoice = (longestMatch + 1) / 64
	largestProgram = 4000
)

// Pattern is a list of expressions of which any may match. It is safe for concurrent use.
type Pattern struct {
	steps   []step
	start   uint32
	choices int
	// opens says which bytes can start a match, and opensWith which characters, by their low bits.
	opens     [256]bool
	opensWith [1024]bool
}

type step struct {
	syntax.Inst
	ascii [utf8.RuneSelf]bool
	// choice is the row of an alternation in the table of visited places.
	choice int
}

// Compile joins expressions into a pattern. With none, it matches nothing.
func Compile(expressions ...Expression) (*Pattern, error) {
	tree := &syntax.Regexp{Op: syntax.OpAlternate, Sub: []*syntax.Regexp{{Op: syntax.OpNoMatch}}}
	for _, expression := range expressions {
		tree.Sub = append(tree.Sub, expression.tree)
	}
	program, err := syntax.Compile(tree)
	if err != nil {
		return nil, err
	}
	if len(program.Inst) > largestProgram {
		return nil, fmt.Errorf("it has %d steps, more than the limit of %d", len(program.Inst), largestProgram)
	}
	p := &Pattern{steps: make([]step, len(program.Inst)), start: uint32(program.Start)}
	for i, inst := range program.Inst {
		s := &p.steps[i]
		s.Inst = inst
		if inst.Op == syntax.InstAlt || inst.Op == syntax.InstAltMatch {
			s.choice = p.choices
			p.choices++
		}
		if len(inst.Rune) > 0 && inst.Rune[0] < utf8.RuneSelf {
			for c := rune(separator + 1); c < utf8.RuneSelf; c++ {
				s.ascii[c] = inst.MatchRune(c)
			}
		}
	}
	p.noteOpenings(p.start, make([]bool, len(p.steps)))
	return p, nil
}

func (p *Pattern) noteOpenings(pc uint32, seen []bool) {
	if seen[pc] {
		return
	}
	seen[pc] = true
	s := &p.steps[pc]
	if s.Op == syntax.InstAlt || s.Op == syntax.InstAltMatch {
		p.noteOpenings(s.Arg, seen)
	}
	if len(s.Rune) == 0 || s.ascii[' '] {
		p.noteOpenings(s.Out, seen)
	}
	for c, matches := range s.ascii {
		p.opens[c] = p.opens[c] || matches && c != ' '
	}
	for i := 0; i < len(s.Rune); i += 2 {
		low, high := max(s.Rune[i], utf8.RuneSelf), s.Rune[min(i+1, len(s.Rune)-1)]
		if low > high {
			continue
		}
		for r := low; r <= high && int(r-low) < len(p.opensWith); r++ {
			p.opensWith[int(r)%len(p.opensWith)] = true
		}
		for c := int(string(low)[0]); c <= int(string(high)[0]); c++ {
			p.opens[c] = true
		}
	}
}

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
	if i >= limit || !p.opens[t.Cased[i]] || !WholeToken(t.Cased, i) {
		return i, false
	}
	if t.Cased[i] >= utf8.RuneSelf {
		if r, _ := t.After(i); !p.opensWith[int(r)%len(p.opensWith)] {
			return i, false
		}
	}
	t.visited = append(t.visited[:0], make([]uint64, p.choices*wordsPerChoice)...)
	r := run{Text: t, steps: p.steps, start: i, limit: min(limit, i+longestMatch), fence: fence}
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
	for i, c := range []byte(within.Of(t.Cased)) {
		if !p.opens[c] {
			continue
		}
		if end, ok := p.At(t, within.Start+i, within.End, fence); ok {
			return Span{Start: within.Start + i, End: end}, true
		}
	}
	return Span{}, false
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
	steps        []step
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
			word, bit := &r.visited[s.choice*wordsPerChoice+(i-r.start)/64], uint64(1)<<((i-r.start)%64)
			if *word&bit != 0 {
				return i, false
			}
			*word |= bit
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

// consume takes a character. Failing that, white space in the pattern matches a dropped gap.
func (r *run) consume(s *step, i int) (int, bool) {
	gap := r.Gaps[i]
	if s.Op == syntax.InstRuneAnyNotNL && gap >= Break && i > r.start {
		return i, false
	}
	if i < r.limit {
		if c := r.Cased[i]; c < utf8.RuneSelf {
			if s.ascii[c] {
				return i + 1, true
			}
		} else if c, next := r.After(i); next <= r.limit && s.MatchRune(c) {
			return next, true
		}
	}
	isSpace := s.ascii[' '] && !s.ascii['a'] || gap == Break && s.ascii['\n'] && !s.ascii['a']
	return i, isSpace && (gap == Blank || gap == Break)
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
