package label_test

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/proviso/proviso/label"
)

// cleanLabel gives no finding under 2011.
const cleanLabel = `品名：海苔米饼
净含量：120g
配料：大米、植物油、海苔、食用盐
产品标准代号：GB 17401
食品生产许可证编号：SC10644160200149
生产日期：2026年3月18日
保质期：9个月
贮存条件：置于阴凉干燥处
生产商：澜溪麦知食品有限公司
地址：浙江省澜溪市稻香路18号
营养成分表
项目 每100g NRV%
能量 1941kJ 23%
蛋白质 9.0g 15%
脂肪 18.0g 30%
碳水化合物 66.0g 22%
钠 620mg 31%`

// labelledCase is a line of testdata/cases.jsonl. The cases are invented and model-labelled.
type labelledCase struct {
	ID      string         `json:"id"`
	Edition label.Edition  `json:"edition"`
	Input   jsontext.Value `json:"input"`
	Core    []struct {
		Type    string `json:"risk_type"`
		Snippet string `json:"snippet_in"`
	} `json:"expect"`
	Further []string `json:"expect_extra"`
}

func loadCases(t testing.TB) []labelledCase {
	t.Helper()
	data, err := os.ReadFile("testdata/cases.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	var cases []labelledCase
	for line := range bytes.Lines(data) {
		var c labelledCase
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		cases = append(cases, c)
	}
	return cases
}

func (c labelledCase) request(t testing.TB) label.Request {
	t.Helper()
	request, err := label.ParseRequest(c.Input)
	if err != nil {
		t.Fatal(err)
	}
	request.Edition = c.Edition
	return request
}

func check(t testing.TB, request label.Request) label.Result {
	t.Helper()
	result, err := label.Check(request)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// types returns the set of the risks' types, in order of name.
func types(risks []label.Risk) []string {
	var names []string
	for _, risk := range risks {
		names = append(names, risk.Type)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (c labelledCase) wantedTypes() []string {
	names := slices.Clone(c.Further)
	for _, want := range c.Core {
		names = append(names, want.Type)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func TestLabelledCases(t *testing.T) {
	for _, c := range loadCases(t) {
		risks := check(t, c.request(t)).Risks
		if got, want := types(risks), c.wantedTypes(); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", c.ID, got, want)
		}
		for _, want := range c.Core {
			quotes := func(risk label.Risk) bool {
				return risk.Type == want.Type && strings.Contains(want.Snippet, risk.Evidence.Snippet)
			}
			if !slices.ContainsFunc(risks, quotes) {
				t.Errorf("%s: no %s quotes %q", c.ID, want.Type, want.Snippet)
			}
		}
	}
}

// The cases give the same findings as plain text, from which the blocks and the title are rebuilt.
func TestLabelledCasesAsPlainText(t *testing.T) {
	for _, c := range loadCases(t) {
		var lines []string
		for _, line := range c.request(t).Lines {
			lines = append(lines, line.Text)
		}
		risks := check(t, label.Request{Text: strings.Join(lines, "\n"), Edition: c.Edition}).Risks
		if got, want := types(risks), c.wantedTypes(); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", c.ID, got, want)
		}
	}
}
