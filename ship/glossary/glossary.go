// Package glossary leads from the words that people use, in Chinese or trade
// English, to the words of the maritime conventions.
//
// Each line of its files is an entry of up to three columns, divided by "|":
//
//	lifebuoy; ~survival craft | 救生圈 救生浮圈 | life ring; ring buoy
//
// The first has the conventions' own terms, with "~" before one that is only
// related, and "+" between two ideas that are both meant. The second has Chinese
// terms as text.Key folds them, so that Traditional ones match too. The third has
// other English names. A "?" before the line marks words that say little about the
// subject of a question. The entries are model-written. They are used only when a
// question is read, so a change needs no new ingest.
package glossary

import (
	"embed"
	"io/fs"
	"iter"
	"strings"
)

//go:embed terms/*.txt
var terms embed.FS

//go:embed instruments.txt
var instruments string

//go:embed filler.txt
var filler string

// Entry is a set of names for one thing.
type Entry struct {
	// Ideas has one member, unless the entry's names mean several things at once.
	Ideas   []Idea
	Chinese []string
	// Trade holds slang and abbreviations that the conventions do not use.
	Trade []string
	// Weak is true for words that say little about the subject of a question.
	Weak bool
}

// Idea is something that the conventions name.
type Idea struct {
	Terms   []string
	Related []string
}

// Entries returns the glossary.
func Entries() []Entry {
	var entries []Entry
	files, _ := fs.Glob(terms, "terms/*.txt") // The files are embedded, so nothing here can fail.
	for _, name := range files {
		data, _ := terms.ReadFile(name)
		entries = appendEntries(entries, string(data))
	}
	return entries
}

// Instruments returns the conventions and codes that have a short name, which is the first term of each.
func Instruments() []Entry { return appendEntries(nil, instruments) }

// ChineseLaw returns the phrases by which an English question asks for China's own rules.
func ChineseLaw() []string {
	return list("chinese law; chinese regulation; chinese rule; chinese water; chinese port; china's law; prc law; law of china; in china; in the prc")
}

// Filler returns the words of a question that name no subject.
func Filler() (words []string) {
	for line := range lines(filler) {
		if strings.Contains(line, ";") {
			words = append(words, list(line)...)
		} else {
			words = append(words, strings.Fields(line)...)
		}
	}
	return words
}

func appendEntries(entries []Entry, file string) []Entry {
	for line := range lines(file) {
		var entry Entry
		line, entry.Weak = strings.CutPrefix(line, "?")
		own, rest, _ := strings.Cut(line, "|")
		chinese, trade, _ := strings.Cut(rest, "|")
		entry.Chinese, entry.Trade = strings.Fields(chinese), list(trade)
		for names := range strings.SplitSeq(own, "+") {
			var idea Idea
			for _, name := range list(names) {
				if name, related := strings.CutPrefix(name, "~"); related {
					idea.Related = append(idea.Related, name)
				} else {
					idea.Terms = append(idea.Terms, name)
				}
			}
			entry.Ideas = append(entry.Ideas, idea)
		}
		entries = append(entries, entry)
	}
	return entries
}

func lines(file string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for line := range strings.Lines(file) {
			if line = strings.TrimSpace(line); line != "" && line[0] != '#' && !yield(line) {
				return
			}
		}
	}
}

func list(column string) (names []string) {
	for name := range strings.SplitSeq(column, ";") {
		if name = strings.TrimSpace(name); name != "" {
			names = append(names, name)
		}
	}
	return names
}
