// Package cursor walks a JSON text and returns its strings without copying them.
//
// A label is some 250 short tokens, on which a general decoder spends as long
// as all the checks take. So the structure and plain strings are read here, and
// escapes, other values and the wording of syntax errors are left to jsontext.
package cursor

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/internal/wire"
	"github.com/proviso/proviso/invalid"
)

// Cursor reads one JSON text. After its first fault it reads nothing and returns zero values.
type Cursor struct {
	text string
	at   int
	// fault gains its field's path as the enclosing objects and arrays are left.
	fault     *invalid.Error
	malformed bool
}

// New returns a cursor at the start of a copy of data.
func New(data []byte) Cursor {
	return Cursor{text: strings.TrimPrefix(string(data), "\ufeff")}
}

// Close returns the first fault, as an *invalid.Error that names the field.
func (c *Cursor) Close() error {
	if c.Peek(); !c.failed() && c.at == len(c.text) {
		return nil
	}
	if err := wire.Decode([]byte(c.text), new(jsontext.Value), jsontext.AllowDuplicateNames(true)); err != nil {
		return err
	}
	if c.fault == nil {
		return invalid.Input("not valid JSON")
	}
	c.fault.Field = strings.TrimPrefix(c.fault.Field, ".")
	return c.fault
}

func (c *Cursor) failed() bool { return c.malformed || c.fault != nil }

// Fail blames the value last read, or the named member of it.
func (c *Cursor) Fail(member, reason string) {
	if !c.failed() {
		c.fault = &invalid.Error{Field: strings.TrimSuffix("."+member, "."), Reason: reason}
	}
}

// Peek returns the first byte of the next token, or 0.
func (c *Cursor) Peek() byte {
	for ; c.at < len(c.text) && !c.failed(); c.at++ {
		if b := c.text[c.at]; b != ' ' && b != '\n' && b != '\r' && b != '\t' {
			return b
		}
	}
	return 0
}

func (c *Cursor) take(b byte) bool {
	if c.Peek() != b {
		return false
	}
	c.at++
	return true
}

func (c *Cursor) expect(b byte) { c.malformed = !c.take(b) && c.fault == nil }

// Object calls member with each name of an object. Member must read the value.
func (c *Cursor) Object(member func(name string)) {
	if !c.take('{') {
		c.Fail("", "must be a JSON object")
	}
	for more := !c.take('}'); more && !c.failed(); more = c.next('}') {
		name := c.String()
		if c.expect(':'); c.failed() {
			return
		}
		if member(name); c.fault != nil {
			c.fault.Field = "." + name + c.fault.Field
		}
	}
}

// Array calls element for each element of an array. Element must read it.
func (c *Cursor) Array(element func()) {
	if !c.take('[') {
		c.Fail("", "must be an array")
	}
	for i, more := 0, !c.take(']'); more && !c.failed(); i, more = i+1, c.next(']') {
		if element(); c.fault != nil {
			c.fault.Field = "[" + strconv.Itoa(i) + "]" + c.fault.Field
		}
	}
}

// next reads a comma or the closing bracket, and reports which.
func (c *Cursor) next(closing byte) bool {
	if c.take(',') {
		return true
	}
	c.expect(closing)
	return false
}

// String reads a string.
func (c *Cursor) String() string {
	if c.Peek() != '"' {
		c.Fail("", "must be a string")
		return ""
	}
	start := c.at
	if plain := c.skipString(); plain {
		return c.text[start+1 : c.at-1]
	}
	var usual [512]byte
	content, err := jsontext.AppendUnquote(usual[:0], c.text[start:c.at])
	c.malformed = err != nil
	return string(content)
}

// skipString steps over a string, and reports whether it is closed and holds
// only printable ASCII without escapes and well-formed characters of three bytes.
func (c *Cursor) skipString() (plain bool) {
	s := c.text
	plain = true
	for i := c.at + 1; i < len(s); i++ {
		switch b := s[i]; {
		case b > 0xE0 && b < 0xF0 && b != 0xED && i+2 < len(s) && s[i+1]&0xC0 == 0x80 && s[i+2]&0xC0 == 0x80:
			i += 2
		case b == '"':
			c.at = i + 1
			return plain
		case b == '\\':
			plain = false
			i++
		case b < ' ' || b >= utf8.RuneSelf:
			plain = false
		}
	}
	c.at = len(s)
	return false
}

// Value reads a value of any kind and returns its JSON.
func (c *Cursor) Value() string {
	if c.Peek(); c.failed() {
		return ""
	}
	start := c.at
	for depth := 0; c.at < len(c.text); {
		b := c.text[c.at]
		if depth == 0 && (b == ',' || b == '}' || b == ']') {
			break
		}
		switch b {
		case '"':
			c.skipString()
			continue
		case '{', '[':
			depth++
		case '}', ']':
			depth--
		}
		c.at++
	}
	value := c.text[start:c.at]
	if isSmallNumber(value) {
		return value
	}
	c.malformed = !jsontext.Value(value).IsValid(jsontext.AllowDuplicateNames(true))
	return strings.TrimSpace(value)
}

// isSmallNumber knows the commonest values, pages and fractions: a digit, with any decimals.
func isSmallNumber(value string) bool {
	for i := range len(value) {
		if !text.IsDigit(value[i]) && (i != 1 || value[i] != '.') {
			return false
		}
	}
	return len(value) == 1 || len(value) > 2 && value[1] == '.'
}
