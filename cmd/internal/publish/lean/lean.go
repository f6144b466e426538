// Package lean writes certificates as a Lean project: each claim as a theorem in
// the words of checker/lean/Cram/Definitions.lean, and each proof as data for a
// check that is proved sound there.
//
// Nothing here is trusted. It adds the hints that keep those checks simple, and a
// wrong one can only make the project fail to build.
package lean

import (
	"bytes"
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/store/outfile"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

const (
	// Library is the folder of the Lean library in the repository.
	Library = "checker/lean"

	theoremsFile   = "Theorems.lean"
	statementsFile = "Statements.txt" // the audit requires exactly these theorems; a blank line ends each
	dataFolder     = "data"
)

// skeleton has the files that every project starts from.
//
//go:embed project
var skeleton embed.FS

// UncoveredError refuses a proof by a rule for which the library has no check.
type UncoveredError struct{ Rule string }

func (e *UncoveredError) Error() string {
	return fmt.Sprintf("the Lean checker does not know the rule %s; cramverify checks it", e.Rule)
}

// Project gathers theorems. The zero value has none.
type Project struct {
	theorems []theorem
	data     map[string][]byte // by file name
}

type theorem struct {
	name, words string
	statement   string // from the parameters on
	proof       string
}

// Add makes a theorem of a verified certificate, and returns its name, which is
// made from that of the certificate's file. After an error the project is as it was.
func (p *Project) Add(ctx context.Context, file string, c *schema.Certificate) (_ string, err error) {
	defer mistake.Catch(&err)
	d := &draft{ctx: ctx, Project: Project{theorems: slices.Clip(p.theorems), data: map[string][]byte{}}}
	added := d.add(identifier(file), c)
	mistake.Check(context.Cause(ctx))
	maps.Copy(d.data, p.data)
	*p = d.Project
	return added, nil
}

// draft is a project while one certificate is being added.
type draft struct {
	Project
	ctx context.Context //nolint:containedctx // it lasts for one call of Add
}

func (d *draft) add(stem string, c *schema.Certificate) (name string) {
	t := theorem{name: stem, words: verify.Statement(c.Claim)}
	for n := 2; slices.ContainsFunc(d.theorems, func(old theorem) bool { return old.name == t.name }); n++ {
		t.name = fmt.Sprintf("%s_%d", stem, n)
	}
	if c.Claim.Family == nil {
		t.statement, t.proof = statementOf(c), d.proof(t.name, c, nil)
		d.theorems = append(d.theorems, t)
	} else {
		f := parseFamily(c.Claim)
		t.statement, t.proof = f.statement(), d.proof(t.name, c, f)
		d.theorems = append(append(d.theorems, t), f.possible(t.name, schema.ExampleOf(c.Proof))...)
	}
	return t.name
}

func (t theorem) String() string {
	before := "\n  "
	if strings.HasPrefix(t.proof, "by\n") {
		before = " "
	}
	return fmt.Sprintf("/-- %s -/\ntheorem %s%s :=%s%s\n", t.words, t.name, t.statement, before, t.proof)
}

// include adds a file of data, and returns the term that reads it. No name of a
// theorem with data has a dot, so no two files get one name.
func (d *draft) include(theorem, part string, data packed) string {
	name := path.Join(dataFolder, theorem+"."+part+".txt")
	d.data[name] = data
	return fmt.Sprintf("(unpack (include_str %q))", name)
}

// identifier names a theorem. With the prefix it is never a keyword, and hides no definition.
func identifier(file string) string {
	extensions := regexp.MustCompile(`(\.ya?ml)?(\.gz)?$`)
	separators := regexp.MustCompile(`[^a-z0-9]+`)
	name := extensions.ReplaceAllString(strings.ToLower(filepath.Base(file)), "")
	return strings.TrimSuffix(separators.ReplaceAllString("cram_"+name, "_"), "_")
}

// Files returns the whole project by file name. The library comes from source, which is
// laid out as the repository is.
func (p *Project) Files(source fs.FS) (map[string][]byte, error) {
	files := map[string][]byte{}
	if err := errors.Join(Gather(files, source, Library), Gather(files, skeleton, "project")); err != nil {
		return nil, err
	}
	files[statementsFile] = nil
	for _, t := range p.theorems {
		files[theoremsFile] = fmt.Appendf(files[theoremsFile], "\n%s", t)
		files[statementsFile] = fmt.Appendf(files[statementsFile], "theorem %s%s\n\n", t.name, t.statement)
	}
	maps.Copy(files, p.data)
	return files, nil
}

// Gather adds the files below a folder by their names within it, without the line ends that a checkout on Windows may give them.
func Gather(files map[string][]byte, source fs.FS, folder string) error {
	return fs.WalkDir(source, folder, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(source, name)
		files[strings.TrimPrefix(name, folder+"/")] = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
		return err
	})
}

// MayWrite refuses a folder in which Lake would trust something that is not of the export:
// a lakefile that it prefers to ours, or the build of another project.
func MayWrite(folder string, keepBuild bool) error {
	lakefile, build := filepath.Join(folder, "lakefile.lean"), filepath.Join(folder, ".lake")
	if _, err := os.Lstat(lakefile); err == nil {
		return &outfile.NotOursError{Path: lakefile, Why: "Lean would take it in place of the export's lakefile.toml"}
	}
	_, noExport := os.Stat(filepath.Join(folder, outfile.Record))
	if built, _ := os.ReadDir(build); len(built) > 0 && !keepBuild && noExport != nil { // what cannot be read, Lake cannot trust
		return &outfile.NotOursError{Path: build, Why: "Lean would trust that build, whoever made it (if you did, --keep-build keeps it)"}
	}
	return nil
}

// Write puts the project in a folder, over an earlier export that nobody has changed. Nothing
// shows who built that one, or from what, so its build is kept only at the caller's word.
func (p *Project) Write(folder string, source fs.FS, keepBuild bool) error {
	files, err := p.Files(source)
	if err = errors.Join(err, MayWrite(folder, keepBuild)); err != nil {
		return err
	}
	if err := outfile.WriteFolder(folder, files); err != nil || keepBuild {
		return err
	}
	return os.RemoveAll(filepath.Join(folder, ".lake"))
}
