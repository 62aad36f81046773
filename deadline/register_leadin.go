package deadline

import (
	"strings"
	"unicode/utf8"

	"github.com/proviso/proviso/deadline/internal/passage"
)

// leadIn is the last sentence of a clause that list items continue.
type leadIn struct{ place, party Place }

// leadIn reads the end of a clause's own text, once for all its items.
func (b *builder) leadIn(clause int) leadIn {
	known, ok := b.leadIns[clause]
	if !ok {
		known = b.readLeadIn(clause)
		b.leadIns[clause] = known
	}
	return known
}

func (b *builder) readLeadIn(clause int) leadIn {
	const longest = 1200
	c := &b.doc.Clauses[clause]
	start := max(c.Body, c.End-longest)
	for start < c.End && !utf8.RuneStart(b.doc.Text[start]) {
		start++
	}
	own := strings.TrimSpace(b.doc.Text[start:c.End])
	if own == "" {
		// The heading may be all there is: "第五条 乙方的义务".
		start, own = c.Start, b.doc.Text[c.Start:c.Body]
	} else if start += strings.Index(b.doc.Text[start:c.End], own); strings.HasSuffix(own, ".") || strings.HasSuffix(own, "。") {
		return leadIn{}
	}
	// The builder's own passage is still being read.
	w := workspaces.Get().(*workspace)
	defer workspaces.Put(w)
	rules := w.load(own)
	if len(w.passage.Sentences) == 0 {
		return leadIn{}
	}
	place := func(r passage.Range) Place {
		if r.Empty() {
			return Place{}
		}
		at := w.passage.Place(r)
		return Place{Start: start + at.Start, End: start + at.End}
	}
	last := w.passage.Sentences[len(w.passage.Sentences)-1].Range
	return leadIn{place(last), place(rules.subject(&w.passage))}
}
