package deadline_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"unicode/utf8"

	"github.com/proviso/proviso/deadline"
	"github.com/proviso/proviso/document"
	"github.com/proviso/proviso/internal/llmtest"
	"github.com/proviso/proviso/llm"
)

func finderOn(t *testing.T, chat func(llmtest.Request) llmtest.Reply) deadline.Finder {
	return deadline.Finder{Model: llmtest.Mock{Chat: chat}.Client(t).Model("mock")}
}

// assisted returns a clause's result with a model that gives the reply, and without a model.
func assisted(t *testing.T, text string, reply llmtest.Reply) (with, without deadline.Result) {
	t.Helper()
	request := deadline.Request{ClauseID: "20.1", Text: text}
	with, err := finderOn(t, func(llmtest.Request) llmtest.Reply { return reply }).Find(t.Context(), request)
	without, rulesErr := deadline.Find(request)
	if err := errors.Join(err, rulesErr); err != nil {
		t.Fatal(err)
	}
	checkModelQuotes(t, text, with)
	return with, without
}

func checkModelQuotes(t *testing.T, text string, result deadline.Result) {
	t.Helper()
	for _, bar := range result.TimeBars {
		if string([]rune(text)[bar.Span.Start:bar.Span.End]) != bar.DeadlineText {
			t.Errorf("%+v is not the place of %q", bar.Span, bar.DeadlineText)
		}
		for _, quote := range []string{bar.Party, bar.TriggerEvent, bar.ActionRequired, bar.Consequence, bar.Context} {
			if !strings.Contains(text, quote) {
				t.Errorf("%q is not in the text", quote)
			}
		}
	}
}

func enrichments(items string) llmtest.Reply {
	return llmtest.Reply{Content: `{"enrichments": [` + items + `], "discoveries": []}`}
}

func discoveries(items string) llmtest.Reply {
	return llmtest.Reply{Content: `{"enrichments": [], "discoveries": [` + items + `]}`}
}

const (
	plainBar = "The Contractor shall give notice within 28 days after completion."
	// The rules see neither the trigger nor the consequence here.
	obliqueBar = "The Contractor shall give notice within 28 days. The clock starts when the\n  crane arrives. Tardiness sinks the claim."
)

