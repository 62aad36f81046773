package words_test

import (
	"slices"
	"testing"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/ship/internal/words"
)

func TestCutPassesOverBytesThatAreNotText(t *testing.T) {
	tokens, _ := words.New().Cut(text.Fold("fore \x9f\x9f aft"))
	var got []string
	for _, token := range tokens {
		got = append(got, token.Text)
	}
	if want := []string{"fore", "aft"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
