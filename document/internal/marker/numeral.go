package marker

import (
	"strings"

	"github.com/proviso/proviso/document/internal/prose"
	"github.com/proviso/proviso/internal/text"
)

// digitAt returns the value of the half- or full-width digit that s starts with, or -1.
func digitAt(s string) int {
	switch {
	case s != "" && text.IsDigit(s[0]):
		return int(s[0] - '0')
	case len(s) >= 3 && s[:2] == "\xef\xbc" && 0x90 <= s[2] && s[2] <= 0x99:
		return int(s[2] - 0x90)
	}
	return -1
}

// figure reads a number below 10,000. The length is 0 if there is none.
func figure(s string) (value int16, n int) {
	for digit := digitAt(s); digit >= 0; digit = digitAt(s[n:]) {
		if value >= 1000 {
			return 0, 0
		}
		value = value*10 + int16(digit)
		if n++; !text.IsDigit(s[n-1]) {
			n += len("１") - 1
		}
		if n > len("１２３４") {
			return 0, 0
		}
	}
	return value, n
}

// levels reads "20.1.3" into m.Path and returns its length. A year, "0.5", "1.500" and "14.00" are no clause numbers.
func (m *Marker) levels(s string) int {
	end := 0
	for at := 0; m.Depth < MaxDepth; {
		value, n := figure(s[at:])
		if n == 0 {
			break
		}
		if m.Depth == 0 && (value == 0 || value > 999) || m.Depth > 0 && value > 299 {
			return 0
		}
		m.Path[m.Depth] = value
		m.Depth++
		end = at + n
		rest := strings.TrimPrefix(strings.TrimPrefix(s[end:], "."), "．")
		if at = len(s) - len(rest); at == end {
			break
		}
	}
	if strings.HasSuffix(s[:end], ".00") {
		return 0
	}
	if m.Depth == 2 && m.Path[1] == 0 { // "1.0 Scope" is clause 1
		m.Depth, m.Stop = 1, true
	}
	return end
}

// numeral reads one figure, letter, Roman or Chinese numeral and returns its length.
func (m *Marker) numeral(s string) int {
	value, n := figure(s)
	switch {
	case n > 0:
	case s != "" && text.IsLetter(s[0]):
		value, n = m.letters(prose.FirstWord(s))
	default:
		m.Alphabet = Han
		value, n = hanNumeral(s)
	}
	if value == 0 || value > 999 && m.Word == NoWord {
		return 0
	}
	m.Path[0], m.Depth = value, 1
	return n
}

func (m *Marker) letters(word string) (value int16, n int) {
	m.Alphabet = Lower
	if isCapital(word[0]) {
		m.Alphabet = Upper
	}
	roman := romanValue(word)
	letter := int16(word[0]|0x20) - 'a' + 1
	switch {
	case len(word) == 1:
		m.Roman = roman
		return letter, 1
	case len(word) == 2 && word[0] == word[1]: // (aa) comes after (z)
		m.Roman = roman
		return 26 + letter, 2
	case roman > 0:
		m.Alphabet += LowerRoman - Lower
		return roman, len(word)
	}
	return 0, 0
}

// romanValue reads a Roman numeral below 90 in one case, or returns 0.
func romanValue(word string) int16 {
	var value int16
	last := int16(1)
	for i := len(word) - 1; i >= 0; i-- {
		place := strings.IndexByte("ivxl", word[i]|0x20)
		if place < 0 || len(word) > len("lxxxviii") || isCapital(word[i]) != isCapital(word[0]) {
			return 0
		}
		digit := [...]int16{1, 5, 10, 50}[place]
		if digit < last {
			value -= digit
		} else {
			value, last = value+digit, digit
		}
	}
	if value >= 90 {
		return 0
	}
	return max(value, 0)
}

func hanNumeral(s string) (value int16, n int) {
	for n < len("一千二百三十四") {
		r, size := prose.FirstRune(s[n:])
		if !isHanNumeral(r) {
			break
		}
		n += size
	}
	if n == 0 {
		return 0, 0
	}
	number, ok := text.ReadNumber(s[:n])
	if !ok || number.Len != n || number.Approximate || number.Value > 9999 {
		return 0, 0
	}
	return int16(number.Value), n
}

func isHanNumeral(r rune) bool {
	switch r {
	case '一', '二', '三', '四', '五', '六', '七', '八', '九', '十', '百', '千', '零', '〇':
		return true
	}
	return false
}

// circled reads ①, ⑴ and ⒈, which run to twenty, and ㈠, which runs to ten.
func circled(s string) (value int16, size int) {
	switch r, size := prose.FirstRune(s); {
	case '①' <= r && r <= '⒛':
		return int16(r-'①')%20 + 1, size
	case '㈠' <= r && r <= '㈩':
		return int16(r-'㈠') + 1, size
	}
	return 0, 0
}
