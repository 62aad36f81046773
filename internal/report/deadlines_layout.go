package report

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"sort"
	"strings"
	"unicode"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/lang"
)

// contractMark gives a span of the contract a class, and perhaps a link to its entry in the register.
type contractMark struct {
	span          document.Span
	class, anchor string
}

// contractRun is text under one set of marks.
type contractRun struct {
	document.Span
	Text, Class, Link string
	// Targets are the entries that link to the start of the run.
	Targets []string
}

// contractBlock is one of: the label of a page, a table, or running text.
type contractBlock struct {
	Page    string
	Warning bool
	Rows    [][][]contractRun
	Runs    []contractRun
}

// contractLayout cuts a document into blocks of marked runs.
type contractLayout struct {
	doc      *document.Document
	runs     []contractRun
	markdown bool
	blocks   []contractBlock
}

func layOut(doc *document.Document, marks []contractMark, l lang.Lang) []contractBlock {
	for _, piece := range doc.Furniture {
		marks = append(marks, contractMark{span: piece, class: "furniture"})
	}
	cuts := append(blankLines(doc.Text), 0, len(doc.Text))
	for _, clause := range doc.Clauses {
		marks = append(marks, contractMark{span: document.Span{Start: clause.Start, End: clause.Body}, class: "heading"})
		cuts = append(cuts, clause.Start)
	}
	tables := map[int]document.Table{}
	for _, table := range doc.Tables {
		tables[table.Start] = table
		cuts = append(cuts, table.Start, table.End)
	}
	for _, page := range doc.Pages {
		cuts = append(cuts, page.Start)
	}
	slices.Sort(cuts)

	extension := strings.ToLower(filepath.Ext(doc.Name))
	layout := contractLayout{doc: doc, runs: markedRuns(len(doc.Text), marks), markdown: extension == ".md" || extension == ".markdown"}
	pages, from := doc.Pages, 0
	for _, cut := range slices.Compact(cuts) {
		if cut > from {
			layout.addText(document.Span{Start: from, End: cut})
			from = cut
		}
		for ; len(pages) > 0 && pages[0].Start <= cut; pages = pages[1:] {
			layout.addPage(pages[0], l)
		}
		if table, ok := tables[cut]; ok && cut == from {
			layout.addTable(table)
			from = table.End
		}
	}
	return layout.blocks
}

func blankLines(source string) (offsets []int) {
	offset := 0
	for line := range strings.Lines(source) {
		if strings.TrimSpace(line) == "" {
			offsets = append(offsets, offset)
		}
		offset += len(line)
	}
	return offsets
}

// markedRuns tiles the text with runs, cutting wherever a mark opens or closes.
func markedRuns(length int, marks []contractMark) []contractRun {
	marks = slices.DeleteFunc(marks, func(mark contractMark) bool { return mark.span.Empty() })
	slices.SortStableFunc(marks, func(a, b contractMark) int { return cmp.Compare(a.span.Start, b.span.Start) })
	cuts := []int{0, length}
	for _, mark := range marks {
		cuts = append(cuts, mark.span.Start, mark.span.End)
	}
	slices.Sort(cuts)
	cuts = slices.Compact(cuts)

	var runs []contractRun
	var link contractMark
	openUntil := map[string]int{}
	for i, start := range cuts[:len(cuts)-1] {
		run := contractRun{Span: document.Span{Start: start, End: cuts[i+1]}}
		for ; len(marks) > 0 && marks[0].span.Start == start; marks = marks[1:] {
			mark := marks[0]
			openUntil[mark.class] = max(openUntil[mark.class], mark.span.End)
			if mark.anchor != "" {
				link, run.Targets = mark, append(run.Targets, mark.anchor)
			}
		}
		maps.DeleteFunc(openUntil, func(_ string, end int) bool { return end <= start })
		run.Class = strings.Join(slices.Sorted(maps.Keys(openUntil)), " ")
		if start < link.span.End {
			run.Link = link.anchor
		}
		runs = append(runs, run)
	}
	return runs
}

// runsIn returns the runs of a span, without its outer white space.
func (c *contractLayout) runsIn(span document.Span) (runs []contractRun) {
	span.End = span.Start + len(strings.TrimRightFunc(span.Of(c.doc.Text), unicode.IsSpace))
	span.Start = span.End - len(strings.TrimLeftFunc(span.Of(c.doc.Text), unicode.IsSpace))
	i := sort.Search(len(c.runs), func(i int) bool { return c.runs[i].End > span.Start })
	for ; !span.Empty() && i < len(c.runs) && c.runs[i].Start < span.End; i++ {
		run := c.runs[i]
		c.runs[i].Targets = nil // a run may be shown in parts, or in several merged cells
		run.Text = c.shown(c.doc.Text[max(run.Start, span.Start):min(run.End, span.End)], len(runs) == 0)
		runs = append(runs, run)
	}
	return runs
}

// shown drops control codes, and Markdown's marks of headings and bold type.
func (c *contractLayout) shown(s string, opensBlock bool) string {
	if c.markdown {
		if s = strings.ReplaceAll(s, "**", ""); opensBlock {
			s = strings.TrimLeft(s, "# ")
		}
	}
	lines := strings.Split(s, "\n")
	for i, line := range lines {
		lines[i] = printable(line)
	}
	return strings.Join(lines, "\n")
}

func (c *contractLayout) addText(span document.Span) {
	if runs := c.runsIn(span); len(runs) > 0 {
		c.blocks = append(c.blocks, contractBlock{Runs: runs})
	}
}

func (c *contractLayout) addTable(table document.Table) {
	if table.Contains(table.Caption) {
		c.addText(table.Caption)
	}
	rows := make([][][]contractRun, len(table.Rows))
	for i, cells := range table.Rows {
		for _, cell := range cells {
			rows[i] = append(rows[i], c.runsIn(cell))
		}
	}
	c.blocks = append(c.blocks, contractBlock{Rows: rows})
}

func (c *contractLayout) addPage(page document.Page, l lang.Lang) {
	block := contractBlock{Page: pageName(page.Number, l), Warning: page.OCR || page.Unread != ""}
	switch {
	case page.Unread != "":
		block.Page += l.Pick(" · not read, so its bars are missing", " · 未能读取，其中的时限未列入")
	case page.OCR:
		block.Page += l.Pick(" · read by OCR", " · OCR 识别")
	}
	c.blocks = append(c.blocks, block)
}
