package schedule

import (
	"strings"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/lang"
	"github.com/proviso/proviso/ship/internal/rating"
)

// defect words a shortfall for a survey report. Of several ratings that may apply, it rests on the mildest.
func (c *checker) defect(d Division, r *requirement, fitted string) string {
	l, required := c.lang, rating.Word(c.lang, r.ratings[:1])
	standard := l.Sprintf("the %s standard", " %s 级标准", strings.TrimSuffix(required, " 级"))
	if len(r.ratings) > 1 {
		standard = l.Sprintf("even %s, the lowest standard that may be", "最低一档 %s 级标准", required)
	}
	found := rating.Word(l, []string{fitted})
	if rating.Of(fitted).Integrity > rating.Unclassed {
		found = l.Pick("", " ") + found
	}
	source := l.Sprintf("SOLAS Table %s for %s", "SOLAS 表 %s 对%s", r.cells[0].Table, c.class)
	if override := r.cells[0].Override; override != "" && len(r.cells) == 1 {
		source = l.Pick(override, override+" ")
	}
	return l.Sprintf(
		"Fire integrity of the %[1]s found to be %[2]s, not meeting %[3]s required by %[4]s: it has %[5]s. (Ref: %[6]s)",
		"经查，%[1]s的耐火完整性为%[2]s，不满足 %[4]s要求的%[3]s：%[5]s。（依据：%[6]s）",
		c.subject(d, r), found, standard, source, shortfalls(l, fitted, r.ratings[0]),
		strings.Replace(r.reference, "SOLAS ", l.Pick("SOLAS Reg ", "SOLAS "), 1))
}

func (c *checker) subject(d Division, r *requirement) string {
	l := c.lang
	first, second := c.spaceName(d.Space1, d.Category1, r.names[0]), c.spaceName(d.Space2, d.Category2, r.names[1])
	if r.above == 2 {
		first, second = second, first
	}
	subject := l.Sprintf("bulkhead between %s and %s", "%s与%s之间舱壁", first, second)
	if r.above > 0 {
		subject = l.Sprintf("deck between %s (above) and %s (below)", "%s（上）与%s（下）之间甲板", first, second)
	} else if r.deck {
		subject = l.Sprintf("deck between %s and %s", "%s与%s之间甲板", first, second)
	}
	if d.ID != "" {
		subject += l.Sprintf(" (item %s)", "（编号 %s）", d.ID)
	}
	return strings.Join(strings.Fields(subject), " ")
}

// spaceName prefers the designer's name for a room, unless the report is in the other language.
func (c *checker) spaceName(written, category, known string) string {
	named := strings.ContainsFunc(written, func(r rune) bool { return text.IsHan(r) || r < 0x80 && text.IsLetter(byte(r)) })
	switch {
	case named && (known == "" || lang.Detect(written) == c.lang):
		return written
	case known != "":
		return known
	}
	return c.lang.Sprintf("a category (%s) space", "第（%s）类处所", readFigure(written+category))
}
