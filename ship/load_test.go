package ship_test

import (
	"errors"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/ship"
)

func TestOwnRulesAnswerBesideTheBuiltinOnes(t *testing.T) {
	book, err := ship.Load(os.DirFS("../examples/rules"))
	if err != nil {
		t.Fatal(err)
	}
	for question, want := range map[string]string{
		"How many spare mooring lines for a 150 m ship?":   "4",
		"冰级船要几根备用系缆":                                       "6",
		"How many mooring lines?":                          "? length",
		"Tanker, ship admin centre to wheelhouse bulkhead": "A-60",
		"How many lifebuoys on a 150 m tanker?":            "12",
	} {
		if got, err := book.Ask(ship.Request{Question: question}); err != nil || gist(got) != want {
			t.Errorf("%s: got %q, %v; want %q", question, gist(got), err, want)
		}
	}
	checkGists(t, map[string]string{"How many spare mooring lines for a 150 m ship?": "no_rule"})
}

const ownTopic = `edition: {en: e, zh: e}
source: s
topics:
  - id: anchors
    en: Anchors
    zh: 锚
    cite: [c]
    asked_by: [anchor]
    rules:
      - {when: {length: "<100"}, value: 1, en: a, zh: a}
      - {when: {length: ">=100"}, value: 2, en: b, zh: b}
    examples: [length=99/100 -> 1 / 2]
`

func ownRules(rules, words string) fstest.MapFS {
	return fstest.MapFS{"own.yaml": {Data: []byte(rules)}, "own.words": {Data: []byte(words)}}
}

func TestRulesSavedByNotepadLoad(t *testing.T) {
	windows := func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", "\r\n") }
	book, err := ship.Load(ownRules(windows(ownTopic), windows("subject anchor：Anchor，船錨\n")))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := book.Ask(ship.Request{Question: "船长120米要几个船锚"}); err != nil || gist(got) != "2" {
		t.Errorf("got %q, %v", got.Answer, err)
	}
}

func TestFaultyRulesAreRefusedWithTheirPlace(t *testing.T) {
	const words = "subject anchor: anchor"
	for _, c := range []struct{ old, with, words, want string }{
		{`"<100"`, `"<=100"`, words, "own.yaml: topic anchors: rows 1 (line 10) and 2 (line 11) can both apply"},
		{`{length: "<100"}`, `{lenght: "<100"}`, words, `line 10: no fact is called "lenght"`},
		{`"<100"`, `short`, words, "length must be a number"},
		{"value: 1,", "valeu: 1,", words, "line 10: field valeu not found"},
		{"value: 1,", `value: "length +",`, words, `formula "length +"`},
		{"value: 1,", `value: "holding(length)",`, words, "no table holding.csv"},
		{"    rules:", "    let: {x: x + 1}\n    notes: [{en: '{x}', zh: x}]\n    rules:", words, "refers to itself"},
		{"1 / 2]", "1 / 3]", words, "got 2, want 3"},
		{"id: anchors", "id: lifebuoys", words, "the id is taken"},
		{"source: s", "", words, "edition (en and zh) and source"},
		{"cite: [c]", "cite: [c]\n    scope: [anchors]", words, `no topic "anchors" is declared before it`},
		{"", "", "subject kedge: anchor", `no .words file declares the term "anchor"`},
		{"", "", "subject anchor: (bower|sheet anchor", "own.words: line 1: write alternatives"},
		{"", "", words + "\nroom brig: brig", `no room is called "brig"`},
		{"", "", "\xb4\xac", "own.words"},
	} {
		_, err := ship.Load(ownRules(strings.Replace(ownTopic, c.old, c.with, 1), c.words))
		if _, ok := errors.AsType[*invalid.Error](err); !ok || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q for %q: got %v, want %q", c.with, c.old, err, c.want)
		}
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(ownTopic, "subject anchor: (bower|) anchor, 锚\nsays ship_type=tanker + unit m*2: x")
	f.Add(strings.Replace(ownTopic, "value: 1,", `value: "freeboard_a(or(length, 1)) / 0",`, 1), "subject anchor: anchor\nshort room: r")
	f.Fuzz(func(t *testing.T, rules, words string) {
		book, err := ship.Load(ownRules(rules, words))
		if err != nil {
			return
		}
		book.Topics("en")
		if _, err := book.Ask(ship.Request{Question: "How many anchors for a 50 m ship? 锚"}); err != nil {
			t.Fatal(err)
		}
	})
}
