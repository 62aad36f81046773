// Package fire reads SOLAS tables 9.1 to 9.8: it puts rooms into categories,
// finds the cell, and applies the footnotes and the rules that override it.
package fire

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/proviso/proviso/lang"
	"github.com/proviso/proviso/ship/internal/fact"
)

// Division is a bulkhead or a deck.
type Division string

// The two divisions.
const (
	Bulkhead Division = "bulkhead"
	Deck     Division = "deck"
)

// Book is the tables with everything needed to read them.
type Book struct {
	// Amended is true of the ships to which the amended cells apply.
	Amended   fact.Written         `yaml:"amended"`
	Symbols   map[string]lang.Text `yaml:"symbols"`
	Groups    []*Group             `yaml:"groups"`
	Overrides []*Override          `yaml:"overrides"`
	Rooms     []*Room              `yaml:"rooms"`

	amended  fact.Values
	category *fact.Fact
	consults map[*fact.Fact]bool
}

// Group is a class of ship, with its two tables. Category numbers and
// footnote letters differ between groups.
type Group struct {
	ID         string           `yaml:"id"`
	Label      lang.Text        `yaml:",inline"`
	Cite       string           `yaml:"cite"`
	Categories []lang.Text      `yaml:"categories"`
	Notes      map[string]*Note `yaml:"notes"`
	Bulkheads  *Table           `yaml:"bulkheads"`
	Decks      *Table           `yaml:"decks"`

	index int
}

// Table is a square of cells. In a deck table the row is the space below.
type Table struct {
	ID    string    `yaml:"id"`
	Title lang.Text `yaml:",inline"`
	// Rows holds the cells as printed: "B-0/A-0^c" is two ratings and a note.
	Rows []string `yaml:"rows"`
	// Before holds the earlier content of amended cells, by "row,column".
	Before map[string]string `yaml:"before"`
}

// Note is a footnote. The first of its effects that matches decides the rating.
type Note struct {
	Text    lang.Text `yaml:",inline"`
	Effects []*Effect `yaml:"effects"`
}

// Override is a rule outside the tables that comes before them.
type Override struct {
	Note   `yaml:",inline"`
	Groups []string `yaml:"groups"`
	Cite   string   `yaml:"cite"`
	// General is the rating for a question that does not name both spaces.
	General *Effect `yaml:"general"`
}

// Cell is the content of a cell.
type Cell struct {
	Printed string
	Ratings []string
	Notes   []string
}

// Table returns the group's table for a division.
func (g *Group) Table(d Division) *Table {
	if d == Deck {
		return g.Decks
	}
	return g.Bulkheads
}

// Cell returns a cell as it reads today, or as it read before it was amended.
// Rows and columns count from 1.
func (t *Table) Cell(row, column int, earlier bool) Cell {
	printed := strings.Fields(t.Rows[row-1])[column-1]
	if earlier {
		if before, ok := t.Before[fmt.Sprintf("%d,%d", row, column)]; ok {
			printed = before
		}
	}
	cell := Cell{Printed: printed}
	for alternative := range strings.SplitSeq(printed, "/") {
		rating, notes, noted := strings.Cut(alternative, "^")
		cell.Ratings = append(cell.Ratings, rating)
		if noted {
			cell.Notes = append(cell.Notes, strings.Split(notes, ",")...)
		}
	}
	return cell
}

// Group returns the group of that id, or nil.
func (b *Book) Group(id string) *Group {
	if i := slices.IndexFunc(b.Groups, func(g *Group) bool { return g.ID == id }); i >= 0 {
		return b.Groups[i]
	}
	return nil
}

// Symbol explains an asterisk or a dash in a group's tables.
func (b *Book) Symbol(printed string, g *Group) (lang.Text, bool) {
	if meaning, ok := b.Symbols[printed+" "+g.ID]; ok {
		return meaning, true
	}
	meaning, ok := b.Symbols[printed]
	return meaning, ok
}

// Compile checks the book and reads its conditions.
func (b *Book) Compile(schema *fact.Schema) (err error) {
	b.category, b.consults = schema.Fact("category"), map[*fact.Fact]bool{}
	if b.amended, err = schema.Compile(b.Amended); err != nil {
		return err
	}
	for _, room := range b.Rooms {
		if err := room.compile(schema, b.Groups); err != nil {
			return fmt.Errorf("room %s: %w", room.ID, err)
		}
	}
	var errs []error
	for i, g := range b.Groups {
		g.index = i
		errs = append(errs, g.Bulkheads.check(g), g.Decks.check(g))
		for _, note := range g.Notes {
			errs = append(errs, b.compileEffects(schema, note.Effects...))
		}
	}
	for _, o := range b.Overrides {
		errs = append(errs, b.compileEffects(schema, o.Effects...))
		if o.General != nil {
			errs = append(errs, b.compileEffects(schema, o.General))
		}
	}
	return errors.Join(errs...)
}

func (t *Table) check(g *Group) error {
	size := len(g.Categories)
	if len(t.Rows) != size || slices.ContainsFunc(t.Rows, func(row string) bool { return len(strings.Fields(row)) != size }) {
		return fmt.Errorf("table %s must have %d rows of %d cells", t.ID, size, size)
	}
	return nil
}

func (b *Book) compileEffects(schema *fact.Schema, effects ...*Effect) (err error) {
	for _, e := range effects {
		if e.when, err = schema.Compile(e.When); err != nil {
			return err
		}
		for _, v := range e.when {
			b.consults[v.Fact] = true
		}
	}
	return nil
}

// Consults reports whether any footnote or override turns on f.
func (b *Book) Consults(f *fact.Fact) bool { return b.consults[f] }
