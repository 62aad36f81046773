// Command release builds an archive of proviso for each platform, into dist/.
// Run it from the root of the repository:
//
//	go run ./internal/release VERSION [OS/ARCH ...]
package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

var platforms = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64"}

func main() {
	log.SetFlags(0)
	if len(os.Args) < 2 {
		log.Fatal("usage: go run ./internal/release VERSION [OS/ARCH ...]")
	}
	if len(os.Args) > 2 {
		platforms = os.Args[2:]
	}
	if err := release(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func release(version string) error {
	if err := os.MkdirAll("dist", 0o777); err != nil {
		return err
	}
	var checksums strings.Builder
	for _, platform := range platforms {
		system, architecture, _ := strings.Cut(platform, "/")
		archive, err := target{version, system, architecture}.build()
		if err != nil {
			return fmt.Errorf("%s: %w", platform, err)
		}
		data, err := os.ReadFile(archive)
		if err != nil {
			return err
		}
		fmt.Fprintf(&checksums, "%x  %s\n", sha256.Sum256(data), filepath.Base(archive))
		fmt.Println(archive)
	}
	return os.WriteFile(filepath.Join("dist", "SHA256SUMS"), []byte(checksums.String()), 0o666)
}

type target struct{ version, system, architecture string }

// goTool runs the go command for the target and returns what it prints.
func (t target) goTool(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.system, "GOARCH="+t.architecture)
	command.Stderr = os.Stderr
	output, err := command.Output()
	return strings.TrimSpace(string(output)), err
}

// build writes the target's archive and returns its path.
func (t target) build() (string, error) {
	stage, err := os.MkdirTemp("", "proviso-release")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(stage)
	name := fmt.Sprintf("proviso-%s-%s-%s", t.version, t.system, t.architecture)
	if err := t.gather(filepath.Join(stage, name)); err != nil {
		return "", err
	}
	path, pack := filepath.Join("dist", name+".tar.gz"), packTar
	if t.system == "windows" {
		path, pack = filepath.Join("dist", name+".zip"), packZip
	}
	archive, err := os.Create(path)
	if err != nil {
		return "", err
	}
	return path, errors.Join(pack(archive, os.DirFS(stage)), archive.Close())
}

// gather puts the binary, manual, examples and notices into folder.
func (t target) gather(folder string) error {
	for _, name := range []string{"docs", "examples"} {
		if err := os.CopyFS(filepath.Join(folder, name), os.DirFS(name)); err != nil {
			return err
		}
	}
	for _, name := range []string{"README.md", "README.zh.md", "CHANGELOG.md", "LICENSE", "NOTICE"} {
		data, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o666); err != nil {
			return err
		}
	}
	notices, err := t.thirdPartyNotices()
	if err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(folder, "THIRD-PARTY-NOTICES.txt"), []byte(notices), 0o666); err != nil {
		return err
	}
	_, err = t.goTool("build", "-trimpath", "-o", folder+string(filepath.Separator),
		"-ldflags", "-s -w -X github.com/proviso/proviso/internal/cli.version="+t.version, "./cmd/proviso")
	return err
}

func packTar(w io.Writer, files fs.FS) error {
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	return errors.Join(archive.AddFS(files), archive.Close(), compressed.Close())
}

func packZip(w io.Writer, files fs.FS) error {
	archive := zip.NewWriter(w)
	return errors.Join(archive.AddFS(files), archive.Close())
}
