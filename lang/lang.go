// Package lang names the two languages that proviso reads and writes.
package lang

import "fmt"

// Lang is the language of a result's prose. The zero value follows the input.
type Lang string

// The languages of proviso.
const (
	Chinese Lang = "zh"
	English Lang = "en"
)

// Validate reports a language other than Chinese, English or the zero value.
func (l Lang) Validate() error {
	if l != "" && l != Chinese && l != English {
		return fmt.Errorf("%q is not a language: use zh or en", string(l))
	}
	return nil
}

// Or returns l, or the language of input if l is not set.
func (l Lang) Or(input string) Lang {
	if l != "" {
		return l
	}
	return Detect(input)
}

// Pick returns the wording for l.
func (l Lang) Pick(en, zh string) string {
	if l == Chinese {
		return zh
	}
	return en
}

// Sprintf formats the wording for l. Use indexed verbs where word order differs.
func (l Lang) Sprintf(en, zh string, args ...any) string {
	return fmt.Sprintf(l.Pick(en, zh), args...)
}

// Text is one wording in both languages, as data files hold it.
type Text struct {
	EN string `json:"en" yaml:"en"`
	ZH string `json:"zh" yaml:"zh"`
}

// In returns the wording for l.
func (t Text) In(l Lang) string { return l.Pick(t.EN, t.ZH) }

// Detect tells the language of s from its opening. Chinese writers borrow
// English terms far more often than the reverse, so a character outweighs a word.
func Detect(s string) Lang {
	const sample = 16 << 10
	var characters, words int
	inWord := false
	for _, r := range s[:min(len(s), sample)] {
		letter := 'a' <= r|0x20 && r|0x20 <= 'z'
		if letter && !inWord {
			words++
		}
		inWord = letter
		if 0x2E80 <= r && r <= 0x2FDF || 0x3400 <= r && r <= 0x9FFF {
			characters++
		}
	}
	if characters > 0 && 3*characters >= 2*words {
		return Chinese
	}
	return English
}
