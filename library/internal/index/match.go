package index

// Shelf is the documents that are searched together. Its passages are numbered
// through, from 0.
type Shelf struct {
	// starts has the number of each document's first passage, and then the total.
	starts []int
	// norms has each passage's length against the average, as BM25 weighs it.
	norms []float32
	// continues tells of each passage whether it is in the same regulation as the last.
	continues []bool
}

// NewShelf returns the shelf of documents with these outlines.
func NewShelf(outlines [][]byte) *Shelf {
	s := &Shelf{starts: []int{0}}
	total := 1.0
	for _, outline := range outlines {
		for at := 0; at < len(outline); {
			var figures int
			figures, at = uvarint(outline, at)
			s.norms, s.continues = append(s.norms, float32(figures/2)), append(s.continues, figures%2 == 1)
			total += float64(figures / 2)
		}
		s.starts = append(s.starts, len(s.norms))
	}
	average := float32(total / float64(len(s.norms)+1))
	for i, length := range s.norms {
		s.norms[i] = 1 - lengthEffect + lengthEffect*length/average
	}
	return s
}

// Postings holds, for each term, its list in each document of a shelf.
type Postings map[string][][]byte

// Add notes a document's list for a term.
func (p Postings) Add(s *Shelf, term string, document int, list []byte) {
	if p[term] == nil {
		p[term] = make([][]byte, len(s.starts)-1)
	}
	p[term][document] = list
}

// hit is a phrase's occurrences in one passage.
type hit struct {
	passage int32
	// count is the number in the body.
	count uint32
	// segments has a bit for each segment with one. Late sentences share the last.
	segments uint64
}

func (h *hit) note(place int) {
	segment := place / segmentSize
	h.segments |= 1 << min(segment, 63)
	if segment >= bodySegment {
		h.count++
	}
}

// cursor walks along a posting list. The current passage's places are list[places:end].
type cursor struct {
	list                 []byte
	places, end, passage int
}

// seek moves on to the first passage from target, and reports whether there is one.
func (c *cursor) seek(target int) bool {
	list, at, passage := c.list, c.end, c.passage
	for at < len(list) {
		var step, size int
		if at+1 < len(list) && list[at]|list[at+1] < 0x80 {
			step, size, at = int(list[at]), int(list[at+1]), at+2
		} else {
			step, at = uvarint(list, at)
			size, at = uvarint(list, at)
		}
		if passage += step; passage >= target {
			c.places, c.end, c.passage = at, min(at+size, len(list)), passage
			return true
		}
		at += size
	}
	return false
}

// uvarint reads the number at an offset and returns the offset after it. Damaged
// data gives a wrong number, but one that does no harm.
func uvarint(data []byte, at int) (value, next int) {
	for shift := 0; at < len(data) && shift < 28; shift += 7 {
		b := data[at]
		at++
		if value |= int(b&0x7F) << shift; b < 0x80 {
			break
		}
	}
	return value, at
}

// find appends the passages that hold a phrase, in order.
func (s *Shelf) find(postings Postings, phrase []Token, hits []hit) []hit {
	lists := make([][][]byte, len(phrase))
	for i, token := range phrase {
		if lists[i] = postings[token.Term]; lists[i] == nil {
			return hits
		}
	}
	cursors := make([]cursor, len(phrase))
	for document := 0; document < len(s.starts)-1 && len(phrase) > 0; document++ {
		for i := range cursors {
			cursors[i] = cursor{list: lists[i][document], passage: s.starts[document]}
		}
		for align(cursors) && cursors[0].passage < s.starts[document+1] {
			if h := occurrences(cursors, phrase); h.segments != 0 {
				hits = append(hits, h)
			}
		}
	}
	return hits
}

// align moves all cursors on to the next passage that they share.
func align(cursors []cursor) bool {
	for i := range cursors {
		if !cursors[i].seek(0) {
			return false
		}
	}
	for i, agreed, target := 0, 0, cursors[0].passage; agreed < len(cursors); i++ {
		if i == len(cursors) {
			i = 0
		}
		if cursors[i].passage < target && !cursors[i].seek(target) {
			return false
		}
		if agreed++; cursors[i].passage > target {
			agreed, target = 1, cursors[i].passage
		}
	}
	return true
}

// occurrences finds the phrase in the passage that all cursors are at.
func occurrences(cursors []cursor, phrase []Token) hit {
	first := &cursors[0]
	h := hit{passage: int32(first.passage)}
	for place, at := 0, first.places; at < first.end; {
		var step int
		step, at = uvarint(first.list, at)
		place += step
		whole := true
		for i := 1; i < len(cursors) && whole; i++ {
			whole = cursors[i].holds(place + phrase[i].Place - phrase[0].Place)
		}
		if whole {
			h.note(place)
		}
	}
	return h
}

func (c *cursor) holds(wanted int) bool {
	for place, at := 0, c.places; at < c.end && place <= wanted; {
		var step int
		step, at = uvarint(c.list, at)
		if place += step; place == wanted {
			return true
		}
	}
	return false
}

// Tagged returns the passages that carry a tag, in order.
func (s *Shelf) Tagged(postings Postings, tag string) []Ref {
	var refs []Ref
	for _, h := range s.find(postings, []Token{{Term: tag}}, nil) {
		refs = append(refs, s.ref(int(h.passage)))
	}
	return refs
}
