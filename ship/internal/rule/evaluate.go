package rule

import (
	"slices"

	"github.com/proviso/proviso/lang"
	"github.com/proviso/proviso/ship/internal/fact"
)

// Branch is one way in which the facts may yet turn out, and what follows from it.
type Branch struct {
	Known fact.Values
	// Rule is nil where the topic has no row for the branch.
	Rule *Rule
	// Because holds the rows that derived the facts on which Rule depends.
	Because []*Rule
}

// Evaluation is what a topic makes of what is known.
type Evaluation struct {
	// Branches all give the same answer unless a fact is missing.
	Branches []Branch
	// Missing holds the facts that change the answer.
	Missing []*fact.Fact
	// Assumed holds the wording of the assumptions that bore on the result.
	Assumed []lang.Text
}

// maxBranches stops a table with very many open facts from being searched in
// full. The facts met by then are asked for, which is enough to go on.
const maxBranches = 512

// Evaluate decides the topic as far as known allows.
func (t *Topic) Evaluate(known fact.Values) Evaluation {
	if excluded, ok := exclusion(t.scopes, known); ok {
		return excluded
	}
	var e evaluator
	branches := e.enter(t, Branch{Known: known})
	missing := deciding(branches)
	if e.branches >= maxBranches {
		missing = e.split
	}
	for _, scope := range t.scopes {
		e.note(scope.Presumes)
	}
	return Evaluation{Branches: branches, Missing: addInputs(missing, branches), Assumed: e.assumed}
}

type evaluator struct {
	assumed  []lang.Text
	split    []*fact.Fact
	branches int
}

// exclusion finds a reason why the topic does not reach the ship. A ship is in
// scope until a fact says otherwise, but a year that straddles a limit is asked about.
func exclusion(scopes []*Topic, stated fact.Values) (Evaluation, bool) {
	var doubt Evaluation
	for _, scope := range scopes {
		known := new(evaluator).assume(scope, stated)
		for _, r := range scope.Rules {
			if r.Applies(known) {
				return Evaluation{Branches: []Branch{{Known: known, Rule: r}}}, true
			}
			if date, ok := r.straddled(known); ok {
				doubt = Evaluation{Branches: []Branch{{Known: known.With(date), Rule: r}, {Known: known}}, Missing: []*fact.Fact{date.Fact}}
			}
		}
	}
	return doubt, len(doubt.Missing) > 0
}

// straddled returns the part of a stated period in which the rule applies, if nothing else is open.
func (r *Rule) straddled(known fact.Values) (fact.Value, bool) {
	for _, conditions := range r.Conditions {
		if open := known.Open(conditions); len(open) == 1 && known.Allow(conditions) {
			f := open[0].Fact
			stated := known.Get(f)
			part := stated.And(open[0].Set)
			return fact.Value{Fact: f, Set: part}, f.Kind == fact.Date && (stated.Bounded() || endsSoonAfter(stated, part))
		}
	}
	return fact.Value{}, false
}

// BuildingDays is the longest that a ship is taken to need from keel to delivery.
const BuildingDays = 3 * 365

// endsSoonAfter tells that a ship delivered in 2003 may well have a keel from before July 2002.
func endsSoonAfter(period, part fact.Set) bool {
	_, end := period.Bounds()
	_, limit := part.Bounds()
	return end-limit < BuildingDays
}

func (e *evaluator) enter(t *Topic, b Branch) []Branch {
	b.Known = e.assume(t, b.Known)
	return e.walk(t, b)
}

func (e *evaluator) assume(t *Topic, known fact.Values) fact.Values {
	for _, a := range t.assumptions {
		if !a.fits(known) {
			continue
		}
		for _, v := range a.that {
			narrowed, changed := known.Narrow(v)
			if changed && a.Text.EN != "" && t.turnsOn(v.Fact, known) {
				e.note(a.Text)
			}
			known = narrowed
		}
	}
	return known
}

// fits reports whether the assumption may be made. It never settles a measure
// that was stated loosely: "over 12 miles" is not taken for over 50.
func (a *Assumption) fits(known fact.Values) bool {
	if !known.Satisfy(a.when) || !known.Allow(a.that) {
		return false
	}
	for _, v := range a.that {
		if !known.Has(v.Fact) {
			continue
		}
		stated := known.Get(v.Fact)
		if a.Whole && !v.Set.Within(stated) || v.Fact.Kind == fact.Number && !stated.Within(v.Set) {
			return false
		}
	}
	return true
}

func (e *evaluator) note(text lang.Text) {
	if text.EN != "" {
		e.assumed = appendNew(e.assumed, text)
	}
}

