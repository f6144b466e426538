// Command site writes the project's web site, for make site: the README, the manual, the theorems,
// the checker and the workbench. It runs in the root of a checkout, and takes all text from there.
package main

import (
	"bytes"
	"context"
	_ "embed" // the layout
	"flag"
	"html/template"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/cramcert/cramcert/cmd/internal/show/look"
	"github.com/cramcert/cramcert/cmd/internal/tools/script"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/release"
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
	script.Run(func(temporary string) {
		s, ctx := newSite(*folder), context.Background()
		s.write("site.css", []byte(look.Style+style))
		s.addResults(ctx, theoremFiles("certificates"), s.addKaTeX(ctx, temporary))
		s.addManual()
	})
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

// Part names the link of the masthead that the page is under.
func (p page) Part() string {
	part, _, _ := strings.Cut(p.Name, "/")
	return strings.TrimSuffix(part, path.Ext(part))
}

func (s *site) writePage(p page) { s.write(p.Name, []byte(fill("page", p))) }

// fill runs one of the templates.
func fill[T page | []section | listing](name string, data T) template.HTML {
	var text bytes.Buffer
	mistake.Check(templates.ExecuteTemplate(&text, name, data))
	return template.HTML(text.String())
}
