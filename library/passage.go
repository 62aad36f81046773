package library

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/lang"
	"github.com/proviso/proviso/library/internal/index"
	"github.com/proviso/proviso/library/store"
	"github.com/proviso/proviso/ship/scope"
)

// Passage is a piece of a document.
type Passage struct {
	ID         string `json:"id" doc:"Names the passage until its document is replaced."`
	Citation   string `json:"citation"`
	Path       string `json:"path" doc:"The headings that lead to it."`
	LeadIn     string `json:"lead_in,omitzero" doc:"The sentence that it continues, if it starts within a list."`
	Text       string `json:"text" doc:"The source's own text, at most 2,000 characters."`
	File       string `json:"file"`
	Edition    string `json:"edition,omitzero"`
	Page       int    `json:"page,omitzero"`
	Warning    string `json:"warning" doc:"Why it may not hold: it is for other ships, of an older edition, or read by OCR."`
	Fit        Fit    `json:"fit" doc:"matches, neutral or conflicts, for the ship of the question."`
	Superseded bool   `json:"superseded,omitzero" doc:"True if the library holds a later edition of it."`

	AppliesTo  []string    `json:"applies_to" doc:"The conditions that govern all of it, as read from headings and lead-ins."`
	Tables     []Table     `json:"tables" doc:"Its table rows, each with caption, headings and footnotes."`
	References []Reference `json:"references" doc:"The provisions in the library that it refers to."`
	Previous   string      `json:"previous,omitzero" doc:"The id of the passage before it."`
	Next       string      `json:"next,omitzero" doc:"The id of the passage after it."`
}

// Fit is how a passage stands to a ship.
type Fit string

// A passage names such ships, says nothing that decides it, or is for other ships.
const (
	Matches   Fit = "matches"
	Neutral   Fit = "neutral"
	Conflicts Fit = "conflicts"
)

// Table is the part of a table that a passage holds.
type Table struct {
	Caption   string     `json:"caption"`
	Headings  []string   `json:"headings"`
	Rows      [][]string `json:"rows"`
	Described []string   `json:"described" doc:"Each row with the heading of each cell."`
	Notes     string     `json:"notes" doc:"The table's footnotes."`
}

// Reference leads from a passage to a provision that it names.
type Reference struct {
	Text string `json:"text" doc:"The reference, such as regulation II-1/54."`
	ID   string `json:"id" doc:"The passage in which that provision starts."`
}

// Passage returns the passage with an ID, with its warning in the given language.
// An ID that is not held is an [invalid.Error].
func (l *Library) Passage(ctx context.Context, id string, in lang.Lang) (Passage, error) {
	s := &search{SearchRequest: SearchRequest{Lang: in}}
	err := l.read(ctx, func(r *reading) error {
		s.reading = r
		ref, ok := r.parseID(id)
		if !ok {
			return nil
		}
		found, err := r.load(ctx, []index.Scored{{Ref: ref}})
		if err != nil {
			return err
		}
		s.Limit = 1
		return s.present(ctx, s.choose(found))
	})
	if err != nil || len(s.result.Passages) == 0 {
		return Passage{}, cmp.Or(err, invalid.Field("id", "the library holds no passage %q; ids change when a document is ingested again", id))
	}
	return s.result.Passages[0], nil
}

func (r *reading) id(ref index.Ref) string {
	if ref.Number < 0 || ref.Number >= r.volumes[ref.Document].Passages {
		return ""
	}
	key := r.key(ref)
	return strconv.FormatInt(key.Document, 10) + "-" + strconv.Itoa(key.Number)
}

func (r *reading) parseID(id string) (index.Ref, bool) {
	var key store.Key
	_, err := fmt.Sscanf(id, "%d-%d", &key.Document, &key.Number)
	place, held := r.places[key.Document]
	ref := index.Ref{Document: place, Number: key.Number}
	return ref, err == nil && held && r.id(ref) == id
}

// present makes the chosen passages the result.
func (s *search) present(ctx context.Context, chosen []*candidate) error {
	links, err := s.resolve(ctx, chosen)
	if err != nil {
		return err
	}
	linked, err := s.follow(ctx, chosen, links)
	if err != nil {
		return err
	}
	read := scopes{}
	all := slices.Concat(chosen, linked)
	slices.SortStableFunc(all, shownOrder)
	for _, c := range all {
		s.result.Passages = append(s.result.Passages, s.passage(c, links[c], read))
	}
	s.noteMixedEditions(all)
	return nil
}

func (s *search) passage(c *candidate, links []link, read scopes) Passage {
	p := Passage{
		ID: s.id(c.Ref), Citation: c.Citation(c.volume.instrument),
		Path:   strings.Join(slices.Compact(append([]string{c.volume.instrument}, c.Path()...)), " / "),
		LeadIn: c.LeadIn, Text: c.Text, File: c.volume.name, Edition: c.volume.edition, Page: c.Page,
		Warning: s.warning(c, read), Fit: Neutral, Superseded: c.newer != "", AppliesTo: []string{}, Tables: []Table{}, References: []Reference{},
		Previous: s.id(index.Ref{Document: c.Document, Number: c.Number - 1}),
		Next:     s.id(index.Ref{Document: c.Document, Number: c.Number + 1}),
	}
	switch c.fit {
	case scope.Matches:
		p.Fit = Matches
	case scope.Conflicts:
		p.Fit = Conflicts
	}
	for i, condition := range c.Conditions {
		everywhere := !slices.ContainsFunc(c.Cases, func(conditions []int) bool { return !slices.Contains(conditions, i) })
		if described := read.of(condition).Describe(s.Lang); everywhere && described != "" && !slices.Contains(p.AppliesTo, described) {
			p.AppliesTo = append(p.AppliesTo, described)
		}
	}
	for _, stored := range c.Tables {
		table := Table{stored.Caption, stored.Headings, stored.Rows, make([]string, len(stored.Rows)), stored.Notes}
		for i, row := range stored.Rows {
			table.Described[i] = stored.Describe(row)
		}
		p.Tables = append(p.Tables, table)
	}
	for _, l := range links {
		p.References = append(p.References, Reference{l.text, s.id(l.to)})
	}
	return p
}

func (s *search) warning(c *candidate, read scopes) string {
	var warnings []string
	if c.fit == scope.Conflicts {
		warnings = append(warnings, s.Lang.Sprintf("Not for this ship (%s). It is for: %s.", "不适用于本船（%s）。其适用对象为：%s。",
			s.ship.Describe(s.Lang), read.of(c.against).Describe(s.Lang)))
	}
	if c.newer != "" {
		warnings = append(warnings, s.Lang.Sprintf("This is the %s edition; the library also holds that of %s.", "这是 %s 版；法规库中另有 %s 版。", c.volume.edition, c.newer))
	}
	if c.OCR {
		warnings = append(warnings, s.Lang.Pick("Read by OCR: check its figures against the page.", "文字来自 OCR 识别，请对照原页核对数字。"))
	}
	return strings.Join(warnings, " ")
}
