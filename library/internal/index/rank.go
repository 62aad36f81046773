package index

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
	"sort"
	"sync"
)

// Concept is one thing that a question asks about, in every wording. A passage
// earns its score once, by the wording that serves it best.
type Concept struct {
	Weight   float32
	Wordings []Wording
	// Subject is the question's words for the concept if it is part of what is asked,
	// and "" if it only refines that or describes the ship.
	Subject string
}

// Wording is a phrase that stands for a concept.
type Wording struct {
	Phrase []Token
	// Weight is 1 for the concept's own name and less for a synonym.
	Weight float32
	// Related marks a neighbouring idea, which does not make the concept commoner.
	Related bool
}

// Ref is a passage's place on a shelf.
type Ref struct{ Document, Number int }

// Scored is a passage and its relevance.
type Scored struct {
	Ref
	Score float32
}

// The ranking is BM25 over concepts, with the path as further fields.
const (
	saturation   = 1.0
	lengthEffect = 0.6
	// rarityPower flattens BM25's rarity, since a question's rarest word is often an aside.
	rarityPower = 0.75
	// ownRarity is how far a wording's own rarity counts beside its concept's.
	ownRarity = 0.4
	// sentenceReward is for the concepts that meet in a passage's best sentence.
	sentenceReward = 0.6
	// neighbourShare is for a concept that only the passage before or after names.
	neighbourShare = 0.3
)

// fieldCounts is what a concept is worth in each field, in occurrences in the body.
var fieldCounts = [bodySegment]float32{contextSegment: 0.7, titleSegment: 2.5, headingsSegment: 2, leadInSegment: 0.6}

// Terms lists the terms whose postings Rank needs.
func Terms(concepts []Concept) (terms []string) {
	for _, concept := range concepts {
		for _, wording := range concept.Wordings {
			for _, token := range wording.Phrase {
				terms = append(terms, token.Term)
			}
		}
	}
	return terms
}

// found is a wording's hits, and what a perfect one is worth.
type found struct {
	hits  []hit
	worth float32
}

// Ranking holds the relevance of every passage to a question.
type Ranking struct {
	shelf    *Shelf
	concepts [][]found
	asked    []Concept
	scores   []float32
	// hits backs the hits of all wordings, and best is one concept's scores.
	hits []hit
	best []float32
}

// rankings keeps the buffers of a ranking, which are as long as the shelf, for the next.
var rankings = sync.Pool{New: func() any { return new(Ranking) }}

// Release ends the use of a ranking.
func (r *Ranking) Release() {
	r.shelf, r.concepts, r.asked = nil, nil, nil
	rankings.Put(r)
}

// Rank scores the shelf's passages.
func (s *Shelf) Rank(postings Postings, concepts []Concept) *Ranking {
	r, _ := rankings.Get().(*Ranking)
	r.shelf, r.asked, r.hits = s, concepts, r.hits[:0]
	r.scores, r.best = append(r.scores[:0], make([]float32, len(s.norms))...), append(r.best[:0], make([]float32, len(s.norms))...)
	best := r.best
	for _, concept := range concepts {
		wordings := r.weigh(postings, concept)
		for _, w := range wordings {
			for _, h := range w.hits {
				best[h.passage] = max(best[h.passage], w.worth*s.strength(h))
			}
		}
		for _, w := range wordings {
			for _, h := range w.hits {
				r.scores[h.passage] += best[h.passage]
				best[h.passage] = 0
			}
		}
		r.concepts = append(r.concepts, wordings)
	}
	return r
}

// weigh finds a concept's wordings and values them by the rarity of all of them
// together. It borrows r.best, and leaves it all zero as it came.
func (r *Ranking) weigh(postings Postings, concept Concept) []found {
	s, seen := r.shelf, r.best
	wordings, passages := make([]found, len(concept.Wordings)), 0
	for i, wording := range concept.Wordings {
		start := len(r.hits)
		r.hits = s.find(postings, wording.Phrase, r.hits)
		wordings[i].hits = r.hits[start:]
		for _, h := range wordings[i].hits {
			if !wording.Related && seen[h.passage] == 0 {
				seen[h.passage] = 1
				passages++
			}
		}
	}
	shared := s.rarity(passages)
	for i, wording := range concept.Wordings {
		own := s.rarity(len(wordings[i].hits))
		rarity := min(own, shared+ownRarity*(own-shared))
		wordings[i].worth = concept.Weight * wording.Weight * rarity
		for _, h := range wordings[i].hits {
			seen[h.passage] = 0
		}
	}
	return wordings
}

