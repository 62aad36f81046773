package report

import (
	"strconv"
	"strings"

	"github.com/proviso/proviso/label"
)

// Labels writes each label's findings with their evidence underlined, and a summary of a batch.
func Labels(p *Printer, labels []Label) {
	l := labelLanguage(labels)
	var notChecked []string
	for _, one := range labels {
		if one.Failure == "" {
			printLabel(p, one, len(labels) == 1)
			notChecked = one.Result.NotChecked
		}
	}
	if len(labels) > 1 {
		p.Line(0, Bold.Of(l.Sprintf("%d labels", "共 %d 个标签", len(labels))))
		rows := make([][]Piece, len(labels))
		for i, one := range labels {
			rows[i] = []Piece{verdictStyle(one).Of(labelVerdict(l, one)), Normal.Of(one.Name)}
		}
		p.Table(2, rows)
		p.Blank()
	}
	p.Line(0, Faint.Of(l.Pick("Not checked", "未检查")))
	for _, item := range notChecked {
		p.Field(0, "-", 2, Faint.Of(item))
	}
}

func verdictStyle(one Label) Style {
	if one.Failure == "" && len(one.Result.Risks) == 0 {
		return Good
	}
	return Danger
}

func printLabel(p *Printer, one Label, alone bool) {
	result, l := one.Result, one.Result.Lang
	p.Line(0, Bold.Of(one.Name), verdictStyle(one).Of(labelVerdict(l, one)))
	p.Paragraph(0, Faint.Of(labelBasis(l, result)))
	for _, notice := range result.Notices {
		p.Paragraph(0, Caution.Of(notice))
	}
	p.Blank()
	for i, risk := range result.Risks {
		printRisk(p, result, risk, strconv.Itoa(i+1)+".", Danger)
	}
	if len(result.Upcoming) == 0 {
		return
	}
	p.Line(0, Accent.Of(upcomingTitle(l)))
	for _, risk := range result.Upcoming {
		if alone {
			printRisk(p, result, risk, "-", Caution)
		} else {
			p.Line(2, Normal.Of("- "+risk.Description), Faint.Of(risk.Type))
		}
	}
	if !alone {
		p.Blank()
	}
}

func printRisk(p *Printer, result label.Result, risk label.Risk, number string, style Style) {
	const indent = 4
	p.Field(0, number, max(indent, len(number)+1), Bold.Of(risk.Description))
	if risk.Place != nil {
		for _, line := range evidenceLines(result, risk, p.Columns()-indent-2) {
			p.Underlined(indent+2, line.before, line.marked, line.after, style)
		}
	}
	p.Paragraph(indent, Normal.Of(risk.Logic))
	p.Line(indent, Faint.Of(risk.Type), Faint.Of(whereInLabel(result.Lang, risk)))
	p.Blank()
}

type evidenceLine struct{ before, marked, after string }

// evidenceLines returns the lines of a block that hold a snippet, cut to the columns.
func evidenceLines(result label.Result, risk label.Risk, columns int) []evidenceLine {
	const narrowest = 20
	columns = max(columns, narrowest)
	before, after := result.Around(*risk.Place, columns+1)
	var lines []evidenceLine
	for marked := range strings.Lines(risk.Evidence.Snippet) {
		for marked = strings.TrimRight(marked, "\r\n"); marked != ""; {
			part := leading(marked, columns)
			lines, marked = append(lines, evidenceLine{marked: part}), marked[len(part):]
		}
	}
	if len(lines) == 0 {
		return nil
	}
	first, last := &lines[0], &lines[len(lines)-1]
	room := columns - Width(first.marked)
	if first == last {
		room -= min(Width(after), room/2)
	}
	if first.before = trailing(before, room); first.before != before {
		first.before = "..." + trailing(before, room-len("..."))
	}
	room = columns - Width(last.before+last.marked)
	if last.after = leading(after, room); last.after != after {
		last.after = leading(after, room-len("...")) + "..."
	}
	return lines
}
