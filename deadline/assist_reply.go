package deadline

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"

	"github.com/proviso/proviso/lang"
	"github.com/proviso/proviso/llm"
)

var (
	//go:embed assist_prompt.txt
	systemPrompt string
	//go:embed assist_schema.json
	replySchema string
)

// reply is what a model says of one excerpt. None of it has been checked.
type reply struct {
	Enrichments []claim `json:"enrichments"`
	Discoveries []claim `json:"discoveries"`
}

// claim is what a model says of one bar.
type claim struct {
	ID           string       `json:"id"`
	DeadlineText string       `json:"deadline_text"`
	Days         *claimedDays `json:"deadline_days"`
	Party        string       `json:"party"`
	Trigger      string       `json:"trigger_event"`
	Action       string       `json:"action_required"`
	Consequence  string       `json:"consequence"`
	Strictness   Strictness   `json:"strictness_level"`
	Risk         string       `json:"risk_assessment"`
}

// claimedDays takes 28 or "28", since not every server enforces a schema.
type claimedDays float64

func (d *claimedDays) UnmarshalJSON(data []byte) error {
	days, err := strconv.ParseFloat(strings.Trim(string(data), `" `), 64)
	*d = claimedDays(days)
	return err
}

func ask(ctx context.Context, model llm.Model, e *excerpt, l lang.Lang) (reply, error) {
	var user strings.Builder
	fmt.Fprintf(&user, "Passage:\n%s\n\nBars found by the rules:\n", e.shown)
	for _, bar := range e.bars {
		fmt.Fprintf(&user, "- id=%q deadline_days=%d deadline_text=%q trigger_event=%q action_required=%q consequence=%q\n",
			bar.ID, bar.DeadlineDays, oneLine(bar.DeadlineText), oneLine(bar.TriggerEvent), oneLine(bar.ActionRequired), oneLine(bar.Consequence))
	}
	if len(e.bars) == 0 {
		user.WriteString("(none)\n")
	}
	fmt.Fprintf(&user, "\nWrite risk_assessment in %s.", l.Pick("English", "Chinese"))

	answer, err := model.Complete(ctx, llm.Prompt{
		System: systemPrompt, User: user.String(), Schema: replySchema, MaxTokens: min(1500+250*len(e.bars), 4000),
	})
	if err != nil {
		return reply{}, err
	}
	var r reply
	if json.Unmarshal(answer, &r) != nil || r.Enrichments == nil && r.Discoveries == nil {
		return reply{}, errors.New("the model's reply is not in the form that was asked for")
	}
	return r, nil
}
