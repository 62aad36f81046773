package dict

import (
	"errors"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"go.yaml.in/yaml/v3"

	"github.com/proviso/proviso/internal/wire"
	"github.com/proviso/proviso/invalid"
)

// parse reads JSON or YAML, and takes the dictionary out of the wrappers that
// Dify puts around it: "output", "code_returns", or a string that holds JSON.
func parse(source string) (*yaml.Node, error) {
	const mostWrappers = 5
	tree, err := parseSyntax(source)
	for i := 0; err == nil && i < mostWrappers; i++ {
		root := node{Node: tree}
		switch {
		case root.isText() && strings.HasPrefix(strings.TrimSpace(tree.Value), "{"):
			tree, err = parseSyntax(tree.Value)
		case root.get("intents").exists():
			return tree, nil
		case root.get("code_returns").exists():
			tree = root.get("code_returns").Node
		case root.get("output").exists():
			tree = root.get("output").Node
		}
	}
	return tree, err
}

func parseSyntax(source string) (*yaml.Node, error) {
	// JSON is nearly YAML, but its tabs and escapes are not, and its errors can be plainer.
	if start := strings.TrimSpace(source); strings.HasPrefix(start, "{") || strings.HasPrefix(start, `"{`) {
		if err := wire.Decode([]byte(source), new(jsontext.Value)); err != nil {
			return nil, err
		}
		reader := jsonReader{Decoder: jsontext.NewDecoder(strings.NewReader(source)), source: source, line: 1}
		return reader.node()
	}
	var file yaml.Node
	if err := yaml.Unmarshal([]byte(source), &file); err != nil {
		return nil, invalid.Input("not valid YAML or JSON: %s", strings.TrimPrefix(err.Error(), "yaml: "))
	}
	if len(file.Content) == 0 {
		return nil, invalid.Input("the dictionary is empty")
	}
	return file.Content[0], nil
}

// jsonReader gives JSON the tree that YAML has, line numbers included.
type jsonReader struct {
	*jsontext.Decoder
	source       string
	offset, line int
}

func (r *jsonReader) node() (*yaml.Node, error) {
	token, err := r.ReadToken()
	if err != nil {
		return nil, err
	}
	end := int(r.InputOffset())
	r.offset, r.line = end, r.line+strings.Count(r.source[r.offset:end], "\n")
	n := &yaml.Node{Kind: yaml.ScalarNode, Line: r.line}
	switch token.Kind() {
	case '"':
		n.Value, n.Tag = token.String(), "!!str"
		return n, nil
	case '{':
		n.Kind = yaml.MappingNode
	case '[':
		n.Kind = yaml.SequenceNode
	default:
		n.Value = token.String()
		return n, nil
	}
	for r.PeekKind() != '}' && r.PeekKind() != ']' {
		child, err := r.node()
		if err != nil {
			return nil, err
		}
		n.Content = append(n.Content, child)
	}
	_, err = r.ReadToken()
	return n, err
}

// BuiltinJSON returns the built-in dictionary as JSON, in the order of its file.
func BuiltinJSON() ([]byte, error) {
	var out strings.Builder
	err := writeJSON(jsontext.NewEncoder(&out, jsontext.WithIndent("  ")), builtinTree())
	return []byte(out.String()), err
}

func writeJSON(out *jsontext.Encoder, n *yaml.Node) error {
	opening, closing := jsontext.BeginArray, jsontext.EndArray
	switch {
	case n.Kind == yaml.MappingNode:
		opening, closing = jsontext.BeginObject, jsontext.EndObject
	case n.ShortTag() == "!!str":
		return out.WriteToken(jsontext.String(n.Value))
	case n.Kind == yaml.ScalarNode:
		return out.WriteValue(jsontext.Value(n.Value))
	}
	err := out.WriteToken(opening)
	for _, child := range n.Content {
		err = errors.Join(err, writeJSON(out, child))
	}
	return errors.Join(err, out.WriteToken(closing))
}
