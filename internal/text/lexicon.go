package text

import (
	"math/bits"
	"slices"
	"unicode/utf8"
)

// Lexicon finds known phrases in folded text. A phrase that starts or ends in a
// Latin letter or a digit never matches inside a longer word or number. The zero
// value is empty; once filled, it is safe for concurrent use.
//
// Text is read in pieces: a word, a number or one other character, with any space
// before it. The lexicon is a tree of pieces kept in one hash table, so a look-up
// costs one probe a piece, however many phrases share an opening.
type Lexicon[T any] struct {
	slots []slot
	nodes []node[T]
	// opening is true of each ASCII character with which a phrase starts.
	opening [utf8.RuneSelf]bool
	// hanRoots gives, from firstHan on, the node of each Chinese character with which a phrase starts.
	hanRoots []uint32
}

// slot is a place in the table. It leads from a parent, by a piece with some code,
// to a child. Nodes count from 1: parent 0 is the root, and child 0 a free slot.
type slot struct {
	code          uint64
	parent, child uint32
}

// node is the last piece of a phrase, or of the start of one.
type node[T any] struct {
	piece string
	value T
	// followers has the initial of each piece with which a longer phrase goes on.
	followers uint64
	// whole is true if it ends a phrase.
	whole bool
}

// Match is a phrase found, with its meaning.
type Match[T any] struct {
	Span
	Value T
}

// Add folds phrase and gives it a meaning. It reports false, and changes
// nothing, if the phrase is empty or already there.
func (l *Lexicon[T]) Add(phrase string, value T) bool { return l.AddFolded(Key(phrase), value) }

// AddFolded is Add for a phrase that was folded with other than the default options.
func (l *Lexicon[T]) AddFolded(phrase string, value T) bool {
	if phrase == "" {
		return false
	}
	if c := phrase[0]; c < utf8.RuneSelf {
		l.opening[c] = true
	}
	at := uint32(0)
	for start := 0; start < len(phrase); {
		end, code := piece(phrase, start)
		child := l.find(at, code, phrase[start:end])
		if child == 0 {
			child = l.insert(at, code, phrase[start:end])
		}
		if r, ok := hanAt(phrase, start); ok && start == 0 {
			if l.hanRoots == nil {
				l.hanRoots = make([]uint32, lastIdeograph+1-firstHan)
			}
			l.hanRoots[r-firstHan] = child
		}
		if end < len(phrase) {
			l.nodes[child-1].followers |= initial(phrase, end)
		}
		at, start = child, end
	}
	last := &l.nodes[at-1]
	if last.whole {
		return false
	}
	last.value, last.whole = value, true
	return true
}

// find returns the child of parent for a piece, or 0.
func (l *Lexicon[T]) find(parent uint32, code uint64, piece string) uint32 {
	if len(l.slots) == 0 {
		return 0
	}
	mask := uint32(len(l.slots) - 1)
	for i := home(parent, code, mask); ; i = (i + 1) & mask {
		s := &l.slots[i]
		if s.child == 0 || s.code == code && s.parent == parent && (code&hashed == 0 || l.nodes[s.child-1].piece == piece) {
			return s.child
		}
	}
}

func (l *Lexicon[T]) insert(parent uint32, code uint64, piece string) uint32 {
	const emptiness = 4 // most look-ups miss, and should meet a free slot at once
	l.nodes = append(l.nodes, node[T]{piece: piece})
	if len(l.nodes)*emptiness > len(l.slots) {
		old := l.slots
		l.slots = make([]slot, max(64, 2*len(old)))
		l.nodes = slices.Grow(l.nodes, len(l.nodes)) // append alone would copy them many times
		for _, s := range old {
			if s.child != 0 {
				l.place(s)
			}
		}
	}
	child := uint32(len(l.nodes))
	l.place(slot{code, parent, child})
	return child
}

func (l *Lexicon[T]) place(s slot) {
	mask := uint32(len(l.slots) - 1)
	i := home(s.parent, s.code, mask)
	for l.slots[i].child != 0 {
		i = (i + 1) & mask
	}
	l.slots[i] = s
}

func home(parent uint32, code uint64, mask uint32) uint32 {
	return uint32((uint64(parent)<<24+code)*0x9E3779B97F4A7C15>>32) & mask
}

// hashed marks a code that other pieces may share. Without it, a code spells out the piece.
const hashed = 1 << 63

// piece returns the end and the code of the piece that starts at start.
func piece(s string, start int) (int, uint64) {
	const longestExact = 7
	first := pastSpace(s, start)
	c, i := s[first], first+1
	code := withByte(uint64(first-start), c)
	switch {
	case IsLetter(c):
		for ; i < len(s) && IsLetter(s[i]); i++ {
			code = withByte(code, s[i])
		}
	case c >= utf8.RuneSelf:
		if _, ok := hanAt(s, first); ok {
			return first + hanSize, withByte(withByte(code, s[i]), s[i+1])
		}
		for ; i < len(s) && !utf8.RuneStart(s[i]); i++ {
			code = withByte(code, s[i])
		}
	case IsDigit(c):
		for ; i < len(s) && IsDigit(s[i]); i++ {
			code = withByte(code, s[i])
		}
	}
	if i-start > longestExact {
		code |= hashed
	}
	return i, code
}

