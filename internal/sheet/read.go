// Package sheet reads CSV and XLSX files as people save them, and writes ones that Excel opens.
package sheet

import (
	"bytes"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/invalid"
)

// The limits of one file.
const (
	MaxCells    = 5_000_000
	MaxUnzipped = 256 << 20
)

// Column is a column that a caller looks for.
type Column struct {
	Key string
	// Headings are its names in either language. Case, width, spaces, punctuation
	// and a remark in brackets do not matter. Messages show the first.
	Headings []string
	Required bool
	// Repeats allows several columns under these headings; see [Grid.Places].
	Repeats bool
}

// Grid is the table on one sheet.
type Grid struct {
	// Name is the sheet's name, or "" for CSV.
	Name string
	// Header is the row of headings, or nil if there is none.
	Header []string
	// Rows are the rows below the header that are not empty.
	Rows []Row

	columns map[string][]int
}

// Row is one row, its cells trimmed. A date cell reads 2006-01-02 or 2006-01-02 15:04.
type Row struct {
	// Number is the row's number as a spreadsheet shows it.
	Number int
	Cells  []string
}

// Has reports whether the grid has the column.
func (g Grid) Has(key string) bool {
	_, ok := g.columns[key]
	return ok
}

// Cell returns a row's cell in the column, or "".
func (g Grid) Cell(row Row, key string) string {
	if places := g.columns[key]; len(places) > 0 && places[0] < len(row.Cells) {
		return row.Cells[places[0]]
	}
	return ""
}

// Places returns the index in a row of each column that has one of the key's headings.
func (g Grid) Places(key string) []int { return g.columns[key] }

// Supported reports whether a file's name is that of a spreadsheet.
func Supported(name string) bool {
	return slices.Contains([]string{".csv", ".tsv", ".xlsx", ".xlsm", ".xls"}, strings.ToLower(filepath.Ext(name)))
}

// Read returns each sheet of a workbook or CSV file that has the required
// columns, whatever stands above the header. Encoding is as for [text.Decode].
func Read(data []byte, encoding string, columns []Column) ([]Grid, error) {
	var sheets []Grid
	var err error
	switch {
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		sheets, err = readWorkbook(data)
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		err = invalid.Input("this is an old .xls file or has a password: save it as .xlsx without one")
	default:
		sheets, err = readCSV(data, encoding, columns)
	}
	if err != nil {
		return nil, err
	}
	var grids []Grid
	var closest Grid
	for _, grid := range sheets {
		if err := grid.takeHeader(columns); err != nil {
			return nil, err
		}
		if len(grid.missing(columns)) == 0 {
			grids = append(grids, grid)
		} else if len(grid.columns) > len(closest.columns) {
			closest = grid
		}
	}
	if missing := closest.missing(columns); len(grids) == 0 && len(missing) > 0 {
		return nil, invalid.Input("no column is headed %s", strings.Join(missing, ", and none "))
	}
	return grids, nil
}

func (g Grid) missing(columns []Column) []string {
	var names []string
	for _, column := range columns {
		if column.Required && !g.Has(column.Key) {
			names = append(names, `"`+strings.Join(column.Headings[:min(3, len(column.Headings))], `" or "`)+`"`)
		}
	}
	return names
}

// takeHeader makes the opening row that names the most columns the header.
func (g *Grid) takeHeader(columns []Column) error {
	at, named := findHeader(g.Rows, columns)
	if len(named) == 0 {
		return nil
	}
	g.Header, g.columns = g.Rows[at].Cells, named
	// Long lists repeat their header on each printed page.
	g.Rows = slices.DeleteFunc(g.Rows[at+1:], func(row Row) bool { return slices.Equal(row.Cells, g.Header) })
	for _, column := range columns {
		places := named[column.Key]
		if len(places) == 0 || column.Repeats {
			continue
		}
		for _, other := range places[1:] {
			differs := func(row Row) bool { return other < len(row.Cells) && row.Cells[other] != row.Cells[places[0]] }
			if slices.ContainsFunc(g.Rows, differs) {
				return invalid.Input("the columns %q and %q could both be the %s: rename one", g.Header[places[0]], g.Header[other], column.Headings[0])
			}
		}
	}
	return nil
}

// findHeader returns the header's index among rows and the places of each column in it.
func findHeader(rows []Row, columns []Column) (at int, named map[string][]int) {
	const deepest = 30
	keys := map[string]string{}
	for _, column := range columns {
		for _, heading := range column.Headings {
			keys[headingKey(heading)] = column.Key
		}
	}
	for i, row := range rows[:min(len(rows), deepest)] {
		if places := nameColumns(row.Cells, keys); len(places) > len(named) {
			at, named = i, places
		}
	}
	return at, named
}

// nameColumns prefers whole headings to a part of one, as in "Fitted (as built)" or "Room / 处所".
func nameColumns(cells []string, keys map[string]string) map[string][]int {
	const longestHeading = 200
	whole, partial := map[string][]int{}, map[string][]int{}
	for i, cell := range cells {
		if len(cell) > longestHeading {
			continue
		}
		if key, ok := keys[headingKey(cell)]; ok {
			whole[key] = append(whole[key], i)
			continue
		}
		for _, part := range headingParts(cell) {
			if key, ok := keys[headingKey(part)]; ok {
				partial[key] = append(partial[key], i)
				break
			}
		}
	}
	maps.Copy(partial, whole)
	return partial
}

func headingParts(cell string) []string {
	parts := strings.FieldsFunc(cell, func(r rune) bool { return strings.ContainsRune("(（[/\n", r) })
	if han := strings.IndexFunc(cell, text.IsHan); han > 0 {
		parts = append(parts, cell[:han], cell[han:])
	}
	if before, after, ok := strings.Cut(cell, " "); ok && strings.ContainsFunc(before, text.IsHan) {
		parts = append(parts, before, after)
	}
	return parts
}

func headingKey(heading string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, text.Key(heading))
}

// add keeps a row unless it is empty.
func (g *Grid) add(number int, cells []string) {
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
	}
	if slices.ContainsFunc(cells, func(cell string) bool { return cell != "" }) {
		g.Rows = append(g.Rows, Row{number, cells})
	}
}

func tooManyCells() error {
	return invalid.Input("the table has more than the limit of %d cells", MaxCells)
}
