package ship

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/proviso/proviso/invalid"
	"github.com/proviso/proviso/lang"
	"github.com/proviso/proviso/ship/internal/fact"
	"github.com/proviso/proviso/ship/internal/reading"
	"github.com/proviso/proviso/ship/internal/rule"
)

// turn is one question being answered.
type turn struct {
	*state
	book     *Rulebook
	question *reading.Reading
	today    fact.Value
	// stated holds what this question said, and unplaced its figures that no fact took.
	stated   fact.Values
	unplaced []string
	// standIns holds facts that are missing and for which this answer takes others.
	standIns fact.Values
	// used holds the facts that the answer took into account beyond its topics' conditions.
	used   []*fact.Fact
	result Result
	lines  []string
}

// Ask answers a question. Its only errors are [invalid.Error]s in the request.
func (b *Rulebook) Ask(request Request) (Result, error) {
	t, err := b.begin(request)
	if err != nil {
		return Result{}, err
	}
	beyond := t.chooseTopics(request.Question)
	t.hearFacts()
	if len(t.topics) == 0 || beyond != "" {
		t.noRule(beyond)
		return t.finish(), nil
	}
	t.placeFigures()
	t.hearReply()
	for _, topic := range t.topics {
		if topic.ID == fireTopic {
			t.answerDivision(topic)
		} else {
			t.answer(topic)
		}
	}
	t.reportUnused()
	return t.finish(), nil
}

func (b *Rulebook) begin(request Request) (*turn, error) {
	if len(request.Question) > MaxQuestion {
		return nil, invalid.Field("question", "it is longer than the limit of %d bytes", MaxQuestion)
	}
	if err := request.Lang.Validate(); err != nil {
		return nil, invalid.Field("lang", "%v", err)
	}
	today, err := b.reader.Schema.Value("date", cmp.Or(request.On, time.Now().Format(time.DateOnly)))
	if _, oneDay := today.Set.Number(); err != nil || !oneDay {
		return nil, invalid.Field("on", "write a day as 2026-03-01, not %q", request.On)
	}
	s, err := b.decode(request.Facts)
	if err != nil {
		return nil, err
	}
	if strings.TrimSpace(request.Question) == "" && len(s.topics) == 0 {
		return nil, invalid.Field("question", "it is missing or empty")
	}
	// A reply such as "30" or "B-60" has no language of its own.
	if s.lang == "" || strings.ContainsFunc(request.Question, func(r rune) bool { return unicode.Is(unicode.Han, r) }) || len(strings.Fields(request.Question)) > 2 {
		s.lang = lang.Detect(request.Question)
	}
	s.lang = cmp.Or(request.Lang, s.lang)
	q := b.reader.Read(request.Question)
	return &turn{state: s, book: b, question: q, today: today, stated: q.Facts}, nil
}

// chooseTopics tells a new question from a follow-up. It returns the words by
// which the question asks for something that the topics do not cover.
func (t *turn) chooseTopics(question string) (beyond string) {
	q := t.question
	raised := t.book.route(q)
	switch {
	case len(t.topics) > 0 && (strings.TrimSpace(question) == "" || t.replies() || len(raised) == 0 && t.followsUp()):
	case slices.Equal(raised, t.topics) && len(q.Spaces) < 2 && !q.Crowded:
		t.pending = ""
	case len(t.topics) == 0 && t.pending == "" && len(q.Spaces) < 2:
		// Facts given with a first question are meant for it.
		t.topics = raised
	default:
		hadTopic := len(t.topics) > 0
		kept := t.known
		if t.forgetQuestion(); !hadTopic {
			t.known = kept
		}
		t.topics = raised
	}
	return q.Beyond(covering(t.topics), t.mentioned)
}

func (t *turn) mentioned(word string) bool {
	return slices.ContainsFunc(t.topics, func(topic *rule.Topic) bool { return topic.Mentions(word) })
}

// replies reports whether the text gives the fact that was asked for, and asks nothing itself.
func (t *turn) replies() bool {
	q := t.question
	if t.pending == "" || q.Inquires() {
		return false
	}
	f := t.book.fact(t.pending)
	return f != nil && (q.Facts.Has(f) || f.Kind == fact.Flag && q.Reply() != "") ||
		strings.HasPrefix(t.pending, missingSpace) && (len(q.Spaces) == 1 || len(q.SpaceFacts) > 0 || t.pending == aboveKey && q.Above > 0)
}

// followsUp reports whether a text that raises no topic changes the last question, as 那甲板呢 does.
func (t *turn) followsUp() bool {
	q := t.question
	says := len(q.Facts)+len(q.Loose)+len(q.Spaces)+len(q.SpaceFacts) > 0
	return q.Plain() && says || t.pending != "" && !q.Inquires() && len(q.Subjects()) == 0
}

// hearFacts takes in the question's facts, except those that a word merely
// brought along: "engine room" says where bilge water comes from only if that is asked.
func (t *turn) hearFacts() {
	q, covered := t.question, covering(t.topics)
	onDivision := slices.ContainsFunc(t.topics, func(topic *rule.Topic) bool { return topic.ID == fireTopic })
	if onDivision {
		t.used = append(t.used, t.book.fact("division"))
		covered = func(string) bool { return true }
	} else if t.stated = slices.Concat(t.stated, q.SpaceFacts); len(q.Spaces) > 0 {
		t.stated = append(t.stated, q.Spaces[0].Known.Keep(func(v fact.Value) bool { return !t.stated.Has(v.Fact) })...)
	}
	t.stated = t.stated.Keep(func(v fact.Value) bool {
		footnoted := onDivision && t.book.reader.Fire.Consults(v.Fact)
		return v.Fact.About == fact.Ship || footnoted || t.consults(v.Fact) || !q.Incidental(v.Fact, covered)
	})
	t.learn(t.stated)
	t.reckonFromAge()
}

