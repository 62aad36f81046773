package document

import (
	"strings"

	"github.com/proviso/proviso/document/internal/marker"
	"github.com/proviso/proviso/document/internal/prose"
)

// maxNesting bounds the depth of the tree. Clauses below it become siblings.
const maxNesting = 24

// rank orders the kinds of number from the largest unit down.
type rank uint8

const (
	partRank rank = iota
	divisionRank
	articleRank
	sectionRank
	// majorRank is for "IV." and 一、, which usually stand above "1.".
	majorRank
	decimalRank
	itemRank
	headingRank
	continuationRank
)

// level is a clause that is still open: the last one read, or an ancestor of it.
type level struct {
	marker.Marker
	clause int
	rank   rank
	// root is the place among the open levels of the first in a chain of decimals such as 2, 2.4, 2.4.1.
	root int
	// prefix is what the IDs of such a chain have before the number.
	prefix string
	// style is the level of a styled heading, or 0.
	style uint8
	// titled is true if the number's line holds only a heading.
	titled bool
	// wordy is true if an earlier item of the same list had several paragraphs.
	wordy bool
}

// candidate is a line, or the rest of one, that may start a clause.
type candidate struct {
	level
	// line is an index into the source's lines. The clause would start at from, and its text is rest.
	line, from int
	rest       Span
	// before is how the text before it ends.
	before prose.Ending
	// fresh is true where a paragraph may well start, and certain where the file says that a clause does.
	fresh, certain bool
	// depth is how many open levels stay open, and follows whether the number is the one due there.
	depth   int
	follows bool
}

// outline builds the clause tree in one pass over the lines.
type outline struct {
	*source
	clauses []Clause
	open    []level
	// resumed is where a second paragraph starts in the last clause, if that is a list item, or 0.
	resumed int
	// headed is the last line that held nothing but a number or a heading.
	headed int
	// lastArticle and lastDecimal carry the numbering past a chapter or heading that closed them.
	lastArticle level
	lastDecimal marker.Marker
	lastPrefix  string
	// restarts lists the divisions whose articles start again from 1.
	restarts []int
	// ids holds the bytes of all composed IDs, which spares an allocation for each.
	ids strings.Builder
}

func (s *source) clauses() []Clause {
	if s.text == "" {
		return nil
	}
	o := &outline{source: s, headed: -1, clauses: make([]Clause, 0, s.estimateClauses())}
	for i := s.next(-1); i < len(s.lines); i = s.next(i) {
		if s.lines[i].role == body && i > o.headed {
			o.readLine(i)
		}
	}
	o.resume(&candidate{})
	if len(o.clauses) == 0 {
		o.clauses = append(o.clauses, Clause{Parent: -1})
	}
	o.clauses[len(o.clauses)-1].End = len(s.text)
	o.nameParts()
	return o.clauses
}

func (s *source) estimateClauses() int {
	n := 1
	for i := range s.lines {
		if l := &s.lines[i]; l.role == body && (l.first <= '9' || l.first == "（"[0] || l.level > 0) {
			n++
		}
	}
	return n + n/8
}

// readLine reads a line, which in a treaty may hold several paragraphs.
func (o *outline) readLine(i int) {
	l := &o.lines[i]
	for span, from := l.Span, l.from; ; {
		cut := o.runOn(span)
		o.readStretch(i, from, Span{Start: span.Start, End: cut})
		if cut == span.End {
			return
		}
		span.Start, from = cut, cut
	}
}

func (o *outline) readStretch(i, from int, span Span) {
	if o.readsAsTreaty(i, from, span) {
		return
	}
	content := span.Of(o.text)
	var m marker.Marker
	bare := withoutBullet(content)
	numbered := m.Read(bare) && (m.Form != marker.Stopped || !isEmphasised(content) || !o.inRegulation())
	if !numbered && !o.mayBeHeading(i, content) {
		o.noteParagraph(i, span)
		return
	}
	c := candidate{line: i, from: from, rest: span}
	o.describe(&c)
	if numbered {
		c.Marker = m
		c.rest.Start = span.End - len(bare) + m.Len
		if o.tryNumber(&c) {
			o.readInnerItem(&c)
			return
		}
		c.Marker, c.rest = marker.Marker{}, span
	}
	if !o.tryPartTitle(&c) && !o.tryHeading(&c) {
		o.noteParagraph(i, span)
	}
}