// pastSpace returns i, or the offset after it if a space that is not the last byte stands there.
func pastSpace(s string, i int) int {
	if s[i] == ' ' && i+1 < len(s) {
		return i + 1
	}
	return i
}

func withByte(code uint64, c byte) uint64 { return bits.RotateLeft64(code, 8) ^ uint64(c) }

// initial returns one of 64 bits for the piece at i, by which most wrong turns are seen without a probe.
func initial(s string, i int) uint64 {
	if i = pastSpace(s, i); s[i] >= 0xE0 && i+2 < len(s) {
		i += 2 // the first byte is much the same in all Chinese characters
	}
	return 1 << (s[i] % 64)
}

// At returns the longest phrase that starts at offset i of folded.
func (l *Lexicon[T]) At(folded string, i int) (Match[T], bool) {
	if i < len(folded) && (i == 0 || !sameWord(folded[i-1], folded[i])) {
		if match, ok := l.Next(folded, i); ok {
			return match, true
		}
	}
	return Match[T]{}, false
}

// Next divides text into phrases and what lies between them. It returns the
// longest phrase at offset i, or else false with the span of the piece
// there. Chinese characters that open no phrase go together.
func (l *Lexicon[T]) Next(folded string, i int) (match Match[T], ok bool) {
	var at uint32
	var end int
	if r, isHan := hanAt(folded, i); !isHan {
		at, end = l.step(0, folded, i)
	} else if at, end = l.hanRoot(r), i+hanSize; at == 0 {
		end = l.pastUnknownHan(folded, end)
	}
	match.Span = Span{i, end}
	for at != 0 {
		n := &l.nodes[at-1]
		if n.whole {
			match.End, match.Value, ok = end, n.value, true
		}
		if end == len(folded) || n.followers&initial(folded, end) == 0 {
			break
		}
		at, end = l.step(at, folded, end)
	}
	return match, ok
}

// step follows the piece at i from a node, and returns the child, or 0, with the end of the piece.
func (l *Lexicon[T]) step(parent uint32, s string, i int) (child uint32, end int) {
	end, code := piece(s, i)
	return l.find(parent, code, s[i:end]), end
}

func (l *Lexicon[T]) pastUnknownHan(s string, i int) int {
	for r, ok := hanAt(s, i); ok && l.hanRoot(r) == 0; r, ok = hanAt(s, i) {
		i += hanSize
	}
	return i
}

func (l *Lexicon[T]) hanRoot(r uint16) uint32 {
	if i := int(r - firstHan); i < len(l.hanRoots) {
		return l.hanRoots[i]
	}
	return 0
}

// nextOpening returns the first offset from i at which a phrase could start.
func (l *Lexicon[T]) nextOpening(s string, i int) int {
	for i < len(s) {
		if c := s[i]; c < utf8.RuneSelf {
			if l.opening[c] && (i == 0 || !sameWord(s[i-1], c)) {
				break
			}
			i++
		} else if r, ok := hanAt(s, i); ok && l.hanRoot(r) == 0 {
			i += hanSize
		} else {
			break
		}
	}
	return i
}

// firstHan is the first character that hanAt decodes, and hanSize the length in bytes of each.
const firstHan, hanSize = 0x4000, 3

// hanAt decodes the character at i if it is in the block where nearly all Chinese ones lie.
func hanAt(s string, i int) (uint16, bool) {
	if i+hanSize > len(s) {
		return 0, false
	}
	c := s[i : i+hanSize]
	first, second, third := uint32(c[0]), uint32(c[1])^0x80, uint32(c[2])^0x80
	if first-0xE4 > 0xE9-0xE4 || second|third >= 0x40 {
		return 0, false
	}
	return uint16(first<<12 | second<<6 | third), true
}

// FindAll returns the phrases of folded from left to right, taking the longest
// at each place, so that none overlap.
func (l *Lexicon[T]) FindAll(folded string) []Match[T] { return l.AppendAll(nil, folded) }

// AppendAll is FindAll into a slice that the caller reuses.
func (l *Lexicon[T]) AppendAll(matches []Match[T], folded string) []Match[T] {
	for i := l.nextOpening(folded, 0); i < len(folded); {
		match, ok := l.Next(folded, i)
		if ok {
			matches = append(matches, match)
		}
		i = l.nextOpening(folded, match.End)
	}
	return matches
}

func sameWord(a, b byte) bool { return IsLetter(a) && IsLetter(b) || IsDigit(a) && IsDigit(b) }
