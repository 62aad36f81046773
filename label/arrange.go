package label

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/label/internal/dict"
	"github.com/proviso/proviso/label/internal/layout"
)

// Panel is one page or photo of a label, before it has lines and blocks.
type Panel struct {
	Pieces []Piece
	// Width and Height are in the unit of the pieces' boxes. If they are not known, the text's extent serves.
	Width, Height float64
	// OCR is true if the text was recognised from an image.
	OCR bool
	// Unordered is true if the pieces are to be grouped into rows by their boxes. Otherwise each is a line.
	Unordered bool
	// UnreadPictures counts the pictures whose text, if any, is not among the pieces.
	UnreadPictures int
}

// Piece is a line, or a part of one such as a table cell.
type Piece struct {
	Text string
	// Box is the zero value if the piece's place is not known.
	Box Box
	// Slope is how far its baseline drops for each unit to the right, on a tilted photo.
	Slope float64
	// Heading is true if the file styles it as one, which counts as large type.
	Heading bool
}

// TextPanel returns plain text as a panel.
func TextPanel(text string) Panel {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\f", "\n\n", "\u2028", "\n").Replace(text)
	var panel Panel
	for line := range strings.Lines(text) {
		panel.Pieces = append(panel.Pieces, Piece{Text: strings.TrimSpace(line)})
	}
	return panel
}

// Arrange builds the lines and blocks of one label from its panels. Where no
// heading names the food, it takes a title from type size or position. A label
// without any text is an error, and not seven missing fields.
func (d *Dictionary) Arrange(panels ...Panel) (Request, error) {
	var request Request
	pages := make([][]layout.Line, len(panels))
	size := 0
	for i, panel := range panels {
		for _, piece := range panel.Pieces {
			if size += len(piece.Text) + len("  "); size > MaxText {
				return request, tooLong("")
			}
		}
		pages[i], request.OCR = panel.lines(), request.OCR || panel.OCR
		request.UnreadPictures += panel.UnreadPictures
		if panel.OCR && !slices.ContainsFunc(pages[i], func(line layout.Line) bool { return line.Text != "" }) {
			request.EmptyPages = append(request.EmptyPages, i+1)
		}
	}
	w := newWorkspace()
	defer w.release()
	scales := make([]Box, len(panels))
	for i, panel := range panels {
		scales[i] = panel.extent()
	}
	for _, group := range layout.Group(pages, &w.label, d.words, request.OCR) {
		request.add(group, scales[group.Page-1])
	}
	if len(request.Blocks) == 0 {
		return request, invalid.Input("no text was found")
	}
	return request, nil
}

func (p Panel) lines() []layout.Line {
	lines := make([]layout.Line, len(p.Pieces))
	for i, piece := range p.Pieces {
		lines[i] = layout.Line{Text: strings.TrimSpace(piece.Text), Box: layout.Box(piece.Box), Slope: piece.Slope, Heading: piece.Heading}
	}
	if p.Unordered {
		return layout.Rows(lines)
	}
	return lines
}

// extent returns the page, or else a box from its corner that holds all the text.
func (p Panel) extent() Box {
	extent := Box{W: p.Width, H: p.Height}
	if p.Width > 0 && p.Height > 0 {
		return extent
	}
	for _, piece := range p.Pieces {
		extent.W, extent.H = max(extent.W, piece.Box.X+piece.Box.W), max(extent.H, piece.Box.Y+piece.Box.H)
	}
	return extent
}

func (r *Request) add(group layout.Block, page Box) {
	block := Block{ID: fmt.Sprintf("B%04d", len(r.Blocks)+1), Type: typeOf(group), Page: group.Page, Inferred: group.Title}
	texts := make([]string, len(group.Lines))
	var box layout.Box
	for i, line := range group.Lines {
		texts[i], box = line.Text, box.Union(line.Box)
		r.Lines = append(r.Lines, Line{fmt.Sprintf("L%04d", len(r.Lines)+1), line.Text, group.Page, Box(line.Box).within(page)})
	}
	block.Text, block.Box = strings.Join(texts, "\n"), Box(box).within(page)
	r.Blocks = append(r.Blocks, block)
}

// within returns a box in fractions of a page.
func (b Box) within(page Box) Box {
	if b == (Box{}) || page.W <= 0 || page.H <= 0 {
		return Box{}
	}
	fraction := func(length, whole float64) float64 { return math.Round(min(max(length/whole, 0), 1)*1e4) / 1e4 }
	return Box{fraction(b.X, page.W), fraction(b.Y, page.H), fraction(b.W, page.W), fraction(b.H, page.H)}
}

func typeOf(group layout.Block) BlockType {
	switch field := group.Field; {
	case group.Title:
		return Title
	case group.Barcode:
		return Barcode
	case field.Has(dict.Ingredients):
		return Ingredient
	case field.Has(dict.Nutrition):
		return Nutrition
	case field.Has(dict.Standard):
		return Standard
	case field.Has(dict.License):
		return License
	case field.Has(dict.AnyParty | dict.Address):
		return Producer
	case field.Has(dict.AnyDate):
		return DateShelfLife
	case field.Has(dict.Storage):
		return Storage
	}
	return Other
}
