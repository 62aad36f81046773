package pdf

import (
	"context"
	"image"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/proviso/proviso/document/internal/layout"
	"github.com/proviso/proviso/document/internal/picture"
	"github.com/proviso/proviso/document/ocr"
)

const ocrDotsPerInch = 300

// scanner sends the pages of one file to OCR while the engine goes on to the next.
type scanner struct {
	Options
	jobs    errgroup.Group
	started int
	// omitted counts the diagrams whose words were not read.
	omitted int
	// backgrounds holds the places of watermarks.
	backgrounds map[layout.Box]bool
}

func newScanner(options Options) *scanner {
	s := &scanner{Options: options, backgrounds: map[layout.Box]bool{}}
	s.jobs.SetLimit(runtime.GOMAXPROCS(0))
	return s
}

// scan marks a page as unread, and leaves it so unless its image turns out to be blank or readable.
func (s *scanner) scan(ctx context.Context, f *file, index int, page *layout.Page, c *content) {
	page.Info.Unread = c.whyIncomplete()
	rendered, err := f.render(index, ocrDotsPerInch)
	if err != nil {
		return
	}
	shades := grey(rendered)
	if !c.garbled && !c.showsMore(shades) {
		page.Info.Unread = ""
		return
	}
	s.start(ctx, shades, page, func(scan *ocr.Scan) {
		const margin = 20
		if c.garbled || c.characters == 0 || scan.Characters() > c.characters+c.characters/5+margin {
			*page = scan.Page(c.width / scan.Width)
		}
	})
}

// scanInsets adds to a page of text what its pictures say, such as a clause that was pasted as one.
func (s *scanner) scanInsets(ctx context.Context, f *file, index int, page *layout.Page, c *content) {
	const glanceDotsPerInch = 100
	if c.dropBackgrounds(s.backgrounds); len(c.insets) == 0 {
		return
	}
	writing := picture.Captions
	if rough, err := f.render(index, glanceDotsPerInch); err == nil {
		writing = picture.Glance(c.insetsOf(grey(rough)))
	}
	if writing == picture.Captions {
		s.omitted++
	}
	if writing != picture.Prose {
		return
	}
	page.Info.Unread = "a picture on it shows text, so it needs OCR"
	rendered, err := f.render(index, ocrDotsPerInch)
	if err != nil {
		return
	}
	s.start(ctx, c.insetsOf(grey(rendered)), page, func(scan *ocr.Scan) {
		for _, w := range scan.Words(c.width / scan.Width) {
			w.Box = c.toUpright.box(w.Box)
			c.words = append(c.words, w)
		}
		*page = c.layout()
		page.Info.OCR = true
	})
}

// start sends the image of an unread page to OCR. If it can be read, the page is unread no more and use is called.
func (s *scanner) start(ctx context.Context, shades image.Image, page *layout.Page, use func(*ocr.Scan)) {
	const longWait = 4
	switch {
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
		s.OCR = engine.Expecting(recognise(ctx, engine, shades, page, use))
		return
	}
	s.jobs.Go(func() error {
		recognise(ctx, engine, shades, page, use)
		return nil
	})
}

// wait returns when every page has been read, with the context's error if that cut the work short.
func (s *scanner) wait(ctx context.Context) error {
	_ = s.jobs.Wait() // a job that fails leaves its page unread
	return ctx.Err()
}

func recognise(ctx context.Context, engine *ocr.Engine, shades image.Image, page *layout.Page, use func(*ocr.Scan)) *ocr.Scan {
	encoded, err := encode(shades)
	if err != nil {
		return nil
	}
	scans, err := engine.Recognise(ctx, encoded)
	if err != nil {
		page.Info.Unread += ", but " + err.Error()
		return nil
	}
	if page.Info.Unread = scans[0].Unread; page.Info.Unread == "" {
		use(&scans[0])
	}
	return &scans[0]
}
