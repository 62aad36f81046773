package english

import "github.com/proviso/proviso/deadline/internal/passage"

// costsRight reports whether an effect makes a bar hard. Failing to pay or
// cure has many effects, so there it takes plain words of loss.
func (r *reader) costsRight(bar *passage.Bar, l lapse, effect span) bool {
	performs := bar.Performs && (!bar.Action.Empty() || bar.Rule == ruleLasting && r.isRemedy(effect))
	if performs && l.form == inObject && r.isDenial(effect) {
		performs = !r.omitsOtherAct(bar, l) // the "pay" of "will not pay for what is not reported" is not the act
	}
	switch {
	case l.form == asCondition:
		return !performs && !r.Mentions(r.justBefore(l.omission, bar.Deadline.From, 8), revocations)
	case l.form == onlyIfKept:
		item := r.Around(l.omission, bar.Deadline.From, label).Before(bar.Deadline.From)
		isManner := bar.Period.Direction == passage.Before && r.Has(effect, permit) && !r.Has(effect, right) || r.endsContract(effect)
		return !performs && !isManner && !r.hasOmission(r.justBefore(l.omission, bar.Deadline.From, 10)) && !r.Has(r.near(item, item.From, 4), fail)
	case (r.endsContract(effect) || r.chargesForDelay(effect)) && !r.Has(effect, forfeit) && !r.Is(r.firstVerb(effect)+1, not):
		return false
	case bar.Rule == ruleNotice && l.form == unlessKept && r.Has(effect, not) && r.Mentions(effect, cancellations):
		return false // "no policy will be cancelled unless"
	case r.Listed(r.head(effect), endings) && r.Says(r.head(effect)-1, "thereafter") && !performs:
		return true // "the right ... shall thereafter cease"
	case l.form == inObject && !r.concernsClaim(bar, l, effect), r.voidsContract(effect) && !r.isSilence(bar, l):
		return false
	case l.form == unlessKept && performs && r.Has(r.justBefore(l.omission, bar.Deadline.From, 10), fail):
		return false // "may not terminate unless it fails to cure"
	case r.Mentions(effect, defaultAwards):
		return bar.Counted()
	case r.isPlainLoss(effect):
		return !performs || r.Has(effect, forfeit|deem) || !r.Has(effect, permit) || r.endsRight(effect)
	case !l.omission.Holds(bar.Deadline.From) && !r.isSilence(bar, l) && !r.isTerse() && !r.repeatsPeriod(l.omission):
		return false
	case l.form == unlessKept && bar.Period.Direction == passage.Before && r.isProhibition(effect):
		return false // it can give notice again
	case performs, bar.Strictness == passage.Advisory, r.renews(effect), r.Says(bar.Deadline.From, "until"):
		return false
	case r.deniesStatus(effect):
		return bar.Counted() || bar.Answers && bar.Period.Direction != passage.Before
	case !bar.Answers && r.onlyClassifies(effect), l.form == unlessKept && r.forbids(effect):
		return false
	case r.isLoss(effect):
		return bar.Counted() || bar.Period.Direction != passage.Before && (bar.Answers || l.form == unlessKept)
	}
	return bar.Counted() && !r.reassures(effect) && !r.Mentions(effect, workarounds) && r.readsAsLoss(bar, l, effect)
}

// isSilence reports that what was not done is to answer, claim or give notice.
func (r *reader) isSilence(bar *passage.Bar, l lapse) bool {
	act := r.omittedAct(l.omission)
	if l.omission.Holds(bar.Deadline.From) || l.form == orElse || l.form == afterwards || r.namesNoAct(l.omission) {
		return bar.Answers || r.isAnswer(act)
	}
	return r.isAnswer(act) || r.isOption(act) || bar.Answers && (r.pointsBack(l.omission) || r.overrun(l.omission) < l.omission.To)
}

// isTerse reports a sentence so short that it can only be about the duty before it.
func (r *reader) isTerse() bool { return r.sentence.To-r.sentence.From <= shortSentence/2 }

