// Package report turns results into terminal text, spreadsheets, calendars and web pages.
package report

import (
	"io"
	"strings"
)

// Style is how text is set on a terminal.
type Style string

// The styles, as the parameters of a terminal's colour code.
const (
	Normal  Style = ""
	Bold    Style = "1"
	Faint   Style = "2"
	Danger  Style = "1;31"
	Good    Style = "1;32"
	Caution Style = "33"
	Accent  Style = "1;36"
)

// Piece is text in one style.
type Piece struct {
	Text  string
	Style Style
}

// Of sets text in the style.
func (s Style) Of(text string) Piece { return Piece{text, s} }

// Printer writes text for a terminal. All that it is given passes through
// [Plain], so a document cannot steer the terminal.
type Printer struct {
	w      io.Writer
	width  int
	colour bool
	err    error
}

// NewPrinter returns a printer that wraps at width columns.
func NewPrinter(w io.Writer, width int, colour bool) *Printer {
	return &Printer{w: w, width: width, colour: colour}
}

// Err returns the first write error.
func (p *Printer) Err() error { return p.err }

// Columns returns the width at which lines wrap.
func (p *Printer) Columns() int { return p.width }

// Blank writes an empty line.
func (p *Printer) Blank() { p.writeLine("") }

// Line writes pieces on one line, two spaces apart, and does not wrap.
func (p *Printer) Line(indent int, pieces ...Piece) {
	var parts []string
	for _, piece := range pieces {
		if plain := Plain(piece.Text); plain != "" {
			parts = append(parts, p.styled(piece.Style, plain))
		}
	}
	p.writeLine(pad("", indent) + strings.Join(parts, "  "))
}

// Paragraph writes wrapped text.
func (p *Printer) Paragraph(indent int, piece Piece) { p.Field(indent, "", 0, piece) }

// Field writes a label in a column of labelWidth and the wrapped value beside
// it. It writes nothing for an empty value.
func (p *Printer) Field(indent int, label string, labelWidth int, value Piece) {
	const narrowest = 20
	label = Plain(label)
	for _, line := range wrap(Plain(value.Text), max(p.width-indent-labelWidth, narrowest)) {
		p.writeLine(pad("", indent) + p.styled(Faint, label) + pad(label, labelWidth)[len(label):] + p.styled(value.Style, line))
		label = ""
	}
}

// Underlined writes before, marked and after on one line, with carets under marked.
func (p *Printer) Underlined(indent int, before, marked, after string, style Style) {
	before, marked, after = printable(before), printable(marked), printable(after)
	p.writeLine(pad("", indent) + before + p.styled(style, marked) + after)
	p.writeLine(pad("", indent+Width(before)) + p.styled(style, strings.Repeat("^", Width(marked))))
}

// Table writes rows in aligned columns.
func (p *Printer) Table(indent int, rows [][]Piece) {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], Width(Plain(cell.Text)))
		}
	}
	for _, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			plain := Plain(cell.Text)
			line.WriteString(p.styled(cell.Style, plain) + pad(plain, widths[i]+2)[len(plain):])
		}
		p.writeLine(pad("", indent) + line.String())
	}
}

func (p *Printer) styled(style Style, text string) string {
	if !p.colour || style == Normal || text == "" {
		return text
	}
	return "\x1b[" + string(style) + "m" + text + "\x1b[0m"
}

func (p *Printer) writeLine(line string) {
	if p.err == nil {
		_, p.err = io.WriteString(p.w, strings.TrimRight(line, " ")+"\n")
	}
}
