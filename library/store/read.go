package store

import (
	"context"
	"database/sql"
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

// Stale returns the documents that another analyzer indexed.
func (v *View) Stale(ctx context.Context, analyzer string) ([]Document, error) {
	return v.documents(ctx, ` WHERE analyzer < $1 OR analyzer > $1`, analyzer) // An index serves this, but not "<>".
}

// OtherEditions returns one document for each other edition of an instrument.
func (v *View) OtherEditions(ctx context.Context, instrument, edition string) ([]Document, error) {
	const one = ` WHERE id IN (SELECT min(id) FROM proviso_documents WHERE instrument = $1 AND edition < $2 GROUP BY edition
		UNION ALL SELECT min(id) FROM proviso_documents WHERE instrument = $1 AND edition > $2 GROUP BY edition) ORDER BY id`
	return v.documents(ctx, one, instrument, edition)
}

func (v *View) documents(ctx context.Context, where string, args ...any) (documents []Document, err error) {
	const query = `SELECT id, name, instrument, edition, about, analyzer, outline, embedder FROM proviso_documents`
	err = EachRow(ctx, v.tx, query+where, args, func(row *sql.Rows) error {
		var d Document
		err := row.Scan(&d.ID, &d.Name, &d.Instrument, &d.Edition, &d.About, &d.Analyzer, &d.Outline, &d.Embedder)
		documents = append(documents, d)
		return err
	})
	return documents, err
}

// Postings calls found with each document's list for each of the terms that it holds.
func (v *View) Postings(ctx context.Context, terms []string, found func(term string, document int64, list []byte)) error {
	if len(terms) == 0 {
		return nil
	}
	return EachRow(ctx, v.tx, v.dialect.Postings(), []any{v.dialect.List(terms)}, func(row *sql.Rows) error {
		var term string
		var document int64
		var list []byte
		err := row.Scan(&term, &document, &list)
		found(term, document, list)
		return err
	})
}

// Passages returns the passages that the keys name, as they were stored.
func (v *View) Passages(ctx context.Context, keys []Key) (map[Key]string, error) {
	passages := make(map[Key]string, len(keys))
	if len(keys) == 0 {
		return passages, nil
	}
	err := EachRow(ctx, v.tx, v.dialect.Passages(), []any{v.dialect.List(IDs(keys))}, func(row *sql.Rows) error {
		var id int64
		var body string
		err := row.Scan(&id, &body)
		passages[KeyOf(id)] = body
		return err
	})
	return passages, err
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

// Sketches calls found with the sketch of each document whose vectors the named model made.
func (v *View) Sketches(ctx context.Context, embedder string, found func(document int64, sketch []byte)) error {
	return EachRow(ctx, v.tx, `SELECT id, sketch FROM proviso_documents WHERE embedder = $1`, []any{embedder}, func(row *sql.Rows) error {
		var id int64
		var sketch []byte
		err := row.Scan(&id, &sketch)
		found(id, sketch)
		return err
	})
}

// Nearest lists those of the keys whose vectors are closest to one of the same dimensions and of length 1.
func (v *View) Nearest(ctx context.Context, among []Key, unit []float32, limit int) ([]Key, error) {
	return v.dialect.Nearest(ctx, v.tx, among, unit, limit)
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
