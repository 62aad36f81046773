package server

import (
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/proviso/proviso/internal/wire"
	"github.com/proviso/proviso/invalid"
)

// problem is an error as RFC 9457 has it, with the field at fault.
type problem struct {
	Title  string  `json:"title" doc:"The name of the status."`
	Status int     `json:"status" doc:"The HTTP status."`
	Detail string  `json:"detail" doc:"What is wrong and, where it can be said, what to do."`
	Field  string  `json:"field,omitzero" doc:"The first request field at fault, such as blocks[2].source_page."`
	Errors []fault `json:"errors,omitzero" doc:"Each fault of the request."`
}

type fault struct {
	Field  string `json:"field" doc:"The field, or empty for the request as a whole."`
	Detail string `json:"detail"`
}

func (p *problem) Error() string { return p.Detail }

func newProblem(status int, format string, args ...any) *problem {
	return &problem{Title: http.StatusText(status), Status: status, Detail: validText(fmt.Sprintf(format, args...))}
}

// problemOf says what a caller may know of an error. The cause of a failure is for the log alone.
func problemOf(err error) *problem {
	if known, ok := errors.AsType[*problem](err); ok {
		return known
	}
	faults := faultsOf(err)
	if len(faults) == 0 {
		return newProblem(http.StatusInternalServerError, "proviso failed, through no fault of the request: the server's log has the cause")
	}
	p := newProblem(http.StatusBadRequest, "%v", err)
	p.Field, p.Errors = faults[0].Field, faults
	return p
}

func faultsOf(err error) (faults []fault) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, one := range joined.Unwrap() {
			faults = append(faults, faultsOf(one)...)
		}
	} else if bad, ok := errors.AsType[*invalid.Error](err); ok {
		faults = []fault{{validText(bad.Field), validText(bad.Reason)}}
	}
	return faults
}

// validText lets a message quote bytes that JSON could not carry.
func validText(s string) string { return strings.ToValidUTF8(s, "\uFFFD") }

func (p *problem) write(w http.ResponseWriter) {
	switch p.Status {
	case http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", `Bearer realm="proviso"`)
	case http.StatusTooManyRequests:
		w.Header().Set("Retry-After", "1")
	}
	w.Header().Set("Content-Type", "application/problem+json")
	w.WriteHeader(p.Status)
	_ = wire.Encode(w, p) // The caller has gone.
}
