package verify

import (
	"slices"
	"strings"

	"github.com/proviso/proviso/ship"
)

// checkTier checks the NOx tier that the answer applies.
func (c *check) checkTier() {
	// Beside the right limit, a tier is only as good as its wording.
	settled := c.concluded
	if c.expected.Facts["tier"] != "" && settled || !slices.ContainsFunc(c.branches, func(b ship.Result) bool { return c.ruling(b).tier != "" }) {
		return
	}
	fits := func(k claim) func(ship.Result) bool {
		return func(b ship.Result) bool { return c.ruling(b).tier == "" || slices.Contains(k.values, c.ruling(b).tier) }
	}
	holds := func(k claim) bool { return slices.ContainsFunc(k.branches, fits(k)) }
	claims := c.claims(func(m *mention) bool {
		return m.kind == tierKind && (!settled || m.firm() || m.first == 0 && m.sentence.index == 0)
	})
	main, _ := principal(claims, holds)
	for _, k := range main {
		switch worded := strings.Join(k.values, "/"); {
		case !holds(k) && !slices.ContainsFunc(claims, func(other claim) bool { return holds(other) && other.sentence.infers() }):
			c.refute(TierMismatch, k.mention, c.lang.Sprintf("The answer applies %s, which is not this engine's tier.", "回答按 %s，与该柴油机适用的等级不符。", worded), c.rulebookSays(k.branches))
		case holds(k) && len(c.expected.Figures) > 0:
			c.agree(worded) // The limit itself was asked for.
		case holds(k):
			c.conclude(k, worded, fits(k))
		}
	}
}
