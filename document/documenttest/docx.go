// Package documenttest makes small Word and PDF files for tests.
package documenttest

import (
	"archive/zip"
	"bytes"
	"fmt"
	"html"
	"maps"
	"slices"
	"strings"
)

const namespaces = `xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" ` +
	`xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" ` +
	`xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"`

// Word is a Word file. Each string is the XML inside the root element of its part.
type Word struct {
	Body, Numbering, Styles, Footnotes string
	// Parts holds any further files of the archive, by name.
	Parts map[string][]byte
}

// Bytes returns the .docx file.
func (w Word) Bytes() []byte {
	parts := map[string][]byte{
		"[Content_Types].xml": []byte(`<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">` +
			`<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>` +
			`<Override PartName="/word/document.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>`),
		"_rels/.rels": []byte(`<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="rId1" ` +
			`Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument" Target="word/document.xml"/></Relationships>`),
	}
	for name, content := range map[string]string{
		"document": "<w:body>" + w.Body + "</w:body>", "numbering": w.Numbering, "styles": w.Styles, "footnotes": w.Footnotes,
	} {
		if content != "" {
			parts["word/"+name+".xml"] = fmt.Appendf(nil, `<?xml version="1.0" encoding="UTF-8"?><w:%s %s>%s</w:%[1]s>`, name, namespaces, content)
		}
	}
	maps.Copy(parts, w.Parts)
	return Zip(parts)
}

// Zip returns an archive of the given files.
func Zip(files map[string][]byte) []byte {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		file, err := archive.Create(name)
		must(err)
		_, err = file.Write(files[name])
		must(err)
	}
	must(archive.Close())
	return data.Bytes()
}

// must is for writes to memory, which do not fail.
func must(err error) {
	if err != nil {
		panic(err)
	}
}

// Run returns the XML of a run of text.
func Run(text string) string {
	return `<w:r><w:t xml:space="preserve">` + html.EscapeString(text) + `</w:t></w:r>`
}

// Paragraphs returns the XML of a plain paragraph for each line of text.
func Paragraphs(text string) string {
	var xml strings.Builder
	for line := range strings.SplitSeq(text, "\n") {
		xml.WriteString("<w:p>" + Run(line) + "</w:p>")
	}
	return xml.String()
}
