package text

import (
	"math/bits"
	"unicode/utf8"
)

// Lexicon finds known phrases in folded text. A phrase that starts or ends in a
// Latin letter or a digit never matches inside a longer word or number. The zero
// value is empty; once filled, it is safe for concurrent use.
//
// Text is read in pieces: a word, a number or one other character. The lexicon
// is a tree of pieces kept in one hash table, so a look-up costs one probe a
// piece, however many phrases share an opening.
type Lexicon[T any] struct {
	slots []slot
	nodes []node[T]
	// opening has a bit for each ASCII or Chinese character with which a phrase starts.
	opening [1 << 16 / 64]uint64
}

// slot is a place in the table. It leads from a parent, by a piece with some code,
// to a child. Nodes count from 1: parent 0 is the root, and child 0 a free slot.
type slot struct{ parent, code, child uint32 }

// node is the last piece of a phrase, or of the start of one.
type node[T any] struct {
	piece string
	value T
	// whole is true if it ends a phrase, and continued if a longer one goes on from it.
	whole, continued bool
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
	if r, ok := hanAt(phrase, 0); ok {
		l.opening[r/64] |= 1 << (r % 64)
	} else if c := phrase[0]; c < utf8.RuneSelf {
		l.opening[c/64] |= 1 << (c % 64)
	}
	at := uint32(0)
	for start := 0; start < len(phrase); {
		end, code := piece(phrase, start)
		child := l.find(at, code, phrase[start:end])
		if child == 0 {
			child = l.insert(at, code, phrase[start:end])
		}
		if end < len(phrase) {
			l.nodes[child-1].continued = true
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
func (l *Lexicon[T]) find(parent, code uint32, piece string) uint32 {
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

func (l *Lexicon[T]) insert(parent, code uint32, piece string) uint32 {
	const emptiness = 4 // most look-ups miss, and should meet a free slot at once
	l.nodes = append(l.nodes, node[T]{piece: piece})
	if len(l.nodes)*emptiness > len(l.slots) {
		old := l.slots
		l.slots = make([]slot, max(64, 2*len(old)))
		for _, s := range old {
			if s.child != 0 {
				l.place(s)
			}
		}
	}
	child := uint32(len(l.nodes))
	l.place(slot{parent, code, child})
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

func home(parent, code, mask uint32) uint32 {
	return bits.RotateLeft32((parent<<16+code)*2654435761, 15) & mask
}

// hashed marks a code that other pieces may share. Without it, a code is the character itself.
const hashed = 1 << 31

// piece returns the end and the code of the piece that starts at i.
func piece(s string, i int) (int, uint32) {
	const multiplier = 131
	c := s[i]
	hash := uint32(c)
	i++
	switch {
	case IsLetter(c):
		for ; i < len(s) && IsLetter(s[i]); i++ {
			hash = hash*multiplier + uint32(s[i])
		}
	case c >= utf8.RuneSelf:
		if r, ok := hanAt(s, i-1); ok {
			return i + 2, uint32(r)
		}
		for ; i < len(s) && !utf8.RuneStart(s[i]); i++ {
			hash = hash*multiplier + uint32(s[i])
		}
	case IsDigit(c):
		for ; i < len(s) && IsDigit(s[i]); i++ {
			hash = hash*multiplier + uint32(s[i])
		}
	default:
		return i, hash
	}
	return i, hash | hashed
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
// longest phrase at offset i, or else false with the span of the word, the
// number or the character there. Chinese characters that open no phrase go together.
func (l *Lexicon[T]) Next(folded string, i int) (match Match[T], ok bool) {
	match.Start = i
	if match.End = l.pastUnknownHan(folded, i); match.End > i {
		return match, false
	}
	end, code := piece(folded, i)
	match.End = end
	for at := l.find(0, code, folded[i:end]); at != 0; at = l.find(at, code, folded[i:end]) {
		n := &l.nodes[at-1]
		if n.whole {
			match.End, match.Value, ok = end, n.value, true
		}
		if !n.continued || end == len(folded) {
			break
		}
		i = end
		end, code = piece(folded, i)
	}
	return match, ok
}

func (l *Lexicon[T]) pastUnknownHan(s string, i int) int {
	for r, ok := hanAt(s, i); ok && !l.opens(r); r, ok = hanAt(s, i) {
		i += 3
	}
	return i
}

func (l *Lexicon[T]) opens(r uint16) bool { return l.opening[r/64]&(1<<(r%64)) != 0 }

// nextOpening returns the first offset from i at which a phrase could start.
func (l *Lexicon[T]) nextOpening(s string, i int) int {
	for i < len(s) {
		if c := s[i]; c < utf8.RuneSelf {
			if l.opens(uint16(c)) && (i == 0 || !sameWord(s[i-1], c)) {
				break
			}
			i++
		} else if r, ok := hanAt(s, i); ok && !l.opens(r) {
			i += 3
		} else {
			break
		}
	}
	return i
}

// hanAt decodes the character at i if it is in the block where nearly all Chinese ones lie.
func hanAt(s string, i int) (uint16, bool) {
	if i+2 >= len(s) || s[i]-0xE4 > 0xE9-0xE4 || s[i+1]&0xC0 != 0x80 || s[i+2]&0xC0 != 0x80 {
		return 0, false
	}
	return uint16(s[i])<<12 | uint16(s[i+1]&0x3F)<<6 | uint16(s[i+2]&0x3F), true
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
