package library

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-json-experiment/json"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/library/internal/index"
	"github.com/proviso/proviso/library/internal/passage"
	"github.com/proviso/proviso/library/store"
)

// IngestOptions say of a document what would otherwise be read from it.
type IngestOptions struct {
	Name       string `json:"name,omitzero" doc:"The name to keep it under. A document of that name is replaced. The default is the file's name, without its folder."`
	Instrument string `json:"instrument,omitzero" doc:"The name by which it is cited, such as SOLAS. The default comes from its title or file name."`
	Edition    string `json:"edition,omitzero" doc:"Its edition, such as 2020. The default is the last year in the file's name."`
}

// Document describes a document in the library.
type Document struct {
	Name        string `json:"name"`
	Title       string `json:"title"`
	Instrument  string `json:"instrument" doc:"The name by which it is cited."`
	Edition     string `json:"edition" doc:"Empty if it is not known."`
	Passages    int    `json:"passages"`
	Tables      int    `json:"tables"`
	UnreadPages []int  `json:"unread_pages" doc:"Pages that gave no text, and so cannot be found."`
	Embedder    string `json:"embedder,omitzero" doc:"The model that made its vectors."`
}

// Ingested is the result of an ingest.
type Ingested struct {
	Document
	Replaced bool     `json:"replaced" doc:"True if it took the place of a document of the same name."`
	Notices  []string `json:"notices"`
}

// Ingest adds a document, or replaces the one of the same name. Whatever happens,
// the library holds either all of the old or all of the new.
func (l *Library) Ingest(ctx context.Context, doc *document.Document, options IngestOptions) (Ingested, error) {
	name := cmp.Or(options.Name, doc.Name[strings.LastIndexAny(doc.Name, `/\`)+1:])
	if err := checkLabels(name, options); err != nil {
		return Ingested{}, err
	}
	passages := passage.Split(doc)
	if len(passages) == 0 {
		return Ingested{}, invalid.Input("it holds no text")
	}
	v := &volume{about: describe(doc, passages, name, options), name: name}
	record, err := newRecord(v, passages)
	if err != nil {
		return Ingested{}, err
	}
	if embedder := l.options.Embedder; embedder != nil {
		if record.Vectors, err = embed(ctx, embedder, passages); err != nil {
			return Ingested{}, fmt.Errorf("it was not ingested, since the embedding model failed: %w", err)
		}
		record.Embedder, v.embedder = embedder.Name(), embedder.Name()
	}
	db, err := l.open(ctx, true)
	if err != nil {
		return Ingested{}, err
	}
	result := Ingested{Document: v.document(), Notices: []string{}}
	if result.Replaced, err = db.Put(ctx, record); err != nil {
		return Ingested{}, l.fault(err)
	}
	related, err := l.related(ctx, db, v.Instrument)
	if err == nil {
		result.Notices = append(result.Notices, related.otherEditions(v)...)
		err = related.saveIndexes(ctx, db)
	}
	if err != nil {
		result.Notices = append(result.Notices, "it was stored, but the other documents could not be checked: "+l.fault(err).Error())
	}
	return result, nil
}

// related returns a catalog with the documents of an instrument, and those whose index is out of date.
func (l *Library) related(ctx context.Context, db *store.DB, instrument string) (related *catalog, err error) {
	quoted, err := json.Marshal(instrument)
	if err != nil {
		return nil, err
	}
	err = db.Read(ctx, func(view *store.View) error {
		stored, err := view.AlikeOrStale(ctx, string(quoted), index.Analyzer())
		if err == nil {
			related, err = loadCatalog(ctx, view, stored, l.catalog.Load())
		}
		return err
	})
	return related, err
}

func checkLabels(name string, options IngestOptions) error {
	const longest = 255
	if strings.TrimSpace(name) == "" {
		return invalid.Field("name", "the document needs one")
	}
	for _, label := range [][2]string{{"name", name}, {"instrument", options.Instrument}, {"edition", options.Edition}} {
		if !utf8.ValidString(label[1]) || utf8.RuneCountInString(label[1]) > longest || strings.ContainsFunc(label[1], unicode.IsControl) {
			return invalid.Field(label[0], "it must be one line of at most %d characters, in UTF-8", longest)
		}
	}
	return nil
}

func newRecord(v *volume, passages []passage.Passage) (store.Record, error) {
	built := buildIndex(passages)
	about, err := json.Marshal(v.about)
	record := store.Record{
		Document: store.Document{Name: v.name, About: string(about), Analyzer: index.Analyzer(), Outline: built.Outline},
		Postings: built.Postings,
	}
	for i := 0; i < len(passages) && err == nil; i++ {
		var body []byte
		body, err = json.Marshal(&passages[i])
		record.Passages = append(record.Passages, string(body))
	}
	return record, err
}

func (c *catalog) otherEditions(v *volume) (notices []string) {
	told := map[string]bool{v.Edition: true}
	for _, other := range c.volumes {
		if other.Instrument == v.Instrument && !told[other.Edition] {
			told[other.Edition] = true
			notices = append(notices, fmt.Sprintf("the library also holds %s in another edition (%s, %s); searches say when they mix editions",
				v.Instrument, cmp.Or(other.Edition, "not stated"), other.name))
		}
	}
	return notices
}

// saveIndexes stores the indexes that had to be made afresh for this release.
func (c *catalog) saveIndexes(ctx context.Context, db *store.DB) error {
	for _, v := range c.volumes {
		if v.fresh == nil {
			continue
		}
		record := store.Record{Document: store.Document{ID: v.id, Analyzer: index.Analyzer(), Outline: v.outline}, Postings: v.fresh}
		if err := db.Reindex(ctx, record); err != nil {
			return err
		}
	}
	return nil
}

func (v *volume) document() Document {
	return Document{v.name, v.Title, v.Instrument, v.Edition, v.Passages, v.Tables, append([]int{}, v.UnreadPages...), v.embedder}
}

// Documents lists the library in the order of names.
func (l *Library) Documents(ctx context.Context) ([]Document, error) {
	documents := []Document{}
	err := l.read(ctx, func(r *reading) error {
		for _, v := range r.volumes {
			documents = append(documents, v.document())
		}
		return nil
	})
	return documents, err
}

// Remove deletes a document. A name that is not held is an [invalid.Error].
func (l *Library) Remove(ctx context.Context, name string) error {
	db, err := l.open(ctx, false)
	removed := false
	if err == nil && checkLabels(name, IngestOptions{}) == nil {
		removed, err = db.Remove(ctx, name)
		err = l.fault(err)
	}
	if !removed && (err == nil || errors.Is(err, store.ErrNoLibrary)) {
		return notHeld("name", name)
	}
	return err
}

func (c *catalog) volume(name string) (*volume, error) {
	i, found := slices.BinarySearchFunc(c.volumes, name, func(v *volume, name string) int { return strings.Compare(v.name, name) })
	if !found {
		return nil, notHeld("file", name)
	}
	return c.volumes[i], nil
}

func notHeld(field, name string) error {
	return invalid.Field(field, "the library holds no document called %q", name)
}
