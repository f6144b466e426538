// Package archive writes tar and zip files whose bytes depend only on their entries.
package archive

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"time"

	"github.com/cramcert/cramcert/internal/mistake"
)

// Format is a kind of archive.
type Format string

// The formats.
const (
	TarGz Format = "tar.gz"
	Zip   Format = "zip"
)

// Start opens the next entry of an archive.
type Start func(name string, mode fs.FileMode, size int64) (io.Writer, error)

// Write writes the entries that fill starts, all with one time.
func Write(w io.Writer, format Format, fill func(Start) error) (err error) {
	defer mistake.Catch(&err)
	stamp := time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
	if format == Zip {
		archive := zip.NewWriter(w)
		mistake.Check(fill(func(name string, mode fs.FileMode, _ int64) (io.Writer, error) {
			header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: stamp}
			header.SetMode(mode)
			return archive.CreateHeader(header)
		}))
		return archive.Close()
	}
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	mistake.Check(fill(func(name string, mode fs.FileMode, size int64) (io.Writer, error) {
		return archive, archive.WriteHeader(&tar.Header{Name: name, Mode: int64(mode), Size: size, ModTime: stamp})
	}))
	return errors.Join(archive.Close(), compressed.Close())
}
