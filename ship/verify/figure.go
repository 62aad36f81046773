package verify

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/proviso/proviso/ship"
	"github.com/proviso/proviso/ship/internal/words"
)

// figures reads the unit of each number of a passage with the rulebook's vocabulary. A bare whole number is a count.
func (c *check) figures(p *passage) map[*mention]ship.Figure {
	const reach = 6
	figures := map[*mention]ship.Figure{}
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
			number, _ := s.at(m.first).Figure.Number()
			switch found := c.book.ReadFigures(s.text(m.first, last)); {
			case len(found) > 0:
				figures[m] = inMillimetres(found[0])
			case next != nil && next.first == m.last+2 && (s.is(m.last+1, "range", "and", "or") || s.isMark(m.last+1, "-~×x/")):
				// The lower end of a range, or a factor.
			case number == math.Trunc(number) && number < 1900:
				figures[m] = ship.Figure{Value: number}
			}
			next = m
		}
	}
	return figures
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

// ruling is the figures of one branch: those that answer the question, and all that its prose states.
type ruling struct{ main, all []ship.Figure }

func (c *check) ruling(b ship.Result) ruling {
	var r ruling
	body, _ := b.Parts()
	prose := read(strings.Join(body, "\n"))
	figures := c.figures(prose)
	for _, f := range b.Figures {
		r.main = append(r.main, inMillimetres(f))
	}
	for _, m := range prose.mentions {
		if f, ok := figures[m]; ok {
			r.all = append(r.all, f)
		}
	}
	r.all = append(r.all, r.main...)
	return r
}

// figureCheck compares the answer's figures with those of the branches.
type figureCheck struct {
	*check
	stated map[*mention]ship.Figure
	// given holds the question's own figures, and rulings those of each branch by its prose.
	given   []ship.Figure
	rulings map[string]ruling
}

func (c *check) checkFigures() {
	f := figureCheck{check: c, stated: c.figures(c.answer), rulings: map[string]ruling{}}
	for _, figure := range c.figures(c.question) {
		f.given = append(f.given, figure)
	}
	var mainUnits, otherUnits []string
	for _, b := range c.branches {
		r := c.ruling(b)
		f.rulings[b.Answer] = r
		mainUnits, otherUnits = withUnits(mainUnits, r.main), withUnits(otherUnits, r.all)
	}
	for _, unit := range mainUnits {
		f.checkMain(unit)
	}
	for _, unit := range otherUnits {
		if unit != "" && !slices.Contains(mainUnits, unit) {
			f.checkOther(unit)
		}
	}
}

func withUnits(units []string, figures []ship.Figure) []string {
	for _, f := range figures {
		if !slices.Contains(units, f.Unit) {
			units = append(units, f.Unit)
		}
	}
	return units
}

// claimsIn leaves out the figures that merely repeat the question, and a "one" that is only grammar.
func (f figureCheck) claimsIn(unit string) []claim {
	return f.claims(func(m *mention) bool {
		figure, ok := f.stated[m]
		if !ok || figure.Unit != unit {
			return false
		}
		spelt := m.sentence.at(m.first).Kind == words.Number && !strings.ContainsAny(m.values[0], "0123456789")
		return f.isMain(claim{mention: m, branches: f.branches}) || !among(figure, f.given) && (!spelt || figure.Value != 1 || m.firm())
	})
}

func (f figureCheck) gives(k claim, b ship.Result) bool {
	return b.Status != ship.Answered || among(f.stated[k.mention], f.rulings[b.Answer].main)
}

func (f figureCheck) isMain(k claim) bool {
	return slices.ContainsFunc(k.branches, func(b ship.Result) bool { return f.gives(k, b) })
}

func (f figureCheck) isStated(k claim) bool {
	return slices.ContainsFunc(k.branches, func(b ship.Result) bool {
		return b.Status != ship.Answered || among(f.stated[k.mention], f.rulings[b.Answer].all)
	})
}

