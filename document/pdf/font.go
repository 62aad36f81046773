package pdf

import (
	"encoding/binary"
	"math/bits"
)

// fallbackFont returns a TrueType font that draws every character as a box.
// PDFium drops the characters of a font that is neither embedded nor
// installed, without an error; with this one installed it keeps them.
func fallbackFont() []byte {
	const (
		em, ascent, descent = 1000, 880, 0x10000 - 120
		left, rightSide     = 100, 900
		top                 = 800
	)
	box := words(
		1, left, 0, rightSide, top, // one contour, and its bounds
		3, 0, 0x0101, 0x0101, // four points on the curve, no instructions
		left, 0, rightSide-left, 0, // x and y, each as a step from the last
		0, top, 0, 0x10000-top,
	)
	const name = "Fallback"
	os2 := make([]uint16, 43) // version 1
	os2[0], os2[1], os2[2], os2[3] = 1, em, 400, 5
	os2[39] = 0b11110 // code pages 17 to 20: Japanese, Simplified Chinese, Korean, Traditional Chinese
	return sfnt([]fontTable{
		{"OS/2", words(os2...)},
		{"cmap", words(
			0, 1, 3, 10, 0, 12, // one table, for Windows and all of Unicode
			13, 0, 0, 28, 0, 0, 0, 1, // format 13, with one range
			0, 0x21, 2, 0xFFFF, 0, 1, // U+0021 to U+2FFFF are glyph 1
		)},
		{"glyf", box},
		{"head", words(1, 0, 1, 0, 0, 0, 0x5F0F, 0x3CF5, 3, em, 0, 0, 0, 0, 0, 0, 0, 0, left, 0, rightSide, top, 0, 8, 2, 0, 0)},
		{"hhea", words(1, 0, ascent, descent, 0, em, left, em-rightSide, rightSide, 1, 0, 0, 0, 0, 0, 0, 0, 2)},
		{"hmtx", words(em, 0, em, left)},
		{"loca", words(0, 0, uint16(len(box)/2))},
		{"maxp", words(1, 0, 2, 4, 1, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0)},
		{"name", append(words(0, 1, 18, 1, 0, 0, 1, uint16(len(name)), 0), name...)}, // the family, in Mac Roman
	})
}

type fontTable struct {
	tag  string
	data []byte
}

func words(values ...uint16) []byte {
	var data []byte
	for _, value := range values {
		data = binary.BigEndian.AppendUint16(data, value)
	}
	return data
}

// sfnt wraps tables, in the order of their tags, in a font file. PDFium checks no checksums.
func sfnt(tables []fontTable) []byte {
	const headerSize, entrySize = 12, 16
	count := uint16(len(tables))
	power := uint16(bits.Len16(count) - 1)
	directory := words(1, 0, count, entrySize<<power, power, entrySize*(count-1<<power))
	var body []byte
	for _, table := range tables {
		directory = append(directory, table.tag...)
		directory = binary.BigEndian.AppendUint32(directory, 0)
		directory = binary.BigEndian.AppendUint32(directory, uint32(headerSize+entrySize*len(tables)+len(body)))
		directory = binary.BigEndian.AppendUint32(directory, uint32(len(table.data)))
		body = append(body, table.data...)
		body = append(body, make([]byte, -len(body)&3)...)
	}
	return append(directory, body...)
}
