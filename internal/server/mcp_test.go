package server_test

import (
	"encoding/base64"
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

func (r running) connect() *mcp.ClientSession {
	transport := &mcp.StreamableClientTransport{Endpoint: r.url + "/mcp", HTTPClient: &http.Client{Transport: bearer{}}}
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(r.t.Context(), transport, nil)
	check(r.t, err)
	r.t.Cleanup(func() { session.Close() })
	return session
}

type bearer struct{}

func (bearer) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	request.Header.Set("Authorization", "Bearer sesame")
	return client.Transport.RoundTrip(request)
}

func callTool(t *testing.T, session *mcp.ClientSession, name, arguments string) (text string, failed bool) {
	t.Helper()
	result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: name, Arguments: json.RawMessage(arguments)})
	check(t, err)
	if (result.StructuredContent == nil) != result.IsError {
		t.Errorf("%s: structured content %v", name, result.StructuredContent)
	}
	return result.Content[0].(*mcp.TextContent).Text, result.IsError
}

func TestToolsGiveTheBytesOfHTTP(t *testing.T) {
	s := start(t, withToken)
	session := s.connect()
	file := `{"file": {"name": "a.txt", "data": "` + base64.StdEncoding.EncodeToString([]byte(clause)) + `"}}`
	for _, c := range []struct{ tool, path, request string }{
		{"deadlines", "/v1/deadlines", clauseJSON},
		{"deadlines_file", "/v1/deadlines/file", file},
		{"label", "/v1/label", `{"text": "净含量：500克"}`},
		{"verify", "/v1/verify", verifyJSON},
		{"search", "/v1/search", `{"question": "tugs"}`},
		{"ask", "/v1/ask", `{"question": "油船厨房与走廊之间的舱壁"}`},
	} {
		want := s.post(c.path, c.request, "Authorization", "Bearer sesame").want(http.StatusOK).body
		if got, failed := callTool(t, session, c.tool, c.request); failed || got+"\n" != string(want) {
			t.Errorf("%s:\n%s\nwant:\n%s", c.tool, got, want)
		}
	}
	if text, failed := callTool(t, session, "ask", `{"question": 1}`); !failed || !strings.HasPrefix(text, "question:") {
		t.Errorf("a bad call: %s", text)
	}
}

func TestToolsOverHTTPChangeNothingAndReadNoPath(t *testing.T) {
	session := start(t).connect()
	listed, err := session.ListTools(t.Context(), nil)
	check(t, err)
	for _, tool := range listed.Tools {
		schema, err := json.Marshal(tool.InputSchema)
		check(t, err)
		if strings.Contains(string(schema), `"path"`) || !tool.Annotations.ReadOnlyHint || strings.HasPrefix(tool.Name, "page") || tool.OutputSchema == nil {
			t.Errorf("%s: %s", tool.Name, schema)
		}
	}
	path := filepath.Join(t.TempDir(), "contract.txt")
	check(t, os.WriteFile(path, []byte(clause), 0o600))
	if text, failed := callTool(t, session, "deadlines_file", `{"file": {"path": `+strconv.Quote(path)+`}}`); !failed || !strings.HasPrefix(text, "file.path:") {
		t.Errorf("a path was read: %s", text)
	}
}
