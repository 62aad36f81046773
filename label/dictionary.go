package label

import (
	"slices"
	"strings"
	"sync"

	"github.com/proviso/proviso/label/internal/dict"
	"github.com/proviso/proviso/label/internal/rules"
	"github.com/proviso/proviso/lang"
)

// Dictionary holds every keyword, pattern and threshold of the checks, and says
// which of them run. It is safe for concurrent use.
type Dictionary struct {
	words  *dict.Dictionary
	checks *rules.Set
}

var builtin = sync.OnceValue(func() *Dictionary {
	words, err := dict.Builtin(rules.Names())
	if err != nil {
		panic("built-in label dictionary: " + err.Error())
	}
	return &Dictionary{words, rules.For(words)}
})

// Builtin returns the built-in dictionary, which switches all checks on.
func Builtin() *Dictionary { return builtin() }

// BuiltinYAML returns the built-in dictionary with its comments, to start one's own from.
func BuiltinYAML() string { return dict.BuiltinYAML }

// BuiltinJSON returns the built-in dictionary as JSON.
func BuiltinJSON() ([]byte, error) { return dict.BuiltinJSON() }

// ParseDictionary reads a dictionary in JSON or YAML, of the list or the object
// shape, bare or as Dify wraps it. Its error joins an *invalid.Error for each
// key at fault. Show the user its [Dictionary.Notices].
func ParseDictionary(source string) (*Dictionary, error) {
	words, err := dict.Load(source, rules.Names())
	if err != nil {
		return nil, err
	}
	return &Dictionary{words, rules.For(words)}, nil
}

// Version returns the dictionary's dict_version.
func (d *Dictionary) Version() string { return d.words.Version }

// Checks returns the risk types that the dictionary asks for, in the order of their findings.
func (d *Dictionary) Checks() []string { return d.checks.Names() }

// Notices names the entries that the dictionary leaves to the built-in one, and those that no check uses.
func (d *Dictionary) Notices(l lang.Lang) []string {
	var notices, inherited []string
	for _, entry := range d.words.Inherited {
		if !entry.Further || !d.checks.OnlyCore {
			inherited = append(inherited, entry.Name[strings.LastIndexByte(entry.Name, '.')+1:])
		}
	}
	if len(inherited) > 0 {
		notices = append(notices, l.Pick("not in the dictionary, so the built-in value is used: ", "字典中没有以下条目，改用内置值：")+strings.Join(inherited, ", "))
	}
	if unused := slices.Sorted(slices.Values(d.words.Unused)); len(unused) > 0 {
		notices = append(notices, l.Pick("used by no check: ", "以下条目没有任何检查使用：")+strings.Join(unused, ", "))
	}
	return notices
}
