package rules

import (
	"strings"

	"github.com/proviso/proviso/label/internal/dict"
	"github.com/proviso/proviso/label/internal/scan"
)

func missingChecks() []check {
	return []check{
		{"missing_net_content", core, (*pass).missingNetContent,
			wording("No net content was observed", "未见净含量"),
			wording("Looked for a net-content heading, a pack size with a quantity, a line that is only a quantity, and sale by weight.",
				"查找了净含量标题、带计量值的规格、单独成行的计量值和称重销售字样，均未见。")},
		{"missing_product_name", core, func(p *pass) { p.missingIf(!p.HasName()) },
			wording("No product name was observed", "未见食品名称"),
			wording("Looked for a name heading with a Chinese value, and for a title block with Chinese text. A name printed without a heading is seen only in a title block.",
				"查找了带中文内容的名称标题和含中文的标题块，均未见。不带“品名”等字样的名称只在标题块中识别。")},
		{"missing_ingredient_list", core, func(p *pass) { p.missingIf(!p.HasIngredients()) },
			wording("No ingredient list was observed", "未见配料表"),
			wording("Looked for an ingredient heading with a Chinese value that is no pointer, and for an ingredient block of Chinese text.",
				"查找了带中文内容（“见某处”除外）的配料标题和中文配料块，均未见。")},
		{"missing_manufacturer_info", core, (*pass).missingManufacturer,
			wording("No producer or importer was observed", "未见生产者或进口商名称"), wording("%s", "%s")},
		{"missing_date_shelf_life", core, func(p *pass) { p.missingIf(!p.hasProductionDate && !p.hasShelfLife) },
			wording("Neither a production date nor a shelf life was observed", "未见生产日期和保质期"),
			wording("Looked for date headings with a date (year, month, day), a duration or a pointer, and for a line that starts with a date.",
				"查找了带日期（年月日顺序）、期限或“见某处”的日期标题，以及以日期开头的行，均未见。")},
		{"missing_standard_code", core, (*pass).missingStandardCode,
			wording("No product standard was observed", "未见产品标准代号"),
			wording("The label does not read as imported, and has no standard heading and no code other than general standards.",
				"标签未显示为进口食品，且没有标准标题，也没有通用标准以外的标准代号。")},
		{"missing_production_license", core, (*pass).missingLicense,
			wording("No production licence number was observed", "未见食品生产许可证编号"),
			wording("The label does not read as imported, and has no licence heading, SC or QS number, or small-workshop registration.",
				"标签未显示为进口食品，且没有许可证标题、SC 或 QS 编号、小作坊登记信息。")},
		{"missing_production_date", further, (*pass).missingProductionDate,
			wording("No production date was observed", "未见生产日期"),
			wording("There is a shelf life, but no production-date heading with a date (year, month, day) or a pointer, and no line that starts with a date.",
				"有保质期，但没有带日期（年月日顺序）或“见某处”的生产日期标题，也没有以日期开头的行。")},
		{"missing_shelf_life", further, func(p *pass) { p.missingIf(p.hasProductionDate && !p.hasShelfLife && !p.needsNoShelfLife()) },
			wording("No shelf life was observed", "未见保质期"),
			wording("There is a production date but no shelf life or expiry, and neither name nor alcohol strength shows an exempt food.",
				"有生产日期，但没有保质期或到期日；名称和酒精度也未显示属于免标类别。")},
		{"missing_storage_condition", further, (*pass).missingStorage,
			wording("No storage condition was observed", "未见贮存条件"),
			wording("Looked for a storage heading with a value, and for wording such as 常温保存 or 阴凉.", "查找了带内容的贮存标题和“常温保存”“阴凉”一类用语，均未见。")},
		{"missing_country_of_origin", further, func(p *pass) { p.missingIf(p.imported && !p.Any(dict.Origin|dict.Place, p.IsName)) },
			wording("No country of origin was observed", "未见原产国或地区"),
			wording("The label reads as imported, and no origin or place heading has a Chinese name.", "标签显示为进口食品，但原产国或产地标题下没有中文名称。")},
		{"missing_nutrition_table", further, func(p *pass) { p.missingIf(len(p.Tables) == 0 && !p.needsNoTable()) },
			wording("No nutrition table was observed", "未见营养成分表"),
			wording("There is no nutrition heading, and the text shows no exempt food. Exemptions for fresh food and small packs cannot be seen in text.",
				"没有营养成分表标题，文字也未显示属于豁免类别。生鲜食品、小包装等豁免情形无法从文字判断。")},
		{"missing_core_nutrient", changed, (*pass).missingCoreNutrient,
			wording("The nutrition table lacks a core nutrient", "营养成分表中未见部分核心营养素"),
			wording("No amount was read for: %s.", "未读到含量的项目：%s。")},
		{"missing_trans_fat", further, (*pass).missingTransFat,
			wording("No trans fat row was observed", "未见反式脂肪（酸）含量"),
			wording("The ingredients name a hydrogenated fat, and the nutrition table has no trans fat row.", "配料中有氢化油脂，营养成分表中没有反式脂肪（酸）一行。")},
		{"missing_expiry_date", only2025, func(p *pass) { p.missingIf(p.hasShelfLife && !p.hasExpiry && !p.needsNoShelfLife()) },
			wording("No expiry date was observed", "未见保质期到期日"),
			wording("There is a shelf life, but no expiry heading and no shelf life given as a date.", "有保质期，但没有到期日标题，保质期也未写成日期。")},
		{"missing_allergen_statement", only2025, (*pass).missingAllergenStatement,
			wording("No allergen statement was observed", "未见致敏物质提示"),
			wording("The ingredients name %s, and no allergen wording was found. Bold or underlined ingredients also serve, and text cannot show them.",
				"配料中有“%s”，未见致敏提示用语。加粗或加下划线同样算作提示，但文字无法显示。")},
		{"missing_salt_oil_sugar_notice", only2025, (*pass).missingSaltOilSugarNotice,
			wording("No notice on salt, oil and sugar was observed", "未见盐油糖提示语"),
			wording("There is a nutrition table without the words %s.", "有营养成分表，未见“%s”。")},
	}
}

