package server_test

import (
	"bytes"
	"context"
	"io"
	"io/fs"
	"log/slog"
	"mime/multipart"
	"net"
	"net/http"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/go-json-experiment/json"

	"github.com/proviso/proviso/examples"
	"github.com/proviso/proviso/internal/llmtest"
	"github.com/proviso/proviso/internal/server"
	"github.com/proviso/proviso/internal/server/api"
	"github.com/proviso/proviso/label"
	"github.com/proviso/proviso/library"
	"github.com/proviso/proviso/llm"
	"github.com/proviso/proviso/ship"
)

const (
	clause       = "The Contractor shall give notice within 28 days after the event, failing which the claim is time-barred."
	clauseJSON   = `{"clause_id": "20.1", "text": "` + clause + `"}`
	verifyJSON   = `{"question": "油船厨房与走廊之间的舱壁", "answer": "根据表 9.5，应为 A-60。"}`
	questionJSON = `{"question": "Bulkhead between the galley and a corridor on a bulk carrier?"}`
)

// settings are what a test may change before its server starts.
type settings struct {
	server.Config
	api.Options
}

// running is a server on a loopback port, whatever address its settings name.
type running struct {
	t   testing.TB
	url string
	log *logBuffer
}

func start(t testing.TB, changes ...func(*settings)) running {
	t.Helper()
	log := new(logBuffer)
	logger := slog.New(slog.NewTextHandler(log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	s := settings{
		server.Config{Addr: "127.0.0.1:0", Version: "test", Log: logger},
		api.Options{Dictionary: label.Builtin(), Rulebook: ship.Builtin(), Library: library.Open(filepath.Join(t.TempDir(), "library.db"), library.Options{}), Log: logger},
	}
	for _, change := range changes {
		change(&s)
	}
	service := api.New(s.Options)
	s.Operations = service.Operations()
	handler, err := server.New(s.Config)
	check(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	ctx, stopped := t.Context(), make(chan error)
	go func() { stopped <- handler.Serve(ctx, listener) }()
	t.Cleanup(func() {
		check(t, <-stopped)
		check(t, service.Close())
		check(t, s.Library.Close())
	})
	return running{t, "http://" + listener.Addr().String(), log}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type logBuffer struct {
	mu   sync.Mutex
	text strings.Builder
}

func (l *logBuffer) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func (l *logBuffer) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

type reply struct {
	t      testing.TB
	status int
	header http.Header
	body   []byte
}

// client keeps no connection open, since a spare one would hold up the server's shutdown.
var client = &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}

// send takes headers as names and values in turn.
func (r running) send(method, path string, body io.Reader, headers ...string) reply {
	r.t.Helper()
	request, err := http.NewRequestWithContext(context.Background(), method, r.url+path, body)
	check(r.t, err)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	response, err := client.Do(request)
	if err != nil {
		return reply{t: r.t, body: []byte(err.Error())}
	}
	defer response.Body.Close()
	content, _ := io.ReadAll(response.Body) // A short body fails the test's own checks.
	return reply{r.t, response.StatusCode, response.Header, content}
}

func (r running) get(path string, headers ...string) reply {
	return r.send(http.MethodGet, path, nil, headers...)
}

func (r running) post(path, body string, headers ...string) reply {
	return r.send(http.MethodPost, path, strings.NewReader(body), headers...)
}

// part is a field of a form, and a file if it has a name.
type part struct{ field, name, content string }

func (r running) upload(path string, parts ...part) reply {
	r.t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for _, p := range parts {
		if p.name == "" {
			check(r.t, form.WriteField(p.field, p.content))
			continue
		}
		file, err := form.CreateFormFile(p.field, p.name)
		check(r.t, err)
		_, err = io.WriteString(file, p.content)
		check(r.t, err)
	}
	check(r.t, form.Close())
	return r.send(http.MethodPost, path, &body, "Content-Type", form.FormDataContentType())
}

func example(t testing.TB, name string) part {
	content, err := fs.ReadFile(examples.Files, name)
	check(t, err)
	return part{"file", name, string(content)}
}

// want fails unless the reply has the status and holds each of the texts.
func (r reply) want(status int, texts ...string) reply {
	r.t.Helper()
	if r.status != status {
		r.t.Fatalf("status %d, want %d: %.600s", r.status, status, r.body)
	}
	for _, text := range texts {
		if !bytes.Contains(r.body, []byte(text)) {
			r.t.Fatalf("no %s in: %.2000s", text, r.body)
		}
	}
	return r
}

func (r reply) into(target any) {
	r.t.Helper()
	check(r.t, json.Unmarshal(r.want(http.StatusOK).body, target))
}

// wantProblem fails unless the reply is a problem that names the field.
func (r reply) wantProblem(status int, field string, texts ...string) {
	r.t.Helper()
	var problem struct {
		Status int    `json:"status"`
		Detail string `json:"detail"`
		Field  string `json:"field"`
	}
	check(r.t, json.Unmarshal(r.want(status, texts...).body, &problem))
	if kind := r.header.Get("Content-Type"); kind != "application/problem+json" || problem.Status != status || problem.Field != field || problem.Detail == "" {
		r.t.Fatalf("want a problem with the field %q, got %s: %s", field, kind, r.body)
	}
}

// stalledModel answers nothing until it is released, which holds a request in the middle of its work.
func stalledModel(t *testing.T) (model llm.Model, asked <-chan struct{}, release func()) {
	arrivals, released := make(chan struct{}, 100), make(chan struct{})
	model = llmtest.Mock{Chat: func(llmtest.Request) llmtest.Reply {
		arrivals <- struct{}{}
		<-released
		return llmtest.Reply{Content: `{"enrichments": [], "discoveries": []}`}
	}}.Client(t).Model("stalled")
	release = sync.OnceFunc(func() { close(released) })
	context.AfterFunc(t.Context(), release)
	return model, arrivals, release
}

func inBackground(request func() reply) <-chan reply {
	answer := make(chan reply, 1)
	go func() { answer <- request() }()
	return answer
}
