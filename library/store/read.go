package store

import (
	"context"
	"database/sql"
	"slices"
)

// View is the library at one moment.
type View struct {
	// Revision changes whenever the library does.
	Revision int64

	tx      *sql.Tx
	dialect Dialect
}

// Read calls work with a view that no writer disturbs.
func (d *DB) Read(ctx context.Context, work func(*View) error) error {
	return d.transact(ctx, d.dialect.Snapshot(), func(tx *sql.Tx) error {
		view, format := View{tx: tx, dialect: d.dialect}, 0
		if err := tx.QueryRowContext(ctx, `SELECT format, revision FROM proviso_library`).Scan(&format, &view.Revision); err != nil {
			return err
		}
		if err := checkFormat(format); err != nil {
			return err
		}
		return work(&view)
	})
}

// Documents returns every document, in no order.
func (v *View) Documents(ctx context.Context) ([]Document, error) { return v.documents(ctx, "") }

// AlikeOrStale returns the documents whose About holds some text, and those that
// another analyzer indexed. An ingest looks at no others, however many there are.
func (v *View) AlikeOrStale(ctx context.Context, text, analyzer string) ([]Document, error) {
	return v.documents(ctx, ` WHERE replace(about, $1, '') <> about OR analyzer <> $2`, text, analyzer)
}

func (v *View) documents(ctx context.Context, where string, args ...any) (documents []Document, err error) {
	err = EachRow(ctx, v.tx, `SELECT id, name, about, analyzer, outline, embedder FROM proviso_documents`+where, args, func(row *sql.Rows) error {
		var d Document
		err := row.Scan(&d.ID, &d.Name, &d.About, &d.Analyzer, &d.Outline, &d.Embedder)
		documents = append(documents, d)
		return err
	})
	return documents, err
}

// Postings calls found with each document's list for each of the terms that it holds.
func (v *View) Postings(ctx context.Context, terms []string, found func(term string, document int64, list []byte)) error {
	for batch := range slices.Chunk(terms, batchRows) {
		args := make([]any, len(batch))
		for i, term := range batch {
			args[i] = term
		}
		query := `SELECT term, document, list FROM proviso_postings WHERE term IN ` + placeholders(1, len(batch))
		if err := EachRow(ctx, v.tx, query, args, func(row *sql.Rows) error {
			var term string
			var document int64
			var list []byte
			err := row.Scan(&term, &document, &list)
			found(term, document, list)
			return err
		}); err != nil {
			return err
		}
	}
	return nil
}

// Passages returns the passages that the keys name, as they were stored.
func (v *View) Passages(ctx context.Context, keys []Key) (map[Key]string, error) {
	passages := make(map[Key]string, len(keys))
	for batch := range slices.Chunk(keys, batchRows) {
		args := make([]any, len(batch))
		for i, key := range batch {
			args[i] = key.ID()
		}
		query := `SELECT id, body FROM proviso_passages WHERE id IN ` + placeholders(1, len(batch))
		if err := EachRow(ctx, v.tx, query, args, func(row *sql.Rows) error {
			var id int64
			var body string
			err := row.Scan(&id, &body)
			passages[KeyOf(id)] = body
			return err
		}); err != nil {
			return nil, err
		}
	}
	return passages, nil
}

// AllPassages returns the passages of a document in order.
func (v *View) AllPassages(ctx context.Context, document int64) (passages []string, err error) {
	err = EachRow(ctx, v.tx, `SELECT body FROM proviso_passages WHERE id >= $1 AND id < $2 ORDER BY id`, idRange(document), func(row *sql.Rows) error {
		var body string
		err := row.Scan(&body)
		passages = append(passages, body)
		return err
	})
	return passages, err
}

// Nearest lists the passages whose vectors, made by the named model, are closest to vector.
func (v *View) Nearest(ctx context.Context, embedder string, vector []float32, limit int) ([]Key, error) {
	return v.dialect.Nearest(ctx, v.tx, embedder, unit(vector), limit)
}

// EachRow runs a query and scans each row. Dialects use it too.
func EachRow(ctx context.Context, tx *sql.Tx, query string, args []any, scan func(*sql.Rows) error) error {
	rows, err := tx.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := scan(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// numberBits is the low part of a passage's ID, which leaves room for 16 million to a document.
const numberBits = 24

// ID packs the key into the number by which the database knows the passage.
func (k Key) ID() int64 { return k.Document<<numberBits | int64(k.Number) }

// KeyOf unpacks a passage's ID.
func KeyOf(id int64) Key { return Key{id >> numberBits, int(id & (1<<numberBits - 1))} }

func idRange(document int64) []any {
	return []any{Key{Document: document}.ID(), Key{Document: document + 1}.ID()}
}
