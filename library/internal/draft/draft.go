// Package draft has a model answer from passages, and checks that the answer rests on them.
package draft

import (
	"context"
	_ "embed"
	"fmt"

	"github.com/go-json-experiment/json"

	"github.com/proviso/proviso/llm"
)

//go:embed system.txt
var system string

const schema = `{"type": "object", "additionalProperties": false, "required": ["status", "quotations", "answer"], "properties": {
	"status": {"type": "string", "enum": ["answered", "needs_ship_type", "not_found"]},
	"quotations": {"type": "array", "maxItems": 8, "items": {"type": "object", "additionalProperties": false, "required": ["passage", "text"],
		"properties": {"passage": {"type": "integer"}, "text": {"type": "string"}}}},
	"answer": {"type": "string"}}}`

// Task is what the model is given. It goes as JSON, so no document can pose as another part of it.
type Task struct {
	Question    string   `json:"question"`
	Language    string   `json:"language"`
	Ship        string   `json:"ship,omitzero"`
	Passages    []Source `json:"passages"`
	LastAnswer  string   `json:"last_answer,omitzero"`
	Corrections []string `json:"corrections,omitzero"`
}

// Source is a passage as the model sees it.
type Source struct {
	// Number counts from 1.
	Number    int      `json:"number"`
	Citation  string   `json:"citation"`
	Path      string   `json:"path"`
	AppliesTo []string `json:"applies_to,omitempty"`
	LeadIn    string   `json:"lead_in,omitzero"`
	Text      string   `json:"text"`
	// Tables has the captions, self-describing rows and footnotes.
	Tables []string `json:"tables,omitempty"`
}

// Status is how the model fared.
type Status string

// The statuses that a reply may have.
const (
	Answered      Status = "answered"
	NeedsShipType Status = "needs_ship_type"
	NotFound      Status = "not_found"
)

// Draft is a model's reply, not yet trusted.
type Draft struct {
	Status     Status  `json:"status"`
	Quotations []Quote `json:"quotations"`
	Answer     string  `json:"answer"`
}

// Quote is words from the passage with a number.
type Quote struct {
	Passage int    `json:"passage"`
	Text    string `json:"text"`
}

// Write asks the model for a draft.
func (t *Task) Write(ctx context.Context, model llm.Model) (d Draft, err error) {
	user, err := json.Marshal(t)
	if err != nil {
		return d, err
	}
	reply, err := model.Complete(ctx, llm.Prompt{System: system, User: string(user), Schema: schema, MaxTokens: 1500})
	if err != nil {
		return d, err
	}
	if err := json.Unmarshal(reply, &d); err != nil || d.Status != Answered && d.Status != NeedsShipType && d.Status != NotFound {
		return Draft{}, fmt.Errorf("its reply is not in the form that was asked for")
	}
	return d, nil
}
