// Package cite reads references to provisions, in questions and in the provisions
// themselves, and gives each provision the anchor by which they find it.
package cite

import (
	"strconv"
	"strings"

	"github.com/proviso/proviso/internal/text"
)

// Kind is what a number counts.
type Kind string

// The kinds of provision. 条 is both a Regulation and an Article.
const (
	Regulation Kind = "r"
	Article    Kind = "a"
	Table      Kind = "t"
)

// Place is a provision's place in its instrument.
type Place struct {
	Kind Kind
	// Division is the chapter or annex in which numbers start afresh, "2-2" for II-2, or "".
	Division string
	// Number is "9.2.4", whatever brackets and numerals the source has.
	Number string
}

// Anchor returns the index term of the place. Anchors are stored, so their form must not change.
func (p Place) Anchor() string { return "§" + string(p.Kind) + p.Division + "/" + p.Number }

// Outwards returns the place and each that contains it, up to its regulation.
func (p Place) Outwards() []Place {
	places := []Place{p}
	for p.Kind != Table {
		dot := strings.LastIndexByte(p.Number, '.')
		if dot < 0 {
			break
		}
		p.Number = p.Number[:dot]
		places = append(places, p)
	}
	return places
}

// Readings returns the places that a reference may mean, the most exact first.
func (p Place) Readings() []Place {
	places := p.Outwards()
	if p.Division != "" {
		p.Division = ""
		places = append(places, p.Outwards()...)
	}
	return places
}

// Division normalises the label of a chapter or annex: "II-2" gives "2-2" and 六 gives "6".
func Division(label string) string {
	first, rest, divided := strings.Cut(text.Key(label), "-")
	if first = arabic(first); divided {
		return first + "-" + rest
	}
	return first
}

// Number normalises the number of a provision: "XIV(b)" gives "14.b" and 第三条(二) gives "3.2".
func Number(printed string) string {
	levels := strings.FieldsFunc(text.Key(printed), func(r rune) bool { return strings.ContainsRune(".()/、 第条款项", r) })
	for i, level := range levels {
		if i == 0 || !text.IsLetter(level[0]) {
			levels[i] = arabic(level)
		}
	}
	return strings.Join(levels, ".")
}

func arabic(numeral string) string {
	if n, ok := text.ReadNumber(numeral); ok && n.Words && n.Len == len(numeral) {
		return strconv.Itoa(int(n.Value))
	}
	total, last := 0, 0
	for _, r := range numeral {
		digit := strings.IndexRune("ivx", r)
		if digit < 0 {
			return numeral
		}
		value := [...]int{1, 5, 10}[digit]
		if total += value; value > last {
			total -= 2 * last
		}
		last = value
	}
	if total == 0 {
		return numeral
	}
	return strconv.Itoa(total)
}
