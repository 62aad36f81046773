package chinese

import (
	"strings"

	"github.com/proviso/proviso/internal/text"
)

// figure is the number of a period, or a blank.
type figure struct {
	from         int
	value, other float64
	blank        bool
	approximate  bool
}

// figureBefore reads the figure that ends before token end.
func (r *reader) figureBefore(end int) (figure, bool) {
	if end <= r.sentence.From {
		return figure{}, false
	}
	if r.Is(end-1, closing) {
		if open := r.Last(r.sentence.Before(end), opening); r.isBound(open) {
			end = open
		}
	}
	if line := r.lineStart(end); line < end && line > r.sentence.From && r.Is(line-1, digits|numeral) {
		f, ok := r.figureBefore(line) // a blank that is filled in: __10__日
		f.from = r.lineStart(f.from)
		return f, ok
	}
	if r.Is(end-1, closing) {
		if f, ok := r.bracketedFigure(end); ok {
			return f, true
		}
	}
	if r.Is(end-1, numeral|digits) {
		run := span{From: end - 1, To: end}
		for run.From > r.sentence.From && r.Is(run.From-1, numeral) && r.Is(run.From, numeral) {
			run.From--
		}
		if tens := end - 2; tens > r.sentence.From && r.isLoneDigit(tens) && r.isLoneDigit(end-1) && !r.Says(tens-1, ".") {
			return figure{from: tens, value: float64(10*(r.Word(tens)[0]-'0') + r.Word(end - 1)[0] - '0')}, true // 1 4 天, as OCR spaces it
		}
		if number, from, ok := r.NumberBefore(run, end); ok {
			return figure{from: from, value: number.Value, approximate: number.Approximate}, number.Value > 0
		}
	}
	from := r.lineStart(end)
	isLetter := text.IsLetter(r.Word(end)[0]) // h is a unit only after a number
	return figure{from: from, blank: true}, !isLetter && (from < end || r.hasGap(end) || r.lacksNumber(end))
}

// lineStart returns where the blanks start that end before token end.
func (r *reader) lineStart(end int) int {
	for end > r.sentence.From && r.isBlank(end-1) {
		end--
	}
	return end
}

func (r *reader) isLoneDigit(i int) bool { return r.Is(i, digits) && len(r.Word(i)) == 1 }

// lacksNumber reports 应在日内 and its like at token i, where a blank has left no trace.
func (r *reader) lacksNumber(i int) bool {
	u := r.Skip(r.sentence.Since(i), qualifier)
	return r.Is(i-1, opener|after|comma|closing) && r.Is(u+1, within) && (u > i || r.Says(u, "天", "日", "工作日", "小时"))
}

// bracketedFigure reads 三十(30), 【30】, 【 】 and a default beside a blank, 【90】【 】.
func (r *reader) bracketedFigure(end int) (figure, bool) {
	const longest = 8
	open := end - 2
	for open >= r.sentence.From && end-open < longest && (r.Is(open, numeral|digits) || r.isBlank(open)) {
		open--
	}
	if open < r.sentence.From || !r.Is(open, opening) {
		return figure{}, false
	}
	f := figure{from: open, blank: true}
	if number, _, ok := r.NumberBefore(r.sentence.Since(open+1), end-1); ok {
		f.value, f.blank = number.Value, false
	}
	if !r.followsNumber(open) {
		return f, true
	}
	if outer, ok := r.figureBefore(open); ok && !outer.blank {
		if !r.Is(open-1, closing) {
			outer.other = f.value
		}
		return outer, true
	}
	return f, true
}

// followsNumber reports a bracket right behind a number, bare or in brackets. The third of a row stands alone.
func (r *reader) followsNumber(open int) bool {
	third := r.Is(open-3, closing) && r.Is(open-4, digits)
	if r.Is(open-1, closing) {
		return r.Is(open-2, digits|numeral) && !third
	}
	return r.Is(open-1, digits|numeral) && !third
}

// isBound reports brackets that hold a bound on the blank before them: [ ](≤30)日.
func (r *reader) isBound(open int) bool {
	return open > r.sentence.From && (r.Says(open+1, "≤", "≥", "<") || r.Is(open+1, atMost|atLeast))
}

func (r *reader) isBlank(i int) bool {
	word := r.Word(i)
	return r.Is(i, blank) || word[0] == '_' || word[0] == '*' || word == "-" && r.Says(i+1, "-")
}

// hasGap reports room for writing before token i, which is how Word's underlined blanks come out.
func (r *reader) hasGap(i int) bool {
	gap := r.Gap(i)
	return gap != "" && !strings.Contains(gap, "\n") && !r.isSpacedOut(i)
}

// isSpacedOut reports text with a space between all its characters, as OCR gives it.
func (r *reader) isSpacedOut(i int) bool {
	return r.Gap(i) == " " && i+1 < r.sentence.To && r.Gap(i+1) == " " && r.Is(i+1, within|after|before) && r.Gap(i-1) != ""
}
