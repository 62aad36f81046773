package input

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/proviso/proviso/internal/wire"
	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/label"
)

// openJSON reads a request, several of them in a list or one to a line, or an OCR engine's output.
func openJSON(name, source string) (content, error) {
	values, err := split(unfenced(source))
	if err != nil {
		return content{}, err
	}
	if len(values) == 0 {
		return content{}, invalid.Input("the file is empty")
	}
	if entries := elements(values[0]); len(values) == 1 && len(entries) > 0 && isRequest(entries[0]) {
		values = entries
	}
	if !isRequest(values[0]) {
		panels, err := readOCR(values)
		return content{panels: panels}, err
	}
	labels := make([]Label, len(values))
	for i, value := range values {
		labels[i].Name = fmt.Sprintf("%s #%d", name, i+1)
		labels[i].Request, labels[i].Err = label.ParseRequest(value)
	}
	if len(labels) == 1 {
		labels[0].Name, err = name, labels[0].Err
	}
	return content{labels: labels}, err
}

// unfenced removes the code fence in which a language model often returns its blocks.
func unfenced(source string) string {
	inner, opened := strings.CutPrefix(strings.TrimSpace(source), "```")
	inner, closed := strings.CutSuffix(inner, "```")
	if !opened || !closed {
		return source
	}
	return strings.TrimPrefix(inner, "json")
}

// split returns the JSON values that follow one another in source.
func split(source string) ([]jsontext.Value, error) {
	var values []jsontext.Value
	decoder := jsontext.NewDecoder(strings.NewReader(source), jsontext.AllowDuplicateNames(true))
	for {
		value, err := decoder.ReadValue()
		if errors.Is(err, io.EOF) {
			return values, nil
		}
		if err != nil {
			return nil, wire.Explain(err, []byte(source))
		}
		values = append(values, value.Clone())
	}
}

// elements returns those of an array, or nil for any other value.
func elements(value jsontext.Value) (all []jsontext.Value) {
	if value.Kind() != '[' || wire.Decode(value, &all, jsontext.AllowDuplicateNames(true)) != nil {
		return nil
	}
	return all
}

// isRequest tells the block format from OCR output, whose entries may also have a "text".
func isRequest(value jsontext.Value) bool {
	var keys map[string]jsontext.Value
	if value.Kind() != '{' || wire.Decode(value, &keys, jsontext.AllowDuplicateNames(true)) != nil {
		return false
	}
	return keys["raw_text_lines"] != nil || keys["blocks"] != nil || keys["text"] != nil && keys["text_region"] == nil
}
