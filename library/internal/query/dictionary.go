package query

import (
	"slices"
	"strings"
	"sync"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/library/internal/index"
	"github.com/proviso/proviso/ship/glossary"
)

// dictionary finds the glossary's names by the stems of their words.
type dictionary map[string]meaning

type meaning struct {
	senses []sense
	filler bool
}

// sense is an entry that a name leads to.
type sense struct {
	*glossary.Entry
	// ownTerm is true if the name is one that the conventions use themselves.
	ownTerm bool
}

// longestName is the most words or characters in a name.
const longestName = 16

var load = sync.OnceValue(func() dictionary {
	entries := glossary.Entries()
	d := make(dictionary, 6*len(entries))
	add := func(names []string, s sense) {
		alone := []sense{s}
		for _, name := range names {
			key := keyOf(name)
			if known := d[key].senses; known != nil {
				d[key] = meaning{senses: append(slices.Clip(known), s)}
			} else {
				d[key] = meaning{senses: alone}
			}
		}
	}
	for i := range entries {
		entry := &entries[i]
		add(entry.Chinese, sense{Entry: entry})
		add(entry.Trade, sense{Entry: entry})
		if len(entry.Ideas) == 1 {
			add(entry.Ideas[0].Terms, sense{entry, true})
		}
	}
	for _, word := range glossary.Filler() {
		d[keyOf(word)] = meaning{filler: true}
	}
	return d
})

// Prepare starts to load the glossary, so that a first search can do other things meanwhile.
var Prepare = sync.OnceFunc(func() { go load() })

func keyOf(name string) string {
	if !strings.ContainsFunc(name, func(r rune) bool { return !text.IsHan(r) }) {
		return name
	}
	key := make([]byte, 0, 64)
	for word := range index.Words(name) {
		key = appendKey(key, word)
	}
	return string(key)
}

func appendKey(key []byte, word index.Word) []byte {
	if word.Han {
		return append(key, word.Text...)
	}
	return append(append(key, index.Stem(word.Text)...), ' ')
}

// piece is a name of the glossary, or else one word or character.
type piece struct {
	text.Span
	meaning
	han bool
}

// divide cuts a question into the fewest pieces, preferring known ones. Taking the
// longest name from the left instead would read 船上层建筑 as "on board" and a rest.
func (d dictionary) divide(folded string) []piece {
	words := slices.Collect(index.Words(folded))
	type choice struct {
		piece
		cost, next int
	}
	choices := make([]choice, len(words)+1)
	for i := range slices.Backward(words) {
		const unknownCost, fillerCost, termCost = 20, 11, 10
		unknown := piece{words[i].Span, meaning{filler: index.IsStopWord(words[i].Text)}, words[i].Han}
		choices[i] = choice{unknown, unknownCost + choices[i+1].cost, i + 1}
		var key []byte
		han := false
		for j := i; j < min(len(words), i+longestName); j++ {
			key, han = appendKey(key, words[j]), han || words[j].Han
			m, known := d[string(key)]
			cost := termCost + choices[j+1].cost
			if m.filler {
				cost += fillerCost - termCost
			}
			if known && cost <= choices[i].cost {
				choices[i] = choice{piece{text.Span{Start: words[i].Start, End: words[j].End}, m, han}, cost, j + 1}
			}
		}
	}
	var pieces []piece
	for i := 0; i < len(words); i = choices[i].next {
		pieces = append(pieces, choices[i].piece)
	}
	return pieces
}
