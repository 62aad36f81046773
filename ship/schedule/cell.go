package schedule

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/ship"
	"github.com/proviso/proviso/ship/internal/rating"
	"github.com/proviso/proviso/ship/internal/words"
)

//go:embed cells.words
var cellWords string

var vocabulary = sync.OnceValue(func() *words.Vocabulary { return rating.Vocabulary(cellWords) })

func cut(cell string) (*text.View, []words.Token) {
	view := text.Fold(cell)
	tokens, _ := vocabulary().Cut(view)
	return view, tokens
}

// reads reports whether a whole cell is one of the named words.
func reads(cell, name string) bool {
	_, tokens := cut(cell)
	return len(tokens) == 1 && tokens[0].Is(words.Grammar, name)
}

func holds(tokens []words.Token, name string) bool {
	return slices.ContainsFunc(tokens, func(t words.Token) bool { return t.Is(words.Grammar, name) })
}

// facts turns a line into the rulebook's facts, or says what cannot be read.
func (c *checker) facts(d Division) (facts ship.Facts, problem string) {
	l := c.lang
	if max(len(d.Space1), len(d.Space2), len(d.Category1), len(d.Category2), len(d.Area1), len(d.Area2), len(d.Division), len(d.Above), len(d.Fitted), len(d.Remarks)) > MaxCell {
		return nil, l.Sprintf("A cell is longer than the limit of %d bytes.", "单元格超过 %d 字节的上限。", MaxCell)
	}
	facts = c.ship.With(c.conditions.get(d.Remarks, func() ship.Facts { return c.readRemarks(d.Remarks) }))
	for side, space := range [][3]string{{d.Space1, d.Category1, d.Area1}, {d.Space2, d.Category2, d.Area2}} {
		if problem := c.addSpace(facts, "space_"+strconv.Itoa(side+1), space[0], space[1], space[2]); problem != "" {
			return nil, problem
		}
	}
	division, above := c.divisions.get(d.Division, func() ship.Value { return readDivision(c.book, d.Division) }), readAbove(d)
	switch {
	case division == "" && d.Division != "":
		return nil, l.Sprintf("“%s” is neither a bulkhead nor a deck.", "无法判断“%s”是舱壁还是甲板。", d.Division)
	case division == "" && above == "" && d.Above != "" && !reads(d.Above, "nothing"), division == "" && above != "":
		division = "deck"
	case division == "":
		division = "bulkhead"
		c.assume(l.Pick("A division that is not called a deck is a bulkhead.", "未注明为甲板的分隔按舱壁计。"))
	case division == "bulkhead" && above != "":
		return nil, l.Pick("The division is called a bulkhead, but one space is said to be above the other.", "该分隔注明为舱壁，却又注明了上下位置。")
	}
	facts["division"], facts["space_above"] = division, above
	return facts, ""
}

func (c *checker) addSpace(facts ship.Facts, key, name, category, area string) (problem string) {
	for about, value := range c.spaces.get(name, func() ship.Facts { return c.readSpace(name) }) {
		if rest, ok := strings.CutPrefix(about, "space_1"); ok {
			about = key + rest
		}
		facts[about] = value
	}
	for _, figure := range []struct{ cell, fact, what string }{{category, ".category", c.lang.Pick("a category number", "类别编号")}, {area, ".floor_area", c.lang.Pick("an area", "面积")}} {
		if figure.cell == "" || reads(figure.cell, "nothing") {
			continue
		}
		value := readFigure(figure.cell)
		if value == "" || c.book.Validate(ship.Facts{key + figure.fact: value}) != nil {
			return c.lang.Sprintf("“%s” cannot be read as %s.", "无法将“%s”读作%s。", figure.cell, figure.what)
		}
		facts[key+figure.fact] = value
	}
	return ""
}

