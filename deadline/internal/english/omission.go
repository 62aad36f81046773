package english

import (
	"slices"
	"strings"

	"github.com/proviso/proviso/deadline/internal/passage"
)

// omittedAct returns what a default says was not done: "object" in "if it fails to object".
func (r *reader) omittedAct(omission span) span {
	at := r.First(omission, not|fail)
	for at < omission.To && (r.Is(at, not|fail|auxiliary|late) && !r.Is(at, reply) || r.Says(at, "to", "so")) {
		at++
	}
	if r.Says(at, "of", "by", "on") { // "failure of the Owner to object"
		for at < omission.To && !r.Says(at-1, "to") {
			at++
		}
	}
	return omission.Since(at)
}

// defaulter returns who fails in "if the Owner fails to ...".
func (r *reader) defaulter(premise span) span {
	if v := r.First(premise, fail|auxiliary|modal); v < premise.To && v > premise.From+1 && !r.Says(v, "is", "are") && !r.Says(v+2, "been") {
		return r.party(span{From: premise.From + 1, To: v})
	}
	return span{}
}

// isAboutLateness reports a lapse whose default is the missing of a time stated before.
func (r *reader) isAboutLateness(lapse passage.Lapse) bool {
	omission := lapse.Default
	if lapse.Covering && r.Mentions(omission, observances) {
		return true
	}
	return lapse.Former || r.speaksOfTime(omission) || r.overrun(omission) < omission.To
}

// speaksOfTime reports "within that period", "timely", "not so made" and the like.
func (r *reader) speaksOfTime(s span) bool {
	for i := s.From; i < s.To; i++ {
		switch {
		case r.Is(i, nested) && !r.Is(s.From, nested):
		case !r.Is(i, late|otherwise|unitWord|vague|window|filler|notice) && !r.Is(i-1, not|auxiliary|preposition):
		case r.Says(i, "later") && (r.Says(i+1, "to") || r.Is(i-1, auxiliary|condition|determiner)):
		case r.Is(i, late), r.Is(i, otherwise) && i == s.From:
			return true
		case r.Is(i, unitWord|vague):
			if r.repeatsPeriod(span{From: i, To: i + 1}) {
				return true
			}
		case r.Is(i, window|filler|notice):
			if r.namesPeriod(s, i) {
				return true
			}
		case r.Is(i-1, not|auxiliary|preposition) && r.Says(i, "so"):
			return true
		}
	}
	return false
}

// repeatsPeriod reports whether s holds a later mention of a bar's period.
func (r *reader) repeatsPeriod(s span) bool {
	return slices.ContainsFunc(r.repeats, func(l limit) bool { return s.Holds(l.words.To - 1) })
}

// namesPeriod reports whether token i ends "within the time allowed" or "after that period".
func (r *reader) namesPeriod(s span, i int) bool {
	const reach = 8
	if !r.Is(i, window) && !r.Says(i, "period", "periods", "time", "timeframe", "notice period") {
		return false
	}
	lead := span{From: max(s.From, i-reach), To: i}
	return (r.Has(lead, within) || r.Has(lead, anaphor) && r.Has(lead, preposition|beyond)) && !r.Has(lead, keep)
}

// namesNoAct reports a default that leans wholly on the sentence before it: "if it does not", "otherwise".
func (r *reader) namesNoAct(s span) bool {
	const marks = not | fail | otherwise | late
	for i := r.First(s, marks); i < s.To; i++ {
		if !r.Is(i, marks|pause|auxiliary|anaphor|within|determiner|filler|preposition|unitWord|digits) && !r.Listed(i, standIns) {
			return false
		}
	}
	return r.Has(s, marks) || r.Says(s.From, "thereafter", "after", "beyond", "in default")
}

// omitsNotice reports "for which no notice is given", "that it failed to disclose" and the like.
func (r *reader) omitsNotice(s span) bool {
	const reach = 4
	for at := r.First(s, not|fail); at < s.To; at = r.First(s.Since(at+1), not|fail) {
		act := r.omittedAct(s.Since(at)).From
		if r.Has(r.near(s, max(s.From, at-reach), 2*reach), notice) || r.Listed(act, claimsMade) {
			return true
		}
	}
	return false
}

// passesInSilence reports a time that goes by unused: "knows of it for eight weeks and has not notified it".
func (r *reader) passesInSilence(l *limit) bool {
	own, inCondition := r.ownClause(l.words.From)
	rest := own.Since(l.words.To)
	return inCondition && r.hasOmission(rest) && r.isAnswer(r.omittedAct(rest))
}

// isTimeToSpeak reports a limit for answering, claiming or giving notice.
func (r *reader) isTimeToSpeak(l *limit, action, trigger span) bool {
	switch {
	case r.isAnswer(action), l.rule == ruleNotice, l.rule == ruleMention, strings.HasSuffix(r.Text(l.words), " notice"):
		return true
	case (action.Empty() || l.rule == ruleLasting) && r.Is(l.governor, reply): // "may be reported up to"
		return true
	case (l.rule == ruleLasting || action.Empty()) && r.passesInSilence(l), r.Listed(action.From+2, stakes) && action.Holds(action.From+2) && !r.isPerformance(action):
		return true
	}
	// Whatever the verb, time that runs from learning of a matter is time to tell of it.
	return r.Mentions(trigger, awareness) && (action.Empty() || !r.isPerformance(action))
}

// whoseFailure returns the party of "the Owner's failure" or "failure by the Owner", whose noun is token i.
func (r *reader) whoseFailure(subject span, i int) span {
	name := r.Skip(subject.Since(min(i+2, subject.To)), determiner)
	switch {
	case i-2 >= subject.From && r.isApostrophe(i-1):
		return r.near(subject, i-2, 1)
	case r.Says(i+1, "of", "by") && r.Capital(name) && r.Says(name+1, "to"):
		return r.near(subject, name, 1)
	}
	return span{}
}
