package text

import (
	_ "embed"
	"iter"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

//go:embed variants.txt
var variantPairs string

const firstRadical, lastIdeograph = 0x2E80, 0x9FFF

// variantTable gives what each Chinese character folds to, or 0 if it stays.
type variantTable struct {
	folded      [lastIdeograph - firstRadical + 1]uint16
	traditional [lastIdeograph - firstRadical + 1]bool
}

var variants = sync.OnceValue(func() *variantTable {
	table := new(variantTable)
	traditional := true
	for line := range strings.Lines(variantPairs) {
		if line[0] == '#' {
			continue
		}
		pairs := []rune(strings.TrimSpace(line))
		for i := 0; i+1 < len(pairs); i += 2 {
			table.folded[pairs[i]-firstRadical] = uint16(pairs[i+1])
			table.traditional[pairs[i]-firstRadical] = traditional
		}
		traditional = false
	}
	return table
})

// pastSimplified returns the end of the run of common Chinese characters at i that folding leaves alone.
func (t *variantTable) pastSimplified(s string, i int) int {
	for ; ; i += hanSize {
		if r, ok := hanAt(s, i); !ok || t.folded[r-firstRadical] != 0 {
			return i
		}
	}
}

// FoldHan returns the character that r is in a view if r is a Traditional one or a radical, and otherwise r.
func FoldHan(r rune) rune {
	if firstRadical <= r && r <= lastIdeograph {
		if folded := variants().folded[r-firstRadical]; folded != 0 {
			return rune(folded)
		}
	}
	return r
}

// Variants yields each character that FoldHan changes, with what it becomes.
func Variants() iter.Seq2[rune, rune] {
	return func(yield func(rune, rune) bool) {
		for i, folded := range &variants().folded {
			if folded != 0 && !yield(firstRadical+rune(i), rune(folded)) {
				return
			}
		}
	}
}

// IsHan reports whether r is a Chinese character or a radical that looks like one.
func IsHan(r rune) bool {
	return 0x3400 <= r && r <= lastIdeograph || firstRadical <= r && r <= 0x2FDF || r == '〇' ||
		0xF900 <= r && r <= 0xFAFF || 0x20000 <= r && r <= 0x323AF
}

// IsDigit reports whether c is an ASCII digit.
func IsDigit(c byte) bool { return '0' <= c && c <= '9' }

// IsLetter reports whether c is an ASCII letter.
func IsLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

// IsAlphanumeric reports whether c is an ASCII letter or digit.
func IsAlphanumeric(c byte) bool { return IsLetter(c) || IsDigit(c) }

// takesNoSpace reports whether a space beside r is only layout, as it is in Chinese.
func takesNoSpace(r rune) bool { return IsHan(r) || '、' <= r && r <= '》' }

// isInvisible reports soft hyphens, zero-width characters and direction marks.
func isInvisible(r rune) bool { return r >= 0xAD && unicode.Is(unicode.Cf, r) }

// plainForm returns what a character outside ASCII and the Chinese blocks is
// matched as: its compatibility form, with quotes and dashes made plain.
func plainForm(r rune, source string) string {
	switch r {
	case '。', '、', '《', '》':
		return source
	case '‘', '’':
		return "'"
	case '“', '”':
		return `"`
	case '‐', '‑', '‒', '–', '—', '―', '−':
		return "-"
	case '【', '〖':
		return "["
	case '】', '〗':
		return "]"
	}
	if '！' <= r && r <= '～' {
		const ascii = "!\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~"
		return ascii[r-'！' : r-'！'+1]
	}
	// ①, ½ and ¹ would join the digits beside them into another number.
	if r == utf8.RuneError || unicode.Is(unicode.No, r) {
		return source
	}
	if form := norm.NFKC.String(source); !strings.Contains(form, " ") {
		return form
	}
	return source
}

// WithoutControls drops the codes that steer a terminal or reorder text. Tabs and line breaks stay.
func WithoutControls(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t' || r == '\n' || r == '\r':
			return r
		case unicode.IsControl(r) && unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r) || isInvisible(r):
			return -1
		}
		return r
	}, s)
}
