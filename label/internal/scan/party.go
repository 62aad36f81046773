package scan

import (
	"strings"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/label/internal/dict"
	"github.com/proviso/proviso/label/internal/match"
)

// longestOrganisation is in bytes: 60 Chinese characters.
const longestOrganisation = 180

func inOrganisation(r rune) bool { return text.IsHan(r) || r == '(' || r == ')' }

// organisationBefore returns the start of the organisation that ends at offset
// end: a run of Chinese characters and brackets that ends in 公司, 厂 or 合作社.
func (l *Label) organisationBefore(end int) (start int, ok bool) {
	suffix := l.terms.Organisation.Suffix(l.Keyed[:end])
	if suffix == 0 || l.Precedes(l.terms.NotOrganisation, end) {
		return end, false
	}
	for start = end - suffix; end-start < longestOrganisation; {
		r, previous := l.Before(start)
		if !inOrganisation(r) {
			break
		}
		start = previous
	}
	return start, l.HasChinese(Span{Start: start, End: end - suffix}, 1)
}

// organisationFrom reports whether an organisation starts at offset start and ends by limit.
func (l *Label) organisationFrom(start, limit int) bool {
	for i := start; i < min(limit, start+longestOrganisation); {
		r, next := l.After(i)
		if !inOrganisation(r) {
			return false
		}
		i = next
		if _, ok := l.organisationBefore(i); ok && i-l.terms.Organisation.Suffix(l.Keyed[:i]) > start {
			return true
		}
	}
	return false
}

// IsOrganisation reports whether an organisation fills a line.
func (l *Label) IsOrganisation(line Span) bool {
	line = l.Trim(l.Inner(line))
	start, ok := l.organisationBefore(line.End)
	return ok && !line.Empty() && start <= line.Start && l.HeadingIn(line) == nil
}

// NamesMaker reports whether a maker is named without a heading: before 出品
// or its like, or on a line of its own.
func (l *Label) NamesMaker() bool {
	for suffix := range l.terms.Organisation.All(l.Keyed) {
		if _, ok := l.organisationBefore(suffix.End); ok && l.makingAt(suffix.End) {
			return true
		}
	}
	for line := range l.FreeLines() {
		if l.IsOrganisation(line.Span) {
			return true
		}
	}
	return false
}

// makingAt reports whether a verb of making stands at offset i, and not the 生产 of 生产日期.
func (l *Label) makingAt(i int) bool {
	start := l.wordAt(l.terms.MakingModifier, l.bracketEnd(i))
	verb := Span{Start: start, End: l.wordAt(l.terms.Making, start)}
	if verb.Empty() {
		return false
	}
	if _, opensKeyword := l.Dict.Headings.At(l.Keyed, start); opensKeyword {
		return false
	}
	if h := l.HeadingIn(verb); h != nil {
		return l.Gaps[start] == match.None && l.Gaps[h.Keyword.Start] != match.None
	}
	opensSentence := l.Gaps[start] >= match.Break && l.Gaps[verb.End] < match.Break && l.chineseAt(verb.End)
	return !opensSentence
}

// Entrustment is a sentence that names a principal: 受…公司委托, or …公司委托…公司.
type Entrustment struct {
	Span
	// NamesMaker is true if it names the other party too.
	NamesMaker bool
}

// Entrustment returns the first such sentence, or else the first that names both parties.
func (l *Label) Entrustment() (first Entrustment, ok bool) {
	for verb := range l.terms.EntrustVerb.All(l.Keyed) {
		sentence, found := l.entrustmentAt(verb)
		if found && sentence.NamesMaker {
			return sentence, true
		}
		if found && !ok {
			first, ok = sentence, true
		}
	}
	return first, ok
}

