package store

import (
	"context"
	"database/sql"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
)

const batchRows = 100

// Record is a document with all that belongs to it. Put chooses its ID.
type Record struct {
	Document
	// Passages are in JSON.
	Passages []string
	Postings map[string][]byte
	// Vectors is empty, or has one of length 1 for each passage, and Sketch abridges them.
	Vectors [][]float32
	Sketch  []byte
}

// Put adds a document, or replaces the one of its name, in one transaction.
// It returns the name, instrument and edition of the one replaced, or nil.
func (d *DB) Put(ctx context.Context, record Record) (replaced *Document, err error) {
	err = d.write(ctx, func(tx *sql.Tx, id int64) (err error) {
		if replaced, err = remove(ctx, tx, record.Name); err != nil {
			return err
		}
		var passages, vectors []any
		for i, body := range record.Passages {
			passages = append(passages, Key{id, i}.ID(), body)
		}
		for i, vector := range record.Vectors {
			vectors = append(vectors, Key{id, i}.ID(), d.dialect.Vector(vector))
		}
		for _, table := range []struct {
			name    string
			columns int
			values  []any
		}{
			{"proviso_documents", 9, []any{id, record.Name, record.Instrument, record.Edition, record.About, record.Analyzer, record.Outline, record.Embedder, record.Sketch}},
			{"proviso_passages", 2, passages},
			{"proviso_vectors", 2, vectors},
		} {
			if err := insert(ctx, tx, table.name, table.columns, table.values); err != nil {
				return err
			}
		}
		return insertPostings(ctx, tx, id, record.Postings)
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
		if err := deletePostings(ctx, tx, record.ID); err != nil {
			return err
		}
		return insertPostings(ctx, tx, record.ID, record.Postings)
	})
}

func deletePostings(ctx context.Context, tx *sql.Tx, document int64) error {
	_, err := tx.ExecContext(ctx, `DELETE FROM proviso_postings WHERE batch = $1 AND document = $2`, document/BatchSize, document)
	return err
}

func insertPostings(ctx context.Context, tx *sql.Tx, document int64, postings map[string][]byte) error {
	var values []any
	for _, term := range slices.Sorted(maps.Keys(postings)) {
		values = append(values, document/BatchSize, term, document, postings[term])
	}
	return insert(ctx, tx, "proviso_postings", 4, values)
}

// Remove deletes the named document and reports whether there was one.
func (d *DB) Remove(ctx context.Context, name string) (removed bool, err error) {
	err = d.write(ctx, func(tx *sql.Tx, _ int64) error {
		old, err := remove(ctx, tx, name)
		removed = old != nil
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

func remove(ctx context.Context, tx *sql.Tx, name string) (*Document, error) {
	old := Document{Name: name}
	err := tx.QueryRowContext(ctx, `DELETE FROM proviso_documents WHERE name = $1 RETURNING id, instrument, edition`, name).Scan(&old.ID, &old.Instrument, &old.Edition)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	for _, table := range []string{"proviso_passages", "proviso_vectors"} {
		if _, err := tx.ExecContext(ctx, `DELETE FROM `+table+` WHERE id >= $1 AND id < $2`, idRange(old.ID)...); err != nil {
			return nil, err
		}
	}
	return &old, deletePostings(ctx, tx, old.ID)
}

func insert(ctx context.Context, tx *sql.Tx, table string, columns int, values []any) error {
	for batch := range slices.Chunk(values, batchRows*columns) {
		if _, err := tx.ExecContext(ctx, `INSERT INTO `+table+` VALUES `+placeholders(len(batch)/columns, columns), batch...); err != nil {
			return err
		}
	}
	return nil
}

// placeholders returns "($1,$2),($3,$4)" for two rows of two.
func placeholders(rows, columns int) string {
	var b strings.Builder
	for i := range rows * columns {
		switch {
		case i == 0:
			b.WriteString("($")
		case i%columns == 0:
			b.WriteString("),($")
		default:
			b.WriteString(",$")
		}
		b.WriteString(strconv.Itoa(i + 1))
	}
	return b.String() + ")"
}
