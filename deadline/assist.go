package deadline

import (
	"cmp"
	"context"
	"slices"
	"sort"
	"strconv"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/lang"
)

const concurrentPrompts = 4

// assistance lays a model's replies over the results of the rules, keeping
// only what the text bears out.
type assistance struct {
	doc      *document.Document
	lang     lang.Lang
	excerpts []*excerpt
	replies  []reply
	// dropped counts the statements that the text did not bear out.
	dropped int
}

// consult gathers the model's reply on every excerpt. It changes no result, so
// a failure at any point leaves exactly what the rules found.
func (f Finder) consult(ctx context.Context, doc *document.Document, results []Result, options Options) (*assistance, error) {
	a := &assistance{doc: doc, lang: options.Lang, excerpts: excerptsOf(doc, results, options.Filter)}
	a.replies = make([]reply, len(a.excerpts))
	var mu sync.Mutex
	done := 0
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(concurrentPrompts)
	for i, e := range a.excerpts {
		group.Go(func() (err error) {
			if err = ctx.Err(); err == nil {
				a.replies[i], err = ask(ctx, f.Model, e, a.lang)
			}
			mu.Lock()
			defer mu.Unlock()
			if done++; f.Progress != nil {
				f.Progress(done, len(a.excerpts))
			}
			return err
		})
	}
	return a, group.Wait()
}

// applyToResult enriches the one result of a request, and adds the model's bars to it.
func (a *assistance) applyToResult(result *Result) {
	var found []Bar
	for i, e := range a.excerpts {
		found = append(found, a.apply(e, a.replies[i])...)
	}
	a.identify(found, result.ClauseID)
	result.LLMUsed = len(a.excerpts) > 0
	result.add(found)
	result.Notices = append(result.Notices, a.notices()...)
}

// applyToRegister enriches a register, and gives a clause a result if only the model found a bar in it.
func (a *assistance) applyToRegister(register *Register) {
	var found []Bar
	for i, e := range a.excerpts {
		found = append(found, a.apply(e, a.replies[i])...)
	}
	a.identify(found, "")
	var added []Result
	for i, e := range a.excerpts {
		if i > 0 && a.excerpts[i-1].host == e.host {
			continue
		}
		n := sort.Search(len(found), func(i int) bool { return found[i].Places.Deadline.Start >= e.unit.End })
		at, listed := slices.BinarySearchFunc(register.Clauses, e.unit.Start, func(r Result, start int) int { return cmp.Compare(r.Place.Start, start) })
		if listed {
			register.Clauses[at].LLMUsed = true
			register.Clauses[at].add(found[:n])
		} else if n > 0 {
			added = append(added, a.newResult(e, found[:n]))
		}
		found = found[n:]
	}
	register.Clauses = append(register.Clauses, added...)
	slices.SortStableFunc(register.Clauses, func(x, y Result) int { return cmp.Compare(x.Place.Start, y.Place.Start) })
	register.Notices = append(register.Notices, a.notices()...)
}

func (a *assistance) newResult(e *excerpt, bars []Bar) Result {
	host := &a.doc.Clauses[e.host]
	result := Result{ClauseID: host.ID, Part: host.Part, Page: a.doc.PageAt(host.Start), LLMUsed: true, Place: e.unit}
	for _, clause := range a.doc.Path(e.host) {
		result.Heading = cmp.Or(a.doc.Clauses[clause].Heading, result.Heading)
	}
	result.add(bars)
	return result
}

func (r *Result) add(bars []Bar) {
	r.TimeBars = slices.Concat(r.TimeBars, bars)
	slices.SortStableFunc(r.TimeBars, barsInOrder)
	r.count()
}

func barsInOrder(x, y Bar) int { return cmp.Compare(x.Places.Deadline.Start, y.Places.Deadline.Start) }

// identify numbers a model's bars apart from those of the rules, as in
// 20.1#m1, so that an id means the same with and without a model. The bars
// come in reading order, each with its clause's name for an id.
func (a *assistance) identify(found []Bar, clauseID string) {
	counts := map[string]int{}
	points := text.CodePoints{Text: a.doc.Text}
	for i := range found {
		bar := &found[i]
		name := cmp.Or(clauseID, bar.ID)
		counts[name]++
		bar.ID = name + "#m" + strconv.Itoa(counts[name])
		bar.Span = Span{Start: points.At(bar.Places.Deadline.Start), End: points.At(bar.Places.Deadline.End)}
	}
}

func (a *assistance) notices() []string {
	if a.dropped == 0 {
		return nil
	}
	return []string{a.lang.Sprintf("Statements of the model that the text did not bear out, and that were dropped: %d.",
		"模型有 %d 处陈述在原文中找不到依据，已舍弃。", a.dropped)}
}
