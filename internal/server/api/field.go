package api

import (
	"reflect"
	"slices"
	"strings"
)

// Field is a field of a request or a result, with its name in JSON.
type Field struct {
	reflect.StructField
	Key      string
	Optional bool
}

// Fields lists what JSON shows of a struct type. That includes the fields of
// an embedded struct, unless the outer one has a field of the same key.
func Fields(t reflect.Type) []Field {
	var all []Field
	for field := range t.Fields() {
		key, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		switch {
		case key == "" && field.Anonymous:
			for _, inner := range Fields(field.Type) {
				inner.Index = slices.Concat(field.Index, inner.Index)
				all = append(all, inner)
			}
		case key != "" && key != "-":
			all = append(all, Field{field, key, strings.Contains(options, "omit")})
		}
	}
	return slices.DeleteFunc(slices.Clone(all), func(f Field) bool {
		return slices.ContainsFunc(all, func(outer Field) bool { return outer.Key == f.Key && len(outer.Index) < len(f.Index) })
	})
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
