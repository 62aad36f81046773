package text_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/proviso/proviso/internal/text"
)

func TestSentences(t *testing.T) {
	want := []string{"See Clause 20.1 and No. 5, e.g. U. S. Acme Inc. and\nothers.", `It is "Late."`, "按第7.2款；通知。", "然后"}
	view := text.Fold(strings.Join(want, "  "))
	var got []string
	for _, sentence := range text.Sentences(view) {
		got = append(got, view.Quote(sentence))
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