func (s *Shelf) rarity(passages int) float32 {
	return float32(math.Pow(math.Log(1+(float64(len(s.norms)-passages)+0.5)/(float64(passages)+0.5)), rarityPower))
}

// strength tells, from 0 to 1, how much a passage is about the phrase of a hit.
func (s *Shelf) strength(h hit) float32 {
	count := float32(h.count) / s.norms[h.passage]
	for fields := h.segments & pathSegments; fields != 0; fields &= fields - 1 {
		count += fieldCounts[bits.TrailingZeros64(fields)]
	}
	return count / (count + saturation)
}

// Best returns up to n passages with the highest scores, the best first. Each
// document's scores are weighted for the choice; a weight of 0 leaves it out.
func (r *Ranking) Best(n int, weights []float32) []Scored {
	var best []Scored
	floor := float32(0)
	for document, weight := range weights {
		for number, score := range r.scores[r.shelf.starts[document]:r.shelf.starts[document+1]] {
			if score*weight <= floor {
				continue
			}
			if best = append(best, Scored{Ref{document, number}, score * weight}); len(best) == 8*n {
				best = top(best, 4*n)
				floor = best[len(best)-1].Score
			}
		}
	}
	best = top(best, 4*n)
	for i := range best {
		best[i].Score = r.Score(best[i].Ref) * weights[best[i].Document]
	}
	return top(best, n)
}

func top(all []Scored, n int) []Scored {
	slices.SortFunc(all, func(a, b Scored) int {
		return cmp.Or(cmp.Compare(b.Score, a.Score), a.Document-b.Document, a.Number-b.Number)
	})
	return all[:min(n, len(all))]
}

// Score returns a passage's full score, with the reward for its best sentence and
// a share of the concepts that only its neighbours in the regulation name.
func (r *Ranking) Score(ref Ref) float32 {
	passage := r.shelf.starts[ref.Document] + ref.Number
	first, last := r.shelf.neighbours(passage)
	score := r.scores[passage]
	var sentences [64]float32
	for _, wordings := range r.concepts {
		var worths [64]float32
		var own, near float32
		for _, w := range wordings {
			start := sort.Search(len(w.hits), func(i int) bool { return int(w.hits[i].passage) >= first })
			for _, h := range w.hits[start:] {
				if int(h.passage) > last {
					break
				}
				if int(h.passage) != passage {
					near = max(near, w.worth)
					continue
				}
				own = max(own, w.worth)
				for segment := bodySegment; segment < len(worths); segment++ {
					if h.segments&(1<<segment|pathSegments) != 0 { // The path speaks for every sentence.
						worths[segment] = max(worths[segment], w.worth)
					}
				}
			}
		}
		score += neighbourShare * max(0, near-own)
		for segment, worth := range worths {
			sentences[segment] += worth
		}
	}
	return score + sentenceReward*slices.Max(sentences[:])
}

// SubjectScore returns the part of a passage's plain score that the subject of the question earns.
func (r *Ranking) SubjectScore(ref Ref) (score float32) {
	passage := int32(r.shelf.starts[ref.Document] + ref.Number)
	for i, wordings := range r.concepts {
		var best float32
		for _, w := range wordings {
			if at, held := slices.BinarySearchFunc(w.hits, passage, func(h hit, p int32) int { return cmp.Compare(h.passage, p) }); held && r.asked[i].Subject != "" {
				best = max(best, w.worth*r.shelf.strength(w.hits[at]))
			}
		}
		score += best
	}
	return score
}

// Unknown returns the subjects of the question that no passage names, and their share of all by weight.
func (r *Ranking) Unknown() (subjects []string, share float32) {
	var all, unknown float32
	for i, concept := range r.asked {
		if concept.Subject == "" {
			continue
		}
		if all += concept.Weight; !slices.ContainsFunc(r.concepts[i], func(w found) bool { return len(w.hits) > 0 }) {
			subjects, unknown = append(subjects, concept.Subject), unknown+concept.Weight
		}
	}
	return slices.Compact(subjects), unknown / max(all, unknown, 1e-6)
}

// neighbours returns a passage and those next to it in its regulation.
func (s *Shelf) neighbours(passage int) (first, last int) {
	first, last = passage, passage
	if s.continues[passage] {
		first--
	}
	if passage+1 < len(s.continues) && s.continues[passage+1] {
		last++
	}
	return first, last
}

func (s *Shelf) ref(passage int) Ref {
	document := sort.SearchInts(s.starts, passage+1) - 1
	return Ref{document, passage - s.starts[document]}
}
