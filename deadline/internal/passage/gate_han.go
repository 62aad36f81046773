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
	// counts holds the characters after which a lone 日 or 月 can be a unit.
	counts map[rune]bool
}

// hanGroup is the cues that start with one character.
type hanGroup struct {
	// isUnit is true if the character is a unit by itself.
	isUnit bool
	rests  [][]rune
}

func newHanCues(phrases []string, roles map[string]Role, counting Role) *hanCues {
	c := &hanCues{groups: make([]hanGroup, 1), counts: map[rune]bool{}}
	for _, phrase := range phrases {
		c.add([]rune(phrase), roles[phrase])
	}
	for phrase, role := range roles {
		if role&counting != 0 {
			last, _ := utf8.DecodeLastRuneInString(phrase)
			c.counts[last] = true
		}
	}
	for variant, folded := range text.Variants() {
		c.first[uint16(variant)] = c.first[uint16(folded)]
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
	if group := &c.groups[c.first[first]]; len(phrase) == 1 && role&UnitWord != 0 {
		group.isUnit = true
	} else {
		group.rests = append(group.rests, phrase[1:])
	}
}

func (c *hanCues) next(s string, from int) int {
	for i := from; i+2 < len(s); {
		if s[i]&0xF0 != 0xE0 {
			i++
			continue
		}
		r := uint16(s[i])<<12 | uint16(s[i+1]&0x3F)<<6 | uint16(s[i+2]&0x3F)
		if group := c.first[r]; group != 0 && c.startsCue(&c.groups[group], s, i) {
			return i
		}
		i += 3
	}
	return len(s)
}

func (c *hanCues) startsCue(group *hanGroup, s string, i int) bool {
	if group.isUnit {
		if previous, _ := utf8.DecodeLastRuneInString(s[:i]); !text.IsHan(previous) || c.counts[text.FoldHan(previous)] {
			return true
		}
	}
	if len(group.rests) == 0 {
		return false
	}
	second, at := nextCharacter(s, i+3)
	for _, rest := range group.rests {
		if len(rest) == 0 || rest[0] == second && continuesWith(s, at, rest[1:]) {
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
