package server

import (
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

// schemaOf describes a type as package wire writes it, with the doc tags of
// its fields. Nothing is a reference, since many tools and models follow none.
func schemaOf(t reflect.Type, files fileForm) *jsonschema.Schema {
	if special := specialSchema(t, files); special != nil {
		return special
	}
	switch t.Kind() {
	case reflect.Pointer:
		return schemaOf(t.Elem(), files)
	case reflect.Struct:
		return objectSchema(t, files)
	case reflect.Map:
		return &jsonschema.Schema{Type: "object", AdditionalProperties: schemaOf(t.Elem(), files)}
	case reflect.Slice, reflect.Array:
		return &jsonschema.Schema{Type: "array", Items: schemaOf(t.Elem(), files)}
	case reflect.String:
		return &jsonschema.Schema{Type: "string"}
	case reflect.Bool:
		return &jsonschema.Schema{Type: "boolean"}
	case reflect.Float32, reflect.Float64:
		return &jsonschema.Schema{Type: "number"}
	default:
		return &jsonschema.Schema{Type: "integer"}
	}
}

func objectSchema(t reflect.Type, files fileForm) *jsonschema.Schema {
	schema := &jsonschema.Schema{Type: "object", Properties: map[string]*jsonschema.Schema{}}
	for _, field := range api.Fields(t) {
		if t == reflect.TypeFor[api.File]() && field.Key == "path" && files != asDataOrPath {
			continue
		}
		property := schemaOf(field.Type, files)
		property.Description = field.Tag.Get("doc")
		for choice := range strings.FieldsSeq(field.Tag.Get("enum")) {
			property.Enum = append(property.Enum, choice)
		}
		schema.Properties[field.Key], schema.PropertyOrder = property, append(schema.PropertyOrder, field.Key)
		if !field.Optional {
			schema.Required = append(schema.Required, field.Key)
		}
	}
	return schema
}

// specialSchema is for the types whose kind does not say enough.
func specialSchema(t reflect.Type, files fileForm) *jsonschema.Schema {
	oneOf := func(choices ...any) *jsonschema.Schema { return &jsonschema.Schema{Type: "string", Enum: choices} }
	switch t {
	case reflect.TypeFor[[]byte]():
		return &jsonschema.Schema{Type: "string", ContentEncoding: "base64"}
	case reflect.TypeFor[ship.Value]():
		return &jsonschema.Schema{Types: []string{"string", "number", "boolean"}}
	case reflect.TypeFor[lang.Lang]():
		return oneOf(lang.Chinese, lang.English)
	case reflect.TypeFor[label.Edition]():
		return oneOf(label.Edition2011, label.Edition2025)
	case reflect.TypeFor[deadline.Strictness]():
		return oneOf(deadline.HardBar, deadline.SoftBar, deadline.Advisory)
	case reflect.TypeFor[api.File]():
		if files == asUpload {
			return &jsonschema.Schema{Type: "string", Format: "binary"}
		}
	}
	return nil
}
