package api

import (
	"bytes"
	"compress/flate"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/gob"
	"slices"

	"github.com/proviso/proviso/internal/report"
	"github.com/proviso/proviso/invalid"
)

// sealer lets the page keep a read contract in place of the server. Typing a
// date then costs no second pass of OCR or of a model. The signature is what
// makes the offsets and clause tree that come back safe to use.
type sealer struct{ key string }

func newSealer() sealer { return sealer{key: rand.Text()} }

func (s sealer) signature(content []byte) []byte {
	mac := hmac.New(sha256.New, []byte(s.key))
	mac.Write(content)
	return mac.Sum(nil)
}

func (s sealer) seal(contract report.Contract) ([]byte, error) {
	doc := *contract.Document
	doc.Pages = slices.Clone(doc.Pages)
	for i := range doc.Pages {
		doc.Pages[i].Runs = nil // No report of deadlines needs the boxes.
	}
	contract.Document, contract.Register.ModelFailure = &doc, nil

	var content bytes.Buffer
	packer, _ := flate.NewWriter(&content, flate.BestSpeed) // Only an unknown level fails.
	if err := gob.NewEncoder(packer).Encode(contract); err != nil {
		return nil, err
	}
	err := packer.Close()
	return append(s.signature(content.Bytes()), content.Bytes()...), err
}

// open refuses the snapshot of another process, and the page then sends the file again.
func (s sealer) open(snapshot []byte) (contract report.Contract, err error) {
	if len(snapshot) < sha256.Size || !hmac.Equal(snapshot[:sha256.Size], s.signature(snapshot[sha256.Size:])) {
		return contract, invalid.Field("snapshot", "it was not made by this server: send the file again")
	}
	err = gob.NewDecoder(flate.NewReader(bytes.NewReader(snapshot[sha256.Size:]))).Decode(&contract)
	return contract, err
}
