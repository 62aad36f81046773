package draft

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/proviso/proviso/internal/text"
)

// figure is a number or a fire rating in a text.
type figure struct {
	// value is "a-60", "9.2.4", or a plain number whichever way it was spelt.
	value string
	// unit is its unit, if that is one of units.
	unit string
	// reference is true if it numbers a provision, table or category.
	reference bool
	// claim is false for a word that may be no number, such as "one" or the 十 of 十分.
	claim bool
}

// statedBy reports whether a figure of a passage supports f. One in a table has no unit beside it.
func (f figure) statedBy(other figure) bool {
	return f.value == other.value && (f.unit == other.unit || f.unit == "" || other.unit == "" && !other.reference)
}

// numbers reports whether the reference f is other or a part of it, as "2.4" is of "9.2.4",
// or other with its regulation in front.
func (f figure) numbers(other figure) bool {
	_, paragraph, _ := strings.Cut(f.value, ".")
	return strings.Contains("."+other.value+".", "."+f.value+".") || other.value == paragraph
}

var units = sync.OnceValue(func() *text.Lexicon[string] {
	lexicon := new(text.Lexicon[string])
	for _, names := range []string{
		"s sec second seconds 秒", "min minute minutes 分钟", "h hour hours 小时 个小时", "day days 天", "week weeks 周 星期",
		"month months 个月", "year years", "mm millimetres millimeters 毫米", "cm centimetres 厘米", "m metre metres meter meters 米",
		"miles nautical nm 海里", "% percent", "kg kilograms 千克 公斤", "ppm",
	} {
		for name := range strings.FieldsSeq(names) {
			lexicon.Add(name, names)
		}
	}
	return lexicon
})

var (
	digitsPattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(?:[ab]-\d+|\d{1,3}(?:,\d{3})+(?:\.\d+)?\b|\d+(?:\.\d+)*)`)
	})
	// referencePattern matches the end of what stands before a reference.
	referencePattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?:\b(?:tables?|regulations?|reg\.|paragraphs?|articles?|chapter|annex|section|category|row|column|passage|note) ?\(?|[ivx\d][/-]|[第表\[§]|附则|类别?\(|条文)$`)
	})
)

// figures returns the figures of folded text.
func figures(folded string) (all []figure) {
	for i := 0; i < len(folded); {
		f, size := figureAt(folded, i)
		if size == 0 {
			for _, size = utf8.DecodeRuneInString(folded[i:]); text.IsLetter(folded[i]) && i+size < len(folded) && text.IsLetter(folded[i+size]); {
				size++
			}
		} else {
			all = append(all, f)
		}
		i += size
	}
	return all
}

func figureAt(folded string, i int) (f figure, size int) {
	rest := folded[i:]
	if digits := digitsPattern().FindString(rest[:min(len(rest), 40)]); digits != "" {
		f, size = figure{value: strings.ReplaceAll(digits, ",", ""), claim: true}, len(digits)
	} else if n, ok := text.ReadNumber(rest); ok {
		next, _ := utf8.DecodeRuneInString(rest[n.Len:])
		counts := text.IsLetter(rest[0]) || slices.Contains([]rune("个台只套件艘具名人米天日年月小分秒海倍次吨条张根盏"), next)
		f, size = figure{value: strconv.FormatFloat(n.Value, 'f', -1, 64), claim: counts && n.Value > 1 && !n.Ordinal && !strings.HasPrefix(rest, "十分")}, n.Len
	} else {
		return f, 0
	}
	if unit, ok := units().At(folded, i+size+len(rest[size:])-len(strings.TrimPrefix(rest[size:], " "))); ok {
		f.unit, f.claim = unit.Value, true
	}
	inBrackets := strings.HasSuffix(folded[:i], "(") && strings.HasPrefix(rest[size:], ")")
	f.reference = f.unit == "" && (inBrackets || strings.Count(f.value, ".") > 1 || referencePattern().MatchString(folded[max(0, i-14):i]))
	if n, err := strconv.ParseFloat(f.value, 64); err == nil && !f.reference {
		f.value = strconv.FormatFloat(n, 'f', -1, 64)
	}
	return f, size
}

// ReadsRating reports whether a draft states a fire rating that it took from a
// table. A row holds many ratings, so quoting one does not show that the right cell was read.
func (t *Task) ReadsRating(d *Draft) bool {
	var prose []figure
	for _, q := range d.Quotations {
		if len(t.Passages[q.Passage-1].Tables) == 0 {
			prose = append(prose, figures(text.Key(q.Text))...)
		}
	}
	return slices.ContainsFunc(figures(text.Key(d.Answer)), func(f figure) bool {
		return text.IsLetter(f.value[0]) && !slices.ContainsFunc(prose, f.statedBy)
	})
}
