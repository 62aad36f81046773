package docx

import "github.com/proviso/proviso/document/internal/limit"

// readChoice returns what a form's drop-down list or tick box shows. Such a field has no result among the runs.
func readChoice(c *cursor) string {
	shown := ""
	for e := range c.children() {
		switch e.name {
		case "ffData":
			shown = readChoice(c)
		case "checkBox":
			shown = readTick(c)
		case "ddList":
			shown = readListEntry(c)
		}
	}
	return shown
}

func readTick(c *cursor) string {
	ticked := false
	for e := range c.children() {
		if e.name == "default" || e.name == "checked" { // in this order
			ticked = e.on()
		}
	}
	if ticked {
		return "☒"
	}
	return "☐"
}

func readListEntry(c *cursor) string {
	var entries []string
	chosen := map[string]int{}
	for e := range c.children() {
		switch e.name {
		case "listEntry":
			entries = append(entries, e.value())
		case "result", "default":
			chosen[e.name] = e.number("val")
		}
	}
	index, ok := chosen["result"]
	if !ok {
		index = chosen["default"]
	}
	if index < 0 || index >= len(entries) {
		return ""
	}
	return entries[index]
}

func (r *reader) noteField(kind string) {
	switch last := len(r.fields) - 1; {
	case kind == "begin" && last < limit.Nesting:
		r.fields = append(r.fields, true)
	case kind == "separate" && last >= 0:
		r.fields[last] = false
	case kind == "end" && last >= 0:
		r.fields = r.fields[:last]
	}
}
