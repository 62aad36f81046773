// Package label checks the text of a Chinese prepackaged-food label and reports
// what it did or did not observe. It gives no severity, legal conclusion or
// remedy, and the same request and dictionary always give the same result.
//
// [Check] takes text or blocks. Package input makes a request from a file.
package label

import (
	"cmp"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/label/internal/match"
	"github.com/proviso/proviso/label/internal/rules"
	"github.com/proviso/proviso/label/internal/scan"
	"github.com/proviso/proviso/lang"
)

const (
	contractVersion = "v1.0.0-alpha"
	moduleVersion   = "v1.0.0"
	detectionMethod = "rule_guardrail"
	longestSnippet  = 80
)

// Check checks a label with the built-in dictionary.
func Check(request Request) (Result, error) { return Builtin().Check(request) }

// Check checks a label. A fault in the request is an *invalid.Error.
func (d *Dictionary) Check(request Request) (Result, error) {
	if err := d.arrangeText(&request); err != nil {
		return Result{}, err
	}
	if err := request.validate(); err != nil {
		return Result{}, err
	}
	w := newWorkspace()
	defer w.release()
	w.read(request, d)
	result := Result{
		SystemVersion: contractVersion, ModuleName: "DeterministicRuleEngine", ModuleVersion: moduleVersion,
		SpecVersion: contractVersion, DictVersion: d.Version(), SchemaVersion: "draft-2020-12", DetectionMethod: detectionMethod,
		Edition: cmp.Or(request.Edition, Edition2011), Lang: w.language(request.Lang), Blocks: w.blocks,
	}
	findings, upcoming := w.checker.Run(d.checks, &w.label, result.Edition == Edition2025, result.Lang)
	result.Risks = w.risks(findings)
	if result.Edition == Edition2011 {
		result.Upcoming = w.risks(upcoming)
	}
	result.Notices, result.NotChecked = w.notices(request, result.Lang), d.notChecked(result.Lang)
	return result, nil
}

// arrangeText makes lines and blocks of a request that has only its text.
func (d *Dictionary) arrangeText(request *Request) error {
	if request.Text == "" || len(request.Lines)+len(request.Blocks) > 0 {
		return nil
	}
	if !utf8.ValidString(request.Text) {
		return invalid.Field("text", "is not UTF-8")
	}
	arranged, err := d.Arrange(TextPanel(request.Text))
	request.Lines, request.Blocks = arranged.Lines, arranged.Blocks
	return err
}

// workspace is the memory that one check needs, kept for the next.
type workspace struct {
	sources
	input   []scan.Block
	label   scan.Label
	checker rules.Checker
}

var workspaces sync.Pool

func newWorkspace() *workspace {
	if w, ok := workspaces.Get().(*workspace); ok {
		return w
	}
	return new(workspace)
}

func (w *workspace) release() { workspaces.Put(w) }

func (w *workspace) read(request Request, d *Dictionary) {
	w.gather(request)
	w.input = w.input[:0]
	for _, block := range w.blocks {
		kind := scan.OtherBlock
		switch block.Type {
		case Title:
			kind = scan.TitleBlock
		case Ingredient:
			kind = scan.IngredientBlock
		case Nutrition:
			kind = scan.NutritionBlock
		}
		w.input = append(w.input, scan.Block{Text: block.Text, Page: block.Page, Kind: kind})
	}
	w.label.Read(w.input, d.words, request.OCR)
}

// language is Chinese for any label with a Chinese heading, however much English it carries.
func (w *workspace) language(asked lang.Lang) lang.Lang {
	for _, h := range w.label.Headings {
		if w.label.HasChinese(h.Keyword, 1) {
			return cmp.Or(asked, lang.Chinese)
		}
	}
	return asked.Or(w.label.Cased)
}

// risks quotes each finding's evidence, and keeps the first of any that are alike.
func (w *workspace) risks(findings []rules.Finding) []Risk {
	risks := make([]Risk, 0, len(findings))
	seen := map[[2]string]bool{}
	var offsets text.CodePoints
	for _, finding := range findings {
		risk := Risk{finding.Type, detectionMethod, Evidence{NotApplicable, NotApplicable}, finding.Description, finding.Logic, nil}
		if !finding.Evidence.Empty() {
			n, span := w.label.Source(finding.Evidence)
			block := &w.blocks[n]
			span.End = span.Start + len(text.First(span.Of(block.Text), longestSnippet))
			risk.Evidence = Evidence{block.ID, span.Of(block.Text)}
			key := [2]string{risk.Type, match.Lower(strings.Join(strings.Fields(risk.Evidence.Snippet), " "))}
			if seen[key] {
				continue
			}
			if seen[key] = true; offsets.Text != block.Text {
				offsets = text.CodePoints{Text: block.Text}
			}
			risk.Place = &Place{n, block.Page, offsets.At(span.Start), offsets.At(span.End), w.boxes(n, span), span}
		}
		risks = append(risks, risk)
	}
	return risks
}
