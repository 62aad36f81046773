package cli

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/proviso/proviso/internal/report"
	"github.com/proviso/proviso/library"
)

type searchCommand struct {
	Question []string `arg:"" optional:"" help:"A question, some words, or a reference such as SOLAS II-1/3-6."`

	Limit   int    `short:"n" placeholder:"N" help:"The most passages to show. The default is 5."`
	File    string `placeholder:"NAME" help:"Search only this document."`
	Edition string `placeholder:"EDITION" help:"Search only documents of this edition."`
	JSONL   bool   `name:"jsonl" help:"Answer one JSON request a line from standard input."`

	Rulebook rulebookFlags `embed:""`
	Library  libraryFlags  `embed:""`
	Output   outputFlags   `embed:""`
}

// Help is shown under the usage line.
func (*searchCommand) Help() string {
	return `Examples:

  proviso search tanker fire integrity of bulkheads
  proviso search 散货船货舱进水报警有什么要求
  proviso search 附则VI第14条 --edition 2023`
}

func (c *searchCommand) Run(ctx context.Context, con *console) error {
	book, saved, err := c.Rulebook.open(con, "")
	if err != nil {
		return err
	}
	lib, err := c.Library.open(library.Options{Rulebook: book})
	if err != nil {
		return err
	}
	defer lib.Close()
	search := func(r library.SearchRequest) (library.SearchResult, error) {
		r.Limit, r.Lang = cmp.Or(r.Limit, c.Limit), cmp.Or(r.Lang, c.Output.Lang)
		r.File, r.Edition = cmp.Or(r.File, c.File), cmp.Or(r.Edition, c.Edition)
		r.Facts = saved.With(r.Facts)
		return lib.Search(ctx, r)
	}
	switch {
	case c.JSONL && len(c.Question) > 0:
		return errors.New("--jsonl reads its questions from standard input")
	case c.JSONL:
		return serveLines(ctx, con, c.Output, search)
	}
	out, err := con.output(c.Output, formatText, formatJSON)
	if err != nil {
		return err
	}
	result, err := search(library.SearchRequest{Question: strings.Join(c.Question, " ")})
	if err != nil {
		return err
	}
	for _, notice := range result.Notices {
		con.notice(notice)
	}
	if out.format == formatJSON {
		return writeJSON(ctx, out, result)
	}
	return out.writeText(ctx, func(p *report.Printer) { report.Search(p, result) })
}
