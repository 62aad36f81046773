package library

import (
	"context"
	"slices"

	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/lang"
	"github.com/proviso/proviso/library/internal/index"
	"github.com/proviso/proviso/library/internal/passage"
	"github.com/proviso/proviso/library/internal/tables"
)

// DiagnoseRequest chooses the tables to examine.
type DiagnoseRequest struct {
	Files []string  `json:"files,omitzero" doc:"Names of documents. The default is all."`
	Lang  lang.Lang `json:"lang,omitzero" doc:"Language of the messages, zh or en."`
}

// Diagnosis is the state of the library's tables.
type Diagnosis struct {
	Documents []DocumentState `json:"documents"`
}

// DocumentState is the state of one document's tables.
type DocumentState struct {
	Document `json:",inline"`
	States   []TableState `json:"states" doc:"One for each table."`
}

// TableState tells whether a table can be relied on.
type TableState struct {
	Caption  string `json:"caption"`
	Citation string `json:"citation"`
	Passage  string `json:"passage" doc:"The id of the passage in which it starts."`
	Page     int    `json:"page,omitzero"`
	Rows     int    `json:"rows"`
	Columns  int    `json:"columns"`

	Whole    bool      `json:"whole" doc:"True if it has no problem of form."`
	Problems []Problem `json:"problems"`
	// Compared is zero unless the table is one of the rulebook's fire tables.
	Compared    int          `json:"compared" doc:"The number of cells that were compared with the rulebook."`
	Differences []Difference `json:"differences"`
}

// Problem is a fault in the form of a table.
type Problem struct {
	Type    string `json:"type" doc:"ragged, missing_headings, missing_footnotes, not_a_number, not_read or not_compared."`
	Message string `json:"message"`
}

// Difference is a cell of a fire table that is not as in the rulebook.
type Difference struct {
	Row      int    `json:"row"`
	Column   int    `json:"column"`
	Document string `json:"document" doc:"The cell as ingested; empty if it is blank."`
	Rulebook string `json:"rulebook"`
	Earlier  bool   `json:"earlier" doc:"True if the document has the value for ships built before the cell was amended."`
}

// Faulty reports whether any table has a problem or a difference, or any page was not read.
func (d Diagnosis) Faulty() bool {
	return slices.ContainsFunc(d.Documents, func(doc DocumentState) bool {
		return len(doc.UnreadPages) > 0 || slices.ContainsFunc(doc.States, func(t TableState) bool { return !t.Whole || len(t.Differences) > 0 })
	})
}

// Diagnose reports on each table as it was ingested, and compares the fire tables with the rulebook.
func (l *Library) Diagnose(ctx context.Context, request DiagnoseRequest) (Diagnosis, error) {
	if err := request.Lang.Validate(); err != nil {
		return Diagnosis{}, invalid.Field("lang", "%v", err)
	}
	diagnosis := Diagnosis{Documents: []DocumentState{}}
	err := l.read(ctx, func(r *reading) error {
		for i, v := range r.volumes {
			if len(request.Files) > 0 && !slices.Contains(request.Files, v.name) {
				continue
			}
			passages, err := allPassages(ctx, r.view, v.id)
			if err != nil {
				return err
			}
			diagnosis.Documents = append(diagnosis.Documents, DocumentState{v.document(), l.examine(r, i, passages, request.Lang)})
		}
		return nil
	})
	for _, name := range request.Files {
		if err == nil && !slices.ContainsFunc(diagnosis.Documents, func(d DocumentState) bool { return d.Name == name }) {
			err = notHeld("files", name)
		}
	}
	return diagnosis, err
}

func (l *Library) examine(r *reading, document int, passages []passage.Passage, in lang.Lang) []TableState {
	states := []TableState{}
	for _, table := range tables.Gather(passages) {
		first := passages[table.Passage]
		state := TableState{
			Caption: table.Caption, Citation: first.Citation(r.volumes[document].instrument),
			Passage: r.id(index.Ref{Document: document, Number: table.Passage}), Page: first.Page,
			Rows: len(table.Rows), Columns: table.Columns(), Problems: []Problem{}, Differences: []Difference{},
		}
		comparison := table.Compare(l.rulebook(), r.volumes[document].instrument)
		for _, problem := range slices.Concat(table.Problems(), comparison.Problems) {
			state.Problems = append(state.Problems, Problem{problem.Type, problem.Message.In(in)})
		}
		for _, d := range comparison.Differences {
			state.Differences = append(state.Differences, Difference(d))
		}
		state.Whole, state.Compared = len(state.Problems) == 0, comparison.Cells
		states = append(states, state)
	}
	return states
}
