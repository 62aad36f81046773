package cli

import (
	"context"

	"github.com/proviso/proviso/internal/report"
	"github.com/proviso/proviso/library"
)

type diagnoseCommand struct {
	Names          []string `arg:"" optional:"" help:"Names of documents, as proviso library lists them. The default is all."`
	FailOnFindings bool     `help:"Exit 1 if any table has a problem or differs from the rulebook."`

	Library libraryFlags `embed:""`
	Output  outputFlags  `embed:""`
}

func (c *diagnoseCommand) Run(ctx context.Context, con *console) error {
	out, err := con.output(c.Output, formatText, formatJSON)
	if err != nil {
		return err
	}
	lib := library.Open(c.Library.DB, library.Options{})
	defer lib.Close()
	diagnosis, err := lib.Diagnose(ctx, library.DiagnoseRequest{Files: c.Names, Lang: c.Output.Lang})
	if err != nil {
		return err
	}
	if len(diagnosis.Documents) == 0 {
		con.notice("the library " + lib.Location() + " is empty, so nothing was examined")
	}
	con.findings.Store(c.FailOnFindings && diagnosis.Faulty())
	if out.format == formatJSON {
		return writeJSON(ctx, out, diagnosis)
	}
	return out.writeText(ctx, func(p *report.Printer) { report.Diagnosis(p, diagnosis, c.Output.Lang) })
}
