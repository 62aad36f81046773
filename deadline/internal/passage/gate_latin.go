package passage

import (
	"slices"
	"strings"

	"github.com/proviso/proviso/internal/text"
)

// latinCues keeps the last twelve letters that it has seen in one number, five
// bits to a letter, and looks further only when they hash as those of a cue do.
type latinCues struct {
	// long marks the hashes of eight letters, and short those of four for the cues that have fewer.
	long, short [1 << hashBits]bool
	// cues holds the cues by their last two letters.
	cues [twoLetters + 1][]latinCue
}

// latinCue is the last letters of a phrase, and the bits that they take up.
type latinCue struct{ letters, mask uint64 }

const (
	letterBits    = 5
	hashBits      = 14
	twelveLetters = 1<<(12*letterBits) - 1
	eightLetters  = 1<<(8*letterBits) - 1
	fourLetters   = 1<<(4*letterBits) - 1
	twoLetters    = 1<<(2*letterBits) - 1
)

// letterSteps says how each byte changes the history. Only letters change it.
var letterSteps = func() (steps [256]struct{ times, plus uint8 }) {
	for c := range steps {
		steps[c].times = 1
		if text.IsLetter(byte(c)) {
			steps[c].times, steps[c].plus = 1<<letterBits, byte(c)|0x20-'a'+1
		}
	}
	return steps
}()

func hash(letters uint64) uint64 { return letters * 0x9E3779B97F4A7C15 >> (64 - hashBits) }

func newLatinCues(phrases []string) *latinCues {
	c := new(latinCues)
	for _, phrase := range phrases {
		var cue latinCue
		for i := range len(phrase) {
			step := letterSteps[phrase[i]]
			cue.letters = (cue.letters*uint64(step.times) + uint64(step.plus)) & twelveLetters
			cue.mask = (cue.mask*uint64(step.times) + uint64(step.times) - 1) & twelveLetters
		}
		if !slices.Contains(c.cues[cue.letters&twoLetters], cue) {
			c.add(cue)
		}
	}
	return c
}

func (c *latinCues) add(cue latinCue) {
	c.cues[cue.letters&twoLetters] = append(c.cues[cue.letters&twoLetters], cue)
	if cue.mask >= eightLetters {
		c.long[hash(cue.letters&eightLetters)] = true
		return
	}
	// A cue of three letters may follow any other.
	for before := uint64(0); before <= fourLetters; before += cue.mask + 1 {
		c.short[hash((before|cue.letters)&fourLetters)] = true
	}
}

func (c *latinCues) next(s string, from int) int {
	// Full-width letters and ligatures are rare enough to leave to the fold.
	const wideLetter = 0xEF
	var history uint64
	for i := from; i < len(s); i++ {
		step := letterSteps[s[i]]
		history = history*uint64(step.times) + uint64(step.plus)
		if (c.long[hash(history&eightLetters)] || c.short[hash(history&fourLetters)]) && c.endsWithCue(history, s, i) || s[i] == wideLetter {
			return i
		}
	}
	return len(s)
}

// endsWithCue reports whether the letters up to offset i end a word and a cue.
func (c *latinCues) endsWithCue(history uint64, s string, i int) bool {
	if !text.IsLetter(s[i]) || i+1 < len(s) && text.IsLetter(s[i+1]) {
		return false
	}
	for _, cue := range c.cues[history&twoLetters] {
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
	for i := dot - shortest; i < dot; i++ {
		if i < 0 || s[i] < 'a' || s[i] > 'z' {
			return false
		}
	}
	next := dot + 1
	for next < min(len(s), dot+widestGap) && s[next] <= ' ' {
		next++
	}
	return next > dot+1 && next < len(s) && 'A' <= s[next] && s[next] <= 'Z'
}
