package library

import (
	"slices"
	"strings"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/library/internal/cite"
	"github.com/proviso/proviso/library/internal/query"
	"github.com/proviso/proviso/ship/glossary"
	"github.com/proviso/proviso/ship/scope"
)

// readQuestion takes the reference and the instrument out of the question, and
// reads the rest as a ship and as concepts.
func (s *search) readQuestion() {
	folded := text.Key(strings.ToValidUTF8(s.Question, " "))
	s.reference = cite.Read(folded)
	rest := []byte(folded)
	for _, span := range append(s.preferNamed(folded), s.reference.Spans...) {
		copy(rest[span.Start:span.End], strings.Repeat(" ", span.End-span.Start))
	}
	stated, spans := scope.Ship(string(rest))
	s.ship = stated.Over(s.known)
	s.result.Ship = s.ship.Describe(s.Lang)
	if name := s.ship.Type(); name != stated.Type() { // A type given as a fact counts as if it were typed.
		spans = append(spans, text.Span{Start: len(rest), End: len(rest) + len(name) + 1})
		rest = append(rest, " "+name...)
	}
	s.concepts = query.Concepts(string(rest), spans)
	if len(s.concepts) == 0 && len(s.reference.Places) == 0 && (s.named || s.reference.Division != "") {
		// A convention or chapter that is only named is opened at its start.
		for _, kind := range []cite.Kind{cite.Regulation, cite.Article} {
			s.reference.Places = append(s.reference.Places, cite.Place{Kind: kind, Division: s.reference.Division, Number: "1"})
		}
	}
}

// otherInstrument is the weight of a document when the question names another.
const otherInstrument = 0.45

// preferNamed weighs down the instruments that the question does not name, and
// returns the words that name the others.
func (s *search) preferNamed(folded string) (spans []text.Span) {
	named, lacking := map[string]bool{}, false
	for _, m := range instruments().FindAll(folded) {
		switch {
		case m.Of(folded) == "load lines" && s.reference.Places == nil: // It is a subject too.
		case slices.ContainsFunc(s.volumes, func(v *volume) bool { return v.instrument == m.Value }):
			named[m.Value], spans = true, append(spans, m.Span)
		default:
			s.notice("The library holds no document cited as %s.", "法规库中没有 %s。", m.Value)
			lacking = true
		}
	}
	for _, v := range s.volumes {
		if at := strings.Index(folded, v.spoken); at >= 0 && v.spoken != "" {
			named[v.instrument], spans = true, append(spans, text.Span{Start: at, End: at + len(v.spoken)})
		}
	}
	if s.named = len(named) > 0; lacking && !s.named { // Another instrument's regulation of that number would mislead.
		s.reference.Places, s.reference.Division = nil, ""
	}
	if !s.named {
		return append(spans, s.preferChinese(folded)...)
	}
	for i, v := range s.volumes {
		if !named[v.instrument] {
			s.weights[i] *= otherInstrument
		}
	}
	return spans
}

// preferChinese weighs down the other documents if an English question asks for China's
// law and the library has some, and returns the words that ask.
func (s *search) preferChinese(folded string) []text.Span {
	isChinese := func(v *volume) bool { return strings.ContainsFunc(v.instrument, text.IsHan) }
	for _, phrase := range glossary.ChineseLaw() {
		at := strings.Index(folded, phrase)
		if at < 0 || !slices.ContainsFunc(s.volumes, isChinese) {
			continue
		}
		for i, v := range s.volumes {
			if !isChinese(v) {
				s.weights[i] *= otherInstrument
			}
		}
		after := strings.TrimPrefix(folded[at+len(phrase):], "s")
		return []text.Span{{Start: at, End: len(folded) - len(after)}}
	}
	return nil
}
