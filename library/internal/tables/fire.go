package tables

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/lang"
	"github.com/proviso/proviso/library/internal/passage"
	"github.com/proviso/proviso/ship"
)

// Comparison is how a fire table stands to the rulebook's.
type Comparison struct {
	Cells       int
	Differences []Difference
	Problems    []Problem
}

// Difference is a cell that is not as in the rulebook.
type Difference struct {
	Row, Column        int
	Document, Rulebook string
	Earlier            bool
}

// Compare checks each cell against the rulebook's fire table of the same number.
// It does nothing for another table, unless its cells are fire ratings.
func (t *Table) Compare(book *ship.Rulebook, instrument string) (c Comparison) {
	current, err := book.Table(t.Number(), nil, lang.English)
	if err != nil || current.Division == "" || t.Unread || instrument != "SOLAS" && !t.holdsRatings() {
		return c
	}
	size := len(current.Cells)
	if len(t.Rows) != size || t.Columns() <= size {
		c.Problems = []Problem{problem("not_compared", "it is not the rulebook's %d by %[1]d matrix, so no cell was compared", "不是规则库中的 %d×%[1]d 矩阵，未逐格比对", size)}
		return c
	}
	earlier, _ := book.Table(current.ID, ship.Facts{"constructed": "2003"}, lang.English) // It was found just above.
	for row, cells := range t.Rows {
		for column := range size {
			cell := ""
			if at := t.Columns() - size + column; at < len(cells) && !passage.IsFiller(cells[at]) {
				cell = cells[at]
			}
			if cell == "" && current.Division == "bulkhead" && column < row {
				continue // Only one half of a symmetric table is printed.
			}
			if c.Cells++; !sameRating(cell, current.Cells[row][column]) {
				c.Differences = append(c.Differences, Difference{row + 1, column + 1, cell, current.Cells[row][column], sameRating(cell, earlier.Cells[row][column])})
			}
		}
	}
	return c
}

func (t *Table) holdsRatings() bool {
	return slices.ContainsFunc(t.Rows, func(row []string) bool { return slices.Contains(row, "A-60") || slices.Contains(row, "A-0") })
}

// rating is a cell of a fire table, whichever way it is written: "B-0 A-0a" or "B-0/A-0^a".
type rating struct{ values, notes []string }

var ratingPart = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^([AB]-? ?\d\d?|C|\*)((?:[ ^,]*[a-z]\b)*)[ /]*`)
})

func readRating(cell string) (r rating, ok bool) {
	var view text.View
	view.Reset(cell, text.Options{KeepCase: true})
	for rest := view.Text; rest != ""; {
		m := ratingPart().FindStringSubmatch(rest)
		if m == nil {
			return rating{}, false
		}
		r.values = append(r.values, strings.NewReplacer("-", "", " ", "").Replace(m[1]))
		r.notes = append(r.notes, strings.FieldsFunc(m[2], func(c rune) bool { return c < 'a' })...)
		rest = rest[len(m[0]):]
	}
	slices.Sort(r.values)
	slices.Sort(r.notes)
	return r, len(r.values) > 0
}

func sameRating(ingested, printed string) bool {
	a, isRating := readRating(ingested)
	b, shouldBe := readRating(printed)
	if isRating || shouldBe {
		return slices.Equal(a.values, b.values) && slices.Equal(a.notes, b.notes)
	}
	// What is left is a dash or a blank, both of which demand nothing.
	return strings.Trim(text.Key(ingested), "- ") == ""
}
