package text_test

import (
	"strings"
	"testing"

	"github.com/proviso/proviso/internal/text"
)

func TestDecode(t *testing.T) {
	for _, c := range []struct{ data, encoding, want, fault string }{
		{data: "天", want: "天"},
		{data: "\xef\xbb\xbf天", want: "天"},
		{data: "\xff\xfe\x29\x59", encoding: "gb18030", want: "天"},
		{data: "\xcc\xec", encoding: "GB18030", want: "天"},
		{data: "\xcc\xec", fault: "--encoding gb18030"},
		{data: "\xef\xbb\xbf\xcc\xec", fault: "--encoding gb18030"},
		{data: "a\x00b\x00", fault: "not UTF-8"},
		{data: "\xff", encoding: "gb18030", fault: "not gb18030"},
		{data: "a", encoding: "morse", fault: "not known"},
	} {
		got, err := text.Decode([]byte(c.data), c.encoding)
		if got != c.want || (err == nil) != (c.fault == "") || err != nil && !strings.Contains(err.Error(), c.fault) {
			t.Errorf("Decode(%q, %q) = %q, %v", c.data, c.encoding, got, err)
		}
	}
}