func TestWithoutAModelOnlyRulesSpeak(t *testing.T) {
	result, err := deadline.Finder{}.Find(t.Context(), deadline.Request{Text: plainBar})
	if err != nil || result.LLMUsed || len(result.TimeBars) != 1 || result.TimeBars[0].Source != deadline.FromRules {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestModelFillsAnEmptyTrigger(t *testing.T) {
	with, without := assisted(t, obliqueBar, enrichments(`{"deadline_days": "28", "trigger_event": "The crane arrives.", "consequence": null, "risk_assessment": "28 days is short."}`))
	bar := with.TimeBars[0]
	if without.TimeBars[0].TriggerEvent != "" || bar.TriggerEvent != "the\n  crane arrives" || bar.Source != deadline.FromRules || !with.LLMUsed ||
		bar.RiskAssessment != "28 days is short." || !slices.Equal(bar.ModelFields, []string{"trigger_event", "risk_assessment"}) {
		t.Errorf("got %+v", bar)
	}
}

func TestModelOverwritesAndLowersNothing(t *testing.T) {
	text := plainBar + " If it fails to do so, it shall be deemed to have waived the claim."
	with, without := assisted(t, text, enrichments(`{"deadline_days": 28, "trigger_event": "give notice", "consequence": "it fails", "strictness_level": "advisory"}`))
	if !reflect.DeepEqual(with.TimeBars, without.TimeBars) || with.TimeBars[0].TriggerEvent != "completion" || !with.HasStrictTimeBar {
		t.Errorf("got %+v", with.TimeBars)
	}
}

func TestModelRaisesStrictnessOnlyByQuoting(t *testing.T) {
	for consequence, want := range map[string]deadline.Strictness{
		"Tardiness sinks the claim": deadline.HardBar,
		"deemed to have waived":     deadline.SoftBar,
		"within 28 days":            deadline.SoftBar,
		"sink":                      deadline.SoftBar,
		"":                          deadline.SoftBar,
	} {
		with, without := assisted(t, obliqueBar, enrichments(fmt.Sprintf(`{"id": "20.1#1", "consequence": %q, "strictness_level": "hard_bar"}`, consequence)))
		bar, hard := with.TimeBars[0], want == deadline.HardBar
		if without.HasStrictTimeBar || bar.Strictness != want || with.HasStrictTimeBar != hard || slices.Contains(bar.ModelFields, "strictness_level") != hard {
			t.Errorf("quoting %q: got %+v", consequence, bar)
		}
	}
}

func TestModelDiscoversABar(t *testing.T) {
	text := "“Spares” are due before the dust settles. " + plainBar
	with, without := assisted(t, text, discoveries(`{"deadline_days": 0, "deadline_text": "before the dust settles", "strictness_level": "severe"}`))
	bar := with.TimeBars[0]
	if with.TotalTimeBars != without.TotalTimeBars+1 || bar.Source != deadline.FromModel || bar.ID != "20.1#m1" || with.TimeBars[1].ID != "20.1#1" ||
		bar.Period.Unit != deadline.NoUnit || bar.Strictness != deadline.SoftBar || bar.Context != "“Spares” are due before the dust settles." {
		t.Errorf("got %+v", with.TimeBars)
	}
}

func TestModelsPeriodIsReadByTheRules(t *testing.T) {
	text := "保修期为三十日，试用期为交付前二十八天。"
	with, _ := assisted(t, text, discoveries(`{"deadline_days": 0, "deadline_text": "三十日"}, {"deadline_days": 8, "deadline_text": "八天"}`))
	i := slices.IndexFunc(with.TimeBars, func(bar deadline.Bar) bool { return bar.Source == deadline.FromModel })
	if i != 0 || with.TimeBars[0].Period != (deadline.Period{Value: 30, Unit: deadline.Day, Direction: deadline.After}) || len(with.Notices) != 1 {
		t.Errorf("got %+v", with)
	}
}

func TestModelsRepeatOfABarIsIgnored(t *testing.T) {
	with, without := assisted(t, plainBar+" The Engineer cannot extend that period of 28 days.", discoveries(
		`{"deadline_days": 28, "deadline_text": "28 days"}, {"deadline_days": 28, "deadline_text": "within 28 days after completion"}`))
	if !reflect.DeepEqual(with.TimeBars, without.TimeBars) || len(with.Notices) > 0 {
		t.Errorf("got %+v", with)
	}
}

func TestModelsInventionsAreDroppedAndCounted(t *testing.T) {
	text := obliqueBar + " The warranty lasts forty-five days."
	for _, reply := range []llmtest.Reply{
		enrichments(`{"deadline_days": 28, "trigger_event": "the barge arrives"}`),
		enrichments(`{"deadline_days": 14, "trigger_event": "the crane arrives"}`),
		enrichments(`{"id": "20.1#7", "trigger_event": "the crane arrives"}`),
		enrichments(`{"id": "20.1#1", "risk_assessment": "Notice is due in ten days."}`),
		enrichments(`{"id": "20.1#1", "risk_assessment": "The fine is 5,000."}`),
		discoveries(`{"deadline_days": 0, "deadline_text": "a reasonable period"}`),
		discoveries(`{"deadline_days": 14, "deadline_text": "when the crane arrives"}`),
		discoveries(`{"deadline_days": 54, "deadline_text": "forty-five days"}`),
		discoveries(`{"deadline_days": 5, "deadline_text": "five days"}`),
	} {
		with, without := assisted(t, text, reply)
		if !reflect.DeepEqual(with.TimeBars, without.TimeBars) || len(with.Notices) != 1 || !strings.HasSuffix(with.Notices[0], "dropped: 1.") {
			t.Errorf("%s: got %+v", reply.Content, with)
		}
	}
}

func TestDaysAloneCannotTellTwoBarsApart(t *testing.T) {
	text := plainBar + " The Engineer shall reply within 28 days after the notice."
	with, _ := assisted(t, text, enrichments(`{"deadline_days": 28, "risk_assessment": "Which?"}, {"id": "20.1#2", "deadline_days": 28, "risk_assessment": "This one."}`))
	if first, second := with.TimeBars[0].RiskAssessment, with.TimeBars[1].RiskAssessment; first != "" || second != "This one." {
		t.Errorf("got %q and %q", first, second)
	}
}

func TestModelFailureLeavesTheRulesResult(t *testing.T) {
	for _, reply := range []llmtest.Reply{
		{Status: http.StatusUnauthorized, Content: "wrong key"},
		{Status: http.StatusServiceUnavailable, RetryAfter: "0"},
		{Content: `{"enrichments": [{"deadline_days": 28, "trigger_ev`, CutShort: true},
		{Content: "I could not say."},
		{Content: `{"days": 28}`},
		{Content: `{"enrichments": "none"}`},
	} {
		with, without := assisted(t, obliqueBar, reply)
		if with.ModelFailure == nil || errors.Is(with.ModelFailure, llm.ErrCutShort) != reply.CutShort {
			t.Errorf("%+v: the failure is %v", reply, with.ModelFailure)
		}
		if with.ModelFailure = nil; !reflect.DeepEqual(with, without) {
			t.Errorf("%+v: got %+v", reply, with)
		}
	}
}

func TestLongClauseIsSentInParts(t *testing.T) {
	text := strings.Repeat("The Works comprise pumps, pipes and valves. ", 200) + obliqueBar
	var sent atomic.Int64
	result, err := finderOn(t, func(r llmtest.Request) llmtest.Reply {
		sent.Add(int64(strings.Count(r.User, "pumps, pipes and valves.")))
		if n := utf8.RuneCountInString(r.User); n > 3400 {
			t.Errorf("a prompt of %d characters", n)
		}
		return enrichments(`{"deadline_days": 28, "trigger_event": "the crane arrives"}`)
	}).Find(t.Context(), deadline.Request{Text: text})
	if err != nil || sent.Load() != 200 || result.TimeBars[0].TriggerEvent == "" {
		t.Errorf("%d sentences sent; got %+v, %v", sent.Load(), result.TimeBars, err)
	}
}

const threeClauses = "1. Spares\n\nSpares are due before the dust settles.\n\n2. Claims\n\n" + obliqueBar + "\n\n3. Law\n\nEnglish law governs.\n"

func TestModelAssistsARegister(t *testing.T) {
	var calls atomic.Int64
	finder := finderOn(t, func(llmtest.Request) llmtest.Reply {
		calls.Add(1)
		return llmtest.Reply{Content: `{"enrichments": [{"deadline_days": 28, "trigger_event": "English law governs", "strictness_level": "hard_bar",
			"consequence": "Tardiness sinks the claim"}], "discoveries": [{"deadline_text": "before the dust settles"}]}`}
	})
	register, err := finder.Scan(t.Context(), document.Parse(threeClauses), deadline.Options{Events: map[string]string{"2": "2026-09-03"}})
	if err != nil || len(register.Clauses) != 2 || calls.Load() != 3 {
		t.Fatalf("%d calls gave %+v, %v", calls.Load(), register, err)
	}
	spares, claims := register.Clauses[0], register.Clauses[1]
	checkModelQuotes(t, threeClauses, spares)
	if spares.Heading != "Spares" || spares.TimeBars[0].ID != "1#m1" || !spares.LLMUsed || !claims.LLMUsed {
		t.Errorf("got %+v", spares)
	}
	if bar := claims.TimeBars[0]; bar.TriggerEvent != "" || bar.Due.Date != "2026-10-01" {
		t.Errorf("a quotation from another clause must be dropped: %+v", bar)
	}

	calls.Store(0)
	filter := deadline.Filter{Clauses: []string{"2"}, Strictness: []deadline.Strictness{deadline.HardBar}}
	if register, err = finder.Scan(t.Context(), document.Parse(threeClauses), deadline.Options{Filter: filter}); err != nil || calls.Load() != 1 || len(register.Clauses) != 1 {
		t.Errorf("with a filter, %d calls gave %+v, %v", calls.Load(), register, err)
	}
}

func TestOneFailedCallLeavesTheWholeRegister(t *testing.T) {
	with, err := finderOn(t, func(r llmtest.Request) llmtest.Reply {
		if strings.Contains(r.User, "English law") {
			return llmtest.Reply{Status: http.StatusForbidden}
		}
		return discoveries(`{"deadline_text": "before the dust settles"}`)
	}).Scan(t.Context(), document.Parse(threeClauses), deadline.Options{})
	without, _ := deadline.Scan(document.Parse(threeClauses), deadline.Options{})
	failure := with.ModelFailure
	if with.ModelFailure = nil; err != nil || failure == nil || !reflect.DeepEqual(with, without) {
		t.Errorf("got %+v, %v, %v", with, failure, err)
	}
}

func TestCancellingStopsTheJob(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	_, err := finderOn(t, func(llmtest.Request) llmtest.Reply {
		cancel()
		return enrichments("")
	}).Find(ctx, deadline.Request{Text: plainBar})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestPromptsExamplePassesTheChecks(t *testing.T) {
	var system string
	if _, err := finderOn(t, func(r llmtest.Request) llmtest.Reply {
		system = r.System
		return enrichments("")
	}).Find(t.Context(), deadline.Request{Text: plainBar}); err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(system, "Example passage:\n")
	passage, reply, _ := strings.Cut(example, "\n\nExample reply:\n")
	with, _ := assisted(t, passage, llmtest.Reply{Content: strings.ReplaceAll(reply, `"#1"`, `"20.1#1"`)})
	if with.TotalTimeBars != 2 || !with.HasStrictTimeBar || len(with.Notices) > 0 {
		t.Errorf("got %+v", with)
	}
}

// cannedModel answers without a server, which a fuzzer has no time for.
type cannedModel []byte

func (m cannedModel) Complete(context.Context, llm.Prompt) ([]byte, error) { return m, nil }

func FuzzModelReply(f *testing.F) {
	f.Add(threeClauses, discoveries(`{"deadline_text": "before the dust settles", "action_required": "are due"}`).Content)
	f.Add("乙方应提前二十八天通知甲方，保修期三十日。", discoveries(`{"deadline_text": "三十日", "consequence": "保修期"}`).Content)
	f.Add(obliqueBar, enrichments(`{"deadline_days": 28, "trigger_event": "the crane arrives", "risk_assessment": "28 days"}`).Content)
	f.Fuzz(func(t *testing.T, text, reply string) {
		if result, err := (deadline.Finder{Model: cannedModel(reply)}).Find(t.Context(), deadline.Request{Text: text}); err == nil && utf8.ValidString(text) {
			checkModelQuotes(t, text, result)
		}
	})
}
