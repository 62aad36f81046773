package glossary_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/ship/glossary"
)

// Names are looked up as they are written, so they must be as a folded question has them.
func TestNamesAreFolded(t *testing.T) {
	check := func(names []string, chinese bool) {
		for _, name := range names {
			if text.Key(name) != name || strings.ContainsFunc(name, text.IsHan) != chinese || strings.ContainsAny(name, "|~?") {
				t.Errorf("%q is in the wrong column, or should be written %q", name, text.Key(name))
			}
		}
	}
	for _, entry := range glossary.Entries() {
		check(entry.Chinese, true)
		check(entry.Trade, false)
		for _, idea := range entry.Ideas {
			check(slices.Concat(idea.Terms, idea.Related), false)
			if len(idea.Terms) == 0 || len(entry.Chinese) == 0 {
				t.Errorf("%v lacks an English or a Chinese term", entry)
			}
		}
	}
}

// A filler word is dropped from a question, so it would hide a Chinese term.
func TestNoChineseTermIsFiller(t *testing.T) {
	filler := glossary.Filler()
	for _, entry := range glossary.Entries() {
		for _, name := range entry.Chinese {
			if slices.Contains(filler, name) {
				t.Errorf("%s is both filler and a name for %q", name, entry.Ideas[0].Terms[0])
			}
		}
	}
}

func TestEntryColumns(t *testing.T) {
	entries := glossary.Entries()
	lifeboat := entries[slices.IndexFunc(entries, func(e glossary.Entry) bool { return slices.Contains(e.Chinese, "救生艇") })]
	if idea := lifeboat.Ideas[0]; idea.Terms[0] != "lifeboat" || idea.Related[0] != "survival craft" || lifeboat.Trade[0] != "life boat" || lifeboat.Weak {
		t.Errorf("got %+v", lifeboat)
	}
}
