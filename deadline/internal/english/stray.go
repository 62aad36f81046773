package english

import "github.com/proviso/proviso/deadline/internal/passage"

// readStrayLoss is the last resort for a clause whose grammar the rules did not
// follow, since missing a hard bar is the worse error. The nearest period in
// which to answer or claim becomes hard if the clause has a plain loss and
// hints at a default, or plainly speaks of being late and offers no remedy.
func (r *reader) readStrayLoss(clause span) bool {
	bar := r.nearestOpenBar()
	if bar == nil || r.deemsReceipt(clause) || r.blamesAddressee(bar, clause) {
		return false
	}
	at := r.lossWord(clause)
	if at == clause.To || !r.isPlainLoss(clause) || !r.hintsAtDefault(clause, bar) {
		at = r.lateness(clause, bar)
	} else if _, inCondition := r.ownClause(at); inCondition {
		return false
	}
	if at == clause.To || !bar.Consequence.Empty() && !r.Is(at, loss|deem) {
		return false
	}
	statement := r.statementAround(clause, at)
	if statement.Empty() || r.reassures(statement) && !r.isLoss(statement) || !r.isLoss(statement) && !r.settles(statement) && !r.Is(at-1, not) {
		return false
	}
	if statement.Holds(bar.Deadline.From) && !r.Has(statement.Since(bar.Deadline.To), modal|loss|deem) {
		statement = r.trimEnd(statement.Before(bar.Deadline.From))
		statement = r.withoutQualifier(statement, statement.To-1)
	}
	r.likelier(bar, r.overrun(clause)).Follow(statement, true)
	return true
}

// blamesAddressee reports a failure of the party to whom advance notice was due, who cannot be late with it.
func (r *reader) blamesAddressee(bar *passage.Bar, clause span) bool {
	who := r.whoseFailure(clause, r.First(clause, fail))
	return bar.Period.Direction == passage.Before && !who.Empty() && !bar.Party.Empty() && passage.Likeness(r.Text(who), r.Text(bar.Party)) == 0
}

// nearestOpenBar returns the last counted bar of this sentence or the one before that is not yet hard.
func (r *reader) nearestOpenBar() *passage.Bar {
	bars := r.Recent()
	for i := len(bars) - 1; i >= 0 && r.index-bars[i].Sentence <= 1; i-- {
		if bar := &bars[i]; bar.Counted() {
			if bar.Performs || bar.Strictness == passage.Hard || bar.Rule == ruleNotice {
				break
			}
			return bar
		}
	}
	return nil
}

// hintsAtDefault reports a word of omission or lateness in a clause.
func (r *reader) hintsAtDefault(clause span, bar *passage.Bar) bool {
	const reach = 5
	if len(r.repeats) > 0 || bar.Rule == ruleMention && bar.Sentence == r.index {
		return r.Has(clause, after|beyond|not|fail)
	}
	for i := clause.From; i < clause.To; i++ {
		switch {
		case r.Is(i, nested|loss), r.Says(i, "only if"), r.Says(i, "otherwise") && !r.Is(i-1, auxiliary|modal):
		case r.Is(i, fail|late|unless|otherwise):
			return bar.Answers || r.Is(i, late)
		case r.Is(i, not) && !r.Is(i-1, modal) && (r.Has(r.near(clause, i, reach), reply|late) || r.near(clause, i, reach).Holds(bar.Deadline.From)):
			return bar.Answers || bar.Sentence == r.index
		}
	}
	return r.lateness(clause, bar) < clause.To
}

// lateness returns the token with which a clause speaks of missing a bar, or clause.To.
func (r *reader) lateness(clause span, bar *passage.Bar) int {
	if r.hasBarIn(clause) && clause.Holds(bar.Deadline.From) {
		clause.From = max(bar.Deadline.To, bar.Trigger.To)
	}
	for i := clause.From; i < clause.To; i++ {
		switch r.Word(i) {
		case "later", "late", "by then", "too late", "untimely", "out of time":
			if !r.Says(i+1, "to", "date", "of", "payment", "charge", "fee") && !r.Is(i-1, conjunction|determiner|auxiliary|condition|occur) || r.Says(i-1, "any") {
				return i
			}
		case "thereafter", "afterwards", "afterward":
			if r.Has(r.Around(clause, i, pause), not) || i == clause.To-1 && r.Has(clause, loss) {
				return i
			}
		case "after", "beyond":
			afterThat := r.Is(i+1, anaphor) && (r.Is(i+2, modal|auxiliary|comma) || r.namesPeriod(clause, i+2))
			if afterThat || r.isAfterThat(i+1) || r.Is(i+1, late) && !r.hasBarIn(clause) && r.Has(clause, not|loss) {
				return i
			}
		case "within", "during":
			if r.Is(i+1, anaphor) && r.namesPeriod(clause, i+2) && r.Has(clause.Before(i), not|fail) && !r.Is(r.Last(clause.Before(i), not)-1, modal) {
				return i
			}
		}
	}
	return clause.To
}
