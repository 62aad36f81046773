package pdf

import (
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
	picture := *rendered.Result.Image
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

// showsMore reports whether a page has more ink than specks, a pale watermark, its logos and its own text account for.
func (c *content) showsMore(picture *image.Gray) bool {
	const dark, oneIn = 200, 20_000 // less than one word takes
	shades := slices.Clone(picture.Pix)
	scale := float64(picture.Rect.Dx()) / c.width
	known := slices.Clone(c.logos)
	if !c.hiddenText {
		for _, w := range c.words {
			known = append(known, w.Place)
		}
	}
	for _, box := range known {
		area := image.Rect(int(box.X*scale), int(box.Y*scale), int((box.X+box.W)*scale), int((box.Y+box.H)*scale)).Inset(-2).Intersect(picture.Rect)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				shades[y*picture.Stride+x] = 0xFF
			}
		}
	}
	inked := 0
	for _, shade := range shades {
		if shade < dark {
			inked++
		}
	}
	return inked*oneIn >= len(shades)
}
