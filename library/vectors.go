package library

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/proviso/proviso/library/internal/index"
	"github.com/proviso/proviso/library/internal/passage"
	"github.com/proviso/proviso/library/internal/sketch"
	"github.com/proviso/proviso/library/store"
	"github.com/proviso/proviso/llm"
)

// embed returns a vector for each passage, with its path in front.
func embed(ctx context.Context, embedder llm.Embedder, passages []passage.Passage) ([][]float32, error) {
	texts := make([]string, len(passages))
	for i, p := range passages {
		texts[i] = "[" + strings.Join(p.Path(), " / ") + "]\n" + p.Text
	}
	return embedTexts(ctx, embedder, texts)
}

func embedTexts(ctx context.Context, embedder llm.Embedder, texts []string) ([][]float32, error) {
	vectors, err := embedder.Embed(ctx, texts)
	if err != nil {
		return nil, err
	}
	unusable := func(vector []float32) bool {
		return len(vector) == 0 || len(vector) != len(vectors[0]) ||
			slices.ContainsFunc(vector, func(x float32) bool { return math.IsNaN(float64(x)) || math.IsInf(float64(x), 0) })
	}
	if len(vectors) != len(texts) || slices.ContainsFunc(vectors, unusable) {
		return nil, errors.New("its vectors are missing, unequal in length or not numbers")
	}
	for i := range vectors {
		vectors[i] = unit(vectors[i])
	}
	return vectors, nil
}

// unit scales a vector to length 1, so that a dot product is a cosine.
func unit(vector []float32) []float32 {
	var squares float64
	for _, x := range vector {
		squares += float64(x) * float64(x)
	}
	scaled := make([]float32, len(vector))
	if length := math.Sqrt(squares); length > 0 {
		for i, x := range vector {
			scaled[i] = float32(float64(x) / length)
		}
	}
	return scaled
}

// nearest returns the passages whose vectors are nearest to the question's. The
// sketches choose a shortlist from the documents searched, and the store orders it.
func (s *search) nearest(ctx context.Context) ([]store.Key, error) {
	const shortlist, neighbours = 200, 20
	if s.sketches.Load() == nil {
		all := make([][]byte, len(s.volumes))
		if err := s.view.Sketches(ctx, s.embedder, func(id int64, bits []byte) { all[s.places[id]] = bits }); err != nil {
			return nil, err
		}
		s.sketches.Store(&all)
	}
	searched := slices.Clone(*s.sketches.Load())
	for i, weight := range s.weights {
		if weight == 0 {
			searched[i] = nil
		}
	}
	var keys []store.Key
	for _, e := range sketch.Likeliest(searched, s.vector, shortlist) {
		keys = append(keys, s.key(index.Ref{Document: e.Document, Number: e.Number}))
	}
	return s.view.Nearest(ctx, keys, s.vector, neighbours)
}

// vectorShare is what the nearest vector is worth against the best match of words.
// It lifts a passage that shares no word into the results, but not over an exact match.
const vectorShare = 0.7

// fuse adds the passages nearest to the question's vector to those ranked by words.
func (s *search) fuse(ctx context.Context, ranking *index.Ranking, best []index.Scored) ([]index.Scored, error) {
	const halfWorthAt = 5
	keys, err := s.nearest(ctx)
	top := float32(1)
	if len(best) > 0 {
		top = best[0].Score
	}
	for rank, key := range keys {
		ref := index.Ref{Document: s.places[key.Document], Number: key.Number}
		weight := s.weights[ref.Document]
		i := slices.IndexFunc(best, func(b index.Scored) bool { return b.Ref == ref })
		if i < 0 {
			i, best = len(best), append(best, index.Scored{Ref: ref, Score: weight * ranking.Score(ref)})
		}
		best[i].Score += weight * top * vectorShare * halfWorthAt / float32(halfWorthAt+rank)
	}
	return best, err
}

// embed gives the search the question's vector. Without one it goes by words alone, and says why.
func (s *search) embed(ctx context.Context, embedder llm.Embedder) {
	without := 0
	for _, v := range s.volumes {
		if v.embedder != embedder.Name() {
			without++
		}
	}
	if without > 0 {
		s.notice("%d of %d documents have no vectors from %s and are found by words alone; ingest them again to add vectors.",
			"%d 份文件（共 %d 份）没有 %s 的向量，只按文字检索；重新导入即可添加向量。", without, len(s.volumes), embedder.Name())
	}
	if without == len(s.volumes) {
		return
	}
	vectors, err := embedTexts(ctx, embedder, []string{s.Question})
	if err != nil {
		s.notice("The embedding model failed, so the search went by words alone: %v", "向量模型出错，本次只按文字检索：%v", err)
		return
	}
	s.embedder, s.vector = embedder.Name(), vectors[0]
}
