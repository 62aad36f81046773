package english

import (
	"strings"

	"github.com/proviso/proviso/deadline/internal/passage"
)

// vagueAt reads a limit with no number at token i.
func (r *reader) vagueAt(i int) (limit, bool) {
	words := span{From: i, To: i + 1}
	l := limit{period: passage.Unmeasured, words: words, phrase: words, governor: i - 1, next: i + 1, rule: ruleVague}
	if r.Is(i, reasonable) {
		r.readLead(&l)
		given := r.Has(span{From: max(r.sentence.From, l.governor-3), To: i}, grant) ||
			r.Says(l.governor, "after", "in", "fix", "set", "specify") || r.Says(l.governor-1, "extended")
		return l, l.ledBy(within) || given && !r.Says(l.governor, "at") || r.follows(&l, before)
	}
	if r.isAdvanceNotice(i) {
		l.period.Direction = passage.Before
	}
	switch r.Word(i) {
	case "immediately", "forthwith", "at once":
		return l, !r.Is(i-1, selfActing) && !r.Says(i-1, "commence", "commencing", "beginning") && !r.ordersEvents(i) && !r.qualifiesState(i) && (r.Is(i-1, verb|notice) && !r.Is(i-2, permit) || r.limitsAnAct(i))
	case "as soon as", "without further delay":
		return l, r.limitsAnAct(i)
	}
	return l, !r.Says(i-1, "more", "demand", "constitute") && !r.savesRight(i) && !r.Says(i+1, "requirements")
}

// savesRight reports "failure to promptly enforce a right is no waiver", which sets no time.
func (r *reader) savesRight(i int) bool {
	return r.Says(i-1, "to") && r.Says(i+1, "enforce", "exercise", "insist") && r.Has(r.clauseAround(i).Before(i), fail) && r.Has(r.clauseAround(i), not)
}

// isAdvanceNotice reports "reasonable notice" and its like, which come before their event.
func (r *reader) isAdvanceNotice(i int) bool {
	word := r.Word(i)
	prompt := strings.HasPrefix(word, "prompt") || strings.HasPrefix(word, "immediate")
	return r.Is(i, vague) && (strings.Contains(word, "advance") || strings.Contains(word, "notice") && !prompt)
}

// ordersEvents reports "the month immediately following".
func (r *reader) ordersEvents(i int) bool {
	if i == r.sentence.From || !r.Is(i+1, after) {
		return false
	}
	isState := r.Is(i-1, persist|keep) || r.Says(i-1, "forth", "existing", "held", "owned")
	return isState || r.Is(i-1, unitWord|proviso) || r.Says(i-1, "period", "date", "quarter", "the")
}

// qualifiesState reports "is immediately entitled" and "be immediately harmed", which nobody does.
func (r *reader) qualifiesState(i int) bool {
	be, word := r.beforeAdverbs(i), r.Word(i+1)
	if r.Says(be, "not") {
		be--
	} else if r.Says(be, "and") && r.isAdverb(be-1) {
		be -= 2
	}
	isAdjective := strings.HasSuffix(word, "able") && word != "payable"
	return r.Is(be, auxiliary) && (isAdjective || r.Is(i+1, permit|selfActing) || r.Says(i+1, "harmed", "injured", "damaged", "vested"))
}

// endsThing reports "shall immediately terminate the user's account", where a party has to act.
func (r *reader) endsThing(i int) bool {
	return r.Says(i-1, "shall", "must", "will") && r.Says(i+1, "terminate") && r.Is(i+2, determiner) && !r.Is(i+3, unitWord|timeNoun)
}

// limitsAnAct tells "shall immediately notify" from "may terminate immediately" and "immediately available".
func (r *reader) limitsAnAct(i int) bool {
	const effects, unbound = unlimiting | selfActing | loss, permit | selfActing | deem
	clause := r.clauseAround(i)
	switch {
	case r.endsThing(i), r.Is(i-1, not) && r.Is(i-2, auxiliary) && r.Is(i+1, verb), r.Says(i-1, "to") && r.Is(i+1, verb) && !r.Is(i+1, selfActing) && r.find(clause.Before(i), "require") < i:
		return true
	case r.Says(i+1, "due", "payable") || r.Says(i-1, "payable"):
		return !r.Has(clause, permit) && !strings.Contains(r.Text(r.sentence), "declar")
	case r.Says(i+1, "suspended", "granted", "accrue", "subsequent"):
		return false
	case r.Says(i+1, "cease") && (i+2 == clause.To || r.Is(i+2, conjunction|pause)) && !r.Says(i+3, "desist"):
		return false // a thing ceases, and nobody has to stop
	case i+1 < clause.To && r.Is(i+1, effects), i > clause.From && r.Is(i-1, effects), r.Is(i+1, conjunction) && r.Is(i+3, loss):
		return false
	}
	if m := r.Last(clause.Before(i), modal); m >= clause.From {
		return !r.Has(span{From: m, To: min(clause.To, i+3)}, unbound)
	}
	if m := r.First(clause.Since(i), modal); m < clause.To {
		return !r.Has(r.near(clause, m, 4), unbound)
	}
	return !r.Has(clause.Before(i), selfActing|permit) && !r.Says(i+2, "without")
}
