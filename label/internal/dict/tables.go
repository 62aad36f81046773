package dict

import (
	"cmp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/proviso/proviso/label/internal/match"
	"github.com/proviso/proviso/lang"
)

func (l *loader) readUnits() {
	anyCase := l.Folding
	anyCase.Case = true
	for _, item := range l.entry(false, "units").items() {
		item.allow("symbols", "names", "measures", "size", "from", "below")
		unit := &Unit{
			Symbols:  item.get("symbols").texts(),
			Measures: Measure(item.get("measures").oneOf(string(Mass), string(Volume), string(Energy))),
			Size:     item.get("size").number(),
			From:     item.get("from").number(),
			Below:    item.get("below").number(),
		}
		unit.Words = match.NewWords(slices.Concat(unit.Symbols, item.get("names").texts()), anyCase)
		if len(unit.Words) == 0 || unit.Size == 0 || unit.Measures == "" {
			item.fail("a unit needs symbols or names, measures and a size")
		}
		l.Units = append(l.Units, unit)
	}
}

func (l *loader) readNutrients() {
	for _, item := range l.entry(false, "nutrients").items() {
		item.allow("id", "names", "unit", "required_from", "step", "zero_limit", "nrv", "nrv_2025", "kj_per_unit")
		names := item.get("names").texts()
		if len(names) == 0 {
			item.fail("a nutrient needs names")
			continue
		}
		nutrient := &Nutrient{
			ID:           item.get("id").text(),
			Name:         names[0],
			Unit:         l.unit(item.get("unit")),
			RequiredFrom: item.get("required_from").oneOf("2011", "2025"),
			Step:         item.get("step").number(),
			ZeroLimit:    item.get("zero_limit").number(),
			NRV:          item.get("nrv").number(),
			KJPerUnit:    item.get("kj_per_unit").number(),
		}
		nutrient.NRV2025 = nutrient.NRV
		if changed := item.get("nrv_2025"); changed.exists() {
			nutrient.NRV2025 = changed.number()
		}
		for _, name := range match.NewWords(names, l.Folding) {
			l.Rows.AddFolded(name, nutrient)
		}
		l.Nutrients = append(l.Nutrients, nutrient)
	}
}

func (l *loader) unit(name node) *Unit {
	key := match.Lower(l.Folding.Key(name.text()))
	for _, unit := range l.Units {
		if slices.Contains(unit.Words, key) {
			return unit
		}
	}
	name.fail("%q is not among the units", key)
	return nil
}

// customs reads required_fields or flagged_wording. Taken lists the built-in risk types.
func (l *loader) customs(section string, taken []string) []Custom {
	required := section == "required_fields"
	var customs []Custom
	items := l.file.get(section).items()
	if len(items) > mostEntries {
		l.file.get(section).fail("has more than the limit of %d entries", mostEntries)
		return nil
	}
	for _, item := range items {
		if required {
			item.allow("risk_type", "headings", "keywords", "pattern", "when", "edition", "description")
		} else {
			item.allow("risk_type", "keywords", "pattern", "except", "when", "edition", "description")
		}
		words := func(key string) match.Words { return match.NewWords(item.get(key).texts(), l.Folding) }
		custom := Custom{
			RiskType:    riskType(item.get("risk_type"), required, taken),
			Description: description(item.get("description")),
			Edition:     item.get("edition").oneOf("2011", "2025"),
			When:        words("when"),
			Headings:    words("headings"),
			Keywords:    words("keywords"),
			Except:      words("except"),
			Pattern:     l.pattern(item.get("pattern")),
			Sought:      sought(item),
		}
		if len(custom.Sought) == 0 {
			item.fail("gives nothing to look for: add keywords or a pattern")
		}
		customs, taken = append(customs, custom), append(slices.Clip(taken), custom.RiskType)
	}
	return customs
}

func riskType(n node, required bool, taken []string) string {
	name := n.text()
	switch {
	case strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789_") != "":
		n.fail("may hold only a to z, digits and underscores")
	case slices.Contains(taken, name):
		n.fail("%s is already a check", name)
	case name != "" && required && !strings.HasPrefix(name, "missing_"):
		n.fail("must start with missing_")
	case !required && strings.HasPrefix(name, "missing_"):
		n.fail("must not start with missing_, which marks a finding without evidence")
	}
	return name
}

// description reads one string for both languages, or {en, zh}.
func description(n node) lang.Text {
	if !n.exists() {
		return lang.Text{}
	}
	if !n.is(yaml.MappingNode) {
		both := n.text()
		return lang.Text{EN: both, ZH: both}
	}
	n.allow("en", "zh")
	var given lang.Text
	if en := n.get("en"); en.exists() {
		given.EN = en.text()
	}
	if zh := n.get("zh"); zh.exists() {
		given.ZH = zh.text()
	}
	return lang.Text{EN: cmp.Or(given.EN, given.ZH), ZH: cmp.Or(given.ZH, given.EN)}
}

// sought lists what an entry looks for. Its faults were noted when it was read.
func sought(item node) []string {
	item.faults = new(faults)
	all := slices.Concat(item.get("headings").texts(), item.get("keywords").texts())
	for _, pattern := range alternatives(item.get("pattern")) {
		if pattern.is(yaml.MappingNode) {
			pattern = pattern.get("pattern")
		}
		all = append(all, pattern.text())
	}
	return all
}
