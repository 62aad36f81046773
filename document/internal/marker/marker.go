// Package marker reads the number that a clause starts with. It says what a
// line could be; whether it is one depends on the lines around it.
package marker

import (
	"strings"

	"github.com/proviso/proviso/document/internal/prose"
	"github.com/proviso/proviso/internal/text"
)

// Form is the punctuation or wording around a number.
type Form uint8

// The forms, with examples.
const (
	None      Form = iota
	Decimal        // 20, 20.1, 3、, Section 2.1
	Dotted         // .1, .1.2
	Bracketed      // (a), （一）
	Closed         // a), 1)
	Stopped        // a., IV., 一、
	Circled        // ①
	Named          // Article 5, Annex VI, 第三条
)

// Alphabet is the series that a number is taken from.
type Alphabet uint8

// The alphabets. A letter that may be a Roman numeral is read as a letter, with Marker.Roman set.
const (
	Arabic Alphabet = iota
	Lower
	Upper
	LowerRoman
	UpperRoman
	Han
)

// MaxDepth is the most levels that a decimal number has.
const MaxDepth = 8

// Marker is a number at the start of a line.
type Marker struct {
	// Number is as printed, without a trailing stop; Label is its figures or letters alone.
	Number, Label string
	// Len is the distance to the text that follows.
	Len int
	// Path holds the value of each of the Depth levels of the number.
	Path  [MaxDepth]int16
	Depth int8
	// Roman is the value of a letter such as "i" as a Roman numeral, or 0.
	Roman    int16
	Form     Form
	Alphabet Alphabet
	Word     Word
	// Stop is true if punctuation ends the number, and Spaced if white space or the line's end follows.
	Stop, Spaced bool
	// Inserted is true for a number added between two others: "3-2", "12A".
	Inserted bool
}

// Value returns the number's last level: 3 for "20.3" and for "(c)".
func (m *Marker) Value() int { return int(m.Path[max(m.Depth, 1)-1]) }

// StartsList reports whether the number is the first of its series: 1, (a), or (aa) below a list of letters.
func (m *Marker) StartsList() bool { return m.Value() == 1 || m.Alphabet == Lower && m.Value() == 27 }

// AsRoman rereads a letter as a Roman numeral.
func (m *Marker) AsRoman() {
	m.Path[0], m.Roman = m.Roman, 0
	m.Alphabet += LowerRoman - Lower
}

// Contains reports whether other is a decimal number below m, as 20.1.3 is below 20.
func (m *Marker) Contains(other *Marker) bool {
	return m.Depth < other.Depth && m.shared(other) == m.Depth
}

// Follows reports whether m may come straight after the decimal number prev:
// 20.1.1, 20.2, 21 and 21.1 all follow 20.1.
func (m *Marker) Follows(prev *Marker) bool {
	i := m.shared(prev)
	if i == m.Depth {
		return m.Inserted && i == prev.Depth
	}
	if i < prev.Depth {
		if m.Path[i] != prev.Path[i]+1 {
			return false
		}
		i++
	}
	return m.OnesFrom(int(i))
}

// OnesFrom reports whether every level from the given one down is a first: 1.1.1 from 0, 7.1 from 1.
func (m *Marker) OnesFrom(level int) bool {
	for i := level; i < int(m.Depth); i++ {
		if m.Path[i] != 1 {
			return false
		}
	}
	return true
}

func (m *Marker) shared(other *Marker) int8 {
	var i int8
	for i < m.Depth && i < other.Depth && m.Path[i] == other.Path[i] {
		i++
	}
	return i
}

// Read reads the marker at the start of a trimmed line into m.
func (m *Marker) Read(line string) bool {
	if !mayStart(line) {
		return false
	}
	*m = Marker{}
	var n int
	switch c := line[0]; {
	case c == '(' || strings.HasPrefix(line, "（") || strings.HasPrefix(line, `\(`):
		n = m.bracketed(line)
	case c == '.':
		n = m.dotted(line)
	case strings.HasPrefix(line, "§"):
		if rest := prose.TrimLeft(line[len("§"):]); m.decimal(rest) > 0 {
			m.Word, n = Clause, len(line)-len(rest)+len(m.Label)
		}
	case digitAt(line) >= 0:
		n = m.decimal(line)
	default:
		if n = m.named(line); n == 0 {
			*m = Marker{}
			n = m.lettered(line)
		}
	}
	if n == 0 {
		return false
	}
	m.Number = line[:n]
	return m.finish(line, n)
}

