package text_test

import (
	"strings"
	"testing"

	"github.com/proviso/proviso/internal/text"
)

func TestNumerals(t *testing.T) {
	for numeral, want := range map[string]float64{
		"28": 28, "1,200.5": 1200.5, "10th": 10, "1.1万": 11000,
		"twenty-eight": 28, "twenty eight": 28, "fortyfive": 45, "twenty-first": 21, "tenth": 10,
		"one hundred and eighty": 180, "three hundred sixty-five": 365, "one hundred twentieth": 120,
		"two thousand four hundred": 2400, "one and a half": 1.5, "one-half": 0.5,
		"十": 10, "十五": 15, "二十八": 28, "叁拾": 30, "两百": 200, "两百五": 250, "一百零五": 105, "一百八十": 180,
		"廿八": 28, "三万五千": 35000, "二〇二六": 2026, "半": 0.5, "一点五": 1.5,
	} {
		after, before := " days", "within 5, or "
		if numeral[len(numeral)-1] >= 0x80 {
			after, before = "天内", "应在"
		}
		if got, ok := text.ReadNumber(numeral + after); !ok || got.Value != want || got.Len != len(numeral) || got.Approximate {
			t.Errorf("ReadNumber(%q) = %+v, want %v", numeral, got, want)
		}
		if got, ok := text.NumberBefore(before + numeral); !ok || got.Value != want || got.Len != len(numeral) {
			t.Errorf("NumberBefore(%q) = %+v, want %v", numeral, got, want)
		}
	}
}

func TestNeighboursAreNotOneNumber(t *testing.T) {
	for source, want := range map[string]float64{"two three": 2, "ten and five": 10, "28,14": 28, "thirty sixty": 30, "五一": 5} {
		if got, _ := text.ReadNumber(source); got.Value != want {
			t.Errorf("ReadNumber(%q) = %+v, want %v", source, got, want)
		}
	}
	for _, source := range []string{"", "tenant", "often", "and", "千克", "万一"} {
		if got, ok := text.ReadNumber(source); ok {
			t.Errorf("ReadNumber(%q) = %+v", source, got)
		}
	}
}

func TestApproximateNumerals(t *testing.T) {
	for numeral, least := range map[string]float64{"两三": 2, "三五": 3, "十几": 11, "二三十": 20, "十五六": 15} {
		if got, _ := text.NumberBefore(numeral); !got.Approximate || got.Value != least {
			t.Errorf("NumberBefore(%q) = %+v, want about %v", numeral, got, least)
		}
	}
}

func TestEveryNumberBelowAThousandReadsBack(t *testing.T) {
	small := strings.Split(" one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen", " ")
	tens := strings.Split("  twenty thirty forty fifty sixty seventy eighty ninety", " ")
	digits := strings.Split("零一二三四五六七八九", "")
	for n := 1; n < 1000; n++ {
		en, zh := strings.TrimSuffix(tens[n%100/10]+"-"+small[n%10], "-"), digits[n%100/10]+"十"+digits[n%10]
		if n%100 < 20 {
			en = small[n%100]
		}
		zh = strings.TrimSuffix(strings.Replace(zh, "零十", "零", 1), "零")
		if n >= 100 {
			en, zh = strings.TrimSuffix(small[n/100]+" hundred and "+en, " and "), strings.TrimSuffix(digits[n/100]+"百"+zh, "零")
		}
		for _, numeral := range []string{en, strings.TrimPrefix(zh, "零")} {
			if got, _ := text.NumberBefore(numeral); got.Value != float64(n) {
				t.Errorf("%q is %v, want %d", numeral, got.Value, n)
			}
		}
	}
}

func FuzzNumerals(f *testing.F) {
	f.Add("one hundred and 1,200.5万两三十")
	f.Fuzz(func(t *testing.T, s string) {
		for _, read := range []func(string) (text.Number, bool){text.ReadNumber, text.NumberBefore} {
			if n, ok := read(s); ok && (n.Len <= 0 || n.Len > len(s) || n.Value < 0) {
				t.Errorf("%q gives %+v", s, n)
			}
		}
	})
}
