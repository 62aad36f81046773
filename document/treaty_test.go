package document_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/proviso/proviso/document"
)

func TestTreatyInPlainType(t *testing.T) {
	const start = "Regulation 3\nWashing of decks\n"
	for name, c := range map[string]struct {
		source string
		want   []string
	}{
		"lettered and plain sub-headings": {
			start + "A   Washing in port\n1 No soap shall be used.\nB. Washing at sea\n2 Soap may be used.\nRecords of washing\n3 Each wash shall be logged.\n",
			[]string{"Regulation 3", "A Washing in port", "Regulation 3.1", "B. Washing at sea", "Regulation 3.2", "Records of washing", "Regulation 3.3"},
		},
		"a formula is no paragraph": {
			start + "1 Decks shall be washed.\n2 Decks shall be dried.\n3 The hose shall have this length.\n2.4C w = 0.4 + (m)\n4 Hoses shall be stowed.\n",
			[]string{"Regulation 3", "Regulation 3.1", "Regulation 3.2", "Regulation 3.3", "Regulation 3.4"},
		},
		"an inner list ends at its full stop": {
			start + "1 In this regulation:\n.1 Hose means a hose.\n.2 Wash means that:\n.1 water runs; and\n.2 a brush is used.\n.3 Soap means any cleaner.\n",
			[]string{"Regulation 3", "Regulation 3.1", "Regulation 3.1.1", "Regulation 3.1.2", "Regulation 3.1.2.1", "Regulation 3.1.2.2", "Regulation 3.1.3"},
		},
		"a list of chapters opens none": {
			"ANNEX:\nChapter I Decks\nChapter II Hoses\nChapter III Soap\nChapter IV Brushes\nChapter V Logs\nThe parties have agreed as follows:\nArticle I\nEach party shall wash its decks.\n",
			[]string{"Article I"},
		},
	} {
		var got []string
		for _, clause := range document.Parse(c.source).Clauses {
			if clause.Number != "" {
				got = append(got, clause.ID)
			} else if clause.Heading != "" {
				got = append(got, strings.Join(strings.Fields(clause.Heading), " "))
			}
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
