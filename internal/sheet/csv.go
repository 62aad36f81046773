package sheet

import (
	"encoding/csv"
	"errors"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/invalid"
)

func readCSV(data []byte, encoding string, columns []Column) ([]Grid, error) {
	source, err := text.Decode(data, encoding)
	if err != nil {
		return nil, err
	}
	source = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(source)
	if first, _, _ := strings.Cut(source, "\n"); len(first) == len("sep=;") && strings.HasPrefix(first, "sep=") {
		source = source[len(first):]
	}
	// The separator is the one under which the header names the most columns.
	const sample = 30
	separator, best := ',', 0
	for _, candidate := range ",;\t|，" {
		grid, _ := parseCSV(source, candidate, sample) // A wrong separator may not parse; the rows so far decide.
		at, named := findHeader(grid.Rows, columns)
		if len(grid.Rows) > 0 {
			if score := len(named)<<16 + len(grid.Rows[at].Cells); score > best {
				separator, best = candidate, score
			}
		}
	}
	grid, err := parseCSV(source, separator, math.MaxInt)
	return []Grid{grid}, err
}

func parseCSV(source string, separator rune, mostRows int) (Grid, error) {
	reader := csv.NewReader(strings.NewReader(source))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
	var grid Grid
	// A spreadsheet counts empty lines as rows, but not line breaks inside a cell.
	for cells, breaksInCells := 0, 0; len(grid.Rows) < mostRows; {
		record, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return grid, invalid.Input("not valid CSV: %v (put a cell with a quotation mark in quotes, and double the mark)", err)
		}
		if cells += len(record); cells > MaxCells {
			return grid, tooManyCells()
		}
		line, _ := reader.FieldPos(0)
		number := line - breaksInCells
		for i, cell := range record {
			breaksInCells += strings.Count(cell, "\n")
			if rest, guarded := strings.CutPrefix(cell, "'"); guarded && looksLikeFormula(rest) {
				record[i] = rest
			}
		}
		grid.add(number, record)
	}
	return grid, nil
}

// WriteCSV writes the table with the byte order mark that Excel needs to read
// Chinese. A cell that Excel would run as a formula gets a leading apostrophe.
func WriteCSV(w io.Writer, table Table) error {
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	writer := csv.NewWriter(w)
	writer.UseCRLF = true
	for _, row := range append([][]Cell{table.headerRow()}, table.Rows...) {
		record := make([]string, len(row))
		for i, cell := range row {
			if record[i] = text.WithoutControls(cell.Text); looksLikeFormula(record[i]) {
				record[i] = "'" + record[i]
			}
		}
		if err := writer.Write(record); err != nil {
			return err
		}
	}
	writer.Flush()
	return writer.Error()
}

func looksLikeFormula(cell string) bool {
	cell = strings.TrimSpace(cell)
	if cell == "" || cell == "-" || strings.IndexAny(cell, "=+-@＝＋－＠") != 0 {
		return false
	}
	_, err := strconv.ParseFloat(cell, 64)
	return err != nil
}
