package sheet

import (
	"cmp"
	"io"
	"os"
	"strconv"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/proviso/proviso/internal/text"
)

const dateTimeLayout = "2006-01-02 15:04"

// Table is a sheet to write.
type Table struct {
	Name    string
	Headers []Header
	Rows    [][]Cell
}

// Header heads a column.
type Header struct {
	Title string
	// Width is in Latin characters; 0 gives 16.
	Width float64
	Kind  Kind
}

// Kind is how a workbook stores a column's cells. A cell that does not read as its kind stays text.
type Kind int

// The kinds of column. A Date cell reads 2006-01-02 or 2006-01-02 15:04.
const (
	Text Kind = iota
	Number
	Date
)

// Cell is one cell to write.
type Cell struct {
	Text string
	Tint Tint
}

// Tint is a cell's background in a workbook.
type Tint string

// The tints. ToFill marks the cells that the user is to fill in.
const (
	Danger  Tint = "FBE0DC"
	Caution Tint = "FCEFC7"
	Good    Tint = "DFF0DF"
	ToFill  Tint = "E0EDF1"
	heading Tint = "E8E6DF"
)

// Cells makes a row of plain cells.
func Cells(texts ...string) []Cell {
	cells := make([]Cell, len(texts))
	for i, text := range texts {
		cells[i].Text = text
	}
	return cells
}

func (t Table) headerRow() []Cell {
	row := make([]Cell, len(t.Headers))
	for i, header := range t.Headers {
		row[i] = Cell{header.Title, heading}
	}
	return row
}

// WriteXLSX writes each table as a sheet with a frozen header and filters. No cell is a formula.
func WriteXLSX(w io.Writer, tables ...Table) error {
	// With no usable folder, excelize keeps a large sheet in memory, and no copy of a user's text reaches the disk.
	book := bookWriter{file: excelize.NewFile(excelize.Options{TmpDir: os.DevNull}), styles: map[cellStyle]int{}}
	defer book.file.Close()
	for i, table := range tables {
		var err error
		if i == 0 {
			err = book.file.SetSheetName(book.file.GetSheetName(0), table.Name)
		} else {
			_, err = book.file.NewSheet(table.Name)
		}
		if err != nil {
			return err
		}
		if err := book.writeSheet(table); err != nil {
			return err
		}
	}
	return book.file.Write(w)
}

type bookWriter struct {
	file   *excelize.File
	styles map[cellStyle]int
}

type cellStyle struct {
	tint   Tint
	format string
}

func (b bookWriter) writeSheet(table Table) error {
	corner, err := excelize.CoordinatesToCellName(len(table.Headers), len(table.Rows)+1)
	if err != nil {
		return err
	}
	if err := b.file.AutoFilter(table.Name, "A1:"+corner, nil); err != nil {
		return err
	}
	stream, err := b.file.NewStreamWriter(table.Name)
	if err != nil {
		return err
	}
	for i, header := range table.Headers {
		if err := stream.SetColWidth(i+1, i+1, cmp.Or(header.Width, 16)); err != nil {
			return err
		}
	}
	if err := stream.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}); err != nil {
		return err
	}
	for y, row := range append([][]Cell{table.headerRow()}, table.Rows...) {
		values := make([]any, len(row))
		for x, cell := range row {
			kind := Text
			if x < len(table.Headers) {
				kind = table.Headers[x].Kind
			}
			if values[x], err = b.stored(cell, kind); err != nil {
				return err
			}
		}
		if err := stream.SetRow("A"+strconv.Itoa(y+1), values); err != nil {
			return err
		}
	}
	return stream.Flush()
}

func (b bookWriter) stored(cell Cell, kind Kind) (excelize.Cell, error) {
	stored, style := excelize.Cell{Value: text.WithoutControls(cell.Text)}, cellStyle{tint: cell.Tint}
	if cell.Text == "" {
		stored.Value = nil
	}
	switch kind {
	case Number:
		if number, err := strconv.ParseFloat(cell.Text, 64); err == nil {
			stored.Value = number
		}
	case Date:
		style.format = "yyyy-mm-dd"
		if date, err := time.Parse(time.DateOnly, cell.Text); err == nil {
			stored.Value = date
		} else if moment, err := time.Parse(dateTimeLayout, cell.Text); err == nil {
			stored.Value, style.format = moment, "yyyy-mm-dd hh:mm"
		}
	case Text:
	}
	var err error
	stored.StyleID, err = b.styleID(style)
	return stored, err
}

func (b bookWriter) styleID(key cellStyle) (int, error) {
	if id, ok := b.styles[key]; ok {
		return id, nil
	}
	style := excelize.Style{
		Alignment: &excelize.Alignment{WrapText: true, Vertical: "top"},
		Font:      &excelize.Font{Bold: key.tint == heading, Family: "Calibri", Size: 11},
	}
	if key.tint != "" {
		style.Fill = excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{string(key.tint)}}
	}
	if key.format != "" {
		style.CustomNumFmt = &key.format
	}
	id, err := b.file.NewStyle(&style)
	b.styles[key] = id
	return id, err
}
