// Package tables examines the tables of an ingested document.
package tables

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/proviso/proviso/lang"
	"github.com/proviso/proviso/library/internal/passage"
)

// Table is a table put together again from its passages.
type Table struct {
	passage.Table
	// Passage is the number of the first.
	Passage int
	// Unread is true if there is a caption and no grid.
	Unread bool
}

var captionLine = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)(?:^[#* ]*|\*)((?:Table|TABLE|表) ?\d+(?:[.-]\d+)*(?: ?[-–—:：.] ?| )[^\na-z|*][^\n|*]{0,150})`)
})

// Gather returns the tables of a document's passages, and the captions that have no table.
func Gather(passages []passage.Passage) (tables []Table) {
	numbers := map[string]bool{}
	for i, p := range passages {
		for _, part := range p.Tables {
			if last := len(tables) - 1; last >= 0 && tables[last].Index == part.Index {
				tables[last].Rows = slices.Concat(tables[last].Rows, part.Rows)
			} else {
				tables, numbers[p.Division+part.Number()] = append(tables, Table{Table: part, Passage: i}), true
			}
		}
	}
	for i, p := range passages {
		for _, m := range captionLine().FindAllStringSubmatch(p.Text, -1) {
			t := Table{passage.Table{Caption: strings.TrimSpace(m[1])}, i, true}
			if !numbers[p.Division+t.Number()] {
				tables, numbers[p.Division+t.Number()] = append(tables, t), true
			}
		}
	}
	slices.SortStableFunc(tables, func(a, b Table) int { return a.Passage - b.Passage })
	return tables
}

// Columns returns the commonest width of the rows.
func (t *Table) Columns() (columns int) {
	counts := map[int]int{}
	for _, row := range t.Rows {
		if counts[len(row)]++; counts[len(row)] > counts[columns] {
			columns = len(row)
		}
	}
	return columns
}

// Problem is a fault in the form of a table.
type Problem struct {
	Type    string
	Message lang.Text
}

func problem(kind, en, zh string, args ...any) Problem {
	return Problem{kind, lang.Text{EN: fmt.Sprintf(en, args...), ZH: fmt.Sprintf(zh, args...)}}
}

// Problems lists what is wrong with the table's form.
func (t *Table) Problems() (problems []Problem) {
	if t.Unread {
		return []Problem{problem("not_read", "there is a caption, but no rows and columns were found under it", "有表题，但其下未识别出行列")}
	}
	columns := t.Columns()
	var odd []string
	for i, row := range t.Rows {
		if len(row) != columns {
			odd = append(odd, strconv.Itoa(i+1))
		}
	}
	if len(odd) > 0 {
		problems = append(problems, problem("ragged", "most rows have %d cells, but not row %s", "多数行有 %d 格，但第 %s 行不是", columns, some(odd)))
	}
	switch headed := len(t.Headings); {
	case headed == 0:
		problems = append(problems, problem("missing_headings", "it has no column headings", "没有列标题"))
	case headed < columns:
		problems = append(problems, problem("missing_headings", "only %d of its %d columns have a heading", "只有 %d 列有标题，共 %d 列", headed, columns))
	case headed > columns && columns > 0:
		problems = append(problems, problem("ragged", "it has %d headings over %d columns", "有 %d 个列标题，却只有 %d 列", headed, columns))
	}
	if marks := t.unexplainedMarks(); len(marks) > 0 {
		problems = append(problems, problem("missing_footnotes", "no footnote was found for %s", "未找到脚注 %s", some(marks)))
	}
	if cells := t.strayCells(); len(cells) > 0 {
		problems = append(problems, problem("not_a_number", "a column of figures holds %s", "数字列中出现 %s", some(cells)))
	}
	return problems
}

func some(items []string) string {
	const most = 8
	if len(items) > most {
		items = append(items[:most:most], "…")
	}
	return strings.Join(items, ", ")
}

// unexplainedMarks returns the footnote marks of the cells that the notes lack.
func (t *Table) unexplainedMarks() (marks []string) {
	notes := " " + t.Notes + " "
	for _, row := range t.Rows {
		for _, cell := range row {
			for _, mark := range marksOf(cell) {
				explained := slices.ContainsFunc([]string{"^" + mark, " " + mark + " ", " " + mark + ")", "(" + mark + ")", " " + mark + ".", " " + mark + ":", "." + mark + " "},
					func(form string) bool { return strings.Contains(notes, form) })
				if !explained && !slices.Contains(marks, mark) {
					marks = append(marks, mark)
				}
			}
		}
	}
	slices.Sort(marks)
	return marks
}

// raisedMark leaves out 2 and 3, which are mostly powers.
var raisedMark = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\^([a-z]|[14-9]|\d\d)\b`) })

func marksOf(cell string) []string {
	if r, ok := readRating(cell); ok {
		return r.notes
	}
	var marks []string
	for _, m := range raisedMark().FindAllStringSubmatch(cell, -1) {
		marks = append(marks, m[1])
	}
	return marks
}

// strayCells returns the few cells of a long column of figures that are almost figures, such as "8d".
func (t *Table) strayCells() (stray []string) {
	for column := range t.Columns() {
		figures := 0
		var others []string
		for _, row := range t.Rows {
			switch {
			case column >= len(row) || passage.IsFiller(row[column]):
			case strings.Trim(row[column], "0123456789.,- ") == "":
				figures++
			case len(row[column]) <= 6:
				others = append(others, strconv.Quote(row[column]))
			}
		}
		if figures >= 10*max(1, len(others)) {
			stray = append(stray, others...)
		}
	}
	return stray
}
