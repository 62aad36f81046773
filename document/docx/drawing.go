package docx

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/document/internal/picture"
	"github.com/proviso/proviso/invalid"
)

// drawing is a picture and the size at which it is shown.
type drawing struct {
	// part holds the image.
	part string
	// width and height are in centimetres.
	width, height float64
}

// readDrawing finds the text boxes, pictures and embedded files in a drawing, in only one of its alternative forms.
func (r *reader) readDrawing(c *cursor, p *paragraph, d *drawing) {
	const unitsInACentimetre, narrowest = 360_000, 5
	for e := range c.children() {
		switch e.name {
		case "txbxContent":
			p.after = r.readPieces(c, p.after)
		case "extent":
			d.width, d.height = float64(e.number("cx"))/unitsInACentimetre, float64(e.number("cy"))/unitsInACentimetre
		case "shape", "rect":
			d.width, d.height = styleLength(e.attr("style"), "width"), styleLength(e.attr("style"), "height")
			r.readDrawing(c, p, d)
		case "blip", "imagedata":
			r.pictures++
			if d.width >= narrowest {
				p.after = append(p.after, piece{drawing: &drawing{r.related.byID[e.attr("embed")+e.attr("id")], d.width, d.height}})
			}
		case "OLEObject": // a wide one is counted by its picture, and a narrow one is a file shown as an icon
			if d.width < narrowest && !strings.HasPrefix(e.attr("ProgID"), "Equation") {
				r.omitted++
			}
		case "Fallback":
		default:
			r.readDrawing(c, p, d)
		}
	}
}

// styleLength returns a length in centimetres from the style of an old-format shape, such as "width:415.3pt;height:2in".
func styleLength(style, name string) float64 {
	_, value, _ := strings.Cut(";"+strings.ReplaceAll(style, " ", ""), ";"+name+":")
	value, _, _ = strings.Cut(value, ";")
	for unit, centimetres := range map[string]float64{"pt": 2.54 / 72, "px": 2.54 / 96, "in": 2.54, "cm": 1, "mm": 0.1} {
		if figure, ok := strings.CutSuffix(value, unit); ok {
			length, _ := strconv.ParseFloat(figure, 64) // 0 if it is no number
			return length * centimetres
		}
	}
	return 0
}

// addPicture adds the text of a scanned page, or of a passage that was pasted as a picture.
func (r *reader) addPicture(b *document.Builder, d drawing) error {
	const pageWidth, pageHeight = 12, 15
	const smallestScan = 12 << 10 // bytes; less may be a frame or a background
	if !r.has(d.part) {
		r.omitted++
		return nil
	}
	if r.passedOver[d.part] {
		return nil
	}
	image, err := r.readAll(d.part)
	if err != nil {
		return err
	}
	if d.width > pageWidth && d.height > pageHeight && len(image) > smallestScan {
		return r.addScan(b, image, "a picture as large as a page was not read")
	}
	writing := picture.Captions // for all that is known of a metafile, as which Office pastes tables and diagrams
	if decoded, _, err := picture.Decode(image); err == nil {
		writing = picture.Glance(decoded)
	}
	if writing == picture.Prose {
		return r.addScan(b, image, "a picture with text in it was not read")
	}
	if writing == picture.Captions {
		r.omitted++
	}
	r.passedOver[d.part] = true
	return r.ctx.Err()
}

func (r *reader) addScan(b *document.Builder, image []byte, unread string) error {
	if r.recognise == nil {
		b.CurrentPage().Unread = unread
		return nil
	}
	scan, err := r.recognise(r.ctx, image)
	if _, bad := errors.AsType[*invalid.Error](err); bad {
		b.CurrentPage().Unread = fmt.Sprintf("%s: %v", unread, err)
		return nil
	} else if err != nil {
		return err
	}
	for _, page := range scan.Unread() {
		b.CurrentPage().Unread = unread + ": " + page.Unread
	}
	if scan.Text != "" {
		b.CurrentPage().OCR = true
		b.Add(document.Block{Text: strings.TrimSpace(scan.Text)})
	}
	return nil
}
