package document

import (
	"slices"
	"strings"

	"github.com/proviso/proviso/document/internal/marker"
	"github.com/proviso/proviso/document/internal/prose"
	"github.com/proviso/proviso/internal/text"
)

// leastEntries is how many lines it takes to show a table of contents that lacks a title or page numbers.
const leastEntries = 5

// markContents marks tables of contents as furniture.
func (s *source) markContents() {
	for i := 0; i < len(s.lines); i++ {
		if s.lines[i].role != body {
			continue
		}
		var end, scanned int
		switch {
		case text.IsDigit(s.lines[i].last):
			end, scanned = s.untitledContents(i)
		case prose.IsContentsTitle(s.at(i)):
			end, scanned = s.titledContents(i)
		default:
			end, scanned = s.chapterList(i)
		}
		for ; i < end; i++ {
			s.lines[i].role = furniture
		}
		i = max(i, scanned-1)
	}
}

// untitledContents returns the end of a run of entries with rising page numbers, and how far it looked.
func (s *source) untitledContents(first int) (end, scanned int) {
	entries, lastPage := 0, 0
	for end = first; end < len(s.lines); end = s.next(end) {
		_, page, ruled := contentsEntry(s.at(end))
		if !ruled || page < lastPage {
			break
		}
		entries, lastPage = entries+1, page
	}
	if entries < leastEntries {
		return first, first
	}
	return end, end
}

// titledContents returns the end of the entries under a title, and how far it
// looked. They end where the text repeats one of the first, or turns to prose.
func (s *source) titledContents(title int) (end, scanned int) {
	const remembered = 3
	var first []string
	var key []byte
	end, numbered := title, 0
	lastEntry, lastNumbered := title, title
	var m marker.Marker
	for scanned = s.next(title); scanned < len(s.lines); scanned = s.next(scanned) {
		entry, page, ruled := contentsEntry(s.at(scanned))
		if ruled && len(first) == remembered && page > 0 {
			lastEntry, end = scanned, scanned+1
			continue
		}
		key = prose.AppendKey(key[:0], entry)
		hasNumber := m.Read(entry)
		if !ruled && len(key) > 0 && slices.ContainsFunc(first, func(seen string) bool { return repeats(seen, string(key), hasNumber) }) {
			return lastEntry + 1, scanned
		}
		if !ruled && isProse(s.at(scanned)) {
			break
		}
		if len(first) < remembered && (hasNumber || page > 0) {
			first = append(first, string(key))
		}
		if ruled || hasNumber || page > 0 {
			lastEntry = scanned
		}
		if page > 0 && (ruled || hasNumber) {
			end = scanned + 1
		}
		if hasNumber && !m.OnesFrom(0) {
			numbered, lastNumbered = numbered+1, scanned
		}
	}
	if end == title && numbered >= leastEntries {
		end = lastNumbered + 1
	}
	return end, scanned
}

// repeats allows for a heading whose number and title stand on two lines.
func repeats(entry, line string, hasNumber bool) bool {
	rest, ok := strings.CutPrefix(entry, line)
	return ok && (rest == "" || hasNumber && len(line) > len("9.9") && !text.IsDigit(rest[0]))
}

func isProse(line string) bool {
	const longestEntry = 200
	var m marker.Marker
	if m.Read(line) {
		line = line[m.Len:]
	}
	if len(line) > longestEntry || strings.ContainsAny(line, "。；") {
		return true
	}
	return prose.IsStatement(line)
}

func withoutLeader(entry string) string {
	const dots = "........"
	for entry = prose.TrimRight(entry); strings.HasSuffix(entry, dots); {
		entry = entry[:len(entry)-len(dots)]
	}
	return strings.TrimRightFunc(entry, func(r rune) bool {
		return r <= ' ' || r == '.' || r == '_' || r == '-' || r == '…' || r == '·' || r == '\u00a0' || r == '\u3000'
	})
}

// contentsEntry splits an entry from its page number, which is 0 if there is
// none. It is ruled if dots or a tab lead to the number.
func contentsEntry(line string) (entry string, page int, ruled bool) {
	for entry = line; entry != "" && text.IsDigit(entry[len(entry)-1]); {
		entry = entry[:len(entry)-1]
	}
	digits := line[len(entry):]
	if digits == "" || len(digits) > 4 {
		return line, 0, strings.Contains(line, "......") && !isProse(line)
	}
	for _, digit := range digits {
		page = page*10 + int(digit-'0')
	}
	lead := entry
	entry = withoutLeader(entry)
	if lead = lead[len(entry):]; entry != "" && strings.Contains(lead, "....") {
		return entry, page, true
	}
	var m marker.Marker
	if entry == "" || lead == "" && entry[len(entry)-1] < 0x80 || m.Read(line) && m.Len == len(line) {
		return line, 0, false
	}
	return entry, page, strings.Count(lead, ".") > 3 || strings.ContainsAny(lead, "…·") || strings.Contains(lead, "\t") && m.Read(entry)
}
