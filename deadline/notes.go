package deadline

import (
	"sort"
	"strconv"
	"strings"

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

// pageNotices names the pages that could not be read, and those read by OCR.
func pageNotices(doc *document.Document, l lang.Lang) (unread []int, notices []string) {
	notices = []string{}
	var recognised []int
	var reasons []string
	byReason := map[string][]int{}
	for _, page := range doc.Pages {
		if page.OCR {
			recognised = append(recognised, page.Number)
		}
		if page.Unread == "" {
			continue
		}
		if byReason[page.Unread] == nil {
			reasons = append(reasons, page.Unread)
		}
		unread, byReason[page.Unread] = append(unread, page.Number), append(byReason[page.Unread], page.Number)
	}
	for _, reason := range reasons {
		notices = append(notices, l.Sprintf("Not read, so any time bars there are missing: %s (%s).",
			"%s未能读取，其中的期限未列入（%s）。", pageList(byReason[reason], l), reason))
	}
	if len(recognised) > 0 {
		notices = append(notices, l.Sprintf("Read by OCR, so check the numbers against the original: %s.",
			"%s由 OCR 识别，请对照原件核对数字。", pageList(recognised, l)))
	}
	if len(unread) == 0 && strings.TrimSpace(doc.Text) == "" {
		notices = append(notices, l.Pick("The file holds no text.", "文件中没有文字。"))
	}
	return unread, notices
}

// pageList writes ascending page numbers as "pages 2, 5-7".
func pageList(pages []int, l lang.Lang) string {
	var runs []string
	for i := 0; i < len(pages); i++ {
		run, first := strconv.Itoa(pages[i]), i
		for i+1 < len(pages) && pages[i+1] == pages[i]+1 {
			i++
		}
		if i > first {
			run += "-" + strconv.Itoa(pages[i])
		}
		runs = append(runs, run)
	}
	english := "pages %s"
	if len(pages) == 1 {
		english = "page %s"
	}
	return l.Sprintf(english, "第 %s 页", strings.Join(runs, l.Pick(", ", "、")))
}
