package passage

import (
	"strings"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/library/internal/cite"
	"github.com/proviso/proviso/ship/scope"
)

// node is what a clause inherits and adds.
type node struct {
	// unit is the article that the clause is in, or else its chapter or part, or -1.
	unit int
	// part and chapter are the nearest of each, or -1.
	part, chapter int
	// depth counts the levels below the unit.
	depth int
	// heading and opening are the clause's own words that name ships, if they do.
	heading, opening string
	// branch is the nearest clause below the unit whose heading names ships, or -1.
	branch int
	// governs names the ships that the clause is elsewhere said to apply to, in the clause statedIn.
	governs  string
	statedIn int
}

// outline knows how each clause of a document is cited and whom it governs.
type outline struct {
	*document.Document
	nodes []node
	// restart is the kind of clause in which regulations are numbered afresh, if any.
	restart document.Kind
}

func newOutline(doc *document.Document) *outline {
	o := &outline{Document: doc, nodes: make([]node, len(doc.Clauses))}
	for i, clause := range doc.Clauses {
		n := node{unit: -1, part: -1, chapter: -1, branch: -1}
		if clause.Parent >= 0 {
			n = o.nodes[clause.Parent]
			n.depth++
		}
		switch clause.Kind {
		case document.Part:
			n.part, n.chapter = i, -1
		case document.Division:
			if id := strings.ToLower(clause.ID); strings.HasPrefix(id, "chapter") || strings.HasSuffix(id, "章") {
				n.chapter = i
			}
		}
		if clause.Kind == document.Part || clause.Kind == document.Division || clause.Kind == document.Article {
			n.unit, n.depth, n.branch = i, 0, -1
		}
		n.heading = condition(clause.Heading)
		n.opening = condition(scope.Opening(doc.Text[min(clause.Body, clause.End):clause.End]))
		if n.heading != "" && n.unit != i {
			n.branch = i
		}
		o.nodes[i] = n
	}
	o.carryApplications()
	switch {
	case o.restartsIn(func(n node) int { return n.chapter }):
		o.restart = document.Division
	case o.restartsIn(func(n node) int { return n.part }):
		o.restart = document.Part
	}
	return o
}

func condition(words string) string {
	if words = plain(words); words == "" || scope.Read(words) == nil {
		return ""
	}
	return words
}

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
	var ids []string
	for _, i := range o.Path(clause) {
		c := o.Clauses[i]
		if i == clause || i == division || c.Kind == document.Part && (c.Label != "" || i == o.nodes[clause].part) {
			if c.ID != "" && (len(ids) == 0 || ids[len(ids)-1] != c.ID) {
				ids = append(ids, c.ID)
			}
		}
	}
	return strings.Join(ids, " ")
}

// title returns a clause's number and heading, as a step of a path.
func (o *outline) title(clause int) string {
	c := o.Clauses[clause]
	heading, _, _ := strings.Cut(c.Heading, "<sup>") // A footnote may be glued on.
	return shorten(plain(c.Number+" "+heading), 200)
}

// conditions returns the words that name the ships of a clause, outermost first.
func (o *outline) conditions(clause int) (conditions []string) {
	for _, i := range o.Path(clause) {
		n := o.nodes[i]
		if n.heading != "" {
			conditions = append(conditions, n.heading)
		}
		if n.governs != "" && o.isGoverned(clause, n) {
			conditions = append(conditions, n.governs)
		}
		// An opening governs the list that it leads in, but not numbered paragraphs below it.
		if n.opening != "" && (i == clause || o.leadsIn(i)) {
			conditions = append(conditions, n.opening)
		}
	}
	return conditions
}

func (o *outline) body(clause int) string {
	c := o.Clauses[clause]
	return strings.TrimSpace(o.Text[min(c.Body, c.End):c.End])
}

func (o *outline) leadsIn(clause int) bool {
	body := strings.TrimRight(o.body(clause), "* ")
	return strings.HasSuffix(body, ":") || strings.HasSuffix(body, "：") || strings.HasSuffix(body, ",") ||
		clause+1 < len(o.Clauses) && o.Clauses[clause+1].Item && o.Clauses[clause+1].Parent == clause && !strings.HasSuffix(body, ".")
}
