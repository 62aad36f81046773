package api

import (
	"context"

	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/lang"
	"github.com/proviso/proviso/library"
)

type documentList struct {
	Documents []library.Document `json:"documents" doc:"The library's documents, in the order of their names."`
}

func (s *Service) listDocuments(ctx context.Context, _ struct{}) (documentList, error) {
	documents, err := s.options.Library.Documents(ctx)
	return documentList{documents}, err
}

type ingestRequest struct {
	File File `json:"file" doc:"The regulation: PDF, DOCX, HTML, Markdown, text or an image."`
	reading
	library.IngestOptions
}

func (s *Service) ingest(ctx context.Context, request ingestRequest) (library.Ingested, error) {
	doc, err := s.readDocument(ctx, request.File, request.reading)
	if err != nil {
		return library.Ingested{}, err
	}
	return s.options.Library.Ingest(ctx, doc, request.IngestOptions)
}

type removeRequest struct {
	Name string `json:"name" doc:"The document's name, as the library lists it."`
}

func (s *Service) removeDocument(ctx context.Context, request removeRequest) (documentList, error) {
	if request.Name == "" {
		return documentList{}, invalid.Field("name", "is missing")
	}
	if err := s.options.Library.Remove(ctx, request.Name); err != nil {
		return documentList{}, err
	}
	return s.listDocuments(ctx, struct{}{})
}

type passageRequest struct {
	ID   string    `json:"id" doc:"The id of a passage, or its previous, its next or one of its references."`
	Lang lang.Lang `json:"lang,omitzero" doc:"Language of the warning."`
}

func (s *Service) passage(ctx context.Context, request passageRequest) (library.Passage, error) {
	if err := validateLang(request.Lang); err != nil {
		return library.Passage{}, err
	}
	return s.options.Library.Passage(ctx, request.ID, request.Lang)
}
