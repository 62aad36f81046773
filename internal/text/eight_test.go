package text_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/proviso/proviso/internal/text"
)

func TestEightJudgesEachByteAlone(t *testing.T) {
	for pair := range 1 << 16 {
		first, second := byte(pair), byte(pair>>8)
		var want uint8
		if text.IsLetter(first) {
			want |= 0b01010101
		}
		if text.IsLetter(second) {
			want |= 0b10101010
		}
		eight := text.FirstEight(strings.Repeat(string([]byte{first, second}), 4))
		if got := eight.Letters().Bits(); got != want || eight.Letters()&^eight.UpperASCII() != 0 {
			t.Fatalf("%#x: letters at %08b, want %08b, all in upper ASCII", eight, got, want)
		}
	}
}

func TestRunsOfEveryLength(t *testing.T) {
	for n := range 70 {
		for _, after := range []string{"", "é", strings.Repeat("天 ", n)} {
			s := "天" + strings.Repeat(" ", n) + after
			if ascii, spaces := text.PastASCII(s, 3), text.PastSpaces(s, 3); ascii != 3+n || spaces != 3+n {
				t.Errorf("%q: ASCII ends at %d and spaces at %d, want %d", s, ascii, spaces, 3+n)
			}
			points := text.CodePoints{Text: s}
			if got, want := points.At(len(s)), utf8.RuneCountInString(s); got != want {
				t.Errorf("%q: %d code points, want %d", s, got, want)
			}
		}
	}
}
