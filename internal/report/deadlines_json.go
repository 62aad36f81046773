package report

import (
	"bytes"
	"io"

	fastjson "github.com/goccy/go-json/v2"

	"github.com/proviso/proviso/deadline"
	"github.com/proviso/proviso/internal/wire"
)

// DeadlinesJSON writes a register on one line. The quick encoder builds each
// value whole in memory, so it is given the clauses one at a time.
func DeadlinesJSON(w io.Writer, register deadline.Register) error {
	const opening = `"clauses":[` // within a string, its quotes would be escaped
	clauses := register.Clauses
	register.Clauses = nil
	var frame bytes.Buffer
	if err := wire.Encode(&frame, &register); err != nil { // the quick one would take longer to prepare for it
		return err
	}
	if _, err := w.Write(frame.Next(bytes.Index(frame.Bytes(), []byte(opening)) + len(opening))); err != nil {
		return err
	}
	for i := range clauses {
		if i > 0 {
			if _, err := io.WriteString(w, ","); err != nil {
				return err
			}
		}
		if err := fastjson.MarshalWrite(w, &clauses[i]); err != nil {
			return err
		}
	}
	_, err := frame.WriteTo(w)
	return err
}
