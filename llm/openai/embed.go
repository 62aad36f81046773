package openai

import (
	"context"
	"errors"
	"slices"

	api "github.com/sashabaranov/go-openai"

	"github.com/proviso/proviso/llm"
)

// Embedder returns the server's embedding model of that name.
func (s *Server) Embedder(name string) llm.Embedder { return embedder{server: s, name: name} }

type embedder struct {
	server *Server
	name   string
}

func (e embedder) Name() string { return e.name }

func (e embedder) Embed(ctx context.Context, texts []string) ([][]float32, error) {
	const batchSize = 32
	vectors := make([][]float32, 0, len(texts))
	for batch := range slices.Chunk(texts, batchSize) {
		var response api.EmbeddingResponse
		if err := e.server.call(ctx, func(ctx context.Context) (err error) {
			response, err = e.server.client.CreateEmbeddings(ctx, api.EmbeddingRequestStrings{Input: batch, Model: api.EmbeddingModel(e.name)})
			return err
		}); err != nil {
			return nil, err
		}
		if len(response.Data) != len(batch) {
			return nil, errors.New("the model server did not send one vector for each text")
		}
		slices.SortStableFunc(response.Data, func(a, b api.Embedding) int { return a.Index - b.Index })
		for _, item := range response.Data {
			if vectors = append(vectors, item.Embedding); len(item.Embedding) == 0 || len(item.Embedding) != len(vectors[0]) {
				return nil, errors.New("the model server sent an empty vector, or vectors of different lengths")
			}
		}
	}
	return vectors, nil
}
