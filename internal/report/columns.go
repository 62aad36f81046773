package report

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/proviso/proviso/internal/text"
)

// Plain returns s on one line, with single spaces and no control codes.
func Plain(s string) string { return strings.Join(strings.Fields(printable(s)), " ") }

// printable turns white space into spaces and drops what could move the cursor
// or reorder the line.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			return ' '
		}
		return r
	}, text.WithoutControls(s))
}

// Width returns the number of terminal columns that s takes.
func Width(s string) int {
	total := 0
	for _, r := range s {
		total += runeWidth(r)
	}
	return total
}

func runeWidth(r rune) int {
	switch kind := width.LookupRune(r).Kind(); {
	case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
		return 2
	case r >= 0x300 && unicode.Is(unicode.Mn, r):
		return 0
	}
	return 1
}

func pad(s string, columns int) string { return s + strings.Repeat(" ", max(0, columns-Width(s))) }

// wrap breaks s at spaces and between Chinese characters, never before a closing mark.
func wrap(s string, columns int) []string {
	var lines []string
	start, lastBreak, used := 0, 0, 0
	previous := ' '
	for i, r := range s {
		wide := runeWidth(r) == 2 || runeWidth(previous) == 2
		if r == ' ' || wide && !strings.ContainsRune("，。；：、！？）》”】,.;:)", r) && !strings.ContainsRune("（《“【(", previous) {
			lastBreak = i
		}
		if used += runeWidth(r); used > columns {
			if lastBreak <= start {
				lastBreak = i
			}
			lines = append(lines, strings.TrimSpace(s[start:lastBreak]))
			start = lastBreak
			used = Width(strings.TrimLeft(s[start:i]+string(r), " "))
		}
		previous = r
	}
	if rest := strings.TrimSpace(s[start:]); rest != "" {
		lines = append(lines, rest)
	}
	return lines
}

// leading returns as much of the start of s as fits the columns.
func leading(s string, columns int) string {
	for i, r := range s {
		if columns -= runeWidth(r); columns < 0 {
			return s[:i]
		}
	}
	return s
}

// trailing returns as much of the end of s as fits the columns.
func trailing(s string, columns int) string {
	excess := Width(s) - columns
	for i, r := range s {
		if excess <= 0 {
			return s[i:]
		}
		excess -= runeWidth(r)
	}
	return ""
}
