package layout

import (
	"math"
	"strings"
	"unicode/utf8"

	"github.com/proviso/proviso/label/internal/scan"
)

// height is that of the line's type, without what a tilt adds to its box.
func (l Line) height() float64 { return max(l.Box.H-math.Abs(l.Slope)*l.Box.W, l.Box.H/8) }

// findTitle returns the row that names the food without a heading, or -1. A slogan
// or a brand taken for one would hide a missing name, so a line must be both
// prominent and like a name.
func findTitle(rows []row, label *scan.Label) int {
	if label.HasName() || len(rows) == 0 {
		return -1
	}
	usual, companies := median(rows, row.height), companyLines(label)
	best, bestRank := -1, 0.0
	leading, page := true, 0
	for i, r := range rows {
		leading = (leading || r.page != page) && label.HeadingIn(r.read.Span) == nil
		page = r.page
		if rank := titleRank(label, r, leading, usual, companies); rank > bestRank {
			best, bestRank = i, rank
		}
	}
	return best
}

// titleRank is 0 for a row that is no title. Leading rows stand before any heading on their page.
func titleRank(label *scan.Label, r row, leading bool, usualHeight float64, companies string) float64 {
	const longestName, longestUnknownName = 20, 10
	size := 1.0
	if usualHeight > 0 {
		size = r.height() / usualHeight
	}
	large := size >= label.Dict.Thresholds.TitleHeight || r.Heading
	if !leading && (!large || !r.apart) || !label.CouldBeName(r.read) || label.InTable(r.read.Start) || label.IsOrganisation(r.read.Span) {
		return 0
	}
	terms, name := &label.Dict.Terms, label.BareName(r.read.Span)
	length := utf8.RuneCountInString(name)
	if length < 2 || length > longestName || strings.ContainsAny(label.Key(r.read.Span), ",。、!?:;") ||
		terms.Slogan.In(name) || terms.NotFoodName.Ends(name) {
		return 0
	}
	switch {
	case terms.FoodName.Ends(name):
		const overAnyOther = 1000
		return overAnyOther + size
	case large && length <= longestUnknownName && !isBrand(label, r, name, companies):
		return size
	}
	return 0
}

// isBrand reports whether a name is marked as a trade mark, or is part of a company's.
// Two characters that name no food are nearly always one.
func isBrand(label *scan.Label, r row, name, companies string) bool {
	return strings.ContainsAny(r.Text, "®™牌") || !label.HasChinese(r.read.Span, 3) || strings.Contains(companies, name)
}

// companyLines joins the first lines that name an organisation.
func companyLines(label *scan.Label) string {
	const enough = 4 << 10
	var lines strings.Builder
	for _, line := range label.Lines {
		if key := label.Key(line.Span); lines.Len() < enough && label.Dict.Terms.Organisation.In(key) {
			lines.WriteString(key)
		}
	}
	return lines.String()
}
