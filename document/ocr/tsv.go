package ocr

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/document/internal/layout"
	"github.com/proviso/proviso/document/internal/limit"
	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/invalid"
)

const tsvHeader = "level\tpage_num\tblock_num\tpar_num\tline_num\tword_num\tleft\ttop\twidth\theight\tconf\ttext"

// The levels of Tesseract's rows that matter here.
const (
	pageLevel = 1
	lineLevel = 4
	wordLevel = 5
)

// Scan is what was recognised in one image.
type Scan struct {
	// Width and Height are in pixels.
	Width, Height float64
	// Unread says why the image gave no text, or is "".
	Unread string
	lines  [][]word
	// turned is true if the lines need not run from left to right on the image.
	turned bool
}

type word struct {
	text       string
	box        document.Box
	confidence float64
}

// IsTSV reports whether source starts like Tesseract's TSV output.
func IsTSV(source string) bool { return strings.HasPrefix(source, tsvHeader) }

// ParseTSV reads Tesseract's TSV output as it reads the image itself: a page
// for each image, a line of text for each line, and runs with boxes in pixels.
func ParseTSV(source string) (*document.Document, error) {
	scans, err := parseTSV(source)
	if err != nil {
		return nil, err
	}
	for i := range scans {
		if len(scans[i].lines) == 0 {
			scans[i].Unread = nothingFound
		}
	}
	return assemble(scans), nil
}

func parseTSV(source string) ([]Scan, error) {
	if !IsTSV(source) {
		return nil, invalid.Input("this is not Tesseract's TSV: the first line must name its 12 columns, from level to text")
	}
	var scans []Scan
	var line []word
	endLine := func() {
		if len(line) > 0 {
			scans[len(scans)-1].lines, line = append(scans[len(scans)-1].lines, line), nil
		}
	}
	number := 0
	for record := range strings.Lines(source) {
		if number++; number == 1 || strings.TrimSpace(record) == "" {
			continue
		}
		level, w, ok := parseRecord(record)
		switch {
		case !ok || level != pageLevel && len(scans) == 0:
			return nil, invalid.Input("line %d of the TSV is not a row of Tesseract's: run it again with the tsv option", number)
		case len(scans) > limit.Pages:
			return nil, limit.Exceeded(limit.Pages, "pages")
		case level == pageLevel:
			endLine()
			scans = append(scans, Scan{Width: w.box.W, Height: w.box.H})
		case level <= lineLevel:
			endLine()
		case level == wordLevel && w.text != "":
			line = append(line, w)
		}
	}
	endLine()
	if len(scans) == 0 {
		return nil, invalid.Input("the TSV has no rows: run Tesseract again")
	}
	return scans, nil
}

func parseRecord(record string) (level int, w word, ok bool) {
	fields := strings.SplitN(strings.TrimRight(record, "\r\n"), "\t", 12)
	if len(fields) < 11 {
		return 0, word{}, false
	}
	var values [11]float64
	for i := range values {
		value, err := strconv.ParseFloat(fields[i], 64)
		if err != nil || !(value >= -1e7 && value <= 1e7) {
			return 0, word{}, false
		}
		values[i] = value
	}
	w = word{box: document.Box{X: values[6], Y: values[7], W: values[8], H: values[9]}, confidence: values[10]}
	if len(fields) == 12 {
		w.text = strings.TrimSpace(fields[11])
	}
	return int(values[0]), w, true
}

func assemble(scans []Scan) *document.Document {
	pages := make([]layout.Page, len(scans))
	for i := range scans {
		pages[i] = scans[i].Page(1)
		pages[i].KeepLines = true
	}
	return layout.Document(pages)
}

// Page lays the scan out, with its pixels multiplied by scale.
func (s *Scan) Page(scale float64) layout.Page {
	info := document.Page{OCR: s.Unread == "", Unread: s.Unread, Width: s.Width * scale, Height: s.Height * scale}
	return layout.NewPage(info, info.Height, s.Words(scale), nil)
}

// Words returns what was read, with the scan's pixels multiplied by scale.
func (s *Scan) Words(scale float64) []layout.Word {
	var words []layout.Word
	for i, line := range s.lines {
		size, centre := lineShape(line)
		for k, w := range line {
			// Every word takes the height of its line, which straightens a tilted scan.
			box := document.Box{X: w.box.X, Y: centre - size/2, W: w.box.W, H: size}
			if s.turned {
				box = document.Box{Y: float64(i) * 2, W: 1, H: 1}
			}
			words = append(words, layout.Word{
				Text: w.text, Box: scaled(box, scale), Place: scaled(w.box, scale), Size: box.H * scale,
				Space: k > 0 && needsSpace(line[k-1], w, size),
			})
		}
	}
	return words
}

func scaled(b document.Box, by float64) document.Box {
	return document.Box{X: b.X * by, Y: b.Y * by, W: b.W * by, H: b.H * by}
}

// lineShape returns the height that a line takes up with its leading, and the height of its middle.
func lineShape(line []word) (size, centre float64) {
	const leading = 1.2
	heights, centres := make([]float64, len(line)), make([]float64, len(line))
	for i, w := range line {
		heights[i], centres[i] = w.box.H, w.box.Y+w.box.H/2
	}
	slices.Sort(heights)
	slices.Sort(centres)
	return max(heights[len(line)*3/4], 1) * leading, centres[len(line)/2]
}

// needsSpace reports whether two of Tesseract's words are apart in print. It makes a word of nearly every Chinese character.
func needsSpace(a, b word, size float64) bool {
	last, _ := utf8.DecodeLastRuneInString(a.text)
	first, _ := utf8.DecodeRuneInString(b.text)
	if last < '⺀' && first < '⺀' {
		return true
	}
	gap := (b.box.X - a.box.X - a.box.W) / size
	return gap > 0.65 || gap > 0.5 && (!text.IsHan(last) || !text.IsHan(first))
}

// quality returns the mean confidence from 0 to 100, the number of characters, and how many of them are Chinese.
func (s *Scan) quality() (confidence float64, characters, han int) {
	for _, line := range s.lines {
		for _, w := range line {
			for _, r := range w.text {
				confidence += w.confidence
				if characters++; text.IsHan(r) {
					han++
				}
			}
		}
	}
	return confidence / float64(max(characters, 1)), characters, han
}

// Characters counts those that were recognised with confidence.
func (s *Scan) Characters() int {
	n := 0
	for _, line := range s.lines {
		for _, w := range line {
			if w.confidence >= goodConfidence {
				n += utf8.RuneCountInString(w.text)
			}
		}
	}
	return n
}
