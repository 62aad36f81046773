package library

import (
	"cmp"
	"slices"

	"github.com/proviso/proviso/ship/scope"
)

// standing is how a passage stands to the asker's ship and to later editions.
type standing struct {
	verdict
	// newer is the edition that supersedes the passage, or "".
	newer string
}

// What multiplies relevance, besides the fit.
const (
	appendixWeight   = 0.85
	divisionWeight   = 1.3
	supersededWeight = 0.6
	offSubjectWeight = 0.5
)

func (s *search) weigh(c *candidate, read scopes) {
	c.Score += 1e-3 // A cited passage may have no score of its own.
	s.weighFit(c, read)
	if c.newer = s.newer(c.volume, c.Division); c.newer != "" && s.File == "" && s.Edition == "" {
		c.Score *= supersededWeight
	}
	if c.Appendix {
		c.Score *= appendixWeight
	}
	if c.Division != "" && c.Division == s.reference.Division {
		c.Score *= divisionWeight
	}
}

// A passage that matches the ship goes before a neutral one if it has these shares
// of its relevance: to the subject of the question, and in all.
const (
	leastSubjectShare = 0.5
	leastScoreShare   = 0.7
)

// choose returns the best passages, with those cited first. The ones that match the
// ship will be shown first, so it takes none of them that is beside the point.
func (s *search) choose(candidates []*candidate) []*candidate {
	read := scopes{}
	var bestSubject float32
	for _, c := range candidates {
		bestSubject = max(bestSubject, c.subject)
	}
	for _, c := range candidates {
		if s.weigh(c, read); c.fit == scope.Matches && c.subject < leastSubjectShare*bestSubject {
			c.Score *= offSubjectWeight
		}
	}
	slices.SortStableFunc(candidates, func(a, b *candidate) int {
		return cmp.Or(firstIf(a.cited, b.cited), cmp.Compare(b.Score, a.Score))
	})
	var chosen []*candidate
	for _, c := range candidates {
		if len(chosen) < s.Limit && !slices.ContainsFunc(chosen, c.repeats) && !slices.ContainsFunc(chosen, c.wouldDisplace) {
			chosen = append(chosen, c)
		}
	}
	return chosen
}

// wouldDisplace reports whether c would be shown before a far better passage only because it names the ship.
func (c *candidate) wouldDisplace(better *candidate) bool {
	jumps := !c.cited && better.fit != scope.Conflicts && better.newer == "" && shownOrder(c, better) < 0
	return jumps && (c.subject < leastSubjectShare*better.subject || c.Score < leastScoreShare*better.Score)
}

// shownOrder puts the provisions that the question cites first. Passages for other ships go
// last, and before them those of a superseded edition. Of the rest, those that match the ship lead.
func shownOrder(a, b *candidate) int {
	return cmp.Or(
		firstIf(a.cited, b.cited),
		firstIf(a.fit != scope.Conflicts, b.fit != scope.Conflicts),
		firstIf(a.newer == "", b.newer == ""),
		firstIf(a.fit == scope.Matches, b.fit == scope.Matches),
	)
}

func firstIf(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// repeats reports whether two files hold the same provision of the same edition.
// They may be cut differently, so one may be a part of the other.
func (c *candidate) repeats(other *candidate) bool {
	if a, b := c.volume, other.volume; a == b || a.instrument != b.instrument || a.edition != b.edition || a.edition == "" {
		return false
	}
	return c.Locator == other.Locator && c.Locator != "" || c.Title == other.Title && (within(c.Anchors, other.Anchors) || within(other.Anchors, c.Anchors))
}

// within reports whether a passage has no paragraph that another lacks.
func within(anchors, others []string) bool {
	const ofRegulation = 2 // Its number, with the chapter and without.
	return len(anchors) > ofRegulation && !slices.ContainsFunc(anchors, func(anchor string) bool { return !slices.Contains(others, anchor) })
}
