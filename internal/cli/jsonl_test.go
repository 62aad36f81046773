package cli_test

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"
)

func clauseRequest(id int) string {
	return fmt.Sprintf(`{"clause_id": "%d", "text": "The Buyer shall object within 5 days."}`, id) + "\n"
}

func isAnswerTo(id int, line string) bool {
	return strings.HasPrefix(line, fmt.Sprintf(`{"clause_id":"%d","total_time_bars":1,`, id))
}

// lineServer is proviso deadlines --jsonl, not yet started.
type lineServer struct {
	*exec.Cmd
	stderr bytes.Buffer
}

func newLineServer(t *testing.T, flags ...string) *lineServer {
	t.Helper()
	s := &lineServer{Cmd: exec.CommandContext(t.Context(), "proviso", append([]string{"deadlines", "--jsonl"}, flags...)...)}
	s.Stderr = &s.stderr
	return s
}

func (s *lineServer) start(t *testing.T) (io.WriteCloser, *bufio.Reader) {
	t.Helper()
	requests, err := s.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	answers, err := s.StdoutPipe()
	if err == nil {
		err = s.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	return requests, bufio.NewReader(answers)
}

func TestLinesAreAnsweredInOrderPastBadOnes(t *testing.T) {
	const lines, badEvery = 8000, 1000 // several reads' worth, so that they are worked on at once
	var input strings.Builder
	for id := range lines {
		if id%badEvery == 0 {
			input.WriteString("\r\n{not JSON\r\n")
		} else {
			input.WriteString(clauseRequest(id))
		}
	}
	s := newLineServer(t)
	s.Stdin = strings.NewReader(strings.TrimSpace(input.String()))
	out, _ := s.Output()
	answers := strings.Split(strings.TrimSpace(string(out)), "\n")
	if len(answers) != lines || s.ProcessState.ExitCode() != 2 || !strings.Contains(s.stderr.String(), "8 of the lines") {
		t.Fatalf("%d answers, %v: %s", len(answers), s.ProcessState, &s.stderr)
	}
	for id, answer := range answers {
		if bad := id%badEvery == 0; bad != strings.HasPrefix(answer, `{"error":`) || !bad && !isAnswerTo(id, answer) {
			t.Fatalf("line %d: %s", id, answer)
		}
	}
}

func TestLinesAsPowerShellWritesThem(t *testing.T) {
	input, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clauseRequest(7))
	s := newLineServer(t)
	s.Stdin = strings.NewReader(input)
	if out, err := s.Output(); err != nil || !isAnswerTo(7, string(out)) {
		t.Errorf("got %s, %v", out, err)
	}
}

func TestACoProcessAnswersEachLineAtOnce(t *testing.T) {
	s := newLineServer(t)
	requests, answers := s.start(t)
	for id := range 3 {
		fmt.Fprint(requests, clauseRequest(id))
		if answer, err := answers.ReadString('\n'); !isAnswerTo(id, answer) {
			t.Fatalf("got %s, %v", answer, err)
		}
	}
	requests.Close()
	if err := s.Wait(); err != nil {
		t.Error(err)
	}
}

func TestAnInterruptLeavesNoFileAndNoMessage(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a process cannot be sent an interrupt")
	}
	folder := t.TempDir()
	files := func() int {
		entries, _ := os.ReadDir(folder)
		return len(entries)
	}
	s := newLineServer(t, "-o", filepath.Join(folder, "out.jsonl"))
	requests, _ := s.start(t)
	fmt.Fprint(requests, clauseRequest(1))
	for files() == 0 {
		time.Sleep(time.Millisecond)
	}
	if err := s.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	_ = s.Wait()
	if s.ProcessState.ExitCode() != 130 || s.stderr.Len() > 0 || files() > 0 {
		t.Errorf("%v, %d files left: %s", s.ProcessState, files(), &s.stderr)
	}
}
