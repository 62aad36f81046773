package sketch_test

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/proviso/proviso/library/internal/sketch"
)

// Real vectors lie far from the origin and close together, and so do these.
func TestShortlistHoldsTheNearest(t *testing.T) {
	const documents, each, dimensions, shortlist, wanted = 5, 1000, 380, 200, 10
	random := rand.New(rand.NewPCG(1, 2))
	near := func(centre []float32, spread float64) []float32 {
		vector := slices.Clone(centre)
		for i := range vector {
			vector[i] += float32(spread * random.NormFloat64())
		}
		return vector
	}
	common := near(make([]float32, dimensions), 2)
	var all [][]float32
	var sketches [][]byte
	for range documents {
		centre := near(common, 0.2)
		for range each {
			all = append(all, near(centre, 1))
		}
		sketches = append(sketches, sketch.Make(all[len(all)-each:]))
	}
	question := near(common, 1)
	products, order := make([]float32, len(all)), make([]int, len(all))
	for n, vector := range all {
		for i, x := range vector {
			products[n] += x * question[i]
		}
		order[n] = n
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(products[b], products[a]) })
	found := 0
	for _, e := range sketch.Likeliest(sketches, question, shortlist) {
		if slices.Contains(order[:wanted], e.Document*each+e.Number) {
			found++
		}
	}
	if found < wanted-1 {
		t.Errorf("the shortlist holds %d of the %d nearest", found, wanted)
	}
}

func FuzzLikeliest(f *testing.F) {
	f.Add(sketch.Make([][]float32{{1, 0, 0}, {0, 1, 0}}))
	f.Add(sketch.Make([][]float32{{1, 0}}))
	f.Fuzz(func(t *testing.T, data []byte) {
		if got := sketch.Likeliest([][]byte{data}, []float32{1, 0, 0}, 1); len(got) > 1 {
			t.Errorf("got %v", got)
		}
	})
}
