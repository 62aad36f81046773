package document

import (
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
