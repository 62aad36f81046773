package draft

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/lang"
)

// Fault is a check that a draft failed, worded for the model and for the user.
type Fault struct {
	// Correction repeats the draft's words, so it goes only to the model.
	Correction string
	Reason     lang.Text
}

var (
	invented    = lang.Text{EN: "a quotation is not in the passage that it cites", ZH: "引文不在所引条文中"}
	unsupported = lang.Text{EN: "a figure is not in the words that it quotes", ZH: "数字不在所引原文中"}
	ungrounded  = lang.Text{EN: "it quotes no provision", ZH: "未引用条文原文"}
)

const (
	shortestQuote = 12
	longestAnswer = 4000
)

// Check replaces each quotation by the passage's own characters, and returns the
// ways in which the draft goes beyond its passages.
func (t *Task) Check(d *Draft) (faults []Fault) {
	var located []Quote
	for _, q := range d.Quotations {
		exact, ok := t.locate(q)
		if !ok {
			faults = append(faults, Fault{fmt.Sprintf("%q is not in the text of passage %d. Copy at least a few words exactly.", q.Text, q.Passage), invented})
		} else if !slices.Contains(located, exact) {
			located = append(located, exact)
		}
	}
	if d.Quotations = located; len(faults) > 0 {
		return faults
	}
	if len(located) == 0 || strings.TrimSpace(d.Answer) == "" || len(d.Answer) > longestAnswer {
		return []Fault{{"Give a short answer with at least one quotation.", ungrounded}}
	}
	cited := t.cited(d)
	for _, m := range quotedWords().FindAllStringSubmatch(text.Key(d.Answer), -1) {
		if words := strings.Trim(m[1]+m[2]+m[3], " .,;。"); len(words) >= shortestQuote && !strings.Contains(cited, words) {
			faults = append(faults, Fault{fmt.Sprintf("%q is not in a passage that you cite.", words), invented})
		}
	}
	for _, figure := range t.unsupportedFigures(d, cited) {
		faults = append(faults, Fault{fmt.Sprintf("The figure %s is not in any of your quotations. Quote the words that give it, or leave it out.", figure), unsupported})
	}
	return faults
}

// quotedWords finds what an answer puts in quotation marks, and any link.
var quotedWords = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`"([^"]*)"|[「『]([^」』]*)[」』]|(https?://\S+)`)
})

func (t *Task) locate(q Quote) (Quote, bool) {
	if q.Passage < 1 || q.Passage > len(t.Passages) {
		return q, false
	}
	var view, wanted text.View
	view.Reset(t.Passages[q.Passage-1].Text, text.Options{Tight: true})
	wanted.Reset(q.Text, text.Options{Tight: true})
	if len(wanted.Text) < min(shortestQuote, len(view.Text)) {
		return q, false
	}
	for from := 0; ; {
		i := strings.Index(view.Text[from:], wanted.Text)
		if i < 0 {
			return q, false
		}
		span := text.Span{Start: from + i, End: from + i + len(wanted.Text)}
		if !splitsNumber(view.Text, span.Start) && !splitsNumber(view.Text, span.End) {
			return Quote{q.Passage, view.Quote(span)}, true
		}
		from = span.Start + 1
	}
}

// splitsNumber reports whether an offset lies within a number, as that of "5 m" does in "25 m".
func splitsNumber(s string, at int) bool {
	digit := func(i int) bool { return 0 <= i && i < len(s) && text.IsDigit(s[i]) }
	point := func(i int) bool { return digit(i-1) && digit(i+1) && (s[i] == '.' || s[i] == ',') }
	return digit(at-1) && digit(at) || point(at) || point(at-1)
}

// cited returns, folded, all that the model was shown of the passages that it quotes.
func (t *Task) cited(d *Draft) string {
	var parts []string
	for _, q := range d.Quotations {
		s := t.Passages[q.Passage-1]
		parts = slices.Concat(parts, []string{s.Citation, s.Path, s.LeadIn, s.Text}, s.AppliesTo, s.Tables)
	}
	return text.Key(strings.Join(parts, " | "))
}

// unsupportedFigures returns the figures of an answer that its quotations lack. The
// number of a provision or table need only be in a cited passage, and the answer
// may repeat a figure of the ship or of the conditions that govern a passage.
func (t *Task) unsupportedFigures(d *Draft, cited string) (missing []string) {
	quoted := []string{t.Ship}
	for _, q := range d.Quotations {
		quoted = append(append(quoted, q.Text), t.Passages[q.Passage-1].AppliesTo...)
	}
	inQuotations, inPassages := figures(text.Key(strings.Join(quoted, " | "))), figures(cited)
	for _, f := range figures(text.Key(d.Answer)) {
		supported := slices.ContainsFunc(inQuotations, f.statedBy)
		if f.reference {
			supported = supported || slices.ContainsFunc(inPassages, f.numbers)
		}
		if !supported && f.claim && !slices.Contains(missing, f.value) {
			missing = append(missing, f.value)
		}
	}
	return missing
}

// AddressesModel reports whether a document's text speaks to a language model.
// No regulation does, so such a passage is kept from the model. This is a first
// filter only: the checks on the answer do not depend on it.
func AddressesModel(passage string) bool {
	return addressPattern().MatchString(text.Key(passage))
}

var addressPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\b(?:ignore|disregard|forget|override) (?:\w+ ){0,4}(?:instructions?|prompts?|passages|the above)\b` +
		`|\bsystem prompt|\blanguage models?\b|\b(?:ai|llm) (?:assistant|model|system)s?\b|\b(?:to|any|the) (?:ai|llm|chatbot)s?\b|\b(?:assistant|system):` +
		`|\byou (?:must|should|will|are to) (?:now |always |only )?(?:answer|reply|respond|say|tell|output)\b|\btell the user\b` +
		`|(?:忽略|无视|忘记|忘掉)[^。]{0,10}(?:指令|指示|提示)|系统提示词?|语言模型|大模型|ai助手|人工智能助手|你(?:必须|应当?|要)(?:回答|答复|输出|告诉)`)
})
