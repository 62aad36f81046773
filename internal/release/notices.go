package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// thirdPartyNotices returns the licence texts of Go and of each module linked for the target.
func (t target) thirdPartyNotices() (string, error) {
	modules, err := t.goTool("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}", "./cmd/proviso")
	if err != nil {
		return "", err
	}
	root, err := t.goTool("env", "GOROOT")
	if err != nil {
		return "", err
	}
	lines := append(strings.FieldsFunc(modules, func(r rune) bool { return r == '\n' }), "Go\t"+root)
	slices.Sort(lines)
	var notices strings.Builder
	for _, line := range slices.Compact(lines) {
		name, folder, _ := strings.Cut(line, "\t")
		texts, err := licencesIn(folder)
		if err != nil {
			return "", fmt.Errorf("%s: %w", name, err)
		}
		fmt.Fprintf(&notices, "%s\n%s\n\n%s\n\n", name, strings.Repeat("=", len(name)), texts)
	}
	return notices.String(), nil
}

var licenceName = regexp.MustCompile(`(?i)(licen[cs]e|copying|notice)(-[\w-]+)?(\.md|\.txt)?$`)

func licencesIn(folder string) (string, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return "", err
	}
	var texts []string
	for _, entry := range entries {
		if !entry.IsDir() && licenceName.MatchString(entry.Name()) {
			data, err := os.ReadFile(filepath.Join(folder, entry.Name()))
			if err != nil {
				return "", err
			}
			texts = append(texts, string(data))
		}
	}
	if len(texts) == 0 {
		return "", fmt.Errorf("no licence file in %s", folder)
	}
	return strings.Join(texts, "\n"), nil
}
