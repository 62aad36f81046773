package server

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/proviso/proviso/deadline"
	"github.com/proviso/proviso/internal/server/api"
	"github.com/proviso/proviso/label"
	"github.com/proviso/proviso/lang"
	"github.com/proviso/proviso/ship"
)

// fileForm is how a schema offers an [api.File].
type fileForm int

const (
	asUpload fileForm = iota
	asData
	asDataOrPath
)

// schemaOf describes a type, with the doc tags of its fields. Nothing is a
// reference, since many tools and models do not follow them.
func schemaOf(t reflect.Type, files fileForm) *jsonschema.Schema {
	schema, err := jsonschema.ForType(t, nil)
	if err != nil {
		panic(fmt.Sprintf("the schema of %v: %v", t, err)) // The tests describe every operation.
	}
	files.refine(schema, t)
	return schema
}

// refine says what the Go type alone does not: lists are never null, and objects may gain fields.
func (f fileForm) refine(schema *jsonschema.Schema, t reflect.Type) {
	if len(schema.Types) > 0 {
		schema.Type, schema.Types = schema.Types[len(schema.Types)-1], nil
	}
	schema.Enum = choices(t)
	switch {
	case t == reflect.TypeFor[[]byte]():
		*schema = jsonschema.Schema{Type: "string", ContentEncoding: "base64"}
	case t == reflect.TypeFor[ship.Value]():
		*schema = jsonschema.Schema{Types: []string{"string", "number", "boolean"}}
	case t == reflect.TypeFor[api.File]() && f == asUpload:
		*schema = jsonschema.Schema{Type: "string", Format: "binary"}
	case t.Kind() == reflect.Pointer:
		f.refine(schema, t.Elem())
	case t.Kind() == reflect.Slice || t.Kind() == reflect.Array:
		f.refine(schema.Items, t.Elem())
	case t.Kind() == reflect.Map:
		f.refine(schema.AdditionalProperties, t.Elem())
	case t.Kind() == reflect.Struct:
		f.refineFields(schema, t)
	}
}

func (f fileForm) refineFields(schema *jsonschema.Schema, t reflect.Type) {
	schema.AdditionalProperties, schema.PropertyOrder = nil, nil
	for _, field := range api.Fields(t) {
		if t == reflect.TypeFor[api.File]() && field.Key == "path" && f != asDataOrPath {
			delete(schema.Properties, field.Key)
			continue
		}
		property := schema.Properties[field.Key]
		f.refine(property, field.Type)
		property.Description, schema.PropertyOrder = field.Tag.Get("doc"), append(schema.PropertyOrder, field.Key)
		for choice := range strings.FieldsSeq(field.Tag.Get("enum")) {
			property.Enum = append(property.Enum, choice)
		}
	}
}

// choices lists the values of a type that has only a few.
func choices(t reflect.Type) []any {
	switch t {
	case reflect.TypeFor[lang.Lang]():
		return []any{lang.Chinese, lang.English}
	case reflect.TypeFor[label.Edition]():
		return []any{label.Edition2011, label.Edition2025}
	case reflect.TypeFor[deadline.Strictness]():
		return []any{deadline.HardBar, deadline.SoftBar, deadline.Advisory}
	}
	return nil
}
