package scan

import (
	"iter"
	"strings"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/label/internal/dict"
	"github.com/proviso/proviso/label/internal/match"
)

// Names yields what the food is called: under its name headings, or else in its titles.
func (l *Label) Names() iter.Seq[Span] {
	return func(yield func(Span) bool) {
		headed := false
		for h := range l.Of(dict.Name) {
			if l.statesChinese(h.Value) {
				if headed = true; !yield(h.First) || h.Value != h.First && !yield(h.Value) {
					return
				}
			}
		}
		for _, line := range l.Lines {
			if headed || l.Input[line.Block].Kind == TitleBlock && l.CouldBeName(line) && !yield(line.Span) {
				return
			}
		}
	}
}

// HasName reports whether the food is named.
func (l *Label) HasName() bool { return exists(l.Names()) }

// HasIngredients reports whether there is an ingredient list.
func (l *Label) HasIngredients() bool { return exists(l.IngredientLists()) }

func (l *Label) statesChinese(value Span) bool { return l.HasChinese(value, 1) && !l.IsPointer(value) }

// CouldBeName reports whether a line would name the food if it were a title.
func (l *Label) CouldBeName(line Line) bool {
	return l.HasChinese(line.Span, 2) && l.Opener(line.Span) == nil && !l.IsQuantity(line.Span) &&
		!l.terms.SoldByWeight.Starts(l.Key(line.Span)) && (!line.InValue || !l.IsPointer(line.Span))
}

// BareName returns a name without what follows it in 白砂糖（一级） and 白醋 500mL.
func (l *Label) BareName(name Span) string {
	name = l.Inner(name)
	if h := l.HeadingIn(name); h != nil {
		name.End = max(name.Start, h.Start)
	}
	if quantity, ok := l.FirstQuantity(name); ok && quantity.Start > name.Start {
		name.End = quantity.Start
	}
	bare := l.Key(name)
	if end := strings.IndexAny(bare, ";|。◎●■"); end > 0 {
		bare = bare[:end]
	}
	if open := strings.LastIndexByte(bare, '('); open > 0 && !strings.ContainsFunc(bare[strings.LastIndexByte(bare, ')')+1:], text.IsHan) {
		bare = bare[:open]
	}
	return strings.TrimRightFunc(bare, func(r rune) bool { return !text.IsHan(r) })
}

// IngredientLists yields the values of the ingredient headings, and the ingredient blocks that have no heading.
func (l *Label) IngredientLists() iter.Seq[Span] {
	return func(yield func(Span) bool) {
		for h := range l.Of(dict.Ingredients) {
			if l.statesChinese(h.Value) && !yield(h.Value) {
				return
			}
		}
		for n, block := range l.Blocks {
			if l.Input[n].Kind != IngredientBlock {
				continue
			}
			if h := l.HeadingIn(block); h != nil && h.Fields == dict.Remark {
				block.End = h.Start
			}
			if l.HeadingIn(block) == nil && l.statesChinese(block) && !yield(block) {
				return
			}
		}
	}
}

// SingleIngredient returns the food's only ingredient. What stands in its brackets is part of it.
func (l *Label) SingleIngredient() (only Span, ok bool) {
	for list := range l.IngredientLists() {
		first, alone := l.firstIngredient(l.Inner(list))
		if !alone || ok && l.Key(first) != l.Key(only) {
			return Span{}, false
		}
		only, ok = first, true
	}
	return only, ok
}

func (l *Label) firstIngredient(list Span) (first Span, alone bool) {
	depth, spaced := 0, l.letterSpaced(list)
	for i := list.Start; i < list.End; {
		r, next := l.After(i)
		switch {
		case r == '(' || r == '[':
			depth++
		case r == ')' || r == ']':
			depth--
		case depth > 0:
		case r == '。':
			return Span{Start: list.Start, End: i}, true
		case r == '、' || r == ',' || r == ';' || i > list.Start && !spaced && l.Gaps[i] == match.Blank && text.IsHan(r):
			return Span{Start: list.Start, End: i}, l.IsBlank(Span{Start: i, End: list.End})
		}
		i = next
	}
	return l.Trim(list), true
}

// Alcohol returns the highest strength stated, in per cent by volume, and whether any is.
func (l *Label) Alcohol() (strength float64, stated bool) {
	const reach = len("(52.5±0.5)")
	for unit := range l.terms.AlcoholUnit.All(l.Keyed) {
		start := unit.Start
		for unit.Start-start < reach && l.Gaps[start] < match.Break {
			r, previous := l.Before(start)
			if !strings.ContainsRune("0123456789.±()", r) {
				break
			}
			start = previous
		}
		// The figure comes after in 酒精度（%vol）：52.
		figure := Span{Start: start, End: unit.Start}
		if l.IsBlank(figure) {
			after := l.Inner(Span{Start: unit.End, End: len(l.Cased)}).Start
			figure = Span{Start: after, End: after + 1}
		}
		for number := range l.numbers(figure) {
			strength, stated = max(strength, number.Value), true
		}
	}
	return strength, stated
}
