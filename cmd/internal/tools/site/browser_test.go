//go:build browsers

package main

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/cramcert/cramcert/cmd/internal/show/browsertest"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/testenv"
)

// The site is served below a path, as a host of many projects would.
func TestAReaderGoesFromHomeToAVerdict(t *testing.T) {
	testenv.Program(t, "npm")
	t.Chdir("../../../..")
	folder := t.TempDir()
	theorems := []string{"certificates/theorems/theorem-4.3.yaml", "certificates/densities/L3-clumsy.yaml", "certificates/counts/four-kings.yaml", "certificates/theorems/I4-packing.yaml.gz"}
	if _, err := mistake.Try(func() bool { build(t.Context(), folder, t.TempDir(), theorems); return true }); err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(http.StripPrefix("/a/b", http.FileServer(http.Dir(folder))))
	defer server.Close()
	browsertest.InBoth(t, func(b browsertest.Browser) {
		for name, address := range map[string]string{"home": "", "theorems": "results.html", "manual": "docs/guides/counts.html", "results": "docs/results.html"} {
			for _, window := range []browsertest.Window{browsertest.Phone, browsertest.Desk} {
				b.Use(window)
				b.Do(b.Navigate(server.URL + "/a/b/" + address))
				b.Await(`document.fonts.status == "loaded"`)
				b.Check(name+" is wider than the window", "document.documentElement.scrollWidth <= document.documentElement.clientWidth")
				b.Check(name+" lacks a picture", "[...document.images].every((image) => !image.complete || image.naturalWidth > 0)")
				b.Screenshot("site-" + name)
			}
		}
		b.Do(b.Navigate(server.URL+"/a/b/"), b.TypeKeys(browsertest.Tab+browsertest.Enter+browsertest.Tab+browsertest.Tab+browsertest.Tab))
		b.Check("the keys do not reach the theorems", `document.activeElement.textContent == "Read the theorems"`)
		b.Do(b.Navigate(server.URL + "/a/b/results.html"))
		b.Check("no formula is set", `document.querySelector(".statement .katex") != null`)
		b.Do(b.Navigate(browsertest.Evaluate[string](b, `document.querySelector('[aria-label="Check L3-clumsy"]').href`)))
		b.Await(`/VERIFIED.*L3-clumsy.yaml.*2\/11/s.test(document.body.innerText)`)
		b.Check("another theorem is checked too", `!document.body.innerText.includes("3u - 1")`)
		b.Screenshot("site-check")
		b.Do(b.Navigate(browsertest.Evaluate[string](b, `[...document.querySelectorAll(".masthead a")].find((a) => a.text == "Workbench").href`)))
		b.Check("the workbench is not marked", `document.querySelector(".masthead [aria-current]").text == "Workbench"`)
	})
}
