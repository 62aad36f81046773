package scan

import (
	"iter"
	"slices"
	"strings"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/label/internal/match"
)

// Standard is the code of a standard.
type Standard struct {
	Span
	// General is true for a standard of labelling, additives or management, which is no product's own.
	General bool
}

// License is a token that looks like a production licence number.
type License struct {
	Span
	// Digits is what follows the prefix, without gaps.
	Digits     string
	WellFormed bool
}

func (l *Label) findStandards() {
	l.Standards = l.Standards[:0]
	for code := range l.Dict.Patterns.Standard.All(&l.Text, l.Whole(), match.WholeCode) {
		_, general := l.Dict.Patterns.GeneralStandard.At(&l.Text, code.Start, code.End, match.WholeCode)
		l.Standards = append(l.Standards, Standard{code, general})
	}
}

// findLicenses finds each token with the licence prefix, and whatever else the dictionary's pattern takes for a number.
func (l *Label) findLicenses() {
	l.Licenses = l.Licenses[:0]
	pattern := l.Dict.Patterns.License
	for prefix := range l.terms.LicensePrefix.All(l.Keyed) {
		if token, ok := l.licenseAfter(prefix); ok {
			token.WellFormed = pattern.Is(prefix.Of(l.Cased) + token.Digits)
			l.Licenses = append(l.Licenses, token)
		}
	}
	byStart := func(a, b License) int { return a.Start - b.Start }
	slices.SortFunc(l.Licenses, byStart)
	tokens := l.Licenses
	for code := range pattern.All(&l.Text, l.Whole(), match.WholeCode) {
		if len(within(tokens, code)) == 0 && strings.ContainsAny(code.Of(l.Cased), "0123456789") {
			l.Licenses = append(l.Licenses, License{Span: code, WellFormed: true})
		}
	}
	slices.SortFunc(l.Licenses, byStart)
}

// licenseAfter joins the groups of letters and digits after a prefix until the number is full.
func (l *Label) licenseAfter(prefix Span) (License, bool) {
	least, full := int(l.Dict.Thresholds.LeastLicenseToken), int(l.Dict.Thresholds.LicenseLength)
	token := License{Span: prefix}
	if !text.IsDigit(l.Byte(l.SkipSpace(prefix.End))) {
		return token, false
	}
	for len(token.Digits) < full {
		start := l.SkipSpace(token.End)
		end := start
		for match.IsAlphanumeric(l.Byte(end)) && (text.IsDigit(l.Byte(end)) || !l.Follows(l.terms.LicensePrefix, end)) {
			end++
		}
		group := l.Cased[start:end]
		isNextField := len(token.Digits) >= least && len(token.Digits)+len(group) > full
		if isNextField || !strings.ContainsAny(group, "0123456789") {
			break
		}
		token.End, token.Digits = end, token.Digits+group
	}
	return token, len(token.Digits) >= least
}

func (s Standard) span() Span { return s.Span }
func (l License) span() Span  { return l.Span }

// within returns the codes that overlap a span. They are in reading order.
func within[Code interface{ span() Span }](codes []Code, span Span) []Code {
	from, _ := slices.BinarySearchFunc(codes, span.Start, func(code Code, i int) int { return code.span().End - i - 1 })
	to := from
	for to < len(codes) && !span.Empty() && codes[to].span().Start < span.End {
		to++
	}
	return codes[from:to]
}

// StandardsIn returns the standards' codes in a span.
func (l *Label) StandardsIn(span Span) []Standard { return within(l.Standards, span) }

// LicensesIn returns the licence tokens in a span.
func (l *Label) LicensesIn(span Span) []License { return within(l.Licenses, span) }

// inCode reports whether a keyword, such as the SC of some dictionaries, is part of a code.
func (l *Label) inCode(keyword Span) bool {
	if l.Byte(keyword.End) == '/' && slices.Contains(l.terms.LicensePrefix, l.Key(keyword)) {
		return true // SC/T is a series of standards.
	}
	holds := func(code Span) bool { return code.Contains(keyword) }
	return match.IsAlphanumeric(l.Cased[keyword.Start]) &&
		(slices.ContainsFunc(l.StandardsIn(keyword), func(s Standard) bool { return holds(s.Span) }) ||
			slices.ContainsFunc(l.LicensesIn(keyword), func(s License) bool { return holds(s.Span) }))
}

// OldLicenses yields the QS numbers.
func (l *Label) OldLicenses() iter.Seq[Span] {
	return l.Dict.Patterns.OldLicense.All(&l.Text, l.Whole(), match.WholeToken)
}

// Barcode returns the digits of a line that holds an EAN-13 number and nothing else.
func (l *Label) Barcode(line Span) (digits [13]byte, ok bool) {
	n := 0
	for _, c := range []byte(line.Of(l.Cased)) {
		if c == ' ' {
			continue
		}
		if !text.IsDigit(c) || n == len(digits) {
			return digits, false
		}
		digits[n] = c
		n++
	}
	return digits, n == len(digits)
}
