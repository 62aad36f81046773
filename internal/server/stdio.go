package server

import (
	"context"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// ServeStdio speaks MCP on standard input and output, until ctx ends or the input
// has ended and is answered. The client runs as the user, so its files may be paths for readFile.
func ServeStdio(ctx context.Context, config Config, readFile func(path string) ([]byte, error)) error {
	tools := toolbox{newRunner(config), readFile}
	return tools.server(config).Run(ctx, patientTransport{&mcp.StdioTransport{MaxLineLength: int(tools.gate.Body)}})
}

// patientTransport holds back the end of the input until each call has its
// answer. The SDK would drop them, and a script that pipes in its calls would get nothing.
type patientTransport struct{ mcp.Transport }

func (t patientTransport) Connect(ctx context.Context) (mcp.Connection, error) {
	inner, err := t.Transport.Connect(ctx)
	if err != nil {
		return nil, err
	}
	c := &patientConnection{Connection: inner, unanswered: map[jsonrpc.ID]bool{}}
	c.changed.L = &c.mu
	return c, nil
}

type patientConnection struct {
	mcp.Connection

	mu         sync.Mutex
	changed    sync.Cond
	unanswered map[jsonrpc.ID]bool
	// gone is true once no answer can be delivered.
	gone bool
}

// listen is the one call that stays open for as long as the client does.
const listen = "subscriptions/listen"

func (c *patientConnection) Read(ctx context.Context) (jsonrpc.Message, error) {
	message, err := c.Connection.Read(ctx)
	c.mu.Lock()
	defer c.mu.Unlock()
	if call, ok := message.(*jsonrpc.Request); ok && call.IsCall() && call.Method != listen {
		c.unanswered[call.ID] = true
	}
	for err != nil && len(c.unanswered) > 0 && !c.gone {
		c.changed.Wait()
	}
	return message, err
}

func (c *patientConnection) Write(ctx context.Context, message jsonrpc.Message) error {
	err := c.Connection.Write(ctx, message)
	if answer, ok := message.(*jsonrpc.Response); ok {
		c.update(func() { delete(c.unanswered, answer.ID) })
	}
	return err
}

func (c *patientConnection) Close() error {
	c.update(func() { c.gone = true })
	return c.Connection.Close()
}

func (c *patientConnection) update(change func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	change()
	c.changed.Broadcast()
}
