package library

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/go-json-experiment/json"

	"github.com/proviso/proviso/library/internal/index"
	"github.com/proviso/proviso/library/internal/passage"
	"github.com/proviso/proviso/library/store"
)

// catalog is the documents of one revision, in the order of their names.
type catalog struct {
	revision int64
	volumes  []*volume
	// places finds a volume by its ID.
	places map[int64]int
	shelf  *index.Shelf
	cache  postingsCache
	// sketches has one for each volume, once a search has needed them.
	sketches atomic.Pointer[[][]byte]
}

// volume is a document in the catalog.
type volume struct {
	about
	id         int64
	name       string
	instrument string
	edition    string
	embedder   string
	// spoken is the instrument as a folded question would name it, or "".
	spoken  string
	outline []byte
	// fresh replaces the stored postings if those were made by another analyzer.
	fresh map[string][]byte
}

// loadCatalog makes a catalog of the stored documents. It takes from the previous
// one, if there is one, any index that had to be made afresh.
func loadCatalog(ctx context.Context, view *store.View, stored []store.Document, previous *catalog) (*catalog, error) {
	slices.SortFunc(stored, func(a, b store.Document) int { return strings.Compare(a.Name, b.Name) })
	c := &catalog{revision: view.Revision, places: map[int64]int{}}
	var outlines [][]byte
	for i, d := range stored {
		v, err := loadVolume(ctx, view, d, previous)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", d.Name, err)
		}
		c.volumes, c.places[d.ID], outlines = append(c.volumes, v), i, append(outlines, v.outline)
	}
	c.shelf = index.NewShelf(outlines)
	return c, nil
}

func loadVolume(ctx context.Context, view *store.View, d store.Document, previous *catalog) (*volume, error) {
	v := &volume{id: d.ID, name: d.Name, instrument: d.Instrument, edition: d.Edition, embedder: d.Embedder, outline: d.Outline}
	if err := json.Unmarshal([]byte(d.About), &v.about); err != nil {
		return nil, err
	}
	if v.spoken = spoken(v.instrument); d.Analyzer == index.Analyzer() {
		return v, nil
	}
	if previous != nil {
		if i, ok := previous.places[d.ID]; ok && previous.volumes[i].fresh != nil {
			return previous.volumes[i], nil
		}
	}
	passages, err := allPassages(ctx, view, d.ID)
	built := buildIndex(passages)
	v.outline, v.fresh = built.Outline, built.Postings
	return v, err
}

func buildIndex(passages []passage.Passage) index.Index {
	entries := make([]index.Entry, len(passages))
	for i := range passages {
		entries[i] = passages[i].Entry()
		entries[i].Continues = i > 0 && entries[i].Title == entries[i-1].Title && entries[i].Context == entries[i-1].Context
	}
	return index.Build(entries)
}

func allPassages(ctx context.Context, view *store.View, document int64) ([]passage.Passage, error) {
	bodies, err := view.AllPassages(ctx, document)
	passages := make([]passage.Passage, len(bodies))
	for i := 0; i < len(bodies) && err == nil; i++ {
		err = json.Unmarshal([]byte(bodies[i]), &passages[i])
	}
	return passages, err
}

// reading is the library at one moment.
type reading struct {
	*catalog
	view *store.View
}

// postings returns the lists of the terms, from memory where it can.
func (r *reading) postings(ctx context.Context, terms []string) (index.Postings, error) {
	postings, missing := r.cache.get(terms)
	fetched := make(index.Postings, len(missing))
	for _, term := range missing {
		fetched[term] = nil
		for i, v := range r.volumes {
			if list := v.fresh[term]; list != nil {
				fetched.Add(r.shelf, term, i, list)
			}
		}
	}
	if err := r.view.Postings(ctx, missing, func(term string, document int64, list []byte) {
		if i, ok := r.places[document]; ok && r.volumes[i].fresh == nil {
			fetched.Add(r.shelf, term, i, list)
		}
	}); err != nil {
		return nil, err
	}
	r.cache.put(fetched)
	maps.Copy(postings, fetched)
	return postings, nil
}

// candidate is a stored passage on its way to becoming a result.
type candidate struct {
	passage.Passage
	index.Scored
	volume *volume
	// cited is true if the question names the provision.
	cited bool
	// subject is its relevance without the words that describe the ship.
	subject float32
	standing
}

func (r *reading) key(ref index.Ref) store.Key {
	return store.Key{Document: r.volumes[ref.Document].id, Number: ref.Number}
}

// load fetches passages, keeping their order and leaving out any that are not there.
func (r *reading) load(ctx context.Context, wanted []index.Scored) ([]*candidate, error) {
	keys := make([]store.Key, len(wanted))
	for i, w := range wanted {
		keys[i] = r.key(w.Ref)
	}
	bodies, err := r.view.Passages(ctx, keys)
	if err != nil {
		return nil, err
	}
	var candidates []*candidate
	for i, w := range wanted {
		if body, ok := bodies[keys[i]]; ok {
			c := &candidate{Scored: w, volume: r.volumes[w.Document]}
			if err := json.Unmarshal([]byte(body), &c.Passage); err != nil {
				return nil, fmt.Errorf("%s: %w", c.volume.name, err)
			}
			candidates = append(candidates, c)
		}
	}
	return candidates, nil
}
