// Package rating reads fire ratings as people write them, and compares them.
package rating

import (
	_ "embed"
	"strconv"
	"strings"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/lang"
	"github.com/proviso/proviso/ship/internal/words"
)

// The ratings that have no class letter.
const (
	Asterisk = "*"
	Steel    = "steel"
	None     = "none"
)

//go:embed rating.words
var spellings string

// Vocabulary returns the spellings of ratings together with an embedded file of grammar.
func Vocabulary(grammar string) *words.Vocabulary {
	v := words.New()
	for _, source := range []string{spellings, grammar} {
		if err := v.Add("", source, nil); err != nil {
			panic(err) // Both files are embedded, and the tests load them.
		}
	}
	return v
}

// At returns the rating that starts at token i, and how many tokens it takes.
func At(view *text.View, tokens []words.Token, i int) (rating string, length int) {
	for _, m := range tokens[i].Meanings {
		if m.Role != words.Term {
			continue
		}
		// In "a class A-60 bulkhead" and "class A-60" the letter is no rating of its own.
		if m.Name == "A" && !strings.Contains(view.Quote(tokens[i].Span), "A") && !tokens[i].Han() && !strings.HasSuffix(tokens[i].Text, "级") {
			return "", 0
		}
		if n := minutesAt(tokens, i+1); n > 0 && len(m.Name) == 1 && m.Name != Asterisk {
			return m.Name + "-" + tokens[i+n].Text, n + 1
		}
		return m.Name, 1
	}
	// Only a capital tells "A 60" from "a 60 m ship", and class C from note c.
	switch letter := strings.TrimSpace(view.Quote(tokens[i].Span)); letter {
	case "A", "B", "Ａ", "Ｂ":
		if n := minutesAt(tokens, i+1); n > 0 && (i+n+1 == len(tokens) || tokens[i+n+1].Text != "m") {
			return strings.ToUpper(tokens[i].Text) + "-" + tokens[i+n].Text, n + 1
		}
	case "C", "Ｃ":
		if i == 0 || tokens[i-1].Kind != words.Number && tokens[i-1].Text != "°" {
			return "C", 1
		}
	}
	return "", 0
}

// minutesAt returns how many tokens from i on give an insulation time, or 0.
func minutesAt(tokens []words.Token, i int) int {
	n := 1
	if i < len(tokens) && tokens[i].Text == "-" {
		i, n = i+1, 2
	}
	if i < len(tokens) {
		switch tokens[i].Text {
		case "0", "15", "30", "60":
			return n
		}
	}
	return 0
}

// Performance is what a rating demands or provides.
type Performance struct {
	// Integrity rises from nothing through C and B class to A class. Steel is a material and has none.
	Integrity int
	// Minutes is the insulation time, or [Unstated] if only the class is given.
	Minutes int
}

// Unstated is the insulation time of a bare class, such as "A class".
const Unstated = -1

// The grades of integrity.
const (
	Unclassed = iota
	ClassC
	ClassB
	ClassA
)

// Of returns the performance of a rating.
func Of(rating string) Performance {
	class, time, timed := strings.Cut(rating, "-")
	p := Performance{Integrity: map[string]int{"A": ClassA, "B": ClassB, "C": ClassC}[class]}
	if p.Integrity >= ClassB {
		p.Minutes = Unstated
		if n, err := strconv.Atoi(time); timed && err == nil {
			p.Minutes = n
		}
	}
	return p
}

// Covers reports whether one classed rating is at least another in both integrity and insulation.
func Covers(fitted, required string) bool {
	f, r := Of(fitted), Of(required)
	if required == Asterisk {
		return f.Integrity == ClassA || fitted == Asterisk || fitted == Steel
	}
	return f.Integrity >= r.Integrity && max(f.Minutes, 0) >= r.Minutes
}

// Word writes alternative ratings for a reader.
func Word(l lang.Lang, ratings []string) string {
	worded := make([]string, len(ratings))
	for i, rating := range ratings {
		switch rating {
		case Asterisk:
			worded[i] = l.Pick("steel or equivalent (*)", "钢质或等效材料（*）")
		case Steel:
			worded[i] = l.Pick("plain steel", "钢质")
		case None, "-", "blank":
			worded[i] = l.Pick("no rating", "无等级")
		case "A", "B":
			worded[i] = l.Sprintf("%s class", "%s 级", rating)
		default:
			worded[i] = rating
		}
	}
	return strings.Join(worded, l.Pick(" or ", " 或 "))
}
