package server

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"runtime"
	"runtime/debug"

	"github.com/proviso/proviso/internal/server/api"
)

// runner carries out operations for HTTP and MCP alike.
type runner struct {
	gate *gate
	log  *slog.Logger
}

func newRunner(config Config) runner {
	return runner{newGate(config.Limits), config.Log}
}

// run decodes a request of size bytes and carries it out, within the limits.
func (r runner) run(ctx context.Context, operation api.Operation, size int, decode func() (any, error)) (result any, err error) {
	err = r.gate.work(ctx, operation.TakesFiles() || size >= longText, func(ctx context.Context) error {
		request, err := decode()
		if err == nil {
			result, err = operation.Run(ctx, request)
		}
		return err
	})
	return result, err
}

// explain returns the problem for an error. It logs proviso's own failures, and no fault of a request, which may quote it.
func (r runner) explain(name string, err error) *problem {
	p := problemOf(err)
	if p.Status == http.StatusInternalServerError {
		r.log.Error("a request failed", "operation", name, "cause", err)
	}
	return p
}

// safely turns a panic into an error. It leaves out the panic's value, which may hold a user's text.
func safely(job func() error) (err error) {
	defer func() {
		switch value := recover().(type) {
		case nil:
		case runtime.Error:
			err = fmt.Errorf("panic: %w\n%s", value, debug.Stack())
		default:
			err = fmt.Errorf("panic of type %T\n%s", value, debug.Stack())
		}
	}()
	return job()
}
