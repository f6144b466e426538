// Package kit makes the verifier into what a referee can use offline: its source as a module of
// its own, and check.html. A released cramcert has all that this takes built in; any other runs Go.
package kit

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/sumdb/dirhash"

	"github.com/cramcert/cramcert/cmd/internal/publish/lean"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
)

// library is the verifier's one dependency.
const library = "gopkg.in/yaml.v3"

// oldestGo is the release of Go, language and library, that the verifier keeps to.
// A referee's is often older than ours, and cannot fetch another offline.
const oldestGo = "1.24"

// pin is the library as go.mod and go.sum fix it.
type pin struct {
	version string
	hash    string // of the module's files
	sums    string // its lines of go.sum
}

// Verifier returns the Go code of source, which is laid out as the repository is, as a
// module of its own that has the library vendored.
func Verifier(ctx context.Context, source fs.FS) (_ map[string][]byte, err error) {
	defer mistake.Catch(&err)
	files, p := map[string][]byte{}, pinIn(source)
	mistake.Check(lean.Gather(files, source, "."))
	maps.DeleteFunc(files, func(name string, _ []byte) bool {
		return strings.HasSuffix(name, "_test.go") || strings.HasPrefix(name, "docs/") || strings.HasPrefix(name, "checker/")
	})
	files["go.mod"] = fmt.Appendf(nil, "module %s\n\ngo %s\n%s", modfile.ModulePath(files["go.mod"]), oldestGo, p.require())
	files["go.sum"] = []byte(p.sums)
	files["vendor/modules.txt"] = fmt.Appendf(nil, "# %s %s\n## explicit\n%[1]s\n", library, p.version)
	for name, data := range p.unpack(p.archive(ctx)) {
		files[path.Join("vendor", library, name)] = data
	}
	return files, nil
}

func (p pin) require() string { return fmt.Sprintf("\nrequire %s %s\n", library, p.version) }

// archive returns the name and the bytes of the library's zip file.
func (p pin) archive(ctx context.Context) (string, []byte) {
	if data, err := built.ReadFile(builtLibrary); err == nil {
		return builtLibrary, data
	}
	name, err := p.download(ctx)
	if err != nil {
		mistake.Fail("the verifier's source needs %s %s from Go's module cache, but %w", library, p.version, err)
	}
	return name, mistake.Must(os.ReadFile(name))
}

func pinIn(source fs.FS) (p pin) {
	module := mistake.Must(modfile.ParseLax("go.mod", mistake.Must(fs.ReadFile(source, "go.mod")), nil))
	sums := strings.ReplaceAll(string(mistake.Must(fs.ReadFile(source, "go.sum"))), "\r", "")
	for _, r := range module.Require {
		if r.Mod.Path == library {
			p.version = r.Mod.Version
		}
	}
	for line := range strings.Lines(sums) {
		if fields := strings.Fields(line); len(fields) == 3 && fields[0] == library && strings.TrimSuffix(fields[1], "/go.mod") == p.version {
			if p.sums += line; fields[1] == p.version {
				p.hash = fields[2]
			}
		}
	}
	return p
}

// download returns the path of the library's zip file. Go fetches it only if it
// is not in the cache. It runs in a module whose go.sum has the library, so that
// it need not ask the checksum database either.
func (p pin) download(ctx context.Context) (_ string, err error) {
	defer mistake.Catch(&err)
	dir := mistake.Must(os.MkdirTemp("", "cramcert-bundle"))
	defer os.RemoveAll(dir)
	mistake.Check(os.WriteFile(filepath.Join(dir, "go.mod"), []byte("module bundle\n\ngo 1.18\n"+p.require()), 0o600))
	mistake.Check(os.WriteFile(filepath.Join(dir, "go.sum"), []byte(p.sums), 0o600))
	cmd := goIn(ctx, dir, "mod", "download", "-json", library)
	var complaint strings.Builder
	cmd.Stderr = &complaint
	out, failure := cmd.Output()
	var answer struct{ Zip, Error string }
	if err := cmp.Or(json.Unmarshal(out, &answer), failure); err != nil {
		cause, _, _ := strings.Cut(strings.TrimSpace(cmp.Or(answer.Error, complaint.String(), err.Error())), "\n")
		return "", cmp.Or(context.Cause(ctx),
			fmt.Errorf("go could not supply it (%s); when online, run: go mod download %s@%s", cause, library, p.version))
	}
	return answer.Zip, nil
}

// unpack returns the library's code, licence and notice, if the zip file has the pinned hash.
func (p pin) unpack(name string, data []byte) map[string][]byte {
	damaged := fmt.Errorf("%s is not the %s that cramcert was built with; run go clean -modcache, and then this again", name, library)
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		mistake.Check(damaged)
	}
	names := seq.Map(archive.File, func(f *zip.File) string { return f.Name })
	if hash, err := dirhash.Hash1(names, func(name string) (io.ReadCloser, error) { return archive.Open(name) }); err != nil || hash != p.hash {
		mistake.Check(damaged)
	}
	files := map[string][]byte{}
	for _, name := range names {
		base := strings.TrimPrefix(name, library+"@"+p.version+"/")
		if base == "LICENSE" || base == "NOTICE" || path.Ext(base) == ".go" && !strings.HasSuffix(base, "_test.go") {
			files[base] = mistake.Must(fs.ReadFile(archive, name))
		}
	}
	return files
}
