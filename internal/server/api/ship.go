package api

import (
	"context"
	"slices"

	"github.com/proviso/proviso/lang"
	"github.com/proviso/proviso/library"
	"github.com/proviso/proviso/ship"
	"github.com/proviso/proviso/ship/verify"
)

func (s *Service) verify(_ context.Context, request verify.Request) (verify.Result, error) {
	return verify.Check(s.options.Rulebook, request)
}

type factFields struct {
	Facts []ship.Field `json:"facts" doc:"Each fact that a request may give."`
}

func (s *Service) listFacts(_ context.Context, request langRequest) (factFields, error) {
	return factFields{s.options.Rulebook.Fields(request.Lang)}, validateLang(request.Lang)
}

type tableRequest struct {
	Table string     `json:"table" doc:"The table's number, such as 9.7."`
	Facts ship.Facts `json:"facts,omitzero" doc:"What is known of the ship. Her date decides how amended cells read."`
	Lang  lang.Lang  `json:"lang,omitzero" doc:"Language of the headings and notes."`
}

func (s *Service) table(_ context.Context, request tableRequest) (ship.Table, error) {
	if err := validateLang(request.Lang); err != nil {
		return ship.Table{}, err
	}
	return s.options.Rulebook.Table(request.Table, request.Facts, request.Lang)
}

// answerView adds to a result its prose in parts, and the tables of its cells.
type answerView struct {
	Result   library.Answer `json:"result"`
	Body     []string       `json:"body"`
	Footings [][2]string    `json:"footings"`
	Tables   []ship.Table   `json:"tables"`
}

func (s *Service) viewAnswer(ctx context.Context, request ship.Request) (answerView, error) {
	result, err := s.options.Library.Ask(ctx, request)
	if err != nil {
		return answerView{}, err
	}
	body, footings := result.Parts()
	view := answerView{Result: result, Body: body}
	for _, footing := range footings {
		view.Footings = append(view.Footings, [2]string{footing.Label, footing.Text})
	}
	for _, cell := range result.Cells {
		if cell.Row == 0 || cell.Column == 0 || slices.ContainsFunc(view.Tables, func(t ship.Table) bool { return t.ID == cell.Table }) {
			continue
		}
		table, err := s.options.Rulebook.Table(cell.Table, result.Facts, result.Lang)
		if err != nil {
			return view, err
		}
		view.Tables = append(view.Tables, table)
	}
	return view, nil
}
