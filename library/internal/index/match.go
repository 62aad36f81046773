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
		for len(outline) > 0 {
			var figures int
			figures, outline = uvarint(outline)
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

// cursor walks along a posting list.
type cursor struct {
	rest, places []byte
	passage      int
}

func (c *cursor) next() bool {
	if len(c.rest) == 0 {
		return false
	}
	step, rest := uvarint(c.rest)
	size, rest := uvarint(rest)
	size = min(size, len(rest))
	c.passage, c.places, c.rest = c.passage+step, rest[:size], rest[size:]
	return true
}

// find returns the passages that hold a phrase, in order.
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
			cursors[i] = cursor{rest: lists[i][document], passage: s.starts[document]}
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
		if !cursors[i].next() {
			return false
		}
	}
	for i, agreed, target := 0, 0, cursors[0].passage; agreed < len(cursors); i++ {
		if i == len(cursors) {
			i = 0
		}
		for cursors[i].passage < target {
			if !cursors[i].next() {
				return false
			}
		}
		if agreed++; cursors[i].passage > target {
			agreed, target = 1, cursors[i].passage
		}
	}
	return true
}

func occurrences(cursors []cursor, phrase []Token) hit {
	h := hit{passage: int32(cursors[0].passage)}
	for place, places := 0, cursors[0].places; len(places) > 0; {
		var step int
		step, places = uvarint(places)
		place += step
		whole := true
		for i := 1; i < len(cursors) && whole; i++ {
			whole = holds(cursors[i].places, place+phrase[i].Place-phrase[0].Place)
		}
		if whole {
			h.note(place)
		}
	}
	return h
}

func holds(places []byte, wanted int) bool {
	for place := 0; len(places) > 0 && place <= wanted; {
		var step int
		step, places = uvarint(places)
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
