package passage

import (
	"slices"
	"strings"

	"github.com/proviso/proviso/internal/text"
)

// wordList holds the entries of a list by their first byte.
type wordList [256][]string

func newWordLists(entries map[List][]string) map[List]*wordList {
	lists := make(map[List]*wordList, len(entries))
	for name, words := range entries {
		list := new(wordList)
		for _, word := range words {
			if word != "" {
				list[word[0]] = append(list[word[0]], word)
			}
		}
		lists[name] = list
	}
	return lists
}

// Listed reports whether token i is in a list.
func (p *Passage) Listed(i int, list List) bool {
	word := p.Word(i)
	return word != "" && slices.Contains(p.vocabulary.lists[list][word[0]], word)
}

// Mentions reports whether the text of r holds a stem of the list at the start of a word.
func (p *Passage) Mentions(r Range, list List) bool {
	words, stems := p.Text(r), p.vocabulary.lists[list]
	for i := 0; i < len(words); i++ {
		for _, stem := range stems[words[i]] {
			if strings.HasPrefix(words[i:], stem) {
				return true
			}
		}
		for i < len(words) && text.IsLetter(words[i]) {
			i++
		}
	}
	return false
}
