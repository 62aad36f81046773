package server

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"net/http"
	"runtime"
	"slices"
	"sync"
	"time"
)

// bucketBounds are in seconds, from a rulebook question to a scanned contract.
var bucketBounds = [...]float64{.001, .005, .025, .1, .5, 2.5, 10, 60, 300}

// metrics writes Prometheus's text format itself: the client libraries read
// /proc or build registries as they load, which every other command would pay for.
type metrics struct {
	started time.Time
	all     []*series
}

func newMetrics() *metrics { return &metrics{started: time.Now()} }

// series counts the requests of one operation.
type series struct {
	name string

	mu sync.Mutex
	counts
}

type counts struct {
	inFlight, total int
	seconds         float64
	byStatus        map[int]int
	// within counts the requests that took no longer than each bound.
	within [len(bucketBounds)]int
}

// series adds an operation. All are added before the first request.
func (m *metrics) series(name string) *series {
	s := &series{name: name, counts: counts{byStatus: map[int]int{}}}
	m.all = append(m.all, s)
	return s
}

func (s *series) begin() time.Time {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.inFlight++
	return time.Now()
}

func (s *series) end(start time.Time, status int) time.Duration {
	took := time.Since(start)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.inFlight--
	s.total++
	s.byStatus[status]++
	s.seconds += took.Seconds()
	for i, bound := range bucketBounds {
		if took.Seconds() <= bound {
			s.within[i]++
		}
	}
	return took
}

func (s *series) read() counts {
	s.mu.Lock()
	defer s.mu.Unlock()
	c := s.counts
	c.byStatus = maps.Clone(c.byStatus)
	return c
}

func (m *metrics) serve(w http.ResponseWriter, _ *http.Request) error {
	var requests, durations, out bytes.Buffer
	inFlight := 0
	for _, s := range m.all {
		if c := s.read(); c.total+c.inFlight > 0 {
			inFlight += c.inFlight
			c.write(&requests, &durations, s.name)
		}
	}
	family := func(name, kind, help string) {
		fmt.Fprintf(&out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, kind)
	}
	gauge := func(name, help string, value int64) {
		family(name, "gauge", help)
		fmt.Fprintln(&out, name, value)
	}
	family("proviso_requests_total", "counter", "Requests answered, by operation and status.")
	out.Write(requests.Bytes())
	family("proviso_request_duration_seconds", "histogram", "Time from a request's header to its answer.")
	out.Write(durations.Bytes())

	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	gauge("proviso_requests_in_flight", "Requests under way, this one included.", int64(inFlight))
	gauge("go_goroutines", "Goroutines that exist.", int64(runtime.NumGoroutine()))
	gauge("go_memstats_heap_inuse_bytes", "Heap in use.", int64(memory.HeapInuse))
	gauge("go_memstats_sys_bytes", "Memory obtained from the system.", int64(memory.Sys))
	gauge("process_start_time_seconds", "When the server started, in Unix time.", m.started.Unix())
	return send(w, "text/plain; version=0.0.4; charset=utf-8", out.Bytes())
}

func (c counts) write(requests, durations io.Writer, operation string) {
	for _, status := range slices.Sorted(maps.Keys(c.byStatus)) {
		fmt.Fprintf(requests, "proviso_requests_total{operation=%q,status=\"%d\"} %d\n", operation, status, c.byStatus[status])
	}
	const name = "proviso_request_duration_seconds"
	for i, bound := range bucketBounds {
		fmt.Fprintf(durations, "%s_bucket{operation=%q,le=\"%g\"} %d\n", name, operation, bound, c.within[i])
	}
	fmt.Fprintf(durations, "%s_bucket{operation=%q,le=\"+Inf\"} %d\n", name, operation, c.total)
	fmt.Fprintf(durations, "%s_sum{operation=%q} %g\n%[1]s_count{operation=%[2]q} %[4]d\n", name, operation, c.seconds, c.total)
}
