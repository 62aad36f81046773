package words

import (
	"strconv"
	"strings"
)

// Join reads three tokens as opening with one number that [Vocabulary.Cut]
// leaves in parts: "20 000", as IMO prints it, or the continental "0,5". It
// returns how many tokens the number takes, or 0. They may also be a list,
// which only the caller can tell.
func Join(first, second, third *Token) (n float64, length int) {
	var written string
	switch places := Digits(third.Text); {
	case Digits(first.Text) == 0 || Digits(first.Text) > 3:
		return 0, 0
	case Digits(second.Text) == 3 && third.Kind != Number:
		written, length = first.Text+second.Text, 2
	case second.Text == "," && second.Span.End == third.Span.Start && (places == 1 || places == 2):
		written, length = first.Text+"."+third.Text, 3
	default:
		return 0, 0
	}
	n, _ = strconv.ParseFloat(written, 64) // It is a few digits.
	return n, length
}

// Digits returns the length of s if it is all digits, or else 0.
func Digits(s string) int {
	if strings.Trim(s, "0123456789") != "" {
		return 0
	}
	return len(s)
}
