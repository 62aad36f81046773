package chinese

import (
	"strings"

	"github.com/proviso/proviso/deadline/internal/passage"
)

// These rules read periods that are counted back from their event.

// isAdvance tells 开工前7天通知 from 前3个月的租金 and 前两年内无事故.
func (r *reader) isAdvance(l *limit) bool {
	rest := l.rest()
	switch {
	case l.ledBy(advance):
		return !r.Says(rest.From, "竣工", "完工") && !r.Has(l.head(), calendar)
	case !l.ledBy(before):
		// 于25日前 may be a day of the month, unless an event or a notice shows otherwise.
		afterEvent := l.anchor >= l.segment.From && !r.Is(l.anchor, opener|modal|party)
		return r.Word(l.words.To-1) != "日" || afterEvent || r.Has(rest, demand|reply)
	case r.Is(rest.From, selfActing), r.Says(rest.From, "为", "至", "止"), l.period.Approximate && !r.Has(rest, inform):
		return false
	case l.trailedBy(upwards) && !r.Has(rest, inform):
		return false
	case l.isLong():
		hasEvent := r.Has(l.segment.Before(l.anchor), opener|late) && !r.Is(l.anchor, nested)
		return r.Has(rest, demand|reply) || hasEvent && (l.period.Unit == passage.Month || r.Has(l.head(), modal) && r.Has(rest, inform|perform))
	}
	return l.anchor > l.segment.From && !r.ends(l.anchor-1, "按") || r.Has(rest, inform)
}

// isNotice reports a period of notice that has no 提前: 给予不少于六个月的书面通知, 通知期为两个月.
func (r *reader) isNotice(l *limit) bool {
	if l.tail&^window != 0 || l.ledBy(advance|before) || r.Is(l.anchor, after) {
		return false
	}
	rest := strings.TrimPrefix(r.Text(l.rest()), "的")
	for _, manner := range [...]string{"事先", "预先", "事前", "书面"} {
		rest = strings.TrimPrefix(rest, manner)
	}
	return strings.HasPrefix(rest, "通知") && r.contains(l.head(), "给予") || strings.HasSuffix(r.Text(l.head()), "通知期为")
}

// isSecondBound reports the day on which notice may first be given: 提前三十天以上、九十天以内, 前不少于15日且不多于30日.
func (r *reader) isSecondBound(l *limit) bool {
	last := r.Latest(r.index)
	if last == nil || last.Period.Direction != passage.Before || !l.ledBy(atMost) && !l.trailedBy(within) {
		return false
	}
	return l.phrase.From == last.Deadline.To+1 && r.Says(last.Deadline.To, "、", "且", "但") && l.period.Value > last.Period.Value
}

// isFurtherNotice reports the second period of 抵港前72小时和24小时.
func (r *reader) isFurtherNotice(l *limit) bool {
	last := r.Latest(r.index)
	return last != nil && last.Rule == ruleAdvance && l.lead|l.tail == 0 && l.anchor == last.Deadline.To && r.Says(l.anchor, "和", "及", "、")
}
