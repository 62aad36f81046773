// Package postgres keeps a library in PostgreSQL with pgvector, where a team or
// several servers can share it.
package postgres

import (
	"context"
	"database/sql"
	"fmt"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"

	"github.com/proviso/proviso/library/store"
)

// short is true of a posting list that fits in an index. A term's lists lie together
// there, while in the table each is on a page of its own document.
const short = `(length(list) <= 2400)`

const schema = `
CREATE TABLE proviso_library (format integer NOT NULL, revision bigint NOT NULL);
INSERT INTO proviso_library VALUES (1, 0);
CREATE TABLE proviso_documents (id bigint PRIMARY KEY, name text NOT NULL UNIQUE, instrument text NOT NULL,
	edition text NOT NULL, about text NOT NULL, analyzer text NOT NULL, outline bytea NOT NULL, embedder text NOT NULL,
	sketch bytea NOT NULL);
CREATE INDEX proviso_documents_edition ON proviso_documents (instrument, edition);
CREATE INDEX proviso_documents_analyzer ON proviso_documents (analyzer);
CREATE TABLE proviso_passages (id bigint PRIMARY KEY, body text NOT NULL);
CREATE TABLE proviso_vectors (id bigint PRIMARY KEY, embedding vector NOT NULL);
ALTER TABLE proviso_vectors ALTER embedding SET STORAGE MAIN;
CREATE TABLE proviso_postings (batch bigint NOT NULL, term text COLLATE "C" NOT NULL, document bigint NOT NULL, list bytea NOT NULL)
	WITH (autovacuum_vacuum_insert_scale_factor = 0.02);
CREATE INDEX proviso_postings_short ON proviso_postings (term) INCLUDE (document, list) WHERE ` + short + `;
CREATE INDEX proviso_postings_long ON proviso_postings (term) WHERE NOT ` + short + `;
CREATE INDEX proviso_postings_document ON proviso_postings (document);`

// Open opens the library in the database at a postgres:// URL. If there is none it
// makes the tables when create is true, and otherwise returns [store.ErrNoLibrary].
func Open(ctx context.Context, url string, create bool) (*store.DB, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil {
		return nil, err
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = 10 * time.Second
	}
	// With no statements kept on the server, a pooler in transaction mode can stand between.
	config.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	db := stdlib.OpenDB(*config)
	const connections = 8
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return store.Open(ctx, db, dialect{}, create)
}

type dialect struct{}

func (dialect) Exists(ctx context.Context, tx *sql.Tx) (exists bool, err error) {
	const query = `SELECT EXISTS (SELECT FROM pg_class WHERE relname = 'proviso_library' AND pg_table_is_visible(oid))`
	err = tx.QueryRowContext(ctx, query).Scan(&exists)
	return exists, err
}

func (d dialect) Create(ctx context.Context, tx *sql.Tx) error {
	if _, err := tx.ExecContext(ctx, `SELECT pg_advisory_xact_lock(hashtext('proviso_library'))`); err != nil {
		return err
	}
	if exists, err := d.Exists(ctx, tx); exists || err != nil {
		return err
	}
	if _, err := tx.ExecContext(ctx, `CREATE EXTENSION IF NOT EXISTS vector`); err != nil {
		return fmt.Errorf("pgvector is needed: install it and have an administrator run CREATE EXTENSION vector: %w", err)
	}
	_, err := tx.ExecContext(ctx, schema)
	return err
}

func (dialect) Snapshot() *sql.TxOptions {
	return &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true}
}

func (dialect) Vector(unit []float32) any {
	encoded := []byte{'['}
	for i, x := range unit {
		if i > 0 {
			encoded = append(encoded, ',')
		}
		encoded = strconv.AppendFloat(encoded, float64(x), 'g', -1, 32)
	}
	return string(append(encoded, ']'))
}

func (dialect) List(values any) any { return values }

func (dialect) Passages() string { return `SELECT id, body FROM proviso_passages WHERE id = ANY($1)` }

func (dialect) Postings() string {
	const lists = `SELECT term, document, list FROM proviso_postings WHERE term = ANY($1) AND `
	return lists + short + ` UNION ALL ` + lists + `NOT ` + short
}

func (d dialect) Nearest(ctx context.Context, tx *sql.Tx, among []store.Key, unit []float32, limit int) (keys []store.Key, err error) {
	const query = `SELECT id FROM proviso_vectors WHERE id = ANY($1) ORDER BY embedding <#> $2::vector, id LIMIT $3`
	err = store.EachRow(ctx, tx, query, []any{store.IDs(among), d.Vector(unit), limit}, func(row *sql.Rows) error {
		var id int64
		err := row.Scan(&id)
		keys = append(keys, store.KeyOf(id))
		return err
	})
	return keys, err
}
