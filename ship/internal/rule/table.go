package rule

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Table is a column of figures against a rising argument, read by linear interpolation.
type Table struct {
	// Title is the comment on the first line, if there is one.
	Title    string
	Headings [2]string
	Rows     [][2]float64
}

// ParseTable reads CSV with a heading line and two columns; lines that start with # are comments.
func ParseTable(source string) (*Table, error) {
	reader := csv.NewReader(strings.NewReader(source))
	reader.Comment, reader.FieldsPerRecord, reader.TrimLeadingSpace = '#', 2, true
	records, err := reader.ReadAll()
	if err != nil {
		return nil, err
	}
	if len(records) < 2 {
		return nil, errors.New("a table needs a heading line and a row")
	}
	table := &Table{Headings: [2]string(records[0])}
	if comment, ok := strings.CutPrefix(source, "#"); ok {
		title, _, _ := strings.Cut(comment, "\n")
		table.Title = strings.TrimSpace(title)
	}
	for i, record := range records[1:] {
		x, errX := strconv.ParseFloat(record[0], 64)
		y, errY := strconv.ParseFloat(record[1], 64)
		if errX != nil || errY != nil || i > 0 && x <= table.Rows[i-1][0] {
			return nil, fmt.Errorf("row %d: write two numbers, the first greater than in the row before", i+1)
		}
		table.Rows = append(table.Rows, [2]float64{x, y})
	}
	return table, nil
}

// at gives NaN outside the table, never the nearest value.
func (t *Table) at(x float64) float64 {
	i, found := slices.BinarySearchFunc(t.Rows, x, func(row [2]float64, x float64) int { return cmp.Compare(row[0], x) })
	switch {
	case found:
		return t.Rows[i][1]
	case i == 0 || i == len(t.Rows):
		return math.NaN()
	}
	lo, hi := t.Rows[i-1], t.Rows[i]
	return lo[1] + (hi[1]-lo[1])*(x-lo[0])/(hi[0]-lo[0])
}
