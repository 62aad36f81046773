package library

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/library/store"
)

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

func (v *volume) document() Document {
	return Document{v.name, v.Title, v.instrument, v.edition, v.Passages, v.Tables, append([]int{}, v.UnreadPages...), v.embedder}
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
