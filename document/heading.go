package document

import (
	"strings"

	"github.com/proviso/proviso/document/internal/marker"
	"github.com/proviso/proviso/document/internal/prose"
)

// isTitled reports whether nothing but a heading, if anything, follows a candidate's number on its line.
func (o *outline) isTitled(c *candidate) bool {
	rest := c.rest.Of(o.text)
	if rest == "" {
		return true
	}
	if c.style > 0 && len(rest) < 300 && !prose.IsStatement(rest) && !prose.EndingOf(rest).Finished() && prose.RunIn(rest) == 0 {
		return true
	}
	if !prose.IsTitle(rest) {
		return false
	}
	below := o.next(c.line)
	if below == len(o.lines) || c.rest.End < o.lines[c.line].End-1 {
		return true
	}
	var next marker.Marker
	if next.Read(o.at(below)) {
		// An item that its sibling follows at once is all text: "(1) 中标通知书⏎(2) 投标函".
		return c.Form == marker.Decimal || c.Form == marker.Named || next.Form != c.Form || next.Alphabet != c.Alphabet
	}
	return !o.wraps(c.line, below)
}

// joinWrappedTitle extends a candidate over the second line of a heading in capitals.
func (o *outline) joinWrappedTitle(c *candidate) {
	const shortestFirstLine = 45
	below := c.line + 1
	if o.flowing || c.rest.End-c.rest.Start < shortestFirstLine || below == len(o.lines) || o.lines[below].afterBlank || o.lines[below].role != body {
		return
	}
	var m marker.Marker
	both := o.text[c.rest.Start:o.lines[below].End]
	if !strings.ContainsFunc(both, func(r rune) bool { return 'a' <= r && r <= 'z' || r >= '⺀' }) && !m.Read(o.at(below)) && prose.IsTitle(both) {
		c.line, c.rest.End = below, o.lines[below].End
	}
}

// wraps reports whether a line that reads as a heading is only the start of a sentence.
func (o *outline) wraps(line, below int) bool {
	const fullLine = 56
	if prose.StartsLower(o.at(below)) && prose.EndingOf(o.at(line)) == prose.Open {
		return true
	}
	return !o.flowing && !o.lines[below].afterBlank && len(o.at(line)) > fullLine && prose.EndingOf(o.at(line)) == prose.Open
}

// titleOf returns the heading beside a number or, if the number stands alone, the one below it.
func (o *outline) titleOf(c *candidate) string {
	if !c.rest.Empty() {
		return prose.Bare(c.rest.Of(o.text))
	}
	if below := o.titleLine(c); below >= 0 {
		return prose.Bare(strings.TrimLeft(o.at(below), "-–— "))
	}
	return ""
}

// titleLine returns the line below a lone number if it holds the number's heading, or -1.
func (o *outline) titleLine(c *candidate) int {
	below := o.next(c.line)
	if below == len(o.lines) || o.lines[below].role != body {
		return -1
	}
	var m marker.Marker
	title := o.at(below)
	if m.Read(withoutBullet(title)) && (m.Form != marker.Named || m.Label != "") {
		return -1
	}
	after := o.next(below)
	if o.lines[below].level > 0 || prose.IsTitle(title) && (after == len(o.lines) || !o.wraps(below, after) || m.Read(o.at(after))) {
		return below
	}
	return -1
}

// readHeading sets a clause's Heading and Body.
func (o *outline) readHeading(c *candidate, clause *Clause) {
	rest := c.rest.Of(o.text)
	clause.Body = c.rest.Start
	if c.titled {
		clause.Heading = o.titleOf(c)
		if strings.Contains(clause.Heading, "\n") {
			clause.Heading = strings.Join(strings.Fields(clause.Heading), " ")
		}
		if c.rest.End >= o.lines[c.line].End {
			o.headed = c.line
			if rest == "" {
				o.headed = max(c.line, o.titleLine(c))
			}
			clause.Body = len(o.text)
			if below := o.next(o.headed); below < len(o.lines) {
				clause.Body = o.lines[below].Start
			}
		} else {
			clause.Body = c.rest.End
		}
		c.titled = clause.Heading != ""
		return
	}
	n := prose.RunIn(rest)
	if n == 0 && c.rank == decimalRank && o.inRegulation() {
		n = prose.Glued(rest)
	}
	if n > 0 {
		clause.Heading = prose.Bare(strings.TrimSuffix(strings.TrimPrefix(rest[:n], "【"), "】"))
		clause.Body = c.rest.End - len(prose.TrimLeft(strings.TrimLeft(rest[n:], ".:")))
	}
}

