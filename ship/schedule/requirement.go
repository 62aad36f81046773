package schedule

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/proviso/proviso/ship"
	"github.com/proviso/proviso/ship/internal/rating"
)

const (
	fireTopic = "fire-divisions"
	// fewestCategories is the size of the smallest tables.
	fewestCategories = 10
)

// requirement is what the tables demand of a division.
type requirement struct {
	// ratings holds each rating that may apply. It is empty if a space is not known.
	ratings []string
	worded  string
	cells   []ship.Cell
	// names holds what the rulebook calls the spaces, and above which is above a deck, counting from 1.
	names [2]string
	deck  bool
	above int
	// reference is the regulation and table, and citation adds the cell.
	reference, citation string
	// open says what would settle the rating, and decided which footnote or rule did.
	open, decided string
}

func (c *checker) require(facts ship.Facts) *requirement {
	var key strings.Builder
	for _, name := range slices.Sorted(maps.Keys(facts)) {
		key.WriteString(name + "=" + string(facts[name]) + "\x00")
	}
	return c.requirements.get(key.String(), func() *requirement { return c.lookUp(facts) })
}

func (c *checker) lookUp(facts ship.Facts) *requirement {
	answer, err := c.book.Ask(ship.Request{Facts: c.presume(facts), Lang: c.lang})
	if err != nil {
		return &requirement{open: err.Error(), ratings: []string{}, cells: []ship.Cell{}}
	}
	c.assume(answer.Assumptions...)
	r := &requirement{
		ratings: []string{}, cells: append([]ship.Cell{}, answer.Cells...), names: c.book.SpaceNames(facts, c.lang),
		deck: facts["division"] == "deck" || facts["space_above"] != "", above: slices.Index([]ship.Value{"1", "2"}, facts["space_above"]) + 1,
	}
	var open []string
	for _, clarification := range answer.Clarifications {
		open = append(open, clarification.Question)
		if len(clarification.Options) >= fewestCategories {
			// The space may be of any category, so the cells found so far are not all.
			answer.Cells = nil
		}
	}
	for _, cell := range answer.Cells {
		r.ratings = append(r.ratings, cell.Possible...)
		for _, note := range cell.Notes {
			worded := c.lang.Sprintf("Note %s: %s", "注 %s：%s", note.Letter, note.Text)
			if note.Applied && len(answer.Cells) == 1 {
				r.decided = worded
			} else if len(cell.Possible) > 1 && !slices.Contains(open, worded) {
				open = append(open, worded)
			}
		}
	}
	if answer.Status == ship.NotCovered {
		open = strings.SplitN(answer.Answer, "\n", 2)[:1]
	}
	slices.SortFunc(r.ratings, byStrictness)
	r.ratings = slices.Compact(r.ratings)
	r.worded, r.open = rating.Word(c.lang, r.ratings), c.sentences(open...)
	c.cite(r, answer)
	return r
}

func byStrictness(a, b string) int {
	x, y := rating.Of(a), rating.Of(b)
	return cmp.Or(x.Integrity-y.Integrity, x.Minutes-y.Minutes, strings.Compare(a, b))
}

// presume adds that no rare circumstance holds unless it is stated. Otherwise
// nearly every row of a passenger ship would hang on a footnote.
func (c *checker) presume(facts ship.Facts) ship.Facts {
	presumed := ship.Facts{"topic": fireTopic}
	for _, name := range []string{"main_vertical_zone", "division_waived", "low_risk_accepted", "side_below_liferafts", "inside_stairway", "inside_assembly_station", "inside_bridge", "two_direct_escapes"} {
		if facts["space_1."+name] == "" && facts["space_2."+name] == "" {
			presumed[name] = "no"
		}
	}
	if facts["space_1"] != facts["space_2"] && facts["space_1"] != "" && facts["space_2"] != "" {
		presumed["same_purpose"] = "no"
	}
	c.assume(c.lang.Pick(
		"Unless it is stated, no division bounds a main vertical zone, no space lies within another, and no concession by the Administration or for a small crew is claimed.",
		"除另有注明外，各分隔均非主竖区限界面，各处所均不位于其他处所之内，也不适用经主管机关同意或因船员较少而给予的放宽。"))
	return presumed.With(facts)
}

func (c *checker) cite(r *requirement, answer ship.Result) {
	if answer.Table == "" {
		return
	}
	l := c.lang
	table, _ := c.book.Table(answer.Table, nil, l) // The rulebook has named the table itself.
	r.reference = l.Sprintf("%s, Table %s", "%s，表 %s", table.Citation, answer.Table)
	r.citation = r.reference
	if len(answer.Cells) != 1 {
		return
	}
	if cell := answer.Cells[0]; cell.Override != "" {
		r.reference, r.citation = cell.Override, cell.Override
		r.decided = l.Sprintf("%s comes before Table %s.", "%s 优先于表 %s。", cell.Override, cell.Table)
	} else {
		r.citation += l.Sprintf(", row (%d), column (%d)", "，第（%d）行、第（%d）列", cell.Row, cell.Column)
	}
}
