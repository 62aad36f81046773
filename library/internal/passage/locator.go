package passage

import (
	"slices"
	"strconv"
	"strings"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/library/internal/cite"
)

// restartsIn reports whether most chapters, or most parts, begin with a regulation 1.
func (o *outline) restartsIn(group func(node) int) bool {
	groups, restarts, last := 0, 0, -1
	for i, clause := range o.Clauses {
		if g := group(o.nodes[i]); clause.Kind == document.Article && g != last && g >= 0 && o.Clauses[g].Label != "" && !strings.HasPrefix(clause.ID, "Article") {
			groups, last = groups+1, g
			if cite.Number(clause.Label) == "1" {
				restarts++
			}
		}
	}
	return 2*restarts > groups
}

// division returns the chapter or annex that is part of a clause's citation, or -1.
func (o *outline) division(clause int) int {
	switch o.restart {
	case document.Division:
		return o.nodes[clause].chapter
	case document.Part:
		part := o.nodes[clause].part
		for part >= 0 && o.Clauses[part].Parent >= 0 && o.nodes[o.Clauses[part].Parent].part >= 0 {
			part = o.nodes[o.Clauses[part].Parent].part
		}
		return part
	}
	return -1
}

func (o *outline) inArticle(clause int) bool {
	unit := o.nodes[clause].unit
	return unit >= 0 && o.Clauses[unit].Kind == document.Article
}

// number returns a clause's ID without the word before it: "9.2.4".
func (o *outline) number(clause int) (word, number string) {
	id := strings.ReplaceAll(o.Clauses[clause].ID, "–", "-")
	if word, number, named := strings.Cut(id, " "); named {
		return word, number
	}
	return "", id
}

// paragraph returns a clause's number within its regulation: "2.4".
func (o *outline) paragraph(clause int) string {
	_, number := o.number(clause)
	if o.inArticle(clause) {
		_, article := o.number(o.nodes[clause].unit)
		number = strings.TrimPrefix(strings.TrimPrefix(number, article), ".")
	}
	return number
}

// place returns where a clause stands, as references find it.
func (o *outline) place(clause int) cite.Place {
	word, number := o.number(clause)
	place := cite.Place{Kind: cite.Regulation, Number: cite.Number(number)}
	if word == "Article" || strings.HasPrefix(number, "第") {
		place.Kind = cite.Article
	}
	if division := o.division(clause); division >= 0 {
		place.Division = cite.Division(o.Clauses[division].Label)
		if strings.HasPrefix(o.Clauses[division].ID, "Protocol") {
			place.Division = "p" + place.Division
		}
	}
	return place
}

// locator cites a clause within its instrument: "II-2/9.2.4", "regulation 28(1)", "Annex VI Appendix V".
func (o *outline) locator(clause int) string {
	word, number := o.number(clause)
	division := o.division(clause)
	switch {
	case word == "Regulation" && division >= 0:
		return strings.ReplaceAll(o.Clauses[division].Label, "–", "-") + "/" + number
	case word == "Regulation":
		return "regulation " + number
	}
	cited, last := "", ""
	for _, i := range o.Path(clause) {
		c := o.Clauses[i]
		if i == clause || i == division || c.Kind == document.Part && (c.Label != "" || i == o.nodes[clause].part) {
			if c.ID != "" && c.ID != last {
				cited, last = joinCited(cited, c.ID), c.ID
			}
		}
	}
	return cited
}

// extent cites the passage between two clauses, whose paths have a shared start:
// as their parent if it is all of that, and otherwise as a range, "V/19.2.3–2.5".
func (o *outline) extent(from, to []int, shared int) string {
	if shared == len(from) || shared == len(to) {
		return o.locator(from[shared-1])
	}
	first, last := o.numbered(from[shared:]), o.numbered(to[shared:])
	if shared > 0 {
		parent := from[shared-1]
		whole := from[shared] == parent+1 && o.Extent(parent).End == o.Clauses[to[len(to)-1]].End
		if whole && o.Clauses[parent].Number != "" || first < 0 || last < 0 || o.goesBack(first, last) {
			return o.locator(parent)
		}
	}
	if first < 0 || last < 0 {
		return o.locator(from[shared])
	}
	end := o.Clauses[last].Number
	if strings.HasPrefix(end, ".") {
		end = o.paragraph(last)
	}
	// A passage that starts within a section is cited from there, and its end in full.
	for _, i := range from[slices.Index(from, first)+1:] {
		if o.Clauses[i].Parent != i-1 && o.Clauses[i].Number != "" {
			first, end = i, o.paragraph(last)
		}
	}
	if strings.HasPrefix(o.Clauses[first].ID, o.Clauses[last].ID) && o.Clauses[first].Parent != o.Clauses[last].Parent || o.paragraph(first) == end {
		return o.locator(last) // It ends in the text that closes its own list.
	}
	return o.locator(first) + "–" + end
}

// goesBack reports whether the numbering starts again between two clauses, so that no range names them.
func (o *outline) goesBack(first, last int) bool {
	a, errA := strconv.Atoi(o.Clauses[first].Label)
	b, errB := strconv.Atoi(o.Clauses[last].Label)
	return errA == nil && errB == nil && b <= a
}

// numbered returns the first clause of a path that has a number, or -1.
func (o *outline) numbered(path []int) int {
	for _, i := range path {
		if o.Clauses[i].Number != "" {
			return i
		}
	}
	return -1
}
