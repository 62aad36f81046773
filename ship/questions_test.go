package ship_test

import (
	"bytes"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/proviso/proviso/ship"
)

// today keeps the tests from changing with the calendar.
const today = "2027-01-02"

func ask(t testing.TB, question string, facts ship.Facts) ship.Result {
	t.Helper()
	result, err := ship.Ask(ship.Request{Question: question, Facts: facts, On: today})
	if err != nil {
		t.Fatalf("%s: %v", question, err)
	}
	return result
}

// labelled is a question with its model-labelled answer.
type labelled struct {
	ID       string `json:"id"`
	Question string `json:"question"`
	Expect   struct {
		Status  ship.Status    `json:"status"`
		Table   string         `json:"table"`
		Value   jsontext.Value `json:"value"`
		Outcome ship.Outcome   `json:"outcome"`
		Cite    string         `json:"cite"`
		Missing []string       `json:"missing"`
		Numbers []float64      `json:"numbers"`
		AnyOf   [][]string     `json:"any_of"`
	} `json:"expect"`
}

func readLabelled(t testing.TB, name string) []labelled {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	var cases []labelled
	for line := range bytes.Lines(data) {
		var c labelled
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		cases = append(cases, c)
	}
	return cases
}

func (c labelled) values() []string {
	var one string
	var several []string
	if json.Unmarshal(c.Expect.Value, &one) == nil {
		return []string{one}
	}
	_ = json.Unmarshal(c.Expect.Value, &several) // No value leaves the list empty.
	return slices.Sorted(slices.Values(several))
}

func TestLabelledQuestions(t *testing.T) {
	for _, c := range slices.Concat(readLabelled(t, "fire.jsonl"), readLabelled(t, "rules.jsonl")) {
		got, want := ask(t, c.Question, nil), c.Expect
		for fault, holds := range map[string]bool{
			"status":   got.Status == want.Status,
			"table":    want.Table == "" || got.Table == want.Table,
			"values":   c.values() == nil || slices.Equal(c.values(), slices.Sorted(slices.Values(got.Values))),
			"outcome":  want.Outcome == "" || got.Outcome == want.Outcome,
			"citation": want.Cite == "" || cites(got, want.Cite),
			"missing":  containsAll(got.Missing, want.Missing),
			"figures":  containsAll(numbers(got.Answer), want.Numbers),
			"wording":  !slices.ContainsFunc(want.AnyOf, func(words []string) bool { return !says(got.Answer, words) }),
		} {
			if !holds {
				t.Errorf("%s: %s: wrong %s in\n%s", c.ID, c.Question, fault, got.Answer)
			}
		}
	}
}

func cites(result ship.Result, want string) bool {
	pattern := strings.NewReplacer("LL/", `Load Lines\D*`, "FSS/", `FSS\D*`).Replace(regexp.QuoteMeta(want))
	return slices.ContainsFunc(result.Citations, regexp.MustCompile(`(^|[^A-Z-])`+pattern+`($|[^\d-])`).MatchString)
}

func containsAll[T comparable](list, wanted []T) bool {
	return !slices.ContainsFunc(wanted, func(item T) bool { return !slices.Contains(list, item) })
}

var number = regexp.MustCompile(`\d+(,\d{3})*(\.\d+)?`)

func numbers(text string) []float64 {
	var found []float64
	for _, written := range number.FindAllString(text, -1) {
		n, _ := strconv.ParseFloat(strings.ReplaceAll(written, ",", ""), 64) // The pattern admits only numbers.
		found = append(found, n)
	}
	return found
}

func says(text string, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(strings.ToLower(text), strings.ToLower(word)) })
}

func TestAnAnswerNamesItsOwnTablesOnly(t *testing.T) {
	table := regexp.MustCompile(`(?:[Tt]ables?|表) (9\.\d)`)
	pair := func(id string) int { return int(id[2]-'1') / 2 }
	for _, c := range readLabelled(t, "fire.jsonl") {
		got := ask(t, c.Question, nil)
		if got.Status != ship.Answered {
			continue
		}
		if !strings.Contains(got.Answer, "Table "+got.Table) && !strings.Contains(got.Answer, "表 "+got.Table) {
			t.Errorf("%s does not name table %s:\n%s", c.Question, got.Table, got.Answer)
		}
		for _, named := range table.FindAllStringSubmatch(got.Answer, -1) {
			if pair(named[1]) != pair(got.Table) {
				t.Errorf("%s names table %s:\n%s", c.Question, named[1], got.Answer)
			}
		}
	}
}

func TestAnswersSayWhy(t *testing.T) {
	for question, words := range map[string][]string{
		"根据SOLAS，什么是tanker？tanker的防火分隔用哪个表格？":                {"可燃", "9.7", "9.8"},
		"走廊和控制站之间的防火等级是多少":                                   {"船型", "9.5", "9.7"},
		"油轮走廊和控制站之间的舱壁防火等级":                                  {"A-0", "液货船", "表 9.7，行（1）控制站，列（2）走廊", "闪点不超过 60", "2015"},
		"客船（36人以上）控制站和走廊之间的舱壁防火等级":                           {"表 9.1", "不含本数"},
		"Bulk carrier, steering gear room to corridor":       {"Unverified"},
		"Tanker built 2002, galley to corridor":              {"1 July 2002"},
		"Bulk carrier, galey to corridor":                    {"“galey” is read as “galley”"},
		"Sulphur limit in the Mediterranean?":                {"0.10", "today, " + today},
		"B型船 L=150m Cb=0.80 型深12m 干舷":                        {"2,315", "2,519.3", "3,019.3", "还不是夏季干舷"},
		"From what deadweight does a tanker need inert gas?": {"8,000", "20,000"},
	} {
		got := ask(t, question, nil)
		for _, word := range words {
			if !strings.Contains(got.Answer, word) {
				t.Errorf("%s: no %q in\n%s", question, word, got.Answer)
			}
		}
	}
}
