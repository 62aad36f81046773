// Package docx reads Word files as Word shows them: automatic numbers written
// out and tracked changes accepted.
package docx

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"path"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/invalid"
)

// Recognise reads a picture that may be a scanned page.
type Recognise func(ctx context.Context, image []byte) (*document.Document, error)

// Read reads a .docx file. Pictures that are as large as a page or show text go to
// recognise; if it is nil, or cannot read one, the document has an unread page.
func Read(ctx context.Context, data []byte, recognise Recognise) (*document.Document, error) {
	doc, err := read(ctx, data, recognise)
	if _, told := errors.AsType[*invalid.Error](err); err != nil && !told && ctx.Err() == nil {
		return nil, invalid.Input("the Word file is damaged (%v): open it in Word and save it again, or get a new copy", err)
	}
	return doc, err
}

func read(ctx context.Context, data []byte, recognise Recognise) (*document.Document, error) {
	zipped, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, err
	}
	r := &reader{archive: newArchive(zipped), ctx: ctx, recognise: recognise, notes: map[string]string{}, passedOver: map[string]bool{}}
	main, err := r.mainPart()
	if err != nil {
		return nil, err
	}
	if r.related, err = r.relationships(main); err != nil {
		return nil, err
	}
	for _, part := range []struct {
		kind string
		read func(*cursor)
	}{
		{"styles", r.styles.read}, {"numbering", r.lists.read}, {"footnotes", r.readNotes}, {"endnotes", r.readNotes},
	} {
		if err := r.walk(r.related.target(part.kind, path.Dir(main)+"/"+part.kind+".xml"), part.read); err != nil {
			return nil, err
		}
	}
	if err := r.walk(main, r.readDocument); err != nil {
		return nil, err
	}
	return r.finish()
}
