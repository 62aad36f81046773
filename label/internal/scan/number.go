package scan

import (
	"iter"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/label/internal/match"
)

// Number is a number in digits.
type Number struct {
	Span
	Value float64
}

// numberAt reads the number at offset i. A gap ends it.
func (l *Label) numberAt(i int) (Number, bool) {
	if !text.IsDigit(l.Byte(i)) {
		return Number{}, false
	}
	const longest = 24
	end := i + 1
	for c := l.Byte(end); end-i < longest && l.Gaps[end] == match.None && (text.IsDigit(c) || c == '.' || c == ','); c = l.Byte(end) {
		end++
	}
	number, ok := text.ReadNumber(l.Cased[i:end])
	return Number{Span{Start: i, End: i + number.Len}, number.Value}, ok
}

// numbers yields the numbers in digits within a span.
func (l *Label) numbers(within Span) iter.Seq[Number] {
	return func(yield func(Number) bool) {
		for i := within.Start; i < within.End; i++ {
			if number, ok := l.numberAt(i); ok {
				if !yield(number) {
					return
				}
				i = number.End - 1
			}
		}
	}
}
