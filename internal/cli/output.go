package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/term"

	"github.com/proviso/proviso/internal/report"
	"github.com/proviso/proviso/internal/wire"
	"github.com/proviso/proviso/lang"
)

type format string

const (
	formatText format = "text"
	formatJSON format = "json"
	formatCSV  format = "csv"
	formatXLSX format = "xlsx"
	formatHTML format = "html"
	formatICS  format = "ics"
)

// outputFlags are embedded in each command that writes a result.
type outputFlags struct {
	Format format    `help:"Output format. The default is text on a terminal and json otherwise." placeholder:"FORMAT"`
	Output string    `short:"o" help:"Write to FILE, in the format of its extension." placeholder:"FILE"`
	Lang   lang.Lang `help:"Language of the prose, zh or en. The default is that of the input." placeholder:"LANG"`
}

// output is where a command's result goes, and in which format.
type output struct {
	format  format
	path    string
	console *console
}

// output checks the flags against the formats that a command can write. Call it before the work.
func (c *console) output(flags outputFlags, supported ...format) (output, error) {
	out := output{format: format(strings.ToLower(string(flags.Format))), path: flags.Output, console: c}
	if out.path == "-" {
		out.path = ""
	}
	switch {
	case out.format != "":
	case out.path != "":
		out.format = formatOf(out.path)
	case isTerminal(c.stdout) && slices.Contains(supported, formatText):
		out.format = formatText
	default:
		out.format = formatJSON
	}
	if out.format == "" {
		return out, fmt.Errorf("%s has no extension to choose a format by: add one of %v, or --format", out.path, supported)
	}
	if !slices.Contains(supported, out.format) {
		return out, fmt.Errorf("cannot write the format %q: choose one of %v with --format or the extension of -o", out.format, supported)
	}
	if out.format == formatXLSX && out.onTerminal() {
		return out, errors.New("a workbook cannot be shown on a terminal: add -o FILE.xlsx")
	}
	if _, err := os.Stat(filepath.Dir(out.path)); out.path != "" && err != nil {
		return out, out.notWritten(err)
	}
	return out, nil
}

func (o output) notWritten(cause error) error {
	return fmt.Errorf("%s was not written: %w", o.path, withoutPath(cause))
}

func formatOf(path string) format {
	switch extension := strings.ToLower(strings.TrimPrefix(filepath.Ext(path), ".")); extension {
	case "txt":
		return formatText
	case "jsonl":
		return formatJSON
	case "htm":
		return formatHTML
	default:
		return format(extension)
	}
}

func (o output) onTerminal() bool { return o.path == "" && isTerminal(o.console.stdout) }

// write runs render. A file appears whole or not at all.
func (o output) write(ctx context.Context, render func(io.Writer) error) error {
	if o.path == "" {
		return buffered(o.console.stdout, render)
	}
	if err := o.writeFile(ctx, render); err != nil {
		return o.notWritten(err)
	}
	return nil
}

// writeText writes terminal text.
func (o output) writeText(ctx context.Context, render func(*report.Printer)) error {
	return o.write(ctx, func(w io.Writer) error {
		printer := o.printer(w)
		render(printer)
		return printer.Err()
	})
}

// writeJSON writes each value on a line of its own, or indented on a terminal.
func writeJSON[T any](ctx context.Context, o output, values ...T) error {
	return o.write(ctx, func(w io.Writer) (err error) {
		for i := 0; i < len(values) && err == nil; i++ {
			err = o.encode(w, &values[i])
		}
		return err
	})
}

func (o output) encode(w io.Writer, value any) error {
	if o.onTerminal() {
		return wire.EncodeIndented(w, value)
	}
	return wire.Encode(w, value)
}

// fileError is the JSON line of a batch for a file that has no result.
type fileError struct {
	File  string `json:"file"`
	Error string `json:"error"`
}

func (o output) printer(w io.Writer) *report.Printer {
	const widest = 110
	if !o.onTerminal() {
		return report.NewPrinter(w, widest, false)
	}
	width, _, err := term.GetSize(int(o.console.stdout.Fd()))
	if err != nil || width == 0 {
		width = 80
	}
	// Windows Terminal understands colour codes; the older console prints them.
	understood := runtime.GOOS != "windows" || os.Getenv("WT_SESSION") != ""
	return report.NewPrinter(w, min(width, widest), understood && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb")
}
