package layout

import (
	"strings"

	"github.com/proviso/proviso/label/internal/dict"
	"github.com/proviso/proviso/label/internal/scan"
)

// Block is lines that belong together.
type Block struct {
	Page  int
	Lines []Line
	// Field is what its first heading introduces.
	Field          dict.Field
	Title, Barcode bool
}

// row is a line as it was given and as it was read.
type row struct {
	Line
	read scan.Line
	page int
	// apart is true after an empty line, a wide space or a change of type size.
	apart bool
}

// Group reads each page as one piece of text, so that no keyword is cut in two,
// and starts a block wherever a line plainly does not continue the one before.
func Group(pages [][]Line, label *scan.Label, words *dict.Dictionary, fromOCR bool) []Block {
	rows := read(pages, label, words, fromOCR)
	title := findTitle(rows, label)
	var blocks []Block
	for i, r := range rows {
		opener := label.Opener(r.read.Span)
		_, isBarcode := label.Barcode(r.read.Span)
		if i == 0 || r.page != rows[i-1].page || i == title || i-1 == title || startsBlock(label, rows[i-1], r, blocks[len(blocks)-1]) {
			blocks = append(blocks, Block{Page: r.page, Title: i == title, Barcode: isBarcode})
			if opener != nil {
				blocks[len(blocks)-1].Field = opener.Fields
			}
		}
		last := &blocks[len(blocks)-1]
		last.Lines = append(last.Lines, r.Line)
	}
	return blocks
}

func read(pages [][]Line, label *scan.Label, words *dict.Dictionary, fromOCR bool) []row {
	var rows []row
	input := make([]scan.Block, len(pages))
	var offsets []int
	for i, page := range pages {
		var joined strings.Builder
		apart := true
		for _, line := range page {
			if line.Text == "" {
				apart = true
				continue
			}
			rows, offsets = append(rows, row{Line: line, page: i + 1, apart: apart || standsApart(rows[len(rows)-1].Line, line)}), append(offsets, joined.Len())
			joined.WriteString(line.Text + "\n")
			apart = false
		}
		input[i] = scan.Block{Text: joined.String(), Page: i + 1}
	}
	label.Read(input, words, fromOCR)
	// Folding may join a hyphenated line to the next, so each row finds its own by offset.
	next := 0
	for _, line := range label.Lines {
		page, source := label.Source(line.Span)
		for ; next < len(rows) && (rows[next].page <= page || rows[next].page == page+1 && offsets[next] < source.End); next++ {
			rows[next].read = line
		}
	}
	return rows
}

func standsApart(above, line Line) bool {
	if above.Box.H <= 0 || line.Box.H <= 0 {
		return false
	}
	small, large := min(above.height(), line.height()), max(above.height(), line.height())
	return line.Box.Y-above.Box.bottom() > 1.5*small || large > otherTypeSize*small
}

func startsBlock(label *scan.Label, above, r row, block Block) bool {
	line := r.read.Span
	h := label.HeadingFrom(line.Start)
	switch opener := label.Opener(line); {
	case line == above.read.Span || h != nil && h.Start < line.Start:
		return false
	case opener != nil:
		// The lines about one party stay together, since wording counts only beside them.
		const party = dict.AnyParty | dict.Address
		return r.apart || !block.Field.Has(party) || !opener.Fields.Has(party|dict.Place|dict.Other|dict.Remark)
	case label.InTable(line.Start):
		return false
	case label.InTable(above.read.Start):
		return true
	}
	if before := label.HeadingBefore(line.Start); before != nil && before.First.Start >= line.Start && !before.First.Empty() {
		return false // The first line of a value.
	}
	return r.apart || block.Barcode || standsAlone(label, above.read.Span, line)
}

// standsAlone reports whether a line is a whole item, and not the end of a value that wrapped.
func standsAlone(label *scan.Label, above, line scan.Span) bool {
	if _, ok := label.Barcode(line); ok {
		return true
	}
	if label.Trim(above).End < above.End && label.Byte(above.End-1) < 0x80 || strings.HasSuffix(label.Key(above), "、") {
		return false
	}
	if _, ok := label.InkjetDate(line); ok {
		return !label.Under(dict.AnyDate, line) || label.HasDate(above) || !label.Under(dict.ProductionDate, line) && label.HasDuration(above)
	}
	if label.IsQuantity(line) {
		return !label.Under(dict.NetContent|dict.PackSize|dict.Other, line) || label.HasQuantity(above)
	}
	if before := label.Key(above); label.Under(dict.NetContent, line) && label.HasQuantity(above) {
		return strings.Count(before, "(") == strings.Count(before, ")") && label.Inner(line).Start == line.Start && !label.Follows(label.Dict.Terms.HedgeAfter, above.End)
	}
	return label.IsOrganisation(line) && !label.Under(dict.AnyParty|dict.Address, line)
}
