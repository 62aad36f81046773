package pdf

import (
	"math"

	"github.com/klippa-app/go-pdfium/enums"
	"github.com/klippa-app/go-pdfium/requests"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/document/internal/layout"
)

// content is what one page holds.
type content struct {
	width, height float64
	// toPage takes the file's coordinates to those of the page as shown, and toUpright takes these to a frame in which the text runs to the right.
	toPage, toUpright matrix
	words             []layout.Word
	// rules are on the page as shown.
	rules []layout.Box
	// characters counts those that are not spaces, and unmapped those whose font does not say what they are.
	characters, unmapped int
	// pictured is the area that images cover, and curves the number of segments in filled shapes.
	pictured float64
	curves   int
	// logos are the small images in the top and bottom margins.
	logos []layout.Box
	// hiddenText is true if there is text that is not drawn, as a scanner lays over its image.
	hiddenText bool
}

func (f *file) content(index int) (*content, error) {
	page := requests.Page{ByIndex: &requests.PageByIndex{Document: f.document, Index: index}}
	if err := f.flattenForms(page); err != nil {
		return nil, err
	}
	loaded, err := f.FPDF_LoadPage(&requests.FPDF_LoadPage{Document: f.document, Index: index})
	if err != nil {
		return nil, err
	}
	defer f.FPDF_ClosePage(&requests.FPDF_ClosePage{Page: loaded.Page}) //nolint:errcheck // closing the instance frees it anyway
	page = requests.Page{ByReference: &loaded.Page}
	c := &content{toUpright: identity}
	if err := f.measure(page, c); err != nil {
		return nil, err
	}
	if err := f.readText(page, c); err != nil {
		return nil, err
	}
	return c, f.readObjects(page, c)
}

// flattenForms makes what was typed into form fields and text boxes part of the page, where it can be read.
func (f *file) flattenForms(page requests.Page) error {
	count, err := f.FPDFPage_GetAnnotCount(&requests.FPDFPage_GetAnnotCount{Page: page})
	if err != nil {
		return err
	}
	for i := range count.Count {
		annotation, err := f.FPDFPage_GetAnnot(&requests.FPDFPage_GetAnnot{Page: page, Index: i})
		if err != nil {
			continue
		}
		kind, err := f.FPDFAnnot_GetSubtype(&requests.FPDFAnnot_GetSubtype{Annotation: annotation.Annotation})
		if err != nil {
			return err
		}
		if _, err := f.FPDFPage_CloseAnnot(&requests.FPDFPage_CloseAnnot{Annotation: annotation.Annotation}); err != nil {
			return err
		}
		if kind.Subtype == enums.FPDF_ANNOT_SUBTYPE_WIDGET || kind.Subtype == enums.FPDF_ANNOT_SUBTYPE_FREETEXT {
			_, err := f.FPDFPage_Flatten(&requests.FPDFPage_Flatten{Page: page})
			return err
		}
	}
	return nil
}

// measure finds the page's size and, from where three points land, how it is cropped and rotated.
func (f *file) measure(page requests.Page, c *content) error {
	const step, fine = 1000, 100
	size, err := f.GetPageSize(&requests.GetPageSize{Page: page})
	if err != nil {
		return err
	}
	c.width, c.height = size.Width, size.Height
	var x, y [3]float64
	for i, point := range [3][2]float64{{0, 0}, {step, 0}, {0, step}} {
		landed, err := f.FPDF_PageToDevice(&requests.FPDF_PageToDevice{
			Page: page, SizeX: int(c.width * fine), SizeY: int(c.height * fine), PageX: point[0], PageY: point[1],
		})
		if err != nil {
			return err
		}
		x[i], y[i] = float64(int32(landed.DeviceX))/fine, float64(int32(landed.DeviceY))/fine
	}
	c.toPage = matrix{(x[1] - x[0]) / step, (y[1] - y[0]) / step, (x[2] - x[0]) / step, (y[2] - y[0]) / step, x[0], y[0]}
	return nil
}

func (c *content) layout() layout.Page {
	for i, rule := range c.rules {
		c.rules[i] = c.toUpright.box(rule)
	}
	upright := c.toUpright.box(layout.Box{W: c.width, H: c.height})
	info := document.Page{Width: c.width, Height: c.height, OCR: c.hiddenText && c.pictured > 0}
	return layout.NewPage(info, upright.H, c.words, c.rules)
}

func (c *content) garbled() bool { return c.unmapped*5 > c.characters }

// lines counts those of the text. Many of them show that a picture behind is only a watermark.
func (c *content) lines() int {
	n := 0
	for i, w := range c.words {
		if i == 0 || !layout.SameLine(c.words[i-1].Box, w.Box) {
			n++
		}
	}
	return n
}

// whyIncomplete says why the page may show more than its text holds, or returns "".
func (c *content) whyIncomplete() string {
	// A stamp, a signature service's line and a page number come to a few hundred characters; a page number alone to a few.
	const stamps, stampLines, pageNumber, curvesInALine = 400, 6, 60, 500
	share := c.pictured / (c.width * c.height)
	switch {
	case c.garbled():
		return "its fonts do not say which characters they draw, so it needs OCR"
	case share > 0.5 && c.characters < stamps && c.lines() <= stampLines, share > 0.08 && c.characters < pageNumber, share > 0 && c.characters == 0:
		return "it is a scan, so it needs OCR"
	case c.curves > curvesInALine && c.characters < pageNumber:
		return "its text is drawn as outlines, so it needs OCR"
	}
	return ""
}

// matrix is an affine map in the order that PDF writes one.
type matrix [6]float64

var identity = matrix{1, 0, 0, 1, 0, 0}

func (m matrix) point(x, y float64) (float64, float64) {
	return m[0]*x + m[2]*y + m[4], m[1]*x + m[3]*y + m[5]
}

// then returns the map that applies m and then next.
func (m matrix) then(next matrix) matrix {
	x, y := next.point(m[4], m[5])
	return matrix{m[0]*next[0] + m[1]*next[2], m[0]*next[1] + m[1]*next[3], m[2]*next[0] + m[3]*next[2], m[2]*next[1] + m[3]*next[3], x, y}
}

// between returns the box with two opposite corners, mapped.
func (m matrix) between(x0, y0, x1, y1 float64) layout.Box {
	x0, y0 = m.point(x0, y0)
	x1, y1 = m.point(x1, y1)
	return layout.Box{X: min(x0, x1), Y: min(y0, y1), W: math.Abs(x1 - x0), H: math.Abs(y1 - y0)}
}

func (m matrix) box(b layout.Box) layout.Box { return m.between(b.X, b.Y, b.X+b.W, b.Y+b.H) }
