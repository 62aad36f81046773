package chinese

import (
	"strings"

	"github.com/proviso/proviso/deadline/internal/passage"
)

// Chinese has no spaces, so a token that the vocabulary does not know is a run
// of several words. The rules look into it with these.

func (r *reader) starts(i int, prefix string) bool { return strings.HasPrefix(r.Word(i), prefix) }

func (r *reader) ends(i int, suffix string) bool { return strings.HasSuffix(r.Word(i), suffix) }

func (r *reader) contains(s span, word string) bool { return strings.Contains(r.Text(s), word) }

// isCompound reports a token of more than one character.
func (r *reader) isCompound(i int) bool { return len(r.Word(i)) > len("字") }

// statement returns the stretch between semicolons that holds token i.
func (r *reader) statement(i int) span { return r.Around(r.sentence, i, semicolon) }

// trimEnd takes the words with any of the roles off the end of s.
func (r *reader) trimEnd(s span, roles passage.Role) span {
	for !s.Empty() && r.Is(s.To-1, roles) {
		s.To--
	}
	return s
}
