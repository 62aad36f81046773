package marker

import (
	"strings"

	"github.com/proviso/proviso/document/internal/prose"
	"github.com/proviso/proviso/internal/text"
)

// Word is the name that goes with a number.
type Word uint8

// The words, roughly from the largest unit down. Their Chinese equivalents share them.
const (
	NoWord Word = iota
	Annex
	Protocol
	Schedule
	Exhibit
	Attachment
	Appendix
	Book
	Part
	Chapter
	Section
	Article
	Regulation
	Rule
	Clause
	SubClause
)

var wordNames = [...]string{
	"", "Annex", "Protocol", "Schedule", "Exhibit", "Attachment", "Appendix", "Book", "Part", "Chapter",
	"Section", "Article", "Regulation", "Rule", "Clause", "Sub-Clause",
}

func (w Word) String() string { return wordNames[w] }

// IsAttachment reports whether the word names something attached to a document, which numbers its clauses afresh.
func (w Word) IsAttachment() bool { return Annex <= w && w <= Appendix }

type hanWord struct {
	name string
	word Word
}

var (
	// hanCounters follow the number: 第三条.
	hanCounters = [...]hanWord{
		{"条", Article}, {"條", Article}, {"章", Chapter}, {"节", Section}, {"節", Section},
		{"部分", Part}, {"编", Book}, {"編", Book}, {"篇", Book}, {"卷", Book},
	}
	// hanAttachments precede it: 附件3.
	hanAttachments = [...]hanWord{
		{"附件", Attachment}, {"附录", Appendix}, {"附錄", Appendix}, {"附则", Annex}, {"附則", Annex}, {"附表", Schedule},
	}
)

func (m *Marker) named(line string) int {
	m.Form = Named
	if isCapital(line[0]) {
		if n := m.englishName(line); n > 0 {
			return n
		}
		return m.afterAcronym(line)
	}
	if rest, ok := strings.CutPrefix(line, "第"); ok {
		return m.hanOrdinal(line, prose.TrimLeft(rest))
	}
	if !strings.HasPrefix(line, "附") {
		return 0
	}
	for _, name := range hanAttachments {
		if rest, ok := strings.CutPrefix(line, name.name); ok {
			m.Word = name.word
			if n := m.label(line, prose.TrimLeft(rest)); n > 0 {
				return n
			}
			if m.Word == Attachment || m.Word == Appendix {
				return len(name.name)
			}
		}
	}
	return 0
}

func (m *Marker) englishName(line string) int {
	if len(line) < len("Part") || strings.IndexByte("ABCEPRS", line[0]) < 0 {
		return 0
	}
	for w := Annex; w <= SubClause; w++ {
		name := wordNames[w]
		if name[0] != line[0] || name[2] != line[2]|0x20 || len(line) < len(name) || !strings.EqualFold(line[:len(name)], name) {
			continue
		}
		rest := line[len(name):]
		if rest != "" && text.IsLetter(rest[0]) {
			continue
		}
		m.Word = w
		if w == Protocol && strings.HasPrefix(rest, " of ") { // Protocol of 1978
			rest = rest[len(" of"):]
		}
		if n := m.label(line, prose.TrimLeft(rest)); n > 0 {
			return n
		}
		if w == Annex || w == Appendix {
			return len(name)
		}
	}
	return 0
}

// afterAcronym reads a line such as "MARPOL Annex I".
func (m *Marker) afterAcronym(line string) int {
	const longest = len("MARPOL 73/78 Annex VIII")
	if len(line) > longest || len(line) < 2 || !isCapital(line[1]) {
		return 0
	}
	rest := prose.TrimLeft(line[len(prose.FirstWord(line)):])
	if rest == "" || m.englishName(rest) < len(rest) || m.Word != Annex || m.Label == "" {
		return 0
	}
	return len(line)
}

func (m *Marker) hanOrdinal(line, rest string) int {
	n := m.label(line, rest)
	if n == 0 {
		return 0
	}
	rest = prose.TrimLeft(line[n:])
	for _, counter := range hanCounters {
		if after, ok := strings.CutPrefix(rest, counter.name); ok {
			m.Word = counter.word
			if inserted, ok := strings.CutPrefix(after, "之"); ok { // 第十七条之一
				if _, size := hanNumeral(inserted); size > 0 {
					m.Inserted, after = true, inserted[size:]
				}
			}
			return len(line) - len(after)
		}
	}
	return 0
}

// label reads the number in rest, the tail of line, and returns where in line it ends.
func (m *Marker) label(line, rest string) int {
	n := m.levels(rest)
	if m.Depth > 1 && n > 0 {
		if m.Word != NoWord && m.Word < Section {
			return 0 // "Exhibit 10.58" labels a filing
		}
		m.Form = Decimal
	} else if n == 0 {
		if n = m.labelNumeral(rest); n == 0 {
			m.Depth = 0
			return 0
		}
	}
	n += m.insertion(rest[n:])
	m.Label = rest[:n]
	return len(line) - len(rest) + n
}

func (m *Marker) labelNumeral(s string) int {
	const longestWord = len("twenty-seven")
	m.Depth = 0
	if prose.StartsLower(s) {
		return 0
	}
	if n := m.numeral(s); n > 0 {
		if m.Roman > 0 && m.Roman < 50 {
			m.AsRoman()
		}
		return n
	}
	if prose.FirstWord(s) == "" {
		return 0
	}
	number, ok := text.ReadNumber(strings.ToLower(s[:min(len(s), longestWord)])) // ARTICLE ONE
	if !ok || number.Value > 99 || number.Len > len(s) {
		return 0
	}
	m.Path[0], m.Depth, m.Alphabet = int16(number.Value), 1, Arabic
	return number.Len
}

// insertion returns the length of the "-2" of "II-2" or the "A" of "12A".
func (m *Marker) insertion(s string) int {
	n := 0
	if dash := dashLen(s); dash > 0 && s[0] != ':' && !strings.HasPrefix(s, "：") {
		if _, size := figure(s[dash:]); size > 0 {
			n = dash + size
		}
	} else if word := prose.FirstWord(s); len(word) == 1 && isCapital(word[0]) {
		n = 1
	}
	m.Inserted = n > 0
	return n
}

// ID returns how a named number is cited: "Regulation 3-2" for "REGULATION  3–2", 第19条 for "第 19 条".
func (m *Marker) ID() string {
	switch {
	case m.Number[0] >= 0x80:
		return strings.Join(strings.Fields(m.Number), "")
	case m.Label == "":
		return m.Word.String()
	}
	return m.Word.String() + " " + strings.Replace(m.Label, "–", "-", 1)
}
