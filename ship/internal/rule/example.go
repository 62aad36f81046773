package rule

import (
	"fmt"
	"slices"
	"strings"

	"github.com/proviso/proviso/ship/internal/fact"
)

// Example is facts with the answer that they must get.
type Example struct {
	Given fact.Values
	// Want is a value, an outcome, a row's id, a derived value, a reason for
	// not being covered, "in_scope", or "needs" and a fact.
	Want string
}

// ParseExample reads "ship_type=cargo length=99.9/100 -> 8 / 10", which is two
// examples, one on each side of a boundary.
func ParseExample(schema *fact.Schema, line string) ([]Example, error) {
	given, wanted, found := strings.Cut(line, "->")
	if !found {
		return nil, fmt.Errorf("write it as fact=value ... -> answer")
	}
	var examples []Example
	for side, want := range strings.Split(wanted, "/") {
		example := Example{Want: strings.TrimSpace(want)}
		for pair := range strings.FieldsSeq(given) {
			name, written, _ := strings.Cut(pair, "=")
			sides := strings.Split(written, "/")
			v, err := schema.Value(name, sides[min(side, len(sides)-1)])
			if err != nil {
				return nil, err
			}
			example.Given = append(example.Given, v)
		}
		examples = append(examples, example)
	}
	return examples, nil
}

// RunExamples reports the first of the topic's examples that does not hold.
func (t *Topic) RunExamples(schema *fact.Schema) error {
	for _, line := range t.Examples {
		examples, err := ParseExample(schema, line)
		if err != nil {
			return fmt.Errorf("topic %s: example %q: %w", t.ID, line, err)
		}
		for _, example := range examples {
			if got := t.summarise(schema.Imply(example.Given)); !slices.Contains(got, example.Want) {
				return fmt.Errorf("topic %s: example %q: got %s, want %s", t.ID, line, strings.Join(got, ", "), example.Want)
			}
		}
	}
	return nil
}

// summarise returns each name by which an example may call the result.
func (t *Topic) summarise(known fact.Values) []string {
	if t.Presumes.EN != "" {
		if excluded, ok := exclusion([]*Topic{t}, known); ok {
			return excluded.summary()
		}
		return []string{"in_scope"}
	}
	return t.Evaluate(known).summary()
}

func (e Evaluation) summary() []string {
	var names []string
	for _, f := range e.Missing {
		names = append(names, "needs "+f.Name)
	}
	if names != nil {
		return names
	}
	r := e.Branches[0].Rule
	if r == nil {
		return []string{"no_rule"}
	}
	names = []string{r.ID, r.Outcome, r.NotCovered}
	if n := r.Figure(e.Branches[0].Known); finite(n) {
		names = append(names, r.Topic.Format(n))
	}
	for _, v := range r.Derives {
		names = append(names, v.String())
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}
