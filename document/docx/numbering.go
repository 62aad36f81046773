package docx

import (
	"strings"

	"github.com/proviso/proviso/document/internal/numeral"
)

// listLevels is how many levels a list has in Word.
const listLevels = 9

// listLevel says how one level of a list is numbered.
type listLevel struct {
	start            int
	format, template string
	suffix, style    string
	// restartAfter is the deepest level, from 1, whose next number restarts this one; 0 for none.
	restartAfter int
	// legal shows the numbers of all levels in figures.
	legal bool
}

// definition is an abstract list. All the lists made from it count together, as they do in Word.
type definition struct {
	levels [listLevels]*listLevel
	// styleLink names the numbering style that holds the real definition.
	styleLink string
	counts    [listLevels]int
	started   [listLevels]bool
}

// list is a definition with overrides, which is what a paragraph refers to.
type list struct {
	definition string
	levels     [listLevels]*listLevel
	// restarts holds the start of a level until the list first uses it.
	restarts map[int]int
}

type lists struct {
	definitions map[string]*definition
	byID        map[string]*list
}

func (l *lists) read(c *cursor) {
	l.definitions, l.byID = map[string]*definition{}, map[string]*list{}
	for e := range c.children() {
		switch e.name {
		case "abstractNum":
			l.definitions[e.attr("abstractNumId")] = readDefinition(c)
		case "num":
			l.byID[e.attr("numId")] = readList(c)
		}
	}
}

func levelIndex(e element) int { return min(max(e.number("ilvl"), 0), listLevels-1) }

func readDefinition(c *cursor) *definition {
	d := &definition{}
	for e := range c.children() {
		switch e.name {
		case "lvl":
			d.levels[levelIndex(e)] = readLevel(c)
		case "numStyleLink":
			d.styleLink = e.value()
		}
	}
	return d
}

func readList(c *cursor) *list {
	l := &list{restarts: map[int]int{}}
	for e := range c.children() {
		if e.name == "abstractNumId" {
			l.definition = e.value()
		}
		for override := range c.children() {
			switch override.name {
			case "startOverride":
				l.restarts[levelIndex(e)] = override.number("val")
			case "lvl":
				l.levels[levelIndex(e)] = readLevel(c)
			}
		}
	}
	return l
}

func readLevel(c *cursor) *listLevel {
	const longestTemplate = 100
	l := &listLevel{restartAfter: listLevels, suffix: "\t"}
	for e := range c.children() {
		switch e.name {
		case "start":
			l.start = e.number("val")
		case "numFmt":
			l.format = e.value()
		case "lvlText":
			l.template = strings.ToValidUTF8(e.value()[:min(len(e.value()), longestTemplate)], "")
		case "lvlRestart":
			l.restartAfter = e.number("val")
		case "isLgl":
			l.legal = e.on()
		case "pStyle":
			l.style = e.value()
		case "suff":
			l.suffix = map[string]string{"tab": "\t", "space": " "}[e.value()]
		}
	}
	return l
}

// label is what stands before a paragraph of a list.
type label struct {
	text, suffix string
	bullet       bool
}

// next counts a paragraph and returns its label, which is empty if it is in no list.
func (l *lists) next(p properties, s *styles) label {
	li, def := l.find(p.list, s)
	if def == nil {
		return label{}
	}
	levels := def.levels
	at := min(max(p.level-1, 0), listLevels-1)
	for i, override := range li.levels {
		if override != nil {
			levels[i] = override
		}
		if p.level == 0 && levels[i] != nil && levels[i].style != "" && levels[i].style == p.style {
			at = i
		}
	}
	if levels[at] == nil {
		return label{}
	}
	def.count(&levels, at, li.restarts)
	if levels[at].format == "bullet" {
		return label{text: "•", suffix: "\t", bullet: true}
	}
	return label{text: def.format(&levels, at), suffix: levels[at].suffix}
}

func (l *lists) find(id string, s *styles) (*list, *definition) {
	li := l.byID[id]
	if li == nil || id == "0" {
		return nil, nil
	}
	def := l.definitions[li.definition]
	if def != nil && def.styleLink != "" {
		if linked := l.byID[s.byID[def.styleLink].list]; linked != nil {
			def = l.definitions[linked.definition]
		}
	}
	return li, def
}

// count steps a level on. Levels above it that have not been used count as started.
func (d *definition) count(levels *[listLevels]*listLevel, at int, restarts map[int]int) {
	for i, level := range levels {
		restart, overridden := restarts[i]
		switch {
		case level == nil:
		case i > at:
			d.started[i] = d.started[i] && at >= level.restartAfter
		case overridden && (i == at || !d.started[i]):
			d.counts[i], d.started[i] = restart, true
			delete(restarts, i)
		case !d.started[i]:
			d.counts[i], d.started[i] = level.start, true
		case i == at:
			d.counts[i]++
		}
	}
}

// format fills in a template such as "%1.%2".
func (d *definition) format(levels *[listLevels]*listLevel, at int) string {
	var b strings.Builder
	template := levels[at].template
	for i := 0; i < len(template); i++ {
		if template[i] != '%' || i+1 == len(template) || template[i+1] < '1' || template[i+1] > '9' {
			b.WriteByte(template[i])
			continue
		}
		i++
		if shown := int(template[i] - '1'); shown <= at && levels[shown] != nil {
			format := levels[shown].format
			if levels[at].legal && format != "decimalZero" {
				format = "decimal"
			}
			b.WriteString(numeral.Format(d.counts[shown], format))
		}
	}
	return b.String()
}
