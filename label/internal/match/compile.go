package match

import (
	"fmt"
	"iter"
	"math"
	"regexp/syntax"
	"unicode"
	"unicode/utf8"
)

const largestProgram = 4000

// Pattern is a list of expressions of which any may match. It is safe for concurrent use.
type Pattern struct {
	steps   []step
	start   uint32
	choices int
	// opens says which bytes can start a match. The characters outside ASCII are sifted again by their low bits.
	opens     [256]bool
	opensWith [1 << 12]bool
	// seconds gives the bytes that can follow each ASCII opening.
	seconds [utf8.RuneSelf]byteSet
}

// step is an instruction with what is known about it in advance.
type step struct {
	syntax.Inst
	// takes holds the first bytes of the characters that it consumes.
	takes byteSet
	// leadsTo holds the bytes that can come next on any path from it.
	leadsTo byteSet
	// mayEnd is true if a path from it ends the match without consuming anything.
	mayEnd bool
	// choice is the row of an alternation in the table of visited places.
	choice int
}

func (s *step) isChoice() bool { return s.Op == syntax.InstAlt || s.Op == syntax.InstAltMatch }

// isSpace tells \s and its like from a class that takes a space among much else.
func (s *step) isSpace() bool { return (s.takes.has(' ') || s.takes.has('\n')) && !s.takes.has('a') }

type byteSet [4]uint64

func (b *byteSet) has(c byte) bool { return b[c/64]&(1<<(c%64)) != 0 }

func (b *byteSet) add(low, high byte) {
	for c := int(low); c <= int(high); c++ {
		b[c/64] |= 1 << (c % 64)
	}
}

func (b *byteSet) merge(other byteSet) {
	for i := range b {
		b[i] |= other[i]
	}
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
		p.steps[i] = step{Inst: inst, takes: firstBytes(inst), choice: p.choices}
		if p.steps[i].isChoice() {
			p.choices++
		}
	}
	seen := make([]bool, len(p.steps))
	for i := range p.steps {
		clear(seen)
		p.reach(uint32(i), seen, func(next *step) {
			s := &p.steps[i]
			s.leadsTo.merge(next.takes)
			s.mayEnd = s.mayEnd || next.Op == syntax.InstMatch
		})
	}
	clear(seen)
	p.reach(p.start, seen, p.noteOpening)
	return p, nil
}

// ranges yields the ranges of characters that an instruction consumes.
func ranges(inst syntax.Inst) iter.Seq2[rune, rune] {
	return func(yield func(low, high rune) bool) {
		if len(inst.Rune) == 1 {
			first := inst.Rune[0]
			for r := first; yield(r, r) && syntax.Flags(inst.Arg)&syntax.FoldCase != 0; {
				if r = unicode.SimpleFold(r); r == first {
					return
				}
			}
			return
		}
		for i := 0; i < len(inst.Rune) && yield(inst.Rune[i], inst.Rune[i+1]); {
			i += 2
		}
	}
}

func firstBytes(inst syntax.Inst) (set byteSet) {
	for low, high := range ranges(inst) {
		set.add(string(max(low, separator+1))[0], string(high)[0])
	}
	return set
}

// reach visits each step that a path from pc gets to before it consumes a character.
func (p *Pattern) reach(pc uint32, seen []bool, visit func(*step)) {
	if seen[pc] {
		return
	}
	seen[pc] = true
	s := &p.steps[pc]
	visit(s)
	if s.isChoice() {
		p.reach(s.Arg, seen, visit)
	}
	if len(s.Rune) == 0 || s.isSpace() {
		p.reach(s.Out, seen, visit)
	}
}

func (p *Pattern) noteOpening(s *step) {
	for c := range p.opens {
		p.opens[c] = p.opens[c] || c != ' ' && utf8.RuneStart(byte(c)) && s.takes.has(byte(c))
	}
	after := p.steps[s.Out].leadsTo
	if p.steps[s.Out].mayEnd {
		after.add(0, math.MaxUint8)
	}
	for c := range p.seconds {
		if s.takes.has(byte(c)) {
			p.seconds[c].merge(after)
		}
	}
	for low, high := range ranges(s.Inst) {
		for r := max(low, utf8.RuneSelf); r <= high && int(r-low) < 2*len(p.opensWith); r++ {
			p.opensWith[int(r)%len(p.opensWith)] = true
		}
	}
}
