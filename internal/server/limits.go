package server

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"os"
	"runtime"
	"time"

	"golang.org/x/sync/semaphore"
)

// Limits bound what callers can ask of a server. A zero field stands for its default.
type Limits struct {
	// Body is the size in bytes of the largest request. All requests together may hold four times as much.
	Body int64
	// Time is how long a request may take to arrive, and how long it may then wait and work.
	Time time.Duration
	// Requests is how many may be under way at once.
	Requests int
	// Workers is how many of them may work on a file or a long text. The others wait their turn.
	Workers int
}

func (l Limits) withDefaults() Limits {
	return Limits{
		Body: cmp.Or(l.Body, 100<<20), Time: cmp.Or(l.Time, 10*time.Minute),
		Requests: cmp.Or(l.Requests, 256), Workers: cmp.Or(l.Workers, 2*runtime.GOMAXPROCS(0)),
	}
}

// longText is the size from which a request without a file counts as long work.
const longText = 64 << 10

// gate enforces the limits.
type gate struct {
	Limits
	requests, memory, workers *semaphore.Weighted
}

func newGate(limits Limits) *gate {
	l := limits.withDefaults()
	return &gate{l, semaphore.NewWeighted(int64(l.Requests)), semaphore.NewWeighted(4 * l.Body), semaphore.NewWeighted(int64(l.Workers))}
}

func tooBusy() error {
	return newProblem(http.StatusTooManyRequests, "the server is busy: try again in a moment")
}

// admit reads the body of a request into memory and hands it on, if there is room for both.
func (g *gate) admit(w http.ResponseWriter, r *http.Request, handle func(body []byte) error) error {
	if r.ContentLength > g.Body {
		return g.tooLarge()
	}
	if !g.requests.TryAcquire(1) {
		return tooBusy()
	}
	defer g.requests.Release(1)

	source := meteredReader{Reader: http.MaxBytesReader(w, r.Body, g.Body), memory: g.memory}
	defer func() { g.memory.Release(source.held) }()
	body := bytes.NewBuffer(make([]byte, 0, min(r.ContentLength, 1<<20)+2*bytes.MinRead))
	_, err := body.ReadFrom(&source)
	switch _, exceeded := errors.AsType[*http.MaxBytesError](err); {
	case err == nil:
		return handle(body.Bytes())
	case exceeded:
		return g.tooLarge()
	case source.starved:
		return tooBusy()
	case errors.Is(err, os.ErrDeadlineExceeded):
		return newProblem(http.StatusRequestTimeout, "the request did not arrive within the limit of %v", g.Time)
	}
	return newProblem(http.StatusBadRequest, "the request broke off before its end")
}

func (g *gate) tooLarge() error {
	return newProblem(http.StatusRequestEntityTooLarge, "the request is larger than the limit of %.4g MB: split the file, or raise --max-body", float64(g.Body)/(1<<20))
}

// meteredReader counts bytes as they arrive, so that a caller who only announces a large body holds nothing.
type meteredReader struct {
	io.Reader
	memory  *semaphore.Weighted
	held    int64
	starved bool
}

func (m *meteredReader) Read(p []byte) (int, error) {
	n, err := m.Reader.Read(p)
	if m.starved = !m.memory.TryAcquire(int64(n)); m.starved {
		return 0, tooBusy()
	}
	m.held += int64(n)
	return n, err
}

// work runs a job within the time limit. Short jobs never queue behind long ones.
func (g *gate) work(ctx context.Context, long bool, job func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, g.Time)
	defer cancel()
	if long {
		if err := g.workers.Acquire(ctx, 1); errors.Is(err, context.Canceled) {
			return callerLeft()
		} else if err != nil {
			return tooBusy()
		}
		defer g.workers.Release(1)
	}
	err := job(ctx)
	switch {
	case err == nil || ctx.Err() == nil:
		return err
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		return newProblem(http.StatusRequestEntityTooLarge, "the work did not finish within the limit of %v: split the file, or raise --timeout", g.Time)
	}
	return callerLeft()
}

// callerLeft has nginx's status for it. Only metrics and the log see it.
func callerLeft() error { return newProblem(499, "the caller left before the work was done") }
