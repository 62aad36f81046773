package schedule_test

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/proviso/proviso/internal/sheet"
	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/lang"
	"github.com/proviso/proviso/ship"
	"github.com/proviso/proviso/ship/schedule"
)

var (
	tanker = ship.Facts{"ship_type": "oil_tanker"}
	bulker = ship.Facts{"ship_type": "bulk_carrier"}
	ferry  = ship.Facts{"ship_type": "passenger", "passengers": "30"}
	cruise = ship.Facts{"ship_type": "passenger", "passengers": "900"}
)

func checkFile(t testing.TB, facts ship.Facts, data string) schedule.Result {
	t.Helper()
	result, err := schedule.CheckFile(ship.Builtin(), []byte(data), schedule.Options{Ship: facts})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// summary gives each finding as its required ratings and its verdict.
func summary(result schedule.Result) string {
	var parts []string
	for _, f := range result.Findings {
		parts = append(parts, strings.TrimSpace(strings.Join(f.Required, "/")+" "+string(f.Verdict)))
	}
	return strings.Join(parts, "; ")
}

func TestVerdicts(t *testing.T) {
	for _, c := range []struct {
		ship      ship.Facts
		row, want string
	}{
		{tanker, "wheelhouse,corridor,,,A-0", "A-0 meets"},
		{tanker, "wheelhouse,corridor,,,B-15", "A-0 falls_short"},
		{tanker, "wheelhouse,corridor,,,A class", "A-0 meets"},
		{tanker, "wheelhouse,corridor,,,钢", "A-0 cannot_tell"},
		{tanker, "wheelhouse,corridor,,,", "A-0 cannot_tell"},
		{tanker, "wheelhouse,cabin,,,A", "A-60 cannot_tell"},
		{tanker, "wheelhouse,cabin,,,steel", "A-60 falls_short"},
		{tanker, "wheelhouse,cabin,,,A-0/A-60", "A-60 cannot_tell"},
		{tanker, "wheelhouse,cabin,,,A-60 (TBC)", "A-60 cannot_tell"},
		{tanker, "wheelhouse,cabin,,,A-60 not fitted", "A-60 cannot_tell"},
		{tanker, "wheelhouse,cabin,,,A-600", "A-60 cannot_tell"},
		{tanker, "wheelhouse,cabin,,,A-60,insulation torn", "A-60 cannot_tell"},
		{tanker, "CO2 RM,Passage way (A-deck),,,A-0", "A-0 meets"},
		{tanker, "No. 2 Fan Rm.,内走道（B甲板）,,,A-0", "A-0 meets"},
		{tanker, "wheelhouse,chartroom,,,B-0", "B-0 meets"},
		{tanker, "wheelhouse,flux capacitor bay,,,A-60", "cannot_tell"},
		{tanker, "wheelhouse,,,,A-60,x", "cannot_tell"},
		{tanker, "(1),6,,,A-30", "A-60 falls_short"},
		{tanker, "(1),(11),,,A-60", "cannot_tell"},
		{tanker, "cargo pump room,corridor,,,A-60", "A-60 meets"},
		// Integrity does not make up for insulation, nor insulation for integrity.
		{cruise, "cabin,corridor,,,A-0", "B-15 falls_short"},
		{cruise, "cabin,corridor,,,A-15", "B-15 meets"},
		{cruise, "corridor,stairway,,,B-15", "A-0 falls_short"},
		{cruise, "cabin,corridor,,,B-15,main vertical zone boundary", "A-60 falls_short"},
		// Open alternatives.
		{bulker, "stairway,corridor,,,A-0", "B-0/A-0 meets"},
		{bulker, "stairway,corridor,,,B-15", "B-0/A-0 cannot_tell"},
		{bulker, "stairway,corridor,,,C", "B-0/A-0 falls_short"},
		{bulker, "stairway,corridor,,,B-15,passes through 3 decks", "A-0 falls_short"},
		{bulker, "engine room,cargo hold,,,A-0", "A-0/A-60 cannot_tell"},
		{bulker.With(ship.Facts{"dangerous_goods": "no"}), "engine room,cargo hold,,,A-0", "A-0 meets"},
		{ferry, "galley,corridor,,,A-0", "A-0/A-15 cannot_tell"},
		{ferry.With(ship.Facts{"sprinklers": "yes"}), "galley,corridor,,,A-0", "A-0 meets"},
		{ferry, "cabin,corridor,,,B-0,cabin for 2 persons", "B-0 meets"},
		{bulker, "store,wheelhouse,,,A-60", "A-15/A-60 meets"},
		{bulker, "store 3 m2,wheelhouse,,,A-15", "A-15 meets"},
		{bulker, "galley,galley,,,", "none meets"},
		// Decks.
		{bulker, "wheelhouse,cabin,deck,1,A-0", "A-60 falls_short"},
		{bulker, "wheelhouse,cabin,甲板,2,A-0", "A-0 meets"},
		{bulker, "wheelhouse,cabin,D,Wheelhouse,A-0", "A-60 falls_short"},
		{bulker, "wheelhouse,cabin,,Space 1 below,A-0", "A-0 meets"},
		{bulker, "wheelhouse,cabin,dk,cabin above wheelhouse,A-0", "A-0 meets"},
		{bulker, "驾驶室,住舱,甲板,处所1在上,A-0", "A-60 falls_short"},
		{bulker, "wheelhouse,cabin 2,deck,A,A-0", "A-60 falls_short"},
		{bulker, "wheelhouse,cabin,deck,,A-0", "A-0/A-60 cannot_tell"},
		{bulker, "wheelhouse,cabin,deck,above,A-0", "A-0/A-60 cannot_tell"},
		{bulker, "wheelhouse,cabin,bulkhead,1,A-60", "cannot_tell"},
		{bulker, "wheelhouse,cabin,bulkhead,n/a,A-60", "A-60 meets"},
		{bulker, "wheelhouse,cabin,door,,A-60", "cannot_tell"},
		{bulker, "cabin,cabin,deck,1,Steel", "* meets"},
		{bulker, "cabin,cabin,deck,1,B-15", "* cannot_tell"},
	} {
		cells := strings.Split(c.row+",", ",")
		d := schedule.Division{Space1: cells[0], Space2: cells[1], Division: cells[2], Above: cells[3], Fitted: cells[4], Remarks: cells[5]}
		result, err := schedule.Check(ship.Builtin(), schedule.Request{Ship: c.ship, Divisions: []schedule.Division{d}})
		if err != nil {
			t.Fatal(err)
		}
		if f := result.Findings[0]; summary(result) != c.want || f.Reason == "" || (f.Defect != "") != (f.Verdict == schedule.FallsShort) {
			t.Errorf("%s: got %s, want %s: %s %s", c.row, summary(result), c.want, f.Reason, f.Defect)
		}
	}
}

func TestSpellingsOfARating(t *testing.T) {
	for _, layout := range []string{"A-%d", "A%d", "a-%d", "a %d", "A - %d", "A级%d", "Ａ－%d级", "A–%d", "Class A-%d", `"""A-%d"""`, "A-%d (steel + 75 mm rock wool)", "钢+A%d", "A_%d"} {
		data := fmt.Sprintf("Space 1,Space 2,Fitted\nwheelhouse,cabin,"+layout+"\nwheelhouse,cabin,"+layout, 60, 30)
		if got := summary(checkFile(t, tanker, data)); got != "A-60 meets; A-60 falls_short" {
			t.Errorf("%s: %s", layout, got)
		}
	}
}

func TestLayouts(t *testing.T) {
	const bulkheadAndDeck, deckOnly = "A-15 meets; A-60 falls_short", "A-60 falls_short"
	for data, want := range map[string]string{
		"防火分隔表\n\n序号;处所一;处所二;舱壁/甲板;哪个在上;防火等级\n1;驾驶室;洗衣间;舱壁;;A15\n2;住舱;驾驶室;甲板;驾驶室;A0":                                                                            bulkheadAndDeck,
		"Room,Area (m²),Adjacent space,Area (m²),Type,Position of space 1,Rating\nstore,\"3,5\",wheelhouse,40,Bhd,-,A-15\ncabin,9,wheelhouse,40,Deck,below,A-0": bulkheadAndDeck,
		"Space,Cat.,Space,Cat.,Division,Type,Above,Fitted\nGizmo bay,(5),wheelhouse,,X1,B,,A-15\nDen,3,Eyrie,第1类,X2,D,2,A-0":                                    bulkheadAndDeck,
		"Space 1,Space 2,Space above,Space below,Fitted\nwheelhouse,laundry,,,A-15\n,,wheelhouse,cabin,A-0":                                                     bulkheadAndDeck,
		"Space 1,Space 2,Below,Fitted\nBULKHEADS\nwheelhouse,laundry,,A-15\nDECKS\nwheelhouse,cabin,cabin,A-0":                                                  bulkheadAndDeck,
		"Space 1,,Space 2,,Fitted\nName,Area,Name,Area,\nstore,3,wheelhouse,,A-15\nstore,8,wheelhouse,,A-15":                                                    bulkheadAndDeck,
		"下方处所,类别,上方处所,类别,实装等级\n某室,3,驾驶室,,A-0":                                                                                                                   deckOnly,
		"Cat 1,Cat 2,Above,Fitted\n1,3,1,A-0":                            deckOnly,
		"Space 1,Space 2,Rating,Fitted\nwheelhouse,cabin,A-60,A-0":       deckOnly,
		"Space 1,Space 2,Fitted\nDecks\nwheelhouse,cabin,A-0":            "A-0/A-60 cannot_tell",
		"No,Space 1,Space 2,Above,Fitted\n1,1.0,3.0,1.0,A-0\nTotal,,,1,": deckOnly,
		"Space 1,Space 2\nwheelhouse,cabin":                              "A-60 cannot_tell",
		"Space 1,Space 2,Area,Fitted\nwheelhouse,store,3,A-15":           "A-15/A-60 cannot_tell",
		"Space 1,Area 1,Space 2,Fitted\nstore,2x3,wheelhouse,A-15":       "cannot_tell",
		"Space 1,Space 2,Type,Fitted\n(1),(2),deck,A-0\n(1),(2),,A0":     "A-0 meets; cannot_tell",
	} {
		if got := summary(checkFile(t, bulker, data)); got != want {
			t.Errorf("%s\n\tgot %s, want %s", data, got, want)
		}
	}
	if got := summary(checkFile(t, ferry, "Space 1,Space 2,MVZ,Fitted\ncabin,corridor,Y,B-0\ncabin,corridor,N,B-0")); got != "A-0 falls_short; B-0 meets" {
		t.Errorf("main vertical zone: %s", got)
	}
}

func TestWorkbookWithSeveralSheets(t *testing.T) {
	table := func(name string, rows ...[]sheet.Cell) sheet.Table {
		return sheet.Table{Name: name, Headers: []sheet.Header{{Title: "Hull 1042"}}, Rows: rows}
	}
	header, row := sheet.Cells("Space 1", "Space 2", "Fitted"), sheet.Cells("wheelhouse", "cabin", "A-0")
	var book bytes.Buffer
	if err := sheet.WriteXLSX(&book, table("Cover"), table("Bulkheads", header, row), table("Decks", header, row)); err != nil {
		t.Fatal(err)
	}
	result := checkFile(t, bulker, book.String())
	if got := summary(result); got != "A-60 falls_short; A-0/A-60 cannot_tell" || result.Findings[1].Sheet != "Decks" || result.Findings[1].Row != 3 {
		t.Errorf("got %s: %+v", got, result.Findings)
	}
	if len(result.Notices) != 1 || !strings.Contains(result.Notices[0], "Cover") {
		t.Errorf("notices: %q", result.Notices)
	}
}

func TestEachPlainCellIsMetByItselfAndNotByLess(t *testing.T) {
	weaker := map[string]string{"A-60": "A-30", "A-30": "A-15", "A-15": "A-0", "A-0": "B-15", "B-15": "A-0", "B-0": "C"}
	for id, facts := range map[string]ship.Facts{"9.1": cruise, "9.2": cruise, "9.3": ferry, "9.4": ferry, "9.5": bulker, "9.6": bulker, "9.7": tanker, "9.8": tanker} {
		table, err := ship.Builtin().Table(id, nil, lang.English)
		if err != nil {
			t.Fatal(err)
		}
		data, cells := "Cat 1,Cat 2,Division,Above,Fitted\n", 0
		for row, printed := range table.Cells {
			for column, rating := range printed {
				if less := weaker[rating]; less != "" {
					line := fmt.Sprintf("%d,%d,%s,%s,", row+1, column+1, table.Division, map[string]string{"deck": "2"}[table.Division])
					data, cells = data+line+rating+"\n"+line+less+"\n", cells+1
				}
			}
		}
		result := checkFile(t, facts.With(ship.Facts{"constructed": "2020"}), data)
		for i, f := range result.Findings {
			if want := []schedule.Verdict{schedule.Meets, schedule.FallsShort}[i%2]; f.Verdict != want || result.Meets != cells {
				t.Fatalf("table %s: %+v", id, f)
			}
		}
	}
}

func TestObservations(t *testing.T) {
	for observation, want := range map[string]string{
		"The bulkhead between corridor and control station is only B-15":                           "A-0 falls_short",
		"Galley to engine room bulkhead should be A-60 but was found to be A-0":                    "A-60 falls_short",
		"A-30 fitted instead of A-60 between the engine room and the mess room":                    "A-60 falls_short",
		"Bulkhead between engine room and accommodation found without insulation":                  "A-60 falls_short",
		"A-60 bulkhead between engine room and galley: insulation missing":                         "A-60 falls_short",
		"A-60 bulkhead between engine room and galley, insulation damaged":                         "A-60 cannot_tell",
		"Deck between wheelhouse (above) and cabin is A-60":                                        "A-60 meets",
		"Bulkhead between engine room and galley is not A-60":                                      "A-60 cannot_tell",
		"机舱与餐厅之间的舱壁应为A-60，实际只有A-0":                                                                 "A-60 falls_short",
		"现场发现机舱和厨房之间的舱壁未敷设绝缘":                                                                      "A-60 falls_short",
		"住舱在驾驶室上面，甲板为A-0":                                                                          "A-0 meets",
		"On this cargo ship the bulkhead between the cargo pump room and the corridor is A-0":      "A-60 falls_short",
		"The door in the bulkhead between galley and corridor is B-0":                              "A-0 cannot_tell",
		"The bulkhead of the galley is B-15":                                                       "cannot_tell",
		"Galley to corridor is A-0, and the bulkhead from the engine room to the cabin is A-0 too": "cannot_tell",
	} {
		result, err := schedule.Check(ship.Builtin(), schedule.Request{Ship: tanker, Observation: observation})
		if err != nil || summary(result) != want {
			t.Errorf("%s: got %s, want %s: %v %+v", observation, summary(result), want, err, result.Findings)
		}
	}
}

func TestDefectInTheOtherLanguage(t *testing.T) {
	for l, c := range map[lang.Lang][2]string{
		lang.English: {"油轮驾驶室在住舱上方，甲板只有A-0", "Fire integrity of the deck between wheelhouse (above) and cabin (below) found to be A-0, not meeting the A-60 standard required by SOLAS Table 9.8 for tankers: it has no rated insulation where 60 minutes are required. (Ref: SOLAS Reg II-2/9.2.4.2, Table 9.8)"},
		lang.Chinese: {"Tanker, corridor to control station bulkhead is B-15", "经查，走廊与控制站之间舱壁的耐火完整性为 B-15，不满足 SOLAS 表 9.7 对液货船要求的 A-0 级标准：完整性为 B 级，要求 A 级。（依据：SOLAS II-2/9.2.4.2，表 9.7）"},
	} {
		result, err := schedule.Check(ship.Builtin(), schedule.Request{Observation: c[0], Lang: l})
		if err != nil || result.Findings[0].Defect != c[1] {
			t.Errorf("%s: %v %+v", l, err, result.Findings)
		}
	}
}

func TestRefusals(t *testing.T) {
	const valid = "Space 1,Space 2,Fitted\ngalley,corridor,A-0"
	for _, c := range []struct {
		ship       ship.Facts
		data, want string
	}{
		{nil, valid, "without ship_type"},
		{ship.Facts{"ship_type": "passenger"}, valid, "without passengers"},
		{ship.Facts{"ship_type": "fishing"}, valid, "SOLAS does not apply"},
		{tanker, "Left,Right\ngalley,corridor", `"Space 1" and "Space 2"`},
		{tanker, "Space 1,Space 2,Fitted\n", "no division"},
		{tanker, "Space 1,Space 2,Class,Rating\ngalley,corridor,A,A-0", "could both be the fitted rating"},
		{tanker, "Space 1,Space 2\n" + strings.Repeat("a,b\n", schedule.MaxDivisions+1), "limit"},
	} {
		_, err := schedule.CheckFile(ship.Builtin(), []byte(c.data), schedule.Options{Ship: c.ship})
		if _, ok := errors.AsType[*invalid.Error](err); !ok || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.40q: got %v, want %s", c.data, err, c.want)
		}
	}
}

