package cli

import (
	"errors"
	"os"

	"github.com/proviso/proviso/llm"
	"github.com/proviso/proviso/llm/openai"
)

// models returns the language and embedding models that the user has named. Either may be nil.
func models() (llm.Model, llm.Embedder, error) {
	url, chat, embedding := os.Getenv("PROVISO_LLM_URL"), os.Getenv("PROVISO_LLM_MODEL"), os.Getenv("PROVISO_EMBED_MODEL")
	switch {
	case url == "" && chat == "" && embedding == "":
		return nil, nil, nil
	case url == "":
		return nil, nil, errors.New("a model is named but PROVISO_LLM_URL is not set")
	case chat == "" && embedding == "":
		return nil, nil, errors.New("PROVISO_LLM_URL is set but PROVISO_LLM_MODEL is not")
	}
	server, err := openai.New(openai.Config{URL: url, Key: os.Getenv("PROVISO_LLM_KEY")})
	if err != nil {
		return nil, nil, err
	}
	var model llm.Model
	var embedder llm.Embedder
	if chat != "" {
		model = server.Model(chat)
	}
	if embedding != "" {
		embedder = server.Embedder(embedding)
	}
	return model, embedder, nil
}