// checkMain checks the figure that was asked for. Steps of a calculation may come before it.
func (f figureCheck) checkMain(unit string) {
	claims := f.claimsIn(unit)
	main, rest := principal(claims, f.isMain)
	direct := slices.Concat(main, rest)
	right := slices.IndexFunc(direct, f.isMain)
	for _, k := range main {
		leadsUp := right >= 0 && (f.isStated(k) || !k.conclusive && (k.sentence.index > 0 || unit != "" && direct[right].sentence == k.sentence))
		if f.isMain(k) || leadsUp || f.isStated(k) && len(f.branches) > 1 {
			continue
		}
		// Better to name a figure that the rule has nowhere than one of its steps.
		if i := slices.IndexFunc(direct, func(k claim) bool { return !f.isStated(k) }); i >= 0 && f.isStated(k) {
			k = direct[i]
		} else if i < 0 && (f.expected.Outcome != "" && f.question.asksYesOrNo() || slices.ContainsFunc(claims, f.isMain) && !k.firm()) {
			continue
		}
		f.wrongFigure(k)
		return
	}
	if right >= 0 {
		k := direct[right]
		f.conclude(k, f.word(k), func(b ship.Result) bool { return f.gives(k, b) })
	}
}

// checkOther checks a figure that the rule states in passing, such as a condition of a discharge.
func (f figureCheck) checkOther(unit string) {
	claims := slices.DeleteFunc(f.claimsIn(unit), func(k claim) bool { return k.elsewhere })
	if i := slices.IndexFunc(claims, f.isStated); i >= 0 {
		if k := claims[i]; f.expected.Status == ship.Answered {
			f.agree(f.word(k))
			f.concluded = f.concluded || len(f.expected.Figures) == 0 && !f.question.asksYesOrNo()
		}
		return
	}
	if len(claims) == 0 {
		return
	}
	if k := claims[0]; len(f.expected.Figures) == 0 && (k.firm() || k.stance == asserted) {
		f.wrongFigure(k)
	}
}

func (f figureCheck) wrongFigure(k claim) {
	f.refute(FigureMismatch, k.mention, f.lang.Sprintf("The answer gives %s, which is not the rule's figure for this case.", "回答给出 %s，与该情形下的规定数值不符。", f.word(k)), f.rulebookSays(k.branches))
}

func (f figureCheck) word(k claim) string {
	figure := f.stated[k.mention]
	if figure.Unit == "mm" && figure.Value != k.number && k.number != 0 {
		figure.Value, figure.Unit = figure.Value/1000, "m"
	}
	return strings.TrimSpace(strconv.FormatFloat(figure.Value, 'f', -1, 32) + " " + figure.Unit)
}

// checkTier checks the NOx tier against the one that the rulebook's answer opens with.
func (c *check) checkTier() {
	tiers := map[string][]string{}
	for _, b := range c.branches {
		for _, m := range read(b.Answer).mentions {
			if m.kind == tierKind && m.stance == asserted && b.Status == ship.Answered {
				tiers[b.Answer] = append(tiers[b.Answer], m.values...)
			}
		}
	}
	if len(tiers) == 0 {
		return
	}
	fits := func(k claim, b ship.Result) bool {
		return tiers[b.Answer] == nil || slices.Contains(k.values, tiers[b.Answer][0])
	}
	holds := func(k claim) bool {
		return slices.ContainsFunc(k.branches, func(b ship.Result) bool { return fits(k, b) })
	}
	main, _ := principal(c.claims(func(m *mention) bool { return m.kind == tierKind }), holds)
	for _, k := range main {
		if worded := strings.Join(k.values, "/"); holds(k) {
			c.conclude(k, worded, func(b ship.Result) bool { return fits(k, b) })
		} else if k.stance == asserted {
			c.refute(TierMismatch, k.mention, c.lang.Sprintf("The answer applies %s, which is not this engine's tier.", "回答按 %s，与该柴油机适用的等级不符。", worded), c.rulebookSays(k.branches))
		}
	}
}
