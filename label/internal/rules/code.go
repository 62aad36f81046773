package rules

import (
	"slices"
	"strings"

	"github.com/proviso/proviso/label/internal/dict"
	"github.com/proviso/proviso/label/internal/scan"
)

func (p *pass) standardCodePattern() {
	elsewhere := p.hasProductStandard()
	for h := range p.Of(dict.Standard) {
		if len(p.StandardsIn(h.Value)) == 0 && (!elsewhere || !p.leavesOpen(h.Value)) {
			p.report(p.FieldSpan(h))
		}
	}
}

func (p *pass) generalStandardOnly() {
	var general []scan.Span
	for h := range p.Of(dict.Standard) {
		for _, code := range p.StandardsIn(h.Value) {
			if !code.General {
				return
			}
			general = append(general, code.Span)
		}
	}
	for _, code := range general {
		p.report(code)
	}
}

func (p *pass) licensePattern() {
	for _, token := range p.Licenses {
		if !token.WellFormed {
			p.report(token.Span, p.language.Sprintf(
				"The token has %d characters after its prefix and does not match the pattern of a licence number (built in: SC and 14 digits).",
				"该编号的前缀之后有 %d 个字符，与许可证编号的形式不符（内置形式：SC 加 14 位数字）。", len(token.Digits)))
		}
	}
	elsewhere := p.hasGoodLicense()
	for h := range p.Of(dict.License) {
		if len(p.LicensesIn(h.Value)) == 0 && (!elsewhere || !p.leavesOpen(h.Value)) {
			p.report(p.FieldSpan(h), p.language.Pick("The value of the licence heading holds no SC number.", "许可证标题后没有 SC 编号。"))
		}
	}
	if elsewhere {
		return
	}
	for number := range p.OldLicenses() {
		if !p.Under(dict.License, number) {
			p.report(number, p.language.Pick("There is a QS number and no well-formed SC number.", "有 QS 编号，没有形式完整的 SC 编号。"))
		}
	}
}

func (p *pass) oldLicense() {
	for number := range p.OldLicenses() {
		p.report(number)
	}
}

// An SC number is a category (3 digits), province (2), city (2), county (2), serial (4) and check digit.
const scDigits = 14

func isSCNumber(token scan.License) bool {
	return token.WellFormed && len(token.Digits) == scDigits && strings.Trim(token.Digits, "0123456789") == ""
}

// unknownPart returns the name and the digits of a part of an SC number that the dictionary does not list.
func (p *pass) unknownPart(digits string) (name, part string) {
	switch category, province := digits[:3], digits[3:5]; {
	case !slices.Contains(p.terms.LicenseCategory, category):
		return p.language.Pick("category", "类别"), category
	case !slices.Contains(p.terms.LicenseProvince, province):
		return p.language.Pick("province", "省份"), province
	}
	return "", ""
}

func (p *pass) licenseStructure() {
	for _, token := range p.Licenses {
		if !isSCNumber(token) {
			continue
		}
		if name, part := p.unknownPart(token.Digits); part != "" {
			p.report(token.Span, name, part)
		}
	}
}

func (p *pass) licenseCheckDigit() {
	for _, token := range p.Licenses {
		if !isSCNumber(token) {
			continue
		}
		computed := mod1110(token.Digits[:scDigits-1])
		if _, part := p.unknownPart(token.Digits); part == "" && computed != int(token.Digits[scDigits-1]-'0') {
			p.report(token.Span, computed)
		}
	}
}

// mod1110 returns the check digit of ISO 7064 MOD 11,10.
func mod1110(digits string) int {
	product := 10
	for _, digit := range digits {
		sum := (product + int(digit-'0')) % 10
		if sum == 0 {
			sum = 10
		}
		product = 2 * sum % 11
	}
	return (11 - product) % 10
}

func (p *pass) barcodeCheckDigit() {
	for line := range p.FreeLines() {
		digits, ok := p.Barcode(line.Span)
		if !ok {
			continue
		}
		sum := 0
		for i, digit := range digits[:12] {
			sum += int(digit-'0') * (1 + 2*(i%2))
		}
		if computed := (10 - sum%10) % 10; computed != int(digits[12]-'0') {
			p.report(line.Span, computed)
		}
	}
}
