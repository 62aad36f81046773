package dict

import (
	_ "embed"
	"errors"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/label/internal/match"
)

// mostEntries is the limit on each section of a dictionary.
const mostEntries = 1000

// BuiltinYAML is the built-in dictionary's file.
//
//go:embed builtin.yaml
var BuiltinYAML string

var builtinTree = sync.OnceValue(func() *yaml.Node {
	tree, err := parse(BuiltinYAML)
	if err != nil {
		panic("built-in label dictionary: " + err.Error())
	}
	return tree
})

// Builtin compiles the built-in dictionary. Checks lists the names that it may switch.
func Builtin(checks []string) (*Dictionary, error) { return compile(builtinTree(), checks) }

// Load compiles a user's dictionary. Its error joins an *invalid.Error for each fault.
func Load(source string, checks []string) (*Dictionary, error) {
	const largest = 2 << 20
	if len(source) > largest {
		return nil, invalid.Input("the dictionary is larger than the limit of %d MB", largest>>20)
	}
	tree, err := parse(source)
	if err != nil {
		return nil, err
	}
	return compile(tree, checks)
}

// loader fills a Dictionary from a file, and from the built-in one where the file is silent.
type loader struct {
	*Dictionary
	file, builtin node
	used          map[string]bool
}

func compile(tree *yaml.Node, checks []string) (*Dictionary, error) {
	found := new(faults)
	l := loader{new(Dictionary), node{tree, "", found}, node{builtinTree(), "", found}, map[string]bool{}}
	if !l.file.is(yaml.MappingNode) {
		return nil, invalid.Input("a dictionary is an object with dict_version, intents, regex and thresholds")
	}
	if intents := l.file.get("intents"); !intents.exists() || intents.is(yaml.MappingNode) && len(intents.Content) == 0 {
		return nil, invalid.Field("intents", "is missing or empty: a dictionary needs its keywords")
	}
	l.readVersion()
	l.readFolding()
	l.readChecks(checks)
	l.Required = l.customs("required_fields", checks)
	l.Flagged = l.customs("flagged_wording", checks)
	l.readHeadings()
	l.readLexicons()
	fill(&l, "intents", l.Terms.slots, l.words)
	fill(&l, "regex", l.Patterns.slots, l.pattern)
	fill(&l, "thresholds", l.Thresholds.slots, node.number)
	l.readUnits()
	l.readNutrients()
	l.noteUnused()
	if len(*found) > 0 {
		return nil, errors.Join(*found...)
	}
	return l.Dictionary, nil
}

// entry returns the file's value at a path of keys, or else the built-in one.
func (l *loader) entry(further bool, path ...string) node {
	own, builtin := l.file, l.builtin
	for _, name := range path {
		own, builtin = own.get(name), builtin.get(name)
	}
	l.used[own.key] = true
	if own.exists() {
		return own
	}
	l.Inherited = append(l.Inherited, Entry{Name: own.key, Further: further})
	return builtin
}

func fill[T any](l *loader, section string, slots func() (core, further []slot[T]), read func(node) T) {
	core, further := slots()
	for i, s := range slices.Concat(core, further) {
		*s.value = read(l.entry(i >= len(core), section, s.name))
	}
}

func (l *loader) readVersion() {
	version := l.file.get("dict_version")
	if version.is(yaml.ScalarNode) && version.ShortTag() != "!!null" && version.Value != "" {
		l.Version = version.Value // YAML takes 1.0 and 2026-03-18 for other than strings.
	} else {
		l.Version = version.text()
	}
}

func (l *loader) readFolding() {
	names := []string{"fullwidth_to_halfwidth", "collapse_whitespace", "lowercase_for_match"}
	l.file.get("matching").allow("normalization")
	l.file.get("matching").get("normalization").allow(names...)
	on := func(name string) bool { return l.entry(false, "matching", "normalization", name).boolean() }
	l.Folding = match.Folding{Width: on(names[0]), Space: on(names[1]), Case: on(names[2])}
}

func (l *loader) readChecks(known []string) {
	l.Checks = map[string]bool{}
	checks := l.file.get("checks")
	for _, name := range checks.names() {
		if !slices.Contains(known, name) {
			checks.get(name).fail("no such check")
			return
		}
		l.Checks[name] = checks.get(name).boolean()
	}
}

// keywords reads an intent of either shape.
func keywords(intent node) []string {
	switch list := intent.get("keywords"); {
	case list.exists():
		return list.texts()
	case !intent.is(yaml.SequenceNode):
		intent.fail(`must be a list of keywords, or an object with "keywords"`)
		return nil
	}
	return intent.texts()
}

