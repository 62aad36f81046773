// Package ocr reads images through the Tesseract program, if it is installed,
// and reads Tesseract's TSV output.
package ocr

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/document/internal/picture"
	"github.com/proviso/proviso/invalid"
)

const (
	chinese, english = "chi_sim", "eng"
	// Below goodConfidence another language or orientation is tried; below leastConfidence the text is noise.
	goodConfidence, leastConfidence = 75, 55
	// At sureConfidence an English reading can have no Chinese in it.
	sureConfidence = 92
	timeout        = 3 * time.Minute

	nothingFound = "OCR found no text in the image: use a sharper, upright scan of at least 200 dpi"
	needsOCR     = "it is an image, so it needs OCR, but "
	notInstalled = "Tesseract is not on PATH: install it with the chi_sim and eng language data"
)

// Engine runs Tesseract, on no more images at once than there are processors. It is safe for concurrent use.
type Engine struct {
	languages string
	installed func() []string
	running   chan struct{}
	// englishFirst saves a pass on the pages of an English document.
	englishFirst bool
}

// New returns an engine for Tesseract's languages, such as "chi_tra+eng". With
// "" it chooses between Chinese and English for each image, since each alone reads better than both.
func New(languages string) *Engine {
	return &Engine{
		languages: languages,
		installed: sync.OnceValue(installedLanguages),
		running:   make(chan struct{}, runtime.GOMAXPROCS(0)),
	}
}

// Expecting returns an engine for further pages like the given one, which may be nil.
func (e *Engine) Expecting(page *Scan) *Engine {
	like := *e
	if page != nil {
		_, characters, han := page.quality()
		like.englishFirst = characters > 0 && han == 0
	}
	return &like
}

// installedLanguages returns nil if there is no Tesseract.
func installedLanguages() []string {
	out, err := exec.Command("tesseract", "--list-langs").Output()
	if err != nil {
		return nil
	}
	_, list, _ := strings.Cut(string(out), "\n")
	return append([]string{}, strings.Fields(list)...)
}

func (e *Engine) has(language string) bool { return slices.Contains(e.installed(), language) }

// Unavailable says why no image can be read, or returns "".
func (e *Engine) Unavailable() string {
	if e.installed() == nil {
		return notInstalled
	}
	if e.languages == "" && (e.has(chinese) || e.has(english)) {
		return ""
	}
	for language := range strings.SplitSeq(e.languages, "+") {
		if !e.has(language) {
			return missingData(language)
		}
	}
	return ""
}

func missingData(language string) string {
	if language == "" {
		language = chinese
	}
	return fmt.Sprintf("Tesseract lacks the %q language data: install it", language)
}

// Read reads a PNG, JPEG, TIFF, BMP, GIF or WebP file. An image that gives no text is an unread page, not an error.
func (e *Engine) Read(ctx context.Context, image []byte) (*document.Document, error) {
	scans, err := e.Recognise(ctx, image)
	if err != nil {
		return nil, err
	}
	return assemble(scans), nil
}

// Recognise is Read without the layout. It returns a scan for each image in the file.
func (e *Engine) Recognise(ctx context.Context, image []byte) ([]Scan, error) {
	// Tesseract would take input that is no image for a list of files to open.
	config, err := picture.Check(image)
	if err != nil {
		return nil, err
	}
	if reason := e.Unavailable(); reason != "" {
		return []Scan{{Width: float64(config.Width), Height: float64(config.Height), Unread: needsOCR + reason}}, nil
	}
	scans, err := e.best(ctx, image, false)
	if err == nil && confidenceOf(scans) < leastConfidence && e.has("osd") {
		if turned, err := e.best(ctx, image, true); err == nil && confidenceOf(turned) > confidenceOf(scans) {
			scans = turned
		}
	}
	for i := range scans {
		e.judge(&scans[i])
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return scans, err
}

// judge marks a scan as unread if its text cannot be trusted.
func (e *Engine) judge(s *Scan) {
	confidence, characters, _ := s.quality()
	switch {
	case characters == 0:
		s.Unread = nothingFound
	case confidence < goodConfidence && e.languages == "" && !e.has(chinese):
		s.Unread, s.lines = needsOCR+missingData(chinese), nil
	case confidence < leastConfidence:
		s.Unread, s.lines = "the image is too unclear for OCR, or in another language: use a sharper scan, or name its language", nil
	}
}

// best recognises the image in the language that suits it.
func (e *Engine) best(ctx context.Context, image []byte, turned bool) ([]Scan, error) {
	switch {
	case e.languages != "":
		return e.run(ctx, image, e.languages, turned)
	case !e.has(chinese):
		return e.run(ctx, image, english, turned)
	}
	if e.englishFirst && e.has(english) {
		if scans, err := e.run(ctx, image, english, turned); err != nil || confidenceOf(scans) >= sureConfidence {
			return scans, err
		}
	}
	scans, err := e.run(ctx, image, chinese, turned)
	if err != nil || !e.has(english) {
		return scans, err
	}
	const hanOneIn = 20
	if confidence, characters, han := merged(scans).quality(); confidence >= leastConfidence && han*hanOneIn > characters {
		return scans, nil
	}
	others, err := e.run(ctx, image, english, turned)
	if err != nil || confidenceOf(others) >= min(confidenceOf(scans), goodConfidence) {
		return others, err
	}
	return scans, nil
}

func merged(scans []Scan) *Scan {
	var all Scan
	for _, s := range scans {
		all.lines = append(all.lines, s.lines...)
	}
	return &all
}

func confidenceOf(scans []Scan) float64 {
	confidence, _, _ := merged(scans).quality()
	return confidence
}

func (e *Engine) run(ctx context.Context, image []byte, languages string, turned bool) ([]Scan, error) {
	select {
	case e.running <- struct{}{}:
		defer func() { <-e.running }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	segmentation := "6" // one block of text, which keeps the cells of a row on one line
	if turned {
		segmentation = "1" // finds which way is up
	}
	cmd := exec.CommandContext(ctx, "tesseract", "stdin", "stdout", "-l", languages, "--psm", segmentation, "-c", "tessedit_create_tsv=1")
	cmd.Stdin, cmd.Env = bytes.NewReader(image), append(os.Environ(), "OMP_THREAD_LIMIT=1")
	out, err := cmd.Output()
	if ctx.Err() != nil {
		return nil, fmt.Errorf("OCR was stopped: %w", ctx.Err())
	}
	scans, parseErr := parseTSV(strings.ToValidUTF8(string(out), ""))
	if err != nil || parseErr != nil {
		return nil, invalid.Input("Tesseract cannot open the image, which may be damaged: save it again as PNG or JPEG")
	}
	for i := range scans {
		scans[i].turned = turned
	}
	return scans, nil
}
