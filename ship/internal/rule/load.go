package rule

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/proviso/proviso/ship/internal/fact"
)

// Decode reads YAML into a typed value and refuses keys that it has no field for.
func Decode[T any](source string) (*T, error) {
	decoder := yaml.NewDecoder(strings.NewReader(source))
	decoder.KnownFields(true)
	value := new(T)
	if err := decoder.Decode(value); err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	return value, nil
}

// Context is what a file's rules may refer to.
type Context struct {
	Schema *fact.Schema
	// Shared is the file whose topics and assumptions every file may use.
	Shared *File
	// Table returns the table of figures that a formula calls.
	Table func(name string) (*Table, error)
}

// Compile checks the file and readies its topics. A topic may build on those
// before it and on the shared ones, so none can depend on itself.
func (f *File) Compile(c Context) error {
	if f.Edition.EN == "" || f.Edition.ZH == "" || f.Source == "" {
		return errors.New("say what the rules rest on: edition (en and zh) and source")
	}
	for _, name := range slices.Sorted(maps.Keys(f.Assumptions)) {
		if err := f.Assumptions[name].compile(c.Schema); err != nil {
			return fmt.Errorf("assumption %s: %w", name, err)
		}
	}
	for i, t := range f.Topics {
		if t == nil || t.ID == "" {
			return fmt.Errorf("topic %d has no id", i+1)
		}
		t.File = f
		if err := (compiler{c, t, f.Topics[:i]}).compile(); err != nil {
			return fmt.Errorf("topic %s: %w", t.ID, err)
		}
	}
	return nil
}

func (a *Assumption) compile(schema *fact.Schema) (err error) {
	if a == nil {
		return errors.New("it is empty")
	}
	if a.when, err = schema.Compile(a.When); err != nil {
		return err
	}
	a.that, err = schema.Compile(a.That)
	return err
}

// compiler readies one topic.
type compiler struct {
	Context
	topic   *Topic
	earlier []*Topic
}

func (c compiler) compile() error {
	t := c.topic
	if t.Title.EN == "" || t.Title.ZH == "" || len(t.Cite) == 0 || len(t.Rules) == 0 {
		return errors.New("it needs a title (en and zh), cite and rules")
	}
	t.Cues, t.Hints = termSets(t.AskedBy), termSets(t.HintedBy)
	t.consults, t.derivers = map[*fact.Fact]bool{}, map[*fact.Fact]*Topic{}
	if err := errors.Join(c.linkScopes(), c.linkAssumptions(), c.linkFigures()); err != nil {
		return err
	}
	for i, r := range slices.Concat(t.Rules, t.Notes) {
		if err := c.compileRule(r, i); err != nil {
			return fmt.Errorf("row %d: %w", i+1, err)
		}
	}
	return checkOverlaps(t.Rules)
}

func termSets(written []string) [][]string {
	sets := make([][]string, len(written))
	for i, terms := range written {
		sets[i] = strings.Fields(terms)
	}
	return sets
}

// build makes the topic depend on another.
func (c compiler) build(id string) (*Topic, error) {
	for _, t := range slices.Concat(c.earlier, c.Shared.Topics) {
		if t != nil && t.ID == id && t != c.topic && t.consults != nil {
			maps.Copy(c.topic.consults, t.consults)
			return t, nil
		}
	}
	return nil, fmt.Errorf("no topic %q is declared before it", id)
}

func (c compiler) linkScopes() error {
	for _, id := range c.topic.Scope {
		scope, err := c.build(id)
		if err != nil {
			return err
		}
		c.topic.scopes = append(c.topic.scopes, scope)
	}
	return nil
}

func (c compiler) linkAssumptions() error {
	for _, name := range c.topic.Assume {
		a := c.topic.File.Assumptions[name]
		if a == nil {
			a = c.Shared.Assumptions[name]
		}
		if a == nil {
			return fmt.Errorf("no assumption is called %q", name)
		}
		c.topic.assumptions = append(c.topic.assumptions, a)
		for _, v := range a.when {
			c.topic.consults[v.Fact] = true
		}
	}
	return nil
}

