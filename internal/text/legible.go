package text

import (
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/encoding/simplifiedchinese"
)

// Garbled reports whether s is writing in no language, as comes of a font that names
// the wrong characters or of text decoded in the wrong encoding. A short text never is.
func Garbled(s string) bool { return len(s) >= fewestToJudge && takeCensus(s).garbled() }

const fewestToJudge = 40

// Illegible reports whether s is garbled, or is writing with neither English nor Chinese sentences in it.
func Illegible(s string) bool {
	c := takeCensus(s)
	return c.garbled() || c.foreign()
}

// census counts what tells a text's language.
type census struct {
	// characters counts all but spaces and repeats, such as a line of dots. A row of ? is lost text, and counts.
	characters int
	// stray counts the signs that mark no punctuation or figure of ordinary writing.
	stray int
	// latin counts the letters from A to Z, and otherLetters those that are neither these nor Chinese.
	latin, otherLetters int
	han, everydayHan    int
	// longLetters counts the letters in words of four or more, and vowels those among them.
	longLetters, vowels int
	// lowerWords counts the words that start in lower case, of which a list of names has few, and english the commonest of English.
	words, lowerWords, english int
}

func takeCensus(s string) census {
	var c census
	word, previous := 0, ' '
	for i, r := range s {
		if r < unicode.MaxASCII && IsLetter(byte(r)) {
			c.latin, c.characters, previous = c.latin+1, c.characters+1, r
			word++
			continue
		}
		if word > 0 {
			c.addWord(s[i-word : i])
		}
		if (r != previous || r == '?') && !unicode.IsSpace(r) {
			c.addCharacter(r)
		}
		word, previous = 0, r
	}
	if word > 0 {
		c.addWord(s[len(s)-word:])
	}
	return c
}

func (c *census) addCharacter(r rune) {
	c.characters++
	switch {
	case IsHan(r):
		c.han++
		if r = FoldHan(r); firstRadical <= r && r <= lastIdeograph && everydayHan()[r-firstRadical] {
			c.everydayHan++
		}
	case strings.ContainsRune("?!#$&@^`{}~\uFFFD", r), 0x80 <= r && r <= 0xBF && r != '°' && r != '·':
		c.stray++
	case unicode.IsLetter(r) && !unicode.Is(unicode.Latin, r) || 0xC0 <= r && r <= 0xFF && r != '×':
		c.otherLetters++
	}
}

func (c *census) addWord(word string) {
	const long = 4
	if c.words++; word[0] >= 'a' {
		c.lowerWords++
	}
	if len(word) <= len("within") && isCommonEnglish(word) {
		c.english++
	}
	if len(word) < long {
		return
	}
	c.longLetters += len(word)
	for i := range len(word) {
		switch word[i] | 0x20 {
		case 'a', 'e', 'i', 'o', 'u':
			c.vowels++
		}
	}
}

// isCommonEnglish leaves out the words that other languages share, such as "a", "in" and "on".
func isCommonEnglish(word string) bool {
	switch strings.ToLower(word) {
	case "the", "of", "and", "to", "or", "be", "by", "for", "with", "from", "that", "this", "any", "not", "are", "its", "at",
		"shall", "must", "may", "if", "you", "your", "within", "after", "before", "day", "days", "per",
		"has", "have", "been", "such", "which", "their", "each", "means", "other", "upon", "it", "we":
		return true
	}
	return false
}

// garbled rests on wide margins: two in five English letters are vowels, and 99 in 100 Chinese characters are everyday ones.
func (c census) garbled() bool {
	return c.characters >= fewestToJudge && 4*c.stray > c.characters ||
		c.han >= fewestToJudge && 2*c.han > c.characters && 10*c.everydayHan < 7*c.han ||
		c.longLetters >= 4*fewestToJudge && 2*c.longLetters > c.characters && 4*c.vowels < c.longLetters && 20*c.english < c.words
}

// foreign rests on one in three words of English prose being among the commonest.
func (c census) foreign() bool {
	const fewestLetters, fewestWords, lettersInAWord = 20, 12, 5
	switch {
	case c.otherLetters >= fewestLetters && 2*c.otherLetters > c.han+c.latin:
		return 20*c.english < c.otherLetters/lettersInAWord
	case c.han >= fewestWords:
		return false
	case c.longLetters > 4*lettersInAWord*(c.words+1): // the spaces are lost
		return c.english == 0
	}
	return c.lowerWords >= fewestWords && 25*c.english < c.lowerWords
}

// everydayHan marks the 3,755 characters of level 1 of GB 2312, which has them in rows B0 to D7.
var everydayHan = sync.OnceValue(func() *[lastIdeograph - firstRadical + 1]bool {
	var encoded []byte
	for row := 0xB0; row <= 0xD7; row++ {
		for cell := 0xA1; cell <= 0xFE; cell++ {
			encoded = append(encoded, byte(row), byte(cell))
		}
	}
	decoded, _ := simplifiedchinese.GBK.NewDecoder().Bytes(encoded) // an empty cell gives a replacement character, not an error
	everyday := new([lastIdeograph - firstRadical + 1]bool)
	for _, r := range string(decoded) {
		if firstRadical <= r && r <= lastIdeograph {
			everyday[r-firstRadical] = true
		}
	}
	return everyday
})
