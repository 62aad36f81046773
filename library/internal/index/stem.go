package index

import "strings"

// Stem reduces an English word to a key that it shares with its inflections, its
// nouns of action and its American spelling. It is gentler than Porter's
// algorithm, which would join container to containment and general to generator.
func Stem(word string) string {
	if len(word) <= 3 || word[0] < 'a' || word[0] > 'z' {
		return word
	}
	if key, ok := irregular(word); ok {
		return key
	}
	word = replaceEnding(word, plurals[:])
	word = replaceEnding(word, derivations[:])
	word = replaceEnding(word, spellings[:])
	if n := len(word); n > 3 && word[n-1] == word[n-2] && word[n-1] != 's' {
		word = word[:n-1]
	}
	return strings.Replace(word, "sulf", "sulph", 1)
}

// ending is a suffix, what replaces it, and the fewest letters that must stand before it.
type ending struct {
	from, to string
	least    int
}

var plurals = [...]ending{
	{"sses", "ss", 1}, {"ies", "y", 2}, {"ss", "ss", 0}, {"us", "us", 0}, {"sis", "sis", 0}, {"oes", "o", 3}, {"s", "", 3},
}

var derivations = [...]ending{
	{"ification", "ify", 3}, {"isation", "ise", 3}, {"ization", "ize", 3}, {"tightness", "tight", 0},
	{"allation", "all", 3}, {"arkation", "ark", 2}, {"mination", "minate", 3}, {"ation", "ate", 3},
	{"ction", "ct", 3}, {"ption", "pt", 3}, {"ention", "ent", 4}, {"ution", "ute", 3}, {"ssion", "ss", 5},
	{"ement", "e", 5}, {"ipment", "ip", 3}, {"ssment", "ss", 3}, {"dment", "d", 3}, {"nment", "nment", 0},
	{"ically", "ic", 3}, {"ical", "ic", 4}, {"ally", "al", 3}, {"ously", "ous", 3}, {"ently", "ent", 3}, {"ely", "e", 4}, {"ctly", "ct", 3},
	{"ability", "able", 3}, {"ibility", "ible", 3},
	{"ied", "y", 2}, {"eed", "eed", 0}, {"ed", "", 3}, {"ing", "", 3},
}

var spellings = [...]ending{
	{"ize", "is", 3}, {"iz", "is", 3}, {"our", "or", 3}, {"tre", "ter", 2}, {"tr", "ter", 2}, {"e", "", 3},
}

func replaceEnding(word string, endings []ending) string {
	for _, e := range endings {
		if len(word) >= len(e.from)+e.least && word[len(word)-1] == e.from[len(e.from)-1] && strings.HasSuffix(word, e.from) {
			return word[:len(word)-len(e.from)] + e.to
		}
	}
	return word
}

func irregular(word string) (string, bool) {
	switch word {
	case "used", "using", "uses":
		return "use", true
	case "gases":
		return "gas", true
	case "children":
		return "child", true
	case "kept":
		return "keep", true
	case "built":
		return "build", true
	case "stowage":
		return "stow", true
	case "approval":
		return "approv", true
	case "removal":
		return "remov", true
	case "emission", "emissions":
		return "emit", true
	// These differ in meaning from their stems.
	case "means", "lining", "linings", "heading", "casing", "casings", "bearing", "bearings", "manning", "manned",
		"freeing", "sounding", "lighting", "training", "station", "stations", "housing", "setting", "rating", "ratings":
		return strings.TrimSuffix(word, "s") + "_", true
	}
	return "", false
}
