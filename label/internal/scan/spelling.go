package scan

import (
	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/label/internal/dict"
	"github.com/proviso/proviso/label/internal/match"
)

// Spelling is a unit's symbol after a number. Its span covers both.
type Spelling struct {
	Span
	Symbol string
	Unit   *dict.Unit
}

// AppendSpellings appends the symbols whose case can be compared. One letter is a
// unit only in a net content, a pack size or the nutrition table.
func (l *Label) AppendSpellings(spellings []Spelling) []Spelling {
	for start, c := range []byte(l.Cased) {
		if !text.IsLetter(c) {
			continue
		}
		i := start
		if l.Byte(i-1) == ' ' {
			i--
		}
		if before := l.Byte(i - 1); !text.IsDigit(before) && (before != ')' || !text.IsDigit(l.Byte(i-2))) {
			continue
		}
		unit, end := l.unitAt(start)
		if unit == nil || len(unit.Symbols) == 0 || !endsUnit(l.Cased, end) || end-start == 1 && !l.statesAmounts(start) {
			continue
		}
		if symbol := l.Cased[start:end]; unit.Measures != dict.Volume || l.isComparedVolume(Span{Start: start, End: end}) {
			spellings = append(spellings, Spelling{Span{Start: l.amountStart(i), End: end}, symbol, unit})
		}
	}
	return spellings
}

func (l *Label) isComparedVolume(symbol Span) bool {
	for _, pattern := range l.Dict.Patterns.VolumeSpellings {
		if pattern.Is(symbol.Of(l.Cased)) {
			return true
		}
	}
	return false
}

// amountStart returns where the number or bracketed sum that ends at offset i starts.
func (l *Label) amountStart(i int) int {
	sum := l.Byte(i-1) == ')'
	for i--; l.Gaps[i] == match.None; i-- {
		c := l.Cased[i-1]
		if sum && c == '(' {
			return i - 1
		}
		if !text.IsDigit(c) && (!text.IsDigit(l.Byte(i-2)) || c != '.' && (c != '+' || !sum)) {
			break
		}
	}
	return i
}

// statesAmounts reports whether offset i lies in a net content, a pack size or a nutrition table.
func (l *Label) statesAmounts(i int) bool {
	if l.InTable(i) {
		return true
	}
	h := l.HeadingBefore(i)
	return h != nil && h.Fields.Has(dict.NetContent|dict.PackSize) && i < h.Value.End
}
