package pdf

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"

	"github.com/proviso/proviso/document/internal/layout"
	"github.com/proviso/proviso/document/internal/limit"
	"github.com/proviso/proviso/document/internal/numeral"
	"github.com/proviso/proviso/document/internal/prose"
	"github.com/proviso/proviso/internal/text"
)

// slanted is the direction of text that runs along neither side of the page, such as a watermark.
const slanted = 4

// Gaps that may stand for a space, as shares of the height of a line.
const narrowSpace, wideSpace = 0.15, 0.38

// textPage turns the characters of a page into words. After an error it asks the engine nothing more.
type textPage struct {
	*file
	*content
	page  references.FPDF_TEXTPAGE
	runes []rune
	// directions holds, for each word, the quarter turns by which it runs clockwise from rightwards.
	directions []int
	err        error
}

func (f *file) readText(page requests.Page, c *content) error {
	loaded, err := f.FPDFText_LoadPage(&requests.FPDFText_LoadPage{Page: page})
	if err != nil {
		return err
	}
	defer f.FPDFText_ClosePage(&requests.FPDFText_ClosePage{TextPage: loaded.TextPage}) //nolint:errcheck // closing the instance frees it anyway
	t := &textPage{file: f, content: c, page: loaded.TextPage}
	if err := t.readRunes(); err != nil {
		return err
	}
	for start := 0; start < len(t.runes) && t.err == nil; {
		end := start
		for end < len(t.runes) && !isSpace(t.runes[end]) {
			end++
		}
		if end > start {
			t.addWords(start, end)
		}
		start = end + 1
	}
	t.turnUpright()
	return t.err
}

func isSpace(r rune) bool { return unicode.IsSpace(r) || r == prose.PrivateSpace }

func (t *textPage) readRunes() error {
	count, err := t.FPDFText_CountChars(&requests.FPDFText_CountChars{TextPage: t.page})
	if err != nil || count.Count <= 0 {
		return err
	}
	if count.Count > limit.PageCharacters {
		return limit.Exceeded(limit.PageCharacters, "characters on one page")
	}
	all, err := t.FPDFText_GetText(&requests.FPDFText_GetText{TextPage: t.page, Count: count.Count})
	if err != nil {
		return err
	}
	if t.runes = []rune(all.Text); len(t.runes) == count.Count {
		return nil
	}
	// The text as a whole leaves some characters out, and then its indexes are not those of the boxes.
	t.runes = make([]rune, count.Count)
	for i := range t.runes {
		char, err := t.FPDFText_GetUnicode(&requests.FPDFText_GetUnicode{TextPage: t.page, Index: i})
		if err != nil {
			return err
		}
		t.runes[i] = rune(char.Unicode)
	}
	return nil
}

// place returns the box of a character on the page: its advance by the height of its font.
func (t *textPage) place(i int) layout.Box {
	if t.err != nil {
		return layout.Box{}
	}
	loose, err := t.FPDFText_GetLooseCharBox(&requests.FPDFText_GetLooseCharBox{TextPage: t.page, Index: i})
	if t.err = err; err != nil {
		return layout.Box{}
	}
	r := loose.Rect
	return t.toPage.between(float64(r.Left), float64(r.Bottom), float64(r.Right), float64(r.Top))
}

// direction asks the engine only where a word does not simply go on from the one before.
func (t *textPage) direction(i int, box layout.Box) int {
	if n := len(t.words) - 1; n >= 0 && t.directions[n] == 0 && math.Abs(t.words[n].Place.Y-box.Y) < 0.5 && box.X > t.words[n].Place.X {
		return 0
	}
	angle, err := t.FPDFText_GetMatrix(&requests.FPDFText_GetMatrix{TextPage: t.page, Index: i})
	if err != nil {
		return 0
	}
	m := matrixOf(angle.Matrix).then(t.toPage)
	turns := math.Atan2(m[1], m[0]) / (math.Pi / 2)
	if nearest := math.Round(turns); math.Abs(turns-nearest) < 0.15 {
		return int(nearest) & 3
	}
	return slanted
}

// addWords adds the characters between two spaces. Most are one Latin word, whose ends tell all.
func (t *textPage) addWords(start, end int) {
	first := t.place(start)
	last := first
	if end-start > 1 {
		last = t.place(end - 1)
	}
	direction := t.direction(start, first)
	whole := layout.Union(first, last)
	latin := !slices.ContainsFunc(t.runes[start:end], func(r rune) bool { return r >= '⺀' || r == lineEndHyphen })
	if direction == slanted || latin && direction == 0 && whole.H < 1.05*min(first.H, last.H) && whole.W < float64(end-start)*whole.H {
		t.addWord(start, end, whole, direction)
		return
	}
	upright := t.turning(direction)
	from, word, previous := start, first, upright.box(first)
	for i := start + 1; i < end; i++ {
		place := t.place(i)
		if box := upright.box(place); box.W*box.H > 0 {
			if gap := box.X - previous.X - previous.W; gap > box.H*narrowSpace || box.X < previous.X-box.H/2 || math.Abs(box.Y+box.H-previous.Y-previous.H) > box.H/4 {
				t.addWord(from, i, word, direction)
				from, word = i, place
			}
			word, previous = layout.Union(word, place), box
		}
	}
	t.addWord(from, end, word, direction)
}

