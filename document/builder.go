package document

import (
	"slices"
	"strings"

	"github.com/proviso/proviso/document/internal/prose"
)

// Block is one paragraph as a reader found it.
type Block struct {
	// Text has its automatic number written out. It may hold line breaks.
	Text string
	// Heading is the level of a heading style, from 1, or 0.
	Heading int
	// Numbered is true if the file itself says that Text starts with a number.
	Numbered bool
	// Note is true for a footnote or the like, which starts no clause.
	Note bool
	// Contents is true for an entry in a table of contents.
	Contents bool
	// Wrapped is true if the line breaks in Text are only where the page's lines ended.
	Wrapped bool
	// Continues is true if Text carries on the last paragraph, after a page break. It then starts with any space due.
	Continues bool
	// Runs are the pieces of Text, by their offsets in it, whose place on the page is known.
	Runs []Run
}

// Builder makes a Document from the paragraphs, tables and pages of a file, so
// that clauses are found in the same way in every format. The zero value is ready.
type Builder struct {
	text   strings.Builder
	lines  []line
	pages  []Page
	tables []Table
	// turned is true from the start of a page until it has a line.
	turned bool
	// open is true while the last line lacks its line break.
	open bool
}

// Page starts a page, whose Span and Runs the builder fills in.
func (b *Builder) Page(page Page) {
	page.Start, page.Number = b.text.Len(), len(b.pages)+1
	b.pages = append(b.pages, page)
	b.turned = true
}

// CurrentPage returns the page being built, so that it can be marked. A format without pages then has one.
func (b *Builder) CurrentPage() *Page {
	if len(b.pages) == 0 {
		b.pages = append(b.pages, Page{Number: 1})
	}
	return &b.pages[len(b.pages)-1]
}

func (b *Builder) endLine() {
	if !b.open {
		return
	}
	for i := len(b.pages) - 1; i > 0 && b.pages[i].Start == b.text.Len(); i-- {
		b.pages[i].Start++
	}
	b.text.WriteByte('\n')
	b.open = false
}

// Add appends a paragraph.
func (b *Builder) Add(block Block) {
	if prose.Trim(block.Text) == "" {
		return
	}
	if n := len(b.lines); block.Continues && b.open && n > 0 {
		b.lines[n-1].End = b.write(block).Start + len(prose.TrimRight(block.Text))
		b.lines[n-1].last, b.turned = b.text.String()[b.lines[n-1].End-1], false
		return
	}
	b.endLine()
	b.open = true
	next := line{level: uint8(min(max(block.Heading, 0), 9)), numbered: block.Numbered, afterBlank: true}
	if block.Contents {
		next.role = furniture
	} else if block.Note {
		next.role = aside
	}
	from := b.write(block).Start
	if block.Wrapped {
		b.addLine(next, from, block.Text)
		return
	}
	for content := range strings.SplitSeq(block.Text, "\n") {
		b.addLine(next, from, content)
		next = line{role: next.role}
		from += len(content) + 1
	}
}

func (b *Builder) addLine(l line, from int, content string) {
	trimmed := prose.TrimLeft(content)
	if trimmed == "" {
		return
	}
	l.from, l.Start = from, from+len(content)-len(trimmed)
	l.End = l.Start + len(prose.TrimRight(trimmed))
	l.first, l.last = trimmed[0], trimmed[l.End-l.Start-1]
	l.newPage, b.turned = b.turned, false
	b.lines = append(b.lines, l)
}

func (b *Builder) write(block Block) Span {
	start := b.text.Len()
	b.text.WriteString(block.Text)
	if len(b.pages) > 0 {
		page := &b.pages[len(b.pages)-1]
		for _, run := range block.Runs {
			run.Start, run.End = run.Start+start, run.End+start
			page.Runs = append(page.Runs, run)
		}
	}
	return Span{Start: start, End: b.text.Len()}
}

// Document returns what was built.
func (b *Builder) Document() *Document {
	b.endLine()
	doc := &Document{Text: b.text.String(), Pages: b.pages, Tables: b.tables}
	end := len(doc.Text)
	for i, page := range slices.Backward(doc.Pages) {
		doc.Pages[i].End, end = end, page.Start
	}
	s := &source{text: doc.Text, lines: b.lines, flowing: true, rebuilt: len(b.pages) > 0}
	if len(doc.Pages) == 0 { // a file converted from print has its page numbers among the paragraphs
		s.markPageNumbers()
		s.markRunningHeaders()
	}
	s.structure(doc)
	return doc
}
