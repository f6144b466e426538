package main

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/cramcert/cramcert/cmd/internal/publish/bundle"
	"github.com/cramcert/cramcert/internal/testenv"
)

// author is a folder with two certificates, a claim list and a drawing.
type author struct {
	*testing.T
	dir string
}

func newAuthor(t *testing.T) author {
	t.Helper()
	testenv.Program(t, "go")
	a := author{t, t.TempDir()}
	a.write("claims.yaml", "- {piece: domino, board: 3x3, nimber: ?}\n- {piece: domino, board: ring.txt, packing: 4}\n")
	a.write("ring.txt", "xxx\nx.x\nxxx\n")
	a.run(0, nil, "cramcert", "prove", "-f", "claims.yaml", "-o", "proofs")
	return a
}

func (a author) write(name, text string) {
	a.Helper()
	path := filepath.Join(a.dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		a.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		a.Fatal(err)
	}
}

// run returns a program's standard output or, if it is to fail, its standard error.
func (a author) run(code int, env []string, program string, args ...string) string {
	a.Helper()
	var out, complaint strings.Builder
	cmd := exec.CommandContext(a.Context(), program, args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = a.dir, &out, &complaint
	cmd.Env = append(append(cmd.Environ(), "GOPROXY=off"), env...)
	if err := cmd.Run(); cmd.ProcessState.ExitCode() != code {
		a.Fatalf("%s %v: %v, want exit status %d\n%s", program, args, err, code, &complaint)
	}
	if code != 0 {
		return complaint.String()
	}
	return out.String()
}

func TestBundleBuildsOffline(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	a := newAuthor(t)
	data := a.run(0, nil, "cramcert", "bundle", "proofs", "--claims", "claims.yaml", "--format", "zip")
	archive, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	contents, _ := fs.Sub(archive, bundle.Root) // the name is valid
	referee := author{t, t.TempDir()}
	if err := os.CopyFS(referee.dir, contents); err != nil {
		t.Fatal(err)
	}
	read := func(name string) string {
		text, err := fs.ReadFile(contents, name)
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	sums := ""
	for _, f := range archive.File {
		if name := strings.TrimPrefix(f.Name, bundle.Root+"/"); name != "SHA256SUMS" {
			sums += fmt.Sprintf("%x  %s\n", sha256.Sum256([]byte(read(name))), name)
		}
	}
	if sums != read("SHA256SUMS") {
		t.Errorf("SHA256SUMS is\n%s\nwant\n%s", read("SHA256SUMS"), sums)
	}
	for _, name := range []string{"README.txt", "docs/format.md", "docs/referees.md", "checker/cramcheck.py", "verifier/vendor/gopkg.in/yaml.v3/LICENSE"} {
		read(name)
	}
	if readme := read("README.txt"); !strings.Contains(readme, "  yes   yes         yes   yes     certificates/nimber-domino-3x3.yaml\n") {
		t.Errorf("README.txt is\n%s", readme)
	}
	held, same := strings.CutPrefix(read("check.html"), a.run(0, nil, "cramcert", "export", "check"))
	if data := base64.StdEncoding.EncodeToString([]byte(read("certificates/nimber-domino-3x3.yaml"))); !same || !strings.Contains(held, data) {
		t.Errorf("check.html is not the empty page and then the certificates; it has %.200q", held)
	}

	links := 0
	for _, f := range archive.File {
		if name := strings.TrimPrefix(f.Name, bundle.Root+"/"); path.Ext(name) == ".md" {
			for _, link := range regexp.MustCompile(`\]\(([\w./-]+)[#)]`).FindAllStringSubmatch(read(name), -1) {
				read(path.Join(path.Dir(name), link[1]))
				links++
			}
		}
	}
	if links == 0 {
		t.Error("the bundle's docs have no links")
	}

	if theorems := read("lean/Theorems.lean"); strings.Count(theorems, "\ntheorem ") != 2 || !strings.Contains(theorems, "theorem cram_nimber_domino_3x3 :") {
		t.Errorf("lean/Theorems.lean is\n%s", theorems)
	}
	for _, name := range []string{"lakefile.toml", "lean-toolchain", "Audit.lean", "Cram/Definitions.lean", "data/cram_nimber_domino_3x3.nimber.txt"} {
		read("lean/" + name)
	}

	// -trimpath lets the build cache serve the next run, which is in another folder.
	offline := []string{"GOFLAGS=-mod=vendor -trimpath -buildvcs=false", "GOMODCACHE=" + t.TempDir(), "GOTOOLCHAIN=path", "GOWORK=off"}
	goTool := filepath.Join(strings.TrimSpace(author{t, "."}.run(0, nil, "go", "env", "GOROOT")), "bin", "go")
	// The compiler holds the verifier to the language of its go.mod, and vet to the library.
	if !strings.Contains(read("verifier/go.mod"), "\ngo 1.24\n") {
		t.Errorf("the verifier must build with Go 1.24, and its go.mod is\n%s", read("verifier/go.mod"))
	}
	referee.run(0, offline, goTool, "vet", "-C", "verifier", "-stdversion", "./...")
	referee.run(0, offline, goTool, "build", "-C", "verifier", "-o", "../", "./cmd/cramverify")
	verdicts := referee.run(0, nil, filepath.Join(referee.dir, "cramverify"), "certificates")
	if verdicts = strings.ReplaceAll(verdicts, `\`, "/"); verdicts != read("STATEMENTS.txt") || strings.Count(verdicts, "VERIFIED") != 2 {
		t.Errorf("the verifier prints\n%s\nand STATEMENTS.txt has\n%s", verdicts, read("STATEMENTS.txt"))
	}
	referee.run(0, nil, "cramcert", "verify", "--claims", "lists/claims.yaml", "certificates")
}

func TestBundleIsReproducible(t *testing.T) {
	t.Parallel()
	a := newAuthor(t)
	first := a.run(0, nil, "cramcert", "bundle", "--no-page", "proofs")
	files, _ := filepath.Glob(filepath.Join(a.dir, "proofs", "*"))
	if err := os.Chtimes(files[0], time.Time{}, time.Unix(1e9, 0)); err != nil {
		t.Fatal(err)
	}
	if again := a.run(0, []string{"TZ=Asia/Tokyo"}, "cramcert", "bundle", "--no-page", files[1], files[0]); again != first {
		t.Error("the order, the place or the times of the files change the archive")
	}
	a.run(0, nil, "cramcert", "bundle", "--no-page", "proofs", "-o", "results.tar.gz")
	if names := a.run(0, nil, testenv.Program(t, "tar"), "tzf", "results.tar.gz"); !strings.Contains(names, "/certificates/nimber-domino-3x3.yaml") {
		t.Errorf("the archive holds\n%s", names)
	}
}

func TestBundleNamesUnpackEverywhere(t *testing.T) {
	t.Parallel()
	a := newAuthor(t)
	certificate := a.run(0, nil, "cramcert", "prove", "nimber", "--piece", "domino", "--board", "2x1", "-o", "-")
	want := map[string]string{"one/A.yaml": "A.yaml", "two/a.yaml": "2-a.yaml", "one/b c.yaml": "2-b_c.yaml", "one/b_c.yaml": "b_c.yaml", "one/é.yaml": "_.yaml"}
	if runtime.GOOS != "windows" {
		want["one/aux.yaml"], want["one/x:y?.yaml"] = "_aux.yaml", "x_y_.yaml"
	}
	for name := range want {
		a.write(name, certificate)
	}
	data := a.run(0, nil, "cramcert", slices.AppendSeq([]string{"bundle", "--no-page", "--format", "zip", "--layout", "arxiv"}, maps.Keys(want))...)
	archive, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	statements, _ := fs.ReadFile(archive, "anc/STATEMENTS.txt")
	for _, name := range want {
		if _, err := fs.Stat(archive, "anc/certificates/"+name); err != nil || !strings.Contains(string(statements), "certificates/"+name+":") {
			t.Errorf("%s: %v; the statements are\n%s", name, err, statements)
		}
	}
}

func TestBundleRefusals(t *testing.T) {
	t.Parallel()
	a := newAuthor(t)
	refuses := func(code int, want string, env []string, args ...string) {
		t.Helper()
		if got := a.run(code, env, "cramcert", append([]string{"bundle"}, args...)...); !strings.Contains(got, want) || strings.Count(got, "\n") != 1 {
			t.Errorf("bundle %v says %q, want one line with %q", args, got, want)
		}
	}
	refuses(1, "claims.yaml:2", nil, "proofs/nimber-domino-3x3.yaml", "--claims", "claims.yaml")
	refuses(2, "no go command", []string{"PATH=" + t.TempDir()}, "proofs")
	if got := a.run(2, []string{"PATH=" + t.TempDir()}, "cramcert", "export", "check"); !strings.Contains(got, "install Go, or use a released cramcert") {
		t.Errorf("without Go, export check says %q", got)
	}
	a.run(0, nil, "cramcert", "prove", "nimber", "--piece", "domino", "--board", "2x1", "-o", "nimber-domino-3x3.yaml")
	refuses(2, "two different files", nil, "proofs/nimber-domino-3x3.yaml", "nimber-domino-3x3.yaml")

	// A module cache without the library, and then with other code under its name.
	cache := []string{"GOMODCACHE=" + filepath.Join(a.dir, "cache"), "GOFLAGS=-modcacherw"}
	refuses(2, "when online, run: go mod download", cache, "proofs")
	const downloads = "cache/download/gopkg.in/yaml.v3/@v"
	kept := filepath.Join(strings.TrimSpace(a.run(0, nil, "go", "env", "GOMODCACHE")), downloads)
	if err := os.CopyFS(filepath.Join(a.dir, "cache", downloads), os.DirFS(kept)); err != nil {
		t.Fatal(err)
	}
	a.run(0, cache, "cramcert", "bundle", "--no-page", "proofs")
	var other bytes.Buffer
	if err := zip.NewWriter(&other).Close(); err != nil {
		t.Fatal(err)
	}
	zips, _ := filepath.Glob(filepath.Join(a.dir, "cache", downloads, "*.zip"))
	for _, name := range zips {
		a.write(filepath.Join("cache", downloads, filepath.Base(name)), other.String())
	}
	refuses(2, "is not the gopkg.in/yaml.v3 that cramcert was built with", cache, "proofs")
}
