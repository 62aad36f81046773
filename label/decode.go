package label

import (
	"bytes"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/proviso/proviso/internal/wire"
	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/lang"
)

// ParseRequest reads a request in the block format. Unknown fields are ignored,
// an absent source_page is 1, and an error names the field at fault.
func ParseRequest(data []byte) (Request, error) {
	var request Request
	err := wire.Decode(data, &request, jsontext.AllowDuplicateNames(true))
	return request, err
}

// UnmarshalJSON is [ParseRequest] for package encoding/json.
func (r *Request) UnmarshalJSON(data []byte) (err error) {
	*r, err = ParseRequest(data)
	return err
}

// UnmarshalJSONFrom reads a request as [ParseRequest] does. It goes token by
// token, which tells an absent field from an empty one at no cost.
func (r *Request) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	d := decoder{in: in}
	d.object(func(name []byte) {
		switch string(name) {
		case "raw_text_lines":
			r.Lines = decodeArray(&d, d.line)
		case "blocks":
			r.Blocks = decodeArray(&d, d.block)
		case "text":
			r.Text = d.optionalText()
		case "edition":
			r.Edition = d.edition()
		case "lang":
			r.Lang = lang.Lang(d.optionalText())
		case "ocr":
			r.OCR = d.value().Kind() == 't'
		default:
			d.value()
		}
	})
	return d.err
}

// decoder keeps its first error, after which it reads nothing.
type decoder struct {
	in  *jsontext.Decoder
	err error
}

func (d *decoder) line() Line {
	line, hasText := Line{Page: 1}, false
	d.object(func(name []byte) {
		switch string(name) {
		case "line_id":
			line.ID = d.text()
		case "text":
			line.Text, hasText = d.text(), true
		case "source_page":
			line.Page = d.page()
		case "bbox":
			line.Box = d.box()
		default:
			d.value()
		}
	})
	if !hasText {
		d.fail("/text", "is missing")
	}
	return line
}

func (d *decoder) block() Block {
	block, hasText := Block{Type: Other, Page: 1}, false
	d.object(func(name []byte) {
		switch string(name) {
		case "block_id":
			block.ID = d.text()
		case "block_type":
			block.Type = BlockType(d.optionalText())
		case "text_raw":
			block.Text, hasText = d.text(), true
		case "source_page":
			block.Page = d.page()
		case "bbox":
			block.Box = d.box()
		case "inferred":
			block.Inferred = d.value().Kind() == 't'
		default:
			d.value()
		}
	})
	if !hasText {
		d.fail("/text_raw", "is missing")
	}
	return block
}

// fail blames the value last read, or a member of it.
func (d *decoder) fail(member jsontext.Pointer, reason string) {
	if d.err == nil {
		d.err = invalid.Field(wire.FieldPath(d.in.StackPointer()+member), "%s", reason)
	}
}

// value reads the next value whole. It is valid until the next read.
func (d *decoder) value() (value jsontext.Value) {
	if d.err == nil {
		value, d.err = d.in.ReadValue()
	}
	return value
}

// enter reads the opening of an object or array, or else the value that is none.
func (d *decoder) enter(kind jsontext.Kind) bool {
	if d.err != nil || d.in.PeekKind() != kind {
		return false
	}
	_, d.err = d.in.ReadToken()
	return true
}

// more reads the closing of an object or array, or reports that members remain.
func (d *decoder) more(closing jsontext.Kind) bool { return !d.enter(closing) && d.err == nil }

// object calls member with each name. Member must read the value.
func (d *decoder) object(member func(name []byte)) {
	if !d.enter('{') {
		d.value()
		d.fail("", "must be a JSON object")
	}
	for d.more('}') {
		member(unquote(d.value()))
	}
}

func decodeArray[T any](d *decoder, element func() T) []T {
	if !d.enter('[') {
		if d.value().Kind() != 'n' {
			d.fail("", "must be an array")
		}
		return nil
	}
	const usual = 24
	elements := make([]T, 0, usual)
	for d.more(']') {
		elements = append(elements, element())
	}
	return elements
}

func (d *decoder) text() string {
	value := d.value()
	if value.Kind() != '"' {
		d.fail("", "must be a string")
	}
	return string(unquote(value))
}

func (d *decoder) optionalText() string {
	if d.enter('n') {
		return ""
	}
	return d.text()
}

// edition takes 2025 for "2025".
func (d *decoder) edition() Edition {
	if d.err == nil && d.in.PeekKind() == '0' {
		return Edition(d.value())
	}
	return Edition(d.optionalText())
}

func (d *decoder) page() int {
	value := d.value()
	if len(value) == 1 && value.Kind() == '0' {
		return int(value[0] - '0')
	}
	var page float64
	if value.Kind() != '0' || json.Unmarshal(value, &page) != nil || page != float64(int32(page)) {
		d.fail("", "must be a whole number")
	}
	return int(page)
}

// box ignores a box of another shape or scale, since no check needs one.
func (d *decoder) box() Box {
	var box Box
	if json.Unmarshal(d.value(), &box) != nil || min(box.X, box.Y, box.W, box.H) < 0 || max(box.X, box.Y, box.W, box.H) > 1 {
		return Box{}
	}
	return box
}

// unquote returns the content of a string that the decoder has validated.
func unquote(value jsontext.Value) []byte {
	if len(value) < len(`""`) {
		return nil
	}
	if bytes.IndexByte(value, '\\') < 0 {
		return value[1 : len(value)-1]
	}
	content, _ := jsontext.AppendUnquote(make([]byte, 0, len(value)), value) // Any other value has been refused.
	return content
}
