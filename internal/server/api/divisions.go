package api

import (
	"context"
	"errors"
	"io"

	"github.com/proviso/proviso/internal/report"
	"github.com/proviso/proviso/internal/sheet"
	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/lang"
	"github.com/proviso/proviso/ship"
	"github.com/proviso/proviso/ship/schedule"
)

func (s *Service) checkDivisions(_ context.Context, request schedule.Request) (schedule.Result, error) {
	return schedule.Check(s.options.Rulebook, request)
}

type scheduleRequest struct {
	File File       `json:"file" doc:"The schedule, CSV or XLSX: two spaces, bulkhead or deck, and the fitted rating to a row."`
	Ship ship.Facts `json:"ship" doc:"The ship's facts: at least her type, and a passenger ship's passengers."`
	Lang lang.Lang  `json:"lang,omitzero" doc:"Language of the prose. The default is that of the headings."`
	reading
}

func (s *Service) checkSchedule(_ context.Context, request scheduleRequest) (schedule.Result, error) {
	if !request.File.given() {
		return schedule.Result{}, missingFile()
	}
	options := schedule.Options{Ship: request.Ship, Encoding: s.encoding(request.reading), Lang: request.Lang}
	result, err := schedule.CheckFile(s.options.Rulebook, request.File.Data, options)
	if fault, ok := errors.AsType[*invalid.Error](err); ok && fault.Field == "" {
		err = blame("file", err)
	}
	return result, err
}

func (s *Service) exportSchedule(ctx context.Context, request scheduleRequest) (Download, error) {
	result, err := s.checkSchedule(ctx, request)
	if err != nil {
		return Download{}, err
	}
	return download("checked-divisions", "xlsx", func(w io.Writer) error { return sheet.WriteXLSX(w, report.DivisionSheets(result)...) })
}
