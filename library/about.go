package library

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/library/internal/passage"
	"github.com/proviso/proviso/ship/glossary"
)

// about is what is stored of a document as a whole. Its JSON is part of the library's format.
type about struct {
	Title    string `json:"title"`
	Passages int    `json:"passages"`
	Tables   int    `json:"tables,omitzero"`
	// Divisions lists the chapters or annexes held, with "" for regulations outside any.
	Divisions   []string `json:"divisions,omitempty"`
	UnreadPages []int    `json:"unread_pages,omitempty"`
}

func newVolume(doc *document.Document, passages []passage.Passage, name string, options IngestOptions) *volume {
	v := &volume{name: name, edition: cmp.Or(options.Edition, lastYear(name)), about: about{Title: passage.Title(doc), Passages: len(passages)}}
	for _, p := range passages {
		if len(p.Anchors) > 0 && !slices.Contains(v.Divisions, p.Division) {
			v.Divisions = append(v.Divisions, p.Division)
		}
		for _, table := range p.Tables {
			v.Tables = max(v.Tables, table.Index+1)
		}
	}
	for _, page := range doc.Unread() {
		v.UnreadPages = append(v.UnreadPages, page.Number)
	}
	stem := strings.TrimSuffix(name, path.Ext(name))
	v.instrument = cmp.Or(options.Instrument, instrumentOpening(v.Title))
	// A guideline may be named after its convention too, but has no regulations.
	if v.instrument == "" && slices.ContainsFunc(doc.Clauses, func(c document.Clause) bool { return c.Kind == document.Article }) {
		v.instrument = instrumentOpening(strings.NewReplacer("-", " ", "_", " ").Replace(stem))
	}
	v.instrument = cmp.Or(v.instrument, v.Title, stem)
	return v
}

// instruments finds the short name of a convention or code by any of its names.
var instruments = sync.OnceValue(func() *text.Lexicon[string] {
	lexicon := new(text.Lexicon[string])
	for _, entry := range glossary.Instruments() {
		for _, name := range slices.Concat(entry.Ideas[0].Terms, entry.Chinese, entry.Trade) {
			lexicon.Add(name, entry.Ideas[0].Terms[0])
		}
	}
	return lexicon
})

// instrumentOpening returns the instrument that a title is, not one that it is about.
func instrumentOpening(title string) string {
	folded := text.Key(title)
	matches := instruments().FindAll(folded)
	if len(matches) == 0 {
		return ""
	}
	for word := range strings.FieldsSeq(strings.Trim(folded[:matches[0].Start], "0123456789年《")) {
		if !slices.Contains([]string{"the", "international", "convention", "regulations", "code", "for", "on", "of", "standards", "国际"}, word) {
			return ""
		}
	}
	return matches[0].Value
}

// spoken returns the words by which a question would name an instrument. A title
// such as "Fire protection" is a subject rather than a name, and gives "".
func spoken(instrument string) string {
	name := strings.TrimRight(strings.TrimPrefix(text.Key(instrument), "中华人民共和国"), "0123456789(), ")
	for _, kind := range []string{" rules", " regulations", " code", " act", " convention", " guidelines", " notice", "法", "条例", "规定", "规则", "规范", "公约", "指南"} {
		if strings.HasSuffix(name, kind) && name != kind {
			return name
		}
	}
	return ""
}
