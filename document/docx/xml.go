package docx

import (
	"bufio"
	"encoding/xml"
	"errors"
	"io"
	"iter"
	"strconv"

	"github.com/proviso/proviso/document/internal/limit"
)

// cursor walks XML one level at a time. After an error it yields nothing more.
type cursor struct {
	part    io.Reader
	decoder *xml.Decoder
	// pending counts the bytes read since the last token.
	pending int
	depth   int
	err     error
}

// element is a start tag. Names are compared without their namespace, which differs between the Strict and Transitional formats.
type element struct {
	name  string
	attrs []xml.Attr
}

func newCursor(part io.Reader) *cursor {
	c := &cursor{part: part}
	c.decoder = xml.NewDecoder(bufio.NewReaderSize(c, 32<<10))
	return c
}

// Read feeds the decoder, and stops it from gathering one endless token in memory.
func (c *cursor) Read(p []byte) (int, error) {
	if c.pending > limit.LineLength {
		return 0, limit.TooLarge("a paragraph", limit.LineLength)
	}
	n, err := c.part.Read(p)
	c.pending += n
	return n, err
}

func (c *cursor) next() xml.Token {
	c.pending = 0
	token, err := c.decoder.RawToken()
	if errors.Is(err, io.EOF) && c.depth == 0 {
		c.depth = -1
		return nil
	}
	c.fail(err)
	switch token.(type) {
	case xml.StartElement:
		if c.depth++; c.depth > limit.Nesting {
			c.fail(limit.Exceeded(limit.Nesting, "levels of nesting"))
		}
	case xml.EndElement:
		c.depth--
	}
	return token
}

func (c *cursor) fail(err error) {
	if c.err == nil {
		c.err = err
	}
}

// children yields the elements in the one just opened. What the loop leaves unread of a child is skipped.
func (c *cursor) children() iter.Seq[element] {
	return func(yield func(element) bool) {
		for depth := c.depth; c.depth >= depth && c.err == nil; {
			start, ok := c.next().(xml.StartElement)
			if ok && c.depth == depth+1 && !yield(element{start.Name.Local, start.Attr}) {
				return
			}
		}
	}
}

// text returns the characters in the element just opened.
func (c *cursor) text() string {
	var content []byte
	for depth := c.depth; c.depth >= depth && c.err == nil; {
		if data, ok := c.next().(xml.CharData); ok {
			content = append(content, data...)
		}
	}
	return string(content)
}

func (e element) attr(name string) string {
	for _, attr := range e.attrs {
		if attr.Name.Local == name {
			return attr.Value
		}
	}
	return ""
}

func (e element) value() string { return e.attr("val") }

// number returns a whole-number attribute, or 0.
func (e element) number(name string) int {
	n, _ := strconv.ParseInt(e.attr(name), 10, 32) // out of range gives the nearest value
	return int(n)
}

// on reads a switch, which is on unless it says otherwise.
func (e element) on() bool {
	v := e.value()
	return v != "0" && v != "false" && v != "off"
}
