package cite

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/proviso/proviso/internal/text"
)

const (
	roman    = `[ivx]{1,5}(?:-\d)?`
	chinese  = `[零〇一二三四五六七八九十百]+`
	division = `(` + roman + `|\d\d?(?:-\d)?|` + chinese + `)`
	number   = `(\d+(?:-\d+|[a-z]\b)?(?:[./]\d+)*(?:\([a-z0-9]{1,4}\))*)`
)

func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// The forms of a reference in a question. Each has its figures in its groups.
var (
	slashed    = pattern(`(?:\b(?:regulation|reg\.?|annex|chapter) ?|附则)?\b(` + roman + `)(?: ?/ ?| )(?:regulation ?|reg\.? ?|r)?` + number + `(?:条)?`)
	divisions  = pattern(`\b(?:annex|chapter|ch\.?) ?(` + roman + `|\d\d?(?:-\d)?)\b|(?:附则|附录|附件)` + division + `|第` + division + `章|\b(` + roman + `)章|\b([ivx]+-\d)\b`)
	regulation = pattern(`\b(?:regulation|reg\.?|rule) ?` + number + `|规则` + number)
	article    = pattern(`\b(?:article|art\.) ?(` + roman + `\b|\d+(?:\.\d+)*(?:\([a-z0-9]{1,4}\))*)`)
	tiao       = pattern(`第(\d+(?:-\d+|[a-z])?(?:\.\d+)*|` + chinese + `)条`)
	paragraph  = pattern(`\b(?:paragraph|para\.?) ?(\d+(?:\.\d+)*)|第(\d+(?:\.\d+)*)[款段]`)
	table      = pattern(`(?:\btable ?|表)(\d+(?:[.-]\d+)*)`)
)

// Reference is what a question cites.
type Reference struct {
	// Division is a chapter or annex that is named, with or without a provision in it.
	Division string
	// Places are the readings of the provision that is named, if one is.
	Places []Place
	// Spans are the words of the reference.
	Spans []text.Span
}

// Read finds the reference in a folded question: "II-1/3-6", "Annex VI regulation 14", 附则VI第14条, "table 9.7".
func Read(folded string) (r Reference) {
	if !strings.ContainsAny(folded, "0123456789章条则") && !strings.Contains(folded, "annex") && !strings.Contains(folded, "chapter") && !strings.Contains(folded, "article") {
		return r
	}
	take := func(p func() *regexp.Regexp) string {
		groups := r.take(p(), folded)
		return cmp.Or(groups...)
	}
	var provision string
	kinds := []Kind{Regulation}
	if m := slashed().FindStringIndex(folded); m != nil && citesWithoutSlash(folded, m) {
		groups := r.take(slashed(), folded)
		r.Division, provision = Division(groups[0]), groups[1]
	} else if r.Division, provision = Division(take(divisions)), take(regulation); provision == "" {
		if provision, kinds = take(article), []Kind{Article}; provision == "" {
			provision, kinds = take(tiao), []Kind{Regulation, Article}
		}
	}
	if n := take(table); n != "" {
		r.Places = []Place{{Table, r.Division, Number(n)}}
	} else if provision != "" {
		provision += "." + take(paragraph)
		for _, kind := range kinds {
			r.Places = append(r.Places, Place{kind, r.Division, Number(provision)})
		}
	}
	return r
}

// citesWithoutSlash tells "SOLAS III 20" from "Tier III 2016" and "Annex I 15 ppm".
func citesWithoutSlash(folded string, match []int) bool {
	words := folded[match[0]:match[1]]
	return strings.Contains(words, "/") || strings.Contains(words, "reg") ||
		strings.HasSuffix(folded[:match[0]], "solas ") && !strings.HasPrefix(words, "chapter")
}

func (r *Reference) take(p *regexp.Regexp, folded string) (groups []string) {
	m := p.FindStringSubmatchIndex(folded)
	if m == nil {
		return nil
	}
	r.Spans = append(r.Spans, text.Span{Start: m[0], End: m[1]})
	for pair := range slices.Chunk(m[2:], 2) {
		if pair[0] >= 0 {
			groups = append(groups, folded[pair[0]:pair[1]])
		}
	}
	return groups
}

// Link is a provision's reference to another.
type Link struct {
	// Text is the reference as a reader would look it up: "regulation II-1/54".
	Text   string `json:"text"`
	Anchor string `json:"anchor"`
}

var (
	linkOpening = pattern(`^(regulation|paragraph|table|article)s? `)
	linkItem    = pattern(`^(?:(` + roman + `)/)?(?:` + number + `|((?:\(\w{1,4}\))+))(,? and |,? or |, | to )?`)
	linkOwner   = pattern(`^ ?of (?:(?:annex|chapter) (` + roman + `)\b|(?:regulation|article) (\d+)|(this|the present)|(\w))`)
	linkChinese = pattern(`本(?:法|条例|规定|办法|规则|章|附则)(第(?:\d+|` + chinese + `)条)`)
)

// Links finds the references in the text of the provision at a place.
func Links(source string, at Place) (links []Link) {
	folded := text.Key(source)
	for _, keyword := range []string{"table", "regulation", "article", "paragraph"} {
		for rest := folded; ; {
			i := strings.Index(rest, keyword)
			if i < 0 {
				break
			}
			if m := linkOpening().FindString(rest[i:min(len(rest), i+12)]); m != "" && (i == 0 || !text.IsLetter(rest[i-1])) {
				links = append(links, listed(keyword, rest[i+len(m):min(len(rest), i+160)], at)...)
			}
			rest = rest[i+len(keyword):]
		}
	}
	if strings.Contains(folded, "条") {
		for _, m := range linkChinese().FindAllStringSubmatch(folded, -1) {
			links = append(links, Link{m[1], Place{at.Kind, at.Division, Number(m[1])}.Anchor()})
		}
	}
	return links
}

// listed reads the numbers after a keyword: "9.7 and 9.8", "14.7 of this Annex".
func listed(keyword, rest string, at Place) (links []Link) {
	var items [][]string
	for more := true; more; {
		m := linkItem().FindStringSubmatch(rest)
		if m == nil {
			break
		}
		items, rest, more = append(items, m), rest[len(m[0]):], m[4] != ""
	}
	own, _, _ := strings.Cut(at.Number, ".")
	if m := linkOwner().FindStringSubmatch(rest); m != nil {
		if m[4] != "" { // "of the Code" is another instrument.
			return nil
		}
		at.Division, own = cmp.Or(Division(m[1]), at.Division), cmp.Or(m[2], own)
	}
	for _, m := range items {
		place := Place{Regulation, cmp.Or(Division(m[1]), at.Division), Number(m[2] + m[3])}
		switch keyword {
		case "table":
			place.Kind = Table
		case "article":
			place.Kind, place.Division = Article, ""
		case "paragraph":
			place.Kind, place.Number = at.Kind, own+"."+place.Number
		}
		printed := strings.TrimSuffix(m[0], m[4])
		links = append(links, Link{keyword + " " + strings.ToUpper(m[1]) + printed[len(m[1]):], place.Anchor()})
	}
	return links
}
