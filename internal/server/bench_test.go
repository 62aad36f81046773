package server_test

import (
	"io"
	"log/slog"
	"net/http"
	"strings"
	"testing"
)

// BenchmarkOverHTTP counts the client's work too.
func BenchmarkOverHTTP(b *testing.B) {
	s := start(b, func(s *settings) { s.Config.Log = slog.New(slog.DiscardHandler) })
	defer http.DefaultClient.CloseIdleConnections()
	for _, c := range []struct{ job, request string }{
		{"ask", questionJSON}, {"deadlines", clauseJSON}, {"label", example(b, "label.json").content}, {"verify", verifyJSON},
	} {
		b.Run(c.job, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				response, err := http.Post(s.url+"/v1/"+c.job, "application/json", strings.NewReader(c.request))
				check(b, err)
				_, err = io.Copy(io.Discard, response.Body)
				if response.Body.Close(); err != nil || response.StatusCode != http.StatusOK {
					b.Fatal(response.Status, err)
				}
			}
		})
	}
}
