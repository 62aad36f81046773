package server

import (
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"slices"
	"strings"
)

// contentPolicy lets the page load its own files and nothing else. Trusted
// Types with no policy make the browser refuse any string as markup.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'"

// guard decides who may talk to the server.
type guard struct {
	// token is the hash of the token, so that comparing takes the same time at any length. It is nil if there is none.
	token []byte
	// exposed is true if the server listens beyond loopback.
	exposed bool
	// names are the host names that the server answers to; published are those that the user gave.
	names, published []string
}

func newGuard(config Config) (guard, error) {
	host, _, err := net.SplitHostPort(config.Addr)
	if err != nil {
		return guard{}, fmt.Errorf("%q is not an address: write it as 127.0.0.1:8080 or :8080", config.Addr)
	}
	g := guard{exposed: !isLoopback(host)}
	for _, name := range config.Hosts {
		if name == "" || strings.Contains(name, "/") {
			return guard{}, fmt.Errorf("%q is not a host: write it as proviso.example.com", name)
		}
		g.published, g.names = append(g.published, strings.ToLower(name)), append(g.names, hostName(name))
	}
	if g.exposed {
		own, _ := os.Hostname() // Without one, the other names remain.
		g.names = append(g.names, strings.ToLower(host), strings.ToLower(own))
	}
	if token := strings.TrimSpace(config.Token); token != "" {
		g.token = hash(token)
	} else if g.exposed || len(config.Hosts) > 0 {
		return guard{}, errors.New("others could reach this server, so it needs a token: set PROVISO_TOKEN to a long random string")
	}
	return g, nil
}

func hash(token string) []byte {
	sum := sha256.Sum256([]byte(token))
	return sum[:]
}

func isLoopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && address.IsLoopback()
}

// hostName drops the port of a Host header, and the brackets of an IPv6 address.
func hostName(host string) string { return strings.ToLower((&url.URL{Host: host}).Hostname()) }

// checkSource keeps out the pages of other sites: the Host stops DNS rebinding, the Origin forged requests.
func (g guard) checkSource(r *http.Request) error {
	if !g.answersTo(hostName(r.Host)) {
		return newProblem(http.StatusForbidden, "this server does not answer to the host %q: name it with --host", r.Host)
	}
	origin := r.Header.Get("Origin")
	if _, from, _ := strings.Cut(strings.ToLower(origin), "://"); origin != "" && !strings.EqualFold(from, r.Host) && !slices.Contains(g.published, from) {
		return newProblem(http.StatusForbidden, "requests from the pages of %q are refused", origin)
	}
	return nil
}

// answersTo takes any numeric address when exposed. It may be a router's or a container's, and cannot be rebound.
func (g guard) answersTo(host string) bool {
	_, notNumeric := netip.ParseAddr(host)
	return isLoopback(host) || g.exposed && notNumeric == nil || host != "" && slices.Contains(g.names, host)
}

func (g guard) checkToken(r *http.Request) error {
	if g.token == nil {
		return nil
	}
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") || subtle.ConstantTimeCompare(hash(strings.TrimSpace(token)), g.token) != 1 {
		return newProblem(http.StatusUnauthorized, "the token is missing or wrong: send it as Authorization: Bearer TOKEN")
	}
	return nil
}

func setSafeHeaders(header http.Header) {
	header.Set("Content-Security-Policy", contentPolicy)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "same-origin")
	header.Set("Cross-Origin-Resource-Policy", "same-origin")
	header.Set("Cache-Control", "no-store")
}
