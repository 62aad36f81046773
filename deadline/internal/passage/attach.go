package passage

import (
	"strings"
	"unicode/utf8"

	"github.com/proviso/proviso/internal/text"
)

// Attach gives a lapse to the earlier bars whose missing it describes, or keeps
// it in r.Lapses. silence is true if its default is a failure to answer.
func (r *Reading) Attach(p *Passage, lapse Lapse, silence bool) {
	bars := r.Recent()
	for len(bars) > 0 && bars[len(bars)-1].Deadline.From >= lapse.Default.From && bars[len(bars)-1].Sentence == lapse.Sentence {
		last := &bars[len(bars)-1]
		if lapse.Default.Holds(last.Deadline.From) && (last.Counted() || lapse.Period.Unit == "") {
			// The default is a bar of its own, which has the consequence already.
			if lapse.Late {
				r.Lapses = append(r.Lapses, Lapse{Sentence: lapse.Sentence, Party: lapse.Party, Default: lapse.Default,
					Consequence: lapse.Consequence, Hard: lapse.Hard, Late: true, Period: last.Period, Cites: lapse.Cites, Timed: true})
			}
			return
		}
		bars = bars[:len(bars)-1]
	}
	best, bestFit := -1, 0.0
	for i := range bars {
		if fit := p.fit(&bars[i], &lapse, silence); fit > 0 && fit >= bestFit {
			best, bestFit = i, fit
		}
	}
	if best < 0 {
		r.Lapses = append(r.Lapses, lapse)
		return
	}
	chosen := &bars[best]
	for i := range bars {
		// Two periods for one act fall together: "within 60 days, or 120 days if ...".
		bar := &bars[i]
		if i == best || bar.Counted() && chosen.Counted() && lapse.Period.Unit == "" && bar.Action == chosen.Action && !bar.Action.Empty() {
			bar.Follow(lapse.Consequence, lapse.Hard)
		}
	}
}

// fit rates how well a lapse describes the missing of a bar. It is 0 if it does not.
func (p *Passage) fit(bar *Bar, lapse *Lapse, silence bool) float64 {
	distance := lapse.Sentence - bar.Sentence
	omission := p.Text(lapse.Default)
	likeness := max(Likeness(p.Text(bar.Action), omission), Likeness(omission, p.Text(bar.Action)))
	fit := 1 + likeness - 0.1*float64(min(distance, 8))
	if bar.Counted() {
		fit += 0.5
	}
	if !bar.Party.Empty() && !lapse.Party.Empty() {
		if Likeness(p.Text(bar.Party), p.Text(lapse.Party)) > 0 {
			fit += 0.3
		} else {
			fit -= 0.3
		}
	}
	if !bar.Consequence.Empty() {
		fit -= 0.3
	}
	const alike = 0.3
	switch {
	case lapse.Period.Unit != "":
		if !bar.Period.SameLength(lapse.Period) {
			return 0
		}
	case lapse.Late && (bar.Counted() || likeness >= alike || distance <= 1) && (distance <= 3 || likeness > 0):
	case likeness >= alike && distance <= 3:
	case silence && lapse.Hard && distance <= 2 && bar.Counted() && bar.Consequence.Empty():
	default:
		return 0
	}
	return fit
}

// Likeness returns the share of the terms of a that b holds too. Both are
// folded. A term is the stem of an English word or a pair of Chinese characters.
func Likeness(a, b string) float64 {
	const stem, shortest, longestText = 5, 3, 300
	a, b = a[:min(len(a), longestText)], b[:min(len(b), longestText)]
	terms, shared := 0, 0
	for i := 0; i < len(a); {
		term := ""
		switch c := a[i]; {
		case c >= 0xE4 && i+6 <= len(a) && a[i+3] >= 0xE4:
			term, i = a[i:i+6], i+3
		case text.IsLetter(c):
			start := i
			for i < len(a) && text.IsLetter(a[i]) {
				i++
			}
			if word := a[start:i]; len(word) >= shortest && !isCommonWord(word) {
				term = word[:min(len(word), stem)]
			}
		default:
			_, size := utf8.DecodeRuneInString(a[i:])
			i += size
		}
		if term != "" {
			terms++
			if strings.Contains(b, term) {
				shared++
			}
		}
	}
	return float64(shared) / float64(max(terms, 1))
}

func isCommonWord(word string) bool {
	switch word {
	case "the", "and", "any", "all", "its", "for", "not", "such", "that", "this", "with", "within", "shall", "does", "has", "have",
		"fails", "fail", "failure", "event", "other", "under", "from", "which", "period", "time", "days", "day", "been", "are":
		return true
	}
	return false
}
