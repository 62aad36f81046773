// Package limit states how much input the readers take. Each limit is far above
// what a real document needs, and keeps a hostile one from using up the machine.
package limit

import "github.com/proviso/proviso/invalid"

// The limits, in bytes where they are sizes.
const (
	FileSize = 256 << 20
	// Markup and Tags bound an HTML file, whose tree takes many times its size in memory.
	Markup   = 32 << 20
	Tags     = 2_000_000
	Unzipped = 256 << 20
	Pages    = 10_000
	Nesting  = 256
	// Lines also bounds the paragraphs of a Word file.
	Lines      = 2_000_000
	LineLength = 16 << 20
	Columns    = 1_000
	// Cells counts a merged cell once for each place that it covers, over the whole document.
	Cells  = 2_000_000
	Pixels = 100_000_000
	// PageCharacters bounds the text of one PDF page.
	PageCharacters = 500_000
)

// Exceeded returns the error for a file that has more than most of something.
func Exceeded(most int, what string) error {
	return invalid.Input("the file has more than %d %s, which is the limit: split it into smaller files", most, what)
}

// TooLarge returns the error for something of more than most bytes.
func TooLarge(what string, most int) error {
	return invalid.Input("%s is larger than %d MB, which is the limit: split the file into smaller ones", what, most>>20)
}
