package passage

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/ship/scope"
)

var (
	// mention finds a sentence that says what a chapter or the like applies to.
	mention = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`this (annex|chapter|part|regulation)[^.;]{0,40}? appl(?:y|ies)\b|本(附则|章|条)[^。;例]{0,10}?适用`)
	})
	// statement is such a sentence that says nothing else. Its group is the ships.
	statement = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(?:the [a-z]+ (?:of|in|contained in) )?this [a-z]+ (?:shall )?(?:only )?appl(?:y|ies) (?:only )?to ([^:;]+)\.$|^本(?:附则|章|条)(?:的?规定)?仅?适用于([^:;。]+)。$`)
	})
	// proviso finds what may widen a statement.
	proviso = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\b(?:unless|except|including|also|regardless|irrespective|as well|and to|or to)\b|\. [a-z]|包括|以及|参照|除`)
	})
)

// carryApplications gives a chapter, part or regulation the ships of a sentence such
// as "This chapter applies to ships of 400 gross tonnage and above." A wrong condition
// would hide a provision, so it must be the only word on the matter, and unqualified.
func (o *outline) carryApplications() {
	mentions := map[int]int{}
	for i := range o.Clauses {
		body := o.body(i)
		if !strings.Contains(body, " appl") && !strings.Contains(body, "适用") {
			continue
		}
		folded := text.Key(body)
		for _, m := range mention().FindAllStringSubmatch(folded, -1) {
			subject := o.enclosing(i, m[1]+m[2])
			if subject < 0 || strings.HasSuffix(m[0], "not apply") || strings.HasSuffix(m[0], "不适用") {
				continue
			}
			mentions[subject]++
			o.nodes[subject].governs, o.nodes[subject].statedIn = "", i
			if s := statement().FindStringSubmatch(folded); s != nil && mentions[subject] == 1 && !proviso().MatchString(folded) {
				o.nodes[subject].governs = condition(s[1] + s[2])
			}
		}
	}
}

// enclosing returns the chapter or the like, of the kind that a word names, that a clause is in, or -1.
func (o *outline) enclosing(clause int, word string) int {
	for i := clause; i >= 0; i = o.Clauses[i].Parent {
		c := o.Clauses[i]
		number := strings.ToLower(c.Number)
		if c.Kind != document.Paragraph && (strings.HasPrefix(number, word) || strings.HasSuffix(number, word)) {
			return i
		}
	}
	return -1
}

// isGoverned reports whether a clause is bound by what is said of an ancestor. The
// statement itself is not, since it answers for the ships outside it too; nor is a
// clause that names such ships.
func (o *outline) isGoverned(clause int, ancestor node) bool {
	stated := scope.Read(ancestor.governs)
	return clause != ancestor.statedIn && !slices.ContainsFunc(o.Path(clause), func(i int) bool {
		return stated.Excludes(scope.Read(o.nodes[i].heading)) || stated.Excludes(scope.Read(o.nodes[i].opening))
	})
}
