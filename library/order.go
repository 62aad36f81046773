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

// fitWeights multiply relevance: a passage for the asker's ship goes before a
// neutral one unless that is clearly more to the point.
var fitWeights = [...]float32{scope.Conflicts: 0.5, scope.Narrower: 0.8, scope.Neutral: 1, scope.Matches: 1.25}

// What else multiplies relevance.
const (
	wrongForkWeight  = 0.8
	rightForkWeight  = 1.05
	appendixWeight   = 0.85
	divisionWeight   = 1.3
	supersededWeight = 0.6
)

// scopes reads each condition once.
type scopes map[string]scope.Scope

func (s scopes) of(condition string) scope.Scope {
	read, ok := s[condition]
	if !ok {
		read = scope.Read(condition)
		s[condition] = read
	}
	return read
}

// verdict is how one kind of paragraph stands to a ship.
type verdict struct {
	fit scope.Fit
	// matched counts the conditions that name the ship.
	matched int
	// against is the condition that rules the ship out, if one does.
	against string
}

func (s scopes) judge(c *candidate, conditions []int, ship scope.Class) verdict {
	v := verdict{fit: scope.Neutral}
	for _, i := range conditions {
		fit := s.of(c.Conditions[i]).Fit(ship)
		if v.fit = v.fit.And(fit); fit == scope.Conflicts {
			v.against = c.Conditions[i]
			break
		} else if fit == scope.Matches {
			v.matched++
		}
	}
	return v
}

// weighFit judges a passage by its best-fitting paragraph. One that also has a branch
// for other ships, and none for this one, is probably the wrong side of a fork.
func (s *search) weighFit(c *candidate, read scopes) {
	c.verdict = verdict{fit: scope.Neutral}
	fork := -1
	for i, conditions := range c.Cases {
		v := read.judge(c, conditions, s.ship)
		if i == 0 || cmp.Or(cmp.Compare(v.fit, c.fit), v.matched-c.matched) > 0 {
			c.verdict = v
		}
		if v.fit == scope.Conflicts {
			fork = max(fork, v.matched)
		}
	}
	c.Score *= fitWeights[c.fit]
	switch {
	case c.fit >= scope.Neutral && fork >= c.matched:
		c.Score *= wrongForkWeight
	case c.fit == scope.Matches && fork >= 0:
		c.Score *= rightForkWeight
	}
}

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

// choose returns the best passages in order: those cited first.
func (s *search) choose(candidates []*candidate) []*candidate {
	read := scopes{}
	for _, c := range candidates {
		s.weigh(c, read)
	}
	slices.SortStableFunc(candidates, func(a, b *candidate) int {
		return cmp.Or(firstIf(a.cited, b.cited), cmp.Compare(b.Score, a.Score))
	})
	var chosen []*candidate
	for _, c := range candidates {
		if len(chosen) < s.Limit && !slices.ContainsFunc(chosen, c.repeats) {
			chosen = append(chosen, c)
		}
	}
	return chosen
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
func (c *candidate) repeats(other *candidate) bool {
	return c.volume != other.volume && c.volume.Instrument == other.volume.Instrument && c.volume.Edition == other.volume.Edition &&
		c.Locator == other.Locator && c.Locator != "" && c.volume.Edition != ""
}
