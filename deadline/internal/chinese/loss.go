package chinese

// isLoss reports a consequence that loses a right or deems an answer.
func (r *reader) isLoss(s span) bool {
	for i := r.First(s, loss|deem); i < s.To; i = r.First(s.Since(i+1), loss|deem) {
		segment := r.Around(s, i, pause)
		if !r.isDenied(segment, i) && !r.isHarmless(s, segment, i) && (r.Is(i, loss) || r.deemsAnswer(segment, i)) {
			return true
		}
	}
	rejects := r.Says(s.To-1, "拒绝") && r.Is(s.To-2, permit) // 逾期提出的，甲方有权拒绝
	return !s.Empty() && (rejects || r.fixesFact(s))
}

// isDenied reports 不视为放弃 and 并不导致丧失.
func (r *reader) isDenied(segment span, i int) bool {
	const reach = 4
	if r.Says(i-1, "不得", "不免除", "不影响") || r.contains(segment.Before(i), "是否") ||
		r.Says(r.Last(segment.Before(i), mild), "不构成", "不意味", "不代表") {
		return true
	}
	near := span{From: max(segment.From, i-reach), To: i}
	at := r.Last(near, not)
	if at < near.From || !r.Says(at, "不", "不能") || r.Has(near.Since(at), reply|conditionEnd|then) {
		return false
	}
	return at+1 == i || r.Is(at+1, deem|cause) || r.Is(at-1, conjunction|modal)
}

// isHarmless reports a word of loss that gives a reason, binds to an award,
// tells of a defect, keeps an old address in force or only follows a termination.
func (r *reader) isHarmless(s, segment span, i int) bool {
	return r.Has(segment.Before(i), cause) && r.Is(i, not) ||
		(r.Says(i, "约束力") || r.starts(i, "最终")) && r.contains(s, "仲裁") ||
		r.Says(i, "丧失") && (r.contains(segment.Since(i), "功能") || r.contains(segment.Since(i), "能力")) ||
		r.Says(i, "为准") && r.Has(segment.Before(i), mild) ||
		r.terminates(s.Before(segment.From)) && !r.Is(i, deem)
}

// terminates reports a right to end the contract, beside which a kept deposit is no time bar.
func (r *reader) terminates(s span) bool {
	at := r.First(s, permit)
	return at < s.To && r.Has(s.Since(at), selfActing) && r.Has(s.Since(at), remedy)
}

// deemsAnswer reports whether what is deemed at token i is more than a breach.
func (r *reader) deemsAnswer(segment span, i int) bool {
	deemed := segment.Since(i)
	at := r.Last(deemed, mild)
	isMild := at > i && !r.Says(at+1, "的") // but 送达的货物合格 is an answer
	return !isMild && !r.contains(deemed, "违约") || r.Has(deemed, reply) && !r.contains(segment, "违约")
}

// fixesFact reports deeming without the word: 以验收合格论, 按承包人所报数量计量, 以提交报告之日为实际竣工日期.
func (r *reader) fixesFact(s span) bool {
	first := r.Skip(s, then|party)
	return r.starts(first, "以") && (r.ends(s.To-1, "论") || r.contains(s, "为实际")) || r.starts(first, "按") && r.contains(s, "所报")
}
