// Command checkpage writes check.html, the verifier as one web page, which holds no certificates.
// It runs in the folder verifier of a bundle:
//
//	go run -C verifier ./cmd/checkpage ../mine.html
//
// cramcert makes its page by this same command, so the same source and the same release of Go give the same bytes.
package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"embed"
	"encoding/base64"
	"errors"
	"fmt"
	"html"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/cramcert/cramcert/cmd/internal/show/look"
)

//go:embed web
var web embed.FS

func main() {
	if len(os.Args) != 2 {
		must(errors.New("name the file to write"))
	}
	if _, err := os.Stat("vendor/modules.txt"); err != nil {
		must(errors.New(`run this in the folder verifier of a bundle; in a checkout, "cramcert export check" writes the same page`))
	}
	must(os.WriteFile(os.Args[1], []byte(page()), 0o666))
}

func must(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, "checkpage:", err)
		os.Exit(1)
	}
}

func text(data []byte, err error) string {
	must(err)
	return string(data)
}

func page() string {
	own := func(name string) string { return text(web.ReadFile("web/" + name)) }
	root := strings.TrimSpace(goTool("env", "GOROOT"))
	script := "\"use strict\";\n" + own("verifier.js") + own("figure.js") + own("entry.js") + own("files.js") + own("page.js")
	style := look.Style + own("page.css")
	terms := ""
	for _, name := range []string{filepath.Join(root, "LICENSE"), filepath.Join(root, "../LICENSE")} { // Homebrew moves it up
		found, _ := os.ReadFile(name) // some systems keep it elsewhere, and the page then only names it
		terms = cmp.Or(terms, string(found))
	}
	for _, name := range []string{"LICENSE", "NOTICE"} {
		terms += "\n" + text(os.ReadFile("vendor/gopkg.in/yaml.v3/"+name))
	}
	return strings.NewReplacer(
		"{{script digest}}", look.Digest(script), "{{script}}", script,
		"{{style digest}}", look.Digest(style), "{{style}}", style,
		"{{worker}}", text(os.ReadFile(filepath.Join(root, "lib/wasm/wasm_exec.js")))+own("worker.js"),
		"{{program}}", program(), "{{go}}", strings.TrimSpace(goTool("env", "GOVERSION")), "{{licences}}", html.EscapeString(terms),
	).Replace(own("page.html"))
}

// goTool runs Go for WebAssembly, with none of the user's settings that could change a build.
func goTool(args ...string) string {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0",
		"GOENV=off", "GOFLAGS=", "GOWASM=", "GOEXPERIMENT=", "GOFIPS140=off", "GOWORK=off", "GO111MODULE=on")
	command.Stderr = os.Stderr
	return text(command.Output())
}

// program builds the worker, and returns it compressed and in base 64.
func program() string {
	folder, err := os.MkdirTemp("", "checkpage")
	must(err)
	defer os.RemoveAll(folder)
	file := filepath.Join(folder, "worker.wasm")
	goTool("build", "-mod=vendor", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", file, "./cmd/checkpage/worker")
	var packed bytes.Buffer
	compressed := gzip.NewWriter(&packed)
	_, err = compressed.Write([]byte(text(os.ReadFile(file))))
	must(cmp.Or(err, compressed.Close()))
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}
