package api

import (
	"reflect"
	"slices"
	"strings"
)

// Field is a field of a request or a result, with its name in JSON.
type Field struct {
	reflect.StructField
	Key string
}

// Fields lists what JSON shows of a struct type, with the fields of embedded structs.
func Fields(t reflect.Type) []Field {
	var fields []Field
	for _, field := range reflect.VisibleFields(t) {
		if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "" && key != "-" {
			fields = append(fields, Field{field, key})
		}
	}
	return fields
}

// FieldNamed returns the field of a struct type that JSON calls key.
func FieldNamed(t reflect.Type, key string) (Field, bool) {
	fields := Fields(t)
	if i := slices.IndexFunc(fields, func(f Field) bool { return f.Key == key }); i >= 0 {
		return fields[i], true
	}
	return Field{}, false
}

// HoldsFiles reports whether the field is a [File] or a list of them.
func (f Field) HoldsFiles() bool {
	return f.Type == reflect.TypeFor[File]() || f.Type == reflect.TypeFor[[]File]()
}

// in returns a pointer to the field of a decoded request.
func (f Field) in(request any) any {
	return reflect.ValueOf(request).Elem().FieldByIndex(f.Index).Addr().Interface()
}
