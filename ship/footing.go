package ship

import (
	"slices"
	"strings"

	"github.com/proviso/proviso/lang"
)

// Footing is one of the labelled lines that end an answer.
type Footing struct{ Label, Text string }

func (f Footing) line(l lang.Lang) string { return f.Label + l.Pick(": ", "：") + f.Text }

func (r Result) footings() []Footing {
	l := r.Lang
	return slices.DeleteFunc([]Footing{
		{l.Pick("Reference", "依据"), strings.Join(r.Citations, l.Pick("; ", "；"))},
		{l.Pick("Assumed", "假定"), strings.Join(r.Assumptions, l.Pick(" ", ""))},
		{l.Pick("Not used", "未计入"), strings.Join(r.Unused, l.Pick("; ", "；"))},
		{l.Pick("Edition", "版本"), r.Edition},
	}, func(f Footing) bool { return f.Text == "" })
}

// Parts divides Answer, for layout, into the lines of its body and the
// footings that give its references, assumptions, unused facts and edition.
func (r Result) Parts() (body []string, footings []Footing) {
	body = strings.Split(r.Answer, "\n")
	for _, f := range r.footings() {
		if i := slices.Index(body, f.line(r.Lang)); i >= 0 {
			body, footings = slices.Delete(body, i, i+1), append(footings, f)
		}
	}
	return body, footings
}
