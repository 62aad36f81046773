package report

import (
	"cmp"
	"fmt"

	"github.com/proviso/proviso/lang"
	"github.com/proviso/proviso/library"
)

// Diagnosis writes the state of each table.
func Diagnosis(p *Printer, diagnosis library.Diagnosis, l lang.Lang) {
	for i, doc := range diagnosis.Documents {
		if i > 0 {
			p.Blank()
		}
		whole := 0
		for _, table := range doc.States {
			if table.Whole {
				whole++
			}
		}
		p.Line(0, Accent.Of(doc.Name), Normal.Of(l.Sprintf("tables: %d, whole: %d", "表格 %d 个，完整 %d 个", len(doc.States), whole)))
		if len(doc.UnreadPages) > 0 {
			p.Paragraph(2, Danger.Of(l.Sprintf("These pages were not read: %v", "以下页未能读出：%v", doc.UnreadPages)))
		}
		for _, table := range doc.States {
			tableState(p, table, l)
		}
	}
}

func tableState(p *Printer, table library.TableState, l lang.Lang) {
	mark := Good.Of(l.Pick("whole  ", "完整"))
	switch {
	case len(table.Differences) > 0:
		mark = Danger.Of(l.Pick("differs", "有差异"))
	case !table.Whole:
		mark = Caution.Of(l.Pick("faulty ", "有问题"))
	}
	p.Line(2, mark, Bold.Of(table.Citation), Faint.Of(fmt.Sprintf("%d×%d, %s %s", table.Rows, table.Columns, l.Pick("id", "编号"), table.Passage)))
	optional(p, Normal, "", table.Caption)
	for _, problem := range table.Problems {
		p.Field(4, "-", 2, Caution.Of(problem.Message))
	}
	if table.Compared > 0 {
		optional(p, Faint, "", l.Sprintf("%d of %d cells agree with the rulebook.", "%d 格与规则库一致，共 %d 格。", table.Compared-len(table.Differences), table.Compared))
	}
	for _, d := range table.Differences {
		line := l.Sprintf("(%d)×(%d) reads %s; the rulebook has %s", "(%d)×(%d) 为 %s，规则库为 %s", d.Row, d.Column, cmp.Or(d.Document, l.Pick("nothing", "空白")), d.Rulebook)
		if d.Earlier {
			line += l.Pick(" (this is the value before its amendment)", "（此为修正前的数值）")
		}
		p.Field(4, "-", 2, Danger.Of(line))
	}
}
