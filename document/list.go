package document

import (
	"strings"

	"github.com/proviso/proviso/document/internal/marker"
	"github.com/proviso/proviso/document/internal/prose"
)

// placeItem places a letter, numeral or bracketed number in the list that it continues, or starts a list.
func (o *outline) placeItem(c *candidate) {
	if c.Roman > 0 && o.isRoman(c) {
		c.AsRoman()
	}
	c.rank = itemRank
	if c.Form == marker.Stopped && (c.Alphabet == marker.Han || c.Alphabet == marker.UpperRoman) {
		c.rank = majorRank
	}
	if c.Form == marker.Dotted && c.Depth > 1 {
		o.placeDottedSubItem(c)
		return
	}
	same, next := o.openLists(c)
	switch first := c.StartsList(); {
	case next >= 0:
		c.depth, c.follows = next, true
	case first && c.Value() > 1:
		c.depth, c.follows = len(o.open), true
	case same >= 0 && (!first || o.resumed > 0 || c.before != prose.Colon && (same == len(o.open)-1 || !o.top().titled)):
		c.depth, c.follows = same, first
	case c.rank == majorRank && (c.before != prose.Colon || !first || c.titled) && !o.inSubClause():
		c.depth, c.follows = o.under(sectionRank), first
	default:
		c.depth, c.follows = len(o.open), first
	}
}

func (o *outline) inSubClause() bool {
	depth := o.within(decimalRank)
	return depth > 0 && o.open[depth-1].Depth > 1 && o.within(majorRank) == o.within(sectionRank)
}

// openLists returns the innermost open level numbered in c's style, and the innermost that c continues, or -1.
func (o *outline) openLists(c *candidate) (same, next int) {
	same = -1
	crossed := false
	for i := len(o.open) - 1; i >= 0 && o.open[i].rank >= majorRank; i-- {
		open := &o.open[i]
		if open.Form != c.Form || open.Alphabet != c.Alphabet || open.Depth != c.Depth {
			crossed = crossed || open.rank == decimalRank && c.rank == itemRank
			continue
		}
		if c.isNext(open) && !o.endedList(c, i) {
			return i, i
		}
		if same < 0 && !crossed {
			same = i
		}
	}
	return same, -1
}

// placeDottedSubItem places ".2.1" under ".2".
func (o *outline) placeDottedSubItem(c *candidate) {
	c.depth = len(o.open)
	for i := len(o.open) - 1; i >= 0 && o.open[i].rank >= itemRank; i-- {
		if open := &o.open[i]; open.Form == marker.Dotted {
			c.follows = c.follows || c.Follows(&open.Marker)
			if open.Contains(&c.Marker) {
				c.depth = i + 1
				return
			}
			c.depth = i
		}
	}
}

// isRoman decides whether "(i)", "(v)" or "(x)" is a numeral or a letter.
func (o *outline) isRoman(c *candidate) bool {
	_, afterLetter := o.openLists(c)
	roman := *c
	roman.AsRoman()
	_, afterNumeral := o.openLists(&roman)
	switch {
	case afterLetter < 0:
		return c.Roman == 1 || len(c.Label) > 1 || c.Roman < 50 && o.hasOpen(roman.Alphabet)
	case c.Roman == 1:
		return c.before == prose.Colon || o.nextItemIs(c.line, "ii")
	}
	return afterNumeral > afterLetter
}

// nextItemIs reports whether the next list item after a line has the given label.
func (o *outline) nextItemIs(line int, label string) bool {
	var m marker.Marker
	for i := line + 1; i < min(len(o.lines), line+lookAhead); i++ {
		if m.Read(o.at(i)) {
			return strings.EqualFold(m.Label, label)
		}
	}
	return false
}

func (o *outline) hasOpen(alphabet marker.Alphabet) bool {
	for i := len(o.open) - 1; i >= 0 && o.open[i].rank >= majorRank; i-- {
		if o.open[i].Alphabet == alphabet {
			return true
		}
	}
	return false
}

// readInnerItem reads a list that starts on its parent's line: "7.2 (a) The Owner", "(a) (i) ...".
func (o *outline) readInnerItem(parent *candidate) {
	start := o.clauses[len(o.clauses)-1].Body
	if start >= parent.rest.End || o.text[start] != '(' && !strings.HasPrefix(o.text[start:], "（") {
		return
	}
	c := candidate{line: parent.line, from: start, fresh: true, before: prose.Colon}
	if !c.Read(o.text[start:parent.rest.End]) || !c.StartsList() && c.Roman != 1 {
		return
	}
	c.rest = Span{Start: start + c.Len, End: parent.rest.End}
	if len(o.open) < maxNesting && o.tryNumber(&c) {
		o.readInnerItem(&c)
	}
}

// noteParagraph remembers where text that may be the parent's follows a list item.
func (o *outline) noteParagraph(i int, span Span) {
	top := o.top()
	if o.resumed > 0 || top == nil || top.rank != itemRank || span.Start != o.lines[i].Start {
		return
	}
	l, above := &o.lines[i], o.previous(i)
	if !o.flowing && !l.afterBlank && o.text[l.Start] < 0x80 || above == o.headed {
		return
	}
	switch prose.EndingOf(o.at(above)) {
	case prose.Stop:
		o.resumed = l.from
	case prose.Semicolon, prose.Comma:
		if l.afterBlank && !l.newPage && above == i-1 && strings.HasPrefix(span.Of(o.text), "then ") {
			o.resumed = l.from
		}
	case prose.Colon:
		top.wordy = true
	default:
	}
}

// resume gives the paragraphs after the last item of a list back to the list's
// parent, unless the clause c goes on with the list. They lead in any new list.
func (o *outline) resume(c *candidate) {
	from, top := o.resumed, o.top()
	o.resumed = 0
	if from == 0 {
		return
	}
	last := len(o.open) - 1
	newList := c.rank == itemRank && c.Value() == 1 && c.depth <= last
	if c.depth > last || c.depth == last && c.rank == itemRank && !newList || top.wordy || top.titled || top.Value() == 1 {
		c.wordy = c.depth == last && c.rank == itemRank
		return
	}
	depth := last
	for depth > c.depth && o.open[depth-1].rank == itemRank && !o.open[depth-1].titled && !o.open[depth-1].wordy {
		depth--
	}
	if depth > 0 && o.open[depth-1].rank == continuationRank {
		depth--
	}
	text := candidate{from: from, rest: Span{Start: from, End: from}, depth: depth}
	text.rank = continuationRank
	o.push(&text, Clause{Kind: Continuation, Body: from})
	if c.depth = min(c.depth, depth); newList {
		c.depth = len(o.open)
	}
}
