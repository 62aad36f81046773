package scope_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/lang"
	"github.com/proviso/proviso/ship"
	"github.com/proviso/proviso/ship/scope"
)

var paragraphs = []struct{ text, ships string }{
	{"Cargo ships other than tankers", "cargo ships other than tankers"},
	{"Ships other than oil tankers and chemical tankers shall report.", "ships other than oil tankers and chemical tankers"},
	{"In tankers of 20,000 tonnes deadweight and upwards, the deck shall be painted as in passenger ships.", "tankers, at least 20000 tonnes deadweight"},
	{"Passenger ships and cargo ships of 500 gross tonnage and upwards shall report.", "passenger ships or cargo ships, at least 500 gross tonnage"},
	{"For ships carrying not more than 36 passengers:", "at most 36 passengers"},
	{"Every ship of 100 m and upwards in length shall report.", "at least 100 m in length"},
	{"A ship constructed on or after 1 July 1986 but before 1 January 2007 shall report.", "constructed on or after 1986-07-01 and before 2007-01-01"},
	{"Oil tankers delivered on or before 1 June 1982 shall report.", "oil tankers, delivered on or before 1982-06-01"},
	{"Subject to paragraphs 4, 6 and 7, a ship outside special areas may report.", "outside special areas"},
	{"Type “B” ships", "type B ships"},
	{"500总吨及以上的油轮应当报告。", "oil tankers, at least 500 gross tonnage"},
	{"2010年7月1日以后建造的客船，应当报告。", "passenger ships, constructed on or after 2010-07-01"},
	{"Tankers constructed on or after July 1, 2002 shall report.", "tankers, constructed on or after 2002-07-01"},
	{"二〇一〇年七月一日以后建造的客船，应当报告。", "passenger ships, constructed on or after 2010-07-01"},
	{"除客船以外的船舶应当报告。", "ships other than passenger ships"},

	{"Passenger ships and cargo ships", ""},
	{"Ships constructed before, on or after 1 July 2002 shall report.", ""},
	{"Tanker means a ship for liquids.", ""},
	{"This regulation shall not apply to tankers.", ""},
	{"Nothing in this regulation applies to tankers.", ""},
	{"A ladder of more than 9 m shall be secured.", ""},
	{"Equipment installed after 1 July 2002 shall be tested.", ""},
}

func TestRead(t *testing.T) {
	for _, p := range paragraphs {
		if got := scope.Read(scope.Opening(p.text)).Describe(lang.English); got != p.ships {
			t.Errorf("%s: got %q, want %q", p.text, got, p.ships)
		}
	}
}

func TestFit(t *testing.T) {
	for _, c := range []struct {
		provision, question string
		want                scope.Fit
	}{
		{"Tankers", "a product tanker", scope.Matches},
		{"Tankers", "a bulk carrier", scope.Conflicts},
		{"Tankers", "非油轮的散货船", scope.Conflicts},
		{"Tankers", "a cargo ship", scope.Narrower},
		{"Tankers", "a ship of 5000 GT", scope.Neutral},
		{"Tankers", "tankers against passenger ships", scope.Matches},
		{"Bulk carriers", "an OBO", scope.Matches},
		{"Cargo ships", "货船外板开口", scope.Matches},
		{"Ships carrying more than 36 passengers", "a ferry with 37 passengers", scope.Matches},
		{"Ships carrying more than 36 passengers", "a ferry with 36 passengers", scope.Conflicts},
		{"Ships carrying not more than 36 passengers", "载客36人以上的客船", scope.Conflicts},
		{"Ships of 400 gross tonnage and above", "400 GT", scope.Matches},
		{"Ships of 400 gross tonnage and above", "总吨位399", scope.Conflicts},
		{"Ships of 400 gross tonnage and above", "三千总吨", scope.Matches},
		{"Ships of 400 gross tonnage and above", "under 500 GT", scope.Neutral},
		{"Bulk carriers of 150 m in length and upwards", "a 120 m bulker", scope.Conflicts},
		{"Ships constructed before 1 July 2002", "keel laid 2002-06-30", scope.Matches},
		{"Ships constructed before 1 July 2002", "2002年7月1日建造", scope.Conflicts},
		{"Ships constructed before 1 July 2002", "built in 2002", scope.Neutral},
		{"Ships constructed before 1 July 2002", "built in March 2002", scope.Matches},
		{"Ships constructed before 1 July 2002", "built after August 2002", scope.Conflicts},
		{"Ships constructed before 1 July 2002", "a newbuilding", scope.Narrower},
		{"Ships delivered before 6 July 1996", "a 2005-built ship", scope.Conflicts},
		{"Discharges in special areas", "在特殊区域外", scope.Conflicts},
		{"Discharges in special areas", "in the Baltic", scope.Matches},
		// The Mediterranean is a special area under some annexes only, so it rules nothing out.
		{"Discharges outside special areas", "in the Mediterranean", scope.Narrower},
		{"Ships assigned timber freeboards", "winter freeboard", scope.Narrower},
	} {
		asked, _ := scope.Ship(text.Key(c.question))
		if got := scope.Read(c.provision).Fit(asked); got != c.want {
			t.Errorf("%s, for %s: got %d, want %d", c.provision, c.question, got, c.want)
		}
	}
}

func TestKnown(t *testing.T) {
	facts := ship.Facts{"ship_type": "oil_tanker", "gross_tonnage": ">=500", "constructed": "2016", "freeboard_type": "B60", "area": "baltic"}
	known := scope.Known(ship.Builtin(), facts)
	if got, want := known.Describe(lang.English), "oil tankers, type B ships, at least 500 gross tonnage, constructed in 2016"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if fit := scope.Read("in emission control areas").Fit(known); fit != scope.Matches {
		t.Errorf("the Baltic against emission control areas: got %d", fit)
	}
}

func FuzzRead(f *testing.F) {
	for _, p := range paragraphs {
		f.Add(p.text)
	}
	f.Fuzz(func(t *testing.T, paragraph string) {
		opening := scope.Opening(paragraph)
		if !strings.Contains(paragraph, opening) {
			t.Errorf("%q is not the paragraph's own", opening)
		}
		asked, _ := scope.Ship(text.Key(paragraph))
		scope.Read(opening).Fit(asked)
		asked.Describe(lang.Chinese)
	})
}

func ExampleRead() {
	provision := scope.Read("Cargo ships except tankers")
	asked, _ := scope.Ship(text.Key("3000总吨的化学品船"))
	fmt.Println(provision.Fit(asked) == scope.Conflicts, asked.Describe(lang.English))
	// Output: true chemical tankers, 3000 gross tonnage
}
