package match

import (
	"errors"
	"fmt"
	"regexp/syntax"
	"strings"
	"unicode/utf8"
)

// Flags are the options of a pattern.
type Flags struct{ IgnoreCase, Multiline, DotAll bool }

// Expression is one parsed pattern.
type Expression struct{ tree *syntax.Regexp }

// Parse reads a pattern in Python's syntax, and folds the characters that it
// names as the text will be folded.
func Parse(pattern string, flags Flags, folding Folding) (Expression, error) {
	options := syntax.Perl
	if flags.IgnoreCase {
		options |= syntax.FoldCase
	}
	if flags.Multiline {
		options &^= syntax.OneLine
	}
	if flags.DotAll {
		options |= syntax.DotNL
	}
	tree, err := syntax.Parse(fromPython(pattern), options)
	if err != nil {
		return Expression{}, explain(pattern, err)
	}
	folding.Case = false
	foldTree(tree, folding)
	return Expression{tree.Simplify()}, nil
}

func explain(pattern string, err error) error {
	for _, opening := range []string{"(?=", "(?!", "(?<=", "(?<!"} {
		if strings.Contains(pattern, opening) {
			return fmt.Errorf("look-around, as in %s…), is not supported; a match already never starts or ends inside a Latin word or a number", opening)
		}
	}
	if parse, ok := errors.AsType[*syntax.Error](err); ok {
		return fmt.Errorf("%s: %s", parse.Code, parse.Expr)
	}
	return err
}

// fromPython rewrites what Python spells or means otherwise than Go.
func fromPython(pattern string) string {
	const wordCharacters = `\pL\pN_`
	var out strings.Builder
	inClass := false
	for rest := strings.TrimPrefix(pattern, "(?u)"); rest != ""; {
		written, read := rest[:1], 1
		switch {
		case strings.HasPrefix(rest, `\w`) && inClass:
			written, read = wordCharacters, 2
		case strings.HasPrefix(rest, `\w`):
			written, read = "["+wordCharacters+"]", 2
		case strings.HasPrefix(rest, `\W`) && !inClass:
			written, read = "[^"+wordCharacters+"]", 2
		case strings.HasPrefix(rest, `\Z`):
			written, read = `\z`, 2
		case strings.HasPrefix(rest, `\u`) && len(rest) >= 6:
			written, read = `\x{`+rest[2:6]+"}", 6
		case strings.HasPrefix(rest, `\U`) && len(rest) >= 10:
			written, read = `\x{`+rest[2:10]+"}", 10
		case rest[0] == '\\' && len(rest) > 1 && rest[1] >= utf8.RuneSelf:
			written = ""
		case rest[0] == '\\' && len(rest) > 1:
			written, read = rest[:2], 2
		case strings.HasPrefix(rest, "{,") && !inClass:
			written, read = "{0,", 2
		case rest[0] == '[' || rest[0] == ']':
			inClass = rest[0] == '['
		}
		out.WriteString(written)
		rest = rest[read:]
	}
	return out.String()
}

// foldTree lets a pattern that names ：, ℃ or 產 match text in which they were folded.
func foldTree(tree *syntax.Regexp, folding Folding) {
	const smallRange = 128
	switch tree.Op {
	case syntax.OpLiteral:
		var folded []rune
		for _, r := range tree.Rune {
			folded = append(folded, foldRune(r, folding)...)
		}
		tree.Rune = folded
	case syntax.OpCharClass:
		class := tree.Rune
		var added [][]rune
		for i := 0; i < len(class); i += 2 {
			for r := max(class[i], utf8.RuneSelf); r <= class[i+1] && class[i+1]-class[i] < smallRange; r++ {
				if folded := foldRune(r, folding); folded[0] != r {
					added = append(added, folded)
				}
			}
		}
		if len(added) > 0 && len(class) < smallRange {
			choices := []*syntax.Regexp{{Op: syntax.OpCharClass, Rune: class, Flags: tree.Flags}}
			for _, folded := range added {
				choices = append(choices, &syntax.Regexp{Op: syntax.OpLiteral, Rune: folded})
			}
			*tree = syntax.Regexp{Op: syntax.OpAlternate, Sub: choices}
		}
	default:
		for _, sub := range tree.Sub {
			foldTree(sub, folding)
		}
	}
}

func foldRune(r rune, folding Folding) []rune {
	if r < utf8.RuneSelf {
		return []rune{r}
	}
	if folded := folding.Key(string(r)); folded != "" {
		return []rune(folded)
	}
	return []rune{' '}
}
