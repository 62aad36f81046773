package passage

import (
	"slices"
	"strings"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/library/internal/cite"
)

// Split returns the passages of a document in order.
func Split(doc *document.Document) []Passage {
	o := newOutline(doc)
	groups := o.group(o.markBranches(o.atoms()))
	passages := make([]Passage, len(groups))
	for i, atoms := range groups {
		passages[i] = o.passage(atoms)
	}
	return passages
}

func (o *outline) passage(atoms []atom) Passage {
	first, last := atoms[0], atoms[len(atoms)-1]
	p := Passage{Text: o.Text[first.Start:last.End], Page: o.PageAt(first.Start)}
	for _, page := range o.Pages {
		p.OCR = p.OCR || page.OCR && page.Overlaps(document.Span{Start: first.Start, End: last.End})
	}
	// Headings at the start lead to the passage's subject but are not its extent.
	subject := atoms[max(0, slices.IndexFunc(atoms, func(a atom) bool { return !o.bare(a) }))].clause
	from, to := o.Path(subject), o.Path(last.clause)
	shared := 0
	for shared < min(len(from), len(to)) && from[shared] == to[shared] {
		shared++
	}
	p.Locator = o.extent(from, to, shared)
	o.addPath(&p, from[:shared])
	if item := o.Clauses[first.clause]; item.Item && item.Parent >= 0 {
		p.LeadIn = shorten(plain(o.body(item.Parent)), 400)
	}
	if first.grid != nil && first.grid.Number() != "" {
		p.Locator += ", " + tableWord(first.grid.Caption) + first.grid.Number()
	}
	p.Division = o.place(subject).Division
	for _, a := range atoms {
		if heading := o.Clauses[a.clause].Heading; heading != "" && !slices.Contains(from[:shared], a.clause) {
			p.Inner = appendNew(p.Inner, o.title(a.clause))
		}
		if !o.bare(a) {
			p.addCase(o.conditions(a.clause))
		}
		o.addAnchors(&p, a.clause)
		p.addRows(a)
	}
	for _, link := range cite.Links(p.Text, o.place(subject)) {
		if !slices.Contains(p.Anchors, link.Anchor) {
			p.Links = appendNew(p.Links, link)
		}
	}
	return p
}

func tableWord(caption string) string {
	if strings.HasPrefix(caption, "表") {
		return "表"
	}
	return "table "
}

func (o *outline) addPath(p *Passage, path []int) {
	for _, i := range path {
		switch clause := o.Clauses[i]; {
		case clause.Kind == document.Article, clause.Kind == document.Part && o.nodes[path[len(path)-1]].unit == i:
			p.Title = o.title(i)
		case clause.Heading == "" && (clause.Label == "" || clause.Kind == document.Paragraph):
		case clause.Kind == document.Part || clause.Kind == document.Division:
			p.Context = append(p.Context, o.title(i))
		default:
			p.Headings = append(p.Headings, o.title(i))
		}
		if clause := o.Clauses[i]; clause.Kind == document.Part {
			p.Appendix = strings.HasPrefix(clause.ID, "Appendix") || strings.HasPrefix(clause.ID, "Schedule") || strings.HasPrefix(clause.ID, "附录")
		}
	}
}

func (o *outline) addAnchors(p *Passage, clause int) {
	if o.Clauses[clause].ID == "" || !o.inArticle(clause) && (p.Appendix || o.Clauses[clause].Kind != document.Paragraph) {
		return
	}
	for o.Clauses[clause].Item && o.nodes[clause].depth > 2 { // A deep item is found through its paragraph.
		clause = o.Clauses[clause].Parent
	}
	for _, place := range o.place(clause).Outwards() {
		p.addAnchor(place)
	}
}

// addAnchor makes the passage findable with its chapter or annex, and without.
func (p *Passage) addAnchor(place cite.Place) {
	p.Anchors = appendNew(p.Anchors, place.Anchor())
	if place.Kind == cite.Table || !strings.Contains(place.Number, ".") {
		place.Division = ""
		p.Anchors = appendNew(p.Anchors, place.Anchor())
	}
}

func (p *Passage) addCase(conditions []string) {
	indexes := make([]int, len(conditions))
	for i, condition := range conditions {
		p.Conditions = appendNew(p.Conditions, condition)
		indexes[i] = slices.Index(p.Conditions, condition)
	}
	if !slices.ContainsFunc(p.Cases, func(other []int) bool { return slices.Equal(other, indexes) }) {
		p.Cases = append(p.Cases, indexes)
	}
}

func (p *Passage) addRows(a atom) {
	if a.grid == nil {
		return
	}
	if len(p.Tables) == 0 || p.Tables[len(p.Tables)-1].Index != a.grid.Index {
		table := a.grid.Table
		table.FirstRow = a.rows[0]
		p.Tables = append(p.Tables, table)
		if number := table.Number(); number != "" {
			p.addAnchor(cite.Place{Kind: cite.Table, Division: p.Division, Number: cite.Number(number)})
		}
	}
	table := &p.Tables[len(p.Tables)-1]
	table.Rows = a.grid.Rows[table.FirstRow:a.rows[1]]
}

func appendNew[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// Title returns the title at the head of a document, or "".
func Title(doc *document.Document) string {
	if len(doc.Clauses) == 0 || doc.Clauses[0].Kind != document.Unnumbered {
		return ""
	}
	if first := doc.Clauses[0]; first.Heading != "" {
		return shorten(plain(first.Heading), 200)
	}
	line, _, _ := strings.Cut(strings.TrimSpace(doc.Clauses[0].Of(doc.Text)), "\n")
	if line = plain(line); line != shorten(line, 100) || strings.ContainsAny(line, "。|") || strings.HasSuffix(line, ".") {
		return "" // It is a sentence.
	}
	return line
}
