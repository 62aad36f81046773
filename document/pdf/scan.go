package pdf

import (
	"context"
	"image"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/proviso/proviso/document/internal/layout"
	"github.com/proviso/proviso/document/ocr"
)

// scanner sends the pages of one file to OCR while the engine goes on to the next.
type scanner struct {
	Options
	jobs    errgroup.Group
	started int
}

func newScanner(options Options) *scanner {
	s := &scanner{Options: options}
	s.jobs.SetLimit(runtime.GOMAXPROCS(0))
	return s
}

// scan marks a page as unread, and leaves it so unless its image turns out to be blank or readable.
func (s *scanner) scan(ctx context.Context, f *file, index int, page *layout.Page, c *content) {
	const dotsPerInch, longWait = 300, 4
	page.Info.Unread = c.whyIncomplete()
	picture, err := f.render(index, dotsPerInch)
	if err != nil {
		return
	}
	shades := grey(picture)
	switch {
	case !c.garbled() && !c.showsMore(shades):
		page.Info.Unread = ""
		return
	case s.OCR == nil:
		return
	case s.OCR.Unavailable() != "":
		page.Info.Unread += ", but " + s.OCR.Unavailable()
		return
	}
	if s.started++; s.started == longWait {
		s.notice("Reading scanned pages with OCR, which takes a few seconds for each.")
	}
	engine := s.OCR
	if s.started == 1 { // the first page shows which language to try first on the others
		s.OCR = engine.Expecting(recognise(ctx, engine, shades, page, c))
		return
	}
	s.jobs.Go(func() error {
		recognise(ctx, engine, shades, page, c)
		return nil
	})
}

// wait returns when every page has been read, with the context's error if that cut the work short.
func (s *scanner) wait(ctx context.Context) error {
	_ = s.jobs.Wait() // a job that fails leaves its page unread
	return ctx.Err()
}

// recognise replaces a page by what OCR reads, if that is clearly more than the page's own text.
func recognise(ctx context.Context, engine *ocr.Engine, picture image.Image, page *layout.Page, c *content) *ocr.Scan {
	const margin = 20
	encoded, err := encode(picture)
	if err != nil {
		return nil
	}
	scans, err := engine.Recognise(ctx, encoded)
	if err != nil {
		page.Info.Unread += ", but " + err.Error()
		return nil
	}
	switch scan := &scans[0]; {
	case scan.Unread != "":
		page.Info.Unread = scan.Unread
	case c.garbled() || c.characters == 0 || scan.Characters() > c.characters+c.characters/5+margin:
		*page = scan.Page(c.width / scan.Width)
	default:
		page.Info.Unread = ""
	}
	return &scans[0]
}
