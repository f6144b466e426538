package verdict

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

// Files returns the certificates that a path stands for: itself if it is a
// file or "-", and those at any depth in a folder. If part of a folder cannot
// be read, it returns the others with the error.
func Files(path string) ([]string, error) {
	if path == "-" {
		return []string{path}, nil
	}
	info, err := os.Stat(path)
	if err != nil {
		return nil, unreadable(path, err)
	}
	if !info.IsDir() {
		return []string{path}, nil
	}
	files, err := walk(path, []fs.FileInfo{info})
	if len(files) == 0 && err == nil {
		err = fmt.Errorf("the folder %s holds no certificate (.yaml, .yml or .gz)", Printable(path))
	}
	return files, err
}

// walk follows symbolic links, but not into a folder that it is already in.
func walk(folder string, above []fs.FileInfo) (files []string, failure error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		failure = unreadable(folder, err)
	}
	for _, entry := range entries {
		path, name := filepath.Join(folder, entry.Name()), strings.ToLower(entry.Name())
		info, err := os.Stat(path)
		switch {
		case strings.HasPrefix(name, "._"): // macOS keeps a file's attributes under this name
		case err == nil && info.IsDir():
			if !slices.ContainsFunc(above, func(other fs.FileInfo) bool { return os.SameFile(info, other) }) {
				inner, err := walk(path, append(above, info))
				files, failure = append(files, inner...), errors.Join(failure, err)
			}
		case IsCertificate(name):
			files = append(files, path)
		}
	}
	return files, failure
}

// IsCertificate reports whether a file of some name in a folder is taken for a certificate.
func IsCertificate(name string) bool {
	name = strings.ToLower(name)
	return slices.Contains([]string{".yaml", ".yml", ".gz"}, filepath.Ext(name)) && !strings.HasSuffix(name, "claims.yaml") && !strings.HasPrefix(name, "._")
}

func unreadable(path string, err error) error {
	var inner *fs.PathError
	if errors.As(err, &inner) {
		err = inner.Err
	}
	return fmt.Errorf("cannot read %s: %w", Printable(path), err)
}

// File verifies a file, or standard input for "-". It returns an error only if
// that cannot be read.
func File(ctx context.Context, path string, options verify.Options) (Report, error) {
	return watched(ctx, path, func() (Report, error) { return open(ctx, path, options) })
}

// watched returns what check does, or gives up on it soon after ctx ends.
func watched(ctx context.Context, name string, check func() (Report, error)) (Report, error) {
	type answer struct {
		Report
		error
	}
	done := make(chan answer, 1)
	go func() {
		report, err := check()
		done <- answer{report, err}
	}()
	select {
	case a := <-done:
		return a.Report, a.error
	case <-ctx.Done():
	}
	select {
	case a := <-done:
		return a.Report, a.error
	case <-time.After(time.Second / 4): // the check is stuck reading a pipe; have the verifier say why it stops
		result, err := verify.Check(ctx, strings.NewReader(""), verify.Options{})
		return New(name, result, err), nil
	}
}

func open(ctx context.Context, path string, options verify.Options) (Report, error) {
	if path == "-" {
		return Read(ctx, path, os.Stdin, options)
	}
	file, err := os.Open(path)
	if err != nil {
		return Report{}, unreadable(path, err)
	}
	defer func() { _ = file.Close() }()
	return Read(ctx, path, file, options)
}

// Read verifies the bytes of a file with the given name, and hashes those same
// bytes. It returns an error only if they cannot be read.
func Read(ctx context.Context, name string, r io.Reader, options verify.Options) (Report, error) {
	hash := sha256.New()
	result, err := verify.Check(ctx, io.TeeReader(r, hash), options)
	if err != nil && !errors.As(err, new(*schema.Error)) {
		return Report{}, unreadable(name, err)
	}
	report := New(name, result, err)
	if result.Certificate == nil { // the reading stopped early, perhaps in an endless stream
		if _, err := io.CopyN(hash, r, 128<<20); !errors.Is(err, io.EOF) {
			return report, nil
		}
	}
	report.SHA256 = hex.EncodeToString(hash.Sum(nil))
	return report, nil
}
