package ship

import (
	"slices"

	"github.com/proviso/proviso/ship/internal/fact"
	"github.com/proviso/proviso/ship/internal/reading"
	"github.com/proviso/proviso/ship/internal/rule"
)

// asksLeave reports whether the question is "may she ...?" and not "must she ...?".
func (t *turn) asksLeave() bool {
	q := t.question
	return q.Has(reading.YesOrNo) && q.Asks("allowed") && !q.Asks("need") && !q.Asks("demand")
}

// asAsked turns a rule's outcome to face the question: what is required may not be left out.
func (t *turn) asAsked(outcome Outcome, topic *rule.Topic) Outcome {
	q := t.question
	switch {
	case !t.asksLeave() && outcome == "" && topic.AtLeast != "" && q.Has(reading.YesOrNo) && q.Asks("need"):
		return Required
	case !t.asksLeave() || outcome != Required && outcome != NotRequired:
		return outcome
	case outcome == Required && slices.ContainsFunc([]string{"without", "instead", "only", "enough", "exemption"}, q.Has):
		return Prohibited
	}
	return Allowed
}

// judge answers "is 10 enough?" and "does she need 3?".
func (t *turn) judge(topic *rule.Topic, known fact.Values, limit float64) (string, Outcome) {
	stated, meets, ok := topic.Judge(known, limit)
	if !ok {
		return "", ""
	}
	l, figure := t.lang, stated.Words(t.lang)
	if q := t.question; q.Asks("need") && !q.Has("enough") && !q.Has("allowed") {
		if n, _ := stated.Set.Number(); meets && n != topic.Round(limit) {
			return l.Sprintf("%s is not demanded.", "不要求达到 %s。", figure), NotRequired
		}
		return "", Required
	}
	if meets {
		return l.Sprintf("%s complies.", "%s 符合要求。", figure), Allowed
	}
	return l.Sprintf("%s does not comply.", "%s 不符合要求。", figure), Prohibited
}
