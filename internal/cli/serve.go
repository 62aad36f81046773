package cli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/proviso/proviso/internal/server"
	"github.com/proviso/proviso/internal/server/api"
	"github.com/proviso/proviso/library"
)

// serviceFlags say what the operations of serve and mcp work with.
type serviceFlags struct {
	Dict      string        `placeholder:"FILE" help:"Check labels with this dictionary."`
	Rules     string        `placeholder:"DIR" env:"PROVISO_RULES" help:"Add your own ship rules from DIR."`
	Library   libraryFlags  `embed:""`
	Documents documentFlags `embed:""`
}

// run calls serve with the configuration that both commands share.
func (f serviceFlags) run(con *console, level slog.Level, serve func(server.Config) error) (err error) {
	log := slog.New(slog.NewTextHandler(con.stderr, &slog.HandlerOptions{Level: level}))
	options := api.Options{Reading: f.Documents.options(func(message string) { log.Info(message) }), Log: log}
	if options.Dictionary, err = loadDictionary(con, f.Dict, f.Documents.Encoding); err != nil {
		return err
	}
	for _, notice := range options.Dictionary.Notices("") {
		con.notice(f.Dict + ": " + notice)
	}
	if options.Rulebook, err = loadRulebook(f.Rules); err != nil {
		return err
	}
	// Deadlines and the library share one client, and so its bound on requests to the model.
	shared := library.Options{Rulebook: options.Rulebook}
	if shared.Model, shared.Embedder, err = models(); err != nil {
		return err
	}
	options.Model, options.Library = shared.Model, library.Open(f.Library.DB, shared)
	defer options.Library.Close()
	service := api.New(options)
	defer service.Close()
	return serve(server.Config{Operations: service.Operations(), Version: Version(), Log: log})
}

type serveCommand struct {
	Addr    string       `default:"127.0.0.1:8080" env:"PROVISO_ADDR" placeholder:"HOST:PORT" help:"Where to listen (default ${default}). Any address but loopback needs PROVISO_TOKEN."`
	Host    []string     `env:"PROVISO_HOST" placeholder:"NAME" help:"A name by which callers reach the server, such as that of a proxy. It needs PROVISO_TOKEN."`
	Verbose bool         `help:"Log each request's operation, status and time."`
	Service serviceFlags `embed:""`

	MaxBody     uint16        `group:"Limits" default:"100" placeholder:"MB" help:"The largest request (default ${default})."`
	Timeout     time.Duration `group:"Limits" default:"10m" placeholder:"TIME" help:"How long a request may take (default ${default})."`
	MaxRequests uint16        `group:"Limits" default:"256" placeholder:"N" help:"Requests under way at once (default ${default})."`
	Workers     uint16        `group:"Limits" placeholder:"N" help:"Requests that work on files at once (default twice the processors)."`
}

func (c *serveCommand) Run(ctx context.Context, con *console) error {
	if c.MaxBody == 0 || c.Timeout <= 0 || c.MaxRequests == 0 {
		return errors.New("--max-body, --timeout and --max-requests must be more than 0")
	}
	level := slog.LevelInfo
	if c.Verbose {
		level = slog.LevelDebug
	}
	return c.Service.run(con, level, func(config server.Config) error { return c.serve(ctx, con, config) })
}

func (c *serveCommand) serve(ctx context.Context, con *console, config server.Config) error {
	// The token is no flag, since any user of the machine can list a process's arguments.
	config.Addr, config.Token, config.Hosts = c.Addr, os.Getenv("PROVISO_TOKEN"), c.Host
	config.Limits = server.Limits{Body: int64(c.MaxBody) << 20, Time: c.Timeout, Requests: int(c.MaxRequests), Workers: int(c.Workers)}
	s, err := server.New(config)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", c.Addr)
	if err != nil {
		return fmt.Errorf("%w: choose another address with --addr", err)
	}
	// So little stays alive between requests that the collector would take a third of the time. These
	// untouched pages space its runs out, where a higher GOGC would also multiply the cost of a large file.
	ballast := make([]byte, 32<<20)
	defer runtime.KeepAlive(ballast)
	con.drains.Store(true)
	con.notice("serving at " + browsable(listener.Addr()) + " (Ctrl-C stops it)")
	return s.Serve(ctx, listener)
}

func browsable(address net.Addr) string {
	if tcp, ok := address.(*net.TCPAddr); ok && tcp.IP.IsUnspecified() {
		return fmt.Sprintf("http://localhost:%d and on every other interface", tcp.Port)
	}
	return "http://" + address.String()
}

type mcpCommand struct {
	Service serviceFlags `embed:""`
}

func (c *mcpCommand) Run(ctx context.Context, con *console) error {
	if isTerminal(con.stdin) {
		con.notice("waiting for an MCP client on standard input; name this command in the client's settings")
	}
	readFile := func(path string) ([]byte, error) {
		// Standard input, by any of its names, carries the protocol.
		if info, err := os.Stat(path); !filepath.IsAbs(path) || err == nil && !info.Mode().IsRegular() {
			return nil, errors.New("give the absolute path of a file")
		}
		return con.readFile(path)
	}
	return c.Service.run(con, slog.LevelInfo, func(config server.Config) error { return server.ServeStdio(ctx, config, readFile) })
}