// readSpace returns the facts of a room's name as those of space 1, so that "Cabin 101" and "Cabin 102" share one look-up.
func (c *checker) readSpace(name string) ship.Facts {
	if n, err := strconv.ParseFloat(text.Key(name), 64); err == nil && n < 20 {
		name = fmt.Sprintf("(%v)", n)
	}
	return c.book.ReadSpace(cmp.Or(withoutTags(name), name))
}

// withoutTags drops what only places or numbers a room on a drawing, as in "No. 2 Store (A-deck)", and spells out "Rm".
func withoutTags(name string) string {
	name = strings.ToValidUTF8(name, "?")
	view, tokens := cut(name)
	var plain strings.Builder
	done := 0
	for i, t := range tokens {
		numbers := text.IsDigit(t.Text[0]) && i > 0 && tokens[i-1].Is(words.Grammar, "numbered")
		if span := view.Source(t.Span); (numbers || t.Is(words.Grammar, "tag", "numbered", "room")) && span.Start >= done {
			plain.WriteString(name[done:span.Start] + " ")
			if done = span.End; t.Is(words.Grammar, "room") {
				plain.WriteString("room ")
			}
		}
	}
	return strings.TrimSpace(plain.String() + name[done:])
}

// readFigure reads "(7)", 第7类, "3,5 m²" or "<4". It returns "" for anything with two figures.
func readFigure(cell string) ship.Value {
	folded := strings.NewReplacer("m2", "", "m^2", "", "≥", ">=", "≤", "<=", " ", "").Replace(text.Key(cell))
	start := strings.IndexAny(folded, "0123456789<>-")
	if start < 0 {
		return ""
	}
	figure := folded[start:max(start, strings.LastIndexAny(folded, "0123456789")+1)]
	if whole, decimals, comma := strings.Cut(figure, ","); comma && len(decimals) < 3 {
		figure = whole + "." + decimals
	}
	return ship.Value(strings.ReplaceAll(figure, ",", ""))
}

// readRemarks keeps what footnotes turn on. A remark changes neither the rooms nor the ship's class.
func (c *checker) readRemarks(remarks string) ship.Facts {
	facts := shipAlone(c.book.ReadCase(remarks))
	for name := range c.book.ReadFacts(remarks) {
		if name != "sprinklers" && name != "dangerous_goods" && name != "method" {
			delete(facts, name)
		}
	}
	return facts
}

// readDivision returns bulkhead, deck or "".
func readDivision(book *ship.Rulebook, cell string) ship.Value {
	if len(cell) > MaxCell {
		return ""
	}
	said := book.ReadCase(cell)["division"]
	for _, division := range []ship.Value{"bulkhead", "deck"} {
		if said == division || reads(cell, string(division)) {
			return division
		}
	}
	return ""
}

// readAbove returns 1 or 2 for the space above, or "". It reads "2", a room's name, "1 above 2" and 处所1在下.
func readAbove(d Division) ship.Value {
	if d.Above == "" {
		return ""
	}
	cell, first, second := strings.TrimSuffix(text.Key(d.Above), ".0"), text.Key(d.Space1), text.Key(d.Space2)
	names := []string{first, " first ", second, " second "}
	if len(second) > len(first) {
		names = slices.Concat(names[2:], names[:2])
	}
	if cell != "1" && cell != "2" && first != "" && second != "" {
		cell = strings.NewReplacer(names...).Replace(cell)
	}
	_, tokens := cut(cell)
	subject := slices.IndexFunc(tokens, func(t words.Token) bool { return t.Is(words.Grammar, "first", "second") })
	up, down := holds(tokens, "up"), holds(tokens, "down")
	if subject < 0 || !up && !down && len(tokens) > 1 {
		return ""
	}
	if up && down {
		// 1上2下, or 上2下1: the first direction goes with the first space.
		down = tokens[slices.IndexFunc(tokens, func(t words.Token) bool { return t.Is(words.Grammar, "up", "down") })].Is(words.Grammar, "down")
	}
	if tokens[subject].Is(words.Grammar, "first") != down {
		return "1"
	}
	return "2"
}
