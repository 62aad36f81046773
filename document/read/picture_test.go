package read_test

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"slices"
	"strings"
	"testing"

	. "github.com/proviso/proviso/document/documenttest"
	"github.com/proviso/proviso/document/read"
)

const (
	typed  = "1. The Seller delivers the goods that the order describes, at its own cost and risk."
	pasted = "2. The Buyer shall examine and may reject the goods within 14 days\nafter their delivery, and is otherwise deemed to have accepted them."
)

// clipping returns the strip of a page that holds its first lines, 120 points high.
func clipping(t *testing.T, p *Page) image.Image {
	t.Helper()
	whole, _ := photograph(t, p)
	size := whole.Bounds().Size()
	strip := image.NewGray(image.Rect(0, 0, size.X, size.Y*120/Height))
	draw.Draw(strip, strip.Rect, whole, image.Pt(0, size.Y*120/Height), draw.Src)
	return strip
}

// withPicture returns a page of text with a picture in it, in each form that a picture takes.
func withPicture(t *testing.T, picture image.Image) map[string][]byte {
	t.Helper()
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, picture); err != nil {
		t.Fatal(err)
	}
	const drawing = `<w:p><w:r><w:drawing><extent cx="6000000" cy="1200000"/><blip r:embed="p"/></w:drawing></w:r></w:p>`
	return map[string][]byte{
		"a.pdf":      PDF(page().Lines(typed).Picture(picture, 200, 120)),
		"a.docx":     wordWith(drawing, encoded.Bytes()),
		"cell.docx":  wordWith("<w:tbl><w:tr><w:tc>"+drawing+"</w:tc></w:tr></w:tbl>", encoded.Bytes()),
		"shape.docx": wordWith(`<w:p><w:r><w:pict><shape style="width:415.3pt;height:1in"><imagedata r:id="p"/></shape></w:pict></w:r></w:p>`, encoded.Bytes()),
	}
}

func wordWith(xml string, picture []byte) []byte {
	return Word{Body: Paragraphs(typed) + xml, Parts: map[string][]byte{
		"word/_rels/document.xml.rels": []byte(`<Relationships><Relationship Id="p" Type="image" Target="media/1"/></Relationships>`),
		"word/media/1":                 picture,
	}}.Bytes()
}

func TestAClausePastedAsAPictureIsRead(t *testing.T) {
	needTesseract(t)
	files := withPicture(t, clipping(t, page().Lines(pasted)))
	for _, name := range []string{"a.pdf", "a.docx"} {
		doc := mustRead(t, name, files[name])
		if !strings.HasPrefix(doc.Text, typed) || !slices.Contains(strings.Fields(doc.Text), "14") || !doc.Pages[0].OCR {
			t.Errorf("%s gives %q", name, doc.Text)
		}
	}
}

func TestPicturesWithoutTesseract(t *testing.T) {
	barcode := page()
	for x := 100.0; x < 500; x += 3 {
		barcode.Rule(x, 130, x, 230)
	}
	type outcome struct{ unread, omitted int }
	pictures := map[outcome]image.Image{
		{unread: 1}:  clipping(t, page().Lines(pasted)),
		{omitted: 1}: clipping(t, page().Lines(strings.Repeat("Pump room number\n", 6))),
		{}:           clipping(t, barcode),
	}
	t.Setenv("PATH", t.TempDir())
	bare := read.New(read.Options{})
	defer bare.Close()
	for want, picture := range pictures {
		for name, data := range withPicture(t, picture) {
			doc, err := bare.Read(t.Context(), name, data)
			if err != nil {
				t.Fatal(err)
			}
			if got := (outcome{len(doc.Unread()), doc.Omitted}); got != want {
				t.Errorf("%s: got %+v, want %+v", name, got, want)
			}
		}
	}
}

func TestWhatCannotBeOpenedIsCounted(t *testing.T) {
	for name, data := range map[string][]byte{
		"metafile.docx": wordWith(`<w:p><w:r><w:drawing><extent cx="6000000" cy="900000"/><blip r:embed="p"/></w:drawing></w:r></w:p>`, []byte("EMF")),
		"linked.docx":   wordWith(`<w:p><w:r><w:drawing><extent cx="6000000" cy="900000"/><blip r:link="x"/></w:drawing></w:r></w:p>`, nil),
		"attached.docx": wordWith(`<w:p><w:r><w:object><OLEObject ProgID="Excel.Sheet.12"/></w:object><w:object><OLEObject ProgID="Equation.3"/></w:object></w:r></w:p>`, nil),
		"a.html":        []byte(`<p>Terms</p><img src="logo.png" width="40"><table><tr><td><img src="terms.png"></table>`),
		"a.md":          []byte("# Terms\n\n![](terms.png)"),
	} {
		if doc := mustRead(t, name, data); doc.Omitted != 1 {
			t.Errorf("%s: %d omitted", name, doc.Omitted)
		}
	}
}

func TestOneLineOfPrintIsEnough(t *testing.T) {
	line := clipping(t, page().Lines("The Buyer may reject the goods within 14 days from delivery."))
	t.Setenv("PATH", t.TempDir())
	if doc, err := read.New(read.Options{}).Read(t.Context(), "a.docx", withPicture(t, line)["a.docx"]); err != nil || len(doc.Unread()) != 1 {
		t.Errorf("got %+v, %v", doc, err)
	}
}