func (l *Label) entrustmentAt(verb Span) (Entrustment, bool) {
	end := verb.Start
	if l.Byte(end-1) == ')' {
		from := max(0, end-longestOrganisation)
		end = from + max(0, strings.LastIndexByte(l.Cased[from:end], '('))
	}
	start, ok := l.organisationBefore(end)
	if _, opensKeyword := l.Dict.Headings.At(l.Keyed, verb.Start); !ok || opensKeyword {
		return Entrustment{}, false
	}
	sentence := Entrustment{Span: Span{Start: max(start, l.Lines[l.lineAt(end-1)].Start), End: verb.End}}
	limit := len(l.Cased)
	if next := l.HeadingFrom(verb.End); next != nil {
		limit = next.Start
	}
	sentence.NamesMaker = l.organisationFrom(verb.End, limit)
	for passive := range l.terms.EntrustPassive.All(l.Keyed[start:end]) {
		at := start + passive.Start
		if _, isWording := l.Dict.Entrust.At(l.Keyed, at); !isWording && l.organisationFrom(start+passive.End, end) {
			_, named := l.organisationBefore(at)
			return Entrustment{Span{Start: at, End: verb.End}, sentence.NamesMaker || named}, true
		}
	}
	return sentence, sentence.NamesMaker
}

// EntrustWording returns the first strong phrase, if any, and the weak words.
// Those that are denied or are about testing are left out.
func (l *Label) EntrustWording() (strong Span, weak []Span) {
	deniedUpTo := -1
	for _, word := range l.Dict.Entrust.FindAll(l.Keyed) {
		if word.Value == dict.Unrelated || !l.Matches(word.Span) {
			continue
		}
		if word.Value == dict.Weak {
			word = l.strongerThan(word)
		}
		// One denial covers a list: 拒绝代工、贴牌.
		listed := deniedUpTo >= 0 && l.wordAt(l.terms.HeadingJoiner, deniedUpTo) >= word.Start && l.Gaps[word.Start] < match.Break
		switch {
		case listed || l.isDenied(word.Span):
			deniedUpTo = word.End
		case l.Follows(l.terms.Testing, word.End):
		case word.Value == dict.Strong:
			return word.Span, nil
		default:
			weak = append(weak, word.Span)
		}
	}
	return Span{}, weak
}

// isDenied is false for a heading after a value that ends in a denial, as in 添加剂：无 受托方：….
func (l *Label) isDenied(phrase Span) bool {
	return l.Precedes(l.terms.Denial, phrase.Start) && (l.Gaps[phrase.Start] == match.None || l.HeadingIn(phrase) == nil)
}

// strongerThan widens a weak word to a strong phrase that starts inside it, as 委托加工 does in 受委托加工.
func (l *Label) strongerThan(word text.Match[dict.Wording]) text.Match[dict.Wording] {
	for i := word.Start + 1; i < word.End; i++ {
		if inner, ok := l.Dict.Entrust.At(l.Keyed, i); ok && inner.Value == dict.Strong && inner.End > word.End {
			inner.Start = word.Start
			return inner
		}
	}
	return word
}

// ProducerContext counts the signs that a block is about the producer.
func (l *Label) ProducerContext(block int) int {
	span := l.Blocks[block]
	count := 0
	rest := []byte(l.Key(span))
	for h := l.HeadingIn(span); h != nil; h = l.HeadingIn(Span{Start: h.End, End: span.End}) {
		if h.Fields.Has(dict.Producer | dict.Repacker | dict.Address) {
			count++
			clear(rest[h.Start-span.Start : h.End-span.Start])
		}
	}
	for range l.terms.ProducerContext.All(string(rest)) {
		count++
	}
	return count
}

// Imported reports whether the food comes from outside mainland China and was not repacked there.
func (l *Label) Imported() bool {
	if l.Fields.Has(dict.Repacker) {
		return false
	}
	return l.Fields.Has(dict.Importer) || l.Any(dict.Origin|dict.Place, l.isForeign) || l.Any(dict.Origin, l.isNotHome)
}

// isForeign finds 丹麦 and 中国台湾.
func (l *Label) isForeign(place Span) bool {
	place = l.Inner(place)
	place.Start = min(place.End, l.wordAt(l.terms.HomeCountry, place.Start))
	return l.terms.ForeignPlace.Starts(l.Key(l.Inner(place)))
}

func (l *Label) isNotHome(country Span) bool {
	name := l.Key(l.Inner(country))
	return name != "" && !l.IsPointer(country) && !l.terms.HomeCountry.Starts(name) && !l.terms.HomeRegion.Starts(name)
}
