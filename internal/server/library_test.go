package server_test

import (
	"context"
	"crypto/rand"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/jackc/pgx/v5"

	"github.com/proviso/proviso/library"
)

// newDatabase returns the URL of an empty database that lasts as long as the test.
func newDatabase(t *testing.T) string {
	server := os.Getenv("PROVISO_TEST_POSTGRES")
	if server == "" {
		t.Skip("PROVISO_TEST_POSTGRES is not set")
	}
	ctx, name := context.Background(), "proviso_"+strings.ToLower(rand.Text())
	admin, err := pgx.Connect(ctx, server)
	check(t, err)
	_, err = admin.Exec(ctx, "CREATE DATABASE "+name)
	check(t, err)
	t.Cleanup(func() {
		defer admin.Close(ctx)
		_, err := admin.Exec(ctx, "DROP DATABASE "+name+" WITH (FORCE)")
		check(t, err)
	})
	address, err := url.Parse(server)
	check(t, err)
	address.Path = name
	return address.String()
}

func TestTwoServersShareOnePostgreSQL(t *testing.T) {
	database := newDatabase(t)
	shared := func(s *settings) { s.Library = library.Open(database, library.Options{}) }
	a, b := start(t, shared), start(t, shared)
	const tugs = `{"question": "berthing", "facts": {"ship_type": "tanker"}}`
	b.post("/v1/search", tugs).want(http.StatusOK, `"passages":[]`)

	// Both create the schema, and write the same document, at once.
	regulation := example(t, "regulation.md")
	var group sync.WaitGroup
	var added [2]reply
	for i, s := range []running{a, b} {
		group.Go(func() { added[i] = s.upload("/v1/library", regulation) })
	}
	group.Wait()
	added[0].want(http.StatusOK)
	added[1].want(http.StatusOK)
	found := a.post("/v1/search", tugs).want(http.StatusOK, "two tugs")
	b.post("/v1/search", tugs).want(http.StatusOK, string(found.body))

	regulation.content = strings.ReplaceAll(regulation.content, "two tugs", "three tugs")
	a.upload("/v1/library", regulation).want(http.StatusOK, `"replaced":true`)
	var replaced library.SearchResult
	b.post("/v1/search", tugs).into(&replaced)
	at := slices.IndexFunc(replaced.Passages, func(p library.Passage) bool { return strings.Contains(p.Text, "three tugs") })
	if at < 0 {
		t.Fatalf("the other server still has the old text: %v", replaced.Passages)
	}
	a.get("/v1/library/passage?id="+replaced.Passages[at].ID).want(http.StatusOK, "three tugs")

	b.send(http.MethodDelete, "/v1/library?name=regulation.md", nil).want(http.StatusOK)
	a.get("/v1/library").want(http.StatusOK, `"documents":[]`)
	a.send(http.MethodDelete, "/v1/library?name=regulation.md", nil).wantProblem(http.StatusBadRequest, "name")
}

func TestConversationMovesBetweenServers(t *testing.T) {
	var first struct {
		Facts map[string]string `json:"facts"`
	}
	start(t).post("/v1/ask", `{"question": "厨房与走廊之间的舱壁是什么等级？"}`).want(http.StatusOK, "needs_clarification").into(&first)
	reply, err := json.Marshal(map[string]any{"question": "散货船", "facts": first.Facts})
	check(t, err)
	start(t).post("/v1/ask", string(reply)).want(http.StatusOK, `"values":["A-0"]`, `"table":"9.5"`)
}
