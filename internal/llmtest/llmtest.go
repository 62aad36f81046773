// Package llmtest is a local OpenAI-compatible server for tests.
package llmtest

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"testing"

	api "github.com/sashabaranov/go-openai"

	"github.com/proviso/proviso/llm/openai"
)

// Request is a prompt as the server received it.
type Request struct {
	System, User string
	HasSchema    bool
}

// Reply is what the server answers. A Status other than 0 makes it an error with Content as its message.
type Reply struct {
	Content    string
	CutShort   bool
	Status     int
	RetryAfter string
}

// Mock is the server's behaviour. Its functions may be called concurrently.
type Mock struct {
	Chat  func(Request) Reply
	Embed func(text string) []float32
}

// Start serves the mock until the test ends, and returns its base URL.
func (m Mock) Start(t testing.TB) string {
	mux := http.NewServeMux()
	mux.HandleFunc("POST /v1/chat/completions", m.serveChat)
	mux.HandleFunc("POST /v1/embeddings", m.serveEmbeddings)
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	return server.URL + "/v1"
}

// Client starts the mock and returns the real client for it.
func (m Mock) Client(t testing.TB) *openai.Server {
	server, err := openai.New(openai.Config{URL: m.Start(t)})
	if err != nil {
		t.Fatal(err)
	}
	return server
}

func (m Mock) serveChat(w http.ResponseWriter, r *http.Request) {
	var request struct {
		Messages       [2]struct{ Content string }
		ResponseFormat *struct{} `json:"response_format"`
	}
	if err := json.NewDecoder(r.Body).Decode(&request); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	reply := m.Chat(Request{request.Messages[0].Content, request.Messages[1].Content, request.ResponseFormat != nil})
	if reply.Status != 0 {
		w.Header().Set("Retry-After", reply.RetryAfter)
		w.WriteHeader(reply.Status)
		send(w, api.ErrorResponse{Error: &api.APIError{Message: reply.Content}})
		return
	}
	choice := api.ChatCompletionChoice{Message: api.ChatCompletionMessage{Content: reply.Content}, FinishReason: api.FinishReasonStop}
	if reply.CutShort {
		choice.FinishReason = api.FinishReasonLength
	}
	send(w, api.ChatCompletionResponse{Choices: []api.ChatCompletionChoice{choice}})
}

func (m Mock) serveEmbeddings(w http.ResponseWriter, r *http.Request) {
	var request api.EmbeddingRequestStrings
	if err := json.NewDecoder(r.Body).Decode(&request); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	var response api.EmbeddingResponse
	for i, text := range request.Input {
		response.Data = append(response.Data, api.Embedding{Index: i, Embedding: m.Embed(text)})
	}
	send(w, response)
}

func send(w http.ResponseWriter, body any) {
	_ = json.NewEncoder(w).Encode(body) // The client may have gone, as it does in time-out tests.
}
