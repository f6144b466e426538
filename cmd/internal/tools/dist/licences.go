package main

// This file gathers the licences of what the programs contain besides our own code.

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
)

// licenceName matches a file with terms that must go with a copy, such as LICENSE-SIL for a font.
var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)`)

// licences returns those of Go and of each module that is linked for a platform, from
// the module cache. They are named licences/MODULE/FILE.
func licences(platform string) ([]entry, error) {
	listed, err := goFor(platform, "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", programs).Output()
	if err != nil {
		return nil, err
	}
	root, err := goFor(platform, "env", "GOROOT").Output()
	if err != nil {
		return nil, err
	}
	entries, err := licencesIn("go", strings.TrimSpace(string(root)), false)
	if err != nil {
		return nil, err
	}
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(string(listed)))) {
		module, dir, found := strings.Cut(strings.TrimSpace(line), " ")
		if !found { // a package of ours, or of Go
			continue
		}
		more, err := licencesIn(module, dir, true)
		if err != nil {
			return nil, err
		}
		entries = append(entries, more...)
	}
	return entries, nil
}

// licencesIn returns those in a folder, and if nested in the folders below it. It fails if there is none.
func licencesIn(module, dir string, nested bool) (entries []entry, err error) {
	files := os.DirFS(dir)
	err = fs.WalkDir(files, ".", func(name string, file fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case file.IsDir() && (!nested || file.Name() == "testdata"):
			return fs.SkipDir
		case file.IsDir() || !licenceName.MatchString(file.Name()) || path.Ext(name) == ".go":
			return nil
		}
		data, err := fs.ReadFile(files, name)
		entries = append(entries, entry{path.Join("licences", module, name), 0o644, data})
		return err
	})
	if err == nil && entries == nil {
		err = fmt.Errorf("%s has no licence in %s", module, dir)
	}
	return entries, err
}
