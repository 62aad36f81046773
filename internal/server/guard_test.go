package server_test

import (
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/proviso/proviso/internal/llmtest"
	"github.com/proviso/proviso/internal/server"
)

func withToken(s *settings) { s.Token = "sesame" }

func TestOnlyLoopbackGoesWithoutToken(t *testing.T) {
	for address, safe := range map[string]bool{
		"127.0.0.1:80": true, "localhost:80": true, "[::1]:80": true,
		":80": false, "0.0.0.0:80": false, "[::]:80": false, "192.0.2.1:80": false, "localhost.example:80": false,
	} {
		for _, token := range []string{"", " \n", "sesame"} {
			if _, err := server.New(server.Config{Addr: address, Token: token}); (err == nil) != (safe || token == "sesame") {
				t.Errorf("%s with the token %q: %v", address, token, err)
			}
		}
	}
	if _, err := server.New(server.Config{Addr: "127.0.0.1:80", Hosts: []string{"proviso.example"}}); err == nil {
		t.Error("a server behind a proxy went without a token")
	}
}

func TestToken(t *testing.T) {
	s := start(t, withToken)
	for _, wrong := range []string{"", "Bearer", "Bearer ", "Bearer sesam", "Bearer sesame2", "Basic sesame", "sesame"} {
		s.post("/v1/ask", questionJSON, "Authorization", wrong).wantProblem(http.StatusUnauthorized, "")
	}
	for _, path := range []string{"/v1/ask?token=sesame", "/v1/ask?access_token=sesame", "/mcp", "/page/contract"} {
		s.post(path, questionJSON).wantProblem(http.StatusUnauthorized, "")
	}
	s.get("/metrics").wantProblem(http.StatusUnauthorized, "")
	s.post("/v1/ask", questionJSON, "Authorization", "bearer sesame").want(http.StatusOK)
	for _, public := range []string{"/", "/js/main.js", "/healthz", "/openapi.json"} {
		s.get(public).want(http.StatusOK)
	}
}

func TestForeignHostAndOriginAreRefused(t *testing.T) {
	s := start(t)
	for _, host := range []string{"other.example", "other.example:8080", "localhost.other.example", "127.0.0.1.other.example", "192.0.2.1"} {
		s.get("/", "Host", host).wantProblem(http.StatusForbidden, "", "--host")
		s.post("/mcp", "{}", "Host", host, "Origin", "http://"+host).wantProblem(http.StatusForbidden, "")
	}
	for _, origin := range []string{"https://other.example", "null", "http://127.0.0.1:1", s.url + ".other.example"} {
		s.post("/v1/ask", questionJSON, "Origin", origin).wantProblem(http.StatusForbidden, "")
		s.get("/v1/facts", "Origin", origin).wantProblem(http.StatusForbidden, "")
	}
	s.post("/v1/ask", questionJSON, "Origin", s.url).want(http.StatusOK)
	s.get("/", "Host", "localhost:9000").want(http.StatusOK)
	s.get("/", "Host", "[::1]:9000").want(http.StatusOK)
}

func TestExposedServerAnswersToAddressesAndItsOwnNames(t *testing.T) {
	s := start(t, withToken, func(s *settings) { s.Addr, s.Hosts = ":8080", []string{"Proviso.Example"} })
	s.get("/", "Host", "192.0.2.1:8080").want(http.StatusOK)
	s.get("/", "Host", "proviso.example:8080").want(http.StatusOK)
	s.get("/", "Origin", "https://proviso.example").want(http.StatusOK) // through a proxy that rewrites Host
	s.get("/", "Host", "other.example").wantProblem(http.StatusForbidden, "")
	s.get("/", "Host", "proviso.example", "Origin", "http://proviso.example:81").wantProblem(http.StatusForbidden, "")
}

func TestEveryAnswerCarriesTheContentPolicy(t *testing.T) {
	s := start(t)
	report := s.upload("/v1/deadlines/export", example(t, "contract.md"), part{"format", "", "html"})
	for _, answer := range []reply{s.get("/"), s.get("/nothing"), s.post("/v1/ask", questionJSON), s.get("/", "Host", "other.example"), report} {
		policy := answer.header.Get("Content-Security-Policy")
		if !strings.HasPrefix(policy, "default-src 'none'; script-src 'self';") || strings.Contains(policy, "unsafe") ||
			!strings.Contains(policy, "require-trusted-types-for 'script'") || answer.header.Get("X-Content-Type-Options") != "nosniff" {
			t.Errorf("headers: %v", answer.header)
		}
	}
}

