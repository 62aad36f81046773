package rules

import (
	"slices"

	"github.com/proviso/proviso/label/internal/dict"
	"github.com/proviso/proviso/label/internal/match"
	"github.com/proviso/proviso/label/internal/scan"
)

// facts are what several checks need to know.
type facts struct {
	imported bool

	made                                       scan.Date
	hasProductionDate, hasShelfLife, hasExpiry bool

	// principal is where the principal is named, or is empty.
	principal    scan.Span
	sentence     scan.Entrustment
	strongPhrase scan.Span
	weakWords    []scan.Span

	alcohol    float64
	hasAlcohol bool
}

func (p *pass) learn() {
	p.imported = p.Imported()
	p.made, p.hasProductionDate = p.ProductionDate()
	for h := range p.Of(dict.ShelfLife | dict.Expiry) {
		if p.GivesShelfLife(h) {
			_, dated := p.expiryDate(h)
			p.hasShelfLife, p.hasExpiry = true, p.hasExpiry || dated || h.Fields.Has(dict.Expiry)
		}
	}
	p.sentence, _ = p.Entrustment()
	p.principal = p.sentence.Span
	for h := range p.Of(dict.Principal) {
		if p.IsName(h.Value) {
			p.principal = p.FieldSpan(h)
			break
		}
	}
	if p.principal.Empty() {
		p.strongPhrase, p.weakWords = p.EntrustWording()
	}
	p.alcohol, p.hasAlcohol = p.Alcohol()
}

// expiryDate returns the date under a shelf-life or expiry heading. Under
// 生产日期及保质期 it is the second.
func (p *pass) expiryDate(h *scan.Heading) (scan.Date, bool) {
	skip := h.Fields.Has(dict.ProductionDate)
	for date := range p.Dates(h.Value) {
		if !skip {
			return date, true
		}
		skip = false
	}
	return scan.Date{}, false
}

func (p *pass) hasValue(value scan.Span) bool { return !p.IsBlank(value) }

// leavesOpen reports whether a value is blank or a pointer, which a good one elsewhere excuses.
func (p *pass) leavesOpen(value scan.Span) bool { return p.IsBlank(value) || p.IsPointer(value) }

func (p *pass) hasProductStandard() bool {
	return slices.ContainsFunc(p.Standards, func(code scan.Standard) bool { return !code.General })
}

func (p *pass) hasGoodLicense() bool {
	return slices.ContainsFunc(p.Licenses, func(token scan.License) bool { return token.WellFormed })
}

// named reports whether the food has a name that passes the test.
func (p *pass) named(test func(name string) bool) bool {
	for name := range p.Names() {
		if test(p.BareName(name)) {
			return true
		}
	}
	return false
}

// isStaple finds vinegar, salt, solid sugar and MSG.
func (p *pass) isStaple(name string) bool {
	return p.terms.StapleName.Ends(name) && !p.terms.NotStapleName.Ends(name)
}

func (p *pass) isStrongDrink() bool {
	return p.hasAlcohol && p.alcohol >= p.Dict.Thresholds.ShelfLifeAlcohol
}

func (p *pass) isWine() bool { return p.named(p.terms.Wine.Ends) }

// needsNoShelfLife follows GB 7718-2011 4.3.1 and GB 7718-2025 10.1.
func (p *pass) needsNoShelfLife() bool {
	return p.isStrongDrink() || p.named(func(name string) bool {
		return p.isStaple(name) || p.edition2025 && p.terms.Wine.Ends(name)
	})
}

// says reports whether one of the words stands within a span, and not after a denial.
func (p *pass) says(within scan.Span, words, denials match.Words) bool {
	for word := range words.All(p.Key(within)) {
		if !p.Precedes(denials, within.Start+word.Start) {
			return true
		}
	}
	return false
}

func (p *pass) ingredientsSay(words, denials match.Words) bool {
	for list := range p.IngredientLists() {
		if p.says(list, words, denials) {
			return true
		}
	}
	return false
}
