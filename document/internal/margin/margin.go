// Package margin recognises what is printed around the text of a page: page
// numbers and running headers.
package margin

import (
	"slices"
	"strings"

	"github.com/proviso/proviso/document/internal/marker"
	"github.com/proviso/proviso/document/internal/prose"
	"github.com/proviso/proviso/internal/text"
)

const (
	maxPageMark = 48
	maxHeader   = 240
	// reach is how many pages away a running header looks for its repeats. Facing pages may differ.
	reach = 4
)

// PageMark reads a line that is only a page number. It is certain for "Page 3
// of 41", "- 3 -" and "第 3 页", but not for a bare "3", "iii" or "3/41", which may be text.
func PageMark(line string) (number int, certain, ok bool) {
	if line == "" || len(line) > maxPageMark || !mayStartPageMark(line) {
		return 0, false, false
	}
	pattern := make([]byte, 0, maxPageMark)
	figures := 0
	for _, c := range prose.AppendKey(make([]byte, 0, maxPageMark), line) {
		if !text.IsDigit(c) {
			pattern = append(pattern, c)
			continue
		}
		if len(pattern) == 0 || pattern[len(pattern)-1] != '9' {
			pattern = append(pattern, '9')
			figures++
		}
		if figures == 1 && number < 1e6 {
			number = number*10 + int(c-'0')
		}
	}
	switch string(pattern) {
	case "page9", "page9of9", "page9/9", "[page9]", "page|9", "9|page", "第9页", "第9頁", "第9页共9页", "第9頁共9頁",
		"第9页/共9页", "第9页，共9页", "第9页(共9页)", "共9页第9页":
		return number, true, true
	case "9/9", "9of9":
		return number, false, true
	case "9":
		inner := strings.Trim(line, "-–— ")
		dashed := len(inner) < len(line) && !text.IsDigit(line[0]) && !text.IsDigit(line[len(line)-1])
		return number, dashed, number < 10000 && strings.Trim(inner, "0123456789") == "" && (dashed || inner == line)
	}
	return 0, false, len(pattern) > 0 && len(line) <= len("xviii") && strings.Trim(line, "ivx- ") == ""
}

// MayEndPageMark reports whether a page mark can end in the given byte.
func MayEndPageMark(c byte) bool {
	switch c {
	case '-', ']', ')', 'e', 'i', 'v', 'x', "页"[2], "頁"[2], "–"[2], "—"[2], "）"[2]:
		return true
	}
	return text.IsDigit(c)
}

func mayStartPageMark(line string) bool {
	c := line[0]
	return text.IsDigit(c) || strings.IndexByte("Pp-[ivx\xe2", c) >= 0 || strings.HasPrefix(line, "第") || strings.HasPrefix(line, "共")
}

// Running takes the lines at the top and bottom of each page and returns a
// test for those that repeat from page to page, but for their page numbers.
func Running(edges [][]string) func(page, line int) bool {
	keys := make([][]string, len(edges))
	for page, lines := range edges {
		keys[page] = make([]string, len(lines))
		for i, line := range lines {
			keys[page][i] = key(line)
		}
	}
	needed := max(2, min(3, len(edges)-1))
	return func(page, line int) bool {
		wanted := keys[page][line]
		if wanted == "" {
			return false
		}
		seen := 0
		for _, others := range keys[max(0, page-reach):min(len(keys), page+reach+1)] {
			if slices.Contains(others, wanted) {
				seen++
			}
		}
		return seen >= needed
	}
}

// key is what a running header has in common with its repeats, or "" for a line that cannot be one.
func key(line string) string {
	if len(line) > maxHeader || prose.StartsLower(line) && !strings.ContainsAny(line, "/@") && !strings.HasPrefix(line, "www") {
		return ""
	}
	if ending := prose.EndingOf(line); ending == prose.Colon || ending == prose.Semicolon || strings.HasSuffix(line, "。") {
		return ""
	}
	var m marker.Marker
	numbered := m.Read(line)
	if numbered && m.Form != marker.Named && (m.Form != marker.Decimal || m.Stop || m.Depth > 1) {
		return ""
	}
	folded := prose.AppendKey(make([]byte, 0, maxHeader), line)
	before := prose.TrimRight(strings.TrimRight(line, "0123456789"))
	if numbered && m.Form == marker.Named || prose.EndingOf(before) == prose.Dangling && !strings.HasSuffix(before, " of") {
		// "Article 3" does not repeat "Article 2", nor "within 14" "within 28".
		return string(folded)
	}
	return string(withoutPageNumber(folded))
}

// withoutPageNumber drops the figures at either end of a key and after "page" or 第.
// Others stay, since the rows of a table may differ in nothing else.
func withoutPageNumber(key []byte) []byte {
	kept := key[:0]
	for i := 0; i < len(key); {
		end := i
		for end < len(key) && text.IsDigit(key[end]) {
			end++
		}
		if end == i {
			end++
		} else if i == 0 || end == len(key) || endsIn(kept, "page") || endsIn(kept, "第") {
			i = end
		}
		kept = append(kept, key[i:end]...)
		i = end
	}
	return kept
}

func endsIn(key []byte, suffix string) bool {
	return len(key) >= len(suffix) && string(key[len(key)-len(suffix):]) == suffix
}
