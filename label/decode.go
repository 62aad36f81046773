package label

import (
	"slices"
	"strconv"

	"github.com/proviso/proviso/label/internal/cursor"
	"github.com/proviso/proviso/lang"
)

// ParseRequest reads a request in the block format. Unknown fields are ignored
// and an absent source_page is 1. A fault is an *invalid.Error that names the field.
func ParseRequest(data []byte) (Request, error) {
	var r Request
	d := decoder{cursor.New(data)}
	d.Object(func(name string) {
		switch name {
		case "raw_text_lines":
			r.Lines = decodeArray(&d, d.line)
		case "blocks":
			r.Blocks = decodeArray(&d, d.block)
		case "text":
			r.Text = d.optionalString()
		case "edition":
			r.Edition = d.edition()
		case "lang":
			r.Lang = lang.Lang(d.optionalString())
		case "ocr":
			r.OCR = d.Value() == "true"
		case "empty_pages":
			r.EmptyPages = decodeArray(&d, d.page)
		default:
			d.Value()
		}
	})
	return r, d.Close()
}

// UnmarshalJSON reads a request as [ParseRequest] does.
func (r *Request) UnmarshalJSON(data []byte) (err error) {
	*r, err = ParseRequest(data)
	return err
}

type decoder struct{ cursor.Cursor }

func (d *decoder) line() Line {
	line, hasText := Line{Page: 1}, false
	d.Object(func(name string) {
		switch name {
		case "line_id":
			line.ID = d.String()
		case "text":
			line.Text, hasText = d.String(), true
		case "source_page":
			line.Page = d.page()
		case "bbox":
			line.Box = d.box()
		default:
			d.Value()
		}
	})
	if !hasText {
		d.Fail("text", "is missing")
	}
	return line
}

func (d *decoder) block() Block {
	block, hasText := Block{Type: Other, Page: 1}, false
	d.Object(func(name string) {
		switch name {
		case "block_id":
			block.ID = d.String()
		case "block_type":
			block.Type = BlockType(d.optionalString())
		case "text_raw":
			block.Text, hasText = d.String(), true
		case "source_page":
			block.Page = d.page()
		case "bbox":
			block.Box = d.box()
		case "inferred":
			block.Inferred = d.Value() == "true"
		default:
			d.Value()
		}
	})
	if !hasText {
		d.Fail("text_raw", "is missing")
	}
	return block
}

// decodeArray returns nil for null, and an empty slice for an empty array.
func decodeArray[T any](d *decoder, element func() T) []T {
	if d.null() {
		return nil
	}
	var usual [32]T
	elements := usual[:0]
	d.Array(func() {
		if elements = append(elements, element()); len(elements) > MaxText {
			d.Fail("", "is past the limit for one label")
		}
	})
	return append(make([]T, 0, len(elements)), elements...)
}

func (d *decoder) null() bool { return d.Peek() == 'n' && d.Value() == "null" }

func (d *decoder) optionalString() string {
	if d.null() {
		return ""
	}
	return d.String()
}

// edition takes 2025 for "2025".
func (d *decoder) edition() Edition {
	if d.Peek() == '2' {
		return Edition(d.Value())
	}
	return Edition(d.optionalString())
}

func (d *decoder) page() int {
	value := d.Value()
	if page, err := strconv.Atoi(value); err == nil {
		return page
	}
	page, err := strconv.ParseFloat(value, 64)
	if err != nil || page != float64(int32(page)) {
		d.Fail("", "must be a whole number")
	}
	return int(page)
}

// box ignores a box of another shape or scale, since no check needs one.
func (d *decoder) box() Box {
	if d.Peek() != '{' {
		d.Value()
		return Box{}
	}
	var sides [4]float64
	sound := true
	d.Object(func(name string) {
		value := d.Value()
		if i := slices.Index([]string{"x", "y", "w", "h"}, name); i >= 0 {
			fraction, err := strconv.ParseFloat(value, 64)
			sides[i], sound = fraction, sound && err == nil && 0 <= fraction && fraction <= 1
		}
	})
	if !sound {
		return Box{}
	}
	return Box{sides[0], sides[1], sides[2], sides[3]}
}