// turnsOn reports whether some row that may apply is waiting for f.
func (t *Topic) turnsOn(f *fact.Fact, known fact.Values) bool {
	for _, r := range t.Rules {
		for _, conditions := range r.Conditions {
			if known.Allow(conditions) && !known.Get(f).Within(conditions.Get(f)) {
				return true
			}
		}
	}
	for _, deriver := range t.derivers {
		if deriver.turnsOn(f, known) {
			return true
		}
	}
	return false
}

// walk splits the branch at each open condition until one row, or none, applies.
func (e *evaluator) walk(t *Topic, b Branch) []Branch {
	rule, open := t.decide(b.Known)
	if open == nil || e.branches >= maxBranches {
		e.branches++
		b.Rule = rule
		return []Branch{b}
	}
	var branches []Branch
	deriver := t.derivers[open.Fact]
	if deriver != nil && !slices.ContainsFunc(b.Because, func(r *Rule) bool { return r.Topic == deriver }) {
		for _, derived := range e.enter(deriver, b) {
			branches = append(branches, e.resume(t, derived)...)
		}
		return branches
	}
	e.split = appendNew(e.split, open.Fact)
	for _, part := range open.Fact.Split(b.Known.Get(open.Fact), open.Set) {
		narrowed := b.Known.With(fact.Value{Fact: open.Fact, Set: part})
		branches = append(branches, e.walk(t, Branch{Known: narrowed, Because: b.Because})...)
	}
	return branches
}

// resume goes on with a topic once a fact is derived. A row that derives nothing is itself the answer.
func (e *evaluator) resume(t *Topic, b Branch) []Branch {
	if b.Rule == nil || len(b.Rule.Derives) == 0 {
		return []Branch{b}
	}
	for _, v := range b.Rule.Derives {
		b.Known = b.Known.With(v)
	}
	return e.walk(t, Branch{Known: b.Known, Because: append(slices.Clip(b.Because), b.Rule)})
}

// decide returns the row that applies, or else the first condition that is still open.
func (t *Topic) decide(known fact.Values) (rule *Rule, open *fact.Value) {
	for _, r := range t.Rules {
		if r.Otherwise {
			rule = r
		}
		for _, conditions := range r.Conditions {
			if known.Satisfy(conditions) {
				return r, nil
			}
			if open == nil && known.Allow(conditions) {
				open = &known.Open(conditions)[0]
			}
		}
	}
	return rule, open
}

// Agrees reports whether the branches have the same answer.
func (b Branch) Agrees(other Branch) bool {
	if b.Rule == nil || other.Rule == nil {
		return b.Rule == other.Rule
	}
	return b.Rule.answer == other.Rule.answer
}

// deciding returns each fact that alone tells two answers apart, or else the fewest that do so together.
func deciding(branches []Branch) []*fact.Fact {
	var facts, fewest, apart []*fact.Fact
	for i, a := range branches {
		for _, b := range branches[:i] {
			if a.Agrees(b) {
				continue
			}
			if apart = appendSeparating(apart[:0], a.Known, b.Known, facts != nil); len(apart) == 1 {
				facts = appendNew(facts, apart[0])
			} else if facts == nil && (fewest == nil || len(apart) < len(fewest)) {
				fewest = slices.Clone(apart)
			}
		}
	}
	if facts == nil {
		return fewest
	}
	return facts
}

// appendSeparating appends the facts on which a and b cannot agree; if briefly, at most two.
func appendSeparating(facts []*fact.Fact, a, b fact.Values, briefly bool) []*fact.Fact {
	// Branches part on what they learnt last, and that stands at the end.
	for _, v := range slices.Backward(a) {
		if v.Fact.DerivedBy == "" && !b.Get(v.Fact).Meets(v.Set) {
			if facts = append(facts, v.Fact); briefly && len(facts) > 1 {
				break
			}
		}
	}
	return facts
}

// addInputs adds the facts that a formula needs as one figure.
func addInputs(missing []*fact.Fact, branches []Branch) []*fact.Fact {
	for _, b := range branches {
		if b.Rule == nil || b.Rule.value == nil {
			continue
		}
		for _, f := range b.Rule.value.inputs {
			if _, exact := b.Known.Get(f).Number(); !exact {
				missing = appendNew(missing, f)
			}
		}
	}
	return missing
}

// Judge holds a stated figure against the answer's. It returns the stated
// value, and reports whether there is one and whether it meets the limit.
func (t *Topic) Judge(known fact.Values, limit float64) (stated fact.Value, meets, ok bool) {
	if t.judged == nil || !finite(limit) {
		return fact.Value{}, false, false
	}
	comparison := fact.AtMost
	if t.AtLeast != "" {
		comparison = fact.AtLeast
	}
	stated = fact.Value{Fact: t.judged, Set: known.Get(t.judged)}
	complying := t.judged.Compare(comparison, fact.Exactly(t.Round(limit)))
	meets = stated.Set.Within(complying)
	return stated, meets, meets || !stated.Set.Meets(complying)
}

func appendNew[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}
