package pdf

import (
	"slices"
	"strings"

	"github.com/klippa-app/go-pdfium/enums"
	"github.com/klippa-app/go-pdfium/requests"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/document/internal/layout"
	"github.com/proviso/proviso/internal/text"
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
	// logos are the small images in the top and bottom margins, and insets the wide ones between those margins.
	logos, insets []layout.Box
	// garbled is true if the text is not what the page shows.
	garbled bool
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
	c.garbled = c.garbled || c.isGarbled()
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
	rules := make([]layout.Box, len(c.rules))
	for i, rule := range c.rules {
		rules[i] = c.toUpright.box(rule)
	}
	upright := c.toUpright.box(layout.Box{W: c.width, H: c.height})
	info := document.Page{Width: c.width, Height: c.height, OCR: c.hiddenText && c.pictured > 0}
	return layout.NewPage(info, upright.H, slices.Clone(c.words), rules)
}

// isGarbled reports whether the fonts name no characters, or the wrong ones.
func (c *content) isGarbled() bool {
	var spelt strings.Builder
	for _, w := range c.words {
		spelt.WriteString(w.Text)
		spelt.WriteByte(' ')
	}
	return c.unmapped*5 > c.characters || text.Garbled(spelt.String())
}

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
	case c.garbled:
		return "its fonts do not say which characters they draw, so it needs OCR"
	case share > 0.5 && c.characters < stamps && c.lines() <= stampLines, share > 0.08 && c.characters < pageNumber, share > 0 && c.characters == 0:
		return "it is a scan, so it needs OCR"
	case c.curves > curvesInALine && c.characters < pageNumber:
		return "its text is drawn as outlines, so it needs OCR"
	}
	return ""
}
