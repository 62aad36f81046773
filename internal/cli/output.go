package cli

import (
	"bufio"
	"context"
	"crypto/rand"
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
	if !slices.Contains(supported, out.format) {
		return out, fmt.Errorf("cannot write the format %q: choose one of %v with --format or the extension of -o", out.format, supported)
	}
	if out.format == formatXLSX && out.onTerminal() {
		return out, errors.New("a workbook cannot be shown on a terminal: add -o FILE.xlsx")
	}
	return out, nil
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
		return fmt.Errorf("%s was not written: %w", o.path, withoutPath(err))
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
			if o.onTerminal() {
				err = wire.EncodeIndented(w, &values[i])
			} else {
				err = wire.Encode(w, &values[i])
			}
		}
		return err
	})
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

func buffered(file *os.File, render func(io.Writer) error) error {
	w := bufio.NewWriterSize(file, 64<<10)
	if err := render(w); err != nil {
		return err
	}
	return w.Flush()
}

func (o output) writeFile(ctx context.Context, render func(io.Writer) error) error {
	target, mode := o.path, os.FileMode(0o666)
	if existing, err := os.Stat(target); err == nil {
		if !existing.Mode().IsRegular() {
			return writeInPlace(target, render)
		}
		if target, err = filepath.EvalSymlinks(target); err != nil {
			return err
		}
		mode = existing.Mode().Perm()
	}
	draft := filepath.Join(filepath.Dir(target), ".proviso-"+rand.Text())
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	discard := func() { _, _ = file.Close(), os.Remove(draft) } // After the rename there is nothing to remove.
	defer discard()
	defer context.AfterFunc(ctx, discard)()
	if err := buffered(file, render); err != nil {
		return err
	}
	if err := errors.Join(file.Sync(), file.Close(), ctx.Err()); err != nil {
		return err
	}
	if existing, err := os.Stat(target); err == nil && o.console.wasInput(existing) {
		return errors.New("it is one of the inputs; choose another name")
	}
	return os.Rename(draft, target)
}

// writeInPlace serves devices and pipes, which a rename would replace.
func writeInPlace(path string, render func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(buffered(file, render), file.Close())
}
