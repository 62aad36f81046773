package docx

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/document/internal/limit"
	"github.com/proviso/proviso/document/internal/numeral"
	"github.com/proviso/proviso/document/internal/prose"
	"github.com/proviso/proviso/internal/text"
)

// paragraph is one being read.
type paragraph struct {
	properties
	text []byte
	// breaks are the offsets in text at which pages start.
	breaks []int
	// after holds the text boxes, scans and footnotes, which follow the paragraph so as not to cut a sentence.
	after []piece
}

func (r *reader) readParagraph(c *cursor, pieces []piece) []piece {
	var p paragraph
	r.readInline(c, &p)
	if c.fail(r.count(&p)); c.err != nil {
		return pieces
	}
	clear(r.fields) // a field that is never closed must not hide the rest of the document
	if p.endsSection && len(p.text) == 0 {
		p.list = "0" // Word gives no number to a section break on a line of its own
	}
	if p.deleted {
		r.runOn.Write(p.text)
		return append(pieces, p.after...)
	}
	block := r.describe(&p)
	start := 0
	for _, at := range append(p.breaks, len(p.text)) {
		if at > start || at == len(p.text) && block.Text != "" {
			block.Text += string(p.text[start:at])
			pieces = append(pieces, piece{block: block})
			block, start = document.Block{Continues: true}, at
		}
		pieces = append(pieces, piece{newPage: true})
	}
	return append(pieces[:len(pieces)-1], p.after...)
}

// count holds a paragraph against the limits.
func (r *reader) count(p *paragraph) error {
	r.lines += 1 + bytes.Count(p.text, []byte("\n"))
	switch {
	case r.lines > limit.Lines:
		return limit.Exceeded(limit.Lines, "lines")
	case len(p.breaks) > limit.Pages:
		return limit.Exceeded(limit.Pages, "pages")
	case len(p.text) > limit.LineLength:
		return limit.TooLarge("a paragraph", limit.LineLength)
	}
	return r.ctx.Err()
}

// describe returns a paragraph's block, with all that stands before its own text.
func (r *reader) describe(p *paragraph) document.Block {
	endsInFigure := len(p.text) > 0 && text.IsDigit(p.text[len(p.text)-1])
	block := document.Block{Contents: endsInFigure && strings.HasPrefix(r.styles.byID[p.style].name, "toc ")}
	resolved := r.styles.resolve(p.properties)
	if resolved.outline <= listLevels {
		block.Heading = resolved.outline
	}
	if number := r.lists.next(resolved, &r.styles); number.text != "" {
		if number.suffix == "" && len(p.text) > 0 && text.IsDigit(p.text[0]) {
			number.suffix = " "
		}
		block.Text, block.Numbered = number.text+number.suffix, !number.bullet
	}
	block.Text += r.runOn.String()
	r.runOn.Reset()
	return block
}

func (r *reader) readInline(c *cursor, p *paragraph) {
	for e := range c.children() {
		switch e.name {
		case "pPr":
			p.properties = readProperties(c)
		case "r":
			r.readRun(c, p)
		case "del", "moveFrom", "Fallback", "sdtPr", "rt":
		default: // insertions, links, content controls and the like only wrap runs
			r.readInline(c, p)
		}
	}
}

func (r *reader) readRun(c *cursor, p *paragraph) {
	var l look
	for e := range c.children() {
		switch e.name {
		case "rPr":
			l = readLook(c)
			inherited := r.styles.byID[l.style].look
			l.gone, l.raised = l.gone || inherited.gone, l.raised || inherited.raised
		case "fldChar":
			if choice := readChoice(c); !l.gone && !slices.Contains(r.fields, true) {
				p.text = append(p.text, choice...)
			}
			r.noteField(e.attr("fldCharType"))
		case "lastRenderedPageBreak":
			p.breaks = append(p.breaks, len(p.text))
		default:
			if !l.gone && !slices.Contains(r.fields, true) {
				r.readContent(c, e, p, l.raised)
			}
		}
	}
}

func (r *reader) readContent(c *cursor, e element, p *paragraph, raised bool) {
	switch e.name {
	case "t":
		content := strings.ReplaceAll(c.text(), string(prose.PrivateSpace), "\u3000")
		if raised {
			content = numeral.Raised(content)
		}
		p.text = append(p.text, content...)
	case "tab", "ptab":
		p.text = append(p.text, '\t')
	case "br", "cr":
		p.text = append(p.text, '\n')
	case "noBreakHyphen":
		p.text = append(p.text, '-')
	case "sym":
		p.text = append(p.text, symbol(e.attr("font"), e.attr("char"))...)
	case "ruby":
		r.readInline(c, p)
	case "footnoteReference", "endnoteReference":
		key := e.name + e.attr("id")
		if note := r.notes[key]; note != "" {
			r.marks++
			delete(r.notes, key)
			p.after = append(p.after, piece{block: document.Block{Text: numeral.Raised(strconv.Itoa(r.marks)) + " " + note, Note: true}})
		}
	case "drawing", "pict", "object", "AlternateContent":
		r.readDrawing(c, p, &drawing{})
	}
}

// symbol returns a character of a symbol font. Tick boxes matter, since they choose between a contract's options.
func symbol(font, code string) string {
	switch font + " " + strings.TrimPrefix(strings.TrimPrefix(strings.ToUpper(code), "F0"), "00") {
	case "Wingdings A8", "Wingdings 6F", "Wingdings 2 A3":
		return "☐"
	case "Wingdings FE", "Wingdings 2 52":
		return "☑"
	case "Wingdings FD", "Wingdings 2 54":
		return "☒"
	case "Wingdings FC", "Wingdings 2 50":
		return "✓"
	case "Symbol A3":
		return "≤"
	case "Symbol B3":
		return "≥"
	case "Symbol B0":
		return "°"
	case "Symbol B1":
		return "±"
	case "Symbol B4":
		return "×"
	case "Symbol 6D":
		return "μ"
	}
	return " "
}
