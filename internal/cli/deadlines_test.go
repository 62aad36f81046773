package cli_test

import (
	"bytes"
	"image"
	"image/png"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/proviso/proviso/internal/llmtest"
)

// TestDeadlinesWithOutsideParts runs the scripts that need a model server or an image.
func TestDeadlinesWithOutsideParts(t *testing.T) {
	helpful := llmtest.Mock{Chat: func(llmtest.Request) llmtest.Reply {
		return llmtest.Reply{Content: "<think>{}</think>\n```json\n" +
			`{"enrichments": [{"deadline_days": 28, "trigger_event": "the crane arrives"}], "discoveries": [{"deadline_text": "before the dust settles"}]}` + "\n```"}
	}}.Start(t)
	refusing := llmtest.Mock{Chat: func(llmtest.Request) llmtest.Reply {
		return llmtest.Reply{Status: http.StatusUnauthorized, Content: "wrong key"}
	}}.Start(t)
	var scan bytes.Buffer
	if err := png.Encode(&scan, image.NewGray(image.Rect(0, 0, 200, 100))); err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata/deadlines",
		Setup: func(env *testscript.Env) error {
			env.Setenv("HELPFUL", helpful)
			env.Setenv("REFUSING", refusing)
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			env.Setenv("ONLY_PROVISO", filepath.SplitList(env.Getenv("PATH"))[0])
			return os.WriteFile(filepath.Join(env.WorkDir, "scan.png"), scan.Bytes(), 0o600)
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}
