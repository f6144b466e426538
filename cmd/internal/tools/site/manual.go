package main

// This file turns the README into the home page, and adds all that can be reached from it.

import (
	"bytes"
	"fmt"
	"html/template"
	"net/url"
	"os"
	"path"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"

	"github.com/cramcert/cramcert/internal/mistake"
)

// A link leads from one file of the checkout to another, or to a folder.
type link struct{ from, to, anchor string }

// nameOf returns the name in the site of a file or a folder.
func nameOf(source string) string {
	if info, err := os.Stat(source); err == nil && info.IsDir() {
		return source + "/index.html"
	}
	if source == "README.md" {
		return "index.html"
	}
	if stem, ok := strings.CutSuffix(source, ".md"); ok {
		return stem + ".html"
	}
	return source
}

// addManual fails if a link leads nowhere.
func (s *site) addManual() {
	s.links = append(s.links, link{to: "README.md"}, link{to: "docs/README.md"})
	for done := 0; done != len(s.links); done++ { // a page adds links of its own
		if l := s.links[done]; !s.written[nameOf(l.to)] {
			if _, err := os.Stat(l.to); err != nil {
				mistake.Fail("%s links to %s: %w", l.from, l.to, err)
			}
			s.add(l.to)
		}
	}
	for _, l := range s.links {
		if l.anchor != "" && !s.anchors[nameOf(l.to)+"#"+l.anchor] {
			mistake.Fail("%s links to %s, which has no heading %s", l.from, l.to, l.anchor)
		}
	}
}

func (s *site) add(source string) {
	switch name := nameOf(source); {
	case name == source:
		s.write(name, mistake.Must(os.ReadFile(source)))
	case path.Ext(source) == ".md":
		s.addMarkdown(source)
	default:
		s.addFolder(source)
	}
}

// linked notes a link, and returns its address in the site.
func (s *site) linked(from, address string) string {
	u := mistake.Must(url.Parse(address))
	if u.IsAbs() {
		return address
	}
	l := link{from, from, u.Fragment}
	if u.Path != "" {
		l.to = path.Join(path.Dir(from), u.Path)
		u.Path = page{Name: from}.Root() + nameOf(l.to)
	}
	s.links = append(s.links, l)
	return u.String()
}

var (
	// The manual's own markup is kept: it has comments, and sizes for pictures.
	markdown    = goldmark.New(goldmark.WithExtensions(extension.Table), goldmark.WithRendererOptions(html.WithUnsafe()))
	notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)
)

func (s *site) addMarkdown(source string) {
	data := mistake.Must(os.ReadFile(source))
	p := page{Name: nameOf(source), Class: "manual"}
	document := markdown.Parser().Parse(text.NewReader(data))
	mistake.Check(ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch n := node.(type) {
		case *ast.Link:
			n.Destination = []byte(s.linked(source, string(n.Destination)))
		case *ast.Image:
			n.Destination = []byte(s.linked(source, string(n.Destination)))
			n.SetAttributeString("class", "figure")
		case *ast.Heading:
			h := s.heading(p.Name, wordsOf(n, data))
			if n.SetAttributeString("id", h.Anchor); n.Level == 1 {
				p.Title = h.Text
			} else if n.Level == 2 {
				p.Contents = append(p.Contents, h)
			}
		}
		return ast.WalkContinue, nil
	}))
	var body bytes.Buffer
	mistake.Check(markdown.Renderer().Render(&body, data, document))
	// What may scroll must be within reach of the keyboard.
	scrolling := strings.NewReplacer("<table>", `<div class="scrolls" tabindex="0"><table>`, "</table>", "</table></div>", "<pre>", `<pre tabindex="0">`)
	marked := scrolling.Replace(body.String())
	if source == "README.md" {
		marked = strings.Replace(marked, "</h1>", "</h1>"+string(fill("doors", p)), 1)
	}
	p.Body = template.HTML(marked)
	s.writePage(p)
}

// heading gives one the anchor that it has on a forge, since the manual's links are written for that.
func (s *site) heading(name, words string) heading {
	plain := strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(words), ""), " ", "-")
	anchor := plain
	for n := 1; s.anchors[name+"#"+anchor]; n++ {
		anchor = fmt.Sprint(plain, "-", n)
	}
	s.anchors[name+"#"+anchor] = true
	return heading{anchor, words}
}

func wordsOf(node ast.Node, data []byte) (words string) {
	if t, ok := node.(*ast.Text); ok {
		return string(t.Value(data))
	}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		words += wordsOf(child, data)
	}
	return words
}

// A listing is the page of a folder.
type listing struct {
	Folder  string
	Entries []heading // with an address for the anchor
}

func (s *site) addFolder(source string) {
	l := listing{Folder: source}
	for _, entry := range mistake.Must(os.ReadDir(source)) {
		address := url.URL{Path: entry.Name()}
		l.Entries = append(l.Entries, heading{s.linked(nameOf(source), address.String()), entry.Name()})
	}
	s.writePage(page{Name: nameOf(source), Title: source, Class: "manual", Body: fill("listing", l)})
}
