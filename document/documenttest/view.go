package documenttest

import (
	"fmt"
	"strings"

	"github.com/proviso/proviso/document"
)

// IDs lists those of a document's numbered clauses.
func IDs(doc *document.Document) string {
	var ids []string
	for _, clause := range doc.Clauses {
		if clause.Number != "" {
			ids = append(ids, clause.ID)
		}
	}
	return strings.Join(ids, " | ")
}

// Cells writes a table with a row to a line.
func Cells(doc *document.Document, table document.Table) string {
	var rows []string
	for _, row := range table.Rows {
		var cells []string
		for _, cell := range row {
			cells = append(cells, cell.Of(doc.Text))
		}
		rows = append(rows, strings.Join(cells, " | "))
	}
	return strings.Join(rows, "\n")
}

// Check returns an error if a document breaks a promise that the jobs rely on.
func Check(doc *document.Document) error {
	whole := document.Span{End: len(doc.Text)}
	inside := func(outer, span document.Span) bool { return span.Start <= span.End && outer.Contains(span) }
	end := 0
	for i, c := range doc.Clauses {
		if c.Start != end || !inside(whole, c.Span) || c.Body < c.Start || c.Body > c.End || c.Parent >= i || c.Parent < -1 {
			return fmt.Errorf("clause %d, after offset %d, is %+v", i, end, c)
		}
		end = c.End
	}
	if end != len(doc.Text) {
		return fmt.Errorf("the clauses end at %d and the text at %d", end, len(doc.Text))
	}
	end = 0
	for _, page := range doc.Pages {
		if page.Start != end || !inside(whole, page.Span) {
			return fmt.Errorf("page %d, after offset %d, covers %v", page.Number, end, page.Span)
		}
		for _, run := range page.Runs {
			if !inside(page.Span, run.Span) {
				return fmt.Errorf("run %v is outside page %d at %v", run.Span, page.Number, page.Span)
			}
		}
		end = page.End
	}
	end = 0
	for _, span := range doc.Furniture {
		if !inside(document.Span{Start: end, End: whole.End}, span) {
			return fmt.Errorf("furniture %v is out of order", span)
		}
		end = span.End
	}
	for _, table := range doc.Tables {
		if !inside(whole, table.Span) || !inside(whole, table.Caption) || table.HeaderRows > len(table.Rows) {
			return fmt.Errorf("table %v has caption %v and %d header rows", table.Span, table.Caption, table.HeaderRows)
		}
		for _, row := range table.Rows {
			for _, cell := range row {
				if !inside(table.Span, cell) {
					return fmt.Errorf("cell %v is outside its table at %v", cell, table.Span)
				}
			}
		}
	}
	return nil
}
