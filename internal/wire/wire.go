// Package wire reads and writes JSON the same way on every interface.
package wire

import (
	"bytes"
	"errors"
	"io"
	"reflect"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/proviso/proviso/invalid"
)

// Decode reads one JSON value into target. A fault is an *invalid.Error that names the field.
func Decode(data []byte, target any, options ...json.Options) error {
	err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), target, options...)
	if err == nil {
		return nil
	}
	return Explain(err, data)
}

// Explain turns an error from reading data into an *invalid.Error that names the field.
func Explain(err error, data []byte) error {
	if own, ok := errors.AsType[*invalid.Error](err); ok {
		return own
	}
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		if !bytes.Contains(data, []byte("\n")) { // "line 1" would mislead in a file of one request a line
			return invalid.Field(fieldPath(syntax.JSONPointer), "not valid JSON: %v", syntax.Err)
		}
		line := 1 + bytes.Count(data[:min(int(syntax.ByteOffset), len(data))], []byte("\n"))
		return invalid.Field(fieldPath(syntax.JSONPointer), "not valid JSON at line %d: %v", line, syntax.Err)
	}
	semantic, ok := errors.AsType[*json.SemanticError](err)
	switch {
	case !ok:
		return invalid.Input("not valid JSON: %v", err)
	case errors.Is(err, json.ErrUnknownName):
		return invalid.Field(fieldPath(semantic.JSONPointer), "no such field")
	case semantic.Err != nil && !errors.Is(err, strconv.ErrSyntax) || semantic.GoType == nil:
		return invalid.Field(fieldPath(semantic.JSONPointer), "%v", semantic.Err)
	}
	return invalid.Field(fieldPath(semantic.JSONPointer), "must be %s", kindName(semantic.GoType))
}

// fieldPath writes "/blocks/2/text_raw" as "blocks[2].text_raw".
func fieldPath(pointer jsontext.Pointer) string {
	const longest = 200
	var path strings.Builder
	for token := range pointer.Tokens() {
		if path.Len() > longest {
			path.WriteString("…")
			break
		}
		if _, err := strconv.Atoi(token); err == nil {
			path.WriteString("[" + token + "]")
		} else {
			path.WriteString("." + token)
		}
	}
	return strings.TrimPrefix(path.String(), ".")
}

func kindName(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Pointer:
		return kindName(t.Elem())
	case reflect.String:
		return "a string"
	case reflect.Bool:
		return "true or false"
	case reflect.Slice, reflect.Array:
		return "an array"
	case reflect.Struct, reflect.Map:
		return "a JSON object"
	case reflect.Float32, reflect.Float64:
		return "a number"
	default:
		return "a whole number"
	}
}

// Encode writes value on one line. Equal values give equal bytes.
func Encode(w io.Writer, value any, options ...json.Options) error {
	if err := json.MarshalWrite(w, value, json.Deterministic(true), json.JoinOptions(options...)); err != nil {
		return err
	}
	_, err := io.WriteString(w, "\n")
	return err
}

// EncodeIndented is Encode for people to read.
func EncodeIndented(w io.Writer, value any) error {
	return Encode(w, value, jsontext.WithIndent("  "))
}
