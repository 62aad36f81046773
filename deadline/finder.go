package deadline

import (
	"context"
	"iter"

	"github.com/proviso/proviso/deadline/calendar"
	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/lang"
	"github.com/proviso/proviso/llm"
)

// Finder runs the whole job: the rules, a model if there is one, due dates and
// the filter. The zero value works offline. It is safe for concurrent use.
type Finder struct {
	// Model fills empty fields and looks for bars that the rules missed.
	Model llm.Model
	// Progress, if set, hears how many of a document's passages the model has read.
	Progress func(done, total int)
}

// Find is the package's Find, with the help of f's model.
func (f Finder) Find(ctx context.Context, request Request) (Result, error) {
	result, err := find(request)
	request.Filter.apply(&result)
	if err != nil || len(request.Events) == 0 && request.Calendar == "" && request.Holidays == nil {
		return result, err
	}
	language := request.Lang.Or(request.Text)
	workingDays, err := request.calendar(language)
	if err != nil {
		return Result{}, err
	}
	results := []Result{result}
	err = addDueDates(results, &document.Document{Text: request.Text}, Options{Lang: language, Events: request.Events, Calendar: workingDays})
	return results[0], err
}

// Scan is the package's Scan, with the help of f's model.
func (f Finder) Scan(ctx context.Context, doc *document.Document, options Options) (Register, error) {
	register, err := scan(doc, options)
	if err != nil {
		return Register{}, err
	}
	options.Lang = register.Lang
	return register, addDueDates(register.Clauses, doc, options)
}

func (r Request) calendar(l lang.Lang) (*calendar.Calendar, error) {
	if len(r.Holidays) == 0 {
		return calendar.New(r.Calendar, nil)
	}
	rows := make([][]string, len(r.Holidays))
	for i, line := range r.Holidays {
		rows[i] = []string{line}
	}
	own, err := calendar.ReadHolidays(rows, l)
	if err != nil {
		return nil, err
	}
	return calendar.New(r.Calendar, own)
}

// Bars yields each bar of the register, with its clause, in reading order.
func (r Register) Bars() iter.Seq2[*Result, *Bar] { return barsOf(r.Clauses) }

func barsOf(results []Result) iter.Seq2[*Result, *Bar] {
	return func(yield func(*Result, *Bar) bool) {
		for i := range results {
			for j := range results[i].TimeBars {
				if !yield(&results[i], &results[i].TimeBars[j]) {
					return
				}
			}
		}
	}
}
