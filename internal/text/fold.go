package text

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Reset makes v the view of source, reusing its memory. Strings taken from the
// earlier view stay valid.
func (v *View) Reset(source string, options Options) {
	if cap(v.buffer) < len(source) {
		v.buffer = make([]byte, 0, len(source)+len(source)/8)
	}
	v.source, v.edits, v.buffer, v.Traditional = source, v.edits[:0], v.buffer[:0], false
	f := folder{View: v, Options: options}
	for f.at < len(source) {
		limit := len(source)
		if len(f.Skip) > 0 {
			limit = max(f.at, min(limit, f.Skip[0].Start))
		}
		f.copyOrdinary(limit)
		if f.at < len(source) && (f.at == limit || !f.foldChineseMark()) {
			f.foldOne()
		}
	}
	v.Text = string(v.buffer)
}

// folder builds a View.
type folder struct {
	*View
	Options
	at int
}

// asciiForms gives what each byte that needs no closer look folds to, and 0 for the rest.
type asciiForms [256]byte

func newASCIIForms(fold func(rune) rune) *asciiForms {
	var forms asciiForms
	for c := ' '; c <= '~'; c++ {
		forms[c] = byte(fold(c))
	}
	forms['\\'], forms['*'], forms['-'], forms['\n'] = 0, 0, 0, ' '
	return &forms
}

var lowerForms, keptForms = newASCIIForms(unicode.ToLower), newASCIIForms(func(r rune) rune { return r })

// copyOrdinary is the fast path: it copies the characters that keep their length.
func (f *folder) copyOrdinary(limit int) {
	forms := lowerForms
	if f.KeepCase {
		forms = keptForms
	}
	for n := 1; n > 0 && f.at < limit; f.at += n {
		rest, end := f.source[f.at:limit], len(f.buffer)
		room := slices.Grow(f.buffer, len(rest))[:end+len(rest)]
		if rest[0] >= utf8.RuneSelf {
			n = copy(room[end:], rest[:variants().pastSimplified(rest, 0)])
		} else {
			n = forms.copy(room[end:], rest, f.Tight)
		}
		f.buffer = room[:end+n]
	}
}

// copy folds the ordinary bytes with which s starts into out, and counts them.
// Unless the text is to be tight, it takes a lone space between two of them too.
func (forms *asciiForms) copy(out []byte, s string, tight bool) int {
	// One test finds two spaces in a row, where a test for each space would often be mispredicted.
	const twoSpaces = ' '<<8 | ' '
	n, lastTwo := 0, uint16(' ')
	for out = out[:len(s)]; n < len(s); n++ {
		c := forms[s[n]]
		if lastTwo = lastTwo<<8 | uint16(c); c == 0 || lastTwo == twoSpaces || tight && c == ' ' {
			break
		}
		out[n] = c
	}
	if n > 0 && out[n-1] == ' ' {
		n--
	}
	return n
}

// foldChineseMark is the fast path for the marks that part Chinese clauses. It reports whether one stood at the current place.
func (f *folder) foldChineseMark() bool {
	const size = len("，")
	switch mark := f.source[f.at:min(f.at+size, len(f.source))]; {
	case mark == "。" || mark == "、":
		f.replace(f.at+size, mark)
	case mark == "，" && !f.KeepWidth:
		f.replace(f.at+size, ",")
	default:
		return false
	}
	return true
}

// foldOne folds whatever stands at the current place.
func (f *folder) foldOne() {
	if end, spaced := f.gapEnd(f.at); end > f.at {
		if spaced && f.keepsSpace(end) {
			f.replace(end, " ")
		} else {
			f.replace(end, "")
		}
		return
	}
	rest := f.source[f.at:]
	r, size := utf8.DecodeRuneInString(rest)
	switch {
	case r == '\\' && len(rest) > 1 && strings.IndexByte("\\`*_{}[]()#+-.!|<>~$\"'&", rest[1]) >= 0:
		f.replace(f.at+2, rest[1:2])
	case r == '*':
		// Two stars are Markdown's bold; one multiplies and three are a redaction.
		stars := rest[:len(rest)-len(strings.TrimLeft(rest, "*"))]
		if len(stars) == 2 {
			f.replace(f.at+2, "")
		} else {
			f.replace(f.at+len(stars), stars)
		}
	case r == '-' || r == '‐' || r == pdfHyphen:
		f.foldHyphen(f.at + size)
	default:
		f.replace(f.at+size, f.foldCharacter(r, rest[:size]))
	}
}

