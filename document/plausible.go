package document

import (
	"slices"
	"strings"

	"github.com/proviso/proviso/document/internal/marker"
	"github.com/proviso/proviso/document/internal/prose"
	"github.com/proviso/proviso/internal/text"
)

// plausible tells a clause's number from a reference or a quantity that a line happens to start with.
func (o *outline) plausible(c *candidate) bool {
	rest := c.rest.Of(o.text)
	switch {
	case c.certain:
		return true
	case c.Word != marker.NoWord && strings.Contains(rest, "......") && text.IsDigit(rest[len(rest)-1]):
		return false // a stray entry of a table of contents
	case c.rank == partRank && c.Word.IsAttachment():
		return o.plausibleAttachment(c, rest)
	case c.style > 0:
		return c.Spaced || c.Stop || c.Form != marker.Decimal || c.Depth > 1 || !prose.StartsWithUnit(rest)
	case c.before == prose.Dangling:
		return c.follows && o.startsParagraph(c.line) && (c.rank == itemRank && c.Alphabet != marker.Arabic ||
			c.Spaced && !c.Stop && rest != "" && rest[0] < 0x80 && prose.StartsSentence(rest) && !prose.StartsWithUnit(rest))
	case c.rank == decimalRank && !c.follows && !c.titled && o.isStray(c):
		return false
	case c.Word != marker.NoWord:
		return o.plausibleName(c, rest)
	case c.rank == decimalRank:
		return o.plausibleDecimal(c, rest)
	}
	return o.plausibleItem(c, rest)
}

// isStray reports whether the numbering goes back after c to where it was, so that c only ends a wrapped reference.
func (o *outline) isStray(c *candidate) bool {
	var next marker.Marker
	return !o.flowing && c.Depth > 1 && o.nextNumber(c.line, &next) && next.Follows(&o.lastDecimal) &&
		slices.Compare(next.Path[:], c.Path[:]) < 0 && next.Depth > 1
}

// isReference recognises the text after a number that is being cited: "Section 5(a), which", "第三条、第四条".
func isReference(c *candidate, rest string) bool {
	switch {
	case prose.StartsLower(rest):
		return !c.follows && c.before != prose.Semicolon
	case prose.StartsWithPause(rest):
		// A form leaves blanks, "3.      ；", and Particular Conditions may start "第九条，".
		blank := c.follows && c.Spaced && c.Word == marker.NoWord
		return !c.fresh || !blank && (c.Word != marker.Article || c.before == prose.Comma || !strings.HasPrefix(rest, "，"))
	case c.Spaced:
		return false
	}
	return !c.follows && prose.GoesOnWithCitation(rest) || !c.Stop && strings.HasPrefix(rest, "(")
}

func (o *outline) plausibleName(c *candidate, rest string) bool {
	if isReference(c, rest) || prose.StartsLower(rest) {
		return false
	}
	han := c.Number[0] >= 0x80
	switch {
	case c.before == prose.Comma && !c.follows:
		return false
	case !c.fresh:
		return c.follows && (c.titled && rest != "" || han && c.Spaced || rest == "" && !c.Stop)
	case c.rank <= divisionRank:
		return c.titled || c.follows && rest[0] < 0x80 && prose.EndingOf(rest) == prose.Open
	case c.titled || c.follows:
		return true
	case han:
		return (c.Spaced || strings.HasPrefix(rest, "，")) && !strings.Contains(rest[:min(len(rest), 60)], "，第") || len(o.open) == 0 && c.line == 0
	}
	return c.Stop || c.Depth > 1 || prose.RunIn(rest) > 0
}

func (o *outline) plausibleDecimal(c *candidate, rest string) bool {
	if isReference(c, rest) {
		return false
	}
	if c.Depth == 1 && !c.Stop {
		return o.plausibleBare(c, rest)
	}
	switch opens := prose.StartsSentence(rest); {
	case c.Depth > 1 && !c.Stop && prose.StartsWithUnit(rest):
		return opens && c.fresh && (c.follows && (c.Spaced || c.titled || c.before.Finished()) || c.titled && c.Spaced)
	case rest == "":
		return c.fresh && (c.follows || c.Depth > 1 && (o.titleOf(c) != "" || c.Path[0] == o.lastDecimal.Path[0]) ||
			c.Stop && c.before.Finished() && c.line+1 < len(o.lines) && prose.StartsSentence(o.at(c.line+1)))
	case !c.fresh:
		return c.follows && (opens || c.before == prose.Comma && c.Depth == 1)
	default:
		return opens || c.follows || c.Stop && c.Depth == 1 || rest[0] == '(' || strings.HasPrefix(rest, "（")
	}
}

