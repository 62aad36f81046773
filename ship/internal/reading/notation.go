package reading

import (
	"math"
	"strconv"
	"strings"

	"github.com/proviso/proviso/ship/internal/fact"
	"github.com/proviso/proviso/ship/internal/words"
)

// readParts reads "20 000" and "0,5 %". Things that are counted come in lists instead: "90,60 persons".
func (q *Reading) readParts(f *Figure) {
	n, length := words.Join(&q.at(f.last).Token, &q.at(f.last+1).Token, &q.at(f.last+2).Token)
	if length > 0 && (!q.at(f.last+length).Is(words.Unit, "persons", "decks", "tiers", CountUnit) || q.at(f.last + 1).Text[0] == '0') {
		f.values, f.last = fact.Exactly(n), f.last+length-1
		q.noteReadAs(q.quote(f.first, f.last), strconv.FormatFloat(n, 'f', -1, 64))
	}
}

// readSpoken reads digits mixed with Chinese powers: 4万9, 4万9千, 1万9500, 2万零500 and 3千5.
func (q *Reading) readSpoken(f *Figure) {
	n, _ := f.values.Number()
	power, last := 10000.0, f.last+1
	if q.at(last).Text == "千" {
		n, power, last = n*1000, 1000, last+1
	} else if !strings.HasSuffix(q.at(f.last).Text, "万") {
		return
	}
	gapped := q.at(last).Text == "零"
	if gapped {
		last++
	}
	rest, _ := q.at(last).Figure.Number()
	if words.Digits(q.at(last).Text) == 0 || rest >= power || !q.touches(last) {
		return
	}
	if rest < 10 && !gapped {
		rest *= power / 10
		if next := q.at(last + 1).Text; next == "千" || next == "百" {
			last++
		}
	}
	f.values, f.last = fact.Exactly(n+rest), last
}

// readThousandsPoint reads the continental "4.000 GT": nobody gives a tonnage to three decimals.
func (q *Reading) readThousandsPoint(f *Figure) {
	_, decimals, _ := strings.Cut(q.at(f.last).Text, ".")
	if n, _ := f.values.Number(); n < 1000 && words.Digits(decimals) == 3 && q.at(f.last+1).Is(words.Unit, "GT", "DWT") {
		f.values = fact.Exactly(math.Round(n * 1000))
	}
}

// readDecade reads "the 2010s".
func (q *Reading) readDecade(f *Figure) {
	if next := q.at(f.last + 1); f.year && next.Text == "s" && q.view.Gap(next.Span.Start) == "" {
		first, _ := f.values.Number()
		f.values, f.last = fact.Range(first, first+9), f.last+1
		next.taken = true
	}
}

// readFahrenheit turns "140 °F" or 华氏140度 into Celsius.
func (q *Reading) readFahrenheit(f *Figure) {
	if q.at(f.first-1).is("fahrenheit") && q.at(f.first-1).Han() {
		f.first--
	} else if !q.at(f.last).is("fahrenheit") {
		return
	}
	lo, hi := f.values.Bounds()
	f.values = fact.Range((lo-32)/1.8, (hi-32)/1.8)
}
