package ship_test

import (
	"flag"
	"log"
	"testing"
)

// The property tests draw the same cases on every run, unless -rapid.seed is given.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "9007", "rapid.checks": "500", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			log.Fatal(err)
		}
	}
	m.Run()
}
