package openai

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"net/http"
	"strings"
	"sync/atomic"

	api "github.com/sashabaranov/go-openai"

	"github.com/proviso/proviso/llm"
)

// Model returns the server's language model of that name.
func (s *Server) Model(name string) llm.Model { return &chat{server: s, name: name} }

type chat struct {
	server *Server
	name   string
	// refusesSchemas is learnt from the first prompt that succeeds only without one.
	refusesSchemas atomic.Bool
}

func (c *chat) Complete(ctx context.Context, prompt llm.Prompt) ([]byte, error) {
	request := api.ChatCompletionRequest{
		Model:       c.name,
		MaxTokens:   prompt.MaxTokens,
		Temperature: math.SmallestNonzeroFloat32, // The client leaves a zero out.
		Messages: []api.ChatCompletionMessage{
			{Role: api.ChatMessageRoleSystem, Content: prompt.System},
			{Role: api.ChatMessageRoleUser, Content: prompt.User},
		},
	}
	if prompt.Schema != "" && !c.refusesSchemas.Load() {
		request.ResponseFormat = &api.ChatCompletionResponseFormat{
			Type:       api.ChatCompletionResponseFormatTypeJSONSchema,
			JSONSchema: &api.ChatCompletionResponseFormatJSONSchema{Name: "reply", Schema: json.RawMessage(prompt.Schema)},
		}
	}
	var response api.ChatCompletionResponse
	err := c.server.call(ctx, func(ctx context.Context) (err error) {
		response, err = c.server.client.CreateChatCompletion(ctx, request)
		if status := statusOf(err); request.ResponseFormat != nil && (status == http.StatusBadRequest || status == http.StatusUnprocessableEntity) {
			request.ResponseFormat = nil
			if response, err = c.server.client.CreateChatCompletion(ctx, request); err == nil {
				c.refusesSchemas.Store(true)
			}
		}
		return err
	})
	switch {
	case err != nil:
		return nil, err
	case len(response.Choices) == 0:
		return nil, errors.New("the model server sent no reply")
	case response.Choices[0].FinishReason == api.FinishReasonLength:
		return nil, llm.ErrCutShort
	}
	return objectIn(response.Choices[0].Message.Content)
}

// objectIn returns the first JSON object after the model's reasoning, whose drafts are never the answer.
func objectIn(reply string) ([]byte, error) {
	if whole := []byte(strings.TrimSpace(reply)); json.Valid(whole) && whole[0] == '{' {
		return whole, nil
	}
	for _, tag := range []string{"think>", "thinking>", "reasoning>"} {
		if end := strings.LastIndex(reply, "</"+tag); end >= 0 {
			reply = reply[end:]
		}
		reply, _, _ = strings.Cut(reply, "<"+tag)
	}
	if _, fenced, ok := strings.Cut(reply, "```"); ok && strings.Contains(fenced, "{") {
		reply = fenced
	}
	var object json.RawMessage
	start := strings.IndexByte(reply, '{')
	if start < 0 || json.NewDecoder(strings.NewReader(reply[start:])).Decode(&object) != nil {
		return nil, errors.New("the model's reply holds no JSON object")
	}
	return object, nil
}
