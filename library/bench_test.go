package library_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/proviso/proviso/library"
	"github.com/proviso/proviso/ship/glossary"
)

// benchTexts returns the Markdown files that the pattern in PROVISO_BENCH_FILES
// matches, or else three made-up conventions of about the same size as the real ones.
func benchTexts() (texts []string) {
	for _, path := range must(filepath.Glob(os.Getenv("PROVISO_BENCH_FILES"))) {
		texts = append(texts, file(path))
	}
	if texts != nil {
		return texts
	}
	random, entries := rand.New(rand.NewPCG(1, 2)), glossary.Entries()
	random.Shuffle(len(entries), func(i, j int) { entries[i], entries[j] = entries[j], entries[i] })
	zipf := rand.NewZipf(random, 1.05, 8, uint64(len(entries)-1))
	term := func() string { return entries[zipf.Uint64()].Ideas[0].Terms[0] }
	ships := []string{"Tankers", "Passenger ships", "Ships of 500 gross tonnage and upwards", "Every ship", "The company"}
	for range 3 {
		var b strings.Builder
		for regulation := 1; b.Len() < 600_000; regulation++ {
			fmt.Fprintf(&b, "### Regulation %d\n\n#### The %s\n\n", regulation, term())
			for paragraph := range 12 {
				fmt.Fprintf(&b, "%d %s shall have", paragraph+1, ships[random.IntN(len(ships))])
				for range 10 {
					fmt.Fprintf(&b, " the %s of a %s,", term(), term())
				}
				b.WriteString(" as in regulation 1.\n\n")
			}
		}
		texts = append(texts, b.String())
	}
	return texts
}

var benchQuestions = []string{
	"tanker fire integrity of bulkheads",
	"How often must a passenger ship hold abandon ship and fire drills?",
	"What is the minimum height of air pipes on the freeboard deck of a 5,000 GT cargo ship?",
	"May oily bilge water be pumped overboard in the Baltic?",
	"emergency generator starting arrangements and fuel flashpoint",
	"散货船货舱进水报警有什么要求？",
	"2012年建造的油轮，货泵舱需要配备哪些固定式灭火系统和气体探测设备？",
	"生活污水排放要距最近陆地多少海里",
	"引航员软梯和舷梯的检查记录要保存多久",
}

func BenchmarkIngest(b *testing.B) {
	texts := benchTexts()
	b.SetBytes(int64(len(strings.Join(texts, ""))))
	for b.Loop() {
		lib := open(b, newFile(b), library.Options{})
		for i, source := range texts {
			ingest(b, lib, fmt.Sprint(i), source)
		}
	}
}

// The time for one document should not grow with the number of them.
func BenchmarkIngestManyDocuments(b *testing.B) {
	lib, n := open(b, newFile(b), library.Options{}), 0
	for b.Loop() {
		n++
		ingest(b, lib, fmt.Sprint(n), harbourRules)
	}
}

func BenchmarkSearch(b *testing.B) {
	for _, store := range []struct {
		name     string
		location func(testing.TB) string
	}{{"sqlite", newFile}, {"postgres", newDatabase}} {
		for _, size := range []int{25_000, 250_000} {
			b.Run(fmt.Sprint(store.name, "/", size, "-passages"), func(b *testing.B) {
				location := store.location(b)
				fill(b, open(b, location, library.Options{Embedder: noise{}}), size)
				b.Run("words", func(b *testing.B) { timeSearches(b, open(b, location, library.Options{})) })
				b.Run("vectors", func(b *testing.B) { timeSearches(b, open(b, location, library.Options{Embedder: noise{}})) })
			})
		}
	}
}

// noise is an embedding model that takes no time.
type noise struct{}

func (noise) Name() string { return "noise" }

func (noise) Embed(_ context.Context, texts []string) ([][]float32, error) {
	vectors := make([][]float32, len(texts))
	for i := range vectors {
		for range 768 {
			vectors[i] = append(vectors[i], rand.Float32()-0.5)
		}
	}
	return vectors, nil
}

func fill(b *testing.B, lib *library.Library, size int) {
	texts := benchTexts()
	for i, passages := 0, 0; passages < size; i++ {
		name := fmt.Sprint("Convention ", i)
		passages += must(lib.Ingest(b.Context(), parse(name, texts[i%len(texts)]), library.IngestOptions{Instrument: name})).Passages
	}
}

func timeSearches(b *testing.B, lib *library.Library) {
	var times []time.Duration
	for b.Loop() {
		start := time.Now()
		search(b, lib, benchQuestions[len(times)%len(benchQuestions)])
		times = append(times, time.Since(start))
	}
	// The first round finds no posting list in memory.
	b.ReportMetric(median(times[:min(len(times), len(benchQuestions))]), "first-p50-ms")
	b.ReportMetric(median(times), "p50-ms")
}

func median(times []time.Duration) (milliseconds float64) {
	return slices.Sorted(slices.Values(times))[len(times)/2].Seconds() * 1000
}
