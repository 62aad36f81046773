package deadline

import (
	"errors"

	"github.com/proviso/proviso/document"
)

var errNoRules = errors.New("deadline: the rules are not written yet")

// Find returns the bars of a clause or a whole contract as one result. The
// error is an *invalid.Error if the request is at fault.
func Find(Request) (Result, error) {
	return Result{}, errNoRules
}

// Scan returns the register of a document, clause by clause. The error is an
// *invalid.Error if the options are at fault.
func Scan(*document.Document, Options) (Register, error) {
	return Register{}, errNoRules
}
