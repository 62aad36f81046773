package openai_test

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/proviso/proviso/internal/llmtest"
	"github.com/proviso/proviso/llm"
	"github.com/proviso/proviso/llm/openai"
)

var prompt = llm.Prompt{System: "s", User: "u", Schema: `{"type":"object"}`}

func TestReplies(t *testing.T) {
	const answer = `{"days":28}`
	busy := llmtest.Reply{Status: http.StatusTooManyRequests, RetryAfter: "0", Content: "busy"}
	for name, c := range map[string]struct {
		replies []llmtest.Reply
		want    string
	}{
		"reasoning and a fence": {[]llmtest.Reply{{Content: "<think>perhaps {\"days\":7}</think>\n\n```json\n" + answer + "\n```"}}, answer},
		"prose around it":       {[]llmtest.Reply{{Content: "Here: " + answer + " Done."}}, answer},
		"only reasoning":        {[]llmtest.Reply{{Content: `<think>{"days":7}`}}, "no JSON object"},
		"cut short":             {[]llmtest.Reply{{Content: `{"da`, CutShort: true}}, llm.ErrCutShort.Error()},
		"busy once":             {[]llmtest.Reply{busy, {Content: answer}}, answer},
		"always busy":           {[]llmtest.Reply{busy, busy, busy}, "429"},
		"busy for an hour":      {[]llmtest.Reply{{Status: http.StatusServiceUnavailable, RetryAfter: "3600"}}, "503"},
		"wrong key":             {[]llmtest.Reply{{Status: http.StatusUnauthorized, Content: "sesame is wrong"}}, "[key] is wrong"},
	} {
		t.Run(name, func(t *testing.T) {
			var calls atomic.Int64
			url := llmtest.Mock{Chat: func(llmtest.Request) llmtest.Reply {
				return c.replies[min(int(calls.Add(1)), len(c.replies))-1]
			}}.Start(t)
			server, err := openai.New(openai.Config{URL: url, Key: "sesame"})
			if err != nil {
				t.Fatal(err)
			}
			reply, err := server.Model("m").Complete(t.Context(), prompt)
			if string(reply) != c.want && (err == nil || !strings.Contains(err.Error(), c.want)) || int(calls.Load()) != len(c.replies) {
				t.Errorf("got %q, %v after %d calls", reply, err, calls.Load())
			}
		})
	}
}

func TestServersThatRefuseOrRequireASchema(t *testing.T) {
	for _, wantsSchema := range []bool{true, false} {
		model := llmtest.Mock{Chat: func(request llmtest.Request) llmtest.Reply {
			if request.HasSchema != wantsSchema {
				return llmtest.Reply{Status: http.StatusBadRequest}
			}
			return llmtest.Reply{Content: "{}"}
		}}.Client(t).Model("m")
		if reply, err := model.Complete(t.Context(), prompt); string(reply) != "{}" {
			t.Errorf("schema %v: %q, %v", wantsSchema, reply, err)
		}
	}
}

func TestTimeOutAndCancellation(t *testing.T) {
	url := llmtest.Mock{Chat: func(llmtest.Request) llmtest.Reply {
		<-t.Context().Done()
		return llmtest.Reply{}
	}}.Start(t)
	server, err := openai.New(openai.Config{URL: url, Timeout: 10 * time.Millisecond})
	if err != nil {
		t.Fatal(err)
	}
	if _, err := server.Model("m").Complete(t.Context(), prompt); err == nil || !strings.Contains(err.Error(), "did not answer") {
		t.Errorf("a silent server gives %v", err)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := server.Model("m").Complete(cancelled, prompt); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled call gives %v", err)
	}
}

func TestConcurrencyIsBounded(t *testing.T) {
	var inFlight atomic.Int64
	model := llmtest.Mock{Chat: func(llmtest.Request) llmtest.Reply {
		defer inFlight.Add(-1)
		if n := inFlight.Add(1); n > 4 {
			t.Errorf("%d calls at once", n)
		}
		time.Sleep(5 * time.Millisecond)
		return llmtest.Reply{Content: "{}"}
	}}.Client(t).Model("m")
	var calls sync.WaitGroup
	for range 16 {
		calls.Go(func() {
			if _, err := model.Complete(t.Context(), prompt); err != nil {
				t.Error(err)
			}
		})
	}
	calls.Wait()
}

func TestEmbeddingsKeepTheirOrderAcrossBatches(t *testing.T) {
	var texts []string
	var want [][]float32
	for i := range 70 {
		texts, want = append(texts, strings.Repeat("a", i)), append(want, []float32{float32(i)})
	}
	embedder := llmtest.Mock{Embed: func(text string) []float32 { return []float32{float32(len(text))} }}.Client(t).Embedder("e")
	if got, err := embedder.Embed(t.Context(), texts); !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestAProxysRefusalIsReadable(t *testing.T) {
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		http.Error(w, `{"detail": "no such route"}`, http.StatusNotFound)
	}))
	defer proxy.Close()
	server, err := openai.New(openai.Config{URL: proxy.URL})
	if err != nil {
		t.Fatal(err)
	}
	const want = `model server: 404 Not Found: {"detail": "no such route"}`
	if _, err := server.Model("m").Complete(t.Context(), prompt); err == nil || err.Error() != want {
		t.Errorf("got %v", err)
	}
}
