package passage

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/ship/scope"
)

// atom is a stretch of text that is never divided: a paragraph, a table or, of
// those too long, a sentence or a row.
type atom struct {
	document.Span
	clause int
	// grid is the table that the atom is part of, or nil, and rows its rows.
	grid *grid
	rows [2]int
	// cut is the cost of starting a passage here, and level how deep in its regulation that is.
	cut, level int
}

// What it costs to start a passage at each kind of place. Each passage costs
// something too, so passages are as full as the structure allows.
const (
	passageCost  = 20
	levelCost    = 3
	itemCost     = 10
	sentenceCost = 40
	leadInCost   = 60
	headingCost  = 500
	// straddleCost is for a passage that holds part of a section and goes on beyond it.
	straddleCost = 18
	// exclusiveCost rewards a cut between paragraphs for different ships.
	exclusiveCost = -25
	// forced marks the start of a regulation or branch.
	forced = math.MinInt
)

// atoms divides the document.
func (o *outline) atoms() []atom {
	var atoms []atom
	tables, done := grids(o.Document), 0
	for i, clause := range o.Clauses {
		next := atom{clause: i, cut: o.cutCost(i), level: o.nodes[i].depth}
		for done = max(done, clause.Start); done < clause.End; done = next.End {
			next.Span = document.Span{Start: done, End: clause.End}
			if len(tables) > 0 && tables[0].span.Start <= done {
				next.End, next.clause = max(done, tables[0].span.End), o.owner(&tables[0], next.clause)
				atoms, tables = o.appendTable(atoms, &tables[0], next), tables[1:]
			} else {
				if len(tables) > 0 {
					next.End = min(next.End, tables[0].span.Start)
				}
				atoms = o.appendText(atoms, next)
			}
			next.cut, next.level = sentenceCost, o.nodes[next.clause].depth+1
		}
	}
	return atoms
}

func (o *outline) cutCost(i int) int {
	clause := o.Clauses[i]
	cost := levelCost * min(o.nodes[i].depth, 6)
	switch {
	case clause.Parent == i-1 && i > 0 && o.leadsIn(i-1):
		return leadInCost
	case clause.Item || clause.Kind == document.Continuation:
		return cost + itemCost
	case clause.Heading != "":
		return cost - levelCost
	}
	return cost
}

// owner returns the clause that a table belongs to. A numbered table is often
// printed at the end of its section, after a paragraph that has nothing to do with it.
func (o *outline) owner(g *grid, clause int) int {
	number := g.Number()
	for i := clause; number != "" && i >= 0 && o.nodes[i].unit == o.nodes[clause].unit; i = o.Clauses[i].Parent {
		before := o.Text[max(min(o.Clauses[i].Start, g.span.Start), g.span.Start-farthestMention):g.span.Start]
		mentioned := slices.ContainsFunc([]string{"able ", "ables ", "and ", "表"}, func(word string) bool { return strings.Contains(before, word+number) })
		if mentioned && (i == clause || o.Clauses[i].Heading != "") {
			return i
		}
	}
	return clause
}

const farthestMention = 20_000

func (o *outline) appendTable(atoms []atom, g *grid, whole atom) []atom {
	start := whole.Start
	whole.grid, whole.rows, whole.cut = g, [2]int{0, len(g.Rows)}, leadInCost
	if g.Caption != "" {
		whole.cut, whole.level = 0, o.nodes[whole.clause].depth+1
	}
	if len(atoms) > 0 && atoms[len(atoms)-1].grid != nil && g.Number() != "" {
		whole.cut = forced
	}
	if utf8.RuneCountInString(whole.Of(o.Text)) <= MaxLength || len(g.Rows) == 0 {
		return o.appendText(atoms, whole)
	}
	for r := range g.Rows {
		row := whole
		if row.rows = [2]int{r, r + 1}; r > 0 {
			row.Start, row.cut, row.level = max(start, g.rowStarts[r]), sentenceCost, whole.level+1
		}
		if r+1 < len(g.Rows) {
			row.End = max(row.Start, g.rowStarts[r+1])
		}
		atoms = o.appendText(atoms, row)
	}
	return atoms
}

// appendText adds an atom without the page furniture at its edges, in sentences if it is too long.
func (o *outline) appendText(atoms []atom, a atom) []atom {
	a.Span = o.trim(a.Span)
	for utf8.RuneCountInString(o.Text[a.Start:min(a.End, a.Start+4*MaxLength+4)]) > MaxLength {
		head := a
		head.End = a.Start + sentenceEnd(o.Text[a.Start:a.End])
		a.Start, a.cut, a.level, a.rows = head.End, sentenceCost, o.nodes[a.clause].depth+1, [2]int{a.rows[1], a.rows[1]}
		if head.Span = o.trim(head.Span); !head.Empty() {
			atoms = append(atoms, head)
		}
		a.Span = o.trim(a.Span)
	}
	if a.Empty() {
		return atoms
	}
	return append(atoms, a)
}

