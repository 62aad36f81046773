package document

import (
	"slices"
	"sort"
)

// PageAt returns the number of the page that holds an offset of Text, or 0 if there are no pages.
func (d *Document) PageAt(offset int) int {
	if len(d.Pages) == 0 {
		return 0
	}
	i := sort.Search(len(d.Pages)-1, func(i int) bool { return d.Pages[i].End > offset })
	return d.Pages[i].Number
}

// ClauseAt returns the index of the clause whose own text holds an offset, or -1 if there are no clauses.
func (d *Document) ClauseAt(offset int) int {
	return sort.Search(len(d.Clauses), func(i int) bool { return d.Clauses[i].Start > offset }) - 1
}

// Path returns the indexes of a clause's ancestors, outermost first, and then its own.
func (d *Document) Path(clause int) []int {
	var path []int
	for ; clause >= 0; clause = d.Clauses[clause].Parent {
		path = append(path, clause)
	}
	slices.Reverse(path)
	return path
}

// Extent returns the text of a clause together with all the clauses below it.
func (d *Document) Extent(clause int) Span {
	last := clause
	for last+1 < len(d.Clauses) && d.Clauses[last+1].Parent >= clause {
		last++
	}
	return Span{Start: d.Clauses[clause].Start, End: d.Clauses[last].End}
}

// Unread returns the pages that show text that could not be read. A report on
// the document must name them, since it cannot vouch for what they say.
func (d *Document) Unread() []Page {
	var unread []Page
	for _, page := range d.Pages {
		if page.Unread != "" {
			unread = append(unread, page)
		}
	}
	return unread
}
