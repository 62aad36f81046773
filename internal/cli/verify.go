package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/proviso/proviso/internal/report"
	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/ship/verify"
)

type verifyCommand struct {
	Question string `arg:"" optional:"" help:"The question that was asked."`
	Answer   string `arg:"" optional:"" help:"The answer to check."`

	Input          string `short:"i" help:"Take the answer from FILE, or from standard input if FILE is -." placeholder:"FILE" xor:"mode"`
	JSONL          bool   `name:"jsonl" help:"Read one JSON request a line from stdin and write one result a line." xor:"mode"`
	On             string `help:"Take DATE (2026-03-01) for today." placeholder:"DATE"`
	Encoding       string `help:"Encoding of the files, such as gb18030. The default is UTF-8." placeholder:"NAME"`
	FailOnFindings bool   `help:"Exit 1 if an answer is refuted."`

	rulebookFlags `embed:""`
	outputFlags   `embed:""`
}

func (c *verifyCommand) Run(ctx context.Context, con *console) error {
	if c.JSONL != (c.Question == "") || !c.JSONL && (c.Answer == "") == (c.Input == "") {
		return errors.New("give a question and its answer, a question and --input FILE, or --jsonl")
	}
	book, saved, err := c.open(con, c.Encoding)
	if err != nil {
		return err
	}
	check := func(request verify.Request) (verify.Result, error) {
		request.On, request.Lang, request.Facts = cmp.Or(request.On, c.On), cmp.Or(request.Lang, c.Lang), saved.With(request.Facts)
		result, err := verify.Check(book, request)
		if c.FailOnFindings && result.ShouldRegenerate {
			con.findings.Store(true)
		}
		return result, err
	}
	if c.JSONL {
		return serveLines(ctx, con, c.outputFlags, check)
	}
	out, err := con.output(c.outputFlags, formatText, formatJSON)
	if err != nil {
		return err
	}
	answer, err := c.answer(con)
	if err != nil {
		return err
	}
	result, err := check(verify.Request{Question: c.Question, Answer: answer})
	if err != nil {
		return err
	}
	if out.format == formatJSON {
		return writeJSON(ctx, out, result)
	}
	return out.writeText(ctx, func(p *report.Printer) { report.Verification(p, result) })
}

func (c *verifyCommand) answer(con *console) (string, error) {
	if c.Input == "" {
		return c.Answer, nil
	}
	data, err := con.readFile(c.Input)
	if err != nil {
		return "", err
	}
	answer, err := text.Decode(data, c.Encoding)
	if err != nil {
		return "", fmt.Errorf("%s: %w", c.Input, err)
	}
	return answer, nil
}