// concernsClaim reports a statement about a claim, a notice or the like, and not about when a thing may run or be done.
func (r *reader) concernsClaim(bar *passage.Bar, l lapse, effect span) bool {
	said := span{From: effect.From, To: max(effect.To, min(l.omission.To, bar.Deadline.From))}
	switch {
	case r.Has(effect, forfeit), r.isTerse(), r.endsRight(effect), r.Is(r.lossWord(effect), deem) && r.isPlainLoss(effect):
		return true
	case !r.Is(l.of.verb, modal) && r.sentence.To-r.sentence.From > shortSentence:
		return false
	case l.omission.Holds(bar.Deadline.From) && !r.hasOmission(l.omission.Before(bar.Deadline.From)):
		return r.Mentions(said, claims) || r.Has(r.near(said, r.head(said), 1), reply) && r.Is(l.of.verb, permit)
	}
	return r.Has(said, reply) || r.Mentions(said, stakes) || r.Mentions(said, claimsMade)
}

// omitsOtherAct reports an object that says what was not done in time, if that is no payment or cure.
func (r *reader) omitsOtherAct(bar *passage.Bar, l lapse) bool {
	lead := l.omission.Before(bar.Deadline.From)
	at := r.Last(lead, not|fail)
	return lead.Holds(at) && r.Has(lead.Before(at), relative) && !r.isPerformance(r.omittedAct(lead.Since(at)))
}

// readsAsLoss reports an effect with no word of loss that is one by its grammar.
// There is no end to the ways of wording a loss, but there are few remedies.
func (r *reader) readsAsLoss(bar *passage.Bar, l lapse, effect span) bool {
	v := r.firstVerb(effect)
	switch {
	case r.deemsCorrect(effect), r.goesOnToBar(effect):
		return true
	case r.isOption(bar.Action), r.isOption(r.omittedAct(l.omission)):
		return !r.isRemedy(effect) || r.isDenial(effect) || r.freesOther(effect) || r.Mentions(effect, endings)
	case l.form == inObject:
		mayNot := r.isDenial(effect) && (r.Has(effect, right|reply) || r.Is(v, permit) || r.Says(v, "cannot"))
		return mayNot || bar.Answers && r.freesOther(effect) || r.statesResult(effect) && !r.holdsLimit(l.omission)
	case r.befallsClaim(effect) && r.Is(v, modal) && r.Mentions(r.near(effect, v, 4), submissions):
		return false // "the request must be submitted on the form"
	case r.isDenial(effect), r.befallsClaim(effect):
		return bar.Rule != ruleLasting || r.isSilence(bar, l)
	case bar.Rule == ruleNotice:
		return false
	case r.leavesCost(effect), r.statesResult(effect) && (bar.Answers || r.isTerse()):
		return true
	case !bar.Answers:
		return false
	case r.freesOther(effect), r.Says(v, "agrees to"):
		return true
	case r.Is(v, modal):
		return bar.Rule != ruleLasting && r.settles(effect)
	}
	return l.leads() && r.isFinite(v) && r.sentence.To-r.sentence.From <= 2*shortSentence && !r.isRemedy(effect)
}

