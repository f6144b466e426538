package test

import (
	"os"
	"os/exec"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/cramcert/cramcert"

// layer is a folder in the table of docs/architecture.md.
type layer struct {
	row   int
	only  bool // it reaches nothing but the named folders; otherwise it never reaches them
	named []string
}

func layers(t *testing.T) map[string]layer {
	page, err := os.ReadFile("../docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	names := func(cell string) (found []string) {
		for _, m := range regexp.MustCompile("`([^`]+)`").FindAllStringSubmatch(cell, -1) {
			found = append(found, m[1])
		}
		return found
	}
	_, table, _ := strings.Cut(string(page), "## Folders")
	table, _, _ = strings.Cut(table, "\n## ")
	all := map[string]layer{}
	for row, line := range strings.Split(table, "\n") {
		if cells := strings.Split(line, "|"); len(cells) == 5 {
			for _, folder := range names(cells[1]) {
				all[folder] = layer{row, strings.HasPrefix(cells[3], " only"), names(cells[3])}
			}
		}
	}
	return all
}

// folderOf returns the longest folder of the table that holds a package of this module, or else the package.
func folderOf(all map[string]layer, pkg string) string {
	if pkg == module {
		return "."
	}
	for folder := strings.TrimPrefix(pkg, module+"/"); folder != "."; folder = path.Dir(folder) {
		if _, listed := all[folder]; listed {
			return folder
		}
	}
	return path.Base(pkg)
}

func TestImportsFollowTheArchitecture(t *testing.T) {
	all := layers(t)
	out, err := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, module+"/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(out)) {
		pkg, reached := strings.Fields(line)[0], strings.Fields(line)[1:]
		if name := path.Base(pkg); strings.HasSuffix(name, "test") || strings.HasPrefix(name, "test") {
			continue
		}
		folder := folderOf(all, pkg)
		own, listed := all[folder]
		if !listed {
			t.Errorf("the table has no row for %s", pkg)
		}
		for _, other := range reached {
			target := folderOf(all, other)
			if standard := !strings.Contains(strings.Split(other, "/")[0], "."); standard || target == folder {
				continue
			}
			theirs, listed := all[target]
			if strings.HasPrefix(other, module) && (!listed || theirs.row > own.row) || own.only != slices.Contains(own.named, target) {
				t.Errorf("%s reaches %s, but %s may not reach %s", pkg, other, folder, target)
			}
		}
	}
}
