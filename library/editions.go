package library

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// lastYear returns the last year in s, or "".
func lastYear(s string) (year string) {
	for digits := range strings.FieldsFuncSeq(s, func(r rune) bool { return r < '0' || r > '9' }) {
		if n, _ := strconv.Atoi(digits[:min(4, len(digits))]); (len(digits) == 4 || len(digits) == 8) && 1900 <= n && n < 2100 {
			year = digits[:4]
		}
	}
	return year
}

// newer returns the latest edition that supersedes a chapter or annex of v, or "".
func (c *catalog) newer(v *volume, division string) (edition string) {
	latest := lastYear(v.edition)
	for _, other := range c.volumes {
		if other.instrument != v.instrument || other.edition == v.edition || latest == "" {
			continue
		}
		if year := lastYear(other.edition); year > latest && slices.Contains(other.Divisions, division) {
			latest, edition = year, other.edition
		}
	}
	return edition
}

// noteMixedEditions says so if the passages are, or may be, of different editions of one instrument.
func (s *search) noteMixedEditions(shown []*candidate) {
	for _, c := range shown {
		for _, other := range shown {
			switch a, b := other.volume, c.volume; {
			case a.instrument != b.instrument:
			case a.edition < b.edition:
				s.notice("These passages mix editions of %s: %s and %s.", "这些条文来自 %s 的不同版本：%s 和 %s。",
					a.instrument, cmp.Or(a.edition, s.Lang.Pick("not stated", "未注明")), b.edition)
			case a.edition+b.edition == "" && a.name < b.name && slices.Contains(a.Divisions, c.Division):
				s.notice("These passages may mix editions of %s: neither %s nor %s states one.", "这些条文可能来自 %s 的不同版本：%s 和 %s 均未注明版本。",
					a.instrument, a.name, b.name)
			}
		}
	}
}
