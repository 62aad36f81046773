package read

import (
	"bytes"
	"context"
	"image/jpeg"
	"image/png"

	"github.com/proviso/proviso/document/internal/picture"
	"github.com/proviso/proviso/invalid"
)

// Image is a picture that a browser can show.
type Image struct {
	// MediaType is "image/png" or "image/jpeg".
	MediaType string
	Data      []byte
}

// PageImage returns a page, counted from 1, of a PDF or an image file. It
// covers the page's Width and Height, so boxes scale to it. Other formats have
// no page images, and give an *invalid.Error.
func (r *Reader) PageImage(ctx context.Context, name string, data []byte, page int) (Image, error) {
	format, err := formatOf(name, data)
	switch {
	case err != nil:
		return Image{}, err
	case format == pdfFormat:
		rendered, err := r.pdf.PageImage(ctx, data, page)
		return Image{"image/png", rendered}, err
	case format == imageFormat && page == 1:
		return showable(data)
	}
	return Image{}, invalid.Field("page", "the file has no image of page %d", page)
}

// showable encodes a picture afresh. That also drops the tag by which a browser would turn a photo away from its boxes.
func showable(data []byte) (Image, error) {
	decoded, kind, err := picture.Decode(data)
	if err != nil {
		return Image{}, err
	}
	if kind == "png" {
		return Image{"image/png", data}, nil
	}
	var encoded bytes.Buffer
	if kind == "jpeg" || kind == "webp" {
		err = jpeg.Encode(&encoded, decoded, nil)
		return Image{"image/jpeg", encoded.Bytes()}, err
	}
	err = png.Encode(&encoded, decoded)
	return Image{"image/png", encoded.Bytes()}, err
}