func TestNoFieldNamesAFileOfTheServer(t *testing.T) {
	file := filepath.Join(t.TempDir(), "own.txt")
	check(t, os.WriteFile(file, []byte("2031-07-09\n"), 0o600))
	path, s := strconv.Quote(file), start(t)
	contract := example(t, "contract.md")

	s.post("/v1/deadlines/file", `{"file": {"path": `+path+`}}`).wantProblem(http.StatusBadRequest, "file.path")
	s.post("/v1/deadlines/file", `{"file": {"name": "a.txt", "data": "eA=="}, "events_file": {"path": `+path+`}}`).wantProblem(http.StatusBadRequest, "events_file.path")
	s.post("/v1/label/file", `{"file": [{"path": `+path+`}]}`).wantProblem(http.StatusBadRequest, "file.path")
	s.post("/v1/library", `{"file": {"path": `+path+`}}`).wantProblem(http.StatusBadRequest, "file.path")
	s.post("/page/contract", `{"file": {"path": `+path+`}}`).wantProblem(http.StatusBadRequest, "file.path")
	s.post("/v1/deadlines/file", `{"file": {"name": `+path+`}}`).wantProblem(http.StatusBadRequest, "file", "empty")
	s.upload("/v1/deadlines/file", part{"file", "", file}).wantProblem(http.StatusBadRequest, "file")
	s.upload("/v1/deadlines/file", contract, part{"calendar", "", file}).wantProblem(http.StatusBadRequest, "calendar")
	s.upload("/v1/deadlines/file", contract, part{"holidays", "", "[" + path + "]"}).want(http.StatusBadRequest)
	s.post("/v1/deadlines", `{"text": "x", "holidays": [`+path+`]}`).want(http.StatusBadRequest)
	s.upload("/v1/label/file", example(t, "label.txt"), part{"dict", "", file}).wantProblem(http.StatusBadRequest, "dict")

	for route, request := range map[string]string{"/v1/label": `{"text": "净含量：500克"`, "/v1/ask": strings.TrimSuffix(questionJSON, "}")} {
		plain := s.post(route, request+"}").want(http.StatusOK)
		s.post(route, request+`, "dict": `+path+`, "dictionary": `+path+`, "rules": `+path+`, "ship": `+path+`}`).want(http.StatusOK, string(plain.body))
	}
	for _, outside := range []string{file, "/examples/%2e%2e/go.mod", "/%2e%2e/web.go", "/js/"} {
		s.get(outside).wantProblem(http.StatusNotFound, "")
	}
}

func TestLogHoldsNoTextOfARequest(t *testing.T) {
	const secret = "Zanzibar"
	echoing := llmtest.Mock{Chat: func(request llmtest.Request) llmtest.Reply {
		return llmtest.Reply{Status: http.StatusBadRequest, Content: secret + request.User}
	}}
	s := start(t, func(s *settings) { s.Model = echoing.Client(t).Model("echo") })
	s.post("/v1/deadlines", `{"clause_id": "`+secret+`", "text": "`+secret+` `+clause+`"}`).want(http.StatusOK, `"llm_used":false`)
	s.post("/v1/deadlines", `{"text": "x", "calendar": "`+secret+`"}`).want(http.StatusBadRequest, secret)
	s.upload("/v1/deadlines/file", part{"file", secret + ".txt", clause}).want(http.StatusOK)
	s.post("/v1/label", `{"text": "`+secret+`"}`).want(http.StatusOK)
	s.post("/v1/ask", `{"question": "`+secret+`?"}`).want(http.StatusOK)
	s.post("/v1/search", `{"question": "`+secret+`"}`).want(http.StatusOK)
	s.post("/v1/verify", `{"question": "`+secret+`?", "answer": "`+secret+`"}`).want(http.StatusOK)
	s.get("/v1/table?table=" + secret).want(http.StatusBadRequest)
	s.get("/" + secret).want(http.StatusNotFound)
	callTool(t, s.connect(), "ask", `{"question": "`+secret+`?", "on": "`+secret+`"}`)

	log := s.log.String()
	if strings.Contains(log, secret) || strings.Contains(log, "Contractor") || !strings.Contains(log, "operation=ask status=200") || !strings.Contains(log, "the model was not used") {
		t.Errorf("log:\n%s", log)
	}
}

func TestPanicIsAnErrorOfOneRequest(t *testing.T) {
	s := start(t, func(s *settings) { s.Dictionary, s.Limits.Workers, s.Limits.Requests = nil, 1, 1 })
	for range 2 {
		s.post("/v1/label", `{"text": "净含量：500克"}`).wantProblem(http.StatusInternalServerError, "")
	}
	s.upload("/v1/label/file", example(t, "label.txt")).wantProblem(http.StatusInternalServerError, "")
	s.upload("/v1/deadlines/file", example(t, "contract.md")).want(http.StatusOK)
	if log := s.log.String(); !strings.Contains(log, "nil pointer") || strings.Contains(log, "净含量") {
		t.Errorf("log:\n%s", log)
	}

	s = start(t, func(s *settings) { s.Dictionary = nil })
	if text, failed := callTool(t, s.connect(), "label", `{"text": "净含量：500克"}`); !failed || strings.Contains(text, "goroutine") {
		t.Errorf("over MCP: %s", text)
	}
}
