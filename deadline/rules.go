package deadline

import (
	"sync"

	"github.com/proviso/proviso/deadline/internal/chinese"
	"github.com/proviso/proviso/deadline/internal/english"
	"github.com/proviso/proviso/deadline/internal/passage"
	"github.com/proviso/proviso/lang"
)

// ruleSet is the rules of one language.
type ruleSet struct {
	vocabulary func() *passage.Vocabulary
	read       func(*passage.Passage, *passage.Reading)
	period     func(*passage.Passage) (passage.Bar, bool)
	subject    func(*passage.Passage) passage.Range
	heading    func(*passage.Passage) passage.Heading
}

var (
	englishRules = &ruleSet{english.Vocabulary, english.Read, english.Period, english.Subject, english.ReadHeading}
	chineseRules = &ruleSet{chinese.Vocabulary, chinese.Read, chinese.Period, chinese.Subject, chinese.ReadHeading}
)

func rulesFor(text string) *ruleSet {
	if lang.Detect(text) == lang.Chinese {
		return chineseRules
	}
	return englishRules
}

// workspace is the memory that reading a passage needs, kept between calls.
type workspace struct {
	passage passage.Passage
	reading passage.Reading
	source  passage.Source
	// selected is what the gate let through.
	selected []Place
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

// load makes a short text with no layout the workspace's passage.
func (w *workspace) load(text string) *ruleSet {
	rules := rulesFor(text)
	w.passage.Reset(passage.Source{Text: text}, rules.vocabulary())
	return rules
}

// ReadPeriod returns the first period that a quotation states, whether or not
// its wording makes it a bar. It reports false for "promptly" and its like.
func ReadPeriod(quotation string) (Period, bool) {
	w := workspaces.Get().(*workspace)
	defer workspaces.Put(w)
	found, ok := w.load(quotation).period(&w.passage)
	return publicPeriod(found.Period), ok
}

// publicPeriod takes, of two numbers, the one that makes for acting sooner.
func publicPeriod(p passage.Period) Period {
	if p.Other != 0 && (p.Other < p.Value) == (p.Direction != passage.Before) {
		p.Value, p.Other = p.Other, p.Value
	}
	period := Period{
		Value: p.Value, Unit: Unit(p.Unit), Direction: Direction(p.Direction),
		Clear: p.Clear, Window: p.Window, Blank: p.Blank, Approximate: p.Approximate,
	}
	if !p.Approximate {
		period.Conflicting = p.Other
	}
	return period
}
