package deadline

import (
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/proviso/proviso/deadline/internal/passage"
	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/internal/text"
)

// readUnit applies the rules to a clause and its items: to its running text, to each table in it, and to its heading.
func (b *builder) readUnit(clauses text.Span) {
	own, first := b.doc.Clauses[clauses.Start:clauses.End], len(b.bars)
	rest := Place{Start: own[0].Body, End: own[len(own)-1].End}
	tables := b.doc.Tables
	for i := sort.Search(len(tables), func(i int) bool { return tables[i].End > rest.Start }); i < len(tables) && tables[i].Start < rest.End; i++ {
		b.readText(Place{Start: rest.Start, End: tables[i].Start}, own)
		b.readTable(&tables[i], rest)
		rest.Start = min(rest.End, tables[i].End)
	}
	b.readText(rest, own)
	if own[0].Heading != "" {
		b.readHeading(&own[0], b.bars[first:])
	}
}

// readHeading keeps the bars of a heading that the text under it does not repeat.
func (b *builder) readHeading(c *document.Clause, inText []Bar) {
	first := len(b.bars)
	b.readText(Place{Start: afterNumber(b.doc.Text, c), End: c.Body}, nil)
	kept := slices.DeleteFunc(b.bars[first:], func(heading Bar) bool {
		return heading.Period.Unit == NoUnit || slices.ContainsFunc(inText, func(bar Bar) bool {
			return bar.Period.Value == heading.Period.Value && bar.Period.Unit == heading.Period.Unit
		})
	})
	b.bars = b.bars[:first+len(kept)]
}

// afterNumber returns where the heading of a clause starts, or its text if it has none.
func afterNumber(source string, c *document.Clause) int {
	if c.Heading == "" {
		return c.Body
	}
	if at := strings.Index(source[c.Start:c.Body], c.Number); at >= 0 {
		return c.Start + at + len(c.Number)
	}
	return c.Start
}

// readText applies the rules of each language that a stretch of text may hold.
func (b *builder) readText(place Place, clauses []document.Clause) {
	for !place.Empty() && len(b.bars) <= mostBars {
		part := Place{Start: place.Start, End: place.Start + passageLength(place.Of(b.doc.Text))}
		for len(clauses) > 0 && clauses[0].End <= part.Start {
			clauses = clauses[1:]
		}
		chinese, english := passage.Scripts(part.Of(b.doc.Text))
		if chinese {
			b.readPassage(chineseRules, part, clauses)
		}
		if english {
			b.readPassage(englishRules, part, clauses)
		}
		place.Start = part.End
	}
}

// passageLength returns how much of s to read at once: all of any real clause,
// and of an endless one as much as ends with a sentence, to bound the memory.
func passageLength(s string) int {
	const long, longest = 64 << 10, 128 << 10
	if len(s) <= longest {
		return len(s)
	}
	for _, end := range [...]string{"。\n", ".\n", ".\r", "。", ". ", "\n", " "} {
		if at := strings.Index(s[long:longest], end); at >= 0 {
			return long + at + len(end)
		}
	}
	at := longest
	for at > long && !utf8.RuneStart(s[at]) {
		at--
	}
	return at
}

func (b *builder) readPassage(rules *ruleSet, place Place, clauses []document.Clause) {
	b.selected = rules.vocabulary().Select(b.selected, place.Of(b.doc.Text))
	if len(b.selected) == 0 {
		return
	}
	base := place.Start
	place = Place{Start: base + b.selected[0].Start, End: base + b.selected[len(b.selected)-1].End}
	b.layOut(place, clauses)
	for i := 1; i < len(b.selected); i++ {
		b.skip(Place{Start: base + b.selected[i-1].End - place.Start, End: base + b.selected[i].Start - place.Start})
	}
	b.passage.Reset(b.source, rules.vocabulary())
	b.reading.Reset()
	rules.read(&b.passage, &b.reading)
	for i := range b.reading.Bars {
		b.addBar(&b.reading.Bars[i], place.Start)
	}
	for i := range b.reading.Lapses {
		b.addLapse(&b.reading.Lapses[i], place.Start)
	}
}

// skip adds a span to those that the rules pass over, keeping them in order and apart.
func (b *builder) skip(span Place) {
	if span.Empty() {
		return
	}
	spans := b.source.Skip
	first := sort.Search(len(spans), func(i int) bool { return spans[i].End >= span.Start })
	end := first
	for ; end < len(spans) && spans[end].Start <= span.End; end++ {
		span = Place{Start: min(span.Start, spans[end].Start), End: max(span.End, spans[end].End)}
	}
	b.source.Skip = slices.Replace(spans, first, end, span)
}

