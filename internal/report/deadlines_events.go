package report

import (
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/proviso/proviso/deadline"
	"github.com/proviso/proviso/deadline/calendar"
	"github.com/proviso/proviso/internal/sheet"
	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/lang"
)

// EventRows are the rows of a register in which the user has entered an event date.
type EventRows []EventRow

// EventRow is one such row. All but its id and date may be missing from a sheet of the user's own.
type EventRow struct {
	number                             int
	lang                               lang.Lang
	file, id, date, timeLimit, trigger string
}

func eventColumns() []sheet.Column {
	column := func(c registerColumn, others ...string) sheet.Column {
		own := registerColumns[c]
		return sheet.Column{Key: own.en, Headings: append([]string{own.en, own.zh}, others...)}
	}
	return []sheet.Column{
		column(columnBarID, "Bar", "Bar ID", "时限编号"),
		column(columnClause, "Clause ID", "条款号", "条款编号"),
		column(columnEventDate, "Date of event", "Trigger date", "事件发生日期", "发生日期", "起算日期"),
		{Key: "date", Headings: []string{"Date", "日期"}},
		{Key: "event", Headings: []string{"Event", "事件"}},
		column(columnContractFile, "文件名"),
		column(columnTimeLimit),
		column(columnTrigger),
	}
}

// ReadEvents reads back a register in CSV or XLSX, or any sheet with columns
// for an id and an event date. Its errors name the row.
func ReadEvents(data []byte, encoding string, l lang.Lang) (EventRows, error) {
	grids, err := sheet.Read(data, encoding, eventColumns())
	if err != nil {
		return nil, err
	}
	var events EventRows
	var faults []error
	headed := false
	for _, grid := range grids {
		id := firstColumn(grid, registerColumns[columnBarID].en, registerColumns[columnClause].en)
		date := firstColumn(grid, registerColumns[columnEventDate].en, "date", "event")
		if id == "" || date == "" {
			continue
		}
		headed, l = true, l.Or(strings.Join(grid.Header, " "))
		for _, row := range grid.Rows {
			cell := func(c registerColumn) string { return grid.Cell(row, registerColumns[c].en) }
			event := EventRow{row.Number, l, cell(columnContractFile), grid.Cell(row, id), grid.Cell(row, date), cell(columnTimeLimit), cell(columnTrigger)}
			if slices.Contains([]string{"", "-", "/", "n/a", "na", "tbd", "tbc", "无", "待定"}, deadline.EventKey(event.date)) {
				continue
			}
			if err := event.validate(); err != nil {
				faults = append(faults, event.fault("%s", "%s", err))
			}
			events = append(events, event)
		}
	}
	switch {
	case !headed:
		return nil, invalid.Input("%s", l.Pick(`the sheet needs a column headed "ID" and one headed "Event date"`, "表中需要有“编号”和“事件日期”两列"))
	case len(events) == 0:
		return nil, invalid.Input("%s", l.Pick(`no row has an "Event date": fill one in and save the file`, "“事件日期”一列是空的：请填写后保存"))
	}
	return events, errors.Join(faults...)
}

func firstColumn(grid sheet.Grid, keys ...string) string {
	if i := slices.IndexFunc(keys, grid.Has); i >= 0 {
		return keys[i]
	}
	return ""
}

func (e *EventRow) validate() error {
	if e.id == "" {
		return errors.New(e.lang.Pick("it has an event date but no id", "有事件日期，但没有编号"))
	}
	moment, err := calendar.Parse(e.date, e.lang)
	e.date = moment.String()
	return err
}

func (e *EventRow) fault(en, zh string, args ...any) error {
	return invalid.Input(e.lang.Pick("row %d: %s", "第 %d 行：%s"), e.number, e.lang.Sprintf(en, zh, args...))
}

// ByFile shares the rows out among the contracts that are being read. A sheet
// of one contract serves a lone file of any name, since files get renamed and converted.
func (rows EventRows) ByFile(files []string) (map[string]EventRows, error) {
	named := map[string]bool{}
	for _, row := range rows {
		named[row.file] = true
	}
	delete(named, "")
	if len(files) == 1 && len(named) <= 1 {
		return map[string]EventRows{files[0]: rows}, nil
	}
	shares := map[string]EventRows{}
	var faults []error
	for _, row := range rows {
		switch matches := filesNamed(files, row.file); {
		case len(matches) == 1:
			shares[matches[0]] = append(shares[matches[0]], row)
		case len(matches) > 1 || row.file == "":
			faults = append(faults, row.fault(`its "File" column must say which contract it is for`, "请在“文件”列写明属于哪份合同"))
		default:
			faults = append(faults, row.fault("it is for %q, which is not among the files given", "属于 %q，但本次未给出该文件", row.file))
		}
	}
	return shares, errors.Join(faults...)
}

// filesNamed returns the file of that path, or else those of that base name.
func filesNamed(files []string, name string) []string {
	clean := func(file string) string { return path.Clean(strings.ReplaceAll(file, `\`, "/")) }
	var sameBase []string
	for _, file := range files {
		if clean(file) == clean(name) {
			return []string{file}
		}
		if path.Base(clean(file)) == path.Base(clean(name)) {
			sameBase = append(sameBase, file)
		}
	}
	return sameBase
}

// Events returns the rows as a job takes them. An id can have only one date.
func (rows EventRows) Events() (map[string]string, error) {
	events := map[string]string{}
	for _, row := range rows {
		key := deadline.EventKey(row.id)
		if earlier, ok := events[key]; ok && earlier != row.date {
			return nil, row.fault("%s already has the event %s; keep a sheet for each claim", "%s 已有事件日期 %s；不同的索赔请分别建表", row.id, earlier)
		}
		events[key] = row.date
	}
	return events, nil
}

// Check reports the rows that were written for other wording than their id now
// has. After a contract is revised, a date must not slip onto another bar.
func (rows EventRows) Check(c Contract) error {
	if len(rows) == 0 {
		return nil
	}
	byID := map[string]barEntry{}
	for _, e := range dated(c.entries(c.Register.Lang)) {
		byID[deadline.EventKey(e.ID)] = e
	}
	var faults []error
	for _, row := range rows {
		e, ok := byID[deadline.EventKey(row.id)]
		if ok && (!sameWording(row.timeLimit, e.Limit) || !sameWording(row.trigger, e.Trigger)) {
			was, is := joinPresent(" … ", row.timeLimit, row.trigger), joinPresent(" … ", e.Limit, e.Trigger)
			faults = append(faults, row.fault(
				"the sheet has %q, but %s now reads %q: export the register again", "表中为 %q，而 %s 现为 %q：请重新导出台账", was, e.ID, is))
		}
	}
	return errors.Join(faults...)
}

// sameWording allows for a cell that the user has cleared, shortened or added to.
func sameWording(cell, quote string) bool {
	unmark := strings.NewReplacer(modelMark(lang.English), "", modelMark(lang.Chinese), "")
	cell, quote = deadline.EventKey(unmark.Replace(cell)), deadline.EventKey(unmark.Replace(quote))
	return strings.Contains(cell, quote) || strings.Contains(quote, cell)
}
