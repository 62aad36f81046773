package docx

import (
	"archive/zip"
	"fmt"
	"io"
	"path"
	"strings"

	"github.com/proviso/proviso/document/internal/limit"
	"github.com/proviso/proviso/invalid"
)

// archive is the zip file, with a count of what has been unpacked from it.
type archive struct {
	files    map[string]*zip.File
	unzipped uint64
}

func newArchive(zipped *zip.Reader) *archive {
	a := &archive{files: make(map[string]*zip.File, len(zipped.File))}
	for _, file := range zipped.File {
		a.files[partKey(file.Name)] = file
	}
	return a
}

func partKey(name string) string {
	return strings.ToLower(path.Clean("/" + strings.ReplaceAll(name, `\`, "/")))
}

func (a *archive) has(name string) bool { return a.files[partKey(name)] != nil }

// open trusts the declared size, since package zip refuses to read past it.
func (a *archive) open(name string) (io.ReadCloser, error) {
	file := a.files[partKey(name)]
	if file == nil {
		return nil, fmt.Errorf("%s is missing", name)
	}
	if a.unzipped += min(file.UncompressedSize64, limit.Unzipped+1); a.unzipped > limit.Unzipped {
		return nil, limit.TooLarge("the unzipped content", limit.Unzipped)
	}
	return file.Open()
}

func (a *archive) readAll(name string) ([]byte, error) {
	part, err := a.open(name)
	if err != nil {
		return nil, err
	}
	defer part.Close()
	return io.ReadAll(part)
}

// walk calls read inside the root element of a part, if the part is there.
func (a *archive) walk(name string, read func(*cursor)) error {
	if !a.has(name) {
		return nil
	}
	part, err := a.open(name)
	if err != nil {
		return err
	}
	defer part.Close()
	c := newCursor(part)
	for range c.children() {
		read(c)
	}
	return c.err
}

type relationship struct{ kind, target string }

// relationships maps the ids by which a part refers to others.
type relationships struct {
	byID  map[string]string
	kinds []relationship
}

func (r relationships) target(kind, usual string) string {
	for _, related := range r.kinds {
		if related.kind == kind {
			return related.target
		}
	}
	return usual
}

func (a *archive) relationships(part string) (relationships, error) {
	folder, name := path.Split(part)
	related := relationships{byID: map[string]string{}}
	err := a.walk(folder+"_rels/"+name+".rels", func(c *cursor) {
		for e := range c.children() {
			target := e.attr("Target")
			if !path.IsAbs(target) {
				target = folder + target
			}
			related.byID[e.attr("Id")] = target
			related.kinds = append(related.kinds, relationship{path.Base(e.attr("Type")), target})
		}
	})
	return related, err
}

// mainPart finds the document in the archive, or says what else the archive is.
func (a *archive) mainPart() (string, error) {
	related, err := a.relationships("")
	main := related.target("officeDocument", "word/document.xml")
	switch {
	case err != nil:
		return "", err
	case a.has("xl/workbook.xml"):
		return "", invalid.Input("this is an Excel workbook, not a document: save the sheet as PDF or text")
	case a.has("ppt/presentation.xml"):
		return "", invalid.Input("this is a PowerPoint file: save it as PDF")
	case a.has("content.xml"):
		return "", invalid.Input("this is an OpenDocument file: save it as .docx or PDF")
	case a.has("OFD.xml"):
		return "", invalid.Input("this is an OFD file: export it as PDF")
	case !a.has(main):
		return "", invalid.Input("this is a zip archive with no Word document in it: unpack it, and name the files inside")
	}
	return main, nil
}
