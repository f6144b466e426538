package script

// This file gathers the licences of what the programs contain besides our own code.

import (
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/internal/mistake"
)

// licenceName matches a file with terms that must go with a copy, such as LICENSE-SIL for a font.
var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)`)

// Go runs a go command for a platform such as linux-amd64, and returns what it prints.
func Go(tool, platform string, args ...string) string {
	system, arch, _ := strings.Cut(platform, "-")
	command := exec.Command(tool, args...)
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch)
	command.Stderr = os.Stderr
	return strings.TrimSpace(string(mistake.Must(command.Output())))
}

// Programs is the packages of cramcert and cramverify.
const Programs = "./cmd/cram..."

// Licences returns those of Go and of each module that the programs link for a platform, from
// the module cache. They are named licences/MODULE/FILE.
func Licences(tool, platform string) map[string][]byte {
	listed := Go(tool, platform, "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", Programs)
	all := licencesIn("go", Go(tool, platform, "env", "GOROOT"), false)
	for _, line := range slices.Compact(slices.Sorted(strings.SplitSeq(listed, "\n"))) {
		if module, dir, found := strings.Cut(line, " "); found { // else a package of ours, or of Go
			maps.Copy(all, licencesIn(module, dir, true))
		}
	}
	return all
}

// licencesIn returns those in a folder, and if nested in the folders below it. It fails if there is none.
func licencesIn(module, dir string, nested bool) map[string][]byte {
	files, entries := os.DirFS(dir), map[string][]byte{}
	mistake.Check(fs.WalkDir(files, ".", func(name string, file fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case file.IsDir() && (!nested || file.Name() == "testdata"):
			return fs.SkipDir
		case !file.IsDir() && licenceName.MatchString(file.Name()) && path.Ext(name) != ".go":
			entries[path.Join("licences", module, name)] = mistake.Must(fs.ReadFile(files, name))
		}
		return nil
	}))
	if len(entries) == 0 {
		mistake.Fail("%s has no licence in %s", module, dir)
	}
	return entries
}
