package cli

import (
	"context"

	"github.com/proviso/proviso/label"
)

type labelCommand struct {
	Output outputFlags `embed:""`
	JSONL  bool        `name:"jsonl" help:"Answer one JSON request a line from standard input."`
}

func (c *labelCommand) Run(ctx context.Context, con *console) error {
	return serveRawLines(ctx, con, c.Output, func(line []byte) (label.Result, error) {
		request, err := label.ParseRequest(line)
		if err != nil {
			return label.Result{}, err
		}
		return label.Check(request)
	})
}
