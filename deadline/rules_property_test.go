package deadline_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/proviso/proviso/deadline"
	"github.com/proviso/proviso/document"
)

// checkPromises checks what holds for any text: exact quotations, true offsets, unique ids and one answer.
func checkPromises(t *testing.T, text string) {
	t.Helper()
	result, err := deadline.Find(deadline.Request{Text: text})
	if err != nil {
		return
	}
	characters, ids := []rune(text), map[string]bool{}
	for _, bar := range result.TimeBars {
		if got := string(characters[bar.Span.Start:bar.Span.End]); got != bar.DeadlineText || got == "" {
			t.Fatalf("%q: the span holds %q, the bar %q", text, got, bar.DeadlineText)
		}
		for _, quote := range []string{bar.Party, bar.TriggerEvent, bar.ActionRequired, bar.Consequence, bar.Context, bar.LeadIn} {
			if !strings.Contains(text, quote) || !utf8.ValidString(quote) {
				t.Fatalf("%q: %q is no quotation", text, quote)
			}
		}
		if ids[bar.ID] || bar.DeadlineDays < 0 {
			t.Fatalf("%q: id %s is taken, or its %d days are negative", text, bar.ID, bar.DeadlineDays)
		}
		ids[bar.ID] = true
	}
	for _, limit := range result.OtherLimits {
		if got := string(characters[limit.Span.Start:limit.Span.End]); got != limit.Text || got == "" {
			t.Fatalf("%q: the span holds %q, the limit %q", text, got, limit.Text)
		}
	}
	if again := mustFind(t, text); !reflect.DeepEqual(again, result) {
		t.Fatalf("%q: two runs differ", text)
	}
}

func FuzzFind(f *testing.F) {
	for _, example := range ruleExamples(f) {
		f.Add(example.Text)
	}
	f.Add(pairedContract)
	f.Fuzz(func(t *testing.T, text string) {
		if utf8.ValidString(text) {
			checkPromises(t, text)
		}
	})
}

// Cutting the examples up and joining the pieces makes sentences that start and end anywhere.
func TestSplicedTextKeepsThePromises(t *testing.T) {
	examples := append(ruleExamples(t), example{Text: pairedContract}, example{Text: listedContract})
	joints := []string{"", " ", ". ", "。", ", ", "，", "; ", ":\n(a) ", "\n（1）", "\n\n2.1 ", "(", ")", "\n| a | ", " if ", "的"}
	random := rand.New(rand.NewPCG(1, 2))
	for range splices {
		var text strings.Builder
		for range 1 + random.IntN(5) {
			piece := []rune(examples[random.IntN(len(examples))].Text)
			from := random.IntN(len(piece))
			text.WriteString(string(piece[from:min(len(piece), from+1+random.IntN(120))]))
			text.WriteString(joints[random.IntN(len(joints))])
		}
		checkPromises(t, text.String())
	}
}

const splices = 3000

func periodsOf(t *testing.T, text string) (found []string) {
	t.Helper()
	for _, bar := range mustFind(t, text).TimeBars {
		found = append(found, describePeriod(bar.Period)+" "+string(bar.Strictness))
	}
	return found
}

func TestLayoutChangesNoBar(t *testing.T) {
	const filler = "The parties have read these pages. 双方已阅读全文。"
	softHyphens := func(s string) string {
		return strings.NewReplacer("prompt", "prom\u00adpt", "month", "mon-\nth", "days", "da\u200bys", "及时", "及\n时", "工作日", "工作\r\n日").Replace(s)
	}
	for name, change := range map[string]func(string) string{
		"wrapped":      func(s string) string { return strings.ReplaceAll(s, "e ", "e\r\n   ") },
		"odd spaces":   func(s string) string { return strings.ReplaceAll(s, " ", "\u00a0") },
		"split words":  softHyphens,
		"among filler": func(s string) string { return strings.Repeat(filler, 9) + "\n\n" + s + "\n\n" + filler },
		"Markdown bold": func(s string) string {
			return strings.NewReplacer("within", "**within**", "视为", "**视为**").Replace(s)
		},
		"Traditional": strings.NewReplacer("时", "時", "内", "內", "个", "個", "视为", "視為", "后", "後", "两", "兩").Replace,
		"full width": func(s string) string {
			return strings.Map(func(r rune) rune {
				if r < utf8.RuneSelf && unicode.IsDigit(r) {
					return r - '0' + '０'
				}
				return r
			}, s)
		},
	} {
		for _, example := range ruleExamples(t) {
			changed := change(example.Text)
			if got, want := periodsOf(t, changed), periodsOf(t, example.Text); !slices.Equal(got, want) {
				t.Errorf("%s: %q gives %q, want %q", name, changed, got, want)
			}
		}
	}
}

func TestAnEndlessParagraphLosesNoBar(t *testing.T) {
	const repeats = 3000
	for _, sentence := range []string{"The Buyer shall pay within 30 days of delivery; ", "买方应在交货后30日内付款；"} {
		result := mustFind(t, strings.Repeat(sentence, repeats))
		if last := result.TimeBars[len(result.TimeBars)-1]; len(result.TimeBars) != repeats || len(last.Context) > 2*len(sentence) {
			t.Errorf("%q: %d bars, the last with a context of %d bytes", sentence, len(result.TimeBars), len(last.Context))
		}
	}
}

func BenchmarkScan(b *testing.B) {
	var english, chinese strings.Builder
	for i, example := range ruleExamples(b) {
		text, filler := &english, "The Works shall be carried out with proper skill and care, using good materials. "
		if strings.ContainsFunc(example.Text, func(r rune) bool { return unicode.Is(unicode.Han, r) }) {
			text, filler = &chinese, "承包人应按照图纸和规范组织施工，并对工程质量负责。"
		}
		fmt.Fprintf(text, "%d.1 %s\n\n%[1]d.2 %[3]s\n\n", i+1, example.Text, strings.Repeat(filler, 5))
	}
	for name, text := range map[string]string{
		"english": english.String(), "chinese": chinese.String(),
		"periods only": strings.Repeat("if not within 3 days, ", 5000),
		"期限而已":         strings.Repeat("未在3日内，", 5000),
	} {
		b.Run(name, func(b *testing.B) {
			doc := document.Parse(text)
			b.SetBytes(int64(len(text)))
			b.ReportAllocs()
			for b.Loop() {
				if _, err := deadline.Scan(doc, deadline.Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
