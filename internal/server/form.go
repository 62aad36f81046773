package server

import (
	"bytes"
	"errors"
	"io"
	"maps"
	"mime/multipart"
	"net/url"
	"reflect"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/proviso/proviso/internal/server/api"
	"github.com/proviso/proviso/invalid"
)

const maxFormParts = 1000

// form gathers named values into the JSON of a request, so that one decoder checks every request.
type form struct {
	operation api.Operation
	members   map[string]jsontext.Value
	uploads   []upload
}

type upload struct {
	field api.Field
	file  api.File
}

func newForm(operation api.Operation) *form {
	return &form{operation: operation, members: map[string]jsontext.Value{}}
}

func decodeQuery(operation api.Operation, query url.Values) (any, error) {
	f := newForm(operation)
	for _, key := range slices.Sorted(maps.Keys(query)) {
		for _, value := range query[key] {
			if err := f.add(key, "", []byte(value)); err != nil {
				return nil, err
			}
		}
	}
	return f.decode()
}

// decodeMultipart goes part by part, since Request.ParseMultipartForm would put large files on disk.
func decodeMultipart(operation api.Operation, body []byte, boundary string) (any, error) {
	f, parts := newForm(operation), multipart.NewReader(bytes.NewReader(body), boundary)
	for range maxFormParts + 1 {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // A wrapped EOF is a form that broke off.
			return f.decode()
		}
		var content []byte
		if err == nil {
			content, err = io.ReadAll(part)
		}
		if err != nil {
			return nil, invalid.Input("not a valid multipart form: %v", err)
		}
		if err := f.add(part.FormName(), validText(part.FileName()), content); err != nil {
			return nil, err
		}
	}
	return nil, invalid.Input("the form has more than %d parts, which is the limit", maxFormParts)
}

// add takes a file for a field of files, text for a string, and JSON for any
// other field. Forms send what was left blank, so an empty value is none.
func (f *form) add(key, fileName string, content []byte) error {
	field, ok := api.FieldNamed(f.operation.Request, key)
	switch {
	case !ok:
		return invalid.Field(key, "no such field")
	case len(content) == 0 && fileName == "":
		return nil
	case field.HoldsFiles() && fileName == "":
		return invalid.Field(key, "must be a file with its name, as in curl -F %s=@NAME", key)
	case field.HoldsFiles():
		f.uploads = append(f.uploads, upload{field, api.File{Name: fileName, Data: content}})
		return nil
	case f.members[key] != nil:
		return invalid.Field(key, "is given twice")
	}
	value, err := asJSON(field.Type, bytes.TrimPrefix(content, []byte("\ufeff")))
	if err != nil {
		return invalid.Field(key, "%v", err)
	}
	f.members[key] = value
	return nil
}

func asJSON(t reflect.Type, content []byte) (jsontext.Value, error) {
	switch {
	case t.Kind() == reflect.String || t == reflect.TypeFor[[]byte]():
		quoted, err := jsontext.AppendQuote(nil, content)
		if err != nil {
			return nil, errors.New("is not UTF-8")
		}
		return quoted, nil
	case t.Kind() == reflect.Bool:
		content = []byte(strings.ToLower(string(content))) // Python writes True.
	}
	if !jsontext.Value(content).IsValid() {
		return nil, errors.New("must be written as JSON")
	}
	return content, nil
}

func (f *form) decode() (any, error) {
	data, err := json.Marshal(f.members, json.Deterministic(true))
	if err != nil {
		return nil, invalid.Input("not valid JSON: %v", err)
	}
	request, err := f.operation.Decode(data)
	for i := 0; err == nil && i < len(f.uploads); i++ {
		err = f.uploads[i].field.Attach(request, f.uploads[i].file)
	}
	return request, err
}
