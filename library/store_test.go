package library_test

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/proviso/proviso/library"
	"github.com/proviso/proviso/ship"
)

func TestNothingIsCreatedBeforeAnIngest(t *testing.T) {
	eachStore(t, func(t *testing.T, location string) {
		lib := open(t, location, library.Options{})
		wantText(t, fmt.Sprint(search(t, lib, "tugs").Notices), "empty")
		if answer := must(lib.Ask(t.Context(), ship.Request{Question: "How many tugs?"})); answer.Reason != ship.NoRule || len(answer.Notices) > 0 {
			t.Errorf("got %+v", answer)
		}
		wantInvalid(t, lib.Remove(t.Context(), "harbour.md"), "name")
		if strings.Contains(location, "://") {
			execute(t, location, "CREATE TABLE proviso_library ()")
		} else if _, err := os.Stat(filepath.Dir(location)); !os.IsNotExist(err) {
			t.Errorf("the library's folder was made: %v", err)
		}
	})
}

func TestNewerFormatIsRefused(t *testing.T) {
	eachStore(t, func(t *testing.T, location string) {
		running := stocked(t, location, library.Options{})
		execute(t, location, "UPDATE proviso_library SET format = 2")
		for _, lib := range []*library.Library{running, open(t, location, library.Options{})} {
			_, readErr := lib.Documents(t.Context())
			_, writeErr := lib.Ingest(t.Context(), parse("a.md", "Text."), library.IngestOptions{})
			answer := must(lib.Ask(t.Context(), ship.Request{Question: "How many tugs?"}))
			for _, message := range []string{fmt.Sprint(readErr), fmt.Sprint(writeErr), fmt.Sprint(answer.Notices)} {
				wantText(t, message, "format 2", "upgrade proviso")
			}
		}
	})
}

func TestWrongLocations(t *testing.T) {
	folder := t.TempDir()
	letter, other := filepath.Join(folder, "letter.txt"), filepath.Join(folder, "other.db")
	if err := os.WriteFile(letter, []byte(harbourRules), 0o600); err != nil {
		t.Fatal(err)
	}
	execute(t, other, "CREATE TABLE accounts (name)")
	for location, want := range map[string]string{
		folder: "it is a folder", letter: "not a database", other: "another program's",
		"mysql://me:secret@db/x": "name a file or a postgres:// URL", "postgres://me:secret@db:port/x": "unreadable URL",
	} {
		_, err := open(t, location, library.Options{}).Ingest(t.Context(), parse("a.md", "Text."), library.IngestOptions{})
		if wantText(t, fmt.Sprint(err), want); strings.Contains(fmt.Sprint(err), "secret") {
			t.Errorf("the password is in %q", err)
		}
	}
	if file(letter) != harbourRules {
		t.Error("the file was changed")
	}
}

// testdata/format-1.db was written by the release that fixed format 1, and must never be made again.
func TestFormat1StillOpens(t *testing.T) {
	location := filepath.Join(t.TempDir(), "library.db")
	if err := os.WriteFile(location, []byte(file("testdata/format-1.db")), 0o600); err != nil {
		t.Fatal(err)
	}
	lib := open(t, location, library.Options{})
	found := search(t, lib, "散货船的缆绳")
	wantText(t, fmt.Sprint(found.Passages[0]), harbour+"II/1.2", "matches", "2026", "Head lines: 2", "gale warning")
	wantText(t, fmt.Sprint(citations(search(t, lib, "示例运河通航规定第四条").Passages)), "第四条", "第二条")
	ingest(t, lib, "fire.md", fireRules)
	if n := len(must(lib.Documents(t.Context()))); n != 3 {
		t.Errorf("%d documents", n)
	}
}

func TestIndexOfAnotherReleaseIsRebuilt(t *testing.T) {
	eachStore(t, func(t *testing.T, location string) {
		want := search(t, stocked(t, location, library.Options{}), "tugs for a tanker")
		execute(t, location, "UPDATE proviso_documents SET analyzer = 'other'")
		execute(t, location, "UPDATE proviso_postings SET term = 'x' || term")
		lib := open(t, location, library.Options{})
		if got := search(t, lib, "tugs for a tanker"); !reflect.DeepEqual(got, want) {
			t.Errorf("got %q, want %q", citations(got.Passages), citations(want.Passages))
		}
		// The next ingest saves the new index: with every document that has the old one gone, the passage is still found.
		ingest(t, lib, "fire.md", fireRules)
		execute(t, location, "DELETE FROM proviso_documents WHERE analyzer = 'other'")
		if got := search(t, open(t, location, library.Options{}), "tugs for a tanker"); got.Passages[0].ID != want.Passages[0].ID {
			t.Errorf("got %q", citations(got.Passages))
		}
	})
}

// version returns a document in which every passage names its version.
func version(n int) string {
	var b strings.Builder
	for i := range 150 {
		fmt.Fprintf(&b, "### Regulation %d\n\nThe beacon number %d%d shall be painted in version %d.\n\n", i+1, n, i, n)
	}
	return b.String()
}

// wantOneVersion checks that a search sees all of one version.
func wantOneVersion(t *testing.T, lib *library.Library) {
	found, err := lib.Search(t.Context(), library.SearchRequest{Question: "painted beacon", Limit: library.MaxLimit})
	versions := map[string]bool{}
	for _, p := range found.Passages {
		versions[p.Text[strings.LastIndexByte(p.Text, ' '):]] = true
	}
	if err != nil || len(found.Passages) != library.MaxLimit || len(versions) != 1 {
		t.Errorf("%d passages of the versions %v: %v", len(found.Passages), versions, err)
	}
}

func TestSeveralWritersAndReaders(t *testing.T) {
	eachStore(t, func(t *testing.T, location string) {
		var all sync.WaitGroup
		for n := range 3 {
			lib := open(t, location, library.Options{})
			all.Go(func() {
				for range 2 {
					if _, err := lib.Ingest(t.Context(), parse("beacons.md", version(n)), library.IngestOptions{}); err != nil {
						t.Error(err)
					}
					wantOneVersion(t, lib)
				}
			})
		}
		all.Wait()
	})
}

// TestMain lets the test binary serve as a process that ingests until it is killed.
func TestMain(m *testing.M) {
	location := os.Getenv("PROVISO_TEST_INGEST_FOREVER")
	if location == "" {
		os.Exit(m.Run())
	}
	lib := library.Open(location, library.Options{})
	for n := 0; ; n++ {
		must(lib.Ingest(context.Background(), parse("beacons.md", version(n)), library.IngestOptions{}))
		fmt.Println(n)
	}
}

func TestKilledIngestLeavesTheOldOrTheNew(t *testing.T) {
	eachStore(t, func(t *testing.T, location string) {
		for round := range 5 {
			child := exec.CommandContext(t.Context(), os.Args[0])
			child.Env, child.Stderr = append(os.Environ(), "PROVISO_TEST_INGEST_FOREVER="+location), os.Stderr
			progress := bufio.NewScanner(must(child.StdoutPipe()))
			if err := child.Start(); err != nil || !progress.Scan() {
				t.Fatal("the ingest did not start: ", err)
			}
			// The kills are spread over the time that one ingest takes.
			start := time.Now()
			progress.Scan()
			time.Sleep(time.Since(start) * time.Duration(round) / 5)
			_, _ = child.Process.Kill(), child.Wait()
			wantOneVersion(t, open(t, location, library.Options{}))
		}
	})
}
