package library

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-json-experiment/json"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/library/internal/index"
	"github.com/proviso/proviso/library/internal/passage"
	"github.com/proviso/proviso/library/internal/sketch"
	"github.com/proviso/proviso/library/store"
)

// IngestOptions say of a document what would otherwise be read from it.
type IngestOptions struct {
	Name       string `json:"name,omitzero" doc:"The name to keep it under. A document of that name is replaced. The default is the file's name, without its folder."`
	Instrument string `json:"instrument,omitzero" doc:"The name by which it is cited, such as SOLAS. The default comes from its title or file name."`
	Edition    string `json:"edition,omitzero" doc:"Its edition, such as 2020. The default is the last year in the file's name."`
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
	v := newVolume(doc, passages, name, options)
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
	record.Sketch = sketch.Make(record.Vectors)
	db, err := l.open(ctx, true)
	if err != nil {
		return Ingested{}, err
	}
	old, err := db.Put(ctx, record)
	if err != nil {
		return Ingested{}, l.fault(err)
	}
	result := Ingested{Document: v.document(), Replaced: old != nil, Notices: []string{}}
	if old != nil && (old.Instrument != v.instrument || old.Edition != v.edition) {
		result.Notices = append(result.Notices, fmt.Sprintf("it replaced a different document of the same name (%s); to keep both, ingest that one again under another name",
			strings.TrimSpace(old.Instrument+" "+old.Edition)))
	}
	if doc.Omitted > 0 {
		result.Notices = append(result.Notices, fmt.Sprintf("pictures or embedded files that were not read: %d; no search will find a formula or table in them", doc.Omitted))
	}
	others, err := l.review(ctx, db, v)
	if err != nil {
		result.Notices = append(result.Notices, "it was stored, but the other documents could not be checked: "+l.fault(err).Error())
	}
	for _, other := range others {
		result.Notices = append(result.Notices, fmt.Sprintf("the library also holds %s in another edition (%s, %s); searches say when they mix editions",
			v.instrument, cmp.Or(other.Edition, "not stated"), other.Name))
	}
	return result, nil
}

// review returns the other editions of a new volume, and stores any index that had
// to be made afresh for this release. It reads no other document, however many there are.
func (l *Library) review(ctx context.Context, db *store.DB, added *volume) (otherEditions []store.Document, err error) {
	var stale *catalog
	err = db.Read(ctx, func(view *store.View) error {
		if otherEditions, err = view.OtherEditions(ctx, added.instrument, added.edition); err != nil {
			return err
		}
		stored, err := view.Stale(ctx, index.Analyzer())
		if err == nil {
			stale, err = loadCatalog(ctx, view, stored, l.catalog.Load())
		}
		return err
	})
	for i := 0; err == nil && i < len(stale.volumes); i++ {
		v := stale.volumes[i]
		err = db.Reindex(ctx, store.Record{Document: store.Document{ID: v.id, Analyzer: index.Analyzer(), Outline: v.outline}, Postings: v.fresh})
	}
	return otherEditions, err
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
		Document: store.Document{Name: v.name, Instrument: v.instrument, Edition: v.edition, About: string(about), Analyzer: index.Analyzer(), Outline: built.Outline},
		Postings: built.Postings,
	}
	for i := 0; i < len(passages) && err == nil; i++ {
		var body []byte
		body, err = json.Marshal(&passages[i])
		record.Passages = append(record.Passages, string(body))
	}
	return record, err
}
