package text

import (
	"encoding/binary"
	"math/bits"
	"unicode/utf8"
)

// Eight is eight bytes of a text, the first one lowest, so that a scan can test them all at once.
// A test returns the high bit of each byte that passes.
type Eight uint64

const lowBits, highBits Eight = 0x0101010101010101, 0x8080808080808080

// FirstEight returns the first eight bytes of s, which must have so many.
func FirstEight(s string) Eight { return Eight(binary.LittleEndian.Uint64([]byte(s[:8]))) }

// Letters tests for ASCII letters.
func (e Eight) Letters() Eight {
	lower := e&^highBits | 0x20*lowBits
	return (lower + (0x80-'a')*lowBits) &^ (lower + (0x7F-'z')*lowBits) &^ e & highBits
}

// UpperASCII tests for the upper half of ASCII, where the letters are. It is quicker than Letters.
func (e Eight) UpperASCII() Eight { return e << 1 &^ e & highBits }

// continuations tests for the bytes that continue a character.
func (e Eight) continuations() Eight { return e &^ (e << 1) & highBits }

// Bits packs the result of a test into a bit for each byte.
func (e Eight) Bits() uint8 { return uint8(e * 0x0002040810204081 >> 56) }

// PastASCII returns the end of the run of ASCII at offset i.
func PastASCII(s string, i int) int {
	for ; i <= len(s)-8; i += 8 {
		if others := FirstEight(s[i:i+8]) & highBits; others != 0 {
			return i + others.first()
		}
	}
	for i < len(s) && s[i] < utf8.RuneSelf {
		i++
	}
	return i
}

// PastSpaces returns the end of the run of ASCII spaces at offset i.
func PastSpaces(s string, i int) int {
	for ; i <= len(s)-8; i += 8 {
		if others := FirstEight(s[i:i+8]) ^ ' '*lowBits; others != 0 {
			return i + others.first()
		}
	}
	for i < len(s) && s[i] == ' ' {
		i++
	}
	return i
}

// first returns the place of the first byte that is not zero.
func (e Eight) first() int { return bits.TrailingZeros64(uint64(e)) / 8 }
