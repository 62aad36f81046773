// Package html reads a web page as a browser shows it, with the numbers of its lists written out.
package html

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
	"golang.org/x/net/html/charset"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/document/internal/limit"
	"github.com/proviso/proviso/document/internal/numeral"
	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/invalid"
)

// Read reads an HTML file in the named encoding or, for "", in the one that it declares.
func Read(data []byte, encoding string) (*document.Document, error) {
	if len(data) > limit.Markup {
		return nil, limit.TooLarge("the HTML", limit.Markup)
	}
	if bytes.Count(data, []byte("<")) > limit.Tags {
		return nil, limit.Exceeded(limit.Tags, "tags")
	}
	if head := data[:min(len(data), 1024)]; encoding == "" && !utf8.Valid(data) && bytes.Contains(bytes.ToLower(head), []byte("charset")) {
		_, encoding, _ = charset.DetermineEncoding(head, "")
	}
	source, err := text.Decode(data, encoding)
	if err != nil {
		return nil, err
	}
	root, err := html.Parse(strings.NewReader(source))
	if err != nil {
		return nil, invalid.Input("the HTML cannot be read (%v): open it in a browser and print it to PDF", err)
	}
	var b document.Builder
	w := &walker{sink: &b, tally: &tally{}}
	w.children(root)
	w.flush()
	if w.err != nil {
		return nil, w.err
	}
	doc := b.Document()
	doc.Omitted = w.omitted
	return doc, nil
}

// sink takes the paragraphs and tables of the page, or of one cell.
type sink interface {
	Add(document.Block)
	AddTable(document.Grid)
}

// tally is shared by the walkers of a page and of all its cells.
type tally struct {
	cells, omitted int
	err            error
}

type walker struct {
	sink
	*tally
	text    []byte
	heading int
	// label is the number or bullet of a list item, until it has some text.
	label           string
	numbered        bool
	verbatim, raise bool
}

func (w *walker) children(n *html.Node) {
	for child := range n.ChildNodes() {
		switch {
		case w.err != nil:
			return
		case child.Type == html.TextNode:
			w.write(child.Data)
		case child.Type == html.ElementNode && !isHidden(child):
			w.element(child)
		}
	}
}

func attribute(n *html.Node, name string) (string, bool) {
	i := slices.IndexFunc(n.Attr, func(a html.Attribute) bool { return a.Key == name })
	if i < 0 {
		return "", false
	}
	return n.Attr[i].Val, true
}

func number(n *html.Node, name string, otherwise int) int {
	value, _ := attribute(n, name)
	if parsed, err := strconv.ParseInt(strings.TrimSpace(value), 10, 32); err == nil {
		return int(parsed)
	}
	return otherwise
}

// styleOf returns an element's own style in lower case without spaces.
func styleOf(n *html.Node) string {
	style, _ := attribute(n, "style")
	return strings.ToLower(strings.Join(strings.Fields(style), ""))
}

// isHidden reports whether an element is no part of the text: not shown, struck out, or there to navigate by.
func isHidden(n *html.Node) bool {
	switch n.DataAtom {
	case atom.Head, atom.Script, atom.Style, atom.Template, atom.Noscript, atom.Nav, atom.Svg, atom.Select, atom.Button,
		atom.Del, atom.S, atom.Strike, atom.Rt, atom.Rp:
		return true
	default:
		_, hidden := attribute(n, "hidden")
		style := styleOf(n)
		return hidden || strings.Contains(style, "display:none") || strings.Contains(style, "line-through")
	}
}

func (w *walker) element(n *html.Node) {
	switch n.DataAtom {
	case atom.Br:
		w.text = append(bytes.TrimRight(w.text, " "), '\n')
	case atom.Input:
		if kind, _ := attribute(n, "type"); kind == "" || kind == "text" || kind == "number" {
			value, _ := attribute(n, "value")
			w.write(" " + value + " ")
		}
	case atom.Img, atom.Iframe, atom.Frame, atom.Embed, atom.Object:
		const narrowest = 200 // pixels; less is an icon or a logo
		if number(n, "width", narrowest) >= narrowest {
			w.omitted++
		}
	case atom.Sup:
		w.with(&w.raise, n)
	case atom.Pre:
		w.flush()
		w.with(&w.verbatim, n)
		w.flush()
	case atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
		w.flush()
		w.heading = int(n.Data[1] - '0')
		w.block(n)
		w.heading = 0
	case atom.Ol, atom.Ul:
		w.list(n)
	case atom.Table:
		w.flush()
		w.table(n)
	case atom.P, atom.Div, atom.Li, atom.Dt, atom.Dd, atom.Blockquote, atom.Section, atom.Article, atom.Header, atom.Footer,
		atom.Main, atom.Aside, atom.Address, atom.Figure, atom.Figcaption, atom.Hr, atom.Center, atom.Fieldset, atom.Summary:
		w.block(n)
	default:
		w.children(n)
	}
}

func (w *walker) with(mode *bool, n *html.Node) {
	before := *mode
	*mode = true
	w.children(n)
	*mode = before
}

func (w *walker) block(n *html.Node) {
	w.flush()
	w.children(n)
	w.flush()
}

// write adds text, with each run of white space as one space.
func (w *walker) write(s string) {
	if w.raise {
		s = numeral.Raised(s)
	}
	for i := range len(s) {
		switch last := len(w.text) - 1; {
		case s[i] > ' ' || w.verbatim:
			w.text = append(w.text, s[i])
		case last >= 0 && w.text[last] > ' ':
			w.text = append(w.text, ' ')
		}
	}
}

func (w *walker) flush() {
	content := strings.TrimSpace(string(w.text))
	w.text = w.text[:0]
	if content != "" {
		w.Add(document.Block{Text: w.label + content, Heading: w.heading, Numbered: w.numbered})
		w.label, w.numbered = "", false
	}
}

func (w *walker) list(n *html.Node) {
	w.flush()
	format, count := listFormat(n), number(n, "start", 1)
	for item := range n.ChildNodes() {
		switch {
		case item.Type == html.TextNode:
			w.write(item.Data)
		case item.Type != html.ElementNode || isHidden(item):
		case item.DataAtom != atom.Li:
			w.element(item)
		default:
			w.flush()
			count = number(item, "value", count)
			if format == "bullet" {
				w.label += "•\t"
			} else if format != "none" {
				w.label, w.numbered = w.label+numeral.Format(count, format)+".\t", true
			}
			count++
			w.block(item)
			w.label, w.numbered = "", false
		}
	}
}

func listFormat(n *html.Node) string {
	_, style, _ := strings.Cut(strings.Replace(styleOf(n), "list-style-type:", "list-style:", 1), "list-style:")
	style, _, _ = strings.Cut(style, ";")
	if style == "" {
		style, _ = attribute(n, "type")
	}
	switch style {
	case "none":
		return "none"
	case "a", "lower-alpha", "lower-latin":
		return "lowerLetter"
	case "A", "upper-alpha", "upper-latin":
		return "upperLetter"
	case "i", "lower-roman":
		return "lowerRoman"
	case "I", "upper-roman":
		return "upperRoman"
	case "cjk-ideographic", "simp-chinese-informal", "trad-chinese-informal":
		return "chineseCounting"
	}
	if n.DataAtom == atom.Ul {
		return "bullet"
	}
	return "decimal"
}
