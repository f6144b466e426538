// Package checkpoint keeps lines of text in a folder, so that no crash can lose
// or damage those already saved. docs/clusters.md gives the format.
//
// Each save is a file of its own that is never changed, so several processes
// can share a folder.
package checkpoint

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/cramcert/cramcert/internal/store/outfile"
)

// Version is the version of the format that Save writes and Load reads.
const Version = 1

const (
	opening   = "cramcert checkpoint "
	extension = ".facts"
)

// Folder holds the saved lines about one game.
type Folder struct {
	Path string
	Game string // one line that tells the game from all others
}

func (f Folder) header() []byte {
	return fmt.Appendf(nil, "%s%d\ngame %s\n", opening, Version, f.Game)
}

func trailer(sum []byte) []byte { return fmt.Appendf(nil, "sha256 %x\n", sum) }

// Save adds whole lines to the folder.
func (f Folder) Save(lines []byte) error {
	return f.write(lines, func(sum []byte) string { return filepath.Join(f.Path, fmt.Sprintf("%x%s", sum[:10], extension)) })
}

// write saves a file, whose path may depend on its hash.
func (f Folder) write(lines []byte, path func(sum []byte) string) error {
	header, hash := f.header(), sha256.New()
	hash.Write(header)
	hash.Write(lines)
	sum := hash.Sum(nil)
	save := func() error {
		return outfile.Write(path(sum), func(w io.Writer) error {
			_, err := io.Copy(w, io.MultiReader(bytes.NewReader(header), bytes.NewReader(lines), bytes.NewReader(trailer(sum))))
			return err
		})
	}
	err := save()
	// Another run that has finished the same claim removes the folder.
	for tries := 0; err != nil && tries < 2 && os.MkdirAll(f.Path, 0o777) == nil; tries++ {
		err = save()
	}
	if err != nil {
		return fmt.Errorf("cannot save the checkpoint: %w", err)
	}
	return nil
}

// Why a file is passed over.
var (
	ErrDamaged   = errors.New("is damaged")
	ErrVersion   = errors.New("has a format that this release does not know")
	ErrOtherGame = errors.New("belongs to another game")
)

// Load makes the folder if need be, and gives the lines of each file to use until
// that returns false. It tells skip of each file that it passes over.
func (f Folder) Load(use func(lines string) bool, skip func(file string, why error)) error {
	if err := f.make(); err != nil {
		return err
	}
	entries, err := os.ReadDir(f.Path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot read the checkpoint folder: %w", err)
	}
	for _, entry := range entries {
		if !strings.HasSuffix(entry.Name(), extension) || strings.HasPrefix(entry.Name(), "._") {
			continue
		}
		file := filepath.Join(f.Path, entry.Name())
		data, err := os.ReadFile(file)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return fmt.Errorf("cannot read the checkpoint: %w", err)
		}
		if lines, err := f.open(data); err != nil {
			skip(file, err)
		} else if !use(string(lines)) {
			break
		}
	}
	return nil
}

func (f Folder) make() error {
	// MkdirAll says that the folder exists if another run removes it at that moment.
	if err := os.MkdirAll(f.Path, 0o777); err != nil && !errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("cannot make the checkpoint folder: %w", err)
	}
	return nil
}

func (f Folder) open(data []byte) (lines []byte, err error) {
	body := data[:max(0, len(data)-len(trailer(make([]byte, sha256.Size))))]
	sum := sha256.Sum256(body)
	lines, ours := bytes.CutPrefix(body, f.header())
	switch {
	case !bytes.Equal(data[len(body):], trailer(sum[:])):
		return nil, ErrDamaged
	case !bytes.HasPrefix(body, fmt.Appendf(nil, "%s%d\n", opening, Version)):
		return nil, ErrVersion
	case !ours:
		return nil, ErrOtherGame
	}
	return lines, nil
}

// Remove removes the files of a checkpoint, and its folder if it has no others. One that stays does no harm.
func Remove(folder string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if ownName.MatchString(entry.Name()) {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
	_ = os.Remove(folder)
}

var ownName = regexp.MustCompile(`^[0-9a-f]{20}\.(facts|state)$`)
