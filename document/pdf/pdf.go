// Package pdf reads PDF files with PDFium, which runs inside the process as
// WebAssembly. Scanned pages go to OCR.
package pdf

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/png"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/document/internal/layout"
	"github.com/proviso/proviso/document/ocr"
	"github.com/proviso/proviso/invalid"
)

// Options configure a Reader. The zero value works, but starts slowly each time and reads no scans.
type Options struct {
	// CacheDir is where the compiled engine is kept. Only the user may be able to write to it.
	CacheDir string
	// OCR reads scanned pages.
	OCR *ocr.Engine
	// Notice is told why a wait is about to be long.
	Notice func(string)
}

func (o Options) notice(message string) {
	if o.Notice != nil {
		o.Notice(message)
	}
}

// Reader reads PDF files. It starts its engine on first use and is safe for concurrent use.
type Reader struct {
	options       Options
	text, display engine
}

// New returns a Reader. Close it to free the engine.
func New(options Options) *Reader {
	return &Reader{options: options, text: engine{font: fallbackFont}, display: engine{font: displayFont}}
}

// Close frees the engine. No call may be under way.
func (r *Reader) Close() error { return errors.Join(r.text.close(), r.display.close()) }

// Read reads a PDF. Boxes are in points. A page that shows more than could be read says so in Page.Unread.
func (r *Reader) Read(ctx context.Context, data []byte) (*document.Document, error) {
	f, err := r.text.open(ctx, r.options, data)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	pages := make([]layout.Page, f.pages)
	scans := newScanner(r.options)
	for i := 0; i < len(pages) && ctx.Err() == nil; i++ {
		content, err := f.content(i)
		if _, refused := errors.AsType[*invalid.Error](err); refused {
			return nil, errors.Join(err, scans.wait(ctx))
		} else if err != nil {
			pages[i].Info.Unread = "the page is damaged: open the PDF in a viewer and print it to a new one"
			continue
		}
		pages[i] = content.layout()
		if content.whyIncomplete() != "" {
			scans.scan(ctx, f, i, &pages[i], content)
		} else {
			scans.scanInsets(ctx, f, i, &pages[i], content)
		}
	}
	if err := scans.wait(ctx); err != nil {
		return nil, err
	}
	doc := layout.Document(pages)
	doc.Omitted = scans.omitted
	return doc, nil
}

// PageImage returns a page, counted from 1, as a PNG image for people to look at.
func (r *Reader) PageImage(ctx context.Context, data []byte, page int) ([]byte, error) {
	const dotsPerInch = 150
	f, err := r.display.open(ctx, r.options, data)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	if page < 1 || page > f.pages {
		return nil, invalid.Field("page", "the PDF has pages 1 to %d, not %d", f.pages, page)
	}
	picture, err := f.render(page-1, dotsPerInch)
	if err != nil {
		return nil, errDamaged()
	}
	return encode(picture)
}

func encode(picture image.Image) ([]byte, error) {
	var encoded bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&encoded, picture)
	return encoded.Bytes(), err
}
