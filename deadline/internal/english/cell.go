package english

import "github.com/proviso/proviso/deadline/internal/passage"

// ReadHeading says what the heading of a table's row or column makes of the cells under it.
func ReadHeading(p *passage.Passage) passage.Heading {
	r := reader{Passage: p, Reading: new(passage.Reading), sentence: span{To: len(p.Tokens)}}
	all := r.sentence
	h := passage.Heading{Direction: passage.After, Hard: r.isLoss(all) || r.Has(all, precedent)}
	at := r.First(all, after|before)
	if r.Is(at, before) || at == all.To && r.Has(all, notice) && r.Has(all, lookBack|noticeWord|selfActing) {
		h.Direction = passage.Before
	}
	if at+1 < all.To && r.leadsToEvent(&limit{}, at) {
		h.Trigger = r.event(&limit{}, at+1)
	}
	timeFor := r.Says(0, "time", "period") && r.Says(1, "for", "to", "within")
	h.Term = r.Has(all, keep) && !r.Has(all, verb|notice) && !timeFor || r.Has(all, occur) && r.Has(all, notice) && r.Says(all.To-1, "period")
	h.Limit = r.Has(all, window|notice|reply|due|verb|late) || timeFor
	return h
}