// reckonFromAge dates a ship of which only the age is known. Age runs from
// delivery, and the keel was laid up to three years before that.
func (t *turn) reckonFromAge() {
	const year, building = 365.25, 3
	age, constructed := t.book.fact("age"), t.book.fact("constructed")
	if !t.known.Has(age) || t.known.Has(constructed) {
		return
	}
	today, _ := t.today.Set.Number()
	youngest, oldest := t.known.Get(age).Bounds()
	v := fact.Value{Fact: constructed, Set: fact.Range(math.Floor(today-(min(oldest, 100)+building)*year), math.Floor(today-min(max(youngest, 0), 100)*year))}
	t.standIns, t.used = t.standIns.With(v), append(t.used, age)
	t.assume(t.lang.Sprintf("From her age, she was constructed %s.", "按船龄推算，建造日期为 %s。", v.Words(t.lang)))
}

// placeFigures gives each bare figure to the fact that the topics, or the open question, take it for.
func (t *turn) placeFigures() {
	t.placeStandIns()
	loose := slices.Clone(t.question.Loose)
	slices.SortStableFunc(loose, func(a, b reading.Figure) int {
		x, _ := a.Number()
		y, _ := b.Number()
		return cmp.Compare(y, x)
	})
	for _, figure := range loose {
		v, ok := t.target(figure)
		if ok {
			t.stated = t.stated.With(v)
			t.known = t.known.With(v)
			t.question.Interpret(figure, v)
		} else if !figure.Trivial {
			t.unplaced = append(t.unplaced, figure.Quote)
		}
	}
}

// placeStandIns lets a topic take one fact for another that is missing, and says so.
func (t *turn) placeStandIns() {
	for _, v := range t.known {
		for _, topic := range t.topics {
			for _, name := range topic.Takes[v.Fact.Name] {
				if f := t.book.fact(name); !t.known.Has(f) && f.Unit == v.Fact.Unit && f != v.Fact {
					t.standIns, t.used = t.standIns.With(fact.Value{Fact: f, Set: v.Set}), append(t.used, v.Fact)
					t.assume(t.lang.Sprintf("The %s is taken for the %s, which may be less.", "以%s代替%s，后者可能较小。", v.Fact.Label.In(t.lang), f.Label.In(t.lang)))
				}
			}
		}
	}
}

func (t *turn) target(figure reading.Figure) (fact.Value, bool) {
	var candidates []*fact.Fact
	if f := t.book.fact(t.pending); f != nil && !f.Chosen() {
		candidates = append(candidates, f)
	}
	for _, topic := range t.topics {
		for _, name := range takenBy(topic, figure) {
			if f := t.book.fact(name); f.Relevant(t.known) && (!figure.Trivial || figure.Has(reading.CountUnit) && t.question.Has("enough")) {
				candidates = append(candidates, f)
			}
		}
	}
	if usual := t.book.reader.Usual(figure); usual != nil && !figure.Trivial && usual.Relevant(t.known) && t.consults(usual) {
		candidates = append(candidates, usual)
	}
	for _, f := range candidates {
		v, ok := figure.As(f)
		// A second bound narrows the first, as in 超过12人但不超过36人.
		if before := t.stated.Get(f); ok && !before.Bounded() && before.Meets(v.Set) {
			return fact.Value{Fact: f, Set: before.And(v.Set)}, true
		}
	}
	return fact.Value{}, false
}

func takenBy(topic *rule.Topic, figure reading.Figure) []string {
	if figure.Dated() {
		return topic.Takes[reading.DateUnit]
	}
	if len(figure.Units) == 0 {
		return topic.Takes["bare"]
	}
	var names []string
	for _, unit := range figure.Units {
		names = append(names, topic.Takes[unit.Name]...)
	}
	return names
}

// hearReply takes a bare yes or no for the fact that was asked for.
func (t *turn) hearReply() {
	if f := t.book.fact(t.pending); f != nil && f.Kind == fact.Flag && !t.stated.Has(f) {
		if v, err := t.book.reader.Schema.Value(f.Name, t.question.Reply()); err == nil {
			t.known = t.known.With(v)
		}
	}
}

func (t *turn) consults(f *fact.Fact) bool {
	return slices.Contains(t.used, f) || slices.ContainsFunc(t.topics, func(topic *rule.Topic) bool { return topic.Consults(f) })
}

// reportUnused lists what the question said to no effect, so that nobody thinks it was allowed for.
func (t *turn) reportUnused() {
	covered := covering(t.topics)
	for _, v := range t.stated {
		incidental := t.question.Facts.Has(v.Fact) && t.question.Incidental(v.Fact, covered)
		if t.result.Status == Answered && !t.consults(v.Fact) && !incidental {
			t.result.Unused = append(t.result.Unused, v.Describe(t.lang))
		}
	}
	for _, quote := range slices.Concat(t.unplaced, t.question.Unread()) {
		t.result.Unused = appendNew(t.result.Unused, "“"+quote+"”")
	}
}

func (t *turn) noRule(beyond string) {
	t.result.Status, t.result.Reason = NotCovered, NoRule
	l := t.lang
	if len(t.topics) == 0 {
		t.say(l.Pick("Not covered: the rulebook has no rule for this question.", "未收录：规则库中没有与此问题对应的规则。"))
	} else {
		t.say(l.Sprintf("Not covered: the rulebook has no rule on “%s”. Its nearest topic is: %s.", "未收录：规则库中没有关于“%s”的规则。最接近的主题是：%s。", beyond, t.topics[0].Title.In(l)))
	}
	t.forgetQuestion()
}

func appendNew[T comparable](list []T, items ...T) []T {
	for _, item := range items {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}
