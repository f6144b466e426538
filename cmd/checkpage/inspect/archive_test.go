package inspect

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/store/archive"
)

// packed returns an archive of files that each hold one text.
func packed(format archive.Format, text string, names ...string) []byte {
	var all bytes.Buffer
	mistake.Check(archive.Write(&all, format, func(start archive.Start) error {
		for _, name := range names {
			mistake.Must(io.WriteString(mistake.Must(start(name, 0o644, int64(len(text)))), text))
		}
		return nil
	}))
	return all.Bytes()
}

func section(data []byte) *io.SectionReader {
	return io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data)))
}

// unpack lists the certificates as NAME=SIZE, or a link by its name.
func unpack(data []byte) (found []string, isArchive bool, err error) {
	isArchive, err = Unpack(section(data), func(name string, content io.Reader) error {
		if content == nil {
			found = append(found, name)
			return nil
		}
		size, err := io.Copy(io.Discard, content)
		found = append(found, fmt.Sprint(name, "=", size))
		return err
	})
	return found, isArchive, err
}

func TestArchivesGiveWhatFoldersDo(t *testing.T) {
	for _, format := range []archive.Format{archive.Zip, archive.TarGz} {
		data := packed(format, "text", "a.yaml", "anc/lists/b.yaml", "anc/certificates/lists/C.YML", "d.yaml.gz", "x/._a.yaml", "my-claims.yaml", "e.txt", "a.yaml")
		found, isArchive, err := unpack(data)
		if want := []string{"a.yaml=4", "anc/certificates/lists/C.YML=4", "d.yaml.gz=4", "a.yaml=4"}; !isArchive || err != nil || !slices.Equal(found, want) {
			t.Errorf("%s gives %q and %v", format, found, err)
		}
		if _, _, err := unpack(data[:len(data)-5]); err == nil {
			t.Errorf("%s is cut short, and has no error", format)
		}
	}
}

func TestCertificatesAreNoArchives(t *testing.T) {
	for _, text := range []string{"", "PK", "\x1f\x8b", strings.Repeat("#", 257) + "ustar  " + strings.Repeat("#", 300)} {
		if _, isArchive, _ := unpack([]byte(text)); isArchive {
			t.Errorf("%q is taken for an archive", text)
		}
	}
}

func TestLinksAreNotFollowed(t *testing.T) {
	var data bytes.Buffer
	w := tar.NewWriter(&data)
	mistake.Check(w.WriteHeader(&tar.Header{Name: "soft.yaml", Typeflag: tar.TypeSymlink, Linkname: "a"}))
	mistake.Check(w.WriteHeader(&tar.Header{Name: "hard.yaml", Typeflag: tar.TypeLink, Linkname: "a"}))
	mistake.Check(w.WriteHeader(&tar.Header{Name: "folder.yaml/", Typeflag: tar.TypeDir}))
	mistake.Check(w.Close())
	if found, _, err := unpack(data.Bytes()); err != nil || !slices.Equal(found, []string{"soft.yaml", "hard.yaml"}) {
		t.Errorf("got %q and %v", found, err)
	}
}

func TestBombsMeetALimit(t *testing.T) {
	zeros := strings.Repeat("0", 1<<20)
	var long bytes.Buffer
	w := zip.NewWriter(&long)
	mistake.Must(w.Create(strings.Repeat("a", maxNameSize+1)))
	mistake.Check(w.Close())
	for want, u := range map[string]struct {
		unpacker
		data []byte
	}{
		"limit of 2 MiB":  {unpacker{limit: 2 << 20}, packed(archive.Zip, zeros, "a.yaml", "b.yaml", "c.yaml")},
		"limit of 1 MiB":  {unpacker{limit: 1 << 20}, packed(archive.TarGz, zeros, "passed-over.txt")},
		"more entries":    {unpacker{limit: freeBytes, entries: maxEntries - 1}, packed(archive.TarGz, "", "a", "b")},
		"a name in it is": {unpacker{limit: freeBytes}, long.Bytes()},
	} {
		u.keep = func(_ string, content io.Reader) error { _, err := io.Copy(io.Discard, content); return err }
		if _, err := u.unpack(section(u.data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
