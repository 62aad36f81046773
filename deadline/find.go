package deadline

import (
	"context"

	"github.com/proviso/proviso/document"
)

// Find returns the bars of a clause or a whole contract as one result. The
// error is an *invalid.Error if the request is at fault.
func Find(request Request) (Result, error) {
	return Finder{}.Find(context.Background(), request)
}

// Scan returns the register of a document, clause by clause. The error is an
// *invalid.Error if the options are at fault.
func Scan(doc *document.Document, options Options) (Register, error) {
	return Finder{}.Scan(context.Background(), doc, options)
}
