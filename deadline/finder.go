package deadline

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"strings"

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

// Find is the package's Find, with the help of f's model. A model that fails
// is no error: see Result.ModelFailure.
func (f Finder) Find(ctx context.Context, request Request) (Result, error) {
	workingDays, err := NewCalendar(request.Calendar, request.Holidays, request.Lang)
	if err = cmp.Or(err, request.Filter.validate()); err != nil {
		return Result{}, err
	}
	result, err := find(request)
	if err != nil {
		return Result{}, err
	}
	if f.Model != nil || len(request.Events) > 0 {
		doc := document.Parse(request.Text)
		options := Options{Lang: request.Lang.Or(request.Text), Events: request.Events, Calendar: workingDays}
		if f.Model != nil {
			var help *assistance
			if help, result.ModelFailure = f.consult(ctx, doc, []Result{result}, options); result.ModelFailure == nil {
				help.applyToResult(&result)
			}
		}
		if err := cmp.Or(ctx.Err(), addDueDates([]Result{result}, doc, options)); err != nil {
			return Result{}, err
		}
	}
	if hidden := request.Filter.apply(&result); hidden > 0 {
		result.Notices = append(result.Notices, hiddenNotice(hidden, request.Lang.Or(request.Text)))
	}
	return result, nil
}

// Scan is the package's Scan, with the help of f's model. A model that fails
// is no error: see Register.ModelFailure.
func (f Finder) Scan(ctx context.Context, doc *document.Document, options Options) (Register, error) {
	if err := options.Filter.validate(); err != nil {
		return Register{}, err
	}
	register, err := scan(doc, options)
	if err != nil {
		return Register{}, err
	}
	options.Lang = register.Lang
	if f.Model != nil {
		var help *assistance
		if help, register.ModelFailure = f.consult(ctx, doc, register.Clauses, options); register.ModelFailure == nil {
			help.applyToRegister(&register)
		}
	}
	if err := cmp.Or(ctx.Err(), register.Schedule(doc, options)); err != nil {
		return Register{}, err
	}
	return register, nil
}

// Schedule applies the events and the filter of options to the unfiltered
// register of doc, without reading doc for bars again. A copy of r made
// beforehand is left as it was, so one scan can be dated many times.
func (r *Register) Schedule(doc *document.Document, options Options) error {
	filter := options.Filter
	if len(options.Events)+len(filter.Clauses)+len(filter.Parties)+len(filter.Strictness) == 0 {
		return nil
	}
	r.Clauses, r.Notices = slices.Clone(r.Clauses), slices.Clone(r.Notices)
	for i := range r.Clauses {
		clause := &r.Clauses[i]
		clause.TimeBars, clause.OtherLimits = slices.Clone(clause.TimeBars), slices.Clone(clause.OtherLimits)
	}
	options.Lang = r.Lang
	if err := cmp.Or(filter.validate(), addDueDates(r.Clauses, doc, options)); err != nil {
		return err
	}
	r.keep(filter)
	return nil
}

// keep applies a filter and says what it hid, so that a mistyped party or
// clause does not pass for a clean contract.
func (r *Register) keep(filter Filter) {
	hidden := 0
	for i := range r.Clauses {
		hidden += filter.apply(&r.Clauses[i])
	}
	if hidden > 0 {
		r.Clauses = slices.DeleteFunc(r.Clauses, func(clause Result) bool { return len(clause.TimeBars)+len(clause.OtherLimits) == 0 })
		r.Notices = append(r.Notices, hiddenNotice(hidden, r.Lang))
	}
}

func hiddenNotice(hidden int, l lang.Lang) string {
	return l.Sprintf("The filter hides %d of the contract's bars and other limits.", "筛选条件隐藏了 %d 项时限或失权条款。", hidden)
}

// NewCalendar returns the calendar that a Request's Calendar and Holidays
// describe, or nil if both are empty.
func NewCalendar(name string, holidays []string, l lang.Lang) (*calendar.Calendar, error) {
	if len(holidays) == 0 {
		return calendar.New(name, nil)
	}
	rows := make([][]string, len(holidays))
	for i, line := range holidays {
		rows[i] = strings.Split(line, "\t")
	}
	own, err := calendar.ReadHolidays(rows, l)
	if err != nil {
		return nil, err
	}
	return calendar.New(name, own)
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