func (c compiler) linkFigures() error {
	t := c.topic
	names := slices.Concat(slices.Collect(maps.Values(t.Takes))...)
	if name := t.AtLeast + t.AtMost; name != "" {
		t.judged = c.Schema.Fact(name)
		t.consults[t.judged] = true
		names = append(names, name)
	}
	for _, name := range slices.Concat(t.UnlessStated, t.AskFirst) {
		if c.Schema.Fact(name) == nil {
			return fmt.Errorf("no fact is called %q", name)
		}
	}
	for _, name := range names {
		if f := c.Schema.Fact(name); f == nil || f.Chosen() {
			return fmt.Errorf("%q is not a fact with a figure", name)
		}
	}
	return nil
}

func (c compiler) compileRule(r *Rule, index int) (err error) {
	if err := r.check(); err != nil {
		return err
	}
	r.Topic = c.topic
	if err := c.compileConditions(r); err != nil {
		return err
	}
	if r.Derives, err = c.Schema.Compile(r.Sets); err != nil {
		return err
	}
	if r.Value != "" {
		if r.value, err = c.compileFormula(r.Value); err != nil {
			return err
		}
	}
	r.answer = r.ID + r.Value + r.Outcome + r.NotCovered
	for _, v := range r.Derives {
		r.answer += v.String()
	}
	if r.answer == "" {
		r.answer = "row " + strconv.Itoa(index)
	}
	if r.en, err = c.compileTemplate(r.Text.EN); err != nil {
		return err
	}
	r.zh, err = c.compileTemplate(r.Text.ZH)
	return err
}

func (r *Rule) check() error {
	switch {
	case r == nil:
		return errors.New("it is empty")
	case (r.Text.EN == "") != (r.Text.ZH == "") || r.Text.EN == "" && r.Sets.Line == 0:
		return errors.New("it needs a text in en and zh")
	case r.Otherwise && len(r.When) > 0:
		return errors.New("it has both when and otherwise")
	case !slices.Contains([]string{"", "required", "not_required", "allowed", "prohibited"}, r.Outcome):
		return fmt.Errorf("outcome %q is not required, not_required, allowed or prohibited", r.Outcome)
	case !slices.Contains([]string{"", "out_of_scope", "no_rule"}, r.NotCovered):
		return fmt.Errorf("not_covered %q is not out_of_scope or no_rule", r.NotCovered)
	case !slices.Contains([]string{"", "one_source", "recalled"}, r.Confidence):
		return fmt.Errorf("confidence %q is not one_source or recalled", r.Confidence)
	}
	return nil
}

func (c compiler) compileConditions(r *Rule) error {
	if len(r.When) == 0 && !r.Otherwise {
		r.Conditions = []fact.Values{nil}
	}
	for _, written := range r.When {
		conditions, err := c.Schema.Compile(written)
		if err != nil {
			return err
		}
		r.Conditions = append(r.Conditions, conditions)
		for _, v := range conditions {
			c.topic.consults[v.Fact] = true
			if v.Fact.DerivedBy != "" && c.topic.derivers[v.Fact] == nil {
				if c.topic.derivers[v.Fact], err = c.build(v.Fact.DerivedBy); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// checkOverlaps refuses two rows that can both apply and do not agree, so that
// the order of rows never hides a conflict.
func checkOverlaps(rules []*Rule) error {
	for i, a := range rules {
		for j, b := range rules[:i] {
			if a.answer != b.answer && overlap(a, b) {
				return fmt.Errorf("rows %d%s and %d%s can both apply, with different answers", j+1, b.place(), i+1, a.place())
			}
		}
	}
	return nil
}

func overlap(a, b *Rule) bool {
	return a.Otherwise && b.Otherwise || slices.ContainsFunc(a.Conditions, func(conditions fact.Values) bool {
		return slices.ContainsFunc(b.Conditions, conditions.Allow)
	})
}

func (r *Rule) place() string {
	if len(r.When) == 0 {
		return ""
	}
	return fmt.Sprintf(" (line %d)", r.When[0].Line)
}
