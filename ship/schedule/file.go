package schedule

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/proviso/proviso/internal/sheet"
	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/lang"
	"github.com/proviso/proviso/ship"
)

// Options go with a file.
type Options struct {
	// Ship holds the ship's facts: at least her type, and a passenger ship's passengers.
	Ship ship.Facts
	// Encoding is that of a CSV file, such as gb18030. The default is UTF-8.
	Encoding string
	// Lang is the language of the prose. The default is that of the headings.
	Lang lang.Lang
}

// Sheet is a table of the file with all its columns.
type Sheet struct {
	// Name is empty for CSV.
	Name   string
	Header []string
	Rows   []Row
}

// Row is a row of the file.
type Row struct {
	Cells []string
	// Finding is its index in [Result.Findings], or -1 for a row that is no division.
	Finding int
}

// CheckFile checks a schedule saved as CSV or XLSX. Its only errors are [invalid.Error]s in the input.
func CheckFile(book *ship.Rulebook, data []byte, options Options) (Result, error) {
	grids, err := sheet.Read(data, options.Encoding, columns())
	if err != nil {
		return Result{}, err
	}
	layouts, skipped, err := layOutAll(book, grids)
	if err != nil {
		return Result{}, err
	}
	c, err := newChecker(book, options.Ship, options.Lang.Or(strings.Join(layouts[0].grid.Header, " ")))
	if err != nil {
		return Result{}, err
	}
	for _, name := range skipped {
		c.notice(c.lang.Sprintf("Sheet “%s” was not checked: it has no columns for two spaces.", "工作表“%s”没有两个处所的列，未作核对。", name))
	}
	for _, l := range layouts {
		c.checkSheet(l)
	}
	if len(c.result.Findings) == 0 {
		return Result{}, invalid.Input("there is no division below the headings")
	}
	return c.result, nil
}

func layOutAll(book *ship.Rulebook, grids []sheet.Grid) (layouts []layout, skipped []string, err error) {
	rows := 0
	for _, grid := range grids {
		l, err := layOut(book, grid)
		switch {
		case err != nil:
			return nil, nil, err
		case len(l.pairs) > 0:
			layouts, rows = append(layouts, l), rows+len(grid.Rows)
		case len(grid.Rows) > 0:
			skipped = append(skipped, grid.Name)
		}
	}
	if len(layouts) == 0 {
		return nil, nil, invalid.Input(`no columns are headed "Space 1" and "Space 2" (处所1, 处所2), or "Space above" and "Space below" (上方处所, 下方处所)`)
	}
	if rows > MaxDivisions {
		return nil, nil, tooManyDivisions()
	}
	return layouts, skipped, nil
}

func (c *checker) notice(notice string) { c.result.Notices = append(c.result.Notices, notice) }

func (c *checker) checkSheet(l layout) {
	out := Sheet{Name: l.grid.Name, Header: l.grid.Header}
	// A sheet or a section that is called "Decks" says what its rows are.
	section := sectionOf(l.grid.Name)
	var passed []string
	for i, row := range l.grid.Rows {
		d, isDivision := l.division(row.Cells)
		if !isDivision || i == 0 && l.subheaded {
			section = cmp.Or(sectionOf(strings.Join(slices.Compact(slices.Clone(row.Cells)), "")), section)
			out.Rows, passed = append(out.Rows, Row{row.Cells, -1}), append(passed, strconv.Itoa(row.Number))
			continue
		}
		if d.Division == "" && d.Above == "" {
			d.Division = section
		}
		f := c.checkRow(d, l)
		f.Sheet, f.Row = l.grid.Name, row.Number
		out.Rows = append(out.Rows, Row{row.Cells, len(c.result.Findings)})
		c.add(f)
	}
	if c.result.Sheets = append(c.result.Sheets, out); len(passed) > 0 {
		c.noticePassed(l.grid.Name, passed)
	}
}

// checkRow does not take a blank for a bulkhead where the other rows say what they are.
func (c *checker) checkRow(d Division, l layout) Finding {
	if d.Division == "" && d.Above == "" && l.kind >= 0 {
		return untold(d, c.lang.Pick("The row does not say whether it is a bulkhead or a deck.", "该行未注明是舱壁还是甲板。"))
	}
	return c.check(d)
}

// sectionOf takes "Decks" and 甲板分隔 for a kind of division, but not "Main deck", which is a place.
func sectionOf(title string) string {
	switch {
	case len(title) > MaxCell:
	case reads(title, "bulkheads"):
		return "bulkhead"
	case reads(title, "decks"):
		return "deck"
	}
	return ""
}

func (c *checker) noticePassed(name string, rows []string) {
	const most = 20
	listed := strings.Join(rows[:min(len(rows), most)], ", ")
	if len(rows) > most {
		listed += ", …"
	}
	if name != "" {
		listed += c.lang.Sprintf(" (sheet “%s”)", "（工作表“%s”）", name)
	}
	c.notice(c.lang.Sprintf("Rows taken for headings or notes, and not checked: %s.", "以下各行视为标题或说明，未作核对：%s。", listed))
}
