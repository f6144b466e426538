// Package bundle makes an archive of certificates, with all that a referee needs
// to check them offline. The same files and the same program give the same bytes.
package bundle

import (
	"bytes"
	"context"
	"crypto/sha256"
	_ "embed" // the README
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"text/template"

	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/store/archive"
	"github.com/cramcert/cramcert/internal/verdict"
	"github.com/cramcert/cramcert/schema"
)

// The one folder at the top of an archive.
const (
	Root      = "cramcert-bundle"
	ArXivRoot = "anc" // where arXiv looks for ancillary files
)

//go:embed readme.txt
var readme string

// Bundle is the contents of an archive.
type Bundle struct {
	Root   string
	NoLean bool
	NoPage bool
	Notice func(string) // is told of a file that gets another name, no theorem or no room in the page; may be nil

	files    map[string]file // by name within Root
	reports  []verdict.Report
	lists    []string
	drawings []drawing
}

// drawing is a file that a list names, and so must keep its name.
type drawing struct{ list, name string }

// file is held in data or, if it may be large, read from a path.
type file struct {
	data   []byte
	path   string
	sha256 string
}

func (b *Bundle) add(name string, f file) {
	if f.path == "" {
		f.sha256 = fmt.Sprintf("%x", sha256.Sum256(f.data))
	}
	if b.files == nil {
		b.files = map[string]file{}
	}
	if old, taken := b.files[name]; taken && old.sha256 != f.sha256 {
		mistake.Fail("two different files would be %s in the bundle; rename one, or give the folder that holds both", name)
	}
	b.files[name] = f
}

// addAll adds some files within a folder.
func (b *Bundle) addAll(folder string, files map[string][]byte) {
	for name, data := range files {
		b.add(path.Join(folder, name), file{data: data})
	}
}

// AddCertificate adds a verified file, under a name within the folder certificates.
func (b *Bundle) AddCertificate(name string, r verdict.Report) (err error) {
	defer mistake.Catch(&err)
	if lower := strings.ToLower(name); IsList(name) {
		name += ".yml" // or the verifier would pass over it
	} else if !slices.Contains([]string{".yaml", ".yml", ".gz"}, path.Ext(lower)) {
		name += ".yaml"
	}
	from := r.File
	r.File = path.Join("certificates", name)
	b.reports = append(b.reports, r)
	b.add(r.File, file{path: from, sha256: r.SHA256})
	return nil
}

// Write adds the verifier from source, which is laid out as the repository is,
// and writes the archive.
func (b *Bundle) Write(ctx context.Context, w io.Writer, format archive.Format, source fs.FS, version string) (err error) {
	defer mistake.Catch(&err)
	b.addVerifier(ctx, source)
	b.rename()
	notInLean, notHeld := b.addLean(ctx, source), b.addPage(ctx, source)
	lines := seq.Map(b.reports, func(r verdict.Report) string { return r.String() + "\n" })
	var text bytes.Buffer
	mistake.Check(template.Must(template.New("").Parse(readme)).Execute(&text, struct {
		Version    string
		Format     int
		Lists      []string
		Lean, Page bool
		NotHeld    []string
		Coverage   []coverage
	}{version, schema.Version, slices.Compact(slices.Sorted(slices.Values(b.lists))), slices.Contains(b.names(), "lean/Audit.lean"), !b.NoPage, notHeld, b.coverage(notHeld, notInLean)}))
	statements := strings.Join(slices.Compact(slices.Sorted(slices.Values(lines))), "")
	b.addAll("", map[string][]byte{"README.txt": text.Bytes(), "STATEMENTS.txt": []byte(statements)})
	sums := seq.Join(b.names(), "", func(name string) string { return b.files[name].sha256 + "  " + name + "\n" })
	b.add("SHA256SUMS", file{data: []byte(sums)})
	return archive.Write(w, format, func(start archive.Start) error {
		for _, name := range b.names() {
			b.files[name].copyTo(func(size int64) io.Writer { return mistake.Must(start(b.Root+"/"+name, 0o644, size)) })
			mistake.Check(context.Cause(ctx))
		}
		return nil
	})
}

// copyTo writes a file to what start returns, and fails unless these are the
// bytes that were verified.
func (f file) copyTo(start func(size int64) io.Writer) {
	content, size := io.Reader(bytes.NewReader(f.data)), int64(len(f.data))
	if f.path != "" {
		opened := mistake.Must(os.Open(f.path))
		defer opened.Close()
		content, size = opened, mistake.Must(opened.Stat()).Size()
	}
	hash := sha256.New()
	mistake.Must(io.CopyN(io.MultiWriter(start(size), hash), content, size))
	if fmt.Sprintf("%x", hash.Sum(nil)) != f.sha256 {
		mistake.Fail("%s has changed since it was verified; run the command again", f.path)
	}
}

func (b *Bundle) names() []string { return slices.Sorted(maps.Keys(b.files)) }
