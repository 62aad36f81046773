package server_test

import (
	"context"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/proviso/proviso/llm"
)

func TestLargeBodyIsRefused(t *testing.T) {
	s := start(t, func(s *settings) { s.Limits.Body = 4096 })
	padded := func(size int) string { return clauseJSON + strings.Repeat(" ", size-len(clauseJSON)) }
	for range 10 { // more than the memory of all requests, were any of it kept
		s.post("/v1/deadlines", padded(4096)).want(http.StatusOK)
		unannounced := io.MultiReader(strings.NewReader(padded(4097)))
		s.send(http.MethodPost, "/v1/deadlines", unannounced).wantProblem(http.StatusRequestEntityTooLarge, "")
	}
	s.post("/v1/deadlines", padded(4097)).wantProblem(http.StatusRequestEntityTooLarge, "", "--max-body")
	s.post("/mcp", padded(4097)).wantProblem(http.StatusRequestEntityTooLarge, "")
	s.upload("/v1/deadlines/file", part{"file", "a.txt", padded(4096)}).wantProblem(http.StatusRequestEntityTooLarge, "")
}

func TestTooManyRequestsAreTurnedAway(t *testing.T) {
	model, asked, release := stalledModel(t)
	s := start(t, func(s *settings) { s.Model, s.Limits.Requests = model, 1 })
	held := inBackground(func() reply { return s.post("/v1/deadlines", clauseJSON) })
	<-asked
	refused := s.post("/v1/ask", questionJSON)
	if refused.wantProblem(http.StatusTooManyRequests, ""); refused.header.Get("Retry-After") == "" {
		t.Error("no Retry-After")
	}
	s.post("/mcp", "{}").wantProblem(http.StatusTooManyRequests, "")
	s.get("/healthz").want(http.StatusOK)
	s.get("/metrics").want(http.StatusOK, "proviso_requests_in_flight 2")
	release()
	(<-held).want(http.StatusOK)
	s.post("/v1/ask", questionJSON).want(http.StatusOK)
}

func TestBodiesTogetherAreBounded(t *testing.T) {
	model, asked, _ := stalledModel(t)
	s := start(t, func(s *settings) { s.Model, s.Limits.Body = model, int64(len(clauseJSON)) })
	for range 4 {
		inBackground(func() reply { return s.post("/v1/deadlines", clauseJSON) })
		<-asked
	}
	s.post("/v1/ask", questionJSON).wantProblem(http.StatusTooManyRequests, "")
}

func TestFilesWaitTheirTurnAndQuestionsDoNot(t *testing.T) {
	model, asked, release := stalledModel(t)
	s := start(t, func(s *settings) { s.Model, s.Limits.Workers = model, 1 })
	first := inBackground(func() reply { return s.upload("/v1/deadlines/file", part{"file", "a.txt", clause}) })
	<-asked
	second := inBackground(func() reply { return s.upload("/v1/label/file", example(t, "label.txt")) })
	s.post("/v1/ask", questionJSON).want(http.StatusOK)
	select {
	case <-second:
		t.Fatal("a second file was worked on beside the first")
	case <-time.After(100 * time.Millisecond):
	}
	release()
	(<-first).want(http.StatusOK)
	(<-second).want(http.StatusOK)
}

// deafModel holds its caller past any deadline, until it is released.
type deafModel struct{ asked, released chan struct{} }

func (m deafModel) Complete(context.Context, llm.Prompt) ([]byte, error) {
	m.asked <- struct{}{}
	<-m.released
	return []byte(`{"enrichments": [], "discoveries": []}`), nil
}

func TestAFileWhoseTurnNeverComesIsTurnedAway(t *testing.T) {
	model := deafModel{make(chan struct{}, 100), make(chan struct{})}
	s := start(t, func(s *settings) { s.Model, s.Limits.Workers, s.Limits.Time = model, 1, 2*time.Second })
	defer close(model.released)
	inBackground(func() reply { return s.upload("/v1/deadlines/file", part{"file", "a.txt", clause}) })
	<-model.asked
	refused := s.upload("/v1/label/file", example(t, "label.txt"))
	if refused.wantProblem(http.StatusTooManyRequests, "", "busy"); refused.header.Get("Retry-After") == "" {
		t.Error("no Retry-After")
	}
}

func TestTimeIsLimited(t *testing.T) {
	model, _, _ := stalledModel(t)
	s := start(t, func(s *settings) { s.Model, s.Limits.Time = model, time.Second })
	slowWork := inBackground(func() reply { return s.post("/v1/deadlines", clauseJSON) })
	neverEnding, writer := io.Pipe()
	defer writer.Close()
	s.send(http.MethodPost, "/v1/deadlines", io.MultiReader(strings.NewReader("{"), neverEnding)).wantProblem(http.StatusRequestTimeout, "")
	(<-slowWork).wantProblem(http.StatusRequestEntityTooLarge, "", "--timeout")
}
