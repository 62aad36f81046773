package scan

import (
	"slices"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/label/internal/dict"
	"github.com/proviso/proviso/label/internal/match"
)

// Heading is a keyword that introduces a field. Its span runs from any prefix to the colon.
type Heading struct {
	Span
	Keyword Span
	Fields  dict.Field
	Block   int
	// Value runs to the next heading or the end of the block, and First is its first line.
	Value, First Span
}

func (l *Label) findHeadings() {
	l.Headings, l.Fields = l.Headings[:0], 0
	l.keywords = l.Dict.Headings.AppendAll(l.keywords[:0], l.Keyed)
	var previous text.Match[dict.Field]
	for _, keyword := range l.keywords {
		if keyword.Start < l.lastHeading().End {
			continue
		}
		h, ok := l.heading(keyword, previous)
		// 产地 is the leftmost keyword of 生产地址, and must not hide 地址.
		for i := keyword.Start + 1; !ok && i < keyword.End; i++ {
			if inner, found := l.Dict.Headings.At(l.Keyed, i); found && inner.End > keyword.End {
				h, ok = l.heading(inner, previous)
			}
		}
		if previous = keyword; ok {
			h.Block = l.BlockAt(h.Start)
			l.Headings, l.Fields = append(l.Headings, h), l.Fields|h.Fields
		}
	}
}

func (l *Label) lastHeading() *Heading {
	if len(l.Headings) == 0 {
		return new(Heading)
	}
	return &l.Headings[len(l.Headings)-1]
}

// sign is how plainly what follows a keyword makes it a heading.
type sign uint8

const (
	noSign sign = iota
	standsApart
	valueFollows
	colonFollows
)

// heading reads a keyword as a heading: the longest reading that has the plainest sign.
func (l *Label) heading(keyword, previous text.Match[dict.Field]) (best Heading, ok bool) {
	const mostParts = 8
	h := Heading{Span: keyword.Span, Keyword: keyword.Span, Fields: keyword.Value}
	h.Start = l.prefixStart(h, previous)
	if !l.Matches(keyword.Span) || l.inCode(keyword.Span) ||
		slices.Contains(l.terms.NeverAfterChinese, l.Key(keyword.Span)) && l.chineseBefore(h.Start) && !l.opensPhrase(h) {
		return best, false
	}
	bestSign, least := standsApart, standsApart
	for range mostParts {
		if s := l.signAfter(h); s == colonFollows {
			return l.withColon(h), true
		} else if s >= max(bestSign, least) {
			best, bestSign, ok = h, s, true
		}
		end := h.End
		if h, least = l.extend(h); h.End == end {
			break
		}
	}
	return best, ok
}

// Matches reports whether a keyword found across white space counts under the dictionary's folding.
func (l *Label) Matches(keyword Span) bool {
	if l.Dict.Folding.Space {
		return true
	}
	for i := keyword.Start + 1; i < keyword.End; i++ {
		if l.Gaps[i] != match.None && l.Cased[i] != ' ' && l.Cased[i-1] != ' ' {
			return false
		}
	}
	return true
}

// prefixStart goes back over the words that belong to a keyword: 食品 in
// 食品生产许可证, and the party in 委托方地址.
func (l *Label) prefixStart(h Heading, previous text.Match[dict.Field]) int {
	const mostPrefixes = 4
	last := l.lastHeading()
	for range mostPrefixes {
		start := h.Start - l.terms.HeadingPrefix.Suffix(l.Keyed[:h.Start])
		if previous.End == h.Start && previous.Value.Has(dict.AnyParty) && h.Fields.Has(dict.Address|dict.Other) {
			start = previous.Start
		}
		joined := l.Gaps[h.Start] == match.None || l.Gaps[h.Start] == match.Blank && l.letterSpaced(h.Keyword)
		isPlace := start == last.End && last.Fields.Has(dict.Origin|dict.Place) && l.Follows(l.terms.HomeCountry, start)
		if start == h.Start || start < last.End || !joined || isPlace {
			break
		}
		h.Start = start
	}
	return h.Start
}

// opensPhrase reports whether a gap, punctuation or the block's edge stands before
// a heading. Where every character has a blank before it, a blank shows that only
// on a line that already lists fields.
func (l *Label) opensPhrase(h Heading) bool {
	before, _ := l.Before(h.Start)
	gap := l.Gaps[h.Start]
	if gap == match.Blank && text.IsHan(before) && l.letterSpaced(h.Keyword) {
		return len(l.Headings) > 0 && l.lineAt(l.lastHeading().End) == l.lineAt(h.Start)
	}
	return gap != match.None || !match.IsWord(before)
}

