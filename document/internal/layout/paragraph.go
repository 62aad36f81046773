package layout

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/document/internal/marker"
	"github.com/proviso/proviso/document/internal/prose"
	"github.com/proviso/proviso/internal/text"
)

// paragraph is the rows of one, or a single row that holds a table.
type paragraph struct{ rows []row }

// measure is how a column is set.
type measure struct {
	// left and right are its edges.
	left, right float64
	// leading is the usual space between the lines of a paragraph, as a share of their height.
	leading float64
}

func (p paragraph) table() *document.Grid { return p.rows[0][0].table }
func (p paragraph) last() row             { return p.rows[len(p.rows)-1] }

// measureOf measures a column, whose right edge is at least the given one.
func measureOf(rows []row, edge float64) measure {
	box := extent(rows)
	m := measure{left: box.X, right: max(right(box), edge)}
	var gaps []float64
	for i := 1; i < len(rows); i++ {
		if above := rows[i-1]; above[0].table == nil && m.isFull(above, rows[i]) && !prose.EndingOf(above[len(above)-1].Text).Finished() {
			gaps = append(gaps, gapBetween(above, rows[i]))
		}
	}
	if slices.Sort(gaps); len(gaps) > 0 {
		m.leading = min(gaps[(len(gaps)-1)/2], 1.5)
	}
	return m
}

func gapBetween(above, below row) float64 {
	return (middle(below.box())-middle(above.box()))/max(above.size(), below.size()) - 1
}

// isFull reports whether the first word of the next row would not have fitted on this one.
func (m measure) isFull(this, next row) bool {
	first := next[0]
	word := 2 * first.Size // a Chinese character, and punctuation that may not start a line
	if first.Text != "" && first.Text[0] < utf8.RuneSelf {
		letters := strings.IndexFunc(first.Text+" ", func(r rune) bool { return r == ' ' || r >= '⺀' })
		word = first.Size + first.Box.W*float64(letters)/float64(utf8.RuneCountInString(first.Text))
	}
	return m.right-right(this.box()) < word+first.Size/2
}

func paragraphs(rows []row, m measure) []paragraph {
	var result []paragraph
	for start := 0; start < len(rows); {
		end := start + 1
		for end < len(rows) && m.goesOn(paragraph{rows[start:end]}, rows[end]) {
			end++
		}
		result, start = append(result, paragraph{rows[start:end]}), end
	}
	return result
}

// goesOn reports whether next is a further line of p.
func (m measure) goesOn(p paragraph, next row) bool {
	above := p.last()
	if above[0].table != nil || next[0].table != nil {
		return false
	}
	gap := gapBetween(above, next)
	if isCutSentence(above, next) && gap < 2 {
		return true
	}
	if gap > max(m.leading, 0.15)+0.3 || math.Abs(above.size()-next.size()) > 0.22*above.size() {
		return false
	}
	indent := (next.box().X - above.box().X) / next.size()
	return m.wraps(p, next, indent)
}

// isCutSentence reports whether next can only be the rest of the sentence above.
func isCutSentence(above, next row) bool {
	var number marker.Marker
	end, start := above[len(above)-1].Text, next[0].Text
	if len(end) > 1 && strings.HasSuffix(end, "-") && end[len(end)-2] > ' ' && !isBullet(start) {
		return !number.Read(start) || number.Form == marker.Decimal && number.Depth == 1 && !number.Stop
	}
	return !prose.EndingOf(end).Finished() && prose.StartsLower(start) && !number.Read(start)
}

// wraps judges by the text and by the indent of next against the line above, in line heights.
func (m measure) wraps(p paragraph, next row, indent float64) bool {
	above, start := p.last(), next[0].Text
	ending := prose.EndingOf(above[len(above)-1].Text)
	var number marker.Marker
	numbered := number.Read(start) && !prose.StartsWithUnit(start[number.Len:])
	switch {
	case next[0].hanging || isBullet(start):
		return false
	case numbered && number.Form == marker.Closed && prose.HasOpenBracket(above.text()):
		return true
	case !m.isFull(above, next):
		return !numbered && (ending == prose.Dangling || isCutChinese(above, next))
	case numbered:
		return ending == prose.Dangling || !p.endsBefore(&number, next, ending, indent)
	case !ending.Finished():
		return len(p.rows) > 1 || len(above) == 1 || !strings.Contains(above.text(), "：")
	case len(p.rows) > 1:
		return math.Abs(indent) < 0.7
	}
	// After a first line that ends its sentence, another indented first line starts a paragraph.
	return math.Abs(indent) > 0.7 || above.box().X-m.left < next.size() || above[0].hanging
}

// isCutChinese reports whether a Chinese sentence goes on below a line that a blank or an indent left short.
func isCutChinese(above, next row) bool {
	end, start := above.text(), next.text()
	last, _ := utf8.DecodeLastRuneInString(end)
	return text.IsHan(last) && !above.isHeading() && !strings.Contains(end, "：") && start[0] >= utf8.RuneSelf &&
		(prose.StartsWithUnit(start) || strings.ContainsAny(start, "，。；") && !strings.Contains(start, "：") && above.box().W > next.box().W/3)
}

// endsBefore reports whether a number at the start of a line, after a full one, starts a paragraph.
func (p paragraph) endsBefore(number *marker.Marker, next row, ending prose.Ending, indent float64) bool {
	var own marker.Marker
	first := p.rows[0]
	sibling := own.Read(first[0].Text) && own.Form == number.Form && own.Alphabet == number.Alphabet &&
		math.Abs(next.box().X-first.box().X) < next.size()/2 && (number.Follows(&own) || number.Roman > 0)
	moved := math.Abs(indent) > 0.7 && (len(p.rows) > 1 || ending.Finished() && indent > 0)
	rest := next[0].Text[number.Len:]
	opens := (number.Form == marker.Decimal && (number.Depth > 1 || number.Stop) || number.Form == marker.Named) && prose.StartsSentence(rest)
	if rest != "" && rest[0] >= utf8.RuneSelf && !prose.GoesOnWithCitation(rest) { // Chinese seldom wraps just before "1." or "附件二 "
		return sibling || moved || ending.Finished() || number.Stop && number.Value() == 1 || number.Spaced && number.Word.IsAttachment()
	}
	titled := number.Form == marker.Named && prose.IsTitle(rest) && p.last().isHeading()
	return sibling || moved || titled || ending.Finished() && opens || ending == prose.Colon && (number.StartsList() || number.Roman == 1)
}
