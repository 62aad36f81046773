package verify_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/ship"
	"github.com/proviso/proviso/ship/verify"
)

const today = "2026-03-01"

// labelled is a line of a file in testdata.
type labelled struct{ place, question, answer, want string }

func labelledAnswers(t testing.TB) []labelled {
	t.Helper()
	files, _ := filepath.Glob("testdata/*.txt")
	var cases []labelled
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		var question string
		for i, line := range strings.Split(string(source), "\n") {
			switch label, rest, _ := strings.Cut(line, ": "); {
			case line == "" || line[0] == '#':
			case label == "Q":
				question = rest
			default:
				cases = append(cases, labelled{fmt.Sprintf("%s:%d", file, i+1), question, strings.ReplaceAll(rest, `\n`, "\n"), label})
			}
		}
	}
	if len(cases) == 0 {
		t.Fatal("no cases")
	}
	return cases
}

func check(t testing.TB, question, answer string) verify.Result {
	t.Helper()
	result, err := verify.Check(ship.Builtin(), verify.Request{Question: question, Answer: answer, On: today})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestLabelledAnswers(t *testing.T) {
	for _, c := range labelledAnswers(t) {
		result := check(t, c.question, c.answer)
		got := string(result.Verdict)
		if result.ShouldRegenerate {
			got = string(result.Warnings[0].Type)
		}
		if got != c.want && (c.want != "sound" || result.ShouldRegenerate) {
			t.Errorf("%s: %q\n\tgot %s, want %s: %.120v", c.place, c.answer, got, c.want, result.Warnings)
		}
	}
}

func ownAnswerVerifies(t *testing.T, question string) {
	t.Helper()
	own, err := ship.Ask(ship.Request{Question: question, On: today})
	if err != nil {
		t.Fatal(err)
	}
	result := check(t, question, own.Answer)
	conclusive := own.Status == ship.Answered && (len(own.Values) > 0 || own.Outcome != "")
	if result.ShouldRegenerate || conclusive && result.Verdict != verify.Confirmed || own.Status == ship.NotCovered && result.Verdict != verify.Unchecked {
		t.Errorf("%s\n%s\n\tis %s: %v", question, own.Answer, result.Verdict, result.Warnings)
	}
}

func TestOwnAnswersOnEveryCellVerify(t *testing.T) {
	ships := []struct {
		en, zh     string
		categories int
	}{{"Cruise ship with 900 passengers", "载客900人的客船", 14}, {"Ferry with 30 passengers", "载客30人的客船", 11}, {"Bulk carrier", "散货船", 11}, {"Oil tanker", "油轮", 10}}
	for _, s := range ships {
		for i := range s.categories * s.categories {
			row, column := i/s.categories+1, i%s.categories+1
			bulkhead, deck := s.en+", bulkhead between category (%d) and category (%d)?", s.zh+"，第(%d)类处所在第(%d)类处所上方，甲板等级？"
			if i%2 == 1 {
				bulkhead, deck = s.zh+"，第(%d)类处所与第(%d)类处所之间的舱壁等级？", s.en+", deck with category (%d) above category (%d)?"
			}
			ownAnswerVerifies(t, fmt.Sprintf(bulkhead, row, column))
			ownAnswerVerifies(t, fmt.Sprintf(deck, row, column))
		}
	}
}

func TestOwnAnswersVerify(t *testing.T) {
	var questions []string
	for _, c := range labelledAnswers(t) {
		questions = append(questions, c.question)
	}
	for _, question := range slices.Compact(questions) {
		ownAnswerVerifies(t, question)
	}
}

func TestOnlyTheCellsRatingPasses(t *testing.T) {
	const question = "Bulk carrier, bulkhead between the wheelhouse and a laundry?"
	for _, layout := range []string{"%s", "The rating is **%s**, not A-90.", "不是A-90，应为%s级。"} {
		for _, rating := range []string{"A-60", "A-30", "A-15", "A-0", "B-15", "B-0", "C"} {
			result := check(t, question, fmt.Sprintf(layout, rating))
			if wrong := rating != "A-15"; result.ShouldRegenerate != wrong || wrong && !strings.Contains(result.Corrections(), "State A-15: Table 9.5, row (1), column (5)") {
				t.Errorf("%s in %q: %+v", rating, layout, result.Warnings)
			}
		}
	}
}

func TestBadRequestsNameTheField(t *testing.T) {
	for field, request := range map[string]verify.Request{
		"question":        {Answer: "A-0"},
		"answer":          {Question: "tanker, galley and corridor", Answer: strings.Repeat("a", verify.MaxAnswer+1)},
		"facts.ship_type": {Question: "galley and corridor", Answer: "A-0", Facts: ship.Facts{"ship_type": "zeppelin"}},
	} {
		_, err := verify.Check(ship.Builtin(), request)
		if fault, ok := errors.AsType[*invalid.Error](err); !ok || fault.Field != field {
			t.Errorf("%s: got %v", field, err)
		}
	}
}

func FuzzCheck(f *testing.F) {
	for i, c := range labelledAnswers(f) {
		if i%8 == 0 {
			f.Add(c.question, c.answer)
		}
	}
	f.Fuzz(func(t *testing.T, question, answer string) {
		result, err := verify.Check(ship.Builtin(), verify.Request{Question: question, Answer: answer, On: today})
		if err != nil {
			return
		}
		if (result.Verdict == verify.Confirmed) != (len(result.Warnings) == 0) || result.Verdict == verify.Confirmed && len(result.Checked) == 0 {
			t.Errorf("%+v", result)
		}
		for _, w := range result.Warnings {
			if !strings.Contains(strings.ToValidUTF8(answer, "\uFFFD"), w.Quote) {
				t.Errorf("%q is no quotation", w.Quote)
			}
		}
	})
}

func BenchmarkCheck(b *testing.B) {
	const paragraph = "A tanker uses Table 9.7, not Table 9.5. You might expect A-60, but the bulkhead must be **A-0**.\n"
	for _, copies := range []int{1, 60, 600} {
		b.Run(fmt.Sprint(copies), func(b *testing.B) {
			answer := strings.Repeat(paragraph, copies)
			b.SetBytes(int64(len(answer)))
			for b.Loop() {
				check(b, "Oil tanker, bulkhead between the control station and a corridor?", answer)
			}
		})
	}
}

func ExampleCheck() {
	result, err := verify.Check(ship.Builtin(), verify.Request{
		Question: "Oil tanker, bulkhead between the control station and a corridor?",
		Answer:   "A-0 is not enough. Table 9.5 calls for A-60.",
	})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(result.Verdict)
	fmt.Println(result.Corrections())
	// Output:
	// refuted
	// Table 9.5 is not for this ship (it covers cargo ships except tankers). Use Table 9.7 (SOLAS II-2/9.2.4.2).
	// The answer gives A-60, but the requirement is A-0. State A-0: Table 9.7, row (1), column (2) (SOLAS II-2/9.2.4.2).
}
