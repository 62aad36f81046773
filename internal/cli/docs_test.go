package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// manual returns the text of the READMEs and of each page under docs, by path.
func manual(t *testing.T) map[string]string {
	pages := map[string]string{}
	for _, pattern := range []string{"../../README*.md", "../../docs/*.md"} {
		paths, err := filepath.Glob(pattern)
		if err != nil || len(paths) == 0 {
			t.Fatalf("no page matches %s: %v", pattern, err)
		}
		for _, path := range paths {
			page, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			pages[path] = string(page)
		}
	}
	return pages
}

func TestTheCommandsThatTheManualShowsRun(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the manual's commands need a POSIX shell")
	}
	shellBlock := regexp.MustCompile("(?s)```sh\n(.*?)```")
	invocation := regexp.MustCompile(`(?m)^(?:echo .*\| )?proviso (\S+).*$`)
	for path, page := range manual(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			folder := t.TempDir()
			if err := os.CopyFS(filepath.Join(folder, "examples"), os.DirFS("../../examples")); err != nil {
				t.Fatal(err)
			}
			for _, block := range shellBlock.FindAllStringSubmatch(page, -1) {
				for _, line := range invocation.FindAllStringSubmatch(block[1], -1) {
					if line[1] == "serve" { // It runs until it is stopped, and has tests of its own.
						continue
					}
					command := exec.CommandContext(t.Context(), "sh", "-c", line[0])
					command.Dir = folder
					command.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + folder, "GORACE=atexit_sleep_ms=0"}
					if output, err := command.CombinedOutput(); err != nil {
						t.Errorf("%s: %v\n%s", line[0], err, output)
					}
				}
			}
		})
	}
}

func TestTheManualsLinksLeadToFiles(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^)#\s]+)`)
	for path, page := range manual(t) {
		for _, match := range link.FindAllStringSubmatch(page, -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(path), match[1])); err != nil && !strings.Contains(match[1], "://") {
				t.Errorf("%s: %v", path, err)
			}
		}
	}
}
