package report

import (
	"strings"

	"github.com/proviso/proviso/ship/verify"
)

// Verification prints the verdict on an answer, and each fault with its correction.
func Verification(p *Printer, result verify.Result) {
	l := result.Lang
	p.Line(0, map[verify.Verdict]Piece{
		verify.Confirmed: Good.Of(l.Pick("Confirmed", "核对一致")),
		verify.Refuted:   Danger.Of(l.Pick("Refuted", "核对有误")),
		verify.Unchecked: Caution.Of(l.Pick("Unchecked", "未能核对")),
	}[result.Verdict])
	const labels = 10
	for _, w := range result.Warnings {
		p.Blank()
		p.Paragraph(0, Bold.Of(w.Message))
		p.Field(2, l.Pick("Says", "原文"), labels, Normal.Of(w.Quote))
		p.Field(2, l.Pick("Fix", "更正"), labels, Normal.Of(w.FixSuggestion))
		p.Field(2, l.Pick("Type", "类型"), labels, Faint.Of(string(w.Type)))
	}
	if len(result.Checked) > 0 {
		p.Blank()
		p.Paragraph(0, Normal.Of(l.Sprintf("Agrees with the rulebook: %s. Nothing else in the answer was checked.", "与规则库一致：%s。回答的其余内容未作核对。",
			strings.Join(result.Checked, l.Pick("; ", "；")))))
	}
}
