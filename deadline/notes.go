package deadline

import (
	"sort"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/lang"
)

// periodNotes says what a reader must check before relying on a period.
func periodNotes(p Period, l lang.Lang) []string {
	var notes []string
	if p.Conflicting != 0 {
		notes = append(notes, l.Sprintf(
			"Words and digits disagree (%[1]g and %[2]g); %[1]g is shown, as it gives the earlier date.",
			"文字与数字不一致（%[1]g 与 %[2]g）；此处取 %[1]g，因其到期较早。", p.Value, p.Conflicting))
	}
	if p.Approximate {
		notes = append(notes, l.Sprintf(
			"The period is a range or a rough number; %g is shown, as it gives the earlier date.",
			"期限为约数或区间；此处取 %g，因其到期较早。", p.Value))
	}
	if p.Window {
		notes = append(notes, l.Pick(
			"Read literally, this is a window that opens this long before the event; the last day for notice may be meant.",
			"“前…内”按字面是事件前的一段期间，但常被用来表示“提前”；请按较早的日期办理。"))
	}
	return notes
}

func isOCR(doc *document.Document, page int) bool {
	i := sort.Search(len(doc.Pages), func(i int) bool { return doc.Pages[i].Number >= page })
	return i < len(doc.Pages) && doc.Pages[i].OCR
}
