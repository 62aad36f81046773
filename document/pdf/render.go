package pdf

import (
	"errors"
	"image"
	"math"
	"slices"

	"github.com/klippa-app/go-pdfium/requests"
)

// render draws a page at the given resolution, or a lower one if the sheet is very large.
func (f *file) render(index, dotsPerInch int) (*image.RGBA, error) {
	const mostPixels, pointsPerInch = 20e6, 72
	page := requests.Page{ByIndex: &requests.PageByIndex{Document: f.document, Index: index}}
	size, err := f.GetPageSize(&requests.GetPageSize{Page: page})
	if err != nil {
		return nil, err
	}
	scale := min(float64(dotsPerInch)/pointsPerInch, math.Sqrt(mostPixels/(size.Width*size.Height)))
	rendered, err := f.RenderPageInPixels(&requests.RenderPageInPixels{
		Page: page, Width: max(int(size.Width*scale), 1), Height: max(int(size.Height*scale), 1),
	})
	if err != nil {
		return nil, err
	}
	defer rendered.Cleanup()
	drawn, ok := rendered.Result.RenderedImage.(*image.RGBA)
	if !ok {
		return nil, errors.New("the PDF engine drew no colour image")
	}
	picture := *drawn
	picture.Pix = slices.Clone(picture.Pix) // the original lies in the engine's memory
	return &picture, nil
}

func grey(picture *image.RGBA) *image.Gray {
	result := image.NewGray(picture.Rect)
	for y := range picture.Rect.Dy() {
		from, to := picture.Pix[y*picture.Stride:], result.Pix[y*result.Stride:]
		for x := range picture.Rect.Dx() {
			r, g, b, a := int(from[4*x]), int(from[4*x+1]), int(from[4*x+2]), int(from[4*x+3])
			to[x] = uint8(((3*r+6*g+b)/10*a + 255*(255-a)) / 255)
		}
	}
	return result
}
