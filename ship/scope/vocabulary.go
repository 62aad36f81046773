package scope

import (
	_ "embed"
	"fmt"
	"iter"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/lang"
	"github.com/proviso/proviso/ship"
)

//go:embed vocabulary.yaml
var vocabularyFile string

type vocabulary struct {
	Facets   []facet
	Measures []measure
	Bounds   []struct{ Is, Before, After string }

	Recent struct {
		Since int
		Say   string
	}

	NotBefore string `yaml:"not_before"`
	NotAfter  string `yaml:"not_after"`
	Outside   string
	Joiners   string
	Verbs     string
	Definers  string
	Asides    string

	words text.Lexicon[*word]
	// boundsAfter is apart because its short words stand inside longer ones elsewhere.
	boundsAfter text.Lexicon[string]
}

type facet struct {
	Name    string
	Fact    string
	Unsure  bool
	Assume  string
	Values  []value
	Groups  []value
	Phrases []struct{ Is, Likely, Also, Say string }
}

type value struct {
	Name      string
	lang.Text `yaml:",inline"`
	Of        string
	Fact      ship.Value
}

type measure struct {
	Name       string
	lang.Text  `yaml:",inline"`
	Units      string
	NamedUnits string `yaml:"named_units"`
	Names      string
	Date       bool
}

// shipType is the facet whose phrases are nouns, each of which begins a class.
const shipType = 0

// word is all that a phrase can mean.
type word struct {
	choices []choice
	// unit, namedUnit and names have a bit for each measure.
	unit, namedUnit, names uint8
	bound                  string
	role                   role
}

type choice struct {
	facet        int
	values, also set
	likely       bool
}

type role uint8

const (
	notBefore role = iota + 1
	notAfter
	outside
	joiner
	verb
	definer
	aside
	recent
)

var load = sync.OnceValue(func() *vocabulary {
	v := new(vocabulary)
	decoder := yaml.NewDecoder(strings.NewReader(vocabularyFile))
	decoder.KnownFields(true)
	if err := decoder.Decode(v); err != nil || len(v.Facets) != facets || len(v.Measures) != measures {
		panic(fmt.Sprint("scope: the embedded vocabulary is broken: ", err))
	}
	v.index()
	return v
})

func (v *vocabulary) index() {
	known := map[string]*word{}
	each := func(list string, define func(*word)) {
		for phrase := range phrases(list) {
			if known[phrase] == nil {
				known[phrase] = new(word)
				v.words.Add(phrase, known[phrase])
			}
			define(known[phrase])
		}
	}
	for i, f := range v.Facets {
		for _, p := range f.Phrases {
			c := choice{i, f.set(p.Is + p.Likely), f.set(p.Also), p.Likely != ""}
			if i == shipType {
				p.Say += ";" + strings.ReplaceAll(p.Say+";", ";", "s;")
			}
			each(p.Say, func(w *word) { w.choices = append(w.choices, c) })
		}
	}
	for i, m := range v.Measures {
		each(m.Units, func(w *word) { w.unit |= 1 << i })
		each(m.NamedUnits, func(w *word) { w.namedUnit |= 1 << i })
		each(m.Names, func(w *word) { w.names |= 1 << i })
	}
	for _, b := range v.Bounds {
		each(b.Before, func(w *word) { w.bound = b.Is })
		for phrase := range phrases(b.After) {
			v.boundsAfter.Add(phrase, b.Is)
		}
	}
	for r, list := range map[role]string{notBefore: v.NotBefore, notAfter: v.NotAfter, outside: v.Outside, joiner: v.Joiners, verb: v.Verbs, definer: v.Definers, aside: v.Asides, recent: v.Recent.Say} {
		each(list, func(w *word) { w.role = r })
	}
}

func phrases(list string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for phrase := range strings.SplitSeq(list, ";") {
			if phrase = strings.TrimSpace(phrase); phrase != "" && !yield(phrase) {
				return
			}
		}
	}
}

func (f *facet) all() set { return 1<<len(f.Values) - 1 }

// set returns the values that a list of names of values and groups stands for.
func (f *facet) set(names string) (s set) {
	for name := range strings.FieldsSeq(names) {
		s |= f.named(name)
	}
	return s
}

func (f *facet) named(name string) set {
	for i, value := range f.Values {
		if value.Name == name {
			return 1 << i
		}
	}
	for _, group := range f.Groups {
		if group.Name == name {
			return f.set(group.Of)
		}
	}
	if name != "all" {
		panic("scope: the embedded vocabulary has no " + f.Name + " called " + name)
	}
	return f.all()
}
