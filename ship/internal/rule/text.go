package rule

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/proviso/proviso/lang"
	"github.com/proviso/proviso/ship/internal/fact"
)

// template is a rule's text, with figures to fill in.
type template []piece

// piece is literal text followed by a formula or by the wording of a fact.
type piece struct {
	literal string
	formula *formula
	fact    *fact.Fact
	// whole marks a figure that is also shown rounded to a whole number.
	whole bool
}

// compileTemplate reads "{formula}", "{formula:whole}" and "{fact}" in a text.
func (c compiler) compileTemplate(text string) (template, error) {
	var t template
	for {
		literal, rest, found := strings.Cut(text, "{")
		if !found {
			return append(t, piece{literal: literal}), nil
		}
		source, rest, closed := strings.Cut(rest, "}")
		if !closed {
			return nil, fmt.Errorf("a { is not closed in %q", text)
		}
		p := piece{literal: literal, fact: c.Schema.Fact(source)}
		if p.fact != nil {
			c.topic.consults[p.fact] = true
		} else {
			source, p.whole = strings.CutSuffix(source, ":whole")
			var err error
			if p.formula, err = c.compileFormula(source); err != nil {
				return nil, err
			}
		}
		t, text = append(t, p), rest
	}
}

// Word returns the rule's text for what is known, given the answer's figure.
// It reports false if a figure in the text cannot be worked out.
func (r *Rule) Word(l lang.Lang, known fact.Values, value float64) (text string, complete bool) {
	t := r.en
	if l == lang.Chinese {
		t = r.zh
	}
	var b strings.Builder
	complete = true
	for _, p := range t {
		b.WriteString(p.literal)
		switch {
		case p.fact != nil && known.Has(p.fact):
			b.WriteString(fact.Value{Fact: p.fact, Set: known.Get(p.fact)}.Words(l))
		case p.formula != nil && finite(p.formula.evaluate(known, value)):
			b.WriteString(r.Topic.figure(p.formula.evaluate(known, value), p.whole))
		case p.fact != nil || p.formula != nil:
			b.WriteString("…")
			complete = false
		}
	}
	return b.String(), complete
}

func finite(n float64) bool { return !math.IsNaN(n) && !math.IsInf(n, 0) }

func (t *Topic) figure(n float64, whole bool) string {
	if !whole {
		return fact.Grouped(t.Format(n))
	}
	if tenths := round(n, 1); tenths != math.Trunc(tenths) {
		return fact.Grouped(plain(tenths)) + " ≈ " + fact.Grouped(plain(round(n, 0)))
	}
	return fact.Grouped(plain(round(n, 0)))
}

// Format writes a figure to the topic's number of decimals, or to at most two.
func (t *Topic) Format(n float64) string {
	if t.Decimals != nil {
		return strconv.FormatFloat(t.Round(n), 'f', min(max(*t.Decimals, 0), 9), 64)
	}
	return plain(t.Round(n))
}

// Round rounds a figure as Format does.
func (t *Topic) Round(n float64) float64 {
	if t.Decimals != nil {
		return round(n, *t.Decimals)
	}
	return round(n, 2)
}

// round takes halves upwards, also those that binary arithmetic leaves just short.
func round(n float64, decimals int) float64 {
	scale := math.Pow10(decimals)
	return math.Round(n*scale+1e-9) / scale
}

func plain(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }

// Figure returns the rule's value for what is known, or NaN if it has none.
func (r *Rule) Figure(known fact.Values) float64 {
	if r.value != nil {
		if n := r.value.evaluate(known, math.NaN()); finite(n) {
			return n
		}
	}
	return math.NaN()
}

// Computable reports whether the rule's value, if it has one, can be worked out.
func (r *Rule) Computable(known fact.Values) bool { return r.value == nil || finite(r.Figure(known)) }

// Needs reports whether the rule's value is a formula in f.
func (r *Rule) Needs(f *fact.Fact) bool { return r.value != nil && slices.Contains(r.value.inputs, f) }