// layOut describes a stretch of the document to the rules: its furniture, headings and list labels.
func (b *builder) layOut(place Place, clauses []document.Clause) {
	s := &b.source
	s.Text, s.Skip, s.Labels, s.Stops = place.Of(b.doc.Text), s.Skip[:0], s.Labels[:0], s.Stops[:0]
	inside := func(span Place) Place {
		return Place{Start: max(span.Start, place.Start) - place.Start, End: min(span.End, place.End) - place.Start}
	}
	furniture := b.doc.Furniture
	for i := sort.Search(len(furniture), func(i int) bool { return furniture[i].End > place.Start }); i < len(furniture) && furniture[i].Start < place.End; i++ {
		s.Skip = append(s.Skip, inside(furniture[i]))
	}
	b.skipFootnoteMarks()
	for i := 0; i < len(clauses) && clauses[i].Start < place.End; i++ {
		c := &clauses[i]
		if c.Item && c.Start >= place.Start {
			s.Labels = append(s.Labels, inside(Place{Start: c.Start, End: afterNumber(b.doc.Text, c)}))
		}
		if c.Heading != "" && place.Start < c.Body && c.Body < place.End {
			s.Stops = append(s.Stops, c.Body-place.Start)
		}
	}
}

// skipFootnoteMarks passes over raised digits, which would part a number from its unit: "15² days".
func (b *builder) skipFootnoteMarks() {
	const raised = "⁰¹²³⁴⁵⁶⁷⁸⁹"
	s := b.source.Text
	for _, lead := range [...]string{"²"[:1], "⁴"[:2]} {
		for at := 0; ; {
			next := strings.Index(s[at:], lead)
			if next < 0 {
				break
			}
			at += next
			mark, size := utf8.DecodeRuneInString(s[at:])
			if strings.ContainsRune(raised, mark) {
				b.skip(Place{Start: at, End: at + size})
			}
			at += size
		}
	}
}

// place returns where a range of the passage, which starts at offset, stands in the document.
func (b *builder) place(r passage.Range, offset int) Place {
	if r.Empty() {
		return Place{}
	}
	place := b.passage.Place(r)
	return Place{Start: place.Start + offset, End: place.End + offset}
}

func (b *builder) addBar(found *passage.Bar, offset int) {
	places := Places{
		Deadline: b.place(found.Deadline, offset), Party: b.place(found.Party, offset),
		Trigger: b.place(found.Trigger, offset), Action: b.place(found.Action, offset),
		Consequence: b.place(found.Consequence, offset), Context: b.place(b.passage.Context(found.Sentence, found.Deadline), offset),
	}
	if found.Period.Blank && b.passage.Is(found.Deadline.From, passage.UnitWord) {
		places.Deadline.Start -= len(b.passage.Gap(found.Deadline.From))
	}
	b.newBar(found.Rule, publicPeriod(found.Period), Strictness(found.Strictness), places)
}

// newBar appends a bar with the quotations at its places, and what the document knows of them.
func (b *builder) newBar(rule string, period Period, strictness Strictness, places Places) {
	clause := b.doc.ClauseAt(places.Deadline.Start)
	b.bars = append(b.bars, Bar{})
	bar := &b.bars[len(b.bars)-1]
	bar.Clause, bar.Page = b.doc.Clauses[max(clause, 0)].ID, b.doc.PageAt(places.Deadline.Start)
	bar.Rule, bar.Source, bar.Period, bar.DeadlineDays = rule, FromRules, period, period.NominalDays()
	bar.Strictness, bar.Places = strictness, places
	b.inherit(bar, max(clause, 0))
	bar.quote(b.doc.Text)
	bar.OCR = isOCR(b.doc, bar.Page)
	bar.Notes = periodNotes(period, b.lang)
}

// quote fills the quotations of a bar from their places.
func (bar *Bar) quote(source string) {
	at := &bar.Places
	bar.DeadlineText, bar.Party, bar.TriggerEvent = at.Deadline.Of(source), at.Party.Of(source), at.Trigger.Of(source)
	bar.ActionRequired, bar.Consequence, bar.Context = at.Action.Of(source), at.Consequence.Of(source), at.Context.Of(source)
}

// inherit gives a bar in a list item the lead-in of its parent, and that lead-in's party if it has none.
func (b *builder) inherit(bar *Bar, clause int) {
	for c := &b.doc.Clauses[clause]; c.Item && c.Parent >= 0; c = &b.doc.Clauses[c.Parent] {
		leadIn := b.leadIn(c.Parent)
		if leadIn.place.Empty() {
			continue
		}
		if bar.LeadIn == "" {
			bar.LeadIn = leadIn.place.Of(b.doc.Text)
		}
		if bar.Places.Party.Empty() {
			bar.Places.Party = leadIn.party
		}
	}
}
