package server

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/proviso/proviso/internal/server/api"
	"github.com/proviso/proviso/internal/wire"
)

// serveMCP keeps no sessions, so any server can answer any request.
func (s *Server) serveMCP(config Config) handler {
	tools := sync.OnceValue(func() *mcp.Server { return toolbox{runner: s.runner}.server(config) })
	transport := mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return tools() }, &mcp.StreamableHTTPOptions{
		Stateless: true, JSONResponse: true, PropagateRequestCancellation: true,
		// The guard and the gate have seen to both, and the guard knows the names given with --host.
		DisableLocalhostProtection: true, MaxRequestBodyBytes: -1,
	})
	return func(w http.ResponseWriter, r *http.Request) error {
		return s.gate.admit(w, r, func(body []byte) error {
			r = r.Clone(r.Context())
			r.Body = io.NopCloser(bytes.NewReader(body))
			transport.ServeHTTP(w, r)
			return nil
		})
	}
}

// toolbox offers operations as MCP tools.
type toolbox struct {
	runner
	// readFile is nil where callers may not name paths.
	readFile func(path string) ([]byte, error)
}

func (t toolbox) server(config Config) *mcp.Server {
	server := mcp.NewServer(&mcp.Implementation{Name: "proviso", Version: config.Version}, &mcp.ServerOptions{Instructions: api.Purpose})
	files := asData
	if t.readFile != nil {
		files = asDataOrPath
	}
	for _, operation := range config.Operations {
		if operation.Audience != api.Everyone {
			continue
		}
		server.AddTool(&mcp.Tool{
			Name: operation.Name, Title: operation.Summary, Description: operation.Summary + ". " + operation.Description,
			InputSchema: schemaOf(operation.Request, files), OutputSchema: schemaOf(operation.Result, asData),
			Annotations: &mcp.ToolAnnotations{ReadOnlyHint: true, IdempotentHint: true, OpenWorldHint: new(false)},
		}, t.handler(operation))
	}
	return server
}

// handler reports an error inside the result, where the model sees it and can correct its call.
func (t toolbox) handler(operation api.Operation) mcp.ToolHandler {
	return func(ctx context.Context, call *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		var encoded bytes.Buffer
		err := safely(func() error {
			arguments := call.Params.Arguments
			result, err := t.run(ctx, operation, len(arguments), func() (any, error) { return t.decode(operation, arguments) })
			if err != nil {
				return err
			}
			return wire.Encode(&encoded, result)
		})
		if err != nil {
			return &mcp.CallToolResult{IsError: true, Content: []mcp.Content{&mcp.TextContent{Text: t.explain(operation.Name, err).Detail}}}, nil
		}
		result := bytes.TrimSpace(encoded.Bytes())
		return &mcp.CallToolResult{StructuredContent: json.RawMessage(result), Content: []mcp.Content{&mcp.TextContent{Text: string(result)}}}, nil
	}
}

func (t toolbox) decode(operation api.Operation, arguments []byte) (any, error) {
	if len(arguments) == 0 {
		arguments = []byte("{}")
	}
	request, err := operation.Decode(arguments)
	if err == nil && t.readFile != nil {
		err = api.LoadPaths(request, t.readFile)
	}
	return request, err
}
