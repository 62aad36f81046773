package cli

import (
	"bufio"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"os"
	"path/filepath"
)

func buffered(file *os.File, render func(io.Writer) error) error {
	w := bufio.NewWriterSize(file, 64<<10)
	if err := render(w); err != nil {
		return err
	}
	return w.Flush()
}

// writeFile renders to a draft beside the target, and renames it once it is whole.
func (o output) writeFile(ctx context.Context, render func(io.Writer) error) error {
	target, mode := o.path, os.FileMode(0o666)
	if existing, err := os.Stat(target); err == nil {
		if !existing.Mode().IsRegular() {
			return writeInPlace(target, render)
		}
		if target, err = filepath.EvalSymlinks(target); err != nil {
			return err
		}
		mode = existing.Mode().Perm()
	}
	draft := filepath.Join(filepath.Dir(target), ".proviso-"+rand.Text())
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	discard := func() { _, _ = file.Close(), os.Remove(draft) } // After the rename there is nothing to remove.
	defer discard()
	defer context.AfterFunc(ctx, discard)()
	if err := buffered(file, render); err != nil {
		return err
	}
	if err := errors.Join(file.Sync(), file.Close(), ctx.Err()); err != nil {
		return err
	}
	if existing, err := os.Stat(target); err == nil && o.console.wasInput(existing) {
		return errors.New("it is one of the inputs; choose another name")
	}
	return os.Rename(draft, target)
}

// writeInPlace serves devices and pipes, which a rename would replace.
func writeInPlace(path string, render func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(buffered(file, render), file.Close())
}
