package passage_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/library/internal/passage"
)

// checkSplit holds for any text: passages are its own, in order and within the
// limit, and leave out nothing but headings and page furniture.
func checkSplit(t *testing.T, source string) []passage.Passage {
	t.Helper()
	doc := document.Parse(source)
	passages := passage.Split(doc)
	rest := doc.Text
	for _, p := range passages {
		_, after, found := strings.Cut(rest, p.Text)
		if n := utf8.RuneCountInString(p.Text); !found || n == 0 || n > passage.MaxLength {
			t.Fatalf("%s: %d characters, in order: %v", p.Locator, n, found)
		}
		rest = after
	}
	return passages
}

func TestNoWordIsLost(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 2))
	for range 20 {
		var b strings.Builder
		words := 0
		sentence := func(n int) {
			for range n {
				words++
				fmt.Fprintf(&b, " w%dx", words)
			}
		}
		for regulation := range 6 {
			fmt.Fprintf(&b, "### Regulation %d\n\n", regulation+1)
			for paragraph := range random.IntN(8) {
				fmt.Fprintf(&b, "%d %s shall", paragraph+1, []string{"Tankers", "Passenger ships", "Ships"}[random.IntN(3)])
				sentence(1 + random.IntN(30)*random.IntN(30))
				b.WriteString(":\n\n")
				for item := range random.IntN(4) {
					fmt.Fprintf(&b, ".%d", item+1)
					sentence(1 + random.IntN(80))
					b.WriteString(";\n\n")
				}
			}
		}
		kept := 0
		for _, p := range checkSplit(t, b.String()) {
			kept += strings.Count(" "+p.Text, " w")
		}
		if kept != words {
			t.Fatalf("%d of %d words are in passages", kept, words)
		}
	}
}

func TestLongTableKeepsCaptionHeadingsAndNotes(t *testing.T) {
	var b strings.Builder
	b.WriteString("### Regulation 1\n\n1 The dues shall be those of table 4.\n\nTable 4 – Dues\n\n| Length | Dues |\n|---|---|\n")
	for length := range 400 {
		fmt.Fprintf(&b, "| %d m | %d |\n", length, 3*length)
	}
	b.WriteString("\nNotes: * Half on Sundays.\n")
	rows := 0
	for _, p := range checkSplit(t, b.String()) {
		for _, table := range p.Tables {
			if table.Caption != "Table 4 – Dues" || !strings.Contains(table.Notes, "Sundays") || table.FirstRow != rows {
				t.Errorf("from row %d: the caption %q and the notes %q", table.FirstRow, table.Caption, table.Notes)
			}
			for _, row := range table.Rows {
				if want := fmt.Sprintf("Length: %d m; Dues: %d", rows, 3*rows); table.Describe(row) != want || !strings.Contains(p.Text, fmt.Sprintf("| %d m | %d |", rows, 3*rows)) {
					t.Fatalf("got %q, want %q, in the passage's text", table.Describe(row), want)
				}
				rows++
			}
		}
	}
	if rows != 400 {
		t.Errorf("%d rows", rows)
	}
}

func TestCitationFollowsTheNumbering(t *testing.T) {
	const one, two = "### Regulation 1\n\nIt shall float.\n\n", "### Regulation 2\n\nIt shall steer.\n\n"
	for source, want := range map[string][]string{
		"## Chapter II-1\n\n" + one + "## Chapter II-2\n\n" + one:                                 {"II-1/1", "II-2/1"},
		"# Annex V\n\n## Chapter 1\n\n" + one + "## Chapter 2\n\n" + two + "# Annex VI\n\n" + one: {"V/1", "V/2", "VI/1"},
		"### Article 1\n\nIt binds.\n\n# Annex I\n\n" + one + "# Annex II\n\n" + two:              {"Article 1", "regulation 1", "regulation 2"},
		"## 第一章 总则\n\n第一条 应当漂浮。\n\n## 第二章 附则\n\n第二条 应当转向。\n":                                      {"第一条", "第二条"},
	} {
		var got []string
		for _, p := range checkSplit(t, source) {
			got = append(got, p.Locator)
		}
		if !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestListThatIsCutKeepsItsLeadIn(t *testing.T) {
	lines := []string{"### Regulation 1", "1 Tankers shall carry:"}
	for item := range 9 {
		lines = append(lines, fmt.Sprintf(".%d %s;", item+1, strings.Repeat("a spare lamp, ", 30)))
	}
	last := checkSplit(t, strings.Join(lines, "\n\n"))[1]
	if last.LeadIn != "Tankers shall carry:" || !slices.Equal(last.Conditions, []string{"Tankers"}) {
		t.Errorf("got the lead-in %q and the conditions %q", last.LeadIn, last.Conditions)
	}
}

func FuzzSplit(f *testing.F) {
	for _, path := range []string{"../../../examples/regulation.md", "../../testdata/fire.md", "../../testdata/canal.zh.md"} {
		source, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(source))
	}
	f.Add(strings.Repeat("舱", 2500))
	f.Fuzz(func(t *testing.T, source string) {
		if utf8.ValidString(source) {
			checkSplit(t, source)
		}
	})
}
