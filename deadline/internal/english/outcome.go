package english

import "strings"

// outcome cuts a main clause down to what it says will follow.
func (r *reader) outcome(main span) span {
	main.From = r.outcomeStart(r.Trim(main, conjunction))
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
		case r.Is(i, preposition|proviso|not|aside) && !r.Is(i, determiner) && preambleEnd < main.To && !r.Has(main.Before(preambleEnd), modal):
			main.From = preambleEnd + 1
		default:
			return i
		}
	}
	return main.From
}

func (r *reader) endsOutcome(main span, i int) bool {
	switch {
	case r.Is(i, condition):
		return strings.HasPrefix(r.Word(i), "to the extent")
	case r.Says(i, "but"):
		return r.Is(i-1, comma) && !r.Is(i+1, not) && !r.Is(i-2, modal|right)
	case r.Is(i, semicolon|unless|proviso):
		return !r.Is(i-1, colon)
	case r.Says(i, "and"):
		return r.startsAnotherMatter(main.Before(i), main.Since(i+1))
	case r.Says(i, "by", "upon") && main.To-i > 6 && r.Has(main.Before(i), permit) && r.Has(main.Before(i), selfActing) && (r.Says(i+1, "giving", "providing") || r.Is(i+1, colon)):
		return true // how a contract is ended is no part of the right to end it
	case r.Is(i, within):
		// The remedy has a period of its own, which is a bar by itself.
		return !r.Says(i, "by") && !r.Is(i-1, comma) && r.Has(r.near(main, i, 10), unitWord) && !r.Has(main.Before(i), not)
	}
	return r.Is(i, comma) && (r.Says(i+1, "which", "in which case", "in which event", "subject to", "having") || r.Says(i+2, "which")) && !r.isLoss(main.Since(i+1))
}

// startsAnotherMatter reports whether what follows an "and" is a statement that adds nothing to a loss.
func (r *reader) startsAnotherMatter(outcome, rest span) bool {
	if r.Is(rest.From, condition) || r.Says(rest.From, "upon", "thereafter") && r.Is(rest.From-2, comma) {
		return true
	}
	if !r.Is(rest.From-2, comma) && (!r.Has(outcome, permit) || !r.Is(rest.From, determiner|pronoun)) || !r.startsSubject(rest.From) || !r.opensMainClause(rest) || !r.Has(rest, modal) {
		return false
	}
	if r.Is(r.First(outcome, modal), permit) && r.Has(outcome, selfActing) {
		return true // what follows a termination is not what follows the default
	}
	return !r.isLoss(rest) && (!r.isLoss(outcome) || !r.Has(r.near(rest, rest.From, 8), not|selfActing))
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
		if r.Is(j, comma|conjunction|otherwise) && !r.Is(j, nested) && r.startsSubject(j+1) && (r.Is(j, comma) || r.Has(clause.Before(j), modal)) || r.Is(j, comma) && r.Says(j+1, "and", "but") {
			clause.From = j + 1
			break
		}
	}
	if at := r.lastCondition(clause.Since(i)); at >= i {
		clause.To = at
	}
	return r.outcome(clause)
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
	if strings.Contains(r.Word(at), "to ") && !strings.HasPrefix(r.Word(at), "as a") {
		return words.Since(at) // "in order to be eligible"
	}
	if !strings.Contains(r.Word(at), "precedent") && !strings.HasPrefix(r.Word(at), "as a") {
		// "the indemnity is conditioned on ..."
		if strings.HasPrefix(r.Word(at), "depend") && (!r.Has(words.Before(at), right) || r.Is(at-1, relative)) {
			return span{}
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
