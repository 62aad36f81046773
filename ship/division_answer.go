package ship

import (
	"slices"

	"github.com/proviso/proviso/ship/internal/fire"
)

// rate words a settled look-up: the rating, the ship's class, the cell, and its notes.
func (t *turn) rate(q fire.Query, lookup fire.Lookup, class string) {
	l, r := t.lang, lookup.Readings[0]
	t.answered()
	t.result.Cells = t.cells(q, lookup)
	t.result.Table, t.result.Values = q.Group.Table(q.Division).ID, append(t.result.Values, r.Ratings...)
	t.say(t.ratings(r.Ratings) + l.Pick(": ", "：") + t.divisionName(q))
	t.say(class)
	if r.Override != nil {
		t.result.Citations = slices.Insert(t.result.Citations, 0, r.Override.Cite)
		t.say(l.Sprintf("%s comes before Table %s: %s", "%s 优先于表 %s：%s", r.Override.Cite, t.result.Table, r.Override.Text.In(l)))
	} else {
		t.explainCell(q, r)
	}
	if len(t.result.Cells) > 1 {
		t.say(l.Pick("The question leaves the exact cell open, but each that may apply gives the same rating.", "问题未能确定唯一的单元格，但各可能的单元格等级相同。"))
	}
	if !t.known.Has(t.book.fact("division")) && q.Division == fire.Bulkhead {
		t.assume(l.Pick("The division is a bulkhead, since no deck is mentioned.", "未提及甲板，按舱壁查表。"))
	}
	t.accountForSpaces(q, lookup)
	for _, v := range t.stated {
		if t.spaces[0].Room.Consults(v.Fact) || t.spaces[1].Room.Consults(v.Fact) || slices.ContainsFunc(lookup.Readings, func(r fire.Reading) bool { return r.Consults(q.Group, v.Fact) }) {
			t.used = append(t.used, v.Fact)
		}
	}
}

func (t *turn) divisionName(q fire.Query) string {
	first, second := t.spaceName(0), t.spaceName(1)
	switch {
	case !t.spaces[0].Named():
		return t.lang.Pick("as a rule, for this boundary.", "该限界面的一般要求。")
	case !t.spaces[1].Named():
		return t.lang.Sprintf("as a rule, for this boundary of the %s.", "%s该限界面的一般要求。", first)
	case q.Division == fire.Bulkhead:
		return t.lang.Sprintf("bulkhead between %s and %s.", "%s与%s之间的舱壁。", first, second)
	case q.Above == 0:
		return t.lang.Sprintf("deck between %s and %s, whichever is above.", "%s与%s之间的甲板（不论何者在上）。", first, second)
	case q.Above == 2:
		first, second = second, first
	}
	return t.lang.Sprintf("deck with %s above and %s below.", "%s（上）与%s（下）之间的甲板。", first, second)
}

func (t *turn) explainCell(q fire.Query, r fire.Reading) {
	l, cell := t.lang, t.result.Cells[0]
	layout := l.Pick("Table %s, row %s, column %s: %s.", "表 %s，行%s，列%s：%s。")
	if q.Division == fire.Deck {
		layout = l.Pick("Table %s, row (space below) %s, column (space above) %s: %s.", "表 %s，行为下方处所%s，列为上方处所%s：%s。")
	}
	t.say(l.Sprintf(layout, layout, cell.Table, t.categoryName(q.Group, r.Row), t.categoryName(q.Group, r.Column), cell.Printed))
	for _, note := range cell.Notes {
		if note.Applied {
			t.say(l.Sprintf("Note %s (applied): %s", "注 %s（已适用）：%s", note.Letter, note.Text))
		} else {
			t.say(l.Sprintf("Note %s: %s", "注 %s：%s", note.Letter, note.Text))
		}
	}
	if now := q.Group.Table(q.Division).Cell(r.Row, r.Column, false); now.Printed != r.Cell.Printed {
		amended, _ := t.book.reader.Fire.Eras()
		t.say(l.Sprintf("This is the cell as it stood when the ship was built; MSC.338(91) changed it for ships constructed %s.", "此为该船建造时适用的数值；MSC.338(91) 对 %s建造的船舶修改了该格。", amended.Words(l)))
	}
	if meaning, ok := t.book.reader.Fire.Symbol(r.Ratings[0], q.Group); ok {
		t.say(meaning.In(l))
	}
}

// accountForSpaces says what was taken for granted of each room, and what was said of it to no effect.
func (t *turn) accountForSpaces(q fire.Query, lookup fire.Lookup) {
	l, category := t.lang, t.book.fact("category")
	for side, space := range t.spaces {
		if !space.Known.Has(category) && space.Presumed() {
			t.assume(space.Room.Note.In(l))
		}
		if !space.Known.Has(category) && space.Room != nil && slices.Contains(space.Room.Recalled, q.Group.ID) {
			t.assume(l.Sprintf("Unverified: no source confirmed the category of the %s.", "未经核实：%s的类别未找到出处。", space.Called(l)))
		}
		for _, v := range space.Known {
			if v.Fact != category && v.Set != v.Fact.All() && !space.Room.Consults(v.Fact) && !lookup.Readings[0].Consults(q.Group, v.Fact) {
				t.result.Unused = append(t.result.Unused, t.spaceName(side)+l.Pick(", ", "，")+v.Describe(l))
			}
		}
	}
}
