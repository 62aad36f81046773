package verify

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/proviso/proviso/ship"
)

// ruling is what one branch states.
type ruling struct {
	// main holds the figures that answer the question, opening those of the first line, and all those of the prose.
	main, opening, all []ship.Figure
	// tier is the NOx tier that the branch opens with, or "".
	tier string
}

func (c *check) ruling(b ship.Result) ruling {
	if r, known := c.rulings[b.Answer]; known {
		return r
	}
	var r ruling
	body, _ := b.Parts()
	prose := read(strings.Join(body, "\n"))
	figures := c.figures(prose)
	for _, f := range b.Figures {
		r.main = append(r.main, inMillimetres(f))
	}
	for _, m := range prose.mentions {
		if f, ok := figures[m]; ok {
			if r.all = append(r.all, f); m.sentence.line == body[0] {
				r.opening = append(r.opening, f)
			}
		}
		if m.kind == tierKind && m.stance != denied && r.tier == "" && m.sentence.line == body[0] && !isOpen(b) {
			r.tier = m.values[0]
		}
	}
	r.all = append(r.all, r.main...)
	c.rulings[b.Answer] = r
	return r
}

// figures reads the unit of each number of a passage with the rulebook's vocabulary. A bare whole number is a count;
// a bare decimal is taken for a paragraph's number, unless a factor is asked for.
func (c *check) figures(p *passage) map[*mention]ship.Figure {
	const reach = 6
	figures := map[*mention]ship.Figure{}
	factor := slices.ContainsFunc(c.expected.Figures, func(f ship.Figure) bool { return f.Unit == "" && f.Value != math.Trunc(f.Value) })
	for _, s := range p.sentences {
		var next *mention
		for _, m := range slices.Backward(s.mentions) {
			if m.kind != figureKind && (m.kind != tableKind || !m.vague) {
				continue
			}
			last := m.last + reach
			if next != nil {
				last = min(last, next.first-1)
			}
			switch found := c.book.ReadFigures(s.text(m.first, last)); {
			case len(found) > 0:
				figures[m] = c.inRuleUnit(found[0])
			case next != nil && next.first == m.last+2 && (s.is(m.last+1, "range", "and", "or") || s.isMark(m.last+1, "-~×x/")):
				// The lower end of a range, or a factor.
			case (factor || m.number == math.Trunc(m.number)) && m.number < 1900:
				figures[m] = ship.Figure{Value: m.number}
			}
			if f, ok := figures[m]; ok {
				m.unit = cmp.Or(f.Unit, "count")
			}
			next = m
		}
	}
	return figures
}

// inRuleUnit converts a figure to the unit in which it is compared. Sulphur limits are percentages.
func (c *check) inRuleUnit(f ship.Figure) ship.Figure {
	if f.Unit == "ppm" && (slices.Contains(c.expected.Topics, "sulphur-limit") || slices.Contains(c.expected.Topics, "fuel-carriage")) {
		return ship.Figure{Value: f.Value / 1e4, Unit: "%"}
	}
	return inMillimetres(f)
}

func inMillimetres(f ship.Figure) ship.Figure {
	if f.Unit == "m" {
		f.Value, f.Unit = f.Value*1000, "mm"
	}
	return f
}

// same allows for rounding: 10.5 is 10.54, and an interpolated 2,315 mm may come out as 2,316.
func same(a, b ship.Figure) bool {
	gap, size := math.Abs(a.Value-b.Value), math.Abs(b.Value)
	return a.Unit == b.Unit && (gap <= size/2000 || gap <= max(lastDigit(a.Value), lastDigit(b.Value))*0.501 && gap <= size/50)
}

func lastDigit(n float64) float64 {
	_, decimals, _ := strings.Cut(strconv.FormatFloat(n, 'f', -1, 32), ".")
	return math.Pow10(-len(decimals))
}

func among(f ship.Figure, figures []ship.Figure) bool {
	return slices.ContainsFunc(figures, func(other ship.Figure) bool { return same(f, other) })
}
