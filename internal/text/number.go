package text

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// Number is a numeral read from folded text.
type Number struct {
	Value float64
	// Len is the numeral's length in bytes.
	Len int
	// Words is true if it is spelt out, in either language.
	Words bool
	// Ordinal is true for "tenth" and "10th".
	Ordinal bool
	// Approximate is true for 两三 and 十几; Value is then the least that is meant.
	Approximate bool
}

// ReadNumber reads the longest numeral at the start of folded text: "1,200.5",
// "10th", "one hundred and eighty", "one and a half", "twenty-first", 二十八,
// 叁拾, 两百, 半 or 3万. The caller sees to it that s starts at a word's edge.
func ReadNumber(s string) (Number, bool) {
	switch {
	case s == "":
		return Number{}, false
	case IsDigit(s[0]):
		return readDigits(s)
	case s[0] < utf8.RuneSelf:
		return readEnglish(s)
	}
	return readChinese(s)
}

// NumberBefore reads the longest numeral that ends where s ends.
func NumberBefore(s string) (Number, bool) {
	for start := numeralRunStart(s); start < len(s); start++ {
		if !startsToken(s, start) {
			continue
		}
		if n, ok := ReadNumber(s[start:]); ok && start+n.Len == len(s) {
			return n, true
		}
	}
	return Number{}, false
}

// numeralRunStart goes back over everything that could be part of a numeral.
func numeralRunStart(s string) int {
	const longestNumeral = 96
	start := len(s)
	for start > 0 && len(s)-start < longestNumeral {
		r, size := utf8.DecodeLastRuneInString(s[:start])
		switch {
		case r >= utf8.RuneSelf:
			if _, ok := chineseDigit(r); !ok && chineseUnit(r) == 0 && !strings.ContainsRune("半点几廿卅参", r) {
				return start
			}
		case IsLetter(byte(r)):
			word := trailingWord(s[max(0, start-longestNumeral):start])
			size = len(word)
			if _, ok := englishWord(word); !ok && !joinsNumeral(word) {
				return start
			}
		case !IsDigit(byte(r)) && r != ' ' && r != '-' && r != '.' && r != ',':
			return start
		}
		start -= size
	}
	return start
}

func joinsNumeral(word string) bool {
	return word == "and" || word == "a" || word == "half" || isOrdinalSuffix(word)
}

// startsToken reports whether i is not inside a word, a character or a number.
func startsToken(s string, i int) bool {
	switch c := s[i]; {
	case i == 0:
		return utf8.RuneStart(c)
	case IsDigit(c):
		return !IsDigit(s[i-1])
	case IsLetter(c):
		return !IsLetter(s[i-1])
	}
	return s[i] >= 0xC0
}

func isOrdinalSuffix(word string) bool {
	return word == "th" || word == "st" || word == "nd" || word == "rd"
}

func readDigits(s string) (Number, bool) {
	digitsFrom := func(i int) int {
		for i < len(s) && IsDigit(s[i]) {
			i++
		}
		return i
	}
	end := digitsFrom(0)
	for grouped := end <= 3; grouped && end < len(s) && s[end] == ',' && digitsFrom(end+1) == end+4; {
		end += 4
	}
	if end+1 < len(s) && s[end] == '.' && IsDigit(s[end+1]) {
		end = digitsFrom(end + 1)
	}
	value, err := strconv.ParseFloat(strings.ReplaceAll(s[:end], ",", ""), 64)
	if err != nil {
		return Number{}, false
	}
	switch rest := s[end:]; {
	case isOrdinalSuffix(leadingWord(rest)):
		return Number{Value: value, Len: end + 2, Ordinal: true}, true
	case strings.HasPrefix(rest, "万"):
		// Shifting the decimal point keeps 1.1万 exact.
		value, err = strconv.ParseFloat(strings.ReplaceAll(s[:end], ",", "")+"e4", 64)
		return Number{Value: value, Len: end + len("万")}, err == nil
	}
	return Number{Value: value, Len: end}, true
}
