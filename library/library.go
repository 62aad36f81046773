// Package library keeps the regulations that a user has loaded, finds the
// provision for a given ship, and answers from it where the rulebook has no rule.
//
// Documents are cut into passages along their legal structure. Each passage knows
// its citation, its path and the ships that it is for. A library is a SQLite file
// or a PostgreSQL database; both give the same results.
package library

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/proviso/proviso/library/postgres"
	"github.com/proviso/proviso/library/sqlite"
	"github.com/proviso/proviso/library/store"
	"github.com/proviso/proviso/llm"
	"github.com/proviso/proviso/ship"
)

// Options are a library's optional parts.
type Options struct {
	// Rulebook is asked before the documents are. The default is the built-in one.
	Rulebook *ship.Rulebook
	// Model answers from passages where the rulebook has no rule.
	Model llm.Model
	// Embedder gives passages and questions vectors, which are fused with the text ranking.
	Embedder llm.Embedder
}

// Library is a set of documents. It is safe for concurrent use, and several
// processes may share one.
type Library struct {
	location string
	options  Options

	mu      sync.Mutex
	db      *store.DB
	catalog atomic.Pointer[catalog]
}

// Open returns the library at a location: a file, a postgres:// URL, or "" for
// library.db in the user's data folder. Nothing is opened until it is needed, and
// nothing is created until a document is ingested.
func Open(location string, options Options) *Library {
	return &Library{location: cmp.Or(location, defaultFile()), options: options}
}

func (l *Library) rulebook() *ship.Rulebook {
	if l.options.Rulebook != nil {
		return l.options.Rulebook
	}
	return ship.Builtin()
}

func defaultFile() string {
	home, _ := os.UserHomeDir() // Without a home, the library is below the working folder.
	folder := cmp.Or(os.Getenv("XDG_DATA_HOME"), filepath.Join(home, ".local", "share"))
	switch runtime.GOOS {
	case "windows":
		folder = cmp.Or(os.Getenv("LOCALAPPDATA"), home)
	case "darwin":
		folder = filepath.Join(home, "Library", "Application Support")
	}
	return filepath.Join(folder, "proviso", "library.db")
}

// Location says where the library is, without any password.
func (l *Library) Location() string {
	if !strings.Contains(l.location, "://") {
		return l.location
	}
	u, err := url.Parse(l.location)
	if err != nil {
		return "at an unreadable URL"
	}
	return u.Scheme + "://" + u.Host + u.Path
}

// Close releases the database. The library opens it again if it is used after that.
func (l *Library) Close() (err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.db != nil {
		err, l.db = l.db.Close(), nil
	}
	l.catalog.Store(nil)
	return err
}

func (l *Library) open(ctx context.Context, create bool) (db *store.DB, err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch scheme, _, isURL := strings.Cut(l.location, "://"); {
	case l.db != nil:
	case !isURL:
		l.db, err = sqlite.Open(ctx, l.location, create)
	case scheme == "postgres" || scheme == "postgresql":
		l.db, err = postgres.Open(ctx, l.location, create)
	default:
		err = errors.New("name a file or a postgres:// URL")
	}
	return l.db, l.fault(err)
}

// fault names the library in an error of its database.
func (l *Library) fault(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("library %s: %w", l.Location(), err)
}

// read calls work with the library as it is now. If there is none, it does nothing.
func (l *Library) read(ctx context.Context, work func(*reading) error) error {
	db, err := l.open(ctx, false)
	if errors.Is(err, store.ErrNoLibrary) {
		return nil
	} else if err != nil {
		return err
	}
	return l.fault(db.Read(ctx, func(view *store.View) error {
		c := l.catalog.Load()
		if c == nil || c.revision != view.Revision {
			stored, err := view.Documents(ctx)
			if err != nil {
				return err
			}
			if c, err = loadCatalog(ctx, view, stored, c); err != nil {
				return err
			}
			l.catalog.Store(c)
		}
		return work(&reading{c, view})
	}))
}

// absent reports whether nothing has ever been ingested here.
func (l *Library) absent(ctx context.Context) bool {
	_, err := l.open(ctx, false)
	return errors.Is(err, store.ErrNoLibrary)
}
