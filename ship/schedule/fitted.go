package schedule

import (
	"slices"
	"strings"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/ship/internal/rating"
	"github.com/proviso/proviso/ship/internal/words"
)

// readFitted returns the one rating that a cell gives, or "".
func readFitted(cell string) string {
	switch key := strings.ToUpper(text.Key(cell)); key {
	case "A", "B":
		return key
	case "*":
		return rating.Steel
	case "无", "NIL", "NONE":
		return rating.None
	}
	view, tokens := cut(strings.ToUpper(cell))
	var found []string
	for i := 0; i < len(tokens); i++ {
		if name, length := rating.At(view, tokens, i); length > 0 {
			found, i = append(found, name), i+length-1
		}
	}
	if holds(tokens, "doubt") {
		return ""
	}
	return single(found, holds(tokens, "bare"))
}

// readObserved returns the rating that an observation says was found, or "".
func readObserved(observation string) string {
	view, tokens := cut(observation)
	var found []string
	demanded := false
	for i := 0; i < len(tokens); i++ {
		t := &tokens[i]
		if name, length := rating.At(view, tokens, i); length > 0 {
			i += length - 1
			if !demanded && (i+1 == len(tokens) || !tokens[i+1].Is(words.Grammar, "after")) {
				found = append(found, name)
			}
		} else if t.Is(words.Grammar, "demanded") {
			demanded = true
		} else if t.Is(words.Grammar, "found") || t.Kind == words.Mark && strings.ContainsAny(t.Text, ",;.。") {
			demanded = false
		}
	}
	if holds(tokens, "impaired") {
		return ""
	}
	return single(found, holds(tokens, "bare"))
}

// impairs reports whether a remark says that the division is not in the state that its rating claims.
func impairs(remarks string) bool {
	if remarks == "" {
		return false
	}
	_, tokens := cut(remarks)
	return holds(tokens, "impaired")
}

// single returns the rating if those found agree. "Steel" or "A class" beside a full rating only describes it.
func single(found []string, bare bool) string {
	for _, slight := range []string{rating.Steel, "A", "B"} {
		if slices.ContainsFunc(found, func(name string) bool { return name != slight }) {
			found = slices.DeleteFunc(found, func(name string) bool { return name == slight })
		}
	}
	switch found = slices.Compact(found); {
	case len(found) == 0 && bare:
		return rating.Steel
	case len(found) != 1:
		return ""
	case found[0] == rating.Asterisk:
		return rating.Steel
	case bare && rating.Of(found[0]).Minutes != 0:
		// With its insulation gone, an A-60 division is A-0 at best.
		return found[0][:1] + "-0"
	}
	return found[0]
}
