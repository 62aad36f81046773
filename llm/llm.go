// Package llm is proviso's small view of a language model, with one client for
// OpenAI-compatible servers. Nothing that a model returns is trusted: callers
// check each quotation and figure against their source.
package llm

import (
	"context"
	"errors"
)

// Prompt is one request to a model.
type Prompt struct {
	System string
	User   string
	// Schema is the JSON Schema of the reply, for servers that can enforce one.
	Schema    string
	MaxTokens int
}

// Model answers prompts. It is safe for concurrent use.
type Model interface {
	// Complete returns the JSON object in the model's reply, without any
	// reasoning text or code fence around it.
	Complete(ctx context.Context, prompt Prompt) ([]byte, error)
}

// Embedder turns texts into vectors. It is safe for concurrent use.
type Embedder interface {
	// Name identifies the model, since vectors of two models do not compare.
	Name() string
	// Embed returns one vector for each text, in order.
	Embed(ctx context.Context, texts []string) ([][]float32, error)
}

// ErrCutShort is returned for a reply that reached its length limit. The model
// did not "find nothing", and the same prompt would end the same way.
var ErrCutShort = errors.New("the model's reply was cut short at its length limit")
