package picture

import "image"

// shadeAt returns how light a pixel is on white paper, from 0 to 255.
func shadeAt(picture image.Image, x, y int) uint8 {
	if grey, ok := picture.(*image.Gray); ok {
		return grey.GrayAt(x, y).Y
	}
	r, g, b, a := picture.At(x, y).RGBA()
	return uint8(((3*r+6*g+b)/10 + 0xFFFF - a) >> 8)
}

// Writing is how much text a picture shows.
type Writing int

// The amounts of writing.
const (
	// NoWriting is a photograph, a seal, a signature, a barcode or a short formula.
	NoWriting Writing = iota
	// Captions are the scattered words of a diagram, of which OCR makes little.
	Captions
	// Prose is whole lines.
	Prose
)

// Glance tells how much text a picture shows, far sooner than OCR could. A line
// of print is a low band of rows that each cross many strokes, about eight to a word.
func Glance(picture image.Image) Writing {
	const widest = 1600                                                  // pixels that are looked at in a row
	const inACaption, inALine, inASentence, inADiagram = 16, 55, 80, 110 // strokes
	bounds := picture.Bounds()
	step := bounds.Dx()/widest + 1
	lowest, tallest := 4, bounds.Dx()/step/12
	var all, inLines, rows, most int
	for y := bounds.Min.Y; y < bounds.Max.Y+step && inLines < inASentence; y += step {
		if n := strokes(picture, y, step); n >= inACaption {
			rows, most = rows+1, max(most, n)
			continue
		}
		if lowest <= rows && rows <= tallest {
			if all += most; most >= inALine {
				inLines += most
			}
		}
		rows, most = 0, 0
	}
	switch {
	case inLines >= inASentence:
		return Prose
	case all >= inADiagram:
		return Captions
	}
	return NoWriting
}

// strokes counts the marks along a row that stand out sharply from what is beside them.
func strokes(picture image.Image, y, step int) int {
	const contrast = 70
	bounds := picture.Bounds()
	if y >= bounds.Max.Y {
		return 0
	}
	count, inked, extreme := 0, false, 0
	for x := bounds.Min.X; x < bounds.Max.X; x += step {
		shade := int(shadeAt(picture, x, y))
		change := shade - extreme
		if inked {
			change = -change
		}
		if change > 0 {
			extreme = shade
		} else if change < -contrast {
			if inked, extreme = !inked, shade; inked {
				count++
			}
		}
	}
	return count
}
