package passage

import (
	"slices"
	"strings"

	"github.com/proviso/proviso/internal/text"
)

// latinCues keeps the last twelve letters that it has seen in one number, five
// bits to a letter, and looks further only when the last four can end a cue.
type latinCues struct {
	endings [1 << endingBits / 64]uint64
	cues    []latinCue
}

// latinCue is the last letters of a phrase, and the bits that they take up.
type latinCue struct{ letters, mask uint64 }

const (
	letterBits = 5
	endingBits = 16
)

// letterSteps gives each byte the shift and the code that it adds to the history. Only letters add anything.
var letterSteps = func() (steps [256]struct{ shift, code uint8 }) {
	for c := byte('a'); c <= 'z'; c++ {
		steps[c].shift, steps[c].code = letterBits, c-'a'+1
		steps[c-'a'+'A'] = steps[c]
	}
	return steps
}()

func ending(history uint64) uint32 {
	return uint32(history) << (32 - 4*letterBits) >> (32 - 4*letterBits) * 2654435761 >> (32 - endingBits)
}

func newLatinCues(phrases []string) *latinCues {
	c := new(latinCues)
	for _, phrase := range phrases {
		c.add(phrase)
	}
	return c
}

func (c *latinCues) add(phrase string) {
	const remembered = 12
	var cue latinCue
	for i := range len(phrase) {
		step := letterSteps[phrase[i]]
		cue.letters = cue.letters<<step.shift | uint64(step.code)
		cue.mask = (cue.mask<<step.shift | (1<<step.shift - 1)) & (1<<(remembered*letterBits) - 1)
	}
	cue.letters &= cue.mask
	if slices.Contains(c.cues, cue) {
		return
	}
	c.cues = append(c.cues, cue)
	// A cue of fewer than four letters may follow any others.
	for before := uint64(0); before < 1<<(4*letterBits); before += cue.mask + 1 {
		at := ending(before | cue.letters)
		c.endings[at/64] |= 1 << (at % 64)
	}
}

func (c *latinCues) next(s string, from int) int {
	var history uint64
	for i := from; i < len(s); i++ {
		step := letterSteps[s[i]]
		history = history<<(step.shift&7) | uint64(step.code)
		if at := ending(history); c.endings[at/64]&(1<<(at%64)) != 0 && step.code != 0 && c.endsWithCue(history, s, i) {
			return i
		}
		if s[i] == 0xEF && !strings.HasPrefix(s[i:], "\ufeff") {
			return i // full-width letters and ligatures are rare enough to leave to the fold
		}
	}
	return len(s)
}

// endsWithCue reports whether the letters up to offset i end a word and a cue.
func (c *latinCues) endsWithCue(history uint64, s string, i int) bool {
	if i+1 < len(s) && text.IsLetter(s[i+1]) {
		return false
	}
	for _, cue := range c.cues {
		if history&cue.mask == cue.letters {
			return true
		}
	}
	return false
}

func (*latinCues) sentenceStart(before string) int {
	for end := len(before); ; {
		if end = strings.LastIndexByte(before[:end], '.'); end < 0 || endsSentence(before, end) {
			return end + 1
		}
	}
}

func (*latinCues) sentenceEnd(s string, from int) int {
	for {
		dot := strings.IndexByte(s[from:], '.')
		if dot < 0 {
			return len(s)
		}
		if from += dot + 1; endsSentence(s, from-1) {
			return from
		}
	}
}

// endsSentence reports a dot after a word too long for an abbreviation and before a capital.
func endsSentence(s string, dot int) bool {
	const shortest, widestGap = 4, 200
	if dot < shortest || strings.ContainsFunc(s[dot-shortest:dot], func(r rune) bool { return r < 'a' || r > 'z' }) {
		return false
	}
	next := dot + 1
	for next < min(len(s), dot+widestGap) && s[next] <= ' ' {
		next++
	}
	return next > dot+1 && next < len(s) && 'A' <= s[next] && s[next] <= 'Z'
}
