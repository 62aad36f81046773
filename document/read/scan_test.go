package read_test

import (
	"bytes"
	"image"
	"image/png"
	"os/exec"
	"strings"
	"testing"

	. "github.com/proviso/proviso/document/documenttest"
	"github.com/proviso/proviso/document/read"
)

const printed = "The Buyer shall reject the goods within 14 days\nafter delivery, or is deemed to accept them."

// photograph returns a picture of a page, and its PNG file.
func photograph(t *testing.T, p *Page) (image.Image, []byte) {
	t.Helper()
	file, err := reader.PageImage(t.Context(), "a.pdf", PDF(p), 1)
	if err != nil || file.MediaType != "image/png" {
		t.Fatal(file.MediaType, err)
	}
	picture, err := png.Decode(bytes.NewReader(file.Data))
	if err != nil {
		t.Fatal(err)
	}
	return picture, file.Data
}

func needTesseract(t *testing.T) {
	t.Helper()
	if out, _ := exec.Command("tesseract", "--list-langs").Output(); !strings.Contains(string(out), "\neng") {
		t.Skip("needs Tesseract with English")
	}
}

func TestScansWithoutTesseractAreNamed(t *testing.T) {
	picture, file := photograph(t, page().Lines(printed))
	blank, _ := photograph(t, page())
	t.Setenv("PATH", t.TempDir())
	bare := read.New(read.Options{})
	defer bare.Close()
	doc, err := bare.Read(t.Context(), "a.pdf", PDF(
		page().Lines("1. Goods"),
		page().Scan(picture),
		page().Scan(picture).Text(Margin, 30, "Signed electronically, envelope 1234-5678-9012-3456-7890-1234-5678-9012").Text(290, 800, "3"),
		page(),
		page().Scan(blank),
		page().Scan(picture).Lines(strings.Repeat("A line over a watermark.\n", 8)),
		page().Draw("BT /Han 10 Tf 72 700 Td <E001E002E003E004> Tj ET"),
		page().Scan(blank).Text(290, 800, "Page 8 of 8"),
	))
	if err != nil {
		t.Fatal(err)
	}
	for i, unread := range []bool{false, true, true, false, false, false, true, false} {
		if got := doc.Pages[i].Unread; strings.Contains(got, "Tesseract is not on PATH") != unread {
			t.Errorf("page %d: %q", i+1, got)
		}
	}
	if doc, err := bare.Read(t.Context(), "a.png", file); err != nil || len(doc.Unread()) != 1 {
		t.Errorf("an image gives %+v, %v", doc, err)
	}
}

func TestScansAreRecognised(t *testing.T) {
	needTesseract(t)
	picture, file := photograph(t, page().Lines(printed))
	for name, data := range map[string][]byte{"a.pdf": PDF(page().Lines("1. Goods"), page().Scan(picture)), "a.png": file} {
		doc := mustRead(t, name, data)
		last := doc.Pages[len(doc.Pages)-1]
		if !strings.Contains(last.Of(doc.Text), "within 14 days") || !last.OCR || len(doc.Unread()) > 0 {
			t.Fatalf("%s gives %q, %+v", name, doc.Text, doc.Pages)
		}
		if x := last.Runs[0].Box.X / last.Width * Width; x < Margin-3 || x > Margin+3 {
			t.Errorf("%s: the text starts at %g points", name, x)
		}
	}
}

func TestAScannersOwnTextLayerCountsAsOCR(t *testing.T) {
	picture, _ := photograph(t, page().Lines(printed))
	doc := mustRead(t, "a.pdf", PDF(page().Scan(picture).Draw("3 Tr").Lines(strings.Repeat(printed+"\n", 5))))
	if !doc.Pages[0].OCR || len(doc.Unread()) > 0 || strings.Count(doc.Text, "within 14 days") != 5 {
		t.Errorf("got %q, %+v", doc.Text, doc.Pages)
	}
}

func TestMissingLanguageIsNamed(t *testing.T) {
	needTesseract(t)
	_, file := photograph(t, page().Lines(printed))
	doc, err := read.New(read.Options{Languages: "eng+none"}).Read(t.Context(), "a.png", file)
	if err != nil || !strings.Contains(doc.Pages[0].Unread, `"none" language data`) {
		t.Errorf("got %+v, %v", doc, err)
	}
}

func TestFontsThatNameTheWrongCharactersAreNotBelieved(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	bare := read.New(read.Options{})
	defer bare.Close()
	doc, err := bare.Read(t.Context(), "a.pdf", PDF(
		page().Lines("\ue001 "+printed),
		page().Lines(strings.Repeat("Wkh Exbhu vkdoo uhmhfw wkh jrrgv zlwklq 47 gdbv\n", 6)),
		page().Lines(strings.Replace(printed, "14", "\ue001\ue004", 1)),
	))
	if err != nil {
		t.Fatal(err)
	}
	for i, unread := range []bool{false, true, true} {
		if got := doc.Pages[i].Unread; strings.Contains(got, "fonts") != unread {
			t.Errorf("page %d: %q", i+1, got)
		}
	}
}
