package passage

import (
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/proviso/proviso/internal/text"
)

// hanCues looks further only at the characters with which a cue starts.
type hanCues struct {
	// first gives each character as it may be written an index into groups, or 0.
	first  [1 << 16]uint8
	groups []hanGroup
	// second is true of each character, as it may be written, that is the second of a cue.
	second [1 << 16]bool
	// counts holds the characters after which a lone 日 or 月 can be a unit.
	counts [1 << 16]bool
}

// hanGroup is the cues that start with one character.
type hanGroup struct {
	// isUnit is true if the character is a unit by itself, and isCue if it is any other cue by itself.
	isUnit, isCue bool
	rests         [][]rune
}

func newHanCues(phrases []string, roles map[string]Role, counting Role) *hanCues {
	c := &hanCues{groups: make([]hanGroup, 1)}
	for _, phrase := range phrases {
		c.add([]rune(phrase), roles[phrase])
	}
	for phrase, role := range roles {
		if role&counting != 0 {
			last, _ := utf8.DecodeLastRuneInString(phrase)
			c.counts[uint16(last)] = true
		}
	}
	for variant, folded := range text.Variants() {
		v, f := uint16(variant), uint16(folded)
		c.first[v], c.second[v], c.counts[v] = c.first[f], c.second[f], c.counts[f]
	}
	return c
}

func (c *hanCues) add(phrase []rune, role Role) {
	first := uint16(phrase[0])
	if c.first[first] == 0 {
		if len(c.groups) <= math.MaxUint8 { // beyond that, characters share a group, which only lets more through
			c.groups = append(c.groups, hanGroup{})
		}
		c.first[first] = uint8(len(c.groups) - 1)
	}
	switch group := &c.groups[c.first[first]]; {
	case len(phrase) > 1:
		group.rests, c.second[uint16(phrase[1])] = append(group.rests, phrase[1:]), true
	case role&UnitWord != 0:
		group.isUnit = true
	default:
		group.isCue = true
	}
}

func (c *hanCues) next(s string, from int) int {
	i := c.nextFirst(s, from)
	for i < len(s) && !c.startsCue(s, i) {
		i = c.nextFirst(s, i+hanSize)
	}
	return i
}

// nextFirst returns the first offset from i on of a character with which a cue starts, or len(s).
func (c *hanCues) nextFirst(s string, i int) int {
	for i+hanSize <= len(s) {
		switch {
		case s[i]&0xF0 != 0xE0:
			i++
		case c.first[codeAt(s, i)] != 0:
			return i
		default:
			i += hanSize
		}
	}
	return len(s)
}

// hanSize is the length in bytes of a Chinese character.
const hanSize = 3

// codeAt decodes the character of three bytes at i.
func codeAt(s string, i int) uint16 {
	return uint16(s[i])<<12 | uint16(s[i+1]&0x3F)<<6 | uint16(s[i+2]&0x3F)
}

func (c *hanCues) startsCue(s string, i int) bool {
	group, previous, following := &c.groups[c.first[codeAt(s, i)]], i-hanSize, i+hanSize
	if group.isCue || group.isUnit && (previous < 0 || !isWide(s[previous]) || c.counts[codeAt(s, previous)]) {
		return true
	}
	if following+hanSize > len(s) || isWide(s[following]) && !c.second[codeAt(s, following)] {
		return false
	}
	second, at := nextCharacter(s, following)
	for _, rest := range group.rests {
		if rest[0] == second && continuesWith(s, at, rest[1:]) {
			return true
		}
	}
	return false
}

func continuesWith(s string, at int, rest []rune) bool {
	for _, want := range rest {
		var got rune
		if got, at = nextCharacter(s, at); got != want {
			return false
		}
	}
	return true
}

// nextCharacter returns the next character that folding keeps, folded, and where it ends.
func nextCharacter(s string, at int) (rune, int) {
	const widestGap = 200
	for end := min(len(s), at+widestGap); at < end; {
		r, size := utf8.DecodeRuneInString(s[at:])
		if at += size; text.IsHan(r) || r != '*' && !unicode.IsSpace(r) && !unicode.Is(unicode.Cf, r) {
			return text.FoldHan(r), at
		}
	}
	return 0, at
}

const fullStop = "。"

func (*hanCues) sentenceStart(before string) int {
	for end := len(before); ; {
		if end = strings.LastIndexByte(before[:end], fullStop[0]); end < 0 {
			return 0
		}
		if strings.HasPrefix(before[end:], fullStop) {
			return end + len(fullStop)
		}
	}
}

func (*hanCues) sentenceEnd(s string, from int) int {
	for {
		// The stop's first byte is rare; its others are in most characters.
		at := strings.IndexByte(s[from:], fullStop[0])
		if at < 0 {
			return len(s)
		}
		if from += at + 1; strings.HasPrefix(s[from:], fullStop[1:]) {
			return from + len(fullStop) - 1
		}
	}
}
