package shelf

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"strings"

	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/internal/store/outfile"
	"github.com/cramcert/cramcert/internal/verdict"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

// Holds reports whether writing to a path would lose something.
func Holds(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !outfile.IsStream(path) && info.Size() > 0
}

// Ours returns the certificate at a path, or nil if there is nothing. It fails unless this program
// wrote the file and nobody changed it: then the verifier does not reject it, and writing its
// certificate again gives the same text.
func Ours(ctx context.Context, path string, limits verify.Options) (_ *schema.Certificate, err error) {
	defer mistake.Catch(&err)
	mistake.Check(outfile.Replaceable(path))
	if !Holds(path) {
		return nil, nil
	}
	file, err := os.Open(path) // once, as another run may be replacing it
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	mistake.Check(err)
	defer file.Close()
	report := mistake.Must(verdict.Read(ctx, path, file, limits))
	c, stored, again := report.Certificate, sha256.New(), sha256.New()
	if c == nil && report.Verdict == verdict.Undecided {
		return nil, &NotVerifiedError{report}
	}
	err = readText(path, io.NewSectionReader(file, 0, math.MaxInt64), func(text io.Reader) error { _, err := io.Copy(stored, text); return err })
	switch {
	case report.Verdict == verdict.Rejected:
		return nil, &outfile.NotOursError{Path: path, Why: "is no valid certificate"}
	case err != nil || emit.Write(again, c) != nil || !bytes.Equal(stored.Sum(nil), again.Sum(nil)):
		return nil, &outfile.NotOursError{Path: path, Why: "is not as cramcert writes it"}
	}
	return c, nil
}

// Head returns the first bytes of a file's text, and none of what can be read only once.
func Head(path string, most int) (start []byte, err error) {
	if outfile.IsStream(path) {
		return nil, nil
	}
	err = ReadFile(path, func(text io.Reader) error { start, err = io.ReadAll(io.LimitReader(text, int64(most))); return err })
	return start, err
}

// ReadFile is ReadText for a path.
func ReadFile(path string, read func(io.Reader) error) error {
	return ReadText(os.DirFS(filepath.Dir(path)), filepath.Base(path), read)
}

// ReadText gives the text of a file, which is compressed if its name says so.
func ReadText(folder fs.FS, name string, read func(io.Reader) error) error {
	file, err := folder.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	return readText(name, file, read)
}

func readText(name string, text io.Reader, read func(io.Reader) error) (err error) {
	if strings.EqualFold(filepath.Ext(name), ".gz") {
		if text, err = gzip.NewReader(text); err != nil {
			return err
		}
	}
	return read(text)
}
