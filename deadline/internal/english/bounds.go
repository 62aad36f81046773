package english

import "strings"

// These rules read two periods that bound one act and share its event: "at least 30 but not more than 60 days before".

// otherBoundEnd returns the token after a second bound that is joined to a limit at token i, or i if there is none.
func (r *reader) otherBoundEnd(l *limit, i int) int {
	const longest = 12
	joint := r.Skip(r.sentence.Since(i), comma)
	lead := r.Skip(r.sentence.Since(joint), conjunction)
	isJoined := lead > joint || strings.HasPrefix(r.Word(lead), "nor ")
	if !isJoined || !l.ledBy(limiting) || !r.Is(lead, limiting) || r.opensEarly(l.phrase.From) == r.opensEarly(lead) && !r.Is(lead, beyond) {
		return i
	}
	second := r.near(r.sentence, lead, longest)
	u := r.First(second, unitWord)
	if u == second.To || r.Has(second.Before(u), verb|modal|semicolon|after) {
		return i
	}
	return u + 1
}

// opensEarly reports a limiting word that names the first day for advance notice: "not more than", "no earlier than".
func (r *reader) opensEarly(i int) bool { return r.Is(i, atMost|beyond) }

// firstBoundEnd returns the token after the bound to which a limit is the second, or -1.
func (r *reader) firstBoundEnd(l *limit) int {
	const longest = 10
	lead := l.phrase.From
	if !l.ledBy(limiting) || !r.Is(lead-1, conjunction) && !strings.HasPrefix(r.Word(lead), "nor ") {
		return -1
	}
	end := r.Trim(r.sentence.Before(lead), conjunction).To
	first := r.justBefore(r.sentence, end, longest)
	at := r.Last(first, limiting)
	if !first.Holds(at) || r.opensEarly(at) == r.opensEarly(lead) && !r.Is(lead, beyond) || r.Has(first.Since(at), after|before|verb|modal|pause) {
		return -1
	}
	return end
}

// firstBound returns the limit to which l is the second bound, or nil.
func (r *reader) firstBound(l *limit) *limit {
	if n := len(r.limits); n > 0 && l.paired && r.limits[n-1].paired && r.limits[n-1].next == l.next {
		return &r.limits[n-1]
	}
	return nil
}

// elidedBound returns the "at least 30" whose unit and event are those of a second bound.
func (r *reader) elidedBound(second *limit) (limit, bool) {
	end := r.firstBoundEnd(second)
	if end < 0 || r.Is(end-1, unitWord) {
		return limit{}, false
	}
	u := r.Last(second.words, unitWord)
	f, ok := r.figureBefore(end, u)
	if !ok {
		return limit{}, false
	}
	l := limit{period: r.Measure(f.value, f.other, u), words: span{From: f.from, To: end}}
	r.readLead(&l)
	l.period.Unit, l.period.Blank, l.period.Clear = second.period.Unit, f.blank, second.period.Clear
	l.words.To, l.phrase.To, l.tail, l.next, l.paired = second.words.To, second.phrase.To, second.tail, second.next, true
	l.rule = r.classify(&l)
	return l, l.rule != ""
}

// isWait reports the earliest time for an act that follows its event, which nobody can miss. After notice it is a period of notice.
func (r *reader) isWait(l *limit) bool {
	lead := r.Word(l.phrase.From)
	isEarliest := strings.HasSuffix(lead, "earlier than") || strings.HasSuffix(lead, "sooner than") || l.paired && l.ledBy(atLeast)
	return isEarliest && r.follows(l, after) && !r.Has(r.near(r.sentence, l.next, 12), notice)
}