// withoutBullet drops a Markdown bullet and opening emphasis.
func withoutBullet(content string) string {
	if content[0] != '*' && content[0] != '-' && content[0] != '_' {
		return content
	}
	return strings.TrimLeft(strings.TrimPrefix(content, "- "), "*_ ")
}

// describe notes what the text before a candidate says for it.
func (o *outline) describe(c *candidate) {
	const shortLine = 40
	l := &o.lines[c.line]
	c.style, c.certain = l.level, l.numbered
	if c.from > l.from {
		c.style, c.certain, c.fresh = 0, false, true
		c.before = prose.EndingOf(prose.TrimRight(o.text[l.Start:c.from]))
		return
	}
	above := o.previous(c.line)
	if above < 0 {
		c.fresh = true
		return
	}
	if above == o.headed || o.lines[above].role == aside {
		c.fresh = true
		return
	}
	c.before = prose.EndingOf(o.at(above))
	switch {
	case c.before.Finished() || l.level > 0:
		c.fresh = true
	case c.before == prose.Dangling:
	case o.pageTurned(c.line):
		c.fresh = c.before == prose.Open && (prose.IsTitle(c.rest.Of(o.text)) || o.startsName(c))
	default:
		c.fresh = o.startsParagraph(c.line) || len(o.at(above)) < shortLine
	}
}

// pageTurned reports whether a page break before a line may have cut a paragraph.
func (s *source) pageTurned(i int) bool {
	return !s.rebuilt && (s.lines[i].newPage || i > 0 && s.lines[i-1].role == furniture)
}

// startsParagraph reports whether the layout alone makes a line the first of a paragraph.
func (s *source) startsParagraph(i int) bool {
	return (s.flowing || s.lines[i].afterBlank) && !s.pageTurned(i)
}

// startsName reports whether a line starts like "Annex II" or "CHAPTER 3", as a new page may after any text.
func (o *outline) startsName(c *candidate) bool {
	var m marker.Marker
	return m.Read(c.rest.Of(o.text)) && m.Form == marker.Named
}

func (o *outline) tryNumber(c *candidate) bool {
	c.rest = o.trim(c.rest)
	o.joinWrappedTitle(c)
	c.titled = o.isTitled(c)
	o.place(c)
	if !o.plausible(c) {
		return false
	}
	o.add(c)
	return true
}

func (o *outline) top() *level {
	if len(o.open) == 0 {
		return nil
	}
	return &o.open[len(o.open)-1]
}

// add opens the numbered clause c.
func (o *outline) add(c *candidate) {
	o.resume(c)
	clause := Clause{Number: prose.TrimRight(c.Number), Label: c.Label, Kind: c.kind()}
	o.readHeading(c, &clause)
	o.push(c, clause)
}

func (c *candidate) kind() Kind {
	switch c.rank {
	case partRank:
		return Part
	case divisionRank:
		return Division
	case articleRank, sectionRank:
		return Article
	default:
		return Paragraph
	}
}

// push closes the levels from c.depth on and opens clause in their place.
func (o *outline) push(c *candidate, clause Clause) {
	c.depth = min(c.depth, maxNesting)
	c.root = min(c.root, c.depth)
	clause.Item = o.isItem(c)
	o.open = o.open[:c.depth]
	clause.Start, clause.Parent = c.from, -1
	if parent := o.top(); parent != nil {
		clause.Parent = parent.clause
	}
	if len(o.clauses) == 0 {
		if prose.Trim(o.text[:c.from]) == "" {
			clause.Start = 0
		} else {
			o.clauses = append(o.clauses, Clause{Parent: -1})
		}
	}
	if n := len(o.clauses); n > 0 {
		o.clauses[n-1].End = c.from
		o.clauses[n-1].Body = min(o.clauses[n-1].Body, c.from)
	}
	clause.ID = o.identify(c)
	o.noteRestart(c)
	c.clause = len(o.clauses)
	o.clauses = append(o.clauses, clause)
	o.open = append(o.open, c.level)
}

// isItem reports whether c continues its parent's lead-in. Decimals do if a colon introduced the first of them.
func (o *outline) isItem(c *candidate) bool {
	switch {
	case c.depth == 0 || c.rank < majorRank || c.rank > itemRank || o.open[c.depth-1].rank < articleRank && c.rank != itemRank:
		return false
	case c.rank == itemRank:
		return true
	case c.depth < len(o.open):
		return o.open[c.depth].rank == c.rank && o.clauses[o.open[c.depth].clause].Item
	}
	return c.before == prose.Colon && !c.titled
}
