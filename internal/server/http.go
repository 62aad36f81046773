package server

import (
	"bytes"
	"mime"
	"net/http"
	"strconv"

	"github.com/proviso/proviso/internal/server/api"
	"github.com/proviso/proviso/internal/wire"
)

func (s *Server) serveOperation(operation api.Operation) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		return s.gate.admit(w, r, func(body []byte) error {
			result, err := s.run(r.Context(), operation, len(body), func() (any, error) { return decodeRequest(operation, r, body) })
			if err != nil {
				return err
			}
			if file, ok := result.(*api.Download); ok {
				w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": file.Name}))
				return send(w, file.MediaType, file.Data)
			}
			return sendJSON(w, result)
		})
	}
}

// decodeRequest reads a query, a form with files, or JSON. It takes any other
// type of content for JSON, since curl and many tools do not name it.
func decodeRequest(operation api.Operation, r *http.Request, body []byte) (any, error) {
	if !hasBody(operation) {
		return decodeQuery(operation, r.URL.Query())
	}
	if kind, parameters, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); kind == "multipart/form-data" {
		return decodeMultipart(operation, body, parameters["boundary"])
	}
	return operation.Decode(body)
}

func hasBody(operation api.Operation) bool { return operation.Method == http.MethodPost }

func sendJSON(w http.ResponseWriter, value any) error {
	var content bytes.Buffer
	if err := wire.Encode(&content, value); err != nil {
		return err
	}
	return send(w, "application/json", content.Bytes())
}

func send(w http.ResponseWriter, mediaType string, content []byte) error {
	w.Header().Set("Content-Type", mediaType)
	w.Header().Set("Content-Length", strconv.Itoa(len(content)))
	_, _ = w.Write(content) // The caller has gone.
	return nil
}
