package label_test

import (
	"bytes"
	"errors"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
	"pgregory.net/rapid"

	"github.com/proviso/proviso/internal/wire"
	"github.com/proviso/proviso/label"
)

func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "7718"), flag.Set("rapid.nofailfile", "true")); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// labels generates labels from the blocks of the labelled cases, some dropped and some borrowed.
func labels(t *testing.T) *rapid.Generator[label.Request] {
	var all [][]label.Block
	for _, c := range loadCases(t) {
		if blocks := c.request(t).Blocks; len(blocks) > 0 && !strings.Contains(blocks[0].Text, " 品") && !strings.Contains(blocks[0].Text, " 含") {
			all = append(all, blocks)
		}
	}
	return rapid.Custom(func(t *rapid.T) label.Request {
		var texts []string
		own := rapid.SampledFrom(all).Draw(t, "label")
		borrowed := rapid.SliceOfN(rapid.SampledFrom(slices.Concat(all...)), 0, 4).Draw(t, "borrowed")
		for _, block := range slices.Concat(own, borrowed) {
			if rapid.IntRange(0, 7).Draw(t, "dropped") < 7 {
				texts = append(texts, block.Text)
			}
		}
		request := blocksOf(texts...)
		request.Edition = rapid.SampledFrom([]label.Edition{label.Edition2011, label.Edition2025}).Draw(t, "edition")
		return request
	})
}

// assertGrounded checks what holds of any result.
func assertGrounded(t rapid.TB, result label.Result) {
	t.Helper()
	for _, risk := range slices.Concat(result.Risks, result.Upcoming) {
		if strings.HasPrefix(risk.Type, "missing_") {
			if risk.Evidence != (label.Evidence{BlockID: "N/A", Snippet: "N/A"}) || risk.Place != nil {
				t.Fatalf("%s has evidence", risk.Type)
			}
			continue
		}
		block, snippet := result.Blocks[risk.Place.Block], risk.Evidence.Snippet
		if block.ID != risk.Evidence.BlockID || string([]rune(block.Text)[risk.Place.Start:risk.Place.End]) != snippet ||
			snippet == "" || utf8.RuneCountInString(snippet) > 80 {
			t.Fatalf("%s: %q is not at %+v of %q", risk.Type, snippet, risk.Place, block.Text)
		}
	}
}

func encoded(t rapid.TB, request label.Request) []byte {
	result, err := label.Check(request)
	var out bytes.Buffer
	if err == nil {
		err = wire.Encode(&out, result)
	}
	if err != nil {
		t.Fatal(err)
	}
	assertGrounded(t, result)
	return out.Bytes()
}

func TestSnippetsAreExactAndOutputRepeats(t *testing.T) {
	generator := labels(t)
	rapid.Check(t, func(t *rapid.T) {
		request := generator.Draw(t, "request")
		first := encoded(t, request)
		encoded(t, generator.Draw(t, "another"))
		if second := encoded(t, request); !bytes.Equal(first, second) {
			t.Fatalf("%s\nthen\n%s", first, second)
		}
	})
}

// Keywords and marks in any order reach corners that no real label does.
func TestAnyOrderOfWordsIsGrounded(t *testing.T) {
	word := rapid.SampledFrom(append(strings.Fields(`净含量 规格 品名 配料 原料 生产商 地址 产地 原产国 委托方 受 委托 受托方 代工 非 公司 厂 出品 生产
		中国 日期 生产日期 保质期 到期日 见 包装 及 执行标准 许可证号 营养成分表 能量 糖 一 钠 每 含有 花生 零添加 约 年 月 个月 半 克 千焦 米饼 温馨提示
		0 1 5.5 100 2026 20260318 2026-02-30 g G ML kJ x × + - ± % %vol / . , 、 。 ： ( ) （ ） 【 】 ◎ _ ** \ SC QS GB/T 17401 10644160200149 NET WT ㎖ ℃ ㈱`),
		" ", " ", "\n", "\n", "|", "|", "\r", "\u00ad", "\u200b", "\x00"))
	rapid.Check(t, func(t *rapid.T) {
		for range 20 {
			text := strings.Join(rapid.SliceOfN(word, 1, 30).Draw(t, "words"), "")
			encoded(t, blocksOf(strings.Split(text, "|")...))
			if result, err := label.Check(label.Request{Text: text, Edition: label.Edition2025}); err == nil {
				assertGrounded(t, result)
			}
		}
	})
}

