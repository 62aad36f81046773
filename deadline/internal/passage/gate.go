package passage

import (
	"encoding/binary"

	"github.com/proviso/proviso/internal/text"
)

// cues finds, in raw text, the words of one script that make a sentence worth
// reading. It may find too much but never too little: it ignores case, white
// space, hyphens and the difference between Traditional and Simplified characters.
type cues interface {
	// next returns an offset within the first cue at or after from, or len(s).
	next(s string, from int) int
	// sentenceStart and sentenceEnd heed only the marks that surely end a sentence.
	sentenceStart(before string) int
	sentenceEnd(s string, from int) int
}

func newCues(roles map[string]Role, further []string, grammar Grammar) cues {
	for phrase, role := range roles {
		if role&(UnitWord|grammar.Cues) != 0 {
			further = append(further, phrase)
		}
	}
	if grammar.Counting == 0 {
		return newLatinCues(further)
	}
	return newHanCues(further, roles, grammar.Counting)
}

// Select returns, in the memory of spans, the stretches of s that are worth reading: each
// sentence with a word of time or loss, and the few after it, which may state a
// consequence in other words. The rest of a contract need not even be folded.
func (v *Vocabulary) Select(spans []text.Span, s string) []text.Span {
	const following = 3
	spans = spans[:0]
	for at := v.cues.next(s, 0); at < len(s); {
		from := 0
		if len(spans) > 0 {
			from = spans[len(spans)-1].End
		}
		span := text.Span{Start: from + v.cues.sentenceStart(s[from:at]), End: at}
		for left := 1; left > 0 && span.End < len(s); left-- {
			if span.End = v.cues.sentenceEnd(s, span.End); at < span.End {
				left, at = 1+following, v.cues.next(s, span.End)
			}
		}
		spans = append(spans, span)
	}
	return spans
}

// Scripts reports whether s holds Chinese characters, and whether it may hold English.
func Scripts(s string) (chinese, english bool) {
	i := 0
	for i < len(s) && !isWide(s[i]) {
		for i++; i+8 <= len(s) && word(s[i:])&0x8080808080808080 == 0; {
			i += 8
		}
	}
	if i >= len(s) {
		return false, true
	}
	return true, hasLatinWord(s)
}

// hasLatinWord reports three ASCII letters in a row, which a unit such as kW has not.
func hasLatinWord(s string) bool {
	const shortest = 3
	for i, run := 0, 0; i < len(s); i++ {
		if run++; !text.IsLetter(s[i]) {
			// A letter has bit 6 set and bit 7 clear.
			for run = 0; i+9 <= len(s) && word(s[i+1:])&^(word(s[i+1:])>>1)&0x4040404040404040 == 0; {
				i += 8
			}
		} else if run == shortest {
			return true
		}
	}
	return false
}

// isWide reports the first byte of a Chinese character.
func isWide(c byte) bool { return 0xE4 <= c && c <= 0xE9 }

// word returns the first eight bytes of s as one number.
func word(s string) uint64 { return binary.LittleEndian.Uint64([]byte(s[:8])) }
