package library_test

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	_ "github.com/jackc/pgx/v5/stdlib"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/library"
)

// eachStore runs a test with the location of a new SQLite library and, if
// PROVISO_TEST_POSTGRES holds a URL, of a new PostgreSQL one.
func eachStore(t *testing.T, test func(t *testing.T, location string)) {
	t.Run("sqlite", func(t *testing.T) { test(t, newFile(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, newDatabase(t)) })
}

func newFile(t testing.TB) string { return filepath.Join(t.TempDir(), "法规 #1?", "library.db") }

func newDatabase(t testing.TB) string {
	server := os.Getenv("PROVISO_TEST_POSTGRES")
	if server == "" {
		t.Skip("PROVISO_TEST_POSTGRES is not set")
	}
	name := "proviso_test_" + strings.ToLower(rand.Text())
	execute(t, server, "CREATE DATABASE "+name)
	t.Cleanup(func() { execute(t, server, "DROP DATABASE "+name+" WITH (FORCE)") })
	u := must(url.Parse(server))
	u.Path = name
	return u.String()
}

// execute runs SQL behind the library's back.
func execute(t testing.TB, location, statement string) {
	t.Helper()
	driver := "pgx"
	if !strings.Contains(location, "://") {
		driver, location = "sqlite", (&url.URL{Scheme: "file", Path: filepath.ToSlash(location)}).String()
	}
	db := must(sql.Open(driver, location))
	defer db.Close()
	if _, err := db.Exec(statement); err != nil {
		t.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(t testing.TB, location string, options library.Options) *library.Library {
	lib := library.Open(location, options)
	t.Cleanup(func() { _ = lib.Close() })
	return lib
}

func parse(name, source string) *document.Document {
	doc := document.Parse(source)
	doc.Name = name
	return doc
}

func ingest(t testing.TB, lib *library.Library, name, source string) library.Ingested {
	t.Helper()
	result, err := lib.Ingest(t.Context(), parse(name, source), library.IngestOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func file(path string) string { return string(must(os.ReadFile(path))) }

var (
	harbourRules = file("../examples/regulation.md")
	canalRules   = file("testdata/canal.zh.md")
	fireRules    = file("testdata/fire.md")
)

// stocked returns a library of the three test regulations.
func stocked(t testing.TB, location string, options library.Options) *library.Library {
	lib := open(t, location, options)
	ingest(t, lib, "harbour.md", harbourRules)
	ingest(t, lib, "canal.zh.md", canalRules)
	ingest(t, lib, "fire.md", fireRules)
	return lib
}

func search(t testing.TB, lib *library.Library, question string) library.SearchResult {
	t.Helper()
	result, err := lib.Search(t.Context(), library.SearchRequest{Question: question})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func citations(passages []library.Passage) (all []string) {
	for _, p := range passages {
		all = append(all, p.Citation)
	}
	return all
}

func wantInvalid(t *testing.T, err error, field string) {
	t.Helper()
	if bad, ok := errors.AsType[*invalid.Error](err); !ok || bad.Field != field {
		t.Errorf("got %v, want an error in the field %q", err, field)
	}
}

func wantText(t *testing.T, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("%q lacks %q", got, part)
		}
	}
}

func TestListReplaceRemove(t *testing.T) {
	eachStore(t, func(t *testing.T, location string) {
		lib := stocked(t, location, library.Options{})
		before := search(t, lib, "tugs for a tanker").Passages[0]
		if result := ingest(t, lib, "folder/harbour.md", strings.Replace(harbourRules, "two tugs", "three tugs", 1)); !result.Replaced {
			t.Error("the document was not reported as replaced")
		}
		wantText(t, search(t, lib, "tugs for a tanker").Passages[0].Text, "three tugs")
		_, err := lib.Passage(t.Context(), before.ID, "")
		wantInvalid(t, err, "id")

		if err := lib.Remove(t.Context(), "harbour.md"); err != nil {
			t.Fatal(err)
		}
		wantInvalid(t, lib.Remove(t.Context(), "harbour.md"), "name")
		var names []string
		for _, d := range must(lib.Documents(t.Context())) {
			names = append(names, d.Name+" as "+d.Instrument)
		}
		if want := []string{"canal.zh.md as 示例运河通航规定", "fire.md as Practice Fire Rules"}; !slices.Equal(names, want) {
			t.Errorf("got %q, want %q", names, want)
		}
		if found := search(t, lib, "thrusters"); len(found.Passages) > 0 {
			t.Errorf("a removed document is still found: %q", citations(found.Passages))
		}
	})
}

func TestBadDocumentLosesNothing(t *testing.T) {
	lib := stocked(t, newFile(t), library.Options{})
	_, err := lib.Ingest(t.Context(), parse("harbour.md", " \n"), library.IngestOptions{})
	wantInvalid(t, err, "")
	_, err = lib.Ingest(t.Context(), parse("harbour.md", "Text."), library.IngestOptions{Edition: "two\nlines"})
	wantInvalid(t, err, "edition")
	wantText(t, search(t, lib, "tugs for a tanker").Passages[0].Text, "two tugs")
}

func TestInstrumentAndEdition(t *testing.T) {
	lib := open(t, newFile(t), library.Options{})
	const body = "\n\n### Regulation 1\n\nA ship shall float.\n"
	for _, c := range []struct{ name, source, instrument, edition string }{
		{"a.md", "# International Convention for the Safety of Life at Sea, 1974" + body, "SOLAS", ""},
		{"marpol_annex-vi_2005-2021.md", body, "MARPOL", "2021"},
		{"b 20190302.md", "# 1966年国际载重线公约" + body, "Load Lines", "2019"},
		{"solas-notes.md", "# Interpretations of SOLAS\n\nA ship should float.", "Interpretations of SOLAS", ""},
		{"circular 12345.txt", "A ship should float.", "circular 12345", ""},
	} {
		if got := ingest(t, lib, c.name, c.source); got.Instrument != c.instrument || got.Edition != c.edition {
			t.Errorf("%s: got %q of %q, want %q of %q", c.name, got.Instrument, got.Edition, c.instrument, c.edition)
		}
	}
}

func TestEditionsAreNeverMixedUnannounced(t *testing.T) {
	lib := open(t, newFile(t), library.Options{})
	ingest(t, lib, "harbour-2019.md", harbourRules)
	// The later edition holds only the first two chapters.
	later, _, _ := strings.Cut(strings.Replace(harbourRules, "two tugs", "three tugs", 1), "## Chapter III")
	wantText(t, fmt.Sprint(ingest(t, lib, "harbour-2024.md", later).Notices), "another edition (2019")

	found := search(t, lib, "tugs with foam for a tanker")
	if first := found.Passages[0]; first.Edition != "2024" || first.Warning != "" {
		t.Errorf("the first is of %s, with the warning %q", first.Edition, first.Warning)
	}
	old := found.Passages[slices.IndexFunc(found.Passages, func(p library.Passage) bool { return p.Edition == "2019" })]
	wantText(t, old.Warning, "2019 edition", "2024")
	wantText(t, fmt.Sprint(found.Notices), "mix editions", "2019 and 2024")
	if p := search(t, lib, "drip tray").Passages[0]; p.Superseded {
		t.Error("a chapter that the later edition lacks is marked as superseded")
	}
	only := must(lib.Search(t.Context(), library.SearchRequest{Question: "tugs with foam for a tanker", Edition: "2019"}))
	wantText(t, only.Passages[0].Text, "two tugs")
}

func Example() {
	folder := must(os.MkdirTemp("", "library"))
	defer os.RemoveAll(folder)
	lib := library.Open(filepath.Join(folder, "library.db"), library.Options{})
	defer lib.Close()

	ctx, doc := context.Background(), document.Parse(harbourRules)
	if _, err := lib.Ingest(ctx, doc, library.IngestOptions{Name: "harbour", Instrument: "Harbour Rules"}); err != nil {
		panic(err)
	}
	result, err := lib.Search(ctx, library.SearchRequest{Question: "油轮靠泊要几条拖轮？", Limit: 1})
	if err != nil {
		panic(err)
	}
	fmt.Println(result.Passages[0].Citation, result.Passages[0].AppliesTo)
	// Output: Harbour Rules II/1.3 [液货船]
}
