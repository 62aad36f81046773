package verify

import (
	"maps"
	"slices"
	"strings"

	"github.com/proviso/proviso/ship"
)

// otherDivision reports whether context speaks of another cell than the branch's.
func (c *check) otherDivision(b ship.Result, context string) bool {
	said := c.book.ReadCase(context)
	if len(said) == 0 {
		return false
	}
	facts := maps.Clone(b.Facts)
	switch {
	case !names(said, "space_1"):
	case !names(said, "space_2") && c.otherRoom(b, said):
		return true
	case !names(said, "space_2"), said["space_above"] == "" && c.sameRooms(b, said):
		maps.DeleteFunc(said, isAboutSpaces)
	default:
		maps.DeleteFunc(facts, isAboutSpaces)
	}
	if said["division"] == "bulkhead" {
		delete(facts, "space_above")
	}
	return c.leadsElsewhere(facts.With(said))
}

func names(facts ship.Facts, space string) bool { return facts[space]+facts[space+".category"] != "" }

func isAboutSpaces(name string, _ ship.Value) bool { return strings.HasPrefix(name, "space_") }

func (c *check) sameRooms(b ship.Result, said ship.Facts) bool {
	second := ship.Facts{"space_1": said["space_2"], "space_1.category": said["space_2.category"]}
	return !c.otherRoom(b, said) && !c.otherRoom(b, second) && (said["space_1"] != said["space_2"] || said["space_1.category"] != said["space_2.category"])
}

// otherRoom reports whether the first room that is spoken of has the category of neither side.
func (c *check) otherRoom(b ship.Result, said ship.Facts) bool {
	room, category := said["space_1"], said["space_1.category"]
	if category == "" && (room == b.Facts["space_1"] || room == b.Facts["space_2"]) {
		return false
	}
	facts := maps.Clone(b.Facts)
	maps.DeleteFunc(facts, isAboutSpaces)
	cells := c.ask(facts.With(ship.Facts{"space_1": room, "space_2": room, "space_1.category": category, "space_2.category": category})).Cells
	return len(b.Cells) > 0 && !slices.ContainsFunc(cells, func(own ship.Cell) bool {
		return slices.ContainsFunc(b.Cells, func(cell ship.Cell) bool { return own.Row == cell.Row || own.Row == cell.Column })
	})
}

func sharesCell(a, b ship.Result) bool {
	return len(a.Cells) == 0 || slices.ContainsFunc(a.Cells, func(x ship.Cell) bool {
		return slices.ContainsFunc(b.Cells, func(y ship.Cell) bool { return x.Row == y.Row && x.Column == y.Column })
	})
}
