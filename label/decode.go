package label

import (
	"bytes"
	"cmp"
	"errors"
	"strconv"
	"sync"

	"github.com/go-json-experiment/json/jsontext"
	fastjson "github.com/goccy/go-json/v2"

	"github.com/proviso/proviso/internal/wire"
	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/lang"
)

// largestRequest leaves room for the longest text as both lines and blocks, with escapes.
const largestRequest = 8 * MaxText

// ParseRequest reads a request in the block format. Unknown fields are ignored
// and an absent source_page is 1. A fault is an *invalid.Error that names the field.
func ParseRequest(data []byte) (Request, error) {
	if len(data) > largestRequest {
		return Request{}, invalid.Input("the request is larger than the limit of %d MB for one label", largestRequest>>20)
	}
	given, _ := givenRequests.Get().(*givenRequest)
	defer givenRequests.Put(given)
	*given = givenRequest{Lines: given.Lines[:0], Blocks: given.Blocks[:0]}
	// Decoding is a large part of the work, so a faster decoder takes the usual request. The other words
	// any error, and starts afresh to tell an empty array from an absent one.
	if fastjson.Unmarshal(data, given) == nil && len(given.Lines)+len(given.Blocks) > 0 {
		return given.request()
	}
	var fresh *givenRequest
	if err := wire.Decode(data, &fresh, jsontext.AllowDuplicateNames(true)); err != nil {
		return Request{}, err
	}
	if fresh == nil {
		return Request{}, invalid.Input("must be a JSON object")
	}
	return fresh.request()
}

// givenRequests keeps the arrays of one request for the next.
var givenRequests = sync.Pool{New: func() any { return &givenRequest{Lines: []givenLine{}, Blocks: []givenBlock{}} }}

// UnmarshalJSON reads a request as [ParseRequest] does.
func (r *Request) UnmarshalJSON(data []byte) (err error) {
	*r, err = ParseRequest(data)
	return err
}

// The given types are a request as users write it, in which a field may be absent or loosely typed.
type (
	givenRequest struct {
		Lines          []givenLine  `json:"raw_text_lines"`
		Blocks         []givenBlock `json:"blocks"`
		Text           string       `json:"text"`
		Edition        givenEdition `json:"edition"`
		Lang           lang.Lang    `json:"lang"`
		OCR            bool         `json:"ocr"`
		EmptyPages     []int        `json:"empty_pages"`
		UnreadPictures int          `json:"unread_pictures"`
	}
	givenLine struct {
		ID   string    `json:"line_id"`
		Text *string   `json:"text"`
		Page givenPage `json:"source_page"`
		Box  givenBox  `json:"bbox"`
	}
	givenBlock struct {
		ID       string    `json:"block_id"`
		Type     BlockType `json:"block_type"`
		Text     *string   `json:"text_raw"`
		Page     givenPage `json:"source_page"`
		Box      givenBox  `json:"bbox"`
		Inferred bool      `json:"inferred"`
	}
)

func (g *givenRequest) request() (Request, error) {
	lines, lineErr := convertEach(g.Lines, "raw_text_lines", (*givenLine).line)
	blocks, blockErr := convertEach(g.Blocks, "blocks", (*givenBlock).block)
	return Request{lines, blocks, g.Text, Edition(g.Edition), g.Lang, g.OCR, g.EmptyPages, g.UnreadPictures}, cmp.Or(lineErr, blockErr)
}

func (g *givenLine) line() (Line, *invalid.Error) {
	if g.Text == nil {
		return Line{}, &invalid.Error{Field: "text", Reason: "is missing"}
	}
	return Line{g.ID, *g.Text, g.Page.number(), Box(g.Box)}, nil
}

func (g *givenBlock) block() (Block, *invalid.Error) {
	if g.Text == nil {
		return Block{}, &invalid.Error{Field: "text_raw", Reason: "is missing"}
	}
	return Block{g.ID, cmp.Or(g.Type, Other), *g.Text, g.Page.number(), Box(g.Box), g.Inferred}, nil
}

// convertEach keeps an absent array nil.
func convertEach[Given, T any](given []Given, array string, convert func(*Given) (T, *invalid.Error)) ([]T, error) {
	if given == nil {
		return nil, nil
	}
	items := make([]T, len(given))
	for i := range given {
		var fault *invalid.Error
		if items[i], fault = convert(&given[i]); fault != nil {
			return nil, invalid.Field(element(array, i, fault.Field), "%s", fault.Reason)
		}
	}
	return items, nil
}

// givenEdition takes 2025 for "2025".
type givenEdition string

func (e *givenEdition) UnmarshalJSON(data []byte) error {
	if string(data) != "null" {
		*e = givenEdition(bytes.Trim(data, `"`))
	}
	return nil
}

// givenPage counts from 0, so that an absent page is the first. It takes 2.0 for 2.
type givenPage int

func (p givenPage) number() int { return int(p) + 1 }

func (p *givenPage) UnmarshalJSON(data []byte) error {
	page, err := strconv.Atoi(string(bytes.TrimSuffix(data, []byte(".0"))))
	if err != nil {
		return errors.New("must be a whole number")
	}
	*p = givenPage(page - 1)
	return nil
}

// givenBox ignores a box of another shape or scale, since no check needs one.
type givenBox Box

func (b *givenBox) UnmarshalJSON(data []byte) error {
	var box Box
	if fastjson.Unmarshal(data, &box) == nil && min(box.X, box.Y, box.W, box.H) >= 0 && max(box.X, box.Y, box.W, box.H) <= 1 {
		*b = givenBox(box)
	}
	return nil
}
