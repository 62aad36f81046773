package library

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/lang"
	"github.com/proviso/proviso/library/internal/cite"
	"github.com/proviso/proviso/library/internal/index"
	"github.com/proviso/proviso/library/internal/query"
	"github.com/proviso/proviso/ship"
	"github.com/proviso/proviso/ship/scope"
)

// The number of passages that a search returns unless told otherwise, and at most.
const (
	DefaultLimit = 5
	MaxLimit     = 100
)

// SearchRequest is a question for the library.
type SearchRequest struct {
	Question string     `json:"question" doc:"A question, some words, or a reference such as SOLAS II-1/3-6."`
	Facts    ship.Facts `json:"facts,omitzero" doc:"What is known of the ship, as for ask. The question's own words come first."`
	Limit    int        `json:"limit,omitzero" doc:"The most passages to return, up to 100. The default is 5."`
	File     string     `json:"file,omitzero" doc:"Search only the document of this name."`
	Edition  string     `json:"edition,omitzero" doc:"Search only documents of this edition."`
	Lang     lang.Lang  `json:"lang,omitzero" doc:"Language of warnings and notices, zh or en. The default is that of the question."`
}

// SearchResult is the passages found.
type SearchResult struct {
	Passages []Passage `json:"passages" doc:"The best first; those for other ships last."`
	Ship     string    `json:"ship,omitzero" doc:"The ship that the passages were ranked for."`
	Notices  []string  `json:"notices"`
	Lang     lang.Lang `json:"lang"`
}

// Search finds the passages that bear on a question. With no library it finds none, and says so.
func (l *Library) Search(ctx context.Context, request SearchRequest) (SearchResult, error) {
	s, err := l.newSearch(request)
	if err != nil {
		return SearchResult{}, err
	}
	if err := l.run(ctx, s); err != nil {
		return SearchResult{}, err
	}
	if s.reading == nil || len(s.volumes) == 0 {
		s.notice("The library is empty: ingest some regulations first.", "法规库是空的，请先导入（ingest）法规。")
	}
	return s.result, nil
}

// search is one question being looked up.
type search struct {
	SearchRequest
	*reading
	// known is the ship of the request's facts, and ship that with the question's words.
	known, ship scope.Class
	reference   cite.Reference
	concepts    []index.Concept
	// weights has, for each volume, how likely it is to be the one meant.
	weights []float32
	// withLinked adds the provisions that the best passages refer to.
	withLinked int
	// named is true if the question names an instrument.
	named bool

	embedder string
	vector   []float32

	result SearchResult
}

func (l *Library) newSearch(request SearchRequest) (*search, error) {
	switch {
	case strings.TrimSpace(request.Question) == "":
		return nil, invalid.Field("question", "it is missing or empty")
	case len(request.Question) > ship.MaxQuestion:
		return nil, invalid.Field("question", "it is longer than the limit of %d bytes", ship.MaxQuestion)
	case request.Limit < 0 || request.Limit > MaxLimit:
		return nil, invalid.Field("limit", "it must be from 1 to %d", MaxLimit)
	}
	if err := request.Lang.Validate(); err != nil {
		return nil, invalid.Field("lang", "%v", err)
	}
	var known scope.Class
	if len(request.Facts) > 0 {
		if err := l.rulebook().Validate(request.Facts); err != nil {
			return nil, err
		}
		known = scope.Known(l.rulebook(), request.Facts)
	}
	request.Limit, request.Lang = cmp.Or(request.Limit, DefaultLimit), request.Lang.Or(request.Question)
	return &search{SearchRequest: request, known: known, result: SearchResult{Passages: []Passage{}, Notices: []string{}, Lang: request.Lang}}, nil
}

func (l *Library) run(ctx context.Context, s *search) error {
	query.Prepare()
	if embedder := l.options.Embedder; embedder != nil {
		// The model is called between two readings, so that it holds no connection.
		if err := l.read(ctx, func(r *reading) error { s.reading = r; return nil }); err != nil || s.reading == nil {
			return err
		}
		s.embed(ctx, embedder)
	}
	var badRequest error
	err := l.read(ctx, func(r *reading) error {
		s.reading = r
		if badRequest = s.weighVolumes(); badRequest != nil || len(r.volumes) == 0 {
			return nil
		}
		s.readQuestion()
		return s.find(ctx)
	})
	return cmp.Or(badRequest, err)
}

func (s *search) notice(en, zh string, args ...any) {
	if notice := s.Lang.Sprintf(en, zh, args...); !slices.Contains(s.result.Notices, notice) {
		s.result.Notices = append(s.result.Notices, notice)
	}
}

func (s *search) weighVolumes() error {
	s.weights = make([]float32, len(s.volumes))
	for i, v := range s.volumes {
		if (s.File == "" || s.File == v.name) && (s.Edition == "" || s.Edition == v.edition) {
			s.weights[i] = 1
		}
	}
	if _, err := s.volume(s.File); err != nil && s.File != "" {
		return err
	}
	if s.Edition != "" && !slices.Contains(s.weights, 1) {
		return invalid.Field("edition", "no document searched has the edition %q", s.Edition)
	}
	return nil
}

func (s *search) find(ctx context.Context) error {
	terms := index.Terms(s.concepts)
	for _, place := range s.reference.Places {
		for _, outer := range place.Readings() {
			terms = append(terms, outer.Anchor())
		}
	}
	postings, err := s.postings(ctx, terms)
	if err != nil {
		return err
	}
	ranking := s.shelf.Rank(postings, s.concepts)
	defer ranking.Release()
	pool := ranking.Best(poolSize+2*s.Limit, s.weights)
	if s.vector != nil {
		if pool, err = s.fuse(ctx, ranking, pool); err != nil {
			return err
		}
	}
	cited := s.cited(postings, ranking)
	pool = slices.DeleteFunc(pool, func(p index.Scored) bool {
		return slices.ContainsFunc(cited, func(c index.Scored) bool { return c.Ref == p.Ref })
	})
	candidates, err := s.load(ctx, append(cited, pool...))
	if err != nil {
		return err
	}
	for i, c := range candidates {
		c.cited, c.subject = i < len(cited), s.weights[c.Document]*ranking.SubjectScore(c.Ref)
	}
	s.noteAmbiguity(candidates[:min(len(cited), len(candidates))])
	if words, share := ranking.Unknown(); share >= 0.5 && len(cited) == 0 && s.vector == nil {
		s.notice("No document has these words, so the library may not cover the question: %s.", "各文件中都没有以下词语，法规库可能未涵盖此问题：%s。", strings.Join(words, ", "))
	}
	return s.present(ctx, s.choose(candidates))
}

// poolSize is how many more passages than are wanted are weighed against the ship.
const poolSize = 30
