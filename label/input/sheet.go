package input

import (
	"fmt"
	"slices"
	"strings"

	"github.com/proviso/proviso/internal/sheet"
	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/label"
)

// panelColumns hold a label's text: all of it, or one side each.
var panelColumns = []string{"text", "front", "back", "side"}

func (r Reader) columns() []sheet.Column {
	columns := []sheet.Column{
		{Key: "id", Headings: []string{"id", "sku", "code", "item", "product id", "编号", "货号", "商品编码", "产品编号", "物料编码"}},
		{Key: "name", Headings: []string{"name", "product", "product name", "名称", "品名", "产品", "产品名称", "商品名称", "食品名称"}},
		{Key: "edition", Headings: []string{"edition", "标准版本"}},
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
	for _, grid := range grids {
		panels := panelsOf(grid)
		if panels == nil {
			continue
		}
		for _, row := range grid.Rows {
			one := Label{Name: rowName(file.Name, grid, row, len(grids) > 1)}
			one.Request, one.Err = r.dictionary().Arrange(panels(row)...)
			one.Request.Edition = label.Edition(grid.Cell(row, "edition"))
			labels = append(labels, one)
		}
	}
	if labels == nil {
		return content{}, invalid.Input(`no row holds a label: head the column of their text "text" or "标签文字", or name it with --column`)
	}
	return content{labels: labels}, nil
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
	return strings.Join(strings.Fields(fmt.Sprintf("%s:%d %s %s", file, row.Number, grid.Cell(row, "id"), grid.Cell(row, "name"))), " ")
}
