// Package passage cuts a document into passages along its legal structure.
package passage

import (
	"slices"
	"strings"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/library/internal/cite"
	"github.com/proviso/proviso/library/internal/index"
)

// MaxLength is the most characters in the text of a passage.
const MaxLength = 2000

// Passage is a passage as it is stored. Its JSON is part of the library's format:
// a field may be added, but never renamed or given a new meaning.
type Passage struct {
	// Locator is the citation without the instrument: "II-2/9.2.4".
	Locator string `json:"locator"`
	// Context names the annex, chapter and part, outermost first.
	Context []string `json:"context,omitempty"`
	// Title names the regulation or article.
	Title string `json:"title,omitempty"`
	// Headings are those between the title and the passage.
	Headings []string `json:"headings,omitempty"`
	// Inner are the headings within the passage.
	Inner []string `json:"inner,omitempty"`
	// LeadIn is the sentence that the passage continues, if it starts in a list.
	LeadIn string `json:"lead_in,omitempty"`
	Text   string `json:"text"`
	Page   int    `json:"page,omitzero"`
	OCR    bool   `json:"ocr,omitzero"`
	// Division is the chapter or annex, as in a [cite.Place].
	Division string `json:"division,omitempty"`
	// Appendix is true for the forms and lists after the regulations.
	Appendix bool `json:"appendix,omitzero"`
	// Conditions quotes the headings and lead-ins that say which ships are meant. They
	// are read at each search, so a better vocabulary also serves older libraries.
	Conditions []string `json:"conditions,omitempty"`
	// Cases lists, for each kind of paragraph here, the conditions that govern it.
	Cases   [][]int     `json:"cases,omitempty"`
	Anchors []string    `json:"anchors,omitempty"`
	Links   []cite.Link `json:"links,omitempty"`
	Tables  []Table     `json:"tables,omitempty"`
}

// Path returns the steps that lead to the passage, outermost first.
func (p *Passage) Path() []string {
	steps := slices.Concat(p.Context, []string{p.Title}, p.Headings)
	if len(p.Tables) == 1 {
		steps = append(steps, p.Tables[0].Caption)
	}
	return slices.DeleteFunc(steps, func(step string) bool { return step == "" })
}

// Citation returns the passage's citation in an instrument.
func (p *Passage) Citation(instrument string) string { return joinCited(instrument, p.Locator) }

// joinCited joins two parts of a citation. It keeps their numbers apart: "Regulations 2022 §3".
func joinCited(outer, inner string) string {
	if outer != "" && inner != "" && text.IsDigit(outer[len(outer)-1]) && text.IsDigit(inner[0]) {
		return outer + " §" + inner
	}
	return strings.TrimSpace(outer + " " + inner)
}

// Entry returns what is indexed of the passage.
func (p *Passage) Entry() index.Entry {
	headings, leadIn := slices.Concat(p.Headings, p.Inner), p.LeadIn
	for _, table := range p.Tables {
		headings = append(headings, table.Caption)
		if table.FirstRow > 0 {
			leadIn += " " + strings.Join(table.Headings, " ")
		}
	}
	return index.Entry{
		Context:  strings.Join(p.Context, " "),
		Title:    p.Title,
		Headings: strings.Join(headings, " "),
		LeadIn:   leadIn,
		Body:     p.Text,
		Tags:     p.Anchors,
	}
}

// plain returns a heading or cell on one line, without emphasis or subscript markup.
func plain(s string) string {
	if strings.Contains(s, "<") {
		s = strings.NewReplacer("<sub>", "", "</sub>", "", "<sup>", "^", "</sup>", "", "<br>", " ").Replace(s)
	}
	s = strings.Join(strings.Fields(s), " ")
	if inner := strings.Trim(s, "* "); inner != "" && strings.HasPrefix(s, "*") && strings.HasSuffix(s, "*") {
		return inner
	}
	return s
}

// shorten cuts s to a number of characters.
func shorten(s string, characters int) string {
	if start := text.First(s, characters); start != s {
		return start + "…"
	}
	return s
}
