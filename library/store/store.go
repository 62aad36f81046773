// Package store keeps a library in an SQL database. It is the part that the
// sqlite and postgres packages share: both hold the same rows, and all ranking
// happens above them, so a search gives the same result from either.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
)

// Format is the version of the schema that this release reads and writes.
const Format = 1

// ErrNoLibrary is returned on opening a place that holds no library yet.
var ErrNoLibrary = errors.New("there is no library yet")

// Dialect is what differs between databases.
type Dialect interface {
	// Exists reports whether the schema is there.
	Exists(ctx context.Context, tx *sql.Tx) (bool, error)
	// Create makes the schema unless another process just has.
	Create(ctx context.Context, tx *sql.Tx) error
	// Snapshot is the kind of transaction that sees one state throughout.
	Snapshot() *sql.TxOptions
	// Vector encodes a vector of length 1 as a statement's argument.
	Vector(unit []float32) any
	// Nearest lists those of the keys whose vectors are closest to one of length 1, the closest first.
	Nearest(ctx context.Context, tx *sql.Tx, among []Key, unit []float32, limit int) ([]Key, error)
	// List encodes a slice of strings or IDs as one argument.
	List(values any) any
	// Passages selects id and body for the list of IDs in $1.
	Passages() string
	// Postings selects term, document and list for the list of terms in $1.
	Postings() string
}

// DB is an open library. It is safe for concurrent use, also by several processes.
type DB struct {
	sql     *sql.DB
	dialect Dialect
}

// Key names a passage. A document that is replaced gets a new ID, so a key
// never comes to mean other text.
type Key struct {
	Document int64
	Number   int
}

// numberBits is the low part of a passage's ID, which leaves room for 16 million to a document.
const numberBits = 24

// ID packs the key into the number by which the database knows the passage.
func (k Key) ID() int64 { return k.Document<<numberBits | int64(k.Number) }

// KeyOf unpacks a passage's ID.
func KeyOf(id int64) Key { return Key{id >> numberBits, int(id & (1<<numberBits - 1))} }

// IDs packs each key.
func IDs(keys []Key) []int64 {
	ids := make([]int64, len(keys))
	for i, key := range keys {
		ids[i] = key.ID()
	}
	return ids
}

func idRange(document int64) []any {
	return []any{Key{Document: document}.ID(), Key{Document: document + 1}.ID()}
}

// BatchSize is the number of document IDs that share a batch in proviso_postings. A
// store that orders the table by batch writes only the last one's pages at an ingest.
const BatchSize = 32

// Document is what is loaded of each document before a search.
type Document struct {
	ID   int64
	Name string
	// Instrument is the name by which it is cited, and Edition may be "".
	Instrument, Edition string
	// About describes the document, in JSON.
	About string
	// Analyzer identifies the tokeniser that made Outline and the postings.
	Analyzer string
	// Outline holds the figures that ranking needs of each passage.
	Outline []byte
	// Embedder names the model of the document's vectors, or is "".
	Embedder string
}

// Open checks the format of the library in db, after making one if there is none
// and create is true. It closes db if it fails.
func Open(ctx context.Context, db *sql.DB, dialect Dialect, create bool) (*DB, error) {
	d := &DB{db, dialect}
	check := func(*View) error { return nil }
	var exists bool
	err := d.transact(ctx, dialect.Snapshot(), func(tx *sql.Tx) (err error) {
		exists, err = dialect.Exists(ctx, tx)
		return err
	})
	switch {
	case err != nil || exists:
	case create:
		err = d.transact(ctx, nil, func(tx *sql.Tx) error { return dialect.Create(ctx, tx) })
	default:
		err = ErrNoLibrary
	}
	if err == nil {
		err = d.Read(ctx, check)
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return d, nil
}

// Close releases the connections.
func (d *DB) Close() error { return d.sql.Close() }

func (d *DB) transact(ctx context.Context, options *sql.TxOptions, work func(*sql.Tx) error) error {
	tx, err := d.sql.BeginTx(ctx, options)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // After a commit there is nothing to undo.
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// checkFormat runs in every transaction, since a newer release may upgrade a
// shared library while this one has it open.
func checkFormat(format int) error {
	if format > Format {
		return fmt.Errorf("it has format %d, from a newer proviso; this one reads format %d: upgrade proviso", format, Format)
	}
	return nil
}
