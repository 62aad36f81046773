package verify

import (
	"slices"
	"strconv"
	"strings"

	"github.com/proviso/proviso/ship"
	"github.com/proviso/proviso/ship/internal/words"
)

// figureCheck compares the answer's figures with those of the branches.
type figureCheck struct {
	*check
	stated map[*mention]ship.Figure
	// given holds the question's own figures.
	given []ship.Figure
}

func (c *check) checkFigures() {
	f := figureCheck{check: c, stated: c.figures(c.answer)}
	for _, figure := range c.figures(c.question) {
		f.given = append(f.given, figure)
	}
	var mainUnits, otherUnits []string
	for _, b := range c.branches {
		r := c.ruling(b)
		mainUnits, otherUnits = withUnits(mainUnits, r.main), withUnits(otherUnits, r.all)
	}
	if len(mainUnits) == 1 {
		f.assumeUnit(mainUnits[0])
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

// assumeUnit gives the unit that was asked for to the bare figure of "the limit is 14.4", unless the answer uses that unit elsewhere.
func (f figureCheck) assumeUnit(unit string) {
	if unit == "" || slices.ContainsFunc(f.answer.mentions, func(m *mention) bool { return m.unit == unit }) {
		return
	}
	for _, m := range f.answer.mentions {
		bare := m.kind == figureKind && f.stated[m].Unit == "" && m.sentence.breaks(m.last+1)
		if !bare || !m.firm() || m.sentence.index > 0 {
			continue
		}
		f.stated[m], m.unit = ship.Figure{Value: m.number, Unit: unit}, unit
		if unit == "mm" && m.number < 100 {
			f.stated[m] = ship.Figure{Value: m.number * 1000, Unit: unit}
		}
	}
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
	return b.Status != ship.Answered || among(f.stated[k.mention], f.ruling(b).main)
}

func (f figureCheck) isMain(k claim) bool {
	return slices.ContainsFunc(k.branches, func(b ship.Result) bool { return f.gives(k, b) })
}

func (f figureCheck) isStated(k claim) bool {
	return slices.ContainsFunc(k.branches, func(b ship.Result) bool {
		return b.Status != ship.Answered || among(f.stated[k.mention], f.ruling(b).all)
	})
}

// checkMain checks the figure that was asked for. Steps of a calculation may come before it.
func (f figureCheck) checkMain(unit string) {
	claims := f.claimsIn(unit)
	main, rest := principal(claims, f.isMain)
	direct := slices.Concat(main, rest)
	right := slices.IndexFunc(direct, f.isMain)
	for _, k := range main {
		leadsUp := right >= 0 && (f.isStated(k) || k.weight() < pointed && (k.sentence.index > 0 || unit != "" && direct[right].sentence == k.sentence))
		follows := len(f.branches) > 1 || f.isMain(claims[0]) && claims[0].sentence.index < k.sentence.index
		if f.isMain(k) || leadsUp || follows && f.isStated(k) {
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
	main, rest := principal(slices.DeleteFunc(f.claimsIn(unit), func(k claim) bool { return k.elsewhere }), f.isStated)
	if len(main) == 0 {
		return
	}
	// Where the rule gives no one figure, these are what the question was after.
	sought := len(f.expected.Figures) == 0 && !f.question.asksYesOrNo()
	headline := f.headline(unit)
	switch k := main[0]; {
	case among(f.stated[k.mention], headline):
		f.agree(f.word(k))
		f.concluded = f.concluded || sought
	case sought && len(headline) == 1 && len(rest) == 0 && k.firm() && k.sentence.index == 0 && !f.answer.has("if"):
		// What the rulebook goes on to say is for other ships.
		f.wrongFigure(k)
	case f.isStated(k), k.stance != asserted, slices.ContainsFunc(f.branches, func(b ship.Result) bool { return len(b.Figures) > 0 }):
	case slices.ContainsFunc(rest, f.isStated) && k.sentence.index > 0:
	case sought || k.demanded && k.sentence.index == 0:
		f.wrongFigure(k)
	case k.demanded:
		f.conflicting(k, f.word(k))
	}
}

// headline returns the figures in a unit that the rulebook's answer opens with.
func (f figureCheck) headline(unit string) []ship.Figure {
	if isOpen(f.expected) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(f.ruling(f.expected).opening), func(figure ship.Figure) bool { return figure.Unit != unit })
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
