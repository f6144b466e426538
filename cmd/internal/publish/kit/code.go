package kit

// This file supplies the page's code: from the release, from the last build, or by running Go.

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/lockedfile"

	"github.com/cramcert/cramcert/internal/mistake"
)

// built holds what a release has built beforehand.
//
//go:embed built
var built embed.FS

const (
	builtPage    = "built/check.html"
	builtLibrary = "built/library.zip"
)

// Built returns the files that a release embeds, by their paths in the repository.
func Built(ctx context.Context, source fs.FS) (_ map[string][]byte, err error) {
	defer mistake.Catch(&err)
	const folder = "cmd/internal/publish/kit/"
	_, library := pinIn(source).archive(ctx)
	return map[string][]byte{folder + builtPage: code(ctx, source), folder + builtLibrary: library}, nil
}

var errNoGo = errors.New("there is no go command on the PATH; install Go, or use a released cramcert, which needs none")

// goIn returns a go command for a folder.
func goIn(ctx context.Context, folder string, args ...string) *exec.Cmd {
	tool, err := exec.LookPath("go")
	if err != nil {
		mistake.Check(errNoGo)
	}
	cmd := exec.CommandContext(ctx, tool, args...)
	cmd.Dir, cmd.Env = folder, append(os.Environ(), "GOWORK=off", "GO111MODULE=on")
	return cmd
}

// code returns the page that holds nothing.
func code(ctx context.Context, source fs.FS) []byte {
	if page, err := built.ReadFile(builtPage); err == nil {
		return page
	}
	files := mistake.Must(Verifier(ctx, source))
	defer mistake.In("building check.html")
	folder := mistake.Must(os.MkdirTemp("", "cramcert-page"))
	defer os.RemoveAll(folder)
	run := func(args ...string) []byte {
		cmd := goIn(ctx, folder, args...)
		cmd.Env = append(cmd.Env, "GOOS=", "GOARCH=", "GOFLAGS=-trimpath -mod=vendor -buildvcs=false")
		out, err := cmd.CombinedOutput()
		if mistake.Check(context.Cause(ctx)); err != nil {
			cause, _, _ := strings.Cut(cmp.Or(strings.TrimSpace(string(out)), err.Error()), "\n")
			mistake.Fail("go failed (%s); it must be Go %s or later, and a released cramcert needs none", cause, oldestGo)
		}
		return out
	}
	key := sha256.New()
	key.Write(run("env", "GOVERSION", "GOROOT"))
	for _, name := range slices.Sorted(maps.Keys(files)) {
		fmt.Fprintf(key, "%s %x\n", name, sha256.Sum256(files[name]))
	}
	return remembered(key.Sum(nil), func() []byte {
		for name, data := range files {
			mistake.Check(os.MkdirAll(filepath.Dir(filepath.Join(folder, name)), 0o700))
			mistake.Check(os.WriteFile(filepath.Join(folder, name), data, 0o600))
		}
		run("run", "./cmd/checkpage", "check.html")
		return mistake.Must(os.ReadFile(filepath.Join(folder, "check.html")))
	})
}

// remembered keeps the last page that was built in the user's cache, if there is one. Its first
// line is a hash of the key and the page. Programs that run at once wait for one build.
func remembered(key []byte, build func() []byte) []byte {
	cache, err := os.UserCacheDir()
	name := filepath.Join(cache, "cramcert", "check-page")
	if err != nil || os.MkdirAll(filepath.Dir(name), 0o700) != nil {
		return build()
	}
	if unlock, err := lockedfile.MutexAt(name + ".lock").Lock(); err == nil {
		defer unlock()
	}
	seal := func(page []byte) []byte { return fmt.Appendf(nil, "%x", sha256.Sum256(slices.Concat(key, page))) }
	kept, _ := os.ReadFile(name) // what is missing has no seal
	if sealed, page, _ := bytes.Cut(kept, []byte("\n")); bytes.Equal(sealed, seal(page)) {
		return page
	}
	page := build()
	_ = os.WriteFile(name, slices.Concat(seal(page), []byte("\n"), page), 0o600) // or it is built again
	return page
}
