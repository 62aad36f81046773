package server

import (
	"net/http"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/proviso/proviso/internal/server/api"
)

// The parts of OpenAPI 3.1 that proviso uses.
type (
	openAPI struct {
		OpenAPI    string                                 `json:"openapi"`
		Info       openAPIInfo                            `json:"info"`
		Servers    []map[string]string                    `json:"servers"`
		Security   []map[string][]string                  `json:"security,omitzero"`
		Paths      map[string]map[string]openAPIOperation `json:"paths"`
		Components openAPIComponents                      `json:"components"`
	}
	openAPIInfo struct {
		Title       string `json:"title"`
		Version     string `json:"version"`
		Description string `json:"description"`
	}
	openAPIComponents struct {
		Responses       map[string]openAPIBody       `json:"responses"`
		SecuritySchemes map[string]map[string]string `json:"securitySchemes"`
	}
	openAPIOperation struct {
		ID          string                 `json:"operationId"`
		Summary     string                 `json:"summary"`
		Description string                 `json:"description,omitzero"`
		Parameters  []openAPIParameter     `json:"parameters,omitzero"`
		Request     *openAPIBody           `json:"requestBody,omitzero"`
		Responses   map[string]openAPIBody `json:"responses"`
	}
	openAPIParameter struct {
		Name        string             `json:"name"`
		In          string             `json:"in"`
		Description string             `json:"description,omitzero"`
		Required    bool               `json:"required,omitzero"`
		Schema      *jsonschema.Schema `json:"schema"`
	}
	// openAPIBody is a request body, a response, or a reference to one.
	openAPIBody struct {
		Ref         string                  `json:"$ref,omitzero"`
		Description string                  `json:"description,omitzero"`
		Required    bool                    `json:"required,omitzero"`
		Content     map[string]openAPIMedia `json:"content,omitzero"`
	}
	openAPIMedia struct {
		Schema *jsonschema.Schema `json:"schema"`
	}
)

// serveOpenAPI names the server as the caller did, since tools such as Dify need a whole URL.
func serveOpenAPI(config Config) handler {
	described := sync.OnceValue(func() openAPI { return describe(config) })
	return func(w http.ResponseWriter, r *http.Request) error {
		document, scheme := described(), "http"
		if r.Header.Get("X-Forwarded-Proto") == "https" {
			scheme = "https"
		}
		document.Servers = []map[string]string{{"url": scheme + "://" + r.Host}}
		return sendJSON(w, document)
	}
}

func describe(config Config) openAPI {
	failure := content("application/problem+json", schemaOf(reflect.TypeFor[problem](), asData))
	document := openAPI{
		OpenAPI: "3.1.0",
		Info:    openAPIInfo{"proviso", config.Version, api.Purpose},
		Paths:   map[string]map[string]openAPIOperation{},
		Components: openAPIComponents{
			Responses: map[string]openAPIBody{"Problem": {
				Description: "400 for a fault in the request, 401 without the token, 413 past the limit of size or time, 429 when busy.", Content: failure,
			}},
			SecuritySchemes: map[string]map[string]string{"token": {"type": "http", "scheme": "bearer"}},
		},
	}
	if config.Token != "" {
		document.Security = []map[string][]string{{"token": {}}}
	}
	for _, operation := range config.Operations {
		if operation.Audience == api.Page {
			continue
		}
		if document.Paths[operation.Path] == nil {
			document.Paths[operation.Path] = map[string]openAPIOperation{}
		}
		document.Paths[operation.Path][strings.ToLower(operation.Method)] = describeOperation(operation)
	}
	return document
}

// describeOperation gives a request one type of content, since Dify mixes up several.
func describeOperation(operation api.Operation) openAPIOperation {
	described := openAPIOperation{
		ID: operation.Name, Summary: operation.Summary, Description: operation.Description,
		Responses: map[string]openAPIBody{"200": describeResult(operation.Result), "default": {Ref: "#/components/responses/Problem"}},
	}
	switch request := schemaOf(operation.Request, asUpload); {
	case !hasBody(operation):
		for _, name := range request.PropertyOrder {
			schema := request.Properties[name]
			described.Parameters = append(described.Parameters, openAPIParameter{name, "query", schema.Description, slices.Contains(request.Required, name), schema})
		}
	case operation.TakesFiles():
		described.Request = &openAPIBody{Required: true, Content: content("multipart/form-data", request)}
	default:
		described.Request = &openAPIBody{Required: true, Content: content("application/json", request)}
	}
	return described
}

func describeResult(t reflect.Type) openAPIBody {
	if t == reflect.TypeFor[api.Download]() {
		return openAPIBody{Description: "The file, in the format that was asked for.", Content: content("*/*", &jsonschema.Schema{Type: "string", Format: "binary"})}
	}
	return openAPIBody{Description: "The result.", Content: content("application/json", schemaOf(t, asData))}
}

func content(mediaType string, schema *jsonschema.Schema) map[string]openAPIMedia {
	return map[string]openAPIMedia{mediaType: {schema}}
}
