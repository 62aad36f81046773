package store

import (
	"context"
	"database/sql"
	"errors"
	"maps"
	"math"
	"slices"
)

const batchRows = 100

// Record is a document with all that belongs to it. Put chooses its ID.
type Record struct {
	Document
	// Passages are in JSON.
	Passages []string
	Postings map[string][]byte
	// Vectors is empty, or has one for each passage.
	Vectors [][]float32
}

// Put adds a document, or replaces the one of its name, in one transaction.
func (d *DB) Put(ctx context.Context, record Record) (replaced bool, err error) {
	err = d.write(ctx, func(tx *sql.Tx, id int64) (err error) {
		if replaced, err = remove(ctx, tx, record.Name); err != nil {
			return err
		}
		var passages, vectors []any
		for i, body := range record.Passages {
			passages = append(passages, Key{id, i}.ID(), body)
		}
		for i, vector := range record.Vectors {
			vectors = append(vectors, Key{id, i}.ID(), record.Embedder, d.dialect.Vector(unit(vector)))
		}
		for _, table := range []struct {
			name    string
			columns int
			values  []any
		}{
			{"proviso_documents", 6, []any{id, record.Name, record.About, record.Analyzer, record.Outline, record.Embedder}},
			{"proviso_passages", 2, passages},
			{"proviso_vectors", 3, vectors},
		} {
			if err := insert(ctx, tx, table.name, table.columns, table.values); err != nil {
				return err
			}
		}
		return replacePostings(ctx, tx, id, record.Postings)
	})
	return replaced, err
}

// Reindex gives the document with the record's ID the record's analyzer, outline
// and postings. It does nothing if the document has since been replaced.
func (d *DB) Reindex(ctx context.Context, record Record) error {
	return d.write(ctx, func(tx *sql.Tx, _ int64) error {
		result, err := tx.ExecContext(ctx, `UPDATE proviso_documents SET analyzer = $1, outline = $2 WHERE id = $3`, record.Analyzer, record.Outline, record.ID)
		if err != nil {
			return err
		}
		if n, err := result.RowsAffected(); n == 0 {
			return err
		}
		return replacePostings(ctx, tx, record.ID, record.Postings)
	})
}

func replacePostings(ctx context.Context, tx *sql.Tx, document int64, postings map[string][]byte) error {
	if _, err := tx.ExecContext(ctx, `DELETE FROM proviso_postings WHERE document = $1`, document); err != nil {
		return err
	}
	var values []any
	for _, term := range slices.Sorted(maps.Keys(postings)) {
		values = append(values, term, document, postings[term])
	}
	return insert(ctx, tx, "proviso_postings", 3, values)
}

// Remove deletes the named document and reports whether there was one.
func (d *DB) Remove(ctx context.Context, name string) (removed bool, err error) {
	err = d.write(ctx, func(tx *sql.Tx, _ int64) (err error) {
		removed, err = remove(ctx, tx, name)
		return err
	})
	return removed, err
}

// write starts a new revision. Its lock on that one row makes writers take turns.
func (d *DB) write(ctx context.Context, work func(tx *sql.Tx, revision int64) error) error {
	return d.transact(ctx, nil, func(tx *sql.Tx) error {
		var format int
		var revision int64
		if err := tx.QueryRowContext(ctx, `UPDATE proviso_library SET revision = revision + 1 RETURNING format, revision`).Scan(&format, &revision); err != nil {
			return err
		}
		if err := checkFormat(format); err != nil {
			return err
		}
		return work(tx, revision)
	})
}

func remove(ctx context.Context, tx *sql.Tx, name string) (bool, error) {
	var id int64
	err := tx.QueryRowContext(ctx, `DELETE FROM proviso_documents WHERE name = $1 RETURNING id`, name).Scan(&id)
	if errors.Is(err, sql.ErrNoRows) {
		return false, nil
	}
	for _, table := range []string{"proviso_passages", "proviso_vectors"} {
		if err == nil {
			_, err = tx.ExecContext(ctx, `DELETE FROM `+table+` WHERE id >= $1 AND id < $2`, idRange(id)...)
		}
	}
	if err == nil {
		err = replacePostings(ctx, tx, id, nil)
	}
	return err == nil, err
}

func insert(ctx context.Context, tx *sql.Tx, table string, columns int, values []any) error {
	for batch := range slices.Chunk(values, batchRows*columns) {
		if _, err := tx.ExecContext(ctx, `INSERT INTO `+table+` VALUES `+placeholders(len(batch)/columns, columns), batch...); err != nil {
			return err
		}
	}
	return nil
}

// unit scales a vector to length 1, so that a dot product is a cosine.
func unit(vector []float32) []float32 {
	var squares float64
	for _, x := range vector {
		squares += float64(x) * float64(x)
	}
	scaled := make([]float32, len(vector))
	if length := math.Sqrt(squares); length > 0 {
		for i, x := range vector {
			scaled[i] = float32(float64(x) / length)
		}
	}
	return scaled
}
