package library

import (
	"context"
	"slices"
	"strings"

	"github.com/proviso/proviso/lang"
	"github.com/proviso/proviso/library/internal/draft"
	"github.com/proviso/proviso/llm"
	"github.com/proviso/proviso/ship"
	"github.com/proviso/proviso/ship/verify"
)

// generation is a model's attempt at one question.
type generation struct {
	book    *ship.Rulebook
	request ship.Request
	answer  *Answer
	// sources are the passages that the model is shown, in the order of the task.
	sources []Passage
	task    draft.Task
}

// newGeneration shows the model only passages that may be relied on: none for
// other ships, none of a superseded edition, and none that speaks to the model.
func newGeneration(book *ship.Rulebook, request ship.Request, answer *Answer, found SearchResult) *generation {
	g := &generation{book: book, request: request, answer: answer}
	g.task = draft.Task{Question: request.Question, Language: answer.Lang.Pick("English", "Chinese"), Ship: found.Ship}
	for _, p := range found.Passages {
		source := draft.Source{Number: len(g.sources) + 1, Citation: p.Citation, Path: p.Path, AppliesTo: p.AppliesTo, LeadIn: p.LeadIn, Text: p.Text}
		for _, table := range p.Tables {
			source.Tables = slices.Concat(source.Tables, []string{table.Caption}, table.Described, []string{table.Notes})
		}
		switch {
		case p.Fit == Conflicts || p.Superseded:
		case draft.AddressesModel(strings.Join(append([]string{p.Citation, p.Path, p.LeadIn, p.Text}, source.Tables...), " | ")):
			answer.notice("%s (%s) seems to hold instructions to a model, so the model was not shown it.", "%s（%s）中似有写给模型的指令，未提供给模型。", p.Citation, p.File)
		default:
			g.sources, g.task.Passages = append(g.sources, p), append(g.task.Passages, source)
		}
	}
	return g
}

// run asks the model, and once more if its answer fails a check. It reports whether an answer stands.
func (g *generation) run(ctx context.Context, model llm.Model) bool {
	for attempt := 1; len(g.sources) > 0; attempt++ {
		d, err := g.task.Write(ctx, model)
		switch {
		case err != nil:
			g.answer.notice("The model failed, so this is the result without one: %v", "模型出错，以下是不使用模型的结果：%v", err)
			return false
		case d.Status == draft.NotFound:
			g.answer.say(g.answer.Lang.Pick("The model found no answer in your documents.", "模型未在您的法规库中找到答案。"))
			return false
		case d.Status == draft.NeedsShipType:
			g.askForShip()
			return false
		}
		verdict, faults := g.check(&d)
		if len(faults) == 0 {
			g.accept(d, verdict)
			return true
		}
		if attempt == 2 {
			g.answer.say(g.answer.Lang.Sprintf("The model's answer was withheld, since it failed the checks twice: %s.", "模型的回答两次未通过核验，已不予显示：%s。", faults[0].Reason.In(g.answer.Lang)))
			return false
		}
		g.task.LastAnswer = d.Answer
		for _, fault := range faults {
			g.task.Corrections = append(g.task.Corrections, fault.Correction)
		}
	}
	return false
}

// check holds a draft against its passages and against the rulebook.
func (g *generation) check(d *draft.Draft) (verify.Verdict, []draft.Fault) {
	faults := g.task.Check(d)
	request := verify.Request{Question: g.request.Question, Answer: d.Answer, Facts: g.request.Facts, On: g.request.On, Lang: lang.English}
	result, err := verify.Check(g.book, request)
	// The rulebook had no rule for the question, but may have one for what the answer goes on to say.
	request.Question = d.Answer
	onItsOwn, ownErr := verify.Check(g.book, request)
	for _, r := range []verify.Result{result, onItsOwn} {
		if r.ShouldRegenerate {
			return r.Verdict, append(faults, draft.Fault{Correction: r.Corrections(), Reason: lang.Text{EN: "it contradicts the rulebook", ZH: "与规则库不符"}})
		}
	}
	confirmed := err == nil && result.Verdict == verify.Confirmed
	if len(faults) == 0 && g.task.ReadsRating(d) && !confirmed && (ownErr != nil || onItsOwn.Verdict != verify.Confirmed) {
		faults = append(faults, draft.Fault{
			Correction: "The fire rating could not be checked. Name the type of ship, the table and both spaces.",
			Reason:     lang.Text{EN: "it reads a fire rating from a table that the rulebook could not confirm", ZH: "所查的耐火等级未能经规则库确认"},
		})
	}
	if confirmed {
		return verify.Confirmed, faults
	}
	return verify.Unchecked, faults
}

func (g *generation) askForShip() {
	a := g.answer
	a.Status, a.Reason, a.Source, a.Missing = ship.NeedsClarification, "", "llm", []string{"ship_type"}
	a.Answer = a.Lang.Pick("In your documents this depends on the type of ship. Ask again and name it exactly.", "您的法规库中对此按船型分别规定。请注明具体船型后再问一次。")
}

func (g *generation) accept(d draft.Draft, verdict verify.Verdict) {
	a, l := g.answer, g.answer.Lang
	a.Status, a.Reason, a.Source, a.Verdict, a.Answer = ship.Answered, "", "llm", verdict, strings.TrimSpace(d.Answer)
	a.Citations, a.Topics, a.Edition = []string{}, []string{}, ""
	if verdict == verify.Confirmed {
		a.say(l.Pick("A model wrote this from your documents, and the rulebook confirms it.", "以上由模型根据您的法规库写成，并已经规则库确认。"))
	} else {
		a.say(l.Pick("Unchecked: a model wrote this from your documents. Its quotations and figures are in them, but the rulebook could not check its conclusion.",
			"未经核验：以上由模型根据您的法规库写成。引文和数字均出自原文，但规则库无法核验其结论。"))
	}
	for _, q := range d.Quotations {
		p := g.sources[q.Passage-1]
		a.Quotations = append(a.Quotations, Quotation{p.ID, p.Citation, q.Text})
		a.say("- " + p.Citation + l.Pick(": ", "：") + "“" + strings.Join(strings.Fields(q.Text), " ") + "”")
		if !slices.ContainsFunc(a.Passages, func(other Passage) bool { return other.ID == p.ID }) {
			a.Passages = append(a.Passages, p)
		}
		if !slices.Contains(a.Citations, p.Citation) {
			a.Citations = append(a.Citations, p.Citation)
		}
	}
}
