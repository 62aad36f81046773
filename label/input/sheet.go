package input

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/proviso/proviso/internal/sheet"
	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/label"
)

// mostRows bounds the labels of one file, since a report holds them all in memory.
const mostRows = 200_000

// panelColumns hold a label's text: all of it, or one side each.
var panelColumns = []string{"text", "front", "back", "side"}

// These columns only name a row, so a sheet may have several of each and the first serves.
var (
	idHeadings   = []string{"sku", "id", "product id", "code", "item", "货号", "商品编码", "产品编号", "物料编码", "编号"}
	nameHeadings = []string{"product name", "product", "name", "产品名称", "商品名称", "食品名称", "品名", "名称", "产品"}
)

func (r Reader) columns() []sheet.Column {
	columns := []sheet.Column{{Key: "edition", Headings: []string{"edition", "标准版本"}}}
	for _, heading := range slices.Concat(idHeadings, nameHeadings) {
		columns = append(columns, sheet.Column{Key: heading, Headings: []string{heading}})
	}
	if r.Column != "" {
		return append(columns, sheet.Column{Key: "text", Headings: []string{r.Column}, Required: true})
	}
	return append(columns,
		sheet.Column{Key: "text", Headings: []string{
			"text", "label", "label text", "raw text", "text raw", "ocr", "ocr text", "content", "copy", "label copy",
			"标签", "标签文字", "标签文本", "标签内容", "标签文案", "标签全文", "文字", "文本", "内容", "文案", "原文", "识别结果"}},
		sheet.Column{Key: "front", Headings: []string{"front", "front text", "正面", "正面文字", "正标"}},
		sheet.Column{Key: "back", Headings: []string{"back", "back text", "背面", "背面文字", "背标"}},
		sheet.Column{Key: "side", Headings: []string{"side", "side text", "侧面", "侧面文字"}},
		sheet.Column{Key: "net content", Headings: []string{"净含量"}},
		sheet.Column{Key: "ingredients", Headings: []string{"配料", "配料表"}})
}

// openSheet reads a label from each row of each sheet that holds any.
func (r Reader) openSheet(file File) (content, error) {
	grids, err := sheet.Read(file.Data, r.Encoding, r.columns())
	if err != nil {
		return content{}, err
	}
	var labels []Label
	found := false
	for _, grid := range grids {
		panels := panelsOf(grid)
		if panels == nil {
			continue
		}
		if len(labels)+len(grid.Rows) > mostRows {
			return content{}, invalid.Input("the table has more than the limit of %d labels: split it, or stream them through --jsonl", mostRows)
		}
		labels, found = append(labels, r.readRows(file.Name, grid, panels, len(grids) > 1)...), true
	}
	switch {
	case len(labels) > 0:
		return content{labels: labels}, nil
	case found || len(grids) == 0 || len(grids[0].Header)+len(grids[0].Rows) == 0:
		return content{}, invalid.Input("the table has no rows")
	}
	return content{}, invalid.Input(`no column holds labels: head the one with their text "text" or "标签文字", or name it with --column`)
}

// readRows arranges a grid's rows on all cores.
func (r Reader) readRows(file string, grid sheet.Grid, panels func(sheet.Row) []label.Panel, withSheet bool) []Label {
	labels := make([]Label, len(grid.Rows))
	var workers sync.WaitGroup
	cores := runtime.GOMAXPROCS(0)
	for first := range cores {
		workers.Go(func() {
			for i := first; i < len(labels); i += cores {
				one, row := &labels[i], grid.Rows[i]
				one.Request, one.Err = r.dictionary().Arrange(panels(row)...)
				one.Name, one.Request.Edition = rowName(file, grid, row, withSheet), label.Edition(grid.Cell(row, "edition"))
			}
		})
	}
	workers.Wait()
	return labels
}

// panelsOf returns how to read a grid's rows, or nil if it holds no labels.
func panelsOf(grid sheet.Grid) func(sheet.Row) []label.Panel {
	switch {
	case slices.ContainsFunc(panelColumns, grid.Has):
		return func(row sheet.Row) (panels []label.Panel) {
			for _, key := range panelColumns {
				if grid.Has(key) {
					panels = append(panels, label.TextPanel(grid.Cell(row, key)))
				}
			}
			return panels
		}
	case grid.Has("net content") && grid.Has("ingredients"):
		return func(row sheet.Row) []label.Panel {
			return []label.Panel{label.TextPanel(fieldLines(grid.Header, row.Cells))}
		}
	case grid.Header == nil && len(grid.Rows) > 0 && strings.ContainsAny(longest(grid.Rows[0].Cells), ":："):
		return func(row sheet.Row) []label.Panel { return []label.Panel{label.TextPanel(longest(row.Cells))} }
	}
	return nil
}

// fieldLines writes a row that has a column for each field as a label would print it.
func fieldLines(headings, cells []string) string {
	var lines []string
	for i, cell := range cells[:min(len(cells), len(headings))] {
		if cell != "" {
			lines = append(lines, headings[i]+"："+cell)
		}
	}
	return strings.Join(lines, "\n\n")
}

func longest(cells []string) string {
	return slices.MaxFunc(cells, func(a, b string) int { return len(a) - len(b) })
}

func rowName(file string, grid sheet.Grid, row sheet.Row, withSheet bool) string {
	if withSheet {
		file += " " + grid.Name
	}
	parts := []string{fmt.Sprintf("%s:%d", file, row.Number)}
	for _, headings := range [][]string{idHeadings, nameHeadings} {
		if i := slices.IndexFunc(headings, grid.Has); i >= 0 {
			parts = append(parts, strings.Fields(grid.Cell(row, headings[i]))...)
		}
	}
	return strings.Join(parts, " ")
}
