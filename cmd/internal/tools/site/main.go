// Command site writes the project's web site, for make site: the README, the manual, the theorems,
// the checker and the workbench. It runs in the root of a checkout, and takes all text from there.
package main

import (
	"bytes"
	"context"
	_ "embed" // the layout
	"flag"
	"html/template"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cramcert/cramcert"
	"github.com/cramcert/cramcert/cmd/internal/publish/kit"
	"github.com/cramcert/cramcert/cmd/internal/publish/workbench"
	"github.com/cramcert/cramcert/cmd/internal/show/look"
	"github.com/cramcert/cramcert/cmd/internal/tools/script"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/release"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/verdict"
)

var (
	//go:embed site.html
	layout    string
	templates = template.Must(template.New("").Parse(layout))
	//go:embed site.css
	style string
)

// site is a folder that is being written. Its names are those of the checkout, with .html for .md.
type site struct {
	folder  string
	written map[string]bool
	anchors map[string]bool // as name#anchor
	links   []link          // that are still to be followed
}

func newSite(folder string) *site {
	return &site{folder: folder, written: map[string]bool{}, anchors: map[string]bool{}}
}

func main() {
	folder := flag.String("o", "site", "the folder to write")
	flag.Parse()
	script.Run(func(temporary string) { build(context.Background(), *folder, temporary, theoremFiles("certificates")) })
}

// build writes a site with the theorems in some files.
func build(ctx context.Context, folder, temporary string, theorems []string) {
	s := newSite(folder)
	s.write("site.css", []byte(look.Style+style))
	held := seq.Map(s.addResults(ctx, theorems, s.addKaTeX(ctx, temporary)), func(r verdict.Report) kit.File {
		return kit.File{Name: r.File, Path: r.File, SHA256: r.SHA256}
	})
	s.addManual()
	s.addLicences()
	var checker bytes.Buffer
	tooLarge := func(name string) { mistake.Fail("%s", kit.NotHeld(name)) }
	mistake.Check(kit.Page{Files: held, Links: masthead, TooLarge: tooLarge}.Write(ctx, &checker, cramcert.VerifierSource()))
	s.write("check.html", checker.Bytes())
	mistake.Check(workbench.Write(ctx, filepath.Join(folder, "workbench"), fill("masthead", page{Name: "workbench/index.html"})))
}

// addLicences adds the terms of what the site holds besides our own work.
func (s *site) addLicences() {
	all := script.Licences("go", "js-wasm")
	l := listing{Folder: "licences", Entries: []heading{{"katex/LICENSE", "katex/LICENSE"}}}
	for _, name := range slices.Sorted(maps.Keys(all)) {
		s.write(name, all[name])
		l.Entries = append(l.Entries, heading{name, strings.TrimPrefix(name, "licences/")})
	}
	s.writePage(page{Name: "licences.html", Title: "Licences", Class: "manual", Body: fill("listing", l)})
}

var masthead = []kit.Link{
	{Text: "cramcert", Href: "index.html"},
	{Text: "Theorems", Href: "results.html"},
	{Text: "Workbench", Href: "workbench/index.html"},
	{Text: "Check", Href: "check.html"},
	{Text: "Manual", Href: "docs/README.html"},
}

func (s *site) write(name string, data []byte) {
	file := filepath.Join(s.folder, name)
	mistake.Check(os.MkdirAll(filepath.Dir(file), 0o777))
	mistake.Check(os.WriteFile(file, data, 0o666))
	s.written[name] = true
}

// A page is what the layout needs.
type page struct {
	Name, Title, Class string
	Body               template.HTML
	Contents           []heading
	Formulas           bool
}

// A heading is an entry in the contents of a page.
type heading struct{ Anchor, Text string }

// Root leads from the page to the top of the site.
func (p page) Root() string { return strings.Repeat("../", strings.Count(p.Name, "/")) }

// Version names the source.
func (page) Version() string { return release.Name() }

// Masthead lists the parts of the site.
func (page) Masthead() []kit.Link { return masthead }

// IsUnder reports whether the page is in the part of the site that an address leads to.
func (p page) IsUnder(address string) bool {
	part := func(name string) string { return strings.Split(name, "/")[0] }
	return part(p.Name) == part(address)
}

func (s *site) writePage(p page) { s.write(p.Name, []byte(fill("page", p))) }

// fill runs one of the templates.
func fill[T page | []section | listing](name string, data T) template.HTML {
	var text bytes.Buffer
	mistake.Check(templates.ExecuteTemplate(&text, name, data))
	return template.HTML(text.String())
}
