package document

import (
	"strings"

	"github.com/proviso/proviso/document/internal/marker"
	"github.com/proviso/proviso/document/internal/prose"
	"github.com/proviso/proviso/internal/text"
)

// inRegulation reports whether the text is that of a treaty's regulation, where converters glue paragraphs together.
func (o *outline) inRegulation() bool {
	depth := o.within(articleRank)
	return depth > 0 && o.open[depth-1].Word == marker.Regulation
}

// runOn returns where, in a line of a converted treaty, the next paragraph or
// an emphasised sub-heading is glued to the text, or else the line's end.
func (o *outline) runOn(span Span) int {
	if o.lastArticle.Word != marker.Regulation || !o.inRegulation() {
		return span.End
	}
	content := span.Of(o.text)
	last := o.lastDecimal
	var m marker.Marker
	start := 1
	if m.Read(content) {
		if start = max(m.Len, 1); m.Form == marker.Decimal {
			last = m
		}
	}
	for i := start + 1; i < len(content); i++ {
		if content[i-1] != ' ' {
			continue
		}
		if content[i] == '*' && content[i-2] == ' ' && len(content)-i < 160 && isEmphasised(content[i:]) && captionStart(content[i:]) < 0 {
			return span.Start + i
		}
		if text.IsDigit(content[i]) && m.Read(content[i:]) && m.Form == marker.Decimal && (m.Depth > 1 || m.Stop) && m.Follows(&last) &&
			prose.StartsSentence(content[i+m.Len:]) && !prose.StartsWithUnit(content[i+m.Len:]) {
			if ending := prose.EndingOf(content[:i]); ending == prose.Stop || m.Depth > 1 && ending != prose.Dangling && ending != prose.Comma {
				return span.Start + i
			}
		}
	}
	return span.End
}

// readsAsTreaty deals with a line of a regulation that the general rules would misread, and reports whether it did.
func (o *outline) readsAsTreaty(i, from int, span Span) bool {
	if o.lastArticle.Word != marker.Regulation || !o.inRegulation() || o.lines[i].level > 0 || span != o.lines[i].Span {
		return false
	}
	if o.isFormula(span.Of(o.text)) {
		o.noteParagraph(i, span)
		return true
	}
	if !o.isSubheading(i) {
		return false
	}
	c := candidate{line: i, from: from, rest: span, depth: o.within(sectionRank)}
	c.rank, c.style, c.titled = headingRank, 9, true
	o.resume(&c)
	clause := Clause{Kind: Unnumbered}
	o.readHeading(&c, &clause)
	o.push(&c, clause)
	return true
}

// isFormula recognises an equation whose numerator a PDF has put in front: "2.4C w = 0.4 + (m)".
func (o *outline) isFormula(content string) bool {
	const nearStart = 16
	var m marker.Marker
	return m.Read(content) && m.Form == marker.Decimal && !m.Follows(&o.lastDecimal) && strings.Contains(content[:min(len(content), nearStart)], "=")
}

// isSubheading recognises a line in plain type that heads the next paragraphs of a
// regulation: "B Discharges in special areas", or the same without a letter. One that
// is missed leaves its paragraphs under the heading before, so the test is generous.
func (o *outline) isSubheading(i int) bool {
	const longest = 200
	content := withoutNoteMark(o.at(i))
	if len(content) > longest || !startsCapital(content) || prose.EndingOf(content) != prose.Open || !o.paragraphIsDue(o.bodyLine(i, 1)) {
		return false
	}
	if strings.ContainsAny(content, "=:") || strings.Contains(content, " shall ") || strings.HasPrefix(content, "Figure") || captionStart(content) >= 0 {
		return false
	}
	if title := strings.TrimPrefix(content[1:], "."); title != prose.TrimLeft(title) && startsCapital(prose.TrimLeft(title)) {
		return true
	}
	var m marker.Marker
	above := o.bodyLine(i, -1)
	return !m.Read(content) && (above == o.headed && o.top().rank == articleRank || prose.EndingOf(withoutNoteMark(o.at(above))) == prose.Stop)
}

func startsCapital(s string) bool { return s != "" && 'A' <= s[0] && s[0] <= 'Z' }

func withoutNoteMark(s string) string { return strings.TrimRight(s, " ⁰¹²³⁴⁵⁶⁷⁸⁹") }

// bodyLine returns the nearest line after or before i that is no footnote or furniture, or i if there is none.
func (s *source) bodyLine(i, direction int) int {
	for j := i + direction; 0 <= j && j < len(s.lines); j += direction {
		if s.lines[j].role == body {
			return j
		}
	}
	return i
}

// paragraphIsDue reports whether a line starts the regulation's next main paragraph.
func (o *outline) paragraphIsDue(line int) bool {
	var m marker.Marker
	if !m.Read(o.at(line)) || m.Form != marker.Decimal || !m.OnesFrom(1) {
		return false
	}
	if o.top().rank == articleRank {
		return m.OnesFrom(0)
	}
	return m.Path[0] == o.lastDecimal.Path[0]+1
}

// endedList reports whether c, which could continue the innermost list, belongs to an
// outer one. IMO numbers both ".1", ".2", and ends only a list's last item with a full stop.
func (o *outline) endedList(c *candidate, level int) bool {
	if c.Form != marker.Dotted || level != len(o.open)-1 || level == 0 || c.before != prose.Stop {
		return false
	}
	outer, item := &o.open[level-1], o.open[level].clause
	return outer.Form == marker.Dotted && c.isNext(outer) && !prose.StartsLower(c.rest.Of(o.text)) &&
		prose.StartsLower(o.text[o.clauses[item].Body:])
}

// chapterList returns the end of a bare list of a treaty's chapters, with the annex above
// them, and how far it looked. Such a list is a table of contents without page numbers.
func (s *source) chapterList(first int) (end, scanned int) {
	if c := s.lines[first].first; c != 'A' && c != 'C' {
		return first, first
	}
	var m marker.Marker
	chapters := 0
	for end = first; end < len(s.lines) && m.Read(s.at(end)) && len(s.at(end)) < 120; end = s.next(end) {
		if m.Word == marker.Chapter {
			chapters++
		} else if !m.Word.IsAttachment() || end > first && chapters == 0 {
			break
		}
	}
	// Chapters that are only headings here would lead to an article; a list of them leads to the title.
	if chapters < leastEntries || end < len(s.lines) && m.Read(s.at(end)) {
		return first, end
	}
	return end, end
}
