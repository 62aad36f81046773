package report

import (
	"strings"

	"github.com/proviso/proviso/internal/sheet"
	"github.com/proviso/proviso/lang"
	"github.com/proviso/proviso/library"
	"github.com/proviso/proviso/ship"
)

// Asked is a question of a batch with its result.
type Asked struct {
	Question       string `json:"question"`
	library.Answer `json:",inline"`
}

// Answer prints an answer: its conclusion, its reasons, and then what it rests on.
func Answer(p *Printer, result ship.Result) {
	style := map[ship.Status]Style{ship.Answered: Good, ship.NeedsClarification: Accent, ship.NotCovered: Caution}[result.Status]
	if result.Outcome == ship.Prohibited {
		style = Danger
	}
	body, footings := result.Parts()
	for i, line := range body {
		if item, listed := strings.CutPrefix(line, "- "); listed {
			p.Field(2, "-", 2, Normal.Of(item))
		} else if i == 0 {
			p.Paragraph(0, style.Of(line))
		} else {
			p.Paragraph(0, Normal.Of(line))
		}
	}
	width := 0
	for _, footing := range footings {
		width = max(width, Width(footing.Label)+2)
	}
	if len(footings) > 0 {
		p.Blank()
	}
	for _, footing := range footings {
		p.Field(0, footing.Label, width, Normal.Of(footing.Text))
	}
}

// Answers prints a batch, and a count of its results.
func Answers(p *Printer, answers []Asked) {
	counts := map[ship.Status]int{}
	l := lang.English
	for _, asked := range answers {
		p.Field(0, ">", 2, Bold.Of(asked.Question))
		LibraryAnswer(p, asked.Answer)
		p.Blank()
		counts[asked.Status]++
		l = asked.Lang
	}
	p.Line(0, Bold.Of(l.Sprintf("%d answered, %d needing a fact, %d not covered", "已回答 %d，待补充 %d，未收录 %d",
		counts[ship.Answered], counts[ship.NeedsClarification], counts[ship.NotCovered])))
}

// AnswerSheet lays out a batch with a row for each question.
func AnswerSheet(answers []Asked) sheet.Table {
	l := lang.English
	if len(answers) > 0 {
		l = answers[0].Lang
	}
	table := sheet.Table{Name: l.Pick("Answers", "回答"), Headers: []sheet.Header{
		{Title: l.Pick("Question", "问题"), Width: 50},
		{Title: l.Pick("Status", "状态"), Width: 20},
		{Title: l.Pick("Value", "数值")},
		{Title: l.Pick("Outcome", "结论")},
		{Title: l.Pick("Table", "表"), Width: 8},
		{Title: l.Pick("Reference", "依据"), Width: 28},
		{Title: l.Pick("Missing", "待补充")},
		{Title: l.Pick("Answer", "回答"), Width: 90},
	}}
	for _, a := range answers {
		row := sheet.Cells(a.Question, string(a.Status), strings.Join(a.Values, " / "), string(a.Outcome), a.Table,
			strings.Join(a.Citations, "; "), strings.Join(a.Missing, ", "), a.Result.Answer)
		if a.Status != ship.Answered {
			row[1].Tint = sheet.Caution
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}
