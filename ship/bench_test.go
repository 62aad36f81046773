package ship_test

import (
	"testing"
	"testing/fstest"

	"github.com/proviso/proviso/ship"
)

func BenchmarkAsk(b *testing.B) {
	for name, question := range map[string]string{
		"fire-zh":  "根据SOLAS，对于运输可燃液体货物的轮船，走廊和消防控制站之间的舱壁应该是什么防火等级？",
		"fire-en":  "Passenger ship, 30 pax, sprinklers throughout. Galley underneath a cabin, what deck is required?",
		"misspelt": "Bulk carier, corrider to contol station near the gangway",
		"nox":      "Keel laid 2022, 500 rpm main engine, trading in the North Sea. NOx limit?",
		"clarify":  "2021年建造的船舶NOx排放限值是多少",
		"no-facts": "What is the NOx limit?",
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := ship.Ask(ship.Request{Question: question}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkLoad is what a command pays before its first question.
func BenchmarkLoad(b *testing.B) {
	dir := fstest.MapFS{"own.words": {Data: []byte("room galley: caboose")}}
	b.ReportAllocs()
	for b.Loop() {
		if _, err := ship.Load(dir); err != nil {
			b.Fatal(err)
		}
	}
}
