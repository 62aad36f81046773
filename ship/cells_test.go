package ship_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"github.com/proviso/proviso/lang"
	"github.com/proviso/proviso/ship"
)

// Each space is named by its category's heading, as a reader of the printed table would.
func TestEveryCellCanBeAskedForInWords(t *testing.T) {
	data, err := os.ReadFile("testdata/cells.json")
	if err != nil {
		t.Fatal(err)
	}
	var printed map[string][]string
	if err := json.Unmarshal(data, &printed); err != nil {
		t.Fatal(err)
	}
	ships := []lang.Text{
		{EN: "Cruise ship with 900 passengers", ZH: "载客900人的邮轮"},
		{EN: "Passenger ship with 30 passengers", ZH: "载客30人的客船"},
		{EN: "Bulk carrier", ZH: "散货船"},
		{EN: "Oil tanker", ZH: "油轮"},
	}
	wordings := []lang.Text{
		{EN: "%s built in 2018: bulkhead between %s and %s?", ZH: "2018年建造的%s，%s与%s之间的舱壁是什么等级？"},
		{EN: "%s built in 2018: deck with %s below and %s above?", ZH: "2018年建造的%s，%s在下，%s在上，甲板是什么等级？"},
	}
	for n := range 8 {
		id := fmt.Sprintf("9.%d", n+1)
		for _, l := range []lang.Lang{lang.English, lang.Chinese} {
			table, err := ship.Builtin().Table(id, nil, l)
			if err != nil || len(table.Headings) != len(printed[id]) {
				t.Fatalf("table %s: %d headings, %v", id, len(table.Headings), err)
			}
			for row, cells := range printed[id] {
				for column, cell := range strings.Fields(cells) {
					question := fmt.Sprintf(wordings[n%2].In(l), ships[n/2].In(l), table.Headings[row], table.Headings[column])
					checkCell(t, question, id, cell)
				}
			}
		}
	}
}

var footnoteLetters = regexp.MustCompile(`\^[a-z,]+`)

func checkCell(t *testing.T, question, table, printed string) {
	t.Helper()
	got := ask(t, question, nil)
	want := strings.Split(footnoteLetters.ReplaceAllString(printed, ""), "/")
	if got.Status != ship.Answered || got.Table != table || !slices.Equal(got.Values, want) || got.Cells[0].Printed != printed {
		t.Errorf("%s: want %s in table %s, got\n%s", question, printed, table, got.Answer)
	}
}

func TestAmendedCellsFollowTheBuildDate(t *testing.T) {
	for constructed, want := range map[ship.Value]string{"2014-06-30": "*^h", "2014-07-01": "A-30^j", "": "A-30^j"} {
		table, err := ship.Builtin().Table("9.5", ship.Facts{"constructed": constructed}, lang.English)
		if err != nil || table.Cells[10][10] != want {
			t.Errorf("constructed %q: got %s, %v; want %s", constructed, table.Cells[10][10], err, want)
		}
	}
}

func TestLookUpTakesTheNamesOfASchedule(t *testing.T) {
	for _, c := range []struct {
		division ship.Division
		want     string
	}{
		{ship.Division{Spaces: [2]string{"Wheelhouse", "Store, 3 m2"}}, "A-15"},
		{ship.Division{Spaces: [2]string{"CO2间", "(7)"}}, "A-15"},
		{ship.Division{Spaces: [2]string{"Elec. Equip. Rm", "Cabin 101"}}, "A-0"},
		{ship.Division{Spaces: [2]string{"Cabin", "Wheelhouse"}, Deck: true, Above: 2}, "A-60"},
		{ship.Division{Spaces: [2]string{"Cabin", "Wheelhouse"}, Deck: true}, "? space_above"},
		{ship.Division{Spaces: [2]string{"Galley store", "Corridor"}}, "? space"},
	} {
		c.division.Ship = ship.Facts{"ship_type": "bulk_carrier"}
		got, err := ship.Builtin().LookUp(c.division)
		if err != nil || gist(got) != c.want {
			t.Errorf("%v: got %s, %v; want %s", c.division.Spaces, gist(got), err, c.want)
		}
	}
}
