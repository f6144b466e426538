package input

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/cramcert/cramcert/internal/store/outfile"
)

// ReadText reads a small text file in UTF-8 or UTF-16. The text is UTF-8
// without a byte order mark, and its lines end in line feeds.
func ReadText(path string) (string, error) { return ReadLongText(path, "", smallText) }

// ReadLongText is like ReadText, but a file with some start may have up to limit bytes.
func ReadLongText(path, start string, limit int) (string, error) {
	f, err := openInput(path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	r := bufio.NewReader(f)
	if head, _ := r.Peek(len(start)); string(head) != start { // an error comes again
		limit = smallText
	}
	return readUpTo(r, path, limit)
}

// openInput opens a file that the command must then not replace.
func openInput(path string) (io.ReadCloser, error) {
	if err := outfile.Spare(path); err != nil {
		return nil, err
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, unreadable(path, err)
	}
	return f, nil
}

func unreadable(name string, err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return fmt.Errorf("cannot read %s: %w", name, err)
}

// smallText is the most bytes in a file that a person writes.
const smallText = 8 << 20

func readUpTo(r io.Reader, name string, limit int) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if err != nil {
		return "", unreadable(name, err)
	}
	if len(data) > limit {
		return "", fmt.Errorf("%s is larger than %d MiB; is it the right file?", name, limit>>20)
	}
	return decode(data)
}

func decode(data []byte) (string, error) {
	unmarked := unicode.UTF8
	switch {
	case len(data) < 2:
	case data[0] != 0 && data[1] == 0:
		unmarked = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case data[0] == 0 && data[1] != 0:
		unmarked = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), data)
	return lineFeeds(string(text)), err
}

func lineFeeds(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}
