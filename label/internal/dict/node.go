package dict

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/proviso/proviso/invalid"
)

// faults collects what is wrong with a file, so that one run names it all.
type faults []error

// node is a value of the file and the key that leads to it. Its methods note a
// wrong shape and return a zero value. A key that is absent has a nil Node.
type node struct {
	*yaml.Node
	key    string
	faults *faults
}

func (n node) exists() bool { return n.Node != nil }

func (n node) fail(format string, args ...any) {
	const most = 20
	reason := fmt.Sprintf(format, args...)
	if n.exists() && n.Line > 0 {
		reason += fmt.Sprintf(" (line %d)", n.Line)
	}
	if len(*n.faults) < most {
		*n.faults = append(*n.faults, invalid.Field(n.key, "%s", reason))
	}
}

func (n node) child(value *yaml.Node, step string) node {
	if value != nil && value.Kind == yaml.AliasNode {
		value = value.Alias
	}
	return node{value, strings.TrimPrefix(n.key+step, "."), n.faults}
}

func (n node) is(kind yaml.Kind) bool { return n.exists() && n.Kind == kind }

// get returns the value under a key of a mapping.
func (n node) get(name string) node {
	for i := 0; n.is(yaml.MappingNode) && i+1 < len(n.Content); i += 2 {
		if n.Content[i].Value == name {
			return n.child(n.Content[i+1], "."+name)
		}
	}
	return n.child(nil, "."+name)
}

// names returns the keys of a mapping.
func (n node) names() []string {
	if !n.is(yaml.MappingNode) {
		if n.exists() {
			n.fail("must be an object of names and values")
		}
		return nil
	}
	var names []string
	seen := map[string]bool{}
	for i := 0; i < len(n.Content); i += 2 {
		name := n.Content[i].Value
		if seen[name] {
			n.child(n.Content[i], "."+name).fail("is given twice")
		}
		names, seen[name] = append(names, name), true
	}
	return names
}

// allow refuses a mapping's keys other than those known.
func (n node) allow(known ...string) {
	for _, name := range n.names() {
		if !slices.Contains(known, name) {
			n.get(name).fail("no such key: use %s", strings.Join(known, ", "))
		}
	}
}

func (n node) items() []node {
	if !n.is(yaml.SequenceNode) {
		if n.exists() {
			n.fail("must be a list")
		}
		return nil
	}
	items := make([]node, len(n.Content))
	for i, item := range n.Content {
		items[i] = n.child(item, "["+strconv.Itoa(i)+"]")
	}
	return items
}

func (n node) isText() bool { return n.is(yaml.ScalarNode) && n.ShortTag() == "!!str" }

// text returns a string that is not blank.
func (n node) text() string {
	switch {
	case !n.exists():
		n.fail("is missing")
	case !n.isText():
		n.fail("must be a string; put a number or a date in quotes")
	case strings.TrimSpace(n.Value) == "":
		n.fail("is empty")
	default:
		return n.Value
	}
	return ""
}

func (n node) texts() []string {
	var texts []string
	for _, item := range n.items() {
		texts = append(texts, item.text())
	}
	return texts
}

// oneOf returns one of the choices, or "" if the key is absent.
func (n node) oneOf(choices ...string) string {
	if !n.exists() {
		return ""
	}
	if !n.is(yaml.ScalarNode) || !slices.Contains(choices, n.Value) {
		n.fail("%q is not one of %s", n.Value, strings.Join(choices, ", "))
		return ""
	}
	return n.Value
}

// number returns 0 if the key is absent.
func (n node) number() float64 {
	if !n.exists() {
		return 0
	}
	value, err := strconv.ParseFloat(n.Value, 64)
	if err != nil || n.isText() || !(value >= 0) || math.IsInf(value, 0) {
		n.fail("must be a number, 0 or more")
		return 0
	}
	return value
}

func (n node) boolean() bool {
	if !n.is(yaml.ScalarNode) || n.ShortTag() != "!!bool" {
		n.fail("must be true or false")
	}
	return strings.EqualFold(n.Value, "true")
}
