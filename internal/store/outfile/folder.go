package outfile

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/internal/mistake"
)

// Record is the file in which WriteFolder lists what it wrote, as sha256sum would.
const Record = ".cramcert-written"

// A NotOursError refuses to replace a file under a name that the program chose.
type NotOursError struct{ Path, Why string }

func (e *NotOursError) Error() string {
	return fmt.Sprintf("%s is there, and %s; move it away, or give another name with -o", e.Path, e.Why)
}

// WriteFolder puts files in a folder, under their names with slashes, and removes those
// that an earlier call wrote and this one does not. It touches only what it wrote and
// nobody changed; if another file is in the way, it fails before it writes anything.
func WriteFolder(folder string, files map[string][]byte) (err error) {
	defer mistake.Catch(&err)
	record, err := os.ReadFile(filepath.Join(folder, Record))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	written := strings.FieldsFunc(string(record), func(r rune) bool { return r == '\n' || r == '\r' })
	var lines, changed []string
	for _, name := range slices.Sorted(maps.Keys(files)) {
		lines = append(lines, recordLine(name, files[name]))
		path := filepath.Join(folder, filepath.FromSlash(name))
		switch old, err := os.ReadFile(path); {
		case err == nil && bytes.Equal(old, files[name]):
		case errors.Is(err, fs.ErrNotExist), err == nil && slices.Contains(written, recordLine(name, old)):
			changed = append(changed, name)
		default:
			return &NotOursError{path, "is not as cramcert wrote it"}
		}
	}
	// While the files are written the record holds the old and the new, so that a failure blocks no later call.
	mistake.Check(writeRecord(folder, slices.Concat(written, lines)))
	for _, line := range written {
		_, name, _ := strings.Cut(line, "  ")
		path := filepath.Join(folder, filepath.FromSlash(name))
		if _, kept := files[name]; kept || !filepath.IsLocal(name) {
			continue
		}
		if old, err := os.ReadFile(path); err == nil && recordLine(name, old) == line {
			mistake.Check(Remove(path))
		}
	}
	for _, name := range changed {
		mistake.Check(WriteBytes(filepath.Join(folder, filepath.FromSlash(name)), files[name]))
	}
	return writeRecord(folder, lines)
}

func recordLine(name string, data []byte) string {
	return fmt.Sprintf("%x  %s", sha256.Sum256(data), name)
}

func writeRecord(folder string, lines []string) error {
	return WriteBytes(filepath.Join(folder, Record), []byte(strings.Join(lines, "\n")+"\n"))
}

// WriteBytes is Write for some bytes, and makes the folder if need be.
func WriteBytes(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return Write(path, func(w io.Writer) error { _, err := w.Write(data); return err })
}
