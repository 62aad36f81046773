package pdf

import (
	"github.com/klippa-app/go-pdfium/enums"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
	"github.com/klippa-app/go-pdfium/structs"

	"github.com/proviso/proviso/document/internal/layout"
)

const (
	// thickestRule is in points.
	thickestRule = 3
	// mostLooks bounds the objects and segments examined on a page. Past it the page is a drawing, with no table to find.
	mostLooks = 100_000
	// mostInsets is more strips than a printer driver cuts a picture into.
	mostInsets = 1000
)

// objects gathers a page's ruled lines and pictures.
type objects struct {
	*file
	*content
	looks, texts int
}

func (f *file) readObjects(page requests.Page, c *content) error {
	count, err := f.FPDFPage_CountObjects(&requests.FPDFPage_CountObjects{Page: page})
	if err != nil {
		return err
	}
	o := &objects{file: f, content: c}
	for i := 0; i < count.Count && o.looks < mostLooks; i++ {
		object, err := f.FPDFPage_GetObject(&requests.FPDFPage_GetObject{Page: page, Index: i})
		if err != nil {
			return err
		}
		if err := o.read(object.PageObject, c.toPage); err != nil {
			return err
		}
	}
	return nil
}

func (o *objects) read(object references.FPDF_PAGEOBJECT, toPage matrix) error {
	o.looks++
	kind, err := o.FPDFPageObj_GetType(&requests.FPDFPageObj_GetType{PageObject: object})
	if err != nil || kind.Type == enums.FPDF_PAGEOBJ_SHADING {
		return err
	}
	if kind.Type == enums.FPDF_PAGEOBJ_TEXT {
		return o.readMode(object)
	}
	bounds, err := o.FPDFPageObj_GetBounds(&requests.FPDFPageObj_GetBounds{PageObject: object})
	if err != nil {
		return err
	}
	box := toPage.between(float64(bounds.Left), float64(bounds.Bottom), float64(bounds.Right), float64(bounds.Top))
	switch {
	case kind.Type == enums.FPDF_PAGEOBJ_IMAGE:
		o.addImage(box)
		return nil
	case kind.Type == enums.FPDF_PAGEOBJ_PATH && min(box.W, box.H) <= thickestRule:
		o.rules = append(o.rules, box)
		return nil
	}
	own, err := o.FPDFPageObj_GetMatrix(&requests.FPDFPageObj_GetMatrix{PageObject: object})
	if err != nil {
		return err
	}
	if toPage = matrixOf(own.Matrix).then(toPage); kind.Type == enums.FPDF_PAGEOBJ_FORM {
		return o.readForm(object, toPage)
	}
	return o.readPath(object, toPage)
}

func (o *objects) addImage(box layout.Box) {
	const margin, widest, narrowest = 0.13, 0.3, 0.24
	if box.W < widest*o.width && (box.Y+box.H < margin*o.height || box.Y > (1-margin)*o.height) {
		o.logos = append(o.logos, box)
	} else if len(o.insets) < mostInsets && box.W >= narrowest*o.width && box.Y+box.H > margin*o.height && box.Y < (1-margin)*o.height {
		o.insets = append(o.insets, box)
	}
	o.pictured += box.W * box.H
}

// readMode looks at the first few pieces of text, since a stamp may come before a scanner's hidden layer.
func (o *objects) readMode(text references.FPDF_PAGEOBJECT) error {
	const sampled = 8
	if o.texts++; o.texts > sampled {
		return nil
	}
	mode, err := o.FPDFTextObj_GetTextRenderMode(&requests.FPDFTextObj_GetTextRenderMode{PageObject: text})
	if err == nil && mode.TextRenderMode == enums.FPDF_TEXTRENDERMODE_INVISIBLE {
		o.hiddenText = true
	}
	return err
}

func matrixOf(m structs.FPDF_FS_MATRIX) matrix {
	return matrix{float64(m.A), float64(m.B), float64(m.C), float64(m.D), float64(m.E), float64(m.F)}
}

func (o *objects) readForm(form references.FPDF_PAGEOBJECT, toPage matrix) error {
	count, err := o.FPDFFormObj_CountObjects(&requests.FPDFFormObj_CountObjects{PageObject: form})
	if err != nil {
		return err
	}
	for i := 0; i < count.Count && o.looks < mostLooks; i++ {
		object, err := o.FPDFFormObj_GetObject(&requests.FPDFFormObj_GetObject{PageObject: form, Index: uint64(i)})
		if err != nil {
			return err
		}
		if err := o.read(object.PageObject, toPage); err != nil {
			return err
		}
	}
	return nil
}

// readPath takes for rules the straight sides of a stroked path, and the thin shapes in a filled one.
func (o *objects) readPath(path references.FPDF_PAGEOBJECT, toPage matrix) error {
	mode, err := o.FPDFPath_GetDrawMode(&requests.FPDFPath_GetDrawMode{PageObject: path})
	if err != nil {
		return err
	}
	count, err := o.FPDFPath_CountSegments(&requests.FPDFPath_CountSegments{PageObject: path})
	if err != nil {
		return err
	}
	var last, shape layout.Box
	endShape := func() {
		if !mode.Stroke && min(shape.W, shape.H) <= thickestRule && shape != (layout.Box{}) {
			o.rules = append(o.rules, shape)
		}
	}
	for i := 0; i < count.Count && o.looks < mostLooks; i++ {
		kind, point, err := o.segment(path, i, toPage)
		switch side := layout.Union(last, point); {
		case err != nil:
			return err
		case kind == enums.FPDF_SEGMENT_MOVETO:
			endShape()
			shape = point
		case kind == enums.FPDF_SEGMENT_BEZIERTO:
			o.curves += count.Count - i
			return nil
		case mode.Stroke && min(side.W, side.H) < 1:
			o.rules = append(o.rules, side)
		}
		last, shape = point, layout.Union(shape, point)
	}
	endShape()
	return nil
}

func (o *objects) segment(path references.FPDF_PAGEOBJECT, index int, toPage matrix) (enums.FPDF_SEGMENT, layout.Box, error) {
	o.looks++
	segment, err := o.FPDFPath_GetPathSegment(&requests.FPDFPath_GetPathSegment{PageObject: path, Index: index})
	if err != nil {
		return 0, layout.Box{}, err
	}
	kind, err := o.FPDFPathSegment_GetType(&requests.FPDFPathSegment_GetType{PathSegment: segment.PathSegment})
	if err != nil {
		return 0, layout.Box{}, err
	}
	point, err := o.FPDFPathSegment_GetPoint(&requests.FPDFPathSegment_GetPoint{PathSegment: segment.PathSegment})
	if err != nil {
		return 0, layout.Box{}, err
	}
	x, y := toPage.point(float64(point.X), float64(point.Y))
	return kind.Type, layout.Box{X: x, Y: y}, nil
}
