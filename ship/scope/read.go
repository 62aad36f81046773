package scope

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/proviso/proviso/internal/text"
)

// longestOpening bounds how far into a paragraph its ships are looked for.
const longestOpening = 500

// Opening returns the start of a paragraph up to its verb, where a lead-in names
// its ships: "In tankers of 20,000 tonnes deadweight and upwards, the deck". It
// returns "" for a definition and leaves out an opening aside.
func Opening(paragraph string) string {
	end := min(len(paragraph), longestOpening)
	for end < len(paragraph) && !utf8.RuneStart(paragraph[end]) {
		end--
	}
	view := text.Fold(paragraph[:end])
	opening := text.Span{End: len(view.Text)}
	if stop := strings.IndexAny(view.Text, ":;|。"); stop >= 0 {
		opening.End = stop
	}
	for _, m := range load().words.FindAll(view.Text[:opening.End]) {
		switch m.Value.role {
		case definer:
			return ""
		case verb:
			return view.Quote(text.Span{Start: min(opening.Start, m.Start), End: m.Start})
		case aside:
			if m.Start <= opening.Start+1 {
				opening.Start = m.End + asideEnd(view.Text[m.End:opening.End])
			}
		}
	}
	return view.Quote(opening)
}

// asideEnd returns the offset after the first comma that is not in a list of numbers.
func asideEnd(s string) int {
	for i := range len(s) - 2 {
		if s[i] == ',' && s[i+1] == ' ' && text.IsLetter(s[i+2]) && !strings.HasPrefix(s[i+2:], "and ") {
			return i + 2
		}
	}
	return len(s)
}

// Read returns the ships that a heading or an opening names.
func Read(words string) Scope {
	r := newReader(text.Key(words), false)
	r.read()
	return r.scope()
}

// Ship returns what a folded question says of its ship, and where it does.
func Ship(folded string) (Class, []text.Span) {
	r := newReader(folded, true)
	r.read()
	var stated Class
	for _, class := range append(r.classes, r.pending) {
		stated.narrow(class)
	}
	stated.dropAllTypes(r.vocabulary)
	stated.recent = slices.ContainsFunc(r.matches, func(m text.Match[*word]) bool { return m.Value.role == recent })
	for i, f := range r.Facets {
		if stated.sets[i] == 0 && f.Assume != "" {
			stated.sets[i], stated.likely[i] = f.set(f.Assume), true
		}
	}
	return stated, r.spans
}

type reader struct {
	*vocabulary
	folded  string
	matches []text.Match[*word]
	// question is true for the description of one ship, in which a bare figure counts.
	question bool
	// chinese puts qualifiers before their noun.
	chinese bool

	classes []Class
	// pending holds qualifiers that wait for their noun.
	pending Class
	spans   []text.Span
}

func newReader(folded string, question bool) *reader {
	v := load()
	return &reader{vocabulary: v, folded: folded, matches: v.words.FindAll(folded), question: question, chinese: strings.ContainsFunc(folded, text.IsHan)}
}

func (r *reader) read() {
	figures := r.figures()
	for i, m := range r.matches {
		for ; len(figures) > 0 && figures[0].Start < m.Start; figures = figures[1:] {
			r.qualify(figures[0].class, figures[0].Span)
		}
		for _, c := range m.Value.choices {
			r.choose(c, m.Span, r.negated(i))
		}
	}
	for _, f := range figures {
		r.qualify(f.class, f.Span)
	}
}

func (r *reader) choose(c choice, at text.Span, negated bool) {
	all := r.Facets[c.facet].all()
	if !r.question && !negated {
		c.values |= c.also
	}
	var class Class
	class.sets[c.facet], class.likely[c.facet] = c.values, c.likely
	if negated {
		class.sets[c.facet] = all &^ c.values
	}
	last := len(r.classes) - 1
	switch {
	case c.likely && (!r.question || negated), negated && c.values == all:
	case c.facet != shipType:
		r.qualify(class, text.Span{}) // An area or a tier is as much the subject of a question as its setting.
	case negated && last >= 0 && r.classes[last].sets[shipType]&^c.values != 0:
		r.classes[last].sets[shipType] &^= c.values
		r.spans = append(r.spans, at)
	case c.values == all && last >= 0 && r.refersBack(at):
	default:
		class.narrow(r.pending)
		r.classes, r.pending = append(r.classes, class), Class{}
		r.spans = append(r.spans, at)
	}
}

// refersBack reports whether a plain "ship" is one already named, as in "the ship".
func (r *reader) refersBack(at text.Span) bool {
	before := r.folded[:at.Start]
	return strings.HasSuffix(before, "the ") || strings.HasSuffix(before, "such ") || strings.HasSuffix(before, "that ") || strings.HasSuffix(before, "的")
}

func (r *reader) qualify(class Class, at text.Span) {
	if r.chinese || len(r.classes) == 0 {
		r.pending.narrow(class)
	} else {
		r.classes[len(r.classes)-1].narrow(class)
	}
	if !at.Empty() {
		r.spans = append(r.spans, at)
	}
}

// negated reports whether an excluding word governs a match, perhaps across a
// list: "other than oil tankers and bulk carriers".
func (r *reader) negated(i int) bool {
	adjacent := func(a, b int) bool { return strings.TrimSpace(r.folded[r.matches[a].End:r.matches[b].Start]) == "" }
	facet, listed := r.matches[i].Value.choices[0].facet, false
	if i+1 < len(r.matches) && adjacent(i, i+1) {
		if role := r.matches[i+1].Value.role; role == notAfter || role == outside && facet != shipType {
			return true
		}
	}
	for j := i - 1; j >= 0 && adjacent(j, j+1); j-- {
		switch w := r.matches[j].Value; {
		case w.role == notBefore:
			return true
		case w.role == joiner:
			// A comma or preposition after a name ends the list: "except tankers, in cargo ships".
			listed = listed || slices.Contains([]string{"in", "on", "for", ","}, r.matches[j].Of(r.folded))
		case listed || len(w.choices) == 0 || w.choices[0].facet != facet:
			return false
		}
	}
	return false
}

// scope returns the classes read, with those that differ only in type made one.
func (r *reader) scope() Scope {
	if len(r.classes) == 0 {
		r.classes = []Class{{}}
	}
	r.classes[len(r.classes)-1].narrow(r.pending)
	var scope Scope
	for _, class := range r.classes {
		i := slices.IndexFunc(scope, func(other Class) bool {
			other.sets[shipType] = class.sets[shipType]
			return other == class
		})
		if i < 0 {
			scope = append(scope, class)
		} else {
			scope[i].sets[shipType] |= class.sets[shipType]
		}
	}
	for i := range scope {
		if scope[i].dropAllTypes(r.vocabulary); scope[i] == (Class{}) {
			return nil
		}
	}
	return scope
}

// dropAllTypes forgets a type that takes in passenger and cargo ships alike.
func (c *Class) dropAllTypes(v *vocabulary) {
	if ships := v.Facets[shipType].set("passenger cargo"); c.sets[shipType]&ships == ships {
		c.sets[shipType] = 0
	}
}