func (p *pass) missingNetContent() {
	p.missingIf(!p.Fields.Has(dict.NetContent) && p.unheadedNetContent().Empty() && !p.terms.SoldByWeight.In(p.Keyed))
}

// unheadedNetContent returns the first pack size with a quantity, or else the first bare quantity.
func (p *pass) unheadedNetContent() scan.Span {
	for h := range p.Of(dict.PackSize) {
		if !h.Fields.Has(dict.NetContent) && p.HasQuantity(h.Value) {
			return p.FieldSpan(h)
		}
	}
	line, _ := p.BareQuantity()
	return line
}

func (p *pass) missingManufacturer() {
	switch {
	case p.imported && !p.Any(dict.Importer|dict.Distributor, p.IsName):
		p.report(scan.Span{}, p.language.Pick(
			"The label reads as imported, and no importer or distributor heading has a name. A foreign maker does not count.",
			"标签显示为进口食品，但进口商或经销商标题下没有名称。境外生产商不计。"))
	case !p.imported && p.principal.Empty() && !p.hasMaker():
		p.report(scan.Span{}, p.language.Pick(
			"Looked for a named producer, repacker, principal or entrusted party, and for a company that is said to make the food or stands alone. An address, a telephone or a distributor does not count.",
			"查找了生产商、分装商、委托方、受托方的名称，以及“某公司出品”和单独成行的企业名称，均未见。地址、电话、经销商不计。"))
	}
}

func (p *pass) hasMaker() bool {
	return p.Any(dict.Producer|dict.Repacker|dict.Entrusted, p.IsName) || p.sentence.NamesMaker || p.NamesMaker()
}

func (p *pass) missingStandardCode() {
	p.missingIf(!p.imported && !p.Fields.Has(dict.Standard) && !p.hasProductStandard())
}

func (p *pass) missingLicense() {
	patterns := &p.Dict.Patterns
	p.missingIf(!p.imported && !p.Fields.Has(dict.License) && len(p.Licenses) == 0 &&
		!patterns.OldLicense.In(&p.Text, p.Whole()) && !patterns.SmallWorkshop.In(&p.Text, p.Whole()))
}

func (p *pass) missingProductionDate() {
	if !p.hasShelfLife || p.hasProductionDate {
		return
	}
	// GB 7718-2025 4.7.1 and 10.2.
	exempt := p.edition2025 && (p.hasExpiry && p.keepsLong() || (p.isStrongDrink() || p.isWine()) && p.Any(dict.Lot, p.hasValue))
	p.missingIf(!exempt)
}

func (p *pass) keepsLong() bool {
	for h := range p.Of(dict.ShelfLife | dict.Expiry) {
		for duration := range p.Durations(h.First) {
			if duration.InMonths() >= p.Dict.Thresholds.ProductionDateMonths {
				return true
			}
		}
	}
	return false
}

func (p *pass) missingStorage() {
	p.missingIf(!p.Any(dict.Storage, p.hasValue) && !p.terms.StoragePhrase.In(p.Keyed) &&
		!p.Dict.Patterns.StoragePhrase.In(&p.Text, p.Whole()))
}

func (p *pass) missingAllergenStatement() {
	allergen := p.allergenInIngredients()
	if allergen == "" || p.terms.AllergenStatement.In(p.Keyed) || p.saysItContainsAllergen() {
		return
	}
	// GB 7718-2025 D.4 and D.5.
	_, single := p.SingleIngredient()
	exempt := p.named(func(name string) bool { return p.terms.Spirit.Ends(name) || single && p.firstAllergen(name) != "" })
	if !exempt {
		p.report(scan.Span{}, allergen)
	}
}

func (p *pass) allergenInIngredients() string {
	for list := range p.IngredientLists() {
		if allergen := p.firstAllergen(p.Key(list)); allergen != "" {
			return allergen
		}
	}
	return ""
}

func (p *pass) firstAllergen(s string) string {
	for _, word := range p.Dict.Allergens.FindAll(s) {
		if word.Value {
			return word.Of(s)
		}
	}
	return ""
}

// saysItContainsAllergen finds 含有 with an allergen in the words after it.
func (p *pass) saysItContainsAllergen() bool {
	const reach = 36
	for word := range p.terms.Contains.All(p.Keyed) {
		end := min(word.End+reach, p.Blocks[p.BlockAt(word.Start)].End)
		if next := p.HeadingFrom(word.End); next != nil {
			end = max(word.End, min(end, next.Start))
		}
		clause, _, _ := strings.Cut(p.Keyed[word.End:end], "。")
		if p.firstAllergen(clause) != "" {
			return true
		}
	}
	return false
}
