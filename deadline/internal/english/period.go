package english

import "github.com/proviso/proviso/deadline/internal/passage"

// periodEndingAt reads the period whose unit is token u.
func (r *reader) periodEndingAt(u int) (limit, bool) {
	end := u
	if r.Is(u-1, comma) && r.Has(r.justBefore(r.sentence, u, 6), limiting) {
		end-- // "not less than 10, nor more than 30, days"
	}
	var business, clearDays bool
	for end > r.sentence.From && (r.Is(end-1, qualifier) || r.Says(end-1, "-") || r.Says(end-1, "or") && r.Says(end, "more")) {
		end--
		business = business || r.Says(end, "business", "working")
		clearDays = clearDays || r.Says(end, "clear")
	}
	f, ok := r.figureBefore(end, u)
	if !ok {
		if f, ok = r.figureBeforeName(end, u); !ok {
			return limit{}, false
		}
	}
	if r.addsMonths(u) || r.isOddDays(f, u) {
		return limit{}, false
	}
	if years, ok := r.yearsBefore(f, u); ok {
		f = figure{from: years.from, value: f.value + 12*years.value}
	}
	l := limit{words: span{From: f.from, To: u + 1}, ordinal: f.ordinal}
	if r.Is(u+1, opening) && r.Is(u+2, digits) && r.Is(u+3, closing) && u+3 < r.sentence.To && f.other == 0 {
		// "ten days (10)"
		if number, _, ok := r.NumberBefore(r.sentence, u+3); ok && number.Value == f.value {
			l.words.To = u + 4
		}
	}
	near, ranged := r.rangeStart(f)
	if ranged {
		l.words.From, f.other = near.from, near.value
	} else if end := r.oddDaysEnd(u); end > u {
		l.words.To, f.other, ranged = end, f.value+1, true // no unit holds it, so it lies between two that do
	}
	l.period = r.Measure(f.value, f.other, u)
	l.period.Blank, l.period.Clear, l.period.Approximate = f.blank, clearDays, ranged
	if l.period.Unit == passage.Day && business {
		l.period.Unit = passage.BusinessDay
	}
	return l, true
}

// addsMonths reports that the years at token u are the first half of "two years and six months".
func (r *reader) addsMonths(u int) bool {
	rest := r.near(r.sentence, u+1, 7)
	next := r.First(rest, unitWord)
	if !r.Says(u+1, "and") || next == rest.To {
		return false
	}
	months, ok := r.figureBefore(next, next)
	_, joined := r.yearsBefore(months, next)
	return ok && joined && months.from == u+2
}

// isOddDays reports that a figure and the unit at token u are the second half of "two years and one day".
func (r *reader) isOddDays(f figure, u int) bool {
	return r.Says(u, "day", "days") && r.Says(f.from-1, "and") && r.Says(f.from-2, "year", "years", "month", "months") && f.value < 28 && !f.blank
}

// oddDaysEnd returns the token after the days that are added to the months or years at token u, or u.
func (r *reader) oddDaysEnd(u int) int {
	rest := r.near(r.sentence, u+1, 7)
	next := r.First(rest, unitWord)
	if !r.Says(u+1, "and") || next == rest.To {
		return u
	}
	if days, ok := r.figureBefore(next, next); ok && days.from == u+2 && r.isOddDays(days, next) {
		return next + 1
	}
	return u
}

// yearsBefore reads the years to which the months at token u are added.
func (r *reader) yearsBefore(months figure, u int) (figure, bool) {
	year := months.from - 2
	if months.value >= 12 || months.blank || !r.Says(u, "month", "months") || !r.Says(year, "year", "years") || !r.Says(year+1, "and") {
		return figure{}, false
	}
	return r.figureBefore(year, year)
}

// rangeStart reads the first number of "10 to 15 days" and "between 10 and 15 days".
func (r *reader) rangeStart(f figure) (figure, bool) {
	joint := f.from - 1
	if !r.Says(joint, "to", "-", "or", "and") || joint <= r.sentence.From || r.Says(joint-1, "a", "an", "next", "following") {
		return figure{}, false
	}
	near, ok := r.figureBefore(joint, f.from)
	if r.Says(joint, "and") && !r.Says(near.from-1, "between") {
		return figure{}, false
	}
	return near, ok && !near.blank && near.value < f.value && !r.Is(near.from-1, cite)
}
