package passage

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/proviso/proviso/internal/text"
)

// Role is a set of parts that a token can play in a sentence.
type Role uint64

// The roles that every language has. A language numbers its own from OwnRoles.
const (
	Comma Role = 1 << iota
	Semicolon
	Colon
	Open
	Close
	// Label is the "(a)" of a list item.
	Label
	// Nested marks the tokens between brackets.
	Nested
	Digits
	// UnitWord is a word under "units" in the vocabulary.
	UnitWord
	OwnRoles

	// Pause is any mark that divides a sentence.
	Pause = Comma | Semicolon | Colon
)

// Vocabulary gives the words of one language their roles. It is immutable.
type Vocabulary struct {
	roles text.Lexicon[Role]
	units map[string]UnitName
	lists map[List]*wordList
	cues  cues
}

// List names a list of words that one rule consults. Unlike a role, it plays no part in dividing the text.
type List string

// Grammar is what the rules of a language expect of its vocabulary file.
type Grammar struct {
	// Roles names the roles.
	Roles map[string]Role
	// Lists are those that the file must have.
	Lists []List
	// Cues are the roles, besides units, that make a sentence worth reading.
	Cues Role
	// Counting are the roles that end the number before a unit. It is set for
	// Chinese, whose units are common characters.
	Counting Role
}

// UnitName is a unit as vocabulary files name it.
type UnitName string

// vocabularyFile is the form of a language's vocabulary.yaml. In a phrase,
// "{a|b|}" stands for a, b or nothing.
type vocabularyFile struct {
	Units map[UnitName][]string `yaml:"units"`
	Roles map[string][]string   `yaml:"roles"`
	Lists map[List][]string     `yaml:"lists"`
	// Cues lists further words that make a sentence worth reading.
	Cues []string `yaml:"cues"`
}

// MustLoad is Load for a file that is built in, where a fault is a bug that any test shows.
func MustLoad(data []byte, grammar Grammar) *Vocabulary {
	v, err := Load(data, grammar)
	if err != nil {
		panic(err)
	}
	return v
}

// Load reads a vocabulary file.
func Load(data []byte, grammar Grammar) (*Vocabulary, error) {
	var file vocabularyFile
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	decoder.KnownFields(true)
	if err := decoder.Decode(&file); err != nil {
		return nil, fmt.Errorf("vocabulary: %w", err)
	}
	roles, units, err := file.phrases(grammar.Roles)
	if err != nil {
		return nil, fmt.Errorf("vocabulary: %w", err)
	}
	if got := slices.Sorted(maps.Keys(file.Lists)); !slices.Equal(got, slices.Sorted(slices.Values(grammar.Lists))) {
		return nil, fmt.Errorf("vocabulary: the lists are %v, but must be %v", got, grammar.Lists)
	}
	v := &Vocabulary{units: units, lists: map[List]*wordList{}, cues: newCues(roles, expandAll(file.Cues), grammar)}
	for name, patterns := range file.Lists {
		v.lists[name] = newWordList(expandAll(patterns))
	}
	for phrase, role := range roles {
		v.roles.AddFolded(phrase, role)
	}
	return v, nil
}

// phrases returns the roles of each phrase of the file, marks included, and the unit of each unit word.
func (f vocabularyFile) phrases(names map[string]Role) (map[string]Role, map[string]UnitName, error) {
	roles := map[string]Role{",": Comma, ";": Semicolon, ":": Colon, "(": Open, "[": Open, "〔": Open, ")": Close, "]": Close, "〕": Close}
	units := map[string]UnitName{}
	for unit, patterns := range f.Units {
		if _, ok := unitNames[unit]; !ok {
			return nil, nil, fmt.Errorf("%q is not a unit", unit)
		}
		for _, phrase := range expandAll(patterns) {
			roles[phrase], units[phrase] = roles[phrase]|UnitWord, unit
		}
	}
	for name, patterns := range f.Roles {
		role, ok := names[name]
		if !ok {
			return nil, nil, fmt.Errorf("%q is not a role; the roles are %v", name, slices.Sorted(maps.Keys(names)))
		}
		for _, phrase := range expandAll(patterns) {
			if phrase == "" || strings.ContainsAny(phrase, "{|}") {
				return nil, nil, fmt.Errorf("%s: %q is empty, or its braces do not match", name, phrase)
			}
			roles[phrase] |= role
		}
	}
	return roles, units, nil
}

func expandAll(patterns []string) []string {
	var phrases []string
	for _, pattern := range patterns {
		phrases = expand(phrases, text.Key(pattern))
	}
	return phrases
}

// expand appends every phrase that a pattern stands for.
func expand(phrases []string, pattern string) []string {
	head, rest, _ := strings.Cut(pattern, "{")
	choices, tail, ok := strings.Cut(rest, "}")
	if !ok {
		return append(phrases, strings.TrimSpace(strings.ReplaceAll(pattern, "  ", " ")))
	}
	for choice := range strings.SplitSeq(choices, "|") {
		phrases = expand(phrases, strings.ReplaceAll(head+choice+tail, "  ", " "))
	}
	return phrases
}
