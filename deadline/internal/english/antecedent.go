package english

import (
	"slices"

	"github.com/proviso/proviso/deadline/internal/passage"
)

// These rules choose the bar to which a later sentence refers.

// barBefore returns a time to object or claim that stands just before a bar and has no consequence.
func (r *reader) barBefore(later *passage.Bar) *passage.Bar {
	bars := r.Recent()
	for i := range slices.Backward(bars) {
		if bar := &bars[i]; !bar.Performs && bar.Counted() && bar.Consequence.Empty() && later.Sentence-bar.Sentence == 1 {
			return bar
		}
	}
	return nil
}

// openBar returns the last counted bar of the two sentences before this one, unless it is hard already.
func (r *reader) openBar() *passage.Bar {
	const reach = 2
	bars := r.Recent()
	for i := len(bars) - 1; i >= 0 && r.index-bars[i].Sentence <= reach; i-- {
		if bar := &bars[i]; bar.Counted() {
			if bar.Sentence == r.index && r.statementAfter(bar) >= r.sentence.To || bar.Strictness == passage.Hard && !bar.Implied {
				break
			}
			return bar
		}
	}
	return nil
}

// statementAfter returns where a further statement starts in the sentence of a bar
// that has no consequence yet, after a semicolon or ", and", or else the sentence's end.
func (r *reader) statementAfter(bar *passage.Bar) int {
	if !bar.Consequence.Empty() {
		return r.sentence.To
	}
	clause := r.clauseAround(bar.Deadline.From)
	if last := r.lastStatement(clause); last.From > clause.From && r.isLoss(last) {
		return last.From
	}
	if clause.To < r.sentence.To && r.Is(clause.To, semicolon) && !r.Is(clause.To+1, label|proviso|conjunction) {
		return clause.To + 1
	}
	return r.sentence.To
}

// barOfPeriod returns the bar whose period the sentence names, or else the nearest.
// It reports false if the sentence counts some other time, and so is about another matter.
func (r *reader) barOfPeriod(nearest *passage.Bar) (*passage.Bar, bool) {
	for u := r.First(r.sentence, unitWord); u < r.sentence.To; u = r.First(r.sentence.Since(u+1), unitWord) {
		l, ok := r.countedAt(u)
		if !ok || r.Says(l.words.From, "a") || r.Says(l.words.From-1, "next") {
			continue
		}
		for _, bar := range []*passage.Bar{nearest, r.barBefore(nearest)} {
			if bar != nil && (bar.Period.Restates(l.period) || r.isLastDay(&l, bar)) {
				return bar, true
			}
		}
		return nearest, false
	}
	return nearest, true
}

// likelier returns the bar before the nearest one if the sentence points to it, or
// has more of its words. Token at says that time has run out: "that time" is the nearest.
func (r *reader) likelier(nearest *passage.Bar, at int) *passage.Bar {
	earlier := r.barBefore(nearest)
	if earlier == nil || !nearest.Consequence.Empty() || nearest.Sentence == r.index {
		return nearest
	}
	isNearest := len(r.repeats) > 0 || r.Is(at-1, anaphor) || r.Mentions(r.sentence, latters)
	if r.Mentions(r.sentence, formers) || !isNearest && r.echo(earlier) > r.echo(nearest) {
		return earlier
	}
	return nearest
}

// echo returns the share of the sentence's words that a bar has in its parts.
func (r *reader) echo(bar *passage.Bar) float64 {
	words := r.Text(r.sentence)
	return passage.Likeness(words, r.Text(bar.Party)+" "+r.Text(bar.Action)+" "+r.Text(bar.Deadline)+" "+r.Text(bar.Trigger))
}
