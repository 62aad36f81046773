package api

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"iter"
	"path/filepath"
	"reflect"
	"strings"

	"github.com/proviso/proviso/invalid"
)

// File is an upload. It lives in memory for the length of its request.
type File struct {
	Name string `json:"name,omitzero" doc:"The file's name, with its extension."`
	Data []byte `json:"data,omitzero" doc:"The file's bytes, in base64."`
	// Path is refused by every operation. Only [LoadPaths] turns it into Data.
	Path string `json:"path,omitzero" doc:"The absolute path of a file on this machine, in place of name and data."`
}

func (f File) given() bool { return f.Name != "" || f.Data != nil }

// Attach puts an uploaded file into a field of a decoded request.
func (f Field) Attach(request any, file File) error {
	switch target := f.in(request).(type) {
	case *[]File:
		*target = append(*target, file)
	case *File:
		if target.given() {
			return invalid.Field(f.Key, "give one file to a request")
		}
		*target = file
	}
	return nil
}

// filesOf yields each file of a decoded request, with the name of its field.
func filesOf(request any) iter.Seq2[string, *File] {
	return func(yield func(string, *File) bool) {
		for _, field := range Fields(reflect.TypeOf(request).Elem()) {
			switch target := field.in(request).(type) {
			case *File:
				if !yield(field.Key, target) {
					return
				}
			case *[]File:
				for i := range *target {
					if !yield(field.Key, &(*target)[i]) {
						return
					}
				}
			}
		}
	}
}

// LoadPaths reads the files that a decoded request names by path. It is for a
// caller who runs on the same machine, as the same user.
func LoadPaths(request any, readFile func(path string) ([]byte, error)) error {
	for key, file := range filesOf(request) {
		if file.Path == "" {
			continue
		}
		data, err := readFile(file.Path)
		if err != nil {
			return invalid.Field(key+".path", "%s: %v", file.Path, err)
		}
		*file = File{Name: file.Path, Data: data}
	}
	return nil
}

func refusePaths(request any) error {
	for key, file := range filesOf(request) {
		if file.Path != "" {
			return invalid.Field(key+".path", "the server reads no file of its own: send the file's name and data")
		}
	}
	return nil
}

func missingFile() error { return invalid.Field("file", "is missing: send a file") }

// blame lays a fault in a file's content on the field that held the file.
func blame(key string, err error) error {
	if _, ok := errors.AsType[*invalid.Error](err); ok {
		return invalid.Field(key, "%v", err)
	}
	return err
}

// download makes a file of what write writes, named after the file that it reports on.
func download(source, format string, write func(io.Writer) error) (Download, error) {
	var content bytes.Buffer
	err := write(&content)
	stem := strings.TrimSuffix(filepath.Base(cmp.Or(source, "proviso")), filepath.Ext(source))
	return Download{Name: stem + "." + format, MediaType: mediaType(format), Data: content.Bytes()}, err
}

func mediaType(format string) string {
	switch format {
	case "xlsx":
		return "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
	case "ics":
		return "text/calendar; charset=utf-8"
	}
	return "text/" + format + "; charset=utf-8"
}

// validText lets a result quote bytes that JSON could not carry.
func validText(s string) string { return strings.ToValidUTF8(s, "\uFFFD") }
