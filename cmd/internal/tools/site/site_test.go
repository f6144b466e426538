package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cramcert/cramcert/internal/mistake"
)

func read(t *testing.T, s *site, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(s.folder, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// manualOf writes the site of a checkout that has some files.
func manualOf(t *testing.T, files map[string]string) (*site, error) {
	checkout, s := newSite(t.TempDir()), newSite(t.TempDir())
	for name, text := range files {
		checkout.write(name, []byte(text))
	}
	t.Chdir(checkout.folder)
	return mistake.Try(func() *site { s.addManual(); return s })
}

func TestLinksLeadToPagesFilesAndFolders(t *testing.T) {
	s, err := manualOf(t, map[string]string{
		"README.md":      "# Home\n[a](docs/README.md#möbius-p--1-1)",
		"docs/README.md": "# A <b\n## Möbius: `p` = 1\n## Möbius: `p` = 1\n[up](../README.md) [all](../proofs) [far](https://example.org/a.md)",
		"proofs/a#b.gz":  "bytes",
	})
	if err != nil {
		t.Fatal(err)
	}
	for name, parts := range map[string][]string{
		"index.html":        {`href="docs/README.html#m%C3%B6bius-p--1-1"`},
		"docs/README.html":  {`<title>A &lt;b`, `id="möbius-p--1-1"`, `href="../index.html">up`, `href="../proofs/index.html"`, `href="https://example.org/a.md"`},
		"proofs/index.html": {`href="../proofs/a%23b.gz"`},
		"proofs/a#b.gz":     {"bytes"},
	} {
		for _, part := range parts {
			if !strings.Contains(read(t, s, name), part) {
				t.Errorf("%s lacks %s", name, part)
			}
		}
	}
}

func TestALinkToNowhereFails(t *testing.T) {
	for _, address := range []string{"gone.md", "docs/README.md#gone", "#gone"} {
		if _, err := manualOf(t, map[string]string{"README.md": "[a](" + address + ")", "docs/README.md": "# Here"}); err == nil || !strings.Contains(err.Error(), "gone") {
			t.Errorf("%s: got %v", address, err)
		}
	}
}

func TestOnlyAVerifiedTheoremIsShown(t *testing.T) {
	t.Chdir("../../../..")
	plain := func(formulas []string) map[string]string {
		set := map[string]string{}
		for _, latex := range formulas {
			set[latex] = "[" + latex + "]"
		}
		return set
	}
	s := newSite(t.TempDir())
	s.addResults(t.Context(), []string{"certificates/theorems/theorem-4.3.yaml", "certificates/recurrences/A232622.yaml"}, plain)
	for _, part := range []string{`on the [n \times (3u - 1)] board is a win for the second player`, "Counts (1)", `href="check.html#certificates%2frecurrences%2fA232622.yaml"`} {
		if !strings.Contains(read(t, s, "results.html"), part) {
			t.Errorf("the page lacks %s", part)
		}
	}
	if _, err := mistake.Try(func() bool {
		s.addResults(t.Context(), []string{"test/forgeries/layers-start.yaml"}, plain)
		return true
	}); err == nil {
		t.Error("a forgery is shown")
	}
}
