package documenttest

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"image"
	"image/draw"
	"strings"
)

// The sheet is A4. All places are in points from its top left corner.
const (
	Width, Height = 595, 842
	// Margin is where Lines starts, and Leading how far apart it sets them.
	Margin, Leading = 72, 14
	fontSize        = 10
)

// Page is a page of a PDF, in 10-point type. Latin letters are Courier, 6 points
// wide. Chinese characters are 10 points wide and drawn one by one in a font
// that is not embedded, as a scanner writes its text layer.
type Page struct {
	content bytes.Buffer
	picture *image.Gray
	// Entries are further entries of the page's dictionary, such as "/Rotate 90".
	Entries string
}

// Text draws a line whose baseline starts at x, y.
func (p *Page) Text(x, y float64, text string) *Page {
	for text != "" {
		latin := strings.IndexFunc(text+"字", func(r rune) bool { return r > '~' })
		if latin > 0 {
			p.Draw(fmt.Sprintf("BT /Latin %d Tf %g %g Td <%X> Tj ET", fontSize, x, Height-y, text[:latin]))
			x, text = x+0.6*fontSize*float64(latin), text[latin:]
			continue
		}
		r := []rune(text)[0]
		p.Draw(fmt.Sprintf("BT /Han %d Tf %g %g Td <%04X> Tj ET", fontSize, x, Height-y, r))
		x, text = x+fontSize, text[len(string(r)):]
	}
	return p
}

// Lines draws the lines of text one below the other, from the top margin.
func (p *Page) Lines(text string) *Page { return p.Column(Margin, 2*Margin, text) }

// Column draws the lines of text one below the other, from x, y.
func (p *Page) Column(x, y float64, text string) *Page {
	for i, line := range strings.Split(text, "\n") {
		p.Text(x, y+float64(i*Leading), line)
	}
	return p
}

// Rule draws a straight line.
func (p *Page) Rule(x0, y0, x1, y1 float64) *Page {
	return p.Draw(fmt.Sprintf("0.5 w %g %g m %g %g l S", x0, Height-y0, x1, Height-y1))
}

// Scan covers the page with a picture.
func (p *Page) Scan(picture image.Image) *Page { return p.Picture(picture, 0, Height) }

// Picture draws the page's one picture across it, from top downwards.
func (p *Page) Picture(picture image.Image, top, height float64) *Page {
	p.picture = image.NewGray(picture.Bounds())
	draw.Draw(p.picture, picture.Bounds(), picture, picture.Bounds().Min, draw.Src)
	return p.Draw(fmt.Sprintf("q %d 0 0 %g 0 %g cm /Scan Do Q", Width, height, Height-top-height))
}

// Draw adds PDF operators as they stand. The fonts are /Latin and /Han.
func (p *Page) Draw(operators string) *Page {
	p.content.WriteString(operators + "\n")
	return p
}

// Fonts is the resource entry that names the two fonts.
const Fonts = `/Font<</Latin<</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding/WinAnsiEncoding>>` +
	`/Han<</Type/Font/Subtype/Type0/BaseFont/SimSun/Encoding/UniGB-UCS2-H/DescendantFonts[<</Type/Font/Subtype/CIDFontType2` +
	`/BaseFont/SimSun/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 4>>/DW 1000/FontDescriptor<</Type/FontDescriptor` +
	`/FontName/SimSun/Flags 6/FontBBox[0 -140 1000 860]/ItalicAngle 0/Ascent 860/Descent -140/CapHeight 860/StemV 80>>>>]>>>>`

// PDF returns a file of the given pages.
func PDF(pages ...*Page) []byte { return File{Pages: pages}.Bytes() }

// File is a PDF with more in it than pages.
type File struct {
	Pages []*Page
	// Objects are numbered from 3, for Page.Entries to refer to.
	Objects []string
	// Trailer holds further entries of the trailer.
	Trailer string
}

// Bytes returns the file.
func (f File) Bytes() []byte {
	objects := append([]string{"<</Type/Catalog/Pages 2 0 R>>", ""}, f.Objects...)
	add := func(object string) string {
		objects = append(objects, object)
		return fmt.Sprintf("%d 0 R ", len(objects))
	}
	var kids strings.Builder
	for _, page := range f.Pages {
		resources := Fonts
		if p := page.picture; p != nil {
			resources += "/XObject<</Scan " + add(Stream(fmt.Sprintf("/Subtype/Image/Width %d/Height %d/ColorSpace/DeviceGray/BitsPerComponent 8",
				p.Rect.Dx(), p.Rect.Dy()), p.Pix)) + ">>"
		}
		kids.WriteString(add(fmt.Sprintf("<</Type/Page/Parent 2 0 R/MediaBox[0 0 %d %d]/Resources<<%s>>/Contents %s%s>>",
			Width, Height, resources, add(Stream("", page.content.Bytes())), page.Entries)))
	}
	objects[1] = fmt.Sprintf("<</Type/Pages/Count %d/Kids[%s]>>", len(f.Pages), kids.String())

	file := []byte("%PDF-1.7\n")
	table := fmt.Appendf(nil, "xref\n0 %d\n0000000000 65535 f \n", len(objects)+1)
	for i, object := range objects {
		table = fmt.Appendf(table, "%010d 00000 n \n", len(file))
		file = fmt.Appendf(file, "%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	return fmt.Appendf(file, "%strailer\n<</Size %d/Root 1 0 R%s>>\nstartxref\n%d\n%%%%EOF\n", table, len(objects)+1, f.Trailer, len(file))
}

// Stream returns a stream object with the given entries.
func Stream(entries string, data []byte) string {
	var compressed bytes.Buffer
	if len(data) < 4096 { // a compressor costs more to set up than such a stream to write
		return fmt.Sprintf("<<%s/Length %d>>\nstream\n%s\nendstream", entries, len(data), data)
	}
	w := zlib.NewWriter(&compressed)
	_, err := w.Write(data)
	must(err)
	must(w.Close())
	return fmt.Sprintf("<<%s/Filter/FlateDecode/Length %d>>\nstream\n%s\nendstream", entries, compressed.Len(), &compressed)
}
