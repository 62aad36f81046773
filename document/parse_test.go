package document_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/document/documenttest"
)

func FuzzParse(f *testing.F) {
	for _, c := range numberings {
		f.Add(c.text)
	}
	f.Add("Contents\n1. Scope .... 2\n\f| a | b |\n|-|-|\nPage 1 of 2\n<PAGE>\nwithin 28\n17\nGeneral Conditions\ndays")
	f.Fuzz(func(t *testing.T, text string) {
		parse(t, text)
		var b document.Builder
		for i, block := range strings.Split(text, "\n\n") {
			b.Add(document.Block{Text: block, Heading: i % 3, Numbered: i%2 == 0, Continues: i%5 == 4})
		}
		if err := documenttest.Check(b.Document()); err != nil {
			t.Fatal(err)
		}
	})
}

// Any order of the lines of the examples must give a sound tree.
func TestShuffledLines(t *testing.T) {
	lines := []string{"", "", "\f", "17", "Page 2", "Contents", "General Conditions", "| a | b |", "### Heading", "附件"}
	for _, c := range numberings {
		lines = append(lines, strings.Split(c.text, "\n")...)
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		var text strings.Builder
		for range random.IntN(40) {
			text.WriteString(lines[random.IntN(len(lines))] + "\n")
		}
		parse(t, text.String())
	}
}

const english = "The Contractor shall give notice under Section 3.1 within thirty (30) days, or 28 days if Article 2 applies, and pay 1.5 times the fee in paragraph 12.2.1. The Owner replies."

// contract returns paragraphs and the IDs that they must be given.
func contract(articles int, sentence string) (paragraphs []string, ids []string) {
	for a := 1; a <= articles; a++ {
		paragraphs, ids = append(paragraphs, fmt.Sprintf("%d. Duties", a)), append(ids, fmt.Sprint(a))
		for s := 1; s <= 3; s++ {
			id := fmt.Sprintf("%d.%d", a, s)
			paragraphs = append(paragraphs, id+" "+sentence, "The steps are:", "(a) "+sentence, "(b) "+sentence)
			ids = append(ids, id, id+"(a)", id+"(b)")
		}
	}
	return paragraphs, ids
}

func wrap(paragraphs []string, width int, between string) string {
	var text strings.Builder
	for _, paragraph := range paragraphs {
		column := 0
		for word := range strings.FieldsSeq(paragraph) {
			if column > 0 && column+len(word) > width {
				text.WriteByte('\n')
				column = 0
			}
			text.WriteString(word + " ")
			column += len(word) + 1
		}
		text.WriteString(between)
	}
	return text.String()
}

func TestWrappingChangesNoClause(t *testing.T) {
	paragraphs, ids := contract(13, english)
	for width := 30; width < 200; width++ {
		for _, between := range []string{"\n", "\n\n"} {
			if got := documenttest.IDs(parse(t, wrap(paragraphs, width, between))); got != strings.Join(ids, " | ") {
				t.Fatalf("at width %d: %s", width, got)
			}
		}
	}
}

func TestNestingIsBounded(t *testing.T) {
	doc := parse(t, strings.Repeat("(a) as follows:\n", 500))
	if depth := len(doc.Path(len(doc.Clauses) - 1)); len(doc.Clauses) != 500 || depth > 25 {
		t.Errorf("%d clauses, %d deep", len(doc.Clauses), depth)
	}
}

func BenchmarkParse(b *testing.B) {
	for name, sentence := range map[string]string{
		"en": english + " " + english,
		"zh": strings.Repeat("承包人应在知道或应当知道事件发生后28天内向监理人递交通知，并说明事由。", 3),
	} {
		paragraphs, _ := contract(200, sentence)
		text := strings.Repeat(wrap(paragraphs, 78, "\n\n"), 10)
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				document.Parse(text)
			}
		})
	}
}
