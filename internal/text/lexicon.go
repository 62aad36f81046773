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
// is a hash table of each phrase's prefixes that end with a piece, so a look-up
// costs one probe a piece, however many phrases share an opening.
type Lexicon[T any] struct {
	slots    []slot
	prefixes []prefix[T]
	// opening has a bit for each ASCII or Chinese character with which a phrase starts.
	opening [1 << 16 / 64]uint64
}

// slot is a place in the table. Its index counts prefixes from 1, and is 0 while it is free.
type slot struct{ hash, index uint32 }

type prefix[T any] struct {
	text  string
	value T
	// whole is true if it is a phrase, and continued if it opens a longer one.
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
	for end, hash := piece(phrase, 0, 0); ; end, hash = piece(phrase, end, hash) {
		p := l.find(phrase[:end], hash)
		if p == nil {
			p = l.insert(phrase[:end], hash)
		}
		if end < len(phrase) {
			p.continued = true
			continue
		}
		if p.whole {
			return false
		}
		p.value, p.whole = value, true
		return true
	}
}

func (l *Lexicon[T]) find(text string, hash uint32) *prefix[T] {
	if len(l.slots) == 0 {
		return nil
	}
	mask := uint32(len(l.slots) - 1)
	for i := home(hash, mask); l.slots[i].index != 0; i = (i + 1) & mask {
		if s := l.slots[i]; s.hash == hash && l.prefixes[s.index-1].text == text {
			return &l.prefixes[s.index-1]
		}
	}
	return nil
}

func (l *Lexicon[T]) insert(text string, hash uint32) *prefix[T] {
	const emptiness = 4 // most look-ups miss, and should meet a free slot at once
	l.prefixes = append(l.prefixes, prefix[T]{text: text})
	if len(l.prefixes)*emptiness > len(l.slots) {
		old := l.slots
		l.slots = make([]slot, max(64, 2*len(old)))
		for _, s := range old {
			if s.index != 0 {
				l.place(s)
			}
		}
	}
	l.place(slot{hash, uint32(len(l.prefixes))})
	return &l.prefixes[len(l.prefixes)-1]
}

func (l *Lexicon[T]) place(s slot) {
	mask := uint32(len(l.slots) - 1)
	i := home(s.hash, mask)
	for l.slots[i].index != 0 {
		i = (i + 1) & mask
	}
	l.slots[i] = s
}

func home(hash, mask uint32) uint32 { return bits.RotateLeft32(hash*2654435761, 15) & mask }

// piece returns the end of the piece that starts at i, and hash extended by it.
func piece(s string, i int, hash uint32) (int, uint32) {
	const multiplier = 131
	c := s[i]
	hash = hash*multiplier + uint32(c)
	i++
	switch {
	case IsLetter(c):
		for ; i < len(s) && IsLetter(s[i]); i++ {
			hash = hash*multiplier + uint32(s[i])
		}
	case c >= utf8.RuneSelf:
		for ; i < len(s) && !utf8.RuneStart(s[i]); i++ {
			hash = hash*multiplier + uint32(s[i])
		}
	case IsDigit(c):
		for ; i < len(s) && IsDigit(s[i]); i++ {
			hash = hash*multiplier + uint32(s[i])
		}
	}
	return i, hash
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
	end, hash := piece(folded, i, 0)
	match.End = end
	for p := l.find(folded[i:end], hash); p != nil; p = l.find(folded[i:end], hash) {
		if p.whole {
			match.End, match.Value, ok = end, p.value, true
		}
		if !p.continued || end == len(folded) {
			break
		}
		end, hash = piece(folded, end, hash)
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
