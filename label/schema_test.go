package label_test

import (
	"io/fs"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/google/jsonschema-go/jsonschema"
	"go.yaml.in/yaml/v3"

	"github.com/proviso/proviso/label"
)

// validator returns a function that validates JSON against the named schema.
func validator(t *testing.T, name string) func(data []byte) error {
	t.Helper()
	var schema jsonschema.Schema
	source, err := fs.ReadFile(label.Schemas(), name+".schema.json")
	if err == nil {
		err = schema.UnmarshalJSON(source)
	}
	if err != nil {
		t.Fatal(err)
	}
	resolved, err := schema.Resolve(nil)
	if err != nil {
		t.Fatal(err)
	}
	return func(data []byte) error {
		var value any
		if err := json.Unmarshal(data, &value); err != nil {
			t.Fatal(err)
		}
		return resolved.Validate(value)
	}
}

func TestRealInputsAndOutputsMeetTheSchemas(t *testing.T) {
	input, output := validator(t, "input"), validator(t, "output")
	for _, c := range loadCases(t) {
		if err := input(c.Input); err != nil {
			t.Errorf("%s: %v", c.ID, err)
		}
		if err := output(encoded(t, c.request(t))); err != nil {
			t.Errorf("%s: %v", c.ID, err)
		}
	}
	arranged, _ := label.Builtin().Arrange(label.Panel{OCR: true, Pieces: []label.Piece{{Text: "海苔米饼", Box: label.Box{W: 9, H: 2}}}})
	if data, _ := json.Marshal(arranged); input(data) != nil {
		t.Errorf("%s: %v", data, input(data))
	}
	spoilt := strings.Replace(string(encoded(t, arranged)), `"risk_logic"`, `"remedy":"x","risk_logic"`, 1)
	if input([]byte(`{"blocks":[{"block_id":"1","text_raw":""}]}`)) == nil || output([]byte(spoilt)) == nil {
		t.Error("a schema accepts what it must refuse")
	}
}

func TestDictionariesMeetTheSchema(t *testing.T) {
	validate := validator(t, "dictionary")
	fromYAML := func(source string) []byte {
		var value any
		if err := yaml.Unmarshal([]byte(source), &value); err != nil {
			t.Fatal(err)
		}
		data, _ := json.Marshal(value)
		return data
	}
	builtin, _ := label.BuiltinJSON()
	for _, data := range [][]byte{builtin, []byte(listShape), fromYAML(objectShape), fromYAML(ownChecks)} {
		if err := validate(data); err != nil {
			t.Error(err)
		}
	}
	if validate(fromYAML(strings.Replace(objectShape, "IGNORECASE", "VERBOSE", 1))) == nil {
		t.Error("an unknown flag is accepted")
	}
}
