package index

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/proviso/proviso/internal/text"
)

// Entry is what is indexed of a passage.
type Entry struct {
	// Context is the outer part of the path: the annex, chapter and part.
	Context string
	// Title is the title of the regulation or article.
	Title string
	// Headings are those below the title, and captions.
	Headings string
	// LeadIn is text from elsewhere without which the body cannot be read.
	LeadIn string
	Body   string
	// Continues is true if the passage is in the same regulation as the one before it.
	Continues bool
	// Tags are terms that are indexed as they are. They should start with a symbol.
	Tags []string
}

// A place is a segment and an offset in it. The first segments are the fields of
// an entry, and each sentence of the body has one of its own.
const (
	segmentSize = 256

	contextSegment  = 0
	titleSegment    = 1
	headingsSegment = 2
	leadInSegment   = 3
	bodySegment     = 4

	pathSegments = 1<<bodySegment - 1
)

func nextSegment(place int) int { return (place/segmentSize + 1) * segmentSize }

// Index is the index of one document.
type Index struct {
	// Postings holds, for each term and each passage with it: the step from the
	// last passage, the size of its places, and the steps between those, as varints.
	Postings map[string][]byte
	// Outline holds twice the number of words in each passage, plus 1 if it continues, as varints.
	Outline []byte
}

// Build indexes the passages of a document.
func Build(entries []Entry) Index {
	b := builder{stems: map[string]string{}, lists: map[string]*list{}}
	index := Index{Postings: map[string][]byte{}, Outline: []byte{}}
	for number, entry := range entries {
		figures := 2 * b.add(entry)
		if entry.Continues {
			figures++
		}
		index.Outline = binary.AppendUvarint(index.Outline, uint64(figures))
		b.flush(number)
	}
	for term, l := range b.lists {
		index.Postings[term] = l.encoded
	}
	return index
}

type builder struct {
	view    text.View
	stems   map[string]string
	lists   map[string]*list
	pending []*list
}

type list struct {
	encoded, places        []byte
	lastPassage, lastPlace int
}

// add notes the entry's tokens and returns the length of its body.
func (b *builder) add(entry Entry) (length int) {
	for _, tag := range slices.Compact(slices.Sorted(slices.Values(entry.Tags))) {
		b.note(Token{Term: tag})
	}
	for segment, field := range [...]string{entry.Context, entry.Title, entry.Headings, entry.LeadIn} {
		b.view.Reset(field, text.Options{})
		oneSentence := strings.ReplaceAll(strings.ReplaceAll(b.view.Text, ". ", " "), "。", " ")
		tokenise(oneSentence, segment*segmentSize, b.stem, func(token Token) {
			if token.Place/segmentSize == segment {
				b.note(token)
			}
		})
	}
	b.view.Reset(entry.Body, text.Options{})
	last := -1
	tokenise(b.view.Text, bodySegment*segmentSize, b.stem, func(token Token) {
		if token.Place > last {
			last = token.Place
			length++
		}
		b.note(token)
	})
	return length
}

func (b *builder) stem(word string) string {
	stem, ok := b.stems[word]
	if !ok {
		stem = Stem(word)
		b.stems[word] = stem
	}
	return stem
}

func (b *builder) note(token Token) {
	l := b.lists[token.Term]
	if l == nil {
		l = new(list)
		b.lists[token.Term] = l
	}
	if len(l.places) == 0 {
		b.pending = append(b.pending, l)
	}
	l.places = binary.AppendUvarint(l.places, uint64(token.Place-l.lastPlace))
	l.lastPlace = token.Place
}

func (b *builder) flush(passage int) {
	for _, l := range b.pending {
		l.encoded = binary.AppendUvarint(l.encoded, uint64(passage-l.lastPassage))
		l.encoded = binary.AppendUvarint(l.encoded, uint64(len(l.places)))
		l.encoded = append(l.encoded, l.places...)
		l.places, l.lastPassage, l.lastPlace = l.places[:0], passage, 0
	}
	b.pending = b.pending[:0]
}

// Analyzer identifies the way in which this release indexes text. An index made
// under another name is not used. The name holds a checksum of the stemmer's rules
// and of a probe's index, so most changes alter it unasked; raise the number for others.
var Analyzer = sync.OnceValue(func() string {
	const probe = `The “A” class lifeboats' NO<sub>x</sub> gases, A-60. Used 1,000 m3 in 2.4.1 means; 油輪的艙壁。Ｔｙｐｅ A`
	sum := crc32.NewIEEE()
	index := Build([]Entry{{Context: probe, Body: probe}})
	for _, term := range slices.Sorted(maps.Keys(index.Postings)) {
		fmt.Fprintf(sum, "%s %x", term, index.Postings[term])
	}
	fmt.Fprint(sum, string(index.Outline), plurals, derivations, spellings)
	return fmt.Sprintf("1-%08x", sum.Sum32())
})
