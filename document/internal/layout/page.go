// Package layout rebuilds paragraphs and tables from words with boxes, for
// PDF and OCR alike, and leaves out what is printed in the margins.
package layout

import (
	"cmp"
	"slices"
	"strings"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/document/internal/marker"
	"github.com/proviso/proviso/document/internal/prose"
)

// Box is a rectangle with its origin at the top left.
type Box = document.Box

// Word is a piece of text with no gap in it.
type Word struct {
	Text string
	// Box is where the word would be if the page were straight and upright, and Place is where it is.
	Box, Place Box
	// Size is the height of the word's line.
	Size float64
	// Space is true if a space parts it from the word before.
	Space bool
}

// Distances, as shares of the height of a line.
const (
	// wideGap parts two runs. A space is about a quarter.
	wideGap = 0.8
	// hangingGap is the most that lies between a number and its text.
	hangingGap = 6
)

// run is a stretch of a line with no wide gap, or a whole table.
type run struct {
	Word
	// hanging is true if a wide gap followed the number that it starts with.
	hanging bool
	table   *document.Grid
}

// row is the runs at one height, from left to right.
type row []run

// Page is a page with its words gathered into rows.
type Page struct {
	// Info is what the document will say of the page.
	Info document.Page
	// KeepLines leaves the line breaks in, for text that may not be paragraphs at all.
	KeepLines bool
	height    float64
	rows      []row
}

// NewPage arranges words, given in the order that they were written, and the
// lines ruled among them. The height is that of the upright page.
func NewPage(info document.Page, height float64, words []Word, rules []Box) Page {
	tables, words := ruledTables(words, rules)
	return Page{Info: info, height: height, rows: toRows(append(toRuns(words), tables...))}
}

func right(b Box) float64  { return b.X + b.W }
func bottom(b Box) float64 { return b.Y + b.H }
func middle(b Box) float64 { return b.Y + b.H/2 }

// Union returns the smallest box around a and b.
func Union(a, b Box) Box {
	x, y := min(a.X, b.X), min(a.Y, b.Y)
	return Box{X: x, Y: y, W: max(right(a), right(b)) - x, H: max(bottom(a), bottom(b)) - y}
}

// SameLine reports whether two boxes share at least half the height of the lower one.
func SameLine(a, b Box) bool {
	return min(bottom(a), bottom(b))-max(a.Y, b.Y) >= min(a.H, b.H)/2
}

func toRuns(words []Word) []run {
	var runs []run
	var text strings.Builder
	for start := 0; start < len(words); {
		r, longest := run{Word: words[start]}, len(words[start].Text)
		text.Reset()
		text.WriteString(r.Text)
		for start++; start < len(words) && adjoins(words[start-1], words[start]); start++ {
			w := words[start]
			if w.Space {
				text.WriteByte(' ')
			}
			text.WriteString(w.Text)
			r.Box, r.Place = Union(r.Box, w.Box), Union(r.Place, w.Place)
			if len(w.Text) > longest {
				r.Size, longest = w.Size, len(w.Text)
			}
		}
		r.Text = text.String()
		runs = append(runs, r)
	}
	return runs
}

func adjoins(a, b Word) bool {
	size := max(a.Size, b.Size)
	return SameLine(a.Box, b.Box) && b.Box.X > a.Box.X-size && b.Box.X-right(a.Box) < wideGap*size
}

func toRows(runs []run) []row {
	slices.SortStableFunc(runs, func(a, b run) int { return cmp.Compare(a.level(), b.level()) })
	var rows []row
	for start := 0; start < len(runs); {
		end := start + 1
		for end < len(runs) && runs[start].table == nil && runs[end].table == nil && SameLine(runs[start].Box, runs[end].Box) {
			end++
		}
		line := runs[start:end:end]
		slices.SortStableFunc(line, func(a, b run) int { return cmp.Compare(a.Box.X, b.Box.X) })
		rows, start = append(rows, joinNeighbours(line)), end
	}
	return rows
}

// level is the height by which runs are ordered.
func (r run) level() float64 {
	if r.table != nil {
		return r.Box.Y
	}
	return middle(r.Box)
}

// joinNeighbours joins runs that were written out of order, and a number to the text that hangs from it.
func joinNeighbours(line row) row {
	const longestJoin = 2000 // keeps the work linear on a line of countless pieces
	joined := line[:1]
	for _, r := range line[1:] {
		last := &joined[len(joined)-1]
		gap := (r.Box.X - right(last.Box)) / max(r.Size, last.Size)
		hanging := gap < hangingGap && hangsFrom(last.Text, r.Text, len(joined) == 1)
		if !hanging && gap > wideGap/2 || len(last.Text) > longestJoin {
			joined = append(joined, r)
			continue
		}
		if len(r.Text) > len(last.Text) {
			last.Size = r.Size
		}
		if hanging || gap > 0.15 {
			last.Text += " "
		}
		last.Text, last.hanging = last.Text+r.Text, last.hanging || hanging
		last.Box, last.Place = Union(last.Box, r.Box), Union(last.Place, r.Place)
	}
	return joined
}

func hangsFrom(number, text string, first bool) bool {
	const shortestText = 25
	var m marker.Marker
	if !m.Read(number) || m.Len < len(number) {
		return isBullet(number) && len(number) <= len("•")
	}
	if m.Form == marker.Decimal && !m.Stop && (m.Depth == 1 || !first) {
		return len(text) > shortestText && prose.StartsSentence(text)
	}
	return first && !m.Read(text) || len(text) > shortestText
}

func isBullet(s string) bool {
	for _, r := range s {
		return strings.ContainsRune("•●○▪■◆◦·☐□☑☒\uf0b7\uf0a7", r)
	}
	return false
}

func (r row) box() Box {
	box := r[0].Box
	for _, other := range r[1:] {
		box = Union(box, other.Box)
	}
	return box
}

// size is that of the row's longest run.
func (r row) size() float64 {
	return slices.MaxFunc(r, func(a, b run) int { return len(a.Text) - len(b.Text) }).Size
}

func (r row) isHeading() bool {
	var m marker.Marker
	text := r.text()
	if m.Read(text) {
		text = text[m.Len:]
	}
	return text == "" || prose.IsTitle(text) && prose.EndingOf(text) == prose.Open
}

func (r row) text() string {
	if len(r) == 1 {
		return r[0].Text
	}
	texts := make([]string, len(r))
	for i := range r {
		texts[i] = r[i].Text
	}
	return strings.Join(texts, " ")
}
