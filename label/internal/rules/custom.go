package rules

import (
	"cmp"
	"slices"
	"strings"

	"github.com/proviso/proviso/label/internal/dict"
	"github.com/proviso/proviso/label/internal/match"
	"github.com/proviso/proviso/label/internal/scan"
	"github.com/proviso/proviso/lang"
)

func requiredField(custom dict.Custom) check {
	sought := strings.Join(custom.Sought, ", ")
	return customCheck(custom,
		wording("A field that the dictionary requires was not observed: "+custom.Sought[0], "未见字典要求的内容："+custom.Sought[0]),
		wording("The dictionary's entry looks for: "+sought, "按字典条目查找："+sought),
		func(p *pass) { p.missingIf(!p.hasHeading(custom.Headings) && len(p.places(custom)) == 0) })
}

func flaggedWording(custom dict.Custom) check {
	return customCheck(custom,
		wording("Wording that the dictionary flags was observed", "出现字典所列的用语"),
		wording("The text matches the dictionary's entry "+custom.RiskType+".", "文字与字典条目 "+custom.RiskType+" 匹配。"),
		func(p *pass) {
			for _, place := range p.places(custom) {
				p.report(place)
			}
		})
}

func customCheck(custom dict.Custom, description, logic lang.Text, run func(*pass)) check {
	c := check{name: custom.RiskType, scope: further, description: cmp.Or(custom.Description, description), logic: logic}
	if custom.Edition == "2025" {
		c.scope = only2025
	}
	c.run = func(p *pass) {
		if (custom.Edition != "2011" || !p.edition2025) && (len(custom.When) == 0 || custom.When.In(p.Keyed)) {
			run(p)
		}
	}
	return c
}

// hasHeading reports whether a heading that holds one of the keywords has a value.
func (p *pass) hasHeading(keywords match.Words) bool {
	return slices.ContainsFunc(p.Headings, func(h scan.Heading) bool { return keywords.In(p.Key(h.Span)) && p.hasValue(h.Value) })
}

// places returns where an entry's keywords and pattern match outside its exceptions, the longest of any that overlap.
func (p *pass) places(custom dict.Custom) []scan.Span {
	found := slices.Collect(custom.Keywords.All(p.Keyed))
	found = slices.DeleteFunc(found, func(word scan.Span) bool { return !p.Matches(word) })
	found = slices.AppendSeq(found, custom.Pattern.All(&p.Text, p.Whole(), match.WholeToken))
	if len(found) == 0 {
		return nil
	}
	taken := make([]bool, len(p.Keyed))
	take := func(span scan.Span) {
		for i := span.Start; i < span.End; i++ {
			taken[i] = true
		}
	}
	for exception := range custom.Except.All(p.Keyed) {
		take(exception)
	}
	slices.SortFunc(found, func(a, b scan.Span) int { return cmp.Or(a.Start-b.Start, b.End-a.End) })
	return slices.DeleteFunc(found, func(place scan.Span) bool {
		hidden := slices.Contains(taken[place.Start:place.End], true)
		if !hidden {
			take(place)
		}
		return hidden
	})
}
