package label

import (
	"io"
	"strings"
	"unicode/utf8"

	fastjson "github.com/goccy/go-json/v2"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/lang"
)

// NotApplicable stands for the block and the snippet of something that is missing,
// and for the block of a line that is in none.
const NotApplicable = "N/A"

// Result is what the checks observed on one label.
type Result struct {
	SystemVersion   string  `json:"system_version"`
	ModuleName      string  `json:"module_name"`
	ModuleVersion   string  `json:"module_version"`
	SpecVersion     string  `json:"spec_version"`
	DictVersion     string  `json:"dict_version"`
	SchemaVersion   string  `json:"schema_version"`
	DetectionMethod string  `json:"detection_method"`
	Edition         Edition `json:"edition" doc:"The editions of GB 7718 and GB 28050 that were used."`

	Risks      []Risk   `json:"risk_list" doc:"The findings: what is missing, then formats, then relationships."`
	Upcoming   []Risk   `json:"upcoming,omitzero" doc:"Under 2011, the findings that the 2025 editions add from 2027-03-16."`
	Notices    []string `json:"notices" doc:"What to know about how the label was read."`
	NotChecked []string `json:"not_checked" doc:"What no check looks at."`

	// Lang is the language of the prose.
	Lang lang.Lang `json:"-"`
	// Blocks are what was read, in order: the request's blocks, then each line that is in none.
	Blocks []Block `json:"-"`
}

// WriteJSON writes the result on one line.
func (r *Result) WriteJSON(w io.Writer) error {
	if err := fastjson.MarshalWrite(w, r); err != nil {
		return err
	}
	_, err := io.WriteString(w, "\n")
	return err
}

// Risk is one finding. Its JSON has no other fields, since users validate it against a closed schema.
type Risk struct {
	Type            string   `json:"risk_type"`
	DetectionMethod string   `json:"detection_method"`
	Evidence        Evidence `json:"evidence"`
	Description     string   `json:"risk_description" doc:"What was observed."`
	Logic           string   `json:"risk_logic" doc:"Which test produced the finding."`

	// Place is nil for something that is missing.
	Place *Place `json:"-"`
}

// Evidence quotes the label.
type Evidence struct {
	BlockID string `json:"block_id" doc:"The block, or N/A."`
	Snippet string `json:"raw_snippet" doc:"An exact part of the block, at most 80 characters, or N/A."`
}

// Place is where a snippet stands.
type Place struct {
	Block int `json:"block" doc:"Index into the blocks that were read."`
	Page  int `json:"source_page"`
	Start int `json:"start" doc:"Offset in the block's text, in code points."`
	End   int `json:"end"`
	// Boxes has one box for each line of the snippet. Its ends within the line are estimated.
	Boxes []Box `json:"boxes" doc:"The snippet on its page, if the request has boxes."`

	bytes text.Span
}

// Around returns what stands before and after a place on its lines, at most so many characters of each.
func (r Result) Around(place Place, characters int) (before, after string) {
	source := r.Blocks[place.Block].Text
	start := place.bytes.Start
	for range min(characters, place.Start) {
		_, size := utf8.DecodeLastRuneInString(source[:start])
		start -= size
	}
	before, after = source[start:place.bytes.Start], text.First(source[place.bytes.End:], characters)
	if end := strings.IndexAny(after, "\r\n"); end >= 0 {
		after = after[:end]
	}
	return before[strings.LastIndexAny(before, "\r\n")+1:], after
}