// plausibleBare judges a whole number with no stop, which is more often a quantity than a clause.
func (o *outline) plausibleBare(c *candidate, rest string) bool {
	const mostSkipped = 3
	if !prose.StartsSentence(rest) || !c.Spaced && !c.titled && (!c.follows || !o.inRegulation()) || !c.fresh && (!c.follows || !c.titled) {
		return false
	}
	if c.titled && o.leadsSubClause(c) {
		return true
	}
	if prose.StartsWithUnit(rest) && (!c.follows || c.Value() == 1 || !c.titled || !c.Spaced) {
		return false
	}
	if c.depth == len(o.open) || o.open[c.depth].rank != decimalRank {
		return c.line == 0 && c.titled || c.follows && (c.depth == 0 || o.open[c.depth-1].rank != decimalRank || c.before == prose.Colon)
	}
	skipped := c.Path[0] - o.open[c.depth].Path[0]
	return 0 < skipped && skipped <= mostSkipped && (c.follows || !o.open[c.depth].Stop) || c.Value() == 1 && c.titled
}

func (o *outline) plausibleItem(c *candidate, rest string) bool {
	if c.Form == marker.Bracketed && c.Alphabet == marker.Arabic && prose.StartsWithUnit(rest) && (!c.follows || !c.before.Finished() && !o.startsParagraph(c.line)) {
		return false // "thirty⏎(30) days"
	}
	if above := o.previous(c.line); c.Form == marker.Closed && above >= 0 && prose.HasOpenBracket(o.at(above)) {
		return false // "(see Annex⏎1)"
	}
	if prose.StartsWithPause(rest) && (!c.follows || !c.Spaced) {
		return false
	}
	if c.Form == marker.Stopped && c.Alphabet != marker.Han || c.Alphabet == marker.Lower && c.Value() > 26 { // initials, "v." and "(mm)"
		return c.follows && (c.fresh || c.before == prose.Comma) || c.before == prose.Semicolon && c.Spaced
	}
	if c.fresh {
		return true
	}
	return c.follows && (c.Value() > 1 || o.lines[c.line].afterBlank || prose.StartsSentence(rest))
}

// plausibleAttachment tells the start of an annex from a mention, from an entry in a list of annexes, and from a filing's label.
func (o *outline) plausibleAttachment(c *candidate, rest string) bool {
	if c.depth == 0 && len(o.open) > 0 && c.Label != "" && o.open[0].Word == c.Word && o.open[0].Label == c.Label {
		return false // the title again, after a cover sheet or at the head of a page
	}
	belongs := prose.EndingOf(rest) == prose.Open && (c.Word == marker.Protocol && c.Value() > 1900 ||
		c.Label == "" && (strings.HasPrefix(rest, "to ") || strings.HasPrefix(rest, "TO ")))
	if c.style > 0 {
		return c.Label != "" || rest == "" || belongs || c.Stop
	}
	if !c.fresh && (rest != "" || c.Stop || c.before != prose.Open) || !c.titled && !belongs || isReference(c, rest) && !belongs {
		return false
	}
	if c.Label == "" && rest != "" && !c.Stop && !belongs || c.Word == marker.Exhibit && len(o.clauses) == 0 && c.Alphabet == marker.Arabic {
		return false
	}
	below := o.next(c.line)
	if rest != "" && below < len(o.lines) && strings.HasSuffix(o.at(below), "附件：") { // a sub-heading in the list
		below = o.next(below)
	}
	return !o.listed(c, o.previous(c.line), -1) && !o.listed(c, below, 1) && !o.numberingGoesOn(c.line)
}

// listed reports whether the given line, before or after c, names the neighbouring attachment.
func (o *outline) listed(c *candidate, line, direction int) bool {
	var other marker.Marker
	if line < 0 || line >= len(o.lines) || !other.Read(withoutBullet(o.at(line))) || other.Word != c.Word || c.Label == "" || other.Label == "" {
		return false
	}
	return (other.Value()-c.Value())*direction > 0 || other.Alphabet != c.Alphabet
}

// numberingGoesOn reports whether the next clause after a line continues the
// open ones, so that the line cannot have started a new part.
func (o *outline) numberingGoesOn(line int) bool {
	var next marker.Marker
	if !o.nextNumber(line, &next) || next.OnesFrom(0) {
		return false
	}
	if next.Form == marker.Named {
		return next.Word == o.lastArticle.Word && next.Value() == o.lastArticle.Value()+1
	}
	for i := range o.open {
		if o.open[i].rank == decimalRank && next.Follows(&o.open[i].Marker) {
			return true
		}
	}
	return false
}
