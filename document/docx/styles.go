package docx

import "strings"

// properties are what matters here of a paragraph's formatting, or a style's.
type properties struct {
	style string
	// list is a numbering id: "" to inherit one, "0" for none.
	list string
	// level and outline count from 1, with 0 to inherit. An outline level of 10 is body text.
	level, outline int
	// deleted is true if the paragraph's mark is, so that it runs on into the next.
	deleted bool
	// endsSection is true if a section break stands in place of the mark.
	endsSection bool
}

func readProperties(c *cursor) properties {
	var p properties
	for e := range c.children() {
		switch e.name {
		case "pStyle":
			p.style = e.value()
		case "sectPr":
			p.endsSection = true
		case "outlineLvl":
			p.outline = e.number("val") + 1
		case "numPr":
			for e := range c.children() {
				switch e.name {
				case "numId":
					p.list = e.value()
				case "ilvl":
					p.level = e.number("val") + 1
				}
			}
		case "rPr":
			for e := range c.children() {
				p.deleted = p.deleted || e.name == "del" || e.name == "moveFrom"
			}
		}
	}
	return p
}

// look is what matters here of a run's formatting.
type look struct {
	style string
	// gone is true for hidden and struck-out text.
	gone, raised bool
}

func readLook(c *cursor) look {
	var l look
	for e := range c.children() {
		switch e.name {
		case "rStyle":
			l.style = e.value()
		case "vanish", "strike", "dstrike":
			l.gone = l.gone || e.on()
		case "vertAlign":
			l.raised = e.value() == "superscript"
		}
	}
	return l
}

type style struct {
	properties
	look          look
	name, basedOn string
}

type styles struct{ byID map[string]style }

func (s *styles) read(c *cursor) {
	s.byID = map[string]style{}
	for definition := range c.children() {
		if definition.name != "style" {
			continue
		}
		var st style
		for e := range c.children() {
			switch e.name {
			case "name":
				st.name = strings.ToLower(e.value())
			case "basedOn":
				st.basedOn = e.value()
			case "pPr":
				st.properties = readProperties(c)
			case "rPr":
				st.look = readLook(c)
			}
		}
		if level, ok := strings.CutPrefix(st.name, "heading "); ok && st.outline == 0 && len(level) == 1 {
			st.outline = int(level[0] - '0')
		}
		s.byID[definition.attr("styleId")] = st
	}
}

// resolve fills in what p inherits. Its style becomes the one that gave it its list, if any did.
func (s *styles) resolve(p properties) properties {
	const longestChain = 32 // a damaged file may base a style on itself
	id := p.style
	for range longestChain {
		st, ok := s.byID[id]
		if !ok {
			break
		}
		if p.list == "" && st.list != "" {
			p.list, p.style = st.list, id
		}
		if p.level == 0 {
			p.level = st.level
		}
		if p.outline == 0 {
			p.outline = st.outline
		}
		id = st.basedOn
	}
	return p
}
