package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/proviso/proviso/internal/report"
	"github.com/proviso/proviso/internal/sheet"
	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/ship"
	"github.com/proviso/proviso/ship/schedule"
)

type divisionsCommand struct {
	File string `arg:"" optional:"" help:"The schedule, as CSV or XLSX, or - for standard input."`

	Text           string `short:"t" help:"Check one observation given in words." placeholder:"TEXT"`
	JSONL          bool   `name:"jsonl" help:"Read one JSON request a line from stdin and write one result a line."`
	Encoding       string `help:"Encoding of the files, such as gb18030. The default is UTF-8." placeholder:"NAME"`
	FailOnFindings bool   `help:"Exit 1 if a division falls short or cannot be told."`

	rulebookFlags `embed:""`
	outputFlags   `embed:""`
}

func (c *divisionsCommand) Run(ctx context.Context, con *console) error {
	if given := slices.DeleteFunc([]bool{c.File != "", c.Text != "", c.JSONL}, func(set bool) bool { return !set }); len(given) != 1 {
		return errors.New("give one of a schedule, --text and --jsonl")
	}
	book, saved, err := c.open(con, c.Encoding)
	if err != nil {
		return err
	}
	if c.JSONL {
		return serveLines(ctx, con, c.outputFlags, func(request schedule.Request) (schedule.Result, error) {
			request.Ship, request.Lang = saved.With(request.Ship), cmp.Or(request.Lang, c.Lang)
			result, err := schedule.Check(book, request)
			c.noteFindings(con, result)
			return result, err
		})
	}
	out, err := con.output(c.outputFlags, formatText, formatJSON, formatCSV, formatXLSX)
	if err != nil {
		return err
	}
	result, err := c.check(con, book, saved)
	if fault, ok := errors.AsType[*invalid.Error](err); ok && fault.Field == "ship" {
		return fmt.Errorf("%s: %s", cmp.Or(c.Ship, "give the ship with --ship FILE"), fault.Reason)
	} else if err != nil {
		return err
	}
	c.noteFindings(con, result)
	return writeDivisions(ctx, out, result)
}

func (c *divisionsCommand) check(con *console, book *ship.Rulebook, saved ship.Facts) (result schedule.Result, err error) {
	if c.Text != "" {
		return schedule.Check(book, schedule.Request{Ship: saved, Observation: c.Text, Lang: c.Lang})
	}
	data, err := con.readFile(c.File)
	if err == nil {
		result, err = schedule.CheckFile(book, data, schedule.Options{Ship: saved, Encoding: c.Encoding, Lang: c.Lang})
	}
	if err != nil {
		return result, fmt.Errorf("%s: %w", c.File, err)
	}
	return result, nil
}

func (c *divisionsCommand) noteFindings(con *console, result schedule.Result) {
	if c.FailOnFindings && result.FallsShort+result.CannotTell > 0 {
		con.findings.Store(true)
	}
}

func writeDivisions(ctx context.Context, out output, result schedule.Result) error {
	switch out.format {
	case formatJSON:
		return writeJSON(ctx, out, result)
	case formatCSV:
		// CSV has no place for these.
		for _, notice := range slices.Concat(result.Notices, result.Assumptions) {
			out.console.notice(notice)
		}
		return out.write(ctx, func(w io.Writer) error { return sheet.WriteCSV(w, report.DivisionTable(result)) })
	case formatXLSX:
		return out.write(ctx, func(w io.Writer) error { return sheet.WriteXLSX(w, report.DivisionSheets(result)...) })
	default:
		return out.writeText(ctx, func(p *report.Printer) { report.Divisions(p, result) })
	}
}