// PDFium puts one of these for a hyphen that ends a line.
const lineEndHyphen, softHyphen = 0xFFFE, 2

func (t *textPage) addWord(start, end int, place layout.Box, direction int) {
	var spelt strings.Builder
	for i := start; i < end; i++ {
		r := t.runes[i]
		if i+1 < end && utf16.IsSurrogate(r) {
			r, i = utf16.DecodeRune(r, t.runes[i+1]), i+1
		}
		switch t.characters++; {
		case r == lineEndHyphen || r == softHyphen || r == '\u00ad' && i+1 == end:
			r = '-'
		case 'ﬀ' <= r && r <= 'ﬄ':
			spelt.WriteString([...]string{"ff", "fi", "fl", "ffi", "ffl"}[r-'ﬀ'])
			continue
		case unicode.IsControl(r) || r == utf8.RuneError || !utf8.ValidRune(r):
			t.noteUnmapped(i)
			continue
		case unicode.Is(unicode.Co, r) && (i == start || r != t.runes[i-1]) && (r>>8 != 0xF0 || end-start > 2): // not a rule of one character, nor a symbol font's bullet
			t.noteUnmapped(i)
		}
		spelt.WriteRune(r)
	}
	if spelt.Len() > 0 && place.W+place.H < math.MaxFloat32 {
		t.words = append(t.words, layout.Word{Text: spelt.String(), Place: place, Space: t.spaceBefore(start)})
		t.directions = append(t.directions, direction)
	}
}

// noteUnmapped counts a character whose font does not say what it is. Figures often
// have a font of their own, and a page that loses only those loses its periods.
func (t *textPage) noteUnmapped(i int) {
	const ahead = len(" months")
	t.unmapped++
	after := strings.TrimLeft(string(t.runes[i+1:min(i+1+ahead, len(t.runes))]), ") ）")
	for _, unit := range [...]string{"day", "hour", "week", "month", "天", "日", "小时", "个月", "个工作日"} {
		t.garbled = t.garbled || strings.HasPrefix(after, unit)
	}
}

// spaceBefore leaves out the spaces that PDFium sees between spread-out Chinese characters.
func (t *textPage) spaceBefore(i int) bool {
	if i < 2 || !isSpace(t.runes[i-1]) {
		return false
	}
	if t.runes[i] < '⺀' && t.runes[i-2] < '⺀' {
		return true
	}
	generated, err := t.FPDFText_IsGenerated(&requests.FPDFText_IsGenerated{TextPage: t.page, Index: i - 1})
	return err != nil || !generated.IsGenerated
}

// turning returns the map from the page to a frame in which text of the given direction runs to the right.
func (c *content) turning(direction int) matrix {
	return [...]matrix{identity, {0, -1, 1, 0, 0, c.width}, {-1, 0, 0, -1, c.width, c.height}, {0, 1, -1, 0, c.height, 0}, identity}[direction]
}

// turnUpright gives the words their boxes in the frame of most of the text, and drops a slanted watermark.
func (t *textPage) turnUpright() {
	var weights [slanted + 1]int
	for i, w := range t.words {
		weights[t.directions[i]] += len(w.Text)
	}
	main := slices.Index(weights[:], slices.Max(weights[:slanted]))
	t.toUpright = t.turning(main)
	kept := t.words[:0]
	for i, w := range t.words {
		direction := t.directions[i]
		if direction == slanted && weights[main] > 0 {
			continue
		}
		w.Box = t.toUpright.box(w.Place)
		w.Size = max(t.turning(direction).box(w.Place).H, 1)
		if n := len(kept) - 1; direction != main {
			// Text that runs up or down stands as one short line, where it starts.
			w.Box.W, w.Box.H, w.Box.Y = min(w.Box.W, w.Size), w.Size, w.Box.Y+w.Box.H/2-w.Size/2
			if i > 0 && t.directions[i-1] == direction && n >= 0 && math.Abs(kept[n].Box.X-w.Box.X) < w.Size/2 {
				w.Box = kept[n].Box
			}
		} else if n >= 0 {
			relate(&kept[n], &w)
		}
		kept = append(kept, w)
	}
	t.words = kept
}

// relate raises the figures of a superscript, and puts a space where a blank was left.
func relate(before, w *layout.Word) {
	if !layout.SameLine(before.Box, w.Box) {
		return
	}
	gap := w.Box.X - before.Box.X - before.Box.W
	if w.Size < 0.8*before.Size && w.Box.Y+w.Box.H < before.Box.Y+0.8*before.Box.H && gap < before.Size/2 && len(w.Text) <= 3 {
		w.Text = numeral.Raised(w.Text)
	}
	// Justified Chinese spreads all its characters, so a narrow gap is a space only between groups of them.
	last, size := utf8.DecodeLastRuneInString(before.Text)
	first, _ := utf8.DecodeRuneInString(w.Text)
	grouped := text.IsHan(last) && text.IsHan(first) && size < len(before.Text) && size < len(w.Text)
	if gap > wideSpace*w.Size || grouped && gap > narrowSpace*w.Size {
		w.Space = true
	}
}
