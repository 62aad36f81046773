// Package prose judges single lines: whether one reads as a heading, how it
// ends, and whether it names a part of a contract.
package prose

import (
	_ "embed"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/proviso/proviso/internal/text"
)

//go:embed words.yaml
var wordsFile []byte

// class is the set of lists in words.yaml that hold an English word.
type class uint8

const (
	dangling class = 1 << iota
	citing
	joining
	unit
	verb
	period
	minor
	opener
)

type vocabulary struct {
	classes            map[string]class
	hanUnits, notUnits []string
	citations          []string
	// hanStatements are the Chinese verbs and periods, which no heading holds.
	hanStatements []string
	parts         map[string]Conditions
	partSuffixes  []string
	contents      []string
}

var words = sync.OnceValue(func() *vocabulary {
	var lists map[string][]string
	if err := yaml.Unmarshal(wordsFile, &lists); err != nil {
		panic("prose: words.yaml: " + err.Error())
	}
	v := &vocabulary{
		classes:       map[string]class{},
		hanUnits:      lists["hanUnits"],
		citations:     lists["citations"],
		notUnits:      lists["notUnits"],
		hanStatements: append(lists["hanVerbs"], lists["hanPeriods"]...),
		parts:         map[string]Conditions{},
		partSuffixes:  lists["partSuffixes"],
		contents:      lists["contents"],
	}
	for name, c := range map[string]class{
		"dangling": dangling, "citing": citing, "joining": joining, "units": unit, "verbs": verb,
		"periods": period, "minor": minor, "openers": opener,
	} {
		for _, word := range lists[name] {
			v.classes[word] |= c
		}
	}
	for name, c := range map[string]Conditions{"general": General, "particular": Particular, "otherParts": Neither} {
		for _, title := range lists[name] {
			v.parts[title] = c
		}
	}
	return v
})

func classOf(word string) class {
	var lower [16]byte
	if len(word) > len(lower) {
		return 0
	}
	for i := range len(word) {
		lower[i] = word[i] | 0x20
	}
	return words().classes[string(lower[:len(word)])]
}

// FirstWord returns the ASCII letters that s starts with.
func FirstWord(s string) string {
	n := 0
	for n < len(s) && text.IsLetter(s[n]) {
		n++
	}
	return s[:n]
}

func lastWord(s string) string {
	n := len(s)
	for n > 0 && (text.IsLetter(s[n-1]) || s[n-1] == '-' || s[n-1] == '/') {
		n--
	}
	return s[n:]
}

func hasAnyPrefix(s string, prefixes []string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(s, prefix) {
			return true
		}
	}
	return false
}

// GoesOnWithCitation reports whether a Chinese clause number before s would be a reference.
func GoesOnWithCitation(s string) bool { return hasAnyPrefix(s, words().citations) }

// StartsWithUnit reports whether a number before s would be a quantity or a date.
func StartsWithUnit(s string) bool {
	if word := FirstWord(s); word != "" {
		return classOf(word)&unit != 0
	}
	if strings.HasPrefix(s, "%") || strings.HasPrefix(s, "％") || strings.HasPrefix(s, "‰") {
		return true
	}
	v := words()
	return hasAnyPrefix(s, v.hanUnits) && !hasAnyPrefix(s, v.notUnits)
}
