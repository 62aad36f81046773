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
}

// UnitName is a unit as vocabulary files name it.
type UnitName string

// vocabularyFile is the form of a language's vocabulary.yaml. In a phrase,
// "{a|b|}" stands for a, b or nothing.
type vocabularyFile struct {
	Units map[UnitName][]string `yaml:"units"`
	Roles map[string][]string   `yaml:"roles"`
}

// MustLoad is Load for a file that is built in, where a fault is a bug that any test shows.
func MustLoad(data []byte, names map[string]Role) *Vocabulary {
	v, err := Load(data, names)
	if err != nil {
		panic(err)
	}
	return v
}

// Load reads a vocabulary file whose role names are the keys of names.
func Load(data []byte, names map[string]Role) (*Vocabulary, error) {
	var file vocabularyFile
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	decoder.KnownFields(true)
	if err := decoder.Decode(&file); err != nil {
		return nil, fmt.Errorf("vocabulary: %w", err)
	}
	v := &Vocabulary{units: map[string]UnitName{}}
	roles := map[string]Role{",": Comma, ";": Semicolon, ":": Colon, "(": Open, "[": Open, "〔": Open, ")": Close, "]": Close, "〕": Close}
	for unit, patterns := range file.Units {
		if _, ok := unitNames[unit]; !ok {
			return nil, fmt.Errorf("vocabulary: %q is not a unit", unit)
		}
		for _, phrase := range expandAll(patterns) {
			roles[phrase] |= UnitWord
			v.units[phrase] = unit
		}
	}
	for name, patterns := range file.Roles {
		role, ok := names[name]
		if !ok {
			return nil, fmt.Errorf("vocabulary: %q is not a role; the roles are %v", name, slices.Sorted(maps.Keys(names)))
		}
		for _, phrase := range expandAll(patterns) {
			roles[phrase] |= role
		}
	}
	for phrase, role := range roles {
		if strings.ContainsAny(phrase, "{|}") {
			return nil, fmt.Errorf("vocabulary: the braces of %q do not match", phrase)
		}
		v.roles.AddFolded(phrase, role)
	}
	return v, nil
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
