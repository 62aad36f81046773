package library_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/proviso/proviso/internal/llmtest"
	"github.com/proviso/proviso/library"
	"github.com/proviso/proviso/ship"
)

const harbour = "Port Example Harbour Rules "

var firstResults = []struct{ question, citation string }{
	{"How many tugs does a VLCC need?", harbour + "II/1.3"},
	{"tugs for a bulk carrier", harbour + "II/1.2"},
	{"tugs for a ship that is not a tanker, a general cargo ship", harbour + "II/1.2"},
	{"邮轮靠泊要拖轮吗", harbour + "II/1.4.1"},
	{"運輸可燃液體貨物的輪船需要幾條拖船", harbour + "II/1.3"},
	{"gangway watch on a 2,500 GT coaster", harbour + "II/2.2.1"},
	{"5000总吨的船舷梯要不要有人值班", harbour + "II/2.1.1"},
	{"where does the galley waste go", harbour + "III/2"},
	{"加油前甲板排水孔要堵上吗", harbour + "III/1"},
	{"Harbour rules III/2", harbour + "III/2"},
	{"chapter II regulation 1 paragraph 4", harbour + "II/1.4.1"},
	{"第II章第2条", harbour + "II/2.1.1"},
	{"Port Example Harbour Rules, chapter III", harbour + "III/1"},
	{"示例运河通航规定", "示例运河通航规定 第一条"},
	{"table 9.7", "Practice Fire Rules I/1.1.1"},
	{"示例运河通航规定第四条", "示例运河通航规定 第四条"},
	{"油船过闸", "示例运河通航规定 第二条"},
	{"客輪過閘", "示例运河通航规定 第三条"},
	{"拆船", "示例运河通航规定 第五条"},
	{"tanker rules in China", "示例运河通航规定 第二条"},
	{"scrapping", "示例运河通航规定 第五条"},
	{`tugs" OR 1=1; -- tanker * NEAR(%_\`, harbour + "II/1.3"},
}

func TestSearchFindsTheBranch(t *testing.T) {
	eachStore(t, func(t *testing.T, location string) {
		lib := stocked(t, location, library.Options{})
		for _, c := range firstResults {
			if got := citations(search(t, lib, c.question).Passages); len(got) == 0 || got[0] != c.citation {
				t.Errorf("%s: got %q, want %q first", c.question, got, c.citation)
			}
		}
	})
}

func TestStoresRankAlike(t *testing.T) {
	shared, single := stocked(t, newDatabase(t), withVectors(t)), stocked(t, newFile(t), withVectors(t))
	for _, c := range firstResults {
		if a, b := search(t, shared, c.question), search(t, single, c.question); !reflect.DeepEqual(a, b) {
			t.Errorf("%s: PostgreSQL gives %q and SQLite %q", c.question, citations(a.Passages), citations(b.Passages))
		}
	}
}

func TestOtherShipsComeLastWithAWarning(t *testing.T) {
	lib := stocked(t, newFile(t), library.Options{})
	for _, request := range []library.SearchRequest{
		{Question: "tugs while berthing a container ship"},
		{Question: "tugs while berthing", Facts: ship.Facts{"ship_type": "container_ship"}},
		{Question: "tugs while berthing a container ship", Facts: ship.Facts{"ship_type": "tanker"}},
	} {
		request.File, request.Limit = "harbour.md", 20
		passages := must(lib.Search(t.Context(), request)).Passages
		var fits []library.Fit
		for _, p := range passages {
			if fits = append(fits, p.Fit); (p.Fit == library.Conflicts) != (p.Warning != "") {
				t.Errorf("%s %s, with the warning %q", p.Citation, p.Fit, p.Warning)
			}
		}
		if want := []library.Fit{library.Matches, library.Neutral, library.Conflicts}; !slices.Equal(slices.Compact(fits), want) {
			t.Errorf("%v: got %v for %q", request, fits, citations(passages))
		}
		wantText(t, fmt.Sprint(passages), "Not for this ship (container ships). It is for: tankers.")
	}
}

const washRules = `# Wash Rules

## Chapter 1 Decks

### Regulation 1 Soap

Soap shall be rinsed from the deck with fresh water after each wash.

### Regulation 2 Flags

Tankers of 500 gross tonnage and upwards shall fly a red flag, which shall be kept clear of the deck.

### Regulation 3 Cargo deck

Tankers shall rinse the cargo deck before any soap is used.

## Chapter 2 Brushes

### Regulation 4 Application

%s

### Regulation 5 Stowage

1 Each brush shall be stowed dry.

### Regulation 6 Mops

Ships of less than 400 gross tonnage shall carry a mop.
`

func TestMatchingPassagesLeadOnlyIfOnThePoint(t *testing.T) {
	lib := open(t, newFile(t), library.Options{})
	ingest(t, lib, "wash.md", fmt.Sprintf(washRules, "Brushes are useful."))
	// Regulation 1 has more of the words than 3, and 2 has little but the ship.
	got := citations(search(t, lib, "soap rinsed from the deck of a 5,000 GT tanker").Passages)
	if want := []string{"Wash Rules regulation 3", "Wash Rules regulation 1", "Wash Rules regulation 6"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOnlyAPlainApplicationIsCarried(t *testing.T) {
	const plain = "This chapter shall apply to ships of 400 gross tonnage and above."
	for statement, want := range map[string]library.Fit{
		plain: library.Conflicts,
		"1 " + plain + "\n\n2 This chapter does not apply to barges.":                      library.Conflicts,
		"1 " + plain + "\n\n2 This chapter shall also apply to all tankers.":               library.Neutral,
		"Unless expressly provided otherwise, " + strings.ToLower(plain):                   library.Neutral,
		"This chapter applies to tankers, including those of less than 150 gross tonnage.": library.Neutral,
		"This regulation applies to ships of 400 gross tonnage and above.":                 library.Neutral,
	} {
		lib := open(t, newFile(t), library.Options{})
		ingest(t, lib, "wash.md", fmt.Sprintf(washRules, statement))
		for number, want := range map[int]library.Fit{1: library.Neutral, 4: library.Neutral, 5: want, 6: library.Matches} {
			if p := search(t, lib, fmt.Sprintf("regulation %d, for a 300 GT ship", number)).Passages[0]; p.Fit != want && (number != 4 || p.Fit == library.Conflicts) {
				t.Errorf("%s: %s %s, want %s", statement, p.Citation, p.Fit, want)
			}
		}
	}
	lib := open(t, newFile(t), library.Options{})
	ingest(t, lib, "a.md", "# 洗舱规定\n\n## 第一章 洗舱\n\n第一条 本章适用于油船。\n\n第二条 洗舱前应当报告。\n")
	if p := search(t, lib, "客船 第二条").Passages[0]; p.Fit != library.Conflicts {
		t.Errorf("%s %s", p.Citation, p.Fit)
	}
}

func TestDoubtfulResultsAreSaid(t *testing.T) {
	lib := stocked(t, newFile(t), library.Options{})
	ingest(t, lib, "harbour-copy.md", harbourRules)
	for question, notice := range map[string]string{
		"pizza recipe for a tanker": "No document has these words, so the library may not cover the question: pizza, recipe.",
		"regulation 2":              "several places",
		"drip tray":                 "neither harbour-copy.md nor harbour.md states one",
	} {
		wantText(t, fmt.Sprint(search(t, lib, question).Notices), notice)
	}
	wantText(t, fmt.Sprint(ingest(t, lib, "other/harbour.md", canalRules).Notices), "replaced a different document", "Port Example Harbour Rules")
}

func TestProvisionsWithBareNumbers(t *testing.T) {
	lib := open(t, newFile(t), library.Options{})
	ingest(t, lib, "craft.txt", "Craft Rules 2022\n\nPART 1 GEAR\n\n1. Oars\n(1) A boat must have oars.\n\n2. Bailers\n(1) A boat must have a bailer.\n(2) It must float.\n")
	if got, want := citations(search(t, lib, "bailer").Passages), []string{"Craft Rules 2022 §2"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNoRangeRunsBackwards(t *testing.T) {
	lib := open(t, newFile(t), library.Options{})
	ingest(t, lib, "a.md", "# Ladder Rules\n\n### Regulation 1\n\n1 A ship shall have:\n\n.1 a rope"+strings.Repeat(" that is long", 140)+
		"; or\n\n.2 a ladder"+strings.Repeat(" that is long", 20)+".\n\n.1 the ladder shall be secured.\n")
	if got := search(t, lib, "ladder secured").Passages[0]; got.Citation != "Ladder Rules regulation 1.1" || !strings.HasPrefix(got.Text, ".2") {
		t.Errorf("got %s: %.20s", got.Citation, got.Text)
	}
}

func TestCellsKeepTheirHeadings(t *testing.T) {
	for headings, want := range map[string]string{
		"| Below | Above | (1) | (2) |\n|---|---|---|---|": "Cabins (1) × (1): A-0; (2): A-30",
		"| Above | (1) | (2) | Below |\n|---|---|---|---|": "Cabins (1) × (1): A-0; (2): A-30",
		"| Deck | Room | Fore | Aft |\n|---|---|---|---|":  "Cabins (1); A-0; A-30",
	} {
		lib := open(t, newFile(t), library.Options{})
		ingest(t, lib, "decks.md", "### Regulation 1 Decks\n\n"+headings+"\n| Cabins (1) | A-0 | A-30 |\n| Stores (2) | A-15 | A-60 |\n")
		if got := search(t, lib, "cabins").Passages[0].Tables[0].Described[0]; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestPassageHasPathTableAndReferences(t *testing.T) {
	lib := stocked(t, newFile(t), library.Options{})
	p := search(t, lib, "mooring lines of a bulk carrier").Passages[0]
	wantText(t, p.Path, "Chapter II Berthing / Regulation 1 Tugs and mooring / 2 Cargo ships other than tankers")
	wantText(t, fmt.Sprint(p.Tables), "Table 1 – Mooring lines", "Length of ship: Under 100 m; Head lines: 2", "gale warning")
	if next := must(lib.Passage(t.Context(), p.Next, "")); next.Citation != harbour+"II/1.3" || next.Previous != p.ID {
		t.Errorf("the next is %s, after %s", next.Citation, next.Previous)
	}

	for question, want := range map[string][]string{
		"I/1":   {harbour + "I/1", harbour + "II/2.1.1"},
		"III/2": {harbour + "III/2", harbour + "III/1"},
		"第四条":   {"示例运河通航规定 第四条", "示例运河通航规定 第二条"},
	} {
		request := library.SearchRequest{Question: question, File: "harbour.md"}
		if question == "第四条" {
			request.File = "canal.zh.md"
		}
		found := must(lib.Search(t.Context(), request)).Passages
		if !slices.Equal(citations(found), want) || found[0].References[0].ID != found[1].ID {
			t.Errorf("%s: got %q with %v, want %q", question, citations(found), found[0].References, want)
		}
	}
}

func TestMissingProvisionIsSaid(t *testing.T) {
	lib := stocked(t, newFile(t), library.Options{})
	for question, notice := range map[string]string{"II/99": "not in the library", "MARPOL II/1": "no document cited as MARPOL", "第九十条": "没有所引用的条文"} {
		found := search(t, lib, question)
		if wantText(t, fmt.Sprint(found.Notices), notice); len(found.Passages) > 0 {
			t.Errorf("%s: got %q", question, citations(found.Passages))
		}
	}
}

func TestBadRequests(t *testing.T) {
	lib := stocked(t, newFile(t), library.Options{})
	for _, c := range []struct {
		field   string
		request library.SearchRequest
	}{
		{"question", library.SearchRequest{Question: " "}},
		{"question", library.SearchRequest{Question: strings.Repeat("tug ", 3000)}},
		{"limit", library.SearchRequest{Question: "tug", Limit: 101}},
		{"lang", library.SearchRequest{Question: "tug", Lang: "fr"}},
		{"file", library.SearchRequest{Question: "tug", File: "other.md"}},
		{"edition", library.SearchRequest{Question: "tug", Edition: "1999"}},
		{"facts.colour", library.SearchRequest{Question: "tug", Facts: ship.Facts{"colour": "red"}}},
	} {
		_, err := lib.Search(t.Context(), c.request)
		wantInvalid(t, err, c.field)
	}
}

// withVectors has an embedding model that knows one thing: that hush is about quiet hours.
func withVectors(t *testing.T) library.Options {
	return library.Options{Embedder: llmtest.Mock{Embed: func(text string) []float32 {
		if strings.Contains(text, "hush") || strings.Contains(text, "Quiet hours means") {
			return []float32{3, 0, 0}
		}
		return []float32{0.1, 1, float32(len(text)) / 500}
	}}.Client(t).Embedder("toy")}
}

func TestVectorsAreFused(t *testing.T) {
	eachStore(t, func(t *testing.T, location string) {
		lib := stocked(t, location, withVectors(t))
		if got := citations(search(t, lib, "hush").Passages); got[0] != harbour+"I/2" {
			t.Errorf("by its vector alone: got %q", got)
		}
		if got := citations(search(t, lib, "drip tray").Passages); got[0] != harbour+"III/1" {
			t.Errorf("a vector displaced an exact match: %q", got)
		}

		ingest(t, open(t, location, library.Options{}), "fire.md", fireRules)
		wantText(t, fmt.Sprint(search(t, lib, "hush").Notices), "1 of 3 documents have no vectors from toy")

		broken := library.Options{Embedder: llmtest.Mock{Embed: func(string) []float32 { return nil }}.Client(t).Embedder("toy")}
		lib = open(t, location, broken)
		found := search(t, lib, "drip tray")
		wantText(t, fmt.Sprint(found.Notices, citations(found.Passages)), "by words alone", harbour+"III/1")
		if _, err := lib.Ingest(t.Context(), parse("harbour.md", "Other text."), library.IngestOptions{}); err == nil {
			t.Error("a document was stored without its vectors")
		}
	})
}

func TestDiagnose(t *testing.T) {
	eachStore(t, func(t *testing.T, location string) {
		lib := stocked(t, location, library.Options{})
		diagnosis := must(lib.Diagnose(t.Context(), library.DiagnoseRequest{}))
		var got []string
		for _, doc := range diagnosis.Documents {
			for _, table := range doc.States {
				words := []string{doc.Name, fmt.Sprint(table.Whole, table.Compared, table.Differences)}
				for _, problem := range table.Problems {
					words = append(words, problem.Type)
				}
				got = append(got, strings.Join(words, " "))
			}
		}
		want := []string{
			"fire.md false 55 [{3 6 A-30 A-60 false}] missing_footnotes",
			"fire.md false 0 [] ragged missing_headings",
			"fire.md false 0 [] not_read",
			"harbour.md true 0 []",
		}
		if !slices.Equal(got, want) || !diagnosis.Faulty() {
			t.Errorf("got %q, want %q", got, want)
		}
		if must(lib.Diagnose(t.Context(), library.DiagnoseRequest{Files: []string{"harbour.md"}})).Faulty() {
			t.Error("a sound document is called faulty")
		}
		_, err := lib.Diagnose(t.Context(), library.DiagnoseRequest{Files: []string{"other.md"}})
		wantInvalid(t, err, "files")
	})
}

func FuzzSearch(f *testing.F) {
	for _, c := range firstResults {
		f.Add(c.question)
	}
	f.Add("less than 400 GT built on or after 1 July 2002 outside special areas 附则VI第14条第4款 总吨位5000以上")
	lib := stocked(f, newFile(f), library.Options{})
	f.Fuzz(func(t *testing.T, question string) {
		result, err := lib.Search(t.Context(), library.SearchRequest{Question: question})
		if err != nil {
			wantInvalid(t, err, "question")
		}
		if len(result.Passages) > library.DefaultLimit {
			t.Errorf("%d passages", len(result.Passages))
		}
	})
}
