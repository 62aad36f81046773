package pdf

import (
	"bytes"
	"image"
	"slices"

	"github.com/proviso/proviso/document/internal/layout"
)

// showsMore reports whether a page has more ink than specks, a pale watermark, its logos and its own text account for.
func (c *content) showsMore(picture *image.Gray) bool {
	const dark, oneIn = 200, 20_000 // less than one word takes
	rest := *picture
	rest.Pix = slices.Clone(picture.Pix)
	for _, logo := range c.logos {
		c.erase(&rest, logo)
	}
	if !c.hiddenText {
		c.eraseWords(&rest)
	}
	inked := 0
	for _, shade := range rest.Pix {
		if shade < dark {
			inked++
		}
	}
	return inked*oneIn >= len(rest.Pix)
}

// dropBackgrounds leaves out the insets that the page's own text is printed over, or was recognised from.
// Those with much text over them are watermarks, and are known on later pages by their place.
func (c *content) dropBackgrounds(watermarks map[layout.Box]bool) {
	const mostBytesOver = 400 // of a stamp, or of blanks that were typed in
	c.insets = slices.DeleteFunc(c.insets, func(inset layout.Box) bool {
		area, over := pixels(inset, 1), 0
		for i := 0; i < len(c.words) && over <= mostBytesOver; i++ {
			if pixels(c.words[i].Place, 1).Overlaps(area) {
				over += len(c.words[i].Text)
			}
		}
		if over > mostBytesOver && inset.W*inset.H < c.width*c.height/2 { // the place of a whole page says nothing
			watermarks[inset] = true
		}
		return watermarks[inset] || over > mostBytesOver || over > 0 && c.hiddenText
	})
}

// insetsOf returns a rendered page with nothing on it but its insets.
func (c *content) insetsOf(picture *image.Gray) *image.Gray {
	insets := &image.Gray{Pix: bytes.Repeat([]byte{0xFF}, len(picture.Pix)), Stride: picture.Stride, Rect: picture.Rect}
	for _, inset := range c.insets {
		area := c.area(picture, inset)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			copy(row(insets, area, y), row(picture, area, y))
		}
	}
	c.eraseWords(insets)
	return insets
}

func (c *content) eraseWords(picture *image.Gray) {
	for _, w := range c.words {
		c.erase(picture, w.Place)
	}
}

func (c *content) erase(picture *image.Gray, box layout.Box) {
	area := c.area(picture, box)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		shades := row(picture, area, y)
		for x := range shades {
			shades[x] = 0xFF
		}
	}
}

// area returns the pixels of the rendered page that a box covers, with a little to spare.
func (c *content) area(picture *image.Gray, box layout.Box) image.Rectangle {
	return pixels(box, float64(picture.Rect.Dx())/c.width).Inset(-2).Intersect(picture.Rect)
}

func pixels(box layout.Box, scale float64) image.Rectangle {
	return image.Rect(int(box.X*scale), int(box.Y*scale), int((box.X+box.W)*scale), int((box.Y+box.H)*scale))
}

func row(picture *image.Gray, area image.Rectangle, y int) []uint8 {
	return picture.Pix[picture.PixOffset(area.Min.X, y):picture.PixOffset(area.Max.X, y)]
}
