package label_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/proviso/proviso/label"
)

// BenchmarkLine is one line of --jsonl: decode, check and encode.
func BenchmarkLine(b *testing.B) {
	cases := loadCases(b)
	var out bytes.Buffer
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		request, _ := label.ParseRequest(cases[i%len(cases)].Input)
		result, err := label.Check(request)
		out.Reset()
		if err != nil || result.WriteJSON(&out) != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkLongLabel shows that the work is linear: the time a byte should not grow with the size.
func BenchmarkLongLabel(b *testing.B) {
	for name, copies := range map[string]int{"10": 10, "100": 100, "1000": 1000} {
		b.Run(name, func(b *testing.B) {
			request := label.Request{Text: strings.Repeat(cleanLabel+"\n净含量：约5ML\n", copies)}
			b.SetBytes(int64(len(request.Text)))
			for b.Loop() {
				if _, err := label.Check(request); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkParseDictionary(b *testing.B) {
	for b.Loop() {
		if _, err := label.ParseDictionary(label.BuiltinYAML()); err != nil {
			b.Fatal(err)
		}
	}
}
