// Package inspect is what check.html does besides verifying: it finds the certificates in an
// archive, and says what to draw of one. It runs in the page, so it is trusted.
package inspect

import (
	"archive/tar"
	"archive/zip"
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"regexp"

	"github.com/cramcert/cramcert/internal/verdict"
)

// The limits on an archive.
const (
	freeBytes   = 64 << 20 // that any archive may unpack to
	maxRatio    = 100      // further bytes for each of its own
	maxKept     = 1 << 30  // bytes of certificates
	maxEntries  = 100_000
	maxNameSize = 4096
)

// bundledList matches the claim lists of a bundle, whose names need not say that they are lists.
var bundledList = regexp.MustCompile(`(^|/)(cramcert-bundle|anc)/lists/[^/]+$`)

// Wanted reports whether a file in a folder or an archive is taken for a certificate.
func Wanted(name string) bool {
	return verdict.IsCertificate(path.Base(name)) && !bundledList.MatchString(name)
}

// Keep takes a certificate of an archive. Its content is nil if it is a link, or is no plain file in some other way.
type Keep func(name string, content io.Reader) error

// Unpack passes on the certificates in a zip, tar or tar.gz file, and reports whether the file is
// one. No certificate starts as these do. After an error, the archive may hold more than was passed on.
func Unpack(file *io.SectionReader, keep Keep) (isArchive bool, err error) {
	return (&unpacker{keep: keep, limit: freeBytes + maxRatio*file.Size()}).unpack(file)
}

func (u *unpacker) unpack(file *io.SectionReader) (isArchive bool, err error) {
	content := bufio.NewReader(io.NewSectionReader(file, 0, file.Size()))
	start, _ := content.Peek(4) // a shorter file is no archive
	if string(start) == "PK\x03\x04" || string(start) == "PK\x05\x06" {
		return true, u.zip(file)
	}
	if bytes.HasPrefix(start, []byte("\x1f\x8b")) {
		if inner, err := gzip.NewReader(content); err == nil { // or else the verifier says what is wrong
			content = bufio.NewReader(inner)
		}
	}
	const magicAt = 257
	if header, _ := content.Peek(512); len(header) == 512 &&
		(bytes.HasPrefix(header[magicAt:], []byte("ustar\x00")) || bytes.HasPrefix(header[magicAt:], []byte("ustar  \x00"))) {
		return true, u.tar(&metered{content, &u.unpacked, u.limit})
	}
	return false, nil
}

type unpacker struct {
	keep                  Keep
	entries               int
	unpacked, kept, limit int64
}

// metered is a reader that fails when a count of bytes passes a limit.
type metered struct {
	io.Reader
	count *int64
	limit int64
}

func (m *metered) Read(p []byte) (int, error) {
	n, err := m.Reader.Read(p)
	if *m.count += int64(n); *m.count > m.limit {
		return 0, fmt.Errorf("it unpacks to more than the limit of %d MiB", m.limit>>20)
	}
	return n, err
}

func (u *unpacker) entry(name string, mode fs.FileMode, open func() (io.Reader, error)) error {
	switch u.entries++; {
	case u.entries > maxEntries:
		return fmt.Errorf("it has more entries than the limit of %d", maxEntries)
	case len(name) > maxNameSize:
		return fmt.Errorf("a name in it is longer than the limit of %d bytes", maxNameSize)
	case mode.IsDir() || !Wanted(name):
		return nil
	case !mode.IsRegular():
		return u.keep(name, nil)
	}
	content, err := open()
	if err != nil {
		return err
	}
	return u.keep(name, &metered{content, &u.kept, min(u.limit, maxKept)})
}

func (u *unpacker) zip(file *io.SectionReader) error {
	archive, err := zip.NewReader(file, file.Size())
	for i := 0; err == nil && i < len(archive.File); i++ {
		f := archive.File[i]
		err = u.entry(f.Name, f.Mode(), func() (io.Reader, error) { return f.Open() })
	}
	return err
}

func (u *unpacker) tar(content io.Reader) error {
	for archive := tar.NewReader(content); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			_, err = io.Copy(io.Discard, content) // gzip has its checksum at the end
			return err
		} else if err != nil {
			return err
		}
		mode := header.FileInfo().Mode()
		if header.Typeflag == tar.TypeLink {
			mode |= fs.ModeSymlink
		}
		if err := u.entry(header.Name, mode, func() (io.Reader, error) { return archive, nil }); err != nil {
			return err
		}
	}
}
