package english

import "strings"

// outcome cuts a main clause down to what it says will follow.
func (r *reader) outcome(main span) span {
	main.From = r.outcomeStart(r.Trim(main, conjunction))
	main.From = r.afterDefault(main)
	main.From = r.afterAnnouncement(main)
	if at := r.First(main, unless); at > main.From+2 && r.Is(at-1, comma) && !r.Has(main.Since(at), comma) {
		main.To = at // an exception ends it, though its own verb is none that we know
	}
	for i := r.First(main, modal|auxiliary|deem|loss) + 1; i < main.To; i++ {
		if !r.Is(i, nested) && r.endsOutcome(main, i) {
			main.To = i
		}
	}
	return r.trimEnd(main)
}

// outcomeStart skips numbering, "then" and preambles such as "in addition to its other rights,".
func (r *reader) outcomeStart(main span) int {
	for !main.Empty() {
		i, preambleEnd := main.From, r.First(main, comma)
		switch {
		case r.Is(i, digits|pause|label), r.Says(i, "then", "thereafter", ".", "§"), r.Says(i, "that") && r.Is(i-1, proviso|comma):
			main.From++
		case r.Is(i, proviso) && !r.Says(i, "notwithstanding", "except"):
			main.From++
		case r.isRecital(main):
			main.From = min(main.To, r.First(main, relative)+1)
		case preambleEnd < main.To && r.isPreamble(main.Before(preambleEnd+1)),
			r.opensAdverbial(i) && preambleEnd < main.To && !r.Has(main.Before(preambleEnd), modal|loss):
			main.From = preambleEnd + 1
		case r.opensAdverbial(i) && r.timeAdverbialEnd(main) > i:
			return r.timeAdverbialEnd(main)
		default:
			return i
		}
	}
	return main.From
}

// isRecital reports the "the parties agree that" which introduces a term of the contract.
func (r *reader) isRecital(s span) bool {
	that := r.First(r.near(s, s.From+2, 2), relative)
	return r.Says(that, "that") && r.Says(that-1, "agree", "agrees") && (r.Has(s.Since(that), modal|loss|deem))
}

// opensAdverbial reports a word with which no subject can start.
func (r *reader) opensAdverbial(i int) bool {
	return r.Is(i, preposition|proviso|not|aside|after|throughout) && !r.Is(i, determiner) || r.Says(i, "without prejudice")
}

// timeAdverbialEnd returns the subject of "at the end of that period | the offer lapses", or s.From.
func (r *reader) timeAdverbialEnd(s span) int {
	opener := r.near(s, s.From, 9)
	at := r.overrun(opener)
	if at == opener.To && r.repeatsPeriod(opener) {
		at = r.First(opener, unitWord)
	}
	if at < opener.To && at+1 < s.To && !r.Is(s.From, not) && !r.Has(s, precedent) && r.startsSubject(at+1) && !r.Has(s.Before(at), modal|loss) {
		return at + 1
	}
	return s.From
}

// afterAnnouncement skips "the effect of being late is that".
func (r *reader) afterAnnouncement(s span) int {
	v := r.First(s, auxiliary)
	if r.Says(v+1, "that") && v+2 < s.To && r.Mentions(r.near(s, s.From, 3), announcements) {
		return v + 2
	}
	return s.From
}

// afterDefault skips a default that opens a statement, as its condition or its subject: "Not doing so | is a breach".
func (r *reader) afterDefault(s span) int {
	if end := r.First(s, comma); r.Says(s.From, "should", "unless") && end+1 < s.To && r.startsSubject(end+1) {
		return end + 1
	}
	if m := r.First(s, modal); m < s.To && r.Is(m+1, deem) && strings.Contains(r.Text(s.Before(m)), "the following") {
		return m
	}
	if !r.namesDefault(s) {
		return s.From
	}
	at := r.overrun(s)
	if at == s.To {
		at = r.First(s, not|fail)
	}
	if at < s.To && !r.Is(at, late|tardy) {
		at = r.Skip(s.Since(at+1), auxiliary) - 1 // past the default's own verb
	}
	if v := r.verbAfter(s, at); v > s.From && at < s.To {
		return v
	}
	return s.From
}

// namesDefault reports a subject that describes the omission or who is guilty of it.
func (r *reader) namesDefault(s span) bool {
	return r.isDefaulter(s) || r.Says(s.From, "whatever") || r.Says(s.From, "one") && r.Is(s.From+1, relative) ||
		r.Says(s.From, "not") && strings.HasSuffix(r.Word(s.From+1), "ing") || strings.HasSuffix(r.Word(s.From), "ing") && (r.Is(s.From+1, fail) || r.Says(s.From+1, "it")) ||
		r.Says(s.From, "a", "an") && r.Says(s.From+2, "that", "not") || r.namesSilence(s) || r.namesLateThing(s)
}

