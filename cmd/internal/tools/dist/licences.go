package main

// This file gathers the licences of what the programs contain besides our own code.

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/internal/mistake"
)

// licenceName matches a file with terms that must go with a copy, such as LICENSE-SIL for a font.
var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)`)

// licences returns those of Go and of each module that is linked for a platform, from
// the module cache. They are named licences/MODULE/FILE.
func licences(platform string) []entry {
	listed := goFor(platform, "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", programs)
	entries := licencesIn("go", goFor(platform, "env", "GOROOT"), false)
	for _, line := range slices.Compact(slices.Sorted(strings.SplitSeq(listed, "\n"))) {
		if module, dir, found := strings.Cut(line, " "); found { // else a package of ours, or of Go
			entries = append(entries, licencesIn(module, dir, true)...)
		}
	}
	return entries
}

// licencesIn returns those in a folder, and if nested in the folders below it. It fails if there is none.
func licencesIn(module, dir string, nested bool) (entries []entry) {
	files := os.DirFS(dir)
	mistake.Check(fs.WalkDir(files, ".", func(name string, file fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case file.IsDir() && (!nested || file.Name() == "testdata"):
			return fs.SkipDir
		case !file.IsDir() && licenceName.MatchString(file.Name()) && path.Ext(name) != ".go":
			entries = append(entries, entry{path.Join("licences", module, name), 0o644, mistake.Must(fs.ReadFile(files, name))})
		}
		return nil
	}))
	if entries == nil {
		mistake.Fail("%s has no licence in %s", module, dir)
	}
	return entries
}
