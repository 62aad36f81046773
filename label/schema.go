package label

import (
	"embed"
	"io/fs"
)

//go:embed schemas
var schemas embed.FS

// Schemas returns the JSON Schemas (draft 2020-12) input.schema.json,
// output.schema.json and dictionary.schema.json.
func Schemas() fs.FS {
	folder, _ := fs.Sub(schemas, "schemas") // The name is valid.
	return folder
}