// namesSilence reports a subject such as "no answer within that time" or "the Buyer's silence".
func (r *reader) namesSilence(s span) bool {
	if r.Says(s.From, "no") {
		return r.Is(s.From+2, within|late) || r.Says(s.From+2, "in") && r.Is(s.From+3, anaphor)
	}
	noun := r.First(r.near(s, s.From, 5), fail)
	isOwned := (r.isApostrophe(noun-1) || r.Says(noun-1, "its", "their")) && r.Is(noun+1, preposition|within)
	return r.Says(noun, "silence", "omission", "inaction", "neglect", "failure") && (isOwned || r.Says(noun-1, "continued", "further"))
}

// namesLateThing reports a subject such as "a claim left unanswered for that time".
func (r *reader) namesLateThing(s span) bool {
	const shortest = 6
	if !r.Says(s.From, "a", "an") {
		return false
	}
	at := r.overrun(s)
	return at < s.To && !r.Has(s.Before(at), modal|deem|loss|pause) && r.verbAfter(s, at) >= s.From+shortest
}

// statementAround returns the statement of a clause that holds the loss at token i, from its subject.
func (r *reader) statementAround(clause span, i int) span {
	if own, inCondition := r.ownClause(i); !inCondition {
		clause = own
	}
	v := max(r.Last(clause.Before(i+1), modal|auxiliary), clause.From)
	if !r.Is(i, loss|deem) {
		v = i // a word of lateness may stand before its verb
	}
	for j := v - 1; j > clause.From; j-- {
		divides := r.Is(j, comma) || r.Is(j, conjunction|otherwise) && r.Has(clause.Before(j), modal)
		if divides && !r.Is(j, nested) && r.startsSubject(j+1) || r.Is(j, comma) && r.Says(j+1, "and", "but") {
			clause.From = j + 1
			break
		}
	}
	if at := r.lastCondition(clause.Since(i)); at >= i {
		clause.To = at
	}
	return r.outcome(clause)
}

// lastLoss returns the closing statement of "the Bank sends an account, and it is final", or else s.
func (r *reader) lastLoss(s span) span {
	at := r.lossWord(s)
	for i := at - 1; at < s.To && i > s.From; i-- {
		if r.Says(i, "and") && !r.Is(i, nested) && (r.startsSubject(i+1) || r.Is(i-1, comma) && r.Is(i+1, modal)) && (r.Is(i-1, comma) || r.Has(s.Before(i), modal)) && r.Has(span{From: i, To: at + 1}, modal) {
			return s.Since(i + 1)
		}
	}
	return s
}

// lastRelative returns the ", which shall be deemed correct" with which s ends, or else s.
func (r *reader) lastRelative(s span) span {
	if at := r.Last(s, relative); at > s.From && r.Says(at, "which") && r.Is(at-1, comma) && r.isLoss(s.Since(at)) && !r.isLoss(s.Before(at)) {
		return s.Since(at)
	}
	return s
}

// conditionPrecedent returns the words of s that make something a condition of a right.
func (r *reader) conditionPrecedent(s span) span {
	at := r.First(s, precedent)
	if at == s.To || r.Says(at, "only if") || r.isDenied(s, at) {
		return span{}
	}
	words := r.Around(s, at, pause|label)
	if r.Says(at, "in order for") && at > words.From+1 {
		return span{} // a purpose
	}
	if strings.Contains(r.Word(at), "to ") && !strings.HasPrefix(r.Word(at), "as a") {
		return words.Since(at) // "in order to be eligible"
	}
	if !strings.Contains(r.Word(at), "pre") && !strings.HasPrefix(r.Word(at), "as a") || strings.HasPrefix(r.Word(at), "expressly") {
		// "the indemnity is conditioned on ..."
		if strings.HasPrefix(r.Word(at), "depend") && (!r.Has(words.Before(at), right) || r.Is(at-1, relative)) {
			return span{}
		}
		if r.Has(words.Since(at), late) && words.To-at < 8 {
			return r.outcome(words) // "... depends on keeping this time limit"
		}
		return r.Trim(span{From: r.outcomeStart(words), To: at + 1}, conjunction)
	}
	for i := words.From; i < words.To; i++ {
		switch {
		case i < at && r.Says(i, "that"):
			words.From = i + 1
		case i == at-2 && r.Says(i, "as"):
			words.From = i
		case i > at && r.Says(i, "that"):
			words.To = i
		case i > at+1 && r.Is(i, modal):
			words.To = r.subjectStart(words, i)
		}
	}
	return r.outcome(words)
}

// isNoEffect reports a main clause that is no consequence of being late: more
// time to cure, the absence of a default, or the default itself.
func (r *reader) isNoEffect(s span) bool {
	v := r.First(s, modal|auxiliary)
	subject, predicate := s.Before(v), r.near(s, v, 8)
	switch {
	case s.Empty() || r.isLoss(s):
		return false
	case r.Has(subject, window|timeNoun) && strings.Contains(r.Text(predicate), "be extended"):
		return true
	case r.Has(s, mild) && r.Has(s, deem|auxiliary) && (r.Is(v+1, not) || r.Says(s.From, "no")):
		return true
	}
	return r.Is(s.From, condition) || r.Says(s.From, "except", "fails") || r.Is(v+1, fail) && !r.Has(subject, relative) || v == s.To-1 && !r.Is(v-1, pronoun)
}
