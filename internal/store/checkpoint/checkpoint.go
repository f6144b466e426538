// Package checkpoint keeps lines of text in a folder, so that no crash can lose
// or damage those already saved. docs/guides/clusters.md gives the format.
//
// Each save is a file of its own that is never changed, so several processes
// can share a folder.
package checkpoint

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/store/outfile"
	"github.com/cramcert/cramcert/internal/work"
)

// Version is the version of the format that Save writes and Load reads.
const Version = 1

const (
	opening   = "cramcert checkpoint "
	extension = ".facts"
)

// Folder holds what a search has saved about one game. Without a path it holds nothing, and saves nothing.
type Folder struct {
	work.Budget // of the search; it is told what is resumed, and what is passed over
	Path        string
	Game        string        // one line that tells the game from all others
	Interval    time.Duration // between saves; a minute if 0
}

func (f Folder) interval() time.Duration { return cmp.Or(f.Interval, time.Minute) }

func (f Folder) header() []byte {
	return fmt.Appendf(nil, "%s%d\ngame %s\n", opening, Version, f.Game)
}

func trailer(sum []byte) []byte { return fmt.Appendf(nil, "sha256 %x\n", sum) }

func (f Folder) file(sum []byte, extension string) string {
	return filepath.Join(f.Path, fmt.Sprintf("%x%s", sum[:10], extension))
}

// Save adds whole lines to the folder.
func (f Folder) Save(lines []byte) error {
	return f.write(lines, func(sum []byte) string { return f.file(sum, extension) })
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

// Load makes the folder if need be, and gives the lines of each file to learn, which counts their lemmas.
func (f Folder) Load(ctx context.Context, learn func(lines string) int) (err error) {
	defer mistake.Catch(&err)
	if f.Path == "" {
		return nil
	}
	f.make()
	entries, err := os.ReadDir(f.Path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot read the checkpoint folder: %w", err)
	}
	lemmas := 0
	for _, entry := range entries {
		if !strings.HasSuffix(entry.Name(), extension) || strings.HasPrefix(entry.Name(), "._") || ctx.Err() != nil {
			continue
		}
		f.read(filepath.Join(f.Path, entry.Name()), func(lines []byte) bool {
			lemmas += learn(string(lines))
			return true
		})
	}
	if lemmas > 0 {
		f.Advise(fmt.Sprintf("resuming from %s saved lemmas", humanize.Comma(int64(lemmas))))
	}
	return nil
}

func (f Folder) make() {
	// MkdirAll says that the folder exists if another run removes it at that moment.
	if err := os.MkdirAll(f.Path, 0o777); err != nil && !errors.Is(err, fs.ErrExist) {
		mistake.Fail("cannot make the checkpoint folder: %w", err)
	}
}

// read gives what a file holds to use, if the file is there. It says why if it passes the file over, or use refuses it.
func (f Folder) read(file string, use func([]byte) bool) {
	data, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return
	} else if err != nil {
		mistake.Fail("cannot read the checkpoint: %w", err)
	}
	body := data[:max(0, len(data)-len(trailer(make([]byte, sha256.Size))))]
	sum, why := sha256.Sum256(body), "is damaged"
	lines, ours := bytes.CutPrefix(body, f.header())
	switch {
	case !bytes.Equal(data[len(body):], trailer(sum[:])):
	case !bytes.HasPrefix(body, fmt.Appendf(nil, "%s%d\n", opening, Version)):
		why = "has a format that this release does not know"
	case !ours:
		why = "belongs to another game"
	case use(lines):
		return
	}
	f.Advise(fmt.Sprintf("checkpoint %s %s, and is not used", file, why))
}

// Remove removes the files of a checkpoint, and its folder if it has no others. One that stays does no harm.
// The empty path names no folder.
func Remove(folder string) {
	ownName := regexp.MustCompile(`^[0-9a-f]{20}\.(facts|state)$`)
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if ownName.MatchString(entry.Name()) {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
	_ = os.Remove(folder)
}
