package english

// effectOfOmission reads a sentence whose subject or object is the omission:
// "failure to object within 10 days is a waiver", "interest accrues on sums not paid within 30 days".
func (r *reader) effectOfOmission(l *limit, clause, whole span) span {
	head := clause.Before(whole.From)
	if l.rule == ruleNotice || r.lastCondition(head) >= head.From {
		return span{}
	}
	if l.rule == ruleLasting && r.Has(head, deem) && r.Has(head, mild) {
		return r.outcome(head) // "is deemed in default seven days after notice"
	}
	if v := r.mainVerbAfter(l); v < clause.To {
		if r.Says(v+1, "only") || r.Is(v+1, not) && r.Has(clause.Since(v), saving) || r.Says(head.From, "neither") {
			return span{} // it saves the right
		}
		return r.outcome(clause.Since(v))
	}
	return r.effectBefore(head)
}

// mainVerbAfter returns the verb of a clause whose subject is an omission with a limit in it, or the sentence's end.
func (r *reader) mainVerbAfter(l *limit) int {
	clause, inCondition := r.ownClause(l.words.From)
	subject := clause.Before(l.phrase.From)
	omission := r.Last(subject, fail|not|persist)
	isSilence := l.rule == ruleLasting && subject.Empty()
	if inCondition || r.Has(subject, modal) || omission < subject.From && !isSilence && (!l.ledBy(beyond) || subject.Empty()) ||
		r.Has(subject, auxiliary) && !r.Has(subject, relative) || r.Says(omission, "no", "without") {
		return r.sentence.To
	}
	rest := clause.Since(l.words.To)
	aside := r.First(rest, condition)
	if end := r.First(rest.Since(aside), comma); r.Is(aside-1, comma) && r.Is(end+1, modal) && !r.Has(rest.Before(aside), modal) {
		rest.From = end // ", if prejudicial, shall"
	}
	rest.To = r.First(rest, condition|proviso|label|unless)
	if m := r.First(rest, modal); m < rest.To && !r.Is(m-1, conjunction|relative) && !r.Says(m-2, "which") && !r.Has(rest.Before(m), loss) {
		return m
	}
	piece := rest.Before(r.First(rest, comma))
	for v := piece.To - 1; v >= piece.From; v-- {
		finite := r.Is(v, deem|loss) && !r.Is(v-1, auxiliary|determiner) && !r.Has(piece.Before(v), loss|deem) || r.Says(v, "is", "are")
		if finite && !r.Is(v, nested) && !r.Is(v-1, conjunction|relative) && (r.isLoss(piece.Since(v)) || r.Has(piece.Since(v), remedy)) {
			return v
		}
	}
	return r.sentence.To
}

// effectBefore returns the statement with which head opens, if an omission at its end qualifies it.
func (r *reader) effectBefore(head span) span {
	const reach = 8
	omission := r.Last(head, fail|not|persist)
	if omission < head.From || r.Has(head.Since(omission), modal|pause) || r.Is(omission-1, modal) || r.Is(omission, not) && !r.Says(omission, "not") {
		return span{}
	}
	main := head.Before(omission)
	attached := head.To-omission <= reach && !r.Is(omission-1, auxiliary|conjunction|determiner) || r.Is(omission-2, relative)
	if attached && r.Has(main, modal) && (r.Has(main, remedy) || r.isLoss(main)) {
		return r.outcome(main.Before(max(r.Last(main, preposition), r.Last(main, modal|loss|deem)+1)))
	}
	return span{}
}

// alternative reads what follows "failing which", "otherwise", "or be deemed" or "before the Owner may".
func (r *reader) alternative(whole span) span {
	rest := r.sentence.Since(whole.To)
	for i := rest.From; i < rest.To; i++ {
		switch {
		case r.Is(i, nested):
		case r.Is(i, unitWord) && !r.Has(rest.Before(i), anaphor):
			return span{}
		case r.opensAlternative(rest, i):
			return r.outcome(rest.Since(i + 1))
		}
	}
	return span{}
}

func (r *reader) opensAlternative(rest span, i int) bool {
	near := r.near(rest, i+1, 9)
	switch r.Word(i) {
	case "that":
		return r.Says(i-1, "after") && r.Is(i-2, pause|conjunction) && r.Is(i+1, comma|determiner|pronoun)
	case "otherwise", "in default":
		return r.Is(i-1, pause|conjunction) || r.startsSubject(i+1) && !r.Is(i-1, verb|auxiliary|modal) && r.isLoss(near)
	case "thereafter":
		return r.Is(i-1, modal) && r.Is(i+1, selfActing|loss) || r.Is(i-1, conjunction) && r.isLoss(near)
	case "before":
		return r.startsSubject(i+1) && r.Has(near, permit) && r.Has(rest.Since(i), remedy)
	case "or", "or otherwise":
		isStatement := r.Is(i-1, comma) && r.startsSubject(i+1)
		if isStatement && r.isSanction(rest.Since(i+1)) {
			return true
		}
		if r.Says(i+1, "waive") && r.Has(rest.Before(i), permit) {
			return false // "so that it may seek an order or waive compliance"
		}
		at := r.lossWord(near)
		isPredicate := at <= i+2 && (r.Is(at, forfeit|deem) || r.Says(at, "lose")) && !r.Says(at, "waiver") || r.Has(near.Before(at+1), modal|auxiliary)
		isRemote := r.Has(near.Before(at), pause|condition|conjunction|relative) || r.Has(r.Around(rest, i, pause).Before(i), relative)
		return at < near.To && isPredicate && !isRemote && !r.Says(i+1, "being")
	}
	return r.Is(i, otherwise)
}

// isSanction reports what follows the ", or" of a duty and is no other way of doing it:
// "the decision shall stand", "the Owner may do the work".
func (r *reader) isSanction(s span) bool {
	near := r.near(s, s.From, 9)
	if r.Has(near, modal) && r.settles(s) {
		return true
	}
	isRemedy := r.Has(near, permit) && r.Has(s, remedy) && !r.Has(r.sentence.Before(s.From), permit|condition)
	return (isRemedy || r.isPlainLoss(near)) && !r.Has(near.Before(r.lossWord(near)), relative|condition)
}
