// Command dist builds the release archives, for make dist. It is written in
// Go so that a release needs no tar, zip or sha256sum, and so that the same
// source gives the same bytes.
package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"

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
	if err := release(flag.Args()); err != nil {
		log.Fatal(err)
	}
}

func release(platforms []string) error {
	if err := os.MkdirAll(*folder, 0o777); err != nil {
		return err
	}
	var sums []byte
	for _, platform := range platforms {
		entries, err := contents(platform)
		if err != nil {
			return fmt.Errorf("%s: %w", platform, err)
		}
		format := archive.TarGz
		if strings.HasPrefix(platform, "windows") {
			format = archive.Zip
		}
		var packed bytes.Buffer
		err = archive.Write(&packed, format, func(start archive.Start) error {
			for _, e := range entries {
				w, err := start(path.Join("cramcert-"+platform, e.name), e.mode, int64(len(e.data)))
				if err == nil {
					_, err = w.Write(e.data)
				}
				if err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
		name := "cramcert-" + platform + "." + string(format)
		if err := os.WriteFile(filepath.Join(*folder, name), packed.Bytes(), 0o666); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(packed.Bytes()), name)
		fmt.Println(filepath.Join(*folder, name))
	}
	return os.WriteFile(filepath.Join(*folder, "SHA256SUMS"), sums, 0o666)
}

const programs = "./cmd/cram..."

// goFor returns a go command for a platform such as linux-amd64.
func goFor(platform string, args ...string) *exec.Cmd {
	system, arch, _ := strings.Cut(platform, "-")
	command := exec.Command(*goTool, args...)
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch)
	command.Stderr = os.Stderr
	return command
}

// contents builds the programs for a platform, and adds the licences and the manual.
func contents(platform string) ([]entry, error) {
	bin, err := os.MkdirTemp("", "cramcert-dist")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(bin)
	if err := goFor(platform, "build", "-trimpath", "-ldflags", *ldflags, "-o", bin, programs).Run(); err != nil {
		return nil, err
	}
	entries, err := licences(platform)
	if err != nil {
		return nil, err
	}
	add := func(root string, mode fs.FileMode, pattern string) error {
		files := os.DirFS(root)
		names, err := fs.Glob(files, pattern)
		for _, name := range names {
			if info, _ := fs.Stat(files, name); info != nil && info.IsDir() {
				continue
			}
			data, readErr := fs.ReadFile(files, name)
			err = errors.Join(err, readErr)
			entries = append(entries, entry{name, mode, data})
		}
		return err
	}
	err = add(bin, 0o755, "*")
	for _, pattern := range []string{"README.md", "CHANGELOG.md", "LICENSE*", "CITATION.cff", "docs/*", "docs/*/*"} {
		err = errors.Join(err, add(".", 0o644, pattern))
	}
	return entries, err
}
