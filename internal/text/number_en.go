package text

import (
	"strings"
	"sync"
)

type numberWord struct {
	value   int
	ordinal bool
}

var numberWords = sync.OnceValue(func() map[string]numberWord {
	words := map[string]numberWord{"fourty": {value: 40}, "ninty": {value: 90}}
	add := func(first, step int, cardinals, ordinals string) {
		for ordinal, list := range map[bool]string{false: cardinals, true: ordinals} {
			for i, word := range strings.Fields(list) {
				words[word] = numberWord{first + i*step, ordinal}
			}
		}
	}
	add(0, 1, "zero one two three four five six seven eight nine", "zeroth first second third fourth fifth sixth seventh eighth ninth")
	add(10, 1, "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen",
		"tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth")
	add(20, 10, "twenty thirty forty fifty sixty seventy eighty ninety hundred",
		"twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth hundredth")
	add(1000, 0, "thousand", "thousandth")
	return words
})

// englishWord reads one word, or two run together as in "fortyfive".
func englishWord(word string) (numberWord, bool) {
	if len(word) < len("one") || strings.IndexByte("efhnostz", word[0]) < 0 {
		return numberWord{}, false
	}
	if known, ok := numberWords()[word]; ok {
		return known, true
	}
	if tens, units, found := strings.Cut(word, "ty"); found {
		high, low := numberWords()[word[:len(tens)+2]], numberWords()[units]
		if high.value >= 20 && 0 < low.value && low.value < 10 {
			return numberWord{high.value + low.value, low.ordinal}, true
		}
	}
	return numberWord{}, false
}

func readEnglish(s string) (Number, bool) {
	if length := phraseAt(s, "one-half", "one half", "half"); length > 0 {
		return Number{Value: 0.5, Len: length, Words: true}, true
	}
	var number Number
	var thousands, rest int
	// room is the bound on the next word: 10 after "twenty", 100 after "hundred".
	room := 100
scan:
	for at := 0; !number.Ordinal; at = afterJoiner(s, number.Len, room == 100) {
		spelt := leadingWord(s[at:])
		word, ok := englishWord(spelt)
		if !ok {
			break
		}
		switch {
		case word.value == 1000 && thousands == 0:
			thousands, rest, room = max(rest, 1)*1000, 0, 100
		case word.value == 100 && rest < 20:
			rest, room = max(rest, 1)*100, 100
		case word.value < room:
			rest, room = rest+word.value, 0
			if word.value >= 20 && word.value%10 == 0 {
				room = 10
			}
		default:
			break scan
		}
		number = Number{Value: float64(thousands + rest), Len: at + len(spelt), Words: true, Ordinal: word.ordinal}
	}
	if number.Len == 0 {
		return number, false
	}
	if length := phraseAt(s[number.Len:], " and a half", " and one-half", " and one half", "-and-a-half"); length > 0 {
		number.Value += 0.5
		number.Len += length
	}
	return number, true
}

// afterJoiner steps over what may stand between two words of one numeral.
func afterJoiner(s string, at int, afterHundreds bool) int {
	for _, joiner := range [...]string{" and ", "-and-", " - ", "- ", " -", " ", "-"} {
		if strings.HasPrefix(s[at:], joiner) && (afterHundreds || len(joiner) < len(" and ")) {
			return at + len(joiner)
		}
	}
	return at
}

// phraseAt returns the length of the first phrase with which s starts, or 0.
func phraseAt(s string, phrases ...string) int {
	for _, phrase := range phrases {
		if strings.HasPrefix(s, phrase) && leadingWord(s[len(phrase):]) == "" {
			return len(phrase)
		}
	}
	return 0
}
