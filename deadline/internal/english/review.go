package english

import "github.com/proviso/proviso/deadline/internal/passage"

// review looks again at each consequence that the sentence has given, whichever rule found it.
func (r *reader) review() {
	bars, sentence := r.Recent(), r.Sentences[r.index].Range
	for i := range bars {
		bar := &bars[i]
		if bar.Consequence.Empty() || !sentence.Holds(bar.Consequence.From) {
			continue
		}
		if bar.Strictness == passage.Soft && r.shutsOut(bar) {
			bar.Strictness, bar.Implied = passage.Hard, true
		}
		switch {
		case bar.Strictness == passage.Hard:
			bar.Consequence = r.gist(r.speltOut(bar.Consequence))
		case bar.Rule == ruleNotice && bar.Sentence < r.index:
			bar.Consequence = span{} // a remedy after a notice period is for some other default
		}
	}
}

// shutsOut reports a consequence that has no word of loss, and yet leaves the one who was late without a say.
func (r *reader) shutsOut(bar *passage.Bar) bool {
	effect := bar.Consequence
	switch {
	case !bar.Counted(), bar.Rule == ruleNotice, r.reassures(effect), r.Mentions(effect, workarounds):
		return false
	case r.deemsCorrect(effect):
		return true
	case bar.Performs && !bar.Action.Empty():
		return false
	}
	return r.isDenial(effect) || r.befallsClaim(effect) || r.isOption(bar.Action) || r.freesOther(effect) && bar.Action.Empty() ||
		bar.Answers && r.endsTheMatter(effect)
}

// endsTheMatter reports an effect of silence that is no remedy, no further step and no further duty.
func (r *reader) endsTheMatter(effect span) bool {
	if r.Has(effect, remedy|mild|keep|vague) || r.Mentions(effect, endings) || r.Mentions(effect, referrals) || r.Mentions(effect, postponements) {
		return false
	}
	if r.Mentions(effect, ownBurdens) && !r.Has(effect, permit) {
		return true
	}
	if r.Has(effect, permit) {
		return r.Mentions(effect, outsiders)
	}
	m := r.First(effect, modal)
	return m == effect.To || !r.startsAction(m+1) && !r.Is(m+1, not|auxiliary)
}

// isDenial reports an effect whose own verb or subject is negated, before any remedy is named.
func (r *reader) isDenial(effect span) bool {
	at := r.First(effect, not)
	if at == effect.To || r.Says(at, "without") || r.Has(effect.Before(at), remedy|selfActing|relative|condition) ||
		r.Has(effect, mild|precedent) || effect.To-effect.From > shortSentence || r.Mentions(effect, postponements) || r.Has(r.near(effect, at, 4), selfActing) {
		return false
	}
	ofVerb := r.Is(at-1, modal|auxiliary) || r.Is(at, modal)
	ofSubject := at == effect.From || r.Says(at-1, "and")
	return (ofVerb || ofSubject) && (!r.Has(effect.Before(at), permit) || r.Is(at-1, permit))
}

// befallsClaim reports an effect that happens to the claim or notice itself, whatever its verb: "the objection drops away".
func (r *reader) befallsClaim(effect span) bool {
	subject := r.near(effect, effect.From, 4)
	subject.To = r.First(subject, modal|auxiliary|preposition)
	for i := subject.From; i < subject.To; i++ {
		if r.Listed(i, stakes) {
			return !r.Has(effect, permit|mild|not) && !r.Mentions(effect, referrals) && !r.Mentions(effect, postponements)
		}
	}
	return false
}

// deemsCorrect reports "may treat the drawing as approved", "has accepted it" and "are the agreed record".
func (r *reader) deemsCorrect(effect span) bool {
	if r.Has(effect, remedy) || r.Is(r.First(effect, modal)+1, not) {
		return false
	}
	for i := effect.From + 1; i < effect.To; i++ {
		switch {
		case !r.Listed(i, verdicts):
		case r.Says(i-1, "as"):
			return r.Mentions(effect.Before(i), regardings)
		case r.Is(i-1, auxiliary), r.Says(i-1, "the") && r.Is(i-2, auxiliary):
			return !r.Has(effect.Before(i), relative|condition|permit)
		}
	}
	return false
}

// speltOut returns the loss that the sentence goes on to state after a condition precedent, or else the condition.
func (r *reader) speltOut(condition span) span {
	rest := r.Sentences[r.index].Since(condition.To)
	if !r.Has(condition, precedent) || !r.Is(rest.From, colon) && !r.Says(rest.From+1, "and") || r.Has(rest, label) {
		return condition
	}
	rest = r.Trim(rest, conjunction)
	if r.Says(rest.From, "without") && r.Is(rest.From+1, pronoun) {
		rest.From += 2
	}
	if loss := r.outcome(rest); r.isLoss(loss) {
		return loss
	}
	return condition
}

// gist cuts a long loss off before the first qualification that follows its object.
func (r *reader) gist(loss span) span {
	const long, object = 45, 6
	for i := r.First(loss, modal) + 3; i < loss.To; i++ {
		if r.Says(i, "other") && r.Says(i+1, "than") && !r.Is(i, nested) || r.Is(i, comma) && r.Says(i+1, "its") && r.Mentions(loss.Before(i), covers) {
			return r.trimEnd(loss.Before(i))
		}
	}
	if loss.To-loss.From <= long {
		return loss
	}
	verbAt := r.lossWord(loss)
	if verbAt == loss.To {
		verbAt = r.First(loss, modal)
	}
	for i := verbAt + object; i < loss.To; i++ {
		if !r.Is(i, nested) && (r.Is(i, label|opening|throughout) || r.Says(i, "that", "which", "based", "arising", "other", "including")) {
			return r.trimEnd(loss.Before(i))
		}
	}
	return loss
}
