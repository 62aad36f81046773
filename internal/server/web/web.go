// Package web holds the web page: plain modules and style sheets, with no build step.
package web

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"time"

	"github.com/proviso/proviso/examples"
)

//go:embed static
var static embed.FS

// Serve answers with the file of the page, or the example, that the request
// names. It reports false, having written nothing, if there is none.
func Serve(w http.ResponseWriter, r *http.Request) bool {
	content, err := open(r.URL.Path)
	if err != nil {
		return false
	}
	w.Header().Set("Content-Type", mediaType(r.URL.Path))
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("ETag", fmt.Sprintf(`"%.12x"`, sha256.Sum256(content)))
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
	return true
}

func open(name string) ([]byte, error) {
	if example, ok := strings.CutPrefix(name, "/examples/"); ok {
		return fs.ReadFile(examples.Files, example)
	}
	if name == "/" {
		name = "/index.html"
	}
	return static.ReadFile("static" + name)
}

// mediaType does not ask the system, since Windows may call a module plain text, which browsers then refuse.
func mediaType(name string) string {
	switch path.Ext(name) {
	case "", ".html":
		return "text/html; charset=utf-8"
	case ".js":
		return "text/javascript; charset=utf-8"
	case ".css":
		return "text/css; charset=utf-8"
	case ".svg":
		return "image/svg+xml"
	}
	return "application/octet-stream"
}
