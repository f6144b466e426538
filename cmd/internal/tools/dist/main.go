// Command dist builds the release archives and wheels, for make dist. It is written in
// Go so that a release needs no tar, zip or sha256sum, and so that the same
// source gives the same bytes.
package main

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/cmd/internal/tools/script"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/store/archive"
)

var (
	folder  = flag.String("o", "dist", "the folder for the archives")
	goTool  = flag.String("go", "go", "the go command")
	commit  = flag.String("commit", "", "the commit, for the version of the wheels")
	ldflags = flag.String("ldflags", "", "flags for the linker")
)

type entry struct {
	name string
	mode fs.FileMode
	data []byte
}

func main() {
	flag.Parse()
	script.Run(func(temporary string) {
		mistake.Check(os.MkdirAll(*folder, 0o777))
		var sums []byte
		write := func(name string, packed []byte) {
			mistake.Check(os.WriteFile(filepath.Join(*folder, name), packed, 0o666))
			sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(packed), name)
			fmt.Println(filepath.Join(*folder, name))
		}
		embedded := overlay(temporary)
		for _, platform := range flag.Args() {
			built, terms := build(platform, filepath.Join(temporary, platform), embedded), licences(platform)
			write(release(platform, slices.Concat(terms, built)))
			if platformTags[platform] != nil {
				write(wheel(platform, built, terms))
			}
		}
		mistake.Check(os.WriteFile(filepath.Join(*folder, "SHA256SUMS"), sums, 0o666))
	})
}

// release returns the name and the bytes of a platform's archive, which has the manual too.
func release(platform string, entries []entry) (string, []byte) {
	root, format := "cramcert-"+platform, archive.TarGz
	if strings.HasPrefix(platform, "windows") {
		format = archive.Zip
	}
	manual := matching(os.DirFS("."), 0o644, "README.md", "CHANGELOG.md", "LICENSE*", "CITATION.cff", "docs/*", "docs/*/*")
	return root + "." + string(format), pack(format, within(root, slices.Concat(entries, manual)))
}

// within puts some entries into a folder.
func within(folder string, entries []entry) []entry {
	return seq.Map(entries, func(e entry) entry { return entry{path.Join(folder, e.name), e.mode, e.data} })
}

func pack(format archive.Format, entries []entry) []byte {
	var packed bytes.Buffer
	mistake.Check(archive.Write(&packed, format, func(start archive.Start) error {
		for _, e := range entries {
			mistake.Must(mistake.Must(start(e.name, e.mode, int64(len(e.data)))).Write(e.data))
		}
		return nil
	}))
	return packed.Bytes()
}

func licences(platform string) []entry {
	all := script.Licences(*goTool, platform)
	return seq.Map(slices.Sorted(maps.Keys(all)), func(name string) entry { return entry{name, 0o644, all[name]} })
}

// build returns the programs for a platform, which it builds in a new folder.
func build(platform, bin, overlay string) []entry {
	script.Go(*goTool, platform, "build", "-trimpath", "-overlay", overlay, "-ldflags", *ldflags, "-o", bin+"/", script.Programs)
	return matching(os.DirFS(bin), 0o755, "*")
}

func matching(files fs.FS, mode fs.FileMode, patterns ...string) (entries []entry) {
	for _, pattern := range patterns {
		for _, name := range mistake.Must(fs.Glob(files, pattern)) {
			if !mistake.Must(fs.Stat(files, name)).IsDir() {
				entries = append(entries, entry{name, mode, mistake.Must(fs.ReadFile(files, name))})
			}
		}
	}
	return entries
}
