package ship

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/lang"
	"github.com/proviso/proviso/ship/internal/fact"
	"github.com/proviso/proviso/ship/internal/fire"
	"github.com/proviso/proviso/ship/internal/rule"
)

// Topic is one question that the rulebook can answer.
type Topic struct {
	ID        string   `json:"id"`
	Title     string   `json:"title"`
	Citations []string `json:"citations"`
	Edition   string   `json:"edition"`
	Source    string   `json:"source" doc:"Where the text was read."`
	Rows      []Row    `json:"rows"`
}

// Row is one rule of a topic.
type Row struct {
	When       string   `json:"when" doc:"The conditions, in words."`
	Value      string   `json:"value,omitzero" doc:"A figure or a formula."`
	Outcome    Outcome  `json:"outcome,omitzero"`
	Text       string   `json:"text"`
	Citations  []string `json:"citations"`
	Confidence string   `json:"confidence,omitzero" doc:"one_source or recalled, if the row was not checked against two copies."`
}

// Topics lists every topic with its rules.
func (b *Rulebook) Topics(l lang.Lang) []Topic {
	var topics []Topic
	for _, t := range b.allTopics() {
		topic := Topic{ID: t.ID, Title: t.Title.In(l), Citations: slices.Clone(t.Cite), Edition: t.File.Edition.In(l), Source: t.File.Source}
		for _, r := range slices.Concat(t.Rules, t.Notes) {
			topic.Rows = append(topic.Rows, rowOf(r, l))
		}
		topics = append(topics, topic)
	}
	return topics
}

func rowOf(r *rule.Rule, l lang.Lang) Row {
	describe := func(values fact.Values) string {
		parts := make([]string, len(values))
		for i, v := range values {
			parts[i] = v.Describe(l)
		}
		return strings.Join(parts, l.Pick(", ", "，"))
	}
	var alternatives []string
	for _, conditions := range r.Conditions {
		alternatives = append(alternatives, describe(conditions))
	}
	row := Row{
		When: strings.Join(alternatives, l.Pick("; or ", "；或")), Value: r.Value, Outcome: Outcome(r.Outcome),
		Citations: append([]string{}, r.Citations()...), Confidence: r.Confidence,
	}
	if r.Otherwise {
		row.When = l.Pick("otherwise", "其他情形")
	} else if row.When == "" {
		row.When = l.Pick("always", "所有情形")
	}
	if row.Text, _ = r.Word(l, nil, r.Figure(nil)); row.Text == "" {
		row.Text = describe(r.Derives)
	}
	return row
}

// Table is a fire table, or a table of figures that formulas read.
type Table struct {
	ID       string `json:"id"`
	Title    string `json:"title"`
	Citation string `json:"citation,omitzero"`
	Division string `json:"division,omitzero" doc:"bulkhead or deck. In a deck table the row is the space below."`
	// Headings holds the categories of a fire table, which head both rows and columns.
	Headings []string   `json:"headings" doc:"Column headings. A fire table's rows have the same; category n is at index n-1."`
	Cells    [][]string `json:"cells" doc:"As printed: / parts alternatives and ^ starts footnote letters. Bulkhead tables are mirrored."`
	Notes    []Footnote `json:"notes"`
}

// TableIDs lists the tables that [Rulebook.Table] returns.
func (b *Rulebook) TableIDs() []string {
	var ids []string
	for _, g := range b.reader.Fire.Groups {
		ids = append(ids, g.Bulkheads.ID, g.Decks.ID)
	}
	return append(ids, slices.Sorted(maps.Keys(b.tables))...)
}

// Table returns a table such as "9.7". Amended cells read as they do for the
// ship that facts describe, and as they do today if her date is not known.
func (b *Rulebook) Table(id string, facts Facts, l lang.Lang) (Table, error) {
	s, err := b.decode(facts)
	if err != nil {
		return Table{}, err
	}
	_, older := b.reader.Fire.Eras()
	earlier := b.reader.Schema.Imply(s.known).Satisfy(fact.Values{older})
	for _, g := range b.reader.Fire.Groups {
		for _, division := range []fire.Division{fire.Bulkhead, fire.Deck} {
			if g.Table(division).ID == id {
				return b.fireTable(g, division, earlier, l), nil
			}
		}
	}
	if b.tables[id] == nil {
		return Table{}, invalid.Field("table", "there is no table %q: choose one of %s", id, strings.Join(b.TableIDs(), ", "))
	}
	figures, err := b.tables[id]()
	if err != nil {
		return Table{}, err
	}
	table := Table{ID: id, Title: figures.Title, Headings: slices.Clone(figures.Headings[:]), Notes: []Footnote{}}
	for _, row := range figures.Rows {
		table.Cells = append(table.Cells, []string{strconv.FormatFloat(row[0], 'f', -1, 64), strconv.FormatFloat(row[1], 'f', -1, 64)})
	}
	return table, nil
}

func (b *Rulebook) fireTable(g *fire.Group, division fire.Division, earlier bool, l lang.Lang) Table {
	source := g.Table(division)
	table := Table{ID: source.ID, Title: g.Label.In(l) + l.Pick(": ", "：") + source.Title.In(l), Citation: g.Cite, Division: string(division)}
	notes := map[string]lang.Text{}
	for row, category := range g.Categories {
		table.Headings = append(table.Headings, category.In(l))
		cells := make([]string, len(g.Categories))
		for column := range cells {
			cell := source.Cell(row+1, column+1, earlier)
			cells[column] = cell.Printed
			for _, letter := range cell.Notes {
				notes[letter] = g.Notes[letter].Text
			}
			if meaning, ok := b.reader.Fire.Symbol(cell.Ratings[0], g); ok {
				notes[cell.Ratings[0]] = meaning
			}
		}
		table.Cells = append(table.Cells, cells)
	}
	for _, letter := range slices.Sorted(maps.Keys(notes)) {
		table.Notes = append(table.Notes, Footnote{Letter: letter, Text: notes[letter].In(l)})
	}
	return table
}
