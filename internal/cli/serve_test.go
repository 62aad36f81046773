//go:build unix

package cli_test

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"mime/multipart"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/proviso/proviso/internal/llmtest"
)

const servedClause = `{"clause_id": "20.1", "text": "承包人应在28天内发出通知，逾期视为放弃索赔。", "events": {"20.1": "2026-09-03"}}`

// serveProcess is a proviso serve whose home, working and temporary folders are all one.
type serveProcess struct {
	*exec.Cmd
	t       *testing.T
	address string
	stderr  *bufio.Reader
}

func provisoIn(t *testing.T, folder string, args ...string) *exec.Cmd {
	command := exec.CommandContext(t.Context(), "proviso", args...)
	command.Dir, command.Env = folder, []string{"PATH=" + os.Getenv("PATH"), "HOME=" + folder, "TMPDIR=" + folder, "GORACE=atexit_sleep_ms=0"}
	return command
}

func startServe(t *testing.T, env ...string) serveProcess {
	command := provisoIn(t, t.TempDir(), "serve", "--addr", "127.0.0.1:0")
	command.Env = append(command.Env, env...)
	pipe, err := command.StderrPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = command.Wait() }) // The test's context has killed it.
	stderr := bufio.NewReader(pipe)
	greeting, _ := stderr.ReadString('\n')
	address := regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(greeting)
	if address == "" {
		t.Fatal(greeting)
	}
	return serveProcess{command, t, address, stderr}
}

func (s serveProcess) post(path, kind string, body io.Reader) string {
	response, err := http.Post("http://"+s.address+path, kind, body)
	if err != nil {
		return err.Error()
	}
	defer response.Body.Close()
	content, _ := io.ReadAll(response.Body) // A short body fails the test's own checks.
	return string(content)
}

func TestServeGivesTheBytesOfJSONL(t *testing.T) {
	s := startServe(t)
	for job, request := range map[string]string{
		"deadlines": servedClause,
		"label":     `{"text": "净含量：500克 <b>", "text": "配料：水"}`,
		"verify":    `{"question": "油船厨房与走廊之间的舱壁", "answer": "A-60"}`,
		"search":    `{"question": "tugs"}`,
		"ask":       `{"question": "Bulkhead between galley and corridor?", "facts": {"passengers": 40}}`,
	} {
		command := provisoIn(t, s.Dir, job, "--jsonl")
		command.Stdin = strings.NewReader(request)
		want, err := command.Output()
		if got := s.post("/v1/"+job, "application/json", strings.NewReader(request)); err != nil || got != string(want) {
			t.Errorf("%s (%v):\n%s\nwant:\n%s", job, err, got, want)
		}
	}
}

func TestServeFinishesRequestsOnSIGTERM(t *testing.T) {
	asked, release := make(chan struct{}, 1), make(chan struct{})
	model := llmtest.Mock{Chat: func(llmtest.Request) llmtest.Reply {
		asked <- struct{}{}
		<-release
		return llmtest.Reply{Content: `{"enrichments": [], "discoveries": []}`}
	}}.Start(t)
	s := startServe(t, "PROVISO_LLM_URL="+model, "PROVISO_LLM_MODEL=slow")
	answer := make(chan string)
	go func() { answer <- s.post("/v1/deadlines", "application/json", strings.NewReader(servedClause)) }()
	<-asked
	if err := s.Process.Signal(syscall.SIGTERM); err != nil {
		t.Error(err)
	}
	for { // until it has stopped listening
		connection, err := net.Dial("tcp", s.address)
		if err != nil {
			break
		}
		connection.Close()
	}
	time.Sleep(500 * time.Millisecond) // longer than any other command is given
	close(release)
	if got := <-answer; !strings.Contains(got, `"date":"2026-10-01"`) {
		t.Errorf("the request in flight got: %s", got)
	}
	said, _ := io.ReadAll(s.stderr)
	if err := s.Wait(); err != nil {
		t.Errorf("%v: %s", err, said)
	}
}

func TestServeKeepsUploadsOffTheDisk(t *testing.T) {
	s := startServe(t)
	// A file that came and went would still change the folder's time.
	before, _ := os.Stat(s.Dir)
	picture, _ := os.ReadFile("../../examples/label.png")
	for _, upload := range []struct {
		path, name, want string
		content          []byte
	}{
		{"/v1/deadlines/file", "large.doc", "save it as .docx", append([]byte("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"), make([]byte, 40<<20)...)},
		{"/v1/deadlines/file", "a.txt", "28天内", []byte("承包人应在28天内发出通知。")},
		{"/v1/deadlines/file", "scan.png", `"file":"scan.png"`, picture},
		{"/v1/divisions/export", "long.csv", "xl/worksheets/", []byte("Space 1,Space 2,Fitted,Drawing\n" + strings.Repeat("galley,corridor,A-0,"+strings.Repeat("x", 30_000)+"\n", 600))},
	} {
		var body bytes.Buffer
		form := multipart.NewWriter(&body)
		file, _ := form.CreateFormFile("file", upload.name) // Writing to memory cannot fail.
		_, _ = file.Write(upload.content)
		if strings.Contains(upload.path, "divisions") {
			_ = form.WriteField("ship", `{"ship_type": "tanker"}`)
		}
		form.Close()
		if got := s.post(upload.path, form.FormDataContentType(), &body); !strings.Contains(got, upload.want) {
			t.Errorf("%s: %.300s", upload.name, got)
		}
	}
	if after, _ := os.Stat(s.Dir); !after.ModTime().Equal(before.ModTime()) {
		t.Error("the server wrote to its folder")
	}
}

func TestMCPOnStdioReadsTheUsersFiles(t *testing.T) {
	transport := &mcp.CommandTransport{Command: provisoIn(t, t.TempDir(), "mcp")}
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(t.Context(), transport, nil)
	if err != nil {
		t.Fatal(err)
	}
	contract, _ := filepath.Abs("../../examples/contract.zh.md")
	for path, want := range map[string]string{contract: "28天内", contract + "x": "no such file", "-": "absolute path", "/dev/stdin": "absolute path"} {
		arguments, _ := json.Marshal(map[string]map[string]string{"file": {"path": path}})
		result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: "deadlines_file", Arguments: json.RawMessage(arguments)})
		if err != nil {
			t.Fatal(err)
		}
		if got := result.Content[0].(*mcp.TextContent).Text; !strings.Contains(got, want) || result.IsError == (path == contract) {
			t.Errorf("%s: %s", path, got)
		}
	}
	if err := session.Close(); err != nil {
		t.Errorf("on leaving: %v", err)
	}
}
