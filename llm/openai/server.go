// Package openai speaks to any server with OpenAI's chat and embedding API, such as llama-server, Ollama or vLLM.
package openai

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	api "github.com/sashabaranov/go-openai"

	"github.com/proviso/proviso/invalid"
)

// Config names a server. Only URL is required.
type Config struct {
	// URL is the base of the API, such as http://127.0.0.1:8080/v1.
	URL string
	Key string
	// Timeout bounds one call with its retries. The default is two minutes.
	Timeout time.Duration
	// Concurrency bounds the calls in flight. The default is 4.
	Concurrency int
}

// Server is a model server. It is safe for concurrent use.
type Server struct {
	client  *api.Client
	key     string
	timeout time.Duration
	slots   chan struct{}
}

// New checks config. It does not contact the server.
func New(config Config) (*Server, error) {
	base, err := url.Parse(config.URL)
	if err != nil || base.Host == "" || base.Scheme != "http" && base.Scheme != "https" {
		return nil, invalid.Input("the model server's URL must look like http://127.0.0.1:8080/v1")
	}
	settings := api.DefaultConfig(config.Key)
	settings.BaseURL = strings.TrimSuffix(config.URL, "/")
	// A redirect would send the user's text to a server that they did not name.
	settings.HTTPClient = retrying{&http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}}
	return &Server{
		client:  api.NewClientWithConfig(settings),
		key:     config.Key,
		timeout: cmp.Or(config.Timeout, 2*time.Minute),
		slots:   make(chan struct{}, cmp.Or(config.Concurrency, 4)),
	}, nil
}

// call runs request within the server's bounds on concurrency and time.
func (s *Server) call(ctx context.Context, request func(context.Context) error) error {
	select {
	case s.slots <- struct{}{}:
		defer func() { <-s.slots }()
	case <-ctx.Done():
		return ctx.Err()
	}
	bounded, cancel := context.WithTimeout(ctx, s.timeout)
	defer cancel()
	switch err := request(bounded); {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case bounded.Err() != nil:
		return fmt.Errorf("the model server did not answer within %v", s.timeout)
	default:
		// Some servers repeat the key in their refusal, and notices get pasted into reports.
		message := describe(err)
		if s.key != "" {
			message = strings.ReplaceAll(message, s.key, "[key]")
		}
		return fmt.Errorf("model server: %.300s", message)
	}
}

// describe words a refusal whose body is not in OpenAI's form, such as a proxy's.
func describe(err error) string {
	if failure, ok := errors.AsType[*api.RequestError](err); ok {
		return fmt.Sprintf("%s: %s", failure.HTTPStatus, strings.Join(strings.Fields(string(failure.Body)), " "))
	}
	return err.Error()
}

func statusOf(err error) int {
	if refusal, ok := errors.AsType[*api.APIError](err); ok {
		return refusal.HTTPStatusCode
	}
	if failure, ok := errors.AsType[*api.RequestError](err); ok {
		return failure.HTTPStatusCode
	}
	return 0
}

// retrying repeats a request that the server was too busy for.
type retrying struct{ client *http.Client }

const (
	attempts     = 3
	longestWait  = 30 * time.Second
	maxReplySize = 64 << 20
)

func (r retrying) Do(request *http.Request) (*http.Response, error) {
	for attempt := 1; ; attempt++ {
		response, err := r.client.Do(request)
		if err != nil {
			return nil, err
		}
		wait := retryDelay(response.Header.Get("Retry-After"), attempt)
		busy := response.StatusCode == http.StatusTooManyRequests || response.StatusCode >= http.StatusInternalServerError
		if !busy || attempt == attempts || wait > longestWait {
			response.Body = http.MaxBytesReader(nil, response.Body, maxReplySize)
			return response, nil
		}
		response.Body.Close()
		select {
		case <-time.After(wait):
		case <-request.Context().Done():
			return nil, request.Context().Err()
		}
		if request.Body, err = request.GetBody(); err != nil {
			return nil, err
		}
	}
}

func retryDelay(retryAfter string, attempt int) time.Duration {
	if seconds, err := strconv.ParseUint(retryAfter, 10, 32); err == nil {
		return time.Duration(seconds) * time.Second
	}
	if moment, err := http.ParseTime(retryAfter); err == nil {
		return time.Until(moment)
	}
	return 100 * time.Millisecond << (2 * (attempt - 1))
}
