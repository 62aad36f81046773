package deadline_test

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/proviso/proviso/deadline"
)

// example is an entry of a language's examples.yaml.
type example struct {
	Text  string
	Bars  []map[string]string
	Other []string
}

func ruleExamples(t testing.TB) []example {
	t.Helper()
	var all []example
	for _, language := range []string{"english", "chinese"} {
		data, err := os.ReadFile("internal/" + language + "/examples.yaml")
		if err != nil {
			t.Fatal(err)
		}
		var examples []example
		decoder := yaml.NewDecoder(bytes.NewReader(data))
		decoder.KnownFields(true)
		if err := decoder.Decode(&examples); err != nil {
			t.Fatal(err)
		}
		all = append(all, examples...)
	}
	return all
}

func mustFind(t testing.TB, text string) deadline.Result {
	t.Helper()
	result, err := deadline.Find(deadline.Request{Text: text})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func describePeriod(p deadline.Period) string {
	words := []string{fmt.Sprintf("%g %s %s", p.Value, p.Unit, p.Direction)}
	for i, set := range []bool{p.Clear, p.Window, p.Blank, p.Approximate, p.Conflicting != 0} {
		if set {
			words = append(words, []string{"clear", "window", "blank", "approximate", "conflicting"}[i])
		}
	}
	return strings.Join(words, " ")
}

func fieldsOf(bar deadline.Bar) map[string]string {
	return map[string]string{
		"deadline": bar.DeadlineText, "period": describePeriod(bar.Period), "rule": bar.Rule,
		"strictness": string(bar.Strictness), "party": bar.Party, "trigger": bar.TriggerEvent,
		"action": bar.ActionRequired, "consequence": bar.Consequence,
	}
}

func TestRuleExamples(t *testing.T) {
	for _, example := range ruleExamples(t) {
		result := mustFind(t, example.Text)
		var other []string
		for _, limit := range result.OtherLimits {
			other = append(other, limit.Consequence)
		}
		if !slices.Equal(other, example.Other) {
			t.Errorf("%s\n\tother limits %q, want %q", example.Text, other, example.Other)
		}
		if len(result.TimeBars) != len(example.Bars) {
			t.Errorf("%s\n\t%d bars, want %d", example.Text, len(result.TimeBars), len(example.Bars))
			continue
		}
		for i, want := range example.Bars {
			got := fieldsOf(result.TimeBars[i])
			for field, value := range want {
				if have, known := got[field]; !known || have != value {
					t.Errorf("%s\n\tbar %d: %s is %q, want %q", example.Text, i+1, field, have, value)
				}
			}
		}
	}
}

func TestDoubtfulPeriodsAreNoted(t *testing.T) {
	for text, want := range map[string]string{
		"The Buyer shall pay within thirty (60) days.": "Words and digits disagree (30 and 60)",
		"甲方应在三十（60）日内付款。":                              "文字与数字不一致（30 与 60）",
		"乙方应在两三天内答复。":                                  "约数",
		"乙方应在租期届满前30日内提出续租申请。":                         "前…内",
	} {
		if notes := mustFind(t, text).TimeBars[0].Notes; len(notes) != 1 || !strings.Contains(notes[0], want) {
			t.Errorf("%s: notes %q, want one with %q", text, notes, want)
		}
	}
}

func TestEachLanguageOfABilingualClauseIsRead(t *testing.T) {
	result := mustFind(t, "The Buyer shall pay within 30 days of delivery. 买方应在交货后30日内付款。")
	if len(result.TimeBars) != 2 || result.TimeBars[0].Party != "The Buyer" || result.TimeBars[1].Party != "买方" {
		t.Errorf("got %+v", result.TimeBars)
	}
}

func TestReadPeriod(t *testing.T) {
	for quotation, want := range map[string]string{
		"a term of twenty-one (21) days": "21 day after",
		"10 Business Days before":        "10 business_day before",
		"提前两个月":                          "2 month before",
		"promptly":                       "",
		"2026年3月":                        "",
	} {
		got := ""
		if period, ok := deadline.ReadPeriod(quotation); ok {
			got = describePeriod(period)
		}
		if got != want {
			t.Errorf("ReadPeriod(%q) = %q, want %q", quotation, got, want)
		}
	}
}
