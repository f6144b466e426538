// Package outfile puts files in place atomically: whatever goes wrong, a name
// holds either its old contents or all of the new.
package outfile

import (
	"bufio"
	"cmp"
	"compress/gzip"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/cramcert/cramcert/internal/mistake"
)

// Stdout is the path that stands for standard output.
const Stdout = "-"

// File is a draft: a temporary file that takes its final name at Commit. Its
// own name ends in .tmp, so that nobody takes it for a certificate.
type File struct {
	draft  *os.File
	path   string // as the user gave it
	target string // path with its links followed
	stream bool   // the target is written to, and never renamed over
}

// drafts holds the files that are neither committed nor discarded.
var drafts sync.Map

// Create starts a draft of path, which may be Stdout, a device or a pipe.
func Create(path string) (*File, error) {
	f := &File{path: path, target: path, stream: IsStream(path)}
	folder, mode := os.TempDir(), fs.FileMode(0o600)
	if !f.stream {
		if err := Replaceable(path); err != nil {
			return nil, err
		}
		f.target = followLinks(path)
		folder, mode = filepath.Dir(f.target), 0o666
	}
	old, err := os.Stat(f.target)
	exists := err == nil && !f.stream
	if exists && old.IsDir() || path == "" || os.IsPathSeparator(path[len(path)-1]) {
		return nil, f.failure(errors.New("it is a folder; name a file"))
	}
	name := filepath.Join(folder, ".cramcert-"+rand.Text()[:12]+".tmp")
	if f.draft, err = os.OpenFile(name, os.O_RDWR|os.O_CREATE|os.O_EXCL, mode); errors.Is(err, fs.ErrNotExist) {
		return nil, f.failure(fmt.Errorf("there is no folder %s; create it first", folder))
	} else if err != nil {
		return nil, f.failure(err)
	}
	drafts.Store(f, nil)
	if exists {
		_ = f.draft.Chmod(old.Mode().Perm()) // some file systems have no modes
	}
	return f, nil
}

// IsStream reports whether a path names something that cannot be replaced.
func IsStream(path string) bool {
	if standardStream(path) != nil || strings.HasPrefix(path, "/dev/fd/") || strings.HasPrefix(path, "/proc/self/fd/") {
		return true
	}
	info, err := os.Stat(path)
	return err == nil && !info.Mode().IsRegular() && !info.IsDir()
}

// IsStdout reports whether a path stands for standard output.
func IsStdout(path string) bool { return standardStream(path) == os.Stdout }

func standardStream(path string) *os.File {
	switch path {
	case Stdout, "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1":
		return os.Stdout
	case "/dev/stderr", "/dev/fd/2", "/proc/self/fd/2":
		return os.Stderr
	}
	return nil
}

// followLinks finds the file that a path leads to, though it may not exist yet.
func followLinks(path string) string {
	const mostLinks = 40
	for range mostLinks {
		folder, name := filepath.Split(path)
		if resolved, err := filepath.EvalSymlinks(folder + "."); err == nil {
			path = filepath.Join(resolved, name)
		}
		next, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(next) {
			next = filepath.Dir(path) + string(filepath.Separator) + next
		}
		path = next
	}
	return path
}

func (f *File) Write(p []byte) (int, error) {
	n, err := f.draft.Write(p)
	return n, f.failure(err)
}

// Reader reads what has been written, from its start.
func (f *File) Reader() io.Reader { return io.NewSectionReader(f.draft, 0, 1<<62) }

// Sync waits until the draft is on the disk. Commit does
// so too, but a caller with other work can call Sync meanwhile.
func (f *File) Sync() error {
	if f.stream {
		return nil
	}
	return f.failure(f.draft.Sync())
}

// Commit gives the draft its final name.
func (f *File) Commit() (err error) {
	defer mistake.Catch(&err)
	defer f.Discard()
	if f.stream {
		return f.failure(f.send())
	}
	mistake.Check(f.failure(cmp.Or(f.draft.Sync(), f.draft.Close())))
	mistake.Check(f.failure(os.Rename(f.draft.Name(), f.target)))
	// Not every system can sync a folder, and the file is whole either way.
	if folder, err := os.Open(filepath.Dir(f.target)); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
	return nil
}

func (f *File) send() error {
	if out := standardStream(f.path); out != nil {
		_, err := io.Copy(out, f.Reader())
		return err
	}
	out, err := os.OpenFile(f.path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	_, err = io.Copy(out, f.Reader())
	return errors.Join(err, out.Close())
}

// Discard removes the draft. After Commit it does nothing.
func (f *File) Discard() {
	if _, open := drafts.LoadAndDelete(f); open {
		_ = f.draft.Close()
		_ = os.Remove(f.draft.Name())
	}
}

// DiscardAll removes every draft, for a process that is about to exit.
func DiscardAll() {
	for key := range drafts.Range {
		if f, ok := key.(*File); ok {
			f.Discard()
		}
	}
}

// failure words an error by the name that the user knows, not the draft's.
func (f *File) failure(err error) error {
	if err == nil {
		return nil
	}
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	} else if e, ok := errors.AsType[*os.LinkError](err); ok {
		err = e.Err
	}
	if f.path == Stdout {
		return fmt.Errorf("cannot write to standard output: %w", err)
	}
	return fmt.Errorf("cannot write %s: %w", f.path, err)
}

// Write puts in place what write writes, unless it fails.
func Write(path string, write func(io.Writer) error) (err error) {
	defer mistake.Catch(&err)
	f := mistake.Must(Create(path))
	defer f.Discard()
	buffer := bufio.NewWriterSize(f, 1<<16)
	mistake.Check(write(buffer))
	mistake.Check(buffer.Flush())
	return f.Commit()
}

// Compress passes on to out what write writes, through gzip if the path ends in .gz.
func Compress(path string, out io.Writer, write func(io.Writer) error) error {
	if !strings.EqualFold(filepath.Ext(path), ".gz") {
		return write(out)
	}
	buffer := bufio.NewWriterSize(out, 1<<16)
	compressed := gzip.NewWriter(buffer)
	if err := write(compressed); err != nil {
		return err
	}
	return cmp.Or(compressed.Close(), buffer.Flush())
}

// Probe fails if a file cannot be written, and leaves no trace.
func Probe(path string) error {
	draft, err := Create(path)
	if err == nil {
		draft.Discard()
	}
	return err
}

// ProbeFolder fails if a folder can be neither written to nor made, and leaves no trace.
func ProbeFolder(path string) error {
	nearest := filepath.Clean(path)
	for _, err := os.Lstat(nearest); err != nil && nearest != filepath.Dir(nearest); _, err = os.Lstat(nearest) {
		nearest = filepath.Dir(nearest)
	}
	if info, err := os.Stat(nearest); err != nil || !info.IsDir() {
		return fmt.Errorf("cannot make the folder %s: %s is there, and is no folder", path, nearest)
	}
	draft, err := os.CreateTemp(nearest, ".cramcert-*.tmp")
	if err != nil {
		return (&File{path: "in the folder " + path}).failure(err)
	}
	return errors.Join(draft.Close(), os.Remove(draft.Name()))
}

// Same reports whether two paths lead to one file.
func Same(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}
