// Package server offers the operations of package api over HTTP and MCP, with
// a web page. It keeps nothing between requests.
package server

import (
	"context"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/proviso/proviso/internal/server/api"
	"github.com/proviso/proviso/internal/server/web"
)

// Config describes a server.
type Config struct {
	// Addr is where the server listens. Any address but loopback needs a Token.
	Addr  string
	Token string
	// Hosts are further names by which callers reach the server. They need a Token too.
	Hosts  []string
	Limits Limits

	Operations []api.Operation
	Version    string
	// Log hears of failures, and at debug level of each request. It is never given a request's content.
	Log *slog.Logger
}

// Server is the HTTP server.
type Server struct {
	runner
	guard   guard
	metrics *metrics
	routes  *http.ServeMux
	// methods lists those of each path, for the answer to any other.
	methods map[string][]string
}

// New returns a server, or says why the configuration is not safe.
func New(config Config) (*Server, error) {
	guard, err := newGuard(config)
	if err != nil {
		return nil, err
	}
	s := &Server{runner: newRunner(config), guard: guard, metrics: newMetrics(), routes: http.NewServeMux(), methods: map[string][]string{}}
	for _, operation := range config.Operations {
		s.route(operation.Name, operation.Method, operation.Path, s.private(s.serveOperation(operation)))
	}
	s.route("mcp", http.MethodPost, "/mcp", s.private(s.serveMCP(config)))
	s.route("metrics", http.MethodGet, "/metrics", s.private(s.metrics.serve))
	s.route("openapi", http.MethodGet, "/openapi.json", serveOpenAPI(config))
	s.route("healthz", http.MethodGet, "/healthz", serveHealth)
	s.routes.Handle("/", s.observed("static", s.serveRest))
	return s, nil
}

// Serve answers requests until ctx ends, and then finishes those in flight.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{
		Handler:           s.routes,
		ReadHeaderTimeout: min(s.gate.Time, 30*time.Second),
		ReadTimeout:       s.gate.Time,
		WriteTimeout:      2*s.gate.Time + time.Minute, // It runs from the header, through the upload and the work.
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
		ErrorLog:          slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
	}
	stopped := make(chan error, 1)
	go func() { stopped <- server.Serve(listener) }()
	select {
	case err := <-stopped:
		return err
	case <-ctx.Done():
		s.log.Info("finishing the requests in flight")
		return server.Shutdown(context.WithoutCancel(ctx))
	}
}

// handler answers a request, or returns an error before it has written anything.
type handler func(http.ResponseWriter, *http.Request) error

func (s *Server) route(name, method, path string, handle handler) {
	s.routes.Handle(method+" "+path, s.observed(name, handle))
	s.methods[path] = append(s.methods[path], method)
}

func (s *Server) private(handle handler) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		if err := s.guard.checkToken(r); err != nil {
			return err
		}
		return handle(w, r)
	}
}

// observed is what every request goes through: the guard, problems for errors, metrics and the log.
func (s *Server) observed(name string, handle handler) http.Handler {
	series := s.metrics.series(name)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		start, reply := series.begin(), &statusRecorder{w, http.StatusOK}
		setSafeHeaders(w.Header())
		err := s.guard.checkSource(r)
		if err == nil {
			err = safely(func() error { return handle(reply, r) })
		}
		if err != nil {
			s.explain(name, err).write(reply)
		}
		took := series.end(start, reply.status)
		s.log.LogAttrs(r.Context(), slog.LevelDebug, "request", slog.String("operation", name), slog.Int("status", reply.status),
			slog.Duration("took", took), slog.String("from", r.RemoteAddr))
	})
}

type statusRecorder struct {
	http.ResponseWriter
	status int
}

func (s *statusRecorder) WriteHeader(status int) {
	s.status = status
	s.ResponseWriter.WriteHeader(status)
}

// Unwrap lets an http.ResponseController reach the connection.
func (s *statusRecorder) Unwrap() http.ResponseWriter { return s.ResponseWriter }

// serveRest answers what no route took: the page's files, a wrong method or an unknown path.
func (s *Server) serveRest(w http.ResponseWriter, r *http.Request) error {
	if methods := strings.Join(s.methods[r.URL.Path], ", "); methods != "" {
		w.Header().Set("Allow", methods)
		return newProblem(http.StatusMethodNotAllowed, "%s takes %s", r.URL.Path, methods)
	}
	if (r.Method == http.MethodGet || r.Method == http.MethodHead) && web.Serve(w, r) {
		return nil
	}
	return newProblem(http.StatusNotFound, "there is no such operation: /openapi.json lists them")
}

func serveHealth(w http.ResponseWriter, _ *http.Request) error {
	w.Header().Set("Content-Type", "application/json")
	_, _ = io.WriteString(w, `{"status":"ok"}`+"\n") // The caller has gone.
	return nil
}
