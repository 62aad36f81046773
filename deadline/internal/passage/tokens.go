package passage

import (
	"strings"
	"unicode/utf8"

	"github.com/proviso/proviso/internal/text"
)

// Source is the text of a passage with what is known of its layout. All spans
// and offsets point into Text and are in order.
type Source struct {
	Text string
	// Skip lists what to read as white space, such as running headers.
	Skip []text.Span
	// Labels lists the numbers of list items.
	Labels []text.Span
	// Stops lists where a sentence ends without a full stop, as a heading does.
	Stops []int
}

// A rule may search its whole sentence, so bounds on the length of a sentence
// and of a token keep the work linear in the input.
const (
	longSentence    = 400
	longestSentence = 600
	longestToken    = 96
)

// Reset makes p the passage of source in the language of a vocabulary.
func (p *Passage) Reset(source Source, vocabulary *Vocabulary) {
	p.vocabulary = vocabulary
	p.View.Reset(source.Text, text.Options{Skip: source.Skip})
	p.Tokens, p.Sentences = p.Tokens[:0], p.Sentences[:0]
	stops, labels := source.Stops, source.Labels
	p.spans = text.AppendSentences(p.spans[:0], &p.View)
	for _, sentence := range p.spans {
		first := len(p.Tokens)
		for at := sentence.Start; at < sentence.End; {
			stop, label := sentence.End, sentence.End
			if len(stops) > 0 {
				stop = min(stop, p.View.Offset(stops[0]))
			}
			if len(labels) > 0 {
				label = min(label, p.View.Offset(labels[0].Start))
			}
			at = p.tokenise(at, min(stop, label))
			switch {
			case stop <= label && stop < sentence.End:
				stops, first = stops[1:], p.endSentence(first)
			case label < sentence.End:
				at = p.addLabel(at, min(sentence.End, p.View.Offset(labels[0].End)))
				labels = labels[1:]
			}
		}
		p.endSentence(first)
	}
}

func (p *Passage) addLabel(start, end int) int {
	if end <= start {
		return start
	}
	p.Tokens = append(p.Tokens, Token{text.Span{Start: start, End: end}, Label | Semicolon})
	return end
}

// tokenise appends the tokens of the view from start to end, and returns where it stopped.
func (p *Passage) tokenise(start, end int) int {
	s, tokens := p.View.Text[:max(start, end)], p.Tokens
	unknownRun := -1 // where the last run of unknown Chinese characters ended
	for i := start; i < end; {
		c := s[i]
		if c == ' ' {
			i++
			continue
		}
		match, known := p.vocabulary.roles.Next(s[:min(end, i+longestToken)], i)
		switch last := len(tokens) - 1; {
		case c == '(' && labelAt(s, i) > 0:
			match.End, match.Value = i+labelAt(s, i), Label
		case known, text.IsLetter(c):
		case c < utf8.RuneSelf:
			match.End, match.Value = markEnd(s, i)
		case isWide(c) && unknownRun == i && match.End-tokens[last].Start <= longestToken:
			tokens[last].End, unknownRun, i = match.End, match.End, match.End
			continue
		case isWide(c):
			unknownRun = match.End
		}
		tokens, i = append(tokens, Token{match.Span, match.Value}), match.End
	}
	p.Tokens = tokens
	return max(start, end)
}

// markEnd returns the end of the number, blank, possessive or single mark at i.
func markEnd(s string, i int) (int, Role) {
	end := i + 1
	switch c := s[i]; {
	case text.IsDigit(c):
		for end < len(s) && (text.IsDigit(s[end]) || s[end] == '.' && end+1 < len(s) && text.IsDigit(s[end+1]) || isThousands(s[end:])) {
			end++
		}
		return end, Digits
	case c == '\'' && end < len(s) && s[end] == 's' && (end+1 == len(s) || !text.IsLetter(s[end+1])):
		end++
	case c == '_' || c == '*' || c == '.':
		for end < len(s) && s[end] == c {
			end++
		}
	}
	return end, 0
}

func isThousands(s string) bool {
	return len(s) >= 4 && s[0] == ',' && text.IsDigit(s[1]) && text.IsDigit(s[2]) && text.IsDigit(s[3]) && (len(s) == 4 || !text.IsDigit(s[4]))
}

// labelAt returns the length of a label such as "(b)" or "(iv)" in running text, or 0.
func labelAt(s string, i int) int {
	if i > 0 && s[i-1] != ' ' {
		return 0
	}
	name, _, ok := strings.Cut(s[i+1:min(len(s), i+len("(xviii)"))], ")")
	if ok && (len(name) == 1 && text.IsLetter(name[0]) || name != "" && strings.Trim(name, "ivx") == "") {
		return len(name) + len("()")
	}
	return 0
}

// endSentence closes the sentence that starts at token first, and returns the next one's start.
func (p *Passage) endSentence(first int) int {
	end := len(p.Tokens)
	switch last := end - 1; {
	case last < first:
	case p.Says(last, "."):
		end = last // it stays between the sentences, so that the last word of one is no neighbour of the next
	case p.Says(last, "。", "!", "?"):
		p.Tokens, end = p.Tokens[:last], last
	}
	for first < end {
		sentence := Sentence{Range: Range{first, end}}
		if end-first > longestSentence {
			sentence.To = p.First(Range{first + longSentence, first + longestSentence}, Semicolon)
		}
		sentence.Roles = p.markBrackets(sentence.Range)
		p.Sentences, first = append(p.Sentences, sentence), sentence.To
	}
	return len(p.Tokens)
}

// markBrackets marks what stands between matching brackets, and returns all the roles in r.
func (p *Passage) markBrackets(r Range) (roles Role) {
	depth, open := 0, 0
	for i := r.From; i < r.To; i++ {
		role := p.Tokens[i].Role
		roles |= role
		switch {
		case role&Open != 0:
			if depth++; depth == 1 {
				open = i
			}
		case role&Close != 0 && depth > 0:
			if depth--; depth == 0 {
				for j := open + 1; j < i; j++ {
					p.Tokens[j].Role |= Nested
				}
			}
		}
	}
	return roles
}
