// Package sketch keeps one bit of each dimension of a document's vectors. That is
// enough to tell which few are worth reading in full, at a 32nd of the size.
package sketch

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"
)

// Make returns the sketch of vectors of equal length. It holds their number of
// dimensions, their mean, and for each vector its spread about the mean and the
// side of the mean on which each dimension lies. Without the mean, the vectors of
// one document would share most of their bits.
func Make(vectors [][]float32) []byte {
	if len(vectors) == 0 {
		return []byte{}
	}
	mean := make([]float32, len(vectors[0]))
	for _, vector := range vectors {
		for i, x := range vector {
			mean[i] += x / float32(len(vectors))
		}
	}
	sketch := binary.LittleEndian.AppendUint32(nil, uint32(len(mean)))
	for _, x := range mean {
		sketch = appendFloat(sketch, x)
	}
	for _, vector := range vectors {
		bits, spread := make([]byte, (len(mean)+7)/8), float32(0)
		for i, x := range vector {
			if spread += max(x-mean[i], mean[i]-x) / float32(len(mean)); x > mean[i] {
				bits[i/8] |= 1 << (i % 8)
			}
		}
		sketch = append(appendFloat(sketch, spread), bits...)
	}
	return sketch
}

const floatSize = 4

func appendFloat(data []byte, x float32) []byte {
	return binary.LittleEndian.AppendUint32(data, math.Float32bits(x))
}

func floatAt(data []byte) float32 { return math.Float32frombits(binary.LittleEndian.Uint32(data)) }

// Estimate is a guess at the dot product of a vector and the question's.
type Estimate struct {
	Document, Number int
	product          float32
}

// Likeliest returns the n vectors that seem nearest to the question's. It passes
// over a sketch that is empty or has another number of dimensions.
func Likeliest(sketches [][]byte, question []float32, n int) (best []Estimate) {
	sums := byteSums(question)
	head, stride := floatSize*(1+len(question)), floatSize+len(sums)
	floor := float32(math.Inf(-1))
	for document, sketch := range sketches {
		if len(sketch) < head || int(binary.LittleEndian.Uint32(sketch)) != len(question) {
			continue
		}
		var base float32
		for i, x := range question {
			base += x * floatAt(sketch[floatSize*(1+i):])
		}
		for number, rest := 0, sketch[head:]; len(rest) >= stride; number, rest = number+1, rest[stride:] {
			var sum float32
			for i, bits := range rest[floatSize:stride] {
				sum += sums[i][bits]
			}
			if product := base + floatAt(rest)*sum; product > floor {
				best = append(best, Estimate{document, number, product})
			}
			if len(best) == 4*n {
				best = top(best, n)
				floor = best[n-1].product
			}
		}
	}
	return top(best, n)
}

// byteSums tabulates, for each eight dimensions, their sum under each choice of signs.
func byteSums(question []float32) [][256]float32 {
	sums := make([][256]float32, (len(question)+7)/8)
	for i, x := range question {
		for bits := range 256 {
			sums[i/8][bits] += x * float32(2*(bits>>(i%8)&1)-1)
		}
	}
	return sums
}

func top(all []Estimate, n int) []Estimate {
	slices.SortFunc(all, func(a, b Estimate) int {
		return cmp.Or(cmp.Compare(b.product, a.product), a.Document-b.Document, a.Number-b.Number)
	})
	return all[:min(n, len(all))]
}
