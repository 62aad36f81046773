package cli

import (
	"context"
	"fmt"
	"slices"

	"github.com/proviso/proviso/internal/report"
	"github.com/proviso/proviso/ship"
)

type rulesCommand struct {
	Name string `arg:"" optional:"" help:"A topic, a table such as 9.7, or \"facts\" for the facts that a ship file may hold."`

	rulebookFlags `embed:""`
	outputFlags   `embed:""`
}

func (c *rulesCommand) Run(ctx context.Context, con *console) error {
	out, err := con.output(c.outputFlags, formatText, formatJSON)
	if err != nil {
		return err
	}
	book, facts, err := c.open(con, "")
	if err != nil {
		return err
	}
	if c.Name == "facts" {
		fields := book.Fields(c.Lang)
		return show(ctx, out, fields, func(p *report.Printer) { report.Fields(p, fields) })
	}
	if slices.Contains(book.TableIDs(), c.Name) {
		table, err := book.Table(c.Name, facts, c.Lang)
		if err != nil {
			return err
		}
		return show(ctx, out, table, func(p *report.Printer) { report.RuleTable(p, table, c.Lang) })
	}
	topics := book.Topics(c.Lang)
	if c.Name == "" {
		return show(ctx, out, topics, func(p *report.Printer) { report.Topics(p, topics, book.TableIDs(), c.Lang) })
	}
	i := slices.IndexFunc(topics, func(t ship.Topic) bool { return t.ID == c.Name })
	if i < 0 {
		return fmt.Errorf("no topic or table is called %q: \"proviso rules\" lists them", c.Name)
	}
	return show(ctx, out, topics[i], func(p *report.Printer) { report.Topic(p, topics[i], c.Lang) })
}

// show writes a value as JSON, or has it rendered as text.
func show[T any](ctx context.Context, out output, value T, render func(*report.Printer)) error {
	if out.format == formatJSON {
		return writeJSON(ctx, out, value)
	}
	return out.writeText(ctx, render)
}