func (l *loader) words(intent node) match.Words { return match.NewWords(keywords(intent), l.Folding) }

// intent returns the keywords under a name and its alias, and whether the file gave them.
func (l *loader) intent(name string, further bool) (words match.Words, own bool) {
	intents := l.file.get("intents")
	for alias, canonical := range aliases {
		if canonical == name && intents.get(alias).exists() {
			words, own = l.words(l.entry(further, "intents", alias)), true
		}
	}
	if own && !intents.get(name).exists() {
		return words, true
	}
	return append(words, l.words(l.entry(further, "intents", name))...), intents.get(name).exists()
}

func (l *loader) readHeadings() {
	fields := map[string]Field{}
	given := map[string]match.Words{}
	for _, intent := range headingIntents {
		words, own := l.intent(intent.name, false)
		if own {
			given[intent.name] = words
		}
		broader, limited := given[intent.within]
		for _, word := range words {
			// A built-in list only sorts the user's broader one. It adds no keyword to it.
			if !own && limited && !broader.In(word) {
				fields[word] |= Other
			} else {
				fields[word] |= intent.field
			}
		}
	}
	for _, custom := range l.Required {
		for _, word := range custom.Headings {
			fields[word] |= Other
		}
	}
	for word, field := range fields {
		if field.Has(PackSize) {
			field &^= NetContent
		}
		if field.Has(ProductionDate | Expiry) {
			field &^= ShelfLife
		}
		l.Headings.AddFolded(word, field)
	}
}

func (l *loader) readLexicons() {
	addAll := func(name string, further bool, add func(word string)) {
		words, _ := l.intent(name, further)
		for _, word := range words {
			add(word)
		}
	}
	addAll("entrusted_party_strong_intent", false, func(word string) { l.Entrust.AddFolded(word, Strong) })
	addAll("entrusted_party_weak_intent", false, func(word string) { l.Entrust.AddFolded(word, Weak) })
	addAll("not_entrust_terms", false, func(word string) { l.Entrust.AddFolded(word, Unrelated) })
	addAll("allergen_terms", true, func(word string) { l.Allergens.AddFolded(word, true) })
	addAll("not_allergen_terms", true, func(word string) { l.Allergens.AddFolded(word, false) })
}

// pattern reads a pattern of either shape, or a list of them.
func (l *loader) pattern(n node) *match.Pattern {
	var expressions []match.Expression
	for _, item := range alternatives(n) {
		var flags match.Flags
		if item.is(yaml.MappingNode) {
			flags, item = readFlags(item.get("flags")), item.get("pattern")
		}
		expression, err := match.Parse(item.text(), flags, l.Folding)
		if err != nil {
			item.fail("the pattern does not compile: %v", err)
			continue
		}
		expressions = append(expressions, expression)
	}
	pattern, err := match.Compile(expressions...)
	if err != nil {
		n.fail("the pattern does not compile: %v", err)
	}
	return pattern
}

func alternatives(pattern node) []node {
	if pattern.isText() || pattern.is(yaml.MappingNode) {
		return []node{pattern}
	}
	return pattern.items()
}

func readFlags(list node) (flags match.Flags) {
	for _, flag := range list.items() {
		switch flag.oneOf("IGNORECASE", "MULTILINE", "DOTALL") {
		case "IGNORECASE":
			flags.IgnoreCase = true
		case "MULTILINE":
			flags.Multiline = true
		case "DOTALL":
			flags.DotAll = true
		}
	}
	return flags
}

// noteUnused lists the keys that nothing read. Their values must still be sound.
func (l *loader) noteUnused() {
	known := strings.Fields(`dict_version matching checks required_fields flagged_wording intents regex thresholds units nutrients
		dict_name module_name schema_standard usage_hints description $schema`)
	for _, name := range l.file.names() {
		if !slices.Contains(known, name) {
			l.Unused = append(l.Unused, name)
		}
	}
	note := func(section string, check func(node)) {
		parent := l.file.get(section)
		names := parent.names()
		if len(names) > mostEntries {
			parent.fail("has more than the limit of %d entries", mostEntries)
			return
		}
		for _, name := range names {
			if entry := parent.get(name); !l.used[entry.key] {
				l.Unused = append(l.Unused, entry.key)
				check(entry)
			}
		}
	}
	note("intents", func(n node) { keywords(n) })
	note("regex", func(n node) { l.pattern(n) })
	note("thresholds", func(n node) { n.number() })
}
