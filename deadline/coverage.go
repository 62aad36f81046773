package deadline

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/lang"
)

// describeCoverage says what of a document the register cannot vouch for. An
// empty register of text that the rules cannot read is an error, not a clean result.
func (r *Register) describeCoverage(doc *document.Document) error {
	l, empty := r.Lang, len(r.Clauses) == 0
	r.UnreadPages, r.Notices = pageNotices(doc, l)
	switch share := illegibleShare(doc.Text); {
	case share > 0.5 && empty && len(r.UnreadPages) == 0:
		return invalid.Input("the text is neither English nor Chinese, or is garbled, so its time bars cannot be found: " +
			"use a translation, a fresh copy or a scan")
	case share > mostIllegible:
		r.Notices = append(r.Notices, illegibleNotice(l))
	}
	if doc.Omitted > 0 {
		r.Notices = append(r.Notices, l.Sprintf("Pictures or embedded files that were not read: %d. Any time bars in them are missing.",
			"有 %d 个图片或嵌入文件未读取，其中如有期限则未列入。", doc.Omitted))
	}
	const fewestBytes = 24
	if content := strings.TrimSpace(doc.Text); empty && len(r.UnreadPages) == 0 && len(content) < fewestBytes {
		r.Notices = append(r.Notices, l.Sprintf("The file holds no more text than %q.", "文件中的文字只有“%s”。", content))
	}
	return nil
}

// mostIllegible is the share of a text that lists of names, codes and figures may account for.
const mostIllegible = 0.2

func illegibleNotice(l lang.Lang) string {
	return l.Pick("Some or all of the text is neither English nor Chinese, or is garbled. Any time bars there are missing or misread.",
		"部分或全部文字不是中文或英文，或为乱码，其中的期限可能遗漏或误读。")
}

// illegibleShare estimates, from samples spread over it, how much of a text the rules cannot read.
func illegibleShare(s string) float64 {
	const mostSamples, sampleSize = 32, 2 << 10
	samples, illegible := min(len(s)/sampleSize+1, mostSamples), 0
	for i := range samples {
		start := len(s) / samples * i
		for start < len(s) && !utf8.RuneStart(s[start]) {
			start++
		}
		if text.Illegible(s[start:min(start+sampleSize, len(s))]) {
			illegible++
		}
	}
	return float64(illegible) / float64(samples)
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
