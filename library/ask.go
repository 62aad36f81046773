package library

import (
	"context"
	"strings"

	"github.com/proviso/proviso/ship"
	"github.com/proviso/proviso/ship/verify"
)

// Answer is the rulebook's result, with what the documents add where it has no rule.
type Answer struct {
	ship.Result `json:",inline"`

	Passages   []Passage      `json:"passages" doc:"Where the rulebook has no rule: the passages that a model's answer rests on, or else the best ones to read."`
	Quotations []Quotation    `json:"quotations,omitzero" doc:"The words of the passages that a model's answer rests on."`
	Verdict    verify.Verdict `json:"verdict,omitzero" doc:"For a model's answer: confirmed by the rulebook, or unchecked."`
	Notices    []string       `json:"notices,omitzero" doc:"What went wrong on the way, such as a model that failed."`
}

// Quotation is a passage's own words.
type Quotation struct {
	Passage  string `json:"passage" doc:"The id of the passage."`
	Citation string `json:"citation"`
	Text     string `json:"text"`
}

// readingLimit is the number of passages that are offered as reading.
const readingLimit = 3

// Ask answers from the rulebook. Where that has no rule, it offers the best passages
// as reading or, with a model, an answer from them that has passed every check. A
// ship that is out of a rule's scope gets neither. A library or model that fails
// leaves the rulebook's result, with a notice.
func (l *Library) Ask(ctx context.Context, request ship.Request) (Answer, error) {
	result, err := l.rulebook().Ask(request)
	answer := Answer{Result: result, Passages: []Passage{}}
	if err != nil || result.Reason != ship.NoRule || strings.TrimSpace(request.Question) == "" || l.absent(ctx) {
		return answer, err
	}
	s, err := l.newSearch(SearchRequest{Question: request.Question, Facts: request.Facts, Lang: result.Lang})
	if err != nil {
		return answer, err
	}
	s.withLinked = 2
	if err := l.run(ctx, s); err != nil {
		answer.Notices = []string{err.Error()}
		return answer, ctx.Err()
	}
	answer.Notices = append(answer.Notices, s.result.Notices...)
	if l.options.Model == nil || !newGeneration(l.rulebook(), request, &answer, s.result).run(ctx, l.options.Model) {
		answer.offer(s.result.Passages)
	}
	return answer, ctx.Err()
}

// offer adds the best passages as reading.
func (a *Answer) offer(passages []Passage) {
	if a.Passages = passages[:min(len(passages), readingLimit)]; len(passages) > 0 {
		a.say(a.Lang.Pick("These passages of your own documents may help. They are reading, not an answer.", "您的法规库中以下条文可供参阅，但它们不是答案。"))
	}
}

func (a *Answer) notice(en, zh string, args ...any) {
	a.Notices = append(a.Notices, a.Lang.Sprintf(en, zh, args...))
}

func (a *Answer) say(line string) { a.Answer += "\n" + line }
