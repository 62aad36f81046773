package schedule

import (
	"slices"
	"strings"

	"github.com/proviso/proviso/lang"
	"github.com/proviso/proviso/ship/internal/rating"
)

// comparison is a fitted rating against one required rating.
type comparison struct {
	verdict Verdict
	reason  string
}

func (c *checker) judge(d Division, r *requirement, fitted string) Finding {
	l := c.lang
	f := Finding{Division: d, Verdict: CannotTell, Required: r.ratings, Requirement: r.worded, Citation: r.citation, Cells: r.cells}
	if len(r.ratings) == 0 {
		f.Reason = r.open
		return f
	}
	if fitted == "" && !slices.Equal(r.ratings, []string{rating.None}) {
		f.Reason = l.Sprintf("“%s” cannot be read as one fire rating.", "无法将“%s”读作一个防火等级。", d.Fitted)
		if d.Fitted == "" {
			f.Reason = l.Pick("No fitted rating is given.", "未给出实装等级。")
		}
		f.Reason = c.sentences(f.Reason, r.open)
		return f
	}
	comparisons := make([]comparison, len(r.ratings))
	for i, required := range r.ratings {
		comparisons[i] = compare(l, fitted, required, r.cells[0].Table)
	}
	mildest, strictest := comparisons[0], comparisons[len(comparisons)-1]
	switch {
	case slices.ContainsFunc(comparisons, func(other comparison) bool { return other.verdict != mildest.verdict }):
		f.Reason = c.sentences(l.Sprintf("It depends on which rating applies, %s.", "取决于适用哪一个等级：%s。", r.worded), r.open)
	case mildest.verdict == FallsShort:
		f.Verdict, f.Reason, f.Defect = FallsShort, c.sentences(mildest.reason, r.decided), c.defect(d, r, fitted)
	default:
		f.Verdict, f.Reason = strictest.verdict, c.sentences(strictest.reason, r.decided)
	}
	return f
}

func compare(l lang.Lang, fitted, required, table string) comparison {
	has, needs := rating.Of(fitted), rating.Of(required)
	switch {
	case required == rating.None, required == "-" && table == "9.2":
		return comparison{Meets, l.Pick("No rating is required.", "不要求耐火等级。")}
	case required == "-", required == "blank":
		return comparison{CannotTell, l.Pick("The table gives no rating for these two spaces, and does not say that none is needed.", "表中未给出这两类处所之间的等级，也未说明不作要求。")}
	case required == rating.Asterisk && rating.Covers(fitted, required):
		return comparison{Meets, l.Pick("It is of steel or an equivalent material.", "为钢质或等效材料。")}
	case required == rating.Asterisk:
		return comparison{CannotTell, l.Pick("Steel or an equivalent material is required, and the rating does not tell the material.", "要求钢质或等效材料，而所给等级不能说明材料。")}
	case has.Integrity == rating.Unclassed && required == "C":
		return comparison{CannotTell, l.Pick("It is C class only if all its materials are approved as non-combustible.", "仅当全部材料均为经认可的不燃材料时才构成 C 级。")}
	case fitted == rating.Steel && needs.Minutes <= 0:
		return comparison{CannotTell, l.Sprintf("Plain steel is %s only if it is built and approved as such. State its class.", "钢质结构须按要求建造并经认可才构成 %s，请注明其级别。", required)}
	}
	if lacks := shortfalls(l, fitted, required); lacks != "" {
		return comparison{FallsShort, l.Sprintf("It has %s.", "%s。", lacks)}
	}
	if has.Minutes == rating.Unstated && needs.Minutes > 0 {
		return comparison{CannotTell, l.Pick("The class is enough, but the insulation time is not given.", "级别满足要求，但未给出隔热时间。")}
	}
	return comparison{Meets, l.Sprintf("Integrity and insulation are at least %s.", "完整性与隔热性均不低于 %s。", rating.Word(l, []string{required}))}
}

// shortfalls words what a rating lacks in integrity and in insulation, or returns "".
func shortfalls(l lang.Lang, fitted, required string) string {
	has, needs := rating.Of(fitted), rating.Of(required)
	var lacks []string
	switch {
	case has.Integrity >= needs.Integrity, fitted == rating.Steel:
	case has.Integrity == rating.Unclassed:
		lacks = append(lacks, l.Sprintf("no rated integrity where %s class is required", "不具备要求的 %s 级完整性", required[:1]))
	default:
		lacks = append(lacks, l.Sprintf("%s class integrity where %s class is required", "完整性为 %s 级，要求 %s 级", fitted[:1], required[:1]))
	}
	switch {
	case has.Minutes == rating.Unstated || has.Minutes >= needs.Minutes:
	case has.Minutes == 0:
		lacks = append(lacks, l.Sprintf("no rated insulation where %d minutes are required", "无隔热等级，要求隔热 %d 分钟", needs.Minutes))
	default:
		lacks = append(lacks, l.Sprintf("%d minutes of insulation where %d are required", "隔热时间为 %d 分钟，要求 %d 分钟", has.Minutes, needs.Minutes))
	}
	return strings.Join(lacks, l.Pick(", and ", "；"))
}
