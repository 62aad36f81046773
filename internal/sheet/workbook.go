package sheet

import (
	"bytes"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/proviso/proviso/invalid"
)

// workbook reads the visible sheets of an XLSX file.
type workbook struct {
	file       *excelize.File
	date1904   bool
	dateStyles map[int]bool
	cells      int
}

func readWorkbook(data []byte) ([]Grid, error) {
	// Equal limits keep excelize from unpacking the user's data into temporary files.
	file, err := excelize.OpenReader(bytes.NewReader(data),
		excelize.Options{RawCellValue: true, UnzipSizeLimit: MaxUnzipped, UnzipXMLSizeLimit: MaxUnzipped})
	if err != nil {
		return nil, invalid.Input("cannot be read as an XLSX workbook: %v", err)
	}
	defer file.Close()
	book := workbook{file: file, dateStyles: map[int]bool{}}
	if properties, err := file.GetWorkbookProps(); err == nil && properties.Date1904 != nil {
		book.date1904 = *properties.Date1904
	}
	var grids []Grid
	for _, name := range file.GetSheetList() {
		if visible, err := file.GetSheetVisible(name); err == nil && !visible {
			continue
		}
		grid, err := book.readSheet(name)
		if err != nil {
			return nil, invalid.Input("sheet %q: %v", name, err)
		}
		grids = append(grids, grid)
	}
	if len(grids) == 0 {
		return nil, invalid.Input("this is not an XLSX workbook, or it has no visible sheet")
	}
	return grids, nil
}

func (b *workbook) readSheet(name string) (Grid, error) {
	grid := Grid{Name: name}
	rows, err := b.readRows(name)
	if err != nil {
		return grid, err
	}
	for y, row := range rows {
		for x, cell := range row {
			row[x] = b.shown(name, x, y, cell)
		}
	}
	if err := b.fillMerged(name, rows); err != nil {
		return grid, err
	}
	for y, row := range rows {
		grid.add(y+1, row)
	}
	return grid, nil
}

func (b *workbook) readRows(name string) ([][]string, error) {
	iterator, err := b.file.Rows(name)
	if err != nil {
		return nil, err
	}
	defer iterator.Close()
	var rows [][]string
	for iterator.Next() {
		row, err := iterator.Columns(excelize.Options{RawCellValue: true})
		if err != nil {
			return nil, err
		}
		if b.cells += max(len(row), 1); b.cells > MaxCells {
			return nil, tooManyCells()
		}
		rows = append(rows, row)
	}
	return rows, iterator.Error()
}

// fillMerged repeats a merged cell in each row that it covers.
func (b *workbook) fillMerged(name string, rows [][]string) error {
	merges, err := b.file.GetMergeCells(name, true)
	if err != nil {
		return err
	}
	for _, merge := range merges {
		x, top, topErr := excelize.CellNameToCoordinates(merge.GetStartAxis())
		_, bottom, bottomErr := excelize.CellNameToCoordinates(merge.GetEndAxis())
		if topErr != nil || bottomErr != nil || top > len(rows) || x > len(rows[top-1]) {
			continue
		}
		for y := top; y < min(bottom, len(rows)); y++ {
			if len(rows[y]) == 0 {
				continue
			}
			padding := max(0, x-len(rows[y]))
			if b.cells += padding + 1; b.cells > MaxCells {
				return tooManyCells()
			}
			rows[y] = append(rows[y], make([]string, padding)...)
			rows[y][x-1] = rows[top-1][x-1]
		}
	}
	return nil
}

// shown gives a date in one unambiguous form, whatever its format, and a number without binary noise.
// A formula that was never calculated gives its source, so that it cannot pass for an empty cell.
func (b *workbook) shown(sheet string, x, y int, raw string) string {
	const lastDate = 2958465 // 9999-12-31; more is a number such as 20260903 typed into a date's cell
	number, err := strconv.ParseFloat(raw, 64)
	if err != nil && raw != "" {
		return raw
	}
	place, _ := excelize.CoordinatesToCellName(x+1, y+1) // Out of range gives "", which fails below.
	kind, err := b.file.GetCellType(sheet, place)
	if err != nil || kind != excelize.CellTypeUnset && kind != excelize.CellTypeNumber {
		return raw
	}
	if raw == "" {
		if formula, _ := b.file.GetCellFormula(sheet, place); formula != "" {
			return "=" + formula
		}
		return ""
	}
	if style, err := b.file.GetCellStyle(sheet, place); err == nil && b.isDateStyle(style) && number <= lastDate {
		if date, err := excelize.ExcelDateToTime(number, b.date1904); err == nil {
			return strings.TrimSuffix(date.Round(time.Minute).Format(dateTimeLayout), " 00:00")
		}
	}
	const excelDigits = 15
	return strconv.FormatFloat(number, 'g', excelDigits, 64)
}

func (b *workbook) isDateStyle(id int) bool {
	if known, ok := b.dateStyles[id]; ok {
		return known
	}
	isDate := false
	if style, err := b.file.GetStyle(id); err == nil {
		// The built-in date formats, East Asian ones included (ECMA-376 part 1, 18.8.30).
		n := style.NumFmt
		isDate = 14 <= n && n <= 17 || n == 22 || 27 <= n && n <= 31 || n == 36 || 50 <= n && n <= 58 && n != 55 && n != 56 ||
			style.CustomNumFmt != nil && showsDate(*style.CustomNumFmt)
	}
	b.dateStyles[id] = isDate
	return isDate
}

// showsDate looks for a year or a day in a number format, outside its quoted and bracketed parts.
func showsDate(format string) bool {
	var closer rune
	escaped := false
	for _, r := range strings.ToLower(format) {
		switch {
		case escaped:
			escaped = false
		case closer != 0:
			if r == closer {
				closer = 0
			}
		case r == '\\':
			escaped = true
		case r == '"':
			closer = '"'
		case r == '[':
			closer = ']'
		case r == 'y' || r == 'd':
			return true
		}
	}
	return false
}
