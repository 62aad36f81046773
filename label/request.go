package label

import (
	"fmt"
	"strconv"

	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/lang"
)

// MaxText is the limit, in bytes, on the text of one label. A crowded label has about 5,000.
const MaxText = 1 << 20

// Edition names the editions of GB 7718 and GB 28050 to check against.
type Edition string

// The editions. The zero value stands for 2011.
const (
	Edition2011 Edition = "2011"
	// Edition2025 takes effect on 2027-03-16.
	Edition2025 Edition = "2025"
)

// Validate reports an edition other than 2011, 2025 or the zero value.
func (e Edition) Validate() error {
	if e != "" && e != Edition2011 && e != Edition2025 {
		return fmt.Errorf("%q is not an edition: use 2011 or 2025", string(e))
	}
	return nil
}

// Request is the text of one label, all its pages together. It needs Lines,
// Blocks or Text. Empty but non-nil Lines or Blocks say that nothing was read.
type Request struct {
	Lines   []Line    `json:"raw_text_lines,omitzero" doc:"The lines read. One that is in no block of its page is read after the blocks."`
	Blocks  []Block   `json:"blocks,omitzero" doc:"The lines grouped into blocks."`
	Text    string    `json:"text,omitzero" doc:"The label as plain text, in place of lines and blocks."`
	Edition Edition   `json:"edition,omitzero" doc:"2011 (default) or 2025."`
	Lang    lang.Lang `json:"lang,omitzero" doc:"Language of the prose, zh or en. The default is that of the label."`
	OCR     bool      `json:"ocr,omitzero" doc:"True if the text was recognised from an image, which the result then says."`
	// EmptyPages is set by [Dictionary.Arrange].
	EmptyPages []int `json:"empty_pages,omitzero" doc:"Pages on which OCR found no text, which the result then names."`
	// UnreadPictures is set by [Dictionary.Arrange] too.
	UnreadPictures int `json:"unread_pictures,omitzero" doc:"How many of the file's pictures were not read and may hold text."`
}

// Line is one line of text.
type Line struct {
	ID   string `json:"line_id" doc:"Unique across pages, such as L0001."`
	Text string `json:"text"`
	Page int    `json:"source_page" doc:"The page or photo, from 1."`
	Box  Box    `json:"bbox,omitzero" doc:"Where the line stands on its page."`
}

// Block is lines that belong together.
type Block struct {
	ID   string    `json:"block_id" doc:"Unique across pages, such as B0001."`
	Type BlockType `json:"block_type" doc:"Only title, ingredient and nutrition affect a check."`
	Text string    `json:"text_raw" doc:"The block's lines, joined by line breaks."`
	Page int       `json:"source_page" doc:"The page or photo, from 1."`
	Box  Box       `json:"bbox,omitzero" doc:"Where the block stands on its page."`
	// Inferred is set on a title that [Dictionary.Arrange] chose.
	Inferred bool `json:"inferred,omitzero" doc:"True for a title taken from type size or position, which the result then says."`
}

// BlockType is what a block is about. An unknown type counts as Other.
type BlockType string

// The types of block.
const (
	Title         BlockType = "title"
	ClaimStrip    BlockType = "claim_strip"
	Ingredient    BlockType = "ingredient"
	Nutrition     BlockType = "nutrition"
	Standard      BlockType = "standard"
	License       BlockType = "license"
	Producer      BlockType = "producer"
	DateShelfLife BlockType = "date_shelf_life"
	Storage       BlockType = "storage"
	Warning       BlockType = "warning"
	Barcode       BlockType = "barcode"
	Other         BlockType = "other"
)

// Box is a rectangle with its origin at the top left. In a request and a result
// it is in fractions of the page, from 0 to 1. The zero value is no box.
type Box struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
	W float64 `json:"w"`
	H float64 `json:"h"`
}

func (r *Request) validate() error {
	if err := r.Edition.Validate(); err != nil {
		return invalid.Field("edition", "%v", err)
	}
	if err := r.Lang.Validate(); err != nil {
		return invalid.Field("lang", "%v", err)
	}
	if r.Lines == nil && r.Blocks == nil {
		return invalid.Input("the label has neither raw_text_lines nor blocks, and no text")
	}
	if err := validateEach(r.Lines, "raw_text_lines", "line_id", func(l *Line) (string, string, int) { return l.ID, l.Text, l.Page }); err != nil {
		return err
	}
	for i := range r.Blocks {
		if r.Blocks[i].ID == "" {
			return invalid.Field(element("blocks", i, "block_id"), "is missing")
		}
	}
	return validateEach(r.Blocks, "blocks", "block_id", func(b *Block) (string, string, int) { return b.ID, b.Text, b.Page })
}

func validateEach[T any](items []T, array, idField string, parts func(*T) (id, text string, page int)) error {
	size, lastID, ascending := 0, "", true
	for i := range items {
		id, text, page := parts(&items[i])
		if page < 1 {
			return invalid.Field(element(array, i, "source_page"), "is %d, and pages count from 1", page)
		}
		if size += len(text) + 1; size > MaxText {
			return tooLong(array)
		}
		lastID, ascending = id, ascending && id > lastID
	}
	if ascending {
		return nil
	}
	seen := make(map[string]int, len(items))
	for i := range items {
		id, _, _ := parts(&items[i])
		if first, repeated := seen[id]; repeated && id != "" {
			return invalid.Field(element(array, i, idField), "%q is already the id of %s[%d]", id, array, first)
		}
		seen[id] = i
	}
	return nil
}

func element(array string, i int, field string) string {
	return array + "[" + strconv.Itoa(i) + "]." + field
}

func tooLong(field string) error {
	return invalid.Field(field, "the text is longer than the limit of %d MB for one label", MaxText>>20)
}
