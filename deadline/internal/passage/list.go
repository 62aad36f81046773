package passage

import (
	"slices"
	"strings"

	"github.com/proviso/proviso/internal/text"
)

// wordList holds the entries of a list, in order of their keys.
type wordList struct {
	words []string
	// starts gives the first word for each key, and after it the end of the words.
	starts [256 + 1]uint16
}

// listKey returns the first byte of s or, since that is much the same in all Chinese characters, a mix of the next two.
func listKey(s string) int {
	if s[0] >= 0xE0 && len(s) >= hanSize {
		return int((s[1]<<3 ^ s[2]) | 0x80)
	}
	return int(s[0])
}

func newWordList(words []string) *wordList {
	words = slices.DeleteFunc(words, func(word string) bool { return word == "" })
	slices.SortFunc(words, func(a, b string) int { return listKey(a) - listKey(b) })
	list := &wordList{words: words}
	for _, word := range words {
		list.starts[listKey(word)+1]++
	}
	for key := range len(list.starts) - 1 {
		list.starts[key+1] += list.starts[key]
	}
	return list
}

// like returns the entries that may start as s does.
func (l *wordList) like(s string) []string {
	key := listKey(s)
	return l.words[l.starts[key]:l.starts[key+1]]
}

// Listed reports whether token i is in a list.
func (p *Passage) Listed(i int, list List) bool {
	word := p.Word(i)
	return word != "" && slices.Contains(p.vocabulary.lists[list].like(word), word)
}

// Mentions reports whether the text of r holds a stem of the list at the start of a word.
func (p *Passage) Mentions(r Range, list List) bool {
	words, stems := p.Text(r), p.vocabulary.lists[list]
	for i := 0; i < len(words); i++ {
		rest := words[i:]
		for _, stem := range stems.like(rest) {
			if last := len(stem) - 1; last < len(rest) && rest[last] == stem[last] && strings.HasPrefix(rest, stem) {
				return true
			}
		}
		if isWide(rest[0]) {
			i += hanSize - 1
			continue
		}
		for i < len(words) && text.IsLetter(words[i]) {
			i++
		}
	}
	return false
}
