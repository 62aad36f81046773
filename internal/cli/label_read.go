package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"

	"github.com/proviso/proviso/document/read"
	"github.com/proviso/proviso/label"
	"github.com/proviso/proviso/label/input"
)

type labelReadingFlags struct {
	Panels    bool          `help:"Read the files as the sides of one label."`
	OCR       bool          `name:"ocr" help:"The text came from OCR, which the results then say."`
	Column    string        `placeholder:"HEADING" help:"The spreadsheet column that holds each label's text."`
	Image     []string      `sep:"none" placeholder:"FILE" help:"The photo that OCR output or blocks came from, for the HTML report. Repeat it for each page."`
	Documents documentFlags `embed:""`
}

// readLabel is a label with the pictures of its pages.
type readLabel struct {
	input.Label
	images map[int][]byte
}

// labelReader reads the files of one run.
type labelReader struct {
	input.Reader
	con       *console
	documents *read.Reader
	// withImages is true if the report shows pages. Those that --image gave stand in for the files' own.
	withImages bool
	given      map[int][]byte
}

// readLabels returns the labels of all files in order. A file that cannot be read gives one with its error.
func (f labelReadingFlags) readLabels(ctx context.Context, con *console, paths []string, dictionary *label.Dictionary, withImages bool) ([]readLabel, error) {
	if len(paths) == 0 {
		if isTerminal(con.stdin) {
			return nil, errors.New("name a label, as in: proviso label examples/label.txt")
		}
		paths = []string{"-"}
	}
	paths = con.listFiles(paths, func(name string) bool { return input.Supported(name) || read.Supported(name) })
	r := labelReader{con: con, documents: f.Documents.reader(con), withImages: withImages}
	defer r.documents.Close()
	r.Reader = input.Reader{Dictionary: dictionary, Documents: r.documents, Encoding: f.Documents.Encoding, Column: f.Column}
	if err := r.loadImages(ctx, f.Image); err != nil {
		return nil, err
	}
	if f.Panels {
		return r.readPanels(ctx, paths)
	}
	var labels []readLabel
	err := inOrderWithProgress(ctx, con, paths,
		func(path string) []readLabel { return r.readFile(ctx, path) },
		func(found []readLabel) { labels = append(labels, found...) })
	if len(f.Image) > 0 && len(labels) > 1 {
		return nil, errors.New("--image belongs to one label, and the input holds several")
	}
	return labels, err
}

func (r *labelReader) loadImages(ctx context.Context, paths []string) error {
	r.given = map[int][]byte{}
	for i, path := range paths {
		data, err := r.con.readFile(path)
		var picture read.Image
		if err == nil {
			picture, err = r.documents.PageImage(ctx, path, data, 1)
		}
		var size image.Config
		if err == nil {
			size, _, err = image.DecodeConfig(bytes.NewReader(picture.Data))
		}
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		r.given[i+1], r.PageSizes = picture.Data, append(r.PageSizes, label.Box{W: float64(size.Width), H: float64(size.Height)})
	}
	return nil
}

func (r *labelReader) readFile(ctx context.Context, path string) []readLabel {
	data, err := r.con.readFile(path)
	file := input.File{Name: path, Data: data}
	var found []input.Label
	if err == nil {
		found, err = r.Read(ctx, file)
	}
	if err != nil {
		return []readLabel{{Label: input.Label{Name: path, Err: err}}}
	}
	labels := make([]readLabel, len(found))
	for i, one := range found {
		labels[i] = readLabel{one, r.images(ctx, one, file)}
	}
	return labels
}

func (r *labelReader) readPanels(ctx context.Context, paths []string) ([]readLabel, error) {
	files := make([]input.File, len(paths))
	for i, path := range paths {
		data, err := r.con.readFile(path)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		files[i] = input.File{Name: path, Data: data}
	}
	one, err := r.ReadPanels(ctx, files...)
	if err != nil {
		return nil, err
	}
	return []readLabel{{one, r.images(ctx, one, files...)}}, nil
}

// images returns a picture of each page that has one. The others are shown as text.
func (r *labelReader) images(ctx context.Context, one input.Label, files ...input.File) map[int][]byte {
	if !r.withImages || len(r.given) > 0 {
		return r.given
	}
	images := map[int][]byte{}
	for i, source := range one.Sources {
		file := files[source.File]
		if picture, err := r.documents.PageImage(ctx, file.Name, file.Data, source.Page); err == nil {
			images[i+1] = picture.Data
		}
	}
	return images
}
