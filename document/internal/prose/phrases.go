package prose

import "strings"

// phrases is a list of Chinese phrases, filed by a byte of their first
// character so that most places in a text are dismissed with one look.
type phrases [64][]string

const hanSize = len("字")

func newPhrases(lists ...[]string) *phrases {
	var p phrases
	for _, list := range lists {
		for _, phrase := range list {
			p[phrase[hanSize-1]%64] = append(p[phrase[hanSize-1]%64], phrase)
		}
	}
	return &p
}

// start reports whether s starts with one of the phrases.
func (p *phrases) start(s string) bool {
	if len(s) < hanSize {
		return false
	}
	for _, phrase := range p[s[hanSize-1]%64] {
		if phrase[1] == s[1] && strings.HasPrefix(s, phrase) {
			return true
		}
	}
	return false
}

// within reports whether s holds one of the phrases.
func (p *phrases) within(s string) bool {
	for i := range len(s) {
		if s[i] >= 0xE0 && p.start(s[i:]) {
			return true
		}
	}
	return false
}

// sieve rules out most words that are not in a set, for less than a look-up costs.
type sieve [4096]bool

func sievePlace(first, second, last byte, length int) int {
	return (int(first|0x20)*961 + int(second|0x20)*131 + int(last|0x20)*17 + length*577) % len(sieve{})
}

func wordPlace(word string) int {
	return sievePlace(word[0], word[len(word)/2], word[len(word)-1], len(word))
}

// openingPlace files a title by its first three bytes.
func openingPlace(title string) int { return sievePlace(title[0], title[1], title[2], 0) }
