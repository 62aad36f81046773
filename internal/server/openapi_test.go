package server_test

import (
	"encoding/json"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/proviso/proviso/library"
)

type openAPIBody struct {
	Content map[string]struct{ Schema *jsonschema.Schema }
}

type openAPIDocument struct {
	Servers []struct{ URL string }
	Paths   map[string]map[string]struct {
		OperationID string
		RequestBody openAPIBody
		Responses   map[string]openAPIBody
	}
	Components struct{ Responses map[string]openAPIBody }
}

func (r running) openAPI() (document openAPIDocument) {
	check(r.t, json.Unmarshal(r.get("/openapi.json").want(http.StatusOK).body, &document))
	return document
}

// conforms also fails on a field that the schema does not name.
func conforms(t *testing.T, schema *jsonschema.Schema, content []byte) {
	t.Helper()
	var closeObjects func(*jsonschema.Schema)
	closeObjects = func(s *jsonschema.Schema) {
		if s.Items != nil {
			closeObjects(s.Items)
		}
		for _, property := range s.Properties {
			s.AdditionalProperties = &jsonschema.Schema{Not: &jsonschema.Schema{}}
			closeObjects(property)
		}
	}
	closeObjects(schema)
	resolved, err := schema.Resolve(nil)
	check(t, err)
	var value any
	check(t, json.Unmarshal(content, &value))
	check(t, resolved.Validate(value))
}

func TestEveryResultConformsToItsSchema(t *testing.T) {
	s := start(t)
	document := s.openAPI()
	asked := func(path, request string) reply {
		conforms(t, document.Paths[path]["post"].RequestBody.Content["application/json"].Schema, []byte(request))
		return s.post(path, request)
	}
	added := s.upload("/v1/library", example(t, "regulation.md"))
	var found library.SearchResult
	s.post("/v1/search", `{"question": "mooring lines"}`).into(&found)
	replies := map[string]reply{
		"library_add":      added,
		"search":           asked("/v1/search", `{"question": "mooring lines", "limit": 9}`),
		"library_passage":  s.get("/v1/library/passage?id=" + found.Passages[0].ID),
		"library_list":     s.get("/v1/library"),
		"library_diagnose": s.get("/v1/library/diagnosis"),
		"library_remove":   s.send(http.MethodDelete, "/v1/library?name=regulation.md", nil),
		"divisions":        asked("/v1/divisions", `{"ship": {"ship_type": "tanker"}, "divisions": [{"space_1": "galley", "space_2": "corridor", "division": "bulkhead", "fitted": "B-0"}]}`),
		"divisions_file":   s.upload("/v1/divisions/file", example(t, "divisions.csv"), part{"ship", "", `{"ship_type": "tanker"}`}),
		"verify":           asked("/v1/verify", verifyJSON),
		"deadlines":        asked("/v1/deadlines", clauseJSON),
		"deadlines_file":   s.upload("/v1/deadlines/file", example(t, "contract.md"), part{"events", "", `{"20.1#2": "2026-09-03"}`}),
		"label":            asked("/v1/label", example(t, "label.json").content),
		"label_file":       s.upload("/v1/label/file", example(t, "label.txt"), part{"file", "empty.txt", " "}),
		"ask":              asked("/v1/ask", `{"question": "厨房与走廊之间的舱壁", "facts": {"gross_tonnage": 30000}}`),
		"facts":            s.get("/v1/facts?lang=zh"),
		"table":            s.get("/v1/table?table=9.7"),
	}
	for _, methods := range document.Paths {
		for _, operation := range methods {
			result, isJSON := operation.Responses["200"].Content["application/json"]
			answer, tried := replies[operation.OperationID]
			if isJSON != tried {
				t.Errorf("%s needs a sample here", operation.OperationID)
			} else if tried {
				t.Run(operation.OperationID, func(t *testing.T) { conforms(t, result.Schema, answer.want(http.StatusOK).body) })
			}
		}
	}
	conforms(t, document.Components.Responses["Problem"].Content["application/problem+json"].Schema, s.post("/v1/ask", "{}").body)
}

func TestOpenAPISuitsToolsThatImportIt(t *testing.T) {
	s := start(t)
	document := s.openAPI()
	if len(document.Servers) != 1 || document.Servers[0].URL != s.url {
		t.Errorf("servers: %v", document.Servers)
	}
	if paths := slices.Collect(maps.Keys(document.Paths)); slices.ContainsFunc(paths, func(path string) bool { return !strings.HasPrefix(path, "/v1/") }) {
		t.Errorf("paths: %v", paths)
	}
	upload := document.Paths["/v1/deadlines/file"]["post"].RequestBody.Content
	form := upload["multipart/form-data"].Schema
	if file := form.Properties["file"]; len(upload) != 1 || file.Format != "binary" || file.Description == "" || !slices.Equal(form.Required, []string{"file"}) {
		t.Errorf("upload: %v", form)
	}
}
