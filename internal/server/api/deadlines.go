package api

import (
	"context"
	"io"
	"maps"

	"github.com/proviso/proviso/deadline"
	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/internal/report"
	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/lang"
)

func (s *Service) findDeadlines(ctx context.Context, request deadline.Request) (deadline.Result, error) {
	result, err := deadline.Finder{Model: s.options.Model}.Find(ctx, request)
	s.noteModelFailure(ctx, result.ModelFailure)
	return result, err
}

type contractRequest struct {
	File File `json:"file" doc:"The contract: PDF, DOCX, HTML, Markdown, text or an image."`
	reading
	Filter deadline.Filter `json:"filter,omitzero" doc:"Keeps only some of the bars. Their ids do not change."`
	dating
	EventsFile File `json:"events_file,omitzero" doc:"An exported register, XLSX or CSV, with its event dates filled in."`
}

// dating holds the fields from which due dates are counted.
type dating struct {
	Lang     lang.Lang         `json:"lang,omitzero" doc:"Language of notes and notices. The default follows the contract."`
	Events   map[string]string `json:"events,omitzero" doc:"When each trigger happened, by the id of a bar or a clause: 2026-09-03, with a time for a period in hours."`
	Calendar string            `json:"calendar,omitzero" doc:"Which days are worked: weekdays, cn, gb, us and others. Business days need one."`
	Holidays []string          `json:"holidays,omitzero" doc:"Your own days off and working days, laid over the calendar: a date or a range to an item."`
}

func (d dating) options() (deadline.Options, error) {
	workingDays, err := deadline.NewCalendar(d.Calendar, d.Holidays, d.Lang)
	return deadline.Options{Lang: d.Lang, Events: d.Events, Calendar: workingDays}, err
}

func (s *Service) scanContract(ctx context.Context, request contractRequest) (deadline.Register, error) {
	contract, err := s.contract(ctx, request)
	return contract.Register, err
}

func (s *Service) contract(ctx context.Context, request contractRequest) (contract report.Contract, err error) {
	options, err := request.options()
	if err != nil {
		return contract, err
	}
	rows, events, err := s.eventsOf(request)
	if err != nil {
		return contract, blame("events_file", err)
	}
	options.Filter, options.Events = request.Filter, events
	doc, err := s.readDocument(ctx, request.File, request.reading)
	if err != nil {
		return contract, err
	}
	if contract, err = s.scan(ctx, doc, options); err != nil {
		return contract, err
	}
	return contract, blame("events_file", rows.Check(contract))
}

// eventsOf lays the request's own events over those of its sheet.
func (s *Service) eventsOf(request contractRequest) (report.EventRows, map[string]string, error) {
	if !request.EventsFile.given() {
		return nil, request.Events, nil
	}
	rows, err := report.ReadEvents(request.EventsFile.Data, s.encoding(request.reading), request.Lang)
	if err != nil {
		return nil, nil, err
	}
	byFile, err := rows.ByFile([]string{request.File.Name})
	if err != nil {
		return nil, nil, err
	}
	rows = byFile[request.File.Name]
	events, err := rows.Events()
	if err == nil {
		maps.Copy(events, request.Events)
	}
	return rows, events, err
}

func (s *Service) readDocument(ctx context.Context, file File, how reading) (*document.Document, error) {
	if !file.given() {
		return nil, missingFile()
	}
	reader, release := s.reader(how)
	defer release()
	doc, err := reader.Read(ctx, file.Name, file.Data)
	return doc, blame("file", err)
}

func (s *Service) scan(ctx context.Context, doc *document.Document, options deadline.Options) (report.Contract, error) {
	register, err := deadline.Finder{Model: s.options.Model}.Scan(ctx, doc, options)
	s.noteModelFailure(ctx, register.ModelFailure)
	return report.Contract{Document: doc, Register: register}, err
}

// registerFormat says what file to make of a register.
type registerFormat struct {
	Format string `json:"format" enum:"xlsx csv html ics" doc:"The kind of file. A calendar (ics) needs events."`
	Matter string `json:"matter,omitzero" doc:"Names a claim in calendar entries, so that they do not replace those of another claim under the same bars."`
}

// export checks the format before it goes to the trouble of reading the contract.
func (f registerFormat) export(read func() (report.Contract, error)) (Download, error) {
	write := map[string]func(io.Writer, []report.Contract) error{
		"xlsx": report.DeadlinesXLSX, "csv": report.DeadlinesCSV, "html": report.DeadlinesHTML,
		"ics": func(w io.Writer, contracts []report.Contract) error {
			return blame("events", report.DeadlinesICS(w, contracts, f.Matter))
		},
	}[f.Format]
	if write == nil {
		return Download{}, invalid.Field("format", "must be xlsx, csv, html or ics")
	}
	contract, err := read()
	if err != nil {
		return Download{}, err
	}
	return download(contract.Register.File, f.Format, func(w io.Writer) error { return write(w, []report.Contract{contract}) })
}

type contractExport struct {
	contractRequest
	registerFormat
}

func (s *Service) exportContract(ctx context.Context, request contractExport) (Download, error) {
	return request.export(func() (report.Contract, error) { return s.contract(ctx, request.contractRequest) })
}