// respelt rewrites each character, knowing the one before it.
func respelt(rewrite func(previous, r rune) string) func(label.Block) label.Block {
	return func(block label.Block) label.Block {
		var out strings.Builder
		previous := ' '
		for _, r := range block.Text {
			out.WriteString(rewrite(previous, r))
			previous = r
		}
		block.Text = out.String()
		return block
	}
}

func TestIrrelevantChangesKeepTheFindings(t *testing.T) {
	changes := map[string]func(label.Block) label.Block{
		"full width": respelt(func(_, r rune) string {
			if '!' <= r && r <= '~' {
				r += '！' - '!'
			}
			return strings.ReplaceAll(string(r), " ", "　")
		}),
		"spaced characters": respelt(func(previous, r rune) string {
			if unicode.Is(unicode.Han, previous) || unicode.Is(unicode.Han, r) {
				return " " + string(r)
			}
			return string(r)
		}),
		"padding and CRLF": respelt(func(_, r rune) string {
			return strings.NewReplacer("\n", " \r\n\t", " ", "  ", "：", " ： ").Replace(string(r))
		}),
		"look-alike characters": respelt(func(_, r rune) string {
			return strings.NewReplacer("食", "⻝", "生", "⽣", "产", "產", "质", "質", "号", "號").Replace(string(r))
		}),
		"block type": func(block label.Block) label.Block {
			types := []label.BlockType{label.Producer, label.License, label.Standard, label.DateShelfLife, label.Barcode, "unknown"}
			block.Type = types[len(block.Text)%len(types)]
			return block
		},
	}
	generator := labels(t)
	for name, change := range changes {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			request := generator.Draw(t, "request")
			want, _ := label.Check(request)
			request.Blocks = slices.Clone(request.Blocks)
			for i, block := range request.Blocks {
				request.Blocks[i] = change(block)
			}
			got, _ := label.Check(request)
			assertGrounded(t, got)
			if !slices.Equal(types(got.Risks), types(want.Risks)) {
				t.Fatalf("got %q, want %q", summary(got.Risks), summary(want.Risks))
			}
		}))
	}
}

// FuzzCheck reads its text as plain text, and as blocks divided by |.
func FuzzCheck(f *testing.F) {
	f.Add(cleanLabel)
	for _, e := range loadEdits(f) {
		f.Add(strings.ReplaceAll(strings.Join(slices.Concat(e.Add, e.Each), "|"), "⏎", "\n"))
	}
	f.Fuzz(func(t *testing.T, text string) {
		if !utf8.ValidString(text) {
			return
		}
		encoded(t, blocksOf(strings.Split(text, "|")...))
		if result, err := label.Check(label.Request{Text: text}); err == nil {
			assertGrounded(t, result)
		}
	})
}

// FuzzParseRequest holds the decoder to what the JSON library calls valid.
func FuzzParseRequest(f *testing.F) {
	f.Add([]byte(loadCases(f)[32].Input))
	f.Add([]byte(`{"text":"\u51c0\n😀","x":[{"a":"}"},-1e3,null],"ocr":true,"edition":2025,"empty_pages":[1]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		request, err := label.ParseRequest(data)
		valid := jsontext.Value(bytes.TrimPrefix(data, []byte("\ufeff"))).IsValid(jsontext.AllowDuplicateNames(true))
		if err == nil && !valid || err != nil && valid && strings.HasPrefix(err.Error(), "not valid JSON") {
			t.Fatalf("valid: %v, but the error is %v", valid, err)
		}
		if result, err := label.Check(request); err == nil {
			assertGrounded(t, result)
		}
	})
}
