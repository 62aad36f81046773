package document

import (
	"slices"
	"strings"

	"github.com/proviso/proviso/document/internal/marker"
	"github.com/proviso/proviso/document/internal/prose"
)

// lookAhead is how many lines ahead the next number is looked for.
const lookAhead = 30

// place works out a candidate's rank, where in the tree it would go, and whether its number is the one due there.
func (o *outline) place(c *candidate) {
	c.follows = false
	switch {
	case c.Form == marker.Decimal || c.Form == marker.Named && c.Word >= marker.Clause:
		c.rank = decimalRank
		if c.Depth > 1 {
			o.placeSubClause(c)
		} else {
			o.placeWhole(c)
		}
	case c.Form == marker.Named:
		o.placeNamed(c)
	default:
		o.placeItem(c)
	}
}

// within returns how many open levels lie at or above the innermost one of the given rank or a larger unit.
func (o *outline) within(r rank) int {
	depth := len(o.open)
	for depth > 0 && o.open[depth-1].rank > r {
		depth--
	}
	return depth
}

// under is within, but keeps an unnumbered heading that stands directly there.
func (o *outline) under(r rank) int { return o.pastHeadings(o.within(r)) }

func (o *outline) pastHeadings(depth int) int {
	for depth < len(o.open) && o.open[depth].rank == headingRank {
		depth++
	}
	return depth
}

// isNext reports whether c's number is the one after that of the open level.
func (c *candidate) isNext(open *level) bool {
	return c.Value() == open.Value()+1 || c.Inserted && c.Value() == open.Value()
}

func (o *outline) placeNamed(c *candidate) {
	if c.Word.IsAttachment() {
		o.placeAttachment(c)
		return
	}
	c.rank = o.namedRank(c)
	c.follows = c.Value() == 1
	for i := range slices.Backward(o.open) {
		open := &o.open[i]
		if open.Form == marker.Named && open.Word == c.Word && (open.rank != partRank || c.rank == partRank || c.isNext(open)) {
			c.depth, c.follows = i, c.follows || c.isNext(open)
			if open.rank == partRank {
				c.rank = partRank
			}
			if c.rank != partRank {
				return
			}
		}
	}
	switch c.rank {
	case partRank:
		c.depth = 0
	case divisionRank:
		c.depth = o.within(divisionRank)
	default:
		c.depth = o.under(c.rank - 1)
		c.follows = c.follows || o.lastArticle.Word == c.Word && c.isNext(&o.lastArticle)
	}
}

func (o *outline) namedRank(c *candidate) rank {
	if c.Word < marker.Article {
		if _, ok := prose.PartTitle(o.titleOf(c)); ok && !o.numberingGoesOn(c.line) {
			return partRank
		}
	}
	switch {
	case c.Word >= marker.Article:
		return articleRank
	case c.Word == marker.Section && c.Alphabet == marker.Arabic && c.Number[0] < 0x80:
		return sectionRank
	}
	return divisionRank
}

// placeAttachment puts an appendix under the annex or chapter that it belongs to, and any other attachment at the top.
func (o *outline) placeAttachment(c *candidate) {
	c.rank, c.depth = partRank, 0
	if len(o.open) == 0 || c.Word == o.open[0].Word && c.Label != "" {
		return
	}
	if outer := o.open[0].Word; outer.IsAttachment() && outer != c.Word && (c.Word == marker.Appendix || c.Word == marker.Schedule && outer == marker.Attachment) {
		c.depth = 1
	}
	if strings.HasPrefix(strings.ToLower(c.rest.Of(o.text)), "to chapter") {
		for i := range o.open {
			if o.open[i].Word == marker.Chapter {
				c.depth = i + 1
			}
		}
	}
}

