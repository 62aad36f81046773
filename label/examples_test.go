package label_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/proviso/proviso/label"
)

// edit is an entry of testdata/examples.yaml.
type edit struct {
	Edition                      label.Edition
	Drop, Add, After, Each, Want []string
}

// cleanBlocks splits the clean label into a block for each field.
func cleanBlocks(edition label.Edition) []string {
	fields, table, _ := strings.Cut(cleanLabel, "\n营养")
	blocks := strings.Split(strings.Replace(fields, "\n地址", "⏎地址", 1), "\n")
	if edition == label.Edition2025 {
		return append(blocks, "保质期到期日：2026年12月18日", "营养"+table+"\n饱和脂肪 4.0g 20%\n糖 5.0g\n儿童青少年应避免过量摄入盐油糖。")
	}
	return append(blocks, "营养"+table)
}

// blocksOf makes a request of blocks, each with any type before a colon and a space.
func blocksOf(texts ...string) label.Request {
	request := label.Request{Blocks: []label.Block{}}
	for i, text := range texts {
		block := label.Block{ID: fmt.Sprintf("B%04d", i+1), Type: label.Other, Text: strings.ReplaceAll(text, "⏎", "\n"), Page: 1}
		for _, kind := range []label.BlockType{label.Title, label.Ingredient, label.Nutrition} {
			if rest, ok := strings.CutPrefix(block.Text, string(kind)+": "); ok {
				block.Type, block.Text = kind, rest
			}
		}
		request.Blocks = append(request.Blocks, block)
	}
	return request
}

func (e edit) request(added ...string) label.Request {
	kept := slices.DeleteFunc(cleanBlocks(e.Edition), func(block string) bool {
		return slices.ContainsFunc(e.Drop, func(start string) bool { return strings.HasPrefix(block, start) })
	})
	request := blocksOf(slices.Concat(e.Add, added, kept, e.After)...)
	request.Edition = e.Edition
	return request
}

// agree reports whether the risks are those wanted: a type, with any snippet after a space.
func agree(risks []label.Risk, wanted []string) bool {
	return slices.EqualFunc(risks, wanted, func(risk label.Risk, want string) bool {
		return want == risk.Type || want == risk.Type+" "+risk.Evidence.Snippet
	})
}

func summary(risks []label.Risk) []string {
	var lines []string
	for _, risk := range risks {
		lines = append(lines, risk.Type+" "+risk.Evidence.Snippet)
	}
	return lines
}

func loadEdits(t testing.TB) []edit {
	t.Helper()
	file, err := os.Open("testdata/examples.yaml")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	decoder := yaml.NewDecoder(file)
	decoder.KnownFields(true)
	var edits []edit
	if err := decoder.Decode(&edits); err != nil {
		t.Fatal(err)
	}
	return edits
}

func (e edit) requests() []label.Request {
	if len(e.Each) == 0 {
		return []label.Request{e.request()}
	}
	var requests []label.Request
	for _, block := range e.Each {
		requests = append(requests, e.request(block))
	}
	return requests
}

func TestRuleExamples(t *testing.T) {
	fired := map[string]bool{}
	for _, e := range loadEdits(t) {
		for i, request := range e.requests() {
			risks := check(t, request).Risks
			if !agree(risks, e.Want) {
				t.Errorf("drop %v, add %q: got %q, want %q", e.Drop, slices.Concat(e.Add, e.After, e.Each[min(i, len(e.Each)):min(i+1, len(e.Each))]), summary(risks), e.Want)
			}
			for _, risk := range risks {
				fired[risk.Type] = true
			}
		}
	}
	for _, name := range label.Builtin().Checks() {
		if !fired[name] {
			t.Errorf("no example fires %s", name)
		}
	}
}