// isWorthQuoting reports whether an effect that loses nothing is still what follows when time runs out.
func (r *reader) isWorthQuoting(bar *passage.Bar, l lapse, effect span) bool {
	if bar.Rule == ruleNotice && bar.Period.Direction == passage.Before && !r.Mentions(effect, renewals) && !r.isAnswer(r.omittedAct(l.omission)) {
		// Notice to terminate is a way of using the remedy, unless it is also the time to cure.
		return (l.form == ifMissed || l.form == unlessKept) && r.repeatsPeriod(l.omission) && r.isRemedy(effect)
	}
	isDuty := bar.Counted() && r.Is(r.firstVerb(effect), modal)
	switch l.form {
	case ifMissed:
		if r.isRemedy(effect) {
			return true
		}
		needsLonger := r.Says(r.overrun(l.omission), "longer") // "if it needs longer, it shall say why"
		return !needsLonger && (l.leads() || isDuty && r.Has(l.omission, fail|persist))
	case unlessKept:
		return !r.isDenial(effect) && (r.isRemedy(effect) || r.Mentions(effect, renewals) || isDuty && !bar.Performs)
	case inObject:
		return r.isRemedy(effect) && !r.isDenial(effect) && r.Has(effect, remedy|mild|selfActing)
	case onlyIfKept:
		return r.Has(effect, deem|mild|selfActing) && !r.Has(effect, right)
	case asCondition:
		return false
	case orElse, afterwards, inSubject, lateCharge:
	}
	return true
}

// isStatement reports whether an effect says anything, as the items of a list of defaults and a definition do not.
func (r *reader) isStatement(effect span, l lapse) bool {
	v, head := l.of.verb, r.head(effect)
	switch {
	case effect.To <= l.of.From && !r.Is(l.of.From, nested):
		return r.Is(r.firstVerb(effect), modal) // the lead-in of a list
	case l.form == asCondition, l.form == orElse, l.form == onlyIfKept:
		return true
	case effect.Holds(v) && r.isPerfect(v):
		return false
	case r.Says(head, "mean", "means"):
		return l.form == inSubject
	case r.Says(head, "fail", "fails", "failed", "default", "defaults") && !r.Is(head-1, determiner):
		return r.Listed(head-1, stakes) // "the claim fails"
	case v < l.of.To && r.Is(v, modal):
		return !r.isArchaic(v) || !r.isItem()
	case v < l.of.To && r.isFinite(v):
		return !r.isItem() || r.isPlainLoss(effect)
	}
	return !r.isItem() && (r.sentence.To-r.sentence.From <= shortSentence || l.of.body > l.of.From)
}

// isItem reports a sentence that is one item of a list, and no statement by itself.
func (r *reader) isItem() bool {
	return r.Says(r.sentence.To-1, ";", "or", "and") || !r.Capital(r.Skip(r.sentence, label|digits|opening|closing))
}

// isNoEffect reports a main clause that is no consequence of being late: more time to cure, or a saving of rights.
func (r *reader) isNoEffect(effect span, l lapse) bool {
	v, head := r.firstVerb(effect), r.head(effect)
	switch {
	case l.form == asCondition, l.form == onlyIfKept:
		return false
	case l.form == inSubject && r.Is(v+1, not) && r.isLateness(l.omission):
		return true // "failure to do so shall not ..." saves a right, whatever its verb
	case l.form == inSubject && r.Is(l.of.subject, not) && (r.Is(head, saving) || r.Is(head, deem|forfeit) && r.isDenied(l.of.main(), head)):
		return true // "no failure to act shall operate as a waiver"
	case r.Is(head-1, not) && r.Listed(head, deniedLosses), l.form == inSubject && r.Says(head, "caused", "attributable"):
		return true
	case l.form == unlessKept, r.isLoss(effect), r.deniesStatus(effect):
		return false
	}
	extendsTime := r.Has(effect.Before(v), window|timeNoun) && r.Says(head, "extended")
	deniesBreach := r.Has(effect, mild) && r.Is(v+1, not)
	return extendsTime || deniesBreach || r.reassures(effect) || r.grantsMoreTime(effect, l)
}

// grantsMoreTime reports "if it cannot be cured by then, the party shall start to cure it".
func (r *reader) grantsMoreTime(effect span, l lapse) bool {
	at := r.First(l.omission, not|fail)
	cannot := at < l.omission.To && (r.Says(at, "cannot") || r.Mentions(r.near(l.omission, at+1, 2), abilities))
	return cannot && r.Mentions(effect, respites) && !r.Has(r.near(effect, r.head(effect), 3), remedy|selfActing)
}
