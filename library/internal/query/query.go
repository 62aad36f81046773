// Package query reads a question as the concepts to search for.
package query

import (
	"slices"
	"strings"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/library/internal/index"
	"github.com/proviso/proviso/ship/glossary"
)

// What the parts of a question are worth, against 1 for a term of the trade.
const (
	weakWeight    = 0.6
	shipWeight    = 0.75
	numberWeight  = 0.5
	unknownWeight = 0.8
	partWeight    = 0.35
	pairWeight    = 0.12
	synonymWeight = 0.8
	relatedWeight = 0.55
)

// maxConcepts bounds the work for a question that is really a pasted page.
const maxConcepts = 120

// Concepts reads a folded question. The spans in aboutShip describe the asker's
// ship; they count for less, since applicability already weighs them.
func Concepts(folded string, aboutShip []text.Span) []index.Concept {
	c := collector{folded: folded, places: map[string]int{}}
	pieces := load().divide(folded)
	for i, p := range pieces {
		weight, subject := float32(1), p.Of(folded)
		if slices.ContainsFunc(aboutShip, p.Overlaps) {
			weight, subject = shipWeight, ""
		}
		switch {
		case p.filler:
		case len(p.senses) > 0:
			c.addTerm(p, weight, subject)
		case p.han:
			c.addUnknownCharacter(pieces, i)
		case text.IsDigit(folded[p.Start]):
			c.add("", weight*numberWeight, wordings(1, p.Of(folded)))
		default:
			c.add(subject, weight, wordings(1, p.Of(folded)))
		}
		if i > 0 && !p.filler && !pieces[i-1].filler { // Neighbours in the question may be a phrase of the text.
			c.add("", pairWeight, wordings(1, folded[pieces[i-1].Start:p.End]))
		}
	}
	return c.concepts
}

type collector struct {
	folded   string
	concepts []index.Concept
	// places finds a concept by its first wording, so that none is counted twice.
	places map[string]int
}

func (c *collector) add(subject string, weight float32, all []index.Wording) {
	var distinct []index.Wording
	for _, w := range all {
		if len(w.Phrase) > 0 && !slices.ContainsFunc(distinct, func(d index.Wording) bool { return slices.Equal(d.Phrase, w.Phrase) }) {
			distinct = append(distinct, w)
		}
	}
	if len(distinct) == 0 {
		return
	}
	var key strings.Builder
	for _, token := range distinct[0].Phrase {
		key.WriteString(token.Term + " ")
	}
	concept := index.Concept{Weight: weight, Wordings: distinct, Subject: subject}
	switch place, seen := c.places[key.String()]; {
	case seen && c.concepts[place].Weight < weight:
		c.concepts[place] = concept
	case !seen && len(c.concepts) < maxConcepts:
		c.places[key.String()] = len(c.concepts)
		c.concepts = append(c.concepts, concept)
	}
}

// addTerm adds a term of the glossary, and for less each word of its main
// wording, since a provision may use them apart.
func (c *collector) addTerm(p piece, weight float32, subject string) {
	if !slices.ContainsFunc(p.senses, func(s sense) bool { return !s.Weak }) {
		weight *= weakWeight
	}
	typed := p.Of(c.folded)
	chinese := chineseWordings(p, typed)
	var all []index.Wording
	if !p.han {
		all = wordings(1, typed)
		c.addParts(weight, typed, chinese)
	}
	for _, s := range p.senses {
		worth := float32(1)
		if s.ownTerm {
			worth = synonymWeight
		} else {
			c.addParts(weight, s.Ideas[0].Terms[0], chinese)
		}
		all = append(all, ideaWordings(worth, s.Ideas[0])...)
		for _, further := range s.Ideas[1:] {
			c.add(subject, weight, ideaWordings(1, further))
		}
	}
	c.add(subject, weight, append(all, chinese...))
}

func chineseWordings(p piece, typed string) (all []index.Wording) {
	if p.han {
		all = wordings(1, typed)
	}
	for _, s := range p.senses {
		for _, name := range s.Chinese {
			if len(name) > len("字") { // One character alone is part of too many words.
				all = append(all, wordings(synonymWeight, name)...)
			}
		}
	}
	return all
}

// addParts adds the words of an English term. A Chinese text has them all in its
// one word, and would otherwise lose to an English text that says the same.
func (c *collector) addParts(weight float32, term string, chinese []index.Wording) {
	phrase := index.Phrase(term)
	for _, token := range phrase {
		if len(phrase) > 1 && !load()[token.Term+" "].filler {
			c.add("", weight*partWeight, append([]index.Wording{{Phrase: []index.Token{{Term: token.Term}}, Weight: 1}}, chinese...))
		}
	}
}

// addUnknownCharacter searches Chinese documents for the pairs that a character
// outside the glossary makes with its neighbours.
func (c *collector) addUnknownCharacter(pieces []piece, i int) {
	const character = len("字")
	p := pieces[i]
	if i > 0 && pieces[i-1].han && pieces[i-1].End == p.Start && pieces[i-1].End-pieces[i-1].Start == character {
		c.add("", unknownWeight, wordings(1, c.folded[pieces[i-1].Start:p.End]))
	}
	if i+1 < len(pieces) && pieces[i+1].han && pieces[i+1].Start == p.End && pieces[i+1].End-pieces[i+1].Start == character {
		c.add("", unknownWeight, wordings(1, c.folded[p.Start:pieces[i+1].End]))
	}
}

func ideaWordings(weight float32, idea glossary.Idea) []index.Wording {
	all := wordings(weight, idea.Terms...)
	for _, w := range wordings(weight*relatedWeight, idea.Related...) {
		w.Related = true
		all = append(all, w)
	}
	return all
}

func wordings(weight float32, names ...string) []index.Wording {
	all := make([]index.Wording, len(names))
	for i, name := range names {
		all[i] = index.Wording{Phrase: index.Phrase(name), Weight: weight}
	}
	return all
}