func isColon(r rune) bool { return r == ':' || r == '：' || r == '∶' }

func (l *Label) signAfter(h Heading) sign {
	after, _ := l.After(h.End)
	switch {
	case isColon(after) || after == ']':
		return colonFollows
	case l.Byte(h.Start-1) == '+':
		return noSign // 面饼+配料103克 is a sum.
	case l.valueStartsAt(h):
		return valueFollows
	case (l.Gaps[h.End] != match.None || !match.IsWord(after)) && l.opensPhrase(h):
		return standsApart
	}
	return noSign
}

// valueStartsAt reports whether a digit, a pointer, a table's first cell or a code follows h.
func (l *Label) valueStartsAt(h Heading) bool {
	i := l.SkipSpace(h.End)
	switch {
	case text.IsDigit(l.Byte(i)) || l.Follows(l.terms.Pointer, i):
		return true
	case h.Fields.Has(dict.Nutrition):
		return l.Follows(l.terms.TableHeader, i)
	case h.Fields.Has(dict.Standard | dict.License):
		return text.IsLetter(l.Byte(i)) && l.Gaps[i] < match.Break && l.opensPhrase(h)
	}
	return l.lostColons && l.ownValueAt(h, i)
}

// ownValueAt reports whether a value that only the field of h has starts at offset i.
func (l *Label) ownValueAt(h Heading, i int) bool {
	switch {
	case h.Fields.Has(dict.NetContent):
		return text.IsDigit(l.Byte(l.wordAt(l.terms.HedgeBefore, i)))
	case h.Fields.Has(dict.ShelfLife):
		_, ok := l.durationAt(i)
		return ok
	case h.Fields.Has(dict.AnyParty):
		return l.opensPhrase(h) && l.organisationFrom(i, l.LineEnd(h.Keyword.End-1))
	}
	return false
}

func (l *Label) withColon(h Heading) Heading {
	if l.Byte(h.End) == ']' {
		h.End++
		if l.Byte(h.Start-1) == '[' {
			h.Start--
		}
	}
	if r, next := l.After(h.End); isColon(r) {
		h.End = next
	}
	return h
}

// extend adds to h a suffix, a second field, a remark or a Latin gloss. It
// returns the least sign on which the longer reading stands.
func (l *Label) extend(h Heading) (Heading, sign) {
	if end := l.wordAt(l.terms.HeadingSuffix, h.End); end > h.End {
		h.End = end
		return h, standsApart
	}
	if second, ok := l.secondKeyword(h); ok {
		h.End, h.Fields = second.End, h.Fields|second.Value
		return h, standsApart
	}
	if end := l.companionEnd(h.End); end > h.End {
		h.End = end
		return h, valueFollows
	}
	if end := l.bracketEnd(h.End); end > h.End {
		// 保质期（12个月） has its value in the brackets.
		isValue := text.IsDigit(l.Byte(h.End+1)) || l.Follows(l.terms.Pointer, h.End+1)
		if h.End = end; isValue {
			return h, valueFollows
		}
		return h, standsApart
	}
	start := h.End
	if l.Byte(start) == '/' {
		start++
	}
	if end := l.glossEnd(start); end > start {
		h.End = end
	}
	if h.Fields.Has(dict.Standard | dict.License | dict.Lot) {
		return h, colonFollows // Their values start with letters.
	}
	return h, standsApart
}

// secondKeyword finds 保质期 in 生产日期及保质期, and NET WT in 净含量 NET WT.
func (l *Label) secondKeyword(h Heading) (text.Match[dict.Field], bool) {
	if joined := l.wordAt(l.terms.HeadingJoiner, h.End); joined > h.End {
		if second, ok := l.Dict.Headings.At(l.Keyed, joined); ok {
			return second, true
		}
		return l.Dict.Headings.At(l.Keyed, l.wordAt(l.terms.HeadingPrefix, joined))
	}
	second, ok := l.Dict.Headings.At(l.Keyed, h.End)
	return second, ok && second.Value == h.Fields && l.Gaps[h.End] < match.Break
}

// companionEnd returns the end of an unknown field that shares a heading, as in 生产日期及厂家代码见瓶盖, or i.
func (l *Label) companionEnd(i int) int {
	const longest = 8
	end := l.wordAt(l.terms.HeadingJoiner, i)
	for n := 0; end > i && l.chineseBefore(end) && n < longest && l.chineseAt(end); n++ {
		_, end = l.After(end)
		if next, _ := l.After(end); isColon(next) || l.Follows(l.terms.Pointer, end) {
			return end
		}
	}
	return i
}
