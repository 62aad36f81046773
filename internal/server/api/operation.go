// Package api defines each operation of the server once. The HTTP routes, the
// OpenAPI document and the MCP tools are all made from [Service.Operations].
package api

import (
	"context"
	"reflect"

	"github.com/go-json-experiment/json"

	"github.com/proviso/proviso/internal/wire"
)

// Audience says where an operation is offered.
type Audience int

const (
	// Everyone is HTTP, the OpenAPI document and MCP. Such an operation changes nothing.
	Everyone Audience = iota
	// Programs is HTTP and the OpenAPI document.
	Programs
	// Page is HTTP alone, for the web page. Its shape may change in any release.
	Page
)

// Operation is one thing that the server does.
type Operation struct {
	// Name is the operation's id, the name of its tool and its label in metrics.
	Name         string
	Method, Path string
	Audience     Audience
	Summary      string
	// Description tells a person or an assistant when to call it and how to read the result.
	Description string

	// Request and Result are struct types. A Result of type [Download] is sent as a file.
	Request, Result reflect.Type

	takesFiles bool
	run        func(ctx context.Context, request any) (any, error)
}

// define completes an operation with the function that carries it out.
func define[Request, Result any](o Operation, run func(context.Context, Request) (Result, error)) Operation {
	o.Request, o.Result = reflect.TypeFor[Request](), reflect.TypeFor[Result]()
	for _, field := range Fields(o.Request) {
		o.takesFiles = o.takesFiles || field.HoldsFiles()
	}
	o.run = func(ctx context.Context, request any) (any, error) {
		result, err := run(ctx, *request.(*Request))
		return &result, err
	}
	return o
}

// TakesFiles reports whether the request has a [File], which makes it long work.
func (o Operation) TakesFiles() bool { return o.takesFiles }

// Decode reads a request for [Operation.Run] from JSON, as --jsonl does.
func (o Operation) Decode(data []byte) (any, error) {
	request := reflect.New(o.Request).Interface()
	if own, ok := request.(json.Unmarshaler); ok {
		return request, own.UnmarshalJSON(data)
	}
	return request, wire.Decode(data, request, json.RejectUnknownMembers(o.takesFiles))
}

// Run carries out a decoded request. Its faults are *invalid.Errors.
func (o Operation) Run(ctx context.Context, request any) (any, error) {
	if o.takesFiles {
		if err := refusePaths(request); err != nil {
			return nil, err
		}
	}
	return o.run(ctx, request)
}

// Download is a result that is a file.
type Download struct {
	Name, MediaType string
	Data            []byte
}
