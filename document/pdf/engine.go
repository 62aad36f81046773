package pdf

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"testing/fstest"

	"github.com/klippa-app/go-pdfium"
	pdferrors "github.com/klippa-app/go-pdfium/errors"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
	"github.com/klippa-app/go-pdfium/webassembly"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"

	"github.com/proviso/proviso/document/internal/limit"
	"github.com/proviso/proviso/invalid"
)

// memoryPages caps each instance of the engine at 1 GB, in WebAssembly's pages of 64 KB.
const memoryPages = 1 << 30 >> 16

// engine is PDFium, compiled to WebAssembly, with one font installed and no access to the machine's files.
type engine struct {
	font  func() []byte
	mutex sync.Mutex
	pool  pdfium.Pool
}

func (e *engine) start(options Options) (pdfium.Pool, error) {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if e.pool != nil {
		return e.pool, nil
	}
	if compiled, _ := filepath.Glob(filepath.Join(options.CacheDir, "wazero-*", "*")); options.CacheDir == "" || len(compiled) == 0 {
		options.notice("Preparing the PDF engine, which takes a few seconds the first time.")
	}
	pool, err := e.compile(options.CacheDir)
	if err != nil && options.CacheDir != "" {
		options.notice(fmt.Sprintf("The PDF engine's cache cannot be used, so each start is slow (%v). Delete %s, or choose another folder.", err, options.CacheDir))
		pool, err = e.compile("")
	}
	if err != nil {
		return nil, fmt.Errorf("starting the PDF engine: %w", err)
	}
	e.pool = pool
	return pool, nil
}

func (e *engine) compile(cacheDir string) (pdfium.Pool, error) {
	config := wazero.NewRuntimeConfig().
		WithCoreFeatures(api.CoreFeaturesV2 | experimental.CoreFeaturesExceptionHandling).
		WithMemoryLimitPages(memoryPages)
	if cacheDir != "" {
		cache, err := wazero.NewCompilationCacheWithDir(cacheDir)
		if err != nil {
			return nil, err
		}
		config = config.WithCompilationCache(cache)
	}
	// The fonts must be mounted at the root: PDFium does not see a mount further down.
	fonts := fstest.MapFS{"usr/share/fonts/fallback.ttf": {Data: e.font()}}
	return webassembly.Init(webassembly.Config{
		Context:       experimental.WithCompilationWorkers(context.Background(), runtime.GOMAXPROCS(0)),
		MaxTotal:      runtime.GOMAXPROCS(0),
		RuntimeConfig: config,
		FSConfig:      wazero.NewFSConfig().WithFSMount(fonts, "/"),
		Stdout:        io.Discard,
		Stderr:        io.Discard,
	})
}

func (e *engine) close() error {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	pool := e.pool
	if e.pool = nil; pool == nil {
		return nil
	}
	return pool.Close()
}

// file is a PDF open in an instance of its own.
type file struct {
	pdfium.Pdfium
	document references.FPDF_DOCUMENT
	pages    int
}

func (e *engine) open(ctx context.Context, options Options, data []byte) (*file, error) {
	pool, err := e.start(options)
	if err != nil {
		return nil, err
	}
	instance, err := pool.GetInstanceWithContext(ctx)
	if err != nil {
		return nil, errors.Join(ctx.Err(), fmt.Errorf("starting the PDF engine: %w", err))
	}
	f := &file{Pdfium: instance}
	if err := f.load(data); err != nil {
		_ = instance.Close() // the fault in the file is what the caller needs to hear
		return nil, err
	}
	return f, nil
}

func (f *file) load(data []byte) error {
	opened, err := f.OpenDocument(&requests.OpenDocument{File: &data})
	if errors.Is(err, pdferrors.ErrPassword) || errors.Is(err, pdferrors.ErrSecurity) {
		return invalid.Input("the PDF is protected by a password: open it with the password, and save or print a copy without one")
	} else if err != nil {
		return errDamaged()
	}
	f.document = opened.Document
	count, err := f.FPDF_GetPageCount(&requests.FPDF_GetPageCount{Document: f.document})
	if err != nil || count.PageCount <= 0 {
		return errDamaged()
	}
	if f.pages = count.PageCount; f.pages > limit.Pages {
		return limit.Exceeded(limit.Pages, "pages")
	}
	return nil
}

func errDamaged() error {
	return invalid.Input("the PDF is damaged or incomplete: download it again, or open it in a viewer and print it to a new PDF")
}

// displayFont returns a Chinese font of the machine's, for page images that
// people will look at. Text is never read with it, so that it is the same everywhere.
func displayFont() []byte {
	for _, path := range []string{
		"/usr/share/fonts/truetype/wqy/wqy-zenhei.ttc",
		"/usr/share/fonts/truetype/wqy/wqy-microhei.ttc",
		"/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
		"/System/Library/Fonts/STHeiti Light.ttc",
		`C:\Windows\Fonts\simsun.ttc`,
		`C:\Windows\Fonts\msyh.ttc`,
	} {
		if font, err := os.ReadFile(path); err == nil {
			return font
		}
	}
	return fallbackFont()
}
