package cli

import (
	"context"
	"fmt"
	"iter"
	"runtime"
	"slices"
)

// inOrder works on items on all cores and delivers the results in the items'
// order. Only a few results wait at any time, so memory does not grow with the input.
func inOrder[Item, Result any](ctx context.Context, items iter.Seq[Item], work func(Item) Result, deliver func(Result) error) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	cores := runtime.GOMAXPROCS(0)
	pending, running := make(chan chan Result, 4*cores), make(chan struct{}, cores)
	go func() {
		defer close(pending)
		for item := range items {
			result := make(chan Result, 1)
			select {
			case pending <- result:
			case <-ctx.Done():
				return
			}
			running <- struct{}{}
			go func() {
				result <- work(item)
				<-running
			}()
		}
	}()
	for result := range pending {
		if err := deliver(<-result); err != nil {
			return err
		}
	}
	return ctx.Err()
}

// eachFile reads files and works on them in parallel, with a progress bar, and
// returns the results in order. A file that fails is reported and left out.
func eachFile[Result any](ctx context.Context, con *console, paths []string, work func(path string, data []byte) (Result, error)) ([]Result, error) {
	type outcome struct {
		result Result
		err    error
	}
	results := make([]Result, 0, len(paths))
	done := 0
	con.showProgress(0, len(paths))
	defer con.showProgress(len(paths), len(paths))
	err := inOrder(ctx, slices.Values(paths), func(path string) (o outcome) {
		data, err := con.readFile(path)
		if err == nil {
			o.result, err = work(path, data)
		}
		if err != nil {
			o.err = fmt.Errorf("%s: %w", path, err)
		}
		return o
	}, func(o outcome) error {
		if o.err != nil {
			con.fail(o.err)
		} else {
			results = append(results, o.result)
		}
		done++
		con.showProgress(done, len(paths))
		return nil
	})
	return results, err
}
