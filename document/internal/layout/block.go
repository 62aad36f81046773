package layout

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/document/internal/prose"
	"github.com/proviso/proviso/internal/text"
)

// block writes a paragraph out. A wide gap becomes several spaces, since it may be a blank to fill in.
func (p paragraph) block(keepLines bool) document.Block {
	var out strings.Builder
	var runs []document.Run
	frame := extent(p.rows)
	for i, r := range p.rows {
		switch {
		case i == 0:
		case keepLines:
			out.WriteByte('\n')
		case blankBetween(p.rows[i-1], r, frame):
			out.WriteString("    ")
		default:
			out.WriteString(joint(out.String(), r[0].Text))
		}
		for k, piece := range r {
			if k > 0 {
				gap := (piece.Box.X - right(r[k-1].Box)) / piece.Size
				out.WriteString("        "[:min(max(int(2*gap), 2), 8)])
			}
			span := document.Span{Start: out.Len(), End: out.Len() + len(piece.Text)}
			out.WriteString(piece.Text)
			runs = append(runs, document.Run{Span: span, Box: piece.Place})
		}
	}
	return document.Block{Text: out.String(), Runs: runs, Wrapped: true}
}

// blankBetween reports whether a Chinese line breaks at the blank before a unit: "在____⏎日内".
func blankBetween(above, below row, frame Box) bool {
	if below[0].Text[0] < utf8.RuneSelf || !prose.StartsWithUnit(below[0].Text) {
		return false
	}
	_, afterNumber := text.NumberBefore(above.text())
	room := right(frame) - right(above.box()) + below.box().X - frame.X
	return !afterNumber && room > 3.5*below.size()
}

// joint returns what stands for the break between two lines. After a hyphen in
// a word the break is kept, since only a reader of the words can tell "forty-five" from "fourteen".
func joint(before, after string) string {
	last, _ := utf8.DecodeLastRuneInString(before)
	first, _ := utf8.DecodeRuneInString(after)
	switch {
	case last == '-' && unicode.IsLower(first):
		return "\n"
	case last == '-' && !strings.HasSuffix(before, " -"), last >= '⺀', first >= '⺀':
		return ""
	}
	return " "
}
