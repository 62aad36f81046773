package library

import (
	"cmp"

	"github.com/proviso/proviso/ship/scope"
)

// fitWeights multiply relevance when passages are chosen.
var fitWeights = [...]float32{scope.Conflicts: 0.5, scope.Narrower: 0.8, scope.Neutral: 1, scope.Matches: 1.25}

// What the other branches within a passage make of its relevance.
const (
	wrongForkWeight = 0.8
	rightForkWeight = 1.05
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
