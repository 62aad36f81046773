package label

import (
	"bytes"
	"index/suffixarray"
	"slices"
	"strings"

	"github.com/proviso/proviso/internal/text"
)

// sources ties a request's lines to its blocks.
type sources struct {
	// blocks are the request's own, then one for each line that is in none.
	blocks []Block
	// boxed lists, in order, the places of the lines that have a box.
	boxed []boxedLine
}

type boxedLine struct {
	place
	box Box
}

// place is a part of a block's text.
type place struct {
	block int
	text.Span
}

func (s *sources) gather(request Request) {
	s.blocks, s.boxed = slices.Clip(request.Blocks), s.boxed[:0]
	finder := lineFinder{blocks: request.Blocks}
	for _, line := range request.Lines {
		trimmed := strings.TrimSpace(line.Text)
		if trimmed == "" {
			continue
		}
		found, ok := finder.next(trimmed, line.Page)
		if !ok {
			found, ok = finder.search(trimmed, line.Page)
		}
		if !ok {
			found = place{len(s.blocks), text.Span{End: len(line.Text)}}
			s.blocks = append(s.blocks, Block{ID: NotApplicable, Type: Other, Text: line.Text, Page: line.Page})
		}
		if line.Box != (Box{}) {
			s.boxed = append(s.boxed, boxedLine{found, line.Box})
		}
	}
	slices.SortStableFunc(s.boxed, func(a, b boxedLine) int { return a.compare(b.place) })
}

func (p place) compare(other place) int {
	if p.block != other.block {
		return p.block - other.block
	}
	return p.End - other.End
}

// boxes returns where a part of a block stands on its page: on its lines, or else the whole block.
func (s *sources) boxes(block int, span text.Span) []Box {
	boxes, source := []Box{}, s.blocks[block].Text
	n, _ := slices.BinarySearchFunc(s.boxed, place{block, text.Span{End: span.Start + 1}}, boxedLine.compare)
	for ; n < len(s.boxed) && s.boxed[n].block == block && s.boxed[n].Start < span.End; n++ {
		line := s.boxed[n]
		perEm := line.box.W / ems(line.Of(source))
		start, end := max(span.Start, line.Start), min(span.End, line.End)
		boxes = append(boxes, Box{line.box.X + perEm*ems(source[line.Start:start]), line.box.Y, perEm * ems(source[start:end]), line.box.H})
	}
	if whole := s.blocks[block].Box; len(boxes) == 0 && whole != (Box{}) {
		return append(boxes, whole)
	}
	return boxes
}

// ems estimates the printed width of s in Chinese characters.
func ems(s string) (width float64) {
	for _, r := range s {
		switch {
		case r >= 0x2000:
			width++
		case r == ' ' || r == ':' || r == '.':
			width += 0.33
		default:
			width += 0.58
		}
	}
	return width
}

// lineFinder finds lines in blocks. They nearly always come in the blocks' order.
type lineFinder struct {
	blocks []Block
	last   place
	pages  map[int]*pageIndex
}

// next looks for a line right after the last one found.
func (f *lineFinder) next(line string, page int) (place, bool) {
	for block, from := f.last.block, f.last.End; block < min(len(f.blocks), f.last.block+2); block, from = block+1, 0 {
		source := f.blocks[block].Text
		for from < len(source) && source[from] <= ' ' {
			from++
		}
		if f.blocks[block].Page == page && strings.HasPrefix(source[from:], line) {
			f.last = place{block, text.Span{Start: from, End: from + len(line)}}
			return f.last, true
		}
	}
	return place{}, false
}

// pageIndex holds the blocks of a page, joined.
type pageIndex struct {
	joined []byte
	// blocks gives the span of each in joined.
	blocks []place
	index  *suffixarray.Index
}

// search looks for a line anywhere on its page.
func (f *lineFinder) search(line string, page int) (place, bool) {
	if f.pages == nil {
		f.indexPages()
	}
	p := f.pages[page]
	if p == nil {
		return place{}, false
	}
	at := p.find(line)
	if at < 0 {
		return place{}, false
	}
	n, _ := slices.BinarySearchFunc(p.blocks, at, func(block place, at int) int { return block.End - at })
	start := at - p.blocks[n].Start
	if at+len(line) > p.blocks[n].End {
		return place{}, false
	}
	f.last = place{p.blocks[n].block, text.Span{Start: start, End: start + len(line)}}
	return f.last, true
}

func (f *lineFinder) indexPages() {
	f.pages = map[int]*pageIndex{}
	for n, block := range f.blocks {
		p := f.pages[block.Page]
		if p == nil {
			p = new(pageIndex)
			f.pages[block.Page] = p
		}
		p.blocks = append(p.blocks, place{n, text.Span{Start: len(p.joined), End: len(p.joined) + len(block.Text)}})
		p.joined = append(append(p.joined, block.Text...), 0)
	}
}

// find builds an index only for a page so long that searching it for each line would take quadratic time.
func (p *pageIndex) find(line string) int {
	const longPage = 16 << 10
	if len(p.joined) < longPage {
		return bytes.Index(p.joined, []byte(line))
	}
	if p.index == nil {
		p.index = suffixarray.New(p.joined)
	}
	if found := p.index.Lookup([]byte(line), 1); len(found) > 0 {
		return found[0]
	}
	return -1
}
