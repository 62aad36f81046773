package document

import (
	"slices"
	"strings"

	"github.com/proviso/proviso/document/internal/prose"
	"github.com/proviso/proviso/internal/text"
)

// tables reads Markdown's tables, whose ragged rows stay ragged, and those pasted in with tabs between the cells.
func (s *source) tables() []Table {
	var tables []Table
	hasTabs := strings.Contains(s.text, "\t")
	for i := 0; i+1 < len(s.lines); i++ {
		if s.startsPipeTable(i) {
			if end := s.rowsEnd(i, func(row string) bool { return strings.Contains(row, "|") }); end > i+1 {
				tables, i = append(tables, s.pipeTable(i, end)), end-1
			}
		} else if hasTabs && s.startsTabTable(i) {
			tabs := strings.Count(s.at(i), "\t")
			if end := s.rowsEnd(i, func(row string) bool { return strings.Count(row, "\t") == tabs }); end > i+1 {
				tables, i = append(tables, s.tabTable(i, end)), end-1
			}
		}
	}
	return tables
}

func (s *source) rowsEnd(first int, isRow func(string) bool) int {
	end := first + 1
	for end < len(s.lines) && s.lines[end].role == body && !s.lines[end].afterBlank && isRow(s.at(end)) {
		end++
	}
	return end
}

// startsTabTable reports whether a line is three or more column headings, and not a numbered line or a form with tabs for blanks.
func (s *source) startsTabTable(i int) bool {
	if s.lines[i].role != body || strings.Count(s.at(i), "\t") < 2 {
		return false
	}
	for cell := range strings.SplitSeq(s.at(i), "\t") {
		if cell = prose.Trim(cell); !isLabel(cell) || !prose.IsTitle(cell) {
			return false
		}
	}
	return true
}

func (s *source) tabTable(first, end int) Table {
	table := Table{Span: Span{Start: s.lines[first].Start, End: s.lines[end-1].End}, HeaderRows: 1}
	for i := first; i < end; i++ {
		s.lines[i].role = aside
		var row []Span
		start := s.lines[i].Start
		for cell := range strings.SplitSeq(s.at(i), "\t") {
			row = append(row, s.trim(Span{Start: start, End: start + len(cell)}))
			start += len(cell) + 1
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

func (s *source) startsPipeTable(i int) bool {
	if s.lines[i].role != body {
		return false
	}
	if s.lines[i].first == '|' {
		return true
	}
	c := s.lines[i+1].first
	return (c == '-' || c == ':') && isRule(s.at(i+1)) && strings.Contains(s.at(i), "|")
}

// isRule reports whether a row or cell holds only dashes, like the row under the column headings.
func isRule(row string) bool {
	return strings.Contains(row, "-") && strings.Trim(row, "|-: \t") == ""
}

func (s *source) pipeTable(first, end int) Table {
	table := Table{Span: Span{Start: s.lines[first].Start, End: s.lines[end-1].End}}
	for i := first; i < end; i++ {
		s.lines[i].role = aside
		switch row := s.at(i); {
		case i == first && strings.Trim(row, "|-: \t") == "":
		case i == first+1 && isRule(row):
			table.HeaderRows = len(table.Rows)
		default:
			table.Rows = append(table.Rows, s.pipeCells(s.lines[i].Span))
		}
	}
	if table.HeaderRows == 1 && len(table.Rows) > 1 { // converters pad the headings with fillers
		head := table.Rows[0]
		for len(head) > len(table.Rows[1]) && isRule(head[len(head)-1].Of(s.text)) {
			head = head[:len(head)-1]
		}
		table.Rows[0] = head
	}
	return table
}

func (s *source) pipeCells(row Span) []Span {
	cells := make([]Span, 0, strings.Count(row.Of(s.text), "|"))
	start := row.Start
	for i := row.Start; i < row.End; i++ {
		switch s.text[i] {
		case '\\':
			i++
		case '|':
			if i > row.Start {
				cells = append(cells, s.trim(Span{Start: start, End: i}))
			}
			start = i + 1
		}
	}
	if start < row.End {
		cells = append(cells, s.trim(Span{Start: start, End: row.End}))
	}
	return cells
}

func (s *source) trim(span Span) Span {
	content := prose.TrimLeft(span.Of(s.text))
	start := span.End - len(content)
	return Span{Start: start, End: start + len(prose.TrimRight(content))}
}

// findCaptions gives each table that has no caption the one on the lines above it.
func (s *source) findCaptions(tables []Table) {
	for k := range tables {
		table := &tables[k]
		first, _ := slices.BinarySearchFunc(s.lines, table.Start, func(l line, offset int) int { return l.End - 1 - offset })
		above := s.previous(first)
		if !table.Caption.Empty() || above < 0 || s.lines[above].role != body {
			continue
		}
		if at := captionStart(s.at(above)); at >= 0 {
			table.Caption = s.bare(Span{Start: s.lines[above].Start + at, End: s.lines[above].End})
		} else if prose.IsTitle(s.at(above)) {
			table.Caption = s.bare(s.lines[above].Span)
			if number := s.previous(above); number >= 0 && captionStart(s.at(number)) == 0 {
				table.Caption.Start = s.bare(s.lines[number].Span).Start
			}
		}
	}
}

func (s *source) bare(span Span) Span {
	content := span.Of(s.text)
	start := span.End - len(strings.TrimLeft(content, "*_ "))
	return Span{Start: start, End: start + len(prose.Bare(s.text[start:span.End]))}
}

// captionStart returns where "Table 9.5 – ..." or "表1 ..." starts a line or is glued to its end, or -1.
func captionStart(line string) int {
	const longest = 300
	tail := max(0, len(line)-longest)
	for _, word := range [...]string{"Table", "TABLE", "表"} {
		at := strings.LastIndex(line[tail:], word)
		if at < 0 {
			continue
		}
		at += tail
		number := prose.TrimLeft(line[at+len(word):])
		before := strings.TrimRight(line[:at], "*_ ")
		if number != "" && (text.IsDigit(number[0]) || !prose.StartsLower(number) && before == "") &&
			(before == "" || prose.EndingOf(before).Finished() || line[at-1] == '*') {
			return len(before)
		}
	}
	return -1
}
