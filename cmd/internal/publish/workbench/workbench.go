// Package workbench writes a web page on which cramcert itself runs, compiled to WebAssembly.
// The page makes its form from the program's flags, and runs the commands that it shows.
package workbench

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html/template"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/cramcert/cramcert/cmd/internal/show/look"
	"github.com/cramcert/cramcert/cmd/internal/show/page"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/store/outfile"
)

const program = "github.com/cramcert/cramcert/cmd/cramcert"

//go:embed *.js workbench.html workbench.css examples.json
var files embed.FS

func joined(names string) string {
	return seq.Join(strings.Fields(names), "", func(name string) string { return string(mistake.Must(files.ReadFile(name))) })
}

// data is what the scripts are told.
type data struct {
	Form     json.RawMessage `json:"form"`
	Examples json.RawMessage `json:"examples"`
	Worker   string          `json:"worker"`  // its script
	Version  string          `json:"version"` // of the WebAssembly, so that no cache pairs it with another page
	Size     int             `json:"size"`    // of that, compressed
}

// Write builds the workbench into a folder, as index.html and the files that it loads. It runs the
// go command, which must be in a checkout. The masthead goes at the top of the page, and may be empty.
func Write(ctx context.Context, folder string, masthead template.HTML) (err error) {
	defer mistake.Catch(&err)
	mistake.Check(os.MkdirAll(folder, 0o777))
	put := func(name string, write func(io.Writer) error) {
		mistake.Check(outfile.Write(filepath.Join(folder, name), write))
	}
	module := compile(ctx)
	put("cramcert.wasm.gz", func(w io.Writer) error { _, err := w.Write(module); return err })
	// A page that is opened as a file may fetch nothing, but may load a script.
	put("cramcert.wasm.js", func(w io.Writer) error {
		_, err := fmt.Fprintf(w, "globalThis.cramcertModule = %q;\n", base64.StdEncoding.EncodeToString(module))
		return err
	})

	goRoot := strings.TrimSpace(string(runGo(ctx, nil, "env", "GOROOT")))
	glue := mistake.Must(os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js")))
	style, script := look.Style+joined("workbench.css"), "\"use strict\";\n"+joined("dom.js program.js pad.js shapes.js form.js answer.js main.js")
	gameStyle, gameScript := page.Digests()
	content := map[string]any{
		"Policy": fmt.Sprintf("default-src 'none'; base-uri 'none'; form-action 'none'; connect-src 'self'; img-src blob: data:; worker-src blob:; "+
			"style-src '%s' '%s'; script-src '%s' '%s' 'strict-dynamic' 'wasm-unsafe-eval'", look.Digest(style), gameStyle, look.Digest(script), gameScript),
		"Masthead": masthead, "Style": template.CSS(style), "Script": template.HTML("<script>" + script + "</script>"),
		"Data": data{
			Form: runGo(ctx, nil, "run", "-trimpath", program, "form"), Examples: []byte(joined("examples.json")),
			Worker:  "\"use strict\";\n" + joined("disk.js") + string(glue) + joined("worker.js"),
			Version: fmt.Sprintf("%.6x", sha256.Sum256(module)), Size: len(module),
		},
	}
	put("index.html", func(w io.Writer) error {
		return template.Must(template.New("").Parse(joined("workbench.html"))).Execute(w, content)
	})
	return nil
}

// compile returns the program as compressed WebAssembly. Not every host would compress it.
func compile(ctx context.Context) []byte {
	temporary := mistake.Must(os.MkdirTemp("", "cramcert-workbench"))
	defer os.RemoveAll(temporary)
	path := filepath.Join(temporary, "cramcert.wasm")
	runGo(ctx, []string{"GOOS=js", "GOARCH=wasm"}, "build", "-trimpath", "-ldflags=-s -w", "-o", path, program)
	var compressed bytes.Buffer
	w := gzip.NewWriter(&compressed)
	_, err := w.Write(mistake.Must(os.ReadFile(path)))
	mistake.Check(cmp.Or(err, w.Close()))
	return compressed.Bytes()
}

func runGo(ctx context.Context, environment []string, args ...string) []byte {
	var complaint strings.Builder
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), environment...), &complaint
	out, err := cmd.Output()
	if err != nil {
		mistake.Fail("the workbench needs Go and a checkout of cramcert: go %s: %w\n%s", args[0], err, complaint.String())
	}
	return out
}
