package document

import (
	"strings"

	"github.com/proviso/proviso/document/internal/prose"
)

// Parse finds the pages, clauses and tables of plain text or Markdown. The
// document's Text is the source itself. The work is linear in its length.
func Parse(text string) *Document {
	s := scanLines(text)
	s.markPageNumbers()
	s.markRunningHeaders()
	doc := &Document{Text: text, Pages: s.pages(), Tables: s.tables()}
	s.structure(doc)
	return doc
}

// source is a text cut into the lines that hold something.
type source struct {
	text  string
	lines []line
	// flowing is true if each line is a whole paragraph, and false if lines are wrapped.
	flowing bool
	// rebuilt is true if a reader has already joined the paragraphs that pages cut.
	rebuilt bool
}

// line is a line's text without the space and Markdown marks around it.
type line struct {
	Span
	// from is where the line starts, with its indent.
	from int
	// first and last are the bytes at its ends, by which most passes dismiss it without touching the text.
	first, last byte
	role        role
	// level is that of a Markdown or styled heading, or 0.
	level uint8
	// afterBlank is true after an empty line, and newPage for the first line of a page.
	afterBlank, newPage bool
	// numbered is true if the file itself says that the line starts with a number.
	numbered bool
}

type role uint8

const (
	body role = iota
	// aside is text that starts no clause: a table's row or a footnote.
	aside
	furniture
)

func (s *source) at(i int) string { return s.lines[i].Of(s.text) }

// next returns the first line after i that is no furniture, or len(s.lines).
func (s *source) next(i int) int {
	for i++; i < len(s.lines) && s.lines[i].role == furniture; i++ {
	}
	return i
}

// previous returns the last line before i that is no furniture, or -1.
func (s *source) previous(i int) int {
	for i--; i >= 0 && s.lines[i].role == furniture; i-- {
	}
	return i
}

// structure fills in what follows from the lines in the same way for every format.
func (s *source) structure(doc *Document) {
	s.markContents()
	doc.Furniture = s.furniture()
	s.findCaptions(doc.Tables)
	doc.Clauses = s.clauses()
}

func scanLines(text string) *source {
	// No wrapped text has lines this long, so a few of them show that it is not wrapped.
	const longLine, oneIn = 240, 50
	s := &source{text: text, lines: make([]line, 0, min(strings.Count(text, "\n"), len(text)/16)+1)}
	ends := lineEnds{text: text, feed: -1, carriage: -1, newline: -1}
	long := 0
	var pending line
	for from := 0; from < len(text); {
		end, next := ends.after(from)
		pending.from = from
		if s.readLine(&pending, end) {
			if pending.End-pending.Start > longLine {
				long++
			}
			pending.first, pending.last = text[pending.Start], text[pending.End-1]
			s.lines = append(s.lines, pending)
			pending = line{newPage: pending.role == furniture && strings.EqualFold(pending.Of(text), "<page>")}
		} else {
			pending.afterBlank = true
		}
		pending.newPage = pending.newPage || end < len(text) && text[end] == '\f'
		from = next
	}
	s.flowing = long*oneIn > len(s.lines)
	return s
}

// lineEnds finds line feeds, lone carriage returns and form feeds, looking for each only once.
type lineEnds struct {
	text                    string
	newline, carriage, feed int
}

func (e *lineEnds) after(from int) (end, next int) {
	e.seek(&e.newline, from, '\n')
	e.seek(&e.carriage, from, '\r')
	e.seek(&e.feed, from, '\f')
	end = min(e.newline, e.carriage, e.feed)
	if end == e.carriage && end+1 == e.newline {
		return end, end + 2
	}
	return end, end + 1
}

func (e *lineEnds) seek(place *int, from int, c byte) {
	if *place >= from {
		return
	}
	*place = len(e.text)
	if i := strings.IndexByte(e.text[from:], c); i >= 0 {
		*place = from + i
	}
}

// readLine completes l, which ends at end, and reports whether it holds anything.
func (s *source) readLine(l *line, end int) bool {
	if l.from == end {
		return false
	}
	content := prose.TrimLeft(s.text[l.from:end])
	if content == "" {
		return false
	}
	switch content[0] {
	case '#':
		rest := strings.TrimLeft(content, "#")
		if marks := len(content) - len(rest); marks > 1 || strings.HasPrefix(rest, " ") { // not "#6 fuel oil"
			l.level, content = uint8(min(marks, 6)), prose.TrimLeft(rest)
		}
	case '>':
		content = strings.TrimLeft(content, "> ")
	case '=':
		if n := len(s.lines); n > 0 && !l.afterBlank && strings.Trim(content, "= ") == "" && prose.IsTitle(s.at(n-1)) {
			s.lines[n-1].level = 1
			return false
		}
	case '<':
		if isLayoutTag(prose.TrimRight(content)) {
			l.role = furniture
		}
	}
	l.Start = end - len(content)
	l.End = l.Start + len(prose.TrimRight(content))
	if l.Empty() {
		l.level = 0
	}
	return !l.Empty()
}

// isLayoutTag recognises the lines with which filings in plain text mark their pages and tables.
func isLayoutTag(content string) bool {
	for _, tag := range [...]string{"<PAGE>", "<TABLE>", "</TABLE>", "<CAPTION>"} {
		if strings.EqualFold(content, tag) {
			return true
		}
	}
	return strings.HasPrefix(content, "<S>") && strings.HasSuffix(content, "<C>")
}
