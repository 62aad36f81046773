package rules

import (
	"slices"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/label/internal/dict"
	"github.com/proviso/proviso/label/internal/match"
)

func formatChecks() []check {
	return []check{
		{"format_unit_case_inconsistent", core, (*pass).unitCase,
			wording("One unit is spelt in more than one way", "同一单位的大小写前后不一致"),
			wording("%s stands here, and %s elsewhere on the label.", "此处写作 %s，标签别处写作 %s。")},
		{"format_net_content_pattern_unusual", core, (*pass).netContentPattern,
			wording("The net content is not a plain quantity", "净含量的写法不常见"),
			wording("No number with a unit of mass or volume, and without a hedge or range, starts on the first line of the value.",
				"标题后的第一行没有“数字＋质量或体积单位”的确定计量值（约数和范围不计）。")},
		{"format_standard_code_pattern_unusual", core, (*pass).standardCodePattern,
			wording("The standard heading has no code of a known shape", "产品标准代号的写法不常见"),
			wording("The value holds nothing shaped like the code of a national, industry, local, enterprise or group standard.",
				"标题后没有国家、行业、地方、企业或团体标准形式的代号。")},
		{"format_license_code_pattern_unusual", core, (*pass).licensePattern,
			wording("The licence number is not of the usual shape", "生产许可证编号的写法不常见"), wording("%s", "%s")},
		{"format_license_structure", further, (*pass).licenseStructure,
			wording("The licence number has an unknown category or province", "许可证编号中的类别或省份代码未知"),
			wording("The %s code %s is not in the dictionary's list.", "%s代码 %s 不在字典所列范围内。")},
		{"format_license_check_digit", further, (*pass).licenseCheckDigit,
			wording("The last digit of the licence number does not compute", "许可证编号的末位与校验计算不符"),
			wording("ISO 7064 MOD 11,10 gives %d. The method is inferred from real numbers, not all of which follow it; this says nothing of the licence itself.",
				"按 ISO 7064 MOD 11,10 算得 %d。该算法由实际编号推得，并非所有编号都符合，不能据此判断许可证真伪。")},
		{"format_license_qs_obsolete", further, (*pass).oldLicense,
			wording("A QS number was observed", "出现旧式 QS 编号"),
			wording("QS and 12 digits is the form of licence number that was used on food made before 2018-10-01.", "QS 加 12 位数字是 2018-10-01 之前生产的食品所用的编号形式。")},
		{"format_standard_code_not_product", further, (*pass).generalStandardOnly,
			wording("Only a general standard is given as the product standard", "产品标准处只写了通用标准"),
			wording("Every code under a standard heading is a general standard, such as one for labelling, additives or quality systems.",
				"标准标题下的代号都是标签、添加剂、管理体系一类的通用标准。")},
		{"format_net_content_heading", further, (*pass).netContentHeading,
			wording("The net content has another heading or none", "净含量未用“净含量”字样标示"),
			wording("A net content is given, and 净含量 appears nowhere on the label.", "标签上有净含量数值，但没有“净含量”三字。")},
		{"format_net_content_unit_threshold", further, (*pass).netContentUnit,
			wording("The net content is outside the range of its unit", "净含量的数值超出所用单位的区间"),
			wording("%v is %s %v in this unit.", "在该单位下，%v %s %v。")},
		{"format_unit_symbol_nonstandard", further, (*pass).unitSymbol,
			wording("A unit symbol has an unusual spelling", "单位符号的写法不常见"),
			wording("%s differs from the symbol %s.", "%s 与标准符号 %s 不同。")},
		{"format_date_pointer_vague", further, (*pass).vaguePointer,
			wording("The date's pointer names no place", "日期写作“见某处”，但未指明部位"),
			wording("The pointer is followed only by a word for the pack as a whole.", "“见”字之后只有“包装”“标签”“喷码”一类泛称。")},
		{"format_date_invalid", further, (*pass).invalidDate,
			wording("A date is not in the calendar", "日期在日历中不存在"),
			wording("It was read as year %d, month %d, day %d.", "读作 %d 年 %d 月 %d 日。")},
		{"format_nutrient_value", further, (*pass).nutrientValue,
			wording("A nutrient amount is not rounded as usual", "营养成分的数值与修约间隔或“0”界限值不符"), wording("%s", "%s")},
		{"format_barcode_check_digit", further, (*pass).barcodeCheckDigit,
			wording("The last digit of the barcode does not compute", "条码的末位与校验计算不符"),
			wording("The EAN-13 check digit of the first 12 digits is %d.", "按 EAN-13 由前 12 位算得 %d。")},
		{"format_no_additive_claim", only2025, (*pass).noAdditiveClaim,
			wording("A claim that something was not added was observed", "出现“不添加”一类用语"),
			wording("The wording says that an ingredient or additive is absent or unused, which GB 7718-2025 4.4.2 addresses.",
				"该用语声称未添加或未使用某种配料或添加剂，属 GB 7718-2025 第 4.4.2 条所述情形。")},
	}
}

func (p *pass) unitCase() {
	for _, unit := range p.Dict.Units {
		reference := p.referenceSpelling(unit)
		var reported []string
		for i := range p.spellings {
			if spelling := &p.spellings[i]; spelling.Unit == unit && spelling.Symbol != reference && !slices.Contains(reported, spelling.Symbol) {
				reported = append(reported, spelling.Symbol)
				p.report(spelling.Span, spelling.Symbol, reference)
			}
		}
	}
}

// referenceSpelling returns the best spelling of a unit on the label, or else the first.
func (p *pass) referenceSpelling(unit *dict.Unit) string {
	best, bestRank := "", len(unit.Symbols)+1
	for i := range p.spellings {
		spelling := &p.spellings[i]
		if spelling.Unit != unit {
			continue
		}
		rank := slices.Index(unit.Symbols, spelling.Symbol)
		if rank < 0 {
			rank = len(unit.Symbols)
		}
		if rank < bestRank {
			best, bestRank = spelling.Symbol, rank
		}
	}
	return best
}

func (p *pass) unitSymbol() {
	for _, spelling := range p.spellings {
		if !slices.Contains(spelling.Unit.Symbols, spelling.Symbol) {
			p.report(spelling.Span, spelling.Symbol, spelling.Unit.Symbols[0])
		}
	}
}

func (p *pass) vaguePointer() {
	for h := range p.Of(dict.AnyDate) {
		if p.PointsVaguely(h.Value) {
			p.report(p.FieldSpan(h))
		}
	}
}

func (p *pass) invalidDate() {
	for h := range p.Of(dict.AnyDate) {
		for date := range p.Dates(h.Value) {
			if _, valid := date.Time(); !valid && date.Year != 0 {
				p.report(date.Span, date.Year, date.Month, date.Day)
			}
		}
	}
}

func (p *pass) noAdditiveClaim() {
	for claim := range p.Dict.Patterns.NoAdditive.All(&p.Text, p.Whole(), match.WholeToken) {
		// A 0 that ends a number, or a line, belongs to what is before it.
		endsNumber := text.IsDigit(p.Byte(claim.Start)) && (p.Byte(claim.Start-1) == '.' || p.Gaps[claim.Start+1] >= match.Break)
		if !endsNumber {
			p.report(claim)
		}
	}
}