// placeSubClause places a number such as 20.1 in the chain of decimals that it continues, or else in the outermost.
func (o *outline) placeSubClause(c *candidate) {
	floor := o.within(sectionRank)
	root := -1
	for i := floor; i < len(o.open) && !c.follows; i++ {
		if open := &o.open[i]; open.rank == decimalRank {
			if c.follows = c.Follows(&open.Marker); c.follows || root < 0 {
				root = open.root
			}
		}
	}
	if root < 0 {
		c.depth = o.under(majorRank)
		c.root = c.depth
		c.follows = c.OnesFrom(0) || c.depth > 0 && c.OnesFrom(1) && int(c.Path[0]) == o.enclosingValue() ||
			o.lastDecimal.Depth > 0 && c.Follows(&o.lastDecimal)
		return
	}
	if article := floor - 1; article >= 0 && o.open[article].Word == marker.Article && o.open[root].prefix == "" &&
		o.open[root].Path[0] == o.open[article].Path[0] && c.Path[0] > o.open[root].Path[0] {
		c.root, c.depth = article, article // 4.1 does not belong to Article 3, even if no Article 4 was seen
		return
	}
	c.root, c.depth = root, root
	for c.depth < len(o.open) && o.open[c.depth].rank == decimalRank && o.open[c.depth].root == root && o.open[c.depth].Contains(&c.Marker) {
		c.depth = o.pastHeadings(c.depth + 1)
	}
}

// enclosingValue returns the number of the innermost article, chapter or the like.
func (o *outline) enclosingValue() int {
	if depth := o.within(majorRank); depth > 0 {
		return o.open[depth-1].Value()
	}
	return 0
}

// placeWhole places a whole number, which may be a main clause or an item in a list.
func (o *outline) placeWhole(c *candidate) {
	outermost, lower, next := -1, -1, -1
	for i := o.within(sectionRank); i < len(o.open); i++ {
		open := &o.open[i]
		if open.rank != decimalRank || open.root != i {
			continue
		}
		if outermost < 0 {
			outermost = i
		}
		// Of two chains that it could continue, a heading takes the one with headings and text the inner one.
		switch keepOuter := c.titled && !open.titled; {
		case c.Path[0] == open.Path[0]+1 && (next < 0 || !keepOuter && !o.leadsSubClause(c)):
			next = i
		case c.Path[0] > open.Path[0] && (lower < 0 || !keepOuter):
			lower = i
		}
	}
	switch {
	case next >= 0:
		c.depth, c.follows = next, true
	case c.Value() == 1:
		c.depth, c.follows = o.listDepth(c, outermost), true
	case lower >= 0:
		c.depth = lower
	case outermost >= 0 && (c.titled || o.top().Depth == 1 && o.top().rank == decimalRank):
		c.depth = outermost
	case outermost >= 0: // a list that does not start at 1
		c.depth = o.within(decimalRank)
	default:
		c.depth = o.under(majorRank)
		c.follows = o.lastDecimal.Depth > 0 && c.Follows(&o.lastDecimal)
	}
	c.root = c.depth
}

// listDepth places a "1.", which starts either a list in the last clause or the numbering afresh.
func (o *outline) listDepth(c *candidate, outermost int) int {
	top := o.top()
	switch {
	case top == nil:
		return 0
	case c.titled && o.leadsSubClause(c) && top.Alphabet != marker.Han:
		if outermost >= 0 {
			return outermost
		}
		return o.under(majorRank)
	case c.before == prose.Colon && o.resumed == 0 || top.titled || top.Alphabet == marker.Han:
		return len(o.open)
	case outermost < 0:
		return o.under(majorRank)
	case top.rank == decimalRank && top.Depth == 1:
		return top.root
	}
	return o.within(decimalRank)
}

// leadsSubClause reports whether the next number in the text is the first below c's.
func (o *outline) leadsSubClause(c *candidate) bool {
	var next marker.Marker
	return o.nextNumber(c.line, &next) && c.Contains(&next)
}

// nextNumber reads into m the number of the next clause after a line, looking only a little way ahead.
func (o *outline) nextNumber(line int, m *marker.Marker) bool {
	for i, n := o.next(line), 0; i < len(o.lines) && n < lookAhead; i, n = o.next(i), n+1 {
		content := withoutBullet(o.at(i))
		if o.lines[i].role == body && m.Read(content) && (m.Form == marker.Decimal || m.Word >= marker.Article) &&
			(m.Len == len(content) || prose.StartsSentence(content[m.Len:])) {
			return true
		}
	}
	return false
}
