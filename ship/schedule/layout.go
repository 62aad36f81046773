package schedule

import (
	"cmp"
	_ "embed"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/proviso/proviso/internal/sheet"
	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/ship"
	"github.com/proviso/proviso/ship/internal/rule"
)

//go:embed headings.yaml
var headingsFile string

var headings = sync.OnceValue(func() map[string][]string {
	headings, err := rule.Decode[map[string][]string](headingsFile)
	if err != nil {
		panic(err) // The file is embedded, and the tests load it.
	}
	return *headings
})

func columns() []sheet.Column {
	repeating := []string{"space", "division", "rating", "category", "area", "id", "remarks"}
	var columns []sheet.Column
	for _, key := range slices.Sorted(maps.Keys(headings())) {
		columns = append(columns, sheet.Column{Key: key, Headings: headings()[key], Repeats: slices.Contains(repeating, key)})
	}
	return columns
}

// side holds the columns that describe one space. Here and in layout, -1 is a column that the sheet lacks.
type side struct{ name, category, area int }

// pair is the two spaces of a division. Stacked marks columns that are headed above and below.
type pair struct {
	sides   [2]side
	stacked bool
}

// layout tells where a sheet keeps each part of a division.
type layout struct {
	grid sheet.Grid
	// pairs holds space 1 and space 2, the spaces above and below, or both.
	pairs        []pair
	kind, fitted int
	// subheaded is true if the first row divides the headings into name, category and area.
	subheaded bool
}

func layOut(book *ship.Rulebook, grid sheet.Grid) (layout, error) {
	l := layout{grid: grid, kind: -1}
	l.subheaded = len(grid.Rows) > 0 && slices.ContainsFunc(grid.Rows[0].Cells, func(cell string) bool { return isHeading(cell, "category") || isHeading(cell, "area") })
	spaces := slices.Concat(grid.Places("space_1"), grid.Places("space"), grid.Places("space_2"))
	if l.place("space_1") >= 0 && l.place("space_2") >= 0 {
		spaces = []int{l.place("space_1"), l.place("space_2")}
	}
	if len(spaces) == 2 || len(spaces) == 0 && grid.Has("category_1") && grid.Has("category_2") && !grid.Has("lower") {
		spaces = append(spaces, -1, -1)
		l.pairs = append(l.pairs, pair{sides: [2]side{l.side(spaces[0], "_1"), l.side(spaces[1], "_2")}})
	}
	if grid.Has("upper") && grid.Has("lower") {
		l.pairs = append(l.pairs, pair{[2]side{l.side(l.place("upper"), ""), l.side(l.place("lower"), "")}, true})
	}
	// Of "Division" and "Type", one may hold a label and the other the kind.
	for _, place := range grid.Places("division") {
		if l.kind < 0 && slices.ContainsFunc(grid.Rows[:min(len(grid.Rows), 50)], func(row sheet.Row) bool { return readDivision(book, at(row.Cells, place)) != "" }) {
			l.kind = place
		}
	}
	if l.fitted = l.place("fitted"); l.fitted >= 0 || len(l.pairs) == 0 {
		return l, nil
	}
	if places := grid.Places("rating"); len(places) > 1 {
		return l, invalid.Input("the columns %q and %q could both be the fitted rating: head one \"Fitted\"", grid.Header[places[0]], grid.Header[places[1]])
	}
	l.fitted = l.place("rating")
	return l, nil
}

func (l layout) place(key string) int {
	if places := l.grid.Places(key); len(places) > 0 {
		return places[0]
	}
	return -1
}

// side gives a room the plain "Category" and "Area" columns that follow its own.
func (l layout) side(name int, suffix string) side {
	s := side{name, -1, -1}
	if suffix != "" {
		s.category, s.area = l.place("category"+suffix), l.place("area"+suffix)
	}
	for place := name + 1; name >= 0; place++ {
		switch {
		case l.heads(place, "category") && s.category < 0:
			s.category = place
		case l.heads(place, "area") && s.area < 0 && l.eachSideHas("area"):
			s.area = place
		default:
			return s
		}
	}
	return s
}

func (l layout) heads(place int, key string) bool {
	return slices.Contains(l.grid.Places(key), place) || l.subheaded && isHeading(at(l.grid.Rows[0].Cells, place), key)
}

// eachSideHas keeps a lone "Area", which may be the bulkhead's own, from deciding a store-room's category.
func (l layout) eachSideHas(key string) bool { return l.subheaded || len(l.grid.Places(key)) > 1 }

func isHeading(cell, key string) bool {
	cell, _, _ = strings.Cut(text.Key(cell[:min(len(cell), MaxCell)]), "(")
	return slices.ContainsFunc(headings()[key], func(heading string) bool { return text.Key(heading) == strings.Trim(cell, " .") })
}

func at(cells []string, place int) string {
	if place < 0 || place >= len(cells) {
		return ""
	}
	return cells[place]
}

// division reads a row. It reports false for a total, and for a title or a note, which fills a single cell.
func (l layout) division(cells []string) (Division, bool) {
	cell := func(key string) string { return at(cells, l.place(key)) }
	p := l.pairs[0]
	if at(cells, p.sides[0].name)+at(cells, p.sides[1].name) == "" {
		p = l.pairs[len(l.pairs)-1]
	}
	one, two := p.sides[0], p.sides[1]
	d := Division{
		ID: cell("id"), Division: at(cells, l.kind), Fitted: at(cells, l.fitted), Remarks: l.remarks(cells),
		Space1: at(cells, one.name), Category1: at(cells, one.category), Area1: at(cells, one.area),
		Space2: at(cells, two.name), Category2: at(cells, two.category), Area2: at(cells, two.area),
	}
	d.Above = cmp.Or(cell("upper"), said("", cell("lower"), " below"), said("first ", cell("position_1"), ""), said("second ", cell("position_2"), ""))
	if p.stacked {
		d.Above = "1"
	}
	if d.Space1+d.Category1+d.Space2+d.Category2+d.Fitted == "" {
		return d, false
	}
	filled := slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" })
	return d, len(slices.Compact(filled)) > 1 || len(filled) == 2 && d.Space1 != "" && d.Space2 != ""
}

// said completes a cell that its heading gives a meaning.
func said(before, cell, after string) string {
	if cell == "" || len(cell) <= MaxCell && reads(cell, "nothing") {
		return ""
	}
	return before + cell + after
}

func (l layout) remarks(cells []string) string {
	var remarks []string
	for _, place := range l.grid.Places("remarks") {
		if remark := at(cells, place); remark != "" {
			remarks = append(remarks, remark)
		}
	}
	if zone := at(cells, l.place("zone")); zone != "" && len(zone) <= MaxCell && reads(zone, "yes") {
		remarks = append(remarks, "main vertical zone boundary")
	}
	return strings.Join(remarks, "; ")
}
