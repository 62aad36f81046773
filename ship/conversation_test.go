package ship_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/proviso/proviso/lang"
	"github.com/proviso/proviso/ship"
)

func TestConversations(t *testing.T) {
	for _, turns := range [][]string{
		{"驾驶室和住舱之间的防火等级", "? ship_type", "散货船", "A-60", "那甲板呢？", "? space_above", "住舱在上面", "A-0", "那走廊呢", "A-0"},
		{"客船厨房和走廊", "? passengers", "30", "A-15 A-0", "有喷淋", "A-0", "如果是200人呢", "A-30", "那油轮呢", "A-0"},
		{"Bulker, store next to the wheelhouse", "? space", "3 m2", "A-15", "and if it is 6 m2?", "A-60"},
		{"Tanker, battery room to corridor", "? space", "7", "A-0", "How many anchors does a tanker need?", "no_rule"},
		{"Tanker, battery room to wheelhouse", "? space", "other machinery space", "A-15"},
		{"NOx limit for a ship built in 2022?", "? area rpm", "500", "? area", "North Sea", "2.6", "what about the Mediterranean?", "10.5", "sulphur limit?", "0.10"},
		{"How many lifebuoys on a 150 m container ship?", "12", "How many fire pumps?", "2", "hydrant pressure?", "? gross_tonnage", "30000", "0.27"},
		{"Does a chemical tanker's lifeboat need air support?", "? toxic_cargo", "no", "not_required"},
		{"油轮驾驶室在住舱上面", "A-60", "反过来呢", "A-0"},
		{"Tanker 10000 dwt built 2018, inert gas?", "required", "and if delivered in 2014?", "not_required"},
		{"How many lifebuoys on a 150 m container ship?", "12", "How many lifebuoys on a flotel?", "? ship_type"},
		{"How many lifebuoys on a 150 m container ship?", "12", "How many lifebuoys on a pipelayer?", "? ship_type"},
		{"How many lifebuoys on a 150 m container ship?", "12", "How many lifebuoys on her sister ship?", "12"},
		{"150米的散货船要几个救生圈", "12", "打桩船要几个救生圈", "? ship_type"},
		{"Can we discharge bilge water?", "? area", "in a special area", "15"},
	} {
		var facts ship.Facts
		for turn := range slices.Chunk(turns, 2) {
			got := ask(t, turn[0], facts)
			if gist(got) != turn[1] || got.Lang != lang.Detect(turns[0]) {
				t.Errorf("%s, then %s: got %q, want %q:\n%s", turns[0], turn[0], gist(got), turn[1], got.Answer)
				break
			}
			facts = got.Facts
		}
	}
}

// Whatever is chosen, the options lead to an end, and the same fact is never asked for twice.
func TestOptionsLeadToAnAnswer(t *testing.T) {
	cases := slices.Concat(readLabelled(t, "fire.jsonl"), readLabelled(t, "rules.jsonl"))
	cases = slices.DeleteFunc(cases, func(c labelled) bool { return c.Expect.Status != ship.NeedsClarification })
	rapid.Check(t, func(r *rapid.T) {
		result := ask(t, rapid.SampledFrom(cases).Draw(r, "case").Question, nil)
		var asked []string
		for result.Status == ship.NeedsClarification && len(result.Clarifications[0].Options) > 0 {
			c := result.Clarifications[0]
			if slices.Contains(asked, c.Fact) && c.Fact != "ship_type" {
				r.Fatalf("%s is asked for again:\n%s", c.Fact, result.Answer)
			}
			asked = append(asked, c.Fact)
			result = ask(t, "", result.Facts.With(rapid.SampledFrom(c.Options).Draw(r, c.Fact).Facts))
		}
	})
}

func TestFactsPassedBackGiveTheSameAnswer(t *testing.T) {
	for _, c := range readLabelled(t, "fire.jsonl") {
		first := ask(t, c.Question, nil)
		if first.Status != ship.Answered || len(first.Values) == 0 {
			continue
		}
		if again := ask(t, "", first.Facts); gist(again) != gist(first) || again.Table != first.Table {
			t.Errorf("%s: %s became %s with %v", c.Question, gist(first), gist(again), first.Facts)
		}
	}
}

// Bytes seldom make a known word, so this shuffles the pieces of real questions.
func TestAnyOrderOfWordsGetsAResultThatCanBePassedBack(t *testing.T) {
	pieces := strings.Fields("( ) (3) 第 类 的 舱 房间 在 上 下 内 外 , ? : / - 2 两个 之间 装了 锅炉 room with in of above not no between two and or category floor")
	for _, c := range slices.Concat(readLabelled(t, "fire.jsonl"), readLabelled(t, "rules.jsonl"))[:200] {
		pieces = append(pieces, strings.FieldsFunc(c.Question, func(r rune) bool { return strings.ContainsRune(" ，和的与", r) })...)
	}
	pieces = slices.Compact(pieces)
	question := rapid.Custom(func(r *rapid.T) string {
		return strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 14).Draw(r, "pieces"), rapid.SampledFrom([]string{"", " "}).Draw(r, "gap"))
	})
	rapid.Check(t, func(r *rapid.T) {
		var facts ship.Facts
		for range 4 {
			result, err := ship.Ask(ship.Request{Question: question.Draw(r, "question"), Facts: facts, On: today})
			if err != nil || result.Answer == "" || result.Status == ship.NeedsClarification && len(result.Missing) == 0 {
				r.Fatalf("%+v, %v", result, err)
			}
			facts = result.Facts
		}
	})
}