// mayStart spares most lines a closer look.
func mayStart(line string) bool {
	switch {
	case len(line) < 2:
		return line != ""
	case prose.StartsLower(line):
		return !text.IsLetter(line[1]) || line[1] == line[0] || strings.IndexByte("ivxl", line[1]) >= 0
	case line[0] >= 0xE4 && line[0] < 0xEE: // a Chinese character
		r, _ := prose.FirstRune(line)
		return r == '第' || r == '附' || isHanNumeral(r)
	}
	return true
}

// finish reads the punctuation and space between the number and the text.
func (m *Marker) finish(line string, n int) bool {
	rest := pastStars(line[n:])
	if stop := stopLen(rest, m.Form == Named); stop > 0 {
		m.Stop, rest = true, rest[stop:]
	}
	if after := pastStars(rest); after == "" || after[0] == ' ' {
		rest = after
	}
	body := prose.TrimLeft(rest)
	m.Spaced = len(body) < len(rest) || rest == ""
	if m.Form == Named || m.Form == Decimal {
		if dash := dashLen(body); dash > 0 && (m.Form == Named || m.Spaced) {
			m.Stop, body = true, prose.TrimLeft(body[dash:])
		}
	}
	m.Len = len(line) - len(body)
	switch m.Form {
	case Stopped:
		return m.Stop && (m.Spaced || body[0] >= 0x80 || m.Alphabet == Han)
	case Decimal, Dotted:
		return m.Spaced || !text.IsDigit(body[0]) || m.Stop && line[n] != '.'
	default:
		return true
	}
}

func pastStars(s string) string {
	for s != "" && s[0] == '*' {
		s = s[1:]
	}
	return s
}

func stopLen(s string, named bool) int {
	switch r, size := prose.FirstRune(s); {
	case r == '.' || r == '、' || r == '．' || r == ':' && named:
		return size
	case strings.HasPrefix(s, `\.`):
		return 2
	}
	return 0
}

func dashLen(s string) int {
	if r, size := prose.FirstRune(s); r == '-' || r == '–' || r == '—' || r == '：' || r == ':' {
		return size
	}
	return 0
}

func closerLen(s string) int {
	switch r, size := prose.FirstRune(s); {
	case r == ')' || r == '）':
		return size
	case strings.HasPrefix(s, `\)`):
		return 2
	}
	return 0
}

func (m *Marker) bracketed(line string) int {
	inner := prose.TrimLeft(strings.TrimPrefix(strings.TrimPrefix(strings.TrimPrefix(line, `\`), "("), "（"))
	n := m.numeral(inner)
	rest := prose.TrimLeft(inner[n:])
	closer := closerLen(rest)
	if n == 0 || closer == 0 {
		return 0
	}
	m.Form, m.Label = Bracketed, inner[:n]
	return len(line) - len(rest) + closer
}

func (m *Marker) dotted(line string) int {
	n := m.levels(line[1:])
	if n == 0 {
		return 0
	}
	m.Form, m.Label = Dotted, line[1:1+n]
	return 1 + n
}

func (m *Marker) decimal(line string) int {
	n := m.levels(line)
	if n == 0 {
		return 0
	}
	m.Form, m.Label = Decimal, line[:n]
	if closer := closerLen(line[n:]); closer > 0 && m.Depth == 1 {
		m.Form = Closed
		return n + closer
	}
	// "14.2A" is inserted after 14.2; in "2.1A ship" the letter starts the text.
	if rest := line[n:]; m.Depth > 1 && len(rest) > 2 && isCapital(rest[0]) && rest[1] <= ' ' && !prose.StartsLower(prose.TrimLeft(rest[1:])) {
		n++
		m.Inserted, m.Label = true, line[:n]
	}
	return n
}

func (m *Marker) lettered(line string) int {
	if value, size := circled(line); size > 0 {
		m.Form, m.Label, m.Depth, m.Path[0] = Circled, line[:size], 1, value
		return size
	}
	n := m.numeral(line)
	if n == 0 {
		return 0
	}
	m.Form, m.Label = Stopped, line[:n]
	if closer := closerLen(line[n:]); closer > 0 {
		m.Form = Closed
		return n + closer
	}
	if m.Alphabet == Han {
		return len(line) - len(prose.TrimLeft(line[n:]))
	}
	return n
}

func isCapital(c byte) bool { return 'A' <= c && c <= 'Z' }
