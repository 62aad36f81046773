// Package document holds text with its pages, clauses and tables, whatever
// file it came from. The readers live in packages below this one, so that
// importing a job links no PDF engine.
package document

import (
	"github.com/proviso/proviso/document/internal/prose"
	"github.com/proviso/proviso/internal/text"
)

// Span is a range of Document.Text in bytes, the end excluded.
type Span = text.Span

// Document is one file, read. Every Span in it points into Text.
type Document struct {
	// Name is the file's name as the user gave it.
	Name string
	// Text is the source itself for text and Markdown, and otherwise the text
	// in reading order with automatic numbers written out: a paragraph or a
	// table's row to a line, with tabs between the cells.
	Text string
	// Furniture lists, in order, the running headers, page numbers and tables
	// of contents in Text. A sentence may run across them.
	Furniture []Span
	// Pages is empty where the file shows none.
	Pages []Page
	// Clauses is the clause tree in reading order, each parent before its children.
	Clauses []Clause
	Tables  []Table
	// Omitted counts the pictures and embedded files that were not read and may hold text.
	Omitted int
}

// Page is one page or image.
type Page struct {
	Span
	// Number counts from 1.
	Number int
	// OCR is true if the text was recognised from an image.
	OCR bool
	// Unread says why the page shows text that could not be read, or is "".
	Unread string
	// Width and Height are in the unit of the page's boxes: points in a PDF, pixels in an image.
	Width, Height float64
	// Runs are the pieces of text with a known place on the page.
	Runs []Run
}

// Run is a stretch of one line with no wide gap in it, such as a table cell.
type Run struct {
	Span
	Box Box
}

// Box is a rectangle with its origin at the top left of the page.
type Box struct{ X, Y, W, H float64 }

// Clause is a numbered or headed part of the text, down to a list item. Its
// Span covers its own text from its number up to the next clause of any depth,
// so the spans of all clauses tile the text.
type Clause struct {
	Span
	// Number is as printed, without a trailing stop: "20.1", "Article 5", "(a)", "第二十条".
	Number string
	// Label is the number's figures or letters alone: "20.1", "5", "a", "二十", "II-2".
	Label string
	// ID is how the clause is cited: "20.1(a)", "Article 5.2", "Regulation 9.2.4",
	// "第三条(二)". Text with no number has the ID of the clause that it is in, or "".
	ID      string
	Heading string
	// Body is where the running text starts, after the number and heading.
	Body int
	// Parent is an index into Document.Clauses, or -1.
	Parent int
	// Item is true for a list item, which continues its parent's lead-in.
	Item bool
	Kind Kind
	// Conditions is that of the clause's part.
	Conditions Conditions
	// Part is the title of the part within which numbers are unique, such as
	// "Particular Conditions", 通用合同条款 or "Annex VI", or "".
	Part string
}

// Kind is a clause's place in the order of a document.
type Kind uint8

// The kinds of clause.
const (
	// Unnumbered is the text before the first number, or that under a heading with none.
	Unnumbered Kind = iota
	// Part numbers its clauses afresh: General Conditions, an annex, a schedule.
	Part
	// Division groups articles: a chapter, "Part B", "Section II", 第一章.
	Division
	// Article is "Article 5", "Section 5", "Regulation 9" or 第五条.
	Article
	// Paragraph has a number and no name: "20.1", "(a)", 一、.
	Paragraph
	// Continuation is its parent's own text, resumed after a list.
	Continuation
)

// Conditions tells a contract's General Conditions from the Particular ones that amend them.
type Conditions = prose.Conditions

// The kinds of conditions. Special and Supplementary Conditions, Contract Data
// and 专用合同条款 are all Particular.
const (
	NoConditions         = prose.Neither
	GeneralConditions    = prose.General
	ParticularConditions = prose.Particular
)

// Table is a grid in which a merged cell stands in each place that it covers.
type Table struct {
	Span
	Caption Span
	// HeaderRows counts the leading rows that hold column headings.
	HeaderRows int
	Rows       [][]Span
}
