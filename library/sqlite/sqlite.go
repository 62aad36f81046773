// Package sqlite keeps a library in one file, with nothing to install.
package sqlite

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/binary"
	"errors"
	"io/fs"
	"math"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	driver "modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"github.com/proviso/proviso/library/store"
)

const schema = `
CREATE TABLE proviso_library (format INTEGER NOT NULL, revision INTEGER NOT NULL);
INSERT INTO proviso_library VALUES (1, 0);
CREATE TABLE proviso_documents (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, instrument TEXT NOT NULL,
	edition TEXT NOT NULL, about TEXT NOT NULL, analyzer TEXT NOT NULL, outline BLOB NOT NULL, embedder TEXT NOT NULL,
	sketch BLOB NOT NULL);
CREATE INDEX proviso_documents_edition ON proviso_documents (instrument, edition);
CREATE INDEX proviso_documents_analyzer ON proviso_documents (analyzer);
CREATE TABLE proviso_passages (id INTEGER PRIMARY KEY, body TEXT NOT NULL);
CREATE TABLE proviso_vectors (id INTEGER PRIMARY KEY, embedding BLOB NOT NULL);
CREATE TABLE proviso_postings (batch INTEGER NOT NULL, term TEXT NOT NULL, document INTEGER NOT NULL, list BLOB NOT NULL,
	PRIMARY KEY (batch, term, document)) WITHOUT ROWID;`

// Open opens the library in a file. If there is none it makes one, with its
// folder, when create is true, and otherwise returns [store.ErrNoLibrary].
func Open(ctx context.Context, path string, create bool) (*store.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	switch info, err := os.Stat(path); {
	case err == nil && info.IsDir():
		return nil, errors.New("it is a folder: name a file in it, such as library.db")
	case errors.Is(err, fs.ErrNotExist) && !create:
		return nil, store.ErrNoLibrary
	case errors.Is(err, fs.ErrNotExist):
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return nil, err
		}
	case err != nil:
		return nil, err
	}
	location := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: "_txlock=immediate&_pragma=busy_timeout(60000)"}
	db, err := sql.Open("sqlite", location.String())
	if err != nil {
		return nil, err
	}
	connections := 2 * runtime.GOMAXPROCS(0)
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	if create {
		if err := prepare(ctx, db); err != nil {
			return nil, errors.Join(err, db.Close())
		}
	}
	return store.Open(ctx, db, dialect{}, create)
}

// prepare gives an empty file a write-ahead log, which lets searches run beside
// an ingest. SQLite does not wait its turn for this change, so prepare does.
func prepare(ctx context.Context, db *sql.DB) error {
	var ours, all int
	if err := db.QueryRowContext(ctx, `SELECT count(*) FILTER (WHERE name = 'proviso_library'), count(*) FROM sqlite_schema`).Scan(&ours, &all); err != nil || ours > 0 {
		return err
	}
	if all > 0 {
		return errors.New("it is another program's database: name a new file")
	}
	for attempt := 0; ; attempt++ {
		_, err := db.ExecContext(ctx, `PRAGMA journal_mode = WAL`)
		if failure, ok := errors.AsType[*driver.Error](err); !ok || failure.Code()&0xFF != codes.SQLITE_BUSY || attempt == 200 {
			return err
		}
		time.Sleep(25 * time.Millisecond)
	}
}

type dialect struct{}

func (dialect) Exists(ctx context.Context, tx *sql.Tx) (exists bool, err error) {
	err = tx.QueryRowContext(ctx, `SELECT count(*) FROM sqlite_schema WHERE name = 'proviso_library'`).Scan(&exists)
	return exists, err
}

func (d dialect) Create(ctx context.Context, tx *sql.Tx) error {
	exists, err := d.Exists(ctx, tx)
	if err == nil && !exists {
		_, err = tx.ExecContext(ctx, schema)
	}
	return err
}

func (dialect) Snapshot() *sql.TxOptions { return &sql.TxOptions{ReadOnly: true} }

func (dialect) Vector(unit []float32) any {
	encoded := make([]byte, 0, 4*len(unit))
	for _, x := range unit {
		encoded = binary.LittleEndian.AppendUint32(encoded, math.Float32bits(x))
	}
	return encoded
}

// inList follows a column that must be in the list $1.
const inList = ` IN (SELECT value FROM json_each($1))`

func (dialect) List(values any) any {
	encoded, _ := json.Marshal(values) // They are numbers or valid strings.
	return string(encoded)
}

func (dialect) Passages() string { return `SELECT id, body FROM proviso_passages WHERE id` + inList }

func (dialect) Postings() string {
	return `SELECT term, document, list FROM proviso_postings
		WHERE batch IN (SELECT id / ` + strconv.Itoa(store.BatchSize) + ` FROM proviso_documents) AND term` + inList
}

func (d dialect) Nearest(ctx context.Context, tx *sql.Tx, among []store.Key, unit []float32, limit int) ([]store.Key, error) {
	type neighbour struct {
		id     int64
		cosine float32
	}
	var all []neighbour
	const query = `SELECT id, embedding FROM proviso_vectors WHERE length(embedding) = $2 AND id` + inList
	err := store.EachRow(ctx, tx, query, []any{d.List(store.IDs(among)), 4 * len(unit)}, func(row *sql.Rows) error {
		var n neighbour
		var encoded sql.RawBytes
		if err := row.Scan(&n.id, &encoded); err != nil {
			return err
		}
		for i, x := range unit {
			n.cosine += x * math.Float32frombits(binary.LittleEndian.Uint32(encoded[4*i:]))
		}
		all = append(all, n)
		return nil
	})
	slices.SortFunc(all, func(a, b neighbour) int { return cmp.Or(cmp.Compare(b.cosine, a.cosine), cmp.Compare(a.id, b.id)) })
	keys := make([]store.Key, min(limit, len(all)))
	for i := range keys {
		keys[i] = store.KeyOf(all[i].id)
	}
	return keys, err
}
