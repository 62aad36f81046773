package document

import (
	"strings"

	"golang.org/x/text/width"

	"github.com/proviso/proviso/document/internal/marker"
	"github.com/proviso/proviso/document/internal/prose"
)

// identify returns the ID of c, whose ancestors are the open levels.
func (o *outline) identify(c *candidate) string {
	parent, parentID := o.citedParent()
	switch {
	case c.rank >= headingRank:
		return parentID
	case c.Form == marker.None:
		return ""
	case c.rank == decimalRank:
		return o.identifyDecimal(c, parent, parentID)
	case c.Form == marker.Named:
		if c.rank == sectionRank && parent != nil {
			return o.compose(parentID, " ", c.ID())
		}
		return c.ID()
	case c.Form == marker.Dotted:
		if parent != nil && parent.Form == marker.Dotted && parent.Contains(&c.Marker) {
			parentID = strings.TrimSuffix(parentID, "."+parent.Label)
		}
		return o.compose(parentID, ".", c.Label)
	case c.Form == marker.Circled || parent == nil && c.Form == marker.Stopped:
		return o.compose(parentID, c.Label)
	}
	return o.compose(parentID, "(", narrow(c.Label), ")")
}

// citedParent returns the innermost open level whose number is part of a citation. Parts and chapters are not.
func (o *outline) citedParent() (*level, string) {
	for i := len(o.open) - 1; i >= 0 && o.open[i].rank >= articleRank; i-- {
		if open := &o.open[i]; open.rank < headingRank {
			return open, o.clauses[open.clause].ID
		}
	}
	return nil, ""
}

// identifyDecimal cites "5.1" as it stands, except where numbers start again in each regulation, article or list.
func (o *outline) identifyDecimal(c *candidate, parent *level, parentID string) string {
	label := narrow(c.Label)
	switch {
	case parent == nil:
	case parent.rank == decimalRank && parent.Contains(&c.Marker):
		c.prefix = parent.prefix
	case parent.Word == marker.Regulation || parent.Word == marker.Rule:
		c.prefix = o.compose(parentID, ".")
	case c.Depth > 1:
	case parent.rank >= decimalRank:
		c.prefix = o.compose(parentID, "/")
		return o.compose(parentID, "(", label, ")")
	case !o.numbersThroughout(c):
		c.prefix = o.compose(parentID, ".")
	}
	if c.prefix == "" {
		return label
	}
	return o.compose(c.prefix, label)
}

// numbersThroughout reports whether a whole number under 一、 or an article is a main clause, numbered through the document.
func (o *outline) numbersThroughout(c *candidate) bool {
	return c.titled && o.leadsSubClause(c) || c.Value() > 1 && o.lastPrefix == "" && o.lastDecimal.Depth > 0 && c.Follows(&o.lastDecimal)
}

func narrow(label string) string {
	if !strings.Contains(label, "\xef\xbc") { // how full-width digits and stops start
		return label
	}
	return width.Narrow.String(label)
}

func (o *outline) compose(pieces ...string) string {
	const chunk = 4096
	if o.ids.Cap()-o.ids.Len() < chunk/8 {
		o.ids.Reset()
		o.ids.Grow(min(chunk, len(o.text)+chunk/4))
	}
	start := o.ids.Len()
	for _, piece := range pieces {
		o.ids.WriteString(piece)
	}
	return o.ids.String()[start:]
}

// noteRestart keeps track of the numbering, and of the chapters in which it starts again.
func (o *outline) noteRestart(c *candidate) {
	switch c.rank {
	case partRank:
		o.lastArticle, o.lastDecimal = level{}, marker.Marker{}
	case articleRank, sectionRank:
		o.lastArticle, o.lastDecimal = c.level, marker.Marker{}
	case decimalRank:
		o.lastDecimal, o.lastPrefix = c.Marker, c.prefix
	default:
	}
	if c.rank < articleRank || c.rank > decimalRank || !c.OnesFrom(0) || c.Inserted {
		return
	}
	// The outermost of the divisions that were opened one straight after another is the one that restarts.
	division := -1
	for i := len(o.open) - 1; i >= 0 && o.open[i].rank == divisionRank && o.open[i].clause == len(o.clauses)-(len(o.open)-i); i-- {
		division = o.open[i].clause
	}
	if division >= 0 {
		o.restarts = append(o.restarts, division)
	}
}

// nameParts sets each clause's Part and Conditions. Chapters count as parts where several of them number from 1.
func (o *outline) nameParts() {
	siblings := map[int]int{}
	for _, division := range o.restarts {
		siblings[o.clauses[division].Parent]++
	}
	restarts := o.restarts
	for i := range o.clauses {
		c := &o.clauses[i]
		if c.Parent >= 0 {
			c.Part, c.Conditions = o.clauses[c.Parent].Part, o.clauses[c.Parent].Conditions
		}
		restarted := len(restarts) > 0 && restarts[0] == i
		if restarted {
			restarts = restarts[1:]
		}
		if c.Kind == Part || restarted && siblings[c.Parent] > 1 {
			o.namePart(c)
		}
	}
}

func (o *outline) namePart(c *Clause) {
	name := c.ID
	if conditions, ok := prose.PartTitle(c.Heading); ok {
		name, c.Conditions = c.Heading, conditions
	} else if conditions, ok := prose.PartTitle(c.Number + " " + c.Heading); ok { // Appendix to Tender
		name, c.Conditions = c.Number+" "+c.Heading, conditions
	}
	if c.Part != "" && c.Part != marker.Annex.String() {
		name = c.Part + " / " + name
	}
	c.Part = name
}
