package deadline

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/lang"
)

// find returns the bars of a request's text by the rules alone, as one result.
func find(request Request) (Result, error) {
	if err := request.Lang.Validate(); err != nil {
		return Result{}, invalid.Field("lang", "%v", err)
	}
	if strings.TrimSpace(request.Text) == "" {
		return Result{}, invalid.Field("text", "give the text of a clause or a contract")
	}
	b, err := build(document.Parse(request.Text), request.Lang, request.ClauseID)
	if err != nil {
		return Result{}, err
	}
	result := Result{ClauseID: request.ClauseID, TimeBars: b.bars, OtherLimits: b.limits, Place: Place{End: len(request.Text)}}
	result.count()
	if result.TotalTimeBars == 0 && illegibleShare(request.Text) > mostIllegible {
		result.Notices = []string{illegibleNotice(b.lang)}
	}
	return result, nil
}

// scan returns the register of a document by the rules alone.
func scan(doc *document.Document, options Options) (Register, error) {
	if err := options.Lang.Validate(); err != nil {
		return Register{}, invalid.Field("lang", "%v", err)
	}
	b, err := build(doc, options.Lang, "")
	if err != nil {
		return Register{}, err
	}
	register := Register{File: doc.Name, Clauses: make([]Result, 0, min(len(b.units), len(b.bars)+len(b.limits))), Lang: b.lang}
	for i := range b.units {
		if u := &b.units[i]; !u.bars.Empty() || !u.limits.Empty() {
			register.Clauses = append(register.Clauses, b.result(u))
		}
	}
	if err := register.describeCoverage(doc); err != nil {
		return Register{}, err
	}
	return register, nil
}

// count brings the totals of a result up to date.
func (r *Result) count() {
	if r.TimeBars == nil {
		r.TimeBars = []Bar{}
	}
	if r.OtherLimits == nil {
		r.OtherLimits = []OtherLimit{}
	}
	r.TotalTimeBars = len(r.TimeBars)
	r.HasStrictTimeBar = len(r.OtherLimits) > 0
	for i := range r.TimeBars {
		r.HasStrictTimeBar = r.HasStrictTimeBar || r.TimeBars[i].Strictness == HardBar
	}
}

// builder gathers the findings of a document in reading order.
type builder struct {
	*workspace
	doc    *document.Document
	lang   lang.Lang
	units  []unit
	bars   []Bar
	limits []OtherLimit
	lapses []lapse
	// leadIns holds the lead-ins read so far, by clause.
	leadIns map[int]leadIn
}

// unit is a clause together with its list items, which is what the rules read at once.
type unit struct {
	// clauses, bars and limits are ranges of indexes.
	clauses, bars, limits text.Span
}

// mostBars bounds the memory that a text of nothing but periods can take.
const mostBars = 100_000

// build finds the bars of a document. If clauseID is set, their ids are made from it.
func build(doc *document.Document, language lang.Lang, clauseID string) (*builder, error) {
	if len(doc.Clauses) == 0 {
		whole := *doc
		whole.Clauses = []document.Clause{{Span: Place{End: len(doc.Text)}, Parent: -1}}
		doc = &whole
	}
	b := &builder{workspace: workspaces.Get().(*workspace), doc: doc, lang: language.Or(doc.Text), leadIns: map[int]leadIn{}}
	defer workspaces.Put(b.workspace)
	const bytesPerBar = 900 // in a contract that is rich in them
	b.bars, b.units = make([]Bar, 0, len(doc.Text)/bytesPerBar), make([]unit, 0, len(doc.Clauses))
	for first := 0; first < len(doc.Clauses); {
		end := first + 1
		for end < len(doc.Clauses) && continuesUnit(&doc.Clauses[end], first) {
			end++
		}
		b.addUnit(text.Span{Start: first, End: end})
		if first = end; len(b.bars) > mostBars {
			return nil, invalid.Input("the text holds more than %d time bars: split it into smaller files", mostBars)
		}
	}
	b.number(clauseID)
	b.linkLapses()
	b.pairConditions()
	b.locate()
	return b, nil
}

func continuesUnit(c *document.Clause, host int) bool {
	return (c.Item || c.Kind == document.Continuation) && c.Parent >= host
}

func (b *builder) addUnit(clauses text.Span) {
	firstBar, firstLapse := len(b.bars), len(b.lapses)
	b.readUnit(clauses)
	found := b.bars[firstBar:]
	inOrder := func(x, y Bar) int { return cmp.Compare(x.Places.Deadline.Start, y.Places.Deadline.Start) }
	for i := 1; i < len(found); i++ {
		if found[i].Places.Deadline.Start < found[i-1].Places.Deadline.Start {
			slices.SortStableFunc(found, inOrder)
			break
		}
	}
	slices.SortStableFunc(b.lapses[firstLapse:], func(x, y lapse) int { return cmp.Compare(x.sentence.Start, y.sentence.Start) })
	b.units = append(b.units, unit{clauses: clauses, bars: text.Span{Start: firstBar, End: len(b.bars)}})
}

func (b *builder) host(u *unit) *document.Clause { return &b.doc.Clauses[u.clauses.Start] }

func (b *builder) barsOf(u *unit) []Bar { return b.bars[u.bars.Start:u.bars.End:u.bars.End] }

// particularPrefix keeps the ids of the Particular Conditions apart from those of the General ones.
const particularPrefix = "PC:"

// number gives each bar its id. Clauses that share a number share a count, and
// a row of the Contract Data goes by the clause that it cites.
func (b *builder) number(clauseID string) {
	counts := map[string]int{}
	for i := range b.units {
		host, bars := b.host(&b.units[i]), b.barsOf(&b.units[i])
		for j := range bars {
			name := host.ID
			if host.Conditions == document.ParticularConditions {
				if bars[j].Cell != nil {
					name = cmp.Or(bars[j].Cell.Clause, name)
				}
				name = particularPrefix + name
			}
			name = cmp.Or(clauseID, name)
			counts[name]++
			bars[j].ID = name + "#" + strconv.Itoa(counts[name])
		}
	}
}

// locate counts the offsets that results carry, which are in code points.
func (b *builder) locate() {
	points := text.CodePoints{Text: b.doc.Text}
	limits := b.limits
	span := func(place Place) Span { return Span{Start: points.At(place.Start), End: points.At(place.End)} }
	for i := range b.bars {
		bar := &b.bars[i]
		for ; len(limits) > 0 && limits[0].Place.Start < bar.Places.Deadline.Start; limits = limits[1:] {
			limits[0].Span = span(limits[0].Place)
		}
		bar.Span = span(bar.Places.Deadline)
	}
	for i := range limits {
		limits[i].Span = span(limits[i].Place)
	}
}

func (b *builder) result(u *unit) Result {
	host := b.host(u)
	result := Result{
		ClauseID: host.ID, Part: host.Part, Page: b.doc.PageAt(host.Start),
		TimeBars: b.barsOf(u), OtherLimits: b.limits[u.limits.Start:u.limits.End:u.limits.End],
		Place: Place{Start: host.Start, End: b.doc.Clauses[u.clauses.End-1].End},
	}
	for i := u.clauses.Start; i >= 0 && result.Heading == ""; i = b.doc.Clauses[i].Parent {
		result.Heading = b.doc.Clauses[i].Heading
	}
	result.count()
	return result
}
