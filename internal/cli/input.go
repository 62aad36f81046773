package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/proviso/proviso/document/read"
)

// maxFileSize bounds what is read into memory; each format has its own limits below it.
const maxFileSize = read.MaxFileSize

// readFile returns the bytes of a file, or of standard input for "-". Its errors
// leave out the path, which the caller adds.
func (c *console) readFile(path string) ([]byte, error) {
	file := c.stdin
	if path != "-" {
		var err error
		if file, err = os.Open(path); err != nil {
			return nil, withoutPath(err)
		}
		defer file.Close()
	}
	info, err := file.Stat()
	if err != nil {
		return nil, withoutPath(err)
	}
	tooLarge := fmt.Errorf("larger than the limit of %d MB", maxFileSize>>20)
	if info.Size() > maxFileSize {
		return nil, tooLarge
	}
	c.noteInput(info)
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	if _, err := data.ReadFrom(io.LimitReader(file, maxFileSize+1)); err != nil {
		return nil, withoutPath(err)
	}
	if data.Len() > maxFileSize {
		return nil, tooLarge
	}
	return data.Bytes(), nil
}

// noteInput remembers a file that was read, so that no output replaces it.
func (c *console) noteInput(info fs.FileInfo) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.inputs = append(c.inputs, info)
}

func (c *console) wasInput(info fs.FileInfo) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.ContainsFunc(c.inputs, func(input fs.FileInfo) bool { return os.SameFile(input, info) })
}

func withoutPath(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	return err
}

// listFiles replaces each folder among paths by the files below it that are
// wanted, in name order. The rest are named, so that none is skipped unseen.
func (c *console) listFiles(paths []string, wanted func(name string) bool) []string {
	var files []string
	for _, path := range paths {
		if info, err := os.Stat(path); err != nil || !info.IsDir() {
			files = append(files, path)
			continue
		}
		found := c.walk(path, wanted)
		if len(found) == 0 {
			c.fail(fmt.Errorf("%s: the folder holds no file of a kind that this command reads", path))
		}
		files = append(files, found...)
	}
	return files
}

func (c *console) walk(folder string, wanted func(name string) bool) []string {
	entries, err := os.ReadDir(folder)
	if err != nil {
		c.fail(err)
	}
	var files []string
	for _, entry := range entries {
		switch name, path := entry.Name(), filepath.Join(folder, entry.Name()); {
		case strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$"): // Hidden files and Office's lock files.
		case entry.IsDir():
			files = append(files, c.walk(path, wanted)...)
		case wanted(name) && entry.Type()&(fs.ModeNamedPipe|fs.ModeSocket|fs.ModeDevice) == 0: // Reading one of those may never end.
			files = append(files, path)
		default:
			c.notice(path + ": skipped, not a kind of file that this command reads")
		}
	}
	return files
}
