package verify

import (
	"slices"
	"strings"

	"github.com/proviso/proviso/ship"
)

// tableClaims takes a bare 9.2, 9.3 or 9.4 for a paragraph of the regulation, unless tables are spoken of.
func (c *check) tableClaims() []claim {
	return c.claims(func(m *mention) bool {
		if m.kind != tableKind || m.spansRange() {
			return false
		}
		return !m.vague || m.values[0] >= "9.5" || m.values[0] == "9.1" || m.sentence.has("table") && !m.sentence.has("reference") || c.question.has("table")
	})
}

// spansRange reports whether the mention surveys the tables, as "Tables 9.1 to 9.8" does.
func (m *mention) spansRange() bool {
	return len(m.values) > 2 || len(m.values) == 2 && pairOf(m.values[0]) != pairOf(m.values[1])
}

// pairOf numbers the four classes of ship, each of which has a bulkhead table and a deck table.
func pairOf(table string) int { return int(table[2]-'1') / 2 }

func statesTable(k claim) bool { return slices.ContainsFunc(k.branches, k.fitsTable) }

func (k claim) fitsTable(b ship.Result) bool {
	if b.Table == "" {
		return true
	}
	// A question that names no division is answered with both of the ship's tables.
	if len(b.Values) == 0 && b.Facts["division"] == "" && b.Status == ship.Answered {
		return pairOf(k.values[0]) == pairOf(b.Table)
	}
	return slices.Contains(k.values, b.Table)
}

func (c *check) checkTables(tables, ratings []claim) {
	main, rest := principal(sources(tables, ratings), statesTable)
	for _, k := range main {
		if !statesTable(k) {
			c.wrongTable(k)
		} else if k.branches[0].Table != "" && (c.expected.Table != "" || k.narrowed) {
			c.agree(c.tables(k.values))
		}
	}
	for _, k := range rest {
		if !statesTable(k) && pairOf(k.values[0]) != pairOf(k.branches[0].Table) {
			c.conflicting(k, c.tables(k.values))
		}
	}
}

// sources returns the tables that the answer may have read its rating from.
func sources(tables, ratings []claim) []claim {
	if len(ratings) > 0 {
		s := ratings[0].sentence
		// Another case that is brought up after the conclusion is a comparison.
		tables = slices.DeleteFunc(tables, func(k claim) bool {
			later := k.sentence.index > s.index || k.sentence == s && k.first > ratings[0].last && k.stance == conditional
			foil := k.sentence != s && slices.ContainsFunc(k.sentence.mentions, func(m *mention) bool { return m.kind == ratingKind && m.stance == mentioned })
			return later && (k.stance == conditional || foil || k.elsewhere && !k.sentence.has("cites"))
		})
		for _, k := range tables {
			k.demanded, k.stated = k.sentence == s, false
		}
	}
	// "Tankers use Tables 9.7 and 9.8" only leads up to the one that is read.
	if slices.ContainsFunc(tables, func(k claim) bool { return len(k.values) == 1 && k.stance == asserted && (!k.elsewhere || k.demanded) }) {
		tables = slices.DeleteFunc(tables, func(k claim) bool { return len(k.values) > 1 && statesTable(k) })
	}
	return tables
}

func (c *check) wrongTable(k claim) {
	l, cited := c.lang, c.tables(k.values)
	var right []string
	for _, b := range k.branches {
		right = append(right, b.Table)
	}
	slices.Sort(right)
	right = slices.Compact(right)
	fix := l.Sprintf("Use %s.", "应查%s。", c.tables(right))
	if len(right) == 1 {
		fix = l.Sprintf("Use %s (%s).", "应查%s（%s）。", c.tables(right), c.table(right[0]).Citation)
	}
	wrong := c.table(k.values[0])
	if slices.ContainsFunc(right, func(table string) bool { return pairOf(table) == pairOf(k.values[0]) }) {
		message := l.Sprintf("%s is for bulkheads, but the question is about a deck.", "%s 适用于舱壁，而所问的是甲板。", cited)
		if wrong.Division == "deck" {
			message = l.Sprintf("%s is for decks, but the question is about a bulkhead.", "%s 适用于甲板，而所问的是舱壁。", cited)
		}
		c.refute(TableDivisionMismatch, k.mention, message, fix)
		return
	}
	class, _, _ := strings.Cut(wrong.Title, l.Pick(": ", "："))
	c.refute(TableShipTypeMismatch, k.mention, l.Sprintf("%s is not for this ship (%s).", "%s 不适用于该船（该表适用于%s）。", cited, l.Pick("it covers "+strings.ToLower(class), class)), fix)
}

func (c *check) table(id string) ship.Table {
	table, _ := c.book.Table(id, nil, c.lang) // Only the eight fire tables are ever read as tables.
	return table
}

func (c *check) tables(ids []string) string {
	return c.lang.Pick("Table ", "表 ") + strings.Join(ids, c.lang.Pick(" or ", " 或 "))
}
