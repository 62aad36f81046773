package verify

import (
	"slices"

	"github.com/proviso/proviso/ship/internal/rating"
)

// checkDenials refutes an answer that only denies the right rating.
func (c *check) checkDenials() {
	for _, m := range c.answer.mentions {
		if m.kind == ratingKind && m.stance == denied && !m.vague && slices.Equal(m.values, c.expected.Values) {
			c.refute(TableValueMismatch, m, c.lang.Sprintf("The answer rejects %s, which is the requirement.", "回答否定了 %s，而这正是要求的等级。", c.ratings(m.values)), c.cellFix(c.branches))
		}
	}
}

// checkReply checks the yes or no that answers "is B-15 enough?".
func (c *check) checkReply() {
	offered := c.offeredRating()
	yes, replied := c.answer.reply()
	if offered == "" || !replied || len(c.expected.Values) != 1 || !c.question.has("enough", "asks_leave") || c.question.has("inverts") {
		return
	}
	l, required, m := c.lang, c.expected.Values[0], &mention{sentence: c.answer.opening()}
	switch enough := rating.Covers(offered, required); {
	case rating.Of(required).Integrity == rating.Unclassed:
	case yes && !enough:
		c.refute(TableValueMismatch, m, l.Sprintf("The answer accepts %s, but the requirement is %s.", "回答认可 %s，但要求为 %s。", offered, required), c.cellFix(c.branches))
	case !yes && enough:
		c.refute(TableValueMismatch, m, l.Sprintf("The answer rejects %s, which meets the required %s.", "回答不认可 %s，但它满足 %s 的要求。", offered, required), c.cellFix(c.branches))
	default:
		c.agree(m.sentence.text(0, 0))
		c.concluded = true
	}
}