func FuzzCheckFile(f *testing.F) {
	f.Add("Space 1,Area 1,Space 2,Type,Above,Fitted,Remarks\nstore,3,wheelhouse,deck,1,A-15,MVZ", "galley to corridor bulkhead is B-0")
	f.Add("下方处所,类别,上方处所,类别,实装等级\n某室,3,驾驶室,,A级0", "机舱和厨房之间未敷设绝缘")
	f.Fuzz(func(t *testing.T, data, observation string) {
		file, _ := schedule.CheckFile(ship.Builtin(), []byte(data), schedule.Options{Ship: ferry})
		observed, _ := schedule.Check(ship.Builtin(), schedule.Request{Ship: cruise, Observation: observation})
		for _, finding := range slices.Concat(file.Findings, observed.Findings) {
			if finding.Reason == "" || finding.Verdict != schedule.CannotTell && finding.Citation == "" {
				t.Errorf("%+v", finding)
			}
		}
	})
}

func BenchmarkCheckFile(b *testing.B) {
	rooms, ratings := []string{"Cabin", "Corridor", "Galley", "Stairway", "Office", "Store", "Fan room"}, []string{"A-60", "A-0", "B-15"}
	var data strings.Builder
	data.WriteString("ID,Space 1,Space 2,Division,Fitted\n")
	for i := range 50_000 {
		fmt.Fprintf(&data, "B%d,%s %d,%s %d,bulkhead,%s\n", i, rooms[i%7], 100+i/7, rooms[i/7%7], 100+i/50, ratings[i%3])
	}
	for b.Loop() {
		checkFile(b, cruise, data.String())
	}
}

func ExampleCheck() {
	result, err := schedule.Check(ship.Builtin(), schedule.Request{
		Ship:      ship.Facts{"ship_type": "passenger", "passengers": "900"},
		Divisions: []schedule.Division{{Space1: "cabin", Space2: "corridor", Fitted: "A-0"}},
	})
	if err != nil {
		fmt.Println(err)
		return
	}
	finding := result.Findings[0]
	fmt.Println(finding.Requirement, finding.Verdict)
	fmt.Println(finding.Reason)
	// Output:
	// B-15 falls_short
	// It has no rated insulation where 15 minutes are required.
}
