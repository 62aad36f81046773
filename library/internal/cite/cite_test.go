package cite_test

import (
	"strings"
	"testing"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/library/internal/cite"
)

// Anchors are stored, so these must stay as they are.
func TestRead(t *testing.T) {
	for question, want := range map[string]string{
		"SOLAS II-1/3-6 要求什么":            "§r2-1/3-6",
		"ＳＯＬＡＳ Ⅱ－２／９．２．４":                "§r2-2/9.2.4",
		"II-2/Reg 9/2.4":                 "§r2-2/9.2.4",
		"SOLAS III 20":                   "§r3/20",
		"MARPOL Annex 1, reg. 12A":       "§r1/12a",
		"regulation 14 of Annex VI":      "§r6/14",
		"Load Lines regulation 28(2)":    "§r/28.2",
		"Article XIV":                    "§a/14",
		"附则VI第14条":                       "§r6/14 §a6/14",
		"附则六第十四条第4款":                     "§r6/14.4 §a6/14.4",
		"SOLAS第II-2章第10条":                "§r2-2/10 §a2-2/10",
		"表9.7":                           "§t/9.7",
		"Tier III 2016":                  "",
		"Annex I 15 ppm":                 "",
		"can I 3 times a year, at 5 m/s": "",
		"需要几条救生艇":                        "",
	} {
		var anchors []string
		for _, place := range cite.Read(text.Key(question)).Places {
			anchors = append(anchors, place.Anchor())
		}
		if got := strings.Join(anchors, " "); got != want {
			t.Errorf("%s: got %q, want %q", question, got, want)
		}
	}
}

func TestLinks(t *testing.T) {
	at := cite.Place{Kind: cite.Regulation, Division: "2-2", Number: "9.2"}
	for source, want := range map[string]string{
		"as in tables 9.7 and 9.8.":                    "§t2-2/9.7 §t2-2/9.8",
		"see Regulation II-1/54 and paragraph 2.3":     "§r2-1/54 §r2-2/9.2.3",
		"regulations 4, 5 or 6 of this Annex":          "§r2-2/4 §r2-2/5 §r2-2/6",
		"regulation 1.19 of Annex I to the Convention": "§r1/1.19",
		"paragraph (2) of regulation 16":               "§r2-2/16 §r2-2/16.2",
		"paragraph 2.2.3 of the Code":                  "",
		"a portable 5 kg extinguisher":                 "",
	} {
		var anchors []string
		for _, link := range cite.Links(source, at) {
			anchors = append(anchors, link.Anchor)
		}
		if got := strings.Join(anchors, " "); got != want {
			t.Errorf("%s: got %q, want %q", source, got, want)
		}
	}
}
