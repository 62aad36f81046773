package input

import (
	"slices"
	"strings"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/label"
)

// Panels returns a panel for each page of a document, for [label.Dictionary.Arrange].
// A page that could not be read is an error, since its fields would be reported missing.
func Panels(doc *document.Document) ([]label.Panel, error) {
	panels, err := pagePanels(doc)
	if err == nil {
		panels[0].UnreadPictures = doc.Omitted
	}
	return panels, err
}

func pagePanels(doc *document.Document) ([]label.Panel, error) {
	if len(doc.Pages) == 0 {
		return []label.Panel{styledPanel(doc)}, nil
	}
	panels := make([]label.Panel, len(doc.Pages))
	for i, page := range doc.Pages {
		switch source := page.Of(doc.Text); {
		case page.Unread != "":
			return nil, invalid.Input("page %d could not be read: %s", page.Number, page.Unread)
		case page.OCR && strings.TrimSpace(source) == "":
			return nil, invalid.Input("page %d could not be read: no text was recognised", page.Number)
		case len(page.Runs) == 0:
			panels[i] = label.TextPanel(source)
		default:
			panels[i] = boxedPanel(doc.Text, page)
		}
		panels[i].OCR = page.OCR
	}
	return panels, nil
}

// styledPanel marks the lines that are a document's headings.
func styledPanel(doc *document.Document) label.Panel {
	headings := map[string]bool{}
	for _, clause := range doc.Clauses {
		headings[clause.Heading] = true
	}
	panel := label.TextPanel(doc.Text)
	for i, piece := range panel.Pieces {
		panel.Pieces[i].Heading = headings[strings.TrimLeft(piece.Text, "# ")]
	}
	return panel
}

func boxedPanel(source string, page document.Page) label.Panel {
	panel := label.Panel{Width: page.Width, Height: page.Height, Unordered: true}
	tilt := slope(source, page)
	for _, run := range page.Runs {
		panel.Pieces = append(panel.Pieces, label.Piece{Text: run.Of(source), Box: label.Box(run.Box), Slope: tilt})
	}
	return panel
}

// slope measures a photo's tilt on the runs that OCR put on one line.
func slope(source string, page document.Page) float64 {
	var slopes []float64
	for i := 1; page.OCR && i < len(page.Runs); i++ {
		left, right := page.Runs[i-1], page.Runs[i]
		across := right.Box.X + right.Box.W/2 - left.Box.X - left.Box.W/2
		if left.End <= right.Start && across > 0 && !strings.Contains(source[left.End:right.Start], "\n") {
			slopes = append(slopes, (right.Box.Y+right.Box.H/2-left.Box.Y-left.Box.H/2)/across)
		}
	}
	const fewest = 3
	if len(slopes) < fewest {
		return 0
	}
	slices.Sort(slopes)
	return slopes[len(slopes)/2]
}