// mayBeHeading is a quick test for a line with no number that may still start a clause.
func (o *outline) mayBeHeading(i int, content string) bool {
	return o.lines[i].level > 0 || content[0] == '*' || prose.MayBePartTitle(content)
}

// tryPartTitle opens a part at a line such as "Particular Conditions". One that repeats the open part's title does not.
func (o *outline) tryPartTitle(c *candidate) bool {
	title := prose.Bare(c.rest.Of(o.text))
	conditions, ok := prose.PartTitle(title)
	if !ok || !c.fresh && c.before != prose.Open || c.before == prose.Colon && c.style == 0 && conditions != prose.Particular {
		return false
	}
	if len(o.open) > 0 && o.open[0].rank == partRank {
		current, named := prose.PartTitle(o.clauses[o.open[0].clause].Heading)
		if named && current == conditions && conditions != prose.Neither {
			return false
		}
	}
	if below := o.next(c.line); below < len(o.lines) {
		if next, listed := prose.PartTitle(o.at(below)); listed && next != conditions {
			return false
		}
	}
	if conditions != prose.Particular && o.numberingGoesOn(c.line) || c.style == 0 && o.inList(c) {
		return false
	}
	c.rank, c.depth, c.titled = partRank, 0, true
	o.add(c)
	return true
}

// inList reports whether a part's title is only mentioned, as in an order of precedence, since the clauses go on after it.
func (o *outline) inList(c *candidate) bool {
	above := o.previous(c.line)
	return above >= 0 && (c.before == prose.Colon || above != o.headed && prose.IsTitle(o.at(above))) && o.numberingGoesOn(c.line)
}

// tryHeading opens a clause at a styled heading with no number. It becomes the parent of the numbers that follow it.
func (o *outline) tryHeading(c *candidate) bool {
	content := c.rest.Of(o.text)
	if c.style == 0 {
		if !o.inRegulation() || !isEmphasised(content) || captionStart(content) >= 0 {
			return false
		}
		c.style = 9
	}
	if c.titled = o.isTitled(c); !c.titled {
		return false
	}
	c.depth = o.headingDepth(c)
	c.rank = headingRank
	o.resume(c)
	clause := Clause{Kind: Unnumbered}
	o.readHeading(c, &clause)
	o.push(c, clause)
	return true
}

func isEmphasised(s string) bool {
	return len(s) > 2 && s[0] == '*' && s[len(s)-1] == '*' && prose.IsTitle(s)
}

func (o *outline) headingDepth(c *candidate) int {
	depth := o.within(decimalRank)
	floor := o.within(sectionRank)
	var next candidate
	if below := o.next(c.line); below < len(o.lines) && next.Read(withoutBullet(o.at(below))) && !next.Word.IsAttachment() {
		next.line, next.rest = below, Span{Start: o.lines[below].End, End: o.lines[below].End}
		o.place(&next)
		depth, floor = next.depth, min(floor, next.depth)
		if next.rank == itemRank && next.Value() == 1 {
			depth = min(depth, o.pastHeadings(o.within(decimalRank)))
		}
	} else {
		depth = o.pastHeadings(depth)
	}
	for i := floor; i < depth; i++ {
		if open := &o.open[i]; open.style >= c.style && (open.rank == headingRank || !o.inRegulation()) {
			return i
		}
	}
	return depth
}
