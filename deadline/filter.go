package deadline

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/invalid"
)

func (f Filter) validate() error {
	for _, level := range f.Strictness {
		if level != HardBar && level != SoftBar && level != Advisory {
			return invalid.Field("filter.strictness", "%q is not a level: use hard_bar, soft_bar or advisory", string(level))
		}
	}
	isBlank := func(s string) bool { return text.Key(s) == "" }
	if slices.ContainsFunc(f.Clauses, isBlank) {
		return invalid.Field("filter.clauses", "a clause number is empty")
	}
	if slices.ContainsFunc(f.Parties, isBlank) {
		return invalid.Field("filter.parties", "a party is empty")
	}
	return nil
}

// apply removes the bars and other limits that the filter does not keep. Other
// limits count as hard, and one with no party is kept if its sentence names the party.
func (f Filter) apply(r *Result) (hidden int) {
	before := len(r.TimeBars) + len(r.OtherLimits)
	if len(f.Clauses)+len(f.Parties)+len(f.Strictness) > 0 {
		r.TimeBars = slices.DeleteFunc(r.TimeBars, func(bar Bar) bool {
			inClause := f.keepsClause(r.ClauseID) || f.keepsClause(bar.Clause) || bar.Cell != nil && f.keepsClause(bar.Cell.Clause)
			return !inClause || !f.keepsParty(bar.Party) || !f.keepsLevel(bar.Strictness)
		})
		r.OtherLimits = slices.DeleteFunc(r.OtherLimits, func(limit OtherLimit) bool {
			inClause := f.keepsClause(r.ClauseID) || f.keepsClause(limit.Clause)
			return !inClause || !f.keepsParty(cmp.Or(limit.Party, limit.Text)) || !f.keepsLevel(HardBar)
		})
	}
	r.count()
	return before - len(r.TimeBars) - len(r.OtherLimits)
}

// keepsClause reports whether a clause is one that the filter names, or lies within one.
func (f Filter) keepsClause(id string) bool {
	if len(f.Clauses) == 0 {
		return true
	}
	have := clauseDigits(id)
	return slices.ContainsFunc(f.Clauses, func(wanted string) bool {
		rest, ok := strings.CutPrefix(have, clauseDigits(wanted))
		return ok && (rest == "" || rest[0] == '.')
	})
}

// clauseDigits writes a clause's number in one form, however it is cited:
// "Article 20.1(a)", "20.1 (A)" and 第二十条 become "20.1.a", "20.1.a" and "20".
func clauseDigits(id string) string {
	var parts []string
	for rest := text.Key(id); rest != ""; {
		size := 1
		switch c := rest[0]; {
		case text.IsDigit(c):
			size = len(rest) - len(strings.TrimLeft(rest, "0123456789"))
			parts = append(parts, rest[:size])
		case text.IsLetter(c):
			size = len(rest) - len(strings.TrimLeft(rest, "abcdefghijklmnopqrstuvwxyz"))
			if word := rest[:size]; !slices.Contains([]string{"article", "section", "clause", "sub", "paragraph"}, word) {
				parts = append(parts, word)
			}
		default:
			if number, ok := text.ReadNumber(rest); ok {
				parts, size = append(parts, strconv.Itoa(int(number.Value))), number.Len
			}
		}
		rest = rest[size:]
	}
	return cmp.Or(strings.Join(parts, "."), text.Key(id))
}

var (
	// anyParty matches "either party", 双方 and the like, whose bars bind whichever party is asked for.
	anyParty = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\bpart(y|ies)\b|[一双各对]方|当事人`) })
	// letteredParty matches "Party A", which is a name.
	letteredParty = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\bparty [a-d]\b`) })
)

// keepsParty reports whether a party is one that the filter names.
func (f Filter) keepsParty(party string) bool {
	if len(f.Parties) == 0 {
		return true
	}
	have := text.Key(party)
	return bindsAll(have) || slices.ContainsFunc(f.Parties, func(wanted string) bool {
		return namesParty(have, strings.TrimPrefix(text.Key(wanted), "the "))
	})
}

// namesParty reports whether a name starts a word of a folded text. "Contractor" is not in "Subcontractor".
func namesParty(folded, name string) bool {
	for from := 0; ; from++ {
		at := strings.Index(folded[from:], name)
		if at < 0 {
			return false
		}
		if from += at; from == 0 || !text.IsLetter(folded[from-1]) || !text.IsLetter(name[0]) {
			return true
		}
	}
}

func bindsAll(party string) bool {
	return anyParty().MatchString(letteredParty().ReplaceAllString(party, ""))
}

func (f Filter) keepsLevel(level Strictness) bool {
	return len(f.Strictness) == 0 || slices.Contains(f.Strictness, level)
}
