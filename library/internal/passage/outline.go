package passage

import (
	"strings"

	"github.com/proviso/proviso/document"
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
	// branch is the nearest clause below the unit that shares no passage with its siblings, or -1.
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
		// Many national rules have no word "Regulation": their provisions are the headed numbers of a chapter.
		provision := clause.Kind == document.Paragraph && clause.Heading != "" && clause.Parent >= 0 && doc.Clauses[clause.Parent].Kind == document.Division
		if provision || n.heading != "" && n.unit != i {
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
