package verify

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/proviso/proviso/internal/text"
	"github.com/proviso/proviso/ship/internal/rating"
	"github.com/proviso/proviso/ship/internal/words"
)

//go:embed cues.words
var cues string

var vocabulary = sync.OnceValue(func() *words.Vocabulary { return rating.Vocabulary(cues) })

// emphasis blanks Markdown's marks and keeps every offset.
var emphasis = sync.OnceValue(func() *strings.Replacer {
	return strings.NewReplacer("`*`", " * ", `**\***`, "   *  ", "*****", "  *  ", "***", "   ", "**", "  ", "__", "  ", "`", " ", "$", " ")
})

// passage is a text cut into sentences, with the values that they mention.
type passage struct {
	sentences []*sentence
	mentions  []*mention
}

// sentence is part of a line, up to a full stop or a semicolon.
type sentence struct {
	// index counts the sentences before this one, headings apart.
	index  int
	line   string
	view   *text.View
	tokens []words.Token
	// under is the heading or lead-in that the sentence stands under, if any.
	under    *sentence
	mentions []*mention
}

func read(source string) *passage {
	p := new(passage)
	var heading, leadIn *sentence
	index := 0
	for line := range strings.Lines(withoutReasoning(source)) {
		line = strings.TrimSpace(line)
		sentences := cut(line)
		if len(sentences) == 0 {
			continue
		}
		if !isListed(line) && leadIn != nil && p.sentences[len(p.sentences)-1] != leadIn {
			leadIn = nil
		}
		for _, s := range sentences {
			s.index, s.under = index, heading
			if leadIn != nil {
				s.under = leadIn
			}
			s.findMentions()
			if !isHeading(line) || len(s.mentions) > 0 {
				index++
			}
			p.sentences, p.mentions = append(p.sentences, s), append(p.mentions, s.mentions...)
		}
		last := sentences[len(sentences)-1]
		if isHeading(line) {
			heading, leadIn, last.under = last, nil, nil
		} else if last.at(len(last.tokens)-1).Text == ":" {
			leadIn = last
		}
	}
	var next *sentence
	for _, s := range slices.Backward(p.sentences) {
		s.takeStances(next)
		next = s
	}
	return p
}

// withoutReasoning drops the draft that some models write before their answer.
func withoutReasoning(answer string) string {
	if _, after, found := strings.Cut(answer, "</think>"); found {
		return after
	}
	return answer
}

func isHeading(line string) bool {
	bold := strings.HasPrefix(line, "**") && strings.HasSuffix(strings.TrimRight(line, ":："), "**") && strings.Count(line, "**") == 2
	return line[0] == '#' || bold && !strings.ContainsAny(line, ".。0123456789")
}

func isListed(line string) bool {
	return strings.IndexAny(line, "-*+|•·") == 0 && !strings.HasPrefix(line, "**") || text.IsDigit(line[0])
}

// longestSentence, in tokens, is far beyond any real one. It keeps the work on a text with no full stop linear.
const longestSentence = 300

// cut divides a line into sentences.
func cut(line string) []*sentence {
	view := text.Fold(emphasis().Replace(withoutStruck(line)))
	tokens, _ := vocabulary().Cut(view)
	paired := strings.Count(view.Text, "*")%2 == 0
	tokens = slices.DeleteFunc(withoutBullet(tokens), func(t words.Token) bool {
		return t.Kind == words.Mark && (strings.ContainsAny(t.Text, `"'「」『』#\{}`) || t.Text == "*" && paired && !standsAlone(view.Text, t.Span))
	})
	var sentences []*sentence
	ends := text.Sentences(view)
	for start, i := 0, 0; i < len(tokens); i++ {
		for len(ends) > 1 && ends[0].End <= tokens[i].Span.Start {
			ends = ends[1:]
		}
		last := i+1 == len(tokens) || tokens[i+1].Span.Start >= ends[0].End
		if last || tokens[i].Text == ";" || i-start == longestSentence {
			sentences = append(sentences, &sentence{line: line, view: view, tokens: tokens[start : i+1]})
			start = i + 1
		}
	}
	return sentences
}

// withoutStruck blanks what Markdown strikes out.
func withoutStruck(line string) string {
	parts := strings.Split(line, "~~")
	for i := 1; i < len(parts)-1; i += 2 {
		parts[i] = strings.Repeat(" ", len(parts[i]))
	}
	return strings.Join(parts, "  ")
}

// standsAlone tells the asterisk of a table from one that sets a word in italics.
func standsAlone(folded string, star text.Span) bool {
	const edges = ` "'(),.:`
	return (star.Start == 0 || strings.Contains(edges, folded[star.Start-1:star.Start])) &&
		(star.End == len(folded) || strings.Contains(edges, folded[star.End:star.End+1]))
}

func withoutBullet(tokens []words.Token) []words.Token {
	for len(tokens) > 1 && tokens[0].Kind == words.Mark && strings.ContainsAny(tokens[0].Text, "-*+>#•·") && (tokens[0].Text != "*" || tokens[1].Text != "(") {
		tokens = tokens[1:]
	}
	if len(tokens) > 2 && tokens[0].Kind == words.Number && len(tokens[0].Text) == 1 && strings.ContainsAny(tokens[1].Text, ".)、") {
		return tokens[2:]
	}
	return tokens
}

// at returns a token, or the edge.
func (s *sentence) at(i int) *words.Token {
	if i < 0 || i >= len(s.tokens) {
		return new(words.Token)
	}
	return &s.tokens[i]
}

// is reports whether token i is one of the named cues.
func (s *sentence) is(i int, names ...string) bool {
	return i >= 0 && i < len(s.tokens) && s.tokens[i].Is(words.Grammar, names...)
}

func (s *sentence) isMark(i int, marks string) bool {
	return i >= 0 && i < len(s.tokens) && s.tokens[i].Kind == words.Mark && strings.Contains(marks, s.tokens[i].Text)
}

// has reports whether the sentence holds one of the named cues.
func (s *sentence) has(names ...string) bool {
	return s != nil && slices.ContainsFunc(s.tokens, func(t words.Token) bool { return t.Is(words.Grammar, names...) })
}

// infers reports whether the sentence draws a conclusion, with "so" or 因此.
func (s *sentence) infers() bool {
	return slices.ContainsFunc(s.tokens, func(t words.Token) bool { return t.Is(words.Grammar, "so") && t.Is(words.Grammar, "break") })
}

func (p *passage) has(names ...string) bool {
	return slices.ContainsFunc(p.sentences, func(s *sentence) bool { return s.has(names...) })
}

// breaks reports whether a clause ends at token i.
func (s *sentence) breaks(i int) bool {
	dash := s.isMark(i, "-") && s.at(i-1).Kind != words.Number
	return i < 0 || i >= len(s.tokens) || dash || s.isMark(i, ",:;.。!?()[]") || s.is(i, "break")
}

// touches reports whether nothing stands between token i and the one before it.
func (s *sentence) touches(i int) bool {
	start := s.at(i).Span.Start
	return i > 0 && i < len(s.tokens) && s.view.Text[start-1] != ' ' && s.view.Gap(start) == ""
}

// text returns the tokens from first to last as they were written.
func (s *sentence) text(first, last int) string {
	span := text.Span{Start: s.tokens[max(first, 0)].Span.Start, End: s.tokens[min(last, len(s.tokens)-1)].Span.End}
	return strings.TrimSpace(s.view.Source(span).Of(s.line))
}

func (s *sentence) quote() string {
	const longest = 120
	return s.text(0, longest)
}
