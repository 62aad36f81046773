// Package input makes label requests from the files that reviewers have: block
// JSON, plain text, OCR output, documents, photos and spreadsheets.
package input

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/document/ocr"
	"github.com/proviso/proviso/internal/sheet"
	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/label"
)

// File is a file's name and content.
type File struct {
	Name string
	Data []byte
}

// Label is one label of a file.
type Label struct {
	// Name is the file's, with the row or entry where it holds several labels.
	Name    string
	Request label.Request
	// Sources tells, for each page of the request, where it came from. It is empty for block JSON.
	Sources []Source
	// Err is set for a row or an entry that could not be read. The file's others are not affected.
	Err error
}

// Source is a page of a file.
type Source struct {
	// File is an index into the files that were read.
	File int
	// Page counts from 1.
	Page int
}

// DocumentReader reads PDF, DOCX, HTML and images, as the Reader of package document/read does.
type DocumentReader interface {
	Read(ctx context.Context, name string, data []byte) (*document.Document, error)
}

// Reader reads files. The zero value reads all but documents and images. It is safe for concurrent use.
type Reader struct {
	// Dictionary helps to find blocks and titles. The default is the built-in one.
	Dictionary *label.Dictionary
	Documents  DocumentReader
	// Encoding is that of text without a byte order mark. The default is UTF-8.
	Encoding string
	// Column heads the labels' text in a spreadsheet, if that has none of the usual headings.
	Column string
	// PageSizes gives, in pixels, the size of each page of OCR output that does not state it.
	PageSizes []label.Box
}

// Supported reports whether a file's name is that of a kind that needs no DocumentReader.
func Supported(name string) bool { return isText(name) || sheet.Supported(name) }

func extension(name string) string { return strings.ToLower(filepath.Ext(name)) }

func isJSON(name string) bool { return extension(name) == ".json" || extension(name) == ".jsonl" }

func isText(name string) bool {
	return isJSON(name) || extension(name) == ".txt" || extension(name) == ".md"
}

// content is what a file holds: the panels of one label, or whole labels.
type content struct {
	panels []label.Panel
	labels []Label
}

// Read returns the labels of a file: one, or one for each row of a spreadsheet or entry of a JSON list.
func (r Reader) Read(ctx context.Context, file File) ([]Label, error) {
	found, err := r.open(ctx, file)
	if err != nil || found.labels != nil {
		return found.labels, err
	}
	one, err := r.arrange(file.Name, found.panels)
	return []Label{one}, err
}

// ReadPanels reads files, such as photos of front and back, as the panels of one label.
func (r Reader) ReadPanels(ctx context.Context, files ...File) (Label, error) {
	names, panels := make([]string, len(files)), make([][]label.Panel, len(files))
	for i, file := range files {
		found, err := r.open(ctx, file)
		if err == nil && found.labels != nil {
			err = invalid.Input("it holds whole labels, and cannot be a panel of another")
		}
		if err != nil {
			return Label{}, fmt.Errorf("%s: %w", file.Name, err)
		}
		names[i], panels[i] = file.Name, found.panels
	}
	return r.arrange(strings.Join(names, " + "), panels...)
}

func (r Reader) arrange(name string, files ...[]label.Panel) (Label, error) {
	one := Label{Name: name}
	var panels []label.Panel
	for file, own := range files {
		for page, panel := range own {
			if n := len(panels); panel.Width == 0 && n < len(r.PageSizes) {
				panel.Width, panel.Height = r.PageSizes[n].W, r.PageSizes[n].H
			}
			panels, one.Sources = append(panels, panel), append(one.Sources, Source{file, page + 1})
		}
	}
	var err error
	one.Request, err = r.dictionary().Arrange(panels...)
	return one, err
}

func (r Reader) dictionary() *label.Dictionary {
	if r.Dictionary == nil {
		return label.Builtin()
	}
	return r.Dictionary
}

func (r Reader) open(ctx context.Context, file File) (content, error) {
	if sheet.Supported(file.Name) {
		if source, err := text.Decode(file.Data, r.Encoding); err == nil && ocr.IsTSV(source) {
			return openText(file.Name, source)
		}
		return r.openSheet(file)
	}
	if isText(file.Name) || r.Documents == nil {
		source, err := text.Decode(file.Data, r.Encoding)
		if err != nil {
			return content{}, err
		}
		return openText(file.Name, source)
	}
	doc, err := r.Documents.Read(ctx, file.Name, file.Data)
	if err != nil {
		return content{}, err
	}
	// Standard input, or a file of any name, may hold JSON.
	if len(doc.Pages) == 0 && looksLikeJSON(doc.Text) {
		return openJSON(file.Name, doc.Text)
	}
	return openDocument(doc)
}

func openText(name, source string) (content, error) {
	switch {
	case strings.TrimSpace(source) == "":
		return content{}, invalid.Input("the file is empty")
	case ocr.IsTSV(source):
		doc, err := ocr.ParseTSV(source)
		if err != nil {
			return content{}, err
		}
		return openDocument(doc)
	case isJSON(name) || looksLikeJSON(source):
		return openJSON(name, source)
	}
	return content{panels: []label.Panel{label.TextPanel(source)}}, nil
}

// looksLikeJSON is false for a label that starts with [净含量].
func looksLikeJSON(source string) bool {
	start := strings.TrimSpace(unfenced(source))
	return strings.HasPrefix(start, "{") || strings.HasPrefix(start, "[") && jsontext.Value(start).IsValid()
}

func openDocument(doc *document.Document) (content, error) {
	panels, err := Panels(doc)
	return content{panels: panels}, err
}
