package report_test

import (
	"strings"
	"testing"

	"github.com/proviso/proviso/internal/report"
)

func TestPrinterAlignsChineseAndDropsControlCodes(t *testing.T) {
	var out strings.Builder
	p := report.NewPrinter(&out, 26, false)
	p.Line(0, report.Bold.Of("a\x1b[2J\u202eb\r\nc"), report.Normal.Of("d"))
	p.Underlined(2, "净含量：", "5斤", "装", report.Danger)
	p.Field(0, "后果", 6, report.Normal.Of("逾期未发出书面通知的，视为放弃 all further claims"))
	p.Table(0, [][]report.Piece{{{Text: "走廊"}, {Text: "A-0"}}, {{Text: "x"}, {Text: "C"}}})
	const want = `a[2Jb c  d
  净含量：5斤装
          ^^^
后果  逾期未发出书面通知
      的，视为放弃 all
      further claims
走廊  A-0
x     C
`
	if out.String() != want {
		t.Errorf("got\n%s", out.String())
	}
}
