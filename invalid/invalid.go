// Package invalid tells a fault in a caller's input from a failure of proviso.
package invalid

import "fmt"

// Error is input that the caller must correct. The command line exits 2 on it
// and the server answers with a problem that names the field.
type Error struct {
	// Field is the path of the request field at fault, such as
	// "blocks[2].source_page", or "" if the input as a whole is.
	Field string
	// Reason says what is wrong and, where it can, what to do.
	Reason string
}

func (e *Error) Error() string {
	if e.Field == "" {
		return e.Reason
	}
	return e.Field + ": " + e.Reason
}

// Field returns an *Error for the named request field.
func Field(name, format string, args ...any) error {
	return &Error{Field: name, Reason: fmt.Sprintf(format, args...)}
}

// Input returns an *Error for a file or request as a whole.
func Input(format string, args ...any) error {
	return Field("", format, args...)
}