// sentenceEnd returns a good place to cut a long text, some way into it.
func sentenceEnd(s string) int {
	const least, most = MaxLength / 8, MaxLength / 2
	for _, mark := range []string{"\n\n", ". ", ".\n", "。", "; ", "；", "\n", " "} {
		if i := strings.Index(s[least:most], mark); i >= 0 {
			return least + i + len(mark)
		}
	}
	end := most
	for end > least && !utf8.RuneStart(s[end]) {
		end--
	}
	return end
}

func (o *outline) trim(span document.Span) document.Span {
	for {
		span.Start = span.End - len(strings.TrimLeftFunc(span.Of(o.Text), unicode.IsSpace))
		span.End = span.Start + len(strings.TrimRightFunc(span.Of(o.Text), unicode.IsSpace))
		if span.Empty() {
			return span
		}
		if f, ok := o.furnitureAt(span.Start); ok {
			span.Start = min(f.End, span.End)
		} else if f, ok := o.furnitureAt(span.End - 1); ok {
			span.End = f.Start
		} else {
			return span
		}
	}
}

func (o *outline) furnitureAt(offset int) (document.Span, bool) {
	i, _ := slices.BinarySearchFunc(o.Furniture, offset+1, func(f document.Span, end int) int { return f.End - end })
	if i == len(o.Furniture) || o.Furniture[i].Start > offset {
		return document.Span{}, false
	}
	return o.Furniture[i], true
}

// bare reports whether an atom is only a number or heading.
func (o *outline) bare(a atom) bool { return a.grid == nil && a.End <= o.Clauses[a.clause].Body }

// markBranches forces a cut wherever the regulation or the branch changes, and
// keeps each heading with what follows it. It drops the headings of chapters,
// which the path holds.
func (o *outline) markBranches(all []atom) (atoms []atom) {
	last, headings := -1, 0
	for _, a := range all {
		if headings > 0 && o.nodes[atoms[len(atoms)-1].clause].unit != o.nodes[a.clause].unit {
			if o.inArticle(atoms[len(atoms)-1].clause) { // A regulation that is only a title can still be looked up.
				atoms[len(atoms)-headings].cut = forced
			} else {
				atoms = atoms[:len(atoms)-headings]
			}
			last, headings = -1, 0
		}
		if atoms = append(atoms, a); headings > 0 {
			atoms[len(atoms)-1].cut = headingCost
		}
		if o.bare(a) {
			headings++
			continue
		}
		first := &atoms[len(atoms)-1-headings]
		switch n := o.nodes[a.clause]; {
		case last < 0 || n.unit != o.nodes[last].unit || n.branch != o.nodes[last].branch:
			first.cut = forced
		case first.cut != forced && a.clause != last && !o.Clauses[a.clause].Item && o.exclusive(last, a.clause):
			first.cut += exclusiveCost
		}
		last, headings = a.clause, 0
	}
	return atoms
}

// exclusive reports whether a paragraph is for other ships than the one before it.
func (o *outline) exclusive(before, clause int) bool {
	for o.Clauses[before].Item && o.Clauses[before].Parent >= 0 {
		before = o.Clauses[before].Parent
	}
	a, b := o.nodes[before].opening, o.nodes[clause].opening
	return a != "" && b != "" && scope.Read(a).Excludes(scope.Read(b))
}

// group finds the cheapest way to cut the atoms into passages.
func (o *outline) group(atoms []atom) [][]atom {
	starts, ends := make([]int, len(atoms)), make([]int, len(atoms))
	characters, offset := 0, 0
	for i, a := range atoms {
		starts[i] = characters + utf8.RuneCountInString(o.Text[offset:a.Start])
		ends[i] = starts[i] + utf8.RuneCountInString(a.Of(o.Text))
		characters, offset = ends[i], a.End
	}
	costs, next := make([]int, len(atoms)+1), make([]int, len(atoms))
	for i := range slices.Backward(atoms) {
		costs[i] = math.MaxInt
		shallowest := math.MaxInt
		for j := i + 1; j <= len(atoms) && ends[j-1]-starts[i] <= MaxLength; j++ {
			last := j == len(atoms) || atoms[j].cut == forced
			cost := passageCost + costs[j]
			if !last {
				cost += atoms[j].cut
			}
			if atoms[i].cut != forced && atoms[i].level > shallowest {
				cost += straddleCost
			}
			if !last && atoms[j].level > shallowest {
				cost += straddleCost
			}
			if cost <= costs[i] {
				costs[i], next[i] = cost, j
			}
			if last {
				break
			}
			shallowest = min(shallowest, atoms[j].level)
		}
	}
	var groups [][]atom
	for i := 0; i < len(atoms); i = next[i] {
		groups = append(groups, atoms[i:next[i]])
	}
	return groups
}
