package fact

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/proviso/proviso/lang"
)

// Kind is the type of a fact's values.
type Kind string

// The kinds of fact.
const (
	Choice Kind = "choice"
	Flag   Kind = "flag"
	Count  Kind = "count"
	Number Kind = "number"
	Date   Kind = "date"
)

// About says what a fact describes, and so how long it lasts in a conversation.
type About string

// A fact about the ship outlives the topic; the others do not.
const (
	Ship     About = "ship"
	Question About = ""
	Space    About = "space"
)

// Fact is one named thing that rules may depend on.
type Fact struct {
	Name  string    `yaml:"name"`
	Kind  Kind      `yaml:"kind"`
	About About     `yaml:"about"`
	Label lang.Text `yaml:",inline"`
	// Unit names the unit of a number, as the vocabulary does.
	Unit string `yaml:"unit"`
	// Usual is true if a figure in the unit means this fact unless the text or the topic says otherwise.
	Usual bool `yaml:"usual"`
	// Ceiling is true if the fact's limits read "not more than", so that 36人以上 leaves 36 out.
	Ceiling bool `yaml:"ceiling"`
	// Signed allows values below zero.
	Signed  bool     `yaml:"signed"`
	Options []Option `yaml:"options"`
	// Offer lists the options to put before someone who is asked; all plain ones if it is empty.
	Offer []string `yaml:"offer"`
	// OnlyFor is what must be known before the fact is worth asking for.
	OnlyFor Written `yaml:"only_for"`
	// Follows names a date that cannot be later than this one.
	Follows string `yaml:"follows"`
	// DerivedBy names the topic that works the fact out from others.
	DerivedBy string `yaml:"derived_by"`

	leaves  uint64
	onlyFor Values
}

// Option is a value of a choice, or with Of a name for several.
type Option struct {
	Name  string    `yaml:"name"`
	Label lang.Text `yaml:",inline"`
	Of    string    `yaml:"of"`

	set Set
}

// Chosen reports whether f takes options and not numbers.
func (f *Fact) Chosen() bool { return f.Kind == Choice || f.Kind == Flag }

// Relevant reports whether known makes f worth asking for.
func (f *Fact) Relevant(known Values) bool { return known.Satisfy(f.onlyFor) }

// AskedAs returns f, or the fact that must be settled before f is worth asking for.
func (f *Fact) AskedAs(known Values) *Fact {
	if open := known.Open(f.onlyFor); len(open) > 0 && known.Allow(f.onlyFor) {
		return open[0].Fact
	}
	return f
}

// Offered returns the options to offer, as sets.
func (f *Fact) Offered() []Set {
	var sets []Set
	for _, o := range f.Options {
		if len(f.Offer) == 0 && o.Of == "" || slices.Contains(f.Offer, o.Name) {
			sets = append(sets, o.set)
		}
	}
	return sets
}

func (f *Fact) prepare() error {
	switch f.Kind {
	case Flag:
		f.Options = []Option{{Name: "yes", Label: lang.Text{EN: "yes", ZH: "是"}}, {Name: "no", Label: lang.Text{EN: "no", ZH: "否"}}}
	case Choice, Count, Number, Date:
	default:
		return fmt.Errorf("kind %q is not choice, flag, count, number or date", f.Kind)
	}
	if f.Label.EN == "" || f.Label.ZH == "" {
		return fmt.Errorf("it needs a label in en and zh")
	}
	if f.Chosen() == (len(f.Options) == 0) || len(f.Options) > 64 {
		return fmt.Errorf("a choice has 1 to 64 options, and other kinds have none")
	}
	for i := range f.Options {
		if o := &f.Options[i]; o.Of == "" {
			o.set = choice(1 << i)
			f.leaves |= 1 << i
		}
	}
	for i := range f.Options {
		if o := &f.Options[i]; o.Of != "" {
			var err error
			if o.set, err = f.Parse(o.Of); err != nil {
				return err
			}
		}
	}
	return nil
}

// Schema is the facts of a rulebook, in the order in which they are asked for.
type Schema struct {
	Facts  []*Fact
	byName map[string]*Fact
}

// Add checks facts and adds them to the schema.
func (s *Schema) Add(facts []*Fact) error {
	if s.byName == nil {
		s.byName = make(map[string]*Fact, len(facts))
	}
	for _, f := range facts {
		if f == nil || f.Name == "" {
			return fmt.Errorf("a fact has no name")
		}
		if err := s.add(f); err != nil {
			return fmt.Errorf("fact %s: %w", f.Name, err)
		}
	}
	return nil
}

func (s *Schema) add(f *Fact) (err error) {
	if s.byName[f.Name] != nil {
		return fmt.Errorf("the name is taken")
	}
	if err := f.prepare(); err != nil {
		return err
	}
	if f.Follows != "" && s.byName[f.Follows] == nil {
		return fmt.Errorf("it follows %s, which is not declared before it", f.Follows)
	}
	if f.onlyFor, err = s.Compile(f.OnlyFor); err != nil {
		return err
	}
	s.byName[f.Name] = f
	s.Facts = append(s.Facts, f)
	return nil
}

// Fact returns the fact of that name, or nil.
func (s *Schema) Fact(name string) *Fact { return s.byName[name] }

// Value reads the written value of a named fact.
func (s *Schema) Value(name, written string) (Value, error) {
	f := s.byName[name]
	if f == nil {
		return Value{}, fmt.Errorf("no fact is called %q", name)
	}
	set, err := f.Parse(written)
	return Value{f, set}, err
}

// Written is facts and their values as a rule file has them, in their order.
type Written struct {
	Line  int
	pairs []string
}

// UnmarshalYAML keeps each value as it is written, so that 0.10 and 2016 stay text.
func (w *Written) UnmarshalYAML(node *yaml.Node) error {
	w.Line = node.Line
	if node.Kind != yaml.MappingNode {
		return fmt.Errorf("line %d: write conditions as {fact: value, ...}", node.Line)
	}
	for _, item := range node.Content {
		if item.Kind != yaml.ScalarNode {
			return fmt.Errorf("line %d: write several options as a|b", item.Line)
		}
		w.pairs = append(w.pairs, item.Value)
	}
	return nil
}

// Compile reads written facts.
func (s *Schema) Compile(w Written) (Values, error) {
	var values Values
	for pair := range slices.Chunk(w.pairs, 2) {
		v, err := s.Value(pair[0], pair[1])
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", w.Line, err)
		}
		values = append(values, v)
	}
	return values, nil
}

// Imply adds to known what the order of dates implies: a ship delivered in
// 2004 was not constructed later.
func (s *Schema) Imply(known Values) Values {
	for _, f := range s.Facts {
		if f.Follows != "" && known.Has(s.byName[f.Follows]) {
			known, _ = known.Narrow(Value{f, f.Compare(AtLeast, known.Get(s.byName[f.Follows]))})
		}
	}
	for _, f := range slices.Backward(s.Facts) {
		if f.Follows != "" && known.Has(f) {
			known, _ = known.Narrow(Value{s.byName[f.Follows], f.Compare(AtMost, known.Get(f))})
		}
	}
	return known
}

func (f *Fact) optionNames() string {
	names := make([]string, len(f.Options))
	for i, o := range f.Options {
		names[i] = o.Name
	}
	return strings.Join(names, ", ")
}
