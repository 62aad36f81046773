package docx

import (
	"context"
	"strings"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/document/internal/limit"
	"github.com/proviso/proviso/invalid"
)

// piece is one thing in the body, a cell or a text box. Only one field is set.
type piece struct {
	block document.Block
	table *document.Grid
	// newPage marks where a page started when Word last laid the file out.
	newPage bool
	// drawing is a picture that is large enough to show text.
	drawing *drawing
	// unread says what stands here that cannot be read.
	unread string
}

type reader struct {
	*archive
	ctx       context.Context
	recognise Recognise
	related   relationships
	styles    styles
	lists     lists
	// notes holds footnotes and endnotes by kind and id, until they are referred to.
	notes map[string]string
	body  []piece
	// runOn is the text of paragraphs whose marks were deleted.
	runOn strings.Builder
	// fields holds, for each open field, whether its instruction is still being read.
	fields                                 []bool
	lines, cells, pictures, marks, omitted int
	// passedOver holds the parts with a picture that was looked at and not sent to OCR.
	passedOver map[string]bool
}

func (r *reader) readDocument(c *cursor) { r.body = r.readPieces(c, nil) }

func (r *reader) readNotes(c *cursor) {
	for note := range c.children() {
		var texts []string
		for _, block := range flatten(r.readPieces(c, nil)) {
			texts = append(texts, strings.TrimSpace(block.Text))
		}
		r.notes[note.name+"Reference"+note.attr("id")] = strings.Join(texts, " ")
	}
}

// readPieces appends the paragraphs and tables in the current element.
func (r *reader) readPieces(c *cursor, pieces []piece) []piece {
	return r.endRunOn(r.readBlocks(c, pieces))
}

// endRunOn keeps the text of a last paragraph whose mark was deleted.
func (r *reader) endRunOn(pieces []piece) []piece {
	if r.runOn.Len() > 0 {
		pieces = append(pieces, piece{block: document.Block{Text: r.runOn.String()}})
		r.runOn.Reset()
	}
	return pieces
}

func (r *reader) readBlocks(c *cursor, pieces []piece) []piece {
	for e := range c.children() {
		switch e.name {
		case "p":
			pieces = r.readParagraph(c, pieces)
		case "tbl":
			pieces = r.readTable(c, pieces)
		case "altChunk":
			pieces = append(pieces, piece{unread: "another file is embedded in the text: open the document in Word and save it again"})
		case "del", "moveFrom", "Fallback", "sdtPr", "sectPr":
		default:
			pieces = r.readBlocks(c, pieces)
		}
	}
	return pieces
}

// flatten turns pieces into the paragraphs of a cell or note. A row of an inner table becomes one.
func flatten(pieces []piece) []document.Block {
	var blocks []document.Block
	for i := 0; i < len(pieces); i++ {
		p := pieces[i]
		texts := []string{p.block.Text}
		for p.block.Text != "" && i+1 < len(pieces) && (pieces[i+1].newPage || pieces[i+1].block.Continues) {
			i++
			texts = append(texts, pieces[i].block.Text)
		}
		if p.block.Text = strings.Join(texts, ""); strings.TrimSpace(p.block.Text) != "" {
			blocks = append(blocks, p.block)
		}
		if p.table != nil {
			blocks = append(blocks, p.table.Blocks()...)
		}
	}
	return blocks
}

func (r *reader) finish() (*document.Document, error) {
	var b document.Builder
	pages := 0
	for _, p := range r.body {
		if p.newPage {
			pages++
		}
	}
	if pages >= limit.Pages {
		return nil, limit.Exceeded(limit.Pages, "pages")
	}
	if pages > 0 {
		b.Page(document.Page{})
	}
	for _, p := range r.body {
		if err := r.add(&b, p); err != nil {
			return nil, err
		}
	}
	doc := b.Document()
	doc.Omitted = r.omitted
	if doc.Text == "" && r.pictures > 0 && len(doc.Unread()) == 0 {
		return nil, invalid.Input("the Word file holds pictures but no text: save the pictures as PNG or JPEG, or the file as PDF")
	}
	return doc, nil
}

func (r *reader) add(b *document.Builder, p piece) error {
	switch {
	case p.newPage:
		b.Page(document.Page{})
	case p.table != nil:
		b.AddTable(*p.table)
	case p.unread != "":
		b.CurrentPage().Unread = p.unread
	case p.drawing != nil:
		return r.addPicture(b, *p.drawing)
	default:
		b.Add(p.block)
	}
	return nil
}
