package input

import (
	"bufio"
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/store/outfile"
)

// ReadText reads a small text file in UTF-8 or UTF-16. The text is UTF-8
// without a byte order mark, and its lines end in line feeds.
func ReadText(path string) (string, error) { return ReadLongText(path, "", smallText) }

// ReadLongText is like ReadText, but a file with some start may have up to limit bytes.
func ReadLongText(path, start string, limit int) (_ string, err error) {
	defer mistake.Catch(&err)
	f := openInput(path)
	defer f.Close()
	r := bufio.NewReader(f)
	if head, _ := r.Peek(len(start)); string(head) != start { // an error comes again
		limit = smallText
	}
	return readUpTo(r, path, limit), nil
}

// openInput opens a file that the command must then not replace.
func openInput(path string) io.ReadCloser {
	mistake.Check(outfile.Spare(path))
	f, err := os.Open(path)
	checkRead(path, err)
	return f
}

func checkRead(name string, err error) {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	if err != nil {
		mistake.Fail("cannot read %s: %w", name, err)
	}
}

// smallText is the most bytes in a file that a person writes.
const smallText = 8 << 20

func readUpTo(r io.Reader, name string, limit int) string {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	checkRead(name, err)
	if len(data) > limit {
		mistake.Fail("%s is larger than %d MiB; is it the right file?", name, limit>>20)
	}
	return mistake.Must(decode(data))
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
