// Command dist builds the release archives, for make dist. It is written in
// Go so that a release needs no tar, zip or sha256sum, and so that the same
// source gives the same bytes.
package main

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/cmd/internal/tools/script"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/store/archive"
)

var (
	folder  = flag.String("o", "dist", "the folder for the archives")
	goTool  = flag.String("go", "go", "the go command")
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
		for _, platform := range flag.Args() {
			name, packed := pack(platform, contents(platform, filepath.Join(temporary, platform)))
			mistake.Check(os.WriteFile(filepath.Join(*folder, name), packed, 0o666))
			sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(packed), name)
			fmt.Println(filepath.Join(*folder, name))
		}
		mistake.Check(os.WriteFile(filepath.Join(*folder, "SHA256SUMS"), sums, 0o666))
	})
}

// pack returns the name and the bytes of a platform's archive.
func pack(platform string, entries []entry) (string, []byte) {
	root, format := "cramcert-"+platform, archive.TarGz
	if strings.HasPrefix(platform, "windows") {
		format = archive.Zip
	}
	var packed bytes.Buffer
	mistake.Check(archive.Write(&packed, format, func(start archive.Start) error {
		for _, e := range entries {
			w := mistake.Must(start(path.Join(root, e.name), e.mode, int64(len(e.data))))
			mistake.Must(w.Write(e.data))
		}
		return nil
	}))
	return root + "." + string(format), packed.Bytes()
}

const programs = "./cmd/cram..."

// goFor runs a go command for a platform such as linux-amd64, and returns what it prints.
func goFor(platform string, args ...string) string {
	system, arch, _ := strings.Cut(platform, "-")
	command := exec.Command(*goTool, args...)
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch)
	command.Stderr = os.Stderr
	return strings.TrimSpace(string(mistake.Must(command.Output())))
}

// contents builds the programs for a platform in a new folder, and adds the licences and the manual.
func contents(platform, bin string) []entry {
	goFor(platform, "build", "-trimpath", "-ldflags", *ldflags, "-o", bin+"/", programs)
	manual := matching(os.DirFS("."), 0o644, "README.md", "CHANGELOG.md", "LICENSE*", "CITATION.cff", "docs/*", "docs/*/*")
	return slices.Concat(licences(platform), matching(os.DirFS(bin), 0o755, "*"), manual)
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
