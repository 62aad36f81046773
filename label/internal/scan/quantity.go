package scan

import (
	"iter"
	"slices"
	"strings"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/label/internal/dict"
	"github.com/proviso/proviso/label/internal/match"
)

// Quantity is an amount of mass or volume.
type Quantity struct {
	Span
	// Value is in Unit, which is nil if the dictionary's pattern took one that its table lacks.
	Value float64
	Unit  *dict.Unit
}

// Base returns the amount in grams or millilitres.
func (q Quantity) Base() float64 { return q.Value * q.Unit.Size }

// endsUnit lets only an x that multiplies follow a unit's symbol.
func endsUnit(s string, i int) bool {
	return match.WholeToken(s, i) || s[i]|0x20 == 'x' && (i+1 == len(s) || !text.IsLetter(s[i+1]))
}

// Quantities yields the quantities within a span.
func (l *Label) Quantities(within Span) iter.Seq[Quantity] {
	return func(yield func(Quantity) bool) {
		for found := range l.Dict.Patterns.Quantity.All(&l.Text, within, endsUnit) {
			quantity := Quantity{Span: found}
			end := found.Start
			for number := range l.numbers(found) {
				quantity.Value, end = quantity.Value+number.Value, number.End
			}
			quantity.Unit, _ = l.unitAt(l.Inner(Span{Start: min(end, found.End), End: found.End}).Start)
			if !yield(quantity) {
				return
			}
		}
	}
}

// FirstQuantity returns the first quantity within a span.
func (l *Label) FirstQuantity(within Span) (Quantity, bool) { return first(l.Quantities(within)) }

// HasQuantity reports whether a span holds a quantity.
func (l *Label) HasQuantity(within Span) bool { return exists(l.Quantities(within)) }

// unitAt returns the unit whose symbol, in any case, or name is the longest at offset i.
func (l *Label) unitAt(i int) (found *dict.Unit, end int) {
	end = i
	first := l.Byte(i) | 0x20
	for _, unit := range l.Dict.Units {
		for _, word := range unit.Words {
			if n := i + len(word); word[0]|0x20 == first && n > end && n <= len(l.Cased) && strings.EqualFold(l.Cased[i:n], word) {
				found, end = unit, n
			}
		}
	}
	return found, end
}

// HasPlainQuantity reports whether the first quantity of a heading's value starts on its first line and has no hedge.
func (l *Label) HasPlainQuantity(h *Heading) bool {
	quantity, ok := l.FirstQuantity(h.Value)
	return ok && quantity.Start < h.First.End && !l.hedgedBefore(quantity.Start) && !l.hedgedAfter(quantity.End)
}

// hedgedBefore finds 约600克, 约5×40克 and the end of 450-500克.
func (l *Label) hedgedBefore(i int) bool {
	if sign, start := l.Before(i); isTimes(sign) {
		for i = start; text.IsDigit(l.Byte(i - 1)); {
			i--
		}
	}
	if n := l.terms.Range.Suffix(l.Keyed[:i]); n > 0 && l.Gaps[i-n] < match.Break && l.endsAmount(i-n) {
		return true
	}
	return l.Precedes(l.terms.HedgeBefore, i)
}

func (l *Label) endsAmount(i int) bool {
	return match.IsAlphanumeric(l.Byte(i-1)) ||
		slices.ContainsFunc(l.Dict.Units, func(unit *dict.Unit) bool { return unit.Words.Ends(l.Keyed[:i]) })
}

// hedgedAfter finds 500g左右, 720g（±10g） and the start of 450g-500g.
func (l *Label) hedgedAfter(i int) bool {
	if l.Gaps[i] >= match.Break {
		return false
	}
	if end := l.wordAt(l.terms.Range, i); end > i && text.IsDigit(l.Byte(end)) {
		return true
	}
	return l.Follows(l.terms.HedgeAfter, i) || l.Byte(i) == '(' && l.Follows(l.terms.HedgeAfter, i+1)
}

func isTimes(r rune) bool { return r == '×' || r == '✕' || r == '*' || r == 'x' || r == 'X' }

// IsQuantity reports whether a line is only a quantity, such as 168g or 25g×8袋.
func (l *Label) IsQuantity(line Span) bool {
	if !text.IsDigit(l.Byte(l.Inner(line).Start)) {
		return false
	}
	at := line.Start
	for quantity := range l.Quantities(line) {
		if !l.onlyCounts(Span{Start: at, End: quantity.Start}) {
			return false
		}
		at = quantity.End
	}
	return at > line.Start && l.onlyCounts(Span{Start: at, End: line.End})
}

// onlyCounts reports whether a span holds no more than ×8袋 and brackets.
func (l *Label) onlyCounts(span Span) bool {
	counts, multiplied := false, false
	for i := span.Start; i < span.End; {
		r, next := l.After(i)
		switch end := l.wordAt(l.terms.Count, i); {
		case end > i:
			next = end
		case isTimes(r) || r == '(':
			multiplied = true
		case '0' <= r && r <= '9':
			counts = true
		case match.IsWord(r) || r == '%' || l.Follows(l.terms.HedgeBefore, i):
			return false
		}
		i = next
	}
	return multiplied || !counts
}

// BareQuantity returns the first line that states a net content without a heading.
func (l *Label) BareQuantity() (Span, bool) {
	for line := range l.FreeLines() {
		if l.Input[line.Block].Kind != NutritionBlock && !l.afterTableHeading(line) && l.IsQuantity(line.Span) {
			return line.Span, true
		}
	}
	return Span{}, false
}

// Multipack is a size times a count.
type Multipack struct {
	Span
	Size  Quantity
	Count float64
}

// Multipacks returns the multipacks within a span.
func (l *Label) Multipacks(within Span) []Multipack {
	numbers := 0
	for range l.numbers(within) {
		numbers++
	}
	if numbers < 2 {
		return nil
	}
	var packs []Multipack
	for found := range l.Dict.Patterns.Multipack.All(&l.Text, within, match.WholeToken) {
		size, ok := l.FirstQuantity(found)
		if !ok || size.Unit == nil {
			continue
		}
		pack := Multipack{found, size, 1}
		for number := range l.numbers(found) {
			if !size.Overlaps(number.Span) {
				pack.Count *= number.Value
			}
		}
		packs = append(packs, pack)
	}
	return packs
}