func (f *folder) foldCharacter(r rune, source string) string {
	form := source
	switch {
	case (r == '²' || r == '³') && len(f.buffer) > 0 && f.buffer[len(f.buffer)-1]|0x20 == 'm':
		return string('2' + r - '²')
	case r >= utf8.RuneSelf && !f.KeepWidth && (!IsHan(r) || r > lastIdeograph):
		form = plainForm(r, source)
		r, _ = utf8.DecodeRuneInString(form)
	}
	if firstRadical <= r && r <= lastIdeograph {
		table := variants()
		if folded := table.folded[r-firstRadical]; folded != 0 {
			f.Traditional = f.Traditional || table.traditional[r-firstRadical]
			return string(rune(folded)) + form[3:]
		}
		return form
	}
	if f.KeepCase || r == utf8.RuneError {
		return form
	}
	return strings.ToLower(form)
}

// replace consumes the source up to end and writes folded in its place.
func (f *folder) replace(end int, folded string) {
	start := len(f.buffer)
	f.buffer = append(f.buffer, folded...)
	if end-f.at != len(folded) || len(folded) > 1 && utf8.RuneCountInString(folded) > 1 && folded != f.source[f.at:end] {
		f.edits = append(f.edits, edit{Span{start, len(f.buffer)}, Span{f.at, end}})
	}
	f.at = end
	for len(f.Skip) > 0 && f.Skip[0].End <= end {
		f.Skip = f.Skip[1:]
	}
}

// gapEnd returns the end of the white space, invisible characters and skipped
// spans that start at i, and whether they part the words around them.
func (f *folder) gapEnd(i int) (end int, spaced bool) {
	skip := f.Skip
	softHyphen, wrapped := false, false
	for i < len(f.source) {
		if len(skip) > 0 && skip[0].Start <= i {
			i, skip, spaced = min(max(i, skip[0].End), len(f.source)), skip[1:], true
			continue
		}
		r, size := utf8.DecodeRuneInString(f.source[i:])
		switch {
		case r > 0x3000 && r != 0xFEFF:
			return i, spaced && (!softHyphen || !wrapped)
		case unicode.IsSpace(r):
			spaced, wrapped = true, wrapped || r == '\n' || r == '\r'
		case r == '\\' && strings.HasPrefix(f.source[i+1:], "\n"): // Markdown's hard line break
		case isInvisible(r):
			softHyphen = softHyphen || r == 0xAD && !spaced
		default:
			return i, spaced && (!softHyphen || !wrapped)
		}
		i += size
	}
	return i, spaced
}

// keepsSpace reports whether a gap that ends at next is a space in the view.
func (f *folder) keepsSpace(next int) bool {
	if len(f.buffer) == 0 || next == len(f.source) || f.buffer[len(f.buffer)-1] == ' ' {
		return false
	}
	before, _ := utf8.DecodeLastRune(f.buffer)
	after, size := utf8.DecodeRuneInString(f.source[next:])
	if takesNoSpace(before) || takesNoSpace(after) {
		return false
	}
	if f.Tight {
		return IsAlphanumeric(f.buffer[len(f.buffer)-1]) && IsAlphanumeric(plainForm(after, f.source[next:next+size])[0])
	}
	return true
}

// pdfHyphen is how PDFium reports a hyphen at the end of a line.
const pdfHyphen = '\x02'

// foldHyphen folds the hyphen that ends at end. At the end of a line it joins
// the two halves of a word, and stays in "forty-five", "thirty-day" and "A-60".
func (f *folder) foldHyphen(end int) {
	next, _ := f.gapEnd(end)
	atLineEnd := f.source[f.at] == pdfHyphen || strings.ContainsAny(f.source[end:next], "\r\n\f")
	if !atLineEnd || len(f.buffer) == 0 || !IsAlphanumeric(f.buffer[len(f.buffer)-1]) ||
		next == len(f.source) || !IsAlphanumeric(f.source[next]) {
		f.replace(end, "-")
		return
	}
	const longestNumberWord = len("seventeenth")
	before := strings.ToLower(trailingWord(string(f.buffer[max(0, len(f.buffer)-longestNumberWord-1):])))
	after := strings.ToLower(leadingWord(f.source[next:]))
	_, isNumber := numberWords()[before]
	_, joinsToNumber := numberWords()[before+after]
	if before == "" || after == "" || isNumber && !joinsToNumber {
		f.replace(next, "-")
	} else {
		f.replace(next, "")
	}
}

func leadingWord(s string) string {
	i := 0
	for i < len(s) && IsLetter(s[i]) {
		i++
	}
	return s[:i]
}

func trailingWord(s string) string {
	i := len(s)
	for i > 0 && IsLetter(s[i-1]) {
		i--
	}
	return s[i:]
}
