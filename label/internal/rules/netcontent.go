package rules

import (
	"math"
	"slices"
	"strings"

	"github.com/proviso/proviso/label/internal/dict"
	"github.com/proviso/proviso/label/internal/scan"
)

func (p *pass) netContentPattern() {
	var malformed []*scan.Heading
	elsewhere := false
	for h := range p.Of(dict.NetContent) {
		if p.HasPlainQuantity(h) || p.terms.WeighedValue.In(p.Key(h.Value)) {
			elsewhere = true
		} else {
			malformed = append(malformed, h)
		}
	}
	if len(malformed) == 0 {
		return
	}
	elsewhere = elsewhere || !p.unheadedNetContent().Empty()
	for _, h := range malformed {
		if !elsewhere || !p.leavesOpen(h.Value) {
			p.report(p.FieldSpan(h))
		}
	}
}

func (p *pass) netContentHeading() {
	if p.terms.NetContentName.In(p.Keyed) {
		return
	}
	for h := range p.Of(dict.NetContent) {
		p.report(p.FieldSpan(h))
		return
	}
	if found := p.unheadedNetContent(); !found.Empty() {
		p.report(found)
	}
}

func (p *pass) netContentUnit() {
	for h := range p.Of(dict.NetContent) {
		switch quantity, ok := p.FirstQuantity(h.Value); {
		case !ok || quantity.Unit == nil:
		case quantity.Unit.Below > 0 && quantity.Value >= quantity.Unit.Below:
			p.report(quantity.Span, figure(quantity.Value), p.language.Pick("not below", "不小于"), figure(quantity.Unit.Below))
		case quantity.Value < quantity.Unit.From:
			p.report(quantity.Span, figure(quantity.Value), p.language.Pick("below", "小于"), figure(quantity.Unit.From))
		}
	}
}

// contents is what a net content or a pack size says in figures.
type contents struct {
	field  scan.Span
	totals []scan.Quantity
	packs  []scan.Multipack
	// mixed is true for a sum or an assortment, whose arithmetic is not checked.
	mixed bool
}

func (p *pass) contentsOf(field, value scan.Span) contents {
	c := contents{field: field, packs: p.Multipacks(value)}
	if c.mixed = len(c.packs) > 1 || strings.Contains(p.Key(value), "+"); c.mixed {
		return c
	}
	for quantity := range p.Quantities(value) {
		inPack := len(c.packs) == 1 && c.packs[0].Overlaps(quantity.Span)
		if quantity.Unit != nil && !inPack {
			c.totals = append(c.totals, quantity)
		}
	}
	c.mixed = len(c.totals) > 1
	return c
}

// netContentTotal compares a total with the multipack in its own value, or else in another.
func (p *pass) netContentTotal() {
	hasPack := p.Any(dict.NetContent|dict.PackSize, func(value scan.Span) bool { return len(p.Multipacks(value)) > 0 })
	if !hasPack {
		return
	}
	var all []contents
	for h := range p.Of(dict.NetContent | dict.PackSize) {
		all = append(all, p.contentsOf(p.FieldSpan(h), h.Value))
	}
	if line, ok := p.BareQuantity(); ok && !p.Fields.Has(dict.NetContent) {
		all = append(all, p.contentsOf(line, line))
	}
	var packs []scan.Multipack
	for _, c := range all {
		packs = append(packs, c.packs...)
	}
	onePack := !slices.ContainsFunc(all, func(c contents) bool { return c.mixed }) &&
		!slices.ContainsFunc(packs, func(pack scan.Multipack) bool { return packTotal(pack) != packTotal(packs[0]) })
	for _, c := range all {
		switch {
		case c.mixed || len(c.totals) == 0:
		case len(c.packs) == 1:
			p.compareTotal(c, c.packs[0])
		case onePack && len(packs) > 0:
			p.compareTotal(c, packs[0])
		}
	}
}

func packTotal(pack scan.Multipack) float64 { return pack.Size.Base() * pack.Count }

func (p *pass) compareTotal(c contents, pack scan.Multipack) {
	total := c.totals[0]
	allowed := total.Base() * p.Dict.Thresholds.TotalPercent / 100
	if total.Unit.Measures == pack.Size.Unit.Measures && exceeds(math.Abs(packTotal(pack)-total.Base()), allowed) {
		p.report(c.field, pack.Of(p.Cased), figure(packTotal(pack)/total.Unit.Size)+strings.TrimLeft(total.Of(p.Cased), "0123456789., "), total.Of(p.Cased))
	}
}
