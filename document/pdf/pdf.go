// Package pdf reads PDF files with PDFium, which runs inside the process as
// WebAssembly. Scanned pages go to OCR.
package pdf

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/png"
	"runtime"

	"golang.org/x/sync/errgroup"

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
	scans, scanning := errgroup.WithContext(ctx)
	scans.SetLimit(runtime.GOMAXPROCS(0))
	for i := 0; i < len(pages) && scanning.Err() == nil; i++ {
		content, err := f.content(i)
		if _, refused := errors.AsType[*invalid.Error](err); refused {
			return nil, errors.Join(err, scans.Wait())
		} else if err != nil {
			pages[i].Info.Unread = "the page is damaged: open the PDF in a viewer and print it to a new one"
			continue
		}
		pages[i] = content.layout()
		if content.whyIncomplete() != "" {
			if job := r.scan(scanning, f, i, &pages[i], content); job != nil {
				scans.Go(job)
			}
		}
	}
	if err := errors.Join(scans.Wait(), ctx.Err()); err != nil {
		return nil, err
	}
	return layout.Document(pages), nil
}

// scan marks a page as unread, and returns the job that will read its image instead, if there can be one.
func (r *Reader) scan(ctx context.Context, f *file, index int, page *layout.Page, content *content) func() error {
	const dotsPerInch = 300
	page.Info.Unread = content.whyIncomplete()
	picture, err := f.render(index, dotsPerInch)
	switch {
	case err != nil:
		return nil
	case content.characters == 0 && isBlank(picture):
		page.Info.Unread = ""
		return nil
	case r.options.OCR == nil:
		return nil
	case r.options.OCR.Unavailable() != "":
		page.Info.Unread += ", but " + r.options.OCR.Unavailable()
		return nil
	}
	return func() error {
		encoded, err := encode(grey(picture))
		if err != nil {
			return err
		}
		scans, err := r.options.OCR.Recognise(ctx, encoded)
		if err != nil {
			return ctx.Err() // anything else leaves the page unread
		}
		content.choose(page, &scans[0])
		return nil
	}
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
