package api

import (
	"context"
	"log/slog"

	"github.com/proviso/proviso/deadline/calendar"
	"github.com/proviso/proviso/document/read"
	"github.com/proviso/proviso/label"
	"github.com/proviso/proviso/lang"
	"github.com/proviso/proviso/library"
	"github.com/proviso/proviso/llm"
	"github.com/proviso/proviso/ship"
)

// Options are what the operations work with.
type Options struct {
	Reading    read.Options
	Dictionary *label.Dictionary
	Rulebook   *ship.Rulebook
	Library    *library.Library
	// Model helps with deadlines, and may be nil. The library has its own.
	Model llm.Model
	Log   *slog.Logger
}

// Service joins the jobs to the operations. It is safe for concurrent use.
type Service struct {
	options   Options
	documents *read.Reader
	snapshots sealer
}

// New returns a Service. Close it to free the PDF engine.
func New(options Options) *Service {
	return &Service{options: options, documents: read.New(options.Reading), snapshots: newSealer()}
}

// Close frees the PDF engine. No operation may be under way.
func (s *Service) Close() error { return s.documents.Close() }

// reading holds the fields of every request that uploads documents.
type reading struct {
	Encoding string `json:"encoding,omitzero" doc:"Encoding of a text, HTML or CSV file that is not UTF-8, such as gb18030."`
}

func (s *Service) encoding(r reading) string {
	if r.Encoding != "" {
		return r.Encoding
	}
	return s.options.Reading.Encoding
}

// reader returns the shared reader, or a new one for a request with an encoding of its own.
func (s *Service) reader(r reading) (reader *read.Reader, release func()) {
	if r.Encoding == "" {
		return s.documents, func() {}
	}
	options := s.options.Reading
	options.Encoding = r.Encoding
	reader = read.New(options)
	return reader, func() { reader.Close() }
}

// noteModelFailure leaves out the cause, since a model server may quote the prompt in its refusal.
func (s *Service) noteModelFailure(ctx context.Context, failure error) {
	if failure != nil && ctx.Err() == nil {
		s.options.Log.Warn("the model was not used, so the result is that of the rules alone; the same input on the command line shows why")
	}
}

type langRequest struct {
	Lang lang.Lang `json:"lang,omitzero" doc:"Language of the names, zh or en."`
}

// setup is what the page needs before its first request.
type setup struct {
	Facts     []ship.Field `json:"facts"`
	Calendars [][2]string  `json:"calendars"`
}

func (s *Service) setup(_ context.Context, request langRequest) (setup, error) {
	result := setup{Facts: s.options.Rulebook.Fields(request.Lang)}
	for _, name := range calendar.Names() {
		c, err := calendar.New(name, nil)
		if err != nil {
			return result, err
		}
		result.Calendars = append(result.Calendars, [2]string{name, c.Title(request.Lang)})
	}
	return result, nil
}
